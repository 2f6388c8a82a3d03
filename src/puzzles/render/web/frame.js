/** What surrounds every widget: its title, messages, tools and full screen. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
class Frame {
  static #ICONS = {
    Undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
    Redo: "m16 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h4",
    Reset: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
    Link: "m9 15 6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1m-5 5-1 1a4.9 4.9 0 0 1-7-7l1-1",
    "Full screen": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
    Close: "m5 5 14 14M19 5 5 19",
  };

  /** The board or main picture. */
  stage = Dom.make("div", { class: "gp-stage" });
  /** What has just happened: seen, and read out. */
  status = Dom.status();
  /** Controls, beside the stage or under it. It starts with the status. */
  panel = Dom.make("div", { class: "gp-panel" }, this.status);
  /** Anything that needs the whole width. */
  below = Dom.make("div", { class: "gp-below" });
  #notice = Dom.make("div", { class: "gp-notice", role: "alert" });
  #tools = Dom.make("div", { class: "gp-tools" });
  #echo = Dom.make("div", { class: "gp-echo", "aria-hidden": "true" });
  #pressed = -Infinity;
  #link = Dom.make("input", {
    class: "gp-link",
    readonly: true,
    hidden: true,
    "aria-label": "Link to this position",
  });

  /** @param {HTMLElement} root */
  constructor(root) {
    const title = root.dataset.title ?? "";
    this.root = root;
    this.heading = Dom.make("p", { class: "gp-title" }, Dom.make("strong", {}, title));
    const main = Dom.make("div", { class: "gp-main" }, this.stage, this.panel, this.below);
    const names = { role: "group", "aria-label": title, "data-search-exclude": true };
    const parts = [this.heading, this.#notice, main, this.#tools, this.#link];
    this.live = Dom.make("div", { class: "gp-live", ...names }, ...parts);
    // The theme turns the page on N and P, and searches on S and F, unless the key stops here.
    this.live.addEventListener("keydown", (event) => event.stopPropagation());
    const notePress = (/** @type {Event} */ { target }) => {
      const control = /** @type {Element} */ (target).closest("button, select, input");
      if (control) this.#pressed = performance.now();
    };
    for (const name of ["click", "change"]) this.live.addEventListener(name, notePress, true);
  }

  /** Show a message and read it out. @param {string} message @param {"" | "good" | "bad"} tone */
  say(message, tone = "") {
    this.status.dataset.tone = tone;
    this.status.replaceChildren(Dom.make("span", {}, message)); // a new node, so a repeat is heard
    this.#echo.remove();
    if (message && performance.now() - this.#pressed < 1000) this.#repeatIfUnseen(message);
  }

  /** A control's message shows for a while at the screen's edge, if its place is out of sight. @param {string} message */
  #repeatIfUnseen(message) {
    const { top, bottom, height } = this.status.children[0].getBoundingClientRect();
    const header = this.live.closest("dialog") ? 0 : 48; // the theme's, which covers the page
    if (!height || (top >= header && bottom <= innerHeight)) return;
    const words = Dom.make("span", {}, message);
    this.#echo.replaceChildren(words);
    setTimeout(() => words.remove(), 5000);
    this.live[top < header ? "prepend" : "append"](this.#echo);
  }

  /** Say something about the link that opened the page, or nothing. @param {(Node | string)[]} parts */
  notify(...parts) {
    this.#notice.replaceChildren(...parts);
  }

  /** Add a button to the tools. @param {string} name @param {() => void} press */
  tool(name, press) {
    const d = /** @type {Record<string, string>} */ (Frame.#ICONS)[name];
    const icon = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${d}"/></svg>`;
    const button = Dom.button(
      Dom.drawn(icon),
      press,
      `gp-tool gp-${name.split(" ")[0].toLowerCase()}-tool`,
    );
    button.append(name);
    this.#tools.append(button);
    return button;
  }

  /** Show a link and copy it; with no address, put it away. */
  async offer(address = "") {
    this.#link.hidden = !address;
    this.#link.value = address;
    if (!address) return;
    this.#link.select();
    this.#link.scrollIntoView({ block: "nearest" });
    this.say("The link to this position is below, ready to copy.");
    if (await Dom.copy(address)) this.say("Link copied. It opens this very position.");
  }

  /** Add the tools that fill the screen and leave it. A dialog does it where the browser will not. */
  allowFullScreen() {
    const { root, live } = this;
    const dialog = Dom.make("dialog", { class: "gp-full", "aria-label": root.dataset.title ?? "" });
    let unwatch = () => {};
    const open = this.tool("Full screen", () => {
      root.style.minHeight = `${root.offsetHeight}px`; // so that the page keeps its place
      dialog.append(live);
      root.append(dialog);
      dialog.showModal();
      unwatch = Projector.watch(live);
      live.requestFullscreen?.().catch(() => {});
    });
    this.tool("Close", () => dialog.close());
    live.onfullscreenchange = () => document.fullscreenElement || dialog.close();
    dialog.onclose = () => {
      dialog.replaceWith(live); // moving the element also ends the browser's full screen
      unwatch();
      root.style.minHeight = "";
      open.focus({ preventScroll: true });
    };
  }
}
