/**
 * Finds the question that each answer was given to, whichever edition of a lesson a pupil did.
 *
 * kept   of an answer whose question has changed or gone: it keeps the verdict that it was given
 *
 * @typedef {{marking: Marking, entry: Entry, handed: {id: string, last: any}}} Sat one answer, and
 *   what marks it; `handed` is as the hand-in has it, which no edit of the lesson can change
 * @typedef {{card: Card, place: number, kept: boolean}} Question `place` is in its own edition
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const AsSet = (() => {
  const CHANGED = "This question has since been changed or taken out.";

  Practice.define("kept", () => ({
    start: null,
    valid: () => true,
    show() {},
    words(work) {
      if (!work.texts) return work === true ? "solved" : "a drawing";
      return [...work.texts, ...work.ticked].filter((text) => text.trim()).join("; ");
    },
    judge: () => ["", ""],
  }));

  /** What shows an answer without its question. @param {Entry} entry @param {string} [title] */
  function kept({ id, last, told, role }, title) {
    const kind = role === "guess" ? "guess" : told === "open" ? "proof" : "kept";
    const { texts = [], ticked = [] } = kind === "kept" ? {} : (last ?? {});
    const fields = { boxes: texts.map(() => ""), options: ticked, one: false };
    const row = { id, title, kind, answer: null, optional: role === "optional", ...fields };
    return Marking.of(Editions.card(row, CHANGED));
  }

  /**
   * Release 2 handed in only the questions that were begun, and no verdicts. In a teacher's own
   * lesson, a reworded question is known by its answer being right.
   * @param {Entry[]} entries @param {LessonEditions} lesson @returns {(Entry & {was?: string})[]}
   */
  function completed(entries, lesson) {
    const given = (/** @type {string} */ was) => entries.find(({ id }) => id === was);
    const rows = Editions.released(lesson, (was) => Boolean(given(was)));
    const strays = new Set(entries.filter(({ id }) => !rows.some(({ was }) => was === id)));
    const whole = rows.map((row) => {
      const marking = Marking.of(Editions.card(row));
      const right = (/** @type {Entry} */ { last }) => marking.judge(last)[0] === "good";
      const entry = given(row.was) ?? [...strays].find(right) ?? marking.entry(null);
      strays.delete(entry);
      const was = given(entry.id) ? entry.id : row.was;
      return { ...marking.told(entry), id: row.id, was, options: row.options };
    });
    return [...whole, ...strays];
  }

  /** The answer as one to today's question, unless that would change its mark. @param {Entry} given @param {Card} card @param {string[]} options */
  function afresh(given, card, options) {
    const marking = Marking.of({ ...card, optional: given.role === "optional" });
    const [last, first] = [given.last, given.first].map((work) =>
      Editions.reworded(work, given.options ?? [], options),
    );
    const entry = { ...given, last, first };
    const same = card.id === given.id || marking.outcome(entry) === given.told;
    return same ? { marking, entry } : null;
  }

  /**
   * The questions that any of these pupils had, and each pupil's answers by the question's id.
   * An answer that can be neither marked nor kept stands under its own id.
   * @param {Entry[][]} pupils @param {Source | null} source
   */
  function lesson(pupils, source) {
    const editions = source?.lesson ?? { page: "", now: [], released: [] };
    const cards = source?.cards ?? [];
    const present = cards.map(({ id }) => id);
    /** @type {Question[]} */
    const gone = [];
    const answers = pupils.map((given) => {
      /** @type {ReturnType<typeof completed>} */
      const entries = given.some(({ told }) => told) ? given : completed(given, editions);
      const pairs = Editions.pair(
        entries.map(({ id }) => id),
        present,
      );
      /** @type {Map<string, Sat | null>} */
      const sat = new Map();
      for (const [place, entry] of entries.entries()) {
        const at = present.indexOf(pairs.get(entry.id) ?? "");
        const same = at >= 0 && afresh(entry, cards[at], editions.now[at].options);
        const handed = { id: entry.was ?? entry.id, last: entry.last };
        if (same) sat.set(present[at], { ...same, handed });
        else if (!entry.told) sat.set(entry.id, null);
        else {
          const marking = kept(entry, editions.released.find(({ id }) => id === entry.id)?.title);
          sat.set(entry.id, { marking, entry, handed });
          const known = gone.some(({ card }) => card.id === entry.id);
          if (!known) gone.push({ card: marking.card, place, kept: true });
        }
      }
      return sat;
    });
    const questions = cards
      .map((card, place) => ({ card, place, kept: false }))
      .filter(({ card }) => answers.some((sat) => sat.has(card.id)));
    return { questions: [...questions, ...gone], answers };
  }

  return { lesson };
})();
