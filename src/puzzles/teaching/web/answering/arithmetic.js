/**
 * Exact arithmetic on what a reader typed. The text is parsed, and never run.
 *
 * @typedef {bigint[]} Ratio top and bottom, in lowest terms, with the bottom positive
 * @typedef {string | {sign: string, parts: Tree[]}} Tree a numeral or a letter, or else a sign
 *   with what it acts on. Brackets are the sign "(", and `BESIDE` is the product in 2n.
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Arithmetic = (() => {
  const MOST_DIGITS = 2000;
  const BESIDE = "·";
  /** @type {Record<string, string>} */
  const CLOSING = { "(": ")", "[": "]" };
  const size = (/** @type {bigint} */ n) => (n < 0n ? -n : n);

  /** Throws a SyntaxError that says what is wrong. @param {string[]} given @returns {Tree} */
  function parse(given) {
    const tokens = [...given];
    const take = (/** @type {string[]} */ ...signs) => signs.includes(tokens[0]) && tokens.shift();
    /** @returns {Tree} */
    function atom() {
      const token = tokens.shift();
      if (!token) throw new SyntaxError("It stops too soon.");
      if (/^[\w.,]/.test(token)) return token;
      if (!CLOSING[token]) throw new SyntaxError(`A number is missing before “${token}”.`);
      const inside = sum();
      if (!take(CLOSING[token])) throw new SyntaxError(stray() ?? "A bracket is never closed.");
      return { sign: "(", parts: [inside] };
    }
    /** @returns {Tree} */
    function power() {
      if (take("+")) return power();
      if (take("-")) return { sign: "negative", parts: [power()] };
      let tree = atom();
      const after = take("%", "!");
      if (after) tree = { sign: after, parts: [tree] };
      return take("^") ? { sign: "^", parts: [tree, power()] } : tree;
    }
    /** @param {() => Tree} next @param {string[]} signs */
    function chain(next, ...signs) {
      let tree = next();
      for (let sign = take(...signs); sign; sign = take(...signs)) {
        tree = { sign, parts: [tree, next()] };
        if (sign === "/" && tokens[0] === BESIDE) {
          throw new SyntaxError("Put in brackets, to show how much you are dividing by.");
        }
      }
      return tree;
    }
    const sum = () => chain(() => chain(power, "*", "/", BESIDE), "+", "-");
    function stray() {
      if (/^[)\]]/.test(tokens[0])) return "The brackets do not match.";
      return tokens[0] && `A sign such as + or × is missing before “${tokens[0]}”.`;
    }
    const tree = sum();
    if (tokens.length) throw new SyntaxError(stray());
    return tree;
  }

  /** @param {bigint} top @param {bigint} bottom @returns {Ratio} */
  function ratio(top, bottom = 1n) {
    if (!bottom) throw new EvalError("divides by zero");
    if (`${top}${bottom}`.length > MOST_DIGITS) throw new RangeError("is too large to work out");
    let [a, b] = [size(top), size(bottom)];
    while (b) [a, b] = [b, a % b];
    return [top, bottom].map((each) => each / (bottom < 0n ? -a : a));
  }

  /** @type {Record<string, (x: Ratio, y: Ratio) => Ratio>} */
  const SIGNS = {
    "(": (x) => x,
    negative: ([a, b]) => [-a, b],
    "%": ([a, b]) => ratio(a, 100n * b),
    "+": ([a, b], [c, d]) => ratio(a * d + c * b, b * d),
    "-": ([a, b], [c, d]) => ratio(a * d - c * b, b * d),
    "*": ([a, b], [c, d]) => ratio(a * c, b * d),
    [BESIDE]: (x, y) => SIGNS["*"](x, y),
    "/": ([a, b], [c, d]) => ratio(a * d, b * c),
    "^"([a, b], [c, d]) {
      if (d > 1n) throw new EvalError("has a power that is not a whole number");
      const bits = (size(a) * b).toString(2).length - 1 || 1;
      if (Number(size(c)) * bits > 4 * MOST_DIGITS)
        throw new RangeError("is too large to work out");
      return c < 0n ? ratio(b ** -c, a ** -c) : ratio(a ** c, b ** c);
    },
    "!"([a, b]) {
      if (a < 0n || b > 1n) throw new EvalError("has ! after a negative number or a fraction");
      let product = [1n, 1n];
      for (let next = 2n; next <= a; next++) product = ratio(product[0] * next);
      return product;
    },
  };

  /**
   * Throws an EvalError if there is no value, and a RangeError if it is huge.
   * @param {Tree} tree @param {(leaf: string) => Ratio} leaf @returns {Ratio}
   */
  function value(tree, leaf) {
    if (typeof tree === "string") return leaf(tree);
    const [x, y] = tree.parts.map((part) => value(part, leaf));
    return SIGNS[tree.sign](x, y);
  }

  /** A number as Python writes it: "34", "1/12" or "2.280". @param {string} text */
  function exact(text) {
    const [top, bottom = 10n ** BigInt(text.split(".")[1]?.length ?? 0)] = text
      .replace(".", "")
      .split("/")
      .map(BigInt);
    return ratio(top, bottom);
  }

  return { BESIDE, parse, value, ratio, exact, size };
})();
