"""Finds the template behind each of our units, and the place in an arena where each unit starts."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

from matchups.files import Files
from matchups.importers.zero_ad.templates import Template, Templates, number

ARENA = 384
"""The width of a square arena. All lengths here are in metres."""
# No unit starts further than this from the middle, so none can shoot into the next arena.
_ROOM = 150
_SOLDIER_SPACING = 3
_SIEGE_SPACING = 8
# The gap beside a building or a ship, which lets troops reach its sides.
_LANE = 8


class Piece(NamedTuple):
    """One of our units, as the engine knows it."""

    template: str
    civ: str
    width: float
    depth: float
    """The room that it takes in its row, and from front to back."""
    setback: float
    """How far behind its army's front line its centre must be, for the line to touch its walls or bow."""


class Squad(NamedTuple):
    id: str
    size: int
    abreast: int
    front: float
    """The distance from the middle of the arena to the centres of its first row."""
    back: float
    """The same for where the next squad begins."""


def read_pieces(game_names: Mapping[str, str], files: Files) -> dict[str, Piece]:
    """By our id. Several civilisations may share a template."""
    templates = Templates(files)
    return {name: _piece(game_name, templates) for name, game_name in game_names.items()}


def _piece(game_name: str, templates: Templates) -> Piece:
    civ, _, path = game_name.partition(":")
    template = templates.get(path)
    if template["UnitMotion"] and "Ship" not in template.classes:
        is_large = template["UnitMotion/PassabilityClass"].text not in ("default", "")
        spacing = _SIEGE_SPACING if is_large else _SOLDIER_SPACING
        return Piece(path, civ, spacing, spacing, setback=0)
    depth = _extent(template["Footprint"], "depth")
    width = _extent(template["Footprint"], "width")
    return Piece(path, civ, width + _LANE, depth + _LANE, setback=depth / 2)


def _extent(footprint: Template, direction: str) -> float:
    if radius := footprint["Circle"].attributes.get("radius"):
        return 2 * number(radius, footprint.file, "Footprint")
    return number(footprint["Square"].attributes.get(direction) or "0", footprint.file, "Footprint")


def draw_up(army: Mapping[str, int], pieces: Mapping[str, Piece], distance: float, row: int) -> list[Squad]:
    """The squads, one behind another. A row is shortened if the arena is too narrow for it."""
    squads = []
    line = distance / 2
    for name, count in army.items():
        piece = pieces[name]
        abreast = min(row, 1 + int(2 * _ROOM / piece.width))
        back = line + ceil(count / abreast) * piece.depth
        squads.append(Squad(name, count, abreast, line + piece.setback, back))
        line = back
    return squads


def fits(squads: list[Squad]) -> bool:
    return all(squad.back <= _ROOM + _SIEGE_SPACING for squad in squads)


def places_of(squad: Squad, piece: Piece) -> Iterator[dict[str, float]]:
    """Where each unit stands: how far `back` from the middle of the arena, and how far `across`."""
    for index in range(squad.size):
        row, column = divmod(index, squad.abreast)
        in_this_row = min(squad.abreast, squad.size - row * squad.abreast)
        yield {
            "back": squad.front + row * piece.depth,
            "across": (column - (in_this_row - 1) / 2) * piece.width,
        }
