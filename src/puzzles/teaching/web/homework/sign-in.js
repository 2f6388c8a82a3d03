/** Who is working: the questions that come before the first exercise, and the box for a name. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const SignIn = (() => {
  const { make } = Dom;

  /** @param {Pupil} pupil */
  const called = ({ name }) => make("bdi", { translate: "no" }, name);

  /** @param {Pupil} pupil @param {() => void} press */
  const carryOn = (pupil, press, kind = "") =>
    Dom.button(make("span", {}, "Carry on as ", called(pupil)), press, kind);

  /** @param {string | (Node | string)[]} heading @param {(Node | string)[]} inside */
  const door = (heading, ...inside) =>
    make(
      "section",
      { class: "gp-sheet gp-door-ask" },
      make("h2", { tabindex: -1 }, ...[heading].flat()),
      ...inside,
    );

  function nameBox(name = "") {
    const input = make("input", { type: "text", autocomplete: "off", maxlength: 100, dir: "auto" });
    input.value = name;
    return {
      input,
      label: Dom.labelled("Your name", input),
      query: make("div", { class: "gp-query", role: "status" }),
      typed: () =>
        (/[\p{L}\p{N}]/u.test(input.value) ? input.value : "").replace(/\s+/g, " ").trim(),
    };
  }

  /**
   * "Carry on as …, or someone else?" Null if nobody has worked here under a name.
   * @param {Pupil[]} pupils latest first @param {(pupil?: Pupil) => void} enter
   */
  function ask(pupils, enter) {
    const latest = pupils.find(({ name }) => name.trim());
    if (!latest) return null;
    const rest = pupils.filter((pupil) => pupil !== latest);
    return door(
      ["Carry on as ", called(latest), ", or someone else?"],
      Dom.row(
        carryOn(latest, () => enter(latest), "gp-primary"),
        Dom.button("Someone else", () => enter()),
      ),
      Dom.note("Each pupil’s work is kept apart."),
      others(rest, enter),
    );
  }

  /** The releases let a pupil work with no name. @param {Pupil[]} pupils @param {(pupil: Pupil) => void} enter */
  function others(pupils, enter) {
    if (!pupils.length) return "";
    const items = [...pupils]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((pupil) => {
        const press = () => enter(pupil);
        const button = pupil.name.trim()
          ? carryOn(pupil, press)
          : Dom.button("The work with no name is mine", press);
        return make("li", {}, button, make("span", { class: "gp-note" }, Dom.when(pupil.time)));
      });
    return Dom.fold("Find my work on this computer", make("ul", { class: "gp-others" }, ...items));
  }

  /**
   * Ask a pupil's name. A namesake who has worked here may be the same pupil.
   * @param {Pupil} pupil @param {Pupil[]} pupils the others @param {(pupil: Pupil) => void} enter
   */
  function begin(pupil, pupils, enter) {
    const { input, label, query, typed } = nameBox(pupil.name);
    function start() {
      const name = typed();
      const go = () => enter(Object.assign(pupil, { name }));
      const twins = pupils.filter((other) => Pupils.alike(other.name, name));
      if (name && !twins.length) return go();
      if (!name) input.focus();
      const offers = twins.map((twin) => {
        const words = `Somebody of that name worked here on ${Dom.when(twin.time)}. Was it you?`;
        return [make("p", {}, words), Dom.row(carryOn(twin, () => enter(twin), "gp-primary"))];
      });
      offers.at(-1)?.[1].append(Dom.button("No, I am new here", go));
      query.replaceChildren(...(name ? offers.flat() : [make("p", {}, "Type your name first.")]));
    }
    input.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) start();
    };
    input.oninput = () => query.replaceChildren();
    return door(
      "Who are you?",
      Dom.row(label, Dom.button("Start", start, "gp-primary")),
      query,
      Dom.note("Give your first and last names, as your teacher knows them."),
      others(pupils, enter),
    );
  }

  /**
   * The box in which a name is corrected. Typing another name asks who is there, so that a tab left
   * open cannot give one pupil's work to the next.
   * @param {Pupil} pupil
   * @param {{keep: () => void, doubt: (on: boolean) => void, leave: (name: string) => void}} desk
   */
  function rename(pupil, { keep, doubt, leave }) {
    const { input, label, query, typed } = nameBox(pupil.name);
    function accept() {
      pupil.name = typed() || pupil.name;
      keep();
      doubt(false);
      query.replaceChildren();
    }
    const correct = () => {
      accept();
      input.value = pupil.name;
      input.focus();
    };
    input.oninput = () => {
      if (Pupils.alike(pupil.name, typed())) return accept();
      doubt(true);
      query.replaceChildren(
        make("p", {}, "The work here belongs to ", called(pupil), ". Who are you?"),
        Dom.row(
          Dom.button("Someone else", () => leave(typed()), "gp-primary"),
          Dom.button("The same pupil: correct my name", correct),
        ),
      );
    };
    return make("div", {}, label, query);
  }

  return { ask, begin, rename };
})();
