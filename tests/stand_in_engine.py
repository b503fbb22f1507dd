"""A stand-in for a real engine, which decides each fight by the strengths that a test gives it."""

import csv

from matchups.engines.staging import Ending, Engine, Reported
from tiny_games import troop

# Each enemy comes in a group of 12. The Spear and then the Pike beat the Horse, which beats the Bow.
UNITS = {
    "spear": troop("Red", tags=["foot"], weapon={"bonus": {"horse": 30}}),
    "pike": troop("Red", tags=["foot"], weapon={"bonus": {"horse": 15}}),
    "bow": troop("Red", tags=["bow"]),
    "horse": troop("Blue", tags=["horse"], weapon={"bonus": {"bow": 20}}),
    "ogre": troop("Blue", level=2, tags=["horse"], hit_points=1100),
}


class StandIn(Engine):
    """`leads` gives the left army's lead from its count, by the ids of the two. By default it is 0.8."""

    name = "Stand-in 1"

    def __init__(self):
        self.leads = {}
        self.fights = []
        self.refused = set()
        self.trouble_after = None

    def why_not(self, fight):
        return "too large for the arena" if self.refused & {*fight.left, *fight.right} else ""

    def setting_of(self, _):
        return None

    def prepare(self, folder, fights):
        raise NotImplementedError

    def read(self, line):
        raise NotImplementedError

    def play(self, _engine, fights, _processes):
        for place, fight in enumerate(fights):
            if self.trouble_after and len(self.fights) == self.trouble_after[0]:
                raise self.trouble_after[1]
            self.fights.append(fight)
            unit, count = next(iter(fight.left.items()))
            lead = self.leads.get((unit, next(iter(fight.right))), lambda _: 0.8)(count)
            is_sentence = isinstance(lead, str)
            yield Reported(place, lead if is_sentence else Ending(max(0, lead), max(0, -lead), 1, 0, 1, 9))

    def counts_of(self, unit, enemy):
        """The sizes in which a unit was sent against an enemy, in order."""
        return [fight.left[unit] for fight in self.fights if unit in fight.left and enemy in fight.right]

    def install(self, monkeypatch):
        monkeypatch.setattr("matchups.cli.measure.find_engine", lambda *_: self)
        monkeypatch.setattr("matchups.measuring.session.play", self.play)
        return self


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
