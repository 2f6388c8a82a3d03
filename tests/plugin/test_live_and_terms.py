"""Live figures and terms in a page."""

import pytest

BLOCK = '# Page\n\n```python exec="1"\nprint(render.live.figure({}))\n```\n'
GRID = "lambda n: render.html.figure(render.svg.Picture(6 // n, 9, '', ''), caption=f'Word{n}x')"


def test_a_failing_frame_is_named_with_its_line(refusal):
    [said] = refusal(BLOCK.format(f"{GRID}, n=[2, 1, 0]"))
    assert said.startswith("part/page.md:4: ZeroDivisionError") and "in the frame n=0" in said


def test_too_many_frames_are_refused_with_the_line(refusal):
    [said] = refusal(BLOCK.format(f"{GRID}, n=range(1, 10**9)"))
    assert said.startswith("part/page.md:4: ") and "at most 200 frames" in said


def test_the_search_sees_no_hidden_frame(page, project):
    assert "Word2x" in page(BLOCK.format(f"{GRID}, n=range(1, 6)"))
    index = (project.site / "search/search_index.json").read_text()
    assert "Word2x" not in index


def test_a_term_is_found_by_its_words_or_its_name_and_defined_once(page, project):
    html = page("[Vertices](term:), [one](term:vertex), [classes](term:), [x](term:reading-order)")
    assert html.count('<span data-term="vertex" title="A point') == 2
    assert html.count("<template") == 3 and 'href="term:' not in html
    assert "A point" not in (project.site / "search/search_index.json").read_text()


def test_a_word_of_two_puzzles_means_what_the_pages_own_puzzle_means(page, project):
    project.write("docs/squares/page.md", "A [corner](term:).")
    assert "cut line" in page("A [corner](term:).")
    assert "two edges" in project.article("squares/page.html")


@pytest.mark.parametrize("link", ["[vertx](term:)", "[points](term:vertx)"])
def test_an_unknown_term_is_refused_with_its_line_and_the_nearest(refusal, link):
    assert refusal(f"# Page\n\nA [wall](term:).\nTwo {link}.\n") == [
        "part/page.md:4: no glossary has the term 'vertx'; the nearest is (term:vertex)"
    ]
