/** The teacher's tools, put together: open a set, tick, arrange, then print or share. */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
const Chooser = (() => {
  const { make } = Dom;
  const FAULTS = {
    empty: "Paste a link to a set or an assignment first.",
    damaged: "That is not a whole link to a set: it may be cut short. Your set is unchanged.",
    newer: "That link needs a newer copy of the site. Your set is unchanged.",
  };

  const UNSAVED = "This browser cannot save your sets. Press “Copy my link” to keep this one.";

  /** Her sets, and a box for a link to one. @param {Sets} sets */
  function shelf(sets) {
    const [said, standing] = [Dom.status(), Dom.note()];
    /** @type {ListedLesson[]} */
    let lessons = [];
    const menu = Dom.select("Your sets", [], (id) => {
      sets.open(sets.kept().find((set) => set.id === id) ?? sets.set);
    });
    const box = make("input", { type: "text", autocomplete: "off", spellcheck: "false" });

    /** @param {string} text */
    function open(text) {
      const set = Links.read(text, sets.catalogue);
      if (typeof set === "string") return said.replaceChildren(FAULTS[set]);
      const known = sets.kept().some(({ id }) => id === set.id);
      sets.receive(set);
      box.value = "";
      said.textContent = "Opened. ";
      if (sets.origin()) said.append("It differs from the one kept here, and both are now kept.");
      if (!known) said.append("For a different class, press “Use for another class” below.");
    }

    /** A set's title, or else what it starts with. @param {TeachingSet} set */
    function name(set) {
      const [first] = set.items;
      if (!first) return set.title.trim() || "An empty set";
      const lesson = lessons.find(({ address }) => address === first.lesson)?.title ?? "A lesson";
      const opening = first.family === undefined ? lesson : sets.catalogue.families[first.family];
      const state = sets.given(set) ? ", given out" : sets.origin(set) ? ", changed" : "";
      return `${set.title.trim() || `${opening}…`} (${Dom.plural(set.items.length, "question")}${state})`;
    }

    function list() {
      const all = [sets.set, ...sets.kept().filter(({ id }) => id !== sets.set.id)];
      menu.input.replaceChildren(
        ...all.map((each) => make("option", { value: each.id }, name(each))),
      );
    }

    function follow() {
      if (!Saved.parse(location.hash)) return;
      open(location.hash);
      // Or a reload would open it again, over her changes.
      history.replaceState(null, "", location.href.split("#")[0]);
    }

    box.onkeydown = ({ key }) => key === "Enter" && open(box.value);
    box.onpaste = (event) => {
      // The clipboard has a wrapped link's line breaks, which a box of one line would lose.
      box.value = event.clipboardData?.getData("text") ?? "";
      event.preventDefault();
      open(event.clipboardData?.getData("text") ?? "");
    };
    const fresh = Dom.button("New set", () => sets.open(Sets.blank()));
    const own = Dom.row(menu.element, fresh);
    sets.watch(() => {
      list();
      said.textContent = "";
      standing.hidden = !sets.given() && !sets.origin();
      standing.textContent = sets.given()
        ? "This set has been given out. If you change it, you will be asked whether that corrects it or begins a new assignment."
        : "These are changes to a set that has been given out. That assignment is as it was.";
    });
    Pool.lessons().then(
      (all) => {
        lessons = all;
        list();
      },
      () => {},
    );
    addEventListener("hashchange", follow);
    follow();
    const paste = Dom.row(
      Dom.labelled("Paste a link to reopen its set", box),
      Dom.button("Open", () => open(box.value)),
    );
    return make("div", { class: "gp-shelf" }, own, standing, paste, said);
  }

  /** @param {Sets} sets */
  function keeping(sets) {
    const page = location.href.split("#")[0];
    const { field, button, said } = GivingOut.copier(
      sets,
      page,
      "Link to this set, for you",
      "Copy my link",
    );
    const again = Dom.button("Use for another class", () => {
      const title = sets.set.title.trim();
      sets.change({ id: Links.newId(), title: title && `${title} (copy)` });
      said.textContent =
        "This is now a copy, with new links and results of its own. Give it a title in step 2. The first is under “Your sets”.";
    });
    const forget = Dom.button("Delete set", () => {
      sets.drop();
      if (!sets.saved) return;
      said.textContent =
        "Deleted from this browser. Undo brings it back, and its links still work.";
    });
    sets.watch(() => {
      for (const each of [again, forget]) Dom.enable(each, sets.set.items.length);
    });
    return make("div", { class: "gp-sheet" }, field, Dom.row(button, again, forget), said);
  }

  /** Start a newly ticked family where it makes the most different sheets. @param {Sets} sets @param {Printer} printer @param {SetItem} item */
  async function vary(sets, printer, item) {
    await printer.ready;
    const { stock } = printer;
    if (!stock || stock.set !== sets.set || !stock.set.items.includes(item)) return;
    const tried = Sheets.upTo(Pool.VARIANTS).map((start) => {
      const items = stock.set.items.map((each) => (each === item ? { ...item, start } : each));
      const set = { ...stock.set, items };
      return { set, worth: Sheets.different({ ...stock, set }, Pool.VARIANTS) };
    });
    const best = tried.reduce((a, b) => (b.worth > a.worth ? b : a));
    if (best !== tried[0]) sets.amend(best.set);
  }

  /** @param {HTMLElement} root @param {Catalogue} catalogue @param {"sheets" | "link"} outlet */
  function mount(root, catalogue, outlet) {
    const sets = new Sets(catalogue);
    const printer = new Printer(sets, outlet);
    const onPaper = outlet === "sheets";
    /** @param {SetItem} item */
    function add(item) {
      sets.change({ items: [...sets.set.items, item] });
      if (onPaper && item.family) vary(sets, printer, item);
    }

    const heading = (/** @type {string} */ words) => make("h2", { tabindex: -1 }, words);
    const [second, third] = ["2. Arrange your set", onPaper ? "3. Print" : "3. Share the link"].map(
      heading,
    );
    const jump = (/** @type {string} */ words, /** @type {HTMLElement} */ to, kind = "") =>
      Dom.button(
        words,
        () => {
          to.scrollIntoView();
          to.focus();
        },
        kind,
      );
    const count = make("span", { role: "status" });
    const undo = Dom.button("Undo", () => sets.undo());
    const unsaved = make("p", { role: "alert" });
    sets.watch(() => {
      const warning = sets.saved ? "" : UNSAVED;
      if (unsaved.textContent !== warning) unsaved.textContent = warning;
      count.textContent = `${sets.set.items.length} ticked`;
      Dom.enable(undo, sets.undoable);
    });
    const anchors = [...root.children].filter((child) => child instanceof HTMLAnchorElement);
    const onward = anchors.map((link) => GivingOut.carrying(sets, link));
    root.onkeydown = (event) => {
      // The theme takes single letters as commands, such as N for the next page.
      if (event.key?.length === 1) event.stopPropagation();
    };
    root.append(
      shelf(sets),
      heading("1. Tick exercises"),
      ...Menu.mount(sets, add),
      second,
      Arranger.mount(sets, onPaper),
      third,
      onPaper ? GivingOut.sheets(printer, onward) : GivingOut.link(sets, printer, onward),
      GivingOut.key(printer, !onPaper),
      heading("Keep it, or use it again"),
      keeping(sets),
      make(
        "div",
        { class: "gp-basket" },
        unsaved,
        count,
        undo,
        jump("Arrange ↓", second),
        jump(onPaper ? "Print ↓" : "Share ↓", third, "gp-primary"),
      ),
    );
  }

  return { mount };
})();
