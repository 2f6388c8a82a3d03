/** Step 1 of the teacher's tools: what is on offer, a puzzle and a level at a time, to tick. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Menu = (() => {
  const KEY = "menu:1";
  const { make } = Dom;

  /** @param {Sets} sets @param {(item: SetItem) => void} add */
  function mount(sets, add) {
    const { catalogue } = sets;
    const saved = Saved.load(KEY) ?? Saved.load("chooser:1");
    const names = Object.keys(catalogue.levels).map((level) => [level, `Level ${level}`]);
    const shelves = [...names, ["lessons", "Lessons"]];
    const titles = Object.entries(catalogue.puzzles);
    const among = (/** @type {string[][]} */ options, /** @type {unknown} */ wanted) =>
      (options.find(([value]) => value === wanted) ?? options[0])[0];
    let shown = { puzzle: among(titles, saved?.puzzle), level: among(shelves, saved?.level) };

    const puzzles = Dom.choice("Puzzle", titles, (puzzle) => browse({ ...shown, puzzle }));
    const levels = Dom.choice("Level", shelves, (level) => browse({ ...shown, level }));
    const about = make("p", { class: "gp-note", role: "status" });
    const list = make("div", { class: "gp-previews" });
    const recipe = () => catalogue.sheets[`${shown.puzzle}.${shown.level}`] ?? [];
    const usual = Dom.button("", () => {
      const { items } = sets.set;
      const more = recipe().filter((family) => !items.some((item) => item.family === family));
      sets.change({ items: [...items, ...more.map((family) => ({ family, start: 1 }))] });
    });

    /** @param {SetItem} item @param {string} title @param {(Node | string)[]} inside */
    function preview(item, title, ...inside) {
      const key = Links.key(item);
      const box = Dom.checkbox(title, (on) => {
        if (on) add(item);
        else sets.change({ items: sets.set.items.filter((each) => Links.key(each) !== key) });
      });
      box.input.value = item.family === undefined ? key : `${key}.2`;
      box.input.dataset.item = key;
      return make("div", { class: "gp-preview" }, box.element, ...inside);
    }

    /** @param {typeof shown} shelf */
    async function previews({ puzzle, level }) {
      if (level === "lessons") {
        const others = Object.keys(catalogue.puzzles).filter((name) => name !== puzzle);
        const own = (await Pool.lessons()).filter(
          ({ address }) => !others.includes(address.split("/")[0]),
        );
        return own.map(({ address, title, ages, minutes }) => {
          const look = make("a", { href: Pool.address(address), target: "_blank" }, "Look at it");
          look.setAttribute("aria-label", `Look at it: ${title}`);
          const facts = [ages && `Ages ${ages}`, minutes && `${minutes} minutes`].filter(Boolean);
          return preview(
            { lesson: address },
            title,
            make("p", {}, ...facts.map((fact) => `${fact} · `), look),
          );
        });
      }
      const offered = Object.keys(catalogue.families).map(Links.parts);
      if (!offered.some((each) => each.puzzle === puzzle && each.level === level)) return [];
      return Object.entries(await Pool.previews(puzzle, level)).map(([family, html]) =>
        preview({ family, start: 1 }, catalogue.families[family], Pool.element(html)),
      );
    }

    /** @param {typeof shown} shelf */
    async function browse(shelf) {
      shown = shelf;
      Saved.store(KEY, shelf);
      puzzles.show(shelf.puzzle);
      levels.show(shelf.level);
      usual.textContent = `Tick the usual ${recipe().length}`;
      usual.hidden = !recipe().length;
      const cards = await previews(shelf).catch(() => null);
      if (shelf !== shown) return;
      list.replaceChildren(...(cards ?? []));
      if (!cards)
        about.textContent = "These did not load. Check your connection, and choose again.";
      else if (shelf.level === "lessons")
        about.textContent = `${Dom.plural(cards.length, "lesson")}, to work through on a screen.`;
      else
        about.textContent = `${Dom.plural(cards.length, "exercise")} for ${catalogue.levels[shelf.level]}.`;
      tick();
    }

    function tick() {
      const keys = sets.set.items.map(Links.key);
      for (const box of list.querySelectorAll("input")) {
        box.checked = keys.includes(box.dataset.item ?? "");
        box.closest(".gp-preview")?.classList.toggle("gp-ticked", box.checked);
      }
    }

    sets.watch(tick);
    browse(shown);
    const line = make("div", { class: "gp-about" }, about, usual);
    return [Dom.row(puzzles.element, levels.element), line, list];
  }

  return { mount };
})();
