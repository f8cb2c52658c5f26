"""Runs a solution of LeetCode 679 as a program. Paste your class over the one below, and then:

twentyfour test --problem leetcode679 --hands until-end leetcode_driver.py
"""

# LeetCode gives a solution these names without an import.
# ruff: noqa: F401, F403, F405, UP035
import collections
import functools
import itertools
import math
import operator
import sys
from collections import *
from functools import *
from itertools import *
from math import fabs, inf, isclose
from operator import add, mul, sub, truediv
from typing import List, Optional


class Solution:
    def judgePoint24(self, cards: list[float]) -> bool:
        if len(cards) == 1:
            return isclose(cards[0], 24)
        for i, j in permutations(range(len(cards)), 2):
            a, b = cards[i], cards[j]
            rest = [card for place, card in enumerate(cards) if place not in (i, j)]
            results = [a + b, a - b, a * b] + ([a / b] if b else [])
            if any(self.judgePoint24([*rest, made]) for made in results):
                return True
        return False


for line in sys.stdin:
    print("true" if Solution().judgePoint24([int(word) for word in line.split()]) else "false")
