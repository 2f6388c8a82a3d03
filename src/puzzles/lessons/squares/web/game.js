/**
 * The square-drawing game.
 *
 * @typedef {object} SquareGame
 * @property {number} rows
 * @property {number} cols
 * @property {Record<string, string>} work the squares on each size of grid, in the order drawn
 * @property {boolean} target whether the best count is shown
 * @property {boolean} spokes
 *
 * @typedef {GridSize & {spokes: boolean | null, best: Record<string, string>}} SquareGameData
 */
{
  const { undrawn, gapsAt, isSpoke, fits, fault, between, read, write, name, place } = SquareRules;
  const { area, strokes, shaded, rings, points } = SquarePictures;
  const { closest, without } = SquareHints;
  const NUDGES = {
    "←Left": [0, -1, 0],
    "↑Up": [-1, 0, 0],
    "↓Down": [1, 0, 0],
    "→Right": [0, 1, 0],
    "−Smaller": [0, 0, -1],
    "+Larger": [0, 0, 1],
  };

  /** @param {GridSize} grid */
  const size = ({ rows, cols }) => `${rows}x${cols}`;
  /** @param {string} text */
  const gridOf = (text) => ({ rows: parseInt(text, 10), cols: Number(text.split("x")[1]) });
  /** @param {SquareGame} state @param {GridSize} grid */
  const onGrid = (state, { rows, cols }) => ({ ...state, rows, cols });
  /** @param {SquareGame} state */
  const squaresOf = (state) => read(state.work[size(state)] ?? "");
  /** @param {SquareGame} state @param {number[][]} squares */
  const holding = (state, squares) => ({
    ...state,
    work: { ...state.work, [size(state)]: write(squares) },
  });

  /** Whether the grid in view is drawn with the fewest squares. @param {SquareGame} state @param {SquareGameData} data */
  const won = (state, data) =>
    squaresOf(state).length === read(data.best[size(state)]).length &&
    !undrawn(state, squaresOf(state)).length;

  /** Whether the grid that was set, or any that it fits inside, is won. @param {SquareGame} state @param {SquareGameData} data */
  const solved = (state, data) =>
    Object.keys(data.best)
      .map(gridOf)
      .some(
        (grid) =>
          grid.rows >= data.rows && grid.cols >= data.cols && won(onGrid(state, grid), data),
      );

  /** The undrawn spokes. @param {GridSize} grid @param {number[][]} squares */
  const spokesOf = (grid, squares) => undrawn(grid, squares).filter((s) => isSpoke(grid, s));

  /** @param {SquareGame} state @param {SquareGameData} data */
  function status(state, data) {
    const squares = squaresOf(state);
    const [left, best] = [undrawn(state, squares).length, data.best[size(state)].length / 3];
    const count = Dom.plural(squares.length, "square");
    if (!squares.length) return "Tap two opposite corners of a square, or hold and drag.";
    const rim = state.spokes
      ? `, including ${spokesOf(state, squares).length} of the ${spokesOf(state, []).length} spokes`
      : "";
    if (left) return `${Dom.plural(left, "segment")} still to draw${rim}.`;
    if (squares.length > best)
      return `All drawn with ${count}. It can be done with ${state.target ? best : "fewer"}.`;
    const wanted = solved(state, data) ? "" : ` Now try ${data.rows}×${data.cols}.`;
    return `All drawn with ${count}: the fewest possible!${wanted}`;
  }

  /** @param {Widget<SquareGame, SquareGameData>} w */
  function view(w) {
    const sizes = Object.keys(w.data.best);
    /** @type {number[][]} The best drawing towards which the hints lead. */
    let plan = [];
    let planned = "";
    let hints = 0;

    const best = () => read(w.data.best[size(w.state)]);

    /** @param {number[][]} squares @param {string} done */
    function play(squares, done) {
      const state = holding(w.state, squares);
      w.set(state, `${done} ${status(state, w.data)}`, won(state, w.data) ? "good" : "");
    }

    /** @param {number[]} square */
    function toggle(square) {
      const [squares, others] = [squaresOf(w.state), without(squaresOf(w.state), [square])];
      if (others.length < squares.length) play(others, `Removed a square of ${name(square)}.`);
      else play([...squares, square], `Drew a square of ${name(square)}.`);
    }

    /** @param {number[]} change */
    function nudge(change) {
      const squares = squaresOf(w.state);
      const square = squares.pop()?.map((n, i) => n + change[i]);
      if (!square) w.say("Draw a square first.");
      else if (!fits(w.state, square)) w.say("There is no room for that.");
      else if (!without([square], squares).length) w.say("That square is drawn already.");
      else play([...squares, square], `Now ${name(square)}.`);
    }

    /** The first hint asks a question, and the second answers it. */
    function hint() {
      const [squares, asked] = [squaresOf(w.state), hints];
      plan = closest(w.state, squares, planned === size(w.state) ? plan : best());
      planned = size(w.state);
      const left = undrawn(w.state, squares);
      const stray = without(squares, plan).at(-1);
      const square = stray ?? without(plan, squares).sort((a, b) => b[2] - a[2])[0];
      const beads = (/** @type {string} */ paint, /** @type {number} */ width) =>
        Svg.boxes([area(square, board.cell)], paint, width, "0.1 18");
      let mark = beads("paper-line", 14) + beads("accent-line", 10);
      let words = `Try the beaded square: ${name(square)}.`;
      if (stray) {
        const idle = undrawn(w.state, without(squares, [stray])).length === left.length;
        const kept = squares.length - without(squares, plan).length || "none";
        const why = idle
          ? "It draws nothing of its own."
          : `There is a best drawing that keeps ${kept} of your squares.`;
        words = `Try removing the beaded square: ${name(stray)}. ${why}`;
      } else if (!asked) {
        const gain = without(left, undrawn(w.state, [square]));
        const wanted = gain.find((segment) => isSpoke(w.state, segment)) ?? gain[0];
        mark = rings([wanted], board.cell, "accent-line", 4, 12);
        words = `You can still reach ${plan.length}. Which square of side ${square[2]} would draw the ringed segment, ${place(wanted)}?`;
      }
      w.say(words);
      paint(mark);
      hints = asked + 1;
    }

    function paint(marks = "") {
      const [{ state }, { cell }] = [w, board];
      const squares = squaresOf(state);
      const left = undrawn(state, squares);
      const rim = state.spokes ? spokesOf(state, []) : [];
      const under = shaded(rim, cell);
      let body = SquarePictures.draw(state, squares, cell, squares.length && 1, under);
      if (squares.length && left.length <= 6) {
        body += Svg.lines(strokes(left, cell), "bad-line", 4, "3 8"); // the last few hide well
      }
      const words = `Squares: ${squares.map(name).join("; ") || "none"}.`;
      board.draw(body + points(state, cell) + marks, words);
    }

    /** A button that shows one square alone, and removes it. @param {number[]} square @param {number} i */
    function chip(square, i) {
      const cell = 28 / Math.max(w.state.rows, w.state.cols);
      const [width, height] = [w.state.cols * cell, w.state.rows * cell];
      const body =
        Svg.boxes([[0, 0, width, height]], "grid-line", 1) +
        Svg.boxes([area(square, cell)], `gp-sharp s${i % 6}`, 3);
      const picture = Svg.drawn({ width, height, body, description: "" });
      const button = Dom.button(picture, () => toggle(square));
      button.title = button.ariaLabel = `Remove ${name(square)}`;
      return button;
    }

    const board = new Board({
      label: "Grid to draw",
      rows: w.data.rows,
      cols: w.data.cols,
      span: "vertex",
      onSpan: (from, to) =>
        fault(from, to) ? w.say(fault(from, to)) : toggle(between(w.state, from, to)),
      describe: (point) => gapsAt(w.state, squaresOf(w.state), point),
    });
    const go = (/** @type {string} */ text) => w.update(gridOf(text));
    const next = () => go(sizes[(sizes.indexOf(size(w.state)) + 1) % sizes.length]);
    const options = sizes.map((text) => [text, text.replace("x", " × ")]);
    const menu = Dom.select("Grid", options, go);
    const help = Dom.button("", () => (won(w.state, w.data) ? next() : hint()), "gp-primary");
    /** @param {string} label @param {"target" | "spokes"} key */
    const option = (label, key) => Dom.checkbox(label, (on) => w.update({ [key]: on }));
    const [target, spokes] = [option("Show best", "target"), option("Show spokes", "spokes")];
    const note = Dom.note("How many shaded spokes can one square draw? ");
    note.append(w.root.querySelector(".gp-static a")?.cloneNode(true) ?? "");
    const score = Dom.make("span");
    const chips = Dom.make("div", { class: "gp-chips gp-list" });
    const tray = Dom.make(
      "div",
      { class: "gp-note" },
      "Your squares. Tap one to remove it.",
      chips,
    );
    const arrows = Dom.make("div", { class: "gp-choice gp-nudges" });
    for (const [label, change] of Object.entries(NUDGES)) {
      const button = Dom.button(label[0], () => nudge(change));
      button.title = button.ariaLabel = label.slice(1);
      arrows.append(button);
    }
    const adjust = Dom.make("div", { class: "gp-note" }, "Adjust the last square", arrows);
    w.heading.append(score);
    w.stage.append(board.element);
    w.panel.append(adjust, Dom.row(menu.element, help), Dom.row(target.element, spokes.element));
    w.panel.append(note, tray);
    spokes.element.hidden = w.data.spokes === null;

    return (/** @type {SquareGame} */ state) => {
      const squares = squaresOf(state);
      const [focused, done] = [document.activeElement, won(state, w.data)];
      const nth = focused ? [...chips.children].indexOf(focused) : -1;
      hints = 0;
      board.configure({ rows: state.rows, cols: state.cols });
      paint();
      score.textContent = `${Dom.plural(squares.length, "square")} · best ${state.target || done ? best().length : "?"}`;
      menu.input.value = size(state);
      help.textContent = done ? "Next grid" : "Hint";
      target.input.checked = state.target;
      spokes.input.checked = state.spokes;
      spokes.element.hidden &&= !state.spokes;
      note.hidden = !state.spokes;
      adjust.hidden = board.cell > 55; // a finger can miss on smaller cells
      tray.hidden = !squares.length;
      chips.replaceChildren(...squares.map(chip));
      // The focus must not go with a button that has been replaced or hidden.
      if (nth >= 0 || (adjust.hidden && adjust.contains(focused))) {
        const heir = chips.children[Math.min(nth, squares.length - 1)] ?? board.element;
        /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
      }
    };
  }

  /** @type {WidgetSpec<SquareGame, SquareGameData>} */
  const spec = {
    version: 1,
    start: ({ rows, cols, spokes }) => ({ rows, cols, work: {}, target: false, spokes: !!spokes }),
    reset: (state) => holding(state, []),
    valid: (state, { best }) =>
      [state.rows, state.cols].every(Number.isInteger) &&
      size(state) in best &&
      [state.target, state.spokes].every((flag) => typeof flag === "boolean") &&
      Object.entries(state.work).every(([key, text]) => {
        const squares = read(text);
        const distinct = new Set(squares.map(String)).size === squares.length;
        return distinct && write(squares) === text && squares.every((s) => fits(gridOf(key), s));
      }),
    write: (state) =>
      `${size(state)}-${write(squaresOf(state))}-${state.target ? "t" : ""}${state.spokes ? "s" : ""}`,
    read(text) {
      const [key, squares, flags] = text.split("-");
      const [target, spokes] = [flags.includes("t"), flags.includes("s")];
      return { ...gridOf(key), work: { [key]: squares }, target, spokes };
    },
    status,
    solved,
    solution: (state, data) => holding(onGrid(state, data), read(data.best[size(data)])),
    view,
  };
  Widget.define("game", spec);
}
