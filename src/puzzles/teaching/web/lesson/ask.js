/**
 * A lesson's questions. Each is a Practice, and holds back what follows it until it is done.
 *
 * done   answered rightly at some time, or shown
 * held   an unfinished question and the elements round it carry `gp-holding`, which hides all
 *        their later siblings; so until this script has run, nothing is hidden
 * aside  a fold or a tab, whose questions hold back nothing outside it
 */
class Ask extends Practice {
  static SHOWN = "Show me";
  static ASIDE = "details, .tabbed-block, .tabbed-content";
  /** @type {Ask[]} In page order. */
  static questions = [];
  /** Whether the reader has asked for the whole lesson. */
  static whole = false;
  /** Set once every script that a question needs has arrived. Otherwise the lesson reads whole. */
  static ready = false;

  /** @param {HTMLElement} root */
  static mount(root) {
    if (!Ask.ready) return;
    const question = new Ask(root, Practice.settings);
    Ask.questions.push(question);
    root.classList.add("gp-on");
    question.#name();
    question.#listen();
    Ask.hold();
  }

  /** The elements that hide their later siblings while a question waits. @param {Element} root */
  static #around(root) {
    const chain = [root];
    const bounds = `${Ask.ASIDE}, article, .gp-slide, body`;
    for (let at = root.parentElement; at && !at.matches(bounds); ) {
      chain.push(at);
      at = at.parentElement;
    }
    return chain;
  }

  /** Hide what each unfinished question would give away. */
  static hold() {
    const waiting = Ask.questions.filter((each) => !each.done && !Ask.whole);
    const holding = new Set(waiting.flatMap((each) => Ask.#around(each.root)));
    for (const each of document.querySelectorAll(".gp-holding")) {
      if (!holding.has(each)) each.classList.remove("gp-holding");
    }
    for (const each of holding) each.classList.add("gp-holding");
    for (const each of Ask.questions) {
      each.root.classList.toggle("gp-shown", each.shown);
      each.root.classList.toggle("gp-done", each.done);
      // A browser's reader mode drops the stylesheet, but heeds this.
      for (const told of each.root.querySelectorAll(".gp-told")) {
        told.setAttribute("aria-hidden", String(!each.shown));
      }
    }
    dispatchEvent(new Event("gp-held"));
  }

  /** Say each guess again, wherever the page recalls it. */
  static recall() {
    for (const place of document.querySelectorAll("[data-recall]")) {
      const guess = Saved.load(`guess:1:${place.getAttribute("data-recall")}`);
      const words = typeof guess === "string" && guess.replace(/[.\s]+$/, "");
      place.textContent = words ? `You guessed: ${words}.` : "";
    }
  }

  get shown() {
    return this.record.opened.includes(Ask.SHOWN) && this.verdict[0] !== "good";
  }

  get done() {
    return this.record.solved || this.record.opened.includes(Ask.SHOWN);
  }

  /** A reply keeps its formulas and emphasis. Only the page's own HTML is shown. @param {string} words */
  say(words) {
    super.say(words);
    const replies = /** @type {NodeListOf<HTMLTemplateElement>} */ (
      this.root.querySelectorAll("template[data-reply]")
    );
    const [reply] = [...replies]
      .map(({ dataset, content }) => ({ plain: dataset.reply ?? "", content }))
      .filter(({ plain }) => words.includes(`. ${plain}`))
      .sort((a, b) => b.plain.length - a.plain.length);
    if (!reply) return;
    const at = words.indexOf(`. ${reply.plain}`) + 2;
    const shown = Dom.make("span", {}, words.slice(0, at));
    shown.append(reply.content.cloneNode(true), words.slice(at + reply.plain.length));
    this.status.replaceChildren(shown);
  }

  /** The widget that is to be won, if that is the question. */
  get #widget() {
    const played = this.root.dataset.ask === "widget";
    return played ? Widget.all.find(({ root }) => this.root.contains(root)) : undefined;
  }

  /** Whether it has an answer of its own to show. */
  get tells() {
    return this.#widget?.solvable ?? Boolean(this.root.querySelector(".gp-told"));
  }

  /** Give the answer away, and go on. Gives the way to hide it again. */
  reveal() {
    const { record } = this;
    this.note(Ask.SHOWN);
    const unsolve = this.#widget?.solve();
    const told = [...this.root.querySelectorAll(".gp-told")].map(
      (each) =>
        each.closest("label")?.querySelector("input")?.value ??
        (each.querySelector("math") ? Practice.task(this.root).model : each.textContent),
    );
    const heard = Dom.make("span", { class: "gp-unseen" }, ` The answer: ${told.join("; ")}`);
    this.status.dataset.tone = "";
    this.status.replaceChildren(told.join("") ? heard : "");
    return () => {
      unsolve?.();
      this.restore(record);
    };
  }

  /** For a screen reader: a question is named by its words, and a cell by its headings. */
  #name() {
    const words = (/** @type {Element | null | undefined} */ from) => {
      const copy = /** @type {Element | undefined} */ (from?.cloneNode(true));
      for (const gap of copy?.querySelectorAll(".gp-gap") ?? []) gap.replaceWith("blank");
      return copy?.textContent?.replace(/\s+/g, " ").trim().slice(0, 150) ?? "";
    };
    const { root } = this;
    const opening = words(root.querySelector("p, caption, tr"));
    if (opening) root.setAttribute("aria-label", `${root.getAttribute("aria-label")}: ${opening}`);
    for (const box of root.querySelectorAll("td .gp-gap input")) {
      const cell = /** @type {HTMLTableCellElement} */ (box.closest("td"));
      const heads = [
        cell.closest("tr")?.cells[0],
        cell.closest("table")?.rows[0].cells[cell.cellIndex],
      ];
      const name = heads.map(words).filter(Boolean).join(", ");
      if (name) box.setAttribute("aria-label", name);
    }
  }

  #listen() {
    const label = this.root.dataset.ask === "guess" ? "Skip" : Ask.SHOWN;
    // An explanation that has been begun is compared, so that its words are kept as the first try.
    const written = () => this.pad.selfChecked && this.pad.words(this.record.work);
    const ask = () => (written() ? this.submit(this.record.work) : this.reveal());
    const give = Dom.button(label, ask, "gp-give");
    const controls = this.root.querySelector(".gp-work > .gp-controls");
    controls?.append(give);
    let done = this.done;
    this.root.addEventListener("gp-opened", () => {
      done = this.done;
      Ask.hold();
    });
    this.root.addEventListener("gp-work", () => {
      const here = this.root.contains(document.activeElement);
      const blocked = this.root.classList.contains("gp-holding");
      Ask.hold();
      if (this.done && !done && blocked) this.#follow();
      else if (here && this.done && !this.root.querySelector(":focus")?.getClientRects().length) {
        Ask.focus(this.root); // the button that had the focus has gone
      }
      done = this.done;
    });
    const widget = this.root.querySelector("[data-widget]");
    if (this.root.dataset.ask !== "widget" || !widget) return;
    const win = () => widget.hasAttribute("data-solved") && !this.done && this.submit(true);
    widget.addEventListener("gp-solved", win);
    win();
  }

  /** Take the reader to what has just appeared, moving the page only if it is out of sight. */
  #follow() {
    if (document.readyState === "loading") return;
    const later = Ask.#around(this.root).flatMap((each) => {
      const siblings = [...(each.parentElement?.children ?? [])];
      return siblings.slice(siblings.indexOf(each) + 1);
    });
    const next = later.find((each) => each.getClientRects().length) ?? this.root;
    Ask.focus(next);
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const below = next.getBoundingClientRect().top - innerHeight + 120;
    if (below > 0 && below < innerHeight / 3) scrollBy({ top: below, behavior: "smooth" });
    for (const each of later.slice(0, 8)) each.animate({ opacity: [0, 1] }, 400);
  }

  /** @param {Element} element */
  static focus(element) {
    if (!element.hasAttribute("tabindex")) element.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  }
}

// A prediction. Whatever is given is right, and is kept for later pages to recall.
Practice.define("guess", (task) => {
  const pad = Practice.fields(task);
  const words = (/** @type {FieldWork} */ { texts, ticked }) => [...texts, ...ticked].join().trim();
  return {
    ...pad,
    words,
    button: "Keep my guess",
    judge(work) {
      if (!words(work)) return ["", "Make a guess first. Any guess will do."];
      return ["good", "Your guess is kept."];
    },
    checked(work) {
      if (words(work)) Saved.store(`guess:1:${task.answer}`, words(work).slice(0, 100));
      Ask.recall();
    },
  };
});

// The reader's own words. The first try is what they wrote before they saw the model answer.
Practice.define("explain", (task) => ({
  ...Practice.fields(task),
  selfChecked: true,
  words: (/** @type {FieldWork} */ { texts }) => texts[0].trim(),
  judge: (/** @type {FieldWork} */ { texts }) =>
    texts[0].trim()
      ? ["good", "Now compare. Does yours have the same idea?"]
      : ["", "Write your reason first. A sentence will do."],
}));

// A widget to be won. The work is whether it has been.
Practice.define("widget", () => ({
  start: false,
  button: "",
  valid: (work) => typeof work === "boolean",
  show() {},
  words: (work) => (work ? "solved" : ""),
  judge: (work) => [work ? "good" : "", ""],
}));

addEventListener("DOMContentLoaded", Ask.recall);
