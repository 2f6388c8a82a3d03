/**
 * The end of the pupil's page: "Hand in", the text to send, and the same on paper.
 *
 * @typedef {{item: string, variant: number, source: Source,
 *   done: {marking: Marking, entry: Entry, checked?: boolean}[]}} Progress on one exercise or lesson
 * @typedef {object} Handing
 * @property {() => void} [leave] makes way for the next pupil
 * @property {() => Promise<{sent: boolean, words: string}>} [send] delivers the work, so that the
 *   text is needed only if it fails
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Submission = (() => {
  const { make } = Dom;
  const LONGEST = 200; // characters of an answer in the lines to read; the record has it all

  /** @param {Progress["done"][0]} done */
  const answered = ({ marking, entry }) => Boolean(marking.words(entry.last));

  /** @param {Progress["done"][0]} done */
  const required = ({ marking }) => !marking.card.optional;

  /** A prediction has no answer to show: its help is Skip. @param {Progress["done"][0]} done */
  const shown = ({ marking, entry }) => marking.kind !== "guess" && Marking.shown(entry);

  /** @param {Progress["done"][0]} done */
  const skipped = (done) =>
    done.marking.kind === "guess" && done.entry.opened.includes("Show me") && !answered(done);

  /** "4 of 9 answered, 1 shown, 2 optional answered". @param {Progress["done"]} done */
  function tally(done) {
    const main = done.filter(required);
    const own = done.filter((each) => answered(each) && !shown(each));
    const extra = own.filter((each) => !required(each)).length;
    const more = [
      [main.filter(shown).length, "shown"],
      [main.filter(skipped).length, "skipped"],
      [extra, "optional answered"],
    ];
    const counts = more.flatMap(([count, words]) => (count ? `${count} ${words}` : []));
    return [`${own.length - extra} of ${main.length} answered`, ...counts].join(", ");
  }

  /** Every question, with the number that the pupil sees. @param {Progress[]} progress */
  const numbered = (progress) =>
    progress.flatMap(({ source, done }, i) =>
      done.map((each, k) => {
        return { ...each, number: source.lesson ? LessonCards.number(i + 1, k) : String(i + 1) };
      }),
    );

  /** A warning of each answer that cannot be read, which nothing else gives if Check is off. @param {Progress[]} progress */
  function unread(progress) {
    const items = numbered(progress).flatMap(({ marking, entry, number }) =>
      marking.unread(entry.last).map((text) => {
        const typed = make("bdi", { translate: "no" }, text.slice(0, LONGEST));
        return make("li", {}, `Question ${number}: `, typed);
      }),
    );
    if (!items.length) return [];
    const these = items[1] ? "These answers" : "This answer";
    return [
      make("strong", {}, `${these} cannot be read, and would be marked wrong.`),
      make("ul", {}, ...items),
      make("p", {}, "Use digits and signs, as in 12, 3/4 or 5n + 1. Then press Hand in again."),
    ];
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
    const parts = progress.map(({ item, variant, done }) => {
      return { item, variant, entries: done.map(({ marking, entry }) => marking.told(entry)) };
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

  /** @param {TeachingSet} set @param {Pupil} pupil @param {() => Progress[]} progress @param {Handing} handing */
  function section(set, pupil, progress, { leave, send }) {
    const box = make("textarea", { readonly: true, rows: 9, "aria-label": "Text to send" });
    box.translate = false;
    const [doubts, delivery] = [make("div", { class: "gp-query", role: "alert" }), Dom.status()];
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
      make(
        "p",
        {},
        `${send ? "" : "Nothing has been sent yet. "}Copy all of this, and send it to your teacher.`,
      ),
      box,
      Dom.row(copy, save, printer, leave ? Dom.button("Next pupil", leave) : ""),
    );
    copy.classList.add("gp-primary");

    async function handIn() {
      const now = progress();
      said.textContent = "";
      doubts.replaceChildren(...unread(now));
      box.value = text(set, pupil, now);
      const { sent = false, words = "" } = send ? await send() : {};
      if (box.value !== text(set, pupil, progress())) return;
      delivery.dataset.tone = sent ? "good" : "";
      delivery.textContent = words;
      sending.hidden = sent;
      if (!sent) copy.focus({ preventScroll: true });
      for (const each of [sent ? delivery : sending, doubts])
        each.scrollIntoView({ block: "nearest" });
    }

    /** Follow the work. A text that is out of date is taken away, so it cannot be sent. */
    function update() {
      const now = progress();
      const waiting = now.flatMap(({ source, done }, i) => {
        const open = done.flatMap((each, k) => {
          const gap = each.marking.kind === "numbers" && each.entry.last?.texts.includes("");
          const settled = (answered(each) && !gap) || shown(each) || skipped(each);
          if (settled || each.marking.onPaper || !required(each)) return [];
          return LessonCards.number(i + 1, k);
        });
        const begun = done.some(({ entry }) => entry.last || entry.opened.length);
        return source.lesson && begun ? open : open[0] ? String(i + 1) : [];
      });
      left.textContent = waiting.length ? `Still to do: ${waiting.join(", ")}.` : "";
      if (box.value && box.value === text(set, pupil, now)) return;
      const again = send ? " again" : ", and send the new text";
      said.textContent = box.value && `Your work has changed. Press Hand in${again}.`;
      delivery.textContent = "";
      doubts.replaceChildren();
      sending.hidden = true;
    }

    window.onbeforeprint = () =>
      paper.replaceChildren(
        make("p", {}, "Name: ", make("bdi", { translate: "no" }, pupil.name)),
        ...progress().map(printed),
        // If it is saved as a PDF, the teacher can still paste it.
        make("small", { translate: "no" }, text(set, pupil, progress()).replace(/^.*\n\n/s, "")),
      );
    const button = Dom.row(Dom.button("Hand in", handIn, "gp-primary"));
    const heading = make("h2", {}, "Finished?");
    const sheet = make("section", { class: "gp-sheet gp-handing" }, heading, left, button);
    sheet.append(doubts, delivery, sending, said);
    return { update, elements: [sheet, paper] };
  }

  return { section, tally, numbered };
})();
