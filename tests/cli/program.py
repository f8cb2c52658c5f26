"""Runs the program named by TWENTYFOUR, or else build/twentyfour."""

import json
import os
import resource
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("TWENTYFOUR", ROOT / "build/twentyfour")).resolve()
MIB = 2**20

# No search finishes this, and no shortcut finds an answer.
ENDLESS = " ".join(str(10**9 - i * i - 7) for i in range(12)) + " = 123456789012345"

# "windows" under Wine, "arm64" under QEMU, or else None.
PORT = os.environ.get("TWENTYFOUR_PORT")
# A sanitizer or an emulator takes memory of its own.
MEMORY_IS_ITS_OWN = not PORT and "TWENTYFOUR_SANITIZED" not in os.environ
# The exit status after Ctrl-C. Wine passes on the last byte of Windows's.
INTERRUPTED = 0x3A if PORT == "windows" else -signal.SIGINT

measures_memory = pytest.mark.skipif(not MEMORY_IS_ITS_OWN, reason="the memory is not all its own")
posix = pytest.mark.skipif(PORT == "windows", reason="tests/ports has the like for Windows")


def start(line, memory=None, file_size=None, **streams):
    """`memory` is what `ulimit -v` sets and `file_size` what `ulimit -f` sets, in bytes."""

    memory = memory if MEMORY_IS_ITS_OWN else None

    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.
        for kind, limit in [(resource.RLIMIT_AS, memory), (resource.RLIMIT_FSIZE, file_size)]:
            if limit is not None:
                resource.setrlimit(kind, (limit, limit))

    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([PROGRAM, *shlex.split(line)], preexec_fn=prepare, **pipes | streams)


def run(line, stdin="", status=0, **options):
    """Returns standard output and standard error, having checked the exit status."""
    with start(line, **options) as process:
        try:
            data = stdin.encode() if isinstance(stdin, str) else stdin
            out, errors = process.communicate(data, timeout=60)
        finally:
            process.kill()
    errors = errors.decode(errors="replace")
    assert process.returncode == status, errors
    return (out or b"").decode(), errors


def output(line, stdin="", status=0, **options):
    return run(line, stdin, status, **options)[0]


def records(line, stdin="", status=0, **options):
    lines = output(line + " --json", stdin, status, **options).split("\n")
    assert lines.pop() == ""
    return [json.loads(text) for text in lines]


def refusal(line, stdin="", **options):
    """The message of a command that must print nothing else and exit with 2."""
    out, errors = run(line, stdin, 2, **options)
    assert out == ""
    return errors
