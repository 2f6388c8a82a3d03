/**
 * Numbers as people type them, read exactly.
 *
 * reading   one thing that a text could mean: 70.878 has two
 *
 * @typedef {{value: Ratio, scale: bigint}} Reading `scale` is 100 for 0.08 or 8%, and 0 unless
 *   the text is one decimal or percentage
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Typed = (() => {
  /** Enough for the 1,000 digits that a page may ask for, with their commas. */
  const LONGEST = 1500;
  const COUNTS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
    "fifteen sixteen seventeen eighteen nineteen"
  ).split(" ");
  const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
  const SMALL = `(?:(?:${TENS.join("|")})(?:[ -](?:${COUNTS.slice(1, 10).join("|")}))?|${COUNTS.join("|")})\\b`;
  const HUNDREDS = `(?:(?:${SMALL}|a) hundred\\b(?:(?: and)? ${SMALL})?|${SMALL})`;
  const IN_WORDS = new RegExp(
    `\\b${HUNDREDS}(?: thousand\\b(?:(?:,| and)? ${HUNDREDS})?)?(?!-)`,
    "g",
  );
  const PARTS = (
    "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth " +
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
  ).split(" ");
  const PART = new RegExp(`^(?:(?:an?|one|1)[ -]|(\\w+)[ -](?=.*s$))?(${PARTS.join("|")})s?$`);
  /** What may come before the number: a label, a sum that it ends, or the start of a sentence. */
  const OPENING =
    /^.*[=≈≥]|^[^:]*[a-z][^:]*:|^ ?\(?[a-d]\)|^ ?[b-d] (?=[\d.])|^[a-z' ]*\b(is|are|it's|about|exactly|least|answer|number|no\.)(?![a-z]):?|^ ?(#|an? (?=\d|one in))/;
  /** Words after a number that change it, unlike "layouts". */
  const LOADED =
    /\b(or|not|to|and|more(?! \w)|than|less|fewer|plus|minus|half|halves|thirds?|quarters?|(dozen|hundred|thousand|\w+illion|ten)s?|squared|cubed|factorial|(?!month|length|path|width|with)\w+ths?|\w+ty)\b/;

  /** A digit of any script. Unicode lists each script's in a row, from its zero. @param {string} digit */
  function western(digit) {
    const code = digit.codePointAt(0) ?? 0;
    let place = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - place - 1))) place++;
    return String(place % 10);
  }

  /** "three hundred and twenty-two" as digits. @param {string} words */
  function digits(words) {
    let total = 0;
    for (const word of words.split(/[ ,-]+/)) {
      if (word === "thousand") total *= 1000;
      else if (word === "hundred") total += 99 * (total % 100 || 1) + Number(!(total % 100));
      else if (TENS.includes(word)) total += 10 * (TENS.indexOf(word) + 2);
      else total += Math.max(0, COUNTS.indexOf(word));
    }
    return String(total);
  }

  /** In small letters, with one way to write each digit and sign. @param {string} text */
  const signs = (text) =>
    text
      .replace(/\p{Cf}/gu, "")
      .replace(/[⁰¹²³⁴-⁹⁻⁺⁽⁾ⁿᵐᵏ]+/g, "^($&)")
      .replace(/[¼-¾⅐-⅞](?= ?[a-z(]\b|\()/gi, "($&)")
      .replace(/[¼-¾⅐-⅞](?!\))/g, " $&")
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{Nd}/gu, western)
      .replace(/[٪٫٬]/g, (sign) => "%.,"["٪٫٬".indexOf(sign)])
      .replace(/\\[dt]?frac ?(\{[^{}]*\}|\d)(\{[^{}]*\}|\d)/g, "{$1/$2}")
      .replace(/\\times|\\cdot|[×·⋅✕]/g, "*")
      .replace(/([\d)] ?)\\(?= ?\d)|[÷⁄∕]/g, "$1/")
      .replace(/\\left|\\right|[$\\]/g, "")
      .replace(/[{}]/g, (brace) => (brace === "{" ? "(" : ")"))
      .replace(/\*\*|ˆ/g, "^")
      .replace(/[−–—]/g, "-")
      .replace(/\s+/g, " ");

  /** Only digits, separators and signs, if the text is a number at all.
   * @param {string} text @param {boolean} counting whether "24 out of 48" is 24 */
  const tidy = (text, counting) =>
    signs(text)
      .replace(/(\d)e([-+]?\d+)/, (_, digit, power) => `${digit}*10^${power.replace("+", "")}`)
      .replace(/’/g, "'")
      .replace(OPENING, "")
      .replace(/[ .,;?。]+$|^ /g, "")
      .replace(PART, (_, many = "1", part) => `${many}/${PARTS.indexOf(part) + 2}`)
      .replace(IN_WORDS, digits)
      .replace(/^(none|nought|nothing)\b( of them)?/, "0")
      .replace(/(\d) (or )?more$/, "$1")
      .replace(/ (?:out )?of (?:the )?(\d[\d,]*)/, counting ? "" : "/$1")
      .replace(/ ?per ?cent\b/, "%")
      .replace(/(chances? )?\b(in|out of|over)\b(?= ?\d)|:/g, "/")
      .replace(/([\d%)])( ?\p{L}{2}[\p{L} '-]*)$/u, (all, end, words) =>
        LOADED.test(words) ? all : end,
      )
      .replace(/x/g, "*")
      .replace(/(\d+) +(\d+\/\d+)$/, (all, whole, part, at, text) =>
        /[\d.,/^*] ?$/.test(text.slice(0, at)) || /^\d{3}\//.test(part)
          ? all
          : `(${whole}+${part})`,
      );

  /** One numeral. `grouped` settles whether 1,557 is whole. @param {string} text @param {boolean} grouped */
  function numeral(text, grouped) {
    const groups = /^[1-9]\d{0,2}([ ',._])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/.exec(text);
    const plain = /^\d*(?:[.,](\d+))?$/.exec(text);
    if (!groups && !plain) throw new SyntaxError(text);
    const decimals = groups && (grouped || !plain) ? groups[2] : plain?.[1];
    return [BigInt(text.replace(/\D/g, "")), 10n ** BigInt(decimals?.length ?? 0)];
  }

  /** All that a text could mean; nothing if it cannot be read.
   * @param {string} text @param {string} exact the answer @returns {Reading[]} */
  function read(text, exact) {
    // A chance may be 1, and "1 out of 8" is then no count.
    const counting = /^\d+$/.test(exact) && (exact !== "1" || / of the /i.test(text));
    const doubtful = text.length > LONGEST || text.includes("!"); // 8! may be a shout
    const plain = doubtful ? "" : tidy(text, counting);
    const tokens = plain.match(/[.,]?\d+(?:[ ',._]\d+)*|\S/g) ?? [];
    return [true, false].flatMap((grouped) => {
      try {
        const leaf = (/** @type {string} */ digits) => numeral(digits, grouped);
        const percent = plain.endsWith("%") ? 100n : 1n;
        const scale = /^[\d ,.]+%?$/.test(plain) ? leaf(tokens[0] ?? "")[1] * percent : 1n;
        const [top, bottom] = Arithmetic.value(Arithmetic.parse(tokens), leaf);
        return { value: Arithmetic.ratio(top, bottom), scale: scale > 1n ? scale : 0n };
      } catch {
        return [];
      }
    });
  }

  /** The nearest whole number. A half goes away from zero, as at school. @param {Ratio} ratio */
  const rounded = ([a, b]) => (2n * a + (a < 0n ? -b : b)) / (2n * b);

  /** How a text compares with an exact number such as "1/12", or a rounded one such as "2.280".
   * @param {string} text @param {string} exact */
  function compare(text, exact) {
    const [top, bottom] = Arithmetic.exact(exact);
    const readings = read(text, exact);
    if (!text.trim()) return "empty";
    if (!readings.length) return "unread";
    if (exact.includes(".")) {
      const scale = 10n ** BigInt(exact.split(".")[1].length);
      const rounds = (/** @type {Reading} */ { value: [a, b] }) =>
        rounded([a * scale, b]) * bottom === top * scale;
      return readings.some(rounds) ? "right" : "wrong";
    }
    if (readings.some(({ value: [a, b] }) => a === top && b === bottom)) return "right";
    const near = (/** @type {Reading} */ { value: [a, b], scale }) => {
      if (!a || !scale) return false;
      if (bottom === 1n) return top > 1n && rounded([a, b]) === top;
      const digits = (a * scale) / b;
      return digits === (top * scale) / bottom || digits === rounded([top * scale, bottom]);
    };
    return readings.some(near) ? "close" : "wrong";
  }

  /** Whether a text that can be read is more than a number, by the reading that is nearer to it.
   * @param {string} text @param {string} exact */
  function exceeds(text, exact) {
    const [c, d] = Arithmetic.exact(exact);
    const times = read(text, exact).map(({ value: [a, b] }) => [a * d, b * c].map(Arithmetic.size));
    const [first, second = first] = times.map(([x, y]) => (x > y ? [x, y] : [y, x]));
    const [a, b] = read(text, exact)[Number(second[0] * first[1] < first[0] * second[1])].value;
    return a * d > c * b;
  }

  return { signs, compare, exceeds };
})();
