"""Each limit at and past its edge, and a world that pushes back: signals, pipes and full disks."""

import json
import os
import pty
import re
import select
import signal
from pathlib import Path

import pytest
from program import (
    ENDLESS,
    INTERRUPTED,
    MIB,
    measures_memory,
    output,
    posix,
    records,
    refusal,
    run,
    start,
)

SMALL = 128 * MIB
ONES = "1 " * 16
ROW_LIMIT = 4 * MIB


def read_line(stream):
    assert select.select([stream], [], [], 20)[0], "nothing was printed"
    return stream.readline()


@pytest.mark.skipif("TWENTYFOUR_SANITIZED" in os.environ, reason="too slow under a sanitizer")
@pytest.mark.parametrize(
    ("at_edge", "status", "past_edge"),
    [
        (f"solve {ONES}", 0, f"solve 1 {ONES}"),
        ("solve [1000000000]", 1, "solve [1000000001]"),
        (f"solve 1 --target {2**63 - 1}", 1, f"solve 1 --target {2**63}"),
        (f"solve 1 --target {-(2**63)}", 1, f"solve 1 --target {-(2**63) - 1}"),
        (f"targets 2 3 --targets {-(2**63)}..{2**63 - 1}", 0, f"targets 2 3 --targets 0..{2**63}"),
        ("solve 4 6 --threads 1024", 0, "solve 4 6 --threads 1025"),
        ("solve 4 6 --memory-limit 1", 0, "solve 4 6 --memory-limit 0"),
        (
            "census --hand-size 1 --targets 1..1000000",
            0,
            "census --hand-size 1 --targets 1..1000001",
        ),
        ("census --deck 1,2 --hand-size 2", 0, "census --hand-size 16"),
        ("generate --count 1362", 0, "generate --count 1363"),
        (f"generate --seed {2**64 - 1}", 0, f"generate --seed {2**64}"),
        ("generate --count 1 --hand-size 16", 0, "generate --hand-size 17"),
        ("generate --shard 6719/6720", 0, "generate --shard 0/6721"),
        (
            "generate --numbers 0..1000000000 --unsolvable 1",
            0,
            "generate --numbers 0..1000000001 --unsolvable 1",
        ),
        ("generate --count 0", 0, f"generate --count {10**15 + 1} --numbers 1..1000000000"),
    ],
)
def test_a_limit_at_and_past_its_edge(at_edge, status, past_edge):
    run(at_edge, status=status, memory=SMALL)
    assert refusal(past_edge, memory=SMALL).startswith("twentyfour: ")


@measures_memory
def test_the_length_of_a_row():
    rows = [f"4 6,{'x' * (size - 4)}\n" for size in [ROW_LIMIT, ROW_LIMIT + 1, SMALL, 5]]
    got = records("solve --input -", "numbers,note\n" + "".join(rows), status=2, memory=SMALL)
    assert [row.get("line") for row in got] == [None, 3, 4, None]
    assert "longer than 4 MiB" in got[1]["message"]


@measures_memory
@pytest.mark.parametrize(
    "row",
    ["1 " * MIB, '{"x":' + "[" * 3 * MIB, "numbers,target\n" + "," * 3 * MIB + "1"],
    ids=["numbers", "brackets", "cells"],
)
def test_a_huge_row_is_refused_in_little_memory(row):
    assert records("solve --input -", row, status=2, memory=SMALL)[0]["status"] == "error"


def test_stray_quotes_do_not_take_quadratic_time():
    text = "numbers,a,b\n4 6,,\n" + 'a",b,"c\n' * 50_000
    assert len(records("solve --input -", text, status=2)) == 50_001


@measures_memory
def test_streams_need_no_more_memory_than_a_few_rows():
    hands = 4_000_000
    judged = output("judge", f"{hands}\n" + "10\n11\n12\n13\n" * hands, memory=32 * MIB)
    assert judged == "24\n" * hands
    assert "ends after 0 hands" in refusal("judge", f"{2**63 - 1}\n", memory=32 * MIB)
    rows = json.dumps({"numbers": [4, 6], "note": "x" * 500}) + "\n"
    solved = output("solve --input - --threads 1", rows * 100_000, memory=32 * MIB)
    assert solved.count("\n") == 100_000


@measures_memory
def test_threads_that_would_not_fit_are_done_without():
    assert len(records("solve --input - --threads 1024", "4 6\n" * 5000, memory=SMALL)) == 5000


@measures_memory
def test_the_whole_process_keeps_to_the_memory_limit():
    with start("solve --input - --memory-limit 40 --json") as process:
        process.stdin.write(f"{ENDLESS}\n".encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["status"] == "unknown"
        peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
    assert int(peak[1]) * 1024 <= 44 * MIB


@measures_memory
def test_memory_that_the_system_refuses_is_a_limit():
    assert records(f"solve {ENDLESS}", status=3, memory=48 * MIB)[0]["status"] == "unknown"


@pytest.mark.parametrize(
    ("limit", "cause"), [("--time-limit 0.01", "time"), ("--memory-limit 1", "memory")]
)
def test_a_stop_names_its_cause(limit, cause):
    assert records(f"solve {ENDLESS} {limit}", status=3)[0]["stopped_by"] == cause
    assert (
        re.findall("--[a-z-]+", output(f"solve {ENDLESS} {limit}", status=3)) == limit.split()[:1]
    )
    assert cause in output(f"solve --input - {limit}", ENDLESS, 3)


def test_a_limit_gives_unknown_and_a_bad_row_outranks_it():
    line = "solve --input - --time-limit 0.05"
    assert [row["status"] for row in records(line, f"{ENDLESS}\n4 6", 3)] == ["unknown", "exact"]
    run(line, f"{ENDLESS}\nx", status=2)
    assert records("audit - --time-limit 0.05", ENDLESS, 3)[0]["lines"]["unknown"] == [1]
    assert not records("census --rules countdown --time-limit 0.001", status=3)[0]["complete"]


@pytest.mark.parametrize(
    ("line", "first", "second"),
    [
        ("judge", "2\n1 2 3 4\n", "3 3 3 3\n"),
        ("solve --input -", "4 6\n3 ", "8\n"),
        ("solve --input -", "numbers,target\n4 6,24\n", "3 8,24\n"),
        ("solve --input -", '{"numbers": [4, 6]}\n', '{"numbers": [3, 8]}\n'),
    ],
)
def test_rows_are_answered_as_they_come(line, first, second):
    with start(line, bufsize=0) as process:
        for text in [first, second]:
            process.stdin.write(text.encode())
            assert b"24" in read_line(process.stdout)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_leaves_only_whole_records(tmp_path, threads):
    path = tmp_path / "rows.txt"
    path.write_text("4 6\n" * 100 + f"{ENDLESS}\n" * 100)
    with start(f"solve --input {path} --json --threads {threads}", bufsize=0) as process:
        first = read_line(process.stdout)
        process.send_signal(signal.SIGINT)
        text = first + process.stdout.read()
    assert process.returncode == INTERRUPTED and text.endswith(b"\n")
    assert {json.loads(line)["status"] for line in text.splitlines()} == {"exact"}


def test_long_work_shows_progress_on_a_terminal_and_ctrl_c_leaves_no_file(tmp_path):
    ours, theirs = pty.openpty()
    shape = "--count 1000000000 --numbers 1..1000 --hand-size 5"
    with start(f"generate {shape} --output {tmp_path}/set.csv", stderr=theirs) as process:
        drawn = select.select([ours], [], [], 30)[0] and os.read(ours, 200)
        process.send_signal(signal.SIGINT)
    os.close(ours)
    os.close(theirs)
    assert b"%" in drawn and process.returncode == INTERRUPTED
    assert os.listdir(tmp_path) == []


@posix
@pytest.mark.parametrize("line", ["solve 4 6", "solve --input -", "judge", "generate", "--help"])
def test_a_full_disk_or_a_closed_pipe_is_not_success(line):
    with open("/dev/full", "w") as full:
        assert "No space left" in refusal(line, "1 1 2 3 4\n", stdout=full)
    reader, writer = os.pipe()
    os.close(reader)
    run(line, "1 1 2 3 4\n", status=-signal.SIGPIPE, stdout=writer)
    os.close(writer)
