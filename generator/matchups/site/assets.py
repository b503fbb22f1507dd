"""The stylesheet, the scripts and the portraits. Each address changes with its content, to defeat caches."""

import re
from collections.abc import Mapping
from hashlib import sha256

from markupsafe import Markup

from matchups.game import PAGE_TEMPLATES, Game, TextFile
from matchups.resources import TEMPLATES
from matchups.site.scripts import joined

_STYLES = (
    "colours",
    "icons",
    "tables",
    "layout",
    "controls",
    "charts",
    "units",
    "what-if",
    "narrow",
    "print",
)
_STYLE_COMMENT = re.compile(r"^ */\*.*?\*/\n", re.MULTILINE | re.DOTALL)


def version(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def script_sources(templates: Mapping[str, TextFile]) -> dict[str, TextFile]:
    """The bundled scripts, and the game's own over them."""
    bundled = {
        path.relative_to(TEMPLATES).as_posix(): TextFile(str(path), path.read_text(encoding="utf-8"))
        for path in TEMPLATES.glob("js/**/*.js")
    }
    return bundled | {name: own for name, own in templates.items() if name.endswith(".js")}


class Assets:
    def __init__(self, game: Game) -> None:
        def bundled(name: str) -> str:
            return (TEMPLATES / name).read_text(encoding="utf-8")

        sources = {name: bundled(name) for name in ("icon.svg", "js/theme.js", "js/forward.js")}
        styles = "\n".join(bundled(f"css/{name}.css") for name in _STYLES)
        sources["site.css"] = _STYLE_COMMENT.sub("", styles)
        sources |= {
            name: own.text for name, own in game.templates.items() if not name.endswith(PAGE_TEMPLATES)
        }
        sources["site.css"] += "\n" + sources.pop("custom.css", "")
        modules = script_sources(game.templates)
        sources |= {name: joined(modules, name) for name in modules if name.startswith("js/pages/")}
        self.forwarder = Markup(sources.pop("js/forward.js"))
        """The script that 404.html holds within itself."""
        self.files = {f"assets/{name}": text.encode() for name, text in sorted(sources.items())}
        self.addresses = {name: f"assets/{name}?v={version(text.encode())}" for name, text in sources.items()}
        self.files |= game.pictures
        self.portraits = {}
        for unit_id, source in game.portraits.items():
            path = f"portraits/{unit_id}{source.suffix}"
            self.files[path] = source.content
            self.portraits[unit_id] = f"{path}?v={version(self.files[path])}"
