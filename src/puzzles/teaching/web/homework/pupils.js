/**
 * The pupils who have worked on one set in this browser. Each has a random id, and all their work
 * is stored under it, so nothing that one pupil does can reach another's.
 *
 * @typedef {object} Pupil
 * @property {string} id
 * @property {string} name
 * @property {string} title the set's, when they last worked on it
 * @property {number} time when that was, in milliseconds
 * @property {Record<string, number>} variants the number that they were dealt for each family
 * @property {string[]} [carried] exercises begun under the first release, which counted no tries
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Pupils {
  #key;
  #set;

  /** @param {TeachingSet} set */
  constructor(set) {
    this.#set = set;
    this.#key = `pupils:2:${set.id}`;
  }

  /** Whether two names differ only in capitals and spaces. @param {string} a @param {string} b */
  static alike(a, b) {
    const plain = (/** @type {string} */ name) => name.normalize().toLowerCase().replace(/\s/g, "");
    return plain(a) === plain(b);
  }

  /** What begins the key of everything that is saved for a pupil. @param {Pupil} pupil */
  static space = (pupil) => `pupil:2:${pupil.id}:`;

  /** Everybody, latest first. @returns {Pupil[]} */
  get all() {
    const saved = Saved.load(this.#key);
    const sound = (/** @type {any} */ each) =>
      [each?.id, each?.name, each?.title].every((text) => typeof text === "string") &&
      each.variants;
    return Array.isArray(saved) ? saved.filter(sound) : [];
  }

  /** Somebody new, who is not yet saved. @returns {Pupil} */
  fresh(name = "") {
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
    return { id, name, title: this.#set.title, time: Date.now(), variants: {} };
  }

  /** Save a pupil as the latest. @param {Pupil} pupil */
  keep(pupil) {
    Object.assign(pupil, { title: this.#set.title, time: Date.now() });
    Saved.store(this.#key, [pupil, ...this.all.filter(({ id }) => id !== pupil.id)]);
  }

  /** Give a pupil a variant of each family that they have none of. It stays theirs, however the set is corrected. @param {Pupil} pupil @param {Source[]} sources */
  deal({ variants }, sources) {
    for (const [i, item] of this.#set.items.entries()) {
      if (item.family === undefined) continue;
      const cards = /** @type {Variant[]} */ (sources[i].cards);
      const ids = cards.map((_, n) => Pool.pick(cards, item.start, n + 1).id);
      variants[item.family] ??= this.#set.varied ? this.#draw(item.family, ids) : 1;
    }
  }

  /** A random variant, from those that the fewest pupils here have had. @param {string} family @param {string[]} ids of variant 1, 2, … */
  #draw(family, ids) {
    const dealt = this.all.map(({ variants }) => ids[variants[family] - 1]);
    const uses = ids.map((id) => dealt.filter((each) => each === id).length);
    const rarest = uses.flatMap((count, i) =>
      count === Math.min(...uses) ? ids.indexOf(ids[i]) + 1 : [],
    );
    return rarest[Math.floor(Math.random() * rarest.length)];
  }

  /** Call back when another tab saves a pupil. @param {(latest?: Pupil) => void} changed */
  watch(changed) {
    const tell = () => changed(this.all[0]);
    Saved.watch(() => this.#key, tell);
  }

  /**
   * The first release kept one pupil's work for each list of exercises, whatever the class. This is
   * that pupil, if there is one. `claim` moves the work to this set, so no other link inherits it.
   * @param {Catalogue} catalogue
   */
  released(catalogue) {
    // A set keeps the id of the version 1 link that it came from, even when it is changed.
    const ours = (/** @type {string} */ list) => {
      const link = Saved.fragment("assignment", 1, `11~${list}:${this.#set.title}`);
      const set = Links.read(link, catalogue);
      return typeof set !== "string" && set.id === this.#set.id;
    };
    const lists = Saved.keys().flatMap(
      (key) => /^(?:pupil:1|exercise:1:[^:]+):(.*\..*)/.exec(key)?.[1] ?? [],
    );
    const list = lists.find(ours);
    if (!list) return null;
    const ids = list.split("~");
    const [named, key] = [`pupil:1:${list}`, (/** @type {string} */ id) => `exercise:1:${id}`];
    const name = Saved.load(named);
    const carried = ids.filter((id) => Saved.load(`${key(id)}:${list}`));
    if (!name && !carried.length) return null;
    const pupil = { ...this.fresh(typeof name === "string" ? name : ""), carried };
    const claim = () => {
      for (const id of carried) {
        const [from, to] = [`${key(id)}:${list}`, `${key(id)}:${pupil.id}`];
        if (Saved.store(to, Saved.load(from))) Saved.store(from, null);
      }
      this.keep(pupil);
      Saved.store(named, null);
    };
    return { pupil, claim };
  }
}
