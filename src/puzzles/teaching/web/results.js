/** The teacher's results page: takes hand-ins, keeps them, and shows the pile that she chooses. */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
class Results {
  static #MOST_BYTES = 20e6;
  /** @type {Record<string, string>} */
  static #FAULTS = {
    damaged: "the record is damaged or cut short, so it is not counted. Ask for it again.",
    bare: "the record at the end is missing, so it is not counted. Ask for the whole text.",
    newer: "made by a newer copy of the site, so it is not counted. Paste it into that copy.",
    repeated: "repeated. It is counted once.",
    again: "handed in more than once. The latest work is counted.",
    unread: "no hand-in is in this file. If it is a document or a workbook, paste its text.",
  };

  piles = new Piles(Saved.load(Piles.KEY));
  #box = Dom.make("textarea", { rows: 4, spellcheck: "false", autocomplete: "off" });
  #said = Dom.status();
  #notes = Dom.make("div", { class: "gp-notes" });
  #report = Dom.make("div", { class: "gp-report" });
  #drawings = 0;

  /** @param {HTMLElement} root @param {Catalogue} catalogue */
  constructor(root, catalogue) {
    const { make } = Dom;
    const set = Links.read(location.hash, catalogue);
    /** The set that the page was opened for, if any. */
    this.set = typeof set === "string" ? null : { ...set, pile: `${set.id}:${set.title}` };
    if (this.set) this.piles.shown = this.set.pile;

    const files = make("input", { type: "file", multiple: true, hidden: true });
    const box = Dom.labelled("Paste the hand-ins here, or drop their files", this.#box);
    const choose = Dom.row(Dom.button("Choose files", () => files.click()));
    const intake = make("div", { class: "gp-sheet gp-intake" }, box, choose, files, this.#said);
    root.append(intake, this.#notes, this.#report, ResultsOver.dialog);

    let pause = 0; // text may arrive a line at a time
    this.#box.oninput = () => {
      clearTimeout(pause);
      pause = setTimeout(() => {
        if (this.#take([{ text: this.#box.value }])) this.#box.value = "";
      }, 200);
    };
    files.onchange = async () => {
      await this.#read([...(files.files ?? [])]);
      files.value = "";
    };
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#read([...event.dataTransfer.files]);
    });
    const refresh = () => {
      this.piles = new Piles({ ...Saved.load(Piles.KEY), shown: this.piles.shown });
      this.#draw();
    };
    Saved.watch(() => Piles.KEY, refresh);
    this.#draw();
  }

  /** @param {string} words @param {"" | "good" | "bad"} tone @param {Node[]} more */
  #say(words, tone = "", ...more) {
    this.#said.dataset.tone = tone;
    this.#said.replaceChildren(words, ...more);
    return tone === "good";
  }

  /** @param {File[]} files */
  async #read(files) {
    if (files.reduce((sum, { size }) => sum + size, 0) > Results.#MOST_BYTES) {
      return this.#say("Those files come to more than 20 MB. Drop fewer at a time.", "bad");
    }
    const read = async (/** @type {File} */ file) => ({
      file: file.name,
      text: await file.text().catch(() => ""), // a folder has no text
    });
    return this.#take(await Promise.all(files.map(read)));
  }

  /** File the hand-ins in some texts. Gives whether any was whole. @param {{text: string, file?: string}[]} texts */
  #take(texts) {
    if (texts.some(({ text }) => text.length > Results.#MOST_BYTES)) {
      return this.#say("That is more than 20 MB of text. Paste less at a time.", "bad");
    }
    const found = texts.map(({ text, file }) => {
      const { codes, unread } = HandIn.find(text);
      /** @type {Note[]} */
      const notes = unread.map(({ name, fault }) => ({ name: name || file || "", fault }));
      if (file && !codes.length && !unread.length) notes.push({ name: file, fault: "unread" });
      return { codes, notes };
    });
    const [codes, unread] = [found.flatMap((f) => f.codes), found.flatMap((f) => f.notes)];
    if (!codes.length && !unread.length) {
      const none = "No hand-in is in this text. Each ends with a record in square brackets: [GP…].";
      return this.#say(texts[0]?.text.trim() ? none : "");
    }
    const added = this.piles.add(codes, unread);
    if (added === null) {
      const most = `This page keeps at most ${Piles.MOST} hand-ins, so none was added.`;
      return this.#say(`${most} Paste fewer, or delete older results.`, "bad");
    }
    const counts = `${Dom.plural(codes.length, "hand-in")} read, ${Dom.plural(added, "pupil")} added.`;
    this.#say(
      unread.length ? `${counts} ${unread.length} could not be read.` : counts,
      codes.length ? "good" : "bad",
    );
    this.#keep();
    return codes.length > 0;
  }

  #store() {
    Saved.store(Piles.KEY, this.piles);
    if (JSON.stringify(Saved.load(Piles.KEY)) !== JSON.stringify(this.piles)) {
      this.#say(
        "This browser cannot keep these results. Download the CSV before you leave.",
        "bad",
      );
    }
  }

  #keep() {
    this.#store();
    return this.#draw();
  }

  async #draw() {
    const { make } = Dom;
    const { current, marks, shown } = this.piles;
    const drawing = ++this.#drawings;
    const order = this.set?.pile === shown ? this.set.items.map(Links.key) : undefined;
    const book = current.length ? await Markbook.make(current, marks, order) : null;
    if (drawing !== this.#drawings) return;
    this.#showNotes(book?.remarks ?? []);
    if (!book) {
      const waiting = order ? `No hand-ins yet for “${this.set?.title || "Exercises"}”.` : "";
      return this.#report.replaceChildren(make("p", {}, waiting), this.#menu());
    }
    const file = `${book.title.replace(/[^\p{L}\p{N}]+/gu, "-")}-results.csv`;
    const table = make("div");
    const open = (/** @type {Line} */ line) =>
      ResultsOver.paper(book, line, () => this.#remove([line.filed]));
    const tabulate = () => table.replaceChildren(...ResultsTable.table(book, open, sections));
    /** @type {Showing["mark"]} */
    const mark = (cell, worth) => {
      Markbook.mark(cell, this.piles.marks, worth);
      this.#store();
      tabulate();
    };
    const sections = book.columns.map((_, place) =>
      ResultsQuestions.section(book, place, { named: true, mark }),
    );
    tabulate();
    this.#report.replaceChildren(
      make("h2", {}, make("bdi", {}, book.title), ` (${Dom.plural(book.lines.length, "pupil")})`),
      Dom.row(
        Dom.button(
          "Download CSV",
          () => Dom.download(file, Markbook.csv(book), "text/csv"),
          "gp-primary",
        ),
        Dom.button("Project without names", () => ResultsOver.project(book)),
        Dom.button("Print", () => print()),
        Dom.button("Delete these results", () => this.#remove(current)),
        this.#menu(),
      ),
      table,
      make("h2", {}, "Question by question"),
      ...sections,
    );
  }

  /** The piles to choose from, if there are others. */
  #menu() {
    const { all, shown } = this.piles;
    if (all.every(([{ pile }]) => pile === shown)) return "";
    const options = all.map((some) => {
      const when = Dom.when(Math.max(...some.map(({ time }) => time)));
      return [some[0].pile, `${some[0].title || "Exercises"} (${some.length}; ${when})`];
    });
    const menu = Dom.select("Assignment", options, (pile) => {
      this.piles.show(pile);
      this.piles.notes = [];
      this.#say("");
      this.#keep();
    });
    menu.input.value = shown;
    menu.element.classList.add("gp-piles");
    return menu.element;
  }

  /** @param {string[]} remarks */
  #showNotes(remarks) {
    const { make } = Dom;
    const { notes, filed, current } = this.piles;
    const alike = Piles.groups(
      notes,
      ({ fault, code }) => filed.find((each) => each.code === code)?.pile ?? fault,
    );
    const items = alike.map((some) => {
      const names = make(
        "strong",
        {},
        [...new Set(some.map(({ name }) => name).filter(Boolean))].join(", "),
      );
      const nameless = some.filter(({ name }) => !name).length;
      if (nameless)
        names.append(
          names.textContent ? " and " : "",
          `${Dom.plural(nameless, "hand-in")} with no name`,
        );
      const strays = filed.filter((each) => some.some(({ code }) => code === each.code));
      if (!strays.length) return make("li", {}, names, `: ${Results.#FAULTS[some[0].fault]}`);
      const words = `: for another assignment, “${strays[0].title || "Exercises"}”, so it is kept apart. `;
      const adopt = Dom.button("Count it here", () => {
        this.piles.adopt(strays);
        this.#keep();
      });
      const related = strays[0].parts.some(({ item }) =>
        current[0]?.parts.some((part) => part.item === item),
      );
      return make("li", {}, names, words, related ? adopt : "");
    });
    const all = [...items, ...remarks.map((words) => make("li", {}, words))];
    const clear = Dom.button("Clear these notes", () => {
      this.piles.notes = [];
      this.#keep();
    });
    this.#notes.replaceChildren(
      ...(all.length ? [make("ul", {}, ...all)] : []),
      ...(items.length ? [clear] : []),
    );
  }

  /** @param {Filed[]} gone */
  #remove(gone) {
    const marks = this.piles.marks;
    this.piles.remove(gone);
    const undo = Dom.button("Undo", () => {
      this.piles.restore(gone, marks);
      this.#say("They are back.");
      this.#keep();
    });
    this.#say(`${Dom.plural(gone.length, "hand-in")} deleted from this browser. `, "", undo);
    this.#keep();
    undo.focus();
  }
}
