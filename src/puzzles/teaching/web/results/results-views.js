/** The views that cover the results page: one pupil's paper, and the class without names. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const ResultsViews = (() => {
  const { make } = Dom;
  const dialog = make("dialog", { class: "gp-over" });
  /** @type {Record<string, number>} A presenter's clicker sends the page keys. */
  const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

  /** @param {string} title @param {HTMLElement[]} buttons @param {HTMLElement} body @param {(step: number) => void} [go] */
  function cover(title, buttons, body, go) {
    const shut = Dom.button("Close", () => dialog.close());
    const name = make("h2", {}, make("bdi", {}, title));
    dialog.setAttribute("aria-label", title);
    dialog.onkeydown = (event) => {
      event.stopPropagation(); // the theme has keys of its own
      if (STEPS[event.key] && !(event.target instanceof HTMLSelectElement)) go?.(STEPS[event.key]);
    };
    dialog.onclose = null;
    body.tabIndex = 0;
    dialog.replaceChildren(make("div", { class: "gp-over-bar" }, name, ...buttons, shut), body);
    dialog.showModal();
  }

  /** Close the view, for something that will draw the page itself. */
  function close() {
    dialog.onclose = null;
    dialog.close();
  }

  /** One answer, with buttons to change its mark. @param {Column} column @param {Cell} cell @param {Mark} mark */
  function answer({ heading, label, scored }, cell, mark) {
    const { marking, entry, variant } = cell;
    const changed = JSON.stringify(entry.first) !== JSON.stringify(entry.last);
    const gave = (/** @type {string} */ words, /** @type {unknown} */ work) => {
      if (!marking.holds(work)) return "";
      const why = make("em", {}, marking.mistake(work) ?? "");
      const given = ResultsQuestions.given(marking, work);
      return make("div", { class: "gp-gave" }, make("strong", {}, words), given, why);
    };
    const verdict = make("span");
    const tell = () =>
      verdict.replaceChildren(ResultsTable.sign(cell.outcome), Markbook.words(cell));
    const marker = ResultsQuestions.marker(`Your mark for ${label}`, cell, (_, worth) => {
      mark(cell, worth);
      tell();
    });
    tell();
    return make(
      "section",
      { class: "gp-sheet" },
      make("h3", {}, `${heading}${variant ? ` (variant ${variant})` : ""}`),
      ResultsQuestions.question(marking, true),
      ...(marking.pad.selfChecked
        ? ResultsQuestions.writing(cell)
        : [
            changed ? gave("First answer", entry.first) : "",
            gave(changed ? "Last answer" : "Their answer", entry.last),
          ]),
      make(
        "div",
        { class: "gp-outcomes gp-verdict" },
        verdict,
        scored ? make("span", {}, "Your mark", marker) : "",
      ),
    );
  }

  /**
   * One pupil's own questions, with what they answered in any of their hand-ins.
   * @param {Line} line @param {Mark} mark
   * @param {(script: Script) => (Node | string)[]} controls for what she can do with a hand-in; the first
   *   stands above it
   * @param {Column} [column] the question to open at
   */
  function paper({ name, scripts }, mark, controls, column) {
    const [sheets, score] = [make("div"), make("p", { role: "status" })];
    const show = (/** @type {Script} */ script) => {
      const total = () => {
        const { right, of } = Markbook.totals(script);
        const when = `Last worked on ${Dom.when(script.filed.time)}, by the pupil’s clock.`;
        const counts = script === scripts[0] ? "" : " This hand-in does not count.";
        score.textContent = `${right} of ${of} right. ${when}${counts}`;
      };
      const parts = [...script.cells].map(([asked, cell]) =>
        answer(asked, cell, (_, worth) => {
          const same = scripts.flatMap(({ cells }) => cells.get(asked) ?? []);
          for (const each of same) if (each.keys === cell.keys) mark(each, worth);
          total();
        }),
      );
      total();
      const [prefer, ...rest] = controls(script);
      sheets.replaceChildren(prefer, ...parts, Dom.row(...rest));
      return parts;
    };
    const dated = [...scripts].sort((a, b) => Filing.order(a.filed, b.filed));
    const options = dated.map((script, i) => [
      String(i),
      `${i + 1} of ${dated.length}: ${Dom.when(script.filed.time)}${script === scripts[0] ? " (counts)" : ""}`,
    ]);
    const menu = Dom.select("Hand-in", options, (i) => show(dated[Number(i)]));
    menu.input.value = String(dated.indexOf(scripts[0]));
    const parts = show(scripts[0]);
    const body = make("div", { class: "gp-script" }, scripts[1] ? menu.element : "", score, sheets);
    cover(name, [], body);
    if (column) parts[[...scripts[0].cells.keys()].indexOf(column)].scrollIntoView();
  }

  /** One question at a time, large, with no names. @param {string} title @param {Book} book */
  function project(title, book) {
    if (!book.columns.length) return;
    const body = make("div", { class: "gp-projected" });
    const last = book.columns.length - 1;
    let place = 0;
    const go = (/** @type {number} */ step) => {
      place = Math.max(0, Math.min(last, place + step));
      body.replaceChildren(ResultsQuestions.section(book, place, { named: false }));
      body.scrollTop = 0;
      Dom.enable(back, place > 0);
      Dom.enable(next, place < last);
    };
    const back = Dom.button("Back", () => go(-1));
    const next = Dom.button("Next", () => go(1), "gp-primary");
    cover(title, [back, next], body, go);
    go(0);
    next.focus();
  }

  return { dialog, cover, close, paper, project };
})();
