/**
 * A room-sized board, with a new random layout at each click.
 *
 * Its link, version 1, is `ROWS-COLS-METHOD-PATH`: the method is 0 for coin flips or 1 for
 * redrawing, and the path is the layout itself, as `Samplers.pack` writes it.
 *
 * @typedef {{rows: number, cols: number, method: number, path: string}} RoomState
 * @typedef {object} RoomData
 * @property {{rows: number, cols: number, method: number, moves: string}} start
 * @property {number} most the longest side
 * @property {number} rounds enough for the largest board
 * @property {boolean} plain offer no other method, which would give away a question
 * @property {string} css for a saved picture
 */
{
  const METHODS = ["Coin flips", "Redrawing"];
  const HOW = ["coin flips", "redrawing (approximately fair)"];

  /** @param {RoomState} state */
  const layoutOf = ({ rows, cols, path }) => Samplers.unpack(rows, cols, path);

  /** A new board. @param {Omit<RoomState, "path">} settings @param {RoomData} data */
  function dealt({ rows, cols, method }, { rounds }) {
    const { path } = method
      ? Samplers.redraw(rows, cols, rounds, Math.random)
      : Samplers.coinFlips(rows, cols, Math.random);
    return { rows, cols, method, path: Samplers.pack(path) };
  }

  /** @type {WidgetSpec<RoomState, RoomData>} */
  const spec = {
    version: 1,
    start: ({ start: { rows, cols, method, moves } }) => ({
      rows,
      cols,
      method,
      path: Samplers.pack([...moves].map(Number)),
    }),
    valid: (state, { most }) =>
      [state.rows, state.cols].every((side) => Samplers.between(side, 1, most)) &&
      Samplers.between(state.method, 0, 1) &&
      Boolean(layoutOf(state)),
    write: ({ rows, cols, method, path }) => [rows, cols, method, path].join("-"),
    read(text) {
      const [, rows, cols, method, path] = text.match(/^(\d+)-(\d+)-(\d)-(\w+)$/) ?? [];
      return { rows: Number(rows), cols: Number(cols), method: Number(method), path };
    },
    reset: ({ rows, cols }, data) =>
      rows === data.start.rows && cols === data.start.cols
        ? spec.start(data)
        : dealt({ rows, cols, method: data.start.method }, data),
    status(state) {
      const areas = layoutOf(state).panels.map(([, , height, width]) => height * width);
      return (
        `${Dom.plural(areas.length, "panel")}, by ${HOW[state.method]}. ` +
        `The largest covers ${Dom.plural(Math.max(...areas), "cell")}.`
      );
    },

    view(w) {
      /** Deal a new board. @param {Partial<RoomState>} changes */
      const deal = (changes = {}) => w.set(dealt({ ...w.state, ...changes }, w.data));

      /** @param {string} ending @param {string} text @param {string} [type] */
      function save(ending, text, type) {
        const name = `room-${w.state.rows}x${w.state.cols}.${ending}`;
        Dom.download(name, text, type);
        w.say(`Saved as ${name}.`);
      }

      const board = new Board({ label: "The room", rows: w.state.rows, cols: w.state.cols });
      board.element.classList.add("gp-room");
      board.element.onclick = () => deal();
      const sides = Array.from({ length: w.data.most }, (_, i) => [String(i + 1)]);
      const rows = Dom.select("Rows", sides, (value) => deal({ rows: Number(value) }));
      const cols = Dom.select("Columns", sides, (value) => deal({ cols: Number(value) }));
      const method = Dom.choice("Method", [...METHODS.entries()], (chosen) => {
        if (chosen !== w.state.method) deal({ method: chosen });
      });
      method.element.hidden = w.data.plain;
      const saves = Dom.row(
        Dom.button("Save picture", () =>
          save("svg", Svg.standalone(LayoutPictures.draw(layoutOf(w.state), 16), w.data.css)),
        ),
        Dom.button("Save text", () =>
          save("txt", `${Layouts.written(layoutOf(w.state)).text}\n`, "text/plain"),
        ),
      );
      saves.classList.add("gp-halves");
      w.stage.append(board.element);
      w.panel.append(
        Dom.button("New layout", deal, "gp-primary"),
        method.element,
        Dom.row(rows.element, cols.element),
        saves,
      );

      return (state) => {
        board.configure({ rows: state.rows, cols: state.cols });
        const { body, description } = LayoutPictures.draw(layoutOf(state), board.cell);
        board.draw(body, description);
        rows.input.value = String(state.rows);
        cols.input.value = String(state.cols);
        if (state.method !== w.data.start.method) method.element.hidden = false;
        method.show(state.method);
      };
    },
  };
  Widget.define("room", spec);
}
