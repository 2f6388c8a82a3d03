/**
 * Marks what a pupil did on a question, with the question's own card. What a hand-in says about
 * right and wrong is believed only once the question has changed or gone.
 *
 * outcome   once: right at the first check, or with none; end: right after a wrong try;
 *           shown: the answer was opened first; open: for the teacher to mark; said: a guess;
 *           won: a widget was solved, in tries that nobody counts; left: optional, and not tried
 *
 * @typedef {"once" | "end" | "won" | "shown" | "wrong" | "blank" | "open" | "said" | "left"} Outcome
 * @typedef {{id: string, title: string, card: string, mistakes?: {reveals: string}[],
 *   optional?: boolean}} Card a question in one of a lesson's folds is optional
 * @typedef {{title: string, cards: Card[], lesson?: {address: string} & LessonEditions}} Source
 *   a family or a lesson
 */

// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Marking {
  static #GIVEAWAYS = ["Answer", "Reasoning", "Show me"];
  /** @type {Map<string, Marking>} */
  static #made = new Map();

  /** @param {string} item */
  static isFamily = (item) => /^\w+\.[\w-]+\.\d$/.test(item);

  /** The cards of a family or a lesson, with their scripts loaded. @param {string} item @returns {Promise<Source>} */
  static async load(item) {
    if (Marking.isFamily(item)) {
      const cards = await Pool.load(item);
      await Pool.use(cards.flatMap(({ uses }) => uses));
      return { title: cards[0].title, cards };
    }
    const lesson = await LessonCards.load(item);
    await Pool.use(lesson.uses);
    return lesson;
  }

  /** @param {Card} card */
  static of(card) {
    // Two questions may have the same card, and a lesson may fold away a family's.
    const key = `${card.id}${Boolean(card.optional)}${card.card}`;
    const marking = Marking.#made.get(key) ?? new Marking(card);
    Marking.#made.set(key, marking);
    return marking;
  }

  /** The helps that an entry opened before it was right. @param {Entry} entry */
  static helps = ({ opened, early }) => opened.slice(0, early);

  /** @param {Card} card */
  constructor(card) {
    const root = Pool.element(card.card);
    const { kind, mistakes, says = {} } = Practice.task(root);
    this.card = card;
    this.root = root;
    this.tapped = root.querySelector(".gp-tapped");
    this.kind = kind;
    /** @type {KnownMistake[]} */
    this.mistakes = mistakes;
    /** @type {string[]} What is said of options that are wrongly ticked or left. */
    this.replies = Object.values(says);
    this.pad = Practice.pad(root, () => {});
    /** Whether it may have been done although nothing is typed. */
    this.onPaper = Boolean(this.pad.selfChecked) && kind !== "explain";
  }

  /** Whether the answer was opened before the work was right. @param {Entry} entry */
  static shown = (entry) => Marking.helps(entry).some((help) => Marking.#GIVEAWAYS.includes(help));

  /** Whether the work is an answer of this question's kind, and begun. @param {unknown} work */
  holds(work) {
    try {
      return this.pad.valid(work) && JSON.stringify(work) !== JSON.stringify(this.pad.start);
    } catch {
      return false;
    }
  }

  /** A saved record, as it is handed in. @param {any} record @returns {Entry} */
  entry(record) {
    const opened = Array.isArray(record?.opened) ? record.opened : [];
    const last = this.holds(record?.work) ? record.work : null;
    const tries = Number(record?.tries) || 0;
    const first = tries && this.holds(record.first) ? record.first : last;
    const early = opened.length - (Number(record?.late) || 0);
    return { id: this.card.id, last, first, tries, opened, early };
  }

  /** An entry with its verdict, and how that counts. @param {Entry} entry @returns {Entry} */
  told(entry) {
    const role = this.kind === "guess" ? "guess" : this.card.optional ? "optional" : "counted";
    return { ...entry, told: this.outcome(entry), role };
  }

  /** @param {unknown} work */
  words = (work) => (this.holds(work) ? this.pad.words(work) : "");

  /** @param {unknown} work @returns {Verdict} */
  judge(work) {
    if (!this.holds(work)) return ["", ""];
    this.pad.show(work);
    return this.pad.judge(work);
  }

  /** What is typed in each box that cannot be read. @param {unknown} work */
  unread(work) {
    if (!this.holds(work)) return [];
    this.judge(work);
    const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.root.querySelectorAll('[data-mark="unread"] > input')
    );
    return [...boxes].map(({ value }) => value);
  }

  /** Drawn or tapped work as a picture; null for other work. @param {unknown} work */
  picture(work, faults = true) {
    if (!this.holds(work)) return null;
    this.pad.show(work);
    if (this.tapped) {
      const copy = /** @type {HTMLElement} */ (this.tapped.cloneNode(true));
      for (const input of copy.querySelectorAll("input")) {
        input.removeAttribute("name");
        input.disabled = true;
      }
      return copy;
    }
    if (!this.pad.board) return null;
    if (faults) this.pad.judge(work); // which marks them
    return this.pad.board.element.querySelector("svg")?.cloneNode(true) ?? null;
  }

  /** @param {Entry} entry @returns {Outcome} */
  outcome(entry) {
    if (this.kind === "kept") return entry.told ?? "blank";
    const right = (/** @type {unknown} */ work) => this.judge(work)[0] === "good";
    const tried = this.holds(entry.last) || this.holds(entry.first) || Marking.shown(entry);
    if (this.card.optional && !tried) return "left";
    if (this.onPaper) return "open";
    if (this.kind === "guess") return this.holds(entry.last) ? "said" : "blank";
    if (Marking.shown(entry)) return "shown";
    if (this.kind === "widget") return right(entry.last) ? "won" : "blank";
    const written = this.words(entry.last) || this.words(entry.first);
    if (this.pad.selfChecked) return written ? "open" : "blank";
    if (right(entry.last)) return right(entry.first) && entry.tries >= 0 ? "once" : "end";
    return written ? "wrong" : "blank";
  }

  /**
   * What wrong work reveals: the key's words if it lists the mistake, or else what the pupil was
   * told, if that was more than "not yet". Null if the work is not wrong.
   * @param {unknown} work
   */
  mistake(work) {
    const [tone, said] = this.judge(work);
    const unjudged = this.pad.selfChecked || this.kind === "kept";
    if (tone === "good" || unjudged || !this.words(work)) return null;
    const heard = this.mistakes.filter(({ words }) => words && said.includes(words));
    const [known] = heard.sort((a, b) => b.words.length - a.words.length);
    if (known) return this.card.mistakes?.[this.mistakes.indexOf(known)]?.reveals ?? known.words;
    if (!tone) return "Not finished, or not readable.";
    const specific = this.pad.board || this.replies.some((words) => words && said.includes(words));
    return specific ? said.replace(/^Not yet\. /, "") : "";
  }
}
