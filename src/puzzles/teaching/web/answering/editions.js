/**
 * Finds a question again after its lesson has been edited. plugin/editions.py explains the ids.
 *
 * @typedef {object} Row what is needed to mark a question once it has gone
 * @property {string} id
 * @property {string} was its id in release 2
 * @property {string} [key] what its work is stored under, if that is not its id
 * @property {string} [title]
 * @property {boolean} optional
 * @property {string} kind
 * @property {unknown} answer
 * @property {string[]} boxes
 * @property {string[]} options in the order of the source
 * @property {boolean} one whether only one of them can be chosen
 *
 * @typedef {{page: string, now: Row[], released: Row[]}} LessonEditions
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Editions = (() => {
  const { make } = Dom;
  const recordKey = (/** @type {Row} */ row) => `exercise:1:${row.key ?? row.id}`;
  const editionKey = (/** @type {LessonEditions} */ { page }) => `asked:1:${page}`;

  /** In how many bits two questions' words differ. @param {string[]} ids */
  function distance(ids) {
    const [a, b] = ids.map((id) => Number.parseInt(id.slice("ask.".length).slice(0, 8), 16));
    return ((a ^ b) >>> 0).toString(2).replaceAll("0", "").length;
  }

  /**
   * Each earlier id's present one, if it has one. Questions with the same answers are paired in
   * order or, if some of them have come or gone, by their words.
   * @param {string[]} then @param {string[]} now
   */
  function pair(then, now) {
    const pairs = new Map(then.filter((id) => now.includes(id)).map((id) => [id, id]));
    const free = (/** @type {string} */ id) => !pairs.has(id) && ![...pairs.values()].includes(id);
    for (const part of [2, 3]) {
      const meaning = (/** @type {string} */ id) => id.startsWith("ask.") && id.split(".")[part];
      for (const shared of new Set(then.map(meaning).filter(Boolean))) {
        const [old, fresh] = [then, now].map((ids) =>
          ids.filter((id) => meaning(id) === shared && free(id)),
        );
        const candidates =
          old.length === fresh.length
            ? old.map((id, i) => [id, fresh[i]])
            : old.flatMap((a) => fresh.map((b) => [a, b]));
        for (const [a, b] of candidates.sort((x, y) => distance(x) - distance(y))) {
          if (free(a) && free(b)) pairs.set(a, b);
        }
      }
    }
    return pairs;
  }

  /** Work, with each reworded option found by its place. @param {any} work @param {string[]} from @param {string[]} to */
  function reworded(work, from, to) {
    if (!Array.isArray(work?.ticked)) return work;
    const now = (/** @type {string} */ name) =>
      to.includes(name) ? name : (to[from.indexOf(name)] ?? name);
    return { ...work, ticked: work.ticked.map(now) };
  }

  /**
   * The edition on which work from release 2 was done: that of the site's own lesson, unless the
   * work shows that a teacher had changed it.
   * @param {LessonEditions} lesson @param {(was: string) => boolean} begun @returns {Row[]}
   */
  function released({ now, released }, begun) {
    const hers = (/** @type {Row} */ { id, was }) =>
      id !== was && begun(was) && !released.some((row) => row.was === was);
    return (released[0] && !now.some(hers) ? released : now).map((row) => ({
      ...row,
      key: row.was,
    }));
  }

  /** The edition that was last worked on. @param {LessonEditions} lesson @param {(key: string) => any} load @returns {Row[]} */
  function done(lesson, load) {
    const saved = load(editionKey(lesson));
    if (Array.isArray(saved) && saved.every((row) => row?.id?.split && row.options)) return saved;
    const begun = (/** @type {string} */ was) => Boolean(load(`exercise:1:${was}`));
    const rows = released(lesson, begun);
    return rows.some(({ was }) => begun(was)) ? rows : lesson.now;
  }

  /**
   * Copy the reader's answers to the questions as they now stand. The earlier edition stays the
   * one that they did, and would hand in, until they do something more.
   * @param {LessonEditions} lesson
   */
  function carry(lesson) {
    const then = done(lesson, Saved.load);
    const [before, after] = [then, lesson.now].map((rows) => rows.map(({ id }) => id));
    for (const [old, fresh] of pair(before, after)) {
      const [from, to] = [then[before.indexOf(old)], lesson.now[after.indexOf(fresh)]];
      const record = recordKey(from) !== recordKey(to) && Saved.load(recordKey(from));
      if (!record) continue;
      const [work, first] = [record.work, record.first].map((each) =>
        reworded(each, from.options, to.options),
      );
      Saved.store(recordKey(to), { ...record, work, first });
    }
    addEventListener("gp-work", () => {
      const same = JSON.stringify(Saved.load(editionKey(lesson))) === JSON.stringify(lesson.now);
      if (!same) Saved.store(editionKey(lesson), lesson.now);
    });
  }

  /** A card that marks as the row's question did. @param {Omit<Row, "was">} row @param {string} [note] @returns {Card} */
  function card({ id, title = "", optional, kind, answer, boxes, options, one }, note = "") {
    const fields = make(
      "div",
      { class: "gp-options", style: "display:none" },
      ...boxes.map((name) =>
        make("span", { class: "gp-gap" }, make("input", { type: "text", name })),
      ),
      ...options.map((value) => make("input", { type: one ? "radio" : "checkbox", value })),
    );
    const task = JSON.stringify({ kind, answer, mistakes: [] }).replaceAll("<", "\\u003c");
    const script = make("script", { type: "application/json" }, task);
    const root = make("div", {}, make("p", {}, title), Dom.note(note), fields, script);
    return { id, title, optional, card: root.outerHTML };
  }

  return { recordKey, editionKey, pair, reworded, released, done, carry, card };
})();
