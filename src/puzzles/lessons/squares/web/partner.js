/**
 * Draw a square in a corner, then find the one square that finishes both lines that it began.
 *
 * @typedef {{squares: string}} PartnerTry the corner square, and the latest try at its partner
 */
{
  const { segments, undrawn, gapsAt, fits, read, write, name } = SquareRules;

  /** Whether a square sits in just one corner. @param {GridSize} grid @param {number[]} square */
  const cornered = ({ rows }, [row, col, side]) =>
    side < rows && [row, col].every((at) => at === 0 || at + side === rows);

  /**
   * For each of the first square's two inner lines, the segments still undrawn.
   * @param {GridSize} grid @param {number[][]} squares
   */
  function unfinished(grid, squares) {
    const [row, col, side] = squares[0];
    const lines = [row || side, col || side];
    const left = undrawn(grid, squares);
    return lines.map((line, down) => left.filter((s) => s[2] === down && s[down] === line));
  }

  /** @param {PartnerTry} state @param {GridSize} grid */
  const solved = (state, grid) =>
    state.squares !== "" && !unfinished(grid, read(state.squares)).flat().length;

  /** @param {PartnerTry} state @param {GridSize} grid */
  function status(state, grid) {
    const [first, second] = read(state.squares);
    if (!first) return "Draw a square in any corner of the grid. You choose its size.";
    if (!second) return "It leaves two shaded lines part done. Finish both with one more square.";
    const drawn = segments(second).map(String);
    const helps = unfinished(grid, [first]).some((line) =>
      line.some((s) => drawn.includes(`${s}`)),
    );
    const left = unfinished(grid, [first, second]).filter((line) => line.length);
    if (!left.length)
      return `Sides ${first[2]} and ${second[2]}: two whole lines, from end to end!`;
    if (!helps) return "That square draws none of the shaded segments. Try another.";
    if (left.length === 1) return "That finishes one line, but not the other. Try another.";
    return `That leaves ${Dom.plural(left.flat().length, "shaded segment")}. Try another.`;
  }

  /** @type {WidgetSpec<PartnerTry, GridSize>} */
  const spec = {
    version: 1,
    start: () => ({ squares: "" }),
    valid(state, grid) {
      const squares = read(state.squares);
      const placed = squares.every((s, i) => fits(grid, s) && (i > 0 || cornered(grid, s)));
      return write(squares) === state.squares && squares.length <= 2 && placed;
    },
    write: (state) => `s${state.squares}`,
    read: (text) => ({ squares: text.slice(1) }),
    status,
    solved,
    solution(state, { rows }) {
      const [row, col, side] = read(state.squares)[0] ?? [0, 0, rows >> 1];
      const partner = [row ? 0 : side, col ? 0 : side, rows - side];
      return { squares: write([[row, col, side], partner]) };
    },
    view(w) {
      const grid = w.data;
      const board = new Board({
        label: "Grid to draw on",
        ...grid,
        span: "vertex",
        describe: (point) => gapsAt(grid, read(w.state.squares), point),
        onSpan(from, to) {
          const [square, fault] = [
            SquareRules.between(grid, from, to),
            SquareRules.fault(from, to),
          ];
          const kept = solved(w.state, grid) ? [] : read(w.state.squares).slice(0, 1);
          if (fault) return w.say(fault);
          if (!kept.length && square[2] === grid.rows)
            return w.say("That is the whole border. Draw a smaller square, in one corner.");
          if (!kept.length && !cornered(grid, square))
            return w.say("That square is not in a corner. Start from a corner of the grid.");
          const state = { squares: write([...kept, square]) };
          w.set(state, undefined, solved(state, grid) ? "good" : "");
        },
      });
      w.stage.append(board.element);
      return (state) => {
        const [squares, { cell }] = [read(state.squares), board];
        const left = squares.length ? unfinished(grid, squares).flat() : [];
        const under = SquarePictures.shaded(left, cell);
        board.draw(
          SquarePictures.draw(grid, squares, cell, squares.length, under) +
            SquarePictures.points(grid, cell),
          `Squares: ${squares.map(name).join("; ") || "none"}. ` +
            `Shaded: ${left.map(SquareRules.place).join("; ") || "nothing"}.`,
        );
      };
    },
  };
  Widget.define("partner", spec);
}
