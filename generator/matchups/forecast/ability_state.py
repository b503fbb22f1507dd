"""What a fight needs to remember of its abilities. ability_line_up.py sets it out and abilities.py plays it.

The arrays have the axes that state.py explains. Where friends act on friends, the axis of enemy squads holds
the squads of the same side. The browser has the same records in js/model/ability-line-up.js.
"""

from dataclasses import dataclass

from matchups.forecast.table import Flags, Floats, Places


@dataclass
class Changes:
    """What one aura or effect of a hit does to a unit that is under it. All but the last are factors."""

    speed: Floats
    range: Floats
    health: Floats
    healing_rate: Floats
    hits_dealt: Floats
    """On the hits that each of its guns lands on each enemy squad in a tick."""
    kills_dealt: Floats
    """On what each of those hits is worth in kills."""
    hits_taken: Floats
    """This and the next are the same for the enemy's guns against it, by the enemy's side and squad."""
    kills_taken: Floats
    regeneration: Floats
    """What it adds to the share of its health that the unit regains in a tick."""


@dataclass
class AuraState:
    """One aura of each fight, whoever bears it."""

    bearers: Flags
    subjects: Flags
    """The squads that it can act on."""
    is_hostile: Flags
    range: Floats
    reached: Floats
    """How many units of each squad's size there is room for within the range of one bearer."""
    changes: Changes


@dataclass
class Affliction:
    """One effect on a hit of each fight, whichever guns cause it."""

    guns: Flags
    ticks: Floats
    """How long it lasts."""
    stacks: Flags
    stuns: Flags
    builds_up: Flags
    """Whether it is a paralyser's stun."""
    loss: Floats
    """The share of its health that a unit of each squad loses to it in a tick."""
    changes: Changes
    depth: Floats
    """The share of each squad that suffers it. If it stacks, this is the stacks for each unit."""
    built_up: Floats
    """How far a paralyser has got towards stunning its first targets in each squad."""


@dataclass
class Summons:
    """For each squad. Times are in ticks."""

    summoner: Places
    """The squad that summons it, or -1 for a squad that was bought."""
    count: Floats
    """The units that each summoner adds at a time."""
    most: Floats
    every: Floats
    wait: Floats
    """The time until the next are added."""
    lost: Floats
    """The summoned units that it has lost so far."""


@dataclass
class Support:
    """What each squad does for its friends."""

    healing_rate: Floats
    """The hit points that one of its units gives in a tick."""
    healing_range: Floats
    patients: Flags
    """The squads of its own side that it can heal."""
    follows: Flags
    """Whether it goes for no enemy, and moves up with its army instead."""
    distance: Floats
    """How far behind the front it follows."""
    slack: Floats
    """How deep it stands, so that some of it is in a range that its middle is not."""


@dataclass
class Plain:
    """The values that effects change, as they are without any."""

    kiting_speed: Floats
    speed: Floats
    stop_at: Floats
    healing: Floats
    range: Floats
    share: Floats
    kills: Floats
    landing: Floats


@dataclass
class Strikes:
    """What a gun's hits do besides their damage."""

    lifesteal: Floats
    charge: Floats
    """What its first hit multiplies the worth of its opening fire by, against each enemy squad."""
    burst: Floats
    """The hits of one firing, which start only one effect that does not stack."""
    build_up: Floats
    """The share of a stun that one hit of a paralyser builds up."""


@dataclass
class Abilities:
    ticks_per_second: int
    pool: Floats
    """The hit points and shield of one unit of each squad."""
    plain: Plain
    support: Support
    strikes: Strikes
    summons: Summons
    auras: list[AuraState]
    afflictions: list[Affliction]
    outheals: Flags
    """For each side and fight, whether it has a squad under fire that loses nothing."""
    idle_steps: Floats
    """For each fight, the steps of harm since a squad last lost something that will not be summoned again."""
    is_over: Flags
