"""Run by `make test-pip`, with an interpreter that has nothing but what `pip install .` gave it."""

import argparse
import importlib
import pkgutil
import signal
import subprocess
import sys
from pathlib import Path

import twentyfour

ENDLESS = "generate --count 1000000000 --numbers 1..1000 --targets 1..1000"


def run(command, words, text=""):
    return subprocess.run([*command, *words.split()], input=text, capture_output=True, text=True)


def end_while_it_writes(command, end):
    """The exit status and standard error."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, *ENDLESS.split()], **pipes) as process:
        assert process.stdout.readline()
        end(process)
        return process.wait(), process.stderr.read()


def interrupt(process):
    process.send_signal(signal.SIGINT)
    process.stdout.read()


def try_program(command):
    assert run(command, "judge", "1\n3\n3\n3\n3\n").stdout == "24\n"
    assert "8/(3-8/3)" in run(command, "solve --input -", 'numbers\n"3,3,8,8"\n').stdout
    assert [run(command, f"solve 4 {card}").returncode for card in ("6", "5", "six")] == [0, 1, 2]
    assert end_while_it_writes(command, interrupt) == (-signal.SIGINT, b"")
    assert end_while_it_writes(command, lambda it: it.stdout.close()) == (-signal.SIGPIPE, b"")


def try_stand_in(command, library):
    done = run(command, "solve 4 6")
    assert (done.returncode, done.stdout) == (2, "")
    assert library in done.stderr and "libcsv" not in done.stderr, done.stderr


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--lacking", metavar="LIBRARY", help="what the build could not find")
lacking = parser.parse_args().lacking

installed = Path(twentyfour.__file__).parent
sources = Path(__file__).resolve().parents[2] / "python/twentyfour"

assert installed.is_relative_to(sys.prefix)
for source in [*sources.glob("*.py*"), sources / "py.typed"]:
    assert (installed / source.name).is_file(), source.name
for module in pkgutil.iter_modules(twentyfour.__path__):
    importlib.import_module(f"twentyfour.{module.name}")
assert twentyfour.solve([3, 3, 8, 8], 24).expression == "8/(3-8/3)"

for command in (
    [Path(sys.executable).with_name("twentyfour")],
    [sys.executable, "-Im", "twentyfour"],
):
    if lacking:
        try_stand_in(command, lacking)
    else:
        try_program(command)
