from typing import Any

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.view import RakaView, Side
from cardgames_tui.games.raka.text.wording import effect
from cardgames_tui.ui.games.in_words import InWords

_HURT = ("unhurt", "hit once", "knocked out")
_SECTIONS = {"Warriors": "Hitting", "Battle": "One attack"}


def _table(setup: Setup[Any, Any], view: RakaView) -> list[str]:
    catalogue = Catalogue(setup)
    return [
        _side(catalogue, view, seat) for seat, side in enumerate(view.sides) if not side.resigned
    ]


def _side(catalogue: Catalogue, view: RakaView, seat: Seat) -> str:
    side = view.sides[seat]
    facts = [f"{side.rocks} of {counted(catalogue.rocks_to_win, 'rock')}"]
    if side.warrior:
        facts.append(f"warrior {face(side.warrior)} at {catalogue.hp(side)} hp, {_HURT[side.hits]}")
    if worn := [_armament(catalogue, side, card) for card in side.armaments]:
        facts.append(f"armed with {listed(worn)}")
    facts += [
        f"support {catalogue.title(one.card)}, {counted(catalogue.uses_left(one), 'use')} left"
        for one in side.supports
    ]
    facts.append(f"{view.back_row_sizes[seat]} face down, {view.hand_sizes[seat]} in hand")
    return f"{catalogue.names[seat]}: {'; '.join(facts)}."


def _armament(catalogue: Catalogue, side: Side, card: Card) -> str:
    is_tapped = card in side.blocks and not catalogue.blocks_left(side, card)
    return catalogue.title(card) + " (tapped)" * is_tapped


def _secrets(setup: Setup[Any, Any], view: RakaView) -> str:
    title = Catalogue(setup).title
    hand, back_row = (", ".join(map(title, cards)) for cards in (view.hand, view.back_row))
    return (hand or "no cards") + (f"; face down: {back_row}" if back_row else "")


def _cards(setup: Setup[Any, Any], view: RakaView) -> list[str]:
    catalogue = Catalogue(setup)
    worn = (card for side in view.sides for card in (*side.armaments, *side.support_cards))
    rules = (catalogue[card] for card in (*view.hand, *view.back_row, *worn))
    return [f"{rule.name} {effect(rule)}." for rule in rules]


WORDS = InWords(_table, _secrets, lambda view, phase: _SECTIONS.get(phase, "A turn"), _cards)
