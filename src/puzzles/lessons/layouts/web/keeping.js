/**
 * Layouts that keep some rules: the browser's copy of `layouts.remembering` and `sampling.filling`.
 * The long jobs are generators, which yield now and then so that the page can breathe.
 *
 * A rule that is not set is 0. A panel is [row, col, height, width].
 *
 * @typedef {{rows: number, cols: number, minSide: number, maxSide: number, minArea: number,
 *   maxArea: number, panels: number, noLine: number}} PageRules
 * @typedef {{total: bigint, layout: (rank: bigint) => number[][]}} PageMemory
 * @typedef {{panel: number[], needs: bigint, leaves: bigint}} PageMove
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Keeping = (() => {
  const ones = (/** @type {number} */ n) => (1n << BigInt(n)) - 1n;
  const upTo = (/** @type {number} */ n) => Array.from({ length: n }, (_, i) => i + 1);

  /** @param {PageRules} rules @param {number} h @param {number} w */
  const allows = ({ minSide, maxSide, minArea, maxArea }, h, w) =>
    Math.min(h, w) >= minSide &&
    h * w >= minArea &&
    !(maxSide && Math.max(h, w) > maxSide) &&
    !(maxArea && h * w > maxArea);

  /** Each [height, width] that a panel may have. @param {PageRules} rules */
  const sizes = (rules) =>
    upTo(rules.rows).flatMap((h) =>
      upTo(rules.cols).flatMap((w) => (allows(rules, h, w) ? [[h, w]] : [])),
    );

  /** @param {number} total @param {number[]} parts */
  function isSum(total, parts) {
    const sums = [true, ...Array(total).fill(false)];
    for (const part of new Set(parts))
      for (let n = part; n <= total; n++) sums[n] ||= sums[n - part];
    return sums[total];
  }

  /** Whether arithmetic alone shows that there is no layout. @param {PageRules} rules */
  function plainlyNone(rules) {
    const { rows, cols, panels } = rules;
    const allowed = sizes(rules);
    const heights = allowed.map(([h]) => h);
    const widths = allowed.map(([, w]) => w);
    const areas = allowed.map(([h, w]) => h * w);
    const cells = rows * cols;
    if (!isSum(rows, heights) || !isSum(cols, widths) || !isSum(cells, areas)) return true;
    return (
      panels > 0 && (cells < Math.min(...areas) * panels || cells > Math.max(...areas) * panels)
    );
  }

  /**
   * The ways to finish from each state, or null if that is more work than `most`.
   * A state is kept under its digits, since browsers hash long integers poorly.
   * @param {PageRules} rules @param {number} most @returns {Generator<void, PageMemory | null>}
   */
  function* memory(rules, most) {
    if (plainlyNone(rules)) return { total: 0n, layout: () => [] };
    const [rows, cols] = [Math.max(rules.rows, rules.cols), Math.min(rules.rows, rules.cols)];
    const [cells, allowed] = [rows * cols, sizes({ ...rules, rows, cols })];
    const [all, above] = [ones(cells), BigInt(cells)];
    const start = all | (rules.noLine ? ones(cols - 1) << above : 0n);
    const shift = rules.panels ? 2 * cells : 0;
    const weight = 1 + Math.floor((cells + shift * Math.min(cells, rules.panels)) / 3000);
    const key = (/** @type {bigint} */ state) => state.toString(16);
    const firstOf = (/** @type {bigint} */ state) => (state & -state).toString(2).length - 1;
    /** @type {Set<string>[]} */
    const layers = upTo(cells).map((n) => new Set(n > 1 ? [] : [key(start)]));
    /** @type {PageMove[][]} */
    const moves = [];

    /** Whether no line across is certain yet. @param {bigint} state @param {number} first */
    function hopeful(state, first) {
      const foot = (state & all) >> BigInt(cells - cols);
      const flat = first % cols === 0 && (state & all) === all - ones(first);
      return !flat && !((state >> above) & ~(foot & (foot >> 1n)));
    }

    let [work, turn] = [0, 0];
    for (const [first, states] of layers.entries()) {
      if (!states.size) continue;
      const [row, col] = [Math.floor(first / cols), first % cols];
      const fitting = allowed.filter(([h, w]) => row + h <= rows && col + w <= cols);
      const step = weight * states.size * (fitting.length + 2);
      work += step;
      if (work > most || step * (cells - first) > 12 * most) return null;
      moves[first] = fitting.map(([h, w]) => {
        const needs = ((ones(h * cols) / ones(cols)) * ones(w)) << BigInt(first);
        return {
          panel: [row, col, h, w],
          needs,
          leaves: ~(needs | (ones(w - 1) << BigInt(cells + col))),
        };
      });
      for (const digits of states) {
        const state = BigInt(`0x${digits}`);
        for (const { needs, leaves } of moves[first]) {
          const after = state & leaves;
          if ((state & needs) !== needs || !(after & all)) continue;
          const next = firstOf(after);
          if (!rules.noLine || hopeful(after, next)) layers[next].add(key(after));
        }
        if (++turn % 200 === 0 || fitting.length > 200) yield;
      }
    }

    const ways = new Map([["0", 1n]]);
    const kept = shift ? ones(shift * (1 + rules.panels)) : -1n;
    for (let first = cells - 1; first >= 0; first--) {
      for (const digits of layers[first]) {
        const state = BigInt(`0x${digits}`);
        let total = 0n;
        for (const { needs, leaves } of moves[first]) {
          if ((state & needs) === needs) total += ways.get(key(state & leaves)) ?? 0n;
        }
        if (total) ways.set(digits, (total << BigInt(shift)) & kept);
        if (++turn % 200 === 0) yield;
      }
      layers[first].clear();
    }

    /** @param {bigint} state @param {number} panels */
    function finishes(state, panels) {
      const found = ways.get(key(state)) ?? 0n;
      return shift ? (found >> BigInt(shift * panels)) & ones(shift) : found;
    }

    /** @param {bigint} rank */
    function layout(rank) {
      const panels = [];
      for (let [state, left] = [start, rank]; state; ) {
        for (const { panel, needs, leaves } of moves[firstOf(state)]) {
          const fits = (state & needs) === needs;
          const here = fits ? finishes(state & leaves, rules.panels - panels.length - 1) : 0n;
          if (left < here) {
            panels.push(panel);
            state &= leaves;
            break;
          }
          left -= here;
        }
      }
      return inOrder(rules.cols > rules.rows ? panels.map(([r, c, h, w]) => [c, r, w, h]) : panels);
    }

    return { total: finishes(start, rules.panels), layout };
  }

  /** @param {number[][]} panels */
  const inOrder = (panels) => panels.sort((a, b) => a[0] - b[0] || a[1] - b[1]);

  /** One of 0, 1, …, bound − 1, each exactly as likely. @param {bigint} bound */
  function below(bound) {
    const bits = bound.toString(2).length;
    for (;;) {
      const words = crypto.getRandomValues(new Uint32Array(Math.ceil(bits / 32)));
      const drawn = [...words].reduce((n, word) => (n << 32n) | BigInt(word), 0n) & ones(bits);
      if (drawn < bound) return drawn;
    }
  }

  return { allows, sizes, plainlyNone, memory, inOrder, below };
})();
