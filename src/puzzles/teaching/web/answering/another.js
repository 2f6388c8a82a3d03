/** "Another like this", under each exercise of a lesson. The one on show is remembered. */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
const Another = (() => {
  /** @param {Practice} first */
  function offer(first) {
    const own = first.root.dataset.exercise ?? "";
    const key = `another:1:${own}`;
    /** @type {Map<string, Practice>} */
    const made = new Map([[own, first]]);
    let shown = first;
    const next = Dom.button("Another like this", () => go(null, true), "gp-quiet");
    const back = Dom.button("Back to the first", () => go(own, true), "gp-quiet");
    const row = Dom.row(next, back);
    row.classList.add("gp-another");

    /** The variants that ask something else, each once. */
    async function others() {
      const all = await Pool.load(own.replace(/\.\d+$/, ""));
      const asked = (/** @type {Element} */ card) =>
        card.querySelector(":scope > script")?.textContent;
      const fresh = [...new Map(all.map((each) => [each.id, each])).values()].reverse();
      const unlike = fresh.filter(({ card }) => asked(Pool.element(card)) !== asked(first.root));
      return (unlike.length ? unlike : fresh).filter(({ id }) => id !== own);
    }

    /** Show the exercise with this id, or else the next. @param {string | null} id @param {boolean} pressed */
    async function go(id, pressed) {
      try {
        const variants = id === own ? [] : await others();
        const at = variants.findIndex((each) => each.id === (id ?? shown.root.dataset.exercise));
        const variant = variants[id ? at : (at + 1) % variants.length];
        if (variant && !made.has(variant.id)) {
          await Pool.use(variant.uses);
          made.set(variant.id, new Practice(Pool.element(variant.card), Practice.settings));
        }
        show(made.get(variant?.id) ?? first, pressed);
      } catch {
        if (pressed) shown.status.textContent = "That did not load. Check your connection.";
      }
    }

    /** @param {Practice} exercise @param {boolean} pressed */
    function show(exercise, pressed) {
      if (exercise !== shown) shown.root.replaceWith(exercise.root);
      shown = exercise;
      back.hidden = shown === first;
      shown.root.querySelector(".gp-helps")?.after(row);
      if (!pressed) return;
      Saved.store(key, back.hidden ? null : shown.root.dataset.exercise);
      shown.root.tabIndex = -1;
      shown.root.focus();
    }

    show(first, false);
    if (typeof Saved.load(key) === "string") go(Saved.load(key), false);
  }

  /** Mount the exercises in an element. Work that a teacher has set stays as it was set. @param {Element} parent */
  function mountAll(parent) {
    const exercises = Practice.mountAll(parent);
    if (!document.documentElement.matches(".gp-assigned")) exercises.forEach(offer);
  }

  return { mountAll };
})();
