/** A lesson's questions, in page order. The pupil's page, the key and the results number these. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const LessonCards = (() => {
  const { make } = Dom;

  const bare = (/** @type {string} */ address) => address.replace(/\.html$|\/$/, "");

  /** Where its questions are, or with ".page" the whole of it. @param {string} item */
  const script = (item, part = "") => `assets/asks/${bare(item)}${part}.js`;

  /** `uses` are the scripts that marking needs. @param {string} item @returns {Promise<Source & {uses: string[]}>} */
  async function load(item) {
    const inside = Pool.address(script(item)).startsWith(Pool.address("assets/asks/"));
    if (!inside || /[?#]|%2f|%5c/i.test(item)) throw new Error(`${item} is no lesson`);
    await Pool.use([script(item)]);
    const lessons = Reflect.get(window, "Asks");
    const address = Object.keys(lessons).find((each) => bare(each) === bare(item)) ?? "";
    const { title, cards, editions, uses } = lessons[address];
    const named = editions.now.map((/** @type {Row} */ { id, optional }) => {
      const card = cards[id];
      return { id, card, optional, title: `${optional ? "Optional: " : ""}${opening(card)}` };
    });
    return { title, cards: named, lesson: { address, ...editions }, uses };
  }

  /** "3.1" is the first question of a lesson that is third. @param {string | number} lesson @param {number} index */
  const number = (lesson, index) => `${lesson}.${index + 1}`;

  /** A lesson's question has no title, so its first words stand for one. @param {string} card */
  function opening(card) {
    const root = Pool.element(card);
    for (const gap of root.querySelectorAll(".gp-gap")) gap.replaceWith("…");
    for (const each of root.querySelectorAll(".gp-foot, script, annotation, svg")) each.remove();
    const words =
      (root.querySelector("h3, p") ?? root).textContent?.replace(/\s+/g, " ").trim() ?? "";
    const short = words.replace(/^(.{120,}?) .{10,}/, "$1 …");
    return root.dataset.ask === "guess" ? `Prediction: ${short}` : short;
  }

  /** What the card shows to a reader who asks for the answer. @param {Card} card @returns {(Node | string)[]} */
  function answer({ card }) {
    const root = Pool.element(card);
    const all = (/** @type {string} */ selector) => [...root.querySelectorAll(selector)];
    if (root.dataset.ask === "guess") return ["Not marked."];
    if (root.dataset.ask === "widget") return ["A puzzle, which the page checks."];
    const points = all(".gp-key .gp-check > span").map((point) => make("li", {}, point));
    if (points[0]) return ["A full proof shows all of these.", make("ul", {}, ...points)];

    const several = all("input[type=checkbox]").length > 0;
    for (const input of all("input")) input.remove();
    const [whole] = all(".gp-key > div, .gp-tapped, .gp-work > .gp-told, .gp-model");
    const ticks = all(".gp-told[role]");
    if (whole) return !several && ticks[1] ? ["Any one of these.", whole] : [whole];
    const options = ticks.flatMap((tick) => tick.previousElementSibling ?? []);
    if (options[1] && root.querySelector(".gp-wordy")) {
      const items = options.map((option) => make("li", {}, option));
      return [several ? "All of these." : "Any one of these.", make("ul", {}, ...items)];
    }
    const between = options[0] && !several ? " or " : "; ";
    const parts = options[0] ? options : all(".gp-gap > .gp-told");
    return parts.flatMap((part, i) => (i ? [between, part] : part));
  }

  /** Each question's number, first words and answer. @param {Card[]} cards @param {number} lesson */
  const key = (cards, lesson) =>
    cards.map((card, i) =>
      make(
        "div",
        { class: "gp-lesson-answer" },
        make("b", {}, number(lesson, i)),
        make("span", {}, card.title),
        make("div", {}, ...answer(card)),
      ),
    );

  return { script, load, number, key };
})();
