/**
 * Where the reader has got to on the path of LESSONS: ticks in the menu, "Continue", and what is next.
 * It is kept as {done: [addresses], last: address}.
 *
 * @typedef {{address: string, title: string, ages: string, minutes: number, further: boolean,
 *   widgets: string[], back?: string}} PathStep
 */
{
  const { make, button } = Dom;
  const KEY = "progress:1";
  const top = new URL("../../..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const path = /** @type {{LESSONS: PathStep[]}} */ (/** @type {unknown} */ (window)).LESSONS;
  const href = (/** @type {PathStep} */ step) => new URL(step.address, top).href;
  const bare = (/** @type {string} */ address) => address.replace(/(index\.html)?([?#].*)?$/, "");
  const here = path.find((step) => bare(href(step)) === bare(location.href));

  /** Whether a key holds a reader's work on a lesson, and no pupil's or teacher's. @param {string} key */
  const isOwn = (key) =>
    /^(progress|guess|whole|another|asked):1|^exercise:1:[^:]+$/.test(key) ||
    path.some(({ widgets }) => widgets.includes(key.replace(/^visited:|(_\d+)?:.*/g, "")));

  /** @returns {{done: string[], last: string}} */
  const read = () => {
    const saved = Saved.load(KEY);
    return { done: Array.isArray(saved?.done) ? saved.done : [], last: saved?.last ?? "" };
  };

  /** The first unfinished lesson from this place on the path, going round. @param {number} from */
  const unfinished = (from) =>
    [...path.slice(from), ...path.slice(0, from)].find(
      (step) => !read().done.includes(step.address),
    );

  /** @param {string} lead @param {PathStep} step */
  const card = (lead, step) =>
    make(
      "a",
      { class: "gp-next", href: href(step) + (lead === "Continue" ? "#continue" : "") },
      make("strong", {}, `${lead}: ${step.title}`),
      make("span", {}, `${step.further ? "Going further · " : ""}${step.minutes} minutes`),
    );

  const tickMenu = () => {
    for (const old of document.querySelectorAll(".gp-tick")) old.remove();
    const done = path.filter((step) => read().done.includes(step.address)).map(href);
    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
      document.querySelectorAll("nav li > a")
    )) {
      if (!done.includes(link.href)) continue;
      const label = link.previousElementSibling?.matches("label")
        ? [link.previousElementSibling]
        : [];
      for (const each of [link, ...label]) {
        each.append(make("span", { class: "gp-tick", role: "img", "aria-label": "finished" }, "✓"));
      }
    }
  };

  /** The home page's offer to carry on, or to forget. @param {Element} place @param {[string, unknown][]} [cleared] */
  const offer = (place, cleared) => {
    const { done, last } = read();
    const step = unfinished(
      Math.max(
        0,
        path.findIndex(({ address }) => address === last),
      ),
    );
    const change = button(
      cleared ? "Undo" : "Clear my progress",
      () => {
        const own = Saved.keys().filter(isOwn);
        const kept = own.map((key) => /** @type {[string, unknown]} */ ([key, Saved.load(key)]));
        for (const [key, value] of cleared ?? own.map((key) => [key, null]))
          Saved.store(`${key}`, value);
        offer(place, cleared ? undefined : kept);
        place.querySelector("button")?.focus();
        tickMenu();
      },
      "gp-quiet",
    );
    const count = path.filter(({ address }) => done.includes(address)).length;
    const words = cleared
      ? "Your progress is cleared."
      : `${count} of ${path.length} lessons finished.`;
    const note = Dom.note(`${words} `, change);
    place.replaceChildren(last && step ? card("Continue", step) : "", last || cleared ? note : "");
  };

  addEventListener("gp-lesson", (event) => {
    const foot = /** @type {HTMLElement} */ (event.target);
    if (!here) return;
    const { done, last } = read();
    const { state, begun } = foot.dataset;
    const now = [
      ...done.filter((each) => each !== here.address),
      ...(state === "finished" ? [here.address] : []),
    ];
    if (now.length !== done.length || (begun === "true" && last !== here.address)) {
      Saved.store(KEY, { done: now, last: here.address });
      tickMenu();
    }
    const back = path.find(({ address }) => address === here.back && !done.includes(address));
    const next = back ?? path[path.indexOf(here) + 1] ?? unfinished(0);
    const old = foot.querySelector(".gp-next");
    if (state === "held") old?.remove();
    else if (!old && next && next !== here) foot.prepend(card("Next", next));
  });

  // A widget that is won outside a lesson leads on to one.
  addEventListener("gp-solved", (event) => {
    const [widget, step] = [/** @type {Element} */ (event.target), unfinished(0)];
    if (here || !step || widget.nextElementSibling?.matches(".gp-next")) return;
    widget.after(card("Next", step));
  });

  for (const place of document.querySelectorAll("[data-continue]")) offer(place);
  tickMenu();
}
