/** Keeps a set ready to print, so that the browser's own Print command works as the buttons do. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Printer {
  static MOST_QUESTIONS = 800; // on all the sheets together
  #key = "printing:1";
  #few = 4; // variants
  /** @type {(() => void)[]} */
  #watchers = [];
  #sets;
  #outlet;
  #turn = 0;
  #filled = false;
  /** @type {Stock | null} Null until the set's exercises are here, and for an empty set. */
  stock = null;
  /** @type {Promise<void>} */
  ready = Promise.resolve();
  failed = false;
  /** @type {"sheets" | "key"} */
  job = "sheets";

  /** @param {Sets} sets @param {string} outlet a link's key has every variant that a pupil may get */
  constructor(sets, outlet) {
    this.#sets = sets;
    this.#outlet = outlet;
    const saved = Saved.load(this.#key);
    /** @type {Omit<PrintOptions, "worked"> & {worked?: boolean}} */
    this.chosen = {
      variants: Sheets.upTo(Pool.VARIANTS).includes(saved?.variants) ? saved.variants : this.#few,
      paper: saved?.paper === "letter" ? "letter" : "a4",
      large: saved?.large === true,
      rules: saved?.rules !== false,
      glossary: saved?.glossary === true,
      bothSides: saved?.bothSides !== false,
      worked: typeof saved?.worked === "boolean" ? saved.worked : undefined,
    };
    sets.watch(() => {
      this.ready = this.#fetch();
    });
    if (outlet === "sheets") addEventListener("beforeprint", () => this.#fill());
  }

  /** @returns {PrintOptions} */
  get options() {
    const linked = this.#sets.set.varied ? Pool.VARIANTS : 1;
    const variants = this.#outlet === "sheets" ? this.chosen.variants : linked;
    // Solutions take a page for each variant, so a class's worth is printed only on request.
    return { ...this.chosen, variants, worked: this.chosen.worked ?? variants <= this.#few };
  }

  /** Why nothing can be printed, or "". */
  get obstacle() {
    const { items } = this.#sets.set;
    // A link's key has a lesson once, where sheets have it for each pupil.
    const dealt = items.filter(({ family }) => family || this.#outlet === "sheets");
    const count = dealt.length * this.options.variants;
    if (!items.length) return "Tick an exercise first.";
    if (this.failed) return "The exercises did not load. Check your connection, and try again.";
    if (count <= Printer.MOST_QUESTIONS) return "";
    return `That is ${count} questions in all, and the most for one printing is ${Printer.MOST_QUESTIONS}. Choose fewer exercises or variants.`;
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {Partial<PrintOptions>} changes */
  choose(changes) {
    Object.assign(this.chosen, changes);
    Saved.store(this.#key, this.chosen);
    this.#tell();
  }

  /** Open the print dialog. Gives what stood in the way, or "". @param {Printer["job"]} job */
  async print(job) {
    if (this.failed) this.ready = this.#fetch();
    await this.ready;
    if (this.obstacle) return this.obstacle;
    this.job = job;
    this.#filled = false;
    this.#fill();
    const { title } = document; // a PDF takes its file's name from it
    document.title = `${this.stock?.title} (${job})`;
    const done = () => {
      document.title = title;
      this.job = "sheets"; // the browser's own Print gives what the preview shows
      this.#filled = false;
    };
    addEventListener("afterprint", done, { once: true });
    print();
    return "";
  }

  async #fetch() {
    const turn = ++this.#turn;
    const { set, catalogue } = this.#sets;
    const stock = set.items.length
      ? await Sheets.stock(set, catalogue).catch(() => undefined)
      : null;
    if (turn !== this.#turn) return;
    this.stock = stock ?? null;
    this.failed = stock === undefined;
    this.#tell();
  }

  #tell() {
    this.job = "sheets"; // so that no key is printed unasked
    this.#filled = false;
    Pagination.tray.replaceChildren();
    document.documentElement.classList.remove("gp-printing");
    for (const watcher of this.#watchers) watcher();
  }

  #fill() {
    const { stock, options } = this;
    if (this.#filled || !stock || this.obstacle) return;
    const pages =
      this.job === "key"
        ? Key.pages(stock, options)
        : Sheets.pages(stock, Sheets.upTo(options.variants), options);
    // With no margin, a browser adds no heading of its own; each page has its margins inside it.
    const size = Dom.make("style", {}, `@page{size:${options.paper};margin:0}`);
    Pagination.tray.replaceChildren(size, ...pages);
    document.documentElement.classList.add("gp-printing");
    this.#filled = true;
  }
}
