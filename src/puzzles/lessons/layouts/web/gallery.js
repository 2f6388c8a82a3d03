/**
 * Every layout of a grid, to filter, group and choose from.
 *
 * facet    a way to sort layouts into groups: `of[i]` indexes layout i's group in `groups`
 *
 * @typedef {{title: string, groups: {key: string, label: string}[], of: number[]}} GalleryFacet
 * @typedef {{by: string, only: string, chosen: string}} GalleryState
 *   a facet's name, a group's key and a layout's walls; each may be empty
 * @typedef {object} GalleryData
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} layouts
 * @property {Record<string, GalleryFacet>} facets
 * @property {[string, ...boolean[]][]} symmetries
 */
{
  const DRAWN_AT_ONCE = 24; // so that a slow phone is never busy for long
  const SMALLEST_TILE = 30; // pixels, on a full screen; if that is too big, the tiles scroll

  /** The indices of the layouts that pass the filter. @param {GalleryState} state @param {GalleryData} data */
  const shown = ({ only }, { layouts, facets }) =>
    [...layouts.keys()].filter(
      (i) => !only || Object.values(facets).some(({ groups, of }) => groups[of[i]].key === only),
    );

  /** A layout's different turns and mirrors, each with a name. @param {string} walls @param {GalleryData} data */
  function images(walls, { rows, cols, symmetries }) {
    /** @type {Map<string, string>} */
    const found = new Map();
    for (const [name, ...moves] of symmetries) {
      const image = Layouts.image({ rows, cols, walls }, moves).walls;
      if (!found.has(image)) found.set(image, name);
    }
    return found;
  }

  /** @param {GalleryState} state @param {GalleryData} data */
  function status(state, data) {
    const { rows, cols, layouts, facets } = data;
    const index = layouts.indexOf(state.chosen);
    if (index < 0) {
      const count = shown(state, data).length;
      return `Showing ${count} of ${layouts.length}. Choose one to see its turns and mirrors.`;
    }
    const { panels } = Layouts.layout({ rows, cols, walls: state.chosen });
    const others = images(state.chosen, data).size - 1;
    const centre = facets.centre?.groups[facets.centre.of[index]].label.toLowerCase();
    const made = others ? Dom.plural(others, "other layout") : "nothing new";
    return `${Dom.plural(panels.length, "panel")}${centre ? `; ${centre}` : ""}. Turns and mirrors make ${made}.`;
  }

  /** Arrow keys move among the tiles, of which only one is a tab stop. @param {HTMLElement} wall @param {KeyboardEvent} event */
  function rove(wall, event) {
    const tiles = [...wall.querySelectorAll("button")];
    const here = /** @type {HTMLButtonElement} */ (event.target);
    const at = tiles.indexOf(here);
    const under = (/** @type {HTMLElement} */ tile) =>
      Math.abs(tile.offsetLeft - here.offsetLeft) < here.offsetWidth / 2;
    const next = {
      ArrowLeft: () => tiles[at - 1],
      ArrowRight: () => tiles[at + 1],
      ArrowUp: () => tiles.slice(0, at).reverse().find(under),
      ArrowDown: () => tiles.slice(at + 1).find(under),
      Home: () => tiles[0],
      End: () => tiles.at(-1),
    }[event.key];
    if (!next || event.altKey) return;
    event.preventDefault();
    next()?.focus();
  }

  /** On a full screen, make the tiles as large as lets them all show. @param {HTMLElement} wall */
  function fit(wall) {
    if (!wall.closest(".gp-full")) return;
    let size = SMALLEST_TILE;
    for (let step = 256; step >= 1; step /= 2) {
      wall.style.setProperty("--tile", `${size + step}px`);
      if (wall.scrollHeight <= wall.clientHeight && size + step < wall.clientWidth) size += step;
    }
    wall.style.setProperty("--tile", `${size}px`);
  }

  /** @param {Widget<GalleryState, GalleryData>} w */
  function view(w) {
    const { rows, cols, layouts, facets } = w.data;
    const picture = (/** @type {string} */ walls) =>
      LayoutPictures.draw(Layouts.layout({ rows, cols, walls }), 14);
    const tiles = layouts.map((walls, i) => {
      const tile = Dom.make("button", {
        type: "button",
        class: "gp-tile",
        tabindex: -1,
        "aria-label": `Layout ${i + 1}`,
      });
      tile.onclick = () => w.update({ chosen: w.state.chosen === walls ? "" : walls });
      tile.onfocus = () => makeTabStop(tile);
      return tile;
    });
    let stop = tiles[0];
    /** @param {HTMLButtonElement} tile */
    function makeTabStop(tile) {
      stop.tabIndex = -1;
      stop = tile;
      stop.tabIndex = 0;
    }
    function drawFrom(first = 0) {
      for (const [i, tile] of tiles.slice(first, first + DRAWN_AT_ONCE).entries()) {
        const drawn = picture(layouts[first + i]);
        tile.innerHTML = Svg.inline({ ...drawn, description: "" });
        tile.setAttribute("aria-label", `Layout ${first + i + 1}. ${drawn.description}`);
      }
      if (first + DRAWN_AT_ONCE < tiles.length) setTimeout(drawFrom, 0, first + DRAWN_AT_ONCE);
    }

    const titles = Object.entries(facets).map(([name, { title }]) => [name, title]);
    const labels = Object.values(facets).flatMap(({ groups }) =>
      groups.map(({ key, label }) => [key, label]),
    );
    const by = Dom.select("Group by", [["", "Nothing"], ...titles], (by) =>
      w.update({ by, chosen: "" }),
    );
    const only = Dom.select("Show", [["", "All"], ...labels], (only) =>
      w.update({ only, chosen: "" }),
    );
    const wall = Dom.make("div", {
      class: "gp-wall",
      role: "group",
      "aria-label": "Layouts; arrow keys move among them",
    });
    const family = Dom.make("div", { class: "gp-family" });
    const sandbox = /** @type {HTMLAnchorElement} */ (w.root.querySelector("a[data-sandbox]")).href;
    const open = Dom.make("a", { class: "gp-button" }, "Open in the sandbox");
    let arranged = "";

    /** @param {GalleryState} state */
    function arrange(state) {
      const indices = shown(state, w.data);
      const facet = facets[state.by];
      const groups = (facet?.groups ?? [{ label: "" }]).flatMap(({ label }, group) => {
        const members = indices.filter((i) => !facet || facet.of[i] === group).map((i) => tiles[i]);
        if (!members.length) return [];
        const count = ` · ${Dom.plural(members.length, "layout")}`;
        const words = [
          Dom.make("strong", {}, label),
          Dom.make("span", { class: "gp-note" }, count),
        ];
        const title = facet ? [Dom.make("p", {}, ...words)] : [];
        return [Dom.make("div", { class: "gp-tiles" }, ...title, ...members)];
      });
      wall.dataset.by = state.by;
      wall.replaceChildren(...groups);
      if (arranged) wall.scrollTop = 0; // not while loading, when it would force a layout
      makeTabStop(wall.querySelector("button") ?? stop);
      fit(wall);
    }

    // Both events come after the base has followed a link, and scrolled to the widget's top.
    for (const event of ["load", "hashchange"]) {
      addEventListener(event, () => {
        const tile = tiles[layouts.indexOf(w.state.chosen)];
        if (!tile?.isConnected || Saved.parse(location.hash)?.id !== w.id) return;
        makeTabStop(tile);
        tile.scrollIntoView({ block: "center" });
      });
    }
    new ResizeObserver(() => fit(wall)).observe(wall);
    wall.onkeydown = (event) => rove(wall, event);
    w.panel.prepend(Dom.row(by.element, only.element), wall);
    w.panel.append(Dom.make("div", { class: "gp-chosen" }, w.status, family, open));
    if (Math.max(rows, cols) <= 3) {
      wall.after(Dom.note("A panel has the colour of its top-left cell."));
    }
    // Draw nothing until the reader comes near: most of the page's loading would go on this.
    const nearing = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        nearing.disconnect();
        drawFrom();
      },
      { rootMargin: "600px" },
    );
    nearing.observe(wall);
    return (/** @type {GalleryState} */ state) => {
      const { chosen } = state;
      by.input.value = state.by;
      only.input.value = state.only;
      if (arranged !== `${state.by} ${state.only}`) arrange(state);
      arranged = `${state.by} ${state.only}`;
      const kin = chosen ? images(chosen, w.data) : new Map();
      for (const [i, tile] of tiles.entries()) {
        Dom.pressed(tile, layouts[i] === chosen);
        tile.classList.toggle("gp-kin", kin.has(layouts[i]));
      }
      family.replaceChildren(
        ...[...kin].map(([walls, name]) => {
          const drawn = picture(walls);
          const card = Svg.drawn({ ...drawn, description: `${name}: ${drawn.description}` });
          card.title = name;
          return card;
        }),
      );
      open.hidden = family.hidden = !chosen;
      open.href =
        sandbox + Saved.fragment("sandbox", 1, Layouts.code({ rows, cols, walls: chosen }));
    };
  }

  /** @type {WidgetSpec<GalleryState, GalleryData>} */
  const spec = {
    version: 1,
    start: () => ({ by: "", only: "", chosen: "" }),
    valid: (state, data) =>
      ["", ...Object.keys(data.facets)].includes(state.by) &&
      ["", ...data.layouts].includes(state.chosen) &&
      typeof state.only === "string" &&
      shown(state, data).length > 0,
    ...Widget.fields({ by: String, only: String, chosen: String }),
    status,
    view,
  };
  Widget.define("gallery", spec);
}
