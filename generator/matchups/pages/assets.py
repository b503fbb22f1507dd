"""The stylesheet, the scripts and the portraits. Each address changes with its content, to defeat caches."""

from hashlib import sha256

from markupsafe import Markup

from matchups.game import Game
from matchups.resources import TEMPLATES

_STYLESHEETS = ("colours.css", "icons.css", "tables.css", "site.css", "custom.css")


def version(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


class Assets:
    def __init__(self, game: Game) -> None:
        bundled = [path for pattern in ("*.css", "*.svg", "js/*.js") for path in TEMPLATES.glob(pattern)]
        sources = {
            path.relative_to(TEMPLATES).as_posix(): path.read_text(encoding="utf-8") for path in bundled
        }
        sources |= {
            name: file.text for name, file in game.templates.items() if name.endswith((".css", ".js", ".svg"))
        }
        sources["site.css"] = "\n".join([sources.pop(name, "") for name in _STYLESHEETS])
        self.forwarder = Markup(sources.pop("js/forward.js"))
        """The script that 404.html holds within itself."""
        self.files = {f"assets/{name}": text.encode() for name, text in sorted(sources.items())}
        self.addresses = {name: f"assets/{name}?v={version(text.encode())}" for name, text in sources.items()}
        self.portraits = {}
        for unit_id, source in game.portraits.items():
            path = f"portraits/{unit_id}{source.suffix.lower()}"
            self.files[path] = source.read_bytes()
            self.portraits[unit_id] = f"{path}?v={version(self.files[path])}"
