"""A class's sheet or a form: read, totalled and handed back."""

import csv

import pytest
from program import records, refusal, run

FORM = """\
Time,Name,Q1: Make 24 from 4 1 8 7,Q1: Make 24 from 4 1 8 7 [Score],"Make 10 from 1, 2, 3 and 4"
2026/12/01 9:00,Ada,"8-4=4
7-1=6
4x6=24",0 / 1,1+2+3+4
2026/12/01 9:02,=Bo,8-4×7-1,,4-3-2-1
2026/12/01 9:03,张三,=(8-4)×(7-1)
"""


def marked(tmp_path, text, status=0, separator=","):
    """The rows that come back, and the totals."""
    path = tmp_path / "marked.csv"
    totals = run(f"check --input - --output '{path}'", text, status)[1]
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator)), totals


@pytest.mark.parametrize("title", ["", "Class 5: Make 24 from 4 1 8 7,,,,\n\n"])
def test_each_cell_of_a_form_is_a_record(title):
    found = records("check --input - --keep Name", title + FORM)
    assert [(each["Name"], each["question"][:4], each["reason"]) for each in found] == [
        ("Ada", "Q1: ", "correct"),
        ("Ada", "Make", "correct"),
        ("=Bo", "Q1: ", "wrong-value"),
        ("=Bo", "Make", "wrong-value"),
        ("张三", "Q1: ", "correct"),
        ("张三", "Make", "no-answer"),
    ]


@pytest.mark.parametrize("fence", ["```csv\n{}```\n", "```\r\n{}```\r\n", "~~~ text\n{}~~~"])
@pytest.mark.parametrize(
    "text", [FORM, "cards,answer\n4 6,4*6\n", '{"nums": [4, 6], "answer": "4*6"}\n']
)
def test_a_markdown_fence_is_no_row(fence, text):
    assert run("check --input -", fence.format(text)) == run("check --input -", text)


@pytest.mark.parametrize("heading", ["MAKE 10 FROM 1 2 3 AND 4", "Make 10 from 1 2 3 and a 4"])
def test_a_heading_keeps_its_last_card(heading):
    assert records("check --input -", f"Name,{heading}\nAda,1+2+3+4\n")[0]["correct"]


def test_a_form_comes_back_with_marks_and_totals(tmp_path):
    (header, ada, bo, zhang), totals = marked(tmp_path, FORM)
    assert header[3:5] == header[7:] == ["reason", "message"]
    assert ada[2:7] == ["8-4=4\n7-1=6\n4x6=24", "correct", "Correct.", "0 / 1", "1+2+3+4"]
    assert (bo[1], bo[6], zhang[2]) == ("'=Bo", " 4-3-2-1", "'=(8-4)×(7-1)")
    assert "2 of 2  Ada" in totals and "2 of 3  Q1" in totals
    assert "the commonest slip is missing the target (2 answers)" in totals


def test_marking_a_marked_sheet_changes_nothing(tmp_path):
    first = marked(tmp_path, FORM)
    assert marked(tmp_path, (tmp_path / "marked.csv").read_bytes()) == first


def test_a_row_for_each_answer_keeps_its_separator_and_its_bad_rows(tmp_path):
    text = "Pupil;Cards;Answer;Set\nAda;4 6;4×6;-1\nBo;4 x;4+6;2\nCy;4 6;a;b;c\n"
    rows, totals = marked(tmp_path, text, status=2, separator=";")
    assert rows[:2] == [
        ["Pupil", "Cards", "Answer", "reason", "message", "Set"],
        ["Ada", "4 6", "4×6", "correct", "Correct.", "-1"],
    ]
    assert [(row[0], row[3]) for row in rows[2:]] == [("Bo", "error"), ("Cy;4 6;a;b;c", "error")]
    assert "1 of 1  4 6 = 24" in totals


def test_the_sheet_never_replaces_its_input(tmp_path):
    path = tmp_path / "class.csv"
    path.write_bytes(FORM.encode())
    refusal(f"check --input '{path}' --output '{path}'")
    assert path.read_bytes() == FORM.encode()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("marked.xlsx", FORM, ".csv or .tsv"),
        ("marked.csv", '{"numbers": [4, 6], "answer": "4*6"}\n', "--json"),
        ("marked.csv", "Name,Make 24 from 4 6 or from 3 8\nAda,4*6\n", "more than one puzzle"),
        ("marked.csv", "Ada,Make 24 from 4 6,4*6\nBo,Make 24 from 3 8,3*8\n", "with a header"),
    ],
    ids=["workbook", "json", "two puzzles", "no header"],
)
def test_what_cannot_be_handed_back_is_refused(tmp_path, name, text, message):
    assert message in refusal(f"check --input - --output '{tmp_path / name}'", text)
    assert not list(tmp_path.iterdir())
