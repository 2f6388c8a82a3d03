/** Results as CSV: one assignment's answers, and a class's marks for a gradebook. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Spreadsheets = (() => {
  /** Text that a spreadsheet neither runs as a formula nor turns into a date. */
  const PLAIN = /^(\p{L}|\(\p{L}|(0|[1-9]\d{0,10})$|$)/u;
  /** A gradebook matches IDs and titles letter for letter, so there only formulas are guarded. */
  const NO_FORMULA = /^(?![\s=+@-])/;

  /**
   * A spreadsheet's field. Text that is not `safe` gets an apostrophe; so does a formula after a
   * sign at which another country's spreadsheet splits.
   * @param {string | number | Date} value @param {RegExp} safe
   */
  function field(value, safe) {
    if (typeof value === "number") return String(value);
    if (value instanceof Date) return value.toLocaleString("sv"); // year first, as ISO 8601 has it
    const text = (safe.test(value) ? value : `'${value}`).replace(
      /([;\t\r\n])(?=[ "]*[=+@-])/g,
      "$1'",
    );
    return `"${text.replaceAll('"', '""')}"`;
  }

  /** @param {string} name @param {(string | number | Date)[][]} rows @param {RegExp} safe */
  function download(name, rows, safe) {
    const lines = rows.map((row) => `${row.map((value) => field(value, safe)).join(",")}\r\n`);
    const file = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
    // The byte-order mark tells Excel that the text is UTF-8.
    Dom.download(file, `\ufeff${lines.join("")}`, "text/csv");
  }

  /** @param {string} title @param {Book} book */
  function answers(title, { columns, lines }) {
    const parts = ["result", "variant", "first answer", "last answer", "tries", "help"];
    const head = [
      ...["Name", "Right", "Right at once", "Out of"],
      ...columns.flatMap(({ label, title }) =>
        parts.map((part, i) => `Q${label} ${i ? part : `${title}: ${part}`}`),
      ),
      "Last worked",
    ];
    const fields = (/** @type {Cell | null} */ each) => {
      if (!each) return ["not set", ...parts.slice(1).map(() => "")];
      const { marking, entry, outcome, variant } = each;
      const given = [entry.first, entry.last].map(marking.words);
      const [tries, helps] = [entry.tries < 0 ? "" : entry.tries, Marking.helps(entry).join(", ")];
      return [Markbook.OUTCOMES[outcome].words, variant || "", ...given, tries, helps];
    };
    const rows = lines.map(({ name, cells, scripts: [script] }) => {
      const { right, once, of } = Markbook.totals(script);
      return [name, right, once, of, ...cells.flatMap(fields), new Date(script.filed.time)];
    });
    download(`${title} results`, [head, ...rows], PLAIN);
  }

  /** One row a pupil, and a plain number for each assignment that they handed in. @param {Group} group @param {TermColumn[]} columns @param {boolean} percent */
  function gradebook({ name, people }, columns, percent) {
    /** @type {[string, keyof Listed][]} */
    const known = [
      ["Name", "name"],
      ["First name", "first"],
      ["Last name", "last"],
      ["ID number", "id"],
      ["Email address", "email"],
    ];
    const fields = known.filter(([, each]) => people.some((person) => person[each]));
    const items = columns.map(({ title, scores }) => {
      const tops = [...new Set([...scores.values()].map(({ of }) => of))].sort((a, b) => a - b);
      return title + (percent ? " (%)" : tops.length ? ` (out of ${tops.join(" or ")})` : "");
    });
    const rows = people.map((person) => [
      ...fields.map(([, each]) => person[each]),
      ...columns.map(({ scores }) => {
        const score = scores.get(person);
        return score ? (percent ? Term.percent([score]) : score.right) : "";
      }),
    ]);
    download(
      `${name} gradebook`,
      [[...fields.map(([words]) => words), ...items], ...rows],
      NO_FORMULA,
    );
  }

  return { answers, gradebook };
})();
