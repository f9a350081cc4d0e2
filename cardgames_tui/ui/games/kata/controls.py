"""A person's keys for a fight, kept in their library."""

from cardgames_tui.engine.value import Value
from cardgames_tui.games.kata.rules.cards import FACE_UP
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.link.library import Library
from cardgames_tui.ui.canvas.lines import width_of

LEFT, RIGHT = 0, 1
HAND_NAMES = ("left", "right")
KEY_ORDER = tuple(
    (hand, Play(slot, zone)) for hand in (LEFT, RIGHT) for zone in (0, 1) for slot in range(FACE_UP)
)
"""What each character of a layout does."""

PRESETS = {
    "QWERTY": "wersdfuiojkl",
    "AZERTY": "zersdfuiojkl",
    "QWERTZ": "wersdfuiojkl",
    "Dvorak": ",.poeugcrhtn",
}
CUSTOM = "custom"
SETTING = "showdown.controls"


def key_fault(key: str, taken: str) -> str:
    """Why a fight cannot use this key; empty if it can."""
    if len(key) != 1 or not key.isprintable() or width_of(key) != 1 or key != key.lower():
        return "Use a letter, a digit or a punctuation mark."
    if key in " ?":
        return "Space and ? are needed for the pause and the rules."
    return f"{key_cap(key)} is already in use." if key in taken else ""


def key_cap(key: str) -> str:
    return key.upper() if len(key.upper()) == 1 else key


class Controls(Value):
    layout: str = "QWERTY"
    custom: str = ""
    solo_hand: int = LEFT
    guide: bool = True
    """Light up the keys that would play, for a fighter whose help is `guide`."""

    @property
    def keys(self) -> str:
        return PRESETS.get(self.layout, self.custom)

    def cap(self, hand: int, play: Play) -> str:
        return key_cap(self.keys[KEY_ORDER.index((hand, play))])

    def row(self, hand: int, zone: int) -> str:
        return " ".join(self.cap(hand, Play(slot, zone)) for slot in range(FACE_UP))

    def save(self, library: Library) -> None:
        hand = HAND_NAMES[self.solo_hand]
        stored = {"layout": self.layout, "custom": self.custom, "hand": hand, "guide": self.guide}
        library.remember(SETTING, stored)

    @classmethod
    def load(cls, library: Library) -> "Controls":
        """Whatever is missing or damaged gets its default."""
        stored = library.setting(SETTING)
        stored = stored if isinstance(stored, dict) else {}
        layout, custom = str(stored.get("layout")), str(stored.get("custom"))
        faulty = any(key_fault(key, custom[:at]) for at, key in enumerate(custom))
        custom = "" if faulty or len(custom) != len(KEY_ORDER) else custom
        known = layout in PRESETS or (layout == CUSTOM and custom)
        hand = RIGHT if stored.get("hand") == HAND_NAMES[RIGHT] else LEFT
        return cls(layout if known else "QWERTY", custom, hand, stored.get("guide") is not False)
