"""Turn, tick, cut and jam by each hand, and hold the scripts' rules against Python."""

import pytest

from puzzles import layouts
from puzzles.layouts.symmetry import SYMMETRIES

from .test_layout_rules import sketch_of

FITS = "live => live.scrollHeight <= live.clientHeight + 1"
PINWHEEL = [(1, 0.5), (1, 1.5), (0.5, 2), (1.5, 2), (2, 1.5), (2, 2.5), (1.5, 1), (2.5, 1)]


@pytest.fixture(params=["touch", "keyboard"])
def start(request, play):
    return lambda page, widget: play(f"layouts/{page}.html", widget, request.param)


def beside(player, widget):
    return type(player)(player.page.locator(widget).last)


def test_a_tile_shows_its_whole_class_and_no_more(start):
    first = start("symmetry", "tile")
    second = beside(first, '[data-widget="tile"]')
    for player, sheet, size in (first, "", 8), (second, "Sheet A", 4), (second, "Sheet B", 2):
        for button in filter(None, [sheet, *["Turn"] * 3, "Flip over", *["Turn"] * 4]):
            player.press(button)
        assert player.status == f"Seen before. {size} different layouts so far."
        assert player.root.locator(".gp-family svg").count() == size


def test_every_class_has_eight_matches(start):
    player = start("burnside", "ticks")
    player.press("Count its matches")
    assert player.status.startswith("1 layout × 8 matches = 8. Tested: 1 of 4")
    player.tap((0.5, 1))
    player.press("Count its matches")
    assert "crack" in player.status
    player.tap((1.5, 1), (2.5, 1))
    player.press("Count its matches")
    assert player.status.startswith("4 layouts × 2 matches = 8. Tested: 2 of 4")
    player.press("Count its matches")
    assert player.status.endswith("You had tested this class.")


def test_the_blade_cuts_refuses_and_jams(start):
    player = start("straight-cuts", "blade")
    player.tap((1, 0.5))
    assert "would slice a panel" in player.status
    player.tap((2, 0.5), (2, 1.5))
    assert player.status == "That line is cut already."
    player.tap((0.5, 2), (1, 0.5), (1.5, 1), (2.5, 1), (3, 1.5), (3.5, 3))
    assert player.status == "Every panel is free, after 7 cuts."

    player = beside(player, '[data-widget="blade"]')
    for button in "B", *["Find me a cut"] * 3:
        player.press(button)
    assert player.status.startswith("Jammed!")

    player = beside(player, '[data-widget="jam"]')
    player.tap((1, 0.5), (1, 1.5), (1, 2.5))
    player.press("Try the blade")
    assert "got in under row 1" in player.status
    player.tap((1, 2.5), *PINWHEEL[2:])
    player.press("Try the blade")
    assert player.status.startswith("Jammed!")


def test_the_rules_agree_with_python(visit):
    pages = [*layouts.all_layouts(3, 3), *list(layouts.all_layouts(3, 4))[::7]]
    freed = """all => all.map(Layouts.layout)
        .map(page => Guillotine.finish(page).length + 1 === page.panels.length)"""
    found = visit("layouts/straight-cuts.html").evaluate(freed, list(map(sketch_of, pages)))
    assert found == list(map(layouts.is_guillotine, pages))

    pages = list(layouts.all_layouts(3, 3))
    counts = """([all, moves]) =>
        all.map(page => [Tiles.family(page, moves).length, Tiles.ticks(page, moves)])"""
    given = [list(map(sketch_of, pages)), [list(move[1:]) for move in SYMMETRIES]]
    sizes = [len(layouts.images(page)) for page in pages]
    assert visit("layouts/burnside.html").evaluate(counts, given) == [[n, 8 // n] for n in sizes]


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1920, 1080)])
def test_the_matrix_fills_a_projector(play, width, height):
    player = play("layouts/transfer-matrix.html", "matrix", width=width, height=height)
    player.press("Full screen")
    for _ in range(5):
        live = player.root.locator(".gp-live")
        player.page.wait_for_function(FITS, arg=live.element_handle())
        table = player.root.locator(".gp-matrix").bounding_box()
        assert table["height"] > 0.5 * height and table["width"] > 0.4 * width
        player.press("Add a column")
