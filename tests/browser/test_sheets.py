"""Sheets and keys, printed by the browser and read back from the PDF."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from puzzles import layouts
from puzzles.teaching import bank, pool

NO_DIALOG = "window.print = () => { window.printed = (window.printed ?? 0) + 1 }"
FAMILIES = [family for puzzle in bank.puzzles() for family in pool.families(puzzle)]
# Lays out sheets and key, and names whatever stands outside its page's text area.
OVERHANGS = """async ([families, options, catalogue]) => {
    const items = families.map((family) => ({family, start: 1}));
    const words = {title: "W".repeat(120), instructions: "A long line.\\n".repeat(46)};
    const stock = await Sheets.stock({...Sets.blank(), ...words, items}, JSON.parse(catalogue));
    const variants = Sheets.upTo(options.variants);
    const pages = [...Sheets.pages(stock, variants, options), ...Key.pages(stock, options)];
    Pagination.tray.replaceChildren(...pages);
    const parts = "h1, h2, p, td, svg, .gp-card, .gp-place";
    return [...Pagination.tray.querySelectorAll(".gp-matter")].flatMap((matter) => {
        const area = matter.getBoundingClientRect();
        return [...matter.querySelectorAll(parts)].filter((part) => {
            const box = part.getBoundingClientRect();
            return box.width && (box.right > area.right + 2 || box.left < area.left - 2
                || box.bottom > area.bottom + 1);
        }).map((part) => (part.closest("section") ?? part).textContent.slice(0, 40));
    });
}"""


def printed(page, job):
    """The text of each page, and the pages' one size in points."""
    count = page.evaluate("window.printed ?? 0")
    page.get_by_role("button", name=f"Print {job}").click()
    page.wait_for_function(f"window.printed > {count}")
    return read(page)


def read(page):
    pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    (size,) = {(round(each.mediabox.width), round(each.mediabox.height)) for each in pages}
    return [" ".join(each.extract_text().split()) for each in pages], size


def test_32_pupils_get_32_different_sheets_and_a_key_that_agrees(visit):
    page = visit("teachers/sheets.html", from_disk=True, color_scheme="dark", before=NO_DIALOG)
    page.get_by_role("button", name="Print sheets").click()
    assert page.evaluate("window.printed") is None
    page.get_by_role("checkbox", name="Strips").check()
    page.get_by_label("Variants", exact=True).select_option("32")
    expect(page.get_by_text("Only 8 of the 32 sheets differ")).to_be_visible()
    page.get_by_role("checkbox", name="So many panels").check()
    page.get_by_role("checkbox", name="Joining two columns").check()
    expect(page.get_by_text("32 different sheets")).to_be_visible()
    page.get_by_label("Title").fill("9B <b>&")
    page.get_by_label("Your instructions").fill("Use a <i>pencil")

    pages, size = printed(page, "sheets")
    assert (len(pages), size) == (64, (595, 842))
    for variant, front in enumerate(pages[::2], 1):
        assert re.search(rf"9B <b>&.*Name.*Use a <i>pencil.*variant {variant} Page 1 of 2", front)
    assert "Answer." not in " ".join(pages)
    assert "Tick exercises" not in " ".join(pages)
    ink = "getComputedStyle(document.querySelector('.gp-paper .ink-line')).stroke"
    assert page.evaluate(ink) == "rgb(0, 0, 0)"

    key, _ = printed(page, "key")
    assert re.search(r"Set \w+", pages[0])[0] in key[0]
    assert len(key) <= 2
    strips = page.locator(".gp-paper tbody td:nth-child(2)").all_text_contents()
    cells = [int(re.search(r"one row of (\d+) cells", front)[1]) for front in pages[::2]]
    assert [int(answer.split(";")[0]) for answer in strips] == [2 ** (n - 1) for n in cells]
    page.get_by_label("Variants", exact=True).select_option("9")
    page.get_by_label("Worked solutions").check()
    key, _ = printed(page, "key")
    assert " ".join(key).count("A strip is one row") == 8  # one question is on two of the sheets


def test_large_print_on_letter_with_a_glossary_by_the_browsers_own_command(visit):
    page = visit("teachers/sheets.html", phone=True, before=NO_DIALOG)
    page.get_by_role("button", name="Tick the usual").click()
    page.get_by_label("Variants", exact=True).select_option("2")
    expect(page.get_by_text("2 different sheets")).to_be_visible()
    pictures = page.locator(".gp-paper .gp-question svg")
    width = "all => all.reduce((sum, each) => sum + each.getBoundingClientRect().width, 0)"
    assert len(read(page)[0]) == 4
    normal = pictures.evaluate_all(width)
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Large print").check()
    page.get_by_label("Picture glossary").check()
    pages, size = read(page)
    assert size == (612, 792)
    assert len(pages) == page.locator(".gp-paper .gp-leaf").count()
    fronts = [number for number, text in enumerate(pages) if "Words in pictures" in text]
    assert [number % 2 for number in fronts] == [0, 0]
    assert pictures.evaluate_all(width) > 1.3 * normal
    fonts = "all => all.map(e => [getComputedStyle(e).fontSize, getComputedStyle(e).fontFamily])"
    for size, family in page.locator(".gp-paper :is(p, h2, span, em)").evaluate_all(fonts):
        assert float(size.removesuffix("px")) >= 24
        assert family.endswith("sans-serif")


def test_large_print_begins_its_questions_on_the_first_page(visit):
    page = visit("teachers/sheets.html", before=NO_DIALOG)
    page.get_by_role("button", name="Tick the usual").click()
    page.get_by_label("Variants", exact=True).select_option("1")
    page.get_by_label("Large print").check()
    pages, _ = printed(page, "sheets")
    assert len(pages) == 4
    assert "Is it a layout?" in pages[0]


def opened(visit, text):
    page = visit("teachers/sheets.html", before=NO_DIALOG)
    page.evaluate("text => location.hash = Saved.fragment('assignment', 2, text)", text)
    page.reload()
    page.get_by_label("Variants", exact=True).select_option("1")
    return page


def test_a_ticked_lesson_prints_its_questions_as_the_key_numbers_them(visit):
    page = opened(visit, "110abcdef~/layouts/by-hand.html~/squares/challenge.html:Two lessons")
    sheet, key = (" ".join(printed(page, job)[0]) for job in ("sheets", "key"))
    labels = page.evaluate(
        """async () => (await Promise.all(["layouts/by-hand.html", "squares/challenge.html"]
        .map(LessonCards.load)))
        .flatMap(({cards}, i) => cards.map((_, k) => `${i + 1}.${k + 1}`))"""
    )
    assert len(labels) > 10 and all(label in sheet and label in key for label in labels)
    assert str(layouts.count(3, 3)) in key and str(layouts.count(3, 3)) not in sheet
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert "Key to" not in " ".join(read(page)[0])  # the browser's own Print gives sheets again


def test_large_print_starts_on_its_first_page(visit):
    page = opened(visit, "110abcdef~layouts.strips.1~vertices.1~missing.1~squares.finish.1:Big")
    page.get_by_label("Large print").check()
    pages, _ = printed(page, "sheets")
    assert "Strips" in pages[0] and len(pages) <= 4


def test_every_family_keeps_inside_the_page_and_too_much_is_refused(visit):
    page = visit("teachers/sheets.html", before=NO_DIALOG)
    options = {"variants": 2, "paper": "letter", "rules": True, "glossary": True, "worked": True}
    for large in False, True:
        arguments = [FAMILIES, options | {"large": large}, str(pool.catalogue())]
        assert page.evaluate(OVERHANGS, arguments) == []
    page.get_by_label("Variants", exact=True).select_option("40")
    text = "~".join(["110abcdef", *FAMILIES[:21]])
    page.evaluate("text => { location.hash = Saved.fragment('assignment', 2, text) }", text)
    expect(page.get_by_text("the most for one printing is 800")).to_be_visible()
    page.get_by_role("button", name="Print sheets").click()
    assert page.evaluate("window.printed") is None


# The preview has only the sheets' own stylesheets; paper is in the page, among all the others.
STRAY_STYLES = """() => {
    const preview = document.querySelector(".gp-proofs").shadowRoot;
    const [seen, printed] = [preview, Pagination.tray]
        .map(root => root.querySelectorAll(".gp-leaf *"));
    const names = ["display", "font-weight", "color", "gap", "overflow", "white-space", "position"];
    const differences = [...seen].flatMap((part, i) => names
        .filter(name => getComputedStyle(part)[name] !== getComputedStyle(printed[i])[name])
        .map(name => `${part.tagName} ${part.getAttribute("class")}: ${name}`));
    return [...new Set(differences)];
}"""


def test_paper_is_styled_as_its_preview_is(visit):
    page = visit("teachers/sheets.html", before=NO_DIALOG)
    page.get_by_label("Variants", exact=True).select_option("1")
    page.get_by_label("Picture glossary").check()
    text = "~".join(["110abcdef", *FAMILIES[::4]]) + ":A title that is too long to be set large"
    page.evaluate("text => { location.hash = Saved.fragment('assignment', 2, text) }", text)
    expect(page.get_by_text("One sheet for everybody")).to_be_visible()
    printed(page, "sheets")
    assert page.locator(".gp-proofs .gp-tickbox").count()
    assert page.evaluate(STRAY_STYLES) == []
