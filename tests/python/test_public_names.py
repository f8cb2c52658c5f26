"""Users' code depends on every line of public_names.txt: add lines and keywords, but drop none."""

import inspect
import re
from functools import cached_property
from pathlib import Path

import mypy.api

import twentyfour
from twentyfour import rewards

ROOT = Path(__file__).parents[2]


def outline(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def public_lines(module):
    names = [name for name in dir(module) if callable(getattr(module, name))]
    for name in getattr(module, "__all__", names):
        value = getattr(module, name)
        assert value.__doc__, name
        yield f"{module.__name__}.{name}{outline(value)}"
        if inspect.isclass(value):
            for member, found in vars(value).items():
                if (
                    inspect.isfunction(found) or isinstance(found, property | cached_property)
                ) and member[0] != "_":
                    yield f"{module.__name__}.{name}.{member}"


def test_the_public_names_and_signatures_are_as_promised():
    promised = Path(__file__).with_name("public_names.txt").read_text().splitlines()
    assert [*public_lines(twentyfour), *public_lines(rewards)] == promised


def promised_names():
    lines = Path(__file__).with_name("public_names.txt").read_text()
    return set(re.findall(r"^twentyfour\.(\w+)\(", lines, re.MULTILINE))


def test_a_star_imports_the_public_names_and_no_submodule():
    imported = {}
    exec("from twentyfour import *", imported)
    assert imported.keys() - {"__builtins__"} == promised_names()


def test_a_strict_type_checker_sees_every_public_name(monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(ROOT / "python"))
    uses = "".join(f"print({name}, tf.{name})\n" for name in promised_names())
    program = f"import twentyfour as tf\nfrom twentyfour import *\n{uses}"
    report, _, status = mypy.api.run(["--strict", "--config-file=", "-c", program])
    assert status == 0, report


def test_the_version_is_the_same_everywhere():
    for file, pattern in [("pyproject.toml", 'version = "{}"'), ("CMakeLists.txt", "VERSION {} ")]:
        assert pattern.format(twentyfour.__version__) in (ROOT / file).read_text()
