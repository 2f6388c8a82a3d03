// The kinds of answer that are typed or ticked. Their work is {texts, ticked}: the contents of
// each box in order, and the values of the ticked options.
/** @typedef {{texts: string[], ticked: string[]}} FieldWork */
{
  /** What these kinds share. @param {Parameters<AnswerKind>[0]} task */
  const fields = ({ root, change }) => {
    const all = (/** @type {string} */ which) =>
      /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(which)]).filter(
        (each) => !each.closest("[data-widget]"),
      );
    const [boxes, options] = [all("[type=text], textarea"), all("[type=checkbox], [type=radio]")];
    for (const each of [...boxes, ...options])
      each.oninput = () =>
        change({
          texts: boxes.map((box) => box.value),
          ticked: options.filter((option) => option.checked).map((option) => option.value),
        });
    for (const option of options) {
      // A screen reader would meet its picture twice: alone, and as the option's name.
      const label = option.closest(".gp-option");
      const picture = label?.querySelector(":scope > svg[aria-label]");
      const name = `${label?.textContent?.trim()}. ${picture?.getAttribute("aria-label")}`;
      if (picture) option.setAttribute("aria-label", name);
      picture?.setAttribute("aria-hidden", "true");
    }
    return {
      boxes,
      start: { texts: boxes.map(() => ""), ticked: [] },
      valid: (/** @type {FieldWork} */ { texts, ticked }) =>
        texts.length === boxes.length &&
        texts.every((text) => typeof text === "string") &&
        ticked.every((value) => options.some((option) => option.value === value)),
      show(/** @type {FieldWork} */ { texts, ticked }) {
        for (const option of options) option.checked = ticked.includes(option.value);
        for (const [i, box] of boxes.entries()) {
          if (box.value !== texts[i]) box.value = texts[i];
          box.style.setProperty("--gp-typed", `${texts[i].length + 0.5}ch`);
          box.removeAttribute("aria-invalid");
          box.parentElement?.removeAttribute("data-mark");
        }
      },
    };
  };

  Practice.fields = fields;

  Practice.define("numbers", (task) => {
    const { boxes, ...pad } = fields(task);
    const labels = boxes.map((box) => box.name);
    const several = labels.length > 1;
    const brief = (/** @type {string} */ label) =>
      /^\(\w\)(?!.*\b[a-z]$)/.exec(label)?.[0] ?? label;
    /** Blanks in a sentence show no label, so a reply quotes what is in them, or points to ✓. */
    const named = several && !/^blank \d/.test(labels[0]);
    return {
      ...pad,
      words: (/** @type {FieldWork} */ { texts }) =>
        texts
          .flatMap((text, i) => (text.trim() ? `${several ? `${labels[i]}: ` : ""}${text}` : []))
          .join("; "),
      judge(/** @type {FieldWork} */ { texts }) {
        const compare = (/** @type {Record<string, string>} */ parts) =>
          Object.entries(parts).map(([label, exact]) =>
            Typed.compare(texts[labels.indexOf(label)], exact),
          );
        const marks = labels.map((label) => compare({ [label]: task.answer[label] })[0]);
        for (const [i, box] of boxes.entries()) {
          box.parentElement?.setAttribute("data-mark", marks[i]);
          box.setAttribute("aria-invalid", String(["wrong", "unread"].includes(marks[i])));
        }
        const those = (/** @type {string} */ mark) =>
          labels
            .filter((_, i) => marks[i] === mark)
            .map(brief)
            .join(", ")
            .replace(/, ([^,]*)$/, " and $1");
        if (marks.every((mark) => mark === "right")) return ["good", "Correct."];
        const ticked = named ? `Right so far: ${those("right")}.` : "What has a ✓ is right.";
        const sofar = those("right") && ` ${ticked}`;
        const where = (/** @type {string} */ mark) => (named ? ` in ${those(mark)}` : "");
        const unread = texts[marks.indexOf("unread")]?.trim();
        const quoted = several && !named ? `“${unread}”` : "That";
        const known = task.mistakes.find(({ given }) => compare(given).every((m) => m === "right"));
        if (known || those("wrong")) {
          const at = marks.indexOf("wrong");
          const size =
            at >= 0 && Typed.exceeds(texts[at], task.answer[labels[at]]) ? "large" : "small";
          const said = `${texts[at]?.trim()} is too ${size}${named ? ` for ${brief(labels[at] ?? "")}` : ""}.`;
          const again = several ? `${said} ${task.otherwise ?? ""}`.trim() : task.otherwise || said;
          const [tone, words] = Practice.wrong(known, again);
          return [tone, words + sofar];
        }
        if (those("unread")) {
          const how = "Type a number such as 12, or a fraction such as 3/4.";
          return ["", `${quoted} could not be read${where("unread")}. ${how}${sofar}`];
        }
        if (those("close")) {
          const whole = !task.answer[labels[marks.indexOf("close")]].includes("/");
          const how = whole ? "round it to a whole number" : "give it exactly: try a fraction";
          return ["", `Close${where("close")}, but ${how}.${sofar}`];
        }
        const rest = named ? those("empty") : "fill in the rest";
        return ["", sofar ? `${sofar} Now ${rest}.`.trim() : "Type an answer first."];
      },
    };
  });

  Practice.define("choice", (task) => ({
    ...fields(task),
    words: (/** @type {FieldWork} */ { ticked }) => ticked.join(", "),
    judge(/** @type {FieldWork} */ { ticked }) {
      const within = (/** @type {string[]} */ set) => ticked.every((value) => set.includes(value));
      const is = (/** @type {string[]} */ set) => within(set) && set.length === ticked.length;
      const one = task.root.querySelector(".gp-options [type=radio]");
      if (!ticked.length && task.answer.length)
        return ["", `${one ? "Choose" : "Tick at least"} one first.`];
      if (one ? within(task.answer) : is(task.answer)) return ["good", "Correct."];
      const said = (/** @type {string[]} */ names) =>
        names.map((name) => task.says?.[name]).find(Boolean);
      const extra = ticked.filter((name) => !task.answer.includes(name));
      const missed = task.answer.filter((/** @type {string} */ name) => !ticked.includes(name));
      const more = `What you have ticked fits, but there is more. ${said(missed) ?? ""}`.trim();
      const stray = one
        ? undefined
        : `Of those that you have ticked, ${Dom.plural(extra.length, "does", "do")} not fit.`;
      return Practice.wrong(
        task.mistakes.find(({ given }) => is(given)),
        extra.length ? said(extra) || task.otherwise || stray : more,
      );
    },
  }));

  Practice.define("proof", (task) => ({
    ...fields(task),
    selfChecked: true,
    words: (/** @type {FieldWork} */ { texts }) => texts[0].trim(),
    judge: (/** @type {FieldWork} */ { ticked }) =>
      ticked.length === task.answer
        ? ["good", "By your own check, your proof makes every point."]
        : ["", `Tick each point that your proof makes: ${ticked.length} of ${task.answer} so far.`],
  }));

  Practice.define("paper", (task) => ({
    ...fields(task),
    selfChecked: true,
    words: () => "",
    judge: () => ["", "Compare your drawing with the answer."],
  }));
}
