/**
 * The teacher's sets, kept in her browser as their links, with the one she last opened first.
 *
 * assignment   a set whose link has been given out. Editing never alters it: the changes are a set
 *              of their own, `from` it, until she says that they correct it or begin a new one.
 *
 * @typedef {{link: string, time: number, given: boolean, from?: string}} KeptSet `time` is that of
 *   its last change, in milliseconds
 */
class Sets {
  static #KEY = "sets:1";

  /** @returns {TeachingSet} */
  static blank() {
    const words = { title: "", instructions: "" };
    return { id: Links.newId(), items: [], ...words, solutions: true, marks: true, varied: false };
  }

  /** All her sets as plain JSON, which stays the same until one of them changes. */
  static backup() {
    const worth = Sets.#stored().filter((kept) => Sets.#read(kept)?.items.length !== 0);
    return worth.sort((a, b) => (a.link < b.link ? -1 : 1));
  }

  /** Whether `restore` can take this. @param {any} data @returns {data is KeptSet[]} */
  static sound(data) {
    const whole = (/** @type {any} */ kept) =>
      typeof kept?.link === "string" && Number.isFinite(kept.time) && "given" in kept;
    return Array.isArray(data) && data.every(whole);
  }

  /**
   * Merge in what `backup` gave, and say whether the result was saved. Of two editions of a set,
   * one that was given out beats one that was not, and then the later beats the earlier.
   * @param {unknown} data
   */
  static restore(data) {
    if (!Sets.sound(data)) return false;
    const all = new Map(Sets.#stored().map((kept) => [Sets.#id(kept), kept]));
    for (const theirs of data) {
      const id = Sets.#id(theirs);
      const [winner, loser] = [all.get(id) ?? theirs, theirs].sort(
        (a, b) => Number(b.given) - Number(a.given) || b.time - a.time,
      );
      all.set(id, winner);
      // Changes made at home to a set that was meanwhile given out at school.
      const later = loser.time > winner.time && loser.link !== winner.link && Sets.#read(loser);
      const own = Links.digest(loser.link);
      if (later && !all.has(own)) {
        all.set(own, { ...loser, link: Links.write({ ...later, id: own }), from: id });
      }
    }
    return Saved.store(Sets.#KEY, [...all.values()]);
  }

  /** A bare link, as the releases kept, may have been given out. @returns {KeptSet[]} */
  static #stored() {
    const saved = Saved.load(Sets.#KEY);
    return (Array.isArray(saved) ? saved : Sets.#released()).map((kept) =>
      Sets.sound([kept]) ? kept : { link: String(kept), time: 0, given: true },
    );
  }

  /** The ticks in "chooser:1", as the link that they made, so that the set has that link's id. */
  static #released() {
    const { ids, solutions, marks, title } = Saved.load("chooser:1") ?? {};
    if (!Array.isArray(ids) || !ids.length) return [];
    const switches = `${Number(solutions !== false)}${Number(marks !== false)}`;
    const words = typeof title === "string" ? title.trim() : "";
    return [Saved.fragment("assignment", 1, `${[switches, ...ids].join("~")}:${words}`)];
  }

  /** Null for a link that only a newer site can read. @param {KeptSet} kept @param {Catalogue | null} catalogue */
  static #read({ link }, catalogue = null) {
    const set = Links.read(link, catalogue, 0);
    return typeof set === "string" ? null : set;
  }

  /** @param {KeptSet} kept */
  static #id = (kept) => Sets.#read(kept)?.id ?? kept.link;

  #all = Sets.#stored();
  /** @type {{all: KeptSet[], set: TeachingSet}[]} */
  #past = [];
  #typing = "";
  /** @type {(() => void)[]} */
  #watchers = [];
  /** Whether the last change reached the browser's storage. */
  saved = true;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    /** The set in hand. Read it freely; alter it only through `change` and `open`. */
    this.set = this.kept()[0] ?? Sets.blank();
    const refresh = () => {
      this.#all = Sets.#stored();
      this.#past = []; // or Undo would take back what the other tab did
      this.set = this.#setOf(this.set.id) ?? this.set;
      this.#tell();
    };
    Saved.watch(() => Sets.#KEY, refresh);
  }

  /** Every set that this browser has kept. */
  kept() {
    return this.#all.flatMap((kept) => Sets.#read(kept, this.catalogue) ?? []);
  }

  /** Whether a set is an assignment. */
  given(set = this.set) {
    return Boolean(this.#find(set.id)?.given);
  }

  /** The assignment that a set is changed from, until she has said what the changes are. */
  origin(set = this.set) {
    return this.#setOf(this.#find(set.id)?.from);
  }

  /** Call this now, and whenever the set in hand changes. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Take another set in hand, as one step that can be undone. @param {TeachingSet} set */
  open(set) {
    this.#step();
    this.amend(set);
  }

  /** Open a set from a link. One that is not as it is kept here came from elsewhere, so pupils may have it. @param {TeachingSet} set */
  receive(set) {
    const known = this.#setOf(set.id);
    this.#step();
    if (!known || Links.write(known) !== Links.write(set)) {
      const kept = this.#find(set.id) ?? { link: Links.write(set), time: 0 };
      this.#all = [{ link: kept.link, time: kept.time, given: true }, ...this.#besides(set.id)];
    }
    this.amend(set);
  }

  /** @param {Partial<TeachingSet>} changes */
  change(changes) {
    this.open({ ...this.set, ...changes });
  }

  /** A run of typing is one step. @param {"title" | "instructions"} field @param {string} text */
  type(field, text) {
    if (this.#typing !== field) this.#step(field);
    this.amend({ ...this.set, [field]: text });
  }

  /** Take a set in hand, with no step to undo. @param {TeachingSet} set */
  amend(set) {
    const own = this.#find(set.id);
    const fixed = own?.given ? this.#setOf(set.id) : this.origin(set);
    if (fixed && Links.write({ ...set, id: fixed.id }) === Links.write(fixed)) {
      return this.#put({ ...set, id: fixed.id }, {}, set.id);
    }
    const id = own?.given ? Links.newId() : set.id;
    this.#put({ ...set, id }, { given: false, from: fixed?.id });
  }

  /** The link is leaving this page: from now on the set is fixed, and Undo cannot unfix it. */
  giveOut() {
    if (this.origin() || !this.set.items.length) return;
    const news = !this.given();
    this.#past = [];
    this.#typing = "";
    if (news) this.#put(this.set, { given: true });
    else this.#tell();
  }

  /** The changes take the place of their assignment, under its id. */
  correct() {
    const [origin, { id, items, varied }] = [this.origin(), this.set];
    if (!origin) return;
    // The numbers that pupils have drawn count from `start`, as the key's do.
    const drawn = varied && origin.varied ? origin.items : [];
    const steady = items.map((item) => drawn.find((e) => Links.key(e) === Links.key(item)) ?? item);
    this.#step();
    this.#put({ ...this.set, id: origin.id, items: steady }, { given: true }, id);
  }

  /** The changes are a set of their own. */
  beginNew() {
    this.#step();
    this.#put(this.set, { from: undefined, time: Date.now() });
  }

  /** Forget the set in hand, and take up the one that it came from, or the next. */
  drop() {
    const origin = this.origin();
    this.#step();
    this.#all = this.#besides(this.set.id);
    this.amend(origin ?? this.kept()[0] ?? Sets.blank());
  }

  get undoable() {
    return this.#past.length > 0;
  }

  undo() {
    const { all, set } = this.#past.pop() ?? { all: this.#all, set: this.set };
    this.#typing = "";
    this.#keep(all, set);
  }

  /** @param {string} [id] */
  #find(id) {
    return id ? this.#all.find((kept) => Sets.#id(kept) === id) : undefined;
  }

  /** @param {string} [id] */
  #setOf(id) {
    const kept = this.#find(id);
    return (kept && Sets.#read(kept, this.catalogue)) ?? undefined;
  }

  /** All other sets, less the empty ones. @param {string[]} ids */
  #besides(...ids) {
    return this.#all.filter((kept) => {
      const set = Sets.#read(kept);
      return !set || (!ids.includes(set.id) && set.items.length);
    });
  }

  #step(typing = "") {
    this.#past.push({ all: this.#all, set: this.set });
    this.#typing = typing;
  }

  /** @param {TeachingSet} set @param {Partial<KeptSet>} facts @param {string} spent the id of a set that it replaces */
  #put(set, facts, spent = set.id) {
    const [link, before] = [Links.write(set), this.#setOf(set.id)];
    const same = before && Links.write(before) === link && this.#find(set.id);
    const kept = { link, time: Date.now(), given: false, ...same, ...facts };
    this.#keep([kept, ...this.#besides(set.id, spent)], set);
  }

  /** @param {KeptSet[]} all @param {TeachingSet} set */
  #keep(all, set) {
    this.#all = all;
    this.set = set;
    this.saved = Saved.store(Sets.#KEY, all);
    this.#tell();
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }
}
