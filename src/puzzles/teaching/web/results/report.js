/** One assignment on the results page: what needs her, who is missing, the table and the questions. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Report = (() => {
  const { make } = Dom;

  /** @param {string} about @param {string} words @param {Node | string} button */
  const note = (about, words, button = "") =>
    make("li", {}, make("strong", {}, about), `: ${words} `, button);

  /** @param {HTMLElement[]} items */
  const notes = (items) =>
    make("div", { class: "gp-notes" }, items[0] ? make("ul", {}, ...items) : "");

  /** Who must send their work again. @param {Pile} pile @param {Results} page */
  function owed(pile, page) {
    return Markbook.groups(Filing.waiting(pile), ({ fault }) => fault).map((some) => {
      const clear = Dom.button("Clear this note", () => {
        page.ledger.drop(some.flatMap(({ key }) => page.ledger.find(key) ?? []));
        page.keep();
      });
      const names = [...new Set(some.map(({ name }) => name))].sort(Classes.order);
      return note(names.join(", "), Intake.FAULTS[some[0].fault], clear);
    });
  }

  /** A set's titles may be one assignment, corrected, or several. She can say which. @param {Pile} pile @param {Pile[]} piles @param {Results} page */
  function titles(pile, piles, page) {
    const [set] = pile.id.split(":");
    const others = piles
      .flatMap(({ filed }) => filed.filter((each) => each.set === set))
      .filter(
        ({ title }) => (title || "Exercises") !== pile.title && `${set}:${title}` !== pile.id,
      );
    const ticks = Markbook.groups(others.sort(Filing.order), ({ title }) => title).map((some) => {
      const [first] = some;
      const tick = Dom.checkbox(`“${first.title || "Exercises"}”`, (on) => {
        page.filing.moveAll(first, on ? pile.id : `${set}:${first.title}`);
        page.keep();
      });
      tick.input.checked = some.some((each) => pile.filed.includes(each));
      return tick.element;
    });
    const words = "Count here the hand-ins titled";
    return ticks[0]
      ? make(
          "div",
          { class: "gp-controls gp-retitled", role: "group", "aria-label": words },
          words,
          ...ticks,
        )
      : "";
  }

  /** What she can do with one of a pupil's hand-ins. @param {Line} line @param {Script} script @param {Pile} pile @param {Pile[]} piles @param {Classes} classes @param {Results} page */
  function controls({ scripts }, { filed, items }, pile, piles, classes, page) {
    const { filing } = page;
    const register = classes.register(pile);
    const author = /** @type {Author} */ (
      register.authors.find((each) => each.filed.includes(filed))
    );
    const then = (/** @type {() => void} */ act) => {
      ResultsViews.close();
      act();
    };
    const change = (/** @type {() => void} */ act) => {
      then(act);
      page.keep();
    };
    const prefer = Dom.button("Count this one", () =>
      change(() =>
        filing.prefer(
          filed,
          scripts.map((each) => each.filed),
        ),
      ),
    );
    const who = ResultsClasses.anybody(
      `“${author.name}” is`,
      register,
      author.doubt ? undefined : (author.person ?? null),
      (person) => change(() => classes.answer(pile, author, person, classes.always(author))),
    );
    // A pupil may have used another class's link to the same questions.
    const alike = piles.filter(
      (each) =>
        each === pile ||
        (each.filed[0] && Markbook.itemsOf(each.filed[0]).some((item) => items.includes(item))),
    );
    const where = Dom.select(
      "Counts in",
      alike.map(({ id, title, time }) => [id, `${title} (${Term.day(time)})`]),
      (id) =>
        then(async () => {
          filing.move(author.filed, id);
          await page.store();
          page.show(id);
        }),
    );
    where.input.value = pile.id;
    const count = author.filed.length;
    const gone = Dom.button(
      count > 1 ? `Delete these ${count} hand-ins` : "Delete this hand-in",
      () =>
        then(() => page.remove(Dom.plural(count, "hand-in"), filing.traces(pile, author.filed))),
    );
    return [
      filed === scripts[0].filed ? "" : prefer,
      register.groups[0] ? who : "",
      alike[1] ? where.element : "",
      gone,
    ];
  }

  /** @param {Pile} pile @param {Pile[]} piles @param {Classes} classes @param {Results} page @param {HTMLElement[]} passing notes about the last paste */
  async function of(pile, piles, classes, page, passing) {
    const { filing } = page;
    const register = classes.register(pile);
    const absent = ResultsClasses.absent(classes.all, register, (group, on) => {
      classes.assign(pile, group, on);
      page.keep();
    });
    const told = [...owed(pile, page), ...passing];
    if (!pile.filed[0])
      return [make("p", {}, `No hand-ins yet for “${pile.title}”.`), notes(told), absent];

    const book = await Markbook.make(Classes.entrants(register, filing), filing.marks, pile.items);
    const table = make("div");
    const tabulate = () => table.replaceChildren(...ResultsTable.table(book, open, sections));
    /** @type {Mark} */
    const mark = (cell, worth) => {
      filing.mark(cell, worth);
      page.store();
      ResultsViews.dialog.onclose = () => page.keep();
    };
    /** @type {Open} */
    const open = (line, column) => {
      ResultsViews.paper(
        line,
        mark,
        (script) => controls(line, script, pile, piles, classes, page),
        column,
      );
    };
    /** @type {Showing} */
    const showing = {
      named: true,
      async mark(cell, worth) {
        filing.mark(cell, worth);
        await page.store();
        tabulate();
      },
    };
    const sections = book.columns.map((_, place) => ResultsQuestions.section(book, place, showing));
    tabulate();
    const doubts = register.authors
      .filter(({ doubt }) => doubt)
      .map((author) => {
        const line = book.lines.find(({ scripts }) => author.filed.includes(scripts[0].filed));
        const answer = (
          /** @type {Person | undefined} */ person,
          /** @type {boolean} */ always,
        ) => {
          classes.answer(pile, author, person, always);
          page.keep();
        };
        return ResultsClasses.doubt(author, register, answer, () => line && open(line));
      });
    const remove = () =>
      page.remove(Dom.plural(pile.filed.length, "hand-in"), filing.traces(pile, pile.filed));
    return [
      make("h2", {}, make("bdi", {}, pile.title), ` (${Dom.plural(book.lines.length, "pupil")})`),
      Dom.row(
        Dom.button("Download CSV", () => Spreadsheets.answers(pile.title, book), "gp-primary"),
        Dom.button("Project without names", () => ResultsViews.project(pile.title, book)),
        Dom.button("Print", () => print()),
        Dom.button("Delete these results", remove),
      ),
      notes([...told, ...book.remarks.map((words) => make("li", {}, words))]),
      ...doubts,
      absent,
      titles(pile, piles, page),
      table,
      make("h2", {}, "Question by question"),
      ...sections,
    ];
  }

  return { note, notes, of };
})();
