"""Page addresses, relative to the site's root. Ids are safe in them as they are."""

import re

from matchups.game import Exports
from matchups.roster import Unit


def unit_page(unit_id: str) -> str:
    return f"unit/{unit_id}.html"


def pair_page(one: str, other: str) -> str:
    return f"pair/{min(one, other)}/{max(one, other)}.html"


def comparison(unit: Unit, other: Unit) -> str:
    return f"index.html?units={unit.id},{other.id}"


def exports(form: Exports) -> list[str]:
    """With command weapons, and without."""
    suffix = ".gz" if form == "gzip" else ""
    return [] if form == "none" else [f"export/matchups{name}.csv{suffix}" for name in ("", "-no-command")]


def owner(path: str) -> str:
    """The id of the unit that a unit page or pair page belongs to. Empty for any other path."""
    found = re.fullmatch(r"unit/(.+)\.html|pair/(.+)/.+", path)
    return "".join(found.groups("")) if found else ""


def root_from(path: str) -> str:
    return "../" * path.count("/")
