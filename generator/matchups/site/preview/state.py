"""The site as of the last save, or what is wrong with it."""

import threading
import uuid
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import Path

from matchups.advice.expectations import outcomes_of
from matchups.english import counted
from matchups.errors import MatchupsError, problem_lines
from matchups.game import Game
from matchups.loader import load_game
from matchups.loader.answers import NO_ANSWERS
from matchups.loader.folder import DataFolder, holds_game, read_folder
from matchups.loader.layers import answers_of
from matchups.loader.revision import Earlier, load_version, load_with_answers
from matchups.loader.source import Opened, open_source
from matchups.loader.versions import with_kept
from matchups.resources import BUNDLED_GAME
from matchups.site.routes import Site
from matchups.wording.failures import failures

_MAIN = b'<main id="main">'


class Preview:
    def __init__(self, folder: Path, say: Callable[[str], None]) -> None:
        self._folder = folder
        self._say = say
        # Guards the site, whose caches are not made for threads.
        self._lock = threading.Lock()
        # Wakes the browsers that wait for a save.
        self._saved = threading.Condition()
        self._site: Site | None = None
        self._error = ""
        self._broken: list[str] = []
        # A revision does not change with a save, unless the answers about its table do.
        self._revision = cache(load_version)
        self._answers = NO_ANSWERS
        self._reading: tuple[str, ...] = ()
        self.version = ""
        self.folders = {folder.resolve()} if holds_game(folder) else set()
        self.links: set[Path] = set()
        self.sources: set[Path] = set()

    def reload(self) -> None:
        folders, links, sources = {BUNDLED_GAME}, set[Path](), set[Path]()

        def opener(source: Path) -> AbstractContextManager[Opened]:
            sources.add(source.resolve())
            return open_source(source)

        def locate(file: Path) -> Path:
            sources.add(file.resolve())
            return file

        def earlier(old: Earlier, present: Path) -> Game:
            if isinstance(old, Path):
                return load_with_answers(old, present, read, opener)
            if (answers := answers_of(present)) != self._answers:
                self._answers = answers
                self._revision.cache_clear()
            return self._revision(old, present)

        def read(folder: Path) -> DataFolder:
            data = read_folder(folder)
            folders.add(folder.resolve())
            # A save to a linked file happens where the link leads.
            links.update(
                real
                for f in data.files.values()
                if not (real := Path(f.shown).resolve()).is_relative_to(folder.resolve())
            )
            return replace(data, locate=locate)

        with self._lock:
            try:
                game = with_kept(load_game(self._folder, read=read, opener=opener), load=earlier)
                self._site, self._error = Site(game), ""
                sources.update(path.resolve() for path in game.dependencies)
                outcomes = outcomes_of(game.roster, game.expectations)
                self._broken = [failure.text for failure in failures(game.roster, outcomes)]
                news, self._reading = (
                    [line for line in game.reading if line not in self._reading],
                    game.reading,
                )
                self._say(
                    "\n".join(
                        [
                            *news,
                            *problem_lines(game.warnings),
                            *self._broken,
                            f"Loaded {counted(len(game.roster.units), 'unit')}.",
                        ]
                    )
                )
            except (MatchupsError, OSError) as error:
                self._site, self._error = None, str(error)
                self._say(self._error)
            # A game that fails to load may be mended in a dependency, which that load does not name.
            self.folders, self.links = folders, links
            self.sources = sources if self._site else sources | self.sources
            with self._saved:
                self.version = uuid.uuid4().hex
                self._saved.notify_all()

    def file(self, path: str) -> bytes | None:
        """Raises MatchupsError while the data or a template is wrong."""
        with self._lock:
            if not self._site:
                raise MatchupsError(self._error)
            try:
                content = self._site.file(path)
            except MatchupsError as error:
                self._say(str(error))
                raise
            notices = "".join(
                f'<pre class="notice" role="alert">{escape(text)}</pre>' for text in self._broken
            )
            return (
                content.replace(_MAIN, _MAIN + notices.encode(), 1)
                if content and path.endswith(".html")
                else content
            )

    def wait_for_other_than(self, version: str, seconds: float) -> bool:
        with self._saved:
            return self._saved.wait_for(lambda: self.version != version, seconds)
