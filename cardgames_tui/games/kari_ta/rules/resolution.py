"""The Resolution phase: six tiers, then the close of the round."""

from collections.abc import Collection
from operator import itemgetter
from random import Random

from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.abilities import mourn, use
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.events import (
    EffectChanged,
    Eliminated,
    Exhausted,
    Fought,
    Struck,
)
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.pieces import CLOSING, Chain, Link, Ref, Stance, Unit
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.targets import Origin, foes
from cardgames_tui.games.kari_ta.rules.vocabulary import Trigger

_STANCE_TRIGGERS: dict[Stance, Trigger] = {
    "attack": "on_attack",
    "defend": "on_defend",
    "hold": "on_hold",
}


def resolve(board: Board) -> None:
    state = board.state
    state.turn = None
    _first_four_tiers(board)
    state.tier = 5
    if diverted := _fights(board):
        board.clear_dead()
        mourn(board)
    state.tier = 6
    _strikes(board, diverted)
    state.tier = CLOSING
    _expire(board)
    _count_losses(board)


def before_combat(catalogue: Catalogue, rules: KariTaRules, state: KariTaState) -> KariTaState:
    """The fields as tiers 1 to 4 would leave them, on what has been declared so far."""
    # The only luck here is which cards are discarded or found, so any will do.
    board = Board(catalogue, rules, state.copy(), Steps(lambda: Random(0)))
    _first_four_tiers(board)
    return board.state


def _first_four_tiers(board: Board) -> None:
    state = board.state
    state.tier = 1
    # A unit that has lost a kariqo bonus since the last Resolution may have none left.
    board.clear_dead()
    # The tiers are fixed first, since a chain may lose the card that decided its own.
    aimed = [
        (board.catalogue.chain_tier(chain), chain)
        for seat in state.order
        for chain in state.sides[seat].chains
        if chain.target
    ]
    aimed.sort(key=itemgetter(0))
    for tier, chain in aimed:
        state.tier = tier
        if remaining := state.chain(chain.ref):
            _chain(board, remaining)
    state.tier = 4
    mourn(board)
    _abilities(board)
    mourn(board)


def _chain(board: Board, chain: Chain) -> None:
    state = board.state
    assert chain.target is not None
    if chain.status == "activated":
        for link in chain.links:
            _effect(board, chain, link)
    if lasting := state.chain(chain.ref):
        state.put_chain(replace(lasting, status="ongoing"))
        for source, ability in board.catalogue.lasting(lasting, "each_round"):
            if state.holds(chain.target):
                use(board, source, ability, Origin(chain.seat, chosen=chain.target))


def _effect(board: Board, chain: Chain, link: Link) -> None:
    """One card of a chain. It stays in sight while it works."""
    state, ref = board.state, chain.link_ref(link)
    entry = board.catalogue.entries[chain.seat][link.card]
    assert chain.target is not None
    aimed, worked = state.holds(chain.target), False
    if aimed:
        origin = Origin(chain.seat, None, chain.target, len(chain.links))
        for ability in entry.on.get("on_activate", ()):
            worked |= use(board, ref, ability, origin)
    now = state.chain(ref)
    assert now is not None, "an effect cannot remove its own side's effects"
    if aimed and entry.card.rounds:
        links = [
            replace(one, rounds=entry.card.rounds) if one == link else one for one in now.links
        ]
        state.put_chain(replace(now, links=tuple(links)))
        board.recount([chain.seat])
        board.emit(EffectChanged(ref, "begins"))
        board.clear_dead()
        return
    if not worked:
        board.emit(EffectChanged(ref, "fizzles"))
    board.remove_links(now, [link])


def _abilities(board: Board) -> None:
    entries, units = board.catalogue.entries, board.state.units()
    for unit in units:
        own = entries[unit.seat]
        has = own[unit.card].fourth_tier
        for gear in unit.equipment:
            has |= own[gear.card].fourth_tier
        if has:
            _fire_in_order(board, unit, has, units)


def _fire_in_order(board: Board, unit: Unit, has: Collection[Trigger], units: list[Unit]) -> None:
    if "on_play" in has and unit.just_played:
        _fire(board, unit.ref, "on_play")
    for friend in units if "on_friend_play" in has else ():
        if friend.id in friend.just_played and friend.seat == unit.seat and friend.id != unit.id:
            _fire(board, unit.ref, "on_friend_play", friend)
    if "on_your_effect" in has and board.state.sides[unit.seat].effect_spent:
        _fire(board, unit.ref, "on_your_effect")
    if unit.order and _STANCE_TRIGGERS[unit.order] in has:
        _fire(board, unit.ref, _STANCE_TRIGGERS[unit.order])
    if "each_round" in has:
        _fire(board, unit.ref, "each_round")


def _fire(board: Board, ref: Ref, trigger: Trigger, friend: Unit | None = None) -> None:
    unit = board.state.unit(ref)
    if unit is None or (unit.stunned and trigger in _STANCE_TRIGGERS.values()):
        return
    for source, ability in board.catalogue.abilities(unit, trigger):
        due = trigger != "on_play" or source.id in unit.just_played
        meant = not friend or board.catalogue.of_tribe([friend], ability.tribe)
        if due and meant and (bearer := board.state.unit(source)):
            use(board, source, ability, Origin(unit.seat, bearer, friend.ref if friend else None))


def _fights(board: Board) -> set[int]:
    """Nobody falls until every blow of the tier has landed. Returns the diverted attackers."""
    state = board.state
    units = state.units()
    met = [attacker for unit in units for attacker in unit.diverts]
    if not met:
        return set()
    attackers = [unit for unit in units if unit.id in met and unit.attacking]
    pairs = [(attacker, foe) for attacker in attackers for foe in foes(state, attacker)]
    for attacker, foe in pairs:
        defender = state.unit(foe.ref)
        assert defender is not None
        excess = max(0, attacker.attack - defender.shield - max(0, defender.left))
        absorbed = board.hurt_unit(defender, attacker.attack - excess)
        absorbed += board.hurt_unit(attacker, defender.attack)
        absorbed += board.hurt_player(defender.seat, excess)
        blows = (attacker.attack, defender.attack, excess, absorbed)
        board.emit(Fought(attacker.ref, defender.ref, *blows))
    return {attacker.id for attacker, _ in pairs}


def _strikes(board: Board, diverted: set[int]) -> None:
    volleys: dict[tuple[int, int], list[Unit]] = {}
    for unit in board.state.units():
        if unit.target is not None and not unit.stunned and unit.id not in diverted:
            volleys.setdefault((unit.seat, unit.target), []).append(unit)
    for (_, target), units in volleys.items():
        damage = sum([unit.attack for unit in units])
        absorbed = board.hurt_player(target, damage)
        board.emit(Struck(tuple([unit.ref for unit in units]), target, damage, absorbed))


def _expire(board: Board) -> None:
    """End all that lasted for this round only. Losing a kariqo bonus can kill."""
    state, boosted = board.state, False
    ended: list[Ref] = []
    for side in state.sides:
        side.shield, side.effect_spent, side.quiet = 0, False, False
        for at, unit in enumerate(side.units):
            boosted |= unit.passing != (0, 0)
            side.units[at] = _rested(unit)
        for chain in side.chains:
            ended += _age(board, chain)
    if not (boosted or ended):
        return
    board.recount()
    for ref in ended:
        board.emit(EffectChanged(ref, "ends"))
    board.clear_dead()
    mourn(board)


def _rested(unit: Unit) -> Unit:
    """Without its orders, its shield and this round's bonuses."""
    return Unit(
        unit.id,
        unit.seat,
        unit.card,
        unit.attack,
        unit.kariqo,
        unit.keywords,
        unit.damage,
        unit.equipment,
        stunned=unit.stunned and unit.stunned - 1,
        lasting=unit.lasting,
    )


def _age(board: Board, chain: Chain) -> list[Ref]:
    if chain.target is None:
        if chain.delayed:
            board.state.put_chain(replace(chain, delayed=False))
        return []
    links = tuple([replace(link, rounds=link.rounds - 1) for link in chain.links])
    aimed = board.state.holds(chain.target)
    over = [link for link in links if not (link.rounds and aimed)]
    board.remove_links(replace(chain, links=links), over)
    return [chain.link_ref(link) for link in over]


def _count_losses(board: Board) -> None:
    state = board.state
    for seat in state.in_play():
        side = state.sides[seat]
        if owed := side.owed:
            side.kariqo, side.owed = side.kariqo - owed, 0
            board.emit(Exhausted(seat, owed))
    # A loser's bonuses go with them, and the deaths that follow can fell somebody else.
    rank = next_rank(board)
    while losers := [seat for seat in state.in_play() if state.sides[seat].kariqo <= 0]:
        for seat in losers:
            board.remove_player(seat, rank)
        board.recount()
        board.emit(Eliminated(tuple(losers)))
        if len(state.in_play()) < 2:
            state.ending = "defeat"
            return
        board.clear_dead()
        mourn(board)
    if state.round >= board.rules.round_limit:
        state.ending = "limit"


def next_rank(board: Board) -> int:
    """The `out` of whoever leaves next."""
    return 1 + max([side.out for side in board.state.sides])
