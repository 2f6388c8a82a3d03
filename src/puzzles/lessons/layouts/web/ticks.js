/**
 * Draw a 3×3 layout, and see its class with a ✓ for each symmetry that leaves a member unchanged.
 *
 * @typedef {{walls: string, tried: string[]}} TicksState one layout of each class tried, latest first
 * @typedef {{moves: boolean[][], examples: Sketch[]}} TicksData
 */
{
  /** @param {string} walls @returns {Sketch} */
  const page = (walls) => ({ rows: 3, cols: 3, walls });

  /** Each member of a class, with its ticks. @param {string} walls @param {TicksData} data */
  const members = (walls, { moves }) =>
    Tiles.family(page(walls), moves).map((each) => ({
      walls: each,
      ticks: Tiles.ticks(page(each), moves),
    }));

  /** @param {{ticks: number}[]} all */
  const total = (all) => all.reduce((sum, { ticks }) => sum + ticks, 0);

  /** @param {TicksState} state @param {TicksData} data */
  const solved = ({ tried }, { examples }) => tried.length >= examples.length;

  /** @param {TicksState} state @param {TicksData} data */
  const status = (state, data) =>
    solved(state, data)
      ? `${state.tried.length} classes are tested.`
      : `Tested: ${state.tried.length} of ${data.examples.length}. Tap the lines to draw a layout.`;

  /** @param {string} walls @param {TicksData} data */
  function line(walls, data) {
    const all = members(walls, data);
    const cards = all.map((each) => {
      const name = { role: "img", "aria-label": Dom.plural(each.ticks, "match", "matches") };
      const marks = Dom.make("span", name, "✓".repeat(each.ticks));
      return Dom.make("div", {}, Tiles.drawn(page(each.walls), 9), marks);
    });
    const sum = `A class of ${all.length}, with ${total(all)} matches in all`;
    const shown = Dom.make("div", { class: "gp-members" }, ...cards);
    return Dom.make("div", {}, Dom.note(sum), shown);
  }

  /** @param {Widget<TicksState, TicksData>} w */
  function view(w) {
    const { data } = w;
    const editor = new LayoutEditor(page(w.state.walls), 216, ({ walls }, words) =>
      w.update({ walls }, words),
    );
    function test() {
      const fault = editor.explain();
      if (fault) return w.say(fault, "bad");
      const { walls, tried } = w.state;
      const all = members(walls, data);
      const others = tried.filter((old) => all.every((each) => each.walls !== old));
      const state = { walls, tried: [walls, ...others] };
      const found = `${Dom.plural(all.length, "layout")} × ${Dom.plural(all[0].ticks, "match", "matches")} = ${total(all)}.`;
      const again = others.length < tried.length;
      w.set(state, `${found} ${again ? "You had tested this class." : status(state, data)}`);
    }
    const log = Dom.make("div", { class: "gp-classes" });
    w.stage.append(editor.board.element);
    w.panel.prepend(Dom.row(Dom.button("Count its matches", test, "gp-primary")));
    w.panel.append(log);
    return (/** @type {TicksState} */ { walls, tried }) => {
      editor.show(page(walls));
      if (!walls.includes("1")) editor.invite();
      log.replaceChildren(...tried.slice(0, data.examples.length).map((each) => line(each, data)));
    };
  }

  /** @type {WidgetSpec<TicksState, TicksData>} */
  const spec = {
    version: 1,
    start: () => ({ walls: Layouts.blank(page("")).walls, tried: [] }),
    valid: ({ walls, tried }) =>
      [walls, ...tried].every((each) => Layouts.isSketch(page(each))) &&
      tried.every((each) => !Layouts.faults(page(each)).length),
    ...Widget.fields({ walls: String, tried: Array }),
    status,
    view,
    solved,
    solution: (_, { examples }) => ({
      walls: examples[0].walls,
      tried: examples.map(({ walls }) => walls),
    }),
  };
  Widget.define("ticks", spec);
}
