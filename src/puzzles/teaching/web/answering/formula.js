/**
 * A rule that the reader types, such as 2(n − 1). teaching/formula.py gives the cases to try.
 *
 * @typedef {{letters: string[], cases: [number[], string][]}} Cases smallest first, each with
 *   the letters' values and the right result
 */
const Formula = (() => {
  const { make } = Dom;
  const LONGEST = 200;
  /** @type {Record<string, string>} */
  const SHOWN = { "+": " + ", "-": " − ", "*": " × ", [Arithmetic.BESIDE]: " × ", "/": " ÷ " };

  /** Throws a SyntaxError that says what is wrong. @param {string} text @param {string[]} letters */
  function read(text, letters) {
    if (text.length > LONGEST) throw new SyntaxError(`A rule has at most ${LONGEST} characters.`);
    const plain = Typed.signs(text)
      .replace(/\\?\b(times|over|squared|cubed|plus|minus|divided by)\b/g, (word) => WORDS[word])
      .replace(/x/g, letters.includes("x") ? "x" : "*")
      .replace(/^\s*(?:[a-z ]+(?:\([a-z, ]+\)|_\w)?)?\s*=|\.\s*$/g, "");
    const stranger = /[^\d\s.,+\-*/^!()[\]a-z]/u.exec(plain)?.[0];
    if (stranger) throw new SyntaxError(`“${stranger}” cannot be part of a rule.`);
    const word = plain
      .match(/[a-z]+/g)
      ?.find((each) => [...each].some((c) => !letters.includes(c)));
    if (word) {
      throw new SyntaxError(`Write it with ${letters.join(" and ")}, and without “${word}”.`);
    }
    const tokens = [...(plain.match(/\d*[.,]?\d+|\S/g) ?? [])];
    if (tokens.some((token) => /^[.,]$/.test(token))) throw new SyntaxError("Give just one rule.");
    // n2 is left alone, and so refused: it may be n × 2, or n² that has lost its ^.
    const beside = (/** @type {number} */ i) =>
      /[\w)\]!]$/.test(tokens[i - 1] ?? "") &&
      (/^[a-z([]/.test(tokens[i]) || (/^\d/.test(tokens[i]) && /[)\]]/.test(tokens[i - 1])));
    return Arithmetic.parse(
      tokens.flatMap((token, i) => (beside(i) ? [Arithmetic.BESIDE, token] : token)),
    );
  }

  /** @type {Record<string, string>} */
  const WORDS = {
    ...{ plus: "+", minus: "-", times: "*", over: "/", "divided by": "/" },
    ...{ squared: "^2", cubed: "^3" },
  };

  /** With every × written, and powers raised. @param {Tree} tree @returns {(Node | string)[]} */
  function shown(tree) {
    if (typeof tree === "string") return [/\d/.test(tree) ? tree : make("i", {}, tree)];
    const [x, y] = tree.parts.map(shown);
    if (tree.sign === "(") return ["(", ...x, ")"];
    if (tree.sign === "negative") return ["−", ...x];
    if (tree.sign !== "^") return [...x, SHOWN[tree.sign] ?? tree.sign, ...(y ?? [])];
    const bare = typeof tree.parts[1] !== "string" && tree.parts[1].sign === "(";
    const heard = (/** @type {string} */ words) => make("span", { class: "gp-unseen" }, words);
    return [...x, make("sup", {}, heard("^("), ...(bare ? y.slice(1, -1) : y), heard(")"))];
  }

  /** Its result in each case, as Python would write it, or else why it has none.
   * @param {Tree} tree @param {Cases} cases @returns {(string | Error)[]} */
  const results = (tree, { letters, cases }) =>
    cases.map(([values]) => {
      const leaf = (/** @type {string} */ name) =>
        Arithmetic.exact(String(values[letters.indexOf(name)] ?? name.replace(",", ".")));
      try {
        return Arithmetic.value(tree, leaf).join("/").replace(/\/1$/, "");
      } catch (error) {
        return /** @type {Error} */ (error);
      }
    });

  /** @param {string} result */
  function written(result) {
    if (result.length > 40) return `a number with over ${result.length - 3} digits`;
    const grouped = result.replace(/\d{5,}/g, (digits) => BigInt(digits).toLocaleString("en"));
    return grouped.replace("-", "−");
  }

  /** @param {string} text @param {Parameters<AnswerKind>[0]} task @returns {Verdict} */
  function judge(text, { answer, mistakes, otherwise = "", counter }) {
    const { letters, cases } = /** @type {Cases} */ (answer);
    if (!text.trim()) return ["", `Type a rule in ${letters.join(" and ")} first.`];
    let given;
    try {
      given = results(read(text, letters), answer);
    } catch (error) {
      return ["", `That could not be read. ${/** @type {Error} */ (error).message}`];
    }
    const at = cases.findIndex(([, right], i) => given[i] !== right);
    if (at < 0) {
      return ["good", `Your rule fits all ${cases.length} cases tried. That is not yet a proof.`];
    }
    const [[values, right], yours] = [cases[at], given[at]];
    const where = `For ${letters.map((letter, i) => `${letter} = ${values[i]}`).join(" and ")}`;
    if (yours instanceof Error) return ["bad", `Not yet. ${where} yours ${yours.message}.`];
    /** @type {Record<string, string | number>} */
    const names = { yours: written(yours), right: written(right) };
    for (const [i, letter] of letters.entries()) names[letter] = values[i];
    const pattern = counter || `${where} yours gives {yours}, but it should give {right}.`;
    const known = mistakes.find((mistake) => String(mistake.given) === String(given));
    const example = pattern.replace(/\{(\w+)\}/g, (_, name) => String(names[name]));
    return ["bad", `Not yet. ${example} ${known?.words ?? otherwise}`.trim()];
  }

  return { read, shown, judge };
})();

Practice.define("formula", (task) => {
  const pad = Practice.fields(task);
  const reading = Dom.make("p", { class: "gp-reading", translate: "no" });
  task.root.querySelector(".gp-foot .gp-work")?.prepend(reading);
  return {
    ...pad,
    words: (/** @type {FieldWork} */ { texts }) => texts[0].trim(),
    show(/** @type {FieldWork} */ work) {
      pad.show(work);
      try {
        const tree = Formula.read(work.texts[0], task.answer.letters);
        reading.replaceChildren("Read as ", Dom.make("b", {}, ...Formula.shown(tree)));
      } catch {
        reading.textContent = "Use ^ for a power, * or × to multiply, and brackets.";
      }
    },
    judge(/** @type {FieldWork} */ { texts }) {
      const verdict = Formula.judge(texts[0], task);
      const box = task.root.querySelector(".gp-gap input");
      const mark = { good: "right", bad: "wrong", "": texts[0].trim() ? "unread" : "empty" };
      box?.parentElement?.setAttribute("data-mark", mark[verdict[0]]);
      box?.setAttribute("aria-invalid", String(["wrong", "unread"].includes(mark[verdict[0]])));
      return verdict;
    },
  };
});
