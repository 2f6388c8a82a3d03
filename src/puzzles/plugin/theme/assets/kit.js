// Search needs a server, so a page opened from a disk has no search box.
if (location.protocol === "file:") {
  for (const part of document.querySelectorAll('.md-search, label[for="__search"]')) part.remove();
}

// The index writes every size as 3×3 (see search.py). Search reads the box so; the reader's text stays.
for (const box of document.querySelectorAll(".md-search input")) {
  const size = /\b(\d+|[mn])\s*(?:[x×*]|-?by-?)\s*(\d+|[mn])\b/gi;
  Object.defineProperty(box, "value", {
    get: () => Reflect.get(HTMLInputElement.prototype, "value", box).replace(size, "$1×$2"),
    set: (text) => Reflect.set(HTMLInputElement.prototype, "value", text, box),
  });
}

// On a phone, Material pins the page behind the search and later scrolls it back to where it was.
// Unpin it before a result is followed, so that a place in this same page is reached and kept.
document.querySelector(".md-search")?.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("a"))) return;
  document.body.removeAttribute("data-md-scrolllock");
  document.body.style.top = "";
});

// A box that scrolls sideways can be reached by keyboard, and fades at an edge that cuts something.
{
  const mark = (/** @type {Element} */ box) => {
    const hidden = box.scrollWidth - box.clientWidth;
    if (hidden > 1 && !box.hasAttribute("tabindex")) box.setAttribute("tabindex", "0");
    box.classList.toggle("gp-wider", hidden > 1);
    box.classList.toggle("gp-cut-left", box.scrollLeft > 1);
    box.classList.toggle("gp-cut-right", hidden - box.scrollLeft > 1);
  };
  const observer = new ResizeObserver((changes) =>
    requestAnimationFrame(() => {
      for (const { target } of changes) mark(target);
    }),
  );
  for (const box of document.querySelectorAll("pre > code, .gp-scroll, .gp-math, .gp-long")) {
    observer.observe(box);
    // On a touch screen, Material takes the attribute from listings.
    new MutationObserver(() => mark(box)).observe(box, { attributeFilter: ["tabindex"] });
    box.addEventListener("scroll", () => mark(box));
  }
}

// Material unfolds everything for printing, so mark what the reader had left folded. This script
// comes before Material's, and so hears of the printing first.
addEventListener("beforeprint", () => {
  for (const box of document.querySelectorAll("details:not([open])")) {
    box.classList.add("gp-unopened");
  }
});
addEventListener("afterprint", () => {
  for (const box of document.querySelectorAll(".gp-unopened")) box.classList.remove("gp-unopened");
});
