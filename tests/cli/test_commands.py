"""judge, solve, targets and census."""

from itertools import combinations_with_replacement

import pytest
from program import ROOT, output, records, refusal


def test_judge_reads_a_file_or_standard_input():
    path = ROOT / "examples/hands.txt"
    assert output(f"judge '{path}'") == output("", path.read_text()) == "24\n4\n21\n23\n"


def test_judge_agrees_with_brute_force_on_every_hand():
    hands = list(combinations_with_replacement(range(1, 14), 4))
    text = f"{len(hands)}\n" + "".join(f"{card}\n" for hand in hands for card in hand)
    values = output("judge", text)
    assert values == output("judge --brute-force", text)
    assert values.split().count("24") == 1346


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff1\r\n12\r\n5\r\n13\r\n1",
        "1\r12\r5\r13\r1\r",
        "\n1\n\n q, 5.0, K, a\n",
        "1;;;\n12;5;13;1",
    ],
)
def test_judge_reads_cards_as_people_type_them(text):
    assert output("judge", text) == "21\n"


def test_judge_shows_expressions_and_takes_no_hands():
    assert output("--show", "1\n1 1 1 1\n").startswith("4 = ")
    assert output("judge", "0\n") == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the file is empty"),
        ("two\n", "line 1: the file should start with the number of hands, not 'two'"),
        ("9" * 30, "number of hands"),
        ("2\n1 2 3 4\n5\n", "line 3: the count is 2 hands, but the file ends after 1 hand and 1"),
        ("1\n1\n2\n3\n4\n5\n", "line 6: the count is 1 hand, but the file goes on with '5'"),
        ("1\n1\n14\n3\n4\n", "line 3: '14' is not a card"),
        ("1\n1\n2\n3\n4.5\n", "line 5: '4.5' is not a card"),
        ("1\n1 2 3 ¾\n", "line 2: '¾' is not a card"),
        ("1.5\n1 2 3 4\n1 2 3 4\n1 2 3 4\n", "line 1: the file should start with the number"),
        ("1\r\n1\r\n2\r\n0\r\n4\r\n", "line 4: '0' is not a card"),
        ("1\n1 2 3 4\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_judge_says_where_a_file_is_wrong(text, message):
    assert message in refusal("judge", text)


@pytest.mark.parametrize(
    ("line", "status", "advice"),
    [
        ("1 1 1 1", 1, "The nearest is"),
        ("3 3 8 8 --rules ccc", 0, "takes fractions: add --arithmetic fractions"),
        ("3 8 --target -5 --arithmetic positive", 1, "add --arithmetic integers"),
        ("3 3 --target 0 --arithmetic positive", 1, "add --arithmetic non-negative"),
        ("1 1 3 5 --shape left-to-right", 1, "cannot make 24 from left to right."),
        ("1 1 1 --with power", 1, "no step past 10^15"),
    ],
)
def test_solve_advises_on_a_target_out_of_reach(line, status, advice):
    assert advice in output(f"solve {line}", status=status)


@pytest.mark.parametrize(
    ("target", "written"),
    [(2**53 - 1, 2**53 - 1), (2**53, str(2**53)), (-(2**63), str(-(2**63))), ("16/6", "8/3")],
)
def test_no_json_number_can_be_rounded(target, written):
    assert records(f"solve 1 --target {target}", status=1)[0]["target"] == written


def test_solve_shows_people_the_route_that_hints_lead_to():
    for hand in ["1 3 9 11", "3 8 5 5"]:
        route = records(f"hint {hand}")[0]["expression"]
        assert output(f"solve {hand}").startswith(f"{route} = 24\n")


def test_targets():
    values = records("targets 1 2 5 8 --targets 1..60")[0]["values"]
    assert values == [*range(1, 52), 55, 56, 57, 60]
    assert output("targets 2 3 --targets -1..6").endswith("-1 1 5 6\n")
    assert records("targets 2 3 --targets 7..9")[0]["values"] == []


def test_census_totals_match_its_hands():
    line = "census --deck 1,1,2,3,K --hand-size 3 --targets 0..20"
    total, hands = records(line)[0], records(f"{line} --per-hand")
    assert (total["hands"], total["puzzles"]) == (len(hands), 21 * len(hands)) == (7, 147)
    assert total["solvable"] == sum(hand["solvable"] for hand in hands)
    assert "Hardest targets" in output(line)


def test_census_takes_its_target_from_the_preset_or_the_flag():
    assert records("census --rules make10")[0]["solvable"] == 552
    assert records("census --rules make10 --target 24") == records(
        "census --rules make10 --targets 24"
    )


@pytest.mark.parametrize("hand", ["3 3 8 8", "-3 -8", "--target 13 A Q", "4,6 --json"])
def test_a_bare_hand_is_solved(hand):
    assert output(hand) == output(f"solve {hand}")


def test_a_puzzle_with_no_answer_has_no_level():
    (record,) = records("rate 1 1 1 1", status=1)
    assert (record["level"], record["difficulty"]) == (None, None)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("solve 9 9 3", 1),
        ("solve --input -", 0),
        ("solve --all 9 9 3", 1),
        ("targets 9 9 3", 0),
        ("rate 9 9 3", 1),
        ("check impossible 9 9 3", 0),
        ("census --deck 9,9,3 --hand-size 3", 0),
    ],
)
def test_a_result_that_rests_on_a_largest_value_names_it(line, status):
    line += " --max-value 50 --target 84"
    assert records(line, "9 9 3", status)[0]["max_value"] == 50
    assert "no step past 50" in output(line, "9 9 3", status)


def test_one_tchisla_digit_is_as_many_as_it_takes():
    [record] = records("solve 4 --rules tchisla --target 2016")
    assert record["copies"] == record["expression"].count("4") == 4
    assert record["proven_least"]
    assert "4 cards, which is proven" in output("solve 4 --rules tchisla --target 2016")
