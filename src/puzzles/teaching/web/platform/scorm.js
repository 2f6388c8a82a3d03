/**
 * The platform's record of a pupil, reached through the package that framed this page.
 *
 * write    hand values to the platform's script, which may refuse them
 * commit   have that script send them to its server, which may be out of reach
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Scorm {
  static WORK = "cmi.suspend_data";
  static SCORE = "cmi.core.score.raw";
  static STATUS = "cmi.core.lesson_status";
  static #VERSION = 1;
  static #PATIENCE = 15_000; // milliseconds, for the package to answer
  /** What stands for "nothing yet", by the last part of a name. @type {Record<string, string>} */
  static #BLANKS = {
    raw: "0",
    exit: "",
    suspend_data: "",
    lesson_status: "browsed",
    id: "Q",
    type: "performance",
    student_response: "",
    result: "neutral",
  };

  /** Null if no package is above this page, or no platform above that. @returns {Promise<Scorm | null>} */
  static connect() {
    return new Promise((resolve) => {
      if (parent === window) return resolve(null);
      setTimeout(() => resolve(null), Scorm.#PATIENCE);
      addEventListener("message", ({ source, data, ports: [port] }) => {
        if (source !== parent || typeof data?.gridPuzzles !== "number") return;
        resolve(port && data.gridPuzzles === Scorm.#VERSION ? new Scorm(port) : null);
      });
      parent.postMessage({ gridPuzzles: "hello" }, "*"); // all else goes through the port
    });
  }

  /** The names whose latest values were not taken. @type {Set<string>} */
  refused = new Set();
  /** Whether the last commit failed. */
  lapsed = false;
  /** Whether the package has ever reached the platform's server. Not all platforms allow it. */
  #reachable = false;
  /** What the platform's script holds. @type {Map<string, string>} */
  #written = new Map();
  /** What its server holds. @type {Map<string, string>} */
  #committed = new Map();
  /** @type {((results: (string | null)[]) => void)[]} */
  #waiting = [];
  #port;

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = ({ data }) => this.#waiting.shift()?.(data);
  }

  /** A value is null if the platform's script failed. @param {string[]} names */
  async read(...names) {
    const values = await this.#call(names.map((name) => ["get", name]));
    for (const [i, name] of names.entries()) {
      if (!values[i] || values[i] === "not attempted") continue; // which cannot be set
      for (const each of [this.#written, this.#committed]) each.set(name, values[i]);
    }
    return values;
  }

  /** Write those that have changed, in order. @param {Record<string, string>} values */
  async write(values) {
    const changes = Object.entries(values).filter(([name, now]) => this.#written.get(name) !== now);
    const results = await this.#call([...Scorm.#setting(changes), ["get", Scorm.WORK]]);
    const [work, held] = [this.#written.get(Scorm.WORK) ?? "", results.pop()];
    this.refused.clear();
    for (const [i, [name, value]] of changes.entries()) {
      const taken = results[i] === "true" && (name !== Scorm.WORK || held === value);
      if (taken) this.#written.set(name, value);
      else this.refused.add(name);
    }
    // A platform that cut the work short has spoilt what it had.
    if (this.refused.has(Scorm.WORK) && held !== work)
      await this.#call([["set", Scorm.WORK, work]]);
  }

  /**
   * Moodle sends only what has changed since it last tried, even if that try failed. So after a
   * lapse it is made to try the old values, and then the new ones go with the next commit, even
   * the one that it makes as the pupil leaves.
   */
  async commit() {
    // Moodle may send without waiting and report success, so see that its server is still there.
    const [result, reached] = await this.#call([["commit"], ["reach"]]);
    this.lapsed = result !== "true" || (this.#reachable && !reached);
    this.#reachable ||= Boolean(reached);
    if (!this.lapsed) {
      this.#committed = new Map(this.#written);
      return;
    }
    const unsent = [...this.#written].filter(([name, now]) => this.#committed.get(name) !== now);
    const old = unsent.flatMap(([name]) => {
      const value = this.#committed.get(name) ?? Scorm.#BLANKS[name.replace(/.*\./, "")];
      return value === undefined ? [] : [[name, value]];
    });
    await this.#call([...Scorm.#setting(old), ["commit"], ...Scorm.#setting(unsent)]);
  }

  /** @param {string[][]} pairs */
  static #setting = (pairs) => pairs.map((pair) => ["set", ...pair]);

  /** @param {string[][]} calls @returns {Promise<(string | null)[]>} */
  #call(calls) {
    this.#port.postMessage(calls);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
}
