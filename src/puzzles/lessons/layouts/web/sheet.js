/**
 * A layout on a sheet of paper, to see, save and print. Lengths are millimetres.
 *
 * @typedef {{paper: number, margin: number, gutter: number, colour: number, square: number}} PageLook
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const PageSheet = (() => {
  const PAPERS = [
    { name: "A4", size: [210, 297] },
    { name: "Letter", size: [215.9, 279.4] },
  ];
  const DOTS = 300 / 25.4; // of a PNG, to a millimetre
  const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** A layout as the maker keeps it. @param {PanelLayout} layout */
  const packed = ({ rows, cols, panels }) => ({
    height: rows,
    width: cols,
    sizes: panels.map(([, , h, w]) => DIGITS[h] + DIGITS[w]).join(""),
  });

  /** The maker's link to a layout, with no rules. @param {PanelLayout} layout @param {PageLook} look */
  function link(layout, { paper, margin, gutter, colour, square }) {
    const { height, width, sizes } = packed(layout);
    const numbers = [height, width, ...Array(6).fill(0), paper, margin, gutter, colour, square];
    return Saved.fragment("maker", 1, [...numbers, height, width, sizes].join("-"));
  }

  /** A wide grid turns the paper. A gutter takes at most half a cell. @param {PanelLayout} layout @param {PageLook} look */
  function draw(layout, { paper, margin, gutter, colour, square }) {
    const { rows, cols, panels } = layout;
    const [short, long] = PAPERS[paper].size;
    const [width, height] = cols > rows ? [long, short] : [short, long];
    const room = [width - 2 * margin, height - 2 * margin];
    const gap = Math.min(gutter, room[0] / cols / 2, room[1] / rows / 2);
    const steps = [(room[0] + gap) / cols, (room[1] + gap) / rows];
    const [across, down] = square ? steps.map(() => Math.min(...steps)) : steps;
    const [x, y] = [(width - cols * across + gap) / 2, (height - rows * down + gap) / 2];
    const areas = panels.map(([r, c, h, w]) => [
      x + c * across,
      y + r * down,
      w * across - gap,
      h * down - gap,
    ]);
    const body =
      Svg.boxes([[0, 0, width, height]], "paper") +
      (colour ? LayoutPictures.filled(areas, Colouring.colourMap(Layouts.owners(layout))) : "") +
      Svg.boxes(areas, "ink-line", Math.min(0.8, across / 8, down / 8));
    return { width, height, body, description: LayoutPictures.describe(layout) };
  }

  /** A file that prints at its true size. @param {Picture} picture @param {string} css */
  const file = ({ width, height, body, description }, css) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" ` +
    `viewBox="0 0 ${width} ${height}" fill="none" role="img"><title>${description}</title>` +
    `<style>${css}</style>${body}</svg>\n`;

  /** @param {Picture} picture @param {string} css @returns {Promise<Blob | null>} */
  async function png(picture, css) {
    const image = Dom.make("img", {
      src: `data:image/svg+xml,${encodeURIComponent(file(picture, css))}`,
    });
    await image.decode();
    const [width, height] = [picture.width, picture.height].map((mm) => Math.round(mm * DOTS));
    const canvas = Dom.make("canvas", { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  /** Whenever the page is printed, print this picture alone, if there is one. @param {() => Picture | null} picture */
  function onPaper(picture) {
    const sheet = Dom.make("div", { class: "gp-one-sheet" });
    addEventListener("beforeprint", () => {
      const drawn = picture();
      if (!drawn) return;
      const { width, height, body } = drawn;
      sheet.innerHTML =
        `<style>@page{size:${width}mm ${height}mm;margin:0}@media print{body>:not(.gp-one-sheet){display:none}}</style>` +
        `<svg class="gp" viewBox="0 0 ${width} ${height}" fill="none" style="width:${width}mm">${body}</svg>`;
      document.body.append(sheet);
    });
    addEventListener("afterprint", () => sheet.remove());
  }

  return { DIGITS, packed, link, PAPERS, draw, file, png, onPaper };
})();
