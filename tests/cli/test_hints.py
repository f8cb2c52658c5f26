"""hint and rate."""

import os
import pty

from program import output, posix, records, refusal, start


def test_a_record_has_the_answer_and_its_key_step():
    (found,) = records("hint 3 8 5 5 --count 2")
    assert found["hints"] == [
        "Yes, 24 can be made.",
        "Think of the times tables. Try to make 3 and 8, then multiply. The fives can cancel.",
    ]
    assert (found["expression"], found["key_step"]) == ("8*3+(5-5)", "8 * 3 = 24")
    assert records("hint 24 5 5")[0]["key_step"] is None
    assert records("hint 1 1", status=1)[0]["expression"] is None


def test_hints_start_from_sound_working_only():
    lost = output("hint 3 3 8 8 --after '3+3=6'", status=1)
    assert lost == "Not from there. Undo 3 + 3 = 6 and try another way.\n"
    assert "Line 1" in refusal("hint 3 3 8 8 --after '3+3=7'")


def test_hints_show_cards_as_they_were_typed():
    assert output("hint 0.25 2 4").endswith("One answer is (4+2)/0.25 = 24.\n")


@posix
def test_a_terminal_is_shown_only_the_hints_asked_for():
    keyboard, terminal = pty.openpty()
    with start("hint 3 3 8 8", stdin=terminal, stdout=terminal) as process:
        os.write(keyboard, b"\nq\n")
        assert process.wait(timeout=60) == 0
    os.write(terminal, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(keyboard, 4096)
    os.close(keyboard)
    os.close(terminal)
    assert b"Try to make" in shown and b"Start " not in shown


def test_a_rating_has_an_effort_only_if_the_puzzle_can_be_done():
    easy, hard, impossible = records("rate --input -", "1 2 3 4\n3 3 8 8\n1 1 1 1\n")
    assert 0 < easy["effort"] < hard["effort"] and impossible["effort"] is None
    assert hard["reasons"] == ["one-way", "needs-fraction"]
    assert output("rate 3 3 8 8").startswith("expert (0.99, effort ")


def test_rate_refuses_further_operators_by_name():
    assert "power" in refusal("rate 2 3 --target 8 --with power")
    assert "power" in refusal("rate --input - --with power", "2 3 = 8\n")
