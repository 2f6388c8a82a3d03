/**
 * Each fork of the tree is a hat of tickets. The reader sets them until every layout has one chance.
 *
 * The link, version 1, is the chosen fork and then each fork's tickets, a digit for each branch,
 * joined by `-`. Forks are numbered from 0, level by level and from the left.
 *
 * @typedef {{fork: number, tickets: number[][]}} OddsState
 */
{
  const MOST = 9;
  const [FAIR_BAR, TALLEST_BAR] = [26, 60];

  /** Each end's chance, as [top, bottom] of a fraction. @param {OddsState} state @param {ForkData} data */
  function chances({ tickets }, { nodes }) {
    const found = [[1, 1]];
    for (const [at, hat] of tickets.entries()) {
      const [[top, bottom], all] = [found[at], hat.reduce((a, b) => a + b)];
      for (const [n, i] of nodes[at].branches.entries()) found[i] = [top * hat[n], bottom * all];
    }
    return found;
  }

  /** @param {ForkData} data @param {number} at @returns {number[]} */
  const below = (data, at) =>
    data.nodes[at].branches.length ? data.nodes[at].branches.flatMap((i) => below(data, i)) : [at];

  /** Whether the bars below a node are exactly level. @param {OddsState} state @param {ForkData} data @param {number} at */
  function level(state, data, at) {
    const all = chances(state, data);
    const [[a, b], ...others] = below(data, at).map((i) => all[i]);
    return others.every(([c, d]) => a * d === b * c);
  }

  /** @param {OddsState} state @param {ForkData} data */
  const solved = (state, data) => level(state, data, 0);

  /** @param {number[]} chance */
  const percent = ([top, bottom]) => Number(((100 * top) / bottom).toFixed(1));

  /** @param {OddsState} state @param {ForkData} data */
  function status(state, data) {
    const { fork, tickets } = state;
    if (solved(state, data)) return `Level! Every layout has chance 1/${Forks.ends(data).length}.`;
    const all = chances(state, data);
    const bars = below(data, fork).map((i) => percent(all[i]));
    const odds = `Odds ${tickets[fork].join(" : ")}.`;
    return level(state, data, fork)
      ? `${odds} The ${bars.length} bars below this fork are level. Tap another fork.`
      : `${odds} The bars below this fork run from ${Math.min(...bars)}% to ${Math.max(...bars)}%.`;
  }

  /** @param {OddsState} state @param {ForkData} data */
  function bars(state, data) {
    const ends = Forks.ends(data);
    const floor = data.picture.height - 18;
    const drawn = chances(state, data)
      .slice(-ends.length)
      .map((chance, n) => {
        const full = (FAIR_BAR * ends.length * chance[0]) / chance[1];
        const [x, height] = [ends[n].x, Math.min(TALLEST_BAR, full)];
        return (
          Svg.boxes([[x - 12, floor - height, 24, height]], "f3 accent-line", 1) +
          (full > height ? Svg.text(x, floor - height + 10, "↑") : "") +
          Svg.text(x, floor + 11, percent(chance), "ink", 13)
        );
      });
    const fair = [[0, floor - FAIR_BAR, data.picture.width, floor - FAIR_BAR]];
    return drawn.join("") + Svg.lines(fair, "ink-line", 1, "4 4");
  }

  /** @param {Widget<OddsState, ForkData>} w */
  function view(w) {
    const { data } = w;
    const { make, button } = Dom;
    const [forks, board] = [Forks.forks(data), Forks.board(data)];
    const frame = board.svg.viewBox.baseVal;

    const wide = data.side + 8;
    const around = forks.map(({ x, y }) => [x - wide / 2, y - wide / 2, wide, wide]);
    const rings = Svg.boxes(around, "paper accent-line", 1);
    const spots = forks.map((node, fork) => {
      const spot = button("", () => w.update({ fork }), "gp-fork");
      spot.setAttribute("aria-label", `Choose ${Forks.name(node)}`);
      spot.style.left = `${(100 * (node.x - frame.x)) / frame.width}%`;
      spot.style.top = `${(100 * (node.y - frame.y)) / frame.height}%`;
      return spot;
    });

    /** @param {number} branch @param {number} by */
    function change(branch, by) {
      const state = { ...w.state, tickets: w.state.tickets.map((hat) => [...hat]) };
      state.tickets[state.fork][branch] += by;
      w.set(state, undefined, solved(state, data) ? "good" : "");
    }

    const widest = Math.max(...forks.map(({ branches }) => branches.length));
    const rows = Array.from({ length: widest }, (_, branch) => {
      const [words, many] = [make("span"), make("b")];
      const fewer = button("−", () => change(branch, -1));
      const more = button("+", () => change(branch, 1), "gp-primary");
      const element = make("div", { class: "gp-hat" }, words, fewer, many, more);
      return { element, words, many, fewer, more };
    });
    board.element.append(...spots);
    w.root.classList.add("gp-forks");
    w.stage.append(board.element);
    w.panel.prepend(make("div", { class: "gp-hats" }, ...rows.map(({ element }) => element)));

    return (/** @type {OddsState} */ state) => {
      const [fork, hat] = [forks[state.fork], state.tickets[state.fork]];
      board.under.innerHTML = rings + Forks.lit(data, fork);
      board.over.innerHTML = forks.map((f, i) => Forks.label(data, f, state.tickets[i])).join("");
      board.top.innerHTML = bars(state, data);
      const heights = chances(state, data).slice(forks.length).map(percent).join("%, ");
      board.svg.setAttribute("aria-label", `${data.picture.description} Chances: ${heights}%.`);
      for (const [i, spot] of spots.entries()) Dom.pressed(spot, i === state.fork);
      for (const [n, row] of rows.entries()) {
        if (n >= hat.length && row.element.contains(document.activeElement)) rows[0].more.focus();
        row.element.hidden = n >= hat.length;
        if (row.element.hidden) continue;
        const move = data.nodes[fork.branches[n]].moves.slice(-1)[0];
        const where = n === 0 ? "Left" : n === hat.length - 1 ? "Right" : "Middle";
        row.words.textContent = `${where}: ${move}`;
        row.many.textContent = String(hat[n]);
        row.fewer.setAttribute("aria-label", `One ticket fewer for ${move}`);
        row.more.setAttribute("aria-label", `One ticket more for ${move}`);
        Dom.enable(row.fewer, hat[n] > 1);
        Dom.enable(row.more, hat[n] < MOST);
      }
    };
  }

  /** @param {ForkData} data @param {(branch: ForkNode) => number} tickets */
  const filled = (data, tickets) => ({
    fork: 0,
    tickets: Forks.forks(data).map(({ branches }) => branches.map((i) => tickets(data.nodes[i]))),
  });

  /** @type {WidgetSpec<OddsState, ForkData>} */
  const spec = {
    version: 1,
    start: (data) => filled(data, () => 1),
    valid: ({ fork, tickets }, data) =>
      Samplers.between(fork, 0, tickets.length - 1) &&
      tickets.length === Forks.forks(data).length &&
      tickets.every(
        (hat, at) =>
          hat.length === data.nodes[at].branches.length &&
          hat.every((many) => Samplers.between(many, 1, MOST)),
      ),
    write: ({ fork, tickets }) => [fork, ...tickets.map((hat) => hat.join(""))].join("-"),
    read(text) {
      const [fork, ...hats] = text.split("-");
      return { fork: Number(fork), tickets: hats.map((hat) => [...hat].map(Number)) };
    },
    solved,
    solution: (_, data) => filled(data, ({ completions }) => completions),
    status,
    view,
  };
  Widget.define("odds", spec);
}
