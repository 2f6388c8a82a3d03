/**
 * A set as pupils' sheets. Nothing here reads an answer.
 *
 * stock   all that a set needs from the pool, fetched beforehand, since printing cannot wait
 *
 * @typedef {{set: TeachingSet, title: string, kicker: string, code: string,
 *   families: (Variant[] | null)[], lessons: Card[][], handouts: string[][], titles: string[],
 *   preambles: Map<string, Preamble>}} Stock
 * @typedef {PageStyle & {variants: number, rules: boolean, glossary: boolean, bothSides: boolean,
 *   worked: boolean}} PrintOptions
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Sheets = (() => {
  const { make } = Dom;
  const { MM } = Pagination;
  const ZOOMS = { normal: [1.1, 1, 0.85], large: [2, 1.8, 1.55, 1.4] }; // a smaller one may save a leaf

  /** None, if this copy of the site has no such lesson. @param {string} lesson */
  const questions = (lesson) =>
    LessonCards.load(lesson).then(
      ({ cards }) => cards,
      () => [],
    );

  /** @param {TeachingSet} set @param {Catalogue} catalogue @returns {Promise<Stock>} */
  async function stock(set, catalogue) {
    const parts = set.items.flatMap(({ family }) => (family ? Links.parts(family) : []));
    const levelsOf = (/** @type {typeof parts} */ some) =>
      [...new Set(some.map((x) => x.level))].sort();
    const puzzles = [...new Set(parts.map(({ puzzle }) => puzzle))];
    const highest = (/** @type {string} */ name) =>
      levelsOf(parts.filter(({ puzzle }) => puzzle === name)).pop() ?? 1;
    const [families, lessons, handouts, titles, preambles] = await Promise.all([
      Promise.all(set.items.map(({ family }) => (family ? Pool.load(family) : null))),
      Promise.all(set.items.map(({ lesson }) => (lesson ? questions(lesson) : []))),
      Promise.all(
        set.items.map(({ lesson }, i) => (lesson ? LessonSheet.load(lesson, i + 1) : [])),
      ),
      Promise.all(
        set.items.map((item) =>
          item.family === undefined
            ? Pool.lessonTitle(item.lesson)
            : catalogue.families[item.family],
        ),
      ),
      Promise.all(puzzles.map((puzzle) => Pool.rules(puzzle, highest(puzzle)))),
    ]);
    const subject = puzzles.length === 1 ? catalogue.puzzles[puzzles[0]] : "";
    const title = set.title.trim() || subject || "Exercises";
    const levels = levelsOf(parts);
    const level = levels.length ? `  ·  Level${levels[1] ? "s" : ""} ${levels.join(", ")}` : "";
    return {
      set,
      title,
      kicker: (subject && title !== subject ? subject : "Grid Puzzles") + level,
      code: Links.digest(
        set.items.map((item) => item.lesson ?? `${item.family}.${item.start}`).join("~"),
      ),
      families,
      lessons,
      handouts,
      titles,
      preambles: new Map(puzzles.map((puzzle, i) => [puzzle, preambles[i]])),
    };
  }

  /** Each item's exercise in a variant, or null for a lesson. @param {Pick<Stock, "set" | "families">} stock @param {number} variant */
  const dealt = ({ set, families }, variant) =>
    set.items.map((item, i) => {
      const variants = families[i];
      return variants && item.family !== undefined
        ? Pool.pick(variants, item.start, variant)
        : null;
    });

  /** 1, 2, …, count. @param {number} count */
  const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

  /** How many of the first variants are different sheets. @param {Pick<Stock, "set" | "families">} stock @param {number} count */
  const different = (stock, count) =>
    new Set(upTo(count).map((variant) => String(dealt(stock, variant).map((each) => each?.id))))
      .size;

  /** @param {Element} section @param {number} number */
  function numbered(section, number) {
    section.querySelector("h2")?.prepend(make("span", { class: "gp-number" }, String(number)), " ");
    return /** @type {HTMLElement} */ (section);
  }

  /** @param {Stock} stock @param {number} variant @param {PrintOptions} options */
  function opening({ set, title, kicker }, variant, options) {
    const corner =
      options.variants > 1 ? [make("span", { class: "gp-caps" }, "Variant"), ` ${variant}`] : [];
    const blanks = ["Name", "Class", "Date"].map((word) => make("span", {}, word));
    const lines = set.instructions.split("\n").filter((line) => line.trim());
    return [
      make(
        "div",
        {},
        Pagination.masthead(kicker, title, ...corner),
        make("div", { class: "gp-name" }, ...blanks),
      ),
      ...lines.map((line) => make("p", { class: "gp-instruction", dir: "auto" }, line)),
    ];
  }

  /** A puzzle's rules in a box: words, with pictures beside them. @param {Preamble} preamble @param {number} width @param {boolean} large */
  function rules({ printed }, width, large) {
    const parts = [...Dom.drawn(printed).children];
    const side = (/** @type {boolean} */ words) =>
      make("div", {}, ...parts.filter((part) => part.matches("p") === words));
    const box = make("div", { class: "gp-preamble" }, side(true), side(false));
    if (large) Pagination.fitPictures(box, 0.9 * width, 1.7, 2);
    else Pagination.fitPictures(box, 0.33 * width, 1, 1);
    return make("div", { class: "gp-boxed" }, box);
  }

  /** The pictures of the words that these questions use. @param {Stock} stock @param {(Variant | null)[]} questions @param {boolean} large */
  function glossary({ preambles }, questions, large) {
    /** @type {Map<string, string>} */
    const cards = new Map();
    for (const question of questions.flatMap((each) => each ?? [])) {
      const text = question.question.replace(/<svg.*?<\/svg>|<[^>]*>/g, " ");
      for (const { pattern, card } of preambles.get(Links.parts(question.id).puzzle)?.glossary ??
        []) {
        if (new RegExp(pattern, "i").test(text)) cards.set(pattern, card);
      }
    }
    const order = [...preambles.values()].flatMap((each) => each.glossary.map(({ card }) => card));
    const shown = [...cards.values()]
      .sort((a, b) => order.indexOf(a) - order.indexOf(b))
      .map(Pool.element);
    for (const picture of shown.flatMap((card) => card.querySelector("svg") ?? [])) {
      picture.style.width = `${Number(picture.getAttribute("width")) * (large ? 1.7 : 0.95)}px`;
    }
    const box = make(
      "div",
      { class: "gp-glossary" },
      make("div", { class: "gp-caps" }, "Words in pictures"),
      ...shown,
    );
    return shown.length ? [make("div", { class: "gp-boxed" }, box)] : [];
  }

  /** A question, measured, with its pictures as large as a page allows. @param {string} html @param {number} number @param {number} zoom @param {HTMLElement} bench @param {number} room @returns {Measured} */
  function question(html, number, zoom, bench, room) {
    const section = numbered(Pool.element(html), number);
    const lines = Number(section.dataset.lines);
    const most = lines || zoom !== ZOOMS.normal[0] ? zoom : 1.15 * zoom; // with no lines, pictures are the room to work
    section.style.setProperty("--lines", String(lines));
    section.style.setProperty("--least", String(Math.ceil(0.6 * lines)));
    bench.append(section);
    const [shown, place, under] = ["shown", "place", "under"].map(
      (name) => /** @type {HTMLElement} */ (section.querySelector(`.gp-${name}`)),
    );
    const width = under.offsetWidth;
    Pagination.fitPictures(section, width, (zoom > 1.3 ? 0.9 : 0.77) * zoom, most);
    const left = width - shown.offsetWidth - 8 * MM;
    section.classList.toggle(
      "gp-beside",
      shown.offsetWidth > 0 && left > (lines ? 0.45 * width : place.offsetWidth),
    );
    const made = Pagination.measured(section);
    section.remove();
    section.style.setProperty("--most", `${made.height + (lines ? 20 + 7.5 * lines : 20) * MM}px`);
    if (made.height > room && zoom > 0.5) return question(html, number, 0.9 * zoom, bench, room);
    return made;
  }

  /** A lesson's pieces, under its title. @param {Stock} stock @param {number} place */
  function lesson({ titles, handouts }, place) {
    const title = make("h2", { class: "gp-lesson-title" }, `${place + 1}  ${titles[place]}`);
    const [first = "<p>This lesson did not load.</p>", ...rest] = handouts[place];
    return [title.outerHTML + first, ...rest];
  }

  /** Lines to write on; the page shows as many as fit. @param {Element} within */
  function rule(within) {
    for (const lines of within.querySelectorAll(".gp-lines")) {
      lines.innerHTML = `<div>${"<i></i>".repeat(lines.closest(".gp-question") ? 20 : 36)}</div>`;
    }
    return within;
  }

  /**
   * Break where the fewest leaves are needed, and the first page asks something. Then each page
   * takes the largest pictures that it has room for.
   * @param {(zoom: number) => Measured[]} at the things to be set, which are slow to measure
   * @param {number} room @param {PrintOptions} options
   */
  function paged(at, room, { bothSides, large }) {
    const ASKS = ".gp-question, .gp-piece";
    const cost = (/** @type {Measured[][]} */ pages) =>
      2 * Math.ceil(pages.length / (bothSides ? 2 : 1)) +
      Number(!pages[0]?.some(({ element }) => element.matches(ASKS)));
    const spread = (/** @type {Measured[]} */ things) => Pagination.spread(things, room, ASKS);
    const zooms = ZOOMS[large ? "large" : "normal"];
    const largest = spread(at(zooms[0]));
    if (cost(largest) === 2) return largest; // one leaf, which asks something at once
    const sizes = zooms.map(at);
    const best = sizes.map(spread).reduce((a, b) => (cost(b) < cost(a) ? b : a));
    let end = 0;
    return best.map((page) => {
      end += page.length;
      const same = sizes.map((things) => things.slice(end - page.length, end));
      return same.find((some) => some.reduce((sum, { height }) => sum + height, 0) <= room) ?? page;
    });
  }

  /** The pages of these variants. @param {Stock} stock @param {number[]} variants @param {PrintOptions} options */
  function pages(stock, variants, options) {
    return Pagination.onBench(options, (bench, room) => {
      /** @param {HTMLElement} element */
      function measure(element) {
        bench.append(element);
        const made = Pagination.measured(element);
        element.remove();
        return made;
      }
      /** @type {Map<string, Measured>} */
      const known = new Map();
      const once = (/** @type {string} */ key, /** @type {() => Measured} */ work) =>
        /** @type {Measured} */ (known.get(key) ?? known.set(key, work()).get(key));

      return variants.flatMap((variant) => {
        const questions = dealt(stock, variant);
        const puzzles = questions.map((each) => each && Links.parts(each.id).puzzle);
        const words = options.glossary ? glossary(stock, questions, options.large) : [];
        const head = [...opening(stock, variant, options), ...words].map(measure);
        const at = (/** @type {number} */ zoom) => [
          ...head,
          ...questions.flatMap((each, i) => {
            if (!each) {
              return lesson(stock, i).map((html, k) =>
                once(`${i} ${k} ${zoom}`, () => LessonSheet.piece(html, zoom, bench, room)),
              );
            }
            const asked = once(`${i} ${each.id} ${zoom}`, () =>
              question(each.question, i + 1, zoom, bench, room),
            );
            const preamble = options.rules ? stock.preambles.get(puzzles[i] ?? "") : null;
            if (!preamble?.printed || puzzles.indexOf(puzzles[i]) < i) return [asked];
            return [
              once(`${i}`, () => measure(rules(preamble, bench.offsetWidth, options.large))),
              asked,
            ];
          }),
        ];
        const sides = paged(at, room, options).map((things) =>
          things.map(({ element }) => /** @type {Element} */ (element.cloneNode(true))),
        );
        if (options.bothSides && sides.length % 2) {
          sides.push([
            make(
              "div",
              { class: "gp-spare" },
              make("h2", {}, "Room to work"),
              make("div", { class: "gp-lines" }),
            ),
          ]);
        }
        const name =
          options.variants > 1 ? `Set ${stock.code}, variant ${variant}` : `Set ${stock.code}`;
        return sides.map((things, i) =>
          Pagination.page(options, things.map(rule), [
            stock.title,
            name,
            `Page ${i + 1} of ${sides.length}`,
          ]),
        );
      });
    });
  }

  return { stock, dealt, upTo, different, numbered, pages };
})();
