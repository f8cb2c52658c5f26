"""Hands the rows of a log to the library as JSON, for it to find the puzzles and responses."""

import csv
import json
import math
import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from twentyfour import _core
from twentyfour._progress import Progress
from twentyfour._settings import to_json

#: A path, several paths, a DataFrame, a Dataset, or a dict for each row.
Log: TypeAlias = str | os.PathLike[str] | Iterable[Any]

_ROWS_THAT_CHOOSE = 8192
_BYTES_THAT_CHOOSE = 2**20
_RESPONSES_AT_ONCE = 2048


class Logged(NamedTuple):
    """One response."""

    row: int
    text: Any
    numbers: Any
    target: Any
    prompt: Any
    score: float | None
    cut_off: bool
    #: Of the columns that were asked for, those that the row has.
    kept: dict[str, Any]


def _as_json(row: Any) -> str:
    if not isinstance(row, Mapping):
        raise ValueError(f"each row of a log must be a dict, not {type(row).__name__}")
    # pandas marks a missing cell with NaN.
    cells = {
        str(name): None if isinstance(cell, float) and math.isnan(cell) else cell
        for name, cell in row.items()
    }
    return to_json(cells)


def _parquet_rows(path: Path) -> Iterator[str]:
    try:
        parquet = import_module("pyarrow.parquet")
    except ImportError:
        raise ImportError("Parquet takes pyarrow: pip install pyarrow") from None
    with parquet.ParquetFile(path) as file:
        for batch in file.iter_batches(_RESPONSES_AT_ONCE):
            yield from map(_as_json, batch.to_pylist())


def _is_whole_object(line: str) -> bool:
    with suppress(ValueError):
        return isinstance(json.loads(line), dict)
    return False


def _csv_rows(lines: Iterable[str], separator: str) -> Iterator[str]:
    # A response may be longer than the module's usual limit on a cell.
    csv.field_size_limit(max(csv.field_size_limit(), 2**22))
    for row in csv.DictReader(lines, delimiter=separator, strict=True):
        if any(row.pop(None, ())):
            raise ValueError("a row has more cells than the header")
        if any(row.values()):
            yield json.dumps(row)


def _responses_in_rows(
    rows: Iterator[str], columns: _core.Columns, separator: str = ","
) -> Iterator[Logged]:
    if (first := next(rows, None)) is None:
        raise ValueError("the log has no rows")
    rows = chain([first], rows)
    if columns.rows_inside(first):
        rows = (each for row in rows for each in columns.rows_inside(row) or [row])
    head, size = [], 0
    for row in islice(rows, _ROWS_THAT_CHOOSE):
        head.append(row)
        with suppress(ValueError):
            columns.choose(row)
        if (size := size + len(row)) >= _BYTES_THAT_CHOOSE:
            break
    has_text = False
    for index, row in enumerate(chain(head, rows)):
        try:
            responses = [Logged(index, *fields) for fields in columns.read(row, separator)]
        except ValueError as error:
            raise ValueError(f"row {index}: {error}") from None
        has_text = has_text or any(each.text for each in responses)
        yield from responses
    if name := columns.missing():
        raise ValueError(f"no row has a column named {name!r}")
    if not has_text:
        raise ValueError("the log has no responses: say where with column={'answer': NAME}")


def _responses_in_file(path: Path, columns: _core.Columns) -> Iterator[Logged]:
    if path.suffix.lower() in (".parquet", ".pq"):
        yield from _responses_in_rows(_parquet_rows(path), columns)
        return
    with path.open(encoding="utf-8-sig", newline="") as file:
        first, separator = next(filter(str.strip, file), ""), ","
        if _is_whole_object(first):
            rows: Iterator[str] = filter(str.strip, chain([first], file))
        elif first.lstrip().startswith(("{", "[")):
            whole = json.loads(first + file.read())
            rows = map(_as_json, whole if isinstance(whole, list) else [whole])
        else:
            separator = max(",;\t", key=first.count)
            rows = _csv_rows(chain([first], file), separator)
        yield from _responses_in_rows(rows, columns, separator)


def paths_in(log: Any) -> list[str]:
    """There are none if the log is given as its rows."""
    items = log if isinstance(log, list | tuple) else [log]
    is_paths = items and isinstance(items[0], str | os.PathLike)
    return list(map(os.fspath, items)) if is_paths else []


def responses_in(log: Any, arguments: dict[str, Any]) -> Iterator[Logged]:
    """`arguments` are the caller's, with the `names` to keep. A bad row raises ValueError."""
    roles: dict[str, list[str]] = {role: [] for role in ("numbers", "target", "answer", "prompt")}
    arguments = {"score": None, **arguments, "roles": roles}
    for role, names in (arguments["column"] or {}).items():
        if role not in roles:
            raise ValueError(f"{role!r} is not a role: use {', '.join(roles)}")
        roles[role] = [names] if isinstance(names, str) else list(names)
    for path in paths_in(log):
        try:
            for each in _responses_in_file(Path(path), _core.columns(arguments)):
                each.kept.setdefault("file", path)
                yield each
        except UnicodeDecodeError:
            raise ValueError(f"{path} is not UTF-8 text: save it as UTF-8") from None
        except (ValueError, csv.Error) as error:
            raise ValueError(f"{path}: {error}") from None
    if paths_in(log):
        return
    if hasattr(log, "iloc"):
        log = log.to_dict("records")
    elif hasattr(log, "to_pylist"):
        log = log.to_pylist()
    rows = map(_as_json, [log] if isinstance(log, Mapping) else log)
    yield from _responses_in_rows(rows, _core.columns(arguments))


def in_batches(responses: Iterator[Logged]) -> Generator[list[Logged], None, None]:
    """Shows the progress until it is closed."""
    progress, done = Progress(), 0
    try:
        while batch := list(islice(responses, _RESPONSES_AT_ONCE)):
            yield batch
            done += len(batch)
            progress.show(f"{done:,} responses")
    finally:
        progress.clear()
