"""A short pass in WebKit, which Safari uses, and in Firefox. `.ci/run` installs both."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from puzzles import layouts
from puzzles.teaching import bank

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

STRIPS = "layouts.strips.2.3"
CENTRE = "arguments[0].scrollIntoView({block: 'center'})"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"no {names[0]} on the PATH: .ci/run installs it")


def webkit(stack):
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    command = [screen, "-displayfd", "1", "-screen", "0", "1280x900x24"]
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(server.terminate)
    env = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=env))


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Reader:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def until(self, script):
        WebDriverWait(self.driver, 30).until(lambda d: d.execute_script(f"return {script}"), script)

    def press(self, root, label):
        button = root.find_element("xpath", f".//button[normalize-space()='{label}']")
        self.driver.execute_script(CENTRE, button)
        button.click()

    def answer(self, root, *values):
        boxes = root.find_elements("css selector", "input[type=text]")
        for box, value in zip(boxes, values, strict=True):
            self.driver.execute_script(CENTRE, box)
            box.clear()
            box.send_keys(str(value))
        self.press(root, "Check")
        return root.get_attribute("data-tone")

    def drag(self, board, start, end):
        """Between two places, each (y, x) as shares of the board from its centre."""
        self.driver.execute_script(CENTRE, board)
        size, chain = board.rect, webdriver.ActionChains(self.driver, duration=50)
        (y1, x1), (y2, x2) = ((y * size["height"], x * size["width"]) for y, x in (start, end))
        chain.move_to_element_with_offset(board, x1, y1).click_and_hold()
        chain.move_to_element_with_offset(board, x2, y2).release().perform()


@pytest.fixture(scope="module", params=[webkit, firefox])
def reader(request):
    with ExitStack() as stack:
        driver = stack.enter_context(request.param(stack))
        driver.set_window_size(1280, 900)
        yield Reader(driver)


def test_a_question_lets_the_lesson_go_on_and_an_exercise_is_marked(reader, serve, site):
    reader.driver.get(serve(site) + "layouts/question.html")
    question = reader.find("[data-ask]:has(input[type=text])")
    assert not question.is_displayed()
    reader.press(reader.find("[data-ask=guess]"), "Skip")
    assert reader.answer(question, layouts.count(1, 3) + 1) == "bad"
    assert reader.answer(question, f"{layouts.count(1, 3)} layouts") == "good"

    reader.press(reader.find("article"), "Show the whole lesson")
    exercise = reader.find(f'[data-exercise="{STRIPS}"]')
    assert (
        reader.answer(exercise, *(value for _, value in bank.by_id(STRIPS).answer.parts)) == "good"
    )
    mark = "return getComputedStyle(arguments[0].querySelector('.gp-box'), '::after').content"
    assert "✓" in reader.driver.execute_script(mark, exercise)


def test_a_widget_is_drawn_on_kept_and_shown_full_screen(reader, serve, site):
    reader.driver.get(serve(site) + "layouts/sandbox.html")
    reader.drag(reader.find(".gp-board"), (-0.36, -0.36), (0.36, 0.36))
    reader.driver.refresh()
    assert reader.find(".gp-live textarea").get_property("value") == "AAAA;AAAA;AAAA;AAAA"
    reader.press(reader.find(".gp-live"), "Full screen")
    reader.until("document.querySelector('.gp-full > .gp-still')")
    reader.drag(reader.find(".gp-board"), (0.12, -0.36), (0.36, 0.36))
    assert reader.find(".gp-live textarea").get_property("value") == "AAAA;AAAA;BBBB;BBBB"
    reader.press(reader.find(".gp-live"), "Close")
    reader.until("!document.querySelector('.gp-full')")


def test_answers_are_still_in_their_boxes_after_back(reader, serve, site):
    reader.driver.get(serve(site) + "layouts/by-hand.html#your-turn")
    boxes = ".gp-exercise input[type=text]", ".gp-ask .gp-option input"
    typed, ticked = map(reader.find, boxes)
    reader.driver.execute_script("arguments[0].click()", ticked)
    typed.send_keys("7")
    reader.driver.get(serve(site) + "contributing/index.html")
    reader.driver.back()
    reader.driver.execute_async_script("setTimeout(arguments[0], 200)")  # WebKit clears them late
    typed, ticked = map(reader.find, boxes)
    assert (typed.get_property("value"), ticked.is_selected()) == ("7", True)
