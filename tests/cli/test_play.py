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
    assert "Adding makes 24." in text and "Yes, 24" not in text
    assert "1+\n  ^\n" in text
    assert "That makes 23, but these cards can do better.\nComputer 1 wins the round" in text
    assert text.endswith("Stopped. Cards: You (22), Computer 1 (26), face up (4)\n")


def test_working_goes_a_step_at_a_time_and_can_be_undone():
    moves = "undo\n10*6=60\nhint\nundo\n10+6=17\n10+6=16\n16x1\n16+8=24\n"
    text = output("play --against champion --numbers 1,6,10,8", moves)
    assert "There is no step to undo.\n" in text
    assert "Not from there. Undo 10 * 6 = 60 and try another way.\nYou have: 1 6 10 8\n" in text
    assert "You win the round: (10+6)*1+8 = 24\n" in text
    assert text.endswith("Game over. You win!\n")


@pytest.mark.parametrize(
    ("flags", "heading"),
    [
        ("--numbers 1..3", r"make 24 from [1-3] [1-3] [1-3] [1-3]\n"),
        ("--rules classic --numbers 0.25,2,4", r"1 of 1: make 24 from 0.25 2 4\n"),
        ("--arithmetic truncating --numbers 7,2,8", r"One way: 7/2\*8 = 24\n"),
        ("--rules year --numbers 2027", r"make \d+ from 2 0 2 7\n"),
        ("--rules four-fours --against regular", r"make \d+ from 4 4 4 4\n"),
        ("--rules countdown --large 4", r"from ((25|50|75|100) ){4}\d+ \d+\n"),
    ],
)
def test_the_cards_can_be_chosen(flags, heading):
    assert re.search(heading, output(f"play {flags} --seed 1", "hint\npass\n"))


def test_level_and_rule_flags_choose_the_hands():
    rules = "--rules classic --target 36"
    text = output(f"play {rules} --level hard --seed 2 --rounds 3", "pass\n" * 3)
    hands = "\n".join(re.findall(r"make 36 from (.*)", text))
    assert [row["level"] for row in records(f"rate {rules} --input -", hands)] == ["hard"] * 3
    assert text.endswith("You solved 0 of 3 hands.\n")


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_gives_way_to_no_color(no_colour, coloured):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
    with start("play", stdout=theirs, env=environment) as game:
        game.communicate()
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"Round 1" in shown
    assert bool(re.search(rb"\x1b\[[\d;]*m", shown)) == coloured


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--against 2", "champion"),
        ("--against regular,regular,regular,regular", "1 to 4 players"),
        ("--rules year --level easy", "power"),
        ("--rules classic --numbers 1,1,1,1", "no answer"),
        ("--numbers 1,2,3,4,5,6,7", "1 to 6 cards"),
        ("--rounds 0", "--rounds"),
        ("--goal exact --target 99999", "no hand"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(flags, cause):
    assert cause in refusal(f"play {flags}")
