/**
 * A class across its assignments: one table, of pupils by marks.
 *
 * @typedef {ReturnType<typeof Markbook.totals> & {unmarked: boolean}} Score
 * @typedef {{pile: Pile, title: string, scores: Map<Person, Score>, doubts: Author[]}} TermColumn
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Term = (() => {
  const { make } = Dom;
  const ACROSS = 8; // assignments on a printed page
  let inPercent = false;

  /** @param {number} time */
  const day = (time) =>
    new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short" });

  /** The mean of some scores, each as a share of its own top mark. @param {Score[]} scores */
  function percent(scores) {
    const shares = scores.flatMap(({ right, of }) => (of ? right / of : []));
    const sum = shares.reduce((a, b) => a + b, 0);
    return shares.length ? Math.round((100 * sum) / shares.length) : "";
  }

  /** The class's assignments, earliest first. @param {Group} group @param {Pile[]} piles @param {Classes} classes @param {Filing} filing @returns {Promise<TermColumn[]>} */
  function columns(group, piles, classes, filing) {
    const theirs = [...piles].reverse().filter((pile) => classes.of(pile).includes(group));
    return Promise.all(
      theirs.map(async (pile) => {
        const register = classes.register(pile);
        const ours = register.authors.filter(({ person }) => person?.group === group.id);
        const entrants = Classes.entrants({ ...register, authors: ours }, filing);
        const lines = ours[0]
          ? (await Markbook.make(entrants, filing.marks, pile.items)).lines
          : [];
        const scores = lines.map(({ scripts: [script] }) => {
          const person = ours.find(({ filed }) => filed.includes(script.filed))?.person;
          const score = { ...Markbook.totals(script), unmarked: script.unmarked };
          return /** @type {[Person, Score]} */ ([person, score]);
        });
        const twins = theirs.filter(({ title }) => title === pile.title);
        const title = twins[1] ? `${pile.title} #${twins.indexOf(pile) + 1}` : pile.title;
        const doubts = register.authors.filter(({ doubt }) => doubt);
        return { pile, title, scores: new Map(scores), doubts };
      }),
    );
  }

  /** @param {Person} person @param {TermColumn} column @param {(pile: Pile) => void} open */
  function entry(person, { pile, scores, doubts }, open) {
    const score = scores.get(person);
    const maybe = doubts.some(({ candidates }) => candidates.includes(person));
    const pending = score?.open || score?.unmarked ? "?" : "";
    const absent = maybe ? "a hand-in may be theirs" : "not handed in";
    const words = score ? `${score.right}/${score.of}${pending && ", not fully marked"}` : absent;
    const share = score && percent([score]);
    const figure = score && (inPercent && score.of ? `${share}%` : `${score.right}/${score.of}`);
    const shown = make(
      "span",
      {
        class: `gp-score ${score ? "" : "gp-absent"}`,
        style: `--share:${share || 0}%`,
        "aria-hidden": "true",
      },
      figure ? figure + pending : maybe ? "?" : "–",
    );
    const box = make("td", { title: words }, shown, make("span", { class: "gp-unseen" }, words));
    return Object.assign(box, { onclick: () => open(pile) });
  }

  /** @param {Group} group @param {TermColumn[]} all @param {TermColumn[]} some those to show @param {(pile: Pile) => void} open */
  function grid({ people }, all, some, open) {
    const head = (/** @type {(Node | string)[]} */ ...parts) =>
      make("th", { scope: "col" }, ...parts);
    const total = (/** @type {string} */ words) => make("td", { class: "gp-total" }, words);
    const mean = (/** @type {Score[]} */ scores) =>
      total(String(percent(scores)).replace(/\d$/, "$&%"));
    const row = (/** @type {string} */ name, /** @type {Node[]} */ ...cells) =>
      make("tr", {}, make("th", { scope: "row" }, make("bdi", {}, name)), ...cells);
    const heads = some.map(({ pile, title }) =>
      head(
        Dom.button(make("bdi", { title }, title), () => open(pile)),
        make("small", {}, day(pile.time)),
      ),
    );
    const rows = people.map((person) => {
      const theirs = all.flatMap(({ scores }) => scores.get(person) ?? []);
      const cells = some.map((column) => entry(person, column, open));
      return row(person.label, total(`${theirs.length} of ${all.length}`), mean(theirs), ...cells);
    });
    const foot = [
      row(
        "Handed in",
        total(""),
        total(""),
        ...some.map(({ scores }) => total(String(scores.size))),
      ),
      row("Mean", total(""), total(""), ...some.map(({ scores }) => mean([...scores.values()]))),
    ];
    return make(
      "table",
      { class: "gp-marks gp-term" },
      make("thead", {}, make("tr", {}, head("Pupil"), head("Handed in"), head("Mean"), ...heads)),
      make("tbody", {}, ...rows),
      make("tfoot", {}, ...foot),
    );
  }

  /** @param {Group} group @param {TermColumn[]} all @param {(pile: Pile) => void} open @param {() => void} edit */
  function report(group, all, open, edit) {
    const table = make("div");
    const draw = (/** @type {number[]} */ places) =>
      grid(
        group,
        all,
        places.map((i) => all[i]),
        open,
      );
    const show = (/** @type {boolean} */ on) => {
      inPercent = on;
      table.replaceChildren(ResultsTable.wide("The class’s marks", [...all.keys()], draw, ACROSS));
    };
    const switched = Dom.checkbox("As percentages", show);
    switched.input.checked = inPercent;
    show(inPercent);
    const download = () => Spreadsheets.gradebook(group, all, inPercent);
    const legend = all[0]
      ? "– means not handed in, and is left out of the mean. ? means that a mark or a name waits for you: press the assignment."
      : "No hand-in has been matched to this class yet. Paste some, or tick the class on an assignment’s results.";
    return [
      make("h2", {}, make("bdi", {}, group.name), ` (${Dom.plural(group.people.length, "pupil")})`),
      Dom.row(
        Dom.button("Download for a gradebook", download, "gp-primary"),
        Dom.button("Print", () => print()),
        Dom.button("Change the list", edit),
        switched.element,
      ),
      make("p", { class: "gp-outcomes" }, legend),
      table,
    ];
  }

  return { day, percent, columns, report };
})();
