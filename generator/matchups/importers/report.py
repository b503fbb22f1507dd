"""Collects what an import skipped or guessed, so that nothing is dropped in silence."""

from collections import defaultdict
from enum import Enum
from pathlib import Path

from matchups.decoding import USUAL_ENCODING, decode, printable
from matchups.errors import MatchupsError
from matchups.repeats import sentences_once

_MOST_WARNINGS = 12
_MOST_FILES_NAMED = 5


class Note(Enum):
    """A kind of thing that an import reports: what it did, and to what."""

    UNREADABLE_FILE = "skipped", "files that the game could not read either"
    LOOSE_SYNTAX = "guessed", "places where a ';' is missing"
    OVERRIDDEN_FILE = "skipped", "files hidden by a copy of higher precedence"
    UNNAMED_UNIT = "skipped", "unit files that define no unit"
    IGNORED_BY_GAME = "skipped", "definitions that the game ignores too"
    REPEATED_UNIT = "skipped", "units defined a second time"
    REPLACED_WEAPON = "skipped", "weapons that lose their ID or name to another"
    NUMBERLESS_WEAPON = "skipped", "weapons with no usable ID"
    UNUSED_WEAPON = "skipped", "weapons that no unit carries"
    UNKNOWN_WEAPON = "skipped", "weapon slots that name no weapon"
    UNKNOWN_DAMAGE = "skipped", "damage entries for units that do not exist"
    UNKNOWN_MENU = "skipped", "menu entries for units that do not exist"
    UNUSABLE_PICTURE = "skipped", "portraits that are missing or unreadable"
    DUMMY_WEAPON = "skipped", "dummy weapons, aiming aids and triggers"
    OTHER_MODE = "skipped", "weapons that a unit fires only in place of another"
    BLOCKED = "skipped", "units that the game's options switch off"
    NOT_FOR_PLAYERS = "skipped", "critters, scenery and units of the computer's"
    PEACEFUL = "skipped", "units and buildings that neither fight nor train what does"
    OTHER_RESEARCH = "skipped", "technologies that change nothing that we show"
    BOMB_BURST = "skipped", "bursts of bombs, which the game ignores"
    HARMLESS_WEAPON = "kept", "weapons that do no damage or can never fire"
    UNREACHABLE_UNIT = "kept", "units that no Commander leads to"
    ALWAYS_ARMORED = "kept", "units whose script never switches their armor off"
    FREE_UNIT = "kept", "units with a cost of 0"
    BOMBS_IN_A_PASS = "guessed", "bombers whose bombs in a pass are estimated from the length of their run"
    ZERO_RELOAD = "guessed", "weapons with no reload, taken as one tick"
    OUT_OF_RANGE = "guessed", "numbers out of range, taken as the nearest valid one"
    RENAMED = "guessed", "ids or names that had to be changed or supplied"
    WATER_BUILDING = "guessed", "buildings on water, whose depth the files do not give"
    COMPUTER_MENU = "guessed", "builders with no menu pages, given the computer player's list"
    NO_SCRIPT = "guessed", "units whose armor is taken to be off, for want of a script"
    FOLDER = "guessed", "folders not found under the expected name"


class Report:
    def __init__(self, encoding: str | None = None) -> None:
        try:
            b"a".decode(encoding or USUAL_ENCODING, errors="ignore")
        except LookupError:
            raise MatchupsError(
                f"{str(encoding)[:60]!r} is no encoding. Name one like windows-1251 or shift-jis."
            ) from None
        self._encoding = encoding
        self._guessed: dict[str, str] = {}
        self.read: list[str] = []
        self.details: list[str] = []
        """How it was read, line by line, for --details."""
        self.dependencies: list[Path] = []
        self.notes: dict[Note, list[str]] = defaultdict(list)
        self.warnings: list[str] = []
        """Whole sentences, which are always shown."""

    def note(self, note: Note, detail: str) -> None:
        self.notes[note].append(detail)

    def text(self, raw: bytes, file: str) -> str:
        """The text of a file, which is named if its encoding had to be guessed."""
        text, guess = decode(raw, self._encoding or USUAL_ENCODING)
        if guess and not self._encoding:
            self._guessed[file] = guess
        return text

    def lines(self, *, details: bool) -> list[str]:
        """The report for the terminal. Without `details` it counts things, and does not list them."""
        lines = [f"Read {line}" for line in self.read]
        if details:
            lines += self.details
        lines += self._note_lines(details=details)
        lines += self._encoding_lines(details=details)
        lines += dict.fromkeys(self.warnings) if details else self._shortened_warnings()
        return [printable(line.replace("\n", " ")) for line in lines]

    def _note_lines(self, *, details: bool) -> list[str]:
        lines = []
        for note in Note:
            cases = self.notes.get(note, [])
            if cases:
                action, subject = note.value
                lines.append(f"  {action:7} {subject}: {len(cases):,}")
            if details:
                lines += [f"{'':12}{case}" for case in cases]
        return lines

    def _encoding_lines(self, *, details: bool) -> list[str]:
        if not self._guessed:
            return []
        lines = [f"{file} is not Unicode, and was read as {guess}." for file, guess in self._guessed.items()]
        advice = "If names look wrong, give their encoding, such as --encoding windows-1251."
        if details or len(lines) <= _MOST_FILES_NAMED:
            return [*lines, advice]
        return [*lines[:_MOST_FILES_NAMED], f"So were {len(lines) - _MOST_FILES_NAMED:,} more. {advice}"]

    def _shortened_warnings(self) -> list[str]:
        lines = sentences_once(self.warnings)
        shown = lines[:_MOST_WARNINGS]
        if len(lines) > len(shown):
            shown.append(f"And {len(lines) - len(shown):,} more, which --details lists.")
        return shown
