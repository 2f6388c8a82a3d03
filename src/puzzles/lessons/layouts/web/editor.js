/**
 * A board on which to sketch a layout: tap a wall, run along a line, or drag out a panel.
 * Every walled region is coloured, rectangle or not, so a fault shows only when it is asked for.
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class LayoutEditor {
  /** @type {Sketch} */
  #sketch;

  /** @param {Sketch} sketch @param {number} size @param {(sketch: Sketch, words: string) => void} change */
  constructor(sketch, size, change) {
    this.#sketch = sketch;
    const toggle = (/** @type {Spot[]} */ walls) => {
      const next = Layouts.toggle(this.#sketch, walls);
      const done = Layouts.has(next, walls[0]) ? "added" : "removed";
      change(next, `${walls.length > 1 ? `${walls.length} walls` : "Wall"} ${done}.`);
    };
    this.board = new Board({
      label: "Layout editor",
      rows: sketch.rows,
      cols: sketch.cols,
      size,
      tap: "wall",
      span: "cell",
      onTap: (wall) => toggle([wall]),
      onStroke: toggle,
      onSpan: (from, to) => {
        const panel = Spots.box(from, to);
        change(Layouts.withPanel(this.#sketch, panel), `${panel[2]}×${panel[3]} panel drawn.`);
      },
      describe: (spot) => {
        if (spot.kind !== "wall") return "";
        return Layouts.has(this.#sketch, spot) ? "wall" : "no wall";
      },
    });
  }

  /** Draw a sketch, with any extra shapes on top. @param {Sketch} sketch */
  show(sketch, extra = "") {
    const { rows, cols } = sketch;
    const before = this.#sketch;
    this.#sketch = sketch;
    this.board.configure({ rows, cols });
    const { cell } = this.board;
    const width = Svg.wallWidth(cell) * 1.15;
    const dots = `0.1 ${cell / Math.round(cell / 8) - 0.1}`;
    const up = Layouts.places(sketch).filter((place) => Layouts.has(sketch, place));
    const same = before.rows === rows && before.cols === cols;
    const fresh = up.filter((place) => same && !Layouts.has(before, place));
    const old = up.filter((place) => !fresh.includes(place));
    const names = up.map((place) => Spots.name({ ...place, kind: "wall" }));
    this.board.draw(
      LayoutEditor.#tint(sketch, cell) +
        Svg.lines(this.#gaps(), "muted-line", width / 1.7, dots) +
        Svg.lines(this.#segments(old), "ink-line", width) +
        Svg.lines(this.#segments(fresh), "ink-line gp-new-wall", width) +
        Svg.boxes([[0, 0, cols * cell, rows * cell]], "ink-line", width) +
        extra,
      [`${rows} by ${cols}, with ${Dom.plural(up.length, "wall")}`, ...names, ""].join(". "),
    );
  }

  /** Put a + on each place for a wall, to show a newcomer where to tap. */
  invite() {
    const kind = this.#sketch.walls.includes("1") ? "" : "gp-invite";
    const signs = this.#gaps().map(([x1, y1, x2, y2]) => {
      const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
      const plus = Svg.path(`M${x - 5} ${y}h10m-5-5v10`, "ink-line", 2.2);
      return `<g class="${kind}">${Svg.circle(x, y, 12, "paper ink-line", 1.2)}${plus}</g>`;
    });
    this.show(this.#sketch, signs.join(""));
  }

  /** Dash some walls over the sketch, as a hint. @param {WallPlace[]} walls */
  suggest(walls) {
    const segments = this.#segments(walls);
    const dashes =
      Svg.lines(segments, "paper-line", 8) + Svg.lines(segments, "accent-line", 4, "5 9");
    this.show(this.#sketch, dashes);
  }

  /** What is wrong with a sketch that is no layout, without saying where. */
  trouble() {
    return this.#bend() || "A wall stops inside a piece: that is a crack.";
  }

  /** Ring the first vertex that breaks the rule, and return words for it; or nothing if none does. */
  explain() {
    const [first, ...others] = Layouts.faults(this.#sketch);
    if (!first) return "";
    const { row, col, fault } = first;
    const { cell } = this.board;
    const [x, y, r] = [col * cell, row * cell, cell / 3.6];
    const ring = Svg.circle(x, y, r, "paper-line", 8) + Svg.circle(x, y, r, "bad-line", 4);
    this.show(this.#sketch, `<g class="gp-ring">${ring}</g>`);
    const rule =
      fault === "crack"
        ? "A crack: a wall may not end on its own."
        : `${this.#bend()} A corner: two walls alone may not meet at a right angle.`.trim();
    const more = others.length ? ` ${Dom.plural(others.length, "more fault")} after this.` : "";
    return `${rule} See the ring, bottom right of row ${row}, column ${col}.${more}`;
  }

  /** Words for the first piece that is not a rectangle; nothing if there is none. */
  #bend() {
    const owners = Layouts.regions(this.#sketch);
    for (const piece of new Set(owners.flat())) {
      // Each different row of the piece, from the top. An L has two, and they line up at one end.
      const rows = owners
        .map((line) => line.map((owner) => Number(owner === piece)).join(""))
        .filter((row, i, all) => row.includes("1") && row !== all[i - 1]);
      if (rows.length === 1) continue;
      const [a, b] = rows;
      const flush = a.indexOf("1") === b.indexOf("1") || a.lastIndexOf("1") === b.lastIndexOf("1");
      const isL = rows.length === 2 && flush && !rows.some((row) => /10+1/.test(row));
      return isL ? "One piece is an L-shape, not a rectangle." : "One piece is not a rectangle.";
    }
    return "";
  }

  /** A segment for each place that has no wall. */
  #gaps() {
    const sketch = this.#sketch;
    return this.#segments(Layouts.places(sketch).filter((place) => !Layouts.has(sketch, place)));
  }

  /** @param {WallPlace[]} walls */
  #segments(walls) {
    return walls.map(({ row, col, vertical }) =>
      [col, row, col + Number(!vertical), row + Number(vertical)].map((n) => n * this.board.cell),
    );
  }

  /**
   * Each region takes its first cell's colour, or the next that no earlier neighbour has. So an
   * edit recolours little. @param {Sketch} sketch @param {number} cell
   */
  static #tint(sketch, cell) {
    const owners = Layouts.regions(sketch);
    const cells = owners.flatMap((line, row) => line.map((owner, col) => ({ row, col, owner })));
    /** @type {number[]} */
    const colours = [];
    for (const { row, col, owner } of cells) {
      if (owner < colours.length) continue;
      const taken = cells
        .filter((each) => each.owner === owner)
        .flatMap(({ row: r, col: c }) => [owners[r - 1]?.[c], owners[r][c - 1], owners[r][c + 1]])
        .map((other) => colours[other]);
      const tries = [...Array(9).keys()].map((step) =>
        LayoutPictures.cornerColour([row, col + step]),
      );
      colours.push(tries.find((colour) => !taken.includes(colour)) ?? tries[0]);
    }
    const areas = cells.map(({ row, col }) => Svg.area([row, col, 1, 1], cell));
    const fills = cells.map(({ owner }) => colours[owner]);
    return LayoutPictures.filled(areas, fills);
  }
}
