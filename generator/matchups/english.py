"""English for lists, counts and plurals."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

# Each of these is matched against a whole last word, in any letter case.
_SAME_IN_THE_PLURAL = (
    r".*craft|.*fish|.*ai|infantry|cavalry|artillery|militia|armou?r|siege|air|naval|sheep|deer|undead"
)
_WITH_NO_PLURAL = (
    # Plurals already, as in Barracks and Dragon's Teeth.
    r".*[^asiu]s|teeth|feet|geese|mice|people|men|.*(wo|s|r|w|t|e)men"
    # Nobody says Oasises or Beacon Classes.
    r"|.*sis|class"
    # Numbers and other scripts, as in M-104, Mark IV and Танк.
    r"|[ivx]+|.*[^a-z.]"
)
# The first that fits counts: its group is kept, and the ending is added.
_ENDINGS = (
    (r"(.*(?:sha|hu|ro|ger|otto|talis|ca[iy]|nor|cu|ata|dober))man", "mans"),
    (r"(.*m)an", "en"),
    (r"(.*(?:wol|dwar|thie|lea)|el|hal|cal)f", "ves"),
    (r"(.*kni)fe", "ves"),
    (r"(t)ooth", "eeth"),
    (r"(g)oose", "eese"),
    (r"(m)ouse", "ice"),
    (r"(ox)", "en"),
    (r"(child)", "ren"),
    (r"(.*(?:mech|tech|epoch|[inx]arch))", "s"),
    (r"(.*(?:s|x|z|ch|sh|hero|torpedo))", "es"),
    (r"(.*[^aeiou])y", "ies"),
)
# What follows the noun that takes the plural, as in Nest of Bees, Man-at-Arms and Tank (sieged).
_TAIL = re.compile(r"[ -](?:of|at|in|with)[ -].*| \(.*|$", re.IGNORECASE)
# Kinds and roles that describe a unit, and are no name for one.
_ADJECTIVES = r"anti-.*|.*-to-.*|(.* )?(melee|assault|riot|support|land|ground|heavy|light|damage|\w+[^e]ed)"


def plural(noun: str) -> str:
    """The plural of a noun, or the noun itself if it has none."""
    return sure_plural(noun) or noun


@cache
def sure_plural(noun: str) -> str | None:
    """None for a name that English cannot put in the plural, such as Barracks or Darius the Great."""
    tail = _TAIL.search(noun)
    assert tail
    head = noun[: tail.start()]
    last_word = re.split("[ -]", head)[-1]
    if not last_word or " the " in head.lower() or re.fullmatch(_WITH_NO_PLURAL, last_word, re.IGNORECASE):
        return None
    return head.removesuffix(last_word) + _plural_of_word(last_word) + tail[0]


def _plural_of_word(word: str) -> str:
    if re.fullmatch(_SAME_IN_THE_PLURAL, word, re.IGNORECASE):
        return word
    for pattern, ending in _ENDINGS:
        match = re.fullmatch(pattern, word, re.IGNORECASE)
        if match:
            return match[1] + ending
    return word + "s"


def class_plural(word: str) -> str:
    """The plural of a kind or a role: "spearmen", but "anti-air units"."""
    return f"{word} units" if re.fullmatch(_ADJECTIVES, word) else plural(word)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(words: Sequence[str]) -> str:
    """Joins words as in "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} and {words[-1]}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(phrase: str, values: Mapping[str, object]) -> str:
    """Fills in a phrase. A name that ends in a full stop takes the place of the sentence's."""
    text = phrase.format_map(values)
    return text[:-1] if text.endswith("..") else text
