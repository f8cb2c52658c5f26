"""Finds the puzzle and the response in what training libraries hand to a reward function."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from twentyfour._settings import Value, column

_MOST_BEFORE_PROMPT = 32

#: Text, or chat messages.
Response: TypeAlias = str | Mapping[str, Any] | Iterable[Mapping[str, Any]] | None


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


def rows_of(columns: Mapping[str, Any]) -> Iterator[dict[str, Any] | None]:
    """The puzzle in each row of a batch, or None for a row that has no numbers."""
    names = [name for name in ("numbers", "nums", "target") if columns.get(name) is not None]
    for cells in zip(*(column(columns[name], name) for name in names), strict=True):
        row = dict(zip(names, cells, strict=True))
        yield None if row.get("numbers") is None and row.get("nums") is None else row


def _last_message(messages: Any) -> Mapping[str, Any]:
    """The assistant's last: a tool's output earns nothing, nor does an example in a prompt."""
    messages = [messages] if isinstance(messages, Mapping) else list(messages)
    if not all(isinstance(message, Mapping) for message in messages):
        raise ValueError("a response must be one text, or a list of chat messages")
    roles = [message.get("role", "assistant") for message in messages]
    last: Mapping[str, Any] = {}
    for role, message in zip(roles, messages, strict=True):
        if role == "assistant":
            last = message
        elif role == "user" and roles[0] != "assistant":
            last = {}
    return last


def _text_of(message: Mapping[str, Any]) -> str:
    content = message.get("content")
    if isinstance(content, Iterable) and not isinstance(content, str):
        return "".join(str(part.get("text") or "") for part in content if isinstance(part, Mapping))
    return str(content or "")


def _is_chat(response: object) -> bool:
    return not isinstance(response, str | bytes) and isinstance(response, Iterable)


def reply_in(response: object) -> object:
    if not _is_chat(response):
        return response
    last = _last_message(response)
    # Where the trainer has parsed the reasoning out, it took the closing tag with it.
    was_parsed = any(last.get(key) for key in ("reasoning_content", "reasoning", "thinking"))
    return ("<think></think>" if was_parsed else "") + _text_of(last)


def replies_in(responses: Iterable[Response], name: str) -> list[object]:
    return [each if isinstance(each, str) else reply_in(each) for each in column(responses, name)]


def prompt_in(prompt: object) -> object:
    """Of chat messages, only the start that they give the assistant's turn can open reasoning."""
    return _text_of(_last_message(prompt)) if _is_chat(prompt) else prompt


def from_prompt_on(query: object, prompt: object) -> object:
    """Without the special tokens that decoding may put before the prompt."""
    if isinstance(prompt, str) and isinstance(query, str):
        return query[max(query.find(prompt, 0, len(prompt) + _MOST_BEFORE_PROMPT), 0) :]
    return query
