"""Grading whole logs, and flattening results for a table."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, is_dataclass
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from twentyfour import _core, _settings
from twentyfour._logs import Log, Logged, LogReader, in_batches
from twentyfour._results import Comparison, Evaluation
from twentyfour._rollouts import Response, prompt_in, replies_in
from twentyfour._settings import AnyRules, Hand, Limits, Value, native_game, questions

if TYPE_CHECKING:
    from typing import Unpack

_MARKS = ("correct", "reason", "message", "value", "extracted", "cut_off")


def _names(names: str | Iterable[str] | None) -> list[str]:
    return list(names.split(",") if isinstance(names, str) else names or ())


class _Groups:
    """The library knows a group's values only as text. This keeps what they were."""

    def __init__(self, names: list[str]) -> None:
        self._values: dict[str, dict[str, Any]] = {name: {} for name in names}

    def text(self, name: str, value: object) -> str:
        self._values[name][str(value)] = value
        return str(value)

    def of_log(self, responses: Iterable[Logged], score: str | None) -> Iterator[Logged]:
        is_scored = False
        for each in responses:
            is_scored = is_scored or each.score is not None
            cells = zip(self._values, each.kept, strict=True)
            yield each._replace(kept=[c and self.text(name, json.loads(c)) for name, c in cells])
        for name, values in self._values.items():
            if not values and not _core.describes_puzzle(name):
                raise ValueError(f"by: no row has a column named {name!r}")
        if score is not None and not is_scored:
            raise ValueError(f"score: no row has a number under {score!r}")

    def values(self, texts: Iterable[str]) -> dict[str, Any]:
        return {
            name: seen.get(text, int(text) if name == "size" and not seen else text or None)
            for (name, seen), text in zip(self._values.items(), texts, strict=True)
        }


def _from_columns(
    given: dict[str, Any], hands: list[Any], targets: list[Any], by: Any, groups: _Groups
) -> Iterator[Logged]:
    def one_each(items: Any, name: str) -> list[Any]:
        values = [None] * len(hands) if items is None else _settings.column(items, name)
        if len(values) != len(hands):
            raise ValueError(f"there are {len(hands)} hands but {len(values)} values of {name}")
        return values

    grouped = []
    for name in _names(by):
        values = by[name] if hasattr(by, "items") else None
        if values is None and not _core.describes_puzzle(name):
            raise ValueError(f"give the column to group by, as in by={{{name!r}: values}}")
        grouped.append(
            [None if values is None else groups.text(name, each) for each in one_each(values, name)]
        )
    texts = one_each(replies_in(given["responses"], "responses"), "responses")
    prompts, scores = one_each(given["prompts"], "prompts"), one_each(given["score"], "score")
    for row, (hand, target) in enumerate(zip(hands, one_each(targets, "targets"), strict=True)):
        score = None if scores[row] is None else float(scores[row])
        kept = [values[row] for values in grouped]
        yield Logged(row, texts[row], hand, target, prompt_in(prompts[row]), score, False, kept)


def evaluate(
    responses: Log | Iterable[Response],
    hands: Iterable[Hand] | None = None,
    targets: Iterable[Value] | Value | None = None,
    *,
    by: str | Iterable[str] | Mapping[str, Iterable[Any] | None] = (),
    baseline: object = None,
    k: int | Iterable[int] = 1,
    score: str | Iterable[Any] | None = None,
    report: str | PathLike[str] | None = None,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
    lenient: bool = True,
    thinking_opened: bool = False,
    prompts: Iterable[Response] | None = None,
    column: Mapping[str, str | Iterable[str]] | None = None,
    target: Value | None = None,
    target_last: bool = False,
    **limits: "Unpack[Limits]",
) -> list[Evaluation]:
    """Grades a log and sums up each group.

    The log is what `grade_log` takes, and `by` and `score` name its columns. With `hands`, it is
    given as columns instead: `by` then maps each name to its values, and `score` is a column. `by`
    may always name "size", "level" and "effort". With one name in `by`, each group is compared with
    the one whose value is `baseline`. `report` is where to write the HTML page. Raises TimeoutError
    if the counts pass `memory_limit`.
    """
    game, groups = native_game(rules), _Groups(_names(by))
    if hands is not None:
        if column or target_last or target is not None:
            raise ValueError("column, target and target_last are for a log, and not for columns")
        given = {"responses": responses, "prompts": prompts, "score": score}
        logged = _from_columns(given, *questions(hands, targets, rules, limits)[:2], by, groups)
    elif (
        hasattr(by, "items")
        or not isinstance(score, str | None)
        or prompts is not None
        or targets is not None
    ):
        raise ValueError("with a log, by and score name its columns; to give columns, give hands")
    else:
        reader = LogReader(game, column, target, target_last, _names(by), score)
        logged = groups.of_log(reader.read(responses), score)
    title = Path(responses).name if isinstance(responses, str | PathLike) else "responses"
    if report is not None and Path(report).exists():
        paths = responses if isinstance(responses, list | tuple) else [responses]
        if hands is None and any(
            isinstance(each, str | PathLike) and Path(report).samefile(each) for each in paths
        ):
            raise ValueError(f"{report} is the log that is being read: choose another name")
    setup = {
        "by": _names(by),
        "baseline": None if baseline is None else str(baseline),
        "k": _settings.column(k, "k") if isinstance(k, Iterable) else [k],
        "title": None if report is None else title,
    }
    reading = _core.reading(True, allow_negation, lenient, thinking_opened)
    with closing(in_batches(logged)) as batches:
        found = _core.evaluate(
            lambda: next(batches, []), setup, reading, game, _core.options(limits)
        )
    if not found:
        raise TimeoutError("the counts for this log pass memory_limit")
    if report is not None:
        Path(report).write_text(found[1], encoding="utf-8")
    results = []
    for texts, *counts, over, under, cut_off, versus in found[0]:
        lines = {"overcredited": tuple(over), "undercredited": tuple(under)}
        fields: list[Any] = [groups.values(texts), *counts, len(over), len(under), lines, cut_off]
        fields.append(versus and Comparison(*versus))
        results.append(Evaluation(*fields))
    return results


def grade_log(
    log: Log,
    *,
    keep: str | Iterable[str] = (),
    rules: AnyRules = "classic",
    lenient: bool = True,
    thinking_opened: bool = False,
    column: Mapping[str, str | Iterable[str]] | None = None,
    target: Value | None = None,
    target_last: bool = False,
    **limits: "Unpack[Limits]",
) -> list[dict[str, Any]]:
    """A flat dict of plain JSON types for each response, with the columns in `keep` first.

    The log is a path to JSON, JSON Lines, CSV or Parquet, a list of paths, a DataFrame, a Dataset
    or a list of dicts. `column` says where the "numbers", "target", "answer" or "prompt" is, if not
    under a usual name, and `target` is for rows that have none. A bad row raises ValueError.
    """
    game, names = native_game(rules), _names(keep)
    reading = _core.reading(True, True, lenient, thinking_opened)
    responses = LogReader(game, column, target, target_last, names).read(log)
    rows, unseen = [], set(names)
    with closing(in_batches(responses)) as batches:
        for batch in batches:
            graded = _core.grade_batch(batch, reading, game, _core.options(limits))
            for each, marks in zip(batch, graded, strict=True):
                own = {"row": each.row, "numbers": " ".join(map(str, each.numbers))}
                own |= {"target": each.target, **dict(zip(_MARKS, marks, strict=True))}
                own["response"] = each.text
                cells = dict(zip(names, each.kept, strict=True))
                unseen = {name for name in unseen if cells[name] is None}
                kept = {
                    f"input_{name}" if name in own else name: json.loads(cell or "null")
                    for name, cell in cells.items()
                }
                rows.append(kept | own)
    if unseen:
        raise ValueError(f"keep: no row has a column named {min(unseen)!r}")
    return as_rows(rows)


def _flat(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flat(inner, f"{name}.{key}" if name else str(key))
    elif isinstance(value, list | tuple):
        yield name, json.loads(json.dumps(value, default=str))
    else:
        yield name, str(value) if isinstance(value, Fraction) else value


def as_rows(results: Iterable[Any]) -> list[dict[str, Any]]:
    """Results as flat dicts of plain JSON types, which pandas can save as Parquet.

    A nested field gets a name such as "pass_at.1". A column that has a fraction is all text.
    """
    rows = [
        dict(_flat(asdict(each) if is_dataclass(each) and not isinstance(each, type) else each))
        for each in results
    ]

    def has_text(cell: object) -> bool:
        return any(map(has_text, cell)) if isinstance(cell, list) else isinstance(cell, str)

    def as_text(cell: object) -> object:
        if isinstance(cell, list):
            return list(map(as_text, cell))
        return cell if cell is None or isinstance(cell, dict) else str(cell)

    texts = {name for row in rows for name, cell in row.items() if has_text(cell)}
    return [{n: as_text(cell) if n in texts else cell for n, cell in row.items()} for row in rows]
