"""What an import cannot tell: one message for each column, and a block for game.yaml that would settle it."""

import json
from collections import defaultdict

from matchups.errors import DataError, MatchupsError, Place, Problem


class Questions:
    def __init__(self, file: str) -> None:
        self.file = file
        self._faults: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        self._settings: dict[str, str] = {}
        self._words: dict[str, dict[str, None]] = defaultdict(dict)
        self.needs_mark = False

    def ask(self, row: int, about: str, fault: str, remedy: str) -> None:
        """`about` names a column, or the sheet."""
        self._faults[about].append((row, fault, remedy))

    def was_asked(self, about: str) -> bool:
        return about in self._faults

    def suggest(self, heading: str, setting: str) -> None:
        self._settings.setdefault(heading, setting)

    def suggest_word(self, heading: str, word: str) -> None:
        self._words[heading][word] = None

    def raise_any(self, reading: str) -> None:
        problems = []
        for about, ((row, fault, remedy), *others) in self._faults.items():
            rows = list(dict.fromkeys(number for number, _, _ in others if number != row))
            more = f"; also row{'s' if rows[1:] else ''} {', '.join(map(str, rows[:5]))}" if rows else ""
            more += f" and {len(rows) - 5:,} more" if rows[5:] else ""
            problems.append(
                Problem(Place(self.file, row), f"{about.format(row=row)} {fault}".strip() + more, remedy)
            )
        if problems:
            raise MatchupsError("\n".join([reading, str(DataError(problems)), *self._block()]))

    def _block(self) -> list[str]:
        def quoted(text: str) -> str:
            return json.dumps(text, ensure_ascii=False)

        settings = dict(self._settings)
        for heading, found in self._words.items():
            words = ", ".join(f"{quoted(word)}: NUMBER" for word in list(found)[:8])
            key = f"key: {settings[heading].partition('  #')[0]}, " if heading in settings else ""
            settings[heading] = f"{{{key}words: {{{words}}}}}"
        lines = [f"  {quoted(heading)}: {setting}" for heading, setting in settings.items()]
        lines = (["columns:", *lines] if lines else []) + (
            ['decimal_mark: "."  # or ","'] if self.needs_mark else []
        )
        intro = "\nPut this in the game.yaml that has the sheet as its 'source', or that you import to:\n"
        return [intro, *lines] if lines else []
