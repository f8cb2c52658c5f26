"""Users' code depends on every line of public_names.txt: add lines and keywords, but drop none."""

import inspect
from functools import cached_property
from pathlib import Path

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


def test_the_version_is_the_same_everywhere():
    for file, pattern in [("pyproject.toml", 'version = "{}"'), ("CMakeLists.txt", "VERSION {} ")]:
        assert pattern.format(twentyfour.__version__) in (ROOT / file).read_text()
