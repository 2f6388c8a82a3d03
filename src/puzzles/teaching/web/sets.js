/** The teacher's sets, kept in her browser as their links, with the one she last changed first. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Sets {
  /** @type {TeachingSet[]} */
  #past = [];
  #typing = "";
  /** @type {(() => void)[]} */
  #watchers = [];
  #key = "sets:1";

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    /** The set in hand. Read it freely; alter it only through `change` and `open`. */
    this.set = this.kept()[0] ?? Sets.blank();
    const refresh = () => {
      this.set = this.kept().find(({ id }) => id === this.set.id) ?? this.set;
      this.#tell();
    };
    Saved.watch(() => this.#key, refresh);
  }

  /** @returns {TeachingSet} */
  static blank() {
    const words = { title: "", instructions: "" };
    return { id: Links.newId(), items: [], ...words, solutions: true, marks: true, varied: false };
  }

  /** Every set that this browser has kept. */
  kept() {
    return this.#stored().flatMap(({ set }) => set ?? []);
  }

  #stored() {
    const saved = Saved.load(this.#key);
    return (Array.isArray(saved) ? saved : this.#released()).map((link) => {
      const set = Links.read(String(link), this.catalogue, 0);
      return { link, set: typeof set === "string" ? null : set };
    });
  }

  /** The links of all other sets, with any that only a newer site can read. @param {string} id */
  #besides(id) {
    const others = this.#stored().filter(({ set }) => !set || (set.id !== id && set.items.length));
    return others.map(({ link }) => link);
  }

  /** The ticks in "chooser:1", as the link that they made, so that the set has that link's id. */
  #released() {
    const { ids, solutions, marks, title } = Saved.load("chooser:1") ?? {};
    if (!Array.isArray(ids)) return [];
    const switches = `${Number(solutions !== false)}${Number(marks !== false)}`;
    const words = typeof title === "string" ? title.trim() : "";
    return [Saved.fragment("assignment", 1, `${[switches, ...ids].join("~")}:${words}`)];
  }

  /** A set's title, or else what it starts with. @param {TeachingSet} set */
  name({ title, items }) {
    if (!items.length) return title.trim() || "An empty set";
    const [first] = items;
    const words = title.trim() || `${first.lesson ?? this.catalogue.families[first.family]}…`;
    return `${words} (${Dom.plural(items.length, "question")})`;
  }

  /** Call this now, and whenever the set in hand changes. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Take another set in hand, as one step that can be undone. @param {TeachingSet} set */
  open(set) {
    this.#past.push(this.set);
    this.#typing = "";
    this.amend(set);
  }

  /** @param {Partial<TeachingSet>} changes */
  change(changes) {
    this.open({ ...this.set, ...changes });
  }

  /** A run of typing is one step. @param {"title" | "instructions"} field @param {string} text */
  type(field, text) {
    if (this.#typing !== field) this.#past.push(this.set);
    this.#typing = field;
    this.amend({ ...this.set, [field]: text });
  }

  get undoable() {
    return this.#past.length > 0;
  }

  undo() {
    this.#typing = "";
    this.amend(this.#past.pop() ?? this.set);
  }

  /** Forget the set in hand, and take up the next. */
  drop() {
    Saved.store(this.#key, this.#besides(this.set.id));
    this.open(this.kept()[0] ?? Sets.blank());
  }

  /** Take a set in hand, with no step to undo. @param {TeachingSet} set */
  amend(set) {
    this.set = set;
    Saved.store(this.#key, [Links.write(set), ...this.#besides(set.id)]);
    this.#tell();
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }
}
