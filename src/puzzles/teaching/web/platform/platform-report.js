/** What the teacher sees on her platform: a score, and each question's answer and result. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const PlatformReport = (() => {
  const PART = 245; // A response holds 255 characters, and a long one's parts begin like "(2/3) ".
  const MOST_PARTS = 20;

  /** The mark of the results page, out of 100. @param {MarkedQuestion[]} questions @param {number} floor the least to give */
  function score(questions, floor) {
    const { right, of } = Markbook.totals(/** @type {any} */ ({ cells: questions }));
    const raw = Math.max(floor, Math.round((10_000 * right) / of) / 100);
    const values = { "cmi.core.score.min": "0", "cmi.core.score.max": "100" };
    return of ? { ...values, [Scorm.SCORE]: String(raw) } : {};
  }

  /** An answer on one line, in parts that fit. @param {MarkedQuestion} question */
  function parts({ words, outcome, marking, entry }) {
    const aside = outcome === "shown" ? ` (${Markbook.OUTCOMES.shown.words})` : "";
    const first = marking.kind === "explain" ? marking.words(entry.first) : words;
    const before = first === words ? "" : `${first} [After seeing the model answer:] `;
    const all = [""];
    for (const sign of (before + words + aside).replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()) {
      if (all[all.length - 1].length >= PART) all.push("");
      all[all.length - 1] += sign;
    }
    return all[1] ? all.map((part, i) => `(${i + 1}/${all.length}) ${part}`) : all;
  }

  /** Whether an answer is too long to be reported whole. @param {MarkedQuestion} question */
  const isCut = (question) => parts(question).length > MOST_PARTS;

  /** @param {Outcome} outcome */
  function result(outcome) {
    if (Markbook.OUTCOMES[outcome].worth) return "correct";
    return outcome === "wrong" || outcome === "shown" ? "wrong" : "neutral";
  }

  /**
   * An interaction for each row. The answers that the page no longer has are left as the platform
   * has them: those that there was no room to keep, and those to questions that have gone.
   * @param {MarkedQuestion[]} questions @param {Suspended} suspended
   * @param {number} count of the interactions that the platform had
   */
  function interactions(questions, suspended, count) {
    /** @type {Record<string, string>[]} */
    const lines = [];
    for (const question of questions) {
      const { number, title, outcome, row, held } = question;
      const opening = title.match(/[a-z\d]{1,20}/gi)?.slice(0, 10) ?? []; // an id is ASCII, with no spaces
      const name = `Q${number.replace(".", "-")}`;
      const responses = parts(question).slice(0, MOST_PARTS);
      for (const [i, n] of suspended.rowsOf(row, responses.length).entries()) {
        lines[n] = {
          id: `${name}_${i ? `part-${i + 1}` : opening.join("-")}`,
          type: "fill-in",
          result: i ? "neutral" : result(outcome),
          ...(held ? {} : { student_response: responses[i] ?? "" }),
        };
      }
    }
    // A platform allows no gap in the list.
    const fields = suspended.rows.flatMap((_, n) =>
      Object.entries(lines[n] ?? (n < count ? {} : { id: "gone" })).map(([field, value]) => [
        `cmi.interactions.${n}.${field}`,
        value,
      ]),
    );
    return Object.fromEntries(fields);
  }

  return { score, interactions, isCut };
})();
