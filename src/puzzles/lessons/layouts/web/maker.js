/**
 * The page maker: set rules, see some picks, choose one and take it away.
 *
 * Its link, version 1, is numbers joined by `-`: the rules and the look, in the order of `limits`,
 * then the chosen layout's rows and columns. Last comes the height and width of each of its panels,
 * in reading order, one character of DIGITS each.
 *
 * @typedef {PageRules & PageLook & {height: number, width: number, sizes: string}} MakerState
 * @typedef {{start: MakerState, presets: Record<string, Partial<MakerState>>, most: number,
 *   side: number, sandbox: number, css: string}} MakerData
 * @typedef {Widget<MakerState, MakerData>} Maker
 */
{
  const { make } = Dom;
  const { DIGITS, packed } = PageSheet;
  const { RULES } = Picking;

  /** The least and the most of each number in a state. @param {MakerData} data */
  const limits = ({ side }) => ({
    ...{ rows: [1, side], cols: [1, side], minSide: [0, side], maxSide: [0, side] },
    ...{ minArea: [0, side * side], maxArea: [0, side * side], panels: [0, side * side] },
    ...{ noLine: [0, 1], paper: [0, 1], margin: [0, 50], gutter: [0, 20], colour: [0, 1] },
    ...{ square: [0, 1], height: [1, side], width: [1, side] },
  });
  /** @typedef {keyof ReturnType<typeof limits>} MakerNumber */
  const names = (/** @type {MakerData} */ data) =>
    /** @type {MakerNumber[]} */ (Object.keys(limits(data)));

  /** Text that changes whenever a rule does. @param {PageRules} rules */
  const rulesOf = ({ rows, cols, minSide, maxSide, minArea, maxArea, panels, noLine }) =>
    String([rows, cols, minSide, maxSide, minArea, maxArea, panels, noLine]);

  /** The chosen layout. Throws if the sizes do not tile the grid. @param {MakerState} state @returns {PanelLayout} */
  function chosen({ height: rows, width: cols, sizes }) {
    const depth = Array(cols).fill(0);
    const panels = (sizes.match(/..?/g) ?? []).map((pair) => {
      const [h, w] = [...pair].map((digit) => DIGITS.indexOf(digit));
      const row = Math.min(...depth);
      const col = depth.indexOf(row);
      const fits =
        h > 0 && w > 0 && depth.slice(col, col + w).filter((d) => d === row).length === w;
      if (!fits) throw new RangeError(sizes);
      depth.fill(row + h, col, col + w);
      return [row, col, h, w];
    });
    if (depth.some((d) => d !== rows)) throw new RangeError(sizes);
    return { rows, cols, panels };
  }

  /** A labelled box for one number; where 0 means no rule, it may be empty. @param {Maker} w @param {MakerNumber} name @param {string} label */
  function numberBox(w, name, label) {
    const [least, most] = limits(w.data)[name];
    const optional = name in RULES;
    const input = make("input", {
      type: "text",
      inputmode: "numeric",
      placeholder: optional && "any",
    });
    input.onchange = () => {
      const text = input.value.normalize("NFKC").trim();
      const value = /^\d*$/.test(text) && (text || optional) ? Number(text) : -1;
      const sound = value >= least && value <= most;
      if (sound) return w.update({ [name]: value });
      w.say(`${label} takes a whole number from ${least} to ${most}, not “${text}”.`, "bad");
      input.value = shown;
    };
    let shown = "";
    // A job that ends must leave alone a box that is being typed in.
    const show = (/** @type {MakerState} */ state) => {
      const text = String(state[name] || (optional ? "" : 0));
      if (text !== shown) input.value = shown = text;
    };
    return { show, element: make("label", { class: "gp-field" }, label, input) };
  }

  /** @param {Maker} w @param {MakerNumber} name @param {string} label */
  function tickBox(w, name, label) {
    const { input, element } = Dom.checkbox(label, (on) => w.update({ [name]: Number(on) }));
    const show = (/** @type {MakerState} */ state) => {
      input.checked = Boolean(state[name]);
    };
    return { show, element };
  }

  /** The buttons that take the chosen page away.
   * @param {Maker} w @param {() => Picture} picture
   * @param {() => boolean} settled finishes any job, and says whether the page keeps the rules */
  function makeExports(w, picture, settled) {
    const button = (/** @type {string} */ label, /** @type {() => void} */ press) =>
      Dom.button(label, () => settled() && press());
    const name = () => `page-${w.state.height}x${w.state.width}`;
    const box = make("textarea", {
      readonly: true,
      rows: 3,
      hidden: true,
      "aria-label": "The layout, written out",
    });
    const copy = (/** @type {"text" | "css"} */ form) => async () => {
      box.hidden = false;
      box.value = Layouts.written(chosen(w.state))[form];
      box.select();
      w.say((await Dom.copy(box.value)) ? "Copied." : "The text is selected, ready to copy.");
    };
    const save = (/** @type {string} */ kind) => async () => {
      const { css } = w.data;
      const made =
        kind === "svg" ? PageSheet.file(picture(), css) : await PageSheet.png(picture(), css);
      if (!made) return w.say("This browser could not make a PNG. Save the SVG instead.", "bad");
      Dom.download(`${name()}.${kind}`, made, kind === "svg" ? undefined : "image/png");
      w.say(`Saved as ${name()}.${kind}.`);
    };
    const sandbox = /** @type {HTMLAnchorElement} */ (w.root.querySelector("a[data-sandbox]")).href;
    const edit = make("a", { class: "gp-button" }, "Change it in the sandbox");
    const buttons = [
      ...[button("Print", () => print()), button("Save SVG", save("svg"))],
      ...[button("Save PNG", save("png")), button("Copy text", copy("text"))],
      button("Copy CSS", copy("css")),
    ];
    edit.onclick = settled;
    const enable = (/** @type {boolean} */ on) => {
      for (const each of [...buttons, edit]) Dom.enable(each, on);
    };
    /** @param {PanelLayout} layout */
    function show(layout) {
      box.hidden = true;
      edit.hidden = Math.max(layout.rows, layout.cols) > w.data.sandbox;
      if (edit.hidden) return;
      const sketch = layout.panels.reduce(Layouts.withPanel, Layouts.blank(layout));
      edit.href = sandbox + Saved.fragment("sandbox", 1, Layouts.code(sketch));
    }
    return { show, enable, parts: [Dom.row(...buttons, edit), box] };
  }

  /** @param {Maker} w */
  function view(w) {
    const picture = () => PageSheet.draw(chosen(w.state), w.state);
    const about = make("p", { class: "gp-about", role: "status" });
    const tray = make("div", { class: "gp-picks", role: "group", "aria-label": "Picks" });
    const preview = Dom.drawn("", "gp-page");
    const exports = makeExports(w, picture, settled);
    preview.toggleAttribute("data-linked", true);
    const presets = Object.entries(w.data.presets).map(([name, preset]) =>
      Dom.button(name, () => w.update(preset)),
    );
    const papers = PageSheet.PAPERS.map(({ name }, i) => [String(i), name]);
    const paper = Dom.select("Paper", papers, (value) => w.update({ paper: Number(value) }));
    const box = (/** @type {keyof typeof RULES} */ name) => numberBox(w, name, RULES[name]);
    const rules = [
      ...[numberBox(w, "rows", "Rows"), numberBox(w, "cols", "Columns")],
      ...[box("minSide"), box("maxSide"), box("minArea"), box("maxArea"), box("panels")],
      tickBox(w, "noLine", RULES.noLine),
    ];
    const looks = [
      ...[numberBox(w, "margin", "Margin, mm"), numberBox(w, "gutter", "Gutter, mm")],
      ...[tickBox(w, "colour", "Coloured"), tickBox(w, "square", "Square cells")],
    ];
    /** @type {{rules: string, known?: PageMemory | null}} */
    let counted = { rules: "" };
    /** @type {Generator<void, void> | null} */
    let job = null;

    /** Count if need be, and show new picks. @param {((state: MakerState) => void) | null} take given the first */
    function* deal(take) {
      const state = w.state;
      if (counted.known === undefined) counted.known = yield* Keeping.memory(state, w.data.most);
      const { found, words } = yield* Picking.picks(state, counted.known, w.data.most);
      const layouts = found.map((panels) => ({ rows: state.rows, cols: state.cols, panels }));
      about.textContent = words;
      tray.replaceChildren(
        ...layouts.map((layout) => {
          const drawn = LayoutPictures.draw(
            layout,
            Math.max(9, 72 / Math.max(state.rows, state.cols)),
          );
          const button = Dom.button(Svg.drawn(drawn), () => w.update(packed(layout)));
          button.value = packed(layout).sizes;
          return button;
        }),
      );
      if (take && layouts.length) take({ ...w.state, ...packed(layouts[0]) });
      markChosen();
      tray.removeAttribute("aria-busy");
      offerPage(suits(w.state));
    }

    /** Rules that no layout keeps leave the last page on show, but not on offer. @param {boolean} on */
    function offerPage(on) {
      exports.enable(on);
      preview.classList.toggle("gp-stale", !on);
    }

    function settled() {
      while (job && !job.next().done);
      return suits(w.state);
    }

    /** Do a job a moment at a time, dropping any earlier one. @param {Generator<void, void>} next */
    function run(next) {
      job = next;
      about.textContent = "Working…";
      tray.setAttribute("aria-busy", "true");
      offerPage(true);
      const slice = () => {
        for (const end = performance.now() + 30; job === next && performance.now() < end; ) {
          if (next.next().done) return;
        }
        if (job === next) setTimeout(slice);
      };
      queueMicrotask(slice);
    }

    function markChosen() {
      for (const each of tray.querySelectorAll("button")) {
        Dom.pressed(each, each.value === w.state.sizes);
      }
    }

    /** Whether the chosen layout already keeps the rules. @param {MakerState} state */
    function suits(state) {
      const { rows, cols, panels } = chosen(state);
      return (
        rows === state.rows &&
        cols === state.cols &&
        panels.every(([, , h, wide]) => Keeping.allows(state, h, wide)) &&
        [0, panels.length].includes(state.panels) &&
        !(state.noLine && Filling.linesAcross(state, panels).length)
      );
    }

    const grid = (/** @type {Element[]} */ ...parts) =>
      make("div", { class: "gp-settings" }, ...parts);
    const more = Dom.button("New picks", () => run(deal((state) => w.set(state))), "gp-primary");
    w.stage.append(
      Dom.row(...presets),
      grid(...rules.map(({ element }) => element)),
      about,
      tray,
      more,
    );
    w.panel.prepend(preview, ...exports.parts);
    w.panel.append(grid(paper.element, ...looks.map(({ element }) => element)));
    PageSheet.onPaper(() => (settled() ? picture() : null));

    return (/** @type {MakerState} */ state) => {
      for (const each of [...rules, ...looks]) each.show(state);
      paper.input.value = String(state.paper);
      preview.innerHTML = Svg.inline(picture());
      exports.show(chosen(state));
      markChosen();
      if (counted.rules === rulesOf(state))
        return offerPage(tray.matches("[aria-busy]") || suits(state));
      counted = { rules: rulesOf(state) };
      run(deal(suits(state) ? null : (next) => w.amend(next)));
    };
  }

  /** @type {WidgetSpec<MakerState, MakerData>} */
  const spec = {
    version: 1,
    start: ({ start }) => start,
    valid: (state, data) =>
      names(data).every((name) => {
        const [least, most] = limits(data)[name];
        return Number.isInteger(state[name]) && state[name] >= least && state[name] <= most;
      }) && Boolean(chosen(state)),
    write: (state, data) => [...names(data).map((name) => state[name]), state.sizes].join("-"),
    read(text, data) {
      const parts = text.split("-");
      const numbers = Object.fromEntries(names(data).map((name, i) => [name, Number(parts[i])]));
      return { ...data.start, ...numbers, sizes: parts[names(data).length] };
    },
    status: ({ height, width, sizes }) =>
      `Your page: ${height}×${width}, with ${Dom.plural(sizes.length / 2, "panel")}.`,
    view,
  };
  Widget.define("maker", spec);
}
