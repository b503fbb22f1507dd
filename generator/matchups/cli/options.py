"""Defines the options that several verbs take."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

import click

if TYPE_CHECKING:
    # Importing the forecast would slow the start of every verb.
    from matchups.forecast.result import Kites
    from matchups.roster import Rules

KitesChoice = Literal["either", "left", "right", "none"]
PATH = click.Path(path_type=Path)
data_argument = click.argument("data", type=PATH, required=False)
data_option = click.option(
    "--data", type=PATH, metavar="DATA", help="A data folder, a game or a spreadsheet."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
kites_option = click.option(
    "--kites",
    type=click.Choice(get_args(KitesChoice)),
    help="Who may kite (retreat while firing), if that helps. Either, unless the game has 'kiting: false'.",
)
edit_option = click.option(
    "--edit",
    metavar="EDITS",
    multiple=True,
    help="Try changes, like armpw:hit_points:300,corak:cost.metal:50.",
)
details_option = click.option("--details", is_flag=True, help="Say in full how the source was read.")
strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")
workflow_option = click.option(
    "--workflow", is_flag=True, help="Add a workflow that publishes on GitHub Pages."
)


def who_kites(choice: KitesChoice | None, rules: "Rules") -> "Kites":
    """What --kites says, or else what the game's rules do."""
    if choice is None:
        return "either" if rules.kiting else None
    return None if choice == "none" else choice


def upgrades_option(flag: str, whose: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        flag, metavar="IDS", default="", help=f"Upgrades for {whose}, with commas between them."
    )
