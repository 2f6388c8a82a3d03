/**
 * A lesson on a projector, worked by a clicker. It starts blank, and the teacher's own work is
 * unseen: `#present=3` is the third slide, and `#present=0` the page that she leaves to.
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Present = (() => {
  const { make, button } = Dom;
  const place = () => /^#present=([\w.-]+)/.exec(location.hash)?.[1];
  const mode = () => (place() === "0" ? "left" : place() ? "slides" : "own");
  const began = mode();
  const wanted = began === "slides";

  if (began !== "own") Saved.forgetful();
  addEventListener("hashchange", () => {
    const withinPage = began === "left" && mode() === "own";
    if (mode() !== began && !withinPage) location.reload();
  });

  function enter() {
    location.hash = "present=1";
  }

  /** After the slides, the way back to her own work. */
  function notice() {
    const show = button(
      "Show them",
      () => location.replace(location.href.split("#")[0]),
      "gp-quiet",
    );
    const words = "Your own answers are hidden, and nothing done here is saved. ";
    return began === "left" ? make("p", { class: "gp-note gp-left" }, words, show) : "";
  }

  /** @param {HTMLElement} page */
  function start(page) {
    const deck = new Slides();
    const { sheet } = deck;
    const count = make("span", { role: "status" });
    const [back, next] = [button("Back", backward), button("Next", onward, "gp-primary")];
    const full = button("Full screen", () => document.documentElement.requestFullscreen?.());
    const leave = button("Leave", () => location.replace("#present=0"));
    const bar = make("div", { class: "gp-slide-bar" }, count, back, next, full, leave);
    const show = make(
      "dialog",
      { class: "gp-show md-typeset", "aria-label": "Lesson" },
      deck.screen,
      bar,
    );
    const blocks = Slides.blocks(page);
    // A stylesheet inside a question would otherwise leave the page with its slide.
    for (const link of page.querySelectorAll("link")) document.head.append(link.cloneNode());
    document.body.append(show);
    show.showModal();
    show.oncancel = (event) => {
      event.preventDefault();
      leave.click();
    };
    const slides = deck.cut(blocks);
    /** @type {(() => void)[][]} For each slide, how to take back each press that it has had. */
    const undos = slides.map(() => []);
    let at = 0;

    /** @param {Element} each */
    const inView = (each) =>
      sheet.contains(each) &&
      each.getClientRects().length &&
      !each.parentElement?.closest("details:not([open])");
    /** @param {string} selector */
    const first = (selector) => [...sheet.querySelectorAll(selector)].find(inView);
    const moving = () => first("[data-live][data-ahead]");
    const folded = () => first(".gp-key:not([open]), details:not([open], .gp-help)");
    const waiting = () => Ask.questions.find(({ root, done }) => !done && inView(root));
    const hidden = () => folded() || (waiting() && waiting()?.root.dataset.ask !== "guess");

    function refresh() {
      deck.fit(slides[at]);
      count.textContent = `${at + 1} of ${slides.length}`;
      next.textContent = hidden() && !moving() ? "Reveal" : "Next";
      Dom.enable(back, at || undos[at].length);
      Dom.enable(next, hidden() || moving() || at + 1 < slides.length);
    }

    /** @param {number} to */
    function go(to) {
      at = Math.max(0, Math.min(slides.length - 1, to));
      history.replaceState(null, "", `#present=${at + 1}`);
      deck.fit(slides[at]);
      Ask.hold();
      Ask.recall();
      refresh();
      sheet.focus({ preventScroll: true });
    }

    /** Show the next thing on this slide, if there is one, and give the way to hide it again. */
    function uncover() {
      const [figure, question, fold] = [moving(), waiting(), folded()];
      if (figure) {
        const step = (/** @type {number} */ detail) =>
          figure.dispatchEvent(new CustomEvent("gp-step", { detail }));
        step(1);
        return () => step(-1);
      }
      const news = question && (question.tells || sheet.querySelector(".gp-holding ~ *"));
      if (question && news) return question.reveal();
      fold?.setAttribute("open", "");
      return fold && (() => fold.removeAttribute("open"));
    }

    function onward() {
      const undo = uncover();
      if (!undo) return go(at + 1);
      undos[at].push(undo);
      refresh();
    }

    function backward() {
      const undo = undos[at].pop();
      if (!undo) return go(at - 1);
      undo();
      refresh();
    }

    /** A clicker's keys. Those that a box, a board or a slider uses belong first to it. @param {KeyboardEvent} event */
    function press(event) {
      const target = /** @type {Element} */ (event.target);
      const busy =
        target.matches("input, textarea, select, .gp-board") || target.closest(".gp-full");
      const blank = () => show.classList.add("gp-blanked");
      const spare = {
        ArrowRight: onward,
        ArrowDown: onward,
        ArrowLeft: backward,
        ArrowUp: backward,
      };
      const act = {
        PageDown: onward,
        PageUp: backward,
        F5: () => full.click(),
        ...(busy ? {} : { ...spare, ".": blank, b: blank, B: blank }),
        ...(target === sheet ? { " ": onward } : {}),
      }[event.key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      const over = /** @type {HTMLDialogElement | null} */ (sheet.querySelector(".gp-full[open]"));
      if (show.matches(".gp-blanked")) show.classList.remove("gp-blanked");
      else if (over) over.close();
      else act();
    }

    Ask.whole = false;
    const linked = `[data-exercise="${place()}"], [id="${place()}"]`;
    const named = slides.findIndex((slide) =>
      slide.some((each) => each.matches(linked) || each.querySelector(linked)),
    );
    go(named < 0 ? Number(place()) - 1 || 0 : named);
    addEventListener("keydown", press, true);
    show.addEventListener("keydown", (event) => event.stopPropagation()); // the theme's shortcuts
    // After a click on an option or a slider, the arrows are the clicker's again.
    show.addEventListener("pointerup", ({ target }) => {
      show.classList.remove("gp-blanked");
      const control = ".gp-option, .gp-spot, .gp-check, [type=range]";
      if (target instanceof Element && target.closest(control))
        setTimeout(() => sheet.focus({ preventScroll: true }));
    });
    addEventListener("resize", refresh);
    let height = 0;
    new ResizeObserver(() => {
      if (sheet.offsetHeight !== height) requestAnimationFrame(refresh);
      height = sheet.offsetHeight;
    }).observe(sheet);
    addEventListener("gp-held", () => (next.textContent = hidden() ? "Reveal" : "Next"));
  }

  return { wanted, enter, notice, start };
})();
