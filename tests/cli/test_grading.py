import json

from program import ENDLESS, output, records, refusal, run


def test_the_exit_status_tells_a_right_answer_from_a_wrong_one():
    assert output("check '-3+27' 3 27 --allow-negation") == "Correct.\n"
    assert records("check '-3+27' 3 27", status=1)[0]["reason"] == "operator"
    assert records("check 8/3 8 3", status=1)[0]["value"] == "8/3"
    assert "numbers" in refusal("check 4*6")
    assert "not both" in refusal("check 4*6 4 6 --steps --extract")


def test_a_bare_last_line_counts_unless_that_is_turned_off():
    assert output("check - 4 6 --extract", "So:\n4*6") == "Correct.\n"
    assert records("check - 4 6 --extract --no-lenient", "So:\n4*6", 1)[0]["reason"] == "no-answer"


def test_a_file_ends_with_a_count_by_reason():
    answers = ["4*6", "4+6", "6*4", None]
    rows = "".join(json.dumps({"nums": [4, 6], "answer": text}) + "\n" for text in answers)
    out, errors = run("check --input -", rows)
    assert out.splitlines()[:2] == [
        "4 6 = 24: correct",
        "4 6 = 24: wrong-value. That makes 10, not 24.",
    ]
    assert "4 answers: 2 correct, 1 wrong-value, 1 no-answer" in errors


def test_working_is_reviewed_line_by_line():
    assert records("check --steps - 3 3 8 8", "3 / 8 = 3/8\n3 + 8 = 12\n", status=1) == [
        {
            "correct": False,
            "reason": "false-equation",
            "message": "3 + 8 = 11, not 12.",
            "value": None,
            "faulty_line": 2,
            "dead_end_line": 1,
            "left": ["3/8", 3, 8],
            "complete": True,
            "remarks": [],
            "labels": ["losing", "miscalculated"],
        }
    ]


def test_a_search_cut_short_claims_nothing():
    review = records(f"check --steps '' {ENDLESS} --time-limit 0.01", status=3)[0]
    assert (review["dead_end_line"], review["complete"]) == (None, False)
    assert "--time-limit" in output(f"check --steps '' {ENDLESS} --time-limit 0.01", status=3)
    assert records(f"hint {ENDLESS} --time-limit 0.01", status=3)[0]["status"] == "unknown"


def test_rounding_is_allowed_only_when_asked_for():
    working = "8/3=2.67, 3-2.67=0.33, 8/0.33=24"
    assert "keep it as 8/3" in output("check --steps - 3 3 8 8", working, status=1)
    review = records("check --steps --allow-rounding - 3 3 8 8", working)[0]
    assert review["remarks"] == ["rounded"]
    assert records("check --allow-rounding - 3 3 8 8", working)[0]["correct"]
    assert "--extract" in refusal("check 4*6 4 6 --lenient")


def test_the_best_answer_is_graded_against_the_goal():
    assert output("check --best 1+1+1+1 1 1 1 1 --rules ccc") == "Correct.\n"
    assert records("check --best impossible 3 3 8 8", status=1)[0]["reason"] == "false-claim"
    undecided = records(f"check --best impossible {ENDLESS} --time-limit 0.01", status=3)
    assert (undecided[0]["reason"], undecided[0]["stopped_by"]) == ("unknown", "time")


def test_cards_are_shown_as_they_were_typed():
    assert output("check 6 6 0.25", status=1) == "Use every number: you still have 0.25.\n"


def test_a_class_comes_back_marked():
    sheet = 'Pupil,Cards,Answer\nAda,6 6 6 6,6+6=12+6=18+6=24\nBo,2 2 6,"2+2=5, 5x6=30"\nCy,4 6,\n'
    out, _ = run("check --steps --input - --keep Pupil --json", sheet)
    marks = [(row["Pupil"], row["reason"]) for row in map(json.loads, out.splitlines())]
    assert marks == [("Ada", "correct"), ("Bo", "false-equation"), ("Cy", "no-answer")]
