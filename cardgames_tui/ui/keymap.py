"""A person's own keys for the actions that every screen shares."""

from collections.abc import Mapping

from cardgames_tui.engine.value import Value

ACTIONS = {
    "left": "Left",
    "right": "Right",
    "up": "Up",
    "down": "Down",
    "enter": "Confirm",
    "escape": "Back, or menu",
    "t": "Hint",
    "u": "Undo",
    "l": "Log",
    "?": "Rules",
}
"""By standard key."""
SYMBOLS = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_PUNCTUATION = ",.;:'[]-=`\\"
_LAYOUTS = (
    # Russian, then the letters in which Ukrainian differs, then Greek.
    ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),
    ("іїєґ", "s]'\\"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
)
_POSITIONS = {
    ord(letter): key
    for letters, keys in _LAYOUTS
    for letter, key in zip(letters + letters.upper(), keys + keys.upper(), strict=True)
}


def by_position(key: str) -> str:
    """What the same key gives on a QWERTY keyboard: "w" for "ц", and "ctrl+c" for "ctrl+ψ"."""
    return key.translate(_POSITIONS)


def can_bind(key: str) -> bool:
    """Digits pick cards, and a letter needs a capital for whatever it displaces."""
    has_capital = key.islower() and len(key.upper()) == 1 and key.upper().lower() == key
    return len(key) == 1 and (has_capital or key in _PUNCTUATION)


class Keymap(Value):
    """The standard keys go on working. Whatever an own key did before moves to its capital."""

    own: Mapping[str, str] = {}
    """By standard key."""

    @classmethod
    def load(cls, stored: object) -> "Keymap":
        keymap = cls()
        for action, key in stored.items() if isinstance(stored, dict) else ():
            if action in ACTIONS and isinstance(key, str) and can_bind(key):
                keymap = keymap.bound(action, key)
        return keymap

    def bound(self, action: str, key: str | None) -> "Keymap":
        """A key has one action, so any other loses it. None takes the action's own key away."""
        own = {other: its for other, its in self.own.items() if other != action and its != key}
        return Keymap(own if key in (None, action) else {**own, action: str(key)})

    def meaning(self, character: str) -> str | None:
        """The standard key that a typed character stands for, if it is one of this person's."""
        actions = {key: action for action, key in self.own.items()}
        return actions.get(character) or actions.get(by_position(character))

    def caption(self, key: str, shown_as: str = "") -> str:
        """How to write a command's key."""
        if shown_as:
            for arrow in ("left", "right", "up", "down") if self.own else ():
                shown_as = shown_as.replace(SYMBOLS[arrow], self.own.get(arrow, SYMBOLS[arrow]))
            return shown_as
        if key in self.own:
            return self.own[key]
        if key in self.own.values():
            return key.upper()
        return SYMBOLS.get(key, key)


STANDARD = Keymap()
