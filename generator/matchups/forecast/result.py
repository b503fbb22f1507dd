"""How a forecast ends, and whether a page may name its winner."""

from dataclasses import dataclass
from typing import Literal

from matchups.forecast.constants import MODEL

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = "left", "right"
EVENS, WINS = 1, 2


@dataclass(frozen=True, slots=True)
class Forecast:
    left_health: float
    right_health: float
    """The share of each army's health that is left, each unit weighted by its price."""
    counts: tuple[int, int]
    """How many units each army began with."""
    doubt: str = ""
    """Why the model is not to be believed in this kind of fight. One of `doubts.DOUBTS`."""
    kiting: int = 0
    """EVENS or WINS if the left army would turn the verdict by kiting, and their negatives for the right."""
    spare: int = 0
    """If the left army wins safely, its lead with fewer units, in percent. Negative if the right does."""
    kites: Side | None = None
    """The side that backs away, where that helps it."""
    margin: float = MODEL.close
    """The lead that a verdict needs."""
    ticks: float = 0
    survivors: tuple[tuple[int, ...], ...] = ()
    """About how many live, by side and squad."""

    def reversed(self) -> "Forecast":
        """As the right army sees it."""
        kites = self.kites and SIDES[self.kites == "left"]
        return Forecast(
            *self.health[::-1],
            self.counts[::-1],
            self.doubt,
            -self.kiting,
            -self.spare,
            kites,
            self.margin,
            self.ticks,
            self.survivors[::-1],
        )

    @property
    def health(self) -> tuple[float, float]:
        return self.left_health, self.right_health

    @property
    def lead(self) -> float:
        return self.left_health - self.right_health

    @property
    def winner(self) -> Side | None:
        """The side with more left. None for a draw, and where the armies cannot get at each other."""
        return "left" if self.lead > 0 else "right" if self.lead < 0 else None

    @property
    def verdict(self) -> Side | None:
        """The winner, where a page would name one."""
        return None if self.doubt or self.is_close else self.winner

    @property
    def is_no_fight(self) -> bool:
        return self.left_health == self.right_health == 1

    @property
    def is_close(self) -> bool:
        return abs(self.lead) < self.margin and not self.is_no_fight
