"""Logs as they were saved, and comparing runs."""

import csv
import io
import json
from statistics import stdev

import pytest
from log_shapes import ASKED, PUZZLE, RIGHT, SHAPES, WRONG, choice
from program import output, records, refusal, run


def lines(rows, **layout):
    return "".join(json.dumps(row, **layout) + "\n" for row in rows)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_log_needs_no_flag(shape, indent):
    rows, counts = SHAPES[shape]
    text = lines(rows, indent=indent)
    (group,) = records("evaluate -", text)
    assert (group["responses"], group["correct"], group["cut_off"]) == counts
    checked = records("check --extract --input -", text)
    assert (len(checked), sum(row["correct"] for row in checked)) == counts[:2]
    assert len(records("scan --input -", text)) == counts[0]


@pytest.mark.parametrize(
    ("prompt", "puzzle"),
    [
        ("Make 24 using 4, 3, 9, 8. Use each 1 time.", ([4, 3, 9, 8], 24)),
        ("Use 3, 3, 8, and K to get -5.", ([3, 3, 8, 13], -5)),
        ("Numbers: [25 50 3]\n**Target**: 1,250", ([25, 50, 3], 1250)),
        ("Play the 24 game with $1$, $5$, $5$ and $5$.", ([1, 5, 5, 5], 24)),
        ("Cards are between 1 and 13. Solve 4 6 = 10", ([4, 6], 10)),
        ("Reach 8/3 from 8 and 3, as 1+2, 3*4 or 1 + 2 = 3 might. Again: 3, 8.", ([8, 3], "8/3")),
        ("请用4、6和1凑出25", ([4, 6, 1], 25)),
    ],
)
def test_a_puzzle_is_read_from_its_prompt(prompt, puzzle):
    (row,) = records("solve --input -", json.dumps({"prompt": prompt}))
    assert (row["numbers"], row["target"]) == puzzle


@pytest.mark.parametrize(
    ("prompt", "cause"),
    [
        ("Input: 4 4 6 8\nInput: 2 9 10 12\nMake 24.", "more than one list"),
        ("Make 24 or reach 10 with 4, 6.", "more than one target"),
        ("Large: 25. Small: 3, 4. Target: 300.", "more than one list"),
        ("Puzzle 17: use 4, 6.", "no target"),
        ("Write a poem.", "no prompt that lists"),
    ],
)
def test_a_prompt_is_never_guessed_at(prompt, cause):
    (row,) = records("solve --input -", json.dumps({"prompt": prompt}), status=2)
    assert cause in row["message"] and "--column" in row["message"]


def test_a_hand_with_a_slip_is_no_prompt():
    (row,) = records("solve --input -", '{"input": "3 3 8 eight", "target": 24}', status=2)
    assert "'eight' is not a card" in row["message"]


def test_the_summary_shows_the_first_reading_of_a_prompt():
    row = json.dumps({"text": "Use 7, 5, 2.", "response": RIGHT})
    _, errors = run("evaluate - --column prompt=text --target 37", row)
    assert "prompts in 'text' (the first as 7 5 2 = 37)" in errors


def test_each_sample_has_its_own_score_and_number():
    texts = [WRONG, RIGHT]
    for more in [
        {"responses": texts, "reward": [1, 0]},
        {"samples": [{"text": text, "reward": text == WRONG} for text in texts]},
    ]:
        (group,) = records("evaluate - --score reward", lines([PUZZLE | more]))
        assert (group["overcredited"], group["undercredited"]) == (1, 1)
    shared = lines([PUZZLE | {"responses": texts, "reward": 1}])
    assert "no number under" in refusal("evaluate - --score reward", shared)
    row = lines([PUZZLE | {"tries": [choice(WRONG, "a"), choice(RIGHT, "b")]}])
    flags = "--column answer=tries.*.message --keep tries.*.finish_reason,tries.-1.finish_reason"
    assert [
        list(each.values())[:4] for each in records(f"check --extract --input - {flags}", row)
    ] == [
        [0, "a", "b", False],
        [1, "b", "b", True],
    ]


def test_a_table_may_hold_prompts_and_json():
    for row in [
        {"step": 1, "prompt": ASKED, "completions": json.dumps([RIGHT, WRONG])},
        {"gts": json.dumps(PUZZLE), "completions": json.dumps([RIGHT, WRONG])},
    ]:
        csv.writer(table := io.StringIO()).writerows([row, row.values()])
        (group,) = records("evaluate -", table.getvalue())
        assert (group["responses"], group["correct"]) == (2, 1)


@pytest.mark.parametrize("command", ["evaluate", "check --extract --input"])
@pytest.mark.parametrize(
    "text", ['{"a": 1, "b": "x"}\n' * 50, "a,b\n" + "x,y\n" * 50, "{'a': 1}\n" * 50]
)
def test_a_file_of_the_wrong_shape_gets_one_message(tmp_path, command, text):
    (tmp_path / "log").write_text(text)
    (message,) = run(f"{command} {tmp_path}/log", status=2)[1].splitlines()
    assert "none of the first" in message


def test_a_wrapper_may_be_long_but_has_one_list():
    rows = [PUZZLE | {"response": "x" * 5000 + RIGHT}] * 1000
    assert (
        records("evaluate - --by model", json.dumps({"model": "m", "rows": rows}))[0].items()
        >= {
            "group": {"model": "m"},
            "correct": 1000,
        }.items()
    )
    assert "'a' or 'b'" in refusal("evaluate -", json.dumps({"a": rows[:1], "b": rows[:1]}))


def answers(model, marks):
    return [
        {"model": model, "numbers": [n, 100], "target": n + 100, "response": f"{n}{mark}100"}
        for n, mark in enumerate(marks, 1)
    ]


def test_runs_are_compared_on_the_puzzles_that_both_have():
    log = lines(answers("a", "--+-+" * 2) + answers("b", "+++--" * 2 + "+") + answers("c", "--"))
    first, second, third = records("evaluate - --by model --baseline a", log)
    radius = 2.262 * stdev([1, 1, 0, 0, -1] * 2) / 10**0.5
    assert "versus" not in first
    assert second["versus"] == {
        "puzzles": 10,
        "difference": pytest.approx(0.2),
        "interval": pytest.approx([0.2 - radius, 0.2 + radius], abs=1e-3),
        "gained": 4,
        "lost": 2,
    }
    assert third["versus"]["interval"][1] > 0.5, "two puzzles prove no equality"
    assert "+20.0 points" in output("evaluate - --by model --baseline a", log)
    assert "baseline 'z'" in refusal("evaluate - --by model --baseline z", log)
    assert "exactly one name" in refusal("evaluate - --baseline a", log)


def test_several_files_are_told_apart(tmp_path):
    first, second = tmp_path / "1.html", tmp_path / "2.jsonl"
    first.write_text(lines(answers("a", "+-")))
    second.write_text(lines(SHAPES["TRL"][0]))
    groups = records(f"evaluate {first} {second} --by file")
    assert [(each["group"]["file"], each["responses"]) for each in groups] == [
        (str(first), 2),
        (str(second), 1),
    ]
    assert "is being read" in refusal(f"evaluate {second} {first} --report {first}")


def test_a_numeric_group_is_a_curve(tmp_path):
    log = lines(answers(0, "--") + answers(50, "+-") + answers(100, "++"))
    run(f"evaluate - --by model --report {tmp_path}/page.html", log)
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Accuracy by model" in page and "% correct" not in page


def test_the_table_says_why_accuracy_and_pass_at_1_differ():
    assert "pass@1 differ" in output("evaluate -", lines(answers("a", "+-") + answers("a", "+")))
    assert "pass@1 differ" not in output("evaluate -", lines(answers("a", "+-")))


def test_a_target_that_is_only_in_the_prompt_is_not_taken_for_the_usual_one():
    row = {"nums": [7, 5, 2], "prompt": "Reach 37 with 7, 5, 2.", "response": "Answer: 7*5+2"}
    assert records("evaluate -", lines([row]))[0]["correct"] == 1
    assert records("evaluate - --target 24", lines([row]))[0]["correct"] == 0
    row["prompt"] = "From 1, 2, 3 make 6. Now from 7, 5, 2 make 37."
    assert "more than one puzzle" in refusal("evaluate -", lines([row]))
