"""What each move does, short of going on to the next turn.

A move only declares: no ability fires and no unit falls until Resolution.
"""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import events, moves
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.pairing import sensible_pairs
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Gear, Link, Ref, Stance, Turn, Unit
from cardgames_tui.games.kari_ta.rules.resolution import before_combat


def play(board: Board, turn: Turn, move: KariTaMove) -> None:
    if turn.stage == "prepare":
        _prepare(board, turn.asked, move)
        return
    match move:
        case moves.Order():
            _order(board, _unit(board, move.unit), move.stance, move.target)
        case moves.Activate():
            _activate(board, turn, move)
        case moves.Divert():
            _divert(board, move.defender, move.attacker)
        case moves.StandDown():
            board.state.put(_unit(board, move.defender)._replace(stood_down=True))
            board.emit(events.Diverted(move.defender, None))
        case moves.KeepQuiet():
            board.state.sides[turn.asked].quiet = True
        case moves.Done() if not turn.window:
            (_hold_the_rest if turn.stage == "orders" else _pair_the_rest)(board, turn.asked)


def _hold_the_rest(board: Board, seat: Seat) -> None:
    for unit in board.state.sides[seat].units:
        if unit.ready and not unit.order:
            _order(board, unit, "hold", None)


def _pair_the_rest(board: Board, seat: Seat) -> None:
    if not any(unit.room for unit in board.state.sides[seat].units):
        return
    coming = before_combat(board.catalogue, board.rules, board.state)
    for defender, attacker in sensible_pairs(board.state, coming, seat):
        _divert(board, defender.ref, attacker.ref)


def _divert(board: Board, defender: Ref, attacker: Ref) -> None:
    unit = _unit(board, defender)
    board.state.put(unit._replace(diverts=(*unit.diverts, attacker.id)))
    board.emit(events.Diverted(defender, attacker))


def _unit(board: Board, ref: Ref | None) -> Unit:
    unit = board.state.unit(ref) if ref else None
    assert unit is not None
    return unit


def _chain(board: Board, ref: Ref) -> Chain:
    chain = board.state.chain(ref)
    assert chain is not None
    return chain


def _order(board: Board, unit: Unit, stance: Stance, target: Seat | None) -> None:
    board.state.put(unit._replace(order=stance, target=target))
    board.emit(events.Ordered(unit.ref, stance, target))


def _activate(board: Board, turn: Turn, move: moves.Activate) -> None:
    assert move.target is not None
    chain = _chain(board, move.chain)
    event = events.Sprung if chain.status == "hidden" else events.Activated
    chain = chain._replace(status="activated", target=move.target)
    board.state.put_chain(chain)
    board.state.sides[chain.seat].effect_spent = True
    board.state.reacted |= turn.reaction
    board.emit(event(chain.ref, move.target, "reaction" if turn.reaction else "action"))


def _prepare(board: Board, seat: Seat, move: KariTaMove) -> None:
    if not isinstance(move, (moves.Summon, moves.Done)):
        board.state.played_support = True
    match move:
        case moves.Summon():
            _summon(board, seat, move.card)
        case moves.Equip():
            _equip(board, seat, move)
        case moves.Cast():
            _cast(board, seat, move)
        case moves.Prepare():
            chain = Chain(board.state.new_id(), seat, (), "hidden" if move.hidden else "prepared")
            board.state.sides[seat].chains.append(chain)
            _attach(board, chain, move.card)
        case moves.Attach():
            _attach(board, _chain(board, move.chain), move.card)
        case moves.Scrap():
            _scrap(board, move.effect)


def _summon(board: Board, seat: Seat, name: str) -> None:
    numbers, new_id = board.catalogue.entries[seat][name].numbers, board.state.new_id()
    unit = Unit(new_id, seat, name, *numbers, fresh=True, just_played=(new_id,))
    board.take_from_hand(seat, name)
    board.state.sides[seat].units.append(unit)
    board.state.played_unit = True
    board.recount()
    board.emit(events.Summoned(unit.ref))


def _equip(board: Board, seat: Seat, move: moves.Equip) -> None:
    if move.replacing:
        board.remove_gear(_unit(board, move.unit), move.replacing)
    unit, gear = _unit(board, move.unit), Gear(board.state.new_id(), move.card)
    board.take_from_hand(seat, move.card)
    worn, just_played = (*unit.equipment, gear), (*unit.just_played, gear.id)
    board.state.put(unit._replace(equipment=worn, just_played=just_played))
    board.recount()
    board.emit(
        events.Equipped(unit.ref, move.card, move.replacing.name if move.replacing else None)
    )


def _cast(board: Board, seat: Seat, move: moves.Cast) -> None:
    assert move.target is not None
    state = board.state
    chain_id, link = state.new_id(), Link(state.new_id(), move.card)
    chain = Chain(chain_id, seat, (link,), "activated", target=move.target)
    board.take_from_hand(seat, move.card)
    state.sides[seat].chains.append(chain)
    state.sides[seat].effect_spent = True
    board.emit(events.Sprung(chain.ref, move.target, "immediate"))


def _attach(board: Board, chain: Chain, card: str) -> None:
    hidden = chain.status == "hidden"
    links = (*chain.links, Link(board.state.new_id(), card))
    chain = chain._replace(links=links, delayed=hidden)
    board.take_from_hand(chain.seat, card, hidden=hidden)
    board.state.put_chain(chain)
    board.emit((events.Hid if hidden else events.Prepared)(chain.ref, card, hidden, len(links)))


def _scrap(board: Board, ref: Ref) -> None:
    chain = _chain(board, ref)
    link = next(link for link in chain.links if ref.id in (chain.id, link.id))
    board.remove_links(chain, [link])
    board.recount()
    board.emit(events.Scrapped(chain.ref, link.card, chain.status == "hidden"))
