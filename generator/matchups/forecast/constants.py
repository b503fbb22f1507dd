"""The model's constants, tuned on benchmarks/fights/tuning. The browser gets them from here."""

from typing import NamedTuple


class Constants(NamedTuple):
    front: float = 8.2
    """So many ground units can all fire."""
    crowding: float = 0.9
    """Of a larger army, the share that fires is the front over its size, to this power."""
    arc: float = 0.55
    """A shot that flies longer passes over friends: the front grows by this share for each second."""
    hurt: float = 1.7
    """A hurt unit fires in full, so this many more fire than the squad's health alone would say."""
    first_volleys: float = 0.65
    """The volleys that a weapon gains by starting loaded."""
    aim: float = 0.2
    """Seconds from coming into range to firing."""
    overkill: float = 4.5
    """How much fire is wasted on targets that shots already in flight will kill."""
    most_waste: float = 0.9
    """Below 1, so that one more unit always adds something."""
    stray: float = 0.12
    """Some of a burst goes astray: its hits count as their number to the power of 1 less this."""
    splash: float = 0.9
    """The neighbours that a blast catches, for each square of a unit's size in its radius squared."""
    splash_margin: float = 0.14
    """A blast reaches a neighbour's edge before its middle, by this share of its size."""
    splash_thinning: float = 1.5
    """A small squad has few neighbours to catch."""
    miss: float = 0.65
    """How much a slow shot misses by, as a share of how far its target moves meanwhile."""
    miss_splash: float = 6
    """A blast forgives a miss as if the target were wider by this many of its radii."""
    miss_standing: float = 0.22
    """The share of that which is left against a squad that has stopped, as its units still shuffle."""
    depth: float = 2.4
    """How far each squad stands behind the last, in that one's sizes."""
    range_edge: float = 0.04
    """Fire builds up over this last share of the range, and a squad stops when it is past that."""
    start: float = 1.25
    """Armies start this many times the longest range apart."""
    stride: float = 0.04
    """In one step, no squad covers more than this share of the way to its enemy."""
    most_loss: float = 0.05
    """In one step, no army loses more than this share of its health."""
    most_steps: int = 2_000
    close: float = 0.3
    """A lead in health below this is too close to call."""
    safe: float = 0.5
    """A lead of this much is a safe win."""
    group: int = 24
    """For a pair at equal price, about this many of the cheaper unit fight."""


MODEL = Constants()


class Search(NamedTuple):
    """How the best army is searched for."""

    types: int = 3
    suggestions: int = 4
    most_unhurt: int = 2
    most_tried_in_full: int = 2_500
    pool: int = 7
    """The best single types that are mixed."""
    parts: int = 3
    """The enemy's first squads, whose own best answers are mixed too."""
    rounds: int = 4
    budget_step: float = 1.2
    """The cheapest win is looked for at budgets this many times apart."""
    budget_steps: int = 9
    longest_seconds: int = 180
    """A win that takes longer is not safe."""


SEARCH = Search()
