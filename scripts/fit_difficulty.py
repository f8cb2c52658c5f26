#!/usr/bin/env python3
"""Fits the difficulty model to people's solving times, and writes its coefficients.

The data is a CSV file with four cards in the column "Puzzles" and a time in "AMT (s)". The features
come from the library itself, through a program that `make test` builds. Needs NumPy.
"""

import argparse
import csv
import math
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]

ROOT = Path(__file__).resolve().parent.parent
FOLDS = 10
# Pulls each cost towards zero.
RIDGE = 0.1
# A miss of more standard deviations than this counts for less than its square.
OUTLIER = 0.5
# The logistic curve of 1.7 z is within 0.01 of the normal distribution. The library works in bits.
BITS_PER_DEVIATION = 1.7 / math.log(2)


@dataclass(frozen=True)
class Ways:
    """Every way to work every hand, a row each."""

    names: list[str]
    hand: NDArray[np.intp]
    features: Reals

    def race(self, costs: Reals) -> tuple[Reals, Reals]:
        """Each hand's cost, and its derivative by each feature's cost."""
        speeds = np.exp2(-self.features @ costs)
        totals = np.bincount(self.hand, speeds)
        shares = speeds / totals[self.hand]
        slopes = [np.bincount(self.hand, shares * column) for column in self.features.T]
        return -np.log2(totals), np.column_stack(slopes)


@dataclass(frozen=True)
class Model:
    intercept: float
    slope: float
    costs: Reals

    def predict(self, ways: Ways) -> Reals:
        return self.intercept + self.slope * ways.race(self.costs)[0]


def read_times(path: Path) -> tuple[list[str], Reals]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    if len(rows) < 2 * FOLDS or not {"Puzzles", "AMT (s)"} <= rows[0].keys():
        raise ValueError(f'{path} needs columns "Puzzles" and "AMT (s)", and {2 * FOLDS} rows')
    return [row["Puzzles"] for row in rows], np.array([float(row["AMT (s)"]) for row in rows])


def read_ways(program: Path, hands: list[str]) -> Ways:
    printed = subprocess.check_output([program], input="\n".join(hands), text=True)
    header, *rows = printed.splitlines()
    table = np.loadtxt(rows, ndmin=2)
    return Ways(header.split()[1:], table[:, 0].astype(np.intp), table[:, 1:])


def ranks(values: Reals) -> Reals:
    """From 0 to 1. Equal values share their middle rank."""
    ordered = np.sort(values)
    below, up_to = np.searchsorted(ordered, values), np.searchsorted(ordered, values, "right")
    return np.asarray((below + up_to) / (2 * len(values)))


def spearman(first: Reals, second: Reals) -> float:
    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])


def fit(ways: Ways, times: Reals, training: NDArray[np.bool_]) -> Model:
    """Matches the normal score of each training hand's time, by damped Gauss-Newton steps."""
    wanted = np.array([NormalDist().inv_cdf(rank) for rank in ranks(times[training])])
    values = np.concatenate([[0.0, 0.4], np.zeros(len(ways.names))])
    ridge = np.concatenate([[0.0, 0.0], np.full(len(ways.names), RIDGE)])
    for _ in range(60):
        cost, slopes = (part[training] for part in ways.race(values[2:]))
        miss = wanted - values[0] - values[1] * cost
        jacobian = np.column_stack([np.ones_like(cost), cost, values[1] * slopes])
        weighted = jacobian.T / np.hypot(1, miss / OUTLIER)
        curvature = weighted @ jacobian + np.diag(ridge)
        values += 0.5 * np.linalg.solve(curvature, weighted @ miss - ridge * values)
    return Model(values[0], values[1], values[2:])


def cross_validate(ways: Ways, times: Reals) -> float:
    fold_of = np.random.default_rng(24).permutation(len(times)) % FOLDS
    predicted = np.zeros_like(times)
    for fold in range(FOLDS):
        held_out = fold_of == fold
        predicted[held_out] = fit(ways, times, ~held_out).predict(ways)[held_out]
    return spearman(predicted, times)


def as_header(model: Model, names: list[str]) -> str:
    rows = "".join(
        f'inline constexpr Feature {name} = {{"{name}", to_fixed({cost:.3f})}};\n'
        for name, cost in zip(names, model.costs, strict=True)
    )
    return f"""#pragma once

// Written by scripts/fit_difficulty.py from the solving times of 4nums.com's players.

#include "rating/fixed_point.hpp"

namespace twentyfour::detail {{

/// Something that the difficulty model looks at. docs/internals/rating.md says what each one means.
struct Feature {{
  const char* name;
  /// In bits: a cost of 1 halves a way's speed.
  Fixed cost;
}};

namespace feature {{
{rows}}}  // namespace feature

/// These turn the cost of the race into the log odds, in bits, of the difficulty.
inline constexpr Fixed odds_intercept = to_fixed({model.intercept * BITS_PER_DEVIATION:.3f});
inline constexpr Fixed odds_slope = to_fixed({model.slope * BITS_PER_DEVIATION:.3f});

}}  // namespace twentyfour::detail
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the CSV file of solving times")
    parser.add_argument("--features", type=Path, default=ROOT / "build/scripts/difficulty_features")
    parser.add_argument("--output", type=Path, default=ROOT / "src/rating/coefficients.hpp")
    arguments = parser.parse_args()
    try:
        hands, times = read_times(arguments.data)
        ways = read_ways(arguments.features, hands)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"fit_difficulty: {error}")

    model = fit(ways, times, np.full(len(times), True))
    print(f"{len(hands)} hands, {len(ways.hand)} ways, {len(ways.names)} features")
    print(f"Spearman on the hands fitted: {spearman(model.predict(ways), times):.3f}")
    print(f"Spearman by {FOLDS}-fold cross-validation: {cross_validate(ways, times):.3f}")
    arguments.output.write_text(as_header(model, ways.names), encoding="utf-8")


if __name__ == "__main__":
    main()
