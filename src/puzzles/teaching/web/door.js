/** Who is working: the question that a shared computer opens with, and the box for a name. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Door = (() => {
  const { make } = Dom;

  /** @param {Pupil} pupil */
  const called = ({ name }) => make("bdi", {}, name.trim() || "the pupil with no name");

  /** @param {Pupil} pupil @param {() => void} press */
  const carryOn = (pupil, press, kind = "") =>
    Dom.button(make("span", {}, "Carry on as ", called(pupil)), press, kind);

  /**
   * "Carry on as …, or someone else?" Pupils who worked under another title are only in the fold:
   * they may be another class, or the teacher may have mended a word.
   * @param {Pupil[]} pupils latest first @param {string} title @param {(pupil?: Pupil) => void} enter
   */
  function ask(pupils, title, enter) {
    const latest = pupils.find((pupil) => pupil.title === title);
    if (!latest) return null;
    const rest = pupils.filter((pupil) => pupil !== latest);
    return make(
      "section",
      { class: "gp-sheet gp-door-ask" },
      make("h2", { tabindex: -1 }, "Carry on as ", called(latest), ", or someone else?"),
      Dom.row(
        carryOn(latest, () => enter(latest), "gp-primary"),
        Dom.button("Someone else", () => enter()),
      ),
      Dom.note("Each pupil’s work is kept apart, and none is lost."),
      others(rest, title, enter),
    );
  }

  /** @param {Pupil[]} pupils @param {string} title @param {(pupil: Pupil) => void} enter */
  function others(pupils, title, enter) {
    if (!pupils.length) return "";
    const items = [...pupils]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((pupil) => {
        const when = Dom.when(pupil.time) + (pupil.title === title ? "" : `, in “${pupil.title}”`);
        const button = carryOn(pupil, () => enter(pupil));
        return make("li", {}, button, make("span", { class: "gp-note" }, when));
      });
    return Dom.fold("Find my work on this computer", make("ul", { class: "gp-others" }, ...items));
  }

  /**
   * The box for a name. Typing another name over begun work asks who is there, so that a tab left
   * open cannot give one pupil's work to the next.
   * @param {Pupil} pupil @param {Pupils} pupils
   * @param {{begun: () => boolean, keep: () => void, doubt: (on: boolean) => void,
   *   enter: (pupil: Pupil) => void}} desk
   */
  function name(pupil, pupils, { begun, keep, doubt, enter }) {
    const input = make("input", { type: "text", autocomplete: "off", maxlength: 100 });
    const query = make("div", { class: "gp-query", role: "status" });
    const typed = () => input.value.replace(/\s+/g, " ").trim();
    let settled = pupil.name; // the name as it was when the box was last left
    input.value = pupil.name;

    function accept() {
      pupil.name = typed();
      keep();
      doubt(false);
      query.replaceChildren();
    }
    const correct = () => {
      input.value = settled = typed() || pupil.name;
      accept();
      input.focus();
    };
    input.onblur = () => {
      settled = pupil.name;
    };
    input.oninput = () => {
      const twin = pupils.all.find(({ id, name }) => {
        return id !== pupil.id && name && Pupils.alike(name, typed());
      });
      if (settled && begun() && !Pupils.alike(settled, typed())) {
        doubt(true);
        query.replaceChildren(
          make("p", {}, "The answers here belong to ", called(pupil), ". Who are you?"),
          Dom.row(
            Dom.button("Someone else", () => enter(pupils.fresh(typed())), "gp-primary"),
            Dom.button("The same pupil: correct my name", correct),
          ),
        );
      } else accept();
      if (!twin) return;
      const words = `Somebody of that name worked here on ${Dom.when(twin.time)}. Was it you?`;
      query.append(make("p", {}, words), Dom.row(carryOn(twin, () => enter(twin))));
    };
    return { input, element: make("div", {}, Dom.labelled("Your name", input), query) };
  }

  return { ask, others, name, called };
})();
