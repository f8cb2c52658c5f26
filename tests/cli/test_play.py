"""The card game, played by a script and on a terminal."""

import os
import pty
import re
from collections import Counter

import pytest
from program import output, records, refusal, start


def read_until(process, pattern):
    """The match of the next line that has one, or None at the end of the output."""
    for line in process.stdout:
        if found := re.search(pattern, line.decode()):
            return found
    return None


def send(process, line):
    process.stdin.write(f"{line}\n".encode())
    process.stdin.flush()


def test_a_whole_game_accounts_for_all_52_cards():
    turned_up = Counter()
    with start("play --against regular --seed 5 --rounds 99") as game:
        for number in range(1, 16):
            hand = read_until(game, rf"Round {number} of 99: make 24 from (.*)")[1]
            ranks = read_until(game, r"^ │.*").group().replace("│", " ").split()
            suits = re.findall("[♠♥♣♦]", game.stdout.readline().decode())
            turned_up.update(zip(ranks, suits, strict=True))
            # Losing the first round takes one more win to undo, and 13 wins take every card.
            best = records(f"solve --rules ccc {hand}")[0]["expression"]
            send(game, "pass" if number == 1 else best)
            piles = read_until(game, r"Cards: You \((\d+)\), Computer 1 \((\d+)\)").groups()
            assert [int(pile) for pile in piles] == [22 + 2 * number, 30 - 2 * number]
            if number == 13:
                assert len(turned_up) == 52
        assert game.stdout.read().decode() == "\nGame over. You win!\n"
    assert game.returncode == 0


def test_a_player_who_always_passes_loses():
    text = output("play --against champion,champion,champion --seed 1", "pass\n" * 20)
    piles = [line for line in text.splitlines() if line.startswith("Cards:")]
    assert [sum(map(int, re.findall(r"\((\d+)\)", line))) for line in piles] == [52] * 20
    assert "You (0)" in piles[-1]
    assert re.search(r"Game over\. (Computer \d wins|A tie: Computer)", text)


def test_hints_and_explanations_come_before_one_wrong_answer_ends_the_round():
    text = output("play --against champion --seed 24", "HINT\r\n1+\n" + "9" * 9999 + "\n10+8+6-1")
    assert text.startswith("Playing by ccc rules")
    assert "Yes, 24 can be made.\n" in text
    assert "1+\n  ^\n" in text
    assert "That makes 23, but these cards can do better.\nComputer 1 wins the round" in text
    assert text.endswith("Stopped. Cards: You (22), Computer 1 (26), face up (4)\n")


def test_level_and_rule_flags_choose_the_hands():
    rules = "--rules classic --target 36"
    text = output(f"play {rules} --level hard --seed 2 --rounds 3", "pass\n" * 3)
    hands = "\n".join(re.findall(r"make 36 from (.*)", text))
    assert [row["level"] for row in records(f"rate {rules} --input -", hands)] == ["hard"] * 3
    assert text.endswith("You solved 0 of 3 hands.\n")


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_gives_way_to_no_color(no_colour, coloured):
    ours, theirs = pty.openpty()
    with start("play", stdout=theirs, env={"TERM": "xterm", "NO_COLOR": no_colour}) as game:
        game.communicate()
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"Round 1" in shown
    assert (b"\x1b[" in shown) == coloured


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--against 2", "champion"),
        ("--against regular,regular,regular,regular", "1 to 4 players"),
        ("--rounds 0", "--rounds"),
        ("--goal exact --target 99999", "no hand"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(flags, cause):
    assert cause in refusal(f"play {flags}")
