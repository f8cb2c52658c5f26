#!/usr/bin/env python3
"""Holds the folders of src/ to the order in which docs/internals/architecture.md lists them.

A public header belongs to the folder of its name, or else to the first with a source of its name.
Other public headers belong to whichever folder includes them.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
SOURCES = ROOT / "src"
PUBLIC = ROOT / "include/twentyfour"
TABLE = (ROOT / "docs/internals/architecture.md").read_text().partition("## The fronts")[0]
ORDER: list[str] = re.findall(r"^\| `(\w+)/`", TABLE, re.M)


def home(file: Path) -> str | None:
    if file.is_relative_to(SOURCES):
        return file.relative_to(SOURCES).parts[0]
    name = Path(file.relative_to(PUBLIC).parts[0]).stem
    if name in ORDER:
        return name
    return next((room for room in ORDER if any((SOURCES / room).rglob(f"{name}.cpp"))), None)


def includes(file: Path) -> Iterator[Path]:
    for name in re.findall(r'^#include "(.+)"', file.read_text(), re.M):
        places = (folder / name for folder in (file.parent, SOURCES, ROOT / "include"))
        yield next(place.resolve() for place in places if place.exists())


def reached(file: Path, seen: set[Path]) -> Iterator[Path]:
    """What the file includes, looking through the headers that have no folder of their own."""
    for header in includes(file):
        if home(header):
            yield header
        elif header not in seen:
            seen.add(header)
            yield from reached(header, seen)


def faults() -> Iterator[str]:
    for file in [*SOURCES.rglob("*.[ch]pp"), *PUBLIC.rglob("*.hpp")]:
        own = home(file)
        if own is None:
            continue
        if own not in ORDER:
            yield f"src/{own}/ is missing from the table in docs/internals/architecture.md"
            continue
        for header in reached(file, set()):
            if home(header) in ORDER[ORDER.index(own) + 1 :]:
                names = " reaches ".join(str(path.relative_to(ROOT)) for path in (file, header))
                yield f"{names}, but {own}/ may not use {home(header)}/"


if __name__ == "__main__":
    sys.exit("\n".join(sorted(set(faults()))) or 0)
