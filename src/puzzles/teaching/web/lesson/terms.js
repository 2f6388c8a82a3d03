// Words that explain themselves. A tap on one shows its entry, from a template at the page's end.
{
  const EDGE = 8; // pixels kept clear round the entry
  const tip = document.createElement("div");
  tip.className = "gp-tip md-typeset";
  tip.setAttribute("role", "status");
  document.body.append(tip);
  /** @type {HTMLElement | null} */
  let open = null;

  /** Until now a term was plain text. A reply waits in a template. @param {ParentNode} within */
  const wake = (within) => {
    for (const term of within.querySelectorAll("[data-term]")) {
      term.removeAttribute("title");
      term.setAttribute("role", "button");
      term.setAttribute("tabindex", "0");
      term.setAttribute("aria-expanded", "false");
    }
    for (const template of within.querySelectorAll("template")) wake(template.content);
  };

  const shut = () => {
    open?.setAttribute("aria-expanded", "false");
    open = null;
    tip.replaceChildren();
  };

  /** Under the word if there is room, or else over it. On a slide it is enlarged as the word is. @param {HTMLElement} term */
  const place = (term) => {
    const lines = [...term.getClientRects()];
    const enlarged = term.getBoundingClientRect().height / term.offsetHeight;
    const size = Number.parseFloat(getComputedStyle(term).fontSize) * enlarged;
    tip.style.cssText = `font-size: ${Math.min(Math.max(15, 0.9 * size), innerHeight / 20)}px`;
    const box = tip.getBoundingClientRect();
    const room = innerHeight - lines[lines.length - 1].bottom;
    const under = room >= box.height + 2 * EDGE || room >= lines[0].top;
    const word = under ? lines[lines.length - 1] : lines[0];
    const middle = word.left + word.width / 2;
    const furthest = document.documentElement.clientWidth - box.width - EDGE;
    const left = Math.max(EDGE, Math.min(furthest, middle - box.width / 2));
    const top = under ? word.bottom + EDGE : word.top - EDGE - box.height;
    tip.dataset.side = under ? "under" : "over";
    tip.style.setProperty("--point", `${middle - left}px`);
    tip.style.transform = `translate(${left - box.left}px, ${top - box.top}px)`;
  };

  /** @param {HTMLElement} term */
  const toggle = (term) => {
    const again = term === open;
    shut();
    const entry = document.querySelector(
      `template[data-entry="${CSS.escape(term.dataset.term ?? "")}"]`,
    );
    if (again || !(entry instanceof HTMLTemplateElement)) return;
    const home = term.closest("dialog") ?? document.body;
    if (tip.parentElement !== home) home.append(tip);
    tip.append(entry.content.cloneNode(true));
    open = term;
    term.setAttribute("aria-expanded", "true");
    place(term);
  };

  /** @param {Event} event @returns {HTMLElement | null} */
  const termAt = ({ target }) => (target instanceof Element ? target.closest("[data-term]") : null);

  document.addEventListener("click", (event) => {
    const term = termAt(event);
    if (!term) return;
    event.preventDefault(); // in an option or a fold's title, the tap is the word's alone
    toggle(term);
  });
  addEventListener("pointerup", (event) => termAt(event) || shut(), true);
  addEventListener(
    "keydown",
    (event) => {
      const term = ["Enter", " "].includes(event.key) && termAt(event);
      if (term || (open && event.key === "Escape")) event.preventDefault(); // or slides would end
      if (term) toggle(term);
      else shut();
    },
    true,
  );
  addEventListener("resize", () => (open?.getClientRects().length ? place(open) : shut()));
  addEventListener("DOMContentLoaded", () => wake(document));
}
