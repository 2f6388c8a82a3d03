/** The three uses of a set: sheets, a link for pupils, and a key. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const GivingOut = (() => {
  const PAUSE = 150; // milliseconds without typing, before the preview is made again
  const { make, note, status } = Dom;

  /** Make a link carry the set with it. @param {Sets} sets @param {HTMLAnchorElement} link */
  function carrying(sets, link) {
    const page = link.href;
    sets.watch(() => {
      link.href = page + Links.write(sets.set);
      link.hidden = !sets.set.items.length;
    });
    return link;
  }

  /** A box that holds a link to the set, and a button that copies it. @param {Sets} sets @param {string} page @param {string} label @param {string} words */
  function copier(sets, page, label, words) {
    const box = make("input", {
      type: "text",
      readonly: true,
      placeholder: "Tick an exercise first",
    });
    const said = status();
    const button = Dom.button(words, async () => said.replaceChildren(await Links.copy(box)));
    box.onfocus = () => box.select();
    sets.watch(() => {
      const { set } = sets;
      const link = set.items.length ? page + Links.write(set) : "";
      if (box.value !== link) box.value = link;
      Dom.enable(button, link);
      said.textContent = "";
    });
    return { field: Dom.labelled(label, box), box, button, said };
  }

  /** What stands in place of the link while an assignment has changes. @param {Sets} sets @param {(words: string) => void} decided */
  function question(sets, decided) {
    const named = make("bdi");
    /** @param {string} label @param {string} means @param {() => string} decide */
    const answer = (label, means, decide) =>
      make(
        "div",
        {},
        make(
          "dt",
          {},
          Dom.button(label, () => decided(decide())),
        ),
        make("dd", {}, means),
      );
    const keeps = "Work and results stay together. A pupil’s next hand-in replaces their mark.";
    const answers = make(
      "dl",
      {},
      answer("Begin a new assignment", "It starts blank, with results of its own.", () => {
        const alike = sets.origin()?.title === sets.set.title.trim();
        sets.beginNew();
        return `This is a new assignment. The old one is under “Your sets”.${alike ? " Give this one a title of its own in step 2." : ""}`;
      }),
      answer("Correct that assignment", keeps, () => {
        sets.correct();
        return "Corrected. Send this link: the old one still opens the set as it was.";
      }),
      answer("Drop the changes", "Go back to the set that was given out.", () => {
        sets.drop();
        return "The changes are dropped. Undo brings them back.";
      }),
    );
    const asking = make("p", {}, "You have changed ", named, ", whose link has been given out.");
    const element = make("div", { class: "gp-decide" }, asking, answers);
    sets.watch(() => {
      const origin = sets.origin();
      element.hidden = !origin;
      named.textContent = origin?.title ? `“${origin.title}”` : "a set";
    });
    return element;
  }

  /** @param {Printer} printer @param {Printer["job"]} job @param {HTMLElement} said */
  const printButton = (printer, job, said, kind = "") =>
    Dom.button(`Print ${job}`, async () => said.replaceChildren(await printer.print(job)), kind);

  /** @param {Printer} printer @param {"large" | "rules" | "glossary" | "bothSides" | "worked"} name @param {string} label */
  function option(printer, name, label) {
    const box = Dom.checkbox(label, (on) => printer.choose({ [name]: on }));
    printer.watch(() => Object.assign(box.input, { checked: printer.options[name] }));
    return box.element;
  }

  /** @param {Printer} printer */
  function paperMenu(printer) {
    const papers = [
      ["a4", "A4"],
      ["letter", "Letter"],
    ];
    const menu = Dom.select("Paper", papers, (paper) =>
      printer.choose({ paper: paper === "a4" ? paper : "letter" }),
    );
    menu.input.value = printer.chosen.paper;
    return menu.element;
  }

  /** The first sheet's pages, shrunk. They stand apart from the page's styles, as on paper. */
  function preview() {
    const host = make("div", { class: "gp-proofs", role: "img" });
    const wanted = /\/(pictures|figures|paper|sheets|lesson-sheet|kit)\.css$/;
    const links = [...document.querySelectorAll("link")].filter(({ href }) => wanted.test(href));
    const styles = links.map(({ href }) => make("link", { rel: "stylesheet", href }));
    const desk = make("div", { class: "gp-desk" });
    host.attachShadow({ mode: "open" }).append(...styles, desk);
    const scale = () => {
      const frame = /** @type {HTMLElement | null} */ (desk.firstElementChild);
      if (frame)
        desk.style.setProperty("--scale", String(frame.clientWidth / (212 * Pagination.MM)));
    };
    new ResizeObserver(() => requestAnimationFrame(scale)).observe(host);
    /** @param {HTMLElement[]} pages */
    function show(pages) {
      desk.replaceChildren(...pages.map((page) => make("div", {}, page)));
      host.hidden = !pages.length;
      host.setAttribute(
        "aria-label",
        `A preview of the first sheet: ${Dom.plural(pages.length, "page")}.`,
      );
      scale();
    }
    return { host, show };
  }

  /** @param {Printer} printer @param {HTMLElement[]} onward links to other pages */
  function sheets(printer, onward) {
    const counts = Sheets.upTo(Pool.VARIANTS).map((count) => [String(count)]);
    const variants = Dom.select("Variants", counts, (count) =>
      printer.choose({ variants: Number(count) }),
    );
    variants.input.value = String(printer.chosen.variants);
    const [summary, said, proofs] = [status(), status(), preview()];
    let timer = 0;
    printer.watch(() => {
      said.textContent = "";
      clearTimeout(timer);
      timer = setTimeout(refresh, PAUSE);
    });
    function refresh() {
      const { stock, options, obstacle } = printer;
      const pages = stock && !obstacle ? Sheets.pages(stock, [1], options) : [];
      proofs.show(pages);
      summary.textContent = obstacle || (stock ? describe(stock, options, pages.length) : "");
    }
    return make(
      "div",
      { class: "gp-sheet" },
      Dom.row(variants.element, paperMenu(printer)),
      make(
        "div",
        { class: "gp-switches" },
        option(printer, "large", "Large print"),
        option(printer, "glossary", "Picture glossary"),
        option(printer, "rules", "Rules of the puzzle"),
        option(printer, "bothSides", "I print on both sides"),
        option(printer, "worked", "Worked solutions in the key"),
      ),
      summary,
      Dom.row(
        printButton(printer, "sheets", said, "gp-primary"),
        printButton(printer, "key", said),
        ...onward,
      ),
      said,
      note("For a PDF, choose “Save as PDF” as the printer."),
      proofs.host,
    );
  }

  /** @param {Stock} stock @param {PrintOptions} options @param {number} pages of the first sheet */
  function describe(stock, { variants, bothSides }, pages) {
    const paper = bothSides ? Dom.plural(pages / 2, "leaf", "leaves") : Dom.plural(pages, "page");
    const different = Sheets.different(stock, variants);
    if (variants === 1) return `One sheet for everybody, of ${paper}.`;
    if (different === variants) return `${variants} different sheets. The first takes ${paper}.`;
    return `Only ${different} of the ${variants} sheets differ: tick another exercise for more. The first takes ${paper}.`;
  }

  /** Pupils on their own devices draw variants unseen by each other, so some may meet the same. @param {Stock | null} stock */
  function variety(stock) {
    if (!stock?.set.varied) return "";
    const families = stock.families.flatMap((family) => (family ? [family] : []));
    if (!families.length) return "A lesson is the same for everybody.";
    const CLASS = 32;
    const alike = families.reduce((chance, family) => {
      const pairs = family.flatMap((a) => family.filter((b) => a.id === b.id));
      return (chance * pairs.length) / family.length ** 2;
    }, 1);
    const sharing = Math.round(CLASS * (1 - (1 - alike) ** (CLASS - 1)));
    if (sharing < 2) return `In a class of ${CLASS}, two pupils will seldom get the same set.`;
    return `In a class of ${CLASS}, about ${sharing} will get the same set as somebody else. Tick another exercise for more variety.`;
  }

  /** @param {Sets} sets @param {Printer} printer @param {HTMLElement[]} onward links to other pages */
  function link(sets, printer, onward) {
    const href = Pool.address("teachers/assignment.html");
    const labels = /** @type {const} */ ([
      ["varied", "Give each pupil their own variant"],
      ["marks", "Say whether an answer is right"],
      ["solutions", "Show solutions"],
    ]);
    const switches = labels.map(([name, label]) => {
      const box = Dom.checkbox(label, (on) => sets.change({ [name]: on }));
      sets.watch(() => Object.assign(box.input, { checked: sets.set[name] }));
      return box.element;
    });
    const varied = note();
    printer.watch(() => {
      varied.textContent = variety(printer.stock);
      varied.hidden = !varied.textContent;
    });
    const { field, box, button, said } = copier(sets, href, "Link for your pupils", "Copy link");
    button.classList.add("gp-primary");
    const view = make("a", { class: "gp-button", href, target: "_blank" }, "Open the pupil’s view");
    const onDisk = location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname);
    const warning = "This copy of the site is on your own computer, so its links open only here.";
    // Any of these may put the link in her hands: a menu copies it, and so does an address bar.
    for (const event of ["click", "auxclick", "contextmenu", "copy", "dragstart"]) {
      for (const each of [box, button, view]) {
        each.addEventListener(event, () => sets.giveOut(), { capture: true });
      }
    }
    const giving = make(
      "div",
      { class: "gp-giving" },
      field,
      Dom.row(button, carrying(sets, view), Package.button(sets, said)),
      said,
      onDisk ? note(warning) : "",
      Dom.row(...onward),
    );
    sets.watch(() => {
      giving.hidden = Boolean(sets.origin());
      if (giving.hidden) box.value = "";
    });
    const decided = (/** @type {string} */ words) => {
      said.textContent = words;
      button.focus();
    };
    return make(
      "div",
      { class: "gp-sheet" },
      make("div", {}, switches[0], varied, ...switches.slice(1)),
      question(sets, decided),
      giving,
    );
  }

  /** The key, folded away from a projector. @param {Printer} printer @param {boolean} printable whether no other button prints it */
  function key(printer, printable) {
    const list = make("ol", { class: "gp-answers" });
    const said = status();
    const menu = Dom.select("Key to variant", [], show);
    function show() {
      const { stock, obstacle } = printer;
      list.replaceChildren(
        ...(stock && fold.open ? Key.list(stock, Number(menu.input.value)) : []),
      );
      said.textContent = stock ? "" : obstacle;
    }
    const printing = printable
      ? [
          Dom.row(
            paperMenu(printer),
            option(printer, "worked", "With worked solutions"),
            printButton(printer, "key", said),
          ),
        ]
      : [];
    const inside = make("div", {}, Dom.row(menu.element), list, ...printing, said);
    const fold = Dom.fold("Show the key", inside);
    fold.ontoggle = show;
    printer.watch(() => {
      const { variants } = printer.options;
      const chosen = Math.min(Number(menu.input.value) || 1, variants);
      menu.input.replaceChildren(
        ...Sheets.upTo(variants).map((n) =>
          make("option", { value: n, selected: n === chosen }, String(n)),
        ),
      );
      menu.element.hidden = variants === 1;
      show();
    });
    return make("div", { class: "gp-sheet gp-keyed" }, fold);
  }

  return { sheets, link, key, copier, carrying };
})();
