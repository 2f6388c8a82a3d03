"""What an author writes, and the page that comes of it."""

import json
import re
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from puzzles.plugin import search


def block(code, options=""):
    return f'```python exec="1"{options}\n{code}\n```\n'


def test_expressions_in_a_heading_a_sentence_a_table_and_a_formula(page):
    html = page(
        "# All `= layouts.count(2, 2)`\n\n"
        "`= 70000 + 878`. A `= Fraction(2, 24)`, `= f'{math.pi:.2f}'`, `= round(2 / 3, 2)` and\n"
        "`= 1 +\n2`.\n\n"
        "| a | b |\n|---|---|\n| `= 6 | 1` | `= 'A|B'` |\n\n"
        "$2^`= 6 * 2` < `= 10**5`$"
    )
    assert '<h1 id="all-8">All 8</h1>' in html
    assert "<p>70,878. A 1/12, 3.14, 0.67 and\n3.</p>" in html
    assert "<td>7</td>\n<td>A|B</td>" in html
    assert "<msup><mn>2</mn><mn>12</mn></msup>" in html
    assert "<mn>100,000</mn>" in html


def test_output_is_html_or_markdown(page):
    html = page(
        block("print('<svg><text>*a* $b</text></svg><div>c</div>')")
        + block("print('## Made\\n\\n*a* $x$ `= 1 + 1`')")
        + block("print('<b>')", ' result="text"')
        + block("print(6 * 7)", ' source="above"')
    )
    assert html.count("\n<svg><text>*a* $b</text></svg><div>c</div>\n") == 1
    assert '<h2 id="made">Made</h2>\n<p><em>a</em> <math><mi>x</mi></math> 2</p>' in html
    assert "&lt;b&gt;" in html
    assert html.index(">print<") < html.index("<p>42</p>")


def test_a_block_is_ordinary_python(page):
    code = (
        "from __future__ import annotations\nimport sys\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass A:\n    x: Later\n"
        "print(*'ab', A(1).x, __name__.strip('_'), sep='-', end='!')\n"
        "print('noise', file=sys.stderr)"
    )
    assert page(block(code)).endswith("<p>a-b-1-main!</p>")


def test_printed_text_uses_the_references_of_its_page(page):
    html = page(block("print('[a][home]')", ' source="above"') + "\n[home]: ../index.md")
    assert '<a href="../index.html">a</a>' in html


@pytest.mark.parametrize("options", [' id="a"', ' updatetoc="no"', ' source="tabbed-left"'])
def test_printed_expressions_and_blocks_run_under_any_option(page, options):
    inner = block("print(6 * 7)")
    html = page(block(f"print('$x$ `= 10**4`')\nprint({inner!r})", options))
    assert "<p><math><mi>x</mi></math> 10,000</p>" in html
    assert "<p>42</p>" in html


def test_a_session_has_the_names_and_starts_afresh_at_each_build(page):
    count = block("n = globals().get('n', 0) + 1\nprint(n, math)", ' session="s" updatetoc="no"')
    text = block("math = layouts.count(2, 2)", ' session="s"') + count + count
    text += block("print('## Made')", ' updatetoc="no"')
    html = page(text)
    assert re.findall("<p>(.*)</p>", html) == ["1 8", "2 8"]
    assert page(text) == html


def test_a_block_runs_as_the_main_module(page):
    assert page(block("if __name__ == '__main__':\n    print('ran')")).endswith("<p>ran</p>")


def test_a_print_inside_the_package_is_not_published(page):
    assert page(block("import pprint\npprint.pp('noise')\nprint('kept')")).endswith("<p>kept</p>")


@pytest.mark.parametrize("opening", ["!!! note", "- Item", '=== "Tab"', "??? answer"])
def test_a_block_stays_inside_its_box(page, opening):
    inside = "".join(f"    {line}\n" for line in block("print('a\\n\\nb')").splitlines())
    html = page(f"{opening}\n\n{inside}\nAfter")
    assert re.search(r"<p>a</p>\s*<p>b</p>\s*</(div|li|details)>", html)


def test_examples_and_comments_do_not_run(page):
    broken = block("1 / 0")
    html = page(
        f"````markdown\n{broken}`= 1 / 0` $\\oops$ [a](gone.md)\n````\n\n~~~\n{broken}~~~\n\n"
        f"<!--\n{broken}`= 1 / 0` [a](gone.md)\n-->\n\n"
        "Write `` `= 1 / 0` `` or `$x` or `a[i][jk]` or `==`.\n\n"
        '```python exec="0"\nprint(layouts.figures.nothing())\n```'
    )
    assert html.count('class="highlight"') == 3
    assert "<code>`= 1 / 0`</code>" in html


def test_prices_are_not_formulas(page):
    html = page(r"It costs $5, or $10.50 for two, $3-$4 used; \$x and $2$ and $y$.")
    assert "It costs $5, or $10.50 for two, $3-$4 used; $x and <math>" in html
    assert html.count("<math>") == 2


def test_crlf_and_a_bom_change_nothing(page):
    text = "---\ntitle: T\n---\n# A `= 1`\n\n$$\nx\n$$\n\n" + block("print('''a\n\nb''')")
    assert page(text.replace("\n", "\r\n").encode("utf-8-sig")) == page(text)


def test_wide_things_scroll_in_a_box_that_takes_the_keyboard(page):
    html = page("`= 2**200` `= 2**20`\n\n$$x$$\n\n| | b |\n|---|---|\n| 1 | 2 |")
    boxes = re.findall(r'<\w+ [^>]*tabindex="0"[^>]*>', html)
    assert [re.search(r"gp-\w+", box)[0] for box in boxes] == ["gp-long", "gp-math", "gp-scroll"]
    assert "<th></th>" not in html


def test_links_become_relative_and_a_script_loads_once(project, page):
    project.write("docs/assets/a b.js", "")
    tags = '<script src="/assets/a b.js"></script><a href="/index.md#start-here">a</a>'
    html = page(block(f"print('{tags}' * 2)") + "[b](../index.md) [c](/) [d](page.md#at=3)")
    assert re.findall(r'(?:src|href)="(.*?)"', html) == [
        "../assets/a%20b.js",
        *["../index.html#start-here"] * 2,
        *["../index.html"] * 2,
        "page.html#at=3",
    ]


def test_search_sees_no_picture_widget_or_folded_answer(project, page):
    html = page(
        '# Title\n\nfirst\n\n??? answer "Show me"\n    secret\n\n    ??? note\n        secret\n\n'
        "    secret\n\n<svg><text>secret</text></svg>\n\n"
        '<div data-widget="w"><div>secret</div><p>secret</p></div>\n\n'
        '<div class="a" data-search-exclude><div>secret</div>secret</div>\n\n???+ note\n    last'
    )
    index = json.loads((project.site / "search/search_index.json").read_text())
    text = " ".join(entry["text"] for entry in index["docs"])
    assert "first" in text and "last" in text and "secret" not in text
    assert html.count("secret") == 8


def test_the_font_holds_what_the_formulas_use(project, page):
    page(r"$\sum h x \alpha$")
    font = TTFont(BytesIO((project.site / "assets/fonts/math.woff2").read_bytes()))
    assert {*map(ord, "∑ℎ𝑥𝛼")} <= font.getBestCmap().keys()
    assert ord("∫") not in font.getBestCmap()
    assert "MATH" in font
    assert font["name"].getDebugName(0) in (project.site / "assets/fonts/OFL.txt").read_text()


def test_addresses_come_from_the_environment(project):
    project.environment |= {
        "SITE_URL": "https://school.example/maths/",
        "REPO_URL": "https://github.com/example/lessons",
    }
    assert project.run("--strict").returncode == 0
    html = (project.site / "index.html").read_text()
    assert 'href="https://github.com/example/lessons/edit/main/docs/index.md"' in html
    assert '<link rel="canonical" href="https://school.example/maths/index.html">' in html
    assert 'data-md-component="source"' not in html  # which would ask GitHub for its stars
    assert 'href="/maths/assets/kit.css"' in (project.site / "404.html").read_text()


def test_no_address_is_invented(project):
    project.environment |= {"SITE_URL": "", "REPO_URL": ""}
    assert project.run("--strict").returncode == 0
    assert not re.search(r'rel="(edit|canonical)"', (project.site / "index.html").read_text())


def test_scripts_are_published_as_they_are_written(project):
    code = '// A `note.\n/* One\n// two */ f(`a,  ${b ? `c,  // d` : "/* é */"}`);\n'
    project.write("docs/a.js", code)
    project.build()
    assert (project.site / "a.js").read_text(encoding="utf-8") == code


def test_search_writes_every_size_one_way_and_changes_no_sum_or_anchor():
    html = '<h2 id="a-3x3">A 3x3</h2> 2 by 10, m X n, 4-by-4, 3 × -2, 3 × 10<sup>8</sup>, box 3'
    expected = '<h2 id="a-3x3">A 3×3</h2> 2×10, m×n, 4×4, 3 × -2, 3 × 10<sup>8</sup>, box 3'
    assert search.sizes(html) == expected
