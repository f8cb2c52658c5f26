#!/usr/bin/env python3
"""Times whole runs of the program on seeded work, and outside commands on the same work.

    bench/compare.py [JOB ...] [--against 'JOB=COMMAND' ...]

An outside command runs in a shell and gets the job's input on standard input. It prints a line for
each row, starting with that row's figure, which must equal ours: the value reached (judge, games,
hard), the count of solvable puzzles (census), or nothing at all (proof). The other jobs are
timed but not compared: programs differ, for one, over which solutions are the same.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from pathlib import Path

PROGRAM = os.environ.get("TWENTYFOUR", str(Path(__file__).parents[1] / "build/twentyfour"))
TILES = [25, 50, 75, 100, *range(1, 11), *range(1, 11)]
COUNTDOWN = "--rules countdown --json"
SET = "--hand-size 3..4 --numbers 1..100 --targets 10..100 --count 1000000 --seed 24 --json"


@dataclass(frozen=True)
class Job:
    arguments: str
    make_input: Callable[[], str] = str
    # The JSON field that an outside command must agree with. Without one, its answers are not read.
    field: str | None = None
    # What our own output must hold, where that is known beforehand.
    expected: str = ""


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    output: str


def lines(rows: Iterable[Iterable[object]]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def contest(hands: int) -> str:
    return lines([card] for card in [hands, *random.Random(24).choices(range(1, 14), k=4 * hands)])


def games(count: int) -> str:
    dice = random.Random(24)
    return lines([*dice.sample(TILES, 6), "=", dice.randint(100, 999)] for _ in range(count))


def generated_set() -> str:
    return subprocess.check_output([PROGRAM, "generate", *SET.split()], text=True)


def proof(numbers: str, target: int) -> Job:
    arguments = f"solve {numbers} --target {target} --goal exact {COUNTDOWN}"
    return Job(arguments, field="value", expected='"impossible"')


SOLVE_GAMES = f"solve --input - {COUNTDOWN}"
JOBS = {
    "judge": Job("judge --json", lambda: contest(10**6), "value"),
    "games": Job(SOLVE_GAMES, lambda: games(20_000), "value"),
    "games-x10": Job(SOLVE_GAMES, lambda: games(200_000), "value"),
    "hard": Job(SOLVE_GAMES, lambda: "3 7 25 50 75 100 = 967\n" * 2000, "value", '"value":966'),
    "census": Job(f"census {COUNTDOWN}", field="solvable", expected='"solvable":10871986'),
    "proof": proof("3 7 8 9 25 50 75 100", 2_000_000_011),
    "proof-near": proof("3 7 8 9 25 50 75 100", 7_654_321),
    "proof-ten": proof("3 4 6 7 8 9 25 50 75 100", 217_654_321),
    "distinct": Job(
        "solve --all --input - --json",
        lambda: lines(combinations_with_replacement(range(1, 14), 4)),
    ),
    "tchisla": Job(
        "solve --input - --rules tchisla --target 2017 --json",
        lambda: lines([digit] * 12 for digit in range(1, 10)),
    ),
    "one-to-nine": Job(
        "targets 1 2 3 4 5 6 7 8 9 --targets 0..11111 --order given --with power,join,negate",
        expected="0..10957 10959..11111",
    ),
    "year": Job("targets 2027 --rules year --show", expected="makes 100 values"),
    "generate": Job(f"generate {SET}"),
    "audit": Job("audit - --json", generated_set, expected='"unsolvable":0,"duplicates":0'),
}


def run(command: str, given: Path) -> Run:
    """GNU time measures the memory: a child of this process would inherit this one's peak."""
    with given.open() as stdin, tempfile.NamedTemporaryFile("r") as peak:
        with tempfile.TemporaryFile("w+") as stdout:
            timed = ["time", "--quiet", "-f", "%M", "-o", peak.name, "sh", "-c", f"exec {command}"]
            start = time.perf_counter()
            status = subprocess.run(timed, stdin=stdin, stdout=stdout, check=False).returncode
            seconds = time.perf_counter() - start
            stdout.seek(0)
            output = stdout.read()
        if status not in (0, 1):
            sys.exit(f"{command}: exit status {status}")
        return Run(seconds, int(peak.read()) / 1024, output)


def best_runs(commands: list[str], given: Path, repeats: int) -> list[Run]:
    """The commands take turns, so that a change in the machine's speed falls on all alike."""
    rounds = [[run(command, given) for command in commands] for _ in range(repeats)]
    return [min(runs, key=lambda one: one.seconds) for runs in zip(*rounds, strict=True)]


def agree(ours: str, theirs: str, field: str) -> bool:
    """Programs break ties differently, so a figure as far off on the other side agrees too."""
    records = [
        record for line in ours.splitlines() if (record := json.loads(line))[field] is not None
    ]
    figures = [
        json.loads(line)[field] if line.startswith("{") else int(line.split()[0])
        for line in theirs.splitlines()
    ]
    figures = [figure for figure in figures if figure is not None]
    return len(figures) == len(records) and all(
        abs(figure - record.get("target", 0)) == abs(record[field] - record.get("target", 0))
        for record, figure in zip(records, figures, strict=True)
    )


def measure(name: str, outside: list[str], repeats: int) -> None:
    job = JOBS[name]
    ours = [f"{PROGRAM} {job.arguments} --threads {threads}" for threads in (1, 2)]
    with tempfile.NamedTemporaryFile("w") as given:
        given.write(job.make_input())
        given.flush()
        one, two, *others = best_runs([*ours, *outside], Path(given.name), repeats)
    if job.expected not in one.output or one.output != two.output:
        sys.exit(f"{name}: wrong answer")
    print(
        f"{name:11} {one.seconds:8.4f} s {one.mebibytes:6.1f} MiB"
        f"   two threads {one.seconds / two.seconds:.2f}x as fast"
    )
    for command, other in zip(outside, others, strict=True):
        if job.field and not agree(one.output, other.output, job.field):
            sys.exit(f"{name}: {command} gives other answers")
        print(
            f"{'':11} {other.seconds:8.4f} s {other.mebibytes:6.1f} MiB"
            f"   {other.seconds / one.seconds:.1f}x as long: {command}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of: {' '.join(JOBS)}")
    parser.add_argument("--against", action="append", default=[], metavar="JOB=COMMAND")
    parser.add_argument("--repeats", type=int, default=3, help="the best of this many runs counts")
    options = parser.parse_args()
    outside = [text.partition("=") for text in options.against]
    if unknown := {*options.jobs, *(name for name, _, _ in outside)} - JOBS.keys():
        parser.error(f"no job is named {', '.join(sorted(unknown))}")
    for name in options.jobs or JOBS:
        measure(name, [command for job, _, command in outside if job == name], options.repeats)


if __name__ == "__main__":
    main()
