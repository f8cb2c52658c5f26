"""What is particular to Windows: its programs, its console and its file names."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import time
import tty
import zipfile

import pytest
from program import INTERRUPTED, PORT, ROOT, output, refusal, run, start

pytestmark = pytest.mark.skipif(PORT != "windows", reason="not the Windows build")

BUILD = ROOT / "build/windows"
SUSPECT = BUILD / "suspect.exe"


def test_the_zip_has_one_program_that_needs_only_windows(tmp_path):
    with zipfile.ZipFile(max(ROOT.glob("dist/*-windows.zip"), key=os.path.getmtime)) as archive:
        (name,) = [name for name in archive.namelist() if name.endswith((".exe", ".dll"))]
        program = archive.extract(name, tmp_path)
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
    assert set(re.findall(r"DLL Name: (\S+)", headers)) == {"KERNEL32.dll", "msvcrt.dll"}


def test_names_are_utf8_and_a_star_is_no_wildcard(tmp_path):
    (tmp_path / "4 and 6").touch()
    assert output("check 4*6 4 6", cwd=tmp_path).startswith("Correct")
    (tmp_path / "题目é.txt").write_text("earlier")
    output("generate --output 题目é.txt", cwd=tmp_path)
    assert (tmp_path / "题目é.txt").read_bytes().decode() == output("generate")
    assert output("solve --input 题目é.txt", cwd=tmp_path).count(" = 24: ") > 1
    assert "cannot read 没有.txt: No such file" in refusal("judge 没有.txt")
    assert output("generate --output NUL", cwd=tmp_path) == ""
    output("test --problem hj67 --write 数据", cwd=tmp_path)
    assert sorted(os.listdir(tmp_path)) == ["4 and 6", "数据", "题目é.txt"]
    assert (tmp_path / "数据/1.in").exists()


def test_a_full_disk_or_a_closed_pipe_is_not_success():
    with open("/dev/full", "w") as full:
        assert "cannot write to standard output" in refusal("generate", stdout=full)
    reader, writer = os.pipe()
    os.close(reader)
    assert run("generate", status=141, stdout=writer) == ("", "")
    os.close(writer)


def test_a_file_is_written_whole_or_not_at_all(tmp_path):
    (tmp_path / "set.txt").write_text("earlier")
    refusal("generate --count 1363 --output set.txt", cwd=tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def verdict(words, flags="--time-limit 60", status=1):
    return json.loads(output(f"test --json {flags} -- {words}", status=status))


def test_a_right_program_passes():
    solution = f"{BUILD}/twentyfour judge --problem hj67"
    assert (
        verdict(solution, "--problem hj67 --hands until-end --time-limit 60", status=0)["cases"]
        > 715
    )


@pytest.mark.parametrize(
    ("deed", "diagnosis", "message"),
    [
        ("divide", "crash", "division by zero"),
        ("fail", "crash", "exit status 3"),
        ("flood", None, "far more than any answer"),
        ("echo", None, "printed nothing"),
    ],
)
def test_a_run_with_no_answers(deed, diagnosis, message):
    record = verdict(f"{SUSPECT} {deed}")
    assert record["diagnosis"] == diagnosis and message in record["message"]


def test_arguments_arrive_as_they_were_given():
    words = r"""'' 'a b' 'say "x"' 'a b\' 'a\\"b' 'C:\d' '&|%PATH%'"""
    got = verdict(f"{SUSPECT} echo {words}")["got"]
    assert got == r"""[][a b][say "x"][a b\][a\\"b][C:\d][&|%PATH%]"""


def test_a_program_that_cannot_start(tmp_path):
    (tmp_path / "source.rb").write_text("puts 24")
    assert "cannot run missing" in refusal("test -- missing", cwd=tmp_path)
    assert "name its interpreter" in refusal("test -- source.rb", cwd=tmp_path)


@pytest.mark.parametrize("name", ["run.bat", "RUN.CMD", "'run.bat. '"])
def test_a_batch_file_is_not_handed_to_a_shell(tmp_path, name):
    (tmp_path / name.strip("'. ")).write_text("echo ran > ran.txt\r\n")
    assert "needs a shell" in refusal(f"test -- {name}", cwd=tmp_path)
    assert not (tmp_path / "ran.txt").exists()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(("seconds", "status"), [(5, 1), (60, INTERRUPTED)])
def test_a_hang_or_ctrl_c_leaves_nothing_running(tmp_path, seconds, status):
    note = tmp_path / "lingering"
    with start(f"test --time-limit {seconds} --threads 1 -- {SUSPECT} hang {note}") as process:
        wait_until(note.exists)
        if status == INTERRUPTED:
            process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == status
    wait_until(lambda: subprocess.run(["pgrep", "-f", str(note)]).returncode == 1)


class Console:
    """The program on a console of its own."""

    def __init__(self, line):
        self.ours, self.theirs = pty.openpty()
        tty.setraw(self.theirs)  # Wine does so only once the program reads.
        self.shown = b""
        self.process = start(line, stdin=self.theirs, stdout=self.theirs, stderr=self.theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)

    def press(self, keys):
        os.write(self.ours, keys.encode())

    def see(self, text):
        # Wine redraws the screen with escape codes, some of which stand for spaces.
        while text.replace(" ", "").encode() not in re.sub(rb"\x1b\[[0-9;?]*\w| ", b"", self.shown):
            assert select.select([self.ours], [], [], 30)[0], self.shown
            self.shown += os.read(self.ours, 4096)


def test_a_game_on_the_console():
    with Console("play --rules classic --numbers 3,3,8,8") as game:
        game.see("│")
        game.press("8÷(3−8÷3)\r")
        game.see("You solved 1 of 1")
        assert game.process.wait(timeout=30) == 0


def test_the_computer_plays_on_while_a_line_is_half_typed():
    with Console("play --against champion --level easy --seed 3") as game:
        game.see("Round 1")
        game.press("1+")
        game.see("Press Enter")
        game.press("\r")
        game.see("Round 2")
        game.process.send_signal(signal.SIGINT)
        assert game.process.wait(timeout=30) == INTERRUPTED


def test_enter_asks_for_the_next_hint():
    with Console("hint 3 3 8 8") as hints:
        hints.see("Enter for more")
        hints.press("\r")
        hints.see("Try to make")
        hints.press("q\r")
        assert hints.process.wait(timeout=30) == 0
