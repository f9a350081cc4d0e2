"""What each move does, short of going on to the next turn.

A move only declares: no ability fires and no unit falls until Resolution.
"""

from collections.abc import Callable
from typing import Any

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules import events, moves
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.pairing import sensible_pairs
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Gear, Link, Ref, Stance, Turn, Unit
from cardgames_tui.games.kari_ta.rules.resolution import before_combat


def play(board: Board, turn: Turn, move: KariTaMove) -> None:
    _PLAYS[type(move)](board, turn, move)


def _done(board: Board, turn: Turn, move: moves.Done) -> None:
    if turn.stage != "prepare" and not turn.window:
        (_hold_the_rest if turn.stage == "orders" else _pair_the_rest)(board, turn)


def _keep_quiet(board: Board, turn: Turn, move: moves.KeepQuiet) -> None:
    board.state.sides[turn.asked].quiet = True


def _hold_the_rest(board: Board, turn: Turn) -> None:
    for unit in board.state.sides[turn.asked].units:
        if not unit.order and unit.ready:
            _give_order(board, unit, "hold", None)


def _pair_the_rest(board: Board, turn: Turn) -> None:
    if board.state.may_pair(turn.asked):
        coming = before_combat(board.catalogue, board.rules, board.state)
        for defender, attacker in sensible_pairs(board.state, coming, turn.asked):
            _divert(board, turn, moves.Divert(defender.ref, attacker.ref))


def _order(board: Board, turn: Turn, move: moves.Order) -> None:
    _give_order(board, _unit(board, move.unit), move.stance, move.target)


def _give_order(board: Board, unit: Unit, stance: Stance, target: Seat | None) -> None:
    board.state.put(replace(unit, order=stance, target=target))
    board.emit(events.Ordered(unit.ref, stance, target))


def _divert(board: Board, turn: Turn, move: moves.Divert) -> None:
    unit = _unit(board, move.defender)
    board.state.put(replace(unit, diverts=(*unit.diverts, move.attacker.id)))
    board.emit(events.Diverted(move.defender, move.attacker))


def _stand_down(board: Board, turn: Turn, move: moves.StandDown) -> None:
    board.state.put(replace(_unit(board, move.defender), stood_down=True))
    board.emit(events.Diverted(move.defender, None))


def _activate(board: Board, turn: Turn, move: moves.Activate) -> None:
    assert move.target is not None
    chain = _chain(board, move.chain)
    event = events.Sprung if chain.status == "hidden" else events.Activated
    chain = Chain(chain.id, chain.seat, chain.links, "activated", target=move.target)
    board.state.put_chain(chain)
    board.state.sides[chain.seat].effect_spent = True
    board.state.reacted |= turn.reaction
    board.emit(event(chain.ref, move.target, "reaction" if turn.reaction else "action"))


def _summon(board: Board, turn: Turn, move: moves.Summon) -> None:
    state, seat, name = board.state, turn.asked, move.card
    (attack, kariqo, keywords), new_id = board.catalogue.entries[seat][name].numbers, state.new_id()
    unit = Unit(new_id, seat, name, attack, kariqo, keywords, fresh=True, just_played=(new_id,))
    board.take_from_hand(seat, name)
    state.sides[seat].units.append(unit)
    state.played_unit = True
    board.recount([seat])
    board.emit(events.Summoned(unit.ref))


def _equip(board: Board, turn: Turn, move: moves.Equip) -> None:
    if move.replacing:
        board.remove_gear(_unit(board, move.unit), move.replacing)
    unit, gear = _unit(board, move.unit), Gear(board.state.new_id(), move.card)
    _take_support(board, turn, move.card)
    worn, just_played = (*unit.equipment, gear), (*unit.just_played, gear.id)
    board.state.put(replace(unit, equipment=worn, just_played=just_played))
    board.recount([unit.seat])
    board.emit(
        events.Equipped(unit.ref, move.card, move.replacing.name if move.replacing else None)
    )


def _cast(board: Board, turn: Turn, move: moves.Cast) -> None:
    assert move.target is not None
    state, side = board.state, board.state.sides[turn.asked]
    chain_id, link = state.new_id(), Link(state.new_id(), move.card)
    chain = Chain(chain_id, turn.asked, (link,), "activated", target=move.target)
    _take_support(board, turn, move.card)
    side.chains.append(chain)
    side.effect_spent = True
    board.emit(events.Sprung(chain.ref, move.target, "immediate"))


def _prepare(board: Board, turn: Turn, move: moves.Prepare) -> None:
    chain = Chain(board.state.new_id(), turn.asked, (), "hidden" if move.hidden else "prepared")
    board.state.sides[turn.asked].chains.append(chain)
    _lengthen(board, turn, chain, move.card)


def _attach(board: Board, turn: Turn, move: moves.Attach) -> None:
    _lengthen(board, turn, _chain(board, move.chain), move.card)


def _lengthen(board: Board, turn: Turn, chain: Chain, card: str) -> None:
    hidden = chain.status == "hidden"
    links = (*chain.links, Link(board.state.new_id(), card))
    chain = Chain(chain.id, chain.seat, links, chain.status, delayed=hidden)
    _take_support(board, turn, card, hidden=hidden)
    board.state.put_chain(chain)
    board.emit((events.Hid if hidden else events.Prepared)(chain.ref, card, hidden, len(links)))


def _scrap(board: Board, turn: Turn, move: moves.Scrap) -> None:
    chain = _chain(board, move.effect)
    link = next(link for link in chain.links if move.effect.id in (chain.id, link.id))
    board.state.played_support = True
    board.remove_links(chain, [link])
    if link.rounds:
        board.recount([chain.seat])
    board.emit(events.Scrapped(chain.ref, link.card, chain.status == "hidden"))


def _take_support(board: Board, turn: Turn, card: str, *, hidden: bool = False) -> None:
    board.state.played_support = True
    board.take_from_hand(turn.asked, card, hidden=hidden)


def _unit(board: Board, ref: Ref | None) -> Unit:
    unit = board.state.unit(ref) if ref else None
    assert unit is not None
    return unit


def _chain(board: Board, ref: Ref) -> Chain:
    chain = board.state.chain(ref)
    assert chain is not None
    return chain


_PLAYS: dict[type[KariTaMove], Callable[[Board, Turn, Any], None]] = {
    moves.Summon: _summon,
    moves.Equip: _equip,
    moves.Cast: _cast,
    moves.Prepare: _prepare,
    moves.Attach: _attach,
    moves.Scrap: _scrap,
    moves.Order: _order,
    moves.Activate: _activate,
    moves.Divert: _divert,
    moves.StandDown: _stand_down,
    moves.Done: _done,
    moves.KeepQuiet: _keep_quiet,
}
