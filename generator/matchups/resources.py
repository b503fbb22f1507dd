"""The usable cores, and the bundled files: inside the package in a wheel, beside it in a checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

BUNDLED_GAME = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
PAGES_WORKFLOW = _ROOT / ".github" / "workflows" / "pages.yml"
STARTER_GAME = _PACKAGE / "starter"
STARTER_SHEET = _PACKAGE / "starter_sheet"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
