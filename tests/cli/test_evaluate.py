"""`scan` and `evaluate` as commands. Their reading and statistics are tested in tests/core."""

import json

import pytest
from program import ROOT, output, records, refusal, run

LOG = ROOT / "examples/responses.jsonl"


def jsonl(*rows):
    return "".join(json.dumps({"numbers": [4, 6]} | row) + "\n" for row in rows)


def test_scan_gives_offsets_in_bytes():
    assert records("scan - 4 6", "é 4+6 = 11, 4×6") == [
        {
            "equations": [{"text": "4+6 = 11", "offset": 3, "truth": "false"}],
            "first_correct": {"text": "4×6", "offset": 13},
        }
    ]
    rows = jsonl({"id": 7, "completion": "no"})
    assert records("scan --input - --keep id", rows) == [
        {"id": 7, "equations": [], "first_correct": None}
    ]


def test_a_record_has_every_field():
    base, tuned = records(f"evaluate {LOG} --by model --k 2,3 --score reward")
    assert base.pop("interval") == pytest.approx([0.05, 0.70], abs=0.01)
    assert base == {
        "group": {"model": "base"},
        "responses": 4,
        "puzzles": 3,
        "correct": 1,
        "accuracy": 0.25,
        "pass_at": {"2": 1, "3": None},
        "reasons": {"correct": 1, "no-answer": 1, "operator": 1, "unavailable-number": 1},
        "abandoned": 1,
        "cut_off": 1,
        "overcredited": 1,
        "undercredited": 0,
        "lines": {"overcredited": [3], "undercredited": []},
    }
    assert tuned["lines"] == {"overcredited": [], "undercredited": [6]}


def test_a_group_keeps_the_types_of_its_values():
    rows = jsonl({"run": {"step": 100}, "answer": "?"}, {"run": {"step": 20}}, {})
    groups = [each["group"] for each in records("evaluate - --by run.step,size", rows)]
    assert groups == [{"run.step": step, "size": 2} for step in (None, 20, 100)]


def test_a_spreadsheet_needs_no_column_for_what_the_puzzle_tells():
    table = "Numbers;Response;Score\n4 6;Answer: 4*6;0,1\n1 1;1+1;TRUE\n"
    found = records("evaluate - --by level --score score", table)
    assert [each["group"]["level"] for each in found] == ["easy", "impossible"]
    assert [(each["overcredited"], each["undercredited"]) for each in found] == [(0, 1), (1, 0)]


def test_a_reference_answer_does_not_stand_in_for_an_empty_response():
    rows = jsonl({"response": "", "answer": "4*6"}, {"response": "4*6", "answer": "4*6"})
    assert records("evaluate - --lenient", rows)[0]["correct"] == 1
    assert records("evaluate - --lenient --thinking-opened", rows)[0]["correct"] == 0


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--by modle", "no column named"),
        ("--score model", "no number under"),
        ("--k 0", "--k"),
        ("--report a.pdf", ".html"),
        ("--keep model", "--by"),
        ("--by level --with power", "with power"),
    ],
)
def test_a_refusal_names_its_cause(flags, cause):
    assert cause in refusal(f"evaluate {LOG} {flags}")


def test_a_log_without_responses_is_refused():
    assert "--column answer=" in refusal("evaluate -", jsonl({"text": "4*6"}))


def test_a_bad_row_is_left_out_and_reported(tmp_path):
    page = tmp_path / "report.html"
    rows = jsonl({"answer": "Answer: 4*6"}) + "{broken\n"
    out, errors = run(f"evaluate - --json --report {page}", rows, status=2)
    assert json.loads(out)["responses"] == 1 and "line 2" in errors
    assert "100% correct" in page.read_text()


def test_a_table_keeps_users_text_from_the_terminal():
    assert "\x1b" not in output("evaluate - --by m", jsonl({"m": "\x1b[2J", "answer": "?"}))


def test_a_report_never_replaces_its_log(tmp_path):
    log = tmp_path / "log"
    log.write_text(LOG.read_text())
    assert "being read" in refusal(f"evaluate {log} --report {tmp_path}/./log")
    assert log.read_text() == LOG.read_text()


def test_plain_text_has_no_responses_to_group(tmp_path):
    line = f"evaluate - --by size --report '{tmp_path / 'report.html'}'"
    assert "has no responses" in refusal(line, "4 6\n")
    assert not list(tmp_path.iterdir())
