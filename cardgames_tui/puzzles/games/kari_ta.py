"""One round, in which the rival has prepared already or holds no cards.

No card leaves a hand after that except by luck, which the proof refuses, so only the sizes of hands
and decks can matter. A hidden effect may be any Effect of the rival's deck that is not in sight.
"""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.pieces import Chain
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.text.wording import rules_text
from cardgames_tui.puzzles.games import Unprovable


def worlds(rules: KariTaController, state: KariTaState, seat: Seat) -> list[KariTaState]:
    rival, hidden = 1 - seat, _hidden(state, seat)
    assert state.turn is not None
    prepared = state.turn.stage != "prepare" or state.turn.active == seat == state.order[1]
    prepared |= not state.sides[rival].hand
    if not prepared or state.round != rules.rules.round_limit or state.sides[rival].buried:
        raise Unprovable
    if not hidden:
        return [state]
    if len(hidden) > 1 or len(hidden[0].links) > 1:
        raise Unprovable
    (link,), found = hidden[0].links, []
    for card in _effects(rules, state, seat):
        world = state.copy()
        world.put_chain(replace(hidden[0], links=(replace(link, card=card),)))
        if card != link.card:
            side = world.sides[rival]
            zone = side.deck if card in side.deck else side.hand
            zone[zone.index(card)] = link.card
        found.append(world)
    return found


def brief(rules: KariTaController, state: KariTaState, seat: Seat) -> list[str]:
    if not (hidden := _hidden(state, seat)):
        return []
    if hidden[0].delayed:
        return ["Rival's hidden effect is new, so it cannot act this round."]
    names = _effects(rules, state, seat)
    cards = (f"{name}: {rules_text(rules.catalogue.card(1 - seat, name))}" for name in names)
    return [f"Rival's hidden effect is {listed(names, 'or')}.", *cards]


def beaten(rules: KariTaController, state: KariTaState, seat: Seat) -> bool:
    return bool(state.sides[seat].out)


def _hidden(state: KariTaState, seat: Seat) -> list[Chain]:
    return [chain for chain in state.sides[1 - seat].chains if chain.status == "hidden"]


def _effects(rules: KariTaController, state: KariTaState, seat: Seat) -> list[str]:
    side = state.sides[1 - seat]
    cards = [*side.deck, *side.hand, _hidden(state, seat)[0].links[0].card]
    for card in side.known:
        cards.remove(card)
    return sorted({card for card in cards if rules.catalogue.card(1 - seat, card).kind == "effect"})
