"""scripts/check_includes.py, on a small made-up library."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/check_includes.py"
LIBRARY = {
    "docs/internals/architecture.md": "| `base/` |\n| `check/` |\n| `engine/` |\n",
    "include/twentyfour/solve.hpp": "",
    "include/twentyfour/all.hpp": '#include "twentyfour/solve.hpp"',
    "src/base/gcd.hpp": "",
    "src/engine/fast/solve.cpp": '#include "base/gcd.hpp"',
}


@pytest.mark.parametrize(
    ("file", "header", "fault"),
    [
        ("check/a.cpp", "base/gcd.hpp", ""),
        ("base/a.cpp", "twentyfour/solve.hpp", "base/ may not use engine/"),
        ("check/a.cpp", "twentyfour/all.hpp", "check/ may not use engine/"),
        ("new/a.cpp", "base/gcd.hpp", "src/new/ is missing"),
    ],
)
def test_faults(tmp_path, file, header, fault):
    for name, text in {**LIBRARY, f"src/{file}": f'#include "{header}"'}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    done = subprocess.run([sys.executable, SCRIPT, tmp_path], capture_output=True, text=True)
    assert done.returncode == bool(fault) and fault in done.stderr
