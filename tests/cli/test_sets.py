"""generate and audit."""

import csv
import os

import pytest
from program import output, posix, records, refusal, run

SHAPE = "generate --count 200 --hand-size 2..4 --numbers 1..30 --targets -5..40 --seed 3"


def puzzles(rows):
    return [(row["numbers"], row["target"]) for row in rows]


@pytest.mark.parametrize("name", ["set.txt", "set.jsonl", "set.CSV", "set.tsv"])
def test_each_format_reads_back_and_audits_clean(tmp_path, name):
    path = tmp_path / name
    assert output(f"{SHAPE} --output {path}") == ""
    assert path.read_text() == output(f"{SHAPE} --format {path.suffix[1:].replace('txt', 'text')}")
    assert puzzles(records(f"solve --input {path}")) == puzzles(records(SHAPE))
    report = records(f"audit {path}")[0]
    assert report["rows"] == sum(report["levels"].values()) == 200


def test_no_cell_opens_as_a_date_or_a_formula():
    table = output(
        "generate --count 1 --deck 3,11,1 --hand-size 3 --target -8/3 --ops=-/ --format csv"
    )
    _, (numbers, target, expression) = csv.reader(table.splitlines())
    assert (numbers[0], target, expression) == ("[", "(-8/3)", "(1-11/3)")
    assert records("check --input -", table)[0]["correct"]


@pytest.mark.parametrize("rules", ["--ops=+ --with negate", "--ops=- --brackets 0"])
def test_a_cell_that_is_kept_as_text_still_keeps_the_rules(rules):
    table = output(f"generate --count 20 --hand-size 2..3 --targets=-9..9 {rules} --format csv")
    assert not any(row[2].startswith("-") for row in csv.reader(table.splitlines()))
    assert records(f"audit - {rules}", table)[0]["answers_checked"] == 20


def test_the_contest_format_feeds_the_judge():
    contest = output("generate --rules ccc --count 5 --unsolvable 40% --format contest")
    assert contest.split()[0] == "5" and len(contest.splitlines()) == 21
    assert output("judge", contest).split().count("24") == 3


def test_large_tiles_and_odd_cards_reach_generate_and_census():
    for row in records("generate --rules countdown --large 3"):
        assert sum(number > 10 for number in row["numbers"]) == 3
    assert records("census --rules countdown --large 4")[0]["hands"] == 55
    assert min(min(row["numbers"]) for row in records("generate --numbers=-9..9")) < 0
    halves = output("census --deck 1/2,0.25,2 --hand-size 2 --target 0.5")
    assert halves.startswith("3 hands against the target 1/2: 2 of 3")


def test_a_stop_names_its_cause():
    out, errors = run("census --rules countdown --memory-limit 1", status=3)
    assert out.startswith("13,243 hands") and "memory" in errors
    assert records("census --time-limit 0.000001", status=3)[0]["stopped_by"] == "time"
    _, errors = run("generate --hand-size 2 --numbers 1..1000000000 --time-limit 0.02", status=3)
    assert "time" in errors and "memory" not in errors


def test_flags_reach_the_recipe():
    assert len(records("generate --count 16 --needs-fractions")) == 16
    assert all("/" in row["expression"] for row in records("generate --needs-ops /"))
    assert [row["expression"] for row in records("generate --unsolvable 30%")].count(None) == 3
    assert {row["level"] for row in records("rate --input -", output("generate --level hard"))} == {
        "hard"
    }
    shards = [puzzles(records(f"{SHAPE} --shard {index}/2")) for index in range(2)]
    assert sorted(shards[0] + shards[1]) == sorted(puzzles(records(SHAPE)))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--count 1363", "only 1362 exist"),
        ("--shard 2/2", "I from 0 to N - 1"),
        ("--shard 2", "not I/N"),
        ("--split dev", "train, validation, test"),
        ("--unsolvable 2", "from 0 to 1"),
        ("--deck 1,2,3,4 --numbers 1..9", "not both"),
        ("--json --format csv", "not both"),
        ("--percentile 50", "a band A..B"),
        ("--large 1", "no large tiles"),
        ("--format contest --rules countdown", "one target for all its hands"),
        ("--format contest --targets 14,21", "one target for all its hands"),
        ("--format contest --hand-size 3..4", "all of one size"),
        ("--output missing/set.csv", "cannot write to missing/set.csv"),
    ],
)
def test_generate_refuses(flags, message):
    assert message in refusal(f"generate {flags}")


@pytest.mark.parametrize("name", ["a.pdf", "a.PARQUET", "a.html", "a.xlsx", "a.jsonl.gz"])
def test_a_name_that_promises_another_format_is_refused(tmp_path, name):
    assert "use .txt, .jsonl" in refusal(f"generate --output {tmp_path / name}")
    assert os.listdir(tmp_path) == []
    output(f"generate --output {tmp_path / name} --format text")
    assert (tmp_path / name).read_text() == output("generate")


@posix
def test_a_file_is_written_whole_or_not_at_all(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text("earlier")
    path.chmod(0o640)
    refusal(f"generate --count 1363 --output {path}")
    assert "File too large" in refusal(f"generate --count 1000 --output {path}", file_size=1000)
    assert os.listdir(tmp_path) == ["set.txt"] and path.read_text() == "earlier"

    (tmp_path / "link").symlink_to(path)
    run(f"generate --output {tmp_path}/link")
    assert path.read_text() == output("generate") and path.stat().st_mode & 0o777 == 0o640


FAULTY = """Title
numbers,target,answer
3 3 8 8,24,8/(3-8/3)
8 3 8 3,24,8*3

1 1 1 1,24,
3 3 8 8,22,
"""


def test_audit_gives_the_lines_behind_each_count(tmp_path):
    (tmp_path / "other").write_text("8 8 3 3 = 1\n")
    report = records(f"audit - --against {tmp_path}/other", FAULTY, status=1)[0]
    lines = {"unsolvable": [6], "duplicates": [4], "wrong_answers": [4], "overlap": [3, 4, 7]}
    assert report["rows"] == 4
    for fault, want in lines.items():
        assert (report[fault], report["lines"][fault]) == (len(want), want)


@pytest.mark.parametrize(
    ("other", "flags", "same"),
    [
        ("8 8 3 3 = 22\n1 1 1 1\n", "", [6, 7]),
        ("8 8 3 3\n", "--rules countdown", []),
        ("numbers,goal\n8 8 3 3,22\n", "--column target=target", [7]),
    ],
)
def test_the_same_puzzle_has_the_same_target_too(tmp_path, other, flags, same):
    (tmp_path / "other").write_text(other)
    report = records(f"audit - --against {tmp_path}/other {flags}", FAULTY, status=1)[0]
    assert report["lines"]["same_puzzle"] == same and 7 in report["lines"]["overlap"]


def test_a_named_target_column_is_read_in_both_sets(tmp_path):
    (tmp_path / "set.csv").write_text("numbers,want\n4 6,10\n3 8,11\n")
    command = f"audit {tmp_path}/set.csv --against - --column target=want"
    report = records(command, "numbers,want\n6 4,10\n8 3,5\n", status=1)[0]
    assert (report["overlap"], report["lines"]["same_puzzle"]) == (2, [2])


def test_generate_excludes_the_hands_of_every_file_given(tmp_path):
    first = output("generate --needs-fractions").splitlines(keepends=True)
    (tmp_path / "a").write_text("".join(first[:4]).replace("= 24", "= 7"))
    (tmp_path / "b").write_text("".join(first[4:]))
    command = f"generate --needs-fractions --exclude {tmp_path}/a --exclude {tmp_path}/b --count"
    rest = output(f"{command} 6").splitlines()
    assert len({tuple(sorted(line.split())) for line in first + rest}) == 16
    assert "without the excluded hands: only 6 exist" in refusal(f"{command} 7")


def test_generate_deals_nothing_if_an_excluded_row_is_bad():
    out, errors = run("generate --exclude -", "4 6\n4 six\n", status=2)
    assert out == "" and "line 2" in errors


def test_audit_goes_on_past_a_bad_row():
    out, errors = run("audit -", "4 six\n1 1\n", status=2)
    assert "line 2" in out and "line 1: 'six' is not a card" in errors


def test_audit_options():
    row = '{"numbers": [3, 27], "answer": "So <answer>-3+27</answer>"}'
    assert records("audit -", row, status=1)[0]["wrong_answers"] == 1
    assert records("audit - --extract --allow-negation", row)[0]["wrong_answers"] == 0
    assert sum(records("audit - --rate 1", "4 6\n3 8\n")[0]["levels"].values()) == 1


def test_audit_counts_answers_and_allows_impossible_puzzles_on_purpose():
    rows = output("generate --unsolvable 80% --json")
    out, errors = run("audit - --allow-unsolvable", rows)
    assert out.startswith("10 rows, 2 answers checked") and "warning" not in errors
    assert records("audit - --allow-unsolvable", rows)[0]["unsolvable"] == 8
    claims = "numbers,answer\n1 1 1 1,impossible\n4 6,impossible\n"
    assert records("audit - --allow-unsolvable", claims, status=1)[0]["lines"]["wrong_answers"] == [
        3
    ]


def test_audit_warns_of_a_file_that_looks_misread():
    rows = "input\n" + "".join(f'"50,50,{n},{100 + n}"\n' for n in (7, 11, 13))
    _, errors = run("audit - --column numbers=input --ops=+", rows, status=1)
    assert "Line 2 was read as 50 50 7 107 = 24" in errors
    assert "warning" not in run("audit - --column numbers=input --ops=+ --target-last", rows)[1]


def test_two_orders_are_two_puzzles_where_the_order_is_given():
    rows = "3 1 2 = 1\n1 2 3 = 1\n3 1 2 = 1\n"
    assert records("audit - --order given", rows, status=1)[0]["lines"]["duplicates"] == [3]


def test_targets_may_be_a_list_in_any_order():
    dealt = records("generate --count 60 --targets 14,21,28")
    assert {row["target"] for row in dealt} == {14, 21, 28}
    assert dealt == records("generate --count 60 --targets 28,14,21,14")


def test_a_hand_of_one_long_card_is_read_back_as_one_card():
    dealt = output("generate --hand-size 1 --numbers 1001..1001 --unsolvable 1 --count 1")
    assert dealt == "[1001] = 24\n"
    assert output("solve --input -", dealt) == "[1001] = 24: impossible\n"
