"""Runs the console examples of the manual, and compares what they print.

A page's commands run in order, in an empty folder that has a copy of examples/. `$ cat NAME`, for
a file that is not there yet, makes the file that it shows. A line of `...` stands for any lines.
"""

import os
import re
import shutil
import subprocess

import pytest
from program import PORT, PROGRAM, ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
GUIDES_TO_THE_CODE = [
    ROOT / "CONTRIBUTING.md",
    ROOT / "docs/cpp.md",
    *sorted(ROOT.glob("docs/internals/*.md")),
]


def examples(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples(page))], ids=os.path.basename
)
def test_examples_print_what_the_page_shows(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/twentyfour").symlink_to(PROGRAM)
    environment = os.environ | {"PATH": f"{tmp_path}/build{os.pathsep}{os.environ['PATH']}"}
    for command, shown in examples(page):
        shown_file = re.fullmatch(r"cat ([\w.-]+)", command)
        if shown_file and not (tmp_path / shown_file[1]).exists():
            (tmp_path / shown_file[1]).write_text(shown)
        printed = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        ).stdout
        if PORT == "windows" and "twentyfour test" in command:
            continue  # The page shows Linux's paths. It ran since later commands need its files.
        pattern = "(?:.*\n)*".join(
            map(re.escape, re.split(r"(?m)^\.\.\.\n", shown.rstrip("\n") + "\n"))
        )
        if not re.fullmatch(pattern, printed.rstrip("\n") + "\n"):
            assert printed == shown, f"$ {command}"


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=os.path.basename)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", re.sub(r"`.*?`", "", prose(page))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link


@pytest.fixture(scope="module")
def sources():
    folders = ("bench", "cli", "include", "python/bindings", "scripts", "src", "tests")
    return [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.?pp")]


@pytest.mark.parametrize("page", GUIDES_TO_THE_CODE, ids=os.path.basename)
def test_named_source_files_exist(page, sources):
    for name in set(re.findall(r"`([\w/]+\.[ch]pp)`", prose(page))) - {"cli/commands/NAME.cpp"}:
        assert any(path.endswith(f"/{name}") for path in sources), name
