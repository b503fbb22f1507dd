"""`matchups schema` prints a JSON Schema, with which an editor can check data files."""

import click

from matchups.schema.for_editors import json_schema


@click.command()
@click.argument("kind", type=click.Choice(["game", "units", "weapons", "upgrades", "dice"]))
@click.option("--patch", is_flag=True, help="For a folder that extends another: no key is required.")
def run(kind: str, *, patch: bool) -> None:
    """Print the JSON Schema of one kind of data file."""
    click.echo(json_schema(kind, patch=patch), nl=False)
