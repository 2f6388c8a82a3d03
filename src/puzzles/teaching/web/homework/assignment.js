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
    const work = await Assignment.load(main, catalogue);
    if (work) new Assignment(main, catalogue, work);
  }

  /** Head the page with the set in its link, or say why that cannot be opened. @param {HTMLElement} main @param {Catalogue} catalogue @returns {Promise<SetWork | void>} */
  static async load(main, catalogue) {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.onchange = () =>
      document.body.setAttribute("data-md-color-scheme", dark.matches ? "slate" : "default");
    dark.dispatchEvent(new Event("change"));
    addEventListener("hashchange", () => location.reload());

    const refuse = (/** @type {"empty" | "damaged" | "newer" | "offline"} */ fault) => {
      const calm = fault === "empty" ? "" : " Nothing that you did earlier has been changed.";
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
    if (!loaded) return refuse("offline");
    if (set.instructions) {
      main.append(Dom.make("p", { class: "gp-instructions", dir: "auto" }, set.instructions));
    }
    main.append(Dom.make("h2", { class: "gp-unseen" }, "Your work"));
    return { set, sources: loaded[0], rules: loaded[1] };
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
  /** @type {Desk | undefined} The one that is open. */
  #desk;
  #note = Dom.note();
  #touched = Date.now();

  /** @param {HTMLElement} main @param {Catalogue} catalogue @param {SetWork} work */
  constructor(main, catalogue, work) {
    this.catalogue = catalogue;
    this.work = work;
    this.pupils = new Pupils(work.set);
    main.append(this.#place);
    this.pupils.watch((latest) => {
      const pupil = this.#desk?.pupil;
      if (latest && latest.id === pupil?.id && latest.name === pupil.name) {
        Object.assign(pupil, latest);
        this.#update();
      } else if (!Saved.unsaved.size) this.#ask();
    });
    for (const event of ["pointerdown", "keydown", "gp-work"]) {
      addEventListener(event, () => (this.#touched = Date.now()));
    }
    const idle = () => !Saved.unsaved.size && Date.now() - this.#touched > Assignment.#IDLE;
    setInterval(() => this.#desk && idle() && this.#ask(), 5000);
    this.#ask();
  }

  /** Ask who is there. @param {Pupil} [stranger] one who has already said that they are new */
  #ask(stranger) {
    const released = this.pupils.released(this.catalogue);
    const pupils = [...this.pupils.all, ...(released ? [released.pupil] : [])];
    const show = (/** @type {HTMLElement} */ door) => {
      this.#place.replaceChildren(door);
      (door.querySelector("input") ?? door.querySelector("h2"))?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    const name = (/** @type {Pupil} */ pupil) => {
      const others = pupils.filter((each) => each !== pupil);
      show(SignIn.begin(pupil, others, enter));
    };
    const enter = (pupil = this.pupils.fresh()) => {
      if (!pupil.name.trim()) return name(pupil);
      if (pupil === released?.pupil) released.claim();
      this.#open(pupil);
    };
    this.#desk = undefined;
    const door = !stranger && SignIn.ask(pupils, enter);
    if (door) show(door);
    else name(stranger ?? this.pupils.fresh());
  }

  /** @param {Pupil} pupil */
  #open(pupil) {
    Saved.unsaved.clear();
    this.pupils.deal(pupil, this.work.sources);
    const changed = () => {
      if (this.#desk !== desk) return;
      this.pupils.keep(pupil);
      this.#update();
    };
    const desk = new Desk(this.work, pupil, { changed, leave: () => this.#leave() });
    const name = SignIn.rename(pupil, {
      keep: changed,
      doubt: (on) => desk.element.toggleAttribute("hidden", on),
      leave: (typed) => this.#leave(this.pupils.fresh(typed)),
    });
    const head = Dom.make("div", { class: "gp-pupil" }, name, this.#note);
    this.#desk = desk;
    this.#place.replaceChildren(head, desk.element);
    changed();
    /** @type {HTMLElement} */ (desk.element.querySelector(".gp-who")).focus();
    scrollTo(0, 0);
  }

  #update() {
    const lost = Saved.unsaved.size > 0;
    // Safari keeps an embedded page's storage only briefly.
    const when = window.top === window ? "after a week away" : "as soon as it is closed";
    this.#note.textContent = lost
      ? "This browser cannot save your work here: its storage is blocked or full."
      : `Your work is saved in this browser, and sent nowhere. A browser may delete it ${when}, so press Hand in as soon as you finish.`;
    this.#desk?.warn(lost ? "Not saved. Hand in before you leave." : "");
    this.#desk?.update();
  }

  /** Make way for the next pupil, unless that would lose this one's work. @param {Pupil} [next] */
  #leave(next) {
    const safe = !Saved.unsaved.size || confirm("This browser cannot keep your work. Clear it?");
    if (safe) this.#ask(next);
  }
}
