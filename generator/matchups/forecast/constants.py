"""The constants of the forecast and of the search for armies. The browser gets them from here.

`python -m benchmarks.fit` fits those of the forecast to the tuning fights, as docs/forecast.md explains.
"""

from typing import NamedTuple


class Constants(NamedTuple):
    front: float = 9.8
    """How many ground units can all fire at once, if they reload in `usual_reload` seconds."""
    usual_reload: float = 1.5
    """The reload, in seconds, for which `front` holds as it is."""
    wait: float = 0.34
    """A slow gun needs a clear shot less often: the front grows with the reload, to this power."""
    open_front: float = 2.2
    """The front is this many times as wide in the air, at sea, and for shots that climb over friends."""
    passing_front: float = 3.2
    """The front is this many times as wide for shots that fly through friends."""
    melee_front: float = 1.45
    """The front is this many times as wide for melee units, which wrap round their enemy."""
    melee: float = 1
    """A weapon also counts as melee if its unit walks its whole range in this many seconds."""
    fixed_front: float = 0.6
    """Towers cannot step out from behind each other, so their front is this share as wide."""
    chasing: float = 0.42
    """Shooters lose this share of their fire while they run after an army that kites. Melee loses it all."""
    crowding: float = 0.56
    """In an army larger than its front, the share that fires is the front over its size, to this power."""
    hurt: float = 1.3
    """A hurt unit fires in full, so this many more fire than the army's health alone would say."""
    first_volleys: float = 0.47
    """A weapon starts loaded, so it lands this many volleys in the time that its first shot takes."""
    aim: float = 0.18
    """Seconds from coming into range to firing."""
    overkill: float = 2.7
    """The shots wasted for each that counts, if one volley could kill the whole enemy army."""
    overkill_reload: float = 1.5
    """A gun whose reload is over this many seconds fires out of step with the others, and overkills less."""
    instant_overkill: float = 0.7
    """A hit that lands at once overkills this share as much as a shot that has to fly."""
    stray: float = 0.17
    """Some of a burst goes astray, so a burst of n hits counts as n ** (1 - stray) hits."""
    splash: float = 1.7
    """The neighbours that a blast catches if its radius is one unit's size. They grow with its area."""
    splash_thinning: float = 6.1
    """A small army has few neighbours to catch: with this many others, a small blast catches half as many."""
    air_splash: float = 0.35
    """Aircraft keep apart, so a blast catches this share as many of them as of ground units."""
    miss: float = 3.4
    """A shot that flies for a second misses by this many seconds of its target's travel.

    The miss grows with the square of the time in flight.
    """
    homing: float = 0.46
    """A homing shot misses a moving target by this share as much as a plain shot."""
    scatter: float = 1.85
    """A weapon's scatter and spray make it miss by this many times the distance that they give."""
    miss_splash: float = 31
    """A blast forgives a miss as if the target were wider by this many of its radii."""
    pass_seconds: float = 6.6
    """An aircraft that makes passes fires at most once in this many seconds, as it must turn round."""
    release: float = 0.12
    """An aircraft on a pass closes to this many seconds of flight from its target, and drops bombs there."""
    kite: float = 0.9
    """A unit kites at this share of its speed, for the time that it need not stand to fire."""
    pursuer_miss: float = 0.35
    """An army that kites misses by this share as much, as its pursuers run straight at it."""
    room: float = 18
    """The seconds for which an army has room to kite. They grow with the square of any lead in speed."""
    circling: float = 3.5
    """An army has this many times the room to kite against melee, which it can lead round in circles."""
    least_gain: float = 0.02
    """An army kites only if that adds more than this to its lead."""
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
    """In one step, an army that cannot hit back may lose this share, as its losses change little else."""
    most_steps: int = 2_000
    """A fight stops after this many steps, so that one which nobody can finish still ends."""
    exposed: float = 0.7
    """The share of a squad that is being hit at a time, and so can be poisoned or gain by lifesteal."""
    most_paralysed: float = 0.9
    """Paralysers keep at most this share of a squad stunned, as some are out of reach or have just woken."""
    late_healing: float = 0.28
    """The share of a healer's work that comes in time is one over the enemies that fire, to this power."""
    following: float = 0.5
    """A support unit follows the front at this share of the range of its healing or its aura."""
    most_summons_loss: float = 0.2
    """In one step, no summoned squad loses more than this share of its units."""
    most_idle_steps: int = 300
    """A fight with abilities stops after this many steps of harm that is all healed or summoned again."""
    longest: int = 180
    """A win with more seconds of fighting is slow, so it is not given as advice.

    Armies above `group` get longer, as they crowd.
    """
    spread: float = 0.21
    """The lead that multiplies the odds of a win by e, in a plain fight between groups."""
    duel_spread: float = 0.55
    """A fight one on one has this share less spread, as there is no crowd to jostle."""
    mixed_spread: float = 0.12
    """The spread added, in squares, for mixed armies, whose choice of targets is a guess."""
    siege_spread: float = 0.2
    """The spread added, in squares, if only one army can move, as much turns on where it halts."""
    kite_spread: float = 0.2
    """The spread added, in squares, if an army kites, as its steering can fail."""
    gain_spread: float = 0.4
    """The spread added, in squares, for each point of lead that kiting gains, as that plan can fail."""
    summons_spread: float = 1.5
    """The spread added, in squares, for harm that was all paid for in lost summons. It is not fitted."""
    slow_spread: float = 0.25
    """The spread added, in squares, for a minute of fighting in which the loser could turn the fight.

    It grows with the square of the minutes, up to `most_slow_spread`.
    """
    most_slow_spread: float = 0.6
    """The most spread that a long fight adds."""
    matters: float = 0.15
    """An advantage is a reason if the lead is this much less without it, or if a narrow lead is halved."""
    most_reasons: int = 2
    """How many of the favourite's advantages a page gives."""
    group: int = 24
    """For a pair at equal price, about this many of the cheaper unit fight."""


MODEL = Constants()


class Search(NamedTuple):
    """How the best army is searched for."""

    suggestions: int = 4
    """How many armies the search suggests."""
    mixed_within_menu: int = 6
    """So many of the best types that one factory builds at one level are mixed with each other."""
    mixed_across_menus: int = 2
    """So many of the best types of one factory and level are mixed with the best of the others."""
    parts: int = 3
    """So many of the enemy's first squads have their own best counters mixed too."""
    hoped_gain: float = 0.04
    """A mix is improved further if this much more lead would make it worth its extra type."""
    rounds: int = 3
    """How many times the search tries to improve a mix."""
    type_penalty: float = 0.05
    """A further type must add this much to the lead."""
    many_sides: int = 4
    """In a game with at least this many sides, they all share one list of armies."""
    doublings: int = 6
    """The cheapest win is looked for from the enemy's price up, doubling it this often."""


SEARCH = Search()
