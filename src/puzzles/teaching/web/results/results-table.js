/**
 * A mark book as a table. Every outcome has a sign of its own.
 *
 * @typedef {(line: Line, column?: Column) => void} Open shows a pupil's answers
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const ResultsTable = (() => {
  const { make } = Dom;
  const { OUTCOMES } = Markbook;
  const ACROSS = 12; // questions on a printed page

  /** @param {Cell["outcome"]} outcome */
  const sign = (outcome, more = "") =>
    make(
      "span",
      { class: `gp-outcome gp-is-${outcome}`, "aria-hidden": "true" },
      OUTCOMES[outcome].sign + more,
    );

  /** @param {Cell | null} cell @param {() => void} open */
  function entry(cell, open) {
    if (!cell)
      return make("td", { title: "not set" }, make("span", { class: "gp-unseen" }, "not set"));
    const { outcome, entry } = cell;
    const words = Markbook.words(cell);
    const tries = ["end", "wrong"].includes(outcome) && entry.tries > 1 ? String(entry.tries) : "";
    const hinted = Marking.helps(entry).some((help) => help.startsWith("Hint")) ? "h" : "";
    const mark = sign(outcome);
    const small = cell.hers === null ? tries + hinted : "*";
    if (small) mark.append(make("small", {}, small));
    const box = make("td", { title: words }, mark, make("span", { class: "gp-unseen" }, words));
    return Object.assign(box, { onclick: open });
  }

  /** @param {Book} book @param {number[]} places of the columns to show @param {Open} open */
  function grid({ columns, lines }, places, open) {
    const head = (/** @type {(string | Node)[]} */ ...words) =>
      make("th", { scope: "col" }, ...words);
    const total = (/** @type {string | number} */ words) =>
      make("td", { class: "gp-total" }, String(words));
    const heads = places.map((place) => {
      const { label, title, optional } = columns[place];
      return make("th", { scope: "col", title }, optional ? `(${label})` : label);
    });
    const sums = (/** @type {Line} */ line) => {
      const { right, once, of } = Markbook.totals(line.scripts[0]);
      return [`${right}/${of}`, once];
    };
    const rows = lines.map((line) =>
      make(
        "tr",
        {},
        make(
          "th",
          { scope: "row" },
          Dom.button(make("bdi", {}, line.name), () => open(line)),
        ),
        ...sums(line).map(total),
        ...places.map((place) => entry(line.cells[place], () => open(line, columns[place]))),
      ),
    );
    const foot = (/** @type {string} */ words, /** @type {string[]} */ counted) => {
      const counts = places.map(
        (place) =>
          lines.filter(({ cells }) => counted.includes(cells[place]?.outcome ?? "")).length,
      );
      return make(
        "tr",
        {},
        make("th", { scope: "row" }, words),
        total(""),
        total(""),
        ...counts.map(total),
      );
    };
    return make(
      "table",
      { class: "gp-marks" },
      make("thead", {}, make("tr", {}, head("Pupil"), head("Right"), head("At once"), ...heads)),
      make("tbody", {}, ...rows),
      make("tfoot", {}, foot("Right", ["once", "end", "won", "right"]), foot("At once", ["once"])),
    );
  }

  /** @param {string} label @param {Node} table */
  function scrolling(label, table) {
    const region = { role: "region", "aria-label": label, tabindex: 0 };
    return make("div", { class: "gp-scroll gp-marks-scroll", ...region }, table);
  }

  /** A table that scrolls. Paper does not, so there it is in parts. @param {string} label @param {number[]} places @param {(places: number[]) => Node} draw */
  function wide(label, places, draw, across = ACROSS) {
    const whole = draw(places);
    const marks = scrolling(label, whole);
    window.onbeforeprint = () => {
      const count = Math.ceil(places.length / across);
      const part = (/** @type {number} */ i) => places.slice(i * across, (i + 1) * across);
      marks.replaceChildren(...Array.from({ length: count }, (_, i) => draw(part(i))));
    };
    window.onafterprint = () => marks.replaceChildren(whole);
    return marks;
  }

  /** The table, its signs, and the questions' titles. @param {Book} book @param {Open} open @param {HTMLElement[]} sections one for each column */
  function table(book, open, sections) {
    const { columns, lines } = book;
    const places = [...columns.keys()].filter((place) => columns[place].scored);
    const marks = wide("Marks", places, (some) => grid(book, some, open));
    const titles = columns.map(({ label, title }, place) => {
      const go = Dom.button(title, () => {
        sections[place].scrollIntoView();
        sections[place].querySelector("h3")?.focus({ preventScroll: true });
      });
      return make("div", {}, make("strong", {}, label), go);
    });
    const index = make("div", { class: "gp-titles" }, ...titles);
    return [legend(lines), make("div", { class: "gp-markbook" }, marks, index)];
  }

  /** The signs that the table uses. @param {Line[]} lines */
  function legend(lines) {
    const used = new Set(lines.flatMap(({ cells }) => cells.map((cell) => cell?.outcome)));
    const items = /** @type {Cell["outcome"][]} */ (Object.keys(OUTCOMES))
      .filter((outcome) => used.has(outcome) && outcome !== "said")
      .map((outcome) => make("span", {}, sign(outcome), OUTCOMES[outcome].words));
    const small = make(
      "span",
      {},
      "A small number counts tries; h means a hint, and * your own mark.",
    );
    if (lines.some(({ cells }) => cells.some((cell) => cell?.marking.card.optional))) {
      small.append(" Optional questions, in brackets, are not in a pupil’s total.");
    }
    return make("p", { class: "gp-outcomes" }, ...items, small);
  }

  return { sign, scrolling, wide, table };
})();
