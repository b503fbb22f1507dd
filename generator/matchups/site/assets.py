"""Gathers the stylesheet, the scripts and the portraits.

Each one's address changes with its content, so that no cache serves an outdated copy.
"""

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
    """A short hash, for a file's address."""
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
        texts = _text_assets(game)
        self.forwarder = Markup(texts.pop("js/forward.js"))
        """The script that 404.html holds within itself."""
        self.files = {f"assets/{name}": text.encode() for name, text in sorted(texts.items())}
        """The content of each file, by its path in the site."""
        self.addresses = {name: f"assets/{name}?v={version(text.encode())}" for name, text in texts.items()}
        """By the name that a template knows, such as site.css."""
        self.portraits: dict[str, str] = {}
        """The address of each portrait, by unit id."""
        self.files |= game.pictures
        for unit_id, picture in game.portraits.items():
            path = f"portraits/{unit_id}{picture.suffix}"
            self.files[path] = picture.content
            self.portraits[unit_id] = f"{path}?v={version(picture.content)}"


def _text_assets(game: Game) -> dict[str, str]:
    """The icon, the stylesheet and the scripts, by name. The game's own files replace the bundled ones."""
    texts = {name: _bundled_text(name) for name in ("icon.svg", "js/theme.js", "js/forward.js")}
    styles = "\n".join(_bundled_text(f"css/{name}.css") for name in _STYLES)
    texts["site.css"] = _STYLE_COMMENT.sub("", styles)
    texts |= {name: own.text for name, own in game.templates.items() if not name.endswith(PAGE_TEMPLATES)}
    texts["site.css"] += "\n" + texts.pop("custom.css", "")
    modules = script_sources(game.templates)
    return texts | {name: joined(modules, name) for name in modules if name.startswith("js/pages/")}


def _bundled_text(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")
