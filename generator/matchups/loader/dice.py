"""Reads dice.yaml, and refuses one that would take too long to work out."""

from itertools import product
from math import lcm, prod

from matchups import limits
from matchups.errors import Problems
from matchups.frozen import FrozenDict
from matchups.game import Dice, DiceSet, Roll
from matchups.loader.tree import Node
from matchups.loader.validate import validate
from matchups.names import id_fault
from matchups.schema.records import DiceRecord


def read_dice(node: Node, problems: Problems) -> Dice | None:
    record = validate(DiceRecord, node, "the dice file", problems)
    if record is None:
        return None
    sets = tuple(_dice_set(name, record, node.fields["sets"].fields[name], problems) for name in record.sets)
    if sum(_steps(dice, record.troops) for dice in sets) > limits.DICE_STEPS:
        remedy = "Use fewer troops, sets or dice, or dice with fewer sides."
        problems.error(node.fields["sets"].place, "these dice are too many to work out exactly", remedy)
    return Dice(record.troops, sets)


def _dice_set(name: str, dice: DiceRecord, node: Node, problems: Problems) -> DiceSet:
    record = dice.sets[name]
    if fault := id_fault(name):
        problems.error(
            node.place, f"{name[:80]!r} cannot be the id of a dice set: {fault}", "Choose another."
        )
    sizes = product(range(1, dice.attack_dice + 1), range(1, dice.defend_dice + 1))
    rolls = {size: Roll((record.sides,) * size[0], (record.sides,) * size[1]) for size in sizes}
    listed = set()
    for roll in record.rolls:
        size = len(roll.attack), len(roll.defend)
        what = f"the roll of {size[0]} against {size[1]} in '{name}'"
        if size not in rolls:
            remedy = "Raise 'attack_dice' or 'defend_dice', or delete it."
            problems.error(node.fields["rolls"].place, f"{what} has too many dice", remedy)
        elif size in listed:
            problems.error(node.fields["rolls"].place, f"{what} is listed twice", "Delete one.")
        listed.add(size)
        rolls[size] = Roll(tuple(roll.attack), tuple(roll.defend))
    return DiceSet(name, record.name, record.ties, FrozenDict(rolls))


def _steps(dice: DiceSet, troops: int) -> int:
    """About how many small multiplications the exact odds take."""
    rolling = sum(
        max(*roll.attack, *roll.defend) * ((attack + 1) * (defend + 1)) ** 2 * (min(attack, defend) + 1) // 4
        for (attack, defend), roll in dice.rolls.items()
    )
    outcomes = min(max(dice.rolls)) + 1
    bits = lcm(*(prod(roll.attack) * prod(roll.defend) for roll in dice.rolls.values())).bit_length()
    return rolling + troops**2 * outcomes * (3 + troops * bits * bits * outcomes // 20_000)
