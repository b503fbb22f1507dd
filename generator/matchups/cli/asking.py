"""Puts a table's open questions to the user in the terminal."""

from collections.abc import Sequence
from typing import Any

import click
import yaml

from matchups.decoding import printable
from matchups.importers.questions import TODO, Question, Unread
from matchups.importers.sheet.columns import meaning_of
from matchups.importers.sheet.upgrades import upgrade_meaning

INTRODUCTION = """\
Some of this file needs a word from you. For a column, type one of:
  a number     to take that suggestion
  a key        such as damage, cost.gold or "reload (ms)"; docs/data-format.md lists them
  show         to show its numbers on the site, without using them in fights
  -            to leave it out
Enter alone leaves a TODO in game.yaml, for later."""
_LEAVE_OUT = "-", "null"


def answer_to(question: Question) -> Any:
    """Its value for game.yaml, with TODO wherever the user gave none."""
    click.echo(printable(f"\n{question.key}: {question.hint}"))
    for number, offer in enumerate(question.offers, 1):
        click.echo(printable(f"  {number}. {offer}"))
    if isinstance(question.answer, dict):
        return _completed_rule(question)
    if question.section == "columns":
        return _key_of_column(question)
    return _value(question.key, question.offers)


def _completed_rule(question: Question) -> dict[str, Any] | None:
    """Asks about each TODO in a column's rule. It gives None if the user leaves the column out."""
    rule = dict(question.answer)
    if rule.get("key") == TODO:
        rule["key"] = _key_of_column(question)
        if rule["key"] is None:
            return None
    if rule.get("value") == TODO:
        rule["value"] = _value("Value", question.offers)
    if "words" in rule:
        rule["words"] = {
            word: _value(f"{word!r} stands for", question.offers) if meaning == TODO else meaning
            for word, meaning in rule["words"].items()
        }
    return rule


def may_be_left_out(unread: Unread) -> bool:
    what = "The row " if unread.setting == "skip_rows" else ""
    return click.confirm(printable(f"\n{what}{unread.name!r} is not read. Leave it out?"), default=False)


def wants_a_filter(key: str) -> bool:
    click.echo(printable(f"\n{key!r} holds a list of records, which only a filter can read."))
    return click.confirm("Write a filter to start from? No leaves it out", default=True)


def _typed(prompt: str, offers: Sequence[str]) -> str:
    typed = str(click.prompt(printable(prompt), default="", show_default=False)).strip()
    picked = {str(number): offer for number, offer in enumerate(offers, 1)}
    return picked.get(typed, typed) or TODO


def _value(prompt: str, offers: Sequence[str]) -> Any:
    """A number or a flag goes into the file without quotes."""
    typed = _typed(prompt, offers)
    if typed in ("true", "false"):
        return typed == "true"
    try:
        return int(typed) if typed.isdecimal() and str(int(typed)) == typed else _as_decimal(typed)
    except ValueError:
        return typed


def _as_decimal(typed: str) -> float | str:
    """A number only if it would be written back just as it was typed, unlike 1.10 or inf."""
    return float(typed) if str(float(typed)) == typed and typed[-1].isdigit() else typed


def _key_of_column(question: Question) -> Any:
    while True:
        typed = _typed("It holds", question.offers)
        if typed.lower() in _LEAVE_OUT:
            return None
        if typed.lower() == "show":
            return f"figures.{question.key.replace('.', ' ')}"
        if typed == TODO or meaning_of(typed.strip('"')) or upgrade_meaning(typed):
            return typed.strip('"')
        if written := _as_in_the_file(typed):
            return written
        click.echo(printable(f"{typed[:60]!r} is not one of our keys."))


def _as_in_the_file(typed: str) -> Any:
    """A list of keys or a whole rule, such as {key: reload, scale: 0.1}. None for anything else."""
    try:
        value = yaml.safe_load(typed)
    except yaml.YAMLError:
        return None
    return value if isinstance(value, list | dict) else None
