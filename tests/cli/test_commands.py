"""What count, list, sample, show and squares print, and what they refuse."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from puzzles import layouts, sampling
from puzzles.cli import _pictures, _progress
from puzzles.cli._output import write_files
from puzzles.errors import PuzzleError
from puzzles.layouts import limits


@pytest.fixture(autouse=True)
def no_bar_on_a_busy_machine(monkeypatch):
    monkeypatch.setattr(_progress, "QUIET_SECONDS", 600)


@pytest.mark.parametrize(
    "size", ["3x4", "3X4", "3×4", "'3*4'", "3,4", "3 x 4", "3, 4", "' 3 × 4 '", "３ｘ４", "03x4"]
)
def test_each_spelling_of_a_size(run, size):
    assert run(f"count {size}") == (0, "3164\n", "")


@pytest.mark.parametrize(
    ("option", "number"),
    [("", 322), ("--up-to-symmetry", 54), ("--guillotine", 320), ("--panels 5", 92)],
)
def test_count_and_list_agree(run, option, number):
    assert run(f"count 3 {option}") == (0, f"{number}\n", "")
    lines = run(f"list 3 {option}").out.splitlines()
    assert len(lines) == len(set(lines)) == number


def test_a_size_is_rows_then_columns(run):
    assert run("list 2x3 --panels 1").out == "AAA;AAA\n"


def test_more_panels_than_cells_is_none_and_says_why(run):
    remark = "puzzles: no 3×3 layout has 10 panels: the most is 9\n"
    assert run("count 3 --panels 10") == (0, "0\n", remark)
    assert run("list 3 --panels 10") == (0, "", remark)


def test_sample_is_the_library_s(run):
    wanted = sampling.sample(4, 6, count=3, seed=7, panels=5)
    text = "".join(f"{layouts.to_json(layout)}\n" for layout in wanted)
    assert run("sample 4x6 --count 3 --seed 7 --panels 5 --format JSON") == (0, text, "")


def test_sample_says_when_it_chose_an_approximate_method(run):
    assert "approximate" in run("sample 40").err
    assert run("sample 40 --method coin-flip").err == ""


@pytest.mark.parametrize(
    ("layout", "shown"),
    [("xxy/zzy", "AAB;CCB"), (".", "A"), ("../..", "AB;CD"), ("aa.bb", "AABCC")],
)
def test_show_a_layout(run, layout, shown):
    status, out, err = run(f"show {layout}")
    assert (status, out) == (0, f"{shown}\n")
    assert re.fullmatch(r"puzzles: read as .*\d×\d.*\n", err)


def test_show_a_layout_longer_than_any_file_name(run):
    assert run(f"show {'A' * 5000}").out == "A" * 5000 + "\n"


def test_a_file_s_name_says_whether_its_one_line_is_a_row(run):
    for name in "row.CSV", "column.txt":
        Path(name).write_text("A;A;B\n", "utf-16")
    assert (run("show row.CSV").out, run("show column.txt").out) == ("AAB\n", "A;A;B\n")


def test_squares(run):
    answer = json.loads(run("squares 5x7 --format json").out)
    assert list(answer) == ["rows", "cols", "squares", "optimal"]
    assert (answer["rows"], answer["cols"], len(answer["squares"])) == (5, 7, 10)
    assert answer["optimal"] is True
    assert run("squares 1000").out.startswith("1998 squares")


@pytest.mark.parametrize(
    "command", ["show AAB/CCB", "sample 4x6 --count 5 --seed 1", "squares 3x4"]
)
def test_pictures(run, command):
    for name in "a.svg", "a.PNG", "a.pdf":
        assert run(f"{command} -o {name}") == run(command)
    assert sorted(path.name for path in Path().iterdir()) == ["a.PNG", "a.pdf", "a.svg"]
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    assert len(PdfReader("a.pdf").pages) == 1
    with Image.open("a.PNG") as image:
        assert len(image.getcolors(10**6)) > 3


@pytest.mark.parametrize(("rows", "cols", "count"), [(3, 3, 7), (1, 40, 9), (40, 1, 2)])
def test_a_sheet_holds_each_layout_clear_of_the_others(rows, cols, count):
    sheet = _pictures.sheet(list(sampling.sample(rows, cols, count, seed=1)))
    places = [tuple(map(float, at)) for at in re.findall(r"translate\((\S+) (\S+)\)", sheet.body)]
    assert len(set(places)) == count
    xs, ys = (sorted(set(side)) for side in zip(*places, strict=True))
    width, height = sheet.width - xs[-1], sheet.height - ys[-1]
    assert width / height == pytest.approx(cols / rows, rel=0.01)
    assert all(x > width for x in xs[1:])
    assert all(y > height for y in ys[1:])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cuont 3", "no command 'cuont'"),
        ("_main", "no command"),
        ("--colour", "--colour"),
        ("count", "size is needed"),
        ("count ''", "not a size"),
        ("count 0", "at least 1"),
        ("count 3x0", "at least 1"),
        ("count -3x3", "negative"),
        ("count -3", "negative"),
        ("count 3x-3", "at least 1"),
        ("count 3 x -3", "negative"),
        ("count −3", "at least 1"),
        ("count three", "not a size"),
        ("count 2.5", "not a size"),
        ("count 3x3x3", "not a size"),
        ("count 3 4", "not a size"),
        ("count 3²", "not a size"),
        ("count 1,000", "not a size"),
        ("count '3\nx\n\x1b'", "not a size"),
        (f"count {'9' * 5000}", "too large"),
        ("count 100x100", "try"),
        ("count 100 --up-to-symmetry", "try"),
        ("count 100 --guillotine", "try"),
        ("count 100 --panels 3", "try"),
        ("count 3 --panels", "--panels"),
        ("count 3 --panels 0", "from 1 up"),
        ("count 3 --panels -1", "from 1 up"),
        ("count 3 --panels x", "from 1 up"),
        ("count 3 --panels 2 --guillotine", "together"),
        ("list 3 --up-to-symmetry --guillotine", "together"),
        ("list 100", "400 cells"),
        ("list 100 --panels 2", "400 cells"),
        ("list 2 --format xml", "json"),
        ("sample 60 --method uniform", "redraw"),
        ("sample 60 --panels 9", "try"),
        ("sample 5000", "try"),
        ("sample 3 --method best", "coin-flip"),
        ("sample 3 --method redraw --panels 2", "panels"),
        ("sample 3 --panels 10", "9 panels"),
        ("sample 3 --count 0", "from 1 up"),
        ("sample 3 --seed ''", "--seed"),
        ("sample 3 --count 5000 -o a.svg", "too much to draw"),
        ("sample 1000 --count 2 -o a.png", "too much to draw"),
        ("sample 1000 -o a.jpg", ".svg, .png or .pdf"),
        ("sample 1000 -o none/a.png", "no folder none"),
        ("show", "one layout"),
        ("show AAB CCB", "in quotes"),
        ("show AA/AB -o a.svg", "row 2, column 2"),
        ("show plan.csv", "plan.csv: No such file"),
        ("show /no/such", "No such file"),
        ("show missing", "neither a file nor a layout"),
        (f"show {'A' * 3000} -o a.svg", "too much to draw"),
        ("squares 100000", "try"),
        ("squares 3 --format css", "json"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_is_one_line_and_leaves_nothing(run, line, cause):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert re.fullmatch(r"puzzles: [^\n\x1b]{10,300}\n", err)
    assert cause in err
    assert not list(Path().iterdir())


def test_a_folder_is_no_layout_and_no_picture(run):
    Path("a.svg").mkdir()
    assert run("show a.svg").status == 2
    assert "it is a folder" in run("show A -o a.svg").err


def test_a_failed_write_keeps_the_old_files(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(PuzzleError, match="no folder"):
        write_files({tmp_path / "a": b"new", tmp_path / "none" / "b": b"new"})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("count", str(limits.COUNT)),
        ("count", str(limits.BY_PANELS)),
        ("list", "400 cells"),
        ("sample", str(limits.RANK)),
        ("show", "1,000,000 cells"),
        ("squares", "seconds"),
    ],
)
def test_help_states_the_limits(run, command, limit):
    status, out, _ = run(f"{command} --help")
    assert status == 0
    assert limit in " ".join(out.split())


def test_the_bare_command_lists_its_subcommands(run):
    names = re.findall(r"^  (\w+) ", run("").out.partition("Commands:")[2], re.M)
    assert {"count", "list", "new", "sample", "show", "squares", "worksheet"} <= set(names)
