"""Class lists: how they are read, whose each hand-in is, and the class's table."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .pupils import RESULTS, marks, press
from .teachers import add_class, file, give_mark, gradebook, handed, settled, turn_to

PUPILS = [
    ("Zoë", "O'Neil", "00417", "zo@school.example"),
    ("Ben", "van der Berg", "A903", "19bb@school.example"),
    ("Mary Jane", "Cole-Ito", "1205", "mc@school.example"),
    ("Ann", "Lee", "3311", "al@school.example"),
]
# A heading, and a line for each pupil: first name, last name, ID, address and number.
FORMS = [
    ("", "{0} {1}"),
    ("Name", "{0} {1}"),
    ("Class 9B\n\nStudent name", "{1}, {0}"),
    ("", "{1}, {0}"),
    ("", '"{1}, {0}"'),
    ("", "{4}. {0} {1}"),
    ("", "{0}\t{1}"),
    ("", "\t{0}\t{1}\t\t9B\tF\t1/{4}/2014"),
    ("", "{0} {1} <{3}>;"),
    ("", "{1}, {0} ({2})"),
    ("", "{1}, {0}, {2}, {3}"),
    ("", "{4}\t{2}\t{1}, {0}\tMs Fox"),
    ("Maths set", "{0} {1},{2}"),
    ("", "Year 9\t{0} {1}\tStudent"),
    ("Name, ID", "{1}, {0}, {2}"),
    ("First name,Last name,ID number,Institution,Email address", "{0},{1},{2},School,{3}"),
    ("Student,ID,Section\n    Points Possible,,", '"{1}, {0}",{2},9B'),
    (
        "Autumn term\n\nNo.\tSurname\tForename\tAdmission No\tParent email",
        "{4}\t{1}\t{0}\t{2}\tp@x.y",
    ),
    ("sep=;\nNachname;Vorname;E-Mail", "{1};{0};{3}"),
    ("student_id,firstName,lastName", '="{2}",{0},{1}'),
    ("| Pupil | UPN |\n|---|---|", "| {0} {1} | {2} |"),
    ("Imię\tNazwisko\tNumer", "{0}\t{1}\t{2}"),
]
READ = "texts => texts.map(text => ClassList.people(ClassList.read(text)))"


def test_a_list_is_read_alike_in_every_form(visit):
    page = visit(RESULTS)
    for head, line in FORMS:
        text = "\n".join([head, *(line.format(*each, n) for n, each in enumerate(PUPILS, 1))])
        wanted = [
            [f"{first} {last}", id * ("{2}" in line), email * ("{3}" in line)]
            for first, last, id, email in PUPILS
        ]
        forms = [text, "\ufeff" + text.strip("\n").replace("\n", "\r\n") + "\r\n\r\n"]
        for listed in page.evaluate(READ, forms):
            assert [[each["name"], each["id"], each["email"]] for each in listed] == wanted, text
            assert page.evaluate(READ, [page.evaluate("ClassList.write", listed)]) == [listed]


ODD = {
    "Name,ID\nAnn,417\nBen,\nTotal,417": ["Ann", "Ben"],
    "First name,Last name,ID": "No names",
    "Ann, Ben, Cy": ["Ann", "Ben", "Cy"],
    "Lee, Ann": ["Ann Lee"],
    "Ann\tLee\t417": ["Ann Lee"],
    "Lee, Ann\nBen Cole\n李明": ["Ann Lee", "Ben Cole", "李明"],
    "Sam Lee\nSam Lee": ["Sam Lee", "Sam Lee"],
    "Sam Lee\t417\nSam Lee\t417": ["Sam Lee"],
    "García López\tMaría\nRuiz Gil\tJuan": ["García López María", "Ruiz Gil Juan"],
    "Pupil 1\nPupil 2": ["Pupil 1", "Pupil 2"],
    "Ann Lee <a@b.c>; Ben Cole <b@b.c>": ["Ann Lee", "Ben Cole"],
    "Name,ID\nAnn,417\nBen,417": "Ann and Ben have the same ID",
    "Name,ID\nAnn,1.23E+11": "rounded Ann’s ID",
    "Zo\ufffd Lee": "accents",
    "417\n418": "No names",
    "Ann\n" * 501: "at most 500",
}


def test_odd_lists_are_read_or_refused_with_the_cause(visit):
    for (text, wanted), got in zip(
        ODD.items(), visit(RESULTS).evaluate(READ, list(ODD)), strict=True
    ):
        if isinstance(wanted, str):
            assert wanted in got, text
        else:
            assert [each["name"] for each in got] == wanted, text


def test_a_name_is_the_same_with_any_apostrophe(visit):
    names = [f"Zoë O{mark}Neil" for mark in "'’‘`´′ʼ"]
    keys = visit(RESULTS).evaluate("names => names.map(ClassList.key)", names)
    assert set(keys) == {"oneil zoe"}


CLASS = """Name\tID
Adams, Ben\t001
Cole, Ben\t002
Fox, Cy\t003
Lee, Sam\t004
Lee, Sam\t005
O'Neil, Zoë\t006
Ito, Dan\t007
Roy, Daniel\t008
=1+1\t009"""


def asked(page):
    return page.locator(".gp-doubt strong")


def test_names_are_matched_and_doubtful_ones_are_asked_once(visit):
    page = visit(RESULTS, width=360)
    typed = ["ZOE ONEIL", "cy", "Ben", "Sam Lee", "005", "Dan", "Dnaiel Roy"]
    file(page, *(handed(name, time=n) for n, name in enumerate(typed)))
    add_class(page, "9B", CLASS)
    doubts = ["Ben", "Sam Lee", "Dan", "Dnaiel Roy"]
    expect(asked(page)).to_have_text([f"Who is “{name}”?" for name in doubts])
    assert set(marks(page, 7)) == {"Zoë O'Neil", "Cy Fox", "Sam Lee (005)", *doubts}
    register = page.locator(".gp-register")
    expect(register).to_contain_text("Not handed in (1): =1+1")
    assert Axe().run(page, context=".gp-results").response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    answers = ["Ben Cole", "Sam Lee (004)", "Not in this class", "Daniel Roy"]
    for name, answer in zip(doubts, answers, strict=True):
        press(page.get_by_role("group", name=f"Who is {name}?"), answer)
        settled(page)
    page.reload()
    expect(register).to_contain_text("Not handed in (3): Ben Adams, Dan Ito, =1+1")
    expect(register).to_contain_text("Not in the class (1): Dan")

    week = {"set": "week02", "title": "Week 2", "time": 20}
    file(page, *(handed(name, **week) for name in ["Ben", "Cy Fox", "Zoë"]))
    assert set(marks(page, 3)) == {"Ben Cole", "Cy Fox", "Zoë O'Neil"}
    expect(register).to_contain_text("“Ben” is Ben Cole")
    # A second Ben shows that the first was not certain; a second device is no second pupil.
    file(page, handed("ben", **week), handed("Fox, Cy", False, **week | {"time": 21}))
    expect(asked(page)).to_have_count(2)
    assert marks(page, 4)["Cy Fox"][0] == "0/2"


def test_a_list_claims_only_its_own_class_and_one_link_may_serve_two(visit):
    page = visit(RESULTS)
    add_class(page, "9B", "Ann Lee\nBen Cole\nCy Fox\nDee Roy")
    others = ["Ben", "Eve Ash", "Flo Orr", "Gus Paz"]
    file(page, *map(handed, others))
    assert list(marks(page, 4)) == others
    expect(page.get_by_role("checkbox", name="9B")).not_to_be_checked()
    add_class(page, "9C", "Ben Ito\nEve Ash\nFlo Orr\nGus Paz")
    assert "Ben Ito" in marks(page, 4)
    file(page, *map(handed, ["Ann Lee", "Cy Fox", "Dee Roy"]))
    expect(page.get_by_role("checkbox", name="9B")).to_be_checked()
    expect(page.locator(".gp-doubt")).to_contain_text("Ben Cole, 9BBen Ito, 9C")


def test_a_class_has_one_table_and_a_csv_with_her_ids(visit):
    page = visit(RESULTS)
    add_class(
        page, "9B", "Surname,Forename,ID,Email\nLee,Ann,007,1al@x.y\nCole,Ben,=A1,\nFox,Cy,9,"
    )
    file(page, handed("Ann Lee"), handed("Ben Cole", False))
    give_mark(page, "Ann Lee", 2, "Half")
    file(page, handed("Cy Fox", set="week02", title="Week 2", time=8))
    file(page, handed("Stranger", set="other", title="7A"))
    press(page, "9B")
    expect(page.locator(".gp-term")).to_be_visible()
    assert marks(page, 3) == {
        "Ann Lee": ["1 of 2", "75%", "1.5/2", "not handed in"],
        "Ben Cole": ["1 of 2", "0%", "0/2, not fully marked", "not handed in"],
        "Cy Fox": ["1 of 2", "50%", "not handed in", "1/2, not fully marked"],
    }
    names = ["Name", "First name", "Last name", "ID number", "Email address"]
    assert gradebook(page) == [
        [*names, "Week 1 (out of 2)", "Week 2 (out of 2)"],
        ["Ann Lee", "Ann", "Lee", "007", "1al@x.y", "1.5", ""],
        ["Ben Cole", "Ben", "Cole", "'=A1", "", "0", ""],
        ["Cy Fox", "Cy", "Fox", "9", "", "", "1"],
    ]
    page.get_by_label("As percentages").check()
    assert [row[5] for row in gradebook(page)] == ["Week 1 (%)", "75", "0", ""]
    assert Axe().run(page, context=".gp-results").response["violations"] == []


def test_changing_or_deleting_a_list_keeps_her_answers_and_every_hand_in(visit):
    page = visit(RESULTS)
    file(page, handed("Ben"), handed("Ann Lee"))
    add_class(page, "9B", "Ann Lee\t101\nBen Cole\t102\nBen Addams\t103")
    press(page, "Ben Addams")
    press(page, "9B")
    press(page, "Change the list")
    page.get_by_label("Name of the class").fill("10B")
    page.get_by_label("Paste its pupils").fill("103\tBen Adams\n102\tBen Cole\n104\tCy Fox")
    page.get_by_role("combobox", name="Column 2").select_option("ID")
    press(page, "Keep this list")
    expect(page.locator(".gp-report h2")).to_have_text("10B (3 pupils)")
    assert marks(page, 3)["Ben Adams"][0] == "1 of 1"
    press(page, "Change the list")
    press(page, "Delete this class")
    turn_to(page, "Week 1")
    assert list(marks(page, 2)) == ["Ann Lee", "Ben"]
    press(page, "Undo")
    assert marks(page, 3)["Ben Adams"][0] == "1 of 1"


def test_a_list_in_the_wrong_box_is_sent_to_its_form_which_takes_a_dropped_file(visit):
    page = visit(RESULTS)
    assert "press Add a class list" in file(page, CLASS)
    press(page, "Add a class list")
    carried = page.evaluate_handle("new DataTransfer()")
    carried.evaluate("(all, text) => all.items.add(new File([text], '9B.txt'))", CLASS)
    page.get_by_label("Paste its pupils").dispatch_event("drop", {"dataTransfer": carried})
    expect(page.locator(".gp-list-form .gp-status")).to_contain_text("9 pupils.")
