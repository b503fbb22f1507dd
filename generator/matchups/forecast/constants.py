"""The model's constants, fitted to benchmarks/fights/tuning. The browser gets them from here."""

from typing import NamedTuple


class Constants(NamedTuple):
    front: float = 9.8
    """So many ground units can all fire, if they reload in `usual_reload` seconds."""
    usual_reload: float = 1.5
    wait: float = 0.34
    """A slow gun needs a clear shot less often: the front grows with the reload, to this power."""
    open_front: float = 2.2
    """The front is this many times as wide in the air, at sea, and for shots that climb over friends."""
    fixed_front: float = 0.6
    """Towers cannot step out from behind each other, so their front is this share as wide."""
    chasing: float = 0.68
    """An army that chases must stop and start, and so loses up to this share of its fire."""
    crowding: float = 0.56
    """Of a larger army, the share that fires is the front over its size, to this power."""
    hurt: float = 0.79
    """A hurt unit fires in full, so this many more fire than the army's health alone would say."""
    first_volleys: float = 0.47
    """A weapon starts loaded, so it lands this many volleys in the time that its first shot takes."""
    aim: float = 0.18
    """Seconds from coming into range to firing."""
    overkill: float = 2.7
    """How much of a volley is wasted on targets that the rest of it kills."""
    overkill_reload: float = 1.5
    """A gun that takes longer than this to reload fires out of step with the others, and wastes less."""
    stray: float = 0.17
    """Some of a burst goes astray: its hits count as their number to the power of 1 less this."""
    splash: float = 1.7
    """The neighbours that a blast catches, for each square of a unit's size in its radius squared."""
    splash_thinning: float = 6.1
    """A small army has few neighbours to catch."""
    air_splash: float = 0.35
    """Aircraft keep apart, so a blast catches this share as many."""
    miss: float = 4.3
    """A shot of one second misses by this many seconds of its target's travel. It grows with the square."""
    homing: float = 0.46
    """The share of that which is left for a shot that follows its target."""
    scatter: float = 2.2
    """Scatter and spray count for this many times their distance."""
    miss_splash: float = 40
    """A blast forgives a miss as if the target were wider by this many of its radii."""
    pass_seconds: float = 6.6
    """An aircraft that makes passes fires no more often than this."""
    release: float = 0.12
    """It closes to this many seconds of flight from its target, and drops its bombs there."""
    kite: float = 0.65
    """An army backs away at this share of its speed, as it must turn and stop."""
    room: float = 24
    """The seconds for which it can back away from an enemy that gains on it."""
    depth: float = 6.5
    """How deep an army stands, in sizes of its units. Each squad takes its share."""
    wounded: float = 1
    """Damage is spread, so the share that survives is `health * (1 + wounded * (1 - health))`."""
    range_edge: float = 0.04
    """Fire builds up over this last share of the range, and a squad stops when it is past that."""
    start: float = 1.25
    """Armies start this many times the longest range apart."""
    stride: float = 0.04
    """In one step, no squad covers more than this share of the way to its enemy."""
    most_loss: float = 0.05
    """In one step, no army loses more than this share of its health."""
    most_steps: int = 2_000
    close: float = 0.35
    """A lead in health below this is too close to call."""
    close_kiting: float = 0.5
    """The same where kiting decides or fails to, as it goes less evenly."""
    spare: float = 5 / 6
    """A safe win holds with this share of the army, in deep rows and in one line, and when it is kited."""
    rows_front: float = 8.5
    rows_splash: float = 2.5
    line_front: float = 19
    line_splash: float = 1.05
    """`front` and `splash`, as fitted to each formation alone."""
    safe: float = 0.15
    """The lead that it must then still have."""
    matters: float = 0.15
    """An advantage is given as a reason if the lead is this much less without it."""
    most_reasons: int = 2
    group: int = 24
    """For a pair at equal price, about this many of the cheaper unit fight."""


MODEL = Constants()


class Search(NamedTuple):
    """How the best army is searched for."""

    types: int = 3
    suggestions: int = 4
    most_tried_in_full: int = 2_500
    pool: int = 4
    """So many of the best single types are mixed, and so many of the best that are likely to be at hand."""
    parts: int = 3
    """The enemy's first squads, whose own best answers are mixed too."""
    rounds: int = 3
    type_penalty: float = 0.05
    """A further type must add this much to the lead."""
    tested: int = 16
    """Of the best armies of each degree of likelihood, this many are tested for safety."""
    many_sides: int = 4
    """From this many on, each side gets a shorter search."""
    doublings: int = 6
    """The cheapest safe win is looked for from the enemy's price up, doubling it this often."""
    longest_seconds: int = 180
    """A win that takes longer is not safe."""
    longest_against_aircraft: int = 20
    """By then they have dropped their bombs and gone."""


SEARCH = Search()
