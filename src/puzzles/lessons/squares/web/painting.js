/**
 * Paint some segments. The square that draws most of them sets a lower bound.
 *
 * @typedef {{paint: string}} Painting for each inner segment, 1 if it is painted and 0 if not
 * @typedef {GridSize & {best: number}} PaintingData
 */
{
  const { inner, isSpoke, greediest, name, place } = SquareRules;
  const { area, shaded, rings } = SquarePictures;

  /** @param {GridSize} grid @param {(segment: number[]) => boolean} chosen */
  const painting = (grid, chosen) => ({ paint: inner(grid).map(chosen).map(Number).join("") });

  /** @param {Painting} state @param {GridSize} grid */
  function proved(state, grid) {
    const painted = inner(grid).filter((_, i) => state.paint[i] === "1");
    const { square, draws } = greediest(grid, painted);
    return {
      painted,
      square,
      draws,
      bound: draws.length && Math.ceil(painted.length / draws.length),
    };
  }

  /** @param {Painting} state @param {PaintingData} data */
  const solved = (state, data) => proved(state, data).bound >= data.best;

  /** @param {Painting} state @param {PaintingData} data */
  function status(state, data) {
    const { painted, draws, bound } = proved(state, data);
    if (!painted.length)
      return "Tap segments inside the grid to paint them. Tap again to undo one.";
    const most = `${painted.length} painted. The square shown draws ${draws.length}, and none draws more.`;
    const verb = bound === 1 ? "is" : "are";
    const sum = `${painted.length} ÷ ${draws.length}${painted.length % draws.length ? ", rounded up," : ""} is ${bound}.`;
    return `${most} ${sum} So at least ${Dom.plural(bound, "square")} ${verb} needed.`;
  }

  /** @type {WidgetSpec<Painting, PaintingData>} */
  const spec = {
    version: 1,
    start: (data) => painting(data, () => false),
    valid: ({ paint }, data) =>
      typeof paint === "string" && /^[01]+$/.test(paint) && paint.length === inner(data).length,
    write: (state) => state.paint,
    read: (paint) => ({ paint }),
    status,
    solved,
    solution: (_, data) => painting(data, (segment) => isSpoke(data, segment)),
    view(w) {
      const grid = { rows: w.data.rows, cols: w.data.cols };
      const go = (/** @type {Painting} */ state) =>
        w.set(state, undefined, solved(state, w.data) ? "good" : "");
      const painted = (/** @type {number[]} */ segment) =>
        w.state.paint[inner(grid).map(String).indexOf(`${segment}`)] === "1";
      const at = (/** @type {Spot} */ spot) => [spot.row, spot.col, Number(spot.vertical)];
      const board = new Board({
        label: "Grid to paint",
        ...grid,
        tap: "wall",
        onTap: (spot) => go(painting(grid, (s) => painted(s) !== (`${s}` === `${at(spot)}`))),
        describe: (spot) => (spot.kind === "wall" && painted(at(spot)) ? "painted" : ""),
      });
      const score = Dom.make("span");
      const all = Dom.button("Paint them all", () => go(painting(grid, () => true)), "gp-primary");
      w.heading.append(score);
      w.stage.append(board.element);
      w.panel.append(Dom.row(all));
      return (state) => {
        const [{ painted, square, draws, bound }, { cell }] = [proved(state, grid), board];
        const rival = draws.length ? [area(square, cell)] : [];
        board.draw(
          SquarePictures.draw(grid, [], cell, 0, shaded(painted, cell)) +
            Svg.boxes(rival, "gp-sharp s0", 4) +
            rings(draws, cell, "ink paper-line", 2),
          `Painted: ${painted.map(place).join("; ") || "nothing"}.` +
            (draws.length ? ` The square shown has ${name(square)}.` : ""),
        );
        score.textContent = `Proved: ${bound} of ${w.data.best}`;
      };
    },
  };
  Widget.define("painting", spec);
}
