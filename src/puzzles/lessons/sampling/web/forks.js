/**
 * The tree of moves that `forks.py` draws, as a board on which a widget puts its own marks.
 *
 * @typedef {object} ForkNode
 * @property {number} x
 * @property {number} y
 * @property {string[]} moves that lead here
 * @property {number} completions
 * @property {number[]} branches as places in `nodes`
 *
 * @typedef {object} ForkData
 * @property {Picture} picture
 * @property {number} side of a thumbnail
 * @property {ForkNode[]} nodes level by level, so the forks come before the ends
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Forks = (() => {
  /** @param {ForkData} data */
  const forks = ({ nodes }) => nodes.filter(({ branches }) => branches.length);

  /** @param {ForkData} data */
  const ends = ({ nodes }) => nodes.filter(({ branches }) => !branches.length);

  /** @param {ForkNode} fork */
  const name = ({ moves }) =>
    moves.length ? `the fork after ${moves.join(", ")}` : "the top fork";

  /** The board, with a layer under the tree and two over it. @param {ForkData} data */
  function board({ picture }) {
    const body = `<g></g>${picture.body}<g></g><g></g>`;
    const svg = /** @type {SVGSVGElement} */ (Svg.drawn({ ...picture, body }).firstChild);
    svg.removeAttribute("style");
    const { width, height } = svg.viewBox.baseVal;
    const style = `--width:400px;--ratio:${width / height}`;
    const layers = [...svg.children];
    const [under, over, top] = [layers[0], ...layers.slice(-2)];
    return { element: Dom.make("div", { class: "gp-board", style }, svg), svg, under, over, top };
  }

  /** A halo round a fork, and its branches in bold. @param {ForkData} data @param {ForkNode} fork */
  function lit({ nodes, side }, { x, y, branches }) {
    const level = y + side / 2 + 8;
    const lines = branches.flatMap((i) => [
      [x, level, nodes[i].x, level],
      [nodes[i].x, level, nodes[i].x, nodes[i].y],
    ]);
    const halo = [x - side / 2 - 2, y - side / 2 - 2, side + 4, side + 4];
    return (
      Svg.lines([[x, y, x, level], ...lines], "accent-line", 4) +
      Svg.boxes([halo], "accent-line", 5)
    );
  }

  /** A number beside each branch. @param {ForkData} data @param {ForkNode} fork @param {unknown[]} labels */
  const label = ({ nodes, side }, { y, branches }, labels, paint = "accent") =>
    branches
      .map((i, n) => Svg.text(nodes[i].x + 5, y + side / 2 + 19, labels[n], paint, 14, "start"))
      .join("");

  return { forks, ends, name, board, lit, label };
})();
