"""A matchup in sentences, with the working behind each figure."""

from functools import cache, lru_cache, partial
from typing import NamedTuple

from matchups.combat import Arena, Armament, Kill, Matchup
from matchups.roster import Roster, Rules, Unit
from matchups.wording import figures
from matchups.wording.caveats import ESTIMATE, Caveat
from matchups.wording.plurals import counted
from matchups.wording.units import cost_name
from matchups.wording.weapons import armament_words

NO_FIGHT = "No fight: neither can harm the other."
RATIO_NOTE = "A ratio measures value for money. It is no forecast, since it ignores range, speed and terrain."


class Attack(NamedTuple):
    time: str
    """The time to kill, or why there is none."""
    hits: str
    working: str


class Value(NamedTuple):
    """One cost ratio, worded from the side of the unit that it favours."""

    headline: str
    sentence: str
    working: str


class Narrator:
    """Words the matchups of one roster. A pair reads the same in either order."""

    def __init__(self, roster: Roster) -> None:
        self._labels = dict(roster.labels)
        self._ticks_per_second = roster.rules.ticks_per_second
        self.armament = cache(partial(armament_words, rules=roster.rules))
        self._far_arena = cache(lambda reach, command: Arena(roster.rules, command=command, distance=reach))

    def attack(self, matchup: Matchup) -> Attack:
        words = self.armament(matchup.armament)
        if not matchup.kill:
            return Attack(words.why_not, "", "")
        return _attack(
            matchup.armament, matchup.kill, matchup.other.hit_points, words.marks, self._ticks_per_second
        )

    def at_full_range(self, matchup: Matchup) -> str:
        """A line of the working, where flight time or fall-off changes the time to kill."""
        weapons = matchup.armament.weapons
        if not (matchup.kill and any(weapon.shot_speed or weapon.falloff for weapon in weapons)):
            return ""
        reach = min(weapon.range for weapon in weapons)
        kill = self._far_arena(reach, matchup.armament.on_command).kill(matchup.unit, matchup.other)
        if not kill or kill.tick == matchup.kill.tick:
            return ""
        time = figures.duration(kill.tick, self._ticks_per_second)
        return f"At its full range of {figures.number(reach)}, it takes {time} ({counted(kill.hits, 'hit')})."

    def marks(self, matchup: Matchup) -> str:
        """The caveat marks of both units, since a duel or a ratio rests on both."""
        ours, theirs = self.armament(matchup.armament).marks, self.armament(matchup.other_armament).marks
        return "".join(sorted(set(ours + theirs))) if ours and theirs else ours or theirs

    def caveats(self, matchup: Matchup) -> tuple[Caveat, ...]:
        ours, theirs = self.armament(matchup.armament).caveats, self.armament(matchup.other_armament).caveats
        both = tuple(sorted({*ours, *theirs})) if ours and theirs else ours or theirs
        return both if matchup.exact else (*both, ESTIMATE)

    def verdict(self, matchup: Matchup) -> str:
        duel, winner = matchup.duel, matchup.winner
        if not duel:
            return NO_FIGHT
        when = self.when(duel.tick)
        if not winner:
            return f"Draw: both are destroyed {when}.{self.marks(matchup)}"
        left = duel.left or duel.other_left
        health = ", unhurt" if left == winner.hit_points else f" with {_hit_points(left)} left"
        return f"{self._labels[winner.id]} wins {when}{health}.{self.marks(matchup)}"

    def when(self, tick: int) -> str:
        return f"in {figures.duration(tick, self._ticks_per_second)}" if tick else "on the first shot"

    def range_note(self, matchup: Matchup) -> str:
        if not matchup.duel:
            return ""
        if not matchup.rates:
            return self._cannot_harm(matchup)
        ours, theirs = matchup.armament.range, matchup.other_armament.range
        if ours == theirs:
            return f"Both reach {figures.number(ours)}."
        longer, shorter = self._names(matchup, swapped=theirs > ours)
        far, near = figures.number(max(ours, theirs)), figures.number(min(ours, theirs))
        return f"{longer} outranges {shorter} by {figures.number(abs(ours - theirs))} ({far} against {near})."

    def value(self, matchup: Matchup, cost: str) -> Value:
        ratio, name = matchup.ratio(cost), cost_name(cost)
        if ratio is None or not matchup.rates:
            return Value("No ratio", self.why_no_ratio(matchup, cost), "")
        swapped = ratio < 1
        better, worse = self._names(matchup, swapped=swapped)
        ratio = 1 / ratio if swapped else ratio
        figure, reverse = self.ratio(matchup, ratio), self.ratio(matchup, 1 / ratio)
        seen = matchup.reversed() if swapped else matchup
        rate, other_rate = [_a_minute(rate.per_tick, self._ticks_per_second) for rate in seen.rates or ()]
        price, other_price = [figures.as_listed(unit.cost[cost]) for unit in (seen.unit, seen.other)]
        times = figures.ratio(ratio)
        working = (
            f"{better} makes {rate} kills a minute and costs {price} {name}; {worse} makes {other_rate} and "
            f"costs {other_price}. √({rate} ÷ {other_rate}) × {other_price} ÷ {price} = {times}."
        )
        if times == "1":
            return Value(f"Even {figure}", f"Equal {name} spent on each makes an even fight.", working)
        sentence = (
            f"A group of {better} beats up to {times} times its own {name} cost of {worse} "
            f"(the reverse is {reverse})."
        )
        return Value(f"{better} {figure}", sentence, working)

    def ratio(self, matchup: Matchup, ratio: float) -> str:
        return f"{'' if matchup.exact else ESTIMATE.mark}×{figures.ratio(ratio)}{self.marks(matchup)}"

    def why_no_ratio(self, matchup: Matchup, cost: str) -> str:
        if not matchup.duel:
            return "Neither can harm the other."
        if not matchup.rates:
            return self._cannot_harm(matchup)
        free = [unit for unit in (matchup.unit, matchup.other) if not unit.cost[cost]]
        if len(free) == 2:
            return f"Neither costs any {cost_name(cost)}."
        return f"{self.name(free[0])} costs no {cost_name(cost)}."

    def name(self, unit: Unit) -> str:
        return self._labels[unit.id]

    def _names(self, matchup: Matchup, *, swapped: bool) -> tuple[str, str]:
        ours, theirs = self._labels[matchup.unit.id], self._labels[matchup.other.id]
        return (theirs, ours) if swapped else (ours, theirs)

    def _cannot_harm(self, matchup: Matchup) -> str:
        helpless, armed = self._names(matchup, swapped=bool(matchup.kill))
        if (matchup.other if matchup.kill else matchup.unit).self_destructs:
            return f"{helpless} has no weapon that can harm {armed}, apart from its own blast."
        return f"{helpless} cannot harm {armed}{'' if armed.endswith('.') else '.'}"


def _hit_points(amount: float) -> str:
    return f"{figures.points(amount)} hit point{'' if amount == 1 else 's'}"


def duel_note(rules: Rules) -> str:
    """Why a duel is not simply the shorter of the two times to kill."""
    note = "Both fire at once, and all the hits of a tick land."
    if percent := rules.hurt_slowdown_percent:
        note += f" A hurt unit reloads up to {percent}% more slowly, so a duel can outlast the time to kill."
    return note


@lru_cache(maxsize=1 << 12)
def _a_minute(per_tick: float, ticks_per_second: int) -> str:
    return figures.significant(per_tick * ticks_per_second * 60, 4)


@lru_cache(maxsize=1 << 12)
def _attack(armament: Armament, kill: Kill, hit_points: float, marks: str, ticks_per_second: int) -> Attack:
    damages = [use.damage for use in armament.uses if not use.exclusion]
    landed = [(count, damage) for count, damage in zip(kill.hits_by_gun, damages, strict=True) if count]
    terms = " + ".join([f"{count:,} × {figures.points(damage)}" for count, damage in landed])
    total = sum([count * damage for count, damage in landed])
    working = (
        f"{terms} = {figures.points(total)} damage, against {figures.points(hit_points)} hit points. "
        f"The last hit lands on tick {kill.tick:,}, at {ticks_per_second:,} ticks a second."
    )
    return Attack(figures.time(kill.tick, ticks_per_second) + marks, counted(kill.hits, "hit"), working)
