"""The examples in docs/abilities.md load, and give the sentences that the page shows."""

import re

import pytest

from matchups.loader import load_game
from matchups.wording.abilities import ability_lines
from support import ROOT, write_files

PAGE = (ROOT / "docs/abilities.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```\s+```csv\n(.*?)```\s+> (.*?)\n", PAGE, re.DOTALL)
RULES = re.search(r"```yaml game.yaml\n(.*?)```", PAGE, re.DOTALL)[1]


def sentences_of(roster):
    return [line for unit in roster.units.values() for line in ability_lines(roster, unit)]


def test_each_ability_has_an_example():
    assert len(EXAMPLES) == 8


@pytest.mark.parametrize(("units", "sheet", "sentence"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_yaml_and_the_sheet_give_the_sentence(tmp_path, units, sheet, sentence):
    files = {"game.yaml": f"title: Example\ncosts: [gold]\n{RULES}", "units/example.yaml": units}
    roster = load_game(write_files(tmp_path / "yaml", files)).roster
    assert sentences_of(roster) == [sentence]
    assert not roster.rules.kiting
    folder = write_files(tmp_path / "sheet", {"units.csv": sheet})
    assert sentences_of(load_game(folder / "units.csv").roster) == [sentence]
