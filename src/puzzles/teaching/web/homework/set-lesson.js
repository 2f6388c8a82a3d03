/**
 * A lesson in a teacher's set. The real page opens in a frame, whose name makes `Saved` keep all
 * that is done there under the pupil, and tell this page of it.
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const SetLesson = (() => {
  const { make } = Dom;

  /** @param {Pupil} pupil @param {string} item @param {number} number its place in the set @param {Source} source */
  function task(pupil, item, number, source) {
    const space = Pupils.space(pupil);
    /** What the frame has said, and a blocked or full storage would not take. */
    const refused = new Map();
    const progress = () => {
      const load = (/** @type {string} */ key) =>
        refused.has(key) ? refused.get(key) : Saved.load(space + key);
      const rows = Editions.done(/** @type {LessonEditions} */ (source.lesson), load);
      const done = rows.map((row) => {
        const marking = Marking.of(Editions.card(row));
        const entry = marking.entry(load(Editions.recordKey(row)));
        return { marking, entry: { ...entry, options: row.options } };
      });
      return { item, variant: 0, source, done };
    };

    const frame = make("iframe", { title: source.title, allow: "fullscreen" });
    Saved.share(frame, space);
    let loads = 0; // more than one, and the pupil has followed a link out of the lesson
    const numbers = source.cards.map(({ id }, i) => [id, LessonCards.number(number, i)]);
    frame.onload = () => {
      loads += Number(Boolean(frame.src));
      frame.contentWindow?.postMessage({ numbers: Object.fromEntries(numbers) }, "*");
    };
    const [count, counted] = [make("p"), make("span", { class: "gp-note" })];
    const whose = make("strong", { translate: "no" });
    const back = Dom.button("Back to hand in", () => dialog.close(), "gp-primary");
    const bar = make(
      "div",
      { class: "gp-over-bar" },
      back,
      make("div", { class: "gp-whose" }, whose, counted),
      make("p", { class: "gp-unsaved", role: "alert" }),
    );
    const dialog = make("dialog", { class: "gp-over gp-lesson-frame" }, bar, frame);
    dialog.setAttribute("aria-label", source.title);
    const open = Dom.button(
      "Open the lesson",
      () => {
        if (loads !== 1) {
          loads = 0;
          frame.src = Pool.address(source.lesson?.address ?? item);
        }
        whose.textContent = pupil.name;
        dialog.showModal();
      },
      "gp-primary",
    );
    const head = make("div", { class: "gp-head" }, make("h3", {}, source.title));
    head.append(make("span", { class: "gp-level" }, "Lesson"));
    const element = make(
      "div",
      { class: "gp-sheet gp-set-lesson" },
      head,
      count,
      Dom.row(open),
      dialog,
    );

    const show = () => {
      count.textContent = counted.textContent = Submission.tally(progress().done);
    };
    addEventListener("message", ({ source: sender, data }) => {
      if (!sender || sender !== frame.contentWindow) return;
      if (data?.finished) dialog.close();
      if (typeof data?.key !== "string") return;
      // From a disk, some browsers give each page a storage of its own.
      if (Saved.store(space + data.key, data.value)) refused.delete(data.key);
      else refused.set(data.key, data.value);
      show();
      element.dispatchEvent(new Event("gp-work", { bubbles: true }));
    });
    show();
    return { element, progress };
  }

  return { task };
})();
