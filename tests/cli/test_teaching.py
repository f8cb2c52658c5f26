"""What a teacher asks for: slips, ratings, sets by topic and the odds of a deal."""

from itertools import permutations

import pytest
from program import output, records, refusal


@pytest.mark.parametrize(
    ("line", "mends"),
    [
        ("8-4x7-1 4 1 8 7", True),
        ("--steps 8-4x7-1=24 4 1 8 7", True),
        ("(8-4*7)-1 4 1 8 7", True),
        ("8/3-8/3 3 3 8 8", True),
        ("8-4*7-1 4 1 8 7 --arithmetic positive", True),
        ("8-4*7-1 4 1 8 7 --brackets 1", False),
        ("8/3-8/3 3 3 8 8 --arithmetic integers", False),
        ("8+4+7-1 4 1 8 7", False),
    ],
)
def test_a_verdict_says_when_brackets_alone_are_wrong(line, mends):
    (record,) = records(f"check {line}", status=1)
    assert ("With brackets" in record["message"]) == mends
    assert "(8-4)" not in record["message"]


def test_every_hand_that_needs_a_fraction_says_so():
    rated = records("rate --input -", output("generate --needs-fractions --count 16"))
    assert len(rated) == 16
    assert all("needs-fraction" in each["reasons"] for each in rated)
    assert not any("large-numbers" in each["reasons"] for each in rated)


def test_a_long_route_is_a_reason_only_if_there_is_no_short_one():
    dealt = output("generate --rules countdown --count 40")
    rated = records("rate --input - --rules countdown", dealt)
    long = [each for each in rated if "long-route" in each["reasons"]]
    assert long
    assert all("needs-many-steps" in each["traits"] for each in long)


@pytest.mark.parametrize(
    ("puzzle", "level"),
    [
        ("1000000 0 --target 0", "easy"),
        ("6 2 3 4 --target 15 --ops +", "easy"),
        ("6 2 3 4 --target 15 --ops +-", "medium"),
        ("6 3 1/3 8", "medium"),
    ],
)
def test_what_takes_little_thought_is_not_hard(puzzle, level):
    assert records(f"rate {puzzle}")[0]["level"] == level


@pytest.mark.parametrize("cards", ["--numbers=-9..9", "--deck 1/2,1/3,1/4,2/3,1,2,3,4,6,8,9,12"])
def test_levels_spread_with_fraction_and_negative_cards(cards):
    levels = [
        each["level"] for each in records("rate --input -", output(f"generate --count 200 {cards}"))
    ]
    assert all(10 <= levels.count(level) <= 95 for level in ("easy", "medium", "hard", "expert"))


def test_a_hand_has_the_card_that_it_needs():
    def hands(flags):
        return [each["numbers"] for each in records(f"generate --count 30 {flags}")]

    assert all(7 in hand for hand in hands("--needs-card 7 --unsolvable 20%"))
    assert all(min(hand) < 0 for hand in hands("--needs-card Negative --numbers=-2..13"))
    assert all("1/2" in hand for hand in hands("--needs-card fraction --deck 1/2,1,2,3,4,5,6,8,12"))
    assert "none exists" in refusal("generate --needs-card fraction")
    assert "such as 7, or fraction" in refusal("generate --needs-card seven")


def test_a_rising_set_has_the_same_puzzles_in_order_of_effort():
    rising = output("generate --count 60 --rising")
    assert sorted(rising.splitlines()) == sorted(output("generate --count 60").splitlines())
    efforts = [each["effort"] for each in records("rate --input -", rising)]
    assert efforts == sorted(efforts)
    assert "at most 100,000" in refusal("generate --rising --count 100001")


def test_a_sheet_to_print_is_the_pages_job():
    assert "Worksheet" in refusal("generate --output sheet.pdf")


def test_the_game_deals_hands_of_another_size():
    text = output("play --hand-size 3 --seed 1", "quit\n")
    assert len(text.split("make 24 from ")[1].splitlines()[0].split()) == 3
    assert "its own size" in refusal("play --hand-size 3 --numbers 3,3,8,8")


def test_the_census_names_both_shares():
    assert records("census")[0]["chance"] == pytest.approx(217817 / 270725)
    text = output("census")
    assert "(74.8%)" in text and "real deal is solvable is 80.5%" in text
    assert "#" not in text


@pytest.mark.parametrize("rules", ["", "--order given", "--brackets 0"])
@pytest.mark.parametrize("target", [None, 6])
def test_the_chance_is_that_of_every_deal_of_the_deck(rules, target):
    """Under Krypto's rules the target is one more card."""
    deck = [1, 1, 2, 2, 2, 3, 6]
    deals = "".join(f"{a} {b} {c} = {target or d}\n" for a, b, c, d in permutations(deck, 4))
    solved = records(f"solve --input - --rules krypto {rules}", deals)
    share = sum(each["status"] == "exact" for each in solved) / len(solved)
    flags = f"--deck {','.join(map(str, deck))} --hand-size 3 {rules}"
    flags += f" --target {target}" if target else ""
    assert records(f"census --rules krypto {flags}")[0]["chance"] == pytest.approx(share)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve 1/2 3 --rules ccc", "these rules allow no fractions"),
        ("solve 0 3 --arithmetic positive", "these rules allow no zero"),
        ("solve 3 --max-value 0", "the largest value for a step"),
        ("solve 3 --target 99999999999999999999", "keep to 18 digits"),
    ],
)
def test_a_refusal_has_a_players_words(line, message):
    assert message in refusal(line)
