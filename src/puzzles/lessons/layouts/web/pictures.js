/** Pictures of layouts, drawn exactly as `puzzles.layouts.pictures` draws them. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const LayoutPictures = (() => {
  /** The colour that belongs to a panel's top-left cell. @param {number[]} panel */
  const cornerColour = ([row, col]) => (3 * row + col) % 9;

  /** Rectangles, each in its colour. @param {number[][]} areas @param {number[]} colours */
  function filled(areas, colours) {
    const having = (/** @type {number} */ colour) => areas.filter((_, i) => colours[i] === colour);
    return [...new Set(colours)].map((colour) => Svg.boxes(having(colour), `f${colour}`)).join("");
  }

  /** A layout. Past 3×3 it needs colouring.js. @param {PanelLayout} layout @returns {Picture} */
  function draw(layout, cell = 24) {
    const { rows, cols, panels } = layout;
    const small = Math.max(rows, cols) <= 3;
    const colours = small ? panels.map(cornerColour) : Colouring.colourMap(Layouts.owners(layout));
    const areas = panels.map((panel) => Svg.area(panel, cell));
    const body =
      filled(areas, colours) +
      (cell >= 10 ? Svg.grid(rows, cols, cell) : "") +
      Svg.boxes(areas, "ink-line", Svg.wallWidth(cell));
    return { width: cols * cell, height: rows * cell, body, description: describe(layout) };
  }

  /** A layout in words. @param {PanelLayout} layout */
  function describe({ rows, cols, panels }) {
    const opening = `A ${rows} by ${cols} grid with ${Dom.plural(panels.length, "panel")}`;
    const named = panels.filter(([, , height, width]) => height * width > 1);
    if (named.length > 12) {
      const [, , height, width] = named.reduce((a, b) => (b[2] * b[3] > a[2] * a[3] ? b : a));
      return `${opening}; the largest is ${height} by ${width}.`;
    }
    const places = named.map(([r, c, h, w]) => `${h} by ${w} at row ${r + 1}, column ${c + 1}`);
    const singles = panels.length - named.length;
    if (singles) places.push(Dom.plural(singles, "single cell"));
    return `${opening}: ${places.join("; ")}.`;
  }

  return { cornerColour, filled, draw, describe };
})();
