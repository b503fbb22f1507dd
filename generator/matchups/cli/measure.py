"""`matchups measure` plays the game's expectations and the site's counters in the real engine."""

import json
import sys
from pathlib import Path

import click

from matchups.cli.common import data_folder, load_and_warn
from matchups.cli.measure_report import as_data, as_text, report_of
from matchups.cli.options import PATH, data_argument, json_option
from matchups.decoding import printable
from matchups.engines.finding import find_engine
from matchups.engines.staging import EngineError
from matchups.english import counted
from matchups.errors import MatchupsError
from matchups.loader.folder import holds_game
from matchups.measuring.record import Record
from matchups.measuring.session import Session
from matchups.plays import FILE
from matchups.resources import usable_cores
from matchups.wording.expectations import some_units

# A log gets a line of progress after every so many fights.
_FIGHTS_A_LINE = 50


@click.command()
@data_argument
@click.option("--engine", "engine_path", type=PATH, metavar="PATH", help="The engine's program or folder.")
@click.option("--fights", type=click.IntRange(min=0), metavar="N", help="Play at most this many fights.")
@json_option
def run(data: Path | None, *, engine_path: Path | None, fights: int | None, as_json: bool) -> None:
    """Play the expectations and the site's counters in the game's own engine, Spring or 0 A.D.

    The results go to measured.csv, beside game.yaml. Ctrl-C loses nothing, and the next run carries on.
    """
    folder = data_folder(data)
    game = load_and_warn(folder, strict=False, details=False)
    engine = find_engine(game, engine_path)
    if not holds_game(folder):
        source = json.dumps(folder.resolve().as_posix(), ensure_ascii=False)
        raise MatchupsError(
            f"{FILE} goes beside a game.yaml, and nothing is ever written into the game. Make a folder with "
            f"this line in its game.yaml, and measure that:\n  source: {source}"
        )
    record = Record(folder)
    record.check_is_writable()
    session = Session(game, engine, record, usable_cores())
    if session.only_with and fights != 0:
        changed = some_units(game.roster, session.only_with)
        click.echo(printable(f"This run plays only the fights of {changed}, which changed."), err=True)
    is_finished = _play(session, fights, engine.name, record.path)
    report = report_of(game, session, engine.name, record.path, is_finished=is_finished)
    click.echo(json.dumps(as_data(report), indent=2) if as_json else printable(as_text(report)))


def _play(session: Session, most: int | None, engine_name: str, path: Path) -> bool:
    """False if Ctrl-C stopped it."""
    if most != 0:
        click.echo(printable(f"Playing in {engine_name}. Ctrl-C stops, and loses nothing."), err=True)
    try:
        session.run(most, _show_progress)
    except KeyboardInterrupt:
        return False
    except EngineError as error:
        if not session.plays:
            raise
        kept = f"{path} has the {counted(len(session.plays), 'fight')} that ended before this."
        raise EngineError(f"{error}\n{kept}") from None
    finally:
        if sys.stderr.isatty() and session.round_size:
            click.echo(err=True)
    return True


def _show_progress(session: Session) -> None:
    """A terminal gets one line that changes."""
    waiting = session.round_size - session.done_in_round
    text = f"{counted(len(session.plays), 'fight')} played, and {waiting:,} more are lined up"
    if sys.stderr.isatty():
        click.echo(f"\r{text}  ", err=True, nl=False)
    elif session.done_in_round % _FIGHTS_A_LINE == 0:
        click.echo(text, err=True)
