#!/usr/bin/env python3
"""Holds the folders of src/ to the order in which docs/architecture.md lists them.

A public header belongs to the folder of its name, or else to the first with a source of its name.
Other public headers, and wording/, belong to whichever folder includes them.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
SOURCES = ROOT / "src"
TABLE = (ROOT / "docs/architecture.md").read_text().partition("## The fronts")[0]
LISTED: list[str] = re.findall(r"^\| `(\w+)/`", TABLE, re.M)
ORDER = [folder for folder in LISTED if folder != "wording"]
# The checker and the engines test each other, so the checker may use none of them in any order.
ENGINES = {"tables", "search", "general"}


def home(file: Path) -> str | None:
    if file.is_relative_to(SOURCES):
        folder = file.relative_to(SOURCES).parts[0]
        return None if folder == "wording" else folder
    if file.stem in ORDER:
        return file.stem
    return next((name for name in ORDER if (SOURCES / name / f"{file.stem}.cpp").exists()), None)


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
    for folder in SOURCES.iterdir():
        if any(folder.glob("*.[ch]pp")) and folder.name not in LISTED:
            yield f"src/{folder.name}/ is missing from the table in docs/architecture.md"
    for file in [*SOURCES.rglob("*.[ch]pp"), *(ROOT / "include").rglob("*.hpp")]:
        own = home(file)
        if own not in ORDER:
            continue
        allowed = set(ORDER[: ORDER.index(own) + 1]) - (ENGINES if own == "check" else set())
        for header in reached(file, set()):
            if home(header) in set(ORDER) - allowed:
                names = (path.relative_to(ROOT) for path in (file, header))
                yield (
                    " reaches ".join(map(str, names)) + f", but {own}/ may not use {home(header)}/"
                )


if __name__ == "__main__":
    sys.exit("\n".join(sorted(set(faults()))) or 0)
