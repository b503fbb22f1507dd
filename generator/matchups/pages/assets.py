"""The stylesheet, the scripts and the portraits. Each address changes with its content, to defeat caches."""

from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from matchups.game import PAGE_TEMPLATES, Game
from matchups.resources import TEMPLATES

_STYLES = ("colours", "icons", "tables", "layout", "controls", "charts", "units", "what-if", "narrow")
# The files under js/ that make each script. Every page with a script loads the first.
SCRIPTS = {
    "page": "page fields search my-side fraction hit gun recovery armament rate duel matchup "
    "roster upgrading edits what-if upgrade-picker versions "
    "line-up squads forecast reasons forecast-words weapon-words pair-words chart troop-list",
    "home": "working comparison figure-table turned gallery grid home",
    "army-page": "quick quick-page army army-sizes army-result fight-drawing forecast-result army-page",
    "quick-battle": "quick quick-page",
    "counter-page": "candidates trials best-army counter-page",
    "table": "cells table",
    "heat-map": "grid heat-map",
}


def version(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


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
        parts = {f"js/{part}.js" for listed in SCRIPTS.values() for part in listed.split()}
        scripts = {
            f"js/{name}.js": "".join(sources[f"js/{part}.js"] for part in listed.split())
            for name, listed in SCRIPTS.items()
        }
        # A modder's copy of a template may name a part, which the page has loaded already.
        sources |= dict.fromkeys((*parts, "js/shards.js"), "") | scripts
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
