/**
 * Takes in what is pasted, chosen or dropped on the results page: hand-ins and backups.
 *
 * @typedef {{text: string, file?: string}} Arrival
 * @typedef {{words: string, taken: boolean, partly?: boolean,
 *   notes?: {about: string, words: string, pile?: string}[], pile?: string}} Receipt `notes` last
 *   until the page is turned; `pile` is the one to turn to
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Intake = (() => {
  const { make, plural } = Dom;
  const MOST_BYTES = 20e6;
  const MOST_BACKUP_BYTES = 100e6;
  /** @type {Record<string, string>} */
  const FAULTS = {
    damaged: "the record is damaged or cut short, so it is not counted. Ask for it again.",
    bare: "the record at the end is missing, so it is not counted. Ask for the whole text.",
    newer: "made by a newer copy of the site, so it is not counted. Paste it into that copy.",
    unread: "no hand-in is in this file. If it is a document or a workbook, paste its text.",
    resent: "this copy cannot be read. The hand-in that you had already still counts.",
  };
  const BACKUP_FAULTS = {
    damaged: "is damaged, edited or cut short, so nothing was changed. Try another copy of it.",
    newer: "was made by a newer copy of the site, so nothing was changed. Open it in that copy.",
  };

  /** @param {string} words @returns {Receipt} */
  const refused = (words) => ({ words, taken: false });

  /** Unlike `file.text()`, this obeys a byte-order mark. A folder has no text. @param {File} file @returns {Promise<string>} */
  const text = (file) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(String(reader.result ?? ""));
      reader.readAsText(file);
    });

  /** A button that asks for files, and its hidden input. @param {string} label @param {(files: File[]) => unknown} take */
  function chooser(label, take, multiple = false) {
    const input = make("input", { type: "file", multiple, hidden: true });
    input.onchange = async () => {
      if (input.files?.length) await take([...input.files]);
      input.value = "";
    };
    return [Dom.button(label, () => input.click()), input];
  }

  /** @param {File[]} files @param {Filing} filing @param {string} shown */
  async function files(files, filing, shown) {
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BACKUP_BYTES) {
      return refused("Those files come to more than 100 MB. Drop fewer at a time.");
    }
    const read = files.map(async (file) => ({ file: file.name, text: await text(file) }));
    return take(await Promise.all(read), filing, shown);
  }

  /** Add all of it to the ledger, or none. @param {Arrival[]} arrivals @param {Filing} filing @param {string} shown @returns {Receipt} */
  function take(arrivals, filing, shown) {
    const texts = arrivals.filter(({ text, file }) => !Backup.is(text, file));
    if (texts.reduce((sum, { text }) => sum + text.length, 0) > MOST_BYTES) {
      return refused("That is more than 20 MB of text. Give less at a time.");
    }
    const backups = [];
    for (const { text, file } of arrivals.filter((each) => !texts.includes(each))) {
      const backup = Backup.read(text);
      if (typeof backup === "string")
        return refused(`The backup ${file ? `${file} ` : ""}${BACKUP_FAULTS[backup]}`);
      backups.push(backup);
    }
    const found = texts.map(({ text, file = "" }) => ({ file, ...HandIn.find(text) }));
    const facts = [...new Set(found.flatMap(({ codes }) => codes))].flatMap(
      (code) => Filing.fact(code) ?? [],
    );
    if (!backups[0] && !facts[0] && !found.some(({ file, unread }) => file || unread[0])) {
      const none =
        "No hand-in is in this text. Each ends with a record in square brackets: [GP…]. For a list of names, press Add a class list.";
      return refused(texts[0]?.text.trim() ? none : "");
    }
    const refusal = filing.refusal([...facts, ...backups.flatMap((backup) => backup.facts)]);
    if (refusal) return refused(refusal);
    const restored = backups.map((backup) => restore(backup, filing));
    if (!found[0]) return { words: restored.join(" "), taken: true };
    const filed = file(facts, found, filing, shown);
    return {
      ...filed,
      words: [...restored, filed.words].join(" "),
      taken: filed.taken || Boolean(backups[0]),
    };
  }

  /** @param {{facts: Fact[], sets: KeptSet[]}} backup @param {Filing} filing */
  function restore({ facts, sets }, { ledger }) {
    const fresh = facts.filter(({ key }) => !ledger.find(key));
    const differs = (/** @type {Fact} */ { key, value }) =>
      key[0] === "mark" && ledger.find(key) && ledger.get(...key) !== value;
    const clashes = facts.filter(differs).length;
    const had = new Set(Sets.backup().map(({ link }) => link));
    ledger.merge(facts);
    const stored = !sets[0] || Sets.restore(sets);
    Backup.holds(sets);
    const added = Backup.describe(
      fresh,
      Sets.backup().filter(({ link }) => !had.has(link)),
    );
    return [
      added ? `The backup added ${added}.` : "The backup has been merged. It added no hand-ins.",
      clashes && `It differed on ${plural(clashes, "mark")}, and there the later one stands.`,
      !stored && "Its sets are not restored: this browser’s storage is full or blocked.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {Fact[]} facts @param {{file: string, codes: string[], unread: Unread[]}[]} found @param {Filing} filing @param {string} shown @returns {Receipt} */
  function file(facts, found, filing, shown) {
    const added = filing.fresh(facts).length;
    filing.ledger.merge(facts);
    const codes = new Set(facts.map(({ value }) => value));
    const piles = filing.piles.map((pile) => ({
      ...pile,
      pasted: pile.filed.filter(({ code }) => codes.has(code)),
    }));
    const [most, ...others] = piles
      .filter(({ pasted }) => pasted[0])
      .sort(
        (a, b) =>
          b.pasted.length - a.pasted.length || Number(b.id === shown) - Number(a.id === shown),
      );
    const notes = others.map(({ id, title, pasted }) => ({
      about: pasted[3]
        ? plural(pasted.length, "hand-in")
        : [...new Set(pasted.map(({ name }) => name))].join(", "),
      words: `for another assignment, “${title}”, and filed there.`,
      pile: /** @type {string | undefined} */ (id),
    }));
    const note = (/** @type {string} */ about, /** @type {string} */ fault) =>
      notes.push({ about, words: FAULTS[fault], pile: undefined });

    const near = most?.id ?? shown;
    /** @type {Map<string, string>} The pile of each hand-in that must come again. */
    const owed = new Map();
    for (const { file, codes, unread } of found) {
      if (file && !codes[0] && !unread[0]) note(file, "unread");
      for (const { fault, ...heading } of unread) {
        const [name, runOn] = heading.name.split(/ 1\. /);
        const title = runOn === undefined ? heading.title : "";
        const home = Filing.placed(piles, title, near);
        const theirs = (/** @type {Filed} */ each) => Filing.from(each, name);
        if (!name) note(file || "A hand-in with no name", fault);
        else if (!home?.filed.some(theirs)) {
          filing.ledger.set(["owed", home?.id ?? "", title, name], fault);
          owed.set(`${title}\n${name}`, home?.id ?? `:${title}`);
        } else if (!home.pasted.some(theirs)) note(name, "resent");
      }
    }
    const pile = most?.id ?? [...owed.values()][0];
    const unreadable = owed.size + notes.length - others.length;
    for (const [key, id] of owed) {
      const [title, name] = key.split("\n");
      if (id !== pile)
        notes.push({
          about: name,
          words: `for another assignment, “${title}”, and cannot be read.`,
          pile: id,
        });
    }
    const words = `${plural(codes.size, "hand-in")} read, ${added} new${unreadable ? `, and ${unreadable} unreadable` : ""}.`;
    return { words, taken: codes.size > 0, partly: unreadable > 0, notes, pile };
  }

  return { FAULTS, text, chooser, files, take };
})();
