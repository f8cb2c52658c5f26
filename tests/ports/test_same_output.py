"""A port prints what the native program does, byte for byte: seeds, ratings and vector paths."""

import shlex
import subprocess

import pytest
from program import ROOT, output

NATIVE = ROOT / "build/twentyfour"
SETS = [
    "--count 1362",
    "--count 200 --rules ccc --level hard",
    "--count 100 --rules countdown --large 2",
    "--count 30 --rules countdown --level medium",
    "--count 200 --rules krypto --split test",
    "--count 2000 --hand-size 3..4 --numbers 1..100 --targets 10..100 --shard 1/3",
    "--count 100 --numbers 1..1000000000 --hand-size 5 --unsolvable 1",
    "--count 20 --rules four-fours",
]


def native(line, stdin=""):
    words = [NATIVE, *shlex.split(line)]
    return subprocess.run(words, input=stdin.encode(), capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    "line",
    [
        *(f"generate {flags} --seed {2**63 + 7} --json" for flags in SETS),
        "census --rules countdown --per-hand",
        "census --rules krypto --deck 1,2,3,5,7,11,13,17,25 --per-hand",
        "targets 2027 --rules year --show",
        "solve 3 7 8 9 25 50 75 100 --target 7654321 --rules countdown --threads 1",
        "solve --all 1 2 3 4 5 6 --target 100",
        "check '８÷（３−８÷３）' 3 3 8 8",
        f"evaluate {ROOT}/examples/responses.jsonl --by level --json",
    ],
)
def test_a_command(line):
    assert output(line).encode() == native(line)


@pytest.mark.parametrize("rules", ["classic", "countdown"])
@pytest.mark.parametrize("command", ["solve", "rate"])
def test_rows(command, rules):
    rows = native(f"generate --rules {rules} --count 150").decode()
    line = f"{command} --rules {rules} --input - --json"
    assert output(line, rows).encode() == native(line, rows)


@pytest.mark.parametrize("flags", ["--against regular,champion --level hard", "--rules countdown"])
def test_a_game(flags):
    line, moves = f"play {flags} --seed 7 --rounds 8", "hint\nhint\npass\n" * 8
    assert output(line, moves).encode() == native(line, moves)
