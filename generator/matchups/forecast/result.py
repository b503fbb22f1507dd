"""How a forecast ends, and whether a page may name its winner."""

from typing import Literal, NamedTuple

from matchups.forecast.constants import MODEL

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = "left", "right"


class _Healths(NamedTuple):
    left_health: float
    right_health: float


class Forecast(_Healths):
    """The share of each army's health that is left, each unit weighted by its price.

    It is a tuple of those two, as it was released. The rest are attributes.
    """

    doubt = ""
    """Why the model is not to be believed in this kind of fight. One of `doubts.DOUBTS`."""
    kites: Side | None = None
    """The side that backs away, where that helps it."""
    margin = MODEL.close
    """The lead that a verdict needs."""
    ticks = 0.0
    survivors: tuple[tuple[int, ...], ...] = ()
    """About how many live, by side and squad."""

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
