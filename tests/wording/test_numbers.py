import pytest

from matchups.english import counted
from matchups.wording import numbers


@pytest.mark.parametrize(
    ("tick", "text"),
    [
        (0, "First shot"),
        (1, "0.03 s"),
        (135, "4.5 s"),
        (240, "8 s"),
        (1798, "59.9 s"),
        (1799, "1 min 0 s"),
        (1815, "1 min 1 s"),
        (2448, "1 min 22 s"),
        (3585, "2 min 0 s"),
        (179_970, "99 min 59 s"),
        (1_800_900, "16 h 41 min"),
    ],
)
def test_times(tick, text):
    assert numbers.time(tick, 30) == text


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1.359, "1.36"),
        (2.3, "2.3"),
        (0.999, "1"),
        (1.005, "1.01"),
        (2.675, "2.68"),
        (0.0012, "0.001"),
        (1234.5, "1,234.5"),
    ],
)
def test_ratios_round_half_up_and_never_to_zero(value, text):
    assert numbers.ratio(value) == text


@pytest.mark.parametrize(
    ("part", "text"),
    [(0, "0.00%"), (1, "<0.01%"), (123_450, "12.35%"), (999_999, ">99.99%"), (10**6, "100.00%")],
)
def test_only_a_certainty_shows_as_one(part, text):
    assert numbers.percent(part, 10**6, 2) == text


def test_counts():
    assert [counted(1, "hit"), counted(1200, "hit")] == ["1 hit", "1,200 hits"]
    assert [counted(2, noun) for noun in ("factory", "aircraft", "kbot")] == [
        "2 factories",
        "2 aircraft",
        "2 kbots",
    ]


@pytest.mark.parametrize(
    ("noun", "text"), [("Pikeman", "2 Pikemen"), ("Shaman", "2 Shamans"), ("Infantry", "2 Infantry")]
)
def test_plurals_of_names(noun, text):
    assert counted(2, noun) == text
