"""Questions in Markdown, as the build reads them. tests/browser/test_questions.py plays them."""

import json
import re

import pytest

STRIP = "A strip has `? layouts.count(1, 4)` layouts."
BOX = '!!! ask "How many?"\n    `? layouts.count(2, 2)`\n\n'


def data(html):
    return [json.loads(each) for each in re.findall(r'json">(.*?)</script>', html)]


def ids(html):
    return re.findall(r'data-exercise="(.*?)"', html)


def box(*lines, kind="ask"):
    return f'!!! {kind} "Title"\n' + "".join(f"    {line}\n" for line in lines)


def test_each_paragraph_item_table_and_box_is_one_question_with_the_solvers_answer(page):
    html = page(
        f"# T\n\n{STRIP} And `? Fraction(2, 8)`.\n\n- `? 6 | 1`\n- `? round(Decimal(2.28), 3)`\n\n"
        f"| a | b |\n|---|---|\n| `? 1` | `? 2` |\n\n{BOX}"
    )
    answers = [list(each["answer"].values()) for each in data(html)]
    assert answers == [["8", "1/4"], ["7"], ["2.280"], ["1", "2"], ["8"]]
    assert html.count(" data-ask=") == len(set(ids(html))) == 5


def test_replies_and_options(page):
    replies = ["`range(7, 10)` -> Near `= 2**3`.", "16 -> All.", "`{3: 'Few.'}`", "else -> No."]
    choice = box("- [x] *One* -> It fits.", "- [`1 > 2`] $2^4$ -> Not <so>.", "- Hint: Why?")
    html = page(BOX + "".join(f"    - {each}\n" for each in replies) + "\n" + choice)
    number, ticks = data(html)
    said = {each["given"]["Your answer"]: each["words"] for each in number["mistakes"]}
    assert said == {"7": "Near 8.", "9": "Near 8.", "16": "All.", "3": "Few."}
    assert number["otherwise"] == "No."
    assert (ticks["answer"], list(ticks["says"])) == (["One"], ["One", "2^4"])
    assert html.count('type="checkbox"') == 2 and "<summary>Hint</summary>" in html


def test_the_id_under_which_release_2_saved_answers_is_pinned(page):
    html = page(f"{STRIP}\n\n" + box("- (x) a", "- ( ) b") + "\n" + box("`? 1`", "", "- Name: one"))
    was = re.findall(r'data-was="(.*?)"', html)
    assert was == ["ask.9ba53c8d", "ask.b41d2173", "ask.d92f3474"]


def test_a_question_in_a_tab_is_optional(project, page):
    page('---\nminutes: 1\n---\n# T\n\n=== "A"\n\n    It is `? 1`.\n\nAnd `? 2`.\n')
    script = (project.site / "assets/asks/part/page.js").read_text()
    assert re.findall(r'"optional": (\w+)', script) == ["true", "false"]


def test_the_meanings_by_which_saved_answers_are_found_are_pinned(page):
    html = page(f"{STRIP}\n\n" + box("- (x) a", "- ( ) b") + "\n" + box("- Name: g", kind="guess"))
    assert [id.split(".")[2:] for id in ids(html)] == [["ac58d"], ["dec00", "348aa"], ["01dce"]]


def test_code_that_is_no_blank_stays_code(page):
    html = page("Use ``? x`` or `` `? 1` `` or `a ? b : c` or `?` or `? :`.\n\n    `? 1`\n")
    assert "data-ask" not in html and "<script" not in html


MALFORMED = {
    "raises": ("One\nIt has `? layouts.cuont(2)`.", 2, "no attribute 'cuont'"),
    "bad syntax": ("It has `? 1 +`.", 1, "double backticks"),
    "no space": ("It has `?layouts.count(2, 2)`.", 1, "put a space"),
    "a float": ("It has `? 1 / 3`.", 1, "not a float"),
    "text": ("It has `? 'eight'`.", 1, "not a str"),
    "a truth": ("It has `? 1 < 2`.", 1, "not a bool"),
    "in a heading": ("## All `? 8`", 1, "a blank stands in"),
    "an empty box": (box("Words."), 1, "asks nothing"),
    "not indented": (box() + "\n- (x) a\n- ( ) b", 3, "indent"),
    "folded": ('??? ask "T"\n    `? 1`', 1, "cannot be folded"),
    "none right": (box("- ( ) a", "- ( ) b"), 1, "no option is right"),
    "one option": (box("- (x) a"), 1, "two or more"),
    "the same twice": (box("- (x) a", "- ( ) a"), 1, "all different"),
    "mixed brackets": (box("- (x) a", "- [ ] b"), 1, "options are all"),
    "blank and options": (box("`? 1`", "", "- (x) a", "- ( ) b"), 1, "not both"),
    "option's code": (box("- (x) a", "- (`1 + 1`) b"), 3, "True or False"),
    "stray item": (box("`? 1`", "", "- Hint: a", "- Hnit: b"), 5, "no part of a question"),
    "only a stray item": (box("`? 1`", "", "- 1 + 1 -> No."), 4, "no part of a question"),
    "reply raises": (box("`? 1`", "", "- `nope` -> b"), 4, "NameError"),
    "reply of one part": (box("`? 1` `? 2`", "", "- `3` -> b"), 4, "tuple"),
    "guess with no name": (box("- ( ) a", "- ( ) b", kind="guess"), 1, "Name:"),
    "unknown guess": ("One\n`? guess pages`", 2, "Name: pages"),
    "a Figure": ("`= __import__('matplotlib.figure').figure.Figure()`", 1, "render.charts.figure"),
}


@pytest.mark.parametrize(("text", "line", "cause"), MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_question_fails_the_build_at_its_line(refusal, text, line, cause):
    [message] = refusal(f"# Title\n\n{BOX}{text}\n")
    assert message.startswith(f"part/page.md:{line + 5}: ")
    assert cause in message


def test_instant_navigation_is_refused_once_a_page_asks(project, refusal):
    settings = project.folder / "mkdocs.yml"
    features = "logo: null,\n  features: [navigation.instant]"
    settings.write_text(text := settings.read_text().replace("logo: null", features))
    [message] = refusal(f"# T\n\n{STRIP}\n")
    assert message.startswith(f"mkdocs.yml:{len(text.splitlines())}: remove navigation.instant")
    project.write("docs/part/page.md", "# T\n")
    project.build()


def test_bad_minutes_are_refused(refusal):
    assert "minutes is a whole number" in refusal("---\nminutes: ten\n---\n# A\n")[0]


def test_a_detour_must_return_to_a_lesson(refusal):
    page = "---\nminutes: 5\nreturns-to: gone.md\n---\n# A\n"
    assert "returns-to names part/gone.md, which is not a lesson" in "".join(refusal(page))


def test_next_follows_every_core_before_going_further(project):
    for name, more in {"a/1": "", "a/2": "further: true\n", "b/1": "", "b/2": ""}.items():
        project.write(f"docs/{name}.md", f"---\nminutes: 5\nages: 11+\n{more}---\n# {name}\n")
    project.write("docs/c/plain.md", "# Plain\n")
    project.build()
    path = ["a/1.html"]
    while found := re.search(r'rel="next" href="(.*?)"', (project.site / path[-1]).read_text()):
        path.append(f"{path[-1][0]}/{found[1]}".split("/../")[-1])
    assert path == ["a/1.html", "b/1.html", "b/2.html", "a/2.html", "c/plain.html"]
    head = re.sub("</?span>", "", project.article("a/2.html"))
    assert "Going further · Ages 11+ · 5 minutes" in head


def test_search_says_nothing_false(project, page):
    page(
        "---\nkeywords: 3x3, `= layouts.count(3, 6)`\n---\n# T\n\n"
        r"$2^4 = 16$ and $\frac{a+1}{2}$ and $\sqrt{2}$." + "\n\n"
        '!!! tempting "A tempting argument"\n    untrue\n\n' + box("- (x) a", "- ( ) untrue")
    )
    entry = json.loads((project.site / "search/search_index.json").read_text())["docs"][-1]
    assert "2<sup>4</sup> = 16 and (a + 1)/2 and √(2)." in entry["text"]
    assert "untrue" not in entry["text"]
    assert entry["tags"] == ["3×3", "314662"]


def test_any_matplotlib_figure_is_themed_and_captioned(page):
    code = (
        "import matplotlib.pyplot as plt\nplt.plot([1, 4, 9], label='a <b>')\nplt.legend()\n"
        "print(render.charts.figure(plt.gcf(), caption='Squares <b>', description='A curve.'))\n"
        "assert not plt.get_fignums()"
    )
    html = page(f'```python exec="1"\n{code}\n```')
    assert "<figcaption>Squares &lt;b&gt;</figcaption>" in html
    assert "stroke: var(--gp-ink)" in html and "stroke: var(--gp-accent)" in html
    assert not re.search(r"#000000|#1f77b4|#ffffff|<b>|<style", html)
