from typing import Any

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.text import listed
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.pieces import numbered
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.ui.games.in_words import InWords
from cardgames_tui.ui.games.kari_ta.words import chain_status, summary, unit_status


def _table(setup: Setup[Any, Any], view: KariTaView) -> list[str]:
    names, catalogue, lines = setup.names, Catalogue(setup.decks), []
    for name, side in zip(names, view.sides, strict=True):
        if side.out:
            continue
        lines.append(f"{name} has {side.kariqo} kariqo, {side.hand} in hand, {side.deck} to draw.")
        for unit, ref in zip(side.units, numbered([one.ref for one in side.units]), strict=True):
            gear = f" with {listed(one.card for one in unit.equipment)}" if unit.equipment else ""
            lines.append(f"{name}'s {ref}{gear}. {unit_status(unit, names)}")
        lines += [
            f"{one.ref.told(names)}. {chain_status(catalogue, one, names)}" for one in side.chains
        ]
    return lines


def _secrets(setup: Setup[Any, Any], view: KariTaView) -> str:
    assert view.seat is not None
    hidden = [chain.title for chain in view.sides[view.seat].chains if chain.status == "hidden"]
    hand = ", ".join(view.hand) or "no cards"
    return hand + (f"; face down: {', '.join(hidden)}" if hidden else "")


def _cards(setup: Setup[Any, Any], view: KariTaView) -> list[str]:
    lines = []
    for seat, (deck, side) in enumerate(zip(setup.decks, view.sides, strict=True)):
        seen = {link.card for chain in side.chains for link in chain.links}
        seen |= {unit.card for unit in side.units}
        seen |= {gear.card for unit in side.units for gear in unit.equipment}
        seen |= set(view.hand if seat == view.seat else ())
        lines += [summary(card) for card in deck.cards if card.name in seen]
    return lines


WORDS = InWords(_table, _secrets, lambda view, phase: phase, _cards)
