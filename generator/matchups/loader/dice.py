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
    """A set with a roll for every number of attacking and defending dice: plain dice, unless it lists one."""
    record = dice.sets[name]
    if fault := id_fault(name):
        message = f"{name[:80]!r} cannot be the id of a dice set: {fault}"
        problems.error(node.place, message, "Choose another.")
    rolls = {
        (attack, defend): Roll((record.sides,) * attack, (record.sides,) * defend)
        for attack, defend in product(range(1, dice.attack_dice + 1), range(1, dice.defend_dice + 1))
    }
    listed = set()
    for roll in record.rolls:
        size = (len(roll.attack), len(roll.defend))
        subject = f"the roll of {len(roll.attack)} against {len(roll.defend)} in '{name}'"
        if size not in rolls:
            remedy = "Raise 'attack_dice' or 'defend_dice', or delete it."
            problems.error(node.fields["rolls"].place, f"{subject} has too many dice", remedy)
        elif size in listed:
            problems.error(node.fields["rolls"].place, f"{subject} is listed twice", "Delete one.")
        listed.add(size)
        rolls[size] = Roll(tuple(roll.attack), tuple(roll.defend))
    return DiceSet(name, record.name, record.ties, FrozenDict(rolls))


def _steps(dice: DiceSet, troops: int) -> int:
    """About how many small multiplications the exact odds take: those of each roll, then of each battle."""
    roll_steps = sum(_steps_of_roll(roll) for roll in dice.rolls.values())
    largest_roll = max(dice.rolls)
    outcomes = min(largest_roll) + 1
    # The odds are exact fractions, which grow longer with every roll and so cost more to multiply.
    denominator = lcm(*(prod(roll.attack) * prod(roll.defend) for roll in dice.rolls.values()))
    steps_per_outcome = 3 + troops * denominator.bit_length() ** 2 * outcomes // 20_000
    return roll_steps + troops**2 * outcomes * steps_per_outcome


def _steps_of_roll(roll: Roll) -> int:
    attack = len(roll.attack)
    defend = len(roll.defend)
    most_sides = max(*roll.attack, *roll.defend)
    outcomes = min(attack, defend) + 1
    return most_sides * ((attack + 1) * (defend + 1)) ** 2 * outcomes // 4
