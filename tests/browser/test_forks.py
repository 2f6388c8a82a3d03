"""The counters and the odds on the tree of moves, played by every hand."""

from fractions import Fraction

from puzzles.lessons.sampling import asks, move_tree

FIRST, SECOND = "sampling/is-it-fair.html", "sampling/making-it-fair.html"


def test_the_counters_are_shared_fork_by_fork(play, hand):
    tree = play(FIRST, "counters", hand)
    tree.press("8")
    assert tree.status == "8 down each of 2 branches makes 16, and leaves 8 of the 24 behind."
    for share in "12", "6", "6", "3", "3", "3":
        tree.press(share)
    assert tree.status == "3 down each of 3 branches makes 9, but only 6 are here."
    assert "#play=counters.1.5-3." in tree.link()
    tree.press("2")
    assert tree.status == "All home: 6, 3, 3, 3, 3, 2, 2, 2."
    assert tree.root.get_attribute("data-solved") is not None
    places = tree.root.locator(".gp-counter").evaluate_all(
        "dots => dots.map(dot => new DOMMatrix(dot.style.transform).e)"
    )
    assert [places.count(end.x) for end in move_tree.ends()] == asks.heaps()


def test_the_odds_are_level_only_at_the_completions(play, hand):
    tree = play(SECOND, "odds", hand)

    def add(**tickets):
        for move, more in tickets.items():
            for _ in range(more):
                tree.press(f"One ticket more for {move}")

    def bars():
        said = tree.board.locator("svg").get_attribute("aria-label").partition("Chances: ")[2]
        return [float(each) for each in said.rstrip("%.").split("%, ")]

    assert bars() == [round(100 * heap / 24, 1) for heap in asks.heaps()]
    add(widen=2, new=4)
    assert tree.status.startswith("Odds 3 : 5. The bars below this fork run from")
    assert bars()[0] == round(float(100 * Fraction(3, 8) / 2), 1)
    tree.press("Choose the fork after widen")
    add(new=1)
    assert "The 3 bars below this fork are level" in tree.status
    tree.press("Choose the fork after new")
    add(grow=1, new=3)
    assert not tree.status.startswith("Level")
    tree.press("One ticket fewer for new")
    assert tree.status == "Level! Every layout has chance 1/8."
    assert bars() == [12.5] * 8
    assert tree.root.get_attribute("data-solved") is not None
    assert "#play=odds.1.2-35-12-23-11-11-111." in tree.link()
