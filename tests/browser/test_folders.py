"""The site built with `use_directory_urls: true`, which is MkDocs's default."""

import subprocess
import sys
from pathlib import Path

import pytest

from .pupils import hand_in, marks, paste, press, sign_in

ROOT = Path(__file__).parents[2]


@pytest.fixture
def in_folders(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--use-directory-urls"]
    done = subprocess.run([*command, "-d", tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return tmp_path


def test_an_exercise_and_a_lesson_are_assigned_printed_worked_and_marked(visit, in_folders):
    page = visit("teachers/assign/", site=in_folders)
    page.get_by_role("checkbox", name="Strips").check()
    press(page, "Lessons")
    page.locator('.gp-preview input[value="layouts/question/"]').check()
    link = page.get_by_label("Link for your pupils").input_value()
    results = page.get_by_role("link", name="See the results").evaluate("link => link.href")
    page.get_by_role("link", name="Print it as sheets").click()
    page.locator(".gp-order > li").nth(1).wait_for()

    page.goto(link)
    sign_in(page, "Ann")
    page.get_by_label("(a) layouts").fill("1")
    page.keyboard.press("Enter")
    press(page, "Open the lesson")
    page.frame_locator("iframe").locator("[data-ask]").first.wait_for()
    press(page, "Back to hand in")
    text = hand_in(page)

    page.goto(results)
    paste(page, text)
    _, _, first, *lesson = marks(page, 1)["Ann"]
    assert first == "wrong"
    assert "not answered" in lesson
