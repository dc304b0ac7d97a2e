"""Peer for dice: the mean length of so many games, as a student would write it."""

import sys
from random import randint, seed


def mean_rounds(games: int) -> float:
    rounds = 0
    for _ in range(games):
        money = 2000
        while 0 < money < 4000:
            first, second = randint(1, 6), randint(1, 6)
            if first > second:
                money += 500
            elif first < second:
                money -= 500
            rounds += 1
    return rounds / games


seed(1)
print(mean_rounds(int(sys.argv[1])))
