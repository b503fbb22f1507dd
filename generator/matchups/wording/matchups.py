"""A matchup in sentences. js/words/pair.js makes the same ones from the same PHRASES."""

from functools import cache, partial
from typing import NamedTuple

from matchups.combat import Armament, Exclusion, Matchup
from matchups.combat.effects import resists_a_kill
from matchups.combat.kill import attacks
from matchups.english import counted, sentence
from matchups.forecast.result import Forecast
from matchups.grades import grade
from matchups.roster import Roster
from matchups.wording import numbers
from matchups.wording.caveats import ESTIMATE, Caveat
from matchups.wording.labels import label_of, several
from matchups.wording.units import cost_name
from matchups.wording.weapons import armament_words, other_means, why_no_kill

PHRASES = {
    "noFight": "No fight: neither can harm the other.",
    "noFightButBlast": "No fight that we can work out: {unit} harms only by its {means}.",
    "noDuelButSummons": "No duel: {unit} harms only by its summons, which count in a battle of armies.",
    "noFightSwitchedOff": "No fight: {unit} has only weapons fired on command, and those are switched off.",
    "noEnd": "No winner: neither can finish the other.",
    "outhealed": "{other} heals faster than {unit} hurts it.",
    "neverFinishes": "{unit} can never finish {other}.",
    "heldOff": "{unit} holds {other} off for good, by stuns, weakening or lifesteal.",
    "eitherHeldOff": "At least one holds the other off for good, by stuns, weakening or lifesteal.",
    "draw": "Draw: both are destroyed {when}.",
    "duelWin": "{unit} wins {when} with {left} left.",
    "duelWinUnhurt": "{unit} wins {when}, unhurt.",
    "onFirstShot": "on the first shot",
    "firstShot": numbers.FIRST_SHOT,
    "bothReach": "Both reach {range}.",
    "outranges": "{unit} outranges {other} by {gap} ({far} against {near}).",
    "cannotHarm": "{unit} cannot harm {other}.",
    "onlyBlast": "{unit} has no weapon that can harm {other}, apart from its {means}.",
    "onlyOnCommand": (
        "{unit} can harm {other} only with weapons fired on command, and those are switched off."
    ),
    "noRatio": "No ratio",
    "neitherHarms": "Neither can harm the other.",
    "bothFree": "Neither costs any {cost}.",
    "free": "{unit} costs no {cost}.",
    "even": "Even",
    "evenFight": "Equal {cost} spent on each makes an even fight.",
    "value": ("{units} beat up to {times} times their own {cost} in {others} (the reverse is {reverse})."),
    "duelIsDearer": "{unit} wins one on one, but costs more.",
    "duelDissents": "{unit} wins one on one, but that leaves out range, speed and how groups fight.",
    "ratioDissents": "On paper {unit} is the better value, but that leaves out range, speed and splash.",
    "drawCell": "Draw",
    "noFightCell": "No fight",
    "freeCell": "Free",
    "unopposed": "Unopposed",
    "helpless": "Cannot harm",
    "keptShare": "at {share}% HP",
    "underOne": "under 1",
}
RATIO_NOTE = "A ratio measures value for money. It is no forecast, since it ignores range, speed and splash."


class Attack(NamedTuple):
    time: str
    """The time to kill, or why there is none."""
    hits: str


class Value(NamedTuple):
    """One cost ratio, worded from the side of the unit that it favours."""

    headline: str
    sentence: str


class Narrator:
    """Words the matchups of one roster. A pair reads the same in either order."""

    def __init__(self, roster: Roster, *, is_plain_text: bool = False) -> None:
        self.name = partial(label_of, roster)
        self._cost = roster.cost
        self._price = roster.price
        self._several = partial(several, roster)
        self._steps_per_second = roster.rules.steps_per_second
        self.armament = cache(partial(armament_words, is_plain_text=is_plain_text))

    def attack(self, matchup: Matchup) -> Attack:
        words = self.armament(matchup.armament)
        kill = matchup.kill
        if not kill:
            return Attack(why_no_kill(words, matchup.unit), "")
        return Attack(
            numbers.time(kill.tick, self._steps_per_second) + words.marks,
            hits_text(kill.hits, attacks(matchup.armament.guns, kill)),
        )

    def marks(self, matchup: Matchup) -> str:
        """The marks of both units, since a duel or a ratio rests on both."""
        ours = self.armament(matchup.armament).marks
        theirs = self.armament(matchup.other_armament).marks
        return "".join(sorted(set(ours + theirs))) if ours and theirs else ours or theirs

    def caveats(self, matchup: Matchup) -> tuple[Caveat, ...]:
        ours = self.armament(matchup.armament).caveats
        theirs = self.armament(matchup.other_armament).caveats
        both = tuple(sorted({*ours, *theirs})) if ours and theirs else ours or theirs
        return both if matchup.exact else (*both, ESTIMATE)

    def verdict(self, matchup: Matchup) -> str:
        duel = matchup.duel
        winner = matchup.winner
        if not duel:
            return self._why_no_fight(matchup) or PHRASES["noFight"]
        when = self.when(duel.tick)
        left = duel.left or duel.other_left
        if not winner:
            return say("draw", when=when) + self.marks(matchup)
        points = f"{numbers.points(left)} hit point{'' if left == 1 else 's'}"
        key = "duelWinUnhurt" if left == winner.hit_points and not winner.shield else "duelWin"
        return say(key, unit=self.name(winner), when=when, left=points) + self.marks(matchup)

    def when(self, tick: int) -> str:
        return f"in {numbers.duration(tick, self._steps_per_second)}" if tick else PHRASES["onFirstShot"]

    def range_note(self, matchup: Matchup) -> str:
        if not matchup.duel:
            return ""
        if not matchup.rates and matchup.kill and matchup.other_kill:
            return self._who_holds_off(matchup)
        if not matchup.rates:
            return self._cannot_harm(matchup.reversed() if matchup.kill else matchup)
        ours = matchup.armament.range
        theirs = matchup.other_armament.range
        if ours == theirs:
            return say("bothReach", range=numbers.number(ours))
        return say(
            "outranges",
            **self._names(matchup if ours > theirs else matchup.reversed()),
            gap=numbers.number(abs(ours - theirs)),
            far=numbers.number(max(ours, theirs)),
            near=numbers.number(min(ours, theirs)),
        )

    def value(self, matchup: Matchup, cost: str) -> Value:
        ratio = matchup.ratio_at(self._cost(matchup.unit, cost), self._cost(matchup.other, cost))
        name = cost_name(cost)
        if ratio is None:
            return Value(PHRASES["noRatio"], self.why_no_ratio(matchup, cost))
        better = matchup.reversed() if ratio < 1 else matchup
        ratio = max(ratio, 1 / ratio)
        marked_ratio = self.ratio(matchup, ratio)
        times = numbers.ratio(ratio)
        if times == "1":
            return Value(f"{PHRASES['even']} {marked_ratio}", say("evenFight", cost=name))
        plurals = {"units": self._several(better.unit), "others": self._several(better.other)}
        text = say("value", **plurals, times=times, cost=name, reverse=self.ratio(matchup, 1 / ratio))
        return Value(f"{self.name(better.unit)} {marked_ratio}", text)

    def dissent(self, matchup: Matchup, forecast: Forecast | None) -> str:
        """Why the cost ratio or the duel favours the unit that loses the forecast, if either does."""
        if not forecast or forecast.chance is None or not grade(forecast.chance):
            return ""
        loser = matchup if forecast.lead < 0 else matchup.reversed()
        price = self._price(loser.unit)
        other_price = self._price(loser.other)
        ratio = loser.ratio_at(price, other_price)
        if ratio and ratio > 1 and numbers.ratio(ratio) != "1":
            return say("ratioDissents", **self._names(loser))
        if not (loser.duel and loser.duel.left):
            return ""
        return say("duelIsDearer" if price > other_price else "duelDissents", **self._names(loser))

    def ratio(self, matchup: Matchup, ratio: float) -> str:
        """Such as "×1.5", with the marks of an estimate and of any caveats."""
        return f"{'' if matchup.exact else ESTIMATE.mark}×{numbers.ratio(ratio)}{self.marks(matchup)}"

    def why_no_ratio(self, matchup: Matchup, cost: str) -> str:
        if not matchup.duel:
            return self._why_no_fight(matchup) or PHRASES["neitherHarms"]
        if not matchup.rates:
            return self.range_note(matchup)
        free = [unit for unit in (matchup.unit, matchup.other) if not self._cost(unit, cost)]
        return say("bothFree" if len(free) == 2 else "free", unit=self.name(free[0]), cost=cost_name(cost))

    def _names(self, matchup: Matchup) -> dict[str, str]:
        return {"unit": self.name(matchup.unit), "other": self.name(matchup.other)}

    def _who_holds_off(self, matchup: Matchup) -> str:
        views = (matchup, matchup.reversed())
        holders = [view for view in views if resists_a_kill(view.armament.firing_weapons)]
        return say("heldOff", **self._names(holders[0])) if len(holders) == 1 else PHRASES["eitherHeldOff"]

    def _why_no_fight(self, matchup: Matchup) -> str:
        """Empty unless one of the two has an attack that is left out."""
        for view in sorted((matchup, matchup.reversed()), key=lambda view: view.unit.id):
            if view.armament.guns:
                return PHRASES["noEnd"]
            if is_switched_off(view.armament):
                return say("noFightSwitchedOff", unit=self.name(view.unit))
            if means := view.unit.uncounted:
                return say("noFightButBlast", unit=self.name(view.unit), means=means) + self.marks(view)
            if view.unit.summons:
                return say("noDuelButSummons", unit=self.name(view.unit))
        return ""

    def _cannot_harm(self, matchup: Matchup) -> str:
        means = other_means(matchup.unit)
        if matchup.armament.never_kills:
            return say("outhealed" if matchup.armament.recovery else "neverFinishes", **self._names(matchup))
        if is_switched_off(matchup.armament):
            return say("onlyOnCommand", **self._names(matchup))
        return say("onlyBlast" if means else "cannotHarm", **self._names(matchup), means=means)


def hits_text(hits: int, attacks: int) -> str:
    return counted(hits, "hit") + ("" if attacks == hits else f" in {counted(attacks, 'attack')}")


def say(key: str, **values: str) -> str:
    return sentence(PHRASES[key], values)


def is_switched_off(armament: Armament) -> bool:
    return any(use.exclusion is Exclusion.SWITCHED_OFF for use in armament.uses)
