/** The teacher's tools, put together: open a set, tick, arrange, then print or share. */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
const Chooser = (() => {
  const { make } = Dom;
  const FAULTS = {
    empty: "Paste a link to a set or an assignment first.",
    damaged: "That is not a whole link to a set: it may be cut short. Your set is unchanged.",
    newer: "That link needs a newer copy of the site. Your set is unchanged.",
  };

  /** Her sets, and a box for a link to one. @param {Sets} sets */
  function shelf(sets) {
    const said = Dom.status();
    const menu = Dom.select("Your sets", [], (id) => {
      sets.open(sets.kept().find((set) => set.id === id) ?? sets.set);
    });
    const box = make("input", { type: "text", autocomplete: "off", spellcheck: "false" });

    /** @param {string} text */
    function open(text) {
      const set = Links.read(text, sets.catalogue);
      if (typeof set === "string") return said.replaceChildren(FAULTS[set]);
      const before = sets.kept().find(({ id }) => id === set.id);
      const replaced = before && Links.write(before) !== Links.write(set);
      if (before && replaced) sets.amend(before); // so that Undo has it
      sets.open(set);
      box.value = "";
      said.textContent = `Opened ${sets.name(set)}. `;
      if (replaced) said.append("You had changed it here: Undo brings your changes back.");
      if (!before) said.append("For a different class, press “Use for another class” below.");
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
      const { set } = sets;
      const all = [set, ...sets.kept().filter(({ id }) => id !== set.id)];
      menu.input.replaceChildren(
        ...all.map((each) => make("option", { value: each.id }, sets.name(each))),
      );
      said.textContent = "";
    });
    addEventListener("hashchange", follow);
    follow();
    const paste = Dom.row(
      Dom.labelled("Paste a link to reopen its set", box),
      Dom.button("Open", () => open(box.value)),
    );
    return make("div", { class: "gp-shelf" }, own, paste, said);
  }

  /** @param {Sets} sets */
  function keeping(sets) {
    const page = location.href.split("#")[0];
    const { field, button, said } = Outlets.copier(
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
    sets.watch(() => {
      count.textContent = `${sets.set.items.length} ticked`;
      Dom.enable(undo, sets.undoable);
    });
    const anchors = [...root.children].filter((child) => child instanceof HTMLAnchorElement);
    const onward = anchors.map((link) => Outlets.carrying(sets, link));
    root.onkeydown = (event) => {
      // The theme takes single letters as commands, such as N for the next page.
      if (event.key?.length === 1) event.stopPropagation();
    };
    root.append(
      shelf(sets),
      heading("1. Tick exercises"),
      ...Menu.mount(sets, add),
      second,
      Arranger.mount(sets),
      third,
      onPaper ? Outlets.sheets(printer, onward) : Outlets.link(sets, printer, onward),
      Outlets.key(printer, !onPaper),
      heading("Keep it, or use it again"),
      keeping(sets),
      make(
        "div",
        { class: "gp-basket" },
        count,
        undo,
        jump("Arrange ↓", second),
        jump(onPaper ? "Print ↓" : "Share ↓", third, "gp-primary"),
      ),
    );
  }

  return { mount };
})();
