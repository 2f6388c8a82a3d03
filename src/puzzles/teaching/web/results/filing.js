/**
 * The hand-ins in a ledger, sorted into assignments. Filing only adds, and the sorting depends on
 * what is filed and never on the order in which it came.
 *
 * author   one pupil's saved work under one name; an author may hand in many times
 * owed     a hand-in that arrived damaged, and has not come whole since
 *
 * @typedef {{set: string, title: string, pupil: string, name: string, time: number, code: string,
 *   key: string[]}} Filed
 * @typedef {{name: string, fault: string, key: string[]}} Owed
 * @typedef {{id: string, title: string, time: number, filed: Filed[], owed: Owed[],
 *   items?: string[]}} Pile an assignment: `time` is that of its first hand-in, and `items` are
 *   known if its set is
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Filing {
  static MOST = 10_000;
  static MOST_BYTES = 50e6;
  /** The kinds of fact whose keys go on with an author. */
  static #PERSONAL = ["hand-in", "aside", "moved", "mark"];
  /** @type {WeakMap<Fact, Filed>} */
  static #heads = new WeakMap();

  /** @param {{set: string, pupil: string, name: string}} handedIn */
  static author = ({ set, pupil, name }) => [set, pupil, name];

  /** The fact that files a code, or null if it is not whole. Its key spares us reading the code again. @param {string} code @returns {Fact | null} */
  static fact(code) {
    const read = HandIn.decode(code);
    if (!read) return null;
    const rest = [read.title, String(read.time || 0), code.slice(0, 12)];
    return { key: ["hand-in", ...Filing.author(read), ...rest], time: 0, value: code };
  }

  /** @param {Fact} fact @returns {Filed} */
  static head(fact) {
    const { key, value: code } = fact;
    const [, set, pupil, name, title, time] = key;
    const head = Filing.#heads.get(fact) ?? { set, pupil, name, title, time: +time, code, key };
    Filing.#heads.set(fact, head);
    return head;
  }

  /** Earliest first. @param {Filed} a @param {Filed} b */
  static order = (a, b) => a.time - b.time || (a.code < b.code ? -1 : 1);

  /** What version 1 of the results held. @param {any} saved any rubbish @returns {Fact[]} */
  static released(saved) {
    const list = (/** @type {any} */ items) => (Array.isArray(items) ? items.filter(Boolean) : []);
    const marks = Object.entries(saved?.marks ?? {});
    const fact = (/** @type {string[]} */ key, /** @type {unknown} */ value) => {
      return { key, time: 1, value };
    };
    const filed = list(saved?.filed).flatMap(({ code, pile }) => {
      const filing = Filing.fact(code);
      if (!filing) return [];
      const head = Filing.head(filing);
      const [author, start] = [Filing.author(head), `${head.pupil}:${head.name}:`];
      const moved = pile !== `${head.set}:${head.title}`;
      return [
        filing,
        ...(moved ? [fact(["moved", ...author, head.title], String(pile))] : []),
        ...marks.flatMap(([key, worth]) => {
          const rest = key.startsWith(start) ? key.slice(start.length).split(":") : [];
          return rest.length === 2 ? fact(["mark", ...author, ...rest], worth) : [];
        }),
      ];
    });
    const owed = list(saved?.notes)
      .filter(({ name, fault }) => name && ["damaged", "bare", "newer"].includes(fault))
      .map(({ name, fault }) => fact(["owed", String(saved.shown ?? ""), "", String(name)], fault));
    return [...filed, ...owed];
  }

  /** @param {Ledger} ledger @param {() => TeachingSet[]} sets those that she is known to have set */
  constructor(ledger, sets) {
    this.ledger = ledger;
    this.sets = sets;
  }

  /** The hand-ins among these facts that are not filed yet, each once. @param {Fact[]} facts */
  fresh(facts) {
    const unseen = facts.filter(({ key }) => key[0] === "hand-in" && !this.ledger.find(key));
    return [...new Map(unseen.map((fact) => [fact.value, fact])).values()];
  }

  /** Why these facts cannot be added, if they cannot. @param {Fact[]} facts */
  refusal(facts) {
    const fresh = this.fresh(facts);
    const all = [...this.ledger.all("hand-in"), ...fresh];
    const bytes = all.reduce((sum, { value }) => sum + value.length, 0);
    if (!fresh.length || (all.length <= Filing.MOST && bytes <= Filing.MOST_BYTES)) return "";
    const [most, would] =
      all.length > Filing.MOST
        ? [Dom.plural(Filing.MOST, "hand-in"), Dom.number(all.length)]
        : [`${Filing.MOST_BYTES / 1e6} MB of hand-ins`, `${Math.ceil(bytes / 1e6)} MB`];
    return `This page keeps at most ${most}, and these would make ${would}, so none was added. Save a backup, then delete older results.`;
  }

  /** Every assignment, the latest first. @returns {Pile[]} */
  get piles() {
    const filed = this.ledger.all("hand-in").map(Filing.head).sort(Filing.order);
    const sets = this.sets();
    const homeOf = this.#homes(filed);
    const piles = Markbook.groups(filed, homeOf).map((some) => {
      const id = homeOf(some[0]);
      const own = some.filter(({ set, title, code }) =>
        code[0] === "1" ? id === `${set}:${title}` : id.split(":")[0] === set,
      );
      // A correction's title is the last to appear, however long the old link stays in use.
      const title = [...new Set((own[0] ? own : some).map((each) => each.title))].at(-1) ?? "";
      const set = sets.find((set) => homeOf(Filing.#asked(set)) === id);
      const known = set && { title: set.title, items: set.items.map(Links.key) };
      return /** @type {Pile} */ ({
        id,
        title,
        time: some[0].time,
        filed: some,
        owed: [],
        ...known,
      });
    });
    for (const { key, value: fault, time } of this.ledger.all("owed")) {
      const [, near, title, name] = key;
      const home = piles.find(({ id }) => id === near) ?? Filing.placed(piles, title, near);
      const id = home?.id ?? `:${title}`;
      if (!piles.some((pile) => pile.id === id))
        piles.push({ id, title, time, filed: [], owed: [] });
      piles.find((pile) => pile.id === id)?.owed.push({ name, fault, key });
    }
    return piles
      .map((pile) => ({ ...pile, title: pile.title || "Exercises" }))
      .sort((a, b) => b.time - a.time || (a.id < b.id ? -1 : 1));
  }

  /** The assignment in which a set's hand-ins will be, without them. @param {TeachingSet} set @returns {Pile} */
  awaited(set) {
    const { id, title } = set;
    const filed = this.ledger.all("hand-in", id).map(Filing.head).sort(Filing.order);
    const home = this.#homes(filed)(Filing.#asked(set));
    return { id: home, title: title || "Exercises", time: Date.now(), filed: [], owed: [] };
  }

  /** A set, as a hand-in for it would be sorted. @param {TeachingSet} set */
  static #asked({ id, title, items }) {
    return { set: id, title, pupil: "", name: "", items: items.map(Links.key) };
  }

  /**
   * An assignment is a set, whatever corrections it has had. But while hand-ins were of version 1,
   * she began a new one by editing the last. So such a set has an assignment for each title, and a
   * later title is a correction only if the items are the same.
   * @param {Filed[]} filed earliest first
   * @returns {(each: Filed | (Omit<Filed, "time" | "code" | "key"> & {items: string[]})) => string}
   */
  #homes(filed) {
    const old = filed.filter(({ code }) => code[0] === "1").reverse();
    const bySet = new Map(
      Markbook.groups(old, ({ set }) => set).map((some) => [some[0].set, some]),
    );
    return (each) => {
      const { set, title, pupil, name } = each;
      const said =
        this.ledger.get("moved", set, pupil, name, title) ?? this.ledger.get("under", set, title);
      const earlier = bySet.get(set);
      if (said || !earlier) return said ?? set;
      if (earlier.some((other) => other.title === title)) return `${set}:${title}`;
      const first = filed.find((other) => other.set === set && other.title === title) ?? each;
      const items = String("items" in first ? first.items : Markbook.itemsOf(first));
      return `${set}:${earlier.find((other) => String(Markbook.itemsOf(other)) === items)?.title ?? title}`;
    };
  }

  /**
   * The assignment of a hand-in whose record cannot be read, by the line after its name.
   * @template {Pile} P @param {P[]} piles @param {string} title @param {string} near the one that it was pasted with
   */
  static placed(piles, title, near) {
    const plain = (/** @type {string} */ text) =>
      ClassList.words(text.replace(/&\w+;/g, "")).join(" ");
    const wanted = plain(title);
    // Mail wraps a long title, and may run all the lines into one.
    const fits = (/** @type {string} */ words) =>
      plain(words) === wanted || (title.length > 25 && plain(words).startsWith(wanted));
    const titles = (/** @type {P} */ pile) =>
      new Set([pile, ...pile.filed].map((each) => each.title));
    const fitting = title ? piles.filter((pile) => [...titles(pile)].some(fits)) : piles;
    return fitting.find(({ id }) => id === near) ?? (title ? fitting[0] : undefined);
  }

  /** Whether a hand-in is from the pupil whom an unreadable one names, perhaps with its title run on. @param {Filed} filed @param {string} named */
  static from = ({ name, title }, named) =>
    [name, `${name} ${title}`].some((each) => ClassList.key(each) === ClassList.key(named));

  /** Those who must still send their work again. @param {Pile} pile */
  static waiting = ({ filed, owed }) =>
    owed.filter(({ name }) => !filed.some((each) => Filing.from(each, name)));

  /** One pupil's hand-ins, the one that counts first and then the latest. @param {Filed[]} filed */
  ranked(filed) {
    const latest = [...filed].sort(Filing.order).reverse();
    const counts =
      latest.find(({ key }) => !this.ledger.get("aside", ...key.slice(1))) ?? latest[0];
    return [counts, ...latest.filter((each) => each !== counts)];
  }

  /** Make one of a pupil's hand-ins count, until a still later one comes. @param {Filed} chosen @param {Filed[]} theirs */
  prefer(chosen, theirs) {
    for (const each of theirs) {
      const later = each !== chosen && Filing.order(chosen, each) < 0;
      this.ledger.set(["aside", ...each.key.slice(1)], later);
    }
  }

  /** Count these hand-ins in another assignment. @param {Filed[]} filed @param {string} id */
  move(filed, id) {
    for (const each of filed) this.ledger.set(["moved", ...Filing.author(each), each.title], id);
  }

  /** The same for all of a set's hand-ins under one title, now and to come. @param {Filed} example @param {string} id */
  moveAll({ set, title }, id) {
    this.ledger.set(["under", set, title], id);
  }

  /** The facts to drop with these hand-ins, so that nothing is left of their authors. @param {Pile} pile @param {Filed[]} gone */
  traces(pile, gone) {
    const author = (/** @type {string[]} */ key) => Ledger.id(key.slice(1, 4));
    const codes = new Set(gone.map(({ code }) => code));
    const staying = this.ledger.all("hand-in").filter(({ value }) => !codes.has(value));
    const left = new Set(gone.map(({ key }) => author(key)));
    for (const { key } of staying) left.delete(author(key));
    const whole = gone.length === pile.filed.length;
    const owed = pile.owed.filter(
      ({ name }) => whole || gone.some((each) => Filing.from(each, name)),
    );
    const sets = new Set(staying.map(({ key }) => key[1]));
    const theirs = (/** @type {Fact} */ { key, value }) =>
      Filing.#PERSONAL.includes(key[0])
        ? codes.has(value) || left.has(author(key))
        : key[0] === "under" && !sets.has(key[1]);
    return [
      ...this.ledger.all().filter(theirs),
      ...owed.flatMap((o) => this.ledger.find(o.key) ?? []),
    ];
  }

  /** Her latest mark under any of these keys. @type {Marks} */
  marks = (keys) =>
    keys
      .flatMap((key) => this.ledger.find(["mark", ...key]) ?? [])
      .sort((a, b) => b.time - a.time)[0]?.value ?? null;

  /** Give an answer her own mark, or take it away. @param {Cell} cell @param {number | null} worth */
  mark(cell, worth) {
    const after = Math.max(
      ...cell.keys.map((key) => this.ledger.find(["mark", ...key])?.time ?? 0),
    );
    for (const key of cell.keys) this.ledger.set(["mark", ...key], worth, after);
    Markbook.mark(cell, worth);
  }
}
