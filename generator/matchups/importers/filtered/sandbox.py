"""Runs a jq filter that may be a stranger's, so that it sees nothing but its input."""

import json
import os
import re
import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from matchups import limits
from matchups.decoding import printable
from matchups.errors import MatchupsError, Place
from matchups.importers.filtered.paths import Collection, Steps, collections_in, entries_of, jq_path
from matchups.importers.isolation import isolated

_OUTSIDE = ("env", "input", "inputs", "modulemeta", "now", "get_search_list")
# This goes before the filter, on its first line, so that line numbers hold. jq allows `import` and
# `include` only at the very start of a program, so after this they are syntax errors.
_OPENING = (
    "".join(
        f'def {name}: error("{name} is not allowed: a filter sees only its input"); ' for name in _OUTSIDE
    )
    + "def halt_error: error; def halt_error(status): error; {} as $ENV | "
)
# jq would write NaN as null, and infinity as a large number. As text, long whole numbers stay exact.
_CLOSING = "{not_finite: [first(path(.. | numbers | select(isnan or isinfinite)))], text: tojson}"
_COMPILE_ERROR = re.compile(
    r"^jq: error: (.*?)(?: \(Unix shell.*?\))? at <top-level>, line (\d+)", re.MULTILINE
)
_SEARCH_SECONDS = 3
_MOST_COLLECTIONS_SEARCHED = 2_000
_MOST_COLLECTIONS_TRIED = 5
_LONGEST_MESSAGE = 400

_Run = Callable[[Any], list[Any]]


def run_filter(program: str, shown: str, value: Any) -> str:
    """The filter's one result, as JSON. `shown` names the filter in messages."""
    return isolated(shown, _result_of, program, shown, json.dumps(value), most_seconds=limits.FILTER_SECONDS)


def _result_of(program: str, shown: str, given: str) -> str:
    """Runs the filter. Call it only in a worker process, as it wipes the environment."""
    os.environ.clear()
    # jq would load definitions from ~/.jq.
    os.environ["HOME"] = os.devnull
    compiled = _compiled(program, shown)

    def run(text: str) -> list[Any]:
        return list(islice(compiled.input_text(text), 2))

    try:
        results = run(given)
    except ValueError as error:
        culprit = _culprit(run, json.loads(given), str(error))
        raise MatchupsError(f"{shown}: the filter failed: {_safe(str(error))}\n{culprit}") from None
    return _only_result(results, shown)


def _compiled(program: str, shown: str) -> Any:
    # On Windows the library copies the environment as it loads, so it must not load earlier.
    import jq

    try:
        # Alone first, so that no message is about the brackets that we add.
        jq.compile(_OPENING + program)
        # The blank line ends a last comment, even one that a backslash continues.
        return jq.compile(f"{_OPENING}({program}\n\n) | {_CLOSING}")
    except ValueError as error:
        raise MatchupsError(_compile_errors(str(error), program, shown)) from None


def _compile_errors(complaint: str, program: str, shown: str) -> str:
    lines = program.rstrip().split("\n")
    errors = sorted(
        {(min(int(line), len(lines)), cause) for cause, line in _COMPILE_ERROR.findall(complaint)}
    )
    messages = []
    for line, cause in errors:
        messages.append(f"{Place(shown, line)}: error: {_explained(cause)}")
        messages.append(f"    {_safe(lines[line - 1].strip())}")
    return "\n".join(messages) or f"{shown}: the filter is not valid jq. {_safe(complaint)}"


def _explained(cause: str) -> str:
    if cause.startswith("TODO/"):
        return "this TODO is still open. Replace it with what the line should give."
    if re.search(r"unexpected (import|include|module)\b", cause):
        return "a filter cannot load another file. To read several JSON files, make 'source' their folder."
    if cause.endswith("is not defined"):
        return f"{_safe(cause)}. Check its spelling. A key of the input starts with a dot, as in .name."
    return f"{_safe(cause)}. Check the commas, quotes and brackets here and on the line above."


def _only_result(results: list[Any], shown: str) -> str:
    if not results:
        raise MatchupsError(
            f"{shown}: the filter gave no result. It must give one object, such as {{units: ...}}. "
            "Look for a select, or a .[] over an empty list, that is not inside [ ]."
        )
    if len(results) > 1:
        raise MatchupsError(
            f"{shown}: the filter gave several results. It must give one object, such as {{units: ...}}. "
            "Look for a .[] or a comma that is not inside [ ]."
        )
    for steps in results[0]["not_finite"]:
        raise MatchupsError(
            f"{shown}: {_safe(jq_path(steps))} of the filter's result is NaN or infinite. "
            "Check the arithmetic that gives it."
        )
    text: str = results[0]["text"]
    if len(text) > limits.FILTER_BYTES:
        raise MatchupsError(
            f"{shown}: the filter's result is over the limit of {limits.FILTER_BYTES // 2**20} MB. "
            "Give only the keys of the data format."
        )
    return text


def _culprit(run: _Run, whole: Any, message: str) -> str:
    """A sentence that names the record on which the filter fails, since jq keeps no line for a failure."""
    search = _CulpritSearch(run, whole, message)
    candidates = islice(collections_in(whole), _MOST_COLLECTIONS_SEARCHED)
    likeliest = sorted(candidates, key=_likeness_to_a_table, reverse=True)[:_MOST_COLLECTIONS_TRIED]
    with suppress(TimeoutError):
        for collection in likeliest:
            if sentence := search.culprit_in(collection):
                return sentence
    return "Check that the input has the keys that the filter names, in the same letter case."


class _CulpritSearch:
    """Runs a filter again on less input, to find the first record with which it fails in the same way."""

    def __init__(self, run: _Run, whole: Any, message: str) -> None:
        self._run = run
        self._whole = whole
        self._message = message
        self._deadline = time.monotonic() + _SEARCH_SECONDS

    def culprit_in(self, collection: Collection) -> str | None:
        """None if the filter fails even without these records. Raises TimeoutError after the deadline."""
        if self._fails_with_first(0, collection):
            return None
        entries = entries_of(collection.entries)
        first_failing = bisect_left(
            range(len(entries)), True, key=lambda index: self._fails_with_first(index + 1, collection)
        )
        step, record = entries[min(first_failing, len(entries) - 1)]
        where = _safe(jq_path((*collection.steps, step)))
        return f"It fails on {where} of its input: {_safe(json.dumps(record, ensure_ascii=False), 200)}"

    def _fails_with_first(self, count: int, collection: Collection) -> bool:
        if time.monotonic() > self._deadline:
            raise TimeoutError
        kept = entries_of(collection.entries)[:count]
        fewer = dict(kept) if isinstance(collection.entries, dict) else [entry for _, entry in kept]
        try:
            self._run(json.dumps(_with_value_at(self._whole, collection.steps, fewer)))
        except ValueError as error:
            return str(error) == self._message
        return False


def _likeness_to_a_table(collection: Collection) -> tuple[int, int]:
    """A sort key: the number of records, then the depth, since an inner collection says more."""
    records = sum(isinstance(entry, dict) for _, entry in entries_of(collection.entries))
    return records, len(collection.steps)


def _with_value_at(whole: Any, steps: Steps, value: Any) -> Any:
    """A copy of the whole in which the value at the end of these steps is replaced."""
    if not steps:
        return value
    changed = whole.copy()
    changed[steps[0]] = _with_value_at(whole[steps[0]], steps[1:], value)
    return changed


def _safe(text: str, longest: int = _LONGEST_MESSAGE) -> str:
    """One short line that cannot drive the terminal."""
    shortened = text if len(text) <= longest else f"{text[:longest]}..."
    return printable(shortened.replace("\n", " "))
