"""The validator that `test --write` gives, against a reading of each output in Python."""

import ast
import itertools
import random
import subprocess
from fractions import Fraction

import pytest
from program import output, refusal

ACCEPTED, REJECTED = 42, 43
SHAPES = [
    "(({}{}{}){}{}){}{}",
    "({}{}({}{}{})){}{}",
    "({}{}{}){}({}{}{})",
    "{} {} ({}{}{}){}{}",
    "{}{}({}{}({}{}{}))",
    "{}{}{}{}{}{}{}",
]


def validator(folder, flags):
    """Gives a function from an input and an output to whether it is accepted."""
    output(f"test --write {folder} {flags}")
    strict = ["-std=c++11", "-Wall", "-Wextra", "-pedantic", "-Werror"]
    subprocess.run(["c++", *strict, "validator.cpp", "-o", "validator"], cwd=folder, check=True)
    answered = set()

    def accepts(text, printed):
        if answered != {text}:
            (folder / "case.in").write_text(text)
            (folder / "case.ans").write_text(output(f"judge {flags}", text))
            answered.clear()
            answered.add(text)
        command = ["./validator", "case.in", "case.ans", "."]
        status = subprocess.run(command, cwd=folder, input=printed.encode()).returncode
        assert status in (ACCEPTED, REJECTED)
        return status == ACCEPTED

    for given in folder.glob("[0-9]*.in"):
        assert accepts(given.read_text(), given.with_suffix(".out").read_text())
    return accepts


def value_of(node, step):
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    left, right = value_of(node.left, step), value_of(node.right, step)
    if left is None or right is None or (isinstance(node.op, ast.Div) and right == 0):
        return None
    results = {ast.Add: left + right, ast.Sub: left - right, ast.Mult: left * right}
    return step(results[type(node.op)] if type(node.op) in results else left / right)


@pytest.mark.parametrize(
    ("flags", "step", "wanted"),
    [
        ("--rules classic", lambda made: made, 24),
        ("--rules classic --arithmetic truncating", lambda made: Fraction(int(made)), 24),
        ("--target 23", lambda made: made if made.denominator == 1 else None, 23),
        (
            "--arithmetic positive --max-value 24",
            lambda made: made if made.denominator == 1 and 0 < made <= 24 else None,
            24,
        ),
    ],
)
def test_an_expression_is_accepted_exactly_when_it_is_right(tmp_path, flags, step, wanted):
    accepts = validator(tmp_path, f"{flags} --prints expression --hands one")
    right, near, wrong = [], [], []
    for cards, symbols, shape in itertools.product(
        itertools.permutations([2, 3, 4, 9]), itertools.product("+-*/", repeat=3), SHAPES
    ):
        text = shape.format(*itertools.chain(*zip(cards, [*symbols, ""], strict=True)))
        tree = ast.parse(text, mode="eval").body
        if value_of(tree, step) == wanted:
            right.append(text)
        else:
            (near if value_of(tree, lambda made: made) == wanted else wrong).append(text)
    chance = random.Random(1)
    for texts, verdict in [(right, True), (near, False), (wrong, False)]:
        for text in chance.sample(texts, min(len(texts), 40)):
            assert accepts("2 3 4 9\n", text + "\n") == verdict, text
    for text in [
        "",
        "NONE",
        str(wanted),
        "2*3*4",
        "(" * 10**5,
        "9" * 30,
        f"{right[0]}\n{right[0]}",
    ]:
        assert not accepts("2 3 4 9\n", text)


def test_the_rules_on_order_and_shape_hold(tmp_path):
    flags = "--prints expression --use any --order given --shape left-to-right --brackets 1"
    accepts = validator(tmp_path, flags)
    for text, verdict in [
        ("(1+2)*8", True),
        ("3*8", True),
        ("8*3", False),
        ("((1+2))*8", False),
        ("1*(3*8)", False),
        ("3*8*8/8", False),
    ]:
        assert accepts("1\n1\n2\n3\n8\n", text) == verdict, text


def test_steps_of_several_hands(tmp_path):
    accepts = validator(tmp_path, "--problem luogu1236 --hands until-end")
    hands = "1 1 1 1\n1 2 3 4\n1 1 1 2\n"
    for steps, verdict in [
        ("2*1=2\n3*2=6\n6*4=24", True),
        ("3+1=4 \r\n4+2=6\r\n6*4=24\r", True),
        ("1*2=2\n3*2=6\n6*4=24", False),
        ("4*3=12\n12*2=24\n24*2=24", False),
        ("4*3=12\n12*2=24", False),
        ("No answer!", False),
    ]:
        assert accepts(hands, f"No answer!\n{steps}\nNo answer!\n\n") == verdict, steps
    assert not accepts("1 1 1 1\n", "1+1=2\n2+1=3\n3+1=4\n")
    assert "no answer" in (tmp_path / "judgemessage.txt").read_text()


def test_a_chain_of_faces(tmp_path):
    accepts = validator(tmp_path, "--problem hj89")
    for text, verdict in [("K-A*4/2", True), ("K/2*4*A", True), ("13-1*4/2", False)]:
        assert accepts("K A 4 2\n", text) == verdict
    assert accepts("B 5 joker 4\n", "ERROR\n") and not accepts("B 5 joker 4\n", "NONE\n")


def test_none_is_written_where_one_output_is_right_or_none_can_be(tmp_path):
    output(f"test --problem hdu1427 --write {tmp_path}")
    assert not (tmp_path / "validator.cpp").exists()
    assert "only + - * /" in refusal(f"test --prints expression --with power --write {tmp_path}/x")
