/**
 * SVG shapes as text, written exactly as `puzzles.render.svg` writes them.
 * @typedef {{width: number, height: number, body: string, description: string}} Picture
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Svg = (() => {
  const MARGIN = 3;

  /** @param {number} length */
  const n = (length) => Number(length.toFixed(2));

  /** @param {unknown} words */
  const safe = (words) => String(words).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

  /** @param {string} d @param {string} paint @param {number} [width] @param {string} [dash] */
  function path(d, paint, width, dash) {
    const stroke = width ? ` stroke-width="${n(width)}"` : "";
    const dashes = dash ? ` stroke-dasharray="${dash}"` : "";
    return d && `<path class="${paint}" d="${d}"${stroke}${dashes}/>`;
  }

  /**
   * Straight lines, each [x1, y1, x2, y2].
   * @param {number[][]} segments @param {string} paint @param {number} width @param {string} [dash]
   */
  function lines(segments, paint, width, dash) {
    const steps = segments.map(([x1, y1, x2, y2]) => `M${n(x1)} ${n(y1)}L${n(x2)} ${n(y2)}`);
    return path(steps.join(""), paint, width, dash);
  }

  /**
   * Rectangles, each [x, y, width, height].
   * @param {number[][]} areas @param {string} paint @param {number} [width] @param {string} [dash]
   */
  function boxes(areas, paint, width, dash) {
    const steps = areas.map(([x, y, w, h]) => `M${n(x)} ${n(y)}h${n(w)}v${n(h)}h${n(-w)}z`);
    return path(steps.join(""), paint, width, dash);
  }

  /** The rectangle that some cells cover. @param {number[]} cells @param {number} cell */
  const area = ([row, col, height, width], cell) => [col, row, width, height].map((v) => v * cell);

  /** @param {number} x @param {number} y @param {number} r @param {string} paint */
  const circle = (x, y, r, paint, width = 0) =>
    `<circle class="${paint}" cx="${n(x)}" cy="${n(y)}" r="${n(r)}" stroke-width="${n(width)}"/>`;

  /** One line of text, centred on y. @param {number} x @param {number} y @param {unknown} words */
  const text = (x, y, words, paint = "ink", size = 14, anchor = "middle") =>
    `<text class="${paint}" x="${n(x)}" y="${n(y + 0.35 * size)}" font-size="${n(size)}" ` +
    `text-anchor="${anchor}">${safe(words)}</text>`;

  /** @param {number} cell */
  const wallWidth = (cell) => Math.min(3.5, Math.max(0.6, cell ** 0.6 / 3.6));

  /** The dotted inner lines. @param {number} rows @param {number} cols @param {number} cell */
  function grid(rows, cols, cell) {
    const segments = [];
    for (let row = 1; row < rows; row++) segments.push([0, row * cell, cols * cell, row * cell]);
    for (let col = 1; col < cols; col++) segments.push([col * cell, 0, col * cell, rows * cell]);
    const gap = cell / Math.max(3, Math.round(cell / 5));
    return lines(segments, "grid-line", Math.min(1.5, cell / 16), `0.1 ${n(gap - 0.1)}`);
  }

  /** @param {Picture} picture */
  function frame({ width, height }, margin = MARGIN) {
    const [w, h] = [n(width + 2 * margin), n(height + 2 * margin)];
    return (
      `width="${w}" height="${h}" viewBox="${-margin} ${-margin} ${w} ${h}" ` +
      'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    );
  }

  /** A picture for the page, sized in em so that it grows on a projector. @param {Picture} picture */
  function inline(picture) {
    const { width, body, description } = picture;
    const label = description
      ? `role="img" aria-label="${safe(description)}"`
      : 'aria-hidden="true"';
    const size = `style="width:${(width + 2 * MARGIN) / 16}em"`;
    return `<svg class="gp" ${label} ${frame(picture)} ${size}>${body}</svg>`;
  }

  /** The same, as an element. @param {Picture} picture */
  const drawn = (picture) => Dom.drawn(inline(picture));

  /**
   * A picture as an SVG file. `css` is Python's `theme.picture_css("light")`.
   * @param {Picture} picture @param {string} css
   */
  function standalone(picture, css) {
    const { width, height, body, description } = picture;
    const paper = boxes([[-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN]], "paper");
    return (
      `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${frame(picture)} ` +
      `font-family="DejaVu Sans, Verdana, sans-serif"><title>${safe(description)}</title>` +
      `<style>${css}</style>${paper}${body}</svg>\n`
    );
  }

  return { path, lines, boxes, area, circle, text, wallWidth, grid, inline, drawn, standalone };
})();
