/**
 * The one board: a grid whose cells, walls or vertices are chosen by finger, mouse or keys.
 * It knows no rules. Its owner draws on it and hears what was chosen.
 *
 * span     two cells or two vertices, joined by a drag, two taps or two presses of Enter
 * stroke   the walls along one grid line, drawn by a drag
 *
 * A finger that moves at once scrolls the page, and changes nothing. To drag, it holds still first.
 *
 * @typedef {object} BoardOptions
 * @property {string} label
 * @property {number} rows
 * @property {number} cols
 * @property {number} [size] the longer side's natural length, in pixels
 * @property {SpotKind} [tap] what one tap chooses; without it, two taps make a span
 * @property {"cell" | "vertex"} [span]
 * @property {(spot: Spot) => void} [onTap]
 * @property {(from: Spot, to: Spot) => void} [onSpan]
 * @property {(walls: Spot[]) => void} [onStroke]
 * @property {(from: Spot, to: Spot) => number[]} [shape] a span's [row, col, height, width]
 * @property {(spot: Spot) => string} [describe] what a screen reader hears after a spot's name
 */
class Board {
  static #MARGIN = 8;
  static #HOLD = 350; // milliseconds
  static #SLIP = 10; // pixels that a finger may move while it holds
  static #made = 0;

  /** @type {number[] | null} The first end of an unfinished span. */
  #anchor = null;
  /** @type {{id: number, at: number[], dragging: boolean} | null} */
  #press = null;
  /** @type {{down: PointerEvent, at: number[], timer: number} | null} A finger that may yet scroll. */
  #finger = null;
  #cursor = [1, 1];
  #voice = Dom.make("span", { class: "gp-unseen", "aria-live": "polite" });
  #words = Dom.make("span", { hidden: true, id: `gp-board-${Board.#made++}` });
  #svg = /** @type {SVGSVGElement} */ (
    Svg.drawn({ width: 0, height: 0, body: "<g></g><g></g>", description: "" }).firstChild
  );
  /** The side of a cell, in the units that `draw` uses. */
  cell = 0;

  /** @param {BoardOptions} options */
  constructor(options) {
    this.options = options;
    const playable = Boolean(options.tap || options.span);
    const names = { "aria-label": options.label, "aria-describedby": this.#words.id };
    const role = playable ? { role: "application", tabindex: 0 } : { role: "img", tabindex: false };
    const parts = [this.#svg, this.#words, this.#voice];
    this.element = Dom.make("div", { class: "gp-board", ...role, ...names }, ...parts);
    this.configure({});
    if (playable) this.#listen();
  }

  /** Change some options, such as the size of the grid. @param {Partial<BoardOptions>} changes */
  configure(changes) {
    const before = JSON.stringify(this.options);
    const { rows, cols, size = 360, tap, span } = Object.assign(this.options, changes);
    if (this.cell && before === JSON.stringify(this.options)) return;
    this.cell = Math.min(96, size / Math.max(rows, cols));
    const edge = Board.#MARGIN;
    const [width, height] = [cols * this.cell + 2 * edge, rows * this.cell + 2 * edge];
    this.#svg.setAttribute("viewBox", `${-edge} ${-edge} ${width} ${height}`);
    for (const name of ["width", "height", "style"]) this.#svg.removeAttribute(name);
    this.element.style.cssText = `--width:${width}px;--ratio:${width / height}`;
    Object.assign(this.element.dataset, { rows, cols, cell: this.cell, span: span ?? "" });
    this.#anchor = null;
    this.#cursor = (tap ?? span) === "vertex" ? [0, 0] : [1, 1];
    this.#mark(null);
  }

  /** Show shapes made by `Svg`, and drop any unfinished span. @param {string} body */
  draw(body, description = "") {
    this.#svg.children[0].innerHTML = body;
    const keys = " Arrow keys move, Enter chooses and Escape cancels.";
    this.#words.textContent = description + (this.element.tabIndex ? "" : keys);
    this.#anchor = null;
    this.#mark(null);
  }

  #listen() {
    const { element } = this;
    const keepStill = (/** @type {Event} */ event) =>
      this.#press && event.cancelable && event.preventDefault();
    element.addEventListener("touchmove", keepStill, { passive: false });
    element.addEventListener("contextmenu", keepStill);
    element.onpointerdown = (event) => {
      this.#dropFinger();
      if (event.button || !event.isPrimary) return;
      element.classList.remove("gp-keys", "gp-swiped");
      const scrolls = getComputedStyle(element).touchAction !== "none";
      if (event.pointerType === "mouse" || !scrolls) return this.#grab(event);
      const hold = () => {
        this.#finger = null;
        element.classList.add("gp-held");
        this.#grab(event);
      };
      const timer = this.options.span ? setTimeout(hold, Board.#HOLD) : 0;
      this.#finger = { down: event, at: this.#locate(event), timer };
    };
    element.onpointermove = (event) => {
      const { clientX, clientY } = this.#finger?.down ?? event;
      const slip = Math.hypot(event.clientX - clientX, event.clientY - clientY);
      if (slip > Board.#SLIP) clearTimeout(this.#finger?.timer);
      if (slip > 2 * Board.#SLIP) this.#swiped();
      if (this.#press || !event.buttons) this.#move(event);
    };
    element.onpointerup = (event) => {
      clearTimeout(this.#finger?.timer);
      this.#release(event);
    };
    // The browser knows best what is a tap: a touch that stops a moving page makes no click.
    element.onclick = () => {
      const at = this.#finger?.at;
      this.#dropFinger();
      if (at) this.#pick(at);
    };
    element.onpointerleave = () => this.#mark(null);
    element.onpointercancel = () => (this.#press ? this.#cancel() : this.#swiped());
    element.onkeydown = (event) => this.#key(event);
    element.onfocus = () => {
      element.classList.toggle("gp-keys", element.matches(":focus-visible"));
      this.#mark(null);
    };
    element.onblur = () => {
      element.classList.remove("gp-keys");
      this.#mark(null);
    };
  }

  /** Begin a press that may become a drag. @param {PointerEvent} event */
  #grab(event) {
    // A finger is captured from the start.
    if (event.pointerType !== "touch") this.element.setPointerCapture(event.pointerId);
    this.#press = { id: event.pointerId, at: this.#locate(event), dragging: false };
    this.#move(event);
  }

  #dropFinger() {
    clearTimeout(this.#finger?.timer);
    this.#finger = null;
  }

  /** The finger was scrolling. In case it meant to draw, say how. */
  #swiped() {
    this.#dropFinger();
    this.element.classList.toggle("gp-swiped", Boolean(this.options.span));
  }

  /**
   * Where the pointer is, in half cells. Unlike `getScreenCTM`, this sees CSS transforms everywhere.
   * @param {PointerEvent} event
   */
  #locate({ clientX, clientY }) {
    const { left, top, width } = this.#svg.getBoundingClientRect();
    const scale = (this.options.cols * this.cell + 2 * Board.#MARGIN) / width;
    return [clientY - top, clientX - left].map(
      (v) => (2 * (v * scale - Board.#MARGIN)) / this.cell,
    );
  }

  /** The kind of spot that would be chosen next. */
  get #kind() {
    const { tap, span } = this.options;
    return this.#anchor ? span : (tap ?? span);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { tap, span, onStroke } = this.options;
    const [at, press] = [this.#locate(event), this.#press];
    const nearest = (/** @type {number[]} */ place) => Spots.nearest(this.options, place, span);
    if (press && press.id !== event.pointerId) return;
    if (press && span && !press.dragging) {
      // A shaky tap must stay a tap, so a drag begins only well away from the press.
      const moved = Math.hypot(at[0] - press.at[0], at[1] - press.at[1]);
      const left = String(nearest(at)) !== String(nearest(press.at));
      press.dragging = moved > 0.7 && (left || Boolean(tap));
    }
    if (!press?.dragging) return this.#mark(Spots.nearest(this.options, at, this.#kind));
    const walls = onStroke ? Spots.stroke(this.options, press.at, at) : [];
    this.#anchor = walls.length ? null : (nearest(press.at) ?? null);
    this.#mark(walls.length ? null : nearest(at), walls);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const { onStroke } = this.options;
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#move(event);
    this.#press = null;
    const at = press.dragging ? this.#locate(event) : press.at;
    this.#pick(at, press.dragging && onStroke ? Spots.stroke(this.options, press.at, at) : []);
  }

  /** A pointer has chosen a place, or some walls. @param {number[]} at @param {number[][]} walls */
  #pick(at, walls = []) {
    this.element.focus({ preventScroll: true });
    this.element.classList.remove("gp-keys", "gp-held");
    const point = Spots.nearest(this.options, at, this.#kind);
    if (walls.length) this.options.onStroke?.(walls.map(Spots.at));
    else if (point) this.#choose(point);
    this.#mark(null);
  }

  /** @param {number[]} point */
  #choose(point) {
    const { tap, span, onTap, onSpan } = this.options;
    const [spot, anchor] = [Spots.at(point), this.#anchor];
    this.#cursor = point;
    this.#anchor = null;
    if (anchor) onSpan?.(Spots.at(anchor), spot);
    else if (spot.kind === tap) onTap?.(spot);
    else if (spot.kind === span) {
      this.#anchor = point;
      this.#voice.textContent = "First corner chosen. Now choose the opposite one.";
    }
  }

  #cancel() {
    this.#anchor = this.#press = null;
    this.element.classList.remove("gp-held");
    this.#mark(null);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].indexOf(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow >= 0) this.#step(arrow >> 1, arrow % 2 ? 1 : -1);
    else if (event.key === "Enter" || event.key === " ") this.#choose(this.#cursor);
    else if (event.key === "Escape" && (this.#anchor || this.#press)) {
      this.#cancel();
      this.#voice.textContent = "Cancelled.";
    } else return;
    event.preventDefault();
    this.element.classList.add("gp-keys");
    this.#mark(null);
  }

  /** Move the cursor. Among walls it also stops on the cells between. @param {number} axis @param {number} way */
  #step(axis, way) {
    const { rows, cols, describe } = this.options;
    const point = [...this.#cursor];
    point[axis] += way * (this.#kind === "wall" && point[1 - axis] % 2 ? 1 : 2);
    const edge = Number(this.#kind !== "vertex");
    if (point[axis] >= edge && point[axis] <= 2 * [rows, cols][axis] - edge) this.#cursor = point;
    const spot = Spots.at(this.#cursor);
    const more = describe?.(spot);
    this.#voice.textContent = `${Spots.name(spot)}${more ? `: ${more}` : ""}.`;
  }

  /**
   * Show what would be chosen now: under the pointer, or else under the keyboard's cursor.
   * @param {number[] | null | undefined} point @param {number[][]} walls
   */
  #mark(point, walls = []) {
    const [half, anchor] = [this.cell / 2, this.#anchor];
    const keys = this.element.classList.contains("gp-keys");
    const at = point ?? (keys ? this.#cursor : anchor);
    let shapes = "";
    if (anchor && at) {
      const shape = this.options.shape ?? Spots.box;
      const area = Svg.area(shape(Spots.at(anchor), Spots.at(at)), this.cell);
      shapes += Svg.boxes([area], "gp-ghost accent accent-line", 4);
      shapes += Svg.circle(anchor[1] * half, anchor[0] * half, 6, "accent paper-line", 2);
    }
    for (const [y, x] of at ? [at] : walls) {
      const [tall, wide] = [y, x].map((v) => (v % 2 ? half - 5 : 6));
      const area = [x * half - wide, y * half - tall, 2 * wide, 2 * tall];
      shapes += Svg.boxes([area], "gp-ghost accent accent-line", keys ? 3 : 1.5);
    }
    this.#svg.children[1].innerHTML = shapes;
    this.element.dataset.cursor = String(this.#cursor);
  }
}
