"""A teacher's copy of the first release, with a widget of their own, after an upgrade."""

import json
from pathlib import Path

from playwright.sync_api import expect

from ..browser.hands import Mouse
from ..browser.pupils import sign_in
from . import copies

RELEASE = "f4c2608"
HERE = Path(__file__).parent
CAPTURED = json.loads((HERE / "captured.json").read_text(encoding="utf-8"))

OWN_PAGE = """
```python exec="1"
from puzzles.render.widget import widget

print(widget(
    "tally",
    key="4",
    title="Tap some cells",
    fallback=layouts.paper.two_by_two(),
    data={"side": 4},
    uses=["/assets/widgets/colouring.js", "/dominoes/tally.js"],
))
```
"""
OWN_SCRIPT = """{
  const spec = {
    version: 1,
    start: () => ({ taps: 0 }),
    valid: ({ taps }) => Number.isInteger(taps) && taps >= 0,
    write: ({ taps }) => String(taps),
    read: (text) => ({ taps: Number(text) }),
    status: ({ taps }) => `${Dom.plural(taps, "tap")} so far.`,
    view(w) {
      const { side } = w.data;
      const onTap = () => w.set({ taps: w.state.taps + 1 });
      const board = new Board({ label: "Grid", rows: side, cols: side, tap: "cell", onTap });
      w.stage.append(board.element);
      w.root.dataset.colours = new Set(Colouring.colourMap([[0, 1]])).size;
      return () => board.draw(Svg.grid(side, side, board.cell), "An empty grid.");
    },
  };
  Widget.define("tally", spec);
}
"""


def build_copy(folder):
    copies.unpack(RELEASE, folder)
    (folder / "docs/dominoes").mkdir()
    (folder / "docs/dominoes/tally.js").write_text(OWN_SCRIPT)
    (folder / "docs/dominoes/tally.md").write_text(f"# Tally\n{OWN_PAGE}")
    with (folder / "mkdocs.yml").open("a") as settings:
        settings.write("\n  - Tally: dominoes/tally.md\n")
    return copies.build(folder)


def test_the_copy_builds_and_its_widgets_exercises_and_assignments_work(visit, tmp_path):
    """One test, so that parallel workers do not each build the copy."""
    copy = build_copy(tmp_path)

    for case in CAPTURED["widgets"]:
        page = visit(f"{case['page']}#{case['link']}", site=copy)
        player = Mouse(page.locator(f'[data-id="{case["id"]}"]'))
        expect(player.button("Back to my work")).to_be_visible()
        assert player.link().endswith(f"#{case['link']}")
        page.close()

    page = visit("layouts/question.html", site=copy)
    player = Mouse(page.locator('[data-id="collection-2x2"]'))
    player.tap((0.5, 1), (1.5, 1))
    player.press(player.root.locator(".gp-primary").first)
    page.reload()
    assert player.link().split(".")[-2].endswith("-0011")

    [case] = (case for case in CAPTURED["lessons"] if case["id"] == "layouts.spot.1.1")
    pupil = Mouse(page.locator(f'[data-exercise="{case["id"]}"]'))
    for value in case["seen"]["ticked"]:
        pupil.root.locator(f'input[value="{value}"]').check()
    pupil.press("Check")
    expect(pupil.root.locator(".gp-status")).to_have_attribute("data-tone", "good")

    player = Mouse(visit("dominoes/tally.html", site=copy).locator('[data-id="tally-4"]'))
    player.tap((0.5, 0.5), (1.5, 2.5), (3.5, 3.5))
    player.press("Undo")
    player.page.reload()
    assert player.status == "2 taps so far."
    assert player.root.get_attribute("data-colours") == "2"

    case = CAPTURED["assignment"]
    page = visit(case["link"], site=copy)
    sign_in(page, "Ann")
    expect(page.locator("[data-exercise]")).to_have_count(len(case["seen"]))
    pupil = Mouse(page.locator('[data-exercise="layouts.spot.1.2"]'))
    for value in case["seen"]["layouts.spot.1.2"]["ticked"]:
        pupil.root.locator(f'input[value="{value}"]').check()
    pupil.press("Check")
    expect(pupil.root.locator(".gp-status")).to_have_attribute("data-tone", "good")

    page = visit("teachers/assign.html", site=copy)
    page.locator('input[value="layouts.spot.1.2"]').check()
    assert "~layouts.spot.1" in page.get_by_label("Link for your pupils").input_value()
