"""--column, --target-last, --keep, JSON lists, and cards as people type them."""

import json
import select

import pytest
from program import MIB, measures_memory, output, records, refusal, run, start

SOLVE = "solve --input -"


def puzzles(flags, text):
    return [(row["numbers"], row["target"]) for row in records(f"{SOLVE} {flags}", text)]


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("--column numbers=a,B,c --column target=Goal", "Week 3\ngoal,A,b,c\n107,7,100,\n"),
        ("--column numbers=0,1,target=2", "0,1,2\n7,100,107\n"),
        ("--column numbers=small,large", 'small;large;target\n"[7]";[100];107\n'),
        ("--column target=answer", "numbers,answer\n7 100,107\n"),
        ("--column answer=target --target 107", "numbers,target\n7 100,7+100\n"),
        ("--column numbers=doc.nums", '{"nums":[1],"Doc":{"nums":[7,100]},"target":107}'),
        ("--column numbers=doc.nums", '{"doc.nums":[7,100],"target":107}'),
        ("--column numbers=x.1.0,target=x.0.t", '{"x":[{"t":107},[[7,100],[1]]]}'),
        ("--target-last", "7,100,107\n"),
        ("--target-last --column numbers=input", '[{"input":"7 100 107"}]'),
    ],
)
def test_columns(flags, text):
    assert puzzles(flags, text) == [([7, 100], 107)]


@pytest.mark.parametrize(
    ("flags", "text", "message"),
    [
        ("--column nums=a", "", "'nums' is not a role"),
        ("--column numbers", "", "is not ROLE=NAME"),
        ("--column target=a,b", "", "only the numbers may be in several"),
        ("--column numbers=a,c", "a,b\n4,6\n", "no column named 'c', only a,b"),
        ("--column numbers=c", "a,b\n4,6\n", "no header with a column named 'c'"),
        ("--keep pupil", "name,cards\nx,4 6\n", "no column named 'pupil'"),
        ("--keep pupil", "4 6\n", "no header"),
        ("--keep ' '", "", "name one or more columns"),
    ],
)
def test_a_column_that_is_not_there_is_never_passed_over(flags, text, message):
    assert message in refusal(f"{SOLVE} {flags}", text)


def test_a_json_row_without_a_named_field_is_bad():
    rows = '{"nums":[4,6]}\n{"nums":[4,6],"goal":10}'
    row, _ = records(f"{SOLVE} --column target=goal", rows, status=2)
    assert "no field named 'goal'" in row["message"]


def test_the_flags_of_files_need_one():
    assert "only with --input" in refusal("solve 4 6 --keep pupil")
    assert output("solve 4 6 10 --target-last") == "6+4 = 10\n"


def test_kept_columns_come_first_even_for_a_bad_row():
    table = 'Pupil,Cards,Status\n"a ""b""\x1b\u202e",4 6,new\nc,four,\n'
    good, bad = records(f"{SOLVE} --keep pupil --keep status", table, status=2)
    assert list(good.items())[:2] == [("pupil", 'a "b"\x1b\u202e'), ("input_status", "new")]
    assert (good["status"], bad["pupil"], bad["status"]) == ("exact", "c", "error")
    assert output(f"{SOLVE} --keep pupil --json", table, 2).isascii()
    assert output(f"{SOLVE} --keep pupil", table, 2).startswith('a "b"??: 4 6 = 24: ')


def test_kept_json_keeps_its_type():
    row = {"id": 10**30, "ok": True, "no": None, "m": {"n": [4, 6], "o": [{}, None, "x:"]}}
    line = f"{SOLVE} --column numbers=m.n --keep id,ok,no,m,m.n.1,absent"
    record, _ = records(line, json.dumps(row) + "\n" + json.dumps(row | {"absent": 1}))
    assert record.items() >= (row | {"m.n.1": 6, "absent": None, "status": "exact"}).items()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('[{"nums":[4,6]},7,{"nums":"x"},{"nums":[4,6]}]', [None, 2, 3, None]),
        ('[\n{"nums":\n[4,6]},\n{"nums":"4 6\n},{"nums":[4,6]}]', [None, 4, None]),
        ('[{"nums":[4,6]},{"nums":[4,', [None, 2]),
        ('[{"nums":[4,6]}', [None, 2]),
        ('[{"nums":[4,6]}] etc', [None, 2]),
    ],
)
def test_a_fault_in_a_list_spares_the_other_items(text, lines):
    assert [row.get("line") for row in records(SOLVE, text, status=2)] == lines


def test_a_list_is_answered_as_it_comes():
    with start(SOLVE, bufsize=0) as process:
        process.stdin.write(b'[{"nums": [4, 6]}, {"nu')
        assert select.select([process.stdout], [], [], 20)[0]
        assert b"24" in process.stdout.readline()
    assert "no rows" in run(SOLVE, "[ ]")[1]


@measures_memory
def test_a_list_on_one_line_takes_little_memory():
    items = [{"nums": [4, 6], "note": "x" * size} for size in [5 * MIB] + [4000] * 10_000]
    got = records(f"{SOLVE} --threads 1", json.dumps(items), status=2, memory=40 * MIB)
    assert "longer than 4 MiB" in got[0]["message"] and len(got) == 10_001


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("", "-3 3/4 .25 = -1.5\n"),
        ("", 'numbers,target\n"[-3, 3/4, 0.25]",(-3/2)\n'),
        ("", "numbers;target\n[-3.    0.75  0.25];-1,5\n"),
        ("--column numbers=a,b,c", "a;b;c;target\n-3;0,75;0,250;-1,50\n"),
        ("", '{"numbers":[-3,"3/4",2.5e-1],"target":-15E-1}'),
    ],
)
def test_negative_fraction_and_decimal_cards(flags, text):
    assert puzzles(flags, text) == [([-3, "3/4", "1/4"], "-3/2")]


def test_a_negative_card_is_no_flag():
    assert records("solve -3 -8")[0]["expression"] in ("(-3)*(-8)", "(-8)*(-3)")
    assert records("solve -3/4 --target 3/2 -.5")[0]["numbers"] == ["-3/4", "-1/2"]


def test_people_see_cards_as_typed():
    assert output("solve 6 .25") == "6/.25 = 24\n"
    assert output(f"{SOLVE} --target 1.50", "0.5 .1\n") == "0.5 .1 = 1.50: impossible\n"


def test_thousands_are_read_only_where_they_are_no_decimal():
    assert puzzles("", 'numbers,target\n"1,000 25","1,250"\n') == [([1000, 25], 1250)]
    assert puzzles("--column numbers=a,b", 'a,b\n"1,250",5\n') == [([1250, 5], 24)]
    assert "'1 000' is not a card" in output(f"{SOLVE} --column numbers=a,b", "a;b\n1 000;5", 2)
    assert puzzles("", '{"numbers":[1,250]}') == [([1, 250], 24)]
    assert puzzles("", "numbers\ttarget\n1 8\t1.125\n") == [([1, 8], "9/8")]
    assert "thousands" in output(SOLVE, "numbers;target\n1 8;1,125\n", status=2)


@pytest.mark.parametrize(
    "text", ["1158\n0347\n", "numbers\n1158\n'0347\n", '{"nums":1158}\n{"nums":"0347"}']
)
def test_a_run_of_digits_under_make10(text):
    assert puzzles("--rules make10", text) == [([1, 1, 5, 8], 10), ([0, 3, 4, 7], 10)]


@pytest.mark.parametrize("text", ["347\n", "cards\n347\n", '{"nums":347}'])
def test_a_run_that_may_have_lost_a_zero_is_a_bad_row(text):
    assert "lost a zero" in records(f"{SOLVE} --rules make10", text, status=2)[0]["message"]


@pytest.mark.parametrize(
    "text",
    [
        "Puzzle,Card 1,Card 2,Goal\n1,7,100,107\n",
        "card_0;card_1;card_2;targets\n7;100,0;;107\n",
        '{"question":"7 100","goal":107}',
        '{"input":[7,100],"nums":null,"target":"107"}',
        "12. 7, 100 = 107\n",
        "1) 7 100 = 107\n",
    ],
)
def test_columns_that_need_no_flag(text):
    assert puzzles("", text) == [([7, 100], 107)]


@pytest.mark.parametrize(
    "text", ["Puzzle,a,b\n1,4,6\n", "Cards,,Answer\n4,6,4*6\n", '{"question":7,"a":[4,6]}']
)
def test_a_lone_number_beside_the_cards_is_not_solved(text):
    assert "--column" in records(SOLVE, text, status=2)[0]["message"]


def test_a_list_of_lists_is_a_list_of_hands():
    assert puzzles("", "[[4, 6], [3, 8]]") == [([4, 6], 24), ([3, 8], 24)]


@pytest.mark.parametrize("flag", ["--keep nmae", "--column target=nmae", "--column answer=nmae"])
def test_a_name_that_no_row_has_is_refused(tmp_path, flag):
    rows = '{"name":"a","nums":[4,6]}\n' * 2
    (tmp_path / "rows").write_text(rows)
    assert "no field named 'nmae'" in refusal(f"check --input {tmp_path}/rows {flag}")
    assert "standard input has no field named" in run(f"check --input - {flag}", rows, 2)[1]


def test_a_kept_cell_keeps_its_spaces():
    table = 'a,cards,b\n x , "4,6" ," y "\n'
    (record,) = records(f"{SOLVE} --keep a,b", table)
    assert (record["a"], record["numbers"], record["b"]) == (" x ", [4, 6], " y ")


REFERENCE = '{"nums":[4,6],"answer":"Answer: 4*6"}\n'
RESPONSE = '{"nums":[4,6],"answer":"Answer: 4*6","prediction":"Answer: 4+6"}\n'


@pytest.mark.parametrize("rows", [RESPONSE + REFERENCE, REFERENCE + RESPONSE])
def test_the_reference_is_never_graded_for_a_missing_response(tmp_path, rows):
    (tmp_path / "log").write_text(rows)
    checked = records(f"check --extract --input {tmp_path}/log")
    assert sorted(row["reason"] for row in checked) == ["no-answer", "wrong-value"]
    assert records("evaluate -", rows)[0]["reasons"] == {"no-answer": 1, "wrong-value": 1}
    assert records("audit - --extract", rows, status=1)[0]["answers_checked"] == 1


def test_a_stream_that_changes_its_columns_says_so():
    late = records("check --extract --input -", REFERENCE + RESPONSE, status=2)[1]
    assert "'prediction'" in late["message"] and "--column" in late["message"]


def test_a_summary_says_what_was_read_and_assumed():
    _, errors = run("check --input -", "Cards,Goal,Solution\n4 6,,4*6\n4 6,10,4+6\n")
    assert "'cards', the targets from 'goal', the answers from 'solution'" in errors
    assert "assumed the target 24 in 1 row" in errors
