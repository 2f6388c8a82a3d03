/** The tools round a lesson: showing it whole, starting again, and printing it. */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
const Lesson = (() => {
  const { make, button } = Dom;
  const KEY = `whole:1:${location.pathname}`;
  const left = Dom.note();
  const said = make("p", { class: "gp-note", role: "status" });
  const whole = button("Show the whole lesson", () => {
    const next = document.querySelector(".gp-holding");
    Saved.store(KEY, true);
    showAll();
    if (next) Ask.focus(next);
  });
  const again = button("Start this lesson again", startAgain, "gp-quiet");
  const foot = make("div", { class: "gp-lesson-foot" }, left, Dom.row(whole, again), said);
  if (Saved.PUPIL) foot.append(button("Go on to Hand in", Saved.finished, "gp-primary gp-finish"));
  /** @type {(() => void)[] | null} Brings back what "Start again" took away. */
  let dropped = null;
  let withAnswers = false;
  document.documentElement.classList.toggle("gp-assigned", Boolean(Saved.PUPIL));

  /** The questions on the lesson's main line, outside folds and tabs. */
  const main = () => Ask.questions.filter(({ root }) => !root.closest(Ask.ASIDE));

  function showAll() {
    Ask.whole = true;
    Ask.hold();
  }

  function update() {
    const waiting = main().filter(({ done }) => !done).length;
    whole.hidden = left.hidden = Ask.whole || !waiting;
    // An assignment has its own count, which takes in the closing exercises.
    const count = Saved.PUPIL ? "" : ` ${Dom.plural(waiting, "question")} left.`;
    left.textContent = `Answer to go on.${count}`;
    const begun = Ask.questions.some((each) => each.begun || each.done);
    if (begun) dropped = null;
    again.hidden = !begun && !dropped && !Saved.load(KEY);
    again.textContent = dropped ? "Undo" : "Start this lesson again";
    foot.dataset.state = waiting ? (Ask.whole ? "read" : "held") : "finished";
    foot.dataset.begun = String(begun);
    foot.dispatchEvent(new Event("gp-lesson", { bubbles: true }));
  }

  const widgets = () => (typeof Widget === "undefined" ? [] : Widget.all);

  /** Clear every answer, guess, board and closing exercise. Gives the ways to bring them back. */
  function clear() {
    const guesses = Ask.questions.filter(({ root }) => root.dataset.ask === "guess");
    const keys = [KEY, ...guesses.map(({ root }) => `guess:1:${Practice.task(root).answer}`)];
    const stored = keys.map((key) => {
      const value = Saved.load(key);
      Saved.store(key, key === KEY ? false : null);
      return () => Saved.store(key, value);
    });
    const boards = widgets().map((each) => each.clear());
    const answers = Practice.all.map((each) => {
      const { record } = each;
      each.restore(null);
      return () => each.restore(record);
    });
    const { whole } = Ask;
    Ask.whole = false;
    return [...stored, ...answers, ...boards, () => Object.assign(Ask, { whole })];
  }

  function startAgain() {
    const back = dropped;
    for (const undo of back ?? []) undo();
    dropped = back ? null : clear();
    said.textContent = back ? "Your work is back." : "Your work on this lesson is cleared.";
    Ask.hold();
    Ask.recall();
    again.focus();
  }

  /** Whatever a link points at, if that is a heading or a widget. */
  function target() {
    const id = Saved.parse(location.hash)?.id;
    if (id) return document.querySelector(`[data-id="${CSS.escape(id.replace(/_\d+$/, ""))}"]`);
    return document.getElementById(
      new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "",
    );
  }

  /** A link that points into what is held back shows the whole lesson. */
  function followLink() {
    if (location.hash === "#continue")
      main()
        .find(({ done }) => !done)
        ?.root.scrollIntoView();
    const place = target();
    for (let at = place; at; at = at.parentElement) {
      if (!at.matches(".gp-holding ~ *")) continue;
      showAll();
      return place?.scrollIntoView();
    }
  }

  /** On paper the reader's own work is put aside: a handout is blank, or has the right answers. */
  function keepPaperClean(/** @type {Element} */ page) {
    /** @type {(() => void)[]} */
    let undos = [];
    addEventListener("beforeprint", () => {
      if (undos[0]) return;
      for (const each of Practice.all) each.open(":paper");
      for (const { root } of Ask.questions) root.classList.toggle("gp-shown", withAnswers);
      page.classList.toggle("gp-handout", !withAnswers);
      undos = [Handout.blank(page)];
      if (!withAnswers) return;
      undos[0](); // only its numbering is wanted
      undos.push(...widgets().map((each) => each.print()));
      for (const fold of page.querySelectorAll(":is(.gp-key, details:not(.gp-help)):not([open])")) {
        fold.setAttribute("open", "");
        undos.push(() => fold.removeAttribute("open"));
      }
    });
    addEventListener("afterprint", () => {
      for (const each of Practice.all) each.open(Practice.settings.scope);
      for (const undo of undos.splice(0)) undo();
      page.classList.remove("gp-handout");
      Ask.hold();
    });
  }

  /** An assignment numbers the questions as its key and results do. @param {MessageEvent} event */
  function takeNumbers({ source, data }) {
    if (source !== parent || !data?.numbers) return;
    for (const { root } of Practice.all) {
      const number = data.numbers[root.dataset.exercise ?? ""];
      if (number) (root.querySelector(".gp-head h3") ?? root).setAttribute("data-number", number);
    }
  }

  /** @param {HTMLElement} head @param {LessonEditions} editions */
  function start(head, editions) {
    Editions.carry(editions);
    const page = /** @type {HTMLElement} */ (head.parentElement);
    const paper = (/** @type {boolean} */ answers) => () => {
      withAnswers = answers;
      print();
    };
    const choices = Dom.row(
      button("Blank handout", paper(false)),
      button("With answers", paper(true)),
    );
    const ask = button("Print", () => fold(!choices.hidden), "gp-quiet");
    const fold = (/** @type {boolean} */ shut) => {
      choices.hidden = shut;
      withAnswers = false;
      ask.setAttribute("aria-expanded", String(!shut));
    };
    fold(true);
    head.append(make("span", {}, button("Present", Present.enter, "gp-quiet"), ask), choices);
    head.append(Present.notice());
    keepPaperClean(page);
    // Work that was kept from a link must still be in view after a reload.
    addEventListener("gp-kept", () => Ask.whole && Saved.store(KEY, true));
    if (Saved.PUPIL) addEventListener("message", takeNumbers);

    // A search engine's link to some words leaves no trace in `location`.
    const toWords = performance.getEntriesByType("navigation")[0]?.name.includes("#:~:");
    Ask.whole = Present.wanted || toWords || Saved.load(KEY) === true;
    addEventListener("hashchange", followLink);
    addEventListener("DOMContentLoaded", () => {
      // Whoever has begun the closing exercises has seen the whole lesson, and must find that work.
      const ahead = Practice.all.some((each) => each.begun && !(each instanceof Ask));
      if (ahead && Saved.load(KEY) === null) showAll();
      page.append(foot);
      addEventListener("gp-held", update);
      update();
      if (Present.wanted) Present.start(page);
      else followLink();
    });
    Ask.ready = typeof Typed === "object" && Boolean(Practice.fields);
  }

  return { start, showAll, questions: Ask.questions };
})();
