/**
 * The exercises that `teaching.pool` exports, fetched a family at a time. Any page can use it.
 *
 * @typedef {object} Variant one exercise; a family with few questions has each several times
 * @property {string} id such as "layouts.strips.1.2"
 * @property {string} title
 * @property {string} card HTML for `Practice`, once `Pool.use` has loaded its `uses`
 * @property {string[]} uses
 * @property {string} question HTML for a printed sheet, with no answer in it
 * @property {string} brief HTML: the answer, small enough for a cell of a table
 * @property {string} worked HTML for the key
 * @property {{given: string, reveals: string}[]} mistakes in the key's words, and the card's order
 *
 * @typedef {{address: string, title: string, ages?: string, minutes?: number}} ListedLesson
 * @typedef {{fold: string, printed: string, glossary: {pattern: string, card: string}[]}} Preamble
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Pool = (() => {
  const VARIANTS = 40;
  const own = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const root = own.slice(0, own.lastIndexOf("assets/puzzles/"));
  /** @type {Map<string, any>} */
  const arrived = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();

  /** The whole address of a page or file. @param {string} path from the top of the site */
  const address = (path) => new URL(`./${path.replace(/^\//, "")}`, root).href;

  /** Load scripts and stylesheets, in order, unless the page has them. @param {string[]} paths */
  const use = (paths) => Promise.all(paths.map(address).map(once));

  /** @param {string} url */
  function once(url) {
    const present = [...document.scripts, ...document.querySelectorAll("link")].some(
      (tag) => ("src" in tag ? tag.src : tag.href) === url,
    );
    if (present) return loading.get(url);
    const tag = url.endsWith(".css")
      ? Dom.make("link", { rel: "stylesheet", href: url })
      : Object.assign(Dom.make("script", { src: url }), { async: false });
    const loaded = new Promise((resolve, reject) => {
      tag.onload = resolve;
      tag.onerror = () => {
        tag.remove();
        reject(new Error(`${url} did not load`));
      };
    });
    loading.set(url, loaded);
    document.head.append(tag);
    return loaded;
  }

  /** What each generated script calls. A picture is sent once, and `<svg 7>` stands for it. @param {string} name @param {string[]} pictures @param {unknown} data */
  function define(name, pictures, data) {
    const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "string" ? value.replace(/<svg (\d+)>/g, (_, n) => pictures[n]) : value;
    arrived.set(name, JSON.parse(JSON.stringify(data), whole));
  }

  /** @param {string} name */
  async function parcel(name) {
    await use([`teachers/pool/${name}.js`]);
    return arrived.get(name);
  }

  /** A family's variants, variant 1 first. @param {string} family such as "layouts.strips.1" @returns {Promise<Variant[]>} */
  async function load(family) {
    const { exercises, order } = await parcel(family);
    return order.map((/** @type {number} */ place) => exercises[place]);
  }

  /** The rules and picture glossary for a puzzle and level. @param {string} puzzle @param {string | number} level @returns {Promise<Preamble>} */
  const rules = (puzzle, level) => parcel(`${puzzle}.${level}`);

  /** HTML that shows each family of a puzzle and level. @param {string} puzzle @param {string} level @returns {Promise<Record<string, string>>} */
  const previews = (puzzle, level) => parcel(`${puzzle}.${level}.menu`);

  /** Every lesson, in the order of the site. */
  async function lessons() {
    await use(["assets/path.js"]);
    return /** @type {{LESSONS: ListedLesson[]}} */ (/** @type {unknown} */ (window)).LESSONS;
  }

  /** A lesson's title, or its address if this site has no such lesson. @param {string} address */
  const lessonTitle = async (address) =>
    (await lessons().catch(() => [])).find((each) => each.address === address)?.title ?? address;

  /** One of a family's variants, counting from `start`. @param {Variant[]} variants @param {number} start @param {number} variant */
  const pick = (variants, start, variant) => variants[(start + variant - 2) % VARIANTS];

  /** A variant of a set, from 1 to VARIANTS: each item's exercise, or null for a lesson. @param {SetItem[]} items @param {number} variant */
  const deal = (items, variant) =>
    Promise.all(
      items.map(async (item) =>
        item.family === undefined ? null : pick(await load(item.family), item.start, variant),
      ),
    );

  /** An element from the pool's HTML, which the site's build wrote. @param {string} html */
  const element = (html) => /** @type {HTMLElement} */ (Dom.drawn(html).firstElementChild);

  return {
    VARIANTS,
    address,
    use,
    define,
    load,
    rules,
    previews,
    lessons,
    lessonTitle,
    pick,
    deal,
    element,
  };
})();
