/**
 * Step through each strategy. Python gives the steps, for each strategy and size.
 *
 * @typedef {{name: string, n: number, step: number}} StrategyStep
 * @typedef {{title: string, idea: string, steps: Record<number, string[]>}} StrategyPlan
 * @typedef {{n: number, all: Record<string, StrategyPlan>}} StrategyData
 */
{
  const { read, undrawn, name } = SquareRules;

  /** @param {StrategyStep} state @param {StrategyData} data */
  function position({ name, n, step }, { all }) {
    const steps = all[name].steps[n];
    const [grid, squares] = [{ rows: n, cols: n }, read(steps.slice(0, step).join(""))];
    return { grid, squares, fresh: read(steps[step - 1]), last: steps.length };
  }

  /** @type {WidgetSpec<StrategyStep, StrategyData>} */
  const spec = {
    version: 1,
    start: ({ n, all }) => ({ name: Object.keys(all)[0], n, step: 1 }),
    reset: (state) => ({ ...state, step: 1 }),
    valid: (state, data) =>
      [state.n, state.step].every(Number.isInteger) &&
      state.step > 0 &&
      state.step <= position(state, data).last,
    ...Widget.fields({ name: String, n: Number, step: Number }, "_"),
    status(state, data) {
      const { grid, squares, last } = position(state, data);
      const ink = squares.reduce((sum, square) => sum + 4 * square[2], 0);
      const left = undrawn(grid, squares).length;
      const rest = left ? `${Dom.plural(left, "segment")} still to draw` : "All drawn";
      return `Step ${state.step} of ${last}: ${squares.length} squares, ${ink} units of ink. ${rest}.`;
    },
    view(w) {
      const plans = Object.entries(w.data.all);
      const board = new Board({ label: "The drawing so far", rows: w.data.n, cols: w.data.n });
      const titles = plans.map(([name, { title }]) => [name, title]);
      const sizes = Object.keys(plans[0][1].steps).map((n) => [n, `${n} × ${n}`]);
      const strategy = Dom.select("Strategy", titles, (name) => w.update({ name, step: 1 }));
      const size = Dom.select("Grid", sizes, (n) => w.update({ n: Number(n), step: 1 }));
      const back = Dom.button("Back", () => w.update({ step: w.state.step - 1 }));
      const next = Dom.button("Next", () => w.update({ step: w.state.step + 1 }), "gp-primary");
      const end = Dom.button("Finish", () => w.update({ step: position(w.state, w.data).last }));
      strategy.element.style.flexBasis = "12em";
      const idea = Dom.note();
      w.stage.append(board.element);
      w.panel.append(Dom.row(back, next, end), Dom.row(strategy.element, size.element), idea);
      return (state) => {
        const { grid, squares, fresh, last } = position(state, w.data);
        board.configure(grid);
        const body = SquarePictures.draw(grid, squares, board.cell, fresh.length);
        board.draw(body, `New squares: ${fresh.map(name).join("; ")}.`);
        strategy.input.value = state.name;
        idea.textContent = w.data.all[state.name].idea;
        size.input.value = String(state.n);
        Dom.enable(back, state.step > 1);
        for (const button of [next, end]) Dom.enable(button, state.step < last);
      };
    },
  };
  Widget.define("strategies", spec);
}
