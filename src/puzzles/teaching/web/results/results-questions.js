/**
 * What a class did on one question: how many were right, the commonest mistakes, proofs to mark.
 *
 * @typedef {{name: string, cell: Cell}} Attempt
 * @typedef {(cell: Cell, worth: number | null) => void} Mark gives her own mark, or takes it away
 * @typedef {{named: boolean, mark?: Mark, lead?: Marking, step?: Node}} Showing
 *   `lead` is the variant on show, whose wrong answers come first; `step` leads to the lesson
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const ResultsQuestions = (() => {
  const { make } = Dom;
  const { OUTCOMES } = Markbook;
  const EXAMPLES = 3; // different answers shown for one mistake
  const OTHERS = 16; // and of drawings, or answers that fit no mistake
  const MARKS = [
    ["1", "Right"],
    ["0.5", "Half"],
    ["0", "Wrong"],
  ];

  /** A question to read and not to answer, over its answer. @param {Marking} marking @param {boolean} told whether the answer starts unfolded */
  function question({ card }, told) {
    const root = Pool.element(card.card);
    const key = root.querySelector(".gp-key");
    key?.toggleAttribute("open", told);
    for (const each of root.querySelectorAll(".gp-key > div > p:first-child:not(:only-child)")) {
      each.remove(); // it speaks to the pupil
    }
    const idle =
      ".gp-head, .gp-helps, script, legend, .gp-blank, .gp-work > :is(.gp-box, .gp-note)";
    for (const each of root.querySelectorAll(idle)) each.remove();
    for (const box of key?.querySelectorAll("input") ?? []) box.replaceWith("•");
    root.append(key ?? "");
    for (const input of root.querySelectorAll("input")) {
      input.removeAttribute("name");
      input.disabled = true;
    }
    const shown = make("div", { class: "gp-asked" }, ...root.childNodes);
    if (!key && shown.querySelector(".gp-told")) {
      const tell = Dom.checkbox("Show the answer", (on) =>
        shown.classList.toggle("gp-untold", !on),
      );
      tell.input.checked = told;
      shown.classList.toggle("gp-untold", !told);
      tell.element.classList.add("gp-tell");
      shown.append(tell.element);
    }
    return shown;
  }

  /** An answer, as a picture if it was drawn. @param {Marking} marking @param {unknown} work */
  function given(marking, work) {
    const [picture, words] = [marking.picture(work), marking.words(work)];
    if (!picture) return make("bdi", { class: "gp-given-words" }, words);
    const hidden = make("span", { "aria-hidden": "true" }, picture);
    return make("span", { class: "gp-drawing", role: "img", "aria-label": words }, hidden);
  }

  /** A bar of the outcomes, over the same in words. @param {Attempt[]} attempts */
  function shares(attempts) {
    const counts = /** @type {Cell["outcome"][]} */ (Object.keys(OUTCOMES)).flatMap((outcome) => {
      const count = attempts.filter(({ cell }) => cell.outcome === outcome).length;
      return count ? { outcome, count } : [];
    });
    const bars = counts.map(({ outcome, count }) =>
      make("span", { class: `gp-is-${outcome}`, style: `flex:${count}` }, OUTCOMES[outcome].sign),
    );
    const words = counts.map(({ outcome, count }) =>
      `${count} ${OUTCOMES[outcome].words}`.replaceAll(" ", "\u00a0"),
    );
    const bar = make("div", { class: "gp-tally", "aria-hidden": "true" }, ...bars);
    return [attempts[0].cell.marking.kind === "guess" ? "" : bar, make("p", {}, words.join(" · "))];
  }

  /** Buttons for her own mark. Pressing the one that is in takes it away. @param {string} label @param {Cell} cell @param {Mark} [mark] */
  function marker(label, cell, mark) {
    const choice = Dom.choice(label, MARKS, (value) => {
      mark?.(cell, Number(value) === cell.hers ? null : Number(value));
      choice.show(String(cell.hers));
    });
    choice.show(String(cell.hers));
    return choice.element;
  }

  /** @param {string[]} names */
  const who = (names) =>
    Dom.note(...names.flatMap((name, i) => [i ? ", " : "", make("bdi", {}, name)]));

  /** First and last wrong answers, by what they reveal, commonest first. @param {Attempt[]} attempts @param {Showing} showing */
  function mistakes(attempts, { named, lead, step }) {
    const slips = attempts.flatMap(({ name, cell: { marking, entry, variant, hers } }) =>
      [entry.first, entry.last].flatMap((work) => {
        if (hers === 1 && marking.words(work) === marking.words(entry.last)) return [];
        const guess = marking.kind === "guess" && marking.holds(work);
        const reveals = guess ? marking.words(work) : marking.mistake(work);
        return reveals === null ? [] : { reveals, work, guess, name, marking, variant };
      }),
    );
    const pupils = (/** @type {typeof slips} */ some) => [...new Set(some.map(({ name }) => name))];
    const answer = (/** @type {typeof slips[0]} */ { marking, work }) =>
      `${marking.card.id} ${marking.words(work).replace(/\s/g, "")}`;
    // A wrong answer that the key does not list is a mistake of its own, once two pupils give it.
    const shared = new Set(
      Markbook.groups(slips, answer)
        .filter((some) => pupils(some)[1])
        .flat(),
    );
    const kind = (/** @type {typeof slips[0]} */ slip) =>
      slip.reveals || (shared.has(slip) ? answer(slip) : "");
    const rank = (/** @type {typeof slips} */ some) => (kind(some[0]) ? pupils(some).length : 0);
    const groups = Markbook.groups(slips, kind).sort((a, b) => rank(b) - rank(a));
    const items = groups.map((some, place) => {
      const [first] = some;
      const leads = (/** @type {typeof slips} */ [{ marking }]) => Number(marking === lead);
      const different = Markbook.groups(some, answer).sort((a, b) => leads(b) - leads(a));
      const each = !kind(first) || first.marking.pad.board; // is worth seeing
      const most = each ? OTHERS : EXAMPLES;
      const examples = different.slice(0, most).map((alike) => {
        const { marking, work, variant } = alike[0];
        const whose = named && each && different[1] ? pupils(alike) : [];
        const about = [...whose, ...(variant ? [`variant ${variant}`] : [])].join(", ");
        return make(
          "span",
          { class: "gp-example" },
          given(marking, work),
          make("small", {}, about),
        );
      });
      const more = different.length > most ? `and ${different.length - most} more` : "";
      const unlisted = different[1]
        ? "Other wrong answers."
        : "An answer that the key does not list.";
      const count = make("strong", {}, `${Dom.plural(pupils(some).length, "pupil")}: `);
      return make(
        "li",
        {},
        make("p", {}, count, first.reveals || unlisted),
        first.guess ? "" : make("div", { class: "gp-examples" }, ...examples, more),
        named && (more || !each || !different[1]) ? who(pupils(some)) : "",
        (!place && !first.guess && step) || "",
      );
    });
    return items.length ? [make("ul", { class: "gp-slips" }, ...items)] : [];
  }

  /** A pupil's own words. An explanation may have been changed once its model answer was seen. @param {Cell} cell */
  function writing({ marking, entry }) {
    const [first, last] = [entry.first, entry.last].map(marking.words);
    const text = (/** @type {string} */ words, /** @type {string} */ none) =>
      make("p", { class: "gp-typed-proof", dir: "auto" }, words || make("em", {}, none));
    if (first === last)
      return [text(last, `Nothing typed${marking.onPaper ? ": it may be on paper" : ""}.`)];
    return [
      Dom.note("Before seeing the model answer"),
      text(first, "Nothing typed."),
      Dom.note("Afterwards"),
      text(last, "Rubbed out."),
    ];
  }

  /** Proofs to read, typed ones first. With names, each has buttons to mark it. @param {Attempt[]} attempts @param {Showing} showing */
  function proofs(attempts, { named, mark }) {
    const typed = (/** @type {Attempt} */ { cell: { marking, entry } }) =>
      marking.words(entry.first) || marking.words(entry.last);
    const written = attempts.filter(typed);
    // Without names, the order of the register would still tell whose each is.
    const chosen = named
      ? [...written, ...attempts.filter((each) => !typed(each) && each.cell.marking.onPaper)]
      : written.sort((a, b) => typed(a).localeCompare(typed(b)));
    const varied = attempts.some(({ cell }) => cell.marking !== attempts[0].cell.marking);
    const items = chosen.map((attempt) => {
      const { name, cell } = attempt;
      const prompt =
        varied &&
        typed(attempt) &&
        Pool.element(cell.marking.card.card).querySelector(".gp-prompt");
      const proof = make("div", {}, prompt || "", ...writing(cell));
      if (!named) return make("li", {}, proof);
      const helps = Marking.helps(cell.entry).join(", ");
      const about = [cell.variant && `variant ${cell.variant}`, helps && `used ${helps}`];
      const note = make("span", { class: "gp-note" }, about.filter(Boolean).join("; "));
      proof.prepend(make("p", {}, make("strong", {}, make("bdi", {}, name)), " ", note));
      return make("li", {}, proof, marker(`Mark for ${name}`, cell, mark));
    });
    return [make("ul", { class: "gp-proofs" }, ...items)];
  }

  /** @param {Book} book @param {number} place of the column @param {Showing} showing */
  function section({ columns, lines }, place, showing) {
    const attempts = lines.flatMap(({ name, cells }) => {
      const cell = cells[place];
      return cell ? { name, cell } : [];
    });
    const heading = make("h3", { tabindex: -1 }, columns[place].heading);
    const element = make("section", { class: "gp-sheet gp-question" }, heading);
    if (!attempts.length) return element;
    // The question shown is the one that most pupils got wrong at first, or else that most had.
    const missed = (/** @type {Attempt[]} */ some) =>
      some.filter(({ cell }) => ["end", "wrong"].includes(cell.outcome)).length;
    const variants = Markbook.groups(attempts, ({ cell }) => cell.marking.card.id);
    variants.sort((a, b) => missed(b) - missed(a));
    const { marking, variant } = variants[0][0].cell;
    const asked = make("div", {}, question(marking, showing.named));
    if (variants[1]) {
      const options = variants
        .map(([{ cell }], i) => ({ i, number: cell.variant || i + 1 }))
        .sort((a, b) => a.number - b.number)
        .map(({ i, number }) => [String(i), `${variant ? "Variant" : "Version"} ${number}`]);
      const menu = Dom.select("Question shown", options, (i) => {
        asked.lastChild?.replaceWith(question(variants[Number(i)][0].cell.marking, showing.named));
      });
      menu.input.value = "0";
      asked.prepend(menu.element);
    }
    const tally = make("div", {}, ...shares(attempts));
    /** @type {Mark} */
    const mark = (cell, worth) => {
      showing.mark?.(cell, worth);
      tally.replaceChildren(...shares(attempts));
    };
    const found = (marking.pad.selfChecked ? proofs : mistakes)(attempts, {
      ...showing,
      mark,
      lead: marking,
      step: Reteach.link(columns[place]),
    });
    element.append(
      make(
        "div",
        { class: marking.pad.selfChecked ? "" : "gp-both" },
        asked,
        make("div", {}, tally, ...found),
      ),
    );
    return element;
  }

  return { question, given, writing, marker, section };
})();
