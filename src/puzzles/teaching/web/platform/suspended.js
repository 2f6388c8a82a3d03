/**
 * A pupil's work in the 4,096 characters that a platform must keep. Variants and marks come first,
 * then answers from the shortest up, then positions in the lessons' puzzles.
 * docs/contributing/formats.md has the format.
 *
 * row     a line of the teacher's report: a question's token and mark or, for the rest of a long
 *         answer, the place of that question's row. Rows are only added, so an edit to a lesson
 *         moves none
 * token   a question's id and its meanings, in three characters each
 * piece   one answer or position, which is kept whole or not at all
 * held    of a mark whose answer did not come back. It stands until the pupil answers again
 *
 * @typedef {{key: string, token: string, title: string, options?: string[]}} Slot a question;
 *   `key` is its record's, in `Saved`
 * @typedef {Progress["done"][0] & Slot & {number: string, row: number, outcome: Outcome,
 *   words: string, held: boolean}} MarkedQuestion
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Suspended {
  static #ROOM = 4096;
  static #VERSION = "1";
  /** A mark is one of these letters, as a capital if there was an answer. @type {Record<Outcome, string>} */
  static #LETTERS = {
    ...{ blank: "b", once: "o", end: "e", won: "w", shown: "s" },
    ...{ wrong: "x", open: "t", said: "g", left: "l" },
  };

  /** @param {string} text */
  static #short = (text) => Links.digest(`${text}....`).slice(-3);

  /** JSON in plain ASCII, with none of the signs that a platform might escape or strip. @param {unknown} value */
  static #spell = (value) =>
    JSON.stringify(value)
      .replace(/[^ -}]|[<>&'\\`%+]/g, (c) => `~${c.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .replaceAll('"', "`");

  /** @param {string} text */
  static #unspell = (text) =>
    JSON.parse(
      text
        .replaceAll("`", '"')
        .replace(/~(....)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    );

  /** @param {string} body */
  static #seal = (body) => Suspended.#VERSION + Links.digest(body) + body;

  /** Work, with each ticked option as a digest and a place, so that it may be moved or reworded. @param {any} work @param {string[]} [options] */
  static #shrink(work, options) {
    const tick = (/** @type {string} */ name) =>
      options ? Suspended.#short(name) + options.indexOf(name) : name;
    return work?.texts ? [work.texts, ...work.ticked.map(tick)] : [0, work];
  }

  /** @param {any[]} shrunk @param {string[]} [options] */
  static #grow([texts, ...rest], options) {
    const named = (/** @type {string} */ tick) =>
      options?.find((name) => tick.startsWith(Suspended.#short(name))) ??
      options?.[Number(tick.slice(3))] ??
      tick;
    return texts ? { texts, ticked: rest.map(named) } : rest[0];
  }

  /** @type {string[]} */
  rows = [];
  /** Whether what the platform kept could be read. */
  readable;
  /** @type {(Slot & {row: number})[]} Every question, in order. */
  #slots;
  /** @type {Map<number, Outcome>} By row. */
  #held = new Map();
  #pupil;

  /** Put what the platform kept into `Saved`, and deal any variants that it lacks. @param {string} text @param {SetWork} work @param {Pupil} pupil */
  constructor(text, { set, sources }, pupil) {
    const body = text.slice(Suspended.#seal("").length);
    const whole = text === Suspended.#seal(body);
    /** @type {[Record<string, number>, string, ...any[][]]} */
    const [variants, rows, ...pieces] = whole ? Suspended.#unspell(body) : [{}, ""];
    this.readable = whole || !text;
    this.rows = rows ? rows.split(".") : [];
    this.#pupil = pupil;

    for (const { family } of set.items) {
      const variant = family && variants[Links.digest(family)];
      if (variant) pupil.variants[family] = variant;
    }
    new Pupils(set).deal(pupil, sources);
    this.#slots = this.#place(set.items.flatMap((item, i) => this.#slotsOf(item, sources[i])));

    const space = Pupils.space(pupil);
    for (const { lesson } of sources) {
      if (lesson) Saved.store(space + Editions.editionKey(lesson), lesson.now);
    }
    for (const slot of this.#slots) {
      const piece = pieces.find(([row]) => row === slot.row);
      this.#revive(slot, piece);
    }
    for (const [key, value] of pieces) {
      if (typeof key === "string") Saved.store(space + key, value);
    }
  }

  /** @param {Progress[]} progress @returns {MarkedQuestion[]} */
  marked(progress) {
    return Submission.numbered(progress).map((question, i) => {
      const [slot, { marking, entry }] = [this.#slots[i], question];
      const words = marking.words(entry.last);
      if (words) this.#held.delete(slot.row);
      const held = this.#held.get(slot.row);
      const outcome = held ?? marking.outcome(entry);
      return { ...question, ...slot, outcome, words, held: Boolean(held) };
    });
  }

  /** The rows of a question, which are added to until there are `count`. @param {number} row its first @param {number} count */
  rowsOf(row, count) {
    const all = [row, ...[...this.rows.keys()].filter((n) => this.rows[n] === String(row))];
    while (all.length < count) all.push(this.rows.push(String(row)) - 1);
    return all;
  }

  /**
   * The text to keep, and what there is no room for: the questions that lose their `answers`, and
   * whether any `positions` go.
   * @param {MarkedQuestion[]} questions
   */
  pack(questions) {
    for (const { row, token, outcome, words, held } of questions) {
      const letter = Suspended.#LETTERS[outcome];
      this.rows[row] = (words || held ? letter.toUpperCase() : letter) + token;
    }
    const dealt = Object.entries(this.#pupil.variants);
    const variants = Object.fromEntries(dealt.map(([family, n]) => [Links.digest(family), n]));
    const kept = [variants, this.rows.join(".")];
    let room = Suspended.#ROOM - Suspended.#seal(Suspended.#spell(kept)).length;

    /** Keep as many as fit, and give the rest. @param {any[]} pieces */
    const fit = (pieces) => {
      const size = (/** @type {unknown} */ piece) => Suspended.#spell(piece).length + 1;
      const left = [];
      for (const piece of pieces.sort((a, b) => size(a) - size(b))) {
        if (size(piece) > room) left.push(piece);
        else {
          kept.push(piece);
          room -= size(piece);
        }
      }
      return left;
    };
    const begun = questions.filter(({ entry }) => entry.last || entry.first || entry.opened[0]);
    const lost = fit(begun.map((slot) => this.#piece(slot))).map(([row]) => row);
    const positions = fit(this.#positions()).length > 0;
    const answers = begun.filter(({ row }) => lost.includes(row));
    return { text: Suspended.#seal(Suspended.#spell(kept)), answers, positions };
  }

  /** @param {SetItem} item @param {Source} source @returns {Slot[]} */
  #slotsOf(item, source) {
    const variant = item.family ? `Variant ${this.#pupil.variants[item.family]}: ` : "";
    return Desk.cards(item, source, this.#pupil).map(({ id, title }, i) => {
      const meanings = id.startsWith("ask.") ? id.split(".").slice(2) : [id];
      const token = [Links.key(item) + id, ...meanings].map(Suspended.#short).join("");
      const key = source.lesson
        ? Pupils.space(this.#pupil) + Editions.recordKey(source.lesson.now[i])
        : `exercise:1:${id}:${this.#pupil.id}`;
      return { key, token, title: variant + title, options: source.lesson?.now[i].options };
    });
  }

  /** Give each question the row that it had, however it has been reworded, or else a new one. @param {Slot[]} slots */
  #place(slots) {
    const asId = (/** @type {string} */ token) => `ask${token.replace(/.../g, ".$&")}`;
    const then = this.rows.map((row) => (/^\d/.test(row) ? "" : asId(row.slice(1))));
    const now = slots.map(({ token }) => asId(token));
    const rows = new Map([...Editions.pair(then, now)].map(([old, id]) => [id, then.indexOf(old)]));
    return slots.map((slot, i) => {
      const row = rows.get(now[i]) ?? this.rows.push(Suspended.#LETTERS.blank + slot.token) - 1;
      return { ...slot, row };
    });
  }

  /** A record, less its steps to undo. @param {MarkedQuestion} question */
  #piece({ key, options, row }) {
    const { work, first, checked, solved, tries, late, opened } = Saved.load(key);
    const [last, earliest] = [work, first].map((each) => Suspended.#shrink(each, options));
    const same = !tries || JSON.stringify(last) === JSON.stringify(earliest);
    return [row, last, same ? 0 : earliest, +checked, +solved, tries, late, ...opened];
  }

  /** Store a record again or, with no piece, what its mark implies. @param {Slot & {row: number}} slot @param {any[]} [piece] */
  #revive({ key, options, row }, piece) {
    const [letter] = this.rows[row];
    const outcomes = /** @type {Outcome[]} */ (Object.keys(Suspended.#LETTERS));
    const outcome = outcomes.find((each) => Suspended.#LETTERS[each] === letter.toLowerCase());
    const answered = /[A-Z]/.test(letter);
    if (outcome && answered) this.#held.set(row, outcome);
    if (piece) {
      const [, last, earliest, checked, solved, tries, late, ...opened] = piece;
      const work = Suspended.#grow(last, options);
      const first = tries ? Suspended.#grow(earliest || last, options) : null;
      Saved.store(key, { work, first, checked: !!checked, solved: !!solved, tries, late, opened });
    } else if (outcome === "shown") Saved.store(key, { work: null, opened: ["Show me"] });
    else if (answered) Saved.store(key, { work: null, solved: outcome !== "wrong" });
  }

  /** All else that was saved in the lessons: their puzzles, less the steps to undo, and guesses to recall. */
  #positions() {
    const space = Pupils.space(this.#pupil);
    return Saved.keys()
      .filter((key) => key.startsWith(space))
      .map((key) => [key.slice(space.length), Saved.load(key)])
      .filter(([key]) => !/^(exercise|asked|progress):/.test(key))
      .map(([key, value]) => [key, value.past ? { state: value.state } : value]);
  }
}
