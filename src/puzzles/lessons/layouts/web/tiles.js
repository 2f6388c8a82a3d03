/** Layouts as tiles to turn and flip. A move is [swap, flip rows, flip columns]. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Tiles = (() => {
  /** @type {Record<number, string>} By area, as in `figures.turns.by_shape`. */
  const FILLS = { 1: "paper", 2: "f0", 3: "f2", 4: "f1", 6: "f3" };

  /** A picture in which a panel keeps its colour when it is turned. @param {Sketch} sketch @param {number} cell */
  function drawn(sketch, cell) {
    const layout = Layouts.layout(sketch);
    const panels = layout.panels.map((panel) => {
      const fill = FILLS[panel[2] * panel[3]] ?? "f7";
      return Svg.boxes([Svg.area(panel, cell)], `${fill} ink-line`, Svg.wallWidth(cell));
    });
    const [width, height] = [sketch.cols * cell, sketch.rows * cell];
    const description = LayoutPictures.describe(layout);
    return Svg.drawn({ width, height, body: panels.join(""), description });
  }

  /** The walls of everything that these moves can make, the sketch first. @param {Sketch} sketch @param {boolean[][]} moves */
  function family(sketch, moves) {
    const found = new Set([sketch.walls]);
    for (const walls of found) {
      for (const move of moves) found.add(Layouts.image({ ...sketch, walls }, move).walls);
    }
    return [...found];
  }

  /** How many of these moves fix a sketch. @param {Sketch} sketch @param {boolean[][]} moves */
  const ticks = (sketch, moves) =>
    moves.filter((move) => Layouts.image(sketch, move).walls === sketch.walls).length;

  return { drawn, family, ticks };
})();
