"""`init --from`: writes the game.yaml that reads a user's table, and asks what the table does not tell."""

import os
import sys
from pathlib import Path

import click
import yaml

from matchups.cli import asking
from matchups.cli.destination import write_all
from matchups.cli.settings_file import with_entry, with_item
from matchups.decoding import decode, printable
from matchups.errors import DataError, MatchupsError, Problems
from matchups.importers.filtered.inputs import read_input
from matchups.importers.filtered.starter import starter_filter
from matchups.importers.formats import is_game, not_a_game, read_game
from matchups.importers.questions import TODO, OpenQuestionsError, Question, unread_by_setting, unread_hint
from matchups.importers.records import Request
from matchups.importers.report import Report
from matchups.loader import load_game
from matchups.loader.folder import YAML, read_folder
from matchups.loader.layers import settings_of, source_of
from matchups.loader.source import request_for
from matchups.loader.todos import without_todos
from matchups.loader.tree import parse
from matchups.schema.records import FORMAT

_FILTER = "units.jq"


class Settings:
    """The text of game.yaml, as answers are added to it."""

    def __init__(self, folder: Path, source: Path) -> None:
        self.source = source
        present = read_folder(folder).named("game")
        self.file = Path(present[0].shown) if present else folder / "game.yaml"
        saved = decode(present[0].read()).text if present else f"format: {FORMAT}\n"
        self.saved = saved if present else ""
        self._line_end = "\r\n" if "\r\n" in saved else "\n"
        self.text = saved.replace("\r\n", "\n")

    @property
    def content(self) -> str:
        return self.text.replace("\n", self._line_end)

    def request(self) -> Request:
        """Raises DataError if the file has a fault."""
        game, problems = parse(self.text, str(self.file))
        if not game or any(problem.severity == "error" for problem in problems):
            raise DataError(problems)
        return request_for(self.source, without_todos(game), Problems(), portraits=False)

    def open_questions(self) -> OpenQuestionsError | None:
        request = self.request()
        try:
            read_game(request, Report(request.encoding))
        except OpenQuestionsError as error:
            return error
        return None


def init_from(folder: Path, source: Path) -> bool:
    """Says whether the game now loads. An existing game.yaml only gains entries."""
    _check_paths(folder, source)
    settings = Settings(folder, source)
    # This stops at once if the present game.yaml has a fault.
    settings.request()
    given = settings_of(folder).fields
    # YAML that was imported from the sheet needs the answers, but must not be laid over the sheet.
    is_imported = "extends" in given or "units" in given or any(read_folder(folder).under("units", YAML))
    if "source" not in given and not is_imported:
        settings.text = with_entry(settings.text, "", "source", _path_from(folder, source))
    try:
        files = {} if "source_filter" in given else _answer(settings, folder)
    except yaml.YAMLError:
        raise MatchupsError(
            f"{settings.file} is written in a way that answers cannot be added to, and was left as it is. "
            "Run 'matchups check' for the lines to add."
        ) from None
    if settings.content != settings.saved:
        files[settings.file.name] = settings.content
    write_all(folder, {name: text.encode() for name, text in files.items()})
    for name in files:
        click.echo(f"Wrote {folder / name}.")
    return _report(folder, settings, has_new_filter=_FILTER in files)


def _check_paths(folder: Path, source: Path) -> None:
    if folder.is_file():
        raise MatchupsError(f"{folder} is a file. Name a folder for game.yaml.")
    if not source.exists() or not (is_game(source) or source.is_dir()):
        raise MatchupsError(f"{source} cannot be read. {not_a_game(source)}")
    present = source_of(folder) if settings_of(folder).names("source") else None
    if present and present.resolve() != source.resolve():
        raise MatchupsError(f"{folder} already reads {present}. Name that file, or another folder.")


def _path_from(folder: Path, source: Path) -> str:
    """The source's path for game.yaml. It is relative, unless it leads to another drive on Windows."""
    if folder.resolve().drive != source.resolve().drive:
        return source.resolve().as_posix()
    return Path(os.path.relpath(source.resolve(), folder.resolve())).as_posix()


def _answer(settings: Settings, folder: Path) -> dict[str, str]:
    """Adds answers, or TODOs. Gives the filter by its name, if the source needs one."""
    is_asking = sys.stdin.isatty()
    asked: set[object] = set()
    while unknowns := settings.open_questions():
        before = settings.text
        try:
            for key in unknowns.nested:
                if not is_asking or asking.wants_a_filter(key):
                    return _start_a_filter(settings, folder)
                settings.text = with_entry(settings.text, "columns", key, None)
            if is_asking and not unknowns.nested:
                _ask(settings, unknowns, asked)
        except click.Abort:
            # What has been answered is kept.
            click.echo()
            is_asking = False
        if settings.text == before:
            _add_todos(settings, unknowns)
            break
    return {}


def _ask(settings: Settings, unknowns: OpenQuestionsError, asked: set[object]) -> None:
    """Each question is put once. An answer may raise new ones, such as what a word in that column means."""
    if not asked and unknowns.questions:
        click.echo(asking.INTRODUCTION)
    for unread in unknowns.unread:
        if unread not in asked and asking.may_be_left_out(unread):
            settings.text = with_item(settings.text, unread.setting, unread.name)
        asked.add(unread)
    for question in unknowns.questions:
        wording = question.section, question.key, question.hint, str(question.answer)
        if wording not in asked:
            _take_answer(settings, question)
        asked.add(wording)


def _take_answer(settings: Settings, question: Question) -> None:
    """Asks again after an answer that game.yaml cannot hold, so that a slip loses no other answer."""
    before = settings.text
    while (answer := asking.answer_to(question)) != question.answer:
        settings.text = with_entry(before, question.section, question.key, answer)
        try:
            settings.request()
        except DataError as error:
            click.echo(printable(f"That cannot be used: {error.problems[0].message}."))
            settings.text = before
        else:
            return


def _add_todos(settings: Settings, unknowns: OpenQuestionsError) -> None:
    for question in unknowns.questions:
        settings.text = with_entry(
            settings.text, question.section, question.key, question.answer, question.hint
        )
    for setting, names in unread_by_setting(unknowns.unread).items():
        settings.text = with_item(settings.text, setting, TODO, unread_hint(names))


def _start_a_filter(settings: Settings, folder: Path) -> dict[str, str]:
    request = settings.request()
    if request.columns or request.chosen_set:
        raise MatchupsError(
            f"{settings.source} needs a filter, which takes the place of 'columns' and 'source_set'. "
            f"Delete those from {settings.file}, or name another folder, and run this again."
        )
    settings.text = with_entry(settings.text, "", "source_filter", _FILTER)
    if (folder / _FILTER).exists():
        return {}
    return {_FILTER: starter_filter(read_input(settings.source, request.skip, Report(request.encoding)))}


def _report(folder: Path, settings: Settings, *, has_new_filter: bool) -> bool:
    """Tells the user what is left to do, or how the table was read. Returns whether the game loads."""
    if has_new_filter:
        click.echo(
            f"{settings.source} nests lists, so it needs a filter. Replace each {TODO} in {folder / _FILTER}."
        )
        return False
    game, _ = parse(settings.text, str(settings.file))
    if game and without_todos(game).plain() != game.plain():
        click.echo(f"Replace each {TODO} in {settings.file}, or run this again in a terminal to be asked.")
        return False
    if "source_filter" not in settings_of(folder).fields and (faults := settings.open_questions()):
        raise faults
    for line in load_game(folder, portraits=False).reading:
        click.echo(printable(line))
    return True
