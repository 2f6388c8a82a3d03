/**
 * Draw a layout, and hand it to a guillotine that makes every cut it can. To win, jam it.
 *
 * @typedef {{walls: string, cut: boolean}} JamState
 * @typedef {{answer: Sketch}} JamData
 */
{
  /** @param {JamState} state @param {JamData} data @returns {Sketch} */
  const sketch = ({ walls }, { answer }) => ({ ...answer, walls });

  /** @param {JamState} state @param {JamData} data */
  function outcome(state, data) {
    const layout = Layouts.layout(sketch(state, data));
    const cuts = Guillotine.finish(layout);
    return { layout, cuts, jammed: cuts.length + 1 < layout.panels.length };
  }

  /** @param {JamState} state @param {JamData} data */
  const solved = (state, data) => state.cut && outcome(state, data).jammed;

  /** @param {JamState} state @param {JamData} data */
  function status(state, data) {
    if (!state.cut) return "Tap the lines to draw a layout. Then try the blade.";
    const { cuts, jammed } = outcome(state, data);
    if (jammed) return "Jammed! Every line across this layout runs into a panel.";
    if (!cuts.length) return "That is one panel, so the job is done with no cut at all.";
    const { row, col, vertical } = cuts[0];
    const line = vertical ? `to the right of column ${col}` : `under row ${row}`;
    return `The blade got in ${line}, and freed every panel. Can you block that line?`;
  }

  /** @param {Widget<JamState, JamData>} w */
  function view(w) {
    const { data } = w;
    const editor = new LayoutEditor(sketch(w.state, data), 216, ({ walls }, words) =>
      w.set({ walls, cut: false }, words),
    );
    function test() {
      const [fault, state] = [editor.explain(), { ...w.state, cut: true }];
      if (fault) w.say(fault, "bad");
      else w.set(state, undefined, solved(state, data) ? "good" : "");
    }
    const result = Dom.make("div", { class: "gp-tracing" });
    w.stage.append(editor.board.element);
    w.panel.prepend(Dom.row(Dom.button("Try the blade", test, "gp-primary")));
    w.panel.append(result);
    return (/** @type {JamState} */ state) => {
      editor.show(sketch(state, data));
      if (!state.walls.includes("1")) editor.invite();
      result.hidden = !state.cut || solved(state, data);
      if (result.hidden) return;
      const { layout, cuts } = outcome(state, data);
      const [width, height] = [layout.cols * 32, layout.rows * 32];
      const description = `Your layout, in ${Dom.plural(cuts.length + 1, "piece")}.`;
      const body = Guillotine.draw(layout, cuts, 32);
      result.replaceChildren(Svg.drawn({ width, height, body, description }));
    };
  }

  /** @type {WidgetSpec<JamState, JamData>} */
  const spec = {
    version: 1,
    start: ({ answer }) => ({ walls: Layouts.blank(answer).walls, cut: false }),
    valid: (state, data) =>
      Layouts.isSketch(sketch(state, data)) &&
      (state.cut === false || (state.cut === true && !Layouts.faults(sketch(state, data)).length)),
    write: ({ walls, cut }) => (cut ? `${walls}-cut` : walls),
    read: (text) => ({ walls: text.replace(/-cut$/, ""), cut: text.endsWith("-cut") }),
    status,
    view,
    solved,
    solution: (_, { answer }) => ({ walls: answer.walls, cut: true }),
  };
  Widget.define("jam", spec);
}
