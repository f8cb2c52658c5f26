"""Run by `make test-pip`, with an interpreter that has nothing but what `pip install .` gave it."""

import importlib
import pkgutil
import sys
from pathlib import Path

import twentyfour

installed = Path(twentyfour.__file__).parent
sources = Path(__file__).resolve().parents[2] / "python/twentyfour"

assert installed.is_relative_to(sys.prefix)
for source in [*sources.glob("*.py*"), sources / "py.typed"]:
    assert (installed / source.name).is_file(), source.name
for module in pkgutil.iter_modules(twentyfour.__path__):
    importlib.import_module(f"twentyfour.{module.name}")
assert twentyfour.solve([3, 3, 8, 8], 24).expression == "8/(3-8/3)"
