/**
 * One pupil's work on a set: who they are, the questions, and "Hand in".
 *
 * @typedef {{set: TeachingSet, sources: Source[], rules: (HTMLElement | null)[]}} SetWork a set,
 *   with each item's cards and the rules that stand before it
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Desk {
  /** The cards that a pupil has for an item. @param {SetItem} item @param {Source} source @param {Pupil} pupil */
  static cards(item, { cards }, { variants }) {
    if (item.family === undefined) return cards;
    return [Pool.pick(/** @type {Variant[]} */ (cards), item.start, variants[item.family])];
  }

  #name = Dom.make("bdi", { translate: "no" });
  #tasks;
  #handing;

  /**
   * @param {SetWork} work @param {Pupil} pupil whose variants have been dealt
   * @param {Handing & {changed: () => void}} keeper
   */
  constructor({ set, sources, rules }, pupil, keeper) {
    const { make } = Dom;
    this.pupil = pupil;
    this.#tasks = set.items.map((item, i) =>
      item.family === undefined
        ? SetLesson.task(pupil, item.lesson, i + 1, sources[i])
        : this.#exercise(set, item, sources[i]),
    );
    this.#handing = Submission.section(set, pupil, () => this.progress(), keeper);
    const who = make(
      "div",
      { class: "gp-who", tabindex: -1 },
      make("span", {}, "Working as ", make("strong", {}, this.#name)),
      keeper.leave ? Dom.button("Not you?", keeper.leave) : "",
      make("p", { class: "gp-unsaved", role: "alert" }),
    );
    const list = make("div", { class: "gp-set" });
    list.append(...this.#tasks.flatMap(({ element }, i) => [rules[i] ?? "", element]));
    list.addEventListener("gp-work", keeper.changed);
    this.element = make("div", {}, who, list, ...this.#handing.elements);
  }

  progress() {
    return this.#tasks.map(({ progress }) => progress());
  }

  /** Follow a change to the work or the name. */
  update() {
    this.#name.textContent = this.pupil.name;
    this.#handing.update();
  }

  /** Say what is not being saved, where it stays in view: over the questions, and over each lesson. @param {string} words */
  warn(words) {
    for (const place of this.element.querySelectorAll(".gp-unsaved")) {
      if (place.getAttribute("data-said") !== words) place.textContent = words;
      place.setAttribute("data-said", words);
    }
  }

  /** @param {TeachingSet} set @param {ExerciseItem} item @param {Source} source @returns {{element: HTMLElement, progress: () => Progress}} */
  #exercise(set, item, source) {
    const { id, variants, carried } = this.pupil;
    const [card] = Desk.cards(item, source, this.pupil);
    const drawn = variants[item.family];
    const variant = set.varied || drawn > 1 ? drawn : 0;
    const element = Pool.element(card.card);
    if (variant) element.querySelector(".gp-level")?.replaceChildren(`Variant ${variant}`);
    const exercise = new Practice(element, { ...set, scope: `:${id}` });
    const marking = Marking.of(card);
    const progress = () => {
      const entry = marking.entry(exercise.record);
      if (carried?.includes(card.id)) entry.tries = -1;
      const checked = Boolean(exercise.verdict[0]);
      return { item: item.family, variant, source, done: [{ marking, entry, checked }] };
    };
    return { element, progress };
  }
}
