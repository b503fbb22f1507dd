import pytest

from matchups.errors import MatchupsError
from matchups.importers.json_text import read_json
from matchups.importers.prices import default_prices
from matchups.importers.report import Report


def read(folder, text, encoding="utf-8", **options):
    (folder / "u.json").write_bytes(text.encode(encoding))
    return read_json(folder / "u.json", Report(), **options).value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_comments_last_commas_and_long_numbers(tmp_path, encoding):
    text = (
        '// Units\r\n{"é": [12345678901234567891, 0.1,], /* a\r\nb */ "url": "a//b", "c": {"d": {}},} // End'
    )
    assert read(tmp_path, text, encoding) == {"é": [12345678901234567891, 0.1], "url": "a//b", "c": {"d": {}}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1,\n"a": 2\n}', "u.json:2: the key 'a' is there twice"),
        ('[{"a": 1},\n{"a": {},\n"a": {\n}}]', "u.json:3: the key 'a' is there twice"),
        ('{"éééééé": 1,\n"b" 2,\n"c": 3}', "u.json:2: this is not JSON. Missing a colon"),
        ('{"a": "open\n}', "u.json:1: this is not JSON"),
        ("", "u.json:1: this is not JSON. The document is empty"),
        ("[" * 5000, "u.json:1: this JSON is nested too deeply"),
    ],
    ids=range(6),
)
def test_a_fault_has_its_line(tmp_path, text, message):
    with pytest.raises(MatchupsError, match=message):
        read(tmp_path, text)


def test_the_size_limit(tmp_path):
    with pytest.raises(MatchupsError, match="over the limit of 1 MB"):
        read(tmp_path, " " * 2**20 + "1", most_bytes=2**20)


def test_supply_is_no_part_of_the_default_price():
    assert default_prices(["gold"]) == {"costs": ["gold"], "worth": None}
    assert default_prices(["supply", "gold", "wood"]) == {
        "costs": ["gold", "wood", "supply"],
        "worth": {"gold": 1, "wood": 1},
    }
    assert default_prices(["energy", "metal", "population"])["worth"] == {"metal": 1, "energy": 0.0167}
