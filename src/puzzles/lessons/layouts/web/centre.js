/**
 * The count by hand: one row for each way to wall the centre cell of 3×3.
 *
 * setting  a 1 or 0 for the centre cell's top, right, bottom and left
 * ways     a digit for each vertex, in reading order; 0 until the reader gives one
 *
 * @typedef {{setting: string, ways: string, turns: number, rows: string[]}} CentreState
 * @typedef {{settings: Record<string, {name: string, turns: number, ways: string}>}} CentreData
 */
{
  // Each with its middle, as [x, y] in cells.
  const SIDES = { Top: [1.5, 1], Right: [2, 1.5], Bottom: [1.5, 2], Left: [1, 1.5] };
  const VERTICES = {
    "Top left": [1, 1],
    "Top right": [2, 1],
    "Bottom left": [1, 2],
    "Bottom right": [2, 2],
  };
  const REACHING = ["Neither side is a wall", "Just one side is a wall", "Both sides are walls"];

  /** @param {string} digits @param {number} at @param {number} digit */
  const withDigit = (digits, at, digit) => digits.slice(0, at) + digit + digits.slice(at + 1);

  /** One setting from each case that has no row yet. @param {string[]} rows @param {CentreData} data */
  function missing(rows, { settings }) {
    const named = new Map(Object.entries(settings).map(([setting, { name }]) => [name, setting]));
    for (const setting of rows) named.delete(settings[setting].name);
    return [...named.values()].sort().reverse();
  }

  /** @param {CentreState} state @param {CentreData} data */
  function status({ rows }, data) {
    if (!rows.length) return "Tap each ? to give that vertex's ways. Then add the case.";
    if (!missing(rows, data).length) return "These cases cover every setting, and each just once.";
    return "Tap the centre cell's sides to make a new case.";
  }

  /** The page with these walls round its centre cell. @param {string} setting @param {number} cell */
  function picture(setting, cell, description = "") {
    const walls = Object.values(SIDES)
      .filter((_, i) => setting[i] === "1")
      .map(([x, y]) => (x % 1 ? [1, y, 2, y] : [x, 1, x, 2]).map((n) => n * cell));
    const body =
      Svg.boxes([[0, 0, 3 * cell, 3 * cell]], "paper grid-line", 1) +
      Svg.boxes([[cell, cell, cell, cell]], "f0") +
      Svg.grid(3, 3, cell) +
      Svg.lines(walls, "ink-line", 1.7 * Svg.wallWidth(cell));
    return Svg.inline({ width: 3 * cell, height: 3 * cell, body, description });
  }

  /** Why the case on the board cannot be added, if it cannot. @param {CentreState} state @param {CentreData} data */
  function objection({ setting, ways, turns, rows }, { settings }) {
    const truth = settings[setting];
    const twin = rows.findIndex((row) => settings[row].name === truth.name);
    if (twin >= 0)
      return `Case ${twin + 1} counts this already${rows[twin] === setting ? "" : ", turned round"}. Change the walls.`;
    if (ways.includes("0")) return "Tap each ? until it shows that vertex's ways.";
    const at = [...ways].findIndex((digit, i) => digit !== truth.ways[i]);
    if (at >= 0) {
      const reaching = Number(setting[at < 2 ? 0 : 2]) + Number(setting[at % 2 ? 1 : 3]);
      return `${Object.keys(VERTICES)[at]} vertex: not ${ways[at]}. ${REACHING[reaching]} there.`;
    }
    if (!turns) return "Now choose how many different settings you get by turning this one.";
    if (turns > truth.turns) return `Not ${turns} settings: some turns of this look the same.`;
    if (turns < truth.turns)
      return `Turn the grid a quarter at a time. You get more than ${Dom.plural(turns, "setting")}.`;
    return "";
  }

  /** A finished row. @param {string} setting @param {CentreData} data */
  function line(setting, { settings }) {
    const { name, turns, ways } = settings[setting];
    const total = [...ways].reduce((product, digit) => product * Number(digit), turns);
    return Dom.make(
      "li",
      {},
      Dom.drawn(picture(setting, 10, name)),
      Dom.make("span", {}, `${turns} × (${[...ways].join("×")}) =`),
      Dom.make("strong", {}, String(total)),
    );
  }

  /** @param {Widget<CentreState, CentreData>} w */
  function view(w) {
    const { settings } = w.data;
    /** A button on the picture. @type {(at: number[], kind: string, press: () => void) => HTMLElement} */
    const pin = ([x, y], kind, press) => {
      const button = Dom.button("", press, `gp-pin ${kind}`);
      button.style.cssText = `left:${(x * 100) / 3}%;top:${(y * 100) / 3}%`;
      return button;
    };
    const sides = Object.entries(SIDES).map(([name, at], i) => {
      const button = pin(at, "gp-side", () => {
        const setting = withDigit(w.state.setting, i, 1 - Number(w.state.setting[i]));
        const words = `The centre cell has ${settings[setting].name}. Which numbers must change?`;
        w.update({ setting, turns: 0 }, words);
      });
      button.setAttribute("aria-label", `${name} wall`);
      return button;
    });
    const vertices = Object.entries(VERTICES).map(([name, at], i) =>
      pin(at, "gp-vertex", () => {
        const digit = (Number(w.state.ways[i]) % 3) + 1;
        const ways = withDigit(w.state.ways, i, digit);
        w.update({ ways }, `${name} vertex: ${Dom.plural(digit, "way")}.`);
      }),
    );
    const drawing = Dom.make("div");
    const numbers = ["1", "2", "3", "4"].map((n) => [n]);
    const turns = Dom.choice("Settings", numbers, (n) =>
      w.update({ turns: Number(n) }, `${Dom.plural(n, "setting")}.`),
    );
    const score = Dom.make("span", { class: "gp-covered" });
    const table = Dom.make("ol", { class: "gp-cases", role: "list", "aria-label": "Cases so far" });

    function add() {
      const why = objection(w.state, w.data);
      if (why) return w.say(why, "bad");
      const next = { ...w.state, rows: [...w.state.rows, w.state.setting] };
      w.set(next, `Case added. ${status(next, w.data)}`, "good");
    }

    function help() {
      const [setting] = missing(w.state.rows, w.data);
      if (!setting) return w.say(status(w.state, w.data), "good");
      w.say(`Have you a case for a centre cell with ${settings[setting].name}?`);
    }

    w.heading.append(score);
    w.stage.append(Dom.make("div", { class: "gp-pinned" }, drawing, ...sides, ...vertices));
    w.panel.prepend(
      Dom.make("div", { class: "gp-turns" }, Dom.make("span", {}, "Settings"), turns.element),
      Dom.row(Dom.button("Add the case", add, "gp-primary"), Dom.button("Hint", help)),
    );
    w.panel.append(table);
    return (/** @type {CentreState} */ { setting, ways, rows, turns: given }) => {
      drawing.innerHTML = picture(setting, 88, `The centre cell has ${settings[setting].name}.`);
      for (const [i, side] of sides.entries()) Dom.pressed(side, setting[i] === "1");
      for (const [i, name] of Object.keys(VERTICES).entries()) {
        const shown = ways[i] === "0" ? "?" : ways[i];
        vertices[i].replaceChildren(Dom.make("span", {}, shown));
        vertices[i].setAttribute("aria-label", `${name} vertex, ways: ${shown}`);
      }
      turns.show(String(given));
      const covered = rows.reduce((sum, row) => sum + settings[row].turns, 0);
      score.textContent = `${covered} of ${Object.keys(settings).length} settings`;
      table.replaceChildren(...rows.map((row) => line(row, w.data)));
    };
  }

  /** @type {WidgetSpec<CentreState, CentreData>} */
  const spec = {
    version: 1,
    start: () => ({ setting: "1111", ways: "0000", turns: 0, rows: [] }),
    valid: ({ setting, ways, turns, rows }, { settings }) =>
      [setting, ...rows].every((each) => typeof each === "string" && /^[01]{4}$/.test(each)) &&
      typeof ways === "string" &&
      /^[0-3]{4}$/.test(ways) &&
      [0, 1, 2, 3, 4].includes(turns) &&
      new Set(rows.map((row) => settings[row].name)).size === rows.length,
    ...Widget.fields({ setting: String, ways: String, turns: Number, rows: Array }),
    solved: ({ rows }, data) => !missing(rows, data).length,
    solution: (state, data) => ({ ...state, rows: [...state.rows, ...missing(state.rows, data)] }),
    status,
    view,
  };
  Widget.define("centre", spec);
}
