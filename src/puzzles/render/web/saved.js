/** The two ways in which work outlives the page: the browser's storage, and links. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Saved = (() => {
  const PREFIX = "#play=";
  const SAVED_STEPS = 20;
  const SAVED_LANDMARKS = 5;
  const MOST_LAYERS = 4; // of percent-encoding
  /** An assignment opens a lesson in a frame named for the pupil, whose work is then kept apart. */
  const PUPIL = window.name.startsWith("pupil:") ? window.name : "";
  const OURS = `grid-puzzles:${PUPIL}`;
  /** What an assignment that stores nothing lends to a lesson in its frame. @type {string | undefined} */
  const lent = PUPIL && Reflect.get(frameElement ?? {}, "lend")?.();
  /** @type {Map<string, unknown> | null} Stands in for the browser's storage, if that is not to be used. */
  let passing = lent ? new Map(JSON.parse(lent)) : null;
  let assigned = Boolean(PUPIL);
  /** @type {Set<string>} The keys whose latest value the browser refused. */
  const unsaved = new Set();

  /** From now on, see nothing that was saved, and keep nothing past this page. */
  function forgetful() {
    passing = new Map();
    assigned = false;
  }

  /** Name a frame for the keys that begin with `space`. If this page is forgetful, so is that one, but for those. @param {HTMLIFrameElement} frame @param {string} space */
  function share(frame, space) {
    const theirs = () => keys().filter((key) => key.startsWith(space));
    const lend = () => JSON.stringify(theirs().map((key) => [key.slice(space.length), load(key)]));
    Object.assign(frame, { name: space, lend: passing ? lend : undefined });
  }

  /** Tell the assignment that framed this page. A page from a disk has no origin to name. @param {object} news */
  const tell = (news) => parent.postMessage(news, /^https?:/.test(origin) ? "/" : "*");

  /** The pupil has come to the end of a lesson that was set. */
  const finished = () => tell({ finished: true });

  /** Every key that holds something. */
  function keys() {
    if (passing) return [...passing.keys()].filter((key) => load(key) !== null);
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(OURS));
      return ours.map((key) => key.slice(OURS.length));
    } catch {
      return [];
    }
  }

  /** What is stored under a key, or null if storage is blocked, empty or not JSON. @param {string} key */
  function load(key) {
    if (passing) return passing.get(key) ?? null;
    try {
      return JSON.parse(localStorage.getItem(OURS + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Says whether it was saved. Null takes a key away. @param {string} key @param {unknown} value */
  function store(key, value) {
    if (assigned) tell({ key, value });
    try {
      if (passing) passing.set(key, value);
      else if (value === null) localStorage.removeItem(OURS + key);
      else localStorage.setItem(OURS + key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.add(key); // storage is blocked or full: the work lasts as long as the page does
    }
    return !unsaved.has(key);
  }

  /** Call back when another tab changes a key, or did while this page was away. @param {() => string} key @param {() => void} changed */
  function watch(key, changed) {
    const stored = () => JSON.stringify(load(key()));
    let left = "";
    addEventListener("storage", (event) => event.key === OURS + key() && changed());
    addEventListener("pagehide", () => (left = stored()));
    addEventListener("pageshow", ({ persisted }) => persisted && stored() !== left && changed());
  }

  /**
   * A JSON value with undo, stored at every change and kept in step with other tabs. Its record
   * is `{[field]: value, past, ...notes}`. Call `open` first, and again to switch to another key.
   * A landmark is a value that `replace` swept away. It stays in `past` however long ago that was.
   */
  class Work {
    /** @type {any} */ value;
    /** @type {any[]} */ past = [];
    /** @type {any[]} */ future = [];
    /** @type {any} What is stored beside the value, and never undone. */ notes = {};
    /** @type {number[]} Places in `past`. */
    #landmarks = [];
    #key = "";
    /** @type {Map<string, unknown>} What was last stored, in case storage is blocked. */
    #kept = new Map();
    #spec;

    /**
     * @param {object} spec
     * @param {string} spec.field
     * @param {(value: any) => boolean} spec.valid given any rubbish; throwing means no
     * @param {() => void} spec.opened called when a record has been taken up, here or from a tab
     * @param {(saved: any, sound: boolean) => object} [spec.notes] picks them from any rubbish
     */
    constructor(spec) {
      this.#spec = spec;
      const sync = () => this.open(this.#key, this.value);
      watch(() => this.#key, sync);
    }

    get record() {
      const lasting = this.#landmarks.slice(-SAVED_LANDMARKS);
      const recent = this.past.length - SAVED_STEPS;
      const places = [...this.past.keys()].filter((i) => i >= recent || lasting.includes(i));
      const landmarks = lasting.map((i) => places.indexOf(i)).filter((i) => i >= 0);
      return {
        [this.#spec.field]: this.value,
        past: places.map((i) => this.past[i]),
        ...(landmarks.length ? { landmarks } : {}),
        ...this.notes,
      };
    }

    /** What `make` gives, if it gives a valid value. @param {() => any} make */
    checked(make) {
      try {
        const value = make();
        return this.#spec.valid(value) ? value : undefined;
      } catch {
        return undefined;
      }
    }

    /** Take up what is sound in a key's record. @param {string} key @param {unknown} otherwise */
    open(key, otherwise, saved = load(key) ?? this.#kept.get(key)) {
      const valid = (/** @type {unknown} */ value) => this.checked(() => value) !== undefined;
      const sound = valid(saved?.[this.#spec.field]);
      this.#key = key;
      this.value = sound ? saved[this.#spec.field] : otherwise;
      this.past = Array.isArray(saved?.past) ? saved.past.filter(valid) : [];
      this.#landmarks = [saved?.landmarks].flat().filter(Number.isInteger);
      this.future = [];
      this.notes = this.#spec.notes?.(saved, sound) ?? {};
      this.#spec.opened();
    }

    /** Store a value, as a step that can be undone if `step`. @param {unknown} value */
    set(value, step = true) {
      if (step && JSON.stringify(value) !== JSON.stringify(this.value)) {
        this.#landmarks = this.#landmarks.filter((i) => i < this.past.length);
        this.past.push(this.value);
        this.future = [];
      }
      this.value = value;
      this.note({});
    }

    /** As `set`, for a step that sweeps work away, such as Reset. @param {unknown} value */
    replace(value) {
      const place = this.past.length;
      this.set(value);
      if (this.past.length > place) this.#landmarks.push(place);
      this.note({});
    }

    /** Store, with these notes changed. @param {object} notes */
    note(notes) {
      this.notes = { ...this.notes, ...notes };
      this.#kept.set(this.#key, this.record);
      store(this.#key, this.record);
    }

    /** Undo, or redo if not `back`. Says whether there was a step to take. */
    travel(back = true) {
      const [from, to] = back ? [this.past, this.future] : [this.future, this.past];
      if (!from.length) return false;
      to.push(this.value);
      this.set(from.pop(), false);
      return true;
    }
  }

  /** Three characters that show whether a link arrived whole. @param {string} text */
  function check(text) {
    let sum = 0;
    for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % 46649;
    return sum.toString(36).padStart(3, "0");
  }

  /** The part of a link from `#` on. @param {string} id @param {number} version @param {string} text */
  function fragment(id, version, text) {
    const sum = check(`${id}.${version}.${text}`);
    return `${PREFIX}${id}.${version}.${encodeURIComponent(text)}.${sum}`;
  }

  /** One layer of percent-encoding undone. A broken escape stays. @param {string} text */
  const decoded = (text) =>
    text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
      try {
        return decodeURIComponent(run);
      } catch {
        return run;
      }
    });

  /**
   * What a link says. Null if it is no widget's link; `text` is null if it is damaged.
   *
   * Mail and chat programs encode a link again, and add punctuation or tracking to its end. So the
   * check characters decide: the text is whichever reading, ending wherever, agrees with them.
   * @param {string} address a fragment, or anything that holds one
   * @returns {{id: string, version: number, text: string | null} | null}
   */
  function parse(address) {
    let damaged = null;
    for (let layer = 0, link = address; layer <= MOST_LAYERS; layer++, link = decoded(link)) {
      const [, id, version = "", rest = ""] = /#play=([^.]*)(?:\.(\d*)\.?(.*))?/s.exec(link) ?? [];
      if (id === undefined) continue;
      for (const { 1: sum, index } of rest.matchAll(/\.([0-9a-z]{3})(?![0-9a-z])/g)) {
        const text = rest.slice(0, index);
        if (sum === check(`${id}.${version}.${text}`))
          return { id, version: Number(version), text };
      }
      damaged = { id, version: Number(version), text: null };
    }
    return damaged;
  }

  // A link whose # was encoded asks the server for the wrong page, so 404.html runs this too.
  const mended = location.href.replace(/%(25)*23(?=play)/i, "#");
  if (!location.hash && mended !== location.href) location.replace(mended);

  return {
    PUPIL,
    unsaved,
    load,
    store,
    keys,
    watch,
    forgetful,
    share,
    finished,
    Work,
    fragment,
    parse,
  };
})();
