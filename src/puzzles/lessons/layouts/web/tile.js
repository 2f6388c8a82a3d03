/**
 * A layout on tracing paper, to turn and flip. A tray keeps each different layout that it shows.
 *
 * @typedef {{page: number, at: number, seen: number[][]}} TileState places in each page's family
 * @typedef {{pages: Sketch[], turn: boolean[], flip: boolean[]}} TileData
 */
{
  /** @param {TileData} data @param {number} page */
  const family = ({ pages, turn, flip }, page) => Tiles.family(pages[page], [turn, flip]);

  /** @param {TileState} state */
  const status = ({ page, seen }) => `${Dom.plural(seen[page].length, "different layout")} so far.`;

  /** @param {Widget<TileState, TileData>} w */
  function view(w) {
    const { data } = w;
    const sheet = Dom.make("div", { class: "gp-tracing" });
    const tray = Dom.make("div", { class: "gp-family" });
    /** @param {number} at */
    const sketch = (at) => ({ ...data.pages[w.state.page], walls: family(data, w.state.page)[at] });
    /** @param {"turn" | "flip"} move */
    function make(move) {
      const { page, seen } = w.state;
      const at = family(data, page).indexOf(Layouts.image(sketch(w.state.at), data[move]).walls);
      const fresh = !seen[page].includes(at);
      const words = fresh ? "A new one!" : at === w.state.at ? "No change!" : "Seen before.";
      const state = { page, at, seen: seen.map((s, i) => (fresh && i === page ? [...s, at] : s)) };
      w.set(state, `${words} ${status(state)}`);
      sheet.firstElementChild?.setAttribute("data-move", move);
    }
    const names = data.pages.map((_, page) => `Sheet ${"ABCD"[page]}`);
    const pick = Dom.choice("Sheet", [...names.entries()], (page) => w.update({ page, at: 0 }));
    const moves = Dom.row(
      Dom.button("Turn", () => make("turn"), "gp-primary"),
      Dom.button("Flip over", () => make("flip"), "gp-primary"),
    );
    w.stage.append(...(names.length > 1 ? [pick.element] : []), sheet);
    w.panel.prepend(moves);
    w.panel.append(tray);
    return (/** @type {TileState} */ { page, at, seen }) => {
      const { cols } = data.pages[page];
      pick.show(page);
      sheet.replaceChildren(Tiles.drawn(sketch(at), 150 / cols));
      tray.replaceChildren(...seen[page].map((each) => Tiles.drawn(sketch(each), 48 / cols)));
      tray.children[seen[page].indexOf(at)].classList.add("gp-showing");
    };
  }

  /** @type {WidgetSpec<TileState, TileData>} */
  const spec = {
    version: 1,
    start: ({ pages }) => ({ page: 0, at: 0, seen: pages.map(() => [0]) }),
    valid: ({ page, at, seen }, data) =>
      seen.length === data.pages.length &&
      seen[page].includes(at) &&
      seen.every(
        (places, i) =>
          places[0] === 0 &&
          new Set(places).size === places.length &&
          places.every((place) => Number.isInteger(place) && family(data, i)[place]),
      ),
    write: ({ page, at, seen }) => [page, at, ...seen.map((places) => places.join(""))].join("-"),
    read(text) {
      const [page, at, ...seen] = text.split("-");
      return { page: Number(page), at: Number(at), seen: seen.map((s) => [...s].map(Number)) };
    },
    status,
    view,
  };
  Widget.define("tile", spec);
}
