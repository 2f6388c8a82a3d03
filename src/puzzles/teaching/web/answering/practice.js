/**
 * Brings an exercise's HTML to life: checking on request, undo and saving.
 *
 * work      a pupil's answer so far, as plain JSON
 * kind      how one sort of answer is entered and judged
 * verdict   a tone and some words; the tone is empty when the work is neither right nor wrong
 *
 * @typedef {["" | "good" | "bad", string]} Verdict
 * @typedef {{given: any, words: string}} KnownMistake
 * @typedef {{solutions: boolean, marks: boolean, scope: string}} PracticeSettings
 *
 * @typedef {object} PracticeRecord
 * @property {any} work
 * @property {any[]} past
 * @property {boolean} checked whether the present work has been checked
 * @property {string[]} opened the helps, by name
 * @property {number} tries the checks that were marked right or wrong, repeats apart
 * @property {any} first the work at the first of those, or null
 * @property {boolean} solved whether any of them was right
 * @property {number} late how many of the helps were opened only after the work had been right
 *
 * @typedef {object} AnswerPad
 * @property {any} start the work before anything is done
 * @property {(work: any) => boolean} valid given any rubbish; throwing means no
 * @property {(work: any) => void} show
 * @property {(work: any) => Verdict} judge may mark the pad, until the next `show`
 * @property {(work: any) => string} words the work, for a summary
 * @property {Board} [board] where it is drawn; a pad with a board gets Undo and Clear
 * @property {string} [button] what Check is called, or nothing for no such button
 * @property {(work: any) => void} [checked] hears of each check
 * @property {boolean} [selfChecked] whether the reader compares, and only a teacher can mark
 *
 * @typedef {(task: {root: HTMLElement, answer: any, mistakes: KnownMistake[],
 *   says?: Record<string, string>, otherwise?: string, counter?: string,
 *   change: (work: any, words?: string) => void}) => AnswerPad} AnswerKind
 */
class Practice {
  static #VERSION = 1;
  /** @type {Map<string, AnswerKind>} */
  static #kinds = new Map();
  /** @type {Practice[]} Every exercise and question on the page. */
  static all = [];
  /** @type {PracticeSettings} */
  static settings = { solutions: true, marks: true, scope: "" };
  /** @type {(task: Parameters<AnswerKind>[0]) => Pick<AnswerPad, "start" | "valid" | "show">} */
  static fields;

  /** @param {string} name @param {AnswerKind} kind */
  static define(name, kind) {
    Practice.#kinds.set(name, kind);
  }

  /** @param {Element} parent @param {PracticeSettings} settings */
  static mountAll(parent, settings = Practice.settings) {
    const roots = /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(".gp-exercise"));
    return [...roots].map((root) => new Practice(root, settings));
  }

  /** What Python says of a card: its kind, answer and mistakes. @param {HTMLElement} root */
  static task(root) {
    const data = ":scope > script[type], :scope > div:not([class]) > script[type]";
    return JSON.parse(root.querySelector(data)?.textContent ?? "");
  }

  /** A card's pad alone, which saves nothing. @param {HTMLElement} root @param {Parameters<AnswerKind>[0]["change"]} change */
  static pad(root, change) {
    const { kind, ...task } = Practice.task(root);
    const make = Practice.#kinds.get(kind);
    if (!make) throw new Error(`No script defines the kind of answer "${kind}".`);
    return make({ ...task, root, change });
  }

  /** "Not yet", with what the mistake reveals if it is known. @param {KnownMistake} [mistake] @returns {Verdict} */
  static wrong(mistake, otherwise = "Try again, or open a hint.") {
    return ["bad", `Not yet. ${mistake?.words ?? otherwise}`];
  }

  /** @type {Verdict} */
  verdict = ["", ""];
  status = Dom.status();
  #undo = Dom.button("Undo", () => {
    if (this.#work.travel()) this.#keep({ checked: false }, "Undone.");
  });
  #clear = Dom.button("Clear", () => {
    this.#work.replace(this.pad.start);
    this.#change(this.pad.start, "Cleared. Undo brings it back.");
  });
  #key = "";
  /** The work when it was last marked. */
  #marked = "";
  #work;

  /** @param {HTMLElement} root @param {PracticeSettings} settings */
  constructor(root, { solutions, marks, scope }) {
    this.root = root;
    this.pad = Practice.pad(root, (work, words) => this.#change(work, words));
    const { board, selfChecked } = this.pad;
    this.checkable = selfChecked ? solutions : marks;

    const label = this.pad.button ?? (selfChecked ? "Compare" : "Check");
    const check = Dom.button(label, () => this.#check(), "gp-primary");
    const buttons = [
      ...(this.checkable && label ? [check] : []),
      ...(board ? [this.#undo, this.#clear] : []),
    ];
    const place = root.querySelector(".gp-work");
    if (board) root.querySelector(".gp-blank")?.replaceWith(board.element);
    place?.append(Dom.row(...buttons));
    place?.after(this.status);

    for (const help of /** @type {NodeListOf<HTMLDetailsElement>} */ (
      root.querySelectorAll(".gp-help")
    )) {
      if (!solutions && !help.matches(".gp-hint")) help.remove();
      help.ontoggle = () => {
        // The theme unfolds everything while it prints, which is not the pupil's doing.
        if (!help.open || help.matches(".gp-unopened")) return;
        this.note(help.dataset.help ?? ""); // not its visible words, which a browser may translate
      };
    }
    root.onkeydown = (event) => {
      // The theme takes single letters as commands, such as N for the next page.
      if (event.key?.length === 1) event.stopPropagation();
      const inBox = event.target instanceof HTMLInputElement && !event.isComposing;
      if (event.key === "Enter" && inBox && this.checkable) this.#check();
      if (event.key === "z" && (event.ctrlKey || event.metaKey) && board) this.#undo.click();
    };
    this.#work = new Saved.Work({
      field: "work",
      valid: (work) => this.pad.valid(work),
      opened: () => {
        this.#show();
        this.#marked = this.verdict[0] && JSON.stringify(this.record.work);
        root.dispatchEvent(new Event("gp-opened"));
      },
      notes: (saved, sound) => ({
        checked: sound && saved.checked === true,
        opened: [saved?.opened].flat().filter((name) => typeof name === "string"),
        tries: Number.isInteger(saved?.tries) ? saved.tries : 0,
        first: this.#work.checked(() => saved.first) ?? null,
        solved: saved?.solved === true,
        late: Number.isInteger(saved?.late) ? saved.late : 0,
      }),
    });
    this.open(scope);
    Practice.all.push(this);
  }

  /** Switch to the work that is saved under another scope. @param {string} scope */
  open(scope) {
    this.#key = `exercise:${Practice.#VERSION}:${this.root.dataset.exercise}${scope}`;
    this.#work.open(this.#key, this.pad.start);
  }

  /** Record that a help was opened. @param {string} name */
  note(name) {
    const { opened, solved, late } = this.record;
    if (opened.includes(name)) return;
    const harmless = solved || late > 0 || this.#isRight();
    this.#work.note({ opened: [...opened, name], late: late + Number(harmless) });
    this.#announce();
  }

  /** Show a verdict or a remark. @param {string} words */
  say(words) {
    this.status.textContent = words;
  }

  /** Give an answer and check it. @param {unknown} work */
  submit(work) {
    this.#work.set(work, Boolean(this.pad.board));
    this.#check();
  }

  /** @returns {PracticeRecord} */
  get record() {
    return this.#work.record;
  }

  get begun() {
    return JSON.stringify(this.record.work) !== JSON.stringify(this.pad.start);
  }

  /** Take up a record, keeping only what is sound in it. @param {any} saved */
  restore(saved, store = true) {
    this.#work.open(this.#key, this.pad.start, saved ?? null);
    if (store) this.#keep({});
  }

  /** Whether the present work is right, checked or not. No guess is wrong, not even none. */
  #isRight() {
    if (this.root.dataset.ask === "guess") return true;
    if (this.pad.selfChecked || !this.begun) return false;
    const { work } = this.record;
    const [tone] = this.pad.judge(work);
    if (!this.record.checked || !this.checkable) this.pad.show(work); // which takes the marks off
    return tone === "good";
  }

  /** @param {unknown} work @param {string} [words] */
  #change(work, words) {
    this.#work.set(work, Boolean(this.pad.board));
    this.#keep({ checked: Boolean(this.#points) && this.record.checked }, words);
  }

  /** The fold in which a reader ticks off their own work, which counts as no try. */
  get #points() {
    return this.pad.selfChecked ? this.root.querySelector(".gp-key") : null;
  }

  #check() {
    this.#points?.setAttribute("open", "");
    const { work, tries, first, solved } = this.record;
    const [tone] = this.pad.judge(work);
    if (tone && !this.#points && JSON.stringify(work) !== this.#marked) {
      this.#marked = JSON.stringify(work);
      this.#work.note({
        tries: tries + 1,
        first: first ?? work,
        solved: solved || tone === "good",
      });
    }
    this.pad.checked?.(work);
    this.#keep({ checked: true });
    if (this.status.textContent) this.status.scrollIntoView({ block: "nearest" });
    this.status.animate?.(
      { opacity: [0, 1] },
      matchMedia("(prefers-reduced-motion)").matches ? 0 : 250,
    );
  }

  /** @param {{checked?: boolean}} notes @param {string} [words] */
  #keep(notes, words) {
    this.#work.note(notes);
    this.#show(words);
    this.#announce();
  }

  #show(words = "") {
    const { work, past, checked } = this.record;
    this.pad.show(work);
    this.verdict = checked && this.checkable ? this.pad.judge(work) : ["", ""];
    const [tone, verdict] = this.verdict;
    this.root.dataset.tone = this.status.dataset.tone = tone;
    this.say(verdict || words);
    Dom.enable(this.#undo, past.length);
    Dom.enable(this.#clear, this.begun);
  }

  #announce() {
    this.root.dispatchEvent(new Event("gp-work", { bubbles: true }));
  }
}
