from typing import Any

from cardgames_tui.engine.controller import Setup
from cardgames_tui.games.kanoka.rules.scoring import BonusTables
from cardgames_tui.games.kanoka.rules.view import KanokaView
from cardgames_tui.games.kanoka.text.hints import duels_left
from cardgames_tui.games.kanoka.text.listing import trait_summary
from cardgames_tui.ui.games.in_words import InWords


def _table(setup: Setup[Any, Any], view: KanokaView) -> list[str]:
    left = duels_left(setup.rules.duel_limit, view)
    lines = [f"Near the limit, at which the higher life wins: {left}."] * bool(left) + [
        f"{name} has {max(0, life)} life" + (f" and has kept {', '.join(kept)}." if kept else ".")
        for name, life, kept in zip(setup.names, view.life, view.known, strict=True)
    ]
    # A puzzle or a resumed game may begin after the attack was told.
    if (attack := view.picks[view.attacker]) and not setup.rules.blind:
        lines.append(f"{setup.names[view.attacker]}'s {attack} is on the table.")
    return lines


def _secrets(setup: Setup[Any, Any], view: KanokaView) -> str:
    pick = view.picks[view.me] if setup.rules.blind else None
    return ", ".join(view.hand) + (f"; picked {pick}" if pick else "")


def _cards(setup: Setup[Any, Any], view: KanokaView) -> list[str]:
    """The regions and powers in sight, from which a player can do the sums."""
    tables = BonusTables(setup.decks[0])
    return [
        f"{trait.name} ({place} digit {trait.digit}): {trait_summary(trait).text}"
        for disc in (*view.hand, *filter(None, view.picks))
        for place, trait in zip(("first", "second"), tables.traits(disc), strict=True)
    ]


WORDS = InWords(_table, _secrets, lambda view, phase: "A duel", _cards)
