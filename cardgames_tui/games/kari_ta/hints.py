"""Why a move is a good one: what it changes in the forecast, or else what it is for."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import listed
from cardgames_tui.games.kari_ta import moves
from cardgames_tui.games.kari_ta.controller import KariTaController
from cardgames_tui.games.kari_ta.forecast import forecast
from cardgames_tui.games.kari_ta.view import KariTaView

MOST_GAINS = 2
_STANCES = {
    "attack": "keeps up the pressure, though a defender may step in",
    "defend": "it can step in front of an attacker this round",
    "hold": "keeps it out of the fighting this round",
}


def reason(rules: KariTaController, view: KariTaView, move: Move) -> str:
    if gains := _gains(rules, view, move):
        return f"as things stand, it {listed(gains[:MOST_GAINS])}"
    return _purpose(rules, view, move)


def _gains(rules: KariTaController, view: KariTaView, move: Move) -> list[str]:
    """How the round would end better than if the player did nothing more."""
    after, idle = (forecast(rules.catalogue, rules.rules, view, m) for m in (move, moves.Done()))
    gains = []
    for seat, (left, otherwise) in enumerate(zip(after.kariqo, idle.kariqo, strict=True)):
        if seat == view.seat and left > otherwise:
            gains.append(f"leaves you {left - otherwise} more kariqo")
        elif seat != view.seat and left <= 0 < otherwise:
            gains.insert(0, f"finishes {rules.names[seat]}")
        elif seat != view.seat and left < otherwise:
            gains.append(f"costs {rules.names[seat]} {otherwise - left} more kariqo")
    removed = [ref for ref in after.lost if ref.seat != view.seat and ref not in idle.lost]
    saved = [ref for ref in idle.lost if ref.seat == view.seat and ref.id in after.left]
    gains += [f"removes {ref.told(rules.names)}" for ref in removed]
    return gains + [f"saves your {ref.name}" for ref in saved]


def _purpose(rules: KariTaController, view: KariTaView, move: Move) -> str:
    assert view.seat is not None
    assert view.turn is not None
    match move:
        case moves.Summon() | moves.Equip():
            return _strengthening(rules, view.seat, move)
        case moves.Prepare(hidden=True):
            return "nobody can see it, and from the next round it can answer their moves"
        case moves.Prepare():
            return "you can aim it later, even in this round"
        case moves.Attach():
            return "the whole chain then goes off as one action"
        case moves.Order():
            return _STANCES[move.stance]
        case moves.Cast() | moves.Activate():
            return "playing the round out, using it now did better than keeping it"
        case moves.Done() if view.turn.stage == "pair" and not view.turn.window:
            return "no other pairing looked better than this one"
        case moves.Done() if view.turn.stage == "prepare":
            return "no other play looked better than keeping your cards"
        case moves.Done():
            return "nothing more looked worth spending in this turn"
    return "playing the round out, this did better than the preselected choice"


def _strengthening(rules: KariTaController, seat: int, move: moves.Summon | moves.Equip) -> str:
    card = rules.catalogue.card(seat, move.card)
    amounts = ((card.attack, "attack"), (card.kariqo, "kariqo"))
    parts = [f"{amount} {name}" for amount, name in amounts if amount > 0]
    parts += [keyword.capitalize() for keyword in card.keywords]
    parts += ["its ability"] if card.abilities else []
    where = "to your field" if isinstance(move, moves.Summon) else "to that unit"
    return f"brings {listed(parts) or 'one more card'} {where}"
