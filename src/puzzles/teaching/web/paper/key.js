/** A set's numbered key: on paper, a table for marking and worked solutions; and on the screen. */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
const Key = (() => {
  const { make } = Dom;
  const ACROSS = 6; // questions in one table
  const WHICH = "A sheet has its variant at the top; in homework, each question has its own. ";

  /** A lesson's answers, which are the same in every variant. @param {Stock} stock @param {number} place */
  function lesson({ lessons }, place) {
    const answers = LessonCards.key(lessons[place], place + 1);
    return answers[0] ? answers : [make("p", {}, "This lesson’s questions did not load.")];
  }

  /** Every lesson's answers, in pieces that a page does not split. @param {Stock} stock @param {HTMLElement} bench */
  function lessons(stock, bench) {
    const pieces = stock.titles.flatMap((title, i) => {
      if (stock.families[i]) return [];
      const heading = make("h2", { class: "gp-part" }, `${i + 1}. Lesson: ${title}`);
      return lesson(stock, i).map((row, k) => make("div", {}, k ? "" : heading, row));
    });
    bench.replaceChildren(...pieces);
    return pieces.map(Pagination.measured);
  }

  /** The tables for marking, a page's worth to each. @param {Stock} stock @param {number[]} variants @param {HTMLElement} bench @param {number} room @param {number} used of the first page */
  function tables(stock, variants, bench, room, used) {
    const places = stock.families.flatMap((family, i) => (family ? i : []));
    if (!places.length) return [];
    const across = Math.ceil(places.length / Math.ceil(places.length / ACROSS));
    let left = room - used;
    return Pagination.chunks(places, across).flatMap((some) => {
      const heads = some.map((i) =>
        make("th", { scope: "col" }, make("b", {}, String(i + 1)), " ", stock.titles[i]),
      );
      const head = make(
        "thead",
        {},
        make("tr", {}, make("th", { scope: "col" }, make("b", {}, "Variant")), ...heads),
      );
      const rows = variants.map((variant) => {
        const dealt = Sheets.dealt(stock, variant);
        const cells = some.map((i) => make("td", {}, Pool.element(dealt[i]?.brief ?? "")));
        return make("tr", {}, make("th", { scope: "row" }, String(variant)), ...cells);
      });
      const table = (/** @type {HTMLElement[]} */ body) =>
        make(
          "div",
          { class: "gp-marking" },
          make("table", {}, head.cloneNode(true), make("tbody", {}, ...body)),
        );
      const whole = table(rows);
      bench.replaceChildren(whole);
      const lines = rows.map(Pagination.measured);
      const top = whole.offsetHeight - lines.reduce((sum, { height }) => sum + height, 0);
      if (left < top + lines[0].height) left = room;
      const taken = { element: whole, height: room - left };
      return Pagination.fill([taken, ...lines], room - top).map((page) => {
        const own = page.filter((line) => line !== taken);
        const height = own.reduce((sum, line) => sum + line.height, top);
        left = (page[0] === taken ? left : room) - height;
        return { element: table(own.map(({ element }) => element)), height };
      });
    });
  }

  /** Each different exercise once, in the order of the questions. @param {Stock} stock @param {number[]} variants @param {HTMLElement} bench @param {number} room */
  function solutions(stock, variants, bench, room) {
    const column = make("div", { class: "gp-column" });
    bench.replaceChildren(make("div", { class: "gp-columns" }, column));
    const width = column.offsetWidth;
    const dealt = variants.map((variant) => Sheets.dealt(stock, variant));
    const sections = stock.titles.flatMap((_, i) =>
      [...new Set(dealt.flatMap((sheet) => sheet[i] ?? []))].map((exercise) => {
        const section = Sheets.numbered(Pool.element(exercise.worked), i + 1);
        const whose = variants.filter((_, v) => dealt[v][i] === exercise);
        const label = `Variant${whose[1] ? "s" : ""} ${whose.join(", ")}`;
        if (variants[1]) section.firstElementChild?.append(" ", make("small", {}, label));
        Pagination.fitPictures(section, width, 0.55, 0.85);
        return section;
      }),
    );
    column.append(...sections);
    const tall = sections.filter((section) => section.offsetHeight > room);
    for (const section of tall) Pagination.fitPictures(section, width, 0.4, 0.5);
    return Pagination.chunks(Pagination.fill(sections.map(Pagination.measured), room), 2).map(
      (pair) => {
        const columns = pair.map((some) =>
          make("div", { class: "gp-column" }, ...some.map(({ element }) => element)),
        );
        return make("div", { class: "gp-columns" }, ...columns);
      },
    );
  }

  /** The key's pages. @param {Stock} stock @param {PrintOptions} options */
  function pages(stock, { paper, variants: count, worked }) {
    const style = { paper, large: false };
    const variants = Sheets.upTo(count);
    const sides = Pagination.onBench(style, (bench, room) => {
      const link = location.href.split("#")[0] + Links.write(stock.set);
      const opening = make(
        "div",
        {},
        Pagination.masthead(stock.kicker, stock.title, "Key"),
        make("h2", { class: "gp-part" }, "Answers for marking"),
        make(
          "p",
          { class: "gp-small" },
          `${count > 1 ? WHICH : ""}The sheets say “Set ${stock.code}” at the foot. `,
          "Several numbers stand in the order of the boxes. Accept any equal fraction or decimal. From a PDF, you can ",
          make("a", { href: link }, "open this set again"),
          ".",
        ),
      );
      const heading = make("h2", { class: "gp-part gp-ruled" }, "Worked solutions");
      bench.append(opening, heading);
      const [first, above] = [opening, heading].map(Pagination.measured);
      const marking = Pagination.fill(
        [first, ...tables(stock, variants, bench, room, first.height), ...lessons(stock, bench)],
        room + 1,
      );
      const columns =
        worked && stock.families.some(Boolean)
          ? solutions(stock, variants, bench, room - above.height)
          : [];
      return [
        ...marking.map((things) => things.map(({ element }) => element)),
        ...columns.map((pair) => [heading.cloneNode(true), pair]),
      ];
    });
    return sides.map((things, i) =>
      Pagination.page(style, things, [
        `Key to ${stock.title}`,
        `Set ${stock.code}, for the teacher`,
        `Page ${i + 1} of ${sides.length}`,
      ]),
    );
  }

  /** One variant's answers for the screen, each of which opens to its solution. @param {Stock} stock @param {number} variant */
  function list(stock, variant) {
    return Sheets.dealt(stock, variant).map((exercise, i) => {
      const name = make("strong", {}, stock.titles[i]);
      if (!exercise) return make("li", {}, name, ...lesson(stock, i));
      const worked = Pool.element(exercise.worked);
      worked.firstElementChild?.remove();
      const fold = Dom.fold("Question and solution", make("div", {}, worked));
      return make("li", {}, name, /** @type {Element} */ (worked.querySelector(".gp-right")), fold);
    });
  }

  return { pages, list };
})();
