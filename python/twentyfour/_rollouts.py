"""Finds the puzzle and the response in what training libraries hand to a reward function."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from twentyfour import _core
from twentyfour._settings import Value, column

# Room for the special tokens that decoding may put before a prompt.
_MOST_BEFORE_PROMPT = 32


def puzzle_in(record: Any, default_target: Value | None) -> tuple[Any, Any]:
    try:
        numbers = record.get("numbers")
    except AttributeError:
        if isinstance(record, str):
            return puzzle_in(json.loads(record), default_target)
        raise ValueError(f"a puzzle must be a mapping, not {type(record).__name__}") from None
    if numbers is None:
        numbers = record.get("nums")
    target = record.get("target")
    if target is None:
        target = default_target
    if numbers is None or target is None:
        raise ValueError(f"a puzzle needs 'numbers' or 'nums', and 'target'; found {list(record)}")
    return numbers, target


def puzzles_in_columns(
    columns: Mapping[str, Any], default_target: Value | None
) -> Iterator[tuple[Any, Any] | None]:
    """None for a row that has no numbers."""
    # Raises if a whole column is missing, which is a mistake and not another task.
    puzzle_in(columns, default_target)
    names = [name for name in ("numbers", "nums", "target") if columns.get(name) is not None]
    for cells in zip(*(column(columns[name], name) for name in names), strict=True):
        row = dict(zip(names, cells, strict=True))
        has_numbers = row.get("numbers") is not None or row.get("nums") is not None
        yield puzzle_in(row, default_target) if has_numbers else None


def reply_in(completion: Any) -> object:
    """The text of the assistant's last message: a tool's output earns nothing."""
    if isinstance(completion, Mapping):
        completion = [completion]
    if isinstance(completion, str | bytes) or not isinstance(completion, Iterable):
        return completion
    last: Mapping[str, Any] = {}
    for message in completion:
        if isinstance(message, Mapping) and message.get("role", "assistant") == "assistant":
            last = message
    reply = last.get("content") or ""
    if isinstance(reply, list):
        reply = "".join(str(part.get("text") or "") for part in reply if isinstance(part, Mapping))
    # Where the trainer has parsed the reasoning out, it took the closing tag with it.
    was_parsed = last.get("reasoning_content") or last.get("thinking")
    return f"<think></think>{reply}" if was_parsed else reply


def response_after(prompt: object, query: object) -> tuple[object, int]:
    """The text to grade, and whether a prompt may still be in it."""
    if prompt and isinstance(prompt, str) and isinstance(query, str):
        start = query.find(prompt, 0, len(prompt) + _MOST_BEFORE_PROMPT)
        if start >= 0:
            return query[start + len(prompt) :], _core.RESPONSE
    return query, _core.TRANSCRIPT
