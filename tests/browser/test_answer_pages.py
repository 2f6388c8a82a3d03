"""Finding an answer page, and taking its program away."""

import pytest
from playwright.sync_api import expect

RESULTS = ".md-search-result__item > a"
HEADING_IN_VIEW = """() => {
    const {top} = document.querySelector(location.hash).getBoundingClientRect();
    return scrollY > 0 && 0 <= top && top < innerHeight / 2;
}"""


def found(page, words):
    box = page.get_by_role("textbox", name="Search")
    box.fill("")
    box.press("End")
    expect(page.locator(RESULTS)).to_have_count(0)
    box.fill(words)
    box.press("End")
    expect(page.locator(RESULTS).first).to_be_visible()
    expect(box).to_have_value(words)
    return [link.get_attribute("href") for link in page.locator(RESULTS).all()]


def test_search_finds_the_same_however_a_size_is_typed_and_contributors_come_last(visit):
    page = visit("index.html", search=True)
    for size in "3x3", "3×3", "3 x 3", "3 by 3", "3X3", "3 × 3", "3-by-3":
        assert "layouts/answer.html" in found(page, size)[0]
    assert found(page, "7 by 9")[:2] == found(page, "7×9")[:2]
    assert "squares/" in found(page, "7 x 9")[0]
    assert "layouts/answer.html" in found(page, "table of counts")[0]
    for words in "Burnside", "table of counts", "python", "formula", "seed":
        guides = ["contributing/" in link for link in found(page, words)]
        assert guides == sorted(guides), words
    assert "contributing/" in found(page, "SITE_URL")[0]


def test_on_a_phone_a_result_in_the_open_page_is_scrolled_to(visit):
    page = visit("layouts/answer.html", search=True, phone=True)
    page.evaluate("scrollTo(0, 300)")
    page.locator('.md-header__button[for="__search"]').tap()
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    found(page, "seams")
    page.locator('.md-search-result a[href$="answer.html#growth"]').tap()
    page.wait_for_timeout(500)  # Material would scroll back after 100 ms
    assert page.evaluate(HEADING_IN_VIEW)


@pytest.mark.parametrize("from_disk", [False, True])
def test_the_program_is_copied_whole(visit, site, from_disk):
    page = visit("squares/answer.html", from_disk=from_disk, permissions=["clipboard-read"])
    page.context.grant_permissions(["clipboard-write"])
    page.get_by_role("button", name="Copy the program").click()
    expect(page.locator(".gp-take [role=status]")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == (site / "squares/fewest_squares.py").read_text("utf-8")


def test_without_a_clipboard_the_program_is_selected_and_it_still_downloads(visit, site):
    page = visit("layouts/answer.html", before="delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Copy the program").click()
    expect(page.locator(".gp-take [role=status]")).to_contain_text("selected")
    assert "def covers" in page.evaluate("String(getSelection())")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download count_layouts.py").click()
    assert download.value.suggested_filename == "count_layouts.py"
    assert download.value.path().read_bytes() == (site / "layouts/count_layouts.py").read_bytes()
