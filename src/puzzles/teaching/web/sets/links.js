/**
 * A teacher's set, and the link that holds it. docs/contributing/formats.md has the format.
 *
 * family   a kind of exercise at one level, such as "layouts.strips.1"
 * start    which of the family's variants the set's variant 1 takes; `Pool.deal` counts on from it
 * id       keeps one class's work apart from another's, and lasts through changes to the set
 * varied   whether each pupil gets a variant of their own; otherwise all get variant 1
 *
 * @typedef {{family: string, start: number, lesson?: undefined}} ExerciseItem
 * @typedef {{lesson: string, family?: undefined}} LessonItem
 * @typedef {ExerciseItem | LessonItem} SetItem
 * @typedef {{id: string, items: SetItem[], title: string, instructions: string,
 *   solutions: boolean, marks: boolean, varied: boolean}} TeachingSet
 * @typedef {{puzzles: Record<string, string>, families: Record<string, string>,
 *   levels: Record<string, string>, sheets: Record<string, string[]>}} Catalogue
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Links = (() => {
  const NAME = "assignment";
  const VERSION = 2;
  const ID_LENGTH = 6;
  const IDS = 36 ** ID_LENGTH;

  /** @param {number} number */
  const spell = (number) => (number % IDS).toString(36).padStart(ID_LENGTH, "0");

  const newId = () => spell(crypto.getRandomValues(new Uint32Array(1))[0]);

  /** Characters that change when the text does. @param {string} text */
  const digest = (text) =>
    spell([...text].reduce((sum, c) => (sum * 131 + c.charCodeAt(0)) % 2147483647, 0));

  /** The part of a link from `#` on. @param {TeachingSet} set */
  function write({ id, items, title, instructions, solutions, marks, varied }) {
    let last = "";
    const tokens = items.map((item) => {
      if (item.family === undefined) return `/${item.lesson.replace(/[~:%]/g, percent)}`;
      const { puzzle } = parts(item.family);
      const name = puzzle === last ? item.family.slice(puzzle.length + 1) : item.family;
      last = puzzle;
      return item.start === 1 ? name : `${name}.${item.start}`;
    });
    const switches = [solutions, marks, varied].map(Number).join("");
    const words = `${title.replace(/\n/g, " ").trim()}\n${instructions.trim()}`.trimEnd();
    const text = [switches + id, ...tokens].join("~") + (words && `:${words}`);
    // Mail and chat programs end a link at these, or take them for formatting.
    return Saved.fragment(NAME, VERSION, text.replace(/\p{Cs}/gu, "")).replace(/[!'()*]/g, percent);
  }

  /** @param {string} sign */
  const percent = (sign) => `%${sign.charCodeAt(0).toString(16)}`;

  /**
   * The set in a link, or why it cannot be opened. A lesson's address is not checked here.
   * @param {string} text a fragment, a whole link, or a message that holds one
   * @param {Catalogue | null} catalogue with none, every family is taken on trust
   * @param {number} least how many items make a set
   * @returns {TeachingSet | "empty" | "damaged" | "newer"}
   */
  function read(text, catalogue, least = 1) {
    if (text.trim().length < 2) return "empty";
    const readings = [text, text.replace(/\n[> ]*|\s/g, "")]; // mail wraps and quotes lines
    const link = readings.map(Saved.parse).find((each) => each?.text);
    if (link?.id !== NAME || link.text === null) return "damaged";
    if (link.version > VERSION) return "newer";
    const set = link.version === 1 ? first(link.text) : second(link.text);
    if (!set || set.items.length < least) return "damaged";
    const known = (/** @type {SetItem} */ { family }) =>
      family === undefined || !catalogue || Object.keys(catalogue.families).includes(family);
    const items = [...new Map(set.items.map((item) => [key(item), item])).values()];
    return items.every(known) ? { ...set, items } : "newer";
  }

  /** Version 1 named each family's first variant, and had no id. @param {string} text @returns {TeachingSet | null} */
  function first(text) {
    const [, solutions, marks, ids, title = ""] =
      /^([01])([01])~([^:]+)(?::(.*))?$/s.exec(text) ?? [];
    if (!ids) return null;
    const names = [...new Set(ids.split("~"))];
    return {
      id: digest(`${ids}:${title}`),
      items: names.map((id) => ({ family: /^(.*)\.2$/.exec(id)?.[1] ?? "", start: 1 })),
      title,
      instructions: "",
      solutions: solutions === "1",
      marks: marks === "1",
      varied: false,
    };
  }

  /** @param {string} text @returns {TeachingSet | null} */
  function second(text) {
    const [, switches, id, tokens, title = "", instructions = ""] =
      /^([01]{3})([0-9a-z]+)((?:~[^:]+)?)(?::([^\n]*)\n?(.*))?$/s.exec(text) ?? [];
    if (!id) return null;
    /** @type {SetItem[]} */
    const items = [];
    let last = "";
    for (const token of tokens.split("~").slice(1)) {
      const [, puzzle = last, name, start = "1"] =
        /^(?:(\w+)\.)??([\w-]+\.\d)(?:\.([1-9]\d?))?$/.exec(token) ?? [];
      if (token.startsWith("/")) {
        const sign = (/** @type {string} */ code) => decodeURIComponent(code);
        items.push({ lesson: token.slice(1).replace(/%(7e|3a|25)/g, sign) });
      } else if (name) items.push({ family: `${puzzle}.${name}`, start: Number(start) });
      else return null;
      last = puzzle;
    }
    const [solutions, marks, varied] = [...switches].map((digit) => digit === "1");
    return { id, items, title, instructions, solutions, marks, varied };
  }

  /** What names an item, wherever it stands in a set. @param {SetItem} item */
  const key = (item) => (item.family === undefined ? item.lesson : item.family);

  /** @param {string} name a family, or an exercise's id */
  function parts(name) {
    const [puzzle, , level] = name.split(".");
    return { puzzle, level };
  }

  /** Copy a box's text. In a frame that forbids it, the text is left selected. @param {HTMLInputElement | HTMLTextAreaElement} box */
  async function copy(box) {
    box.select();
    if (document.execCommand("copy") || (await Dom.copy(box.value))) return "Copied.";
    box.focus();
    return "The text is selected: copy it with Ctrl+C, or press and hold.";
  }

  return { newId, digest, write, read, key, parts, copy };
})();
