"""Runs the site's pure scripts with no page, in the Node.js that Playwright carries."""

import json
import shutil
import subprocess
from pathlib import Path

import playwright

from matchups.pages.assets import SCRIPTS
from matchups.pages.browser_roster import BrowserRoster
from support import ROOT

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")
OPEN_ROSTER = """
const roster = openRoster(statedRoster), byUnitId = new Map(roster.units.map((unit) => [unit.id, unit]));
const unit = (id) => byUnitId.get(id);
const troops = (army) => Object.entries(army).map(([id, count]) => ({ unit: unit(id), count }));
"""


def call(function, cases, game=None, scripts=""):
    """The result of `function` for each case, a list of arguments.

    It has what every page loads, and these `scripts`. A `game` gives it `roster`, `unit` and `troops`.
    """
    names = f"{SCRIPTS['page']} {scripts}".split()
    program = [
        "const document = { getElementById: () => null }, HTMLSelectElement = class {};",
        *((ROOT / "templates" / "js" / f"{name}.js").read_text(encoding="utf-8") for name in names),
        *([*(text.decode() for text in BrowserRoster(game, {}).files.values()), OPEN_ROSTER] if game else []),
        f"const cases = {json.dumps(cases)}, run = {function};",
        "Promise.all(cases.map((given) => run(...given))).then((all) => console.log(JSON.stringify(all)));",
    ]
    done = subprocess.run(
        [NODE, "-"], input="\n".join(program), capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
