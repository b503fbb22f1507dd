"""Holds the site as of the last save, or what is wrong with it."""

import threading
import uuid
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache, partial
from html import escape
from pathlib import Path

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
from matchups.wording.failures import check_expectations

_MAIN = b'<main id="main">'


class _Reads:
    """Reads for the loader, and notes where, so that the preview knows what to watch."""

    def __init__(self) -> None:
        self.folders = {BUNDLED_GAME}
        self.links: set[Path] = set()
        self.sources: set[Path] = set()

    def open_source(self, source: Path) -> AbstractContextManager[Opened]:
        self.sources.add(source.resolve())
        return open_source(source)

    def locate(self, file: Path) -> Path:
        self.sources.add(file.resolve())
        return file

    def read_folder(self, folder: Path) -> DataFolder:
        data = read_folder(folder)
        self.folders.add(folder.resolve())
        for file in data.files.values():
            # A save to a linked file happens where the link leads.
            target = Path(file.shown).resolve()
            if not target.is_relative_to(folder.resolve()):
                self.links.add(target)
        return replace(data, locate=self.locate)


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
        """Changes with each reload, which tells an open page that it is out of date."""
        self.folders = {folder.resolve()} if holds_game(folder) else set()
        self.links: set[Path] = set()
        self.sources: set[Path] = set()

    def reload(self) -> None:
        """Loads the game again, says how that went, and wakes the browsers."""
        reads = _Reads()
        with self._lock:
            try:
                self._load(reads)
            except (MatchupsError, OSError) as error:
                self._site = None
                self._error = str(error)
                self._say(self._error)
                # The fix may come in a dependency, which a failed load does not name.
                reads.sources |= self.sources
            self.folders = reads.folders
            self.links = reads.links
            self.sources = reads.sources
            with self._saved:
                self.version = uuid.uuid4().hex
                self._saved.notify_all()

    def _load(self, reads: _Reads) -> None:
        game = load_game(self._folder, read=reads.read_folder, opener=reads.open_source)
        game = with_kept(game, load=partial(self._load_earlier, reads))
        self._site = Site(game)
        self._error = ""
        reads.sources.update(path.resolve() for path in game.dependencies)
        self._broken = [failure.text for failure in check_expectations(game).broken]
        # How the source was read is said once, and not again after every save.
        news = [line for line in game.reading if line not in self._reading]
        self._reading = game.reading
        loaded = f"Loaded {counted(len(game.roster.units), 'unit')}."
        self._say("\n".join([*news, *problem_lines(game.warnings), *self._broken, loaded]))

    def _load_earlier(self, reads: _Reads, old: Earlier, present: Path) -> Game:
        """Loads a kept version, which is a folder or a git revision."""
        if isinstance(old, Path):
            return load_with_answers(old, present, reads.read_folder, reads.open_source)
        answers = answers_of(present)
        if answers != self._answers:
            self._answers = answers
            self._revision.cache_clear()
        return self._revision(old, present)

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
            if not content or not path.endswith(".html"):
                return content
            notices = "".join(
                f'<pre class="notice" role="alert">{escape(text)}</pre>' for text in self._broken
            )
            return content.replace(_MAIN, _MAIN + notices.encode(), 1)

    def wait_for_other_than(self, version: str, seconds: float) -> bool:
        """Waits for a save after `version`, and says whether one came in time."""
        with self._saved:
            return self._saved.wait_for(lambda: self.version != version, seconds)
