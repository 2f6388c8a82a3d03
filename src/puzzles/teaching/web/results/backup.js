/** One file with a teacher's sets and everything in her ledger. docs/contributing/formats.md has the format. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Backup = (() => {
  const FORMAT = "grid-puzzles-backup";
  const VERSION = 1;
  const SETS = "backed:1";

  /** The 32-bit FNV-1a hash of a value's JSON. @param {unknown} value */
  function check(value) {
    const text = JSON.stringify(value);
    let sum = 0x811c9dc5;
    for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
    return (sum >>> 0).toString(36);
  }

  /** @param {Fact[]} facts @param {KeptSet[]} sets */
  function write(facts, sets) {
    const isHandIn = (/** @type {Fact} */ { key }) => key[0] === "hand-in";
    const handIns = facts.filter(isHandIn).map(({ value }) => value);
    const rest = facts.filter((fact) => !isHandIn(fact)).map((f) => [f.key, f.time, f.value]);
    const head = { format: FORMAT, version: VERSION, check: check([sets, rest, handIns]) };
    return JSON.stringify({ ...head, sets, facts: rest, handIns });
  }

  /** Whether a text is meant as a backup, whole or not. @param {string} text */
  const is = (text, file = "") =>
    file.startsWith(FORMAT) ||
    /^\s*\{\s*"format"/.test(text) ||
    (!text.includes("Hand-in from") &&
      (text.includes(`"${FORMAT}"`) || text.includes('"handIns"')));

  /** @param {string} text @returns {{facts: Fact[], sets: KeptSet[]} | "damaged" | "newer"} */
  function read(text) {
    try {
      const { version, check: sum, sets, facts, handIns } = JSON.parse(text);
      if (version > VERSION) return "newer";
      if (version !== VERSION || sum !== check([sets, facts, handIns])) return "damaged";
      const all = [
        ...handIns.map(Filing.fact),
        ...facts.map((/** @type {any[]} */ [key, time, value]) => ({ key, time, value })),
      ];
      if (all.includes(null) || !Sets.sound(sets)) return "newer";
      return { facts: all.map((fact) => ({ ...fact, backed: true })), sets };
    } catch {
      return "damaged";
    }
  }

  /** Record that a backup holds these sets. @param {KeptSet[]} sets */
  function holds(sets) {
    const held = new Set([...(Saved.load(SETS) ?? []), ...sets.map(({ link }) => check(link))]);
    const current = Sets.backup().map(({ link }) => check(link));
    const marks = current.filter((sum) => held.has(sum));
    Saved.store(SETS, marks[0] ? marks : null);
  }

  /** Hand her the file, and give its name. @param {Ledger} ledger */
  function save(ledger) {
    const [facts, sets] = [ledger.all(), Sets.backup()];
    const name = `${FORMAT}-${new Date().toLocaleDateString("sv")}.json`;
    Dom.download(name, write(facts, sets), "application/json");
    ledger.merge(facts.map((fact) => ({ ...fact, backed: true })));
    holds(sets);
    return name;
  }

  /** "2 sets, 31 hand-ins and 4 marks", or nothing. @param {Fact[]} facts @param {KeptSet[]} sets */
  function describe(facts, sets) {
    const of = (/** @type {string[]} */ ...kinds) =>
      facts.filter(({ key }) => kinds.includes(key[0]));
    const lists = new Set(of("class", "pupil").map(({ key }) => key[1]));
    const counts = {
      set: sets.length,
      "class list": lists.size,
      "hand-in": of("hand-in").length,
      mark: of("mark").length,
    };
    const words = Object.entries(counts).flatMap(([noun, n]) => (n ? Dom.plural(n, noun) : []));
    return new Intl.ListFormat("en-GB").format(words);
  }

  /** What no backup holds, in words. @param {Ledger} ledger */
  function lacking(ledger) {
    const held = new Set(Saved.load(SETS) ?? []);
    const facts = ledger.all().filter(({ backed }) => !backed);
    const sets = Sets.backup().filter(({ link }) => !held.has(check(link)));
    return describe(facts, sets) || (facts[0] ? "your latest changes" : "");
  }

  return { write, is, read, holds, save, describe, lacking };
})();
