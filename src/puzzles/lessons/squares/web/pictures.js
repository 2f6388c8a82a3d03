/** Shapes for a board of squares. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const SquarePictures = (() => {
  /** @param {number[]} square @param {number} cell */
  const area = ([row, col, side], cell) => [col, row, side, side].map((n) => n * cell);

  /** @param {number[][]} segments @param {number} cell */
  const strokes = (segments, cell) =>
    segments.map(([row, col, down]) => [col, row, col + 1 - down, row + down].map((n) => n * cell));

  /**
   * A grid in ink where it is drawn and dotted where not. The last `fresh` squares stand out, each
   * in its own colour and, if they are several, each pair a little inside the one before.
   * @param {GridSize} grid @param {number[][]} squares @param {number} cell @param {number} fresh
   */
  function draw(grid, squares, cell, fresh, under = "") {
    const older = squares.slice(0, squares.length - fresh).map((square) => area(square, cell));
    const nested = squares.slice(older.length).some((square) => square[2] > 1);
    const bold = squares.slice(older.length).map((square, i) => {
      const inset = fresh > 1 ? 3 + (nested ? 5 * (i >> 1) : 0) : 0;
      const [x, y, side] = area(square, cell).map((n, k) => n + (k < 2 ? 1 : -2) * inset);
      const colour = (older.length + i) % 6;
      return (
        `<rect class="s${colour} k${colour}" x="${x}" y="${y}" width="${side}" height="${side}" ` +
        `rx="7" stroke-width="${fresh > 1 ? 3.5 : 6}" fill-opacity=".13"/>`
      );
    });
    return (
      Svg.boxes([[0, 0, grid.cols * cell, grid.rows * cell]], "paper") +
      under +
      Svg.lines(strokes(SquareRules.undrawn(grid, squares), cell), "grid-line", 2, "0.1 6") +
      Svg.boxes(older, "ink-line", 3) +
      bold.join("")
    );
  }

  /** Segments shaded, each cut short so that they can be counted. @param {number[][]} segments @param {number} cell */
  function shaded(segments, cell) {
    const short = strokes(segments, cell).map(([x1, y1, x2, y2]) => {
      const [dx, dy] = [(x2 - x1) / 4, (y2 - y1) / 4];
      return [x1 + dx, y1 + dy, x2 - dx, y2 - dy];
    });
    const width = Math.min(18, cell / 4);
    return Svg.lines(short, "s4", width + 2) + Svg.lines(short, "gp-spoke", width);
  }

  /** A ring on the middle of each segment. @param {number[][]} segments @param {number} cell @param {string} paint @param {number} width */
  const rings = (segments, cell, paint, width, radius = 7) =>
    strokes(segments, cell)
      .map(([x1, y1, x2, y2]) => Svg.circle((x1 + x2) / 2, (y1 + y2) / 2, radius, paint, width))
      .join("");

  /** A dot on each point that can be tapped. @param {GridSize} grid @param {number} cell */
  function points({ rows, cols }, cell) {
    const dots = [];
    for (let y = 0; y <= rows; y++) {
      for (let x = 0; x <= cols; x++) dots.push([x, y, x, y].map((n) => n * cell));
    }
    return Svg.lines(dots, "ink-line", 4 + cell / 14);
  }

  return { area, strokes, draw, shaded, rings, points };
})();
