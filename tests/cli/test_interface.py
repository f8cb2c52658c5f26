"""The names of release 1.0, which scripts depend on. Never take from these lists.

A later command, flag or field is pinned beside the tests of its own behaviour.
"""

import re

import pytest
from program import output, records, refusal, run

LIMITS = "--json --time-limit --memory-limit --threads"
RULES = "--rules --arithmetic --use --ops --order --goal --target"
SHARED = f"{RULES} {LIMITS}"
FLAGS = {
    "judge": f"--show --brute-force {LIMITS}",
    "solve": f"--all --input {SHARED}",
    "targets": f"--targets {SHARED}",
    "census": f"--targets --deck --hand-size --per-hand {SHARED}",
    "check": f"--extract --allow-negation --steps --input {SHARED}",
    "hint": f"--count --after {SHARED}",
    "rate": f"--input {SHARED}",
    "generate": "--count --seed --hand-size --numbers --deck --targets --level --needs-fractions "
    f"--needs-ops --unsolvable --split --shard --output --format {SHARED}",
    "audit": f"--against --extract --allow-negation --rate {SHARED}",
    "play": f"--against --level --rounds --seed {RULES}",
}

ANSWER = "numbers target status value expression"
VERDICT = "correct reason message value"
FIELDS = [
    ("judge", "1 1 2 3 4", 0, ANSWER),
    ("solve 4 6", "", 0, ANSWER),
    ("solve 1 1", "", 1, ANSWER),
    ("solve --all 4 6", "", 0, f"{ANSWER} solutions complete"),
    ("solve --input -", "4 six", 2, "status line message"),
    ("targets 4 6", "", 0, "numbers values complete"),
    ("census", "", 0, "hands puzzles solvable complete"),
    ("census --deck 4,6 --hand-size 2 --per-hand", "", 0, "numbers solvable complete"),
    ("check 4*6 4 6", "", 0, VERDICT),
    ("check --steps 4*6=24 4 6", "", 0, f"{VERDICT} faulty_line dead_end_line left complete"),
    ("hint 4 6", "", 0, "numbers target status hints"),
    ("rate 4 6", "", 0, "numbers target status difficulty level traits explanation"),
    ("generate --count 1", "", 0, "numbers target expression"),
    (
        "audit -",
        "4 6",
        0,
        "rows unsolvable duplicates wrong_answers overlap unknown bad_rows levels lines",
    ),
]


def test_commands():
    listing = output("--help").partition("Examples:")[0]
    assert set(re.findall(r"^  (\w+)", listing, re.M)) >= set(FLAGS)


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    text = output(f"{command} --help")
    assert f"twentyfour {command}" in text.partition("Examples:")[2]
    if "'twentyfour help rules'" in text:
        assert "--arithmetic KIND" not in text
        text += output("help rules")
    assert set(re.findall(r"^  (--[\w-]+)", text, re.M)) >= set(FLAGS[command].split())
    output(f"{command} --help {' '.join(f'{flag}=1' for flag in FLAGS[command].split())}")


@pytest.mark.parametrize(
    ("command", "first"),
    [
        ("judge", "--show"),
        ("test", "--problem"),
        ("solve", "--target"),
        ("targets", "--targets"),
        ("census", "--rules"),
        ("play", "--against"),
        ("hint", "--target"),
        ("check", "--target"),
        ("rate", "--target"),
        ("generate", "--count"),
        ("audit", "--against"),
        ("scan", "--target"),
        ("evaluate", "--by"),
    ],
)
def test_help_shows_the_common_flags_first(command, first):
    text = output(f"{command} --help")
    sections = re.findall(r"^(\w.*):\n((?:  .*\n)+)", text, re.M)
    headings = [heading for heading, _ in sections]
    assert headings[0] == "Common flags" and len(set(headings)) == len(headings)
    common = re.findall(r"^  (--[\w-]+)", sections[0][1], re.M)
    assert common[0] == first and len(common) <= 7 and "--threads" not in common
    flags = re.findall(r"^  (--[\w-]+)", text, re.M)
    assert len(set(flags)) == len(flags) > len(common)


@pytest.mark.parametrize(("line", "stdin", "status", "fields"), FIELDS)
def test_json_fields(line, stdin, status, fields):
    assert set(records(line, stdin, status)[0]) >= set(fields.split())


def test_help_and_version():
    assert output("help solve") == output("solve -h") == output("--help solve")
    assert "  make10      --target=10\n" in output("--help rules")
    assert re.fullmatch(r"twentyfour \d+\.\d+\.\d+\n", output("--version"))


@pytest.mark.parametrize(
    "line",
    [
        "solve 3 8 --target -5",
        "solve --target=-5 3 8",
        "--target -5 solve 3,8",
        "solve 3 --ops=-/ 8 --target 1 --target -5",
        "solve --ops -/ --target -5 -- 3 8",
        "solve 3 8 = -5",
        "solve '[3, 8]' --arithmetic integers --rules countdown --target -5",
    ],
)
def test_flags_work_wherever_they_stand(line):
    assert output(line) == "3-8 = -5\n"


def test_a_lone_card_is_said_once():
    out, errors = run("solve 1,000,000", status=1)
    assert out.endswith("The nearest is 1000000.\n") and errors == ""


@pytest.mark.parametrize("answer", ["-3+27", "'-(3-27)'"])
def test_an_answer_may_start_with_a_minus(answer):
    assert records(f"check {answer} 3 27 --allow-negation")[0]["correct"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("slove 1 2", "'slove' is not a command"),
        ("solve", "give the numbers"),
        ("solve 1 one", "'one' is not a card"),
        ("solve 1 2 --jsno", "solve has no flag '--jsno'"),
        ("solve 1 2 = 1.23457E+11", "a spreadsheet may have rounded"),
        ("solve 1 2 --target", "--target"),
        ("solve 1 2 --target 1/0", "--target: a fraction cannot have 0"),
        ("solve 1 2 --rules clasic", "ccc, classic, countdown"),
        ("solve 1 2 --rules countdown", "countdown has no fixed target"),
        ("solve 0 2 --arithmetic positive", "0 cannot be a card"),
        ("solve 1 2 --time-limit nan", "--time-limit"),
        ("solve 1 2 --time-limit 2s", "--time-limit"),
        ("solve 1 2 --threads -1", "--threads"),
        ("solve 1 2 --input -", "one or the other"),
        ("solve --input missing.csv", "cannot read missing.csv: No such file"),
        ("solve --input .", "Is a directory"),
        ("judge --level easy", "judge has no flag '--level'"),
        ("census 1 2", "census takes only flags"),
        ("targets 1 2 --targets 9..1", "runs backwards"),
    ],
)
def test_bad_usage_is_explained(line, message):
    assert message in refusal(line)
