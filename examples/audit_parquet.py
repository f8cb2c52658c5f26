"""Finds the faults in a Parquet set with the columns nums and target, and perhaps answer."""

import argparse
import sys

import pandas

import twentyfour as tf

EXAMPLES_SHOWN = 3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--against", metavar="FILE", help="a set that should share no hand with it")
    parser.add_argument("--rules", default="classic")
    arguments = parser.parse_args()

    tasks = pandas.read_parquet(arguments.file)
    other = pandas.read_parquet(arguments.against) if arguments.against else tasks.head(0)
    # A reference answer may be a bare expression, or a worked response that ends in one.
    answers = tasks.get("answer")
    report = tf.audit(
        tasks["nums"],
        tasks["target"],
        answers,
        against=other["nums"],
        against_targets=other.get("target"),
        rules=arguments.rules,
        extract=True,
    )

    print(f"{report.rows} rows")
    faults = {
        "unsolvable": report.unsolvable,
        "duplicates": report.duplicates,
        "wrong answers": report.wrong_answers,
        "overlap": report.overlap,
        "same puzzle": report.same_puzzle,
        "unknown": report.unknown,
    }
    for name, rows in faults.items():
        print(f"{name}: {len(rows)}")
        for row in rows[:EXAMPLES_SHOWN]:
            numbers, target = tasks["nums"].iloc[row], tasks["target"].iloc[row]
            line = f"  row {row}: {numbers} to {target}"
            if name == "wrong answers":
                verdict = tf.check(
                    answers.iloc[row], numbers, target, rules=arguments.rules, extract=True
                )
                line += f", {tf.extract_answer(answers.iloc[row])!r}: {verdict.message}"
            print(line)
    print("levels:", ", ".join(f"{len(rows)} {level}" for level, rows in report.levels.items()))
    return 1 if any(faults.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
