/**
 * Find every layout of a small grid, and keep each in a tray. The total shows only when it has been
 * reached or asked for; asking is not saved, so a class never sees it by accident.
 *
 * @typedef {{walls: string, found: string[], same: boolean}} CollectionState
 * @typedef {{family: number, panels: number, pieces: string}} CollectionEntry
 * @typedef {{rows: number, cols: number, layouts: Record<string, CollectionEntry>}} CollectionData
 * @typedef {Widget<CollectionState, CollectionData>} Collection
 */
{
  /** One of each, where turns and mirrors may count as the same. @param {string[]} some @param {CollectionState} state @param {CollectionData} data */
  function distinct(some, { same }, { layouts }) {
    const kinds = some.map((walls) => (same ? layouts[walls].family : walls));
    return some.filter((_, i) => kinds.indexOf(kinds[i]) === i);
  }

  /** What the tray holds and lacks. @param {CollectionState} state @param {CollectionData} data */
  function progress(state, data) {
    const kept = distinct(state.found, state, data);
    const all = distinct([...kept, ...Object.keys(data.layouts).sort()], state, data);
    return { kept, missing: all.slice(kept.length), total: all.length };
  }

  /** The layouts not yet found, turns and mirrors too. @param {CollectionState} state @param {CollectionData} data */
  const unfound = (state, data) => progress({ ...state, same: false }, data).missing;

  /** @param {CollectionState} state @param {CollectionData} data */
  function status(state, data) {
    const { kept, missing, total } = progress(state, data);
    if (!kept.length) return "Tap the dotted lines to cut the grid into rectangles. Then keep it.";
    if (missing.length) return `${kept.length} found. Is there another?`;
    const next = unfound(state, data).length
      ? "Untick the box to find their turns and mirrors too."
      : "Without the computer, how would you know that none is missing?";
    return `All ${total} are here! ${next}`;
  }

  /**
   * Three ever plainer hints at one missing layout, and the find that the second points to.
   * @param {CollectionState} state @param {CollectionData} data
   */
  function hints(state, data) {
    const { kept, missing } = progress(state, data);
    const { layouts } = data;
    const walls = missing.reduce((a, b) => (layouts[b].panels < layouts[a].panels ? b : a));
    const { panels, family, pieces } = layouts[walls];
    const twin = kept.findIndex((other) => layouts[other].family === family);
    const words = [
      `Can you find a new layout with ${Dom.plural(panels, "panel")}?`,
      twin < 0
        ? `Can you make one from ${pieces}?`
        : `What if you turn or mirror find ${twin + 1}, marked in the tray?`,
      panels > 1
        ? "Can you build just the dashed walls?"
        : "What if there are no walls inside at all?",
    ];
    return { walls, twin, words };
  }

  /** The slots that finds go into. @param {GridSize} grid */
  function makeTray({ rows, cols }) {
    const element = Dom.make("ol", { class: "gp-tray", role: "list", "aria-label": "Your finds" });
    element.style.cssText = `--rows:${rows};--cols:${cols}`;
    /** @param {string[]} kept @param {number} total how many slots, full or empty */
    function show(kept, total) {
      const slots = Array.from({ length: total }, (_, i) => {
        const slot = Dom.make("li", {
          style: `--i:${i / total}`,
          "aria-hidden": i >= kept.length && "true",
        });
        if (i >= kept.length) return slot;
        const layout = Layouts.layout({ rows, cols, walls: kept[i] });
        slot.innerHTML = Svg.inline(LayoutPictures.draw(layout, 18));
        return slot;
      });
      element.replaceChildren(...slots);
    }
    /** Ring one find, or none. @param {number} index */
    function point(index) {
      for (const [i, slot] of [...element.children].entries())
        slot.classList.toggle("gp-pointed", i === index);
    }
    /** Let a find fly in from the board. @param {number} index @param {HTMLElement} board */
    function land(index, board) {
      const slot = /** @type {HTMLElement} */ (element.children[index]);
      const [from, to] = [board.getBoundingClientRect(), slot.getBoundingClientRect()];
      const scale = from.width / to.width;
      slot.style.setProperty(
        "--from",
        `translate(${from.x - to.x}px,${from.y - to.y}px) scale(${scale})`,
      );
      slot.classList.add("gp-landing");
    }
    return { element, show, point, land };
  }

  /** A burst of little panels. @param {HTMLElement} stage */
  function celebrate(stage) {
    const pieces = Array.from({ length: 36 }, (_, i) =>
      Dom.make("i", {
        style: `--turn:${i * 137}deg;--far:${4 + (i % 7)}em;background:var(--gp-s${i % 6})`,
      }),
    );
    const burst = Dom.make("div", { class: "gp-burst" }, ...pieces);
    burst.onanimationend = () => burst.remove();
    stage.querySelector(".gp-burst")?.remove();
    stage.append(burst);
  }

  /** @param {Collection} w */
  function view(w) {
    const { rows, cols, layouts } = w.data;
    const sketch = (walls = w.state.walls) => ({ rows, cols, walls });
    const editor = new LayoutEditor(sketch(), 288, ({ walls }, words) =>
      w.update(
        { walls },
        w.state.found.length ? words : `${words} When every piece is a rectangle, keep it.`,
      ),
    );
    const tray = makeTray(w.data);
    const score = Dom.make("span", { class: "gp-score" });
    const hint = Dom.button("Hint", help);
    const same = Dom.checkbox("Turns and mirrors count as one", (on) => w.update({ same: on }));
    const tell = Dom.button("Show total", () => {
      told = !told;
      const { total } = showFinds();
      w.say(told ? `There are ${total} to find.` : "The total is hidden.");
    });
    const buttons = Dom.row(Dom.button("Keep it", keep, "gp-primary"), hint, tell);
    let told = false;
    let refused = false;
    let asked = { walls: "", times: 0 };

    function keep() {
      const { walls, found } = w.state;
      if (!(walls in layouts)) {
        refused = true;
        hint.textContent = "Why not?";
        return w.say(`That is not a layout. ${editor.trouble()}`, "bad");
      }
      const { kept, missing } = progress(w.state, w.data);
      const twin = kept.findIndex(
        (other) => distinct([other, walls], w.state, w.data).length === 1,
      );
      if (twin >= 0) {
        tray.point(twin);
        const how = kept[twin] === walls ? "" : "a turn or mirror of ";
        return w.say(`You have that already: it is ${how}number ${twin + 1} in your tray.`);
      }
      const left = missing.length - 1;
      const words = left
        ? `A new one, with ${Dom.plural(layouts[walls].panels, "panel")}. ${told ? `${left} to go.` : "Is there another?"}`
        : undefined;
      w.update({ found: [...found, walls] }, words, "good");
      tray.land(kept.length, editor.board.element);
      if (!left) celebrate(w.stage);
    }

    function help() {
      if (refused) return w.say(editor.explain(), "bad");
      if (!progress(w.state, w.data).missing.length) return w.say(status(w.state, w.data), "good");
      const { walls, twin, words } = hints(w.state, w.data);
      const times = asked.walls === walls ? asked.times % words.length : 0;
      asked = { walls, times: times + 1 };
      const dashed = Layouts.places(w.data).filter((place) => Layouts.has(sketch(walls), place));
      tray.point(times === 1 ? twin : -1);
      editor.suggest(times === 2 ? dashed : []);
      w.say(words[times]);
      const unseen = ` ${LayoutPictures.describe(Layouts.layout(sketch(walls)))}`;
      if (times === 2) w.status.append(Dom.make("span", { class: "gp-unseen" }, unseen));
    }

    function showFinds() {
      const { kept, missing, total } = progress(w.state, w.data);
      const known = told || !missing.length;
      tell.textContent = told ? "Hide total" : "Show total";
      score.textContent = `${missing.length ? "" : "★ "}${kept.length} of ${known ? total : "?"}`;
      w.live.classList.toggle("gp-won", !missing.length);
      tray.show(kept, known ? total : kept.length + 1);
      return { kept, total };
    }

    w.heading.append(score);
    w.stage.append(editor.board.element);
    w.panel.prepend(buttons);
    w.panel.append(tray.element, same.element);
    return (/** @type {CollectionState} */ state) => {
      const { kept } = showFinds();
      refused = false;
      hint.textContent = "Hint";
      same.input.checked = state.same;
      editor.show(sketch());
      if (!kept.length) editor.invite();
    };
  }

  /** @type {WidgetSpec<CollectionState, CollectionData>} */
  const spec = {
    version: 1,
    start: (data) => ({ walls: Layouts.blank(data).walls, found: [], same: false }),
    reset: ({ same }, data) => ({ ...spec.start(data), same }),
    valid: ({ walls, found, same }, data) =>
      Layouts.isSketch({ ...data, walls }) &&
      typeof same === "boolean" &&
      Array.isArray(found) &&
      found.every((find) => typeof find === "string" && Object.hasOwn(data.layouts, find)),
    write: ({ walls, found, same }) => [same ? "same" : "all", walls, ...found].join("-"),
    read(text) {
      const [mode, walls, ...found] = text.split("-");
      return { walls, found, same: mode === "same" };
    },
    solved: (state, data) => !unfound(state, data).length,
    solution: (state, data) => ({
      ...state,
      same: false,
      found: [...state.found, ...unfound(state, data)],
    }),
    status,
    view,
  };
  Widget.define("collection", spec);
}
