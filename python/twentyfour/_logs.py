"""Hands the rows of a log to the library as JSON, for it to find the puzzles and responses."""

import csv
import json
import math
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from twentyfour import _core
from twentyfour._progress import Progress
from twentyfour._settings import Value

#: A path, several paths, a DataFrame, a Dataset, or a dict for each row.
Log: TypeAlias = str | os.PathLike[str] | Iterable[Any]

_ROLES = ("numbers", "target", "answer", "prompt")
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
    #: The JSON of each column that was asked for, or None where the row lacks it.
    kept: Sequence[str | None]


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, Mapping):
        return dict(value)
    return None if type(value).__name__ == "NAType" else str(value)


def _as_json(row: Any) -> str:
    if not isinstance(row, Mapping):
        raise ValueError(f"each row of a log must be a dict, not {type(row).__name__}")
    # pandas marks a missing cell with NaN.
    cells = {
        str(name): None if isinstance(cell, float) and math.isnan(cell) else cell
        for name, cell in row.items()
    }
    return json.dumps(cells, default=_plain)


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


class LogReader:
    """Yields each response of a log. A row that cannot be read raises ValueError."""

    def __init__(
        self,
        game: _core.Game,
        column: Mapping[str, str | Iterable[str]] | None,
        target: Value | None,
        target_last: bool,
        kept: Sequence[str],
        score: str | None = None,
    ) -> None:
        self._game = game
        self._kept = kept
        self._setup: dict[str, Any] = {role: [] for role in _ROLES}
        for role, names in (column or {}).items():
            if role not in _ROLES:
                raise ValueError(f"{role!r} is not a role: use {', '.join(_ROLES)}")
            self._setup[role] = [names] if isinstance(names, str) else list(names)
        self._setup |= dict(usual_target=target, target_last=target_last, kept=kept, score=score)
        self._separator = ","

    def read(self, log: Any) -> Iterator[Logged]:
        if isinstance(log, str | os.PathLike):
            log = [log]
        if isinstance(log, list | tuple) and log and isinstance(log[0], str | os.PathLike):
            for path in map(os.fspath, log):
                try:
                    yield from self._responses(self._file_rows(Path(path)), path)
                except UnicodeDecodeError:
                    raise ValueError(f"{path} is not UTF-8 text: save it as UTF-8") from None
                except (ValueError, csv.Error) as error:
                    raise ValueError(f"{path}: {error}") from None
            return
        if hasattr(log, "iloc"):
            log = log.to_dict("records")
        elif hasattr(log, "to_pylist"):
            log = log.to_pylist()
        yield from self._responses(map(_as_json, [log] if isinstance(log, Mapping) else log))

    def _file_rows(self, path: Path) -> Iterator[str]:
        self._separator = ","
        if path.suffix.lower() in (".parquet", ".pq"):
            yield from _parquet_rows(path)
            return
        with path.open(encoding="utf-8-sig", newline="") as file:
            first = next(filter(str.strip, file), "")
            if _is_whole_object(first):
                yield from filter(str.strip, chain([first], file))
            elif first.lstrip().startswith(("{", "[")):
                whole = json.loads(first + file.read())
                yield from map(_as_json, whole if isinstance(whole, list) else [whole])
            else:
                yield from self._csv_rows(first, file)

    def _csv_rows(self, header: str, lines: Iterable[str]) -> Iterator[str]:
        self._separator = max(",;\t", key=header.count)
        # A response may be longer than the module's usual limit on a cell.
        csv.field_size_limit(max(csv.field_size_limit(), 2**22))
        for row in csv.DictReader(chain([header], lines), delimiter=self._separator, strict=True):
            if any(row.pop(None, ())):
                raise ValueError("a row has more cells than the header")
            if any(row.values()):
                yield json.dumps(row)

    def _responses(self, rows: Iterator[str], file: str | None = None) -> Iterator[Logged]:
        columns = _core.Columns(self._setup, self._game)
        if (first := next(rows, None)) is None:
            raise ValueError("the log has no rows")
        if inner := columns.rows_inside(first):
            rows = chain(
                inner, (each for row in rows for each in columns.rows_inside(row) or [row])
            )
        else:
            rows = chain([first], rows)
        head, size = [], 0
        for row in islice(rows, _ROWS_THAT_CHOOSE):
            head.append(row)
            with suppress(ValueError):
                columns.choose(row, True)
            if (size := size + len(row)) >= _BYTES_THAT_CHOOSE:
                break
        has_text = False
        for index, row in enumerate(chain(head, rows)):
            try:
                columns.choose(row, False)
                samples = columns.read(row, self._separator)
            except ValueError as error:
                raise ValueError(f"row {index}: {error}") from None
            for *fields, kept in samples:
                has_text = has_text or bool(fields[0])
                cells = [
                    json.dumps(file) if name == "file" and cell is None and file else cell
                    for name, cell in zip(self._kept, kept, strict=True)
                ]
                yield Logged._make([index, *fields, cells])
        if name := columns.missing():
            raise ValueError(f"no row has a column named {name!r}")
        if not has_text:
            raise ValueError("the log has no responses: say where with column={'answer': NAME}")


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
