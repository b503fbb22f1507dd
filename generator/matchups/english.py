"""English for lists and counts."""

from collections.abc import Mapping, Sequence

_UNCHANGED = (
    "craft",
    "infantry",
    "cavalry",
    "artillery",
    "armor",
    "armour",
    "siege",
    "air",
    "naval",
    "s",
    "ai",
)
_NOT_MEN = ("shaman", "human", "roman", "german", "ottoman", "talisman", "caiman")


def plural(noun: str) -> str:
    if noun.lower().endswith(_UNCHANGED):
        return noun
    if noun.endswith("man") and not noun.lower().endswith(_NOT_MEN):
        return noun[:-2] + "en"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("ch", "sh", "x", "z", "hero")) else "s")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(words: Sequence[str]) -> str:
    """Joins words as in "a, b and c"."""
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(phrase: str, values: Mapping[str, object]) -> str:
    """A name that ends in a full stop takes the place of the sentence's."""
    text = phrase.format_map(values)
    return text[:-1] if text.endswith("..") else text
