/**
 * Sets things on pages of a known size, so that no question is split and every page has its foot.
 * Lengths are CSS pixels. The sizes here are those of paper.css.
 *
 * @typedef {{paper: "a4" | "letter", large: boolean}} PageStyle
 * @typedef {{element: HTMLElement, height: number}} Measured
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Pagination = (() => {
  const { make } = Dom;
  const MM = 96 / 25.4;
  const GAP = 3 * MM; // between two pictures
  const SLACK = 2 * MM; // a printer may round otherwise than the screen

  /** Hidden on the screen, and all that is printed. */
  const tray = make("div", { class: "gp-paper" });

  /** One page. @param {PageStyle} style @param {Node[]} things @param {string[]} foot */
  function page({ paper, large }, things, foot) {
    return make(
      "div",
      { class: `gp-leaf gp-${paper}${large ? " gp-large" : ""}` },
      make("div", { class: "gp-matter" }, ...things),
      make(
        "div",
        { class: "gp-foot" },
        ...foot.map((words) => make("span", { dir: "auto" }, words)),
      ),
    );
  }

  /** Work on an empty page that is laid out but not seen. @template T @param {PageStyle} style @param {(bench: HTMLElement, room: number) => T} work */
  function onBench(style, work) {
    const leaf = page(style, [], ["Foot"]);
    document.body.append(tray);
    tray.append(leaf);
    const bench = /** @type {HTMLElement} */ (leaf.firstElementChild);
    const room = bench.offsetHeight - SLACK;
    bench.style.display = "block";
    try {
      return work(bench, room);
    } finally {
      leaf.remove();
    }
  }

  /** @param {HTMLElement} element @returns {Measured} */
  const measured = (element) => ({ element, height: element.getBoundingClientRect().height });

  /**
   * Put each row of pictures in the fewest equal lines that the least zoom allows, as large as then
   * fits. @param {Element} within @param {number} width @param {number} least @param {number} most
   */
  function fitPictures(within, width, least, most) {
    for (const row of within.querySelectorAll(".gp-row")) {
      const cards = [...row.querySelectorAll(".gp-card")];
      const natural = (/** @type {Element} */ card) =>
        Number(card.firstElementChild?.getAttribute("width"));
      const fitting = (/** @type {Element[]} */ line) =>
        (width - line.length * GAP) / line.reduce((sum, card) => sum + natural(card), 0);
      let lines = [cards];
      for (
        let count = 2;
        count <= cards.length && Math.min(...lines.map(fitting)) < least;
        count++
      ) {
        lines = chunks(cards, Math.ceil(cards.length / count));
      }
      const zoom = Math.min(most, ...lines.map(fitting));
      for (const card of cards)
        card.firstElementChild?.setAttribute("style", `width:${natural(card) * zoom}px`);
      row.replaceChildren(...lines.map((line) => make("div", { class: "gp-line" }, ...line)));
    }
  }

  /** @template T @param {T[]} things @param {number} size */
  const chunks = (things, size) =>
    things.flatMap((_, at) => (at % size ? [] : [things.slice(at, at + size)]));

  /** Fill pages in order, each to at most this height. @template {{height: number}} T @param {T[]} things @param {number} room */
  function fill(things, room) {
    /** @type {T[][]} */
    const pages = [];
    let left = -1;
    for (const thing of things) {
      if (thing.height > left) {
        pages.push([]);
        left = room;
      }
      pages[pages.length - 1].push(thing);
      left -= thing.height;
    }
    return pages;
  }

  /**
   * The fewest pages, broken where they come out most even and part no heading from what it heads.
   * @param {Measured[]} things @param {number} room @param {string} last what may end a page, as a selector
   */
  function spread(things, room, last) {
    /** @type {{pages: Measured[][], cost: number}[]} The best for the first 0, 1, 2, … things. */
    const best = [{ pages: [], cost: 0 }];
    for (const [end, { element }] of things.entries()) {
      const ways = [];
      for (let start = end, left = room; start >= 0; start--) {
        left -= things[start].height;
        if (left < 0 && start < end) break;
        const cost = things.length + Number(!element.matches(last)) + (left / room) ** 2;
        const pages = [...best[start].pages, things.slice(start, end + 1)];
        ways.push({ pages, cost: best[start].cost + cost });
      }
      best.push(ways.reduce((a, b) => (b.cost < a.cost ? b : a)));
    }
    return best[things.length].pages;
  }

  /** The head of a first page. @param {string} kicker @param {string} title @param {(Node | string)[]} corner */
  function masthead(kicker, title, ...corner) {
    const heading = make("h1", { dir: "auto", class: title.length > 34 && "gp-lengthy" }, title);
    const left = make("div", {}, make("div", { class: "gp-caps" }, kicker), heading);
    return make("div", { class: "gp-masthead" }, left, make("div", {}, ...corner));
  }

  return { MM, tray, page, onBench, measured, fitPictures, chunks, fill, spread, masthead };
})();
