"""Where the bundled files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

BUNDLED_GAME = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
PAGES_WORKFLOW = _ROOT / ".github" / "workflows" / "pages.yml"
STARTER_GAME = _PACKAGE / "starter"
STARTER_SHEET = _PACKAGE / "starter_sheet"
