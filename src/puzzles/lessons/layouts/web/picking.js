/** Some layouts that keep the rules, and the truth about them: how many, how fair, or why none. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Picking = (() => {
  const PICKS = 6;
  const RULES = {
    noLine: "No line right across",
    panels: "Panels",
    maxArea: "Greatest area",
    maxSide: "Longest side",
    minArea: "Least area",
    minSide: "Shortest side",
  };

  /** The first rule without which a layout is found. @param {PageRules} rules @param {number} most */
  function* advice(rules, most) {
    for (const [name, label] of Object.entries(RULES)) {
      if (!rules[/** @type {keyof typeof RULES} */ (name)]) continue;
      const fewer = { ...rules, [name]: 0 };
      const known = yield* Keeping.memory(fewer, most / 10);
      if (known ? known.total : !fewer.panels && (yield* Filling.sample(fewer)))
        return `Relax “${label}”.`;
    }
    return "Relax a rule or two.";
  }

  /** Some layouts, and what is known of them. @param {PageRules} rules @param {PageMemory | null} known @param {number} most */
  function* picks(rules, known, most) {
    /** @type {number[][][]} */
    const found = [];
    if (known?.total) {
      const few = known.total <= PICKS;
      const ranks = new Set();
      while (ranks.size < (few ? known.total : PICKS)) {
        ranks.add(few ? BigInt(ranks.size) : Keeping.below(known.total));
      }
      found.push(...[...ranks].map((rank) => known.layout(rank)));
      const digits = String(known.total);
      const total =
        digits.length > 24
          ? `A number of layouts ${digits.length} digits long`
          : Dom.plural(digits, "layout");
      const keep = known.total > 1n ? "keep" : "keeps";
      const fair = few ? "That is all there is." : "Each pick is exactly fair.";
      return { found, words: `${total} ${keep} these rules. ${fair}` };
    }
    if (known)
      return {
        found,
        words: `There is no layout that keeps these rules. ${yield* advice(rules, most)}`,
      };
    if (rules.panels) {
      return {
        found,
        words:
          "There are too many layouts to count by panels. Clear “Panels”, or make the grid smaller.",
      };
    }
    for (let misses = 0; found.length < PICKS && misses < 2 + found.length; ) {
      const panels = yield* Filling.sample(rules);
      if (panels && !found.some((each) => String(each) === String(panels))) found.push(panels);
      else misses++;
    }
    const words = found.length
      ? "Too many to count. These picks keep the rules, but layouts are not equally likely."
      : `None was found, though there may be one. ${yield* advice(rules, most)}`;
    return { found, words };
  }

  return { RULES, picks };
})();
