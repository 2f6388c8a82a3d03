/**
 * The reader is the search: they fill the first empty cell, back up, and see the tree grow.
 *
 * path    names a step of the search, with a letter for the choice made at each fork
 *
 * @typedef {{path: string, panels: number[][], gap: number[] | null}} BacktrackStep
 * @typedef {{side: number, steps: BacktrackStep[]}} BacktrackData
 * @typedef {{at: string, seen: string[]}} BacktrackState the paths taken, in order, but the empty one
 */
{
  const [ACROSS, DOWN, CELL] = [35, 44, 13]; // the tree's pitch, and the cells of its pictures

  /** @param {string} path @param {BacktrackData} data */
  const step = (path, { steps }) =>
    /** @type {BacktrackStep} */ (steps.find((each) => each.path === path));

  /** Those of some paths that go one step on from this one. @param {string} path @param {string[]} paths */
  const after = (path, paths) => paths.filter((each) => each && each.slice(0, -1) === path);

  /** The steps that are on offer now, and have not been tried. @param {BacktrackState} state @param {BacktrackData} data */
  const untried = ({ at, seen }, { steps }) =>
    steps.filter(({ path }) => after(at, [path]).length && !seen.includes(path));

  /** @param {BacktrackState} state @param {BacktrackData} data */
  const solved = ({ seen }, { steps }) => seen.length === steps.length - 1;

  /** @param {BacktrackState} state @param {BacktrackData} data */
  const found = ({ seen }, data) => seen.filter((path) => !step(path, data).gap);

  /** @param {BacktrackState} state @param {BacktrackData} data */
  function status(state, data) {
    const count = found(state, data).length;
    if (solved(state, data)) return `No choice is left anywhere: ${count} layouts, and no repeat.`;
    if (!step(state.at, data).gap) return `The grid is full: that is layout ${count}. Now back up.`;
    if (after(state.at, state.seen).length)
      return "Can a different panel start on the dot? If not, back up again.";
    return "A panel starts on the dot. Tap the cell where it ends: the dot itself will do.";
  }

  /** A part-built layout, with a dot on its first empty cell. @param {BacktrackStep} step @param {number} side @param {number} cell */
  function page({ panels, gap }, side, cell) {
    const { body } = LayoutPictures.draw({ rows: side, cols: side, panels }, cell);
    const dot = gap
      ? Svg.circle((gap[1] + 0.5) * cell, (gap[0] + 0.5) * cell, cell / 7, "ink")
      : "";
    return Svg.boxes([[0, 0, side * cell, side * cell]], "paper grid-line", 1) + body + dot;
  }

  /** The steps taken so far, growing down from the empty page. @param {BacktrackState} state @param {BacktrackData} data */
  function tree(state, data) {
    const { side, steps } = data;
    const [size, full] = [side * CELL, found(state, data)];
    const width = steps.filter(({ gap }) => !gap).length * ACROSS;
    const tips = ["", ...state.seen].filter((path) => !after(path, state.seen).length);
    /** @type {(path: string) => number} */
    const x = (path) => {
      const next = after(path, state.seen).map(x);
      if (next.length) return (next[0] + next[next.length - 1]) / 2;
      return width / 2 + (tips.indexOf(path) - (tips.length - 1) / 2) * ACROSS;
    };
    const shapes = ["", ...state.seen].map((path) => {
      const [middle, top] = [x(path), 3 + path.length * DOWN];
      const [left, live] = [middle - size / 2, state.at.startsWith(path)];
      const branch = path ? [[x(path.slice(0, -1)), top - DOWN + size + 2, middle, top - 2]] : [];
      const ring = path === state.at ? [[left - 3, top - 3, size + 6, size + 6]] : [];
      return (
        Svg.lines(branch, live ? "accent-line" : "muted-line", live ? 3 : 1.2) +
        `<g transform="translate(${left} ${top})">${page(step(path, data), side, CELL)}</g>` +
        Svg.boxes(ring, "accent-line", 2.5) +
        (full.includes(path) ? Svg.text(middle, top + size + 12, full.indexOf(path) + 1) : "")
      );
    });
    const description = `The search tree so far: ${Dom.plural(state.seen.length, "step")}, reaching ${Dom.plural(full.length, "layout")}.`;
    const height = side * side * DOWN + size + 22;
    return Svg.inline({ width, height, body: shapes.join(""), description });
  }

  /** @param {Widget<BacktrackState, BacktrackData>} w */
  function view(w) {
    const { side, steps } = w.data;

    /** @param {Spot} end */
    function put(end) {
      const { at, seen } = w.state;
      const { gap } = step(at, w.data);
      if (!gap) return w.say("The grid is full. Back up to take off the last panel.", "bad");
      const panel = [...gap, end.row - gap[0] + 1, end.col - gap[1] + 1];
      const next = steps.find(
        ({ path, panels }) => after(at, [path]).length && `${panels[at.length]}` === `${panel}`,
      );
      if (!next)
        return w.say("A panel goes right and down from the dot, over empty cells only.", "bad");
      if (seen.includes(next.path))
        return w.say(`You have tried the ${panel[2]}×${panel[3]} panel on this dot.`, "bad");
      const state = { at: next.path, seen: [...seen, next.path] };
      w.set(state, undefined, next.gap ? "" : "good");
    }

    function back() {
      const left = untried(w.state, w.data).length;
      if (left)
        return w.say(
          `Not yet: you would miss ${Dom.plural(left, "panel")} that can start on this dot.`,
          "bad",
        );
      w.update({ at: w.state.at.slice(0, -1) });
    }

    const board = new Board({
      label: "The grid",
      rows: side,
      cols: side,
      size: 128,
      tap: "cell",
      onTap: put,
    });
    const drawing = Dom.make("div", { class: "gp-tree" });
    const button = Dom.button("Back up", back, "gp-primary");
    w.stage.append(drawing);
    w.panel.prepend(Dom.make("div", { class: "gp-search" }, board.element, button));
    return (/** @type {BacktrackState} */ state) => {
      const here = step(state.at, w.data);
      const sizes = here.panels.map(
        ([r, c, h, w]) => `${h} by ${w} at row ${r + 1}, column ${c + 1}`,
      );
      const dot = here.gap
        ? ` The dot is at row ${here.gap[0] + 1}, column ${here.gap[1] + 1}.`
        : "";
      board.draw(page(here, side, board.cell), `Panels: ${sizes.join("; ") || "none"}.${dot}`);
      drawing.innerHTML = tree(state, w.data);
      Dom.enable(button, state.at);
    };
  }

  /** @type {WidgetSpec<BacktrackState, BacktrackData>} */
  const spec = {
    version: 1,
    start: () => ({ at: "", seen: [] }),
    valid: ({ at, seen }, data) =>
      ["", ...seen].includes(at) &&
      seen.every(
        (path, i) =>
          path &&
          step(path, data) &&
          seen.indexOf(path) === i &&
          ["", ...seen.slice(0, i)].includes(path.slice(0, -1)),
      ),
    ...Widget.fields({ at: String, seen: Array }),
    solved,
    solution: (_, { steps }) => ({ at: "", seen: steps.slice(1).map(({ path }) => path) }),
    status,
    view,
  };
  Widget.define("backtrack", spec);
}
