"""--input, on files as people and other programs write them."""

import json
import select

import pytest
from program import output, posix, records, refusal, run, start

SOLVE = "solve --input -"
PUZZLES = [([3, 3, 8, 8], 24), ([1, 12], 13)]
FORMS = {
    "text": "3 3 8 8\n1 12 = 13\n",
    "notepad": "\ufeff3, 3, 8, 8 = 24\r\n\r\n# cards\r\na Q=13",
    "chinese commas": "3\uff0c3\uff0c8\uff0c8\n1\u300012 = 13\n",
    "cells with no header": "3;3;8;8\n1;12;= 13;\n",
    "one column": "Numbers\n3,3,8,8\n1,12 = 13\n",
    "one quoted column": 'puzzles\n"[3, 3, 8, 8]"\n"1, 12 = 13"\n',
    "excel": '\ufeffTarget,NUMS,Note\r\n,"3,3,8,8","two\r\nlines"\r\n,,\r\n13,1 12,5" wide\r\n',
    "excel, told the separator": "sep=;\r\nnumbers;target\r\n3 3 8 8;24,0\r\n1, 12;1.3E+01\r\n",
    "excel on a mac": "numbers,target\r3 3 8 8,24\r1 12,13\r",
    "titles": "Puzzles\n2024\nWeek 3;\n\n cards \ttarget\n3 3 8 8\t24\n1 12\t13\n",
    "pandas index": ',nums,target\n0,"[3, 3, 8, 8]",24.0\n1,"[1, 12]",13.0\n',
    "pandas arrays": "nums,target\n[3 3 8 8],24\n[ 1. 12.],13\n",
    "pandas lists": "nums,target\n\"['3', '3', '8', '8']\",24\n\"[np.int64(1), np.int64(12)]\",13",
    "two names for numbers": "puzzle,numbers,target\n1,3 3 8 8,24\n2,1 12,13\n",
    "json lines": '{"nums":[3,3,8.0,"8"],"target":null}\n\n{"Cards":"A Q","target":"13"}',
    "one json list": '[{"nums":[3,3,8,8],"x":"}],\\""},{"nums":[1,12],"target":1.3e1}]',
    "an indented list": '\ufeff\r\n[\r\n {\r\n  "nums": [3, 3,\r\n 8, 8]\r\n },\r\n'
    ' {"nums": "1 12 = 13"}\r\n]\r\n',
    "full width": "\uff13 \uff13 \uff18 \uff18\n\uff21\u3001\uff31\uff1d\uff11\uff13\n",
    "python's json": '{"numbers":[3,3,8,8],"loss":NaN,"x":{"target":[1]},"log":"\\ud800 NaN"}\n'
    '{"numbers":[1,12],"target":13.0,"low":-Infinity}\n',
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form):
    assert [(row["numbers"], row["target"]) for row in records(SOLVE, FORMS[form])] == PUZZLES


@pytest.mark.parametrize(
    ("header", "good", "bad", "message"),
    [
        ("", "4 6", "4 six", "'six' is not a card"),
        ("", "4 6", "4 6 = many", "bad target"),
        ("", "4 6", "4 6 = 1.23457E+11", "bad target"),
        ("", "4 6", "1 " * 17, "1 to 16 numbers, not 17"),
        ("numbers,target\n", "4 6,24", "4,6,24", "more cells than the header"),
        ("numbers,target\n", '"4 6",24', '"4 6,24', "no closing quote"),
        ("numbers,target\n", "4 6,24", ",24", "nothing under numbers"),
        ("numbers,target\n", "4 6,24", "4 6 = 10,24", "two different targets"),
        ("numbers;target\n", "4 6;24", "4 6;1.000", "thousands separator"),
        ("", '{"nums":[4,6]}', '{"nums":[4,6]', "not one JSON object"),
        ("", '{"nums":[4,6]}', "[4, 6]", "not a JSON object"),
        ("", '{"nums":[4,6]}', '{"nums":[[4,6]]}', "flat list"),
        ("", '{"nums":[4,6]}', '{"nums":[4,null]}', "'null' is not a card"),
        ("", '{"nums":[4,6]}', '{"nums":[4,6],"target":24.000000000000000001}', "bad target"),
    ],
)
def test_a_bad_row_names_its_line_and_spares_the_rest(header, good, bad, message):
    first, error, last = records(SOLVE, f"{header}{good}\n\n{bad}\n{good}\n", status=2)
    assert first == last and first["status"] == "exact"
    assert (error["status"], error["line"]) == ("error", 4 if header else 3)
    assert message in error["message"]


def test_lines_are_counted_through_quoted_cells():
    text = 'Title\nnumbers,answer\n4 6,"So:\n""4*6""\n"\nfour,1\n'
    assert records(SOLVE, text, status=2)[1]["line"] == 6


def test_a_bad_first_row_is_not_taken_for_a_title():
    out, errors = run(SOLVE, "4 six\n4 6\n", status=2)
    assert out.startswith("error on line 1: 'six'") and out.count("\n") == 2
    assert "1 bad row of 2, on line 1" in errors


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("numbers\n4 6\n".encode("utf-16"), "not UTF-8"),
        ("4 6\n".encode("utf-16-be"), "not UTF-8"),
        (b"PK\3\4\x14\0 and so on", "not UTF-8"),
        ("a,b,target\n4,6,24\n", "line 1: the header has no column named numbers"),
        ("numbers,target,Target\n4 6,24,10\n", "two columns named 'target'"),
        ("Card 1,Card 2,Card 2\n4,6,1\n", "two columns named 'card 2'"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(content, message):
    assert message in refusal(SOLVE, content)


def test_text_that_is_not_utf8_is_never_graded(tmp_path):
    sheet = "Cards;Answer\n4 6;4*6\n4 6;2\xd74*6\n".encode("cp1252")
    (tmp_path / "class.csv").write_bytes(sheet)
    assert "not UTF-8 text, at byte 27" in refusal(f"check --input {tmp_path}/class.csv")
    out, errors = run("check --input -", sheet, status=2)
    assert out == "4 6 = 24: correct\n" and "not UTF-8" in errors
    assert "not UTF-8" in refusal("check - 4 6", b"4*6\xc3")


@posix
def test_nor_is_such_an_argument_but_a_path_may_be_any_bytes(tmp_path):
    assert "not UTF-8" in refusal("check 2\udcd74*6 4 6")
    assert "not UTF-8" in refusal("hint 4 6 --after 4\udcd76")
    (tmp_path / "\udce9").write_text("4 6\n")
    assert output(f"solve --input {tmp_path}/\udce9") == "4 6 = 24: 6*4\n"


def test_a_header_that_comes_late_is_read_as_one():
    with start(SOLVE, bufsize=0) as process:
        process.stdin.write(b"Week 3\n")
        assert not select.select([process.stdout], [], [], 0.8)[0]
        assert process.communicate(b"cards,target\n4 6,10\n")[0] == b"4 6 = 10: 6+4\n"


def test_json_as_python_writes_it_is_kept_as_strict_json():
    row = r'{"nums":[4,6],"a":[NaN,1e400,-0.5],"b":"\ud83d\ude00\ud800\u00e9\/\n\u0000"}'
    line = output(f"{SOLVE} --keep a,b --json", row)
    assert line.startswith('{"a":["NaN", 1e400, -0.5],')
    assert json.loads(line)["b"] == "\U0001f600\ufffd\xe9/\n\0"


@pytest.mark.parametrize("value", ["01", "1.", "1e", "-", "tru", "[1,]", "[1 2]", "{1:2}", '"a'])
def test_what_is_not_json_is_a_bad_row(value):
    (row,) = records(SOLVE, f'{{"nums":[4,6],"x":{value}}}', status=2)
    assert "not one JSON object" in row["message"]


def test_an_empty_file_is_remarked_on():
    assert run(SOLVE, "numbers\n") == ("", "twentyfour: standard input has no rows\n")


def test_json_output_is_valid_whatever_the_input_held():
    rows = b"4 6\n" + b"".join(b"4 x%c\\\n" % byte for byte in range(1, 128) if byte != 10)
    assert len(records(SOLVE, rows, status=2)) == 127


def test_large_targets_keep_every_digit():
    row = json.dumps({"numbers": [1], "target": 2**63 - 1})
    assert records(SOLVE, row)[0]["target"] == str(2**63 - 1)


def test_a_rows_own_target_and_answer_win():
    assert [row["target"] for row in records(f"{SOLVE} --target 10", "4 6\n4 6 = 2\n")] == [10, 2]
    table = "numbers,expression,answer\n4 6,4+6,4*6\n4 6,4*6,\n"
    assert [row["reason"] for row in records("check --input -", table)] == ["correct", "no-answer"]


def test_order_and_output_do_not_depend_on_threads():
    hands = [[row % 97, row % 89, 5] for row in range(20000)]
    text = "".join(f"{hand}\n" for hand in hands)
    assert [row["numbers"] for row in records(f"{SOLVE} --threads 4", text)] == hands
    assert output(f"{SOLVE} --threads 1", text) == output(f"{SOLVE} --threads 3", text)
