"""judge --problem, and test on real processes."""

import itertools
import json
import os
import random
import re
import shlex
import signal
import time

import pytest
from program import INTERRUPTED, PORT, PROGRAM, output, posix, records, refusal, run, start

FACES = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
STEPS = {"+": int.__add__, "-": int.__sub__, "*": int.__mul__, "/": lambda a, b: int(a / b)}

unemulated = pytest.mark.skipif(
    bool(PORT), reason="QEMU neither adopts orphans nor reports a failed exec"
)


def chain(cards, symbols):
    value = cards[0]
    for symbol, card in zip(symbols, cards[1:], strict=True):
        value = STEPS[symbol](value, card)
    return value


def chain_makes(target, hand, symbols):
    choices = list(itertools.product(symbols, repeat=len(hand) - 1))
    orders = itertools.permutations(hand)
    return any(chain(order, choice) == target for order in orders for choice in choices)


def lines_of(hands):
    return "".join(" ".join(map(str, hand)) + "\n" for hand in hands)


def test_uva10344():
    hands = [random.Random(seed).choices(range(1, 51), k=5) for seed in range(20)]
    got = output("judge --problem UVa10344", lines_of([*hands, [0] * 5, ["ignored"]])).split()
    assert got == ["Possible" if chain_makes(23, hand, "+-*") else "Impossible" for hand in hands]


def test_hj89():
    hands = [random.Random(seed).choices(range(1, 14), k=4) for seed in range(60)]
    text = lines_of([FACES[card - 1] for card in hand] for hand in hands)
    for hand, line in zip(hands, output("judge --problem hj89", text).split(), strict=True):
        assert (line != "NONE") == chain_makes(24, hand, "+-*/")
        if line != "NONE":
            cards = [FACES.index(face) + 1 for face in re.split("[-+*/]", line)]
            assert sorted(cards) == sorted(hand) and chain(cards, re.findall("[-+*/]", line)) == 24
    assert records("judge --problem hj89", "a JOKER 2 3")[0]["output"] == "ERROR"
    assert output("judge --problem hj89", "B 5 joker 4\nA A A A\n") == "ERROR\nNONE\n"


def test_hdu1427_and_leetcode679():
    assert output("judge --problem hdu1427", "A 2 3 6\n3 3 8 8\nK Q A A\n") == "Yes\nNo\nYes\n"
    assert output("judge --problem leetcode679", "3 3 8 8\n1 2 1 2") == "true\nfalse\n"


@pytest.mark.parametrize(
    ("flags", "text", "printed"),
    [
        ("--target 36 --hand-size 5", "1  1 1 1 1 5", "20\n"),
        ("--prints YES,NO --hands until-end", "3 3 8 8\n1 2 3 4", "NO\nYES\n"),
        ("--rules classic --prints expression", "2  3 3 8 8  1 1 1 1", "8/(3-8/3)\nNONE\n"),
        ("--rules make10 --hands one", "0 0 5 5", "10\n"),
        ("--numbers 0..100 --hand-size 2 --goal closest", "1\n0\n25\n", "25\n"),
        ("--problem hdu1427 --arithmetic fractions", "3 3 8 8", "Yes\n"),
        ("--problem hdu1427 --numbers 1..20", "20 4 1 1", "Yes\n"),
        ("--problem uva10344 --hands counted --hand-size 2", "1 20 3", "Possible\n"),
        ("--problem luogu1236 --hand-size 2", "3 8", "8*3=24\n"),
        ("--problem hj67 --with factorial --hand-size 2", "1 4", "true\n"),
    ],
)
def test_flags_change_any_part_of_a_problem(flags, text, printed):
    assert output(f"judge {flags}", text) == printed


def test_a_hand_that_is_not_settled_gets_no_answer():
    flags = "--rules four-fours --numbers 1..9 --hand-size 6 --target 987654323 --time-limit 0.01"
    out, errors = run(f"judge {flags} --hands one", "3 4 5 7 8 9", status=3)
    assert out == "" and "unknown" in errors


@pytest.mark.parametrize(
    "flags",
    [
        "--problem uva10344",
        "--problem hdu1427",
        "--problem hj89 --hands counted",
        "--hand-size 5 --target 36 --numbers 1..20 --hands until-end --rules ccc",
    ],
)
def test_generate_writes_what_the_same_flags_judge(flags):
    text = output(f"generate --format contest --count 8 --unsolvable 25% {flags}")
    statuses = [record["status"] for record in records(f"judge {flags}", text)]
    assert len(statuses) == 8 and statuses.count("exact") == 6


def test_hj67_and_luogu1236():
    assert output("judge --problem hj67", "\ufeff3 3 8 8\r\n\r\n1,1,1,1") == "true\nfalse\n"
    assert output("judge --problem luogu1236", "3 3 8 8") == "No answer!\n"
    assert output("judge --problem luogu1236", "6 6 6 6").endswith("=24\n")


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        ("hj67", "", "line 1: the file is empty"),
        ("hj67", "1 2 3 4\r\n\r\n1 2 3\r\n", "line 3: a hand has 4 cards on one line"),
        ("hj67", "1 2 3 11", "line 1: '11' is not a card: use 1 to 10"),
        ("hj67", "1" * 10_000, "is not a card"),
        ("luogu1236", "1 2 3 A", "'A' is not a card: use 1 to 9"),
        ("uva10344", "1 2 3 4 0\n", "'0' is not a card"),
        ("uva10344", "1 2 3 4 5\n", "ends without its last line, of 5 zeros"),
        ("uva", "", "ccc08s4, uva10344, luogu1236, hj67, hj89"),
        ("hj67 --brute-force", "", "only for ccc08s4"),
        ("hj89", "B 5 joker 4\nB 5 A 4\n", "line 2: 'B' is not a card"),
        ("hdu1427", "1 2 3 4", "'1' is not a card: use A, 2 to 10, J, Q or K"),
        ("ccc08s4 --numbers 1..9", "1\n1\n2\n12\n3\n\n\n", "line 4: '12' is not a card"),
        ("hj67 --hand-size 7", "", "2 to 6 cards"),
        ("hj67 --numbers 1..1001", "", "within 0 to 1,000"),
        ("hj67 --target 1/2", "", "whole number"),
        ("hj67 --prints YES", "", "two different words"),
        ("hj67 --goal closest", "", "needs the exact goal"),
        ("hj89 --shape any", "", "print an expression instead"),
        ("uva10344 --numbers 0..9", "", "where 0 is a card"),
    ],
)
def test_bad_input_gets_the_line_and_the_cause(problem, text, message):
    assert message in run(f"judge --problem {problem}", text, status=2)[1]


def script(text, flags=""):
    return f"test {flags} -- sh -c {shlex.quote(text)}"


def failure(text, flags=""):
    (record,) = records_of(script(text, f"--json {flags}"), status=1)
    assert not record["passed"] and record["failed"] > 0
    return record


def records_of(line, status):
    return [json.loads(text) for text in output(line, status=status).splitlines()]


@posix
def test_a_right_program_passes():
    solution = f"'{PROGRAM}' judge --problem hj67 | sed 's/$/ \\r/'; echo; echo done >&2"
    flags = "--problem hj67 --hands until-end --json --time-limit 60"
    (record,) = records_of(script(solution, flags), status=0)
    assert record.pop("cases") > 715 and record.pop("slowest") > 0
    empty = dict.fromkeys(
        ["hand", "input", "expected", "got", "expression", "diagnosis", "message"]
    )
    assert record == {"passed": True, "failed": 0} | empty


@posix
@pytest.mark.parametrize(
    ("text", "diagnosis", "message"),
    [
        ("kill -FPE $$", "crash", "division by zero"),
        ("echo 4; exit 3", "crash", "exit status 3"),
        ("yes", None, "far more than any answer"),
        ("true", None, "printed nothing"),
        ("echo Enter a hand; echo 4", None, "2 lines for 1 hand"),
        ("echo 4.0", None, "not in the problem's format"),
    ],
)
def test_a_run_with_no_answers_ends_the_test(text, diagnosis, message):
    record = failure(text, "--time-limit 60")
    assert (record["input"], record["expected"]) == ("1\n1\n1\n1\n1\n", "4")
    assert record["diagnosis"] == diagnosis and message in record["message"]
    assert len(record["got"]) < 1000


@posix
def test_what_a_program_prints_stays_text():
    text = output(script(r"printf '\033[2J\377'; printf 'oh\033no' >&2"), status=1)
    assert "Got:\n  ?[2J?\nOn standard error:\n  oh?no\n" in text


def hanging(folder):
    """Starts one child in its own group and one in another, and notes all three numbers."""
    note = f">> '{folder}/ids'"
    return f"sleep 60 & echo $! {note}; setsid sleep 60 & echo $! $$ {note}; yes >&2"


def assert_all_ended(folder):
    for number in (folder / "ids").read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(number), 0)


@unemulated
def test_a_hang_leaves_nothing_running(tmp_path):
    assert failure(hanging(tmp_path), "--time-limit 0.5")["diagnosis"] == "timeout"
    assert_all_ended(tmp_path)


@unemulated
def test_ctrl_c_leaves_nothing_running(tmp_path):
    ids = tmp_path / "ids"
    with start(script(hanging(tmp_path), "--time-limit 30 --threads 1")) as process:
        while process.poll() is None and not (ids.exists() and len(ids.read_text().split()) == 3):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    assert process.returncode == INTERRUPTED
    assert_all_ended(tmp_path)


@posix
def test_a_child_that_keeps_the_output_open_is_no_hang():
    assert failure("sleep 60 & echo x", "--time-limit 30")["got"] == "x"


@unemulated
def test_a_program_that_cannot_start(tmp_path):
    (tmp_path / "source.rb").touch()
    (tmp_path / "built").touch(0o755)
    for words, message in [
        ("", "name the program"),
        ("./missing", "cannot run ./missing: No such file"),
        ("missing.cpp", "missing.cpp: No such file"),
        ("./source.rb", "name its interpreter"),
        ("built", "write ./built"),
        ("'touch made'", "No shell is used"),
    ]:
        assert message in refusal(f"test -- {words}", cwd=tmp_path)


def test_written_data_is_right_and_replaces_nothing(tmp_path):
    line = f"test --problem hj67 --write {tmp_path}/data"
    files = [name.replace("\\", "/") for name in records(line)[0]["files"]]
    for given, wanted in zip(files[::2], files[1::2], strict=True):
        with open(wanted) as file:
            assert output(f"judge --problem hj67 {given}") == file.read()
    (tmp_path / "data/1.out").write_text("mine")
    assert "1.out is there already" in refusal(line)
    assert (tmp_path / "data/1.out").read_text() == "mine"
