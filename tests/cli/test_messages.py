"""Users' text in a message stays text: nothing that a terminal obeys, and no half characters."""

import re
import subprocess

import pytest
from program import PROGRAM, output

CONTROLS = "a\x1b]0;b\x07\x9b31m\u202ec"
LONG = "x" + "一二三" * 50
UNSAFE = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f\u202e\ufffd]")


def assert_safe(*words, stdin="", **options):
    done = subprocess.run([PROGRAM, *words], input=stdin.encode(), capture_output=True, **options)
    assert done.returncode == 2
    assert not UNSAFE.search((done.stdout + done.stderr).decode()), words


@pytest.mark.parametrize("text", [CONTROLS, LONG], ids=["controls", "long"])
def test_any_word_of_the_command_line(text):
    for line in ["{}", "solve {}", "solve 1 = {}", "solve --json={}", "census {}", "judge {}"]:
        assert_safe(*line.format(text).split(" "))
    listing = output("help solve") + output("help rules")
    for flag in re.findall(r"^  (--[\w-]+) [A-Z]", listing, re.M):
        assert_safe("solve", "4", "6", flag, text)
    assert_safe("generate", "--output", f"/missing/{text}.csv")


@pytest.mark.parametrize("text", [CONTROLS, LONG], ids=["controls", "long"])
@pytest.mark.parametrize(
    "content", ["4 {}", "numbers,target\n4,{}", '{{"nums": "{}"}}', '{{"nums": {}}}']
)
def test_the_name_and_the_content_of_a_file(tmp_path, text, content):
    (tmp_path / CONTROLS).write_text(content.format(text))
    for line in ["solve --input", "solve --json --input", "audit", "judge"]:
        assert_safe(*line.split(), CONTROLS, cwd=tmp_path)
