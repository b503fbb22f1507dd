"""The stylesheet, the scripts and the portraits. Each address changes with its content, to defeat caches."""

from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from matchups.game import PAGE_TEMPLATES, Game
from matchups.resources import TEMPLATES

_STYLES = ("colours", "icons", "tables", "layout", "controls", "charts", "narrow")
# A modder's copy of an older template names only the scripts of its day, so these bring the newer ones along.
_BROUGHT_ALONG = {
    "comparison": ("hit", "army", "forecast", "forecast-words", "reasons", "pair-words", "working", "grid"),
    "search": ("versions",),
    "table": ("search",),
    "heat-map": ("grid",),
    "army-sizes": ("troop-list",),
    "army": ("hit", "forecast"),
    "army-result": ("forecast-words", "forecast-result", "fight-drawing"),
}


def version(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def shard_version(game: Game, *, has_changes: bool) -> str:
    """Changes with anything that the shards are made from: the data, the file budget and our own code."""
    code = [path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))]
    files = [*game.pages, *game.templates, *game.portraits, *game.pictures, bool(game.dice), bool(game.url)]
    kept = [(earlier.version, earlier.roster, earlier.forecast_note) for earlier in game.kept]
    return version(
        b"".join(
            [
                *code,
                repr(
                    (game.roster, game.tables, game.file_budget, files, has_changes, kept, game.forecast_note)
                ).encode(),
            ]
        )
    )


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


class Assets:
    def __init__(self, game: Game) -> None:
        bundled = [*TEMPLATES.glob("*.svg"), *TEMPLATES.glob("js/*.js")]
        sources = {path.relative_to(TEMPLATES).as_posix(): _text(path) for path in bundled}
        sources["site.css"] = "\n".join(_text(TEMPLATES / "css" / f"{name}.css") for name in _STYLES)
        sources |= {
            name: own.text for name, own in game.templates.items() if not name.endswith(PAGE_TEMPLATES)
        }
        sources["site.css"] += "\n" + sources.pop("custom.css", "")
        sources |= {
            f"js/{name}.js": "".join(sources[f"js/{part}.js"] for part in (*others, name))
            for name, others in _BROUGHT_ALONG.items()
        }
        self.forwarder = Markup(sources.pop("js/forward.js"))
        """The script that 404.html holds within itself."""
        self.files = {f"assets/{name}": text.encode() for name, text in sorted(sources.items())}
        self.addresses = {name: f"assets/{name}?v={version(text.encode())}" for name, text in sources.items()}
        self.files |= {name: source.read_bytes() for name, source in game.pictures.items()}
        self.portraits = {}
        for unit_id, source in game.portraits.items():
            path = f"portraits/{unit_id}{source.suffix.lower()}"
            self.files[path] = source.read_bytes()
            self.portraits[unit_id] = f"{path}?v={version(self.files[path])}"
