/** Class lists on the results page: pasting one, and saying who wrote a hand-in. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const ResultsClasses = (() => {
  const { make } = Dom;
  const ROLES = [
    ["name", "Name"],
    ["first", "First name"],
    ["last", "Last name"],
    ["id", "ID"],
    ["email", "E-mail"],
    ["", "Leave out"],
  ];
  const NOBODY = "Not in this class";

  /** The list as it was read, with a menu over each column. @param {ListReading} reading @param {() => void} changed */
  function preview({ rows, roles }, changed) {
    const menus = roles.map((role, i) => {
      const { input } = Dom.select(`Column ${i + 1}`, ROLES, (value) => {
        roles[i] = /** @type {Role} */ (value);
        changed();
      });
      input.value = role;
      return make("th", { scope: "col" }, make("span", { class: "gp-field" }, input));
    });
    const lines = rows
      .slice(0, ClassList.MOST)
      .map((row) => make("tr", {}, ...row.map((cell) => make("td", { dir: "auto" }, cell))));
    const table = make(
      "table",
      { class: "gp-listed" },
      make("thead", {}, make("tr", {}, ...menus)),
      make("tbody", {}, ...lines),
    );
    return ResultsTable.scrolling("The list", table);
  }

  /**
   * The form for a new class, or for one's name and list.
   * @param {() => Classes} classes @param {Group | undefined} group
   * @param {{keep: (name: string, listed: Listed[]) => void, remove: () => void}} act
   */
  function form(classes, group, { keep, remove }) {
    const name = make("input", {
      type: "text",
      maxlength: 60,
      autocomplete: "off",
      value: group?.name ?? "",
    });
    const box = make("textarea", { rows: 6, spellcheck: "false", autocomplete: "off" });
    const [said, shown] = [Dom.status(), make("div")];
    let reading = ClassList.read("");
    const say = (/** @type {string} */ words, tone = "") => {
      said.dataset.tone = tone;
      said.textContent = words;
    };
    const tell = () => {
      const listed = ClassList.people(reading);
      if (typeof listed === "string") return box.value.trim() ? say(listed, "bad") : say("");
      const twice = Markbook.groups(listed, (each) => ClassList.key(each.name)).filter(
        (same) => same[1],
      );
      const lines = reading.skipped.slice(0, 5).map((line) => `“${line.slice(0, 60)}”`);
      const words = [
        `${Dom.plural(listed.length, "pupil")}.`,
        twice[0] && `More than one is called ${twice.map(([each]) => each.name).join(", or ")}.`,
        lines[0] && `Left out: ${lines.join(", ")}${reading.skipped[5] ? " and more" : ""}.`,
      ];
      say(words.filter(Boolean).join(" "));
    };
    const read = () => {
      reading = ClassList.read(box.value);
      shown.replaceChildren(reading.rows[0] ? preview(reading, tell) : "");
      tell();
    };
    box.oninput = read;
    box.value = group ? ClassList.write(group.people) : "";
    read();

    const files = Intake.chooser("Choose a file", async ([file]) => {
      const text = file.size > 1e6 ? "\0" : await Intake.text(file);
      if (text.includes("\0"))
        return say(
          `${file.name} is not a list in plain text or CSV. Copy its cells, and paste them.`,
          "bad",
        );
      box.value = text;
      read();
    });
    const finish = () => {
      const [listed, called] = [ClassList.people(reading), name.value.trim()];
      if (typeof listed === "string") return say(listed, "bad");
      const taken = classes().all.some(
        (each) => each.id !== group?.id && each.name.toLowerCase() === called.toLowerCase(),
      );
      if (!called || taken) {
        name.focus();
        return say(
          taken
            ? `You have a class called ${called}. Change its list, or give this one another name.`
            : "Give the class a name.",
          "bad",
        );
      }
      ResultsViews.close();
      keep(called, listed);
    };
    const gone = Dom.button("Delete this class", () => {
      ResultsViews.close();
      remove();
    });
    const body = make(
      "div",
      { class: "gp-script gp-list-form" },
      Dom.labelled("Name of the class", name),
      Dom.labelled("Paste its pupils, one on each line", box),
      Dom.note(
        "Names in one column or two will do. An ID or an e-mail address goes into the CSV for your gradebook.",
      ),
      Dom.row(Dom.button("Keep this list", finish, "gp-primary"), ...files, group ? gone : ""),
      said,
      shown,
    );
    ResultsViews.cover("Class list", [], body);
    name.focus();
  }

  /** A menu of everybody in the assignment's classes. @param {string} label @param {Register} register @param {Person | null | undefined} now @param {(person?: Person) => void} choose */
  function anybody(label, { groups }, now, choose) {
    const people = groups.flatMap((group) => group.people);
    const options = [
      ...people.map((person, i) => [String(i), called(person, groups)]),
      ["-1", NOBODY],
    ];
    const menu = Dom.select(
      label,
      now === undefined ? [["", "…"], ...options] : options,
      (i) => i && choose(people[Number(i)]),
    );
    if (now !== undefined) menu.input.value = String(now ? people.indexOf(now) : -1);
    return menu.element;
  }

  /** @param {Person} person @param {Group[]} groups */
  const called = ({ label, group }, groups) =>
    groups[1] ? `${label}, ${groups.find(({ id }) => id === group)?.name}` : label;

  /** The question to her about a doubtful name. @param {Author} author @param {Register} register @param {(person: Person | undefined, always: boolean) => void} answer @param {() => void} look */
  function doubt({ name, filed, candidates }, register, answer, look) {
    const always = Dom.checkbox("The same in other assignments", () => {});
    const alone =
      register.authors.filter((each) => ClassList.key(each.name) === ClassList.key(name)).length <
      2;
    always.input.checked = alone;
    const choose = (/** @type {Person | undefined} */ person) =>
      answer(person, always.input.checked);
    const buttons = candidates
      .slice(0, 5)
      .map((person) => Dom.button(called(person, register.groups), () => choose(person)));
    const when = ` Last worked on ${Dom.when(filed[filed.length - 1].time)}.`;
    return make(
      "div",
      { class: "gp-doubt", role: "group", "aria-label": `Who is ${name}?` },
      make("p", {}, make("strong", {}, "Who is “", make("bdi", {}, name), "”?"), when),
      Dom.row(
        ...buttons,
        Dom.button(NOBODY, () => choose(undefined)),
        Dom.button("See the work", look),
        anybody("Somebody else", register, undefined, choose),
        alone ? always.element : "",
      ),
    );
  }

  /** Which classes had the assignment, and who has not handed it in. @param {Group[]} all @param {Register} register @param {(group: Group, on: boolean) => void} assign */
  function absent(all, { groups, authors, missing }, assign) {
    if (!all.length) return "";
    const ticks = all.map((group) => {
      const tick = Dom.checkbox(group.name, (on) => assign(group, on));
      tick.input.checked = groups.includes(group);
      return tick.element;
    });
    const maybe = new Set(authors.flatMap(({ doubt, candidates }) => (doubt ? candidates : [])));
    const line = (/** @type {string} */ words, /** @type {string[]} */ names) =>
      names[0]
        ? make(
            "p",
            {},
            make("strong", {}, `${words} (${names.length}): `),
            ...names.flatMap((name, i) => [i ? ", " : "", make("bdi", {}, name)]),
          )
        : "";
    const names = (/** @type {boolean} */ unsure) =>
      missing.filter((each) => maybe.has(each) === unsure).map(({ label }) => label);
    const strangers = authors.filter(({ person, doubt }) => groups[0] && !person && !doubt);
    // She said so of another hand-in, and somebody else whom it fits has none here.
    const recalled = authors.filter(
      ({ recalled, person, candidates }) =>
        recalled && person && candidates.some((each) => missing.includes(each)),
    );
    return make(
      "div",
      { class: "gp-register" },
      make(
        "div",
        { class: "gp-controls", role: "group", "aria-label": "Set for" },
        "Set for",
        ...ticks,
      ),
      groups[0] && !missing[0] ? make("p", {}, make("strong", {}, "Everybody has handed in.")) : "",
      line("Not handed in", names(false)),
      line("Perhaps not handed in", names(true)),
      line(
        "Not in the class",
        strangers.map(({ name }) => name),
      ),
      line(
        "Matched as you said before",
        recalled.map(({ name, person }) => `“${name}” is ${person?.label}`),
      ),
    );
  }

  return { form, anybody, doubt, absent };
})();
