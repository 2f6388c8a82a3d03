/**
 * The rules of layouts that an editor needs at once. Each is tested against `puzzles.layouts`.
 *
 * walls    a string with a 1 or 0 for each inner wall, in the order of `layouts.inner_walls`
 * sketch   a grid with any walls, layout or not
 *
 * @typedef {{rows: number, cols: number, walls: string}} Sketch
 * @typedef {{rows: number, cols: number, panels: number[][]}} PanelLayout
 * @typedef {{row: number, col: number, vertical: boolean}} WallPlace
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Layouts = (() => {
  /** Every place where a wall could stand. @param {GridSize} grid */
  function places({ rows, cols }) {
    const all = [];
    for (const vertical of [false, true]) {
      for (let row = vertical ? 0 : 1; row < rows; row++) {
        for (let col = vertical ? 1 : 0; col < cols; col++) all.push({ row, col, vertical });
      }
    }
    return all;
  }

  /** Where an inner place comes in `places`. @param {GridSize} grid @param {WallPlace} place */
  const index = ({ rows, cols }, { row, col, vertical }) =>
    vertical ? (rows - 1) * cols + row * (cols - 1) + col - 1 : (row - 1) * cols + col;

  /** Whether a wall stands at a place. The border is all wall. @param {Sketch} sketch @param {WallPlace} place */
  function has(sketch, place) {
    const border = place.vertical ? place.col % sketch.cols === 0 : place.row % sketch.rows === 0;
    return border || sketch.walls[index(sketch, place)] === "1";
  }

  /** The sketch with a wall wherever `stands` says. @param {GridSize} grid @param {(place: WallPlace) => boolean} stands */
  function build({ rows, cols }, stands) {
    const walls = places({ rows, cols }).map((place) => Number(stands(place)));
    return { rows, cols, walls: walls.join("") };
  }

  /** The sketch with no inner walls. @param {GridSize} grid */
  const blank = (grid) => build(grid, () => false);

  /** Put up these walls, or take them down if all stand already. @param {Sketch} sketch @param {WallPlace[]} chosen */
  function toggle(sketch, chosen) {
    const up = !chosen.every((place) => has(sketch, place));
    const name = (/** @type {WallPlace} */ { row, col, vertical }) => `${row} ${col} ${vertical}`;
    const names = chosen.map(name);
    return build(sketch, (place) => (names.includes(name(place)) ? up : has(sketch, place)));
  }

  /** Wall a panel round and clear its inside. @param {Sketch} sketch @param {number[]} panel */
  function withPanel(sketch, [top, left, height, width]) {
    /** @type {(row: number, col: number) => boolean} */
    const inside = (row, col) =>
      row >= top && row < top + height && col >= left && col < left + width;
    return build(sketch, (place) => {
      const { row, col, vertical } = place;
      const here = inside(row, col);
      const before = vertical ? inside(row, col - 1) : inside(row - 1, col);
      return here || before ? here !== before : has(sketch, place);
    });
  }

  /** The vertex rule: each inner vertex with a "crack" or a "corner". @param {Sketch} sketch */
  function faults(sketch) {
    const found = [];
    for (let row = 1; row < sketch.rows; row++) {
      for (let col = 1; col < sketch.cols; col++) {
        const up = has(sketch, { row: row - 1, col, vertical: true });
        const down = has(sketch, { row, col, vertical: true });
        const left = has(sketch, { row, col: col - 1, vertical: false });
        const right = has(sketch, { row, col, vertical: false });
        const count = [up, right, down, left].filter(Boolean).length;
        if (count === 1) found.push({ row, col, fault: "crack" });
        if (count === 2 && up !== down) found.push({ row, col, fault: "corner" });
      }
    }
    return found;
  }

  /** For each cell, the number of its walled region, counted in reading order. @param {Sketch} sketch */
  function regions(sketch) {
    const owners = Array.from({ length: sketch.rows }, () => Array(sketch.cols).fill(-1));
    let count = 0;
    /** @param {number} row @param {number} col */
    function flood(row, col) {
      if (owners[row][col] >= 0) return;
      owners[row][col] = count - 1;
      if (!has(sketch, { row, col, vertical: false })) flood(row - 1, col);
      if (!has(sketch, { row, col, vertical: true })) flood(row, col - 1);
      if (!has(sketch, { row: row + 1, col, vertical: false })) flood(row + 1, col);
      if (!has(sketch, { row, col: col + 1, vertical: true })) flood(row, col + 1);
    }
    for (const [row, line] of owners.entries()) {
      for (const col of line.keys()) {
        if (line[col] < 0) count++;
        flood(row, col);
      }
    }
    return /** @type {number[][]} */ (owners);
  }

  /** The layout that a sketch with no faults shows. @param {Sketch} sketch @returns {PanelLayout} */
  function layout(sketch) {
    /** @type {number[][]} */
    const panels = [];
    for (const [row, line] of regions(sketch).entries()) {
      for (const [col, owner] of line.entries()) {
        const [top, left] = panels[owner] ?? [row, col];
        panels[owner] = [top, left, row - top + 1, col - left + 1];
      }
    }
    return { rows: sketch.rows, cols: sketch.cols, panels };
  }

  /** For each cell, the index of its panel. @param {PanelLayout} layout @returns {number[][]} */
  function owners({ rows, cols, panels }) {
    const grid = Array.from({ length: rows }, () => Array(cols));
    for (const [index, [row, col, height, width]] of panels.entries()) {
      for (const line of grid.slice(row, row + height)) line.fill(index, col, col + width);
    }
    return grid;
  }

  /** After a turn or mirror, given as [swap, flip rows, flip columns]. @param {Sketch} sketch @param {boolean[]} symmetry */
  function image(sketch, [swap, flipRows, flipCols]) {
    const [rows, cols] = swap ? [sketch.cols, sketch.rows] : [sketch.rows, sketch.cols];
    return build({ rows, cols }, ({ row, col, vertical }) => {
      const r = flipRows ? rows - row - Number(vertical) : row;
      const c = flipCols ? cols - col - Number(!vertical) : col;
      const from = swap ? { row: c, col: r, vertical: !vertical } : { row: r, col: c, vertical };
      return has(sketch, from);
    });
  }

  /** A to Z, AA, AB and so on. @param {number} index @returns {string} */
  const panelName = (index) =>
    (index < 26 ? "" : panelName(Math.floor(index / 26) - 1)) +
    String.fromCharCode(65 + (index % 26));

  /** The layout in each of the package's formats. @param {PanelLayout} layout */
  function written(layout) {
    const names = owners(layout).map((line) => line.map(panelName));
    return {
      text: names.map((line) => line.join(layout.panels.length > 26 ? " " : "")).join(";"),
      css: `grid-template-areas: ${names.map((line) => `"${line.join(" ")}"`).join(" ")};`,
      json: JSON.stringify(layout).replace(/[:,]/g, "$& "),
    };
  }

  /** Whether something read from storage or a link is a sketch. @param {Sketch} sketch */
  const isSketch = ({ rows, cols, walls }) =>
    [rows, cols].every((side) => Number.isInteger(side) && side > 0) &&
    typeof walls === "string" &&
    /^[01]*$/.test(walls) &&
    walls.length === 2 * rows * cols - rows - cols;

  /** A sketch as a link holds it: `2x2-0011`. @param {Sketch} sketch */
  const code = ({ rows, cols, walls }) => `${rows}x${cols}-${walls}`;

  return {
    places,
    index,
    has,
    build,
    blank,
    toggle,
    withPanel,
    faults,
    regions,
    layout,
    owners,
    image,
    written,
    isSketch,
    code,
  };
})();
