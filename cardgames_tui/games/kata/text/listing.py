from cardgames_tui.engine.listing import Listing, Summary
from cardgames_tui.games.kata.rules.cards import DEFENSES, Card, Entry, KataDeck, title

_IN_BASIC = {
    "jump": "nobody can defend against it, or go out on it",
    "dodge": "it reverses the direction",
    "counter": "it clears the field, and you lead",
    "block": "it clears the field, and the next fighter leads",
    "chaos": "the others draw, and you lead",
}


def when_in_basic(card: Card) -> str:
    if card == "chaos":
        return "Plays on anything."
    if card in DEFENSES:
        return "Plays on a punch or kick."
    return f"Leads, or plays on {card.split()[0].upper()}."


def in_basic(card: Card) -> str:
    """What laying it does, as a clause."""
    return _IN_BASIC.get(card.split()[-1], "you can go out on it")


def _entry(entry: Entry) -> Summary:
    if entry.element:
        kind, fight = "attack", f"Plays on {entry.element.upper()}."
    elif entry.kind in DEFENSES:
        kind, fight = "defense", "Locks a zone."
    else:
        kind, fight = "chaos", "Seizes any zone."
    return Summary(title(entry.card), kind, f"{fight} In Basic {in_basic(entry.card)}.")


LISTING: Listing[KataDeck] = Listing(_entry, count_key="count")
