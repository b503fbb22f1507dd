"""Code flows one way, as docs/architecture.md says."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from support import ROOT

PACKAGE, SCRIPTS = ROOT / "generator/matchups", ROOT / "templates/js"
# Each may use only those before it.
LAYERS = """__init__ decoding repeats errors frozen limits names english resources notation stats grades plays
roster as_written game measured
resistance percentages ability_stats upgrading editing files dice combat forecast support_roles
roles schema importers loader engines advice solver measuring
wording site cli __main__""".split()  # noqa: SIM905
SCRIPT_LAYERS = ["model", "words", "ui", "pages"]


def python_imports():
    """What each module imports of the package, wherever in the file it does so."""
    paths = {
        ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
    }
    found = {name: set() for name in paths}
    for name, path in paths.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    top, _, rest = ".".join(
                        filter(None, [getattr(node, "module", ""), alias.name])
                    ).partition(".")
                    if top == "matchups":
                        found[name].add(rest if rest in paths else rest.rpartition(".")[0] or "__init__")
    return found


def script_imports():
    return {
        f"{path.parent.name}.{path.stem}": {
            f"{folder or path.parent.name}.{name}"
            for folder, name in re.findall(r'} from "\.(?:\./(\w+))?/([\w-]+)\.js";', path.read_text("utf-8"))
        }
        for path in SCRIPTS.glob("*/*.js")
    }


@pytest.mark.parametrize(
    ("imports", "layers", "known"),
    [
        (python_imports, LAYERS, ("loader.source", "importers.formats")),
        (script_imports, SCRIPT_LAYERS, ("pages.home", "ui.comparison")),
    ],
    ids=["python", "scripts"],
)
def test_nothing_imports_a_later_layer_or_goes_round(imports, layers, known):
    found = imports()
    assert known[1] in found[known[0]]
    place = {name: layers.index(name.partition(".")[0]) for name in found}
    assert set(place.values()) == set(range(len(layers)))
    assert [(name, used) for name in found for used in found[name] if place[used] > place[name]] == []
    assert len(list(TopologicalSorter(found).static_order())) == len(found)
