"""Cards, moves and their results in words, with this deck's names and amounts."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import counted
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Ability, Card, RankRule, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue, ascends
from cardgames_tui.games.raka.rules.view import Fight, RakaView
from cardgames_tui.games.raka.text.verdicts import after, verdict

_EFFECTS: dict[Ability, str] = {
    "weapon": "adds {amount} hp",
    "armor": "stops {attacks} a round",
    "attacks": "allows {attacks} a turn",
    "strike": "destroys a face-down card, picked blind",
    "disarm": "destroys an armament",
    "heal": "heals a warrior that has been hit",
    "salvage": "takes back one of your discards",
    "boost": "adds {amount} hp until the battle ends",
    "defend": "stops a normal attack",
    "smoke": "stops an attack, or turns it on a third warrior",
    "counter": "evades an attack, and attacks with +{amount} hp",
}


def effect(rule: RankRule) -> str:
    """What a rank does, to follow its name."""
    return _EFFECTS[rule.ability].format(amount=rule.amount, attacks=counted(rule.amount, "attack"))


def label(catalogue: Catalogue, view: RakaView, move: Move) -> str:
    """The move with names in place of seats."""
    aimed = move.target if isinstance(move, moves.AimedMove | moves.Attack) else view.me
    who = "yourself" if aimed == view.me else catalogue.names[aimed]
    whose = "your own" if aimed == view.me else f"{who}'s"
    using = f"with {face(move.card)}" if isinstance(move, moves.CardMove) else ""
    match move:
        case moves.Attack():
            return f"Attack {who}"
        case moves.Equip(replacing=old) if old:
            return f"Replace {catalogue.title(old)} {using}"
        case moves.Strike():
            return f"Strike {whose} back row {using}"
        case moves.Disarm(armament=lost):
            return f"Destroy {whose} {catalogue.title(lost) if lost else 'armament'} {using}"
        case moves.Heal():
            return f"Heal {who} {using}"
        case moves.Salvage(wanted=card):
            return f"Take back {catalogue.title(card) if card else 'a discard'} {using}"
        case moves.Boost() | moves.Stop() | moves.Redirect() | moves.CounterAttack():
            return _answer_label(catalogue, move, who)
        case _:
            return str(move)


def _answer_label(catalogue: Catalogue, move: moves.CardMove, who: str) -> str:
    deeds: dict[type, str] = {
        moves.Boost: f"+{catalogue[move.card].amount} hp now",
        moves.Stop: "stop it",
        moves.Redirect: f"turn it on {who}",
        moves.CounterAttack: f"attack {who}",
    }
    return f"{catalogue[move.card].name} {face(move.card)}: {deeds[type(move)]}"


def preview(catalogue: Catalogue, view: RakaView, move: Move) -> str:
    """What a legal move would do."""
    if view.fight is not None:
        return _answer_preview(catalogue, view, view.fight, move)
    match move:
        case moves.Attack(target=target):
            fight = Fight(view.me, target)
            return _outlook(catalogue, view, fight) + _attack_note(catalogue, view, fight)
        case moves.ToBattle():
            return "An attack hits if your hp is at least the target's. Two hits win a rock."
        case moves.CardMove():
            return _card_preview(catalogue, view, move)
        case _:
            return _end_preview(catalogue, view)


def _attack_note(catalogue: Catalogue, view: RakaView, fight: Fight) -> str:
    if traps := view.back_row_sizes[fight.target]:
        return f" Beware {counted(traps, 'face-down card')}."
    if catalogue.rules.armor_draw and catalogue.result(view.sides, fight) == "armor":
        return f" Draw up to {catalogue.rules.armor_draw} if it acts."
    return ""


def is_last_turn(catalogue: Catalogue, view: RakaView) -> bool:
    turn = view.turn
    return turn.round >= catalogue.rules.turn_limit and view.others(turn.seat)[0] < turn.seat


def _end_preview(catalogue: Catalogue, view: RakaView) -> str:
    if is_last_turn(catalogue, view):
        return "This is the last turn: the game ends, and the most rocks wins."
    wasted = " Your boost wears off." if view.mine.boost else ""
    held = view.hand_sizes[view.me]
    kept = catalogue.may_keep(view.turn, held)
    first = f"Discard to {kept}. " if kept < held else ""
    return f"{first}Play passes to {catalogue.names[view.others(view.me)[0]]}.{wasted}"


def _card_preview(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    rule, side, hp = catalogue[move.card], view.mine, catalogue.hp(view.mine)
    does = f"{rule.name} {effect(rule)}."
    match move:
        case moves.ChooseWarrior(card=card):
            return _warrior_preview(catalogue, view, card)
        case moves.Ascend():
            count = f"{len(side.ascensions) + 1} of {catalogue.deck.most_ascensions}"
            return f"Ascension {count}, for good.{_change(hp, hp + catalogue.deck.ascension_hp)}"
        case moves.Equip(card=card, replacing=old):
            worn = (*(other for other in side.armaments if other != old), card)
            return does + _change(hp, catalogue.hp(replace(side, armaments=worn)))
        case moves.PlaySupport(replacing=old):
            old_one = f" Replaces {face(old)}." if old else ""
            return f"{does} {counted(catalogue.deck.support_uses, 'use').capitalize()}.{old_one}"
        case moves.Disarm(target=target, armament=lost):
            foe = view.sides[target]
            left = replace(foe, armaments=tuple(worn for worn in foe.armaments if worn != lost))
            return does + _change(catalogue.hp(foe), catalogue.hp(left), catalogue.names[target])
        case moves.Salvage(wanted=card):
            return f"To your hand: {catalogue[card].name} {effect(catalogue[card])}."
        case moves.Boost():
            return does + _change(hp, hp + rule.amount)
        case _:
            return does


def _warrior_preview(catalogue: Catalogue, view: RakaView, card: Card) -> str:
    if not catalogue.deck.most_ascensions:
        return ""
    kin = sum(other in catalogue.impermanence and ascends(other, card) for other in view.hand) - 1
    return (
        f"Any other {catalogue.impermanence_ranks()} of its suit or rank ascends it: "
        f"+{catalogue.deck.ascension_hp} hp. You hold {kin or 'none'}."
    )


def _answer_preview(catalogue: Catalogue, view: RakaView, fight: Fight, move: Move) -> str:
    match move:
        case moves.CounterAttack():
            return f"You evade. {_outlook(catalogue, view, *after(catalogue, view, fight, move))}"
        case moves.Stop(card=card):
            support = view.mine.support(card)
            cost = "is tapped" if support and catalogue.uses_left(support) > 1 else "is discarded"
            return f"The attack ends with no hit, and {catalogue[card].name} {cost}."
        case moves.Pass(quiet=True):
            return "Until your next turn, you are asked only when you have something to lose."
        case _:
            return _outlook(catalogue, view, *after(catalogue, view, fight, move))


def _outlook(catalogue: Catalogue, view: RakaView, fight: Fight, edge: int = 0) -> str:
    attack, defense = catalogue.strengths(view.sides, fight)
    result = verdict(catalogue, view, fight, edge)
    return f"{attack + max(edge, 0)} hp against {defense - min(edge, 0)} {result}."


def _change(before: int, after: int, who: str = "You") -> str:
    return "" if before == after else f" {who}: {before} → {after} hp."
