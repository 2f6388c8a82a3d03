/** Step 2 of the teacher's tools: the set's order, numbers, title and instructions. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Arranger = (() => {
  const LONGEST_TITLE = 120;
  const LONGEST_INSTRUCTIONS = 600;
  const { make, labelled } = Dom;

  /** @param {Sets} sets @param {boolean} onPaper */
  function mount(sets, onPaper) {
    const list = make("ol", { class: "gp-order" });
    const none = Dom.note("What you tick is listed here, in order.");
    const said = Dom.status();
    const title = make("input", { type: "text", maxlength: LONGEST_TITLE, dir: "auto" });
    const words = make("textarea", { maxlength: LONGEST_INSTRUCTIONS, rows: 2, dir: "auto" });
    /** @param {"title" | "instructions"} field @param {typeof title | typeof words} box */
    const typed = (field, box) => () => {
      sets.type(field, box.value);
      const full = box.value.length >= box.maxLength;
      said.textContent = full ? `There is room for only ${box.maxLength} characters here.` : "";
    };
    title.oninput = typed("title", title);
    words.oninput = typed("instructions", words);

    /** @param {SetItem} item @param {number} place */
    function entry(item, place) {
      const { items } = sets.set;
      const name = make("strong", {}, item.lesson ?? sets.catalogue.families[item.family]);
      const detail = make("span", { class: "gp-note" });
      /** A button that takes the item out, and puts these in at a place. @param {string} sign @param {string} label @param {number} to @param {SetItem[]} put */
      function action(sign, label, to, ...put) {
        const button = Dom.button(sign, () => {
          const next = items.filter((each) => each !== item);
          next.splice(to, 0, ...put);
          sets.change({ items: next });
          const row = list.children[Math.min(to, next.length - 1)];
          /** @type {HTMLElement} */ (row?.querySelector(`[title="${label}"]`) ?? title).focus();
        });
        button.title = label;
        button.setAttribute("aria-label", `${label}: question ${place + 1}`);
        Dom.enable(button, to >= 0 && to < items.length);
        return button;
      }
      const buttons = Dom.row(
        action("↑", "Move up", place - 1, item),
        action("↓", "Move down", place + 1, item),
        action("✕", "Remove", place),
      );
      if (item.family === undefined) {
        detail.textContent = "Lesson";
        Pool.lessonTitle(item.lesson).then((found) => name.replaceChildren(found));
      } else {
        const { puzzle, level } = Links.parts(item.family);
        const start = (item.start % Pool.VARIANTS) + 1;
        const another = action("Another", "Another version", place, { ...item, start });
        another.classList.add("gp-another-version");
        buttons.prepend(another);
        detail.textContent = `${sets.catalogue.puzzles[puzzle]}, level ${level}`;
      }
      const glimpse = make("div", { class: "gp-glimpse" });
      Pool.deal([item], 1).then(
        ([dealt]) => dealt && glimpse.append(...glance(dealt)),
        () => {},
      );
      return make("li", {}, make("div", {}, name, " ", detail), buttons, glimpse);
    }

    /** @type {SetItem[] | undefined} */
    let listed;
    sets.watch(() => {
      const { set } = sets;
      if (set.items !== listed) list.replaceChildren(...set.items.map(entry));
      listed = set.items;
      // Pupils who each draw a variant may meet any version, whichever is listed.
      list.classList.toggle("gp-drawn-for", set.varied && !onPaper);
      none.hidden = listed.length > 0;
      if (title.value !== set.title) title.value = set.title;
      if (words.value !== set.instructions) words.value = set.instructions;
    });
    const fields = [
      labelled("Title (optional)", title),
      labelled("Your instructions (optional)", words),
    ];
    return make("div", { class: "gp-sheet" }, none, list, ...fields, said);
  }

  /** A question's words, and its first few pictures. @param {Variant} variant */
  function glance({ question }) {
    const whole = Pool.element(question);
    const words = [...whole.querySelectorAll(":scope > p")].map((p) => p.textContent).join(" ");
    const pictures = [...whole.querySelectorAll(".gp-shown > :first-child svg")];
    const different = pictures.filter((each, i) => !each.isEqualNode(pictures[i - 1] ?? null));
    return [make("p", {}, words), make("div", {}, ...different)];
  }

  return { mount };
})();
