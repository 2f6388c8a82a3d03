/**
 * Cut a layout into its panels. A tap on a line brings the blade down right across that piece.
 *
 * @typedef {{page: number, cuts: number[][]}} BladeState each page's cuts, as indices of wall places
 * @typedef {{pages: Sketch[]}} BladeData
 */
{
  /** @param {BladeState} state @param {BladeData} data */
  function position({ page, cuts }, { pages }) {
    const places = Layouts.places(pages[page]);
    return { layout: Layouts.layout(pages[page]), made: cuts[page].map((i) => places[i]) };
  }

  /** @param {BladeState} state @param {BladeData} data @param {WallPlace[]} made @returns {BladeState} */
  function withCuts({ page, cuts }, { pages }, made) {
    const own = made.map((cut) => Layouts.index(pages[page], cut));
    return { page, cuts: cuts.map((old, i) => (i === page ? own : old)) };
  }

  /** @param {BladeState} state @param {BladeData} data */
  function solved(state, data) {
    const { layout, made } = position(state, data);
    return made.length + 1 === layout.panels.length;
  }

  /** @param {BladeState} state @param {BladeData} data */
  function status(state, data) {
    const { length } = state.cuts[state.page];
    if (solved(state, data)) return `Every panel is free, after ${Dom.plural(length, "cut")}.`;
    return length ? `Snip! Now there are ${length + 1} pieces.` : "Tap a line to cut along it.";
  }

  /** @param {Widget<BladeState, BladeData>} w */
  function view(w) {
    const { data } = w;
    /** @param {WallPlace} [refused] */
    function draw(refused) {
      const { layout, made } = position(w.state, data);
      const words = `${LayoutPictures.describe(layout)} ${Dom.plural(made.length, "cut")} made.`;
      board.configure({ rows: layout.rows, cols: layout.cols });
      board.draw(Guillotine.draw(layout, made, board.cell, refused), words);
    }
    /** @param {WallPlace} place */
    function cut(place) {
      const { layout, made } = position(w.state, data);
      const pieces = Guillotine.pieces(layout, made);
      if (Guillotine.allowed(layout, pieces, place)) {
        const state = withCuts(w.state, data, [...made, place]);
        return w.set(state, undefined, solved(state, data) ? "good" : "");
      }
      draw(place);
      if (!Guillotine.under(pieces, place)) w.say("That line is cut already.");
      else w.say("The blade cannot stop halfway, so it would slice a panel.", "bad");
    }
    function help() {
      const { layout, made } = position(w.state, data);
      const place = Guillotine.next(layout, made);
      if (place) cut(place);
      else if (solved(w.state, data)) w.say(status(w.state, data), "good");
      else w.say("Jammed! Every line that is left runs into a panel.", "bad");
    }
    /** @param {Spot} spot */
    function describe(spot) {
      if (spot.kind !== "wall") return "";
      const { layout, made } = position(w.state, data);
      if (!Guillotine.under(Guillotine.pieces(layout, made), spot)) return "cut";
      return Layouts.has(data.pages[w.state.page], spot) ? "wall" : "no wall";
    }
    const { rows, cols } = data.pages[0];
    const label = "Layout to cut";
    const board = new Board({ label, rows, cols, size: 240, tap: "wall", onTap: cut, describe });
    const names = data.pages.map((_, page) => "ABCD"[page]);
    const pick = Dom.choice("Layout", [...names.entries()], (page) => w.update({ page }));
    w.stage.append(...(names.length > 1 ? [pick.element] : []), board.element);
    w.panel.append(Dom.row(Dom.button("Find me a cut", help, "gp-primary")));
    return (/** @type {BladeState} */ { page }) => {
      pick.show(page);
      draw();
    };
  }

  /** @type {WidgetSpec<BladeState, BladeData>} */
  const spec = {
    version: 1,
    start: ({ pages }) => ({ page: 0, cuts: pages.map(() => []) }),
    valid: ({ page, cuts }, data) =>
      Boolean(Number.isInteger(page) && cuts[page] && cuts.length === data.pages.length) &&
      cuts.every((_, each) => {
        const { layout, made } = position({ page: each, cuts }, data);
        return made.every((cut, i) =>
          Guillotine.allowed(layout, Guillotine.pieces(layout, made.slice(0, i)), cut),
        );
      }),
    write: ({ page, cuts }) => [page, ...cuts.map((each) => each.join("c"))].join("-"),
    read(text) {
      const [page, ...cuts] = text.split("-");
      return { page: Number(page), cuts: cuts.map((c) => (c ? c.split("c").map(Number) : [])) };
    },
    status,
    view,
    solved,
    solution(state, data) {
      const { layout, made } = position(state, data);
      return withCuts(state, data, Guillotine.finish(layout, made));
    },
  };
  Widget.define("blade", spec);
}
