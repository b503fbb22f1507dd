"""Data flows one way, as docs/architecture.md says."""

import re

from support import ROOT

LAYERS = ["combat", "forecast", "analysis", "wording", "pages", "output", "preview", "commands"]


def test_no_layer_imports_a_later_one():
    for place, layer in enumerate(LAYERS):
        for path in (ROOT / "generator/matchups" / layer).rglob("*.py"):
            imported = re.findall(r"from matchups\.(\w+)", path.read_text(encoding="utf-8"))
            assert not set(imported) & set(LAYERS[place + 1 :]), path
