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
    passing_front: float = 3.2
    """The same for shots that fly through friends."""
    melee_front: float = 1.45
    """The same for units that close in, and so wrap round their enemy."""
    melee: float = 1
    """A weapon is for melee, too, if its unit walks its whole range in this many seconds."""
    fixed_front: float = 0.6
    """Towers cannot step out from behind each other, so their front is this share as wide."""
    chasing: float = 0.42
    """Shooters lose this share of their fire while they must run to keep up. Melee loses it all."""
    crowding: float = 0.56
    """Of a larger army, the share that fires is the front over its size, to this power."""
    hurt: float = 1.3
    """A hurt unit fires in full, so this many more fire than the army's health alone would say."""
    first_volleys: float = 0.47
    """A weapon starts loaded, so it lands this many volleys in the time that its first shot takes."""
    aim: float = 0.18
    """Seconds from coming into range to firing."""
    overkill: float = 2.7
    """How much of a volley is wasted on targets that the rest of it kills."""
    overkill_reload: float = 1.5
    """A gun that takes longer than this to reload fires out of step with the others, and wastes less."""
    instant_overkill: float = 0.7
    """A hit that lands at once wastes this share as much."""
    stray: float = 0.17
    """Some of a burst goes astray: its hits count as their number to the power of 1 less this."""
    splash: float = 1.7
    """The neighbours that a blast catches, for each square of a unit's size in its radius squared."""
    splash_thinning: float = 6.1
    """A small army has few neighbours to catch."""
    air_splash: float = 0.35
    """Aircraft keep apart, so a blast catches this share as many."""
    miss: float = 3.4
    """A shot of one second misses by this many seconds of its target's travel. It grows with the square."""
    homing: float = 0.46
    """The share of that which is left for a shot that follows its target."""
    scatter: float = 1.85
    """Scatter and spray count for this many times their distance."""
    miss_splash: float = 31
    """A blast forgives a miss as if the target were wider by this many of its radii."""
    pass_seconds: float = 6.6
    """An aircraft that makes passes fires no more often than this."""
    release: float = 0.12
    """It closes to this many seconds of flight from its target, and drops its bombs there."""
    kite: float = 0.9
    """A unit backs away at this share of its speed, for the time that it need not stand to fire."""
    pursuer_miss: float = 0.35
    """What chases it runs straight at it, so shots miss that by this share as much."""
    room: float = 18
    """The seconds for which it can. They grow with the square of any lead that it has in speed."""
    slim: float = 0.2
    """They shrink with a lead in range below this share, as an army cannot hold so thin a gap."""
    circling: float = 3.5
    """It has this many times the room against melee, which it can lead round in circles."""
    least_gain: float = 0.02
    """Nobody backs away for less of a gain in the lead."""
    depth: float = 6.5
    """How deep an army stands, in sizes of its units. Each squad takes its share."""
    range_edge: float = 0.04
    """Fire builds up over this last share of the range, and a squad stops when it is past that."""
    start: float = 1.25
    """Armies start this many times the longest range apart."""
    stride: float = 0.04
    """In one step, no squad covers more than this share of the way to its enemy."""
    most_loss: float = 0.05
    """In one step, no army loses more than this share of its health."""
    most_free_loss: float = 0.3
    """The same for an army that cannot hit back, as its losses change little else."""
    most_steps: int = 2_000
    longest: int = 180
    """A win with more seconds of fighting is slow, so it is not given as advice.

    Armies above `group` get longer, as they crowd.
    """
    spread: float = 0.21
    """The odds of a win are e to the power of the lead over this."""
    duel_spread: float = 0.55
    """The share of that which a single unit does without, as it has no crowd to jostle."""
    mixed_spread: float = 0.12
    """Added to it in squares for mixed armies, whose choice of targets is a guess."""
    siege_spread: float = 0.2
    """The same for a fight against what cannot move, which turns on where its enemy halts."""
    kite_spread: float = 0.2
    """The same for a fight in which an army backs away."""
    gain_spread: float = 0.4
    """The same for each point of lead that this gains, as a plan can fail."""
    slow_spread: float = 0.25
    """The same for a minute in which the loser could turn it.

    It grows with the square, up to `most_slow_spread`.
    """
    most_slow_spread: float = 0.6
    matters: float = 0.15
    """An advantage is given as a reason if the lead is this much less without it, or a narrow one half."""
    most_reasons: int = 2
    group: int = 24
    """For a pair at equal price, about this many of the cheaper unit fight."""


MODEL = Constants()


class Search(NamedTuple):
    """How the best army is searched for."""

    suggestions: int = 4
    mixed_within_menu: int = 6
    """So many of the best types that one factory builds at one level are mixed with each other."""
    mixed_across_menus: int = 2
    """So many of those are mixed with the best of other factories and levels."""
    parts: int = 3
    """The enemy's first squads, whose own best counters are mixed too."""
    hoped_gain: float = 0.04
    """A mix is improved further if this much more lead would make it worth its extra type."""
    rounds: int = 3
    type_penalty: float = 0.05
    """A further type must add this much to the lead."""
    many_sides: int = 4
    """From this many on, the sides share one list of armies."""
    doublings: int = 6
    """The cheapest win is looked for from the enemy's price up, doubling it this often."""


SEARCH = Search()
