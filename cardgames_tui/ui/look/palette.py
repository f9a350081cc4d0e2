"""Every colour, by name. Screens name colours and never give their values.

A style is a few words: "bold accent", "dim on panel", "ember". These values are the dark theme's.
"""

from functools import cache

PALETTE = {
    # Backgrounds, from the back to the front.
    "base": "#12141c",
    "panel": "#1b1f2d",
    "raised": "#2a3048",
    # Text, from the loudest to the quietest. Faint is for lines, not words.
    "text": "#e8eaf2",
    "dim": "#9ba3bd",
    "faint": "#4c5474",
    # Meanings. Each is always backed by a word or a shape.
    "accent": "#f5c451",
    "good": "#72d694",
    "bad": "#ff7373",
    # Hues for cards and seats.
    "ember": "#ff7a59",
    "sand": "#dcb274",
    "leaf": "#7fd16a",
    "teal": "#4fd1c5",
    "sea": "#5aa9ff",
    "ice": "#cfeaff",
    "violet": "#b793ff",
    "rose": "#ff8fc7",
    # Playing cards.
    "card": "#f1ede2",
    "card_dim": "#bfc2cd",
    "card_lit": "#f8d274",
    "card_back": "#27407a",
    "card_weave": "#5aa9ff",
    "card_edge": "#868ca0",
    "card_gold": "#d9a860",
    "pip_black": "#1a1c26",
    "pip_red": "#9c0d1e",
}
PAINTS = ("accent", "ember", "sand", "leaf", "teal", "sea", "ice", "violet", "rose", "dim", "faint")
"""Each has a "paint_" twin for pictures, which need not be dark enough to read in a light theme."""
PALETTE |= {f"paint_{hue}": PALETTE[hue] for hue in PAINTS}
SEAT_HUES = ("teal", "rose", "sand", "sea", "leaf")
LOGO_HUES = ("ember", "sand", "accent", "leaf", "leaf", "teal", "sea", "violet", "rose", "ember")


@cache
def split_style(style: str) -> tuple[str, str]:
    """The ink and the paper; no paper means whatever is underneath."""
    ink, _, paper = f" {style} ".partition(" on ")
    return ink.strip(), paper.strip()
