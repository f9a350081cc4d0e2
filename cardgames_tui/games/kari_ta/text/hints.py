"""Why a move is a good one: what it changes in the forecast, or else what it is for."""

from textwrap import shorten

from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.forecast import Forecast, forecast
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.pieces import Stance
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.rules.vocabulary import Trigger
from cardgames_tui.games.kari_ta.text.wording import rules_text

MOST_FACTS = 2
LONGEST = 90
_STANCES: dict[Stance, tuple[Trigger, str]] = {
    "attack": ("on_attack", "keeps up the pressure, though a defender may step in"),
    "defend": ("on_defend", "it can step in front of an attacker this round"),
    "hold": ("on_hold", "keeps it out of the fighting this round"),
}
_ENDINGS = {
    "prepare": "no play looks better than keeping your cards",
    "orders": "nothing more looks worth spending in this turn",
    "pair": "no other pairing looks better than this one",
}
_NOTHING_BETTER = "no other move looks better"
_SURPRISE = "nobody can see it, and from the next round it can answer their moves"
_USES = {
    "prepare": "you can aim it later, even in this round",
    "attach": "the whole chain then goes off as one action",
    "scrap": "clears it from your field",
    "divert": "puts a defender in front of that attack",
    "stand_down": "spares it any further attack",
}
_PASSES = {
    "done": "your effects will keep for a better moment",
    "keep_quiet": "your effects will keep for a later round",
}


def reason(rules: KariTaController, view: KariTaView, move: KariTaMove) -> str:
    after, idle = (forecast(rules.catalogue, rules.rules, view, m) for m in (move, moves.Done()))
    lost = idle.kariqo[view.me] - after.kariqo[view.me]
    cost = f", but leaves you {lost} less kariqo" if lost > 0 else ""
    if isinstance(move, moves.StandDown) and not lost:
        cost = ", but an attack that nobody diverts hits you in full"
    if gains := _gains(rules, view, after, idle):
        return f"as things stand, it {listed(gains[: MOST_FACTS - bool(cost)])}{cost}"
    if after.kariqo[view.me] <= 0:
        return f"as things stand you are out this round, and {_NOTHING_BETTER}"
    if isinstance(move, moves.Order) and (fate := _fate(rules, move, after, idle)):
        return f"as things stand, {fate}{cost}"
    return (_purpose(rules, view, move, after) or _NOTHING_BETTER) + cost


def _gains(rules: KariTaController, view: KariTaView, after: Forecast, idle: Forecast) -> list[str]:
    """How the round would end better than if the player did nothing more."""
    gains = []
    for seat, (left, otherwise) in enumerate(zip(after.kariqo, idle.kariqo, strict=True)):
        if seat == view.seat and left > otherwise:
            gains.append(f"leaves you {left - otherwise} more kariqo")
        elif seat != view.seat and left <= 0 < otherwise:
            gains.insert(0, f"finishes {rules.names[seat]}")
        elif seat != view.seat and left < otherwise:
            gains.append(f"costs {rules.names[seat]} {otherwise - left} more kariqo")
    doomed = [ref.id for ref in idle.lost]
    removed = [ref for ref in after.lost if ref.seat != view.seat and ref.id not in doomed]
    saved = [ref for ref in idle.lost if ref.seat == view.seat and ref.id in after.left]
    gains += [f"removes {ref.told(rules.names)}" for ref in removed]
    return gains + [f"saves your {ref.name}" for ref in saved]


def _fate(rules: KariTaController, move: moves.Order, after: Forecast, idle: Forecast) -> str:
    """What is already known to become of an ordered unit."""
    falls = move.unit.id not in after.left
    for defender, attacker in after.pairs:
        is_worn = after.left.get(defender.id, 0) < idle.left.get(defender.id, 0)
        if attacker.id == move.unit.id and is_worn:
            return f"it wears down {defender.told(rules.names)}" + ", but would fall" * falls
    return f"it would fall, and {_NOTHING_BETTER}" * falls


def _purpose(rules: KariTaController, view: KariTaView, move: KariTaMove, after: Forecast) -> str:
    """Empty if the forecast says that the move would not serve it."""
    assert view.turn is not None
    own_lost = [ref for ref in after.lost if ref.seat == view.me]
    effects_keep = not (
        after.last_round or any(ref.kind in ("effect", "chain") for ref in own_lost)
    )
    match move:
        case moves.Summon() | moves.Equip():
            return _strengthening(rules, view.me, move)
        case moves.Order():
            return _ordering(rules, view, move)
        case moves.Prepare(hidden=True):
            return _SURPRISE * effects_keep
        case moves.Cast():
            # It is the only card that the forecast has added to the table.
            works = any(card > view.last_id for card in after.working)
            return _working(rules, view.me, move.card) * works
        case moves.Activate():
            chain = next(one for one in view.sides[view.me].chains if one.id == move.chain.id)
            first = chain.links[0]
            return _working(rules, view.me, first.card) * (first.id in after.working)
        case moves.Done() | moves.KeepQuiet():
            return (
                _PASSES[move.type] * effects_keep if view.turn.window else _ENDINGS[view.turn.stage]
            )
    return _USES[move.type]


def _ordering(rules: KariTaController, view: KariTaView, move: moves.Order) -> str:
    unit = next(one for one in view.sides[move.unit.seat].units if one.id == move.unit.id)
    trigger, purpose = _STANCES[move.stance]
    return purpose + (", and uses its ability" if rules.catalogue.abilities(unit, trigger) else "")


def _working(rules: KariTaController, seat: int, name: str) -> str:
    card = rules.catalogue.card(seat, name)
    if card.rounds:
        return f"it starts this round, and works for {counted(card.rounds, 'round')}"
    if card.abilities[0].only_if:
        return ""
    text = rules_text(card).removesuffix(".")
    return shorten(f"it will {text[0].lower()}{text[1:]}", LONGEST, placeholder="…")


def _strengthening(rules: KariTaController, seat: int, move: moves.Summon | moves.Equip) -> str:
    card = rules.catalogue.card(seat, move.card)
    amounts = ((card.attack, "attack"), (card.kariqo, "kariqo"))
    parts = [f"{amount} {name}" for amount, name in amounts if amount > 0]
    parts += [keyword.capitalize() for keyword in card.keywords]
    parts += ["its ability"] if card.abilities else []
    where = "to your field" if isinstance(move, moves.Summon) else "to that unit"
    return f"brings {listed(parts) or 'one more card'} {where}"
