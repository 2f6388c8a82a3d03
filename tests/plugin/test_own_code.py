"""A page's own names, and the author's files beside mkdocs.yml."""

import re

import pytest

DOMINOES = "def tilings(n):\n    return 1 if n < 2 else tilings(n - 1) + tilings(n - 2)\n"
QUESTIONS = """
There are `? {five}` ways.

!!! ask "How many?"

    It is `? {five}`.

    - `{five} + 1` -> One too many.

!!! ask "Is it odd?"

    - (`{five} % 2 == 1`) Yes
    - (`{five} % 2 == 0`) No
"""


def block(code, session="s"):
    option = f' session="{session}"' if session else ""
    return f'\n```python exec="1"{option}\n{code}\n```\n\n'


def paragraphs(html):
    return re.findall("<p>(.*?)</p>", html)


def without_ids(html):
    return re.sub(r"ask\.\w+", "", html)


def test_questions_are_made_from_the_pages_names(page, project):
    project.write("dominoes.py", DOMINOES)
    above, below = block("from dominoes import tilings\nn = 4"), block("n = 5") + "`= n`"
    own = page(above + QUESTIONS.format(five="tilings(n)") + below)
    assert "One too many" in own
    assert paragraphs(own)
    typed = page(block("pass") + QUESTIONS.format(five="5") + block("pass") + "5")
    assert without_ids(own) == without_ids(typed)


def test_a_name_means_what_the_last_block_above_made_it(page):
    said = "`= n` `= twice()` `= sum(n for _ in 'ab')`\n"
    text = said + block("n = 1\ndef twice(): return 2 * n") + said + block("n = 5") + said
    assert paragraphs(page(text)) == ["1 2 2", "1 2 2", "5 10 10"]


def test_the_same_blank_follows_each_block(page):
    def lesson(first, second, third):
        inside = block("n = 3").replace("\n", "\n    ")
        text = f"{block('n = 1')}It is `? {first}`.{block('n = 2')}It is `? {second}`.\n\n"
        return page(f'{text}!!! ask "And now?"{inside}It is `? {third}`.\n{block("n = 4")}')

    assert without_ids(lesson("n", "n", "n")) == without_ids(lesson(1, 2, 3))


def test_every_session_of_the_page_is_seen(page):
    assert paragraphs(page(block("a = 1", "x") + block("b = 2", "y") + "`= a + b`")) == ["3"]


def test_an_edited_block_changes_an_unedited_expression(page):
    for n in "12":
        assert paragraphs(page(block(f"n = {n}") + "`= n`")) == [n]


def test_a_blocks_variable_does_not_spoil_a_call_to_the_package(page):
    text = block("layouts = [7]\nsum = 3") + "`= layouts.count(2, 2)` `= layouts[0]` `= sum([4])`"
    assert paragraphs(page(text)) == ["8 7 4"]


def test_another_pages_names_are_not_seen(project, refusal):
    project.write("docs/index.md", block("n = 1") + "`= n`")
    assert "NameError" in refusal("`= n`")[0]


@pytest.mark.parametrize("file", ["mine.py", "mine/__init__.py"])
def test_an_edited_module_is_imported_afresh(page, project, file):
    project.write(file, "from deeper.still import N")
    for n in "12":
        project.write("deeper/still.py", f"N = {n}")
        assert paragraphs(page(block("import mine\nprint(mine.N)", ""))) == [n]


def test_an_edited_table_is_read_again(page, project):
    project.write(
        "mine.py", "import pathlib\nN = pathlib.Path(__file__).with_name('n.txt').read_text()"
    )
    for n in "12":
        project.write("n.txt", n)
        assert paragraphs(page(block("import mine\nprint(mine.N)", ""))) == [n]


@pytest.mark.parametrize(
    ("code", "text", "said"),
    [
        ("\nx = (", block("import mine"), "(at mine.py:2)"),
        ("def f():\n    1 / 0", block("import mine") + "`? mine.f()`", "by zero (at mine.py:2)"),
        ("N = 1", "`= mine.N`", 'import mine in a block with session="page"'),
        ("", block("n = 1\nprint(n)", "") + "`= n`", 'add session="page" to the block'),
        ("", block("import mine", ""), 'or add session="page"'),
    ],
)
def test_a_slip_says_what_to_mend(project, refusal, code, text, said):
    project.write("mine.py", code)
    [mistake] = refusal(text)
    assert said in mistake
