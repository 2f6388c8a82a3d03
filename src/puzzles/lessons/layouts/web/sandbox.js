/**
 * Draw any layout, and take it away as a picture or as text.
 *
 * @typedef {{start: Sketch, counts: string[][], css: string, cell: number, look: PageLook}} SandboxData
 *   `counts[rows - 1][cols - 1]` is how many layouts a grid has, for every grid on offer
 */
{
  const TURN = [true, false, true];
  const MIRROR = [false, false, true];
  const FORMATS = { text: "Text", css: "CSS", json: "JSON" };
  const TAPS = { wall: "Tap walls", cell: "Tap cells" };

  /** @param {Sketch} sketch @param {SandboxData} data */
  function verdict(sketch, { counts }) {
    const { rows, cols } = sketch;
    const panels = Dom.plural(Layouts.layout(sketch).panels.length, "panel");
    const count = counts[rows - 1][cols - 1];
    return `A layout with ${panels}. The ${rows}×${cols} grid has ${Dom.plural(count, "layout")} in all.`;
  }

  /** The same walls on another grid. New rows and columns stretch the last. @param {Sketch} sketch @param {GridSize} grid */
  const resized = (sketch, grid) =>
    Layouts.build(grid, ({ row, col, vertical }) => {
      if (vertical ? col >= sketch.cols : row >= sketch.rows) return false;
      const last = { row: Math.min(row, sketch.rows - 1), col: Math.min(col, sketch.cols - 1) };
      return Layouts.has(sketch, { ...last, vertical });
    });

  /** The controls that export the layout. @param {Widget<Sketch, SandboxData>} w @param {() => boolean} check */
  function makeExports(w, check) {
    let format = /** @type {keyof typeof FORMATS} */ ("text");
    const box = Dom.make("textarea", {
      readonly: true,
      rows: 3,
      "aria-label": "The layout, written out",
    });
    const preview = Dom.drawn("", "gp-preview");
    const picture = () => LayoutPictures.draw(Layouts.layout(w.state), w.data.cell);
    const formats = Dom.choice("Format", Object.entries(FORMATS), (value) => {
      format = /** @type {typeof format} */ (value);
      show();
    });
    const copy = Dom.button("Copy", async () => {
      if (!check()) return;
      box.select();
      w.say((await Dom.copy(box.value)) ? "Copied." : "The text is selected, ready to copy.");
    });
    const save = Dom.button("Save SVG", () => {
      if (!check()) return;
      const name = `layout-${w.state.rows}x${w.state.cols}.svg`;
      Dom.download(name, Svg.standalone(picture(), w.data.css));
      w.say(`Saved as ${name}.`);
    });
    /** As the maker last had it, so that a page comes back looking as it left. */
    const look = () => ({ ...w.data.look, ...Saved.load("maker:1")?.state });
    const maker = w.root.querySelector("a[data-maker]")?.getAttribute("href") ?? "";
    const onward = Dom.make("a", { class: "gp-button" }, "Print it in the page maker");
    onward.onclick = check;
    w.root.classList.add("gp-printed");
    const finished = () => !Layouts.faults(w.state).length;
    const alone = typeof Lesson === "undefined";
    if (alone)
      PageSheet.onPaper(() =>
        finished() ? PageSheet.draw(Layouts.layout(w.state), look()) : null,
      );
    function show() {
      const whole = finished();
      onward.href = whole ? maker + PageSheet.link(Layouts.layout(w.state), look()) : maker;
      formats.show(format);
      box.value = whole ? Layouts.written(Layouts.layout(w.state))[format] : "";
      box.placeholder = "Finish the layout to export it.";
      preview.innerHTML = whole ? Svg.inline(picture()) : "";
    }
    const output = Dom.make("div", { class: "gp-output" }, box, preview);
    return { show, parts: [formats.element, output, Dom.row(copy, save, maker && onward)] };
  }

  /** @param {Widget<Sketch, SandboxData>} w */
  function view(w) {
    const editor = new LayoutEditor(w.state, 400, (sketch, words) => w.set(sketch, words));
    const sides = w.data.counts.map((_, i) => [String(i + 1)]);
    /** @param {string} label @param {"rows" | "cols"} side */
    const menu = (label, side) =>
      Dom.select(label, sides, (value) =>
        w.set(resized(w.state, { ...w.state, [side]: Number(value) })),
      );
    const [rows, cols] = [menu("Rows", "rows"), menu("Columns", "cols")];
    const taps = Dom.choice("What a tap makes", Object.entries(TAPS), (value) => {
      editor.board.configure({ tap: value === "wall" ? value : undefined });
      taps.show(value);
      if (value === "wall") w.say("Tap a line to add or remove a wall.");
      else w.say("Tap two cells to make the panel between them.");
    });
    function check() {
      const fault = editor.explain();
      w.say(fault || verdict(w.state, w.data), fault ? "bad" : "good");
      return !fault;
    }
    const exports = makeExports(w, check);
    const moves = Dom.row(
      Dom.button("Check", check, "gp-primary"),
      Dom.button("Turn", () =>
        w.set(Layouts.image(w.state, TURN), "Turned a quarter to the right."),
      ),
      Dom.button("Mirror", () => w.set(Layouts.image(w.state, MIRROR), "Mirrored left to right.")),
    );
    taps.show("wall");
    w.stage.append(editor.board.element);
    w.panel.prepend(moves);
    w.panel.append(taps.element, Dom.row(rows.element, cols.element));
    w.below.append(...exports.parts);
    return (/** @type {Sketch} */ sketch) => {
      rows.input.value = String(sketch.rows);
      cols.input.value = String(sketch.cols);
      editor.show(sketch);
      exports.show();
    };
  }

  /** @type {WidgetSpec<Sketch, SandboxData>} */
  const spec = {
    version: 1,
    start: ({ start }) => start,
    reset: Layouts.blank,
    valid: (sketch, { counts }) =>
      Layouts.isSketch(sketch) && Math.max(sketch.rows, sketch.cols) <= counts.length,
    write: Layouts.code,
    read(text) {
      const [rows, cols, walls] = text.split(/[x-]/);
      return { rows: Number(rows), cols: Number(cols), walls };
    },
    status: ({ rows, cols }) => `A ${rows}×${cols} grid. Tap a wall, or hold and drag out a panel.`,
    view,
  };
  Widget.define("sandbox", spec);
}
