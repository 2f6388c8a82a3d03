"""How a reader arrives: by the home page, a browser's tab, or a link's preview."""

import re
import struct
from html import unescape

import pytest

from .word_counts import lessons

PUZZLES = {"layouts": "The comic grid", "squares": "Fewest squares", "sampling": "Random layouts"}


@pytest.mark.parametrize("folder", PUZZLES)
def test_the_home_page_has_both_ways_in_and_the_first_lessons_ages(site, folder):
    first = next(step for step in lessons(site) if step["address"].startswith(folder))
    home = (site / "index.html").read_text("utf-8").partition("<article")[2]
    [door] = [each for each in home.split('"gp-door"') if f'href="{folder}/answer.html"' in each]
    assert f'href="{first["address"]}"' in door
    assert f"Ages {first['ages']}" in door
    assert not re.search(r"\b322\b", re.sub(r"(?s)<script.*?</script>|<[^>]*>", "", home))


def test_a_lessons_title_names_its_puzzle_and_its_link_has_a_description_and_a_picture(site):
    answers = [f"{folder}/answer.html" for folder in PUZZLES]
    for address in [*answers, *(step["address"] for step in lessons(site))]:
        head = (site / address).read_text("utf-8").partition("</head>")[0]
        *_, puzzle, name = unescape(re.search(r"<title>(.*)</title>", head)[1]).split(" - ")
        assert puzzle in PUZZLES.values() and name == "Grid Puzzles"
        preview = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', head))
        assert preview["title"].endswith(puzzle)
        assert len(preview["description"]) > 40 and "Three puzzles" not in preview["description"]
        top = re.search(r'rel="canonical" href="(.*)"', head)  # there is one if SITE_URL is set
        picture = preview["image"].removeprefix(top[1].removesuffix(address) if top else "")
        png = ((site if top else (site / address).parent) / picture).read_bytes()
        assert struct.unpack(">II", png[16:24]) == (1200, 630)
