"""The solver of zero-sum games, against known games and the definition of an equilibrium."""

import numpy as np
import pytest

from matchups.advice.zero_sum import solve

KNOWN_GAMES = {
    "matching pennies": ([[1, -1], [-1, 1]], 0, [1 / 2] * 2, [1 / 2] * 2),
    "rock, paper, scissors": ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], 0, [1 / 3] * 3, [1 / 3] * 3),
    # For rows (a, b) and (c, d), the value is (ad - bc) / (a - b - c + d).
    "odd or even": ([[-2, 3], [3, -4]], 1 / 12, [7 / 12, 5 / 12], [7 / 12, 5 / 12]),
    "unequal mixes": ([[3, -1], [-2, 1]], 1 / 7, [3 / 7, 4 / 7], [2 / 7, 5 / 7]),
    # Each choice is played in proportion to the stake between the other two.
    "unequal stakes": ([[0, 1, -2], [-1, 0, 3], [2, -3, 0]], 0, [1 / 2, 1 / 3, 1 / 6], [1 / 2, 1 / 3, 1 / 6]),
    # The 2 is the least of its row and the greatest of its column.
    "a saddle point": ([[4, 1, -3], [3, 2, 5], [0, 1, 6]], 2, [0, 1, 0], [0, 1, 0]),
    "one row": ([[3, -2, 5]], -2, [1], [0, 1, 0]),
    "one column": ([[3], [-2], [5]], 5, [0, 0, 1], [1]),
    "no choice": ([[-7]], -7, [1], [1]),
}


@pytest.mark.parametrize("name", KNOWN_GAMES)
def test_a_known_game(name):
    gains, value, ours, theirs = KNOWN_GAMES[name]
    solution = solve(np.array(gains, float))
    assert solution.value == pytest.approx(value, abs=1e-6)
    assert solution.ours == pytest.approx(ours, abs=1e-6)
    assert solution.theirs == pytest.approx(theirs, abs=1e-6)


def smooth(chance, shape):
    return chance.normal(size=shape)


def tied(chance, shape):
    return chance.integers(-1, 2, shape).astype(float)


def mostly_zero(chance, shape):
    return tied(chance, shape) * (chance.random(shape) < 0.15)


def with_repeated_choices(chance, shape):
    rows, columns = (chance.integers(0, 4, size) for size in shape)
    return smooth(chance, (4, 4))[np.ix_(rows, columns)]


def nearly_tied(chance, shape):
    return with_repeated_choices(chance, shape) + 1e-9 * smooth(chance, shape)


def against_itself(chance, shape):
    half = tied(chance, (shape[0], shape[0]))
    return half - half.T


@pytest.mark.parametrize(
    "make_gains", [smooth, tied, mostly_zero, with_repeated_choices, nearly_tied, against_itself]
)
def test_neither_player_gains_by_any_other_choice(make_gains):
    chance = np.random.default_rng(1)
    for _ in range(150):
        gains = make_gains(chance, tuple(chance.integers(1, 30, 2)))
        value, ours, theirs = solve(gains)
        for mix in ours, theirs:
            assert mix.min() >= 0
            assert mix.sum() == pytest.approx(1)
        assert (gains @ theirs).max() <= value + 1e-5
        assert (ours @ gains).min() >= value - 1e-5
