/** Elements and controls. A string given as a child is always text, never markup. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Dom = (() => {
  /**
   * An element. An attribute that is `false` is left out.
   * @template {keyof HTMLElementTagNameMap} T
   * @param {T} tag
   * @param {Record<string, string | number | boolean>} attributes
   * @param {(Node | string)[]} children
   */
  function make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
    }
    element.append(...children);
    return element;
  }

  /** A span that holds markup made by `Svg`. @param {string} markup */
  function drawn(markup, kind = "gp-drawn") {
    const span = make("span", { class: kind });
    span.innerHTML = markup;
    return span;
  }

  /** A paragraph of small print. @param {(Node | string)[]} parts */
  const note = (...parts) => make("p", { class: "gp-note" }, ...parts);

  /** A paragraph for messages, which a screen reader hears as they come. */
  const status = () => make("p", { class: "gp-status", role: "status" });

  /** A box for text, under its label. @param {string} label @param {Element} box */
  const labelled = (label, box) =>
    make("label", { class: "gp-box gp-wide" }, make("span", {}, label), box);

  /** Something folded away under a few words. @param {string} words @param {Element} inside */
  const fold = (words, inside) =>
    make("details", { class: "gp-help" }, make("summary", {}, words), inside);

  /** @param {Node | string} label @param {() => void} press */
  function button(label, press, kind = "") {
    const element = make("button", { type: "button", class: `gp-button ${kind}` }, label);
    element.onclick = () => element.getAttribute("aria-disabled") === "true" || press();
    return element;
  }

  /**
   * Switch a button on or off. Unlike `disabled`, this leaves the keyboard's focus where it is.
   * @param {HTMLElement} element @param {unknown} on
   */
  const enable = (element, on) => element.setAttribute("aria-disabled", String(!on));

  /** Show whether a button is pressed in. @param {Element} element @param {boolean} on */
  const pressed = (element, on) => element.setAttribute("aria-pressed", String(on));

  /** @param {(Node | string)[]} controls */
  const row = (...controls) => make("div", { class: "gp-controls" }, ...controls);

  /**
   * A labelled menu. Options are [value, words].
   * @param {string} label @param {string[][]} options @param {(value: string) => void} change
   */
  function select(label, options, change) {
    const items = options.map(([value, words]) => make("option", { value }, words ?? value));
    const input = make("select", { "aria-label": label }, ...items);
    input.onchange = () => change(input.value);
    return { input, element: make("label", { class: "gp-field" }, label, input) };
  }

  /** @param {string} label @param {(on: boolean) => void} change */
  function checkbox(label, change) {
    const input = make("input", { type: "checkbox" });
    input.onchange = () => change(input.checked);
    return { input, element: make("label", { class: "gp-check" }, input, label) };
  }

  /**
   * A few buttons of which one is pressed. Options are [value, words].
   * @template {string | number} [T=string]
   * @param {string} label @param {[T, string?][] | (T & string)[][]} options @param {(value: T) => void} change
   */
  function choice(label, options, change) {
    const buttons = options.map(([value, words]) =>
      button(words ?? String(value), () => change(value)),
    );
    const group = { class: "gp-choice", role: "group", "aria-label": label };
    /** @param {T} value */
    function show(value) {
      for (const [i, each] of buttons.entries()) pressed(each, options[i][0] === value);
    }
    return { show, element: make("div", group, ...buttons) };
  }

  /** Hand the reader a file. @param {string} name @param {string | Blob} text */
  function download(name, text, type = "image/svg+xml") {
    const href = URL.createObjectURL(new Blob([text], { type }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Put text on the clipboard, if the browser allows it. @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }

  /** A whole number as the site writes it: 4096, 70,878. @param {number | bigint | string} n */
  const number = (n) => (BigInt(n) < 10_000 ? String(n) : BigInt(n).toLocaleString("en-GB"));

  /** "1 panel", "2 panels". @param {number | string} count @param {string} noun */
  const plural = (count, noun, many = `${noun}s`) =>
    `${number(count)} ${Number(count) === 1 ? noun : many}`;

  /** A moment in the reader's own style, such as "4 May, 09:30". @param {number} milliseconds */
  const when = (milliseconds) =>
    new Date(milliseconds).toLocaleString(undefined, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    });

  // After Back, Safari resets every box that has autocomplete="off". So make what it holds its default.
  addEventListener("pagehide", () => {
    for (const box of document.querySelectorAll("input")) {
      Object.assign(box, { defaultValue: box.value, defaultChecked: box.checked });
    }
  });

  return {
    make,
    drawn,
    note,
    status,
    labelled,
    fold,
    button,
    enable,
    pressed,
    row,
    select,
    checkbox,
    choice,
    download,
    copy,
    number,
    plural,
    when,
  };
})();
