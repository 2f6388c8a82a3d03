/**
 * Reads a class list, as a spreadsheet, a school's system or a teacher's typing gives it.
 * The page shows how each column was read, and she can say otherwise.
 *
 * @typedef {"name" | "first" | "last" | "id" | "email" | ""} Role of a column; "" is left out
 * @typedef {{name: string, first: string, last: string, id: string, email: string}} Listed
 * @typedef {{rows: string[][], roles: Role[], skipped: string[]}} ListReading `skipped` are lines
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const ClassList = (() => {
  const MOST = 500;
  const EMAIL = /[^\s<>(),;"]+@[^\s<>(),;"]+/;
  /** @type {[Role, RegExp][]} Tried in order, on a heading's words. */
  const HEADINGS = [
    ["", /\b(parent|guardian|contact|teacher|tutor|class|course|school|section|group|middle)\b/],
    ["email", /^(\w+ )?e ?mail( address)?$/],
    ["id", /^((\w+ ){0,2}(id|ids|number|no)|id number|(user|student|pupil)id|idnumber|upn|adno)$/],
    ["id", /^(user ?name|login)$/],
    ["first", /^(\w+ )?(first( ?names?)?|forenames?|given ?names?|vorname|prenom|nombre)$/],
    ["last", /^(\w+ )?(last( ?name)?|surname|family ?name|nachname|nom|apellidos?)$/],
    ["name", /^((\w+ ){0,2}names?|fullname|pupils?|students?|learners?)( last first)?$/],
    ["name", /^(last( name)?|surname) (first( name)?|forename)$/],
  ];
  /** Lines above and below a list, and cells beside a name, that are nobody's name. */
  const CAPTION =
    /^(#|```|(class|year|form|grade|group|period)\b.*[\d:]|(totals?|points possible|exported|printed)\b)|\b(class list|register|report|roster|term)( \S*\d.*)?$/i;
  const DETAIL =
    /^([mfx]|male|female|yes|no|true|false|n\/a|\d{1,2} ?[a-z]{1,3}|\d+[./-]\d+[./-]\d.*)$/i;

  /** A name's words, without capitals, accents or punctuation. @param {string} name */
  const words = (name) =>
    name
      .replace(/['’‘`´′ʼʻ＇]/g, "")
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

  /** The same for "Smith, Ben" and "ben smith". @param {string} name */
  const key = (name) => [...words(name)].sort().join(" ") || name.trim();

  /** @param {string} cell */
  function heading(cell) {
    const text = words(cell.replace(/_|([a-z])(?=[A-Z])/g, "$1 ")).join(" ");
    return EMAIL.test(cell) ? undefined : HEADINGS.find(([, form]) => form.test(text))?.[0];
  }

  /** Rows of cells, split at the first of tab, semicolon, bar and comma that most lines have. @param {string} text */
  function cells(text) {
    const plain = text
      .replace(/\r\n?/g, "\n")
      .replace(/^\ufeff?("?sep=."?\n)?/i, "")
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
    const lines = plain
      .replace(/"[^"]*"/g, "q")
      .split("\n")
      .filter((line) => line.trim());
    const common = (/** @type {string} */ sign) =>
      2 * lines.filter((line) => line.trim().includes(sign)).length >= lines.length;
    const sign = ["\t", ";", "|"].find(common) ?? ",";
    const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^\\n${sign}]*))([\\n${sign}]|$)`, "g");
    /** @type {string[][]} */
    const rows = [[]];
    for (const [, quoted, bare, end] of plain.matchAll(cell)) {
      const value = quoted?.replaceAll('""', '"') ?? bare;
      // A spreadsheet guards a cell with ="…" or an apostrophe.
      rows.at(-1)?.push(
        value
          .replace(/\s+/g, " ")
          .trim()
          .replace(/^="(.*)"$|^'(?=[\d=+@-])/, "$1"),
      );
      if (!end) break;
      if (end === "\n") rows.push([]);
    }
    const filled = rows.filter((row) => row.some((each) => /[\p{L}\p{N}]/u.test(each)));
    // "Ann Lee, Ben Cole, Cy Fox" on one line, or the addresses of an e-mail.
    const [only, second] = filled.map((row) => row.filter(Boolean));
    const whole = (/** @type {string} */ each) => kinds([each]).name[0] && !heading(each);
    const several = only?.[2] || only?.every((each) => EMAIL.test(each));
    const along = !second && several && only.every(whole);
    return along ? only.map((each) => [each]) : filled;
  }

  /** A row's cells by what they look like. One cell may hold "3. Ben Cole <ben@…>". @param {string[]} row */
  function kinds(row) {
    /** @type {Record<"name" | "id" | "email", string[]>} */
    const found = { name: [], id: [], email: [] };
    for (const cell of row.filter((each) => !DETAIL.test(each) && !CAPTION.test(each))) {
      const rest = cell
        .replace(/^(\d+[.)]|[-*•])( |$)/, "")
        .replace(EMAIL, (email) => (found.email.push(email) ? "" : ""))
        .replace(/^\S*\d\S*$|^[\d ]+$|[^\s(]*\d{3}[^\s)]*/, (id) => (found.id.push(id) ? "" : ""));
      const name = rest.replace(/<>|\(\)/g, "").replace(/^[\s,"–-]+|[\s,"–-]+$/g, "");
      if (/\p{L}/u.test(name)) found.name.push(name);
    }
    return found;
  }

  /** A list without headings: its names, then its IDs, then its addresses. @param {string[][]} lines @param {boolean} inverted whether they read "Last, First" @returns {ListReading} */
  function unheaded(lines, inverted) {
    const sorted = lines.map((line) => ({ line, ...kinds(line) }));
    const keyed = sorted.filter(({ id, email }) => id[0] || email[0]).length;
    const caption = (
      /** @type {typeof sorted[0]} */ { line, name, id, email },
      /** @type {number} */ i,
    ) =>
      !(name[0] || email[0]) ||
      // A title, or headings in another language, over rows that all have an ID.
      (!i &&
        !id[0] &&
        !email[0] &&
        keyed > 1 &&
        keyed === sorted.length - 1 &&
        Boolean(name[2] || line.length < 2));
    const people = sorted.filter((each, i) => !caption(each, i));
    const columns = /** @type {const} */ (["name", "id", "email"]).flatMap((kind) => {
      const count = Math.max(0, ...people.map((each) => each[kind].length));
      const all = Array.from({ length: count }, (_, i) =>
        people.map((each) => each[kind][i] ?? ""),
      );
      const variety = (/** @type {string[]} */ column) =>
        new Set(column.filter(Boolean)).size /
        new Set(people.filter((_, i) => column[i]).map(({ line }) => String(line))).size;
      const numbering = (/** @type {string[]} */ column) =>
        column.every((n, i) => n === `${i + 1}`);
      const whole = kind === "name" && people.every(({ name }) => name[0]?.includes(" "));
      // Beside whole names, a column that repeats itself is a house or a tutor.
      const spare =
        whole && all[1] && (variety(all[1]) <= 0.7 || all[0].every((n) => n.includes(",")));
      const names = all.slice(0, spare ? 1 : 2);
      const own = all.filter((column) => variety(column) > 0.7);
      const used = kind === "name" ? names : [own.find((each) => !numbering(each)) ?? own[0]];
      return all.map((column, i) => {
        const role = kind === "name" && inverted && used[1] ? ["last", "first"][i] : kind;
        return { column, role: /** @type {Role} */ (used.includes(column) ? role : "") };
      });
    });
    return {
      rows: people.map((_, i) => columns.map(({ column }) => column[i])),
      roles: columns.map(({ role }) => role),
      skipped: sorted.filter(caption).map(({ line }) => line.join(" ").trim()),
    };
  }

  /** @param {string} text @returns {ListReading} */
  function read(text) {
    const lines = cells(text);
    const named = (/** @type {string[]} */ row) =>
      row.some(
        (cell, i) =>
          ["name", "first", "last"].includes(heading(cell) ?? "") &&
          (lines.length < 2 || lines.some((line) => line[i] !== cell)),
      ) && !row.some((cell) => EMAIL.test(cell));
    const at = lines.slice(0, 10).findIndex(named);
    const above = lines.slice(0, at + 1).map((line) => line.join(" ").trim());
    const head = lines[at] ?? [];
    const below = lines.slice(at + 1).filter((line) => String(line) !== String(head));
    // "Cole, Ben" without quotes is two cells under one heading.
    const overrun = below.some((line) => line.slice(head.length).some(Boolean));
    if (head.filter(Boolean).length < 2 || overrun) {
      const reading = unheaded(below, /\p{L}, \p{L}/u.test(text) && !/[\t;|]/.test(text));
      return { ...reading, skipped: [...above, ...reading.skipped] };
    }
    const wanted = head.map((cell, i) => (below.some((line) => line[i]) && heading(cell)) || "");
    if (wanted.includes("first") && !wanted.includes("last"))
      wanted[wanted.indexOf("name")] = "last";
    const split = wanted.includes("first") && wanted.includes("last");
    const numbering = (/** @type {number} */ i) => below.every((line, n) => line[i] === `${n + 1}`);
    const ids = [...wanted.keys()].filter((i) => wanted[i] === "id");
    const id = ids.find((i) => /\bid\b/i.test(head[i])) ?? ids.find((i) => !numbering(i)) ?? ids[0];
    const roles = wanted.map((role, i) =>
      i === (role === "id" ? id : wanted.indexOf(role)) && !(split && role === "name") ? role : "",
    );
    const caption = (/** @type {string[]} */ line) =>
      !line.some((cell, i) => cell && roles[i] && roles[i] !== "id" && !CAPTION.test(cell));
    return {
      rows: below.filter((line) => !caption(line)).map((line) => head.map((_, i) => line[i] ?? "")),
      roles,
      skipped: [
        ...above.slice(0, -1),
        ...below.filter(caption).map((line) => line.join(" ").trim()),
      ],
    };
  }

  /** The pupils, or why the list cannot be used. @param {ListReading} reading @returns {Listed[] | string} */
  function people({ rows, roles }) {
    if (rows.length > MOST)
      return `A class has at most ${MOST} pupils, and this list has ${rows.length}.`;
    const all = rows.map((row) => {
      const part = (/** @type {Role} */ role) =>
        row.filter((cell, i) => cell && roles[i] === role).join(" ");
      const [first, last, id, email] = [part("first"), part("last"), part("id"), part("email")];
      const name = [first, part("name").replace(/^([^,]+), *([^,]+)$/, "$2 $1"), last];
      const both = first && last ? { first, last } : { first: "", last: "" };
      return { name: name.filter(Boolean).join(" ") || email || id, ...both, id, email };
    });
    // A row that is repeated, ID and all, is one pupil.
    const once = new Map(
      all.map((each, i) => [each.id || each.email ? JSON.stringify(each) : i, each]),
    );
    const listed = [...once.values()].filter(({ name }) => name);
    if (!listed.length) return "No names were found. Put one pupil on each line.";
    const garbled = listed.find(({ name }) => name.includes("\ufffd"));
    if (garbled)
      return `The accents in “${garbled.name}” were lost. Copy the cells from the spreadsheet, or save it as CSV UTF-8.`;
    const rounded = listed.find(({ id }) => /^\d[.,]\d+E\+\d+$/i.test(id));
    if (rounded)
      return `A spreadsheet has rounded ${rounded.name}’s ID to ${rounded.id}. Show that column as text, and copy it again.`;
    const [[one, other] = []] = Markbook.groups(
      listed.filter(({ id }) => id),
      ({ id }) => id,
    );
    return other
      ? `${one.name} and ${other.name} have the same ID, ${one.id}. Mend it, or leave that column out.`
      : listed;
  }

  /** A list as text that `read` takes back. @param {Listed[]} listed */
  function write(listed) {
    const split = listed.every(({ last }) => last);
    /** @type {[string, keyof Listed][]} */
    const names = split
      ? [
          ["First name", "first"],
          ["Last name", "last"],
        ]
      : [["Name", "name"]];
    const columns = names
      .concat([
        ["ID", "id"],
        ["Email", "email"],
      ])
      .filter(([, field]) => listed.some((each) => each[field]));
    const quoted = (/** @type {string} */ cell) =>
      /[",;|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const rows = listed.map((each) => columns.map(([, field]) => quoted(each[field])));
    return [columns.map(([words]) => words), ...rows].map((row) => `${row.join(", ")}\n`).join("");
  }

  return { MOST, words, key, read, people, write };
})();
