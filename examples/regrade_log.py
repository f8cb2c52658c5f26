"""Regrades a log of model responses, and shows where the recorded score was mistaken.

Each line of the log is a JSON object with numbers, target, answer (the whole response) and a score,
in which 1 is full marks.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import twentyfour as tf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--score", default="score", help="the field that holds the recorded score")
    arguments = parser.parse_args()

    with arguments.log.open(encoding="utf-8-sig") as log:
        rows = {line: json.loads(text) for line, text in enumerate(log, 1) if text.strip()}
    verdicts = tf.check_many(
        [row["answer"] for row in rows.values()],
        [row["numbers"] for row in rows.values()],
        [row["target"] for row in rows.values()],
        extract=True,
        allow_negation=True,
    )

    changed = 0
    for (line, row), verdict in zip(rows.items(), verdicts, strict=True):
        if verdict.correct != (row[arguments.score] >= 1):
            changed += 1
            answer = tf.extract_answer(row["answer"])
            print(f"line {line}: scored {row[arguments.score]}, {answer!r}: {verdict.message}")
    reasons = Counter(verdict.reason for verdict in verdicts).most_common()
    print(f"{changed} of {len(rows)} grades change")
    print(", ".join(f"{count} {reason}" for reason, count in reasons))


if __name__ == "__main__":
    main()
