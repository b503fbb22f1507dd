"""Page addresses, relative to the site's root. Ids are safe in them as they are."""

from matchups.roster import Unit


def unit_page(unit_id: str) -> str:
    return f"unit/{unit_id}.html"


def pair_page(one: str, other: str) -> str:
    return f"pair/{min(one, other)}/{max(one, other)}.html"


def comparison(unit: Unit, other: Unit) -> str:
    return f"index.html?units={unit.id},{other.id}"


def shard(unit_id: str, version: str) -> str:
    return f"data/{unit_id}.{version}.js"


def root_from(path: str) -> str:
    return "../" * path.count("/")
