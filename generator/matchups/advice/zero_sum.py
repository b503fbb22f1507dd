"""Solves a game in which one player gains what the other loses, and each picks a mix of choices."""

from typing import NamedTuple

import numpy as np

from matchups.forecast.table import Floats

# Anything smaller is the noise of floating point.
_NOISE = 1e-9
# Equal choices could send the method round in a circle, so each limit differs from the next by this much.
_TIE_BREAK = 1e-8


class Solution(NamedTuple):
    value: float
    """What we gain if both players choose their best mix."""
    ours: Floats
    """The share of our best mix that goes to each row. The shares add up to 1."""
    theirs: Floats
    """The same for their best mix and each column."""


def solve(gains: Floats) -> Solution:
    """`gains` has a row for each of our choices and a column for each of theirs. Neither may be empty.

    This is the simplex method. With every gain made positive, their best mix is in proportion to the
    weights of the columns that have the largest sum, while no row gains more than 1 against them.
    """
    rows, columns = gains.shape
    shift = 1 - float(gains.min())
    tableau = np.zeros((rows + 1, columns + 1))
    tableau[:-1, :-1] = gains + shift
    tableau[:-1, -1] = 1 + _TIE_BREAK * np.arange(rows) / rows
    tableau[-1, :-1] = -1
    # Each row and column of the tableau stands for a choice: ours are numbered first, and then theirs.
    in_rows = np.arange(rows)
    in_columns = np.arange(rows, rows + columns)
    while tableau[-1, :-1].min() < -_NOISE:
        column = int(tableau[-1, :-1].argmin())
        row = _tightest_row(tableau, column)
        _pivot(tableau, row, column)
        in_rows[row], in_columns[column] = in_columns[column], in_rows[row]

    our_weights = np.zeros(rows + columns)
    our_weights[in_columns] = tableau[-1, :-1]
    their_weights = np.zeros(rows + columns)
    their_weights[in_rows] = tableau[:-1, -1]
    ours = _as_shares(our_weights[:rows])
    theirs = _as_shares(their_weights[rows:])
    return Solution(float(ours @ gains @ theirs), ours, theirs)


def _tightest_row(tableau: Floats, column: int) -> int:
    """The row that first reaches its limit as the weight of this column grows."""
    rates = tableau[:-1, column]
    room = tableau[:-1, -1] / np.maximum(rates, _NOISE)
    return int(np.where(rates > _NOISE, room, np.inf).argmin())


def _pivot(tableau: Floats, row: int, column: int) -> None:
    """Makes the choices of this row and this column change places."""
    pivot = tableau[row, column]
    new_row = tableau[row] / pivot
    old_column = tableau[:, column].copy()
    tableau -= np.outer(old_column, new_row)
    tableau[row] = new_row
    tableau[:, column] = -old_column / pivot
    tableau[row, column] = 1 / pivot


def _as_shares(weights: Floats) -> Floats:
    weights = np.maximum(weights, 0)
    return np.asarray(weights / weights.sum())
