"""Tells which form of expectation an entry has, and refuses keys that would do nothing in that form."""

from typing import NamedTuple

from matchups.english import listed
from matchups.game import Verb
from matchups.schema.records import ExpectationRecord
from matchups.schema.values import BadValueError


class _Form(NamedTuple):
    verb: Verb
    needs: tuple[str, ...]
    """The keys that it must have."""
    takes: tuple[str, ...]
    """The keys that it may have, besides `why` and `upgrades`."""
    example: str


_OF_UNITS = "except", "enemy_upgrades"
_OF_PAIRS = *_OF_UNITS, "chance", "cost"
_OF_ARMIES = "chance", "enemy_upgrades"
# Each form is known by whom it is about, and by what it says of them.
_FORMS = {
    ("units", "beat"): _Form("beat", ("units", "beat"), _OF_PAIRS, "{units: [a], beat: [b]}"),
    ("units", "match"): _Form("match", ("units", "match"), _OF_PAIRS, "{units: [a], match: [b]}"),
    ("units", "kill"): _Form(
        "kill", ("units", "kill", "hits"), _OF_UNITS, "{units: [a], kill: [b], hits: 5}"
    ),
    ("units", "counter"): _Form(
        "counter", ("units", "have"), (*_OF_PAIRS, "sides"), "{units: [a], have: counter}"
    ),
    ("units", "use"): _Form(
        "use", ("units", "have"), (*_OF_UNITS, "within", "cost"), "{units: [a], have: use}"
    ),
    ("army", "beat"): _Form("beat", ("army", "beat"), _OF_ARMIES, '{army: "a:10,b:3", beat: "c:14"}'),
    ("army", "match"): _Form("match", ("army", "match"), _OF_ARMIES, '{army: "a:10,b:3", match: "c:14"}'),
    ("sides", ""): _Form("even", ("sides",), ("level", "within", "cost"), "{sides: [Red, Blue], level: 2}"),
}


def verb_of(record: ExpectationRecord) -> Verb:
    """Raises BadValueError if the entry has none of the forms."""
    given = _given_keys(record)
    form = _form_of(record, given)
    if form.verb == "kill" and "hits" not in given and "chance" not in given:
        raise BadValueError("'kill' needs 'hits'", f"Write it like: {form.example}")
    if ("chance" if form.verb == "kill" else "hits") in given:
        raise BadValueError(
            "'hits' goes with 'kill', and 'chance' with 'beat' or 'match'",
            "Write it like: {units: [a], kill: [b], hits: 5}",
        )
    others = (*form.takes, "upgrades", "why")
    for key in given:
        if key not in form.needs + others:
            remedy = f"Delete it. An expectation like {form.example} can also have {listed(others)}."
            raise BadValueError(f"'{key}' would do nothing in this expectation", remedy)
    if form.verb == "even" and len(set(record.sides)) < 2:
        raise BadValueError("it takes two sides to be even", f"Write it like: {form.example}")
    return form.verb


def _given_keys(record: ExpectationRecord) -> list[str]:
    """The keys that have a value, as the file spells them."""
    fields = ExpectationRecord.model_fields
    return [field.alias or name for name, field in fields.items() if getattr(record, name) != field.default]


def _form_of(record: ExpectationRecord, given: list[str]) -> _Form:
    about = next((key for key in ("units", "army", "sides") if key in given), "")
    if not about:
        raise BadValueError("an expectation needs 'units', 'army' or 'sides'", "Say of whom it is expected.")
    verbs: list[str] = [key for key in ("beat", "match", "kill") if key in given]
    if record.have:
        verbs.append(record.have)
    form = _FORMS.get((about, " ".join(verbs)))
    if form:
        return form
    if about == "units":
        raise BadValueError(
            "an expectation needs one of 'beat', 'match' and 'kill', or else 'have'",
            "Write one, and start another entry for each other.",
        )
    examples = [form.example for (whom, _), form in _FORMS.items() if whom == about]
    raise BadValueError(f"this cannot be expected of '{about}'", f"Write it like: {' or '.join(examples)}")
