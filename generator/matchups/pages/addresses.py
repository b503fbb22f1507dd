"""Page addresses, relative to the site's root. Ids are safe in them as they are."""

import re

from matchups.roster import Unit


def unit_page(unit_id: str) -> str:
    return f"unit/{unit_id}.html"


def pair_page(one: str, other: str) -> str:
    return f"pair/{min(one, other)}/{max(one, other)}.html"


def comparison(unit: Unit, other: Unit) -> str:
    return f"index.html?units={unit.id},{other.id}"


def shard(unit_id: str, version: str) -> str:
    return f"data/{unit_id}.{version}.js"


def owner(path: str) -> str:
    """The id of the unit that a unit page, pair page or shard belongs to. Empty for any other path."""
    found = re.fullmatch(r"unit/(.+)\.html|pair/(.+)/.+|data/(.+)\.\w+\.js", path)
    return "".join(found.groups("")) if found else ""


def root_from(path: str) -> str:
    return "../" * path.count("/")
