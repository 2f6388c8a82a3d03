/**
 * A widget is one JSON state and a view of it. This gives it undo, saving and links.
 *
 * A position opened from a link is saved apart from the reader's own work, so neither harms the
 * other, until the reader chooses to keep it. docs/contributing/formats.md has the formats.
 *
 * @template State, Data
 * @typedef {object} WidgetSpec
 * @property {number} version of both the state and the link
 * @property {(data: Data) => State} start
 * @property {(state: State, data: Data) => boolean} valid given any rubbish; throwing means no
 * @property {(state: State, data: Data) => string} write the position, as text for a link
 * @property {(text: string, data: Data) => State} read the reverse; `valid` checks the result
 * @property {(widget: Widget<State, Data>) => (state: State) => void} view builds the controls
 *   once, and returns the function that shows a state
 * @property {(state: State, data: Data) => string} status what to say of a state that has come
 *   from loading, undo, redo or reset
 * @property {(state: State, data: Data) => boolean} [solved] whether it is won, if it can be
 * @property {(state: State, data: Data) => State} [solution] the state that "Show me" gives
 * @property {(state: State, data: Data) => State} [reset] if Reset should keep some settings
 */

/** @template State, Data */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Widget extends Frame {
  /** @type {Map<string, WidgetSpec<any, any>>} */
  static #specs = new Map();
  /** @type {Widget<any, any>[]} */
  static all = [];

  #work;
  #spec;
  #show;
  /** @type {string | null} The text of the link whose position is open. */
  #visit = null;
  #undo = this.tool("Undo", () => this.#travel(true, "Undone."));
  #redo = this.tool("Redo", () => this.#travel(false, "Redone."));

  /** @template S, D @param {string} name @param {WidgetSpec<S, D>} spec */
  static define(name, spec) {
    Widget.#specs.set(name, spec);
  }

  /**
   * A spec's `write` and `read`, for a link that is the state's fields in order. Each is a `Number`
   * or a `String`, but the last may be an `Array` of strings.
   * @param {Record<string, (part: string) => unknown>} kinds
   * @returns {Pick<WidgetSpec<any, unknown>, "write" | "read">}
   */
  static fields(kinds, separator = "-") {
    const names = Object.keys(kinds);
    return {
      write: (state) => names.flatMap((name) => state[name]).join(separator),
      read(text) {
        const parts = text.split(separator);
        const values = Object.values(kinds).map((kind, i) =>
          kind === Array ? parts.slice(i) : kind(parts[i]),
        );
        return Object.fromEntries(names.map((name, i) => [name, values[i]]));
      },
    };
  }

  /** Bring a widget's HTML to life. If that fails, its static figure stays. @param {HTMLElement} root */
  static mount(root) {
    const spec = Widget.#specs.get(root.dataset.widget ?? "");
    if (!spec) throw new Error(`No script defines the widget "${root.dataset.widget}".`);
    const data = JSON.parse(root.querySelector(":scope > script")?.textContent ?? "");
    const twins = Widget.all.filter((other) => other.root.dataset.id === root.dataset.id).length;
    const id = `${root.dataset.id}${twins ? `_${twins + 1}` : ""}`;
    Widget.all.push(new Widget(root, id, spec, data));
    root.classList.add("gp-on");
    for (const event of ["DOMContentLoaded", "hashchange"]) addEventListener(event, Widget.#arrive);
  }

  /** Give the address's link to its widget, or to the first, which will say that it is damaged. */
  static #arrive() {
    const link = Saved.parse(location.hash);
    const widget = Widget.all.find(({ id }) => id === link?.id) ?? Widget.all[0];
    if (link) widget.#follow(link);
  }

  /** @param {HTMLElement} root @param {string} id @param {WidgetSpec<State, Data>} spec @param {Data} data */
  constructor(root, id, spec, data) {
    super(root);
    this.id = id;
    this.data = data;
    this.#spec = spec;
    /** Read it freely; change it only through `set`. */
    this.state = spec.start(data);
    this.#work = new Saved.Work({
      field: "state",
      valid: (state) => spec.valid(state, data),
      opened: () => this.#refresh(),
    });
    this.tool("Reset", () => {
      const fresh = spec.reset?.(this.state, data) ?? spec.start(data);
      this.replace(fresh, "Started again. Undo brings your work back.");
    });
    this.tool("Link", () => this.offer(location.href.split("#")[0] + this.#fragment()));
    this.allowFullScreen();
    this.live.addEventListener("keydown", (event) => this.#shortcut(event));
    root.addEventListener("gp-show-me", () => this.solve());
    root.append(this.live);
    this.#show = spec.view(this);
    this.#openOwn();
    const link = Saved.parse(location.hash);
    if (link?.id === id) this.#follow(link);
  }

  /**
   * Move to a new state, as one step that can be undone, and say what happened.
   * @param {State} state @param {string} [message] @param {"" | "good" | "bad"} [tone]
   */
  set(state, message, tone) {
    this.#work.set(state);
    if (this.#visit !== null) Saved.store(this.#visitKey, this.#visit);
    this.#refresh(message, tone);
  }

  /**
   * As `set`, given only the fields that change.
   * @param {Partial<State>} changes @param {string} [message] @param {"" | "good" | "bad"} [tone]
   */
  update(changes, message, tone) {
    this.set({ ...this.state, ...changes }, message, tone);
  }

  /**
   * As `set`, for a step that sweeps work away. It can be undone however many steps follow.
   * @param {State} state @param {string} [message]
   */
  replace(state, message) {
    this.#work.replace(state);
    this.#refresh(message);
  }

  /**
   * As `set`, but part of the previous step: for the frames of an animation, say.
   * @param {State} state @param {string} [message] @param {"" | "good" | "bad"} [tone]
   */
  amend(state, message, tone) {
    this.#work.set(state, false);
    this.#refresh(message, tone);
  }

  /** Forget all its work, on every grid and with its history. Gives the way to bring it back. */
  clear() {
    if (this.#visit !== null) this.#leaveLink();
    const { record } = this.#work;
    const open = (/** @type {unknown} */ saved) => {
      this.#work.open(`${this.id}:${this.#spec.version}`, this.#spec.start(this.data), saved);
      this.#work.note({});
    };
    open(null);
    return () => open(record);
  }

  get solvable() {
    return Boolean(this.#spec.solution);
  }

  /** Show its solution, if it has one, and give the way to hide it again. */
  solve() {
    const { state } = this;
    if (this.#spec.solution) this.replace(this.#spec.solution(state, this.data));
    return () => this.set(state);
  }

  /** For paper with answers: show its solution, and save nothing. Gives the way back. */
  print() {
    if (this.#spec.solution) {
      this.state = this.#spec.solution(this.#spec.start(this.data), this.data);
      this.#show(this.state);
      this.root.classList.add("gp-printed");
    }
    return () => {
      this.root.classList.remove("gp-printed");
      this.#refresh();
    };
  }

  #fragment() {
    return Saved.fragment(this.id, this.#spec.version, this.#spec.write(this.state, this.data));
  }

  /** @param {string} [message] @param {"" | "good" | "bad"} [tone] */
  #refresh(message, tone) {
    this.state = /** @type {State} */ (this.#work.value);
    Dom.enable(this.#undo, this.#work.past.length);
    Dom.enable(this.#redo, this.#work.future.length);
    this.offer();
    this.#show(this.state);
    this.say(message ?? this.#spec.status(this.state, this.data), tone);
    const solved = Boolean(this.#spec.solved?.(this.state, this.data));
    const news = solved && !this.root.hasAttribute("data-solved");
    this.root.toggleAttribute("data-solved", solved);
    if (news) this.root.dispatchEvent(new Event("gp-solved", { bubbles: true }));
  }

  /** @param {boolean} back @param {string} done */
  #travel(back, done) {
    if (!this.#work.travel(back)) return;
    this.#refresh(`${done} ${this.#spec.status(this.#work.value, this.data)}`);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const key = event.key?.toLowerCase();
    const typing = /** @type {Element} */ (event.target).matches(":read-write");
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? this.#redo : this.#undo).click();
  }

  /** Where the text is stored of the last link that the reader worked on. */
  get #visitKey() {
    return `visited:${this.id}:${this.#spec.version}`;
  }

  /** The position that a link's text holds, if it is sound. @param {unknown} text @returns {State | undefined} */
  #read(text) {
    if (typeof text === "string") return this.#work.checked(() => this.#spec.read(text, this.data));
  }

  /** Put buttons in the notice. They go when pressed, so each hands on the focus. @param {string} words @param {Record<string, () => void>} choices */
  #ask(words, choices) {
    const buttons = Object.entries(choices).map(([label, press]) =>
      Dom.button(label, () => {
        press();
        this.#undo.focus({ preventScroll: true });
      }),
    );
    this.notify(Dom.make("span", {}, words), ...buttons);
  }

  /** Show the reader's own work, and offer any that they left on a link. */
  #openOwn() {
    this.#visit = null;
    this.#work.open(`${this.id}:${this.#spec.version}`, this.#spec.start(this.data));
    const text = Saved.load(this.#visitKey);
    const state = this.#read(text);
    if (state === undefined) return this.notify();
    this.#ask("You also have work that began from a link.", {
      "Open it": () => this.#openVisit(text, state),
      Dismiss: () => {
        Saved.store(this.#visitKey, null);
        this.notify();
      },
    });
  }

  #leaveLink() {
    if (Saved.parse(location.hash)) history.replaceState(null, "", location.href.split("#")[0]);
    this.#openOwn();
  }

  /** Show the work saved on a link. @param {string} text @param {State} otherwise */
  #openVisit(text, otherwise) {
    this.#visit = text;
    this.#work.open(`${this.id}:${this.#spec.version}:${text}`, otherwise);
    this.#ask("You opened this from a link. Your own work is kept apart.", {
      "Keep as mine": () => {
        const { state } = this;
        Saved.store(this.#visitKey, null);
        this.#leaveLink();
        this.replace(state, "This is now your own work. Undo brings back what you had.");
        this.root.dispatchEvent(new Event("gp-kept", { bubbles: true }));
      },
      "Back to my work": () => this.#leaveLink(),
    });
  }

  /** @param {{id: string, version: number, text: string | null}} link */
  #follow({ id, version, text }) {
    const state = id === this.id && version === this.#spec.version ? this.#read(text) : undefined;
    if (text === null || state === undefined) {
      const newer = text !== null && version > this.#spec.version;
      const fault = newer ? "needs a newer copy of this site" : "is damaged or cut short";
      this.#openOwn();
      this.#ask(`This link ${fault}, so it was not opened. Your own work is unchanged.`, {
        OK: () => this.#leaveLink(),
      });
    } else {
      this.#openVisit(text, state);
      // A reload carries on. Following the link afresh shows its position, one undo from any edits.
      const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
        performance.getEntriesByType("navigation")
      );
      if (arrival?.type === "navigate" || arrival?.name !== location.href) this.replace(state);
    }
    this.root.closest("details")?.setAttribute("open", "");
    (this.root.querySelector("[data-linked]") ?? this.root).scrollIntoView(); // the thing shared
  }
}
