/** The pupil's page: the set that a teacher's link names, worked by one pupil at a time. */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
class Assignment {
  static #FAULTS = {
    empty:
      "This page shows the exercises that a teacher’s link names. Open the whole link that you were given.",
    damaged: "This link is damaged or cut short. Ask your teacher to send it again.",
    newer: "This link needs a newer copy of the site. Ask your teacher where to open it.",
    offline:
      "The exercises did not load. Check your connection, then reload the page. If that does not help, tell your teacher: the link may be for another copy of the site.",
  };
  /** After so long untouched, the page asks again who is there. In milliseconds. */
  static #IDLE = 20 * 60_000;

  /** @param {HTMLElement} main @param {Catalogue} catalogue */
  static async mount(main, catalogue) {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.onchange = () =>
      document.body.setAttribute("data-md-color-scheme", dark.matches ? "slate" : "default");
    dark.dispatchEvent(new Event("change"));
    addEventListener("hashchange", () => location.reload());

    const refuse = (/** @type {"empty" | "damaged" | "newer" | "offline"} */ fault) => {
      const calm = fault === "empty" ? "" : " Your saved work is unchanged.";
      main.append(
        Dom.make("p", { class: "gp-sheet", role: "alert" }, Assignment.#FAULTS[fault], calm),
      );
    };
    const set = Links.read(location.search + location.hash, catalogue);
    if (typeof set === "string") return refuse(set);
    document.title = set.title || document.title;
    main.querySelector("h1")?.replaceChildren(Dom.make("bdi", {}, document.title));
    const loaded = await Promise.all([
      Promise.all(set.items.map(Links.key).map(Marking.load)),
      Assignment.#rules(set, catalogue),
    ]).catch(() => null);
    if (loaded) new Assignment(main, catalogue, set, ...loaded);
    else refuse("offline");
  }

  /** For each item, the rules that stand before it: a puzzle's come once. @param {TeachingSet} set @param {Catalogue} catalogue */
  static #rules({ items }, catalogue) {
    const parts = items.map(({ family }) => Links.parts(family ?? ""));
    return Promise.all(
      parts.map(async ({ puzzle }, i) => {
        if (!puzzle || parts.findIndex((each) => each.puzzle === puzzle) < i) return null;
        const levels = parts.flatMap((each) => (each.puzzle === puzzle ? Number(each.level) : []));
        const rules = Pool.element((await Pool.rules(puzzle, Math.max(...levels))).fold);
        rules.setAttribute("open", "");
        rules.firstElementChild?.replaceChildren(`${catalogue.puzzles[puzzle]}: the rules`);
        return rules;
      }),
    );
  }

  #place = Dom.make("div");
  /** @type {Pupil | undefined} Whose desk is open. */
  #pupil;
  #touched = Date.now();
  #changed = () => {};

  /** @param {HTMLElement} main @param {Catalogue} catalogue @param {TeachingSet} set @param {Source[]} sources @param {(HTMLElement | null)[]} rules */
  constructor(main, catalogue, set, sources, rules) {
    this.catalogue = catalogue;
    this.set = set;
    this.sources = sources;
    this.rules = rules;
    this.pupils = new Pupils(set);
    Saved.store("probe", true);
    this.saves = Boolean(Saved.load("probe"));
    if (set.instructions) {
      main.append(Dom.make("p", { class: "gp-instructions", dir: "auto" }, set.instructions));
    }
    main.append(Dom.make("h2", { class: "gp-unseen" }, "Your work"), this.#place);
    this.pupils.watch((latest) => {
      if (latest && latest.id === this.#pupil?.id && latest.name === this.#pupil.name) {
        Object.assign(this.#pupil, latest);
        this.#changed();
      } else this.#ask();
    });
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => (this.#touched = Date.now()));
    }
    const idle = () => this.saves && Date.now() - this.#touched > Assignment.#IDLE;
    setInterval(() => idle() && this.#pupil?.name && this.#ask(), 5000);
    this.#ask();
  }

  /** Ask who is there, if anybody has worked here. */
  #ask() {
    const released = this.pupils.released(this.catalogue);
    const pupils = [...this.pupils.all, ...(released ? [released.pupil] : [])];
    const door = Door.ask(pupils, this.set.title, (pupil) => {
      if (pupil && pupil === released?.pupil) released.claim();
      this.#enter(pupil);
    });
    this.#pupil = undefined;
    if (!door) return this.#open(this.pupils.fresh(), pupils);
    this.#place.replaceChildren(door);
    door.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Pupil} [pupil] */
  #enter(pupil = this.pupils.fresh()) {
    const known = this.pupils.all.find(({ id }) => id === pupil.id);
    this.#open(known ?? pupil, []);
    if (known || pupil.name) this.pupils.keep(known ?? pupil);
    const first = pupil.name ? ".gp-who button" : "input";
    /** @type {HTMLElement} */ (this.#place.querySelector(first)).focus();
    scrollTo(0, 0);
  }

  /** One pupil's desk: name, exercises and "Hand in". @param {Pupil} pupil @param {Pupil[]} strangers those who worked under another title */
  #open(pupil, strangers) {
    const { make } = Dom;
    const { set, pupils } = this;
    const tasks = set.items.map((item, i) => this.#task(pupil, item, i));
    const progress = () => tasks.map(({ progress }) => progress());
    const keep = () => {
      if (this.#pupil !== pupil) return;
      pupils.keep(pupil);
      this.#changed();
    };
    const name = Door.name(pupil, pupils, {
      keep,
      enter: (other) => this.#enter(other),
      doubt: (on) => work.toggleAttribute("hidden", on),
      begun: () =>
        progress().some(({ done }) => done.some(({ entry }) => entry.last || entry.opened.length)),
    });
    const handing = Handing.section(set, pupil, progress, name.input, () => this.#leave());
    const whose = make("span");
    const who = make(
      "div",
      { class: "gp-who" },
      whose,
      Dom.button("Not you?", () => this.#leave()),
    );
    const list = make("div", { class: "gp-set" });
    list.append(...tasks.flatMap(({ element }, i) => [this.rules[i] ?? "", element]));
    list.addEventListener("gp-work", keep);
    const work = make("div", {}, who, list, ...handing.elements);
    const note = this.saves
      ? "Your work is saved in this browser, and sent nowhere. Press Hand in at the end."
      : "This browser cannot save your work here. Hand in before you leave.";
    const head = make("div", { class: "gp-pupil" }, name.element, Dom.note(note));
    head.append(Door.others(strangers, set.title, (other) => this.#enter(other)));
    this.#pupil = pupil;
    this.#changed = () => {
      whose.replaceChildren("Working as ", make("strong", {}, Door.called(pupil)));
      who.hidden = !pupil.name;
      handing.update();
    };
    this.#place.replaceChildren(head, work);
    this.#changed();
  }

  /** Make way for the next pupil, unless that would lose this one's work. */
  #leave() {
    if (this.saves || confirm("This browser cannot keep your work. Clear it?")) this.#ask();
  }

  /** One item for one pupil. @param {Pupil} pupil @param {SetItem} item @param {number} index @returns {{element: HTMLElement, progress: () => Progress}} */
  #task(pupil, item, index) {
    const source = this.sources[index];
    if (item.family === undefined) {
      return SetLesson.task(
        pupil,
        item.lesson,
        index + 1,
        source,
        () => (this.#touched = Date.now()),
      );
    }
    const { family, start } = item;
    const pick = (/** @type {number} */ variant) =>
      Pool.pick(/** @type {Variant[]} */ (source.cards), start, variant);
    if (this.set.varied) {
      const ids = source.cards.map((_, i) => pick(i + 1).id);
      pupil.variants[family] ??= this.pupils.draw(family, ids);
    }
    const variant = this.set.varied ? pupil.variants[family] : 0;
    const card = pick(variant || 1);
    const element = Pool.element(card.card);
    if (variant) element.querySelector(".gp-level")?.replaceChildren(`Variant ${variant}`);
    const exercise = new Practice(element, { ...this.set, scope: `:${pupil.id}` });
    const marking = Marking.of(card);
    const progress = () => {
      const entry = marking.entry(exercise.record);
      if (pupil.carried?.includes(card.id)) entry.tries = -1;
      const checked = Boolean(exercise.verdict[0]);
      return { item: family, variant, source, done: [{ marking, entry, checked }] };
    };
    return { element, progress };
  }
}
