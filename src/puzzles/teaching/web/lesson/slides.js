/**
 * Cuts a lesson into slides, and fits each to the screen. present.js shows them.
 *
 * block   a paragraph, figure, box, question or exercise
 * run     the blocks up to a heading, or up to a question and its reason
 * slide   a run, or as much of one as stays readable
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Slides {
  /** The shapes that a slide may take: [width in pixels before it is enlarged, columns]. */
  static #SHAPES = [400, 480, 560, 660, 780, 920].flatMap((width) => [
    [width, 1],
    ...(width > 600 ? [[width, 2]] : []),
  ]);
  /** Letters, as a share of the screen's height: the most, what a split aims at, and the least. */
  static #SIZES = { largest: 1 / 14, easy: 1 / 30, least: 1 / 40 };
  static #ASKS = "[data-ask], [data-widget], .gp-exercise";
  static #SUBJECT = ".gp-figure, .gp-moving, table, ol, svg.gp, [data-widget]";

  sheet = Dom.make("div", { class: "gp-slide gp-still", tabindex: -1 });
  screen = Dom.make("div", { class: "gp-screen" }, this.sheet);

  /** A clicker cannot open a fold, so its title and contents are blocks. @param {Element} parent @returns {Element[]} */
  static blocks(parent) {
    return [...parent.children].flatMap((each) => {
      if (each.matches("script, link, a, template, .gp-rules, .gp-lesson-head, .gp-lesson-foot"))
        return [];
      if (each.matches(".gp-practice, details:not(.answer)")) return Slides.blocks(each);
      if (each.matches("summary")) return Dom.make("h3", {}, ...each.childNodes);
      return each.textContent?.trim() || each.firstElementChild ? each : [];
    });
  }

  /** Put blocks on the sheet in the shape that shows them largest, and give its letters' size. @param {Element[]} some */
  fit(some) {
    const { sheet, screen } = this;
    if (
      some.length !== sheet.children.length ||
      some.some((each, i) => sheet.children[i] !== each)
    ) {
      sheet.replaceChildren(...some);
      sheet.classList.toggle(
        "gp-practice",
        some.some((each) => each.matches(".gp-exercise")),
      );
    }
    const size = (/** @type {number[]} */ [width, columns]) => {
      sheet.style.width = `${width}px`;
      sheet.dataset.columns = String(columns);
      const wide = Math.max(width, sheet.scrollWidth);
      const largest = (screen.clientHeight * Slides.#SIZES.largest) / 16;
      return Math.min(screen.clientWidth / wide, screen.clientHeight / sheet.offsetHeight, largest);
    };
    // A clicker cannot scroll a table.
    const clipped = () =>
      [...sheet.querySelectorAll(".gp-scroll")].some(
        (box) => box.scrollWidth > box.clientWidth + 1,
      );
    const merits = Slides.#SHAPES.map((shape) => size(shape) / (clipped() ? 2 : 1));
    const best = size(Slides.#SHAPES[merits.indexOf(Math.max(...merits))]);
    sheet.style.setProperty("--scale", String(best));
    return (16 * best) / innerHeight;
  }

  /** @param {Element[]} blocks @returns {Element[][]} */
  cut(blocks) {
    /** @type {Element[][]} */
    const runs = [[]];
    for (const [i, block] of blocks.entries()) {
      if (block.matches("h2, h3") && !blocks[i - 1]?.matches("h2")) runs.push([]);
      runs[runs.length - 1].push(block);
      const ends = Slides.#has([block], `${Slides.#ASKS}, .gp-then`);
      if (ends && !blocks[i + 1]?.matches(".gp-then")) runs.push([]);
    }
    /** @type {Element[][]} */
    const slides = [];
    for (const run of runs) {
      const reason = run.at(-1)?.matches(".gp-then") ? run.pop() : undefined;
      slides.push(...this.#split(run));
      if (run.at(-1)?.matches("[data-ask]")) this.#addSubject(slides);
      if (!reason) continue;
      const fits = (/** @type {Element[]} */ some) =>
        !reason.querySelector("details:not(.gp-help), [data-ask]") &&
        this.fit(some) >= Slides.#SIZES.easy;
      const question = slides[slides.length - 1];
      if (run.length && fits([...question, reason])) {
        question.push(reason);
        continue;
      }
      const pictured = Slides.#has([reason], Slides.#SUBJECT);
      for (const part of this.#split(fits([reason]) ? [reason] : Slides.blocks(reason))) {
        slides.push(part);
        if (!pictured) this.#addSubject(slides);
      }
    }
    return slides;
  }

  /** @param {Element[]} some @param {string} selector */
  static #has = (some, selector) =>
    some.some((each) => each.matches(selector) || each.querySelector(selector));

  /** Slides filled from the end, so that a question keeps the words that lead to it. @param {Element[]} run */
  #split(run) {
    /** @type {Element[][]} */
    const parts = [];
    for (const block of [...run].reverse()) {
      const more = [block, ...(parts[0] ?? [])];
      const fits = () => block.matches("h1, h2, h3") || this.fit(more) >= Slides.#SIZES.easy;
      if (parts.length && fits()) parts[0] = more;
      else parts.unshift([block]);
    }
    return parts;
  }

  /**
   * If the last slide has nothing to look at, give it its section's latest picture, table or list.
   * What cannot be copied, such as a board, brings its whole question.
   * @param {Element[][]} slides
   */
  #addSubject(slides) {
    const slide = slides[slides.length - 1];
    const latest = slides
      .flat()
      .reverse()
      .find((block) => Slides.#has([block], `h1, h2, h3, ${Slides.#SUBJECT}`));
    if (!latest || latest.matches("h1, h2, h3") || slide.includes(latest)) return;
    const still =
      ".gp-figure:not(.gp-moving *, .gp-widget *, .gp-foot *), ol, table:not(:has(input))";
    const copy = [...latest.querySelectorAll(still)].pop()?.cloneNode(true);
    const whole = latest.matches(`${Slides.#SUBJECT}, .gp-prose-table`);
    const subject = copy instanceof Element && !whole ? copy : latest;
    if (this.fit([subject, ...slide]) >= Slides.#SIZES.least) slide.unshift(subject);
    else if (subject.matches(".gp-figure"))
      slide.unshift(Dom.make("div", { class: "gp-reduced" }, subject.cloneNode(true)));
  }
}
