"""The rules, as they are quoted to a player who tries to break one."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import quoted
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Turn

ONE_UNIT = "Only one Creature or Figure may be played in a turn."
FIVE_UNITS = "No more than five Creatures and Figures may be on your field."
UNIQUE_FIGURE = "Figures are unique, and {name} is already on a field."
ONE_SUPPORT = "Only one Effect or one Equipment may be played in a turn."
SCRAP_INSTEAD = "Discarding an effect takes the place of the turn's Effect or Equipment."
OWN_BEARER = "Equipment goes on a Creature or Figure of your own."
THREE_EQUIPMENTS = "No unit may carry more than three equipments; replace one instead."
FIVE_EFFECTS = "No more than five unactivated effects may be on all the fields together."
CHAIN_TARGET = "A chain acts on one target, and no kind of target suits all of these cards."
NO_TARGET = "An effect needs a target of the kind that its text names."
TOO_LATE = "That effect will have done all its work before yours could remove it."
ONE_EFFECT_ACTION = "You get one Effect action or reaction a round, and yours is spent."
HIDDEN_WAITS = "An effect cannot be activated in a round in which it was placed face down."
REACTION = "A reaction needs a fitting target on the active player's side or your own."
ONE_ACTION = "Each unit takes one action a round; undo to change its order."
NEW_UNIT = "A unit cannot act in the round in which it is played, unless it is Swift."
STUNNED = "A stunned unit cannot act."
ONE_ATTACKER = "A defender diverts one attacker, or two if it is a Guardian; undo to change it."
ONE_DEFENDER = "Each attack can be diverted by only one defender."
NOT_DEFENDING = "Only a unit that is defending can divert an attack."

_FROM_HAND = (moves.Summon, moves.Equip, moves.Cast, moves.Prepare, moves.Attach)
_KIND_RULES: dict[type[Move], str] = {
    moves.Summon: "Only a Creature or Figure is played as a unit.",
    moves.Equip: "An Equipment card goes on a Creature or Figure of your own.",
    moves.Cast: "An Effect card needs a target of the kind that its text names.",
    moves.Prepare: "Only an Effect card can be prepared.",
    moves.Attach: "An Effect card can be chained only to an unactivated effect of your own.",
    moves.Scrap: "You may discard only an effect on your own field.",
    moves.Order: "A unit of your own attacks another player, defends or holds.",
    moves.Divert: "A defender of yours can divert only an attack on you.",
    moves.StandDown: NOT_DEFENDING,
    moves.Activate: "An unactivated effect of yours needs a target of the kind that it names.",
    moves.KeepQuiet: "Only a reaction window can be passed for the rest of the round.",
}


def subject_of(move: Move) -> str | Ref | None:
    """The card in hand, or the thing on the field, that a move is made with."""
    if isinstance(move, _FROM_HAND):
        return move.card
    match move:
        case moves.Order(unit=ref) | moves.Activate(chain=ref) | moves.Scrap(effect=ref):
            return ref
        case moves.Divert(defender=ref) | moves.StandDown(defender=ref):
            return ref
    return None


def wrong_moment(turn: Turn, move: Move) -> str:
    """The rule that forbids every move of this kind now, if one does."""
    stage = None if turn.window else turn.stage
    if isinstance(move, (*_FROM_HAND, moves.Scrap)) and stage != "prepare":
        return "Cards are played and discarded in the Preparation phase."
    if isinstance(move, moves.Activate) and stage == "prepare":
        return "Effects on the field are activated in the Action phase."
    if isinstance(move, moves.Order) and stage != "orders":
        return "Orders are given on your own turn of the Action phase."
    if isinstance(move, moves.Divert | moves.StandDown) and stage != "pair":
        return "Defenders are paired once everybody has given orders."
    return ""


def general_rule(turn: Turn, hand: tuple[str, ...], move: Move) -> str:
    """For a move that was never on offer."""
    if isinstance(move, _FROM_HAND) and move.card not in hand:
        return f"You do not hold the card {quoted(move.card)}."
    if isinstance(move, moves.Activate) and turn.reaction:
        return REACTION
    return _KIND_RULES.get(type(move), "That is not a move of Kari-Ta Matilo.")
