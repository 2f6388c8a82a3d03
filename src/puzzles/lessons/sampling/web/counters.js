/**
 * Counters go down the tree of moves. At each fork in turn, the reader shares them out.
 *
 * The link, version 1, is `SHARED-TRIED`.
 *
 * @typedef {object} CountersState
 * @property {number} shared how many forks are done
 * @property {number} tried a wrong share at the next fork, or 0
 *
 * @typedef {ForkData & {counters: number, shares: number[]}} CountersData
 */
{
  const PITCH = 9.5;

  /** The counters, by number, that pass through each node. @param {CountersData} data */
  function piles({ nodes, counters }) {
    const found = [Array.from({ length: counters }, (_, i) => i)];
    for (const [at, { branches }] of nodes.entries()) {
      const each = found[at].length / branches.length;
      for (const [n, i] of branches.entries()) found[i] = found[at].slice(n * each, (n + 1) * each);
    }
    return found;
  }

  /** @param {CountersState} state @param {CountersData} data */
  const solved = ({ shared }, data) => shared === Forks.forks(data).length;

  /** @param {CountersState} state @param {CountersData} data */
  function status(state, data) {
    const sizes = piles(data).map((pile) => pile.length);
    const { shared, tried } = state;
    if (solved(state, data)) return `All home: ${sizes.slice(shared).join(", ")}.`;
    const [held, ways] = [sizes[shared], data.nodes[shared].branches.length];
    if (!tried)
      return `${held} counters are at ${Forks.name(data.nodes[shared])}. How many go down each branch?`;
    const used = `${tried} down each of ${ways} branches makes ${tried * ways}`;
    return tried * ways > held
      ? `${used}, but only ${held} are here.`
      : `${used}, and leaves ${held - tried * ways} of the ${held} behind.`;
  }

  /** @param {Widget<CountersState, CountersData>} w */
  function view(w) {
    const { data } = w;
    const { nodes, side } = data;
    const [through, board] = [piles(data), Forks.board(data)];
    const floor = data.picture.height - 20;
    board.top.innerHTML = Svg.circle(0, 0, 4, "k1 gp-counter").repeat(data.counters);
    const slots = Forks.ends(data).map(({ x }) => [x - 8, floor - 59, 16, 61]);
    const trays = Svg.boxes(slots, "paper grid-line", 0.75);
    const dots = /** @type {SVGElement[]} */ ([...board.top.children]);

    /** @param {number} share */
    function send(share) {
      const { shared } = w.state;
      const right = share === through[nodes[shared].branches[0]].length;
      const state = right ? { shared: shared + 1, tried: 0 } : { shared, tried: share };
      w.set(state, undefined, solved(state, data) ? "good" : right ? "" : "bad");
    }

    const buttons = data.shares.map((share) => Dom.button(String(share), () => send(share)));
    const group = { class: "gp-shares", role: "group", "aria-label": "Counters for each branch" };
    w.root.classList.add("gp-forks");
    w.stage.append(board.element);
    w.panel.append(Dom.make("div", group, ...buttons));

    return (/** @type {CountersState} */ state) => {
      const { shared, tried } = state;
      const done = solved(state, data);
      const reached = [0, ...nodes.slice(0, shared).flatMap(({ branches }) => branches)];
      let marks = "";
      for (const at of reached) {
        const { x, y, branches } = nodes[at];
        const sizes = branches.map((i) => through[i].length);
        if (at < shared) marks += Forks.label(data, nodes[at], sizes);
        else if (!branches.length) marks += Svg.text(x, floor + 12, through[at].length, "ink", 16);
        for (const [n, counter] of through[at].entries()) {
          const [left, top] = branches.length
            ? [x + side / 2 + (1.2 + Math.floor(n / 3)) * PITCH, y + ((n % 3) - 1) * PITCH]
            : [x, floor - (n + 0.5) * PITCH];
          dots[counter].style.transform = `translate(${left}px,${top}px)`;
        }
      }
      if (tried) marks += Forks.label(data, nodes[shared], Array(3).fill(`${tried}?`), "bad");
      board.under.innerHTML = trays + (done ? "" : Forks.lit(data, nodes[shared]));
      board.over.innerHTML = marks;
      for (const each of buttons) Dom.enable(each, !done);
    };
  }

  /** @type {WidgetSpec<CountersState, CountersData>} */
  const spec = {
    version: 1,
    start: () => ({ shared: 0, tried: 0 }),
    valid: (state, data) =>
      Samplers.between(state.shared, 0, Forks.forks(data).length) &&
      (state.tried === 0 ||
        (!solved(state, data) &&
          data.shares.includes(state.tried) &&
          state.tried !== piles(data)[data.nodes[state.shared].branches[0]].length)),
    ...Widget.fields({ shared: Number, tried: Number }),
    solved,
    solution: (_, data) => ({ shared: Forks.forks(data).length, tried: 0 }),
    status,
    view,
  };
  Widget.define("counters", spec);
}
