"""Makes the dice page, with the exact odds of every roll and of every fight."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from matchups.dice.odds import Fight, fight_odds, set_odds
from matchups.game import Dice, DiceSet
from matchups.grades import grade
from matchups.site.context import Context
from matchups.wording.numbers import number, percent

_EVEN_SHADE = 3


RollSize = tuple[int, int]
"""How many dice the attacker rolls, and how many the defender does."""


class Roll(NamedTuple):
    title: str
    dice: list[str]
    """For each dice set, the dice that it rolls."""
    outcomes: list[tuple[str, tuple[tuple[str, Fraction], ...]]]
    """Each outcome's name, with its chance in each dice set as a percentage and as a fraction."""


class DicePage(NamedTuple):
    data: dict[str, object]
    dice: Dice
    limits: RollSize
    rolls: list[Roll]
    heat_maps: list[tuple[DiceSet, Markup]]


class _SetOdds:
    """All the odds of one dice set."""

    def __init__(self, dice_set: DiceSet, troops: int) -> None:
        self.dice_set = dice_set
        self.rolls = set_odds(dice_set)
        fights = fight_odds(self.rolls, troops)
        armies = range(1, troops + 1)
        self.fight_rows = [[fights[attackers, defenders] for defenders in armies] for attackers in armies]


def dice_page(context: Context, dice: Dice) -> bytes:
    sets = [_SetOdds(dice_set, dice.troops) for dice_set in dice.sets]
    sizes = sorted(sets[0].rolls, reverse=True)
    largest = sizes[0]
    page = DicePage(
        data={"troops": dice.troops, "sets": [_script_data(odds, largest) for odds in sets]},
        dice=dice,
        limits=largest,
        rolls=[_roll(size, sets) for size in sizes],
        heat_maps=[(odds.dice_set, _heat_map(context, odds)) for odds in sets],
    )
    return context.render("dice.html", "dice.html", page)


def _script_data(odds: _SetOdds, largest: RollSize) -> dict[str, object]:
    """What the page's script needs of one dice set, to look fights up and to run the experiment."""
    dice_set = odds.dice_set
    # The experiment tries the largest roll, and the same attack against one die.
    trial_sizes = dict.fromkeys([largest, (largest[0], 1)])
    return {
        "id": dice_set.id,
        "name": dice_set.name,
        "attackerWinsTies": dice_set.ties == "attacker",
        "fights": [_fight_words(fight) for row in odds.fight_rows for fight in row],
        "trials": [
            {
                **dice_set.rolls[size]._asdict(),
                "outcomes": _outcomes(size),
                "theory": _percents(odds.rolls[size]),
            }
            for size in trial_sizes
        ],
    }


def _heat_map(context: Context, odds: _SetOdds) -> Markup:
    cells = [[_chance_cell(fight) for fight in row] for row in odds.fight_rows]
    return Markup(context.macros("rows.html").chances(cells))


def _fight_words(fight: Fight) -> list[str]:
    """Each side's chance to win, and then each side's expected survivors."""
    wins, attackers, defenders, scale = fight
    return [
        percent(wins, scale, 2),
        percent(scale - wins, scale, 2),
        _mean(attackers, scale),
        _mean(defenders, scale),
    ]


def _mean(total: int, scale: int) -> str:
    """`total / scale` to two decimals. It is rounded with integers, as both may be too large for a float."""
    hundredths = (200 * total + scale) // (2 * scale)
    return number(hundredths / 100) if hundredths or not total else "<0.01"


def _outcomes(size: RollSize) -> list[str]:
    """The name of each outcome, in order of the troops that the attacker loses."""
    pairs = min(size)
    middle = [f"Attacker loses {lost}, defender {pairs - lost}" for lost in range(1, pairs)]
    return [f"Defender loses {pairs}", *middle, f"Attacker loses {pairs}"]


def _percents(chances: list[Fraction]) -> list[str]:
    return [percent(chance.numerator, chance.denominator, 2) for chance in chances]


def _roll(size: RollSize, sets: list[_SetOdds]) -> Roll:
    attack_dice, defence_dice = size
    columns = [zip(_percents(odds.rolls[size]), odds.rolls[size], strict=True) for odds in sets]
    rows = zip(*columns, strict=True)
    return Roll(
        title=f"{attack_dice} against {defence_dice}",
        dice=[_dice_words(odds.dice_set, size) for odds in sets],
        outcomes=list(zip(_outcomes(size), rows, strict=True)),
    )


def _dice_words(dice: DiceSet, size: RollSize) -> str:
    return " against ".join(", ".join(f"d{sides}" for sides in hand) for hand in dice.rolls[size])


def _chance_cell(fight: Fight) -> tuple[int, str]:
    """The shade and the text of the attacker's chance to win."""
    shade = _EVEN_SHADE + grade(fight.attacker_wins / fight.scale)
    return shade, percent(fight.attacker_wins, fight.scale, sign="")
