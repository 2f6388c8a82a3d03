/** A ticked lesson on a pupil's sheet: its blank handout, with questions numbered as in the key. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const LessonSheet = (() => {
  const { make } = Dom;

  /** Its pieces as HTML, none of which a page splits. None, if this copy has no such lesson.
   * @param {string} item @param {number} number its place in the set @returns {Promise<string[]>} */
  async function load(item, number) {
    try {
      const { cards, uses, lesson } = await LessonCards.load(item);
      const scripts = uses.filter((address) => address.endsWith(".js")); // paper has its own styles
      await Pool.use([LessonCards.script(item, ".page"), ...scripts]);
      const html = Reflect.get(window, "Pages")[lesson?.address ?? ""];
      const page = Pool.element(`<div>${html}</div>`);
      for (const image of page.querySelectorAll("img")) {
        const source = image.getAttribute("src") ?? "";
        image.src =
          source[0] === "/" ? Pool.address(source) : new URL(source, Pool.address(item)).href;
        await image.decode().catch(() => {}); // so that it can be measured
      }
      Handout.blank(page, (index) => LessonCards.number(number, index));
      for (const card of cards) forPencil(page, card);
      const unwanted = `${Handout.UNPRINTED}, h1, .gp-lesson-head, .gp-helps, .gp-level`;
      for (const each of page.querySelectorAll(unwanted)) each.remove();
      return pieces(page);
    } catch {
      return [];
    }
  }

  /** Boxes, lines and a grid, in place of what a question has for a finger. @param {Element} page @param {Card} card */
  function forPencil(page, card) {
    const root = page.querySelector(`[data-exercise="${card.id}"]`);
    const all = (/** @type {string} */ selector) => root?.querySelectorAll(selector) ?? [];
    for (const box of all("input[type=text]")) {
      const long = Number(box.getAttribute("size")) > 8;
      box.replaceWith(make("span", { class: `gp-fill${long ? " gp-long-fill" : ""}` }));
    }
    for (const box of all("textarea")) box.replaceWith(make("div", { class: "gp-writing" }));
    for (const tick of all(".gp-option input"))
      tick.replaceWith(make("span", { class: "gp-tickbox" }));
    for (const tick of all("input")) tick.remove();
    for (const place of all(".gp-blank:empty")) {
      const { pad } = Marking.of(card);
      pad.show(pad.start);
      place.append(pad.board?.element.querySelector("svg")?.cloneNode(true) ?? "");
    }
    for (const each of [root, ...all(".gp-foot")]) each?.classList.remove("gp-boxed", "gp-foot");
  }

  /** A heading stays with what follows it. @param {Element} page */
  function pieces(page) {
    const blocks = Slides.blocks(page);
    const found = [""];
    for (const [i, block] of blocks.entries()) {
      found[found.length - 1] += block.outerHTML;
      if (!block.matches("h2, h3") && blocks[i + 1]) found.push("");
    }
    return found;
  }

  /** A piece, measured, with its pictures as large as a page allows.
   * @param {string} html @param {number} zoom @param {HTMLElement} bench @param {number} room @returns {Measured} */
  function piece(html, zoom, bench, room) {
    const element = Pool.element(`<section class="gp-piece">${html}</section>`);
    for (const picture of element.querySelectorAll("svg[width]")) {
      picture.setAttribute(
        "style",
        `width:${0.7 * zoom * Number(picture.getAttribute("width"))}px`,
      );
    }
    bench.append(element);
    const made = Pagination.measured(element);
    element.remove();
    return made.height > room && zoom > 0.4 ? piece(html, 0.85 * zoom, bench, room) : made;
  }

  return { load, piece };
})();
