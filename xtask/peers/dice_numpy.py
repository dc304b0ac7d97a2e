"""Peer for dice: the mean length of so many games, with all unfinished games in one array."""

import sys

import numpy as np


def mean_rounds(games: int) -> float:
    rng = np.random.default_rng(1)
    bets_won = np.zeros(games, dtype=np.int8)
    rounds = 0
    while bets_won.size:
        first, second = rng.integers(1, 7, size=(2, bets_won.size), dtype=np.int8)
        rounds += bets_won.size
        bets_won += np.sign(first - second)
        bets_won = bets_won[np.abs(bets_won) < 4]
    return rounds / games


print(mean_rounds(int(sys.argv[1])))
