/**
 * The record that ends a hand-in, and how it is found again among the clutter of mail.
 * docs/contributing/formats.md has the format.
 *
 * code   a record as letters and digits: version, length, check and body
 *
 * @typedef {object} Entry what a pupil did on one question
 * @property {string} id
 * @property {any} last the work as it was handed in, or null if none was begun
 * @property {any} first the work at the first check; `last` if there was none
 * @property {number} tries checks of different work; -1 if they were not recorded
 * @property {string[]} opened helps, in the order opened
 * @property {number} early how many of those were opened before an answer was checked as right
 * @property {Outcome} [told] the verdict on the pupil's page; version 1 has none
 * @property {"counted" | "optional" | "guess"} [role] how it counted there
 * @property {string[]} [options] a lesson's, by their places; a record keeps those that were ticked
 *
 * @typedef {{item: string, variant: number, entries: Entry[]}} Part a family or a lesson; `variant`
 *   is its number in the key, or 0 if everybody had the same
 * @typedef {{set: string, title: string, pupil: string, name: string, time: number,
 *   parts: Part[]}} HandedIn `time` is in milliseconds, by the pupil's clock
 * @typedef {{name: string, title: string, fault: "damaged" | "newer" | "bare"}} Unread `title` is
 *   the line after the name
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const HandIn = (() => {
  const VERSION = "2";
  const OPENING = "Hand-in from";
  /** Each is stored as the control character of its index, which JSON never holds. Only append. */
  const PHRASES = [
    '{"texts":[],"ticked":["',
    '{"texts":["',
    '"],"ticked":[]}',
    '"],"ticked":["',
    '"Hint 1"',
    '"Hint 2"',
    '"Answer"',
    '"Reasoning"',
    '"Show me"',
    ",1,[],0]",
    ",0,[],0]",
    '","',
    '",["',
    '],["',
    "],[",
    "null",
    "ask.",
    ",[],",
  ];
  /** A verdict is stored as its place here, with its role's place in the tens. Only append. */
  const VERDICTS = "blank once end won shown wrong open said left".split(" ");
  const ROLES = ["counted", "optional", "guess"];
  /** Base 64's two signs mean something to chat programs and spreadsheets, so 9 escapes them. */
  const SIGNS = "9+/";

  /** The 32-bit FNV-1a hash. @param {string} text */
  function check(text) {
    let sum = 0x811c9dc5;
    for (const sign of text) sum = Math.imul(sum ^ sign.charCodeAt(0), 0x01000193);
    return (sum >>> 0).toString(36).padStart(7, "0");
  }

  /** The options that were ticked, at first or at last. @param {any[]} works @returns {string[]} */
  const ticked = (...works) => [...new Set(works.flatMap((work) => work?.ticked ?? []))];

  /** @param {string} item @param {Entry} entry */
  function packed(item, { id, last, first, tries, opened, early, told, role, options }) {
    const verdict = told ? VERDICTS.indexOf(told) + 10 * ROLES.indexOf(role ?? "counted") : null;
    const head = [id.startsWith(`${item}.`) ? id.slice(item.length) : id, verdict];
    if (!last && !tries && !opened.length) return head;
    const places = options ? ticked(last, first).map((name) => options.indexOf(name)) : [];
    const changed = JSON.stringify(first) !== JSON.stringify(last);
    return [...head, places, last, tries, opened, early, ...(changed ? [first] : [])];
  }

  /** @param {string} item @param {any[]} fields @returns {Entry} */
  function unpacked(item, [id, verdict, places = [], ...work]) {
    const [last = null, tries = 0, opened = [], early = 0, first = last] = work;
    const names = ticked(last, first);
    const options = Array.from({ length: Math.min(999, Math.max(-1, ...places)) + 1 }, (_, i) =>
      String(names[places.indexOf(i)] ?? ""),
    );
    const said = verdict !== null && {
      told: /** @type {Outcome} */ (VERDICTS[verdict % 10]),
      role: /** @type {Entry["role"]} */ (ROLES[Math.floor(verdict / 10)]),
    };
    return {
      id: id.replace(/^\./, `${item}.`),
      ...{ last, first, tries: Number(tries), early: Number(early), ...said },
      ...(places.length ? { options } : {}),
      opened: opened.map(String),
    };
  }

  /** @param {HandedIn} handedIn */
  function encode({ set, title, pupil, name, time, parts }) {
    const rows = parts.map(({ item, variant, entries }) => [
      item,
      variant,
      ...entries.map((entry) => packed(item, entry)),
    ]);
    const short = PHRASES.reduce(
      (text, phrase, i) => text.replaceAll(phrase, String.fromCharCode(i)),
      JSON.stringify([set, title, pupil, name, time, ...rows]),
    );
    const bytes = Array.from(new TextEncoder().encode(short), (byte) => String.fromCharCode(byte));
    const body = btoa(bytes.join(""))
      .replace(/=+$/, "")
      .replace(/[9+/]/g, (sign) => `9${SIGNS.indexOf(sign)}`);
    return VERSION + body.length.toString(36).padStart(4, "0") + check(body) + body;
  }

  /** What a code says, or null if it is not whole. @param {string} code @returns {HandedIn | null} */
  function decode(code) {
    try {
      const body = code.slice(12);
      if (!/^[12]/.test(code) || code.slice(5, 12) !== check(body)) return null;
      const bytes = atob(body.replace(/9(.)/g, (_, digit) => SIGNS[digit]));
      const short = new TextDecoder().decode(Uint8Array.from(bytes, (sign) => sign.charCodeAt(0)));
      const json = short.replace(/\p{Cc}/gu, (sign) => PHRASES[sign.charCodeAt(0)] ?? sign);
      const [set, title, pupil, name, time, ...rows] = JSON.parse(json);
      const parts = rows.map((/** @type {any[]} */ [item, variant, ...entries]) => ({
        item: String(item),
        variant: Number(variant),
        entries: entries.map(([id, ...rest]) =>
          unpacked(item, code[0] === "1" ? [id, null, [], ...rest] : [id, ...rest]),
        ),
      }));
      const whole = [set, title, pupil, name].every((text) => typeof text === "string");
      return whole && parts.length ? { set, title, pupil, name, time: Number(time), parts } : null;
    } catch {
      return null;
    }
  }

  /** The text to send: the lines to read, then the record. @param {HandedIn} handedIn @param {string[]} lines */
  function write(handedIn, lines) {
    const words = [`${OPENING} ${handedIn.name}`, handedIn.title, "", ...lines].join("\n");
    const record = `[GP${encode(handedIn)}]`.replace(/.{20}(?=..)/g, "$& ");
    return `${words.replace(START, "(GP")}\n\nRecord for your teacher (send it too):\n${record}`;
  }

  const START = /\[[\s>|]*G[\s>|]*P(?=[\s>|]*\d)/g;
  /** The first line of a hand-in, or of a summary from the first release, which has no record. */
  const NAMED = new RegExp(
    `${OPENING} ([^\\n"]*)(?=(?:\\n[> ]*(.*))?)|Name: (.*)(?=\\n[\\s>]*\\n[\\s>]*1\\. )`,
    "g",
  );

  /** Text without the wrappings of saved mail, web pages and exported forms. @param {string} text */
  function unwrap(text) {
    const bytes = (/** @type {number[]} */ codes) =>
      new TextDecoder().decode(Uint8Array.from(codes));
    return text
      .replace(/\0|\r(?=\n)/g, "")
      .replace(/Encoding: base64\n(?:.+\n)*\n([A-Za-z\d+/\n]+)/gi, (_, body) => {
        const signs = body.replaceAll("\n", "");
        const whole = signs.length % 4 === 1 ? signs.slice(0, -1) : signs;
        return `\n${bytes(Array.from(atob(whole), (sign) => sign.charCodeAt(0)))}\n`;
      })
      .replaceAll("=\n", "")
      .replace(/(?:=[\dA-F]{2})+/g, (run) =>
        bytes(
          run
            .split("=")
            .slice(1)
            .map((hex) => Number.parseInt(hex, 16)),
        ),
      )
      .replace(/<\/?(?:br|p|div|span|wbr|blockquote)\b[^<>]*>|\\[rn]|\r/gi, "\n")
      .replace(/&(?:gt|nbsp|#\d+);/g, " ");
  }

  /** Every hand-in in a text: the codes of those that are whole, and whose the others are. @param {string} text */
  function find(text) {
    const pieces = unwrap(text).split(START);
    const names = pieces.map((piece) =>
      [...piece.matchAll(NAMED)].map(([, name, title = "", first]) =>
        [name ?? first, title].map((words) => words.trim().slice(0, 100)),
      ),
    );
    /** @type {string[]} */
    const codes = [];
    /** @type {Unread[]} */
    const unread = [];
    const seen = new Set();
    for (const [i, piece] of pieces.slice(1).entries()) {
      const signs = piece.replace(/[^A-Za-z\d]/g, "");
      const code = signs.slice(0, 12 + Number.parseInt(signs.slice(1, 5), 36));
      const [name = "", title = ""] = names[i].pop() ?? [];
      const whole = decode(code);
      seen.add(name).add(whole?.name);
      if (whole) codes.push(code);
      else unread.push({ name, title, fault: signs[0] > VERSION ? "newer" : "damaged" });
    }
    // A subject line may repeat the opening of a hand-in that has its record.
    for (const [name, title] of new Map(names.flat().map(([name, title]) => [name, title]))) {
      if (!seen.has(name)) unread.push({ name, title, fault: "bare" });
    }
    return { codes, unread };
  }

  return { encode, decode, write, find };
})();
