// Squares drawn as the answer to an exercise. The work lists those that the pupil has added.
Practice.define("squares", ({ root, answer, change }) => {
  const { rows, cols, given, most } = answer;
  const grid = { rows, cols };
  /** @type {number[][]} */
  let added = [];
  const all = () => [...given, ...added];
  const names = (/** @type {number[][]} */ squares) => squares.map(SquareRules.name).join("; ");
  const board = new Board({
    label: "Grid to finish",
    ...grid,
    size: Math.min(336, 64 * Math.max(rows, cols)),
    span: "vertex",
    onSpan(from, to) {
      const square = SquareRules.between(grid, from, to);
      if (!square[2]) return change(added, SquareRules.fault(from, to));
      const others = added.filter((each) => String(each) !== String(square));
      const next = others.length < added.length ? others : [...added, square];
      const done = next === others ? "Removed" : "Added";
      change(
        next,
        `${done} a square of side ${square[2]}. You have used ${next.length} of ${most}.`,
      );
    },
    describe: (point) => SquareRules.gapsAt(grid, all(), point),
  });

  function draw(extra = "") {
    const mine = added.length ? ` You have added: ${names(added)}.` : "";
    board.draw(
      SquarePictures.draw(grid, all(), board.cell, Math.min(1, added.length)) +
        SquarePictures.points(grid, board.cell) +
        extra,
      `${rows} by ${cols}. Drawn already: ${names(given) || "nothing"}.${mine}`,
    );
  }

  const how =
    "Tap two opposite corners of a square, or hold and drag. Draw it again to take it away.";
  root.querySelector(".gp-work")?.prepend(Dom.make("p", { class: "gp-note gp-how" }, how));
  // The board shows the question's own picture.
  if (root.querySelectorAll(".gp-given svg").length === 1)
    root.querySelector(".gp-given")?.remove();
  return {
    board,
    start: [],
    valid: (/** @type {number[][]} */ squares) =>
      squares.every(
        (each) => each.length === 3 && each.every(Number.isInteger) && SquareRules.fits(grid, each),
      ),
    show(squares) {
      added = squares;
      draw();
    },
    words: (squares) => (squares.length ? `squares of ${names(squares)}` : ""),
    judge() {
      const gaps = SquareRules.undrawn(grid, all());
      if (!added.length) return ["", "Draw your squares first."];
      if (gaps.length) {
        draw(SquarePictures.rings(gaps, board.cell, "bad-line", 3));
        const marked = `Rings mark ${Dom.plural(gaps.length, "undrawn segment")}.`;
        return Practice.wrong(undefined, marked);
      }
      if (added.length <= most) return ["good", "Correct. Every line is drawn."];
      const over = `The grid is complete, but you added ${added.length} squares. Can you do it with ${most}?`;
      return Practice.wrong(undefined, over);
    },
  };
});
