/** Makes a lesson into a blank handout, on which no later line gives an earlier answer away. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Handout = (() => {
  /** What a blank handout leaves off. */
  const TOLD = ".gp-then, .gp-told, .gp-help, details.answer, [data-recall], .gp-left-off";
  const UNPRINTED = `${TOLD}, script, template, .gp-live, .gp-moves > .gp-figure, .gp-sliders, .gp-heard`;
  const NUMBER = /\d+(?:[,./]\d+)*/g;
  const HOW =
    "Where it says tap or tick, ring your answer. Where it says slide or press Play, use the still pictures.";

  /** An answer's question on paper, and its blank if there are several. @param {Element} told */
  function place(told) {
    const question = told.closest("[data-on-paper]");
    const blanks = [...(question?.querySelectorAll(".gp-gap > .gp-told") ?? [])];
    const which = blanks[1] ? `, blank\u00a0${blanks.indexOf(told) + 1}` : "";
    return `${question?.getAttribute("data-on-paper")}${which}`;
  }

  /**
   * Number the questions, and mask each answer wherever it comes up again. A single digit, or a
   * number that was given before it was asked for, is no secret. Gives the way to undo it.
   * @param {Element} page @param {(index: number) => string} label
   */
  function blank(page, label = (index) => String(index + 1)) {
    for (const [i, each] of [...page.querySelectorAll("[data-exercise]")].entries()) {
      each.setAttribute("data-on-paper", label(i));
    }
    let closing = page.querySelector("#what-we-found");
    while (closing) {
      closing.classList.add("gp-left-off");
      closing = closing.nextElementSibling?.matches("h2, .gp-practice")
        ? null
        : closing.nextElementSibling;
    }
    for (const fold of page.querySelectorAll("details:not(.gp-rules, .gp-widget *)")) {
      fold.classList.toggle("gp-left-off", !fold.querySelector("[data-exercise]"));
    }
    const [given, secrets] = [new Set(), new Map()];
    /** @type {[Text, string][]} */
    const changed = [];
    const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = /** @type {Text} */ (texts.currentNode);
      const [words, parent] = [text.data, /** @type {Element} */ (text.parentElement)];
      if (
        parent.matches(".gp-gap > .gp-told") &&
        words.length > 1 &&
        !given.has(words) &&
        !secrets.has(words)
      ) {
        secrets.set(words, place(parent));
      }
      if (parent.closest(UNPRINTED) || parent.closest(".gp-lesson-head, .gp-option, .gp-exercise"))
        continue;
      const masked = words.replace(NUMBER, (number) => {
        if (!secrets.has(number)) return given.add(number) && number;
        return parent.closest("svg") ? "?" : `[answer\u00a0${secrets.get(number)}]`;
      });
      if (masked !== words) changed.push([text, words]);
      if (masked !== words) text.data = masked;
    }
    const note = Dom.make("p", { class: "gp-pencil" }, HOW);
    if (changed[0])
      note.append(` “[answer ${label(0)}]” would mean your answer to question ${label(0)}.`);
    page.querySelector("h1")?.after(note);
    return () => {
      for (const [text, words] of changed) text.data = words;
      note.remove();
    };
  }

  return { UNPRINTED, blank };
})();
