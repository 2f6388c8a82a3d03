/**
 * All that the results page keeps, as facts in IndexedDB. docs/contributing/formats.md lists them.
 *
 * Of two facts with one key the later stands, so two tabs, a backup and an Undo all merge by one
 * rule, in any order.
 *
 * @typedef {{key: string[], time: number, value: any, backed?: boolean}} Fact the key begins with
 *   its kind; `backed` says that a backup holds it
 */
class Ledger {
  static #NAME = "grid-puzzles:results";
  static #STORE = "facts";

  /** @param {string[]} key */
  static id = (key) => JSON.stringify(key);

  /** The fact that stands. @param {Fact | undefined} ours @param {Fact} theirs */
  static winner(ours, theirs) {
    if (!ours || ours.time < theirs.time) return theirs;
    if (ours.time > theirs.time) return ours;
    const [a, b] = [ours, theirs].map(({ value }) => JSON.stringify(value));
    return a < b || (a === b && theirs.backed && !ours.backed) ? theirs : ours;
  }

  /** @type {Map<string, Fact>} */
  #facts = new Map();
  /** @type {Map<string, {fact: Fact, gone: boolean}>} Changes that the browser has not stored. */
  #unsaved = new Map();
  #tabs = new BroadcastChannel(Ledger.#NAME);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Whether the browser refused to store the last changes. */
  refused = false;
  /** Whether it refused to give what it has stored. */
  unread = false;

  /** @param {() => void} changed called when another tab may have changed something */
  constructor(changed) {
    const refresh = () => this.read().then(changed);
    this.#tabs.onmessage = refresh;
    addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  }

  /** The facts whose keys begin so. @param {string[]} start */
  all(...start) {
    return [...this.#facts.values()].filter(({ key }) => start.every((part, i) => key[i] === part));
  }

  /** @param {string[]} key */
  find = (key) => this.#facts.get(Ledger.id(key));

  /** @param {string[]} key */
  get = (...key) => this.find(key)?.value;

  /** State something, later than the fact it replaces even if the clock is slow. Null takes it back. @param {string[]} key @param {unknown} value */
  set(key, value, after = 0) {
    const time = Math.max(Date.now(), after + 1, (this.find(key)?.time ?? 0) + 1);
    this.merge([{ key, time, value }]);
  }

  /** @param {Fact[]} facts */
  merge(facts) {
    for (const fact of facts) {
      const id = Ledger.id(fact.key);
      if (Ledger.winner(this.#facts.get(id), fact) !== fact) continue;
      this.#facts.set(id, fact);
      this.#unsaved.set(id, { fact, gone: false });
    }
  }

  /** Forget facts. Merging them again undoes it. @param {Fact[]} facts */
  drop(facts) {
    for (const fact of facts) {
      this.#facts.delete(Ledger.id(fact.key));
      this.#unsaved.set(Ledger.id(fact.key), { fact, gone: true });
    }
  }

  /** Take up what is stored, under any changes that are not. */
  async read() {
    const stored = await this.#transact("readonly", (store) => store.getAll());
    this.unread = !stored;
    if (!stored) return;
    this.#facts = new Map(stored.result.map((fact) => [Ledger.id(fact.key), fact]));
    for (const [id, { fact, gone }] of this.#unsaved) {
      if (gone) this.#facts.delete(id);
      else this.#facts.set(id, Ledger.winner(this.#facts.get(id), fact));
    }
  }

  /** Store every change or none, and say which. */
  async save() {
    const changes = [...this.#unsaved];
    if (!changes.length) return true;
    const done = await this.#transact("readwrite", (store) => {
      for (const [, { fact, gone }] of changes) {
        const asked = store.get(fact.key);
        asked.onsuccess = () => {
          if (gone) store.delete(fact.key);
          else store.put(Ledger.winner(asked.result, fact));
        };
      }
      return true;
    });
    this.refused = !done;
    if (!done) return false;
    for (const [id, change] of changes) {
      if (this.#unsaved.get(id) === change) this.#unsaved.delete(id);
    }
    this.#tabs.postMessage("changed");
    return true;
  }

  /**
   * What `act` gave, once its transaction is complete. Null if storage is blocked or full.
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} act
   * @returns {Promise<T | null>}
   */
  #transact(mode, act) {
    const run = async () => {
      /** @type {IDBDatabase} */
      const base = await new Promise((resolve, reject) => {
        const opening = indexedDB.open(Ledger.#NAME, 2);
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore(Ledger.#STORE, { keyPath: "key" });
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = reject;
      });
      return new Promise((resolve, reject) => {
        const transaction = base.transaction(Ledger.#STORE, mode);
        base.close(); // once the transaction is over
        const result = act(transaction.objectStore(Ledger.#STORE));
        transaction.oncomplete = () => resolve(result);
        transaction.onabort = reject;
      });
    };
    const turn = this.#queue.then(run).catch(() => null);
    this.#queue = turn;
    return turn;
  }
}
