/**
 * An assignment's hand-ins as a table of pupils by questions, marked afresh wherever the question
 * stands. Nothing here stores or shows anything.
 *
 * @typedef {{item: string, id?: string, label: string, title: string, heading: string,
 *   scored: boolean, optional?: boolean, kept?: boolean}} Column `id` is that of a lesson's
 *   question; `kept` says that it has since changed or gone
 * @typedef {object} Cell what one pupil did on one question
 * @property {Marking} marking
 * @property {Entry} entry
 * @property {number} variant
 * @property {Outcome} marked by the page
 * @property {Outcome | "right" | "half"} outcome with the teacher's own mark, if she gave one
 * @property {number | null} hers
 * @property {string[][]} keys under which her mark is kept: one for each of the pupil's hand-ins
 *   that has this answer
 * @typedef {(keys: string[][]) => number | null} Marks finds her own mark
 * @typedef {{name: string, handIns: Filed[]}} Entrant a pupil; the first hand-in counts
 * @typedef {{filed: Filed, items: string[], cells: Map<Column, Cell>, unmarked: boolean}} Script
 *   one hand-in, marked
 * @typedef {{name: string, scripts: Script[], cells: (Cell | null)[]}} Line one pupil; the cells are
 *   the first script's, and null where the question was not theirs
 * @typedef {(item: string, label: string, source: Source | null, parts: (Part | undefined)[]) =>
 *   {columns: Column[], answers: (Map<string, Sat | null> | undefined)[]}} Tabulate one item of a set
 * @typedef {{columns: Column[], lines: Line[], remarks: string[]}} Book
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Markbook = (() => {
  /** Each outcome's sign, words and worth. */
  const OUTCOMES = {
    once: { sign: "★", words: "right at once", worth: 1 },
    end: { sign: "✓", words: "right in the end", worth: 1 },
    won: { sign: "✓", words: "solved", worth: 1 },
    right: { sign: "✓", words: "marked right", worth: 1 },
    half: { sign: "½", words: "marked half right", worth: 0.5 },
    wrong: { sign: "✗", words: "wrong", worth: 0 },
    shown: { sign: "A", words: "opened the answer", worth: 0 },
    open: { sign: "?", words: "for you to mark", worth: 0 },
    blank: { sign: "–", words: "not answered", worth: 0 },
    left: { sign: "·", words: "optional, not tried", worth: 0 },
    said: { sign: "", words: "guessed", worth: 0 },
  };
  /** @type {Record<string, Cell["outcome"]>} */
  const HERS = { 1: "right", 0.5: "half", 0: "wrong" };

  /** @type {WeakMap<object, Part[]>} */
  const read = new WeakMap();

  /** @template T @param {T[]} things @param {(thing: T) => unknown} key @returns {T[][]} alike ones together, commonest first */
  function groups(things, key) {
    const found = new Map();
    for (const thing of things) {
      const name = key(thing);
      if (found.has(name)) found.get(name).push(thing);
      else found.set(name, [thing]);
    }
    return [...found.values()].sort((a, b) => b.length - a.length);
  }

  /** @param {Filed} filed */
  function partsOf(filed) {
    const parts = read.get(filed) ?? HandIn.decode(filed.code)?.parts ?? [];
    read.set(filed, parts);
    return parts;
  }

  /** @param {Filed} filed */
  const itemsOf = (filed) => partsOf(filed).map(({ item }) => item);

  /** @param {Entrant[]} entrants @param {Marks} marks @param {string[]} [order] the set's items, if known @returns {Promise<Book>} */
  async function make(entrants, marks = () => null, order = undefined) {
    const counted = entrants.map(({ handIns }) => handIns[0]).sort((a, b) => b.time - a.time);
    const all = [...counted, ...entrants.flatMap(({ handIns }) => handIns.slice(1))];
    const usual = order ?? itemsOf(groups(counted, (each) => String(itemsOf(each)))[0][0]);
    const items = [...new Set([...usual, ...all.flatMap(itemsOf)])];
    const loaded = await Promise.all(items.map((item) => Marking.load(item).catch(() => null)));
    /** @type {Script[]} */
    const scripts = all.map((filed) => {
      return { filed, items: itemsOf(filed), cells: new Map(), unmarked: false };
    });
    const every = items.flatMap((item, i) => {
      const label = i < usual.length ? String(i + 1) : `+${i + 1 - usual.length}`;
      const parts = all.map((filed) => partsOf(filed).find((part) => part.item === item));
      const tabulate = Marking.isFamily(item) ? exercise : lesson;
      const { columns, answers } = tabulate(item, label, loaded[i], parts);
      for (const [k, script] of scripts.entries()) {
        script.unmarked ||= [...(answers[k]?.values() ?? [])].includes(null);
        for (const column of columns) {
          const sat = answers[k]?.get(column.id ?? "");
          if (sat) script.cells.set(column, cell(script.filed, sat, parts[k]?.variant ?? 0));
        }
      }
      return columns;
    });
    const shown = scripts.slice(0, counted.length);
    const columns = every.filter(
      (column) =>
        (!column.id && usual.includes(column.item)) || shown.some(({ cells }) => cells.has(column)),
    );
    const scriptOf = new Map(scripts.map((script) => [script.filed, script]));
    const lines = entrants.map(({ name, handIns }) => {
      const theirs = handIns.flatMap((filed) => scriptOf.get(filed) ?? []);
      for (const column of every)
        carry(
          theirs.flatMap(({ cells }) => cells.get(column) ?? []),
          marks,
        );
      return {
        name,
        scripts: theirs,
        cells: columns.map((each) => theirs[0].cells.get(each) ?? null),
      };
    });
    const alphabet = new Intl.Collator(undefined, { numeric: true });
    lines.sort((a, b) => alphabet.compare(a.name, b.name));
    return { columns, lines, remarks: remarks(columns, lines, usual) };
  }

  /** @type {Tabulate} */
  function exercise(item, label, source, parts) {
    const answers = parts.map((part) => {
      const [entry] = part?.entries ?? [];
      const card = source?.cards.find(({ id }) => id === entry?.id);
      return (
        part && new Map([["", card ? { marking: Marking.of(card), entry, handed: entry } : null]])
      );
    });
    const title = source?.title;
    const columns = title
      ? [{ item, label, title, heading: `${label}. ${title}`, scored: true }]
      : [];
    return { columns, answers };
  }

  /** @type {Tabulate} */
  function lesson(item, label, source, parts) {
    const had = parts.filter((part) => part !== undefined);
    const { questions, answers } = AsSet.lesson(
      had.map(({ entries }) => entries),
      source,
    );
    const columns = questions.map(({ card, place, kept }) => {
      const { id, optional } = card;
      const title = card.title || "A question that has since changed or gone";
      const number = LessonCards.number(label, place) + (kept ? "†" : "");
      const asked = `${source?.title ?? item}${optional ? " (optional)" : ""}`;
      const heading = `${number}. ${id.startsWith("ask.") ? asked : title}`;
      const scored = Marking.of(card).kind !== "guess";
      return { item, id, label: number, title, heading, scored, optional, kept };
    });
    return { columns, answers: parts.map((part) => part && answers[had.indexOf(part)]) };
  }

  /** What a mark is given for: a proof's words, whatever the pupil ticked beside them. @param {Marking} marking @param {any} work */
  const substance = ({ pad }, work) =>
    pad.selfChecked || !work ? String(work?.texts?.[0] ?? "").trim() : JSON.stringify(work);

  /** @param {Filed} filed @param {Sat} sat @param {number} variant @returns {Cell} */
  function cell({ set, pupil, name }, { marking, entry, handed }, variant) {
    const key = [set, pupil, name, handed.id, Links.digest(substance(marking, handed.last))];
    const marked = marking.outcome(entry);
    return { marking, entry, variant, keys: [key], marked, outcome: marked, hers: null };
  }

  /**
   * Her mark is for an answer. It follows that answer into the pupil's other hand-ins, whatever the
   * question was called in each, and stays behind if the answer changes.
   * @param {Cell[]} cells one pupil's, for one question @param {Marks} marks
   */
  function carry(cells, marks) {
    const answer = (/** @type {Cell} */ { marking, entry }) =>
      `${marking.card.id} ${substance(marking, entry.last)}`;
    for (const same of cells[1] ? groups(cells, answer) : [cells]) {
      const keys = same.flatMap((each) => each.keys);
      for (const each of same) mark(Object.assign(each, { keys }), marks(keys));
    }
  }

  /** Give a cell the teacher's own mark, or take it away. @param {Cell} cell @param {number | null} worth */
  function mark(cell, worth) {
    cell.hers = HERS[String(worth)] ? worth : null;
    cell.outcome = HERS[String(worth)] ?? cell.marked;
  }

  /** The marks, how many were right at once, out of how many, and how many she has yet to mark. Extras are left out. @param {Script} script */
  function totals({ cells }) {
    const scored = [...cells.values()].filter(
      ({ marking }) => marking.kind !== "guess" && !marking.card.optional,
    );
    const count = (/** @type {string} */ which) => scored.filter((e) => e.outcome === which).length;
    const right = scored.reduce((sum, { outcome }) => sum + OUTCOMES[outcome].worth, 0);
    return { right, once: count("once"), of: scored.length, open: count("open") };
  }

  /** What she should know about lines that are not like the rest. @param {Column[]} columns @param {Line[]} lines @param {string[]} usual */
  function remarks(columns, lines, usual) {
    const about = (/** @type {{name: string}[]} */ some, /** @type {string} */ words) =>
      some[0] ? `${some.map(({ name }) => name).join(", ")}: ${words}` : [];
    const several = (/** @type {(line: Line) => string} */ key) =>
      groups(lines, key).filter((group) => group[1]);
    const lapsed = (/** @type {Line} */ { scripts: [now, ...before] }) =>
      [...now.cells].some(
        ([column, { hers }]) =>
          hers === null && before.some(({ cells }) => (cells.get(column)?.hers ?? null) !== null),
      );
    return [
      ...several(({ name }) => name.replace(/ \(\d\)$/, "").toLowerCase())
        .filter((group) => /\(1\)$/.test(group[0].name))
        .map((group) =>
          about(
            group,
            "one name, counted apart. If that is one pupil on two devices, a class list joins them.",
          ),
        ),
      about(
        lines.filter(({ scripts }) => scripts[1]),
        "handed in more than once. Press a name to see each hand-in, or to choose which counts.",
      ),
      about(
        lines.filter(lapsed),
        "changed an answer that you had marked. Your mark stays with the earlier one.",
      ),
      about(
        lines.filter(({ scripts }) => String(scripts[0].items) !== String(usual)),
        "had another version of this set, whose numbers may differ. Each answer stands under its own question here.",
      ),
      about(
        columns.filter(({ kept }) => kept).map(({ label }) => ({ name: label })),
        "changed or taken out of the lesson since it was done. Each answer keeps the mark that it had then.",
      ),
      about(
        lines.filter(({ scripts }) => scripts[0].unmarked),
        "some answers are not marked, because their questions did not load or are not in this copy of the site.",
      ),
      ...several(({ scripts }) => scripts[0].filed.pupil).map((group) =>
        about(group, "the same saved work, handed in under different names."),
      ),
    ].flat();
  }

  /** A cell in words: "right in the end, 3 tries, used Hint 1". @param {Cell} cell */
  function words({ outcome, entry, hers, marked }) {
    const helps = Marking.helps(entry).join(", ");
    const tries =
      entry.tries < 0 ? "tries not recorded" : entry.tries > 1 && `${entry.tries} tries`;
    const changed =
      hers !== null && marked !== "open" && `changed from “${OUTCOMES[marked].words}”`;
    const parts = [OUTCOMES[outcome].words, outcome !== "once" && tries, helps && `used ${helps}`];
    return [...parts, changed].filter(Boolean).join(", ");
  }

  return { OUTCOMES, groups, itemsOf, make, mark, totals, words };
})();
