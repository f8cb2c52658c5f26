"""Grading whole logs, and flattening results for a table."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, is_dataclass, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

from twentyfour import _core, _settings
from twentyfour._logs import Log, Logged, in_batches, paths_in, responses_in
from twentyfour._results import Evaluation
from twentyfour._settings import AnyRules, Hand, Limits, Response, Unpack, Value

_MARKS = ("correct", "reason", "message", "value", "extracted", "cut_off")


def _names(names: str | Iterable[str] | None) -> list[str]:
    return list(names.split(",") if isinstance(names, str) else names or ())


def _from_columns(given: dict[str, Any]) -> Iterator[Logged]:
    hands = _settings.column(given["hands"], "hands")

    def one_each(items: Any, name: str) -> list[Any]:
        return [None] * len(hands) if items is None else _settings.column(items, name, len(hands))

    groups = {}
    for name in given["names"]:
        if hasattr(given["by"], "items") and given["by"][name] is not None:
            groups[name] = one_each(given["by"][name], name)
        elif not _core.describes_puzzle(name):
            raise ValueError(f"give the column to group by, as in by={{{name!r}: values}}")
    targets = _settings.targets_for(hands, given["targets"])
    texts = _settings.column(given["responses"], "responses", len(hands))
    prompts, scores = one_each(given["prompts"], "prompts"), one_each(given["score"], "score")
    for row, hand in enumerate(hands):
        score = None if scores[row] is None else float(scores[row])
        kept = {name: values[row] for name, values in groups.items()}
        yield Logged(row, texts[row], hand, targets[row], prompts[row], score, False, kept)


def _noting_groups(
    responses: Iterable[Logged], groups: dict[str, dict[str, Any]], score: object
) -> Iterator[Logged]:
    """The library knows a group's values only as text. This keeps what they were."""
    is_empty, is_scored = True, False
    for each in responses:
        is_empty, is_scored = False, is_scored or each.score is not None
        for name in groups.keys() & each.kept.keys():
            groups[name][str(each.kept[name])] = each.kept[name]
        yield each
    for name, values in groups.items():
        if not (values or is_empty or _core.describes_puzzle(name)):
            raise ValueError(f"by: no row has a column named {name!r}")
    if isinstance(score, str) and not is_scored:
        raise ValueError(f"score: no row has a number under {score!r}")


def _group_of(texts: Iterable[str], groups: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {
        name: seen.get(text, int(text) if name == "size" and not seen else text or None)
        for (name, seen), text in zip(groups.items(), texts, strict=True)
    }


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
    title = Path(responses).name if isinstance(responses, str | PathLike) else "responses"
    baseline = None if baseline is None else str(baseline)
    k = _settings.column(k, "k") if isinstance(k, Iterable) else [k]
    names = _names(by)
    arguments = dict(locals())
    has_columns = hasattr(by, "items") or not isinstance(score, str | None)
    if hands is not None:
        if column or target_last or target is not None:
            raise ValueError("column, target and target_last are for a log, and not for columns")
        logged = _from_columns(arguments)
    elif has_columns or prompts is not None or targets is not None:
        raise ValueError("with a log, by and score name its columns; to give columns, give hands")
    elif report and Path(report).exists() and any(map(Path(report).samefile, paths_in(responses))):
        raise ValueError(f"{report} is the log that is being read: choose another name")
    else:
        logged = responses_in(responses, arguments)
    groups: dict[str, dict[str, Any]] = {name: {} for name in names}
    with closing(in_batches(_noting_groups(logged, groups, score))) as batches:
        results, page = _core.evaluate(arguments | {"next_batch": lambda: next(batches, [])})
    if report is not None:
        Path(report).write_text(page, encoding="utf-8")
    return [replace(each, group=_group_of(each.group, groups)) for each in results]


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
    names = _names(keep)
    arguments = dict(locals())
    rows, unseen = [], set(names)
    with closing(in_batches(responses_in(log, arguments))) as batches:
        for batch in batches:
            graded = _core.grade_batch(arguments | {"batch": batch})
            for each, marks in zip(batch, graded, strict=True):
                own = {"row": each.row, "numbers": " ".join(map(str, each.numbers))}
                own |= {"target": each.target, **dict(zip(_MARKS, marks, strict=True))}
                own["response"] = each.text
                unseen.difference_update(each.kept)
                kept = {f"input_{n}" if n in own else n: each.kept.get(n) for n in names}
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
