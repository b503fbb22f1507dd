"""Gives the addresses of pages, relative to the site's root. Ids are safe in them as they are."""

import re

from matchups.game import Exports
from matchups.roster import Unit


def unit_page(unit_id: str) -> str:
    return f"unit/{unit_id}.html"


def pair_page(one: str, other: str) -> str:
    return f"pair/{min(one, other)}/{max(one, other)}.html"


def comparison(unit: Unit, other: Unit) -> str:
    return f"index.html?units={unit.id},{other.id}"


def battle(left: str, right: str, *, without_kiting: bool) -> str:
    """The forecast of two armies, each written like armpw:10,armrock:4."""
    address = f"battle.html?left={left}&right={right}&model=forecast"
    return f"{address}&kites=none" if without_kiting else address


def exports(form: Exports) -> list[str]:
    """The export of every pair with command weapons, then the one without. Empty if the game wants none."""
    if form == "none":
        return []
    suffix = ".gz" if form == "gzip" else ""
    return [f"export/matchups.csv{suffix}", f"export/matchups-no-command.csv{suffix}"]


def owner(path: str) -> str:
    """The id of the unit that a unit page or pair page belongs to. Empty for any other path."""
    match = re.fullmatch(r"unit/(.+)\.html|pair/(.+)/.+", path)
    return "".join(match.groups("")) if match else ""


def root_from(path: str) -> str:
    """The relative address of the site's root, as seen from the page at `path`."""
    return "../" * path.count("/")
