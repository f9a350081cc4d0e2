"""When two names are one name."""

import re
import unicodedata

_LOOK_ALIKES = str.maketrans(
    # Cyrillic, Greek, and other forms of Latin letters, after their case has been folded.
    "авекмнорстухѕіјһԁԛԝӏү" + "αβεζηικμνορτυχ" + "ıɑɡ",
    "abekmhopctyxsijhdqwly" + "abezhikmnoptyx" + "iag",
)
"""Letters that look like a Latin one in either case. The choice is ours."""
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""Fillers and variation selectors, which draw nothing although they are letters, marks or signs."""


def visible(text: str) -> str:
    return "".join(char for char in _BLANKS.sub("", text) if unicodedata.category(char) != "Cf")


def name_key(name: str) -> str:
    """The same for names that differ only in case, or in what a reader cannot see."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", visible(name)).casefold()
        name = unicodedata.normalize("NFKD", name).translate(_LOOK_ALIKES)
    return " ".join(name.lower().split())


def is_mark(char: str) -> bool:
    """An accent, or a vowel sign as in राहुल."""
    return unicodedata.category(char).startswith("M")


def is_of_a_word(char: str) -> bool:
    """As `\\w`, which leaves marks out."""
    return char.isalnum() or char == "_" or is_mark(char)
