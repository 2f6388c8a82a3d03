/**
 * The sampler lab: predict, step down the tree of moves, tally many runs, and compare.
 *
 * Python supplies the tree and every exact chance. The link, version 1, is the state's numbers
 * joined by `-`: guess, sampler, exact, the path as one string of digits, then the two tallies.
 *
 * @typedef {object} LabState
 * @property {number} guess 0 for none yet, 1 for "all equal", or 2 + the rank of a favourite
 * @property {number} sampler 0 for coin flips, 1 for the fair sampler
 * @property {number} exact 1 if the exact chances are showing
 * @property {number[]} path the branch taken at each step of the present run
 * @property {number[][]} tallies for each sampler, how often each layout has come up
 *
 * @typedef {object} LabNode
 * @property {string} move that led here
 * @property {number[]} cell where that move was made
 * @property {number[][]} panels
 * @property {number} completions
 * @property {number} rank of a finished layout
 * @property {LabNode[]} branches
 *
 * @typedef {object} LabData
 * @property {number} rows
 * @property {number} cols
 * @property {number} sampler the one that the lab starts with, and asks about
 * @property {boolean} predict whether it opens by asking for a prediction
 * @property {boolean} tallyOnly offer neither the exact chances nor the other sampler
 * @property {LabNode} tree
 * @property {number[][]} oneIn for each sampler, each layout's chance is one in this many
 */
{
  const SAMPLERS = ["Coin flips", "Fair sampler"];
  const [RUNS, MOST_RUNS] = [1000, 10_000_000];

  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  /** @param {number} rank */
  const letter = (rank) => String.fromCharCode(65 + rank);

  /** @param {number} rank */
  const name = (rank) => `layout ${letter(rank)}`;

  /** @param {number} guess */
  const predicted = (guess) => `You predicted ${guess === 1 ? "no favourite" : name(guess - 2)}`;

  /** @param {LabState} state @param {LabData} data */
  const reached = ({ path }, { tree }) => path.reduce((node, i) => node.branches[i], tree);

  /** @param {LabNode} node @param {number} sampler */
  const weights = (node, sampler) => node.branches.map((next) => (sampler ? next.completions : 1));

  /** @param {LabState} state @param {LabData} data */
  const predicting = ({ guess, tallies }, { predict }) => predict && !guess && !sum(tallies.flat());

  /** How a fork is settled: [the button, what it says]. @param {LabNode} node @param {number} sampler */
  function tool({ branches }, sampler) {
    if (branches.length < 2) return ["Next step", "The only move is"];
    if (sampler) return ["Draw a ticket", "The ticket says"];
    return branches.length > 2
      ? ["Roll the die", "The die says"]
      : ["Flip the coin", "The coin says"];
  }

  /** The state after many more runs. @param {LabState} from @param {LabData} data */
  function afterRuns(from, data) {
    let state = { ...from, path: /** @type {number[]} */ ([]) };
    for (let done = 0; done < RUNS; ) {
      state = stepped(state, data);
      if (!reached(state, data).branches.length) done++;
    }
    return state;
  }

  /** What the exact chances say, and whether they bear out the guess. @param {LabState} state @param {LabData} data */
  function verdict({ guess, sampler }, data) {
    const oneIn = data.oneIn[sampler];
    const [best, worst] = [Math.min(...oneIn), Math.max(...oneIn)];
    const even = best === worst;
    const truth = even
      ? `Every layout has chance 1/${best}.`
      : `The chances run from 1/${best} down to 1/${worst}.`;
    if (sampler !== data.sampler || !guess) return truth;
    const right = even ? guess === 1 : oneIn[guess - 2] === best;
    return `${truth} ${predicted(guess)}: ${right ? "you were right" : "not this time"}.`;
  }

  /** @param {LabState} state @param {LabData} data */
  function status(state, data) {
    const node = reached(state, data);
    const how = state.sampler ? "weighted moves" : "coin flips";
    if (predicting(state, data))
      return `Predict first. In 1,000 runs by ${how}, will one layout stand out?`;
    if (!node.branches.length) return `This run made ${name(node.rank)}.`;
    const [row, col] = node.branches[0].cell;
    const open = node.branches.map(({ move }) => move).join(" or ");
    return `Next is row ${row + 1}, column ${col + 1}: ${open}.`;
  }

  /** The state after one more step, or at the start of the next run. @param {LabState} state @param {LabData} data */
  function stepped(state, data) {
    const node = reached(state, data);
    if (!node.branches.length) return { ...state, path: [] };
    const taken = Samplers.pick(weights(node, state.sampler), Math.random());
    const { branches, rank } = node.branches[taken];
    const tallies = state.tallies.map((tally) => [...tally]);
    if (!branches.length) tallies[state.sampler][rank]++;
    return { ...state, path: [...state.path, taken], tallies };
  }

  /** @param {LabData} data @param {LabNode} node @param {number} cell */
  function picture({ rows, cols }, { panels, branches }, cell) {
    const drawn = LayoutPictures.draw({ rows, cols, panels }, cell);
    if (!branches.length) return drawn;
    const blank = Svg.boxes([[0, 0, drawn.width, drawn.height]], "paper grid-line", 1);
    return { ...drawn, body: blank + drawn.body, description: `Unfinished. ${drawn.description}` };
  }

  /** @param {LabNode} node @returns {LabNode[]} */
  const leaves = (node) => (node.branches.length ? node.branches.flatMap(leaves) : [node]);

  /** The table of results, and the function that fills it. @param {LabData} data */
  function results(data) {
    const { make } = Dom;
    const lines = leaves(data.tree).map((leaf) => {
      const thumbnail = Svg.drawn(picture(data, leaf, 12));
      const head = make("th", { scope: "row" }, make("span", {}, letter(leaf.rank), thumbnail));
      const cells = [make("td", { class: "gp-tallied" }, make("span")), make("td"), make("td")];
      return make("tr", {}, head, ...cells);
    });
    const [seen, exact] = [make("th", { colspan: 2 }), make("th", {}, "Exact")];
    const top = make("thead", {}, make("tr", {}, make("th", {}, "Layout"), seen, exact));
    const element = make("table", { class: "gp-tally" }, top, make("tbody", {}, ...lines));

    /** @param {LabState} state */
    function show(state) {
      const [tally, oneIn] = [state.tallies[state.sampler], data.oneIn[state.sampler]];
      const runs = sum(tally);
      // One scale for both samplers, so that switching shows the bars level out.
      const full = Math.max(10, ...tally, (1.15 * runs) / Math.min(...data.oneIn[0]));
      seen.textContent = Dom.plural(runs, "run");
      element.classList.toggle("gp-marked", Boolean(state.exact && runs));
      for (const [rank, { cells }] of lines.entries()) {
        cells[1].style.cssText = `--seen:${tally[rank] / full};--exact:${runs / oneIn[rank] / full}`;
        cells[2].textContent = Dom.number(tally[rank]);
        cells[3].textContent = state.exact ? `1/${oneIn[rank]}` : "?";
      }
    }
    return { element, show };
  }

  /** @param {Widget<LabState, LabData>} w */
  function view(w) {
    const { data } = w;
    const { make, button } = Dom;

    function step() {
      const state = stepped(w.state, data);
      const from = reached(w.state, data);
      const done = from.branches.length
        ? `${tool(from, state.sampler)[1]} ${reached(state, data).move}.`
        : "The first cell is always new.";
      w.set(state, `${done} ${status(state, data)}`);
    }

    function run() {
      const state = afterRuns(w.state, data);
      const tally = state.tallies[state.sampler];
      const [most, least] = [Math.max, Math.min].map((end) => {
        const times = end(...tally);
        return `${name(tally.indexOf(times))}, ${Dom.plural(times, "time")}`;
      });
      const recalled =
        state.guess && state.sampler === data.sampler ? ` ${predicted(state.guess)}.` : "";
      w.set(state, `Most often: ${most}. Least often: ${least}.${recalled}`);
    }

    /** @param {Node | string} label @param {number} guess */
    function vote(label, guess, kind = "") {
      const cast = () =>
        w.update({ guess }, `Prediction made. ${status({ ...w.state, guess }, data)}`);
      return button(label, cast, kind);
    }

    const candidates = leaves(data.tree).map((leaf) => {
      const each = vote(Svg.drawn(picture(data, leaf, 20)), leaf.rank + 2);
      each.prepend(letter(leaf.rank));
      return each;
    });
    const tie = vote("No, all about equal", 1, "gp-primary");
    const yes = make("p", {}, "Yes, this one:");
    const ballot = make("div", { class: "gp-ballot" }, tie, yes, ...candidates);
    const board = new Board({
      label: "The present run",
      rows: data.rows,
      cols: data.cols,
      size: 112,
    });
    const options = make("div", { class: "gp-moves" });
    const next = button("", step, "gp-primary");
    const many = button("Run 1,000", run);
    const buttons = Dom.row(next, many);
    buttons.classList.add("gp-halves");
    const sampler = Dom.choice("Sampler", [...SAMPLERS.entries()], (chosen) => {
      if (chosen === w.state.sampler) return;
      const state = { ...w.state, sampler: chosen, path: [] };
      const odds = state.sampler ? "is weighted by its ways to finish" : "is equally likely";
      w.set(state, `Each open move ${odds}. This sampler has its own tally.`);
    });
    const exact = Dom.checkbox("Show the exact chances", (on) => {
      const words = on ? verdict(w.state, data) : undefined;
      w.update({ exact: Number(on) }, words);
    });
    const table = results(data);
    const key = Dom.note("Upright lines mark the expected tallies.");
    w.root.classList.add("gp-lab");
    w.live.classList.toggle("gp-tally-only", data.tallyOnly);
    w.stage.append(
      sampler.element,
      make("div", { class: "gp-run" }, board.element, options),
      w.status,
      buttons,
    );
    w.panel.append(table.element, exact.element, key);
    w.below.append(ballot);

    return (/** @type {LabState} */ state) => {
      const node = reached(state, data);
      const focus = document.activeElement;
      w.live.classList.toggle("gp-predicting", predicting(state, data));
      // Work from a link or an earlier visit may use what a tally alone would not offer.
      if (state.exact || state.sampler !== data.sampler || sum(state.tallies[1 - data.sampler]))
        w.live.classList.remove("gp-tally-only");
      if (focus && w.live.contains(focus) && !focus.getClientRects().length)
        (predicting(state, data) ? tie : next).focus();
      const { body, description } = picture(data, node, board.cell);
      const [y, x] = node.branches[0]?.cell.map((n) => (n + 0.5) * board.cell) ?? [];
      board.draw(body + (x ? Svg.circle(x, y, board.cell / 9, "ink") : ""), description);
      const odds = weights(node, state.sampler);
      const open = node.branches.map((branch, i) => {
        const thumbnail = Svg.drawn({ ...picture(data, branch, 14), description: "" });
        return make("p", {}, thumbnail, make("b", {}, branch.move), ` ${odds[i]}/${sum(odds)}`);
      });
      options.replaceChildren(
        ...(open.length ? open : [make("b", {}, `Layout ${letter(node.rank)}`)]),
      );
      next.textContent = open.length ? tool(node, state.sampler)[0] : "Next run";
      for (const each of [next, many])
        Dom.enable(each, sum(state.tallies[state.sampler]) <= MOST_RUNS - RUNS);
      sampler.show(state.sampler);
      exact.input.checked = Boolean(state.exact);
      key.style.visibility = state.exact ? "" : "hidden";
      table.show(state);
    };
  }

  /** @type {WidgetSpec<LabState, LabData>} */
  const spec = {
    version: 1,
    start: ({ sampler, oneIn }) => ({
      guess: 0,
      sampler,
      exact: 0,
      path: [],
      tallies: oneIn.map((chances) => chances.map(() => 0)),
    }),
    valid: (state, data) =>
      Samplers.between(state.guess, 0, data.tree.completions + 1) &&
      [state.sampler, state.exact].every((flag) => Samplers.between(flag, 0, 1)) &&
      state.path.every((branch) => Samplers.between(branch, 0, 2)) &&
      Boolean(reached(state, data)) &&
      state.tallies.length === 2 &&
      state.tallies.every(
        (tally) =>
          tally.length === data.tree.completions &&
          tally.every((times) => Samplers.between(times, 0, MOST_RUNS)),
      ),
    write: ({ guess, sampler, exact, path, tallies }) =>
      [guess, sampler, exact, path.join(""), ...tallies.flat()].join("-"),
    read(text, { tree }) {
      const parts = text.split("-");
      const [guess, sampler, exact, , ...counts] = parts.map(Number);
      const tallies = [counts.slice(0, tree.completions), counts.slice(tree.completions)];
      return { guess, sampler, exact, path: [...parts[3]].map(Number), tallies };
    },
    status: (state, data) =>
      state.exact && !predicting(state, data) ? verdict(state, data) : status(state, data),
    solved: ({ tallies }, { sampler }) => sum(tallies[sampler]) >= RUNS,
    solution: (state, data) => afterRuns({ ...state, sampler: data.sampler }, data),
    view,
  };
  Widget.define("lab", spec);
}
