/** Shapes for a board of squares. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const SquarePictures = (() => {
  /** @param {number[]} square @param {number} cell */
  const area = ([row, col, side], cell) => [col, row, side, side].map((n) => n * cell);

  /** @param {number[][]} segments @param {number} cell */
  const strokes = (segments, cell) =>
    segments.map(([row, col, down]) => [col, row, col + 1 - down, row + down].map((n) => n * cell));

  /**
   * Squares in bold, in the colours from `first` on. A segment that several draw is striped.
   * @param {number[][]} squares @param {number} cell @param {number} first
   */
  function bold(squares, cell, first) {
    /** @type {Map<string, number[]>} */
    const pens = new Map();
    let body = "";
    for (const [i, square] of squares.entries()) {
      const colour = (first + i) % 6;
      body += Svg.boxes([area(square, cell)], `gp-sharp s${colour}`, 6);
      for (const segment of SquareRules.segments(square).map(String))
        pens.set(segment, [...(pens.get(segment) ?? []), colour]);
    }
    for (const [segment, colours] of pens) {
      if (colours.length < 2) continue;
      const [row, col, down] = segment.split(",").map(Number);
      const [x, y, step] = [col * cell, row * cell, cell / (2 * colours.length)];
      for (const [i, colour] of [...colours, ...colours].entries()) {
        const stripe = down ? [x - 3, y + i * step, 6, step] : [x + i * step, y - 3, step, 6];
        body += Svg.boxes([stripe], `k${colour}`);
      }
    }
    return body;
  }

  /**
   * A grid in ink where it is drawn and dotted where not. The last `fresh` squares stand out.
   * @param {GridSize} grid @param {number[][]} squares @param {number} cell @param {number} fresh
   */
  function draw(grid, squares, cell, fresh, under = "") {
    const older = squares.slice(0, squares.length - fresh).map((square) => area(square, cell));
    return (
      Svg.boxes([[0, 0, grid.cols * cell, grid.rows * cell]], "paper") +
      under +
      Svg.lines(strokes(SquareRules.undrawn(grid, squares), cell), "grid-line", 2, "0.1 6") +
      Svg.boxes(older, "ink-line", 3) +
      bold(squares.slice(older.length), cell, older.length)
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
