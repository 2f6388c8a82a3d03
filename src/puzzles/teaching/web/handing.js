/**
 * The end of the pupil's page: "Hand in", the text to send, and the same on paper.
 *
 * @typedef {{item: string, variant: number, source: Source,
 *   done: {marking: Marking, entry: Entry, checked?: boolean}[]}} Progress on one exercise or lesson
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Handing = (() => {
  const { make } = Dom;
  const LONGEST = 200; // characters of an answer in the lines to read; the record has it all

  /** @param {Progress["done"][0]} done */
  const answered = ({ marking, entry }) => Boolean(marking.words(entry.last));

  /** @param {Progress["done"][0]} done */
  const required = ({ marking }) => !marking.card.optional;

  /** "4 of 9 answered, 1 shown, 2 optional answered". @param {Progress["done"]} done */
  function tally(done) {
    const main = done.filter(required);
    const own = done.filter((each) => answered(each) && !Marking.shown(each.entry));
    const shown = main.filter(({ entry }) => Marking.shown(entry)).length;
    const extra = own.filter((each) => !required(each)).length;
    return [
      `${own.length - extra} of ${main.length} answered`,
      ...(shown ? [`${shown} shown`] : []),
      ...(extra ? [`${extra} optional answered`] : []),
    ].join(", ");
  }

  /** One exercise in words. A result is told only if the pupil has checked it. @param {Progress["done"][0]} done */
  function describe({ marking, entry, checked }) {
    const words = marking.words(entry.last);
    const blank = marking.pad.selfChecked ? "Nothing typed: it may be on paper" : "Not answered";
    const tries = entry.tries > 1 ? `, after ${entry.tries} tries` : "";
    const right = marking.judge(entry.last)[0] === "good";
    const told = checked && !marking.pad.selfChecked;
    return [
      words ? `Answer: ${words}` : blank,
      ...(told ? [`Result: ${right ? "correct" : "not right yet"}${tries}`] : []),
      ...(entry.opened.length ? [`Opened: ${entry.opened.join(", ")}`] : []),
    ];
  }

  /** @param {Progress} progress @param {number} index */
  function report({ source, variant, done }, index) {
    const title = source.lesson ? `Lesson: ${source.title}` : source.title;
    return {
      heading: `${index + 1}. ${title}${variant ? ` (variant ${variant})` : ""}`,
      lines: source.lesson ? [tally(done)] : describe(done[0]),
    };
  }

  /** The text to send. @param {TeachingSet} set @param {Pupil} pupil @param {Progress[]} progress */
  function text(set, pupil, progress) {
    const parts = progress.map(({ item, variant, source, done }) => {
      const entries = done.map(({ entry }) => entry);
      const touched = entries.filter((each) => each.last || each.tries || each.opened.length);
      return { item, variant, entries: source.lesson ? touched : entries };
    });
    const brief = (/** @type {string} */ line) => {
      const signs = [...line.replace(/\s+/g, " ")];
      return `   ${signs.slice(0, LONGEST).join("")}${signs.length > LONGEST ? "…" : ""}`;
    };
    const lines = progress
      .map((each, i) => report(each, i))
      .flatMap(({ heading, lines }) => [heading, ...lines.map(brief)]);
    const { id, name, time } = pupil;
    return HandIn.write({ set: set.id, title: set.title, pupil: id, name, time, parts }, lines);
  }

  /** What is printed: each question with its answer. @param {Progress} progress @param {number} index */
  function printed(progress, index) {
    const { heading, lines } = report(progress, index);
    const [only] = progress.source.lesson ? [] : progress.done;
    const prompt = only && Pool.element(only.marking.card.card).querySelector(".gp-prompt");
    return make(
      "div",
      {},
      make("strong", {}, heading),
      prompt ?? "",
      ...lines.map((line) => make("p", {}, line)),
      only?.marking.picture(only.entry.last, false) ?? "",
    );
  }

  /** @param {TeachingSet} set @param {Pupil} pupil @param {() => Progress[]} progress @param {HTMLInputElement} name @param {() => void} leave */
  function section(set, pupil, progress, name, leave) {
    const box = make("textarea", { readonly: true, rows: 9, "aria-label": "Text to send" });
    const said = Dom.status();
    const [left, paper] = [make("p"), make("div", { class: "gp-summary" })];
    const copy = Dom.button("Copy", async () => {
      const copied = box.value;
      const words = await Links.copy(box);
      if (copied === box.value) said.textContent = words;
    });
    const save = Dom.button("Save as a file", () => {
      Dom.download(`${pupil.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`, box.value, "text/plain");
    });
    const printer = Dom.button("Print", () => {
      // A sandboxed frame may ignore the request, and does not say so.
      said.textContent = window.top === window ? "" : "If nothing prints, copy the text instead.";
      print();
    });
    const sending = make(
      "div",
      { class: "gp-sending", hidden: true },
      make("p", {}, "Nothing has been sent yet. Copy all of this, and send it to your teacher."),
      box,
      Dom.row(copy, save, printer, Dom.button("Next pupil", leave)),
    );
    copy.classList.add("gp-primary");

    function handIn() {
      sending.hidden = !pupil.name;
      said.textContent = "";
      name.setCustomValidity(pupil.name ? "" : "Type your name first, then press Hand in again.");
      if (!name.reportValidity()) {
        said.textContent = name.validationMessage;
        return;
      }
      box.value = text(set, pupil, progress());
      sending.scrollIntoView({ block: "nearest" });
      copy.focus();
    }

    /** Follow the work. A text that is out of date is taken away, so it cannot be sent. */
    function update() {
      const now = progress();
      const waiting = now.flatMap(({ source, done }, i) => {
        const open = done.flatMap((each, k) => {
          const gap = each.marking.kind === "numbers" && each.entry.last?.texts.includes("");
          const settled = (answered(each) && !gap) || Marking.shown(each.entry);
          if (settled || each.marking.pad.selfChecked || !required(each)) return [];
          return LessonCards.number(i + 1, k);
        });
        const begun = done.some(({ entry }) => entry.last || entry.opened.length);
        return source.lesson && begun ? open : open[0] ? String(i + 1) : [];
      });
      left.textContent = waiting.length ? `Still to do: ${waiting.join(", ")}.` : "";
      name.setCustomValidity("");
      if (box.value && box.value === text(set, pupil, now)) return;
      said.textContent =
        box.value && "Your work has changed. Press Hand in, and send the new text.";
      sending.hidden = true;
    }

    window.onbeforeprint = () =>
      paper.replaceChildren(
        make("p", {}, "Name: ", make("bdi", {}, pupil.name)),
        ...progress().map(printed),
        // If it is saved as a PDF, the teacher can still paste it.
        make("small", {}, pupil.name && text(set, pupil, progress()).replace(/^.*\n\n/s, "")),
      );
    const button = Dom.row(Dom.button("Hand in", handIn, "gp-primary"));
    const heading = make("h2", {}, "Finished?");
    const sheet = make("section", { class: "gp-sheet gp-handing" }, heading, left, button);
    sheet.append(sending, said);
    return { update, elements: [sheet, paper] };
  }

  return { section, tally };
})();
