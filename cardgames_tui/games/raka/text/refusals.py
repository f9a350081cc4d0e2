"""The rule that forbids a move. Every function here is given a move that is not legal."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import counted, quoted
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import PIPS, Ability, face
from cardgames_tui.games.raka.rules.catalogue import ANSWERS, HAND_LIMIT, Catalogue, ascends
from cardgames_tui.games.raka.rules.view import Fight, RakaView

_NEEDS: dict[type, tuple[tuple[Ability, ...], str]] = {
    moves.Strike: (("strike",), "strike a back row"),
    moves.Disarm: (("disarm",), "remove an armament"),
    moves.Heal: (("heal",), "heal"),
    moves.Salvage: (("salvage",), "take back a discard"),
    moves.Boost: (("boost",), "boost a warrior"),
    moves.Stop: (("defend", "smoke"), "stop an attack"),
    moves.Redirect: (("smoke",), "turn an attack"),
    moves.CounterAttack: (("counter",), "counter-attack"),
}
_TURN_MOVES = (moves.ToBattle, moves.Attack, moves.Pass, moves.EndTurn)
_KNOCKED_OUT = "A knocked-out warrior cannot be a target until it stands up."


def refusal(catalogue: Catalogue, view: RakaView, move: Move) -> str:
    if not isinstance(move, (moves.CardMove, *_TURN_MOVES)):
        return "That is not a move in Raka."
    held = (*view.hand, *view.back_row, *view.mine.support_cards)
    if isinstance(move, moves.CardMove) and (not move.card or move.card not in held):
        return f"You do not hold the card {quoted(face(move.card))}."
    playing = (view.me, *view.others(view.me))
    if isinstance(move, moves.AimedMove | moves.Attack) and move.target not in playing:
        return f"Nobody is playing in seat {quoted(move.target)}."
    if view.turn.phase == "warriors":
        ranks = catalogue.impermanence_ranks()
        return f"First choose a warrior. It must be an impermanence card: {ranks}."
    if view.turn.phase == "discard":
        kept = catalogue.may_keep(view.turn, len(view.hand))
        return f"Your turn is over: discard from your hand until you hold {kept}."
    if not isinstance(move, moves.CardMove):
        return _turn_move(view, move)
    return _use(catalogue, view, move) if type(move) in _NEEDS else _placing(catalogue, view, move)


def _turn_move(view: RakaView, move: Move) -> str:
    if view.fight is not None:
        if isinstance(move, moves.Pass):
            return "You are already asked only when you have something to lose."
        return "An attack is under way: answer it or pass."
    if isinstance(move, moves.Pass):
        return "There is no attack to pass on."
    if view.truce:
        return "Nobody attacks until every player has had a preparation."
    if not view.targets(view.me):
        return "Every other warrior is knocked out, so there is nobody to attack."
    if not isinstance(move, moves.Attack):
        return "The battle has already begun."
    if view.turn.phase != "battle":
        return "Go to battle before you attack."
    return "You cannot attack your own warrior." if move.target == view.me else _KNOCKED_OUT


def _placing(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    name = catalogue[move.card].name
    if isinstance(move, moves.ChooseWarrior):
        return "You keep your warrior for the whole game."
    if isinstance(move, moves.Discard):
        due = "" if catalogue.has_first_discard(view.turn) else f", down to {HAND_LIMIT} cards"
        return f"You discard only at the end of your turn{due}."
    if view.turn.phase != "preparation":
        return "Cards leave your hand only in your own preparation."
    if move.card not in view.hand:
        return f"{name} is already on the table."
    if isinstance(move, moves.Equip):
        return _equipping(catalogue, view, move)
    if isinstance(move, moves.SetCard):
        full = "Your back row is full: it holds three cards."
        return full if move.card in catalogue.settable else f"{name} cannot be set."
    if move.card not in catalogue.impermanence:
        return (
            f"Only an impermanence card ({catalogue.impermanence_ranks()}) can ascend or support."
        )
    if isinstance(move, moves.PlaySupport):
        return _supporting(catalogue, view, move)
    return _ascending(catalogue, view, move)


def _supporting(catalogue: Catalogue, view: RakaView, move: moves.PlaySupport) -> str:
    if view.turn.played_support:
        return "You may play only one support a turn."
    if move.replacing is None:
        return f"You may have {counted(catalogue.rules.supports, 'support')} at most: replace one."
    if not view.mine.support(move.replacing):
        return f"You have no support {quoted(face(move.replacing))} to replace."
    return "You have a free support slot, so nothing needs replacing."


def _ascending(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    warrior, most = view.mine.warrior or "", catalogue.deck.most_ascensions
    if len(view.mine.ascensions) >= most:
        return f"A warrior can have no more than {most} ascensions."
    if ascends(move.card, warrior):
        return "You may ascend only once a turn."
    return f"Only your warrior's suit ({PIPS[warrior[-1]]}) or rank ({warrior[:-1]}) can ascend it."


def _equipping(catalogue: Catalogue, view: RakaView, move: moves.Equip) -> str:
    rule, worn = catalogue[move.card], view.mine.armaments
    if rule.zone != "armament":
        return f"{rule.name} is not an armament."
    if move.replacing is not None and move.replacing not in worn:
        return f"You have no armament {quoted(face(move.replacing))} to replace."
    if any(catalogue[other].rank == rule.rank for other in worn):
        return "A warrior cannot carry two armaments of the same rank."
    if move.replacing is None:
        return "A warrior carries two armaments at most: replace one."
    return "You have a free armament slot, so nothing needs replacing."


def _use(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    rule, (abilities, deed) = catalogue[move.card], _NEEDS[type(move)]
    if rule.ability not in abilities:
        return f"{rule.name} cannot {deed}."
    if move.card in view.hand and rule.zone == "impermanence":
        return f"{rule.name} works only once it is played as your support."
    if move.card in view.hand and rule.zone == "set":
        return f"{rule.name} must be set face down before it can be used."
    if view.mine.support(move.card) and move.card not in view.ready_supports(view.me):
        return "A support can be used only once a turn."
    if rule.ability in ANSWERS and view.fight is None:
        return f"{rule.name} waits for another player's attack. You will be asked."
    if view.turn.phase == "preparation":
        return _in_preparation(catalogue, view, move)
    if view.fight is not None and (rule.ability in ANSWERS or move.card in view.back_row):
        return _in_fight(catalogue, view, view.fight, move)
    where = "From the hand" if move.card in view.hand else "As a support"
    return f"{where}, {rule.name} works only in your own preparation."


def _in_preparation(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    name = catalogue[move.card].name
    match move:
        case moves.Strike():
            return f"{name} needs a face-down card in an opponent's back row."
        case moves.Disarm(target=target) if not view.sides[target].standing:
            return _KNOCKED_OUT
        case moves.Disarm():
            return f"{name} needs a standing warrior with an armament to remove."
        case moves.Heal(target=target) if not view.sides[target].standing:
            return f"{name} cannot revive a knocked-out warrior."
        case moves.Heal():
            return f"{name} needs a warrior that has been hit."
        case moves.Salvage():
            return f"{name} needs an armament or a utility in your own discards."
        case _:
            return f"Once set, {name} works only in a battle."


def _in_fight(catalogue: Catalogue, view: RakaView, fight: Fight, move: moves.CardMove) -> str:
    rule = catalogue[move.card]
    if isinstance(move, moves.Boost):
        return "Only the attacker and the target may boost."
    if view.me == fight.attacker:
        return f"{rule.name} cannot answer your own attack."
    if fight.counter and rule.ability != "smoke":
        return f"{rule.name} answers only a normal attack, and this is a counter."
    if isinstance(move, moves.CounterAttack) and view.me != fight.target:
        return "Only the target of an attack may counter it."
    if isinstance(move, moves.AimedMove) and not view.sides[move.target].standing:
        return _KNOCKED_OUT
    if isinstance(move, moves.CounterAttack):
        return "You cannot attack your own warrior."
    return "An attack can be turned only on a third warrior, never on the attacker."
