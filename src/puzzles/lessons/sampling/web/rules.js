/**
 * The samplers, as `puzzles.sampling` has them. Chance is passed in, so every function is pure.
 *
 * move   0 is new, 1 is widen and 2 is grow
 * path   the moves that make a layout, one for each cell visited
 *
 * @typedef {{across: boolean[][], down: boolean[][]}} SamplerWalls below and right of each cell
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Samplers = (() => {
  const [NEW, WIDEN, GROW] = [0, 1, 2];

  /**
   * Cover a grid, asking `choose` for each move. Panels are [row, col, height, width].
   * @param {number} rows @param {number} cols
   * @param {(open: number[], row: number, col: number) => number} choose
   */
  function walk(rows, cols, choose) {
    /** @type {[number[][], number[][], number[]]} */
    const [panels, lowest, path] = [[], [], []];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; ) {
        const [left, above] = [lowest[col - 1], lowest[col]];
        const open = [NEW];
        if (left?.[0] === row) open.push(WIDEN);
        if (above?.[1] === col) open.push(GROW);
        const move = choose(open, row, col);
        if (!open.includes(move)) throw new Error("That move is not open.");
        const panel = [[row, col, 1, 1], left, above][move];
        if (move === NEW) panels.push(panel);
        else panel[move === WIDEN ? 3 : 2]++;
        while (col < panel[1] + panel[3]) lowest[col++] = panel;
        path.push(move);
      }
    }
    return { rows, cols, panels, path };
  }

  /** The index that a number from 0 up to 1 picks. @param {number[]} weights @param {number} luck */
  function pick(weights, luck) {
    let left = Math.floor(luck * weights.reduce((a, b) => a + b));
    let index = 0;
    while (left >= weights[index]) left -= weights[index++];
    return index;
  }

  /**
   * New walls for one line, given a coin for each place and the walls on its two sides.
   * @param {boolean[]} coins @param {boolean[]} one @param {boolean[]} other
   */
  function redrawLine(coins, one, other) {
    const line = [...coins];
    let start = 0;
    for (let end = 0; end < coins.length; end++) {
      if (end < one.length && !one[end] && !other[end]) continue; // tied to the next place
      const forced = one[start - 1] !== other[start - 1] || one[end] !== other[end];
      line.fill(forced || coins[start], start, end + 1);
      start = end + 1;
    }
    return line;
  }

  /** Redraw the horizontal lines, then the vertical. @param {SamplerWalls} walls @param {SamplerWalls} coins */
  function oneRound({ down }, coins) {
    /** @param {boolean[][]} grid @param {number} col */
    const column = (grid, col) => grid.map((line) => line[col]);
    const across = coins.across.map((line, row) => redrawLine(line, down[row], down[row + 1]));
    const lines = down[0].map((_, col) =>
      redrawLine(column(coins.down, col), column(across, col), column(across, col + 1)),
    );
    return { across, down: down.map((_, row) => column(lines, row)) };
  }

  /** @param {number} rows @param {number} cols @param {() => number} random */
  const coinFlips = (rows, cols, random) =>
    walk(rows, cols, (open) => open[Math.floor(random() * open.length)]);

  /** @param {number} rows @param {number} cols @param {number} rounds @param {() => number} random */
  function redraw(rows, cols, rounds, random) {
    /** @param {() => boolean} wall */
    const filled = (wall) => ({
      across: Array.from({ length: rows - 1 }, () => Array.from({ length: cols }, wall)),
      down: Array.from({ length: rows }, () => Array.from({ length: cols - 1 }, wall)),
    });
    const coin = () => random() < 0.5;
    let walls = filled(() => true);
    for (let round = 0; round < rounds; round++) walls = oneRound(walls, filled(coin));
    return walk(rows, cols, (_, row, col) => {
      if (row && !walls.across[row - 1][col]) return GROW;
      return col && !walls.down[row][col - 1] ? WIDEN : NEW;
    });
  }

  /** A path as text: three moves make one digit in base 27, the first move lowest. @param {number[]} path */
  function pack(path) {
    let text = "";
    for (let at = 0; at < path.length; at += 3) {
      const [a, b = 0, c = 0] = path.slice(at, at + 3);
      text += (a + 3 * b + 9 * c).toString(27);
    }
    return text;
  }

  /** The layout that a packed path makes. @param {number} rows @param {number} cols @param {string} text */
  function unpack(rows, cols, text) {
    const digits = [...text].map((digit) => Number.parseInt(digit, 27));
    const moves = digits.flatMap((n) => [1, 3, 9].map((unit) => Math.floor(n / unit) % 3));
    let at = 0;
    const layout = walk(rows, cols, () => moves[at++]);
    if (pack(layout.path) !== text) throw new Error("The path is too long.");
    return layout;
  }

  /** @param {number} n @param {number} least @param {number} most */
  const between = (n, least, most) => Number.isInteger(n) && least <= n && n <= most;

  return { walk, pick, oneRound, coinFlips, redraw, pack, unpack, between };
})();
