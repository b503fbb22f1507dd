"""Runs the site's pure modules with no page, in the Node.js that Playwright carries."""

import json
import shutil
import subprocess
from pathlib import Path

import playwright

from matchups.site.browser_roster import BrowserRoster
from support import ROOT

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")
MODULES = [
    path.as_uri() for folder in ("model", "words") for path in ROOT.glob(f"templates/js/{folder}/*.js")
]
OPEN_ROSTER = """
const roster = openRoster(document.currentScript.figures);
const unit = (id) => roster.units.find((unit) => unit.id === id);
const troops = (army) => Object.entries(army).map(([id, count]) => ({ unit: unit(id), count }));
"""


def call(function, cases, game=None):
    """The result of `function` for each case, a list of arguments.

    It has all that the modules export. A `game` gives it `roster`, `unit` and `troops`.
    """
    program = [
        f"for (const address of {json.dumps(MODULES)}) Object.assign(globalThis, await import(address));",
        "const document = { currentScript: {} };",
        *([*(text.decode() for text in BrowserRoster(game, {}).files.values()), OPEN_ROSTER] if game else []),
        f"const cases = {json.dumps(cases)}, run = {function};",
        "console.log(JSON.stringify(await Promise.all(cases.map((given) => run(...given)))));",
    ]
    command = [NODE, "--input-type=module", "-"]
    done = subprocess.run(
        command, input="\n".join(program), capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
