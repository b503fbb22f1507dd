"""How a forecast ends, and how sure that is."""

from dataclasses import dataclass, replace
from math import tanh
from typing import Literal

from matchups.forecast.constants import MODEL
from matchups.grades import WINS
from matchups.roster import Rules

Side = Literal["left", "right"]
Kites = Literal["left", "right", "either"] | None
Usual = Literal["usual"]
"""In place of `Kites`: either side may kite, unless the game's rules say that nobody does."""
SIDES: tuple[Side, Side] = "left", "right"
_OTHER_SIDE: dict[Side, Side] = {"left": "right", "right": "left"}


def kites_in_game(rules: Rules, kites: Kites | Usual = "usual") -> Kites:
    if kites != "usual":
        return kites
    return "either" if rules.kiting else None


@dataclass(frozen=True, slots=True)
class Forecast:
    left_health: float
    right_health: float
    """The share of each army's health that is left, each unit weighted by its price."""
    counts: tuple[int, int]
    """How many units each army began with."""
    blind_spot: str = ""
    """Why the model is not to be believed in this kind of fight. One of `blind_spots.BLIND_SPOTS`."""
    spread: float = MODEL.spread
    """The lead that multiplies the odds by e. The larger it is, the less sure the forecast."""
    kites: Side | None = None
    """The side that kites."""
    standing_lead: float = 0
    """The left army's lead if nobody kited."""
    ticks: float = 0
    survivors: tuple[tuple[int, ...], ...] = ()
    """About how many live, by side and squad."""
    is_slow: bool = False
    """Whether the fighting takes many minutes."""
    outheals: tuple[Side, ...] = ()
    """The sides that heal all the damage that they take, if the fight stops with both armies alive."""

    def reversed(self) -> "Forecast":
        """As the right army sees it."""
        return replace(
            self,
            left_health=self.right_health,
            right_health=self.left_health,
            counts=self.counts[::-1],
            kites=_OTHER_SIDE[self.kites] if self.kites else None,
            standing_lead=-self.standing_lead,
            survivors=self.survivors[::-1],
            outheals=tuple(_OTHER_SIDE[side] for side in self.outheals[::-1]),
        )

    @property
    def health(self) -> tuple[float, float]:
        return self.left_health, self.right_health

    @property
    def lead(self) -> float:
        return self.left_health - self.right_health

    @property
    def is_no_fight(self) -> bool:
        return self.left_health == self.right_health == 1

    def chance_with(self, lead: float) -> float:
        """The chance of an army that had this lead in this fight."""
        return 0.5 + tanh(lead / self.spread / 2) / 2

    @property
    def chance(self) -> float | None:
        """The chance that the left army wins, or None where there is no forecast or a stalemate."""
        if self.blind_spot or self.is_no_fight or self.outheals:
            return None
        return self.chance_with(self.lead)

    @property
    def winner(self) -> Side | None:
        """The side with more left. None for a draw, for armies that never meet, and if healing stops them."""
        if self.lead == 0 or self.outheals:
            return None
        return "left" if self.lead > 0 else "right"

    @property
    def verdict(self) -> Side | None:
        """The winner, where its chance is that of a win, 0.85 or more."""
        return None if self.blind_spot or self.is_close else self.winner

    @property
    def is_close(self) -> bool:
        return self.chance_with(abs(self.lead)) < WINS and not (self.is_no_fight or self.outheals)
