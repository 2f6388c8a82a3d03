// A layout drawn as the answer to an exercise. The work is a sketch's string of walls.
Practice.define("layout", ({ root, answer, mistakes, otherwise, change }) => {
  const { rows, cols } = answer;
  const sketch = (/** @type {string} */ walls) => ({ rows, cols, walls });
  const start = Layouts.blank(answer).walls;
  const size = Math.min(336, 72 * Math.max(rows, cols));
  const editor = new LayoutEditor(sketch(start), size, ({ walls }, words) => change(walls, words));
  const how = "Tap a dotted line to put up a wall, or hold and drag out a panel.";
  root.querySelector(".gp-work")?.prepend(Dom.make("p", { class: "gp-note gp-how" }, how));
  /** What is true of a wrong layout, and of no right one. @param {number[][]} panels */
  function unlike(panels) {
    /** @type {number[][][]} */
    const accepted = answer.accepted;
    const counts = new Set(accepted.map((each) => each.length));
    if (!counts.has(panels.length)) {
      return `That has ${Dom.plural(panels.length, "panel")}, and the answer does not.`;
    }
    const odd = panels.find(
      (panel) => !accepted.flat().some((other) => String(other) === String(panel)),
    );
    if (!odd) return "Each of those panels could be right, but not all together.";
    return `Your ${odd[2]}×${odd[3]} panel at row ${odd[0] + 1}, column ${odd[1] + 1} does not belong.`;
  }

  return {
    board: editor.board,
    start,
    valid: (walls) => Layouts.isSketch(sketch(walls)),
    show: (walls) => editor.show(sketch(walls)),
    words(walls) {
      if (Layouts.faults(sketch(walls)).length) return "a drawing that is not a layout";
      const { text } = Layouts.written(Layouts.layout(sketch(walls)));
      return `the layout ${text} (one letter a panel, row by row)`;
    },
    judge(walls) {
      const fault = editor.explain();
      if (fault) return ["bad", `Not a layout yet. ${fault}`];
      const { panels } = Layouts.layout(sketch(walls));
      const among = (/** @type {{accepted: number[][][]}} */ { accepted }) =>
        accepted.some((each) => String(each) === String(panels));
      if (among(answer)) return ["good", "Correct."];
      if (walls === start) return ["", "Draw your answer first."];
      const known = mistakes.find(({ given }) => among(given));
      return Practice.wrong(known, otherwise || unlike(panels));
    },
  };
});
