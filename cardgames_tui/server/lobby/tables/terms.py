"""A table's decks and rules: checking them, and saying what a player would want to know."""

from collections.abc import Callable
from typing import Any

from cardgames_tui.decks.fairness import CUSTOM, why_custom
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.link.competition import played_for
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.plan import DeckChoice, Plan
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.tables.seating import Seating


def with_decks(plan: Plan, read: Callable[[str, str], StoredDeck]) -> Plan:
    """The table then outlives any change to its decks."""
    info = find_game(plan.game)
    if len(plan.decks) > len(plan.players):
        raise Refusal("Give one deck for all or one a seat.")
    decks = (read(info.id, one).data if isinstance(one, str) else one for one in plan.decks)
    return replace(plan, decks=tuple(decks))


def with_deck(plan: Plan, seat: int, deck: DeckChoice | None) -> Plan:
    """For a game with a deck for each seat. None is that seat's usual one."""
    usual = find_game(plan.game).load().default_decks
    given = plan.decks or usual
    decks = [given[at % len(given)] for at in range(len(plan.players))]
    decks[seat] = usual[seat % len(usual)] if deck is None else deck
    return replace(plan, decks=tuple(decks))


def checked_terms(seating: Seating, setup: Setup[Any, Any]) -> tuple[str, list[str]]:
    """The terms in words, and each deck's name."""
    decks = []
    for deck in setup.decks:
        fault = next(iter(why_custom(deck)), "")
        if fault and seating.fair:
            raise Refusal(
                f"The table is for fair decks, and {quoted(deck.name)} is custom. {fault}"
            )
        decks.append(deck.name + CUSTOM * bool(fault))
    names = dict.fromkeys(decks)
    terms = [f"Deck{'s' * (len(names) > 1)}: {', '.join(names)}"]
    if seating.turn_seconds:
        terms.insert(0, f"{pace.pace(seating.turn_seconds)} a decision")
    if seating.best_of > 1:
        terms.insert(0, f"Best of {seating.best_of}")
    elif played_for(seating.plan.occasion)[0]:
        terms.insert(0, "Game night")
    terms += ["any deck allowed"] * (not seating.fair)
    for option in setup.rules.options():
        value = getattr(setup.rules, option.key)
        if value != option.default:
            terms.append(option.in_words(value))
    terms += {"preview": ["no guide"], "none": ["no previews"]}.get(seating.most_assist, [])
    return " · ".join(terms + ["no hints"] * (not seating.hints)), decks
