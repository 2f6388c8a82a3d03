/**
 * The transfer matrix and its powers, with the layouts that each entry counts.
 *
 * state   which of a column's inner lines are walls, from the top down, as 1s and 0s
 * join    the walls on the line between two columns, likewise
 *
 * @typedef {{cols: number, from: number, to: number, page: number}} MatrixState
 * @typedef {object} MatrixData
 * @property {number} rows
 * @property {{walls: string, name: string}[]} states
 * @property {string[][][]} joins for each pair of states
 * @property {string[][][]} powers `powers[cols - 1]` counts layouts by first and last state
 * @property {string[][]} totals each power's sum, and how many times the one before that is
 */
const Transfer = {
  /**
   * The layout at an index among those that an entry counts. Each join passes over as many
   * layouts as there are ways to finish from it.
   * @param {MatrixData} data @param {Omit<MatrixState, "page">} entry @param {bigint} index
   */
  unrank({ rows, states, joins, powers }, { cols, from, to }, index) {
    const path = [from];
    /** @type {string[]} */
    const lines = [];
    for (let col = 1; col < cols; col++) {
      const ways = joins[path[col - 1]].flatMap((all, next) => all.map((line) => ({ line, next })));
      for (const { line, next } of ways) {
        const finishes = BigInt(powers[cols - 1 - col][next][to]);
        if (index < finishes) {
          path.push(next);
          lines.push(line);
          break;
        }
        index -= finishes;
      }
    }
    return Layouts.build(
      { rows, cols },
      ({ row, col, vertical }) =>
        (vertical ? lines[col - 1][row] : states[path[col]].walls[row - 1]) === "1",
    );
  },
};

{
  const { make } = Dom;

  /** How many pictures are shown at once. @param {MatrixState} state */
  const pageSize = ({ cols }) => (cols <= 3 ? 8 : cols <= 6 ? 6 : 3);

  /** @param {MatrixState} state @param {MatrixData} data */
  const entry = ({ cols, from, to }, { powers }) => powers[cols - 1][from][to];

  /** @param {MatrixState} state @param {MatrixData} data */
  function status(state, data) {
    const [first, last] = [state.from, state.to].map((i) => data.states[i].name);
    const count = Dom.plural(entry(state, data), "layout");
    return `${count} of ${data.rows}×${state.cols}, from “${first}” on the left to “${last}” on the right.`;
  }

  /** A number that may break after its commas, from a million up. @param {string} n */
  const breakable = (n) =>
    Dom.number(n)
      .split(",")
      .flatMap((group, i) => (i ? [",", n.length > 6 ? make("wbr") : "", group] : [group]));

  /** How an entry comes from the power before. @param {MatrixState} state @param {MatrixData} data */
  function working(state, data) {
    const { cols, from, to } = state;
    const terms = data.powers[cols - 2][from].map(
      (before, via) => `${Dom.number(before)}×${data.powers[1][via][to]}`,
    );
    const sum = `${Dom.number(entry(state, data))} = ${terms.join(" + ")}`;
    return `${sum}: one product for each state of column ${cols - 1}.`;
  }

  /** The walls of one column, as strong lines. @param {string} walls @param {number} col @param {number} cell @param {string} paint */
  function stateLines(walls, col, cell, paint) {
    const rows = [...walls].flatMap((wall, i) => (wall === "1" ? [i + 1] : []));
    const segments = rows.map((row) => [col, row, col + 1, row].map((n) => n * cell));
    return Svg.lines(segments, paint, 3.5);
  }

  /** @param {MatrixData} data @param {number} state @param {"row" | "col"} scope */
  function header({ rows, states }, state, scope) {
    const cell = 10;
    const { walls, name } = states[state];
    const [width, height] = [cell, rows * cell];
    const body =
      Svg.boxes([[0, 0, width, height]], "paper ink-line", 1.5) +
      stateLines(walls, 0, cell, scope === "row" ? "s0" : "s1");
    const picture = Svg.drawn({ width, height, body, description: "" });
    const words = make("span", { class: rows === 3 ? "gp-note" : "gp-unseen" }, name);
    return make("th", { scope }, picture, words);
  }

  /** A layout in plain paper, with its first and last column's walls picked out. @param {MatrixData} data @param {MatrixState} state @param {bigint} index */
  function picture(data, state, index) {
    const { cols, from, to } = state;
    const cell = Math.min(cols > 2 ? 20 : 30, Math.floor(260 / cols));
    const drawn = LayoutPictures.draw(Layouts.layout(Transfer.unrank(data, state, index)), cell);
    const ends =
      stateLines(data.states[from].walls, 0, cell, "s0") +
      stateLines(data.states[to].walls, cols - 1, cell, "s1");
    const body = drawn.body.replace(/class="f\d"/g, 'class="paper"') + ends;
    return Svg.drawn({ ...drawn, body });
  }

  /** A row of a table. @param {Node[]} cells */
  const tr = (...cells) => make("tr", {}, ...cells);

  /** @param {(Node | string)[]} parts */
  const td = (...parts) => make("td", {}, ...parts);

  /** The totals so far, the latest first. @param {MatrixData} data @param {number} cols */
  function totalsTable({ rows, totals }, cols) {
    const head = ["Grid", "Layouts", "Growth"].map((words) => make("th", { scope: "col" }, words));
    const lines = totals.slice(0, cols).map(([total, growth], i) => {
      const grid = make("th", { scope: "row" }, `${rows}×${i + 1}`);
      return tr(grid, td(...breakable(total)), td(growth && `×${growth}`));
    });
    return make("table", { class: "gp-table gp-totals" }, tr(...head), ...lines.reverse());
  }

  /** @param {Widget<MatrixState, MatrixData>} w */
  function view(w) {
    const { data } = w;
    const { states, powers, totals } = data;
    /** @param {string} label @param {Node} table */
    const scrolling = (label, table) =>
      make("div", { class: "gp-scroll", role: "group", tabindex: 0, "aria-label": label }, table);
    /** @param {number} step */
    function grow(step) {
      const state = { ...w.state, cols: w.state.cols + step, page: 0 };
      const total = Dom.number(totals[state.cols - 1][0]);
      w.set(
        state,
        `The entries now add up to ${total}. The chosen entry counts ${status(state, data)}`,
      );
    }
    const add = Dom.button("Add a column", () => grow(1), "gp-primary");
    const remove = Dom.button("Remove one", () => grow(-1));
    const entries = states.map((_, from) =>
      states.map((_, to) => Dom.button("", () => w.update({ from, to, page: 0 }))),
    );
    const corner = make("td", { class: "gp-note" }, "right →", make("br"), "left ↓");
    const head = tr(corner, ...states.map((_, to) => header(data, to, "col")));
    const lines = entries.map((line, from) =>
      tr(header(data, from, "row"), ...line.map((button) => td(button))),
    );
    const table = make("table", { class: "gp-matrix" }, head, ...lines);
    const score = make("span", { class: "gp-score" });
    const pictures = make("div", { class: "gp-family" });
    const range = make("span", { class: "gp-note" });
    const more = Dom.button("Next pictures", () => {
      const next = { ...w.state, page: w.state.page + 1 };
      w.set(spec.valid(next, data) ? next : { ...next, page: 0 });
      w.status.append(make("span", { class: "gp-unseen" }, ` ${range.textContent}`));
    });
    const sum = Dom.note();
    const paging = Dom.row(more, range);
    const sums = scrolling("Totals", make("table"));

    w.heading.append(score);
    w.stage.append(Dom.row(add, remove), scrolling("The matrix", table));
    w.panel.append(pictures, paging, sum, sums);
    return (/** @type {MatrixState} */ state) => {
      const { cols, page } = state;
      Dom.enable(add, cols < powers.length);
      Dom.enable(remove, cols > 2);
      table.toggleAttribute("data-long", powers[cols - 1][0][0].length > 4);
      score.textContent = `${data.rows}×${cols}`;
      for (const [from, line] of entries.entries()) {
        for (const [to, button] of line.entries()) {
          button.replaceChildren(...breakable(powers[cols - 1][from][to]));
          button.setAttribute(
            "aria-label",
            `${button.textContent}, ${states[from].name} to ${states[to].name}`,
          );
          Dom.pressed(button, from === state.from && to === state.to);
        }
      }
      const [count, size] = [entry(state, data), pageSize(state)];
      const indices = [...Array(size).keys()]
        .map((i) => BigInt(page * size + i))
        .filter((i) => i < BigInt(count));
      pictures.replaceChildren(...indices.map((index) => picture(data, state, index)));
      paging.hidden = BigInt(count) <= size;
      range.textContent = `${page * size + 1} to ${page * size + indices.length} of ${Dom.number(count)}`;
      sum.textContent = cols > 2 ? working(state, data) : "";
      sums.replaceChildren(totalsTable(data, cols));
    };
  }

  /** @type {WidgetSpec<MatrixState, MatrixData>} */
  const spec = {
    version: 1,
    start: () => ({ cols: 2, from: 0, to: 0, page: 0 }),
    valid: (state, data) =>
      [state.cols - 2, state.cols, state.from, state.to, state.page].every(
        (n) => Number.isSafeInteger(n) && n >= 0,
      ) && state.page * pageSize(state) < BigInt(entry(state, data)),
    ...Widget.fields({ cols: Number, from: Number, to: Number, page: Number }),
    status,
    view,
  };
  Widget.define("matrix", spec);
}
