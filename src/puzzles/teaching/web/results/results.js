/** The teacher's results page: takes hand-ins, keeps them, and shows the assignment or class that she chooses. */
class Results {
  static #RELEASED = "results:1";
  static #SHOWN = "shown:1";
  static #CLASS = "class ";

  ledger = new Ledger(() => this.draw());
  /** The id of the assignment on show, or of a class after `#CLASS`. */
  #shown = String(Saved.load(Results.#SHOWN) ?? "");
  /** @type {NonNullable<Receipt["notes"]>} About the last paste. */
  #passing = [];
  /** @type {{what: string, facts: Fact[], shown: string}[]} */
  #deleted = [];
  #box = Dom.make("textarea", { rows: 4, spellcheck: "false", autocomplete: "off" });
  #said = Dom.status();
  #keeping = Dom.make("div", { class: "gp-keeping" });
  #undoing = Dom.make("div", { class: "gp-undoing", role: "status" });
  #menus = Dom.make("div", { class: "gp-controls gp-menus" });
  #report = Dom.make("div", { class: "gp-report" });
  #drawings = 0;

  /** @param {HTMLElement} root @param {Catalogue} catalogue */
  constructor(root, catalogue) {
    const read = (/** @type {string} */ link) =>
      [Links.read(link, catalogue)].filter((set) => typeof set !== "string");
    /** The set that the page was opened for, if any. */
    this.set = read(location.hash).at(0);
    const given = () => Sets.backup().flatMap(({ link, given }) => (given ? read(link) : []));
    this.filing = new Filing(this.ledger, () => given().concat(this.set ?? []));
    this.root = root;
    root.append(
      this.#intake(),
      this.#keeping,
      this.#undoing,
      this.#menus,
      this.#report,
      ResultsViews.dialog,
    );
    Saved.watch(
      () => "sets:1",
      () => this.ready.then(() => this.draw()),
    );
    addEventListener("beforeunload", (event) => {
      if (this.ledger.refused && Backup.lacking(this.ledger)) event.preventDefault();
    });
    this.ready = this.#open();
  }

  async #open() {
    await Promise.all([this.ledger.read(), Reteach.load()]);
    const released = Saved.load(Results.#RELEASED);
    if (released) {
      this.ledger.merge(Filing.released(released));
      if (await this.ledger.save()) Saved.store(Results.#RELEASED, null);
      this.#turn(String(released.shown));
    }
    if (this.set) this.#shown = this.filing.awaited(this.set).id;
    await this.draw();
  }

  #intake() {
    let pause = 0; // text may arrive a line at a time
    this.#box.oninput = () => {
      clearTimeout(pause);
      pause = setTimeout(async () => {
        await this.ready;
        const receipt = Intake.take([{ text: this.#box.value }], this.filing, this.#shown);
        if (receipt.taken) this.#box.value = "";
        this.#receive(receipt);
      }, 200);
    };
    const read = async (/** @type {File[]} */ files) => {
      await this.ready;
      await this.#receive(await Intake.files(files, this.filing, this.#shown));
    };
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      const { dialog } = ResultsViews;
      if (!dialog.open) return read([...event.dataTransfer.files]);
      const wanted = dialog.querySelector("input[type=file]"); // a class list's
      if (wanted) Object.assign(wanted, { files: event.dataTransfer.files });
      wanted?.dispatchEvent(new Event("change"));
    });
    const list = Dom.button("Add a class list", () => this.ready.then(() => this.#list()));
    return Dom.make(
      "div",
      { class: "gp-sheet gp-intake" },
      Dom.labelled("Paste the hand-ins here, or drop their files or a backup", this.#box),
      Dom.row(...Intake.chooser("Choose files", read, true), list),
      this.#said,
    );
  }

  /** @param {string} words @param {"" | "good" | "bad"} tone */
  #say(words, tone = "") {
    this.#said.dataset.tone = words && tone;
    this.#said.textContent = words;
  }

  /** @param {Receipt} receipt */
  async #receive({ words, taken, partly, notes, pile }) {
    if (!taken && !notes) return this.#say(words, "bad");
    if (pile !== undefined) this.#turn(pile);
    this.#passing = notes ?? this.#passing;
    await this.keep();
    this.#say(words, taken && !partly && !this.ledger.refused ? "good" : "bad");
    if (taken) this.#box.closest(".gp-intake")?.scrollIntoView(); // so that the table is in sight too
  }

  /** @param {string} shown */
  #turn(shown) {
    this.#shown = shown;
    this.#passing = [];
    this.#say("");
    Saved.store(Results.#SHOWN, shown || null);
  }

  /** Turn to an assignment or a class. @param {string} shown */
  async show(shown) {
    this.#turn(shown);
    await this.draw();
  }

  /** Store what has changed, and say so if the browser will not. */
  async store() {
    await this.ledger.save();
    this.#showKeeping();
  }

  /** Store, then show. */
  async keep() {
    this.root.setAttribute("aria-busy", "true");
    await this.ledger.save();
    await this.draw();
  }

  /** Delete facts, in a way that can be undone until the page is closed. @param {string} what @param {Fact[]} facts */
  async remove(what, facts) {
    this.#deleted.push({ what, facts, shown: this.#shown });
    this.ledger.drop(facts);
    this.#passing = [];
    this.#say("");
    await this.keep();
    this.#turn(this.#shown); // or the title of what has gone would still be stored
    this.#undoing.querySelector("button")?.focus();
  }

  async #undo() {
    const { facts = [], shown = "" } = this.#deleted.at(-1) ?? {};
    const refusal = this.filing.refusal(facts);
    if (refusal) return this.#say(refusal, "bad");
    this.#deleted.pop();
    this.ledger.merge(facts);
    this.#turn(shown);
    await this.keep();
    this.#say("They are back.");
  }

  /** @param {Group} [group] */
  #list(group) {
    const classes = () => new Classes(this.ledger);
    ResultsClasses.form(classes, group, {
      keep: (name, listed) => {
        const id = classes().keep(name, listed, group);
        const [now, pile] = [classes(), this.filing.piles.find((each) => each.id === this.#shown)];
        if (!pile || !now.of(pile).some((each) => each.id === id)) this.#turn(Results.#CLASS + id);
        this.keep();
      },
      remove: () => group && this.remove(`The list of ${group.name}`, classes().traces(group)),
    });
  }

  /** Show the ledger as it now stands. Whatever had the focus has it again. */
  async draw() {
    const drawing = ++this.#drawings;
    this.root.setAttribute("aria-busy", "true");
    const [piles, classes] = [this.filing.piles, new Classes(this.ledger)];
    const awaited = this.set && this.filing.awaited(this.set);
    if (awaited && !piles.some(({ id }) => id === awaited.id)) piles.unshift(awaited);
    const views = [
      ...piles.map(({ id }) => id),
      ...classes.all.map(({ id }) => Results.#CLASS + id),
    ];
    if (!views.includes(this.#shown)) this.#shown = views[0] ?? "";
    const group = classes.all.find(({ id }) => this.#shown === Results.#CLASS + id);
    const pile = piles.find(({ id }) => id === this.#shown);
    const notes = this.#passing.map(({ about, words, pile }) =>
      Report.note(
        about,
        words,
        pile === undefined ? "" : Dom.button("Show it", () => this.show(pile)),
      ),
    );
    const open = (/** @type {Pile} */ { id }) => this.show(id);
    const parts = pile
      ? await Report.of(pile, piles, classes, this, notes)
      : [
          Report.notes(notes),
          ...(group
            ? Term.report(group, await Term.columns(group, piles, classes, this.filing), open, () =>
                this.#list(group),
              )
            : []),
        ];
    if (drawing !== this.#drawings) return;
    const refocus = this.#focus();
    this.#showKeeping();
    this.#showMenus(piles, classes);
    this.#report.replaceChildren(...parts);
    refocus();
    this.root.setAttribute("aria-busy", "false");
  }

  /** A way to put the focus on the control that replaces the one that has it, or else on the report. */
  #focus() {
    const label = (/** @type {Element | null} */ control) =>
      control?.getAttribute("aria-label") ?? (control?.closest("label") ?? control)?.textContent;
    const had = document.activeElement;
    return () => {
      if (had?.isConnected) return;
      const controls = [...this.root.querySelectorAll("button, select, input")];
      const next =
        controls.find((each) => label(each) === label(had)) ??
        this.#report.querySelector(".gp-doubt button");
      /** @type {HTMLElement} */ (next ?? Object.assign(this.#report, { tabIndex: -1 })).focus({
        preventScroll: true,
      });
    };
  }

  /** Whether the work is safe, and the way back from a deletion. */
  #showKeeping() {
    const { refused, unread } = this.ledger;
    const lacking = Backup.lacking(this.ledger);
    const save = async () => {
      const name = Backup.save(this.ledger);
      await this.store();
      this.#say(
        `Your browser is downloading ${name}. Keep it somewhere safe: it has your pupils’ names.`,
      );
      this.#keeping.querySelector("button")?.focus();
    };
    const any = this.ledger.all()[0] || Sets.backup()[0];
    const words = refused
      ? "This browser’s storage is full or blocked, so your latest changes last only until you close this page."
      : unread
        ? "This browser’s storage is blocked, so no earlier results can be shown, and new ones may not be kept."
        : lacking
          ? `Not yet in a backup: ${lacking}. A browser may delete what it keeps, without warning.`
          : any && "Everything here is in a backup.";
    this.#keeping.dataset.state = refused || unread ? "failed" : lacking && "lacking";
    const alert = { role: (refused || unread) && "alert" };
    this.#keeping.replaceChildren(
      ...(words ? [Dom.make("p", alert, words)] : []),
      ...(any ? [Dom.button("Save a backup", save)] : []),
    );
    const last = this.#deleted.at(-1);
    const where = refused ? "this page only" : "this browser";
    const undo = last && [
      Dom.make("p", {}, `${last.what} deleted from ${where}.`),
      Dom.button("Undo", () => this.#undo()),
    ];
    this.#undoing.replaceChildren(...(undo ?? []));
  }

  /** @param {Pile[]} piles @param {Classes} classes */
  #showMenus(piles, classes) {
    const options = piles.map(({ id, title, time, filed }) => [
      id,
      `${title} (${filed[0] ? `${Dom.plural(filed.length, "hand-in")}, from ${Term.day(time)}` : "no hand-ins"})`,
    ]);
    const menu = Dom.select("Assignment", options, (id) => this.show(id));
    if (!piles.some(({ id }) => id === this.#shown)) {
      menu.input.prepend(Dom.make("option", { value: this.#shown, hidden: true }, "Choose one…"));
    }
    menu.input.value = this.#shown;
    menu.element.classList.add("gp-piles");
    const names = classes.all.map(({ id, name }) => [Results.#CLASS + id, name]);
    const groups = Dom.choice("Class", names, (id) => this.show(id));
    groups.show(this.#shown);
    this.#menus.replaceChildren(
      ...(piles.some(({ id }) => id !== this.#shown) ? [menu.element] : []),
      ...(names[0]
        ? [Dom.make("div", { class: "gp-classes" }, "All the marks of", groups.element)]
        : []),
    );
  }
}
