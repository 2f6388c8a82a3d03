/**
 * A figure that the reader moves, as puzzles.render.live writes it. Each frame waits in a template.
 *
 * frame   a picture and its caption, numbered with the last slider running fastest
 * strut   an unseen copy of the tallest picture or caption, which keeps the page from jumping
 * tour    the frames that a clicker visits. `data-ahead` and `data-behind` say which ways it can
 *         go, and a `gp-step` event takes it there
 */
// biome-ignore lint/correctness/noUnusedVariables: the page uses it
class Live {
  /** @param {HTMLElement} root */
  static mount(root) {
    return new Live(root);
  }

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.frames = [...root.querySelectorAll("template")].map((each) => each.content);
    this.sliders = [...root.querySelectorAll("input")];
    this.tour = (root.dataset.live ?? "").split(" ").map(Number);
    this.stop = 0;
    this.timer = 0;
    this.width = 0;
    root.insertAdjacentHTML(
      "afterbegin",
      `<div></div><figure class="gp-figure"><div></div><figcaption><span></span></figcaption></figure>
       <span class="gp-heard" aria-live="polite"></span>`,
    );
    const [ruler, figure, heard, controls] = root.children;
    this.ruler = ruler;
    this.heard = heard;
    this.places = [figure, figure.children[1]]; // each shows its first child
    this.play = root.querySelector(".gp-play");
    controls.removeAttribute("hidden");
    root.classList.add("gp-moves");
    this.#listen();
    this.#visit(0);
    this.#steady();
    new ResizeObserver(() => this.#steady()).observe(ruler);
  }

  get #frame() {
    return this.sliders.reduce((sum, { max, value }) => sum * (+max + 1) + +value, 0);
  }

  #listen() {
    for (const slider of this.sliders) {
      slider.addEventListener("input", () => this.#rest());
      // In a question, Enter would check the answer.
      slider.addEventListener(
        "keydown",
        (event) => event.key === "Enter" && event.stopPropagation(),
      );
      for (const arrow of slider.parentElement?.querySelectorAll("[data-by]") ?? []) {
        arrow.addEventListener("mousedown", (event) => event.preventDefault()); // takes no focus
        arrow.addEventListener("click", () => {
          slider.valueAsNumber += Number(arrow.getAttribute("data-by"));
          this.#rest();
        });
      }
    }
    this.play?.addEventListener("click", () => (this.timer ? this.#rest() : this.#run()));
    this.root.addEventListener("gp-step", (event) => {
      this.#visit(this.stop + /** @type {CustomEvent} */ (event).detail);
      this.#rest();
    });
  }

  /** Show the frame at which the sliders stand. */
  #show() {
    const parts = this.frames[this.#frame].children;
    for (const [i, place] of this.places.entries()) {
      place.firstElementChild?.replaceWith(parts[i].cloneNode(true));
    }
    for (const slider of this.sliders) {
      const words = JSON.parse(slider.dataset.words ?? "")[slider.value];
      const row = /** @type {HTMLElement} */ (slider.parentElement);
      slider.setAttribute("aria-valuetext", words);
      row.querySelector("b")?.replaceChildren(words);
      row.style.setProperty("--share", String(+slider.value / (+slider.max || 1)));
      row.toggleAttribute("data-first", slider.value === "0");
      row.toggleAttribute("data-last", slider.value === slider.max);
    }
  }

  /** Stop any play, and tell a screen reader what is now in view. */
  #rest() {
    clearInterval(this.timer);
    this.timer = 0;
    this.play?.replaceChildren("Play");
    this.root.classList.remove("gp-playing");
    this.#show();
    const [body, caption] = this.frames[this.#frame].children;
    const varies = this.frames.some((each) => each.children[1].textContent !== caption.textContent);
    const pictures = [...body.querySelectorAll("[role=img]")].slice(0, 3);
    const described = pictures.map((each) => each.getAttribute("aria-label")).join(" ");
    this.heard.textContent = varies ? caption.textContent : described || body.textContent;
  }

  /** Run the last slider to its end, in about ten seconds if that leaves time to follow it. */
  #run() {
    const slider = this.sliders[this.sliders.length - 1];
    const advance = () => {
      slider.value = slider.value === slider.max ? "0" : String(+slider.value + 1);
      if (slider.value === slider.max) this.#rest();
      else this.#show();
    };
    this.timer = setInterval(advance, Math.min(1200, Math.max(200, 10_000 / +slider.max)));
    this.play?.replaceChildren("Pause");
    this.root.classList.add("gp-playing");
    advance();
  }

  /** @param {number} stop */
  #visit(stop) {
    this.stop = stop;
    let frame = this.tour[stop];
    for (const slider of [...this.sliders].reverse()) {
      slider.value = String(frame % (+slider.max + 1));
      frame = Math.floor(frame / (+slider.max + 1));
    }
    this.root.toggleAttribute("data-behind", stop > 0);
    this.root.toggleAttribute("data-ahead", stop + 1 < this.tour.length);
    this.#show();
  }

  /** Lay every frame out once at this width, and keep a strut for any that outgrows the others. */
  #steady() {
    const width = this.ruler.clientWidth;
    if (!width || width === this.width) return;
    this.width = width;
    for (const [i, place] of this.places.entries()) {
      const kept = [...place.querySelectorAll(":scope > .gp-strut")];
      const tried = this.frames.map((frame) => {
        const strut = /** @type {Element} */ (frame.children[i].cloneNode(true));
        strut.classList.add("gp-strut");
        strut.setAttribute("aria-hidden", "true");
        for (const named of strut.querySelectorAll("[id]")) named.removeAttribute("id");
        return strut;
      });
      place.firstElementChild?.after(...tried);
      const height = (/** @type {Element} */ each) => each.getBoundingClientRect().height;
      const tallest = [...kept, ...tried].reduce((a, b) => (height(b) > height(a) ? b : a));
      for (const each of tried) if (each !== tallest) each.remove();
    }
  }
}
