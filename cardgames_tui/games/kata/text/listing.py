from cardgames_tui.engine.listing import Listing, Summary
from cardgames_tui.games.kata.rules.cards import DEFENSES, Entry, KataDeck, title

_IN_BASIC = {
    "jump": "nobody can defend against it, or go out on it",
    "dodge": "it reverses the direction",
    "counter": "it clears the field, and you lead",
    "block": "it clears the field, and the next fighter leads",
    "chaos": "the others draw, and you lead",
}


def _entry(entry: Entry) -> Summary:
    if entry.element:
        kind, fight = "attack", f"Plays on {entry.element.upper()}."
    elif entry.kind in DEFENSES:
        kind, fight = "defense", "Locks a zone."
    else:
        kind, fight = "chaos", "Seizes any zone."
    basic = _IN_BASIC.get(entry.kind, "you can go out on it")
    return Summary(title(entry.card), kind, f"{fight} In Basic {basic}.")


LISTING: Listing[KataDeck] = Listing(_entry, count_key="count")
