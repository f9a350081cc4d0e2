"""The fullest table that the rules allow, saved so that a screen can resume it."""

from contextlib import closing

from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Gear, Link, Turn, Unit
from cardgames_tui.library.local import LocalLibrary
from tests.support.app import plan_for
from tests.support.fixed_decks import CLANS, fixed_decks

HAND = 15


def crowd(referee, stage):
    """Five units each with equipment, five effects, and 15 cards in the first seat's hand."""
    state, rules = referee.state, referee.controller
    seats = tuple(range(len(state.sides)))
    figures = set()
    for seat, side in enumerate(state.sides):
        side.deck, side.hand = side.deck + side.hand, []
        by_kind = {"creature": [], "figure": [], "effect": [], "equipment": []}
        for name in dict.fromkeys(rules.catalogue.decks[seat]):
            by_kind[rules.catalogue.card(seat, name).kind].append(name)
        figure = next(name for name in by_kind["figure"] if name not in figures)
        figures.add(figure)
        side.units = [
            Unit(state.new_id(), seat, name, 0, 1) for name in [*by_kind["creature"][:4], figure]
        ]
        gear = tuple(Gear(state.new_id(), name) for name in by_kind["equipment"])
        side.units[1] = replace(side.units[1], equipment=gear, damage=1)
        effects = by_kind["effect"][: 1 if seat else 6 - len(seats)]
        side.chains = [
            Chain(state.new_id(), seat, (Link(state.new_id(), name),), status)
            for name, status in zip(effects, ["hidden", "prepared"][seat % 2 :] * 4, strict=False)
        ]
        for name in [*(unit.card for unit in side.units), *by_kind["equipment"], *effects]:
            side.deck.remove(name)
        side.hand = [side.deck.pop() for _ in range(5 if seat else HAND)]
    state.round, state.order = 6, (*seats[1:], 0)
    state.rolls = tuple((17 - 3 * state.order.index(seat),) for seat in seats)
    state.turn = Turn(stage, 0, 0)
    state.played_unit = state.played_support = False
    Board(rules.catalogue, rules.rules, state, referee._steps()).recount()
    for seat in seats[1:] if stage == "orders" else ():
        targets = [0, None, (seat + 1) % len(seats), 0, None]
        state.sides[seat].units = [
            replace(unit, order="defend" if target is None else "attack", target=target)
            for unit, target in zip(state.sides[seat].units, targets, strict=True)
        ]
    referee.restore(state)


def save_crowded(players="Ana,Bo,Cy,Di", stage="orders", **rules):
    with closing(LocalLibrary()) as library:
        decks = fixed_decks(*CLANS[: len(players.split(","))])
        link = library.start(plan_for("kari-ta", players, decks=decks, rules=rules))
        live_match = link._table.live_match
        crowd(live_match.referee, stage)
        live_match.save()
        link._table.close()
