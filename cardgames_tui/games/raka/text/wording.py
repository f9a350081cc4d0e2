"""Cards, moves and their results in words, with this deck's names and amounts."""

from dataclasses import replace

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import PIPS, Ability, Card, RankRule, face
from cardgames_tui.games.raka.rules.catalogue import Catalogue, ascends
from cardgames_tui.games.raka.rules.view import Fight, RakaView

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
    match move:
        case moves.Attack():
            return f"Attack {who}"
        case moves.Equip(replacing=old) if old:
            return f"Replace {catalogue.title(old)}"
        case moves.Strike():
            return f"Strike {whose} back row"
        case moves.Disarm(armament=lost):
            return f"Destroy {whose} {catalogue.title(lost) if lost else 'armament'}"
        case moves.Heal():
            return f"Heal {who}"
        case moves.Salvage(wanted=card):
            return f"Take back {catalogue.title(card) if card else 'a discard'}"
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


def verdict(catalogue: Catalogue, view: RakaView, fight: Fight, edge: int = 0) -> str:
    """What an attack would do if nobody answered: "would hit, but Armor is ready"."""
    result = catalogue.result(view.sides, fight, edge)
    if result == "miss":
        attack, defense = catalogue.strengths(view.sides, fight)
        return f"would miss by {defense - attack - edge}"
    if armor := catalogue.ready_armor(view.sides[fight.target]):
        return f"would hit, but {catalogue[armor].name} is ready"
    if result == "hit":
        return "would hit"
    last = view.sides[fight.attacker].rocks + 1 >= catalogue.rocks_to_win
    return f"would knock out, for {'the last' if last else 'a'} rock"


def preview(catalogue: Catalogue, view: RakaView, move: Move) -> str:
    """What a legal move would do."""
    if view.fight is not None:
        return _answer_preview(catalogue, view, view.fight, move)
    match move:
        case moves.Attack(target=target):
            traps = view.back_row_sizes[target]
            wary = f" Beware {counted(traps, 'face-down card')}." if traps else ""
            return f"{_outlook(catalogue, view, Fight(view.me, target))}{wary}"
        case moves.ToBattle():
            return "An attack hits if your hp is at least the target's. Two hits win a rock."
        case moves.CardMove():
            return _card_preview(catalogue, view, move)
        case _:
            wasted = " Your boost wears off." if view.mine.boost else ""
            return f"Play passes to {catalogue.names[view.others(view.me)[0]]}.{wasted}"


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
            return does + _change(hp, catalogue.hp(side._replace(armaments=worn)))
        case moves.PlaySupport():
            old_one = f" Replaces {face(side.support)}." if side.support else ""
            return f"{does} {counted(catalogue.deck.support_uses, 'use').capitalize()}.{old_one}"
        case moves.Disarm(target=target, armament=lost):
            foe = view.sides[target]
            left = foe._replace(armaments=tuple(worn for worn in foe.armaments if worn != lost))
            return does + _change(catalogue.hp(foe), catalogue.hp(left), catalogue.names[target])
        case moves.Salvage(wanted=card):
            return f"To your hand: {catalogue[card].name} {effect(catalogue[card])}."
        case moves.Boost():
            return does + _change(hp, hp + rule.amount)
        case _:
            return does


def _warrior_preview(catalogue: Catalogue, view: RakaView, card: Card) -> str:
    kin = sum(other in catalogue.impermanence and ascends(other, card) for other in view.hand) - 1
    return (
        f"Each other {card[:-1]} or {PIPS[card[-1]]} impermanence card can ascend it, "
        f"for +{catalogue.deck.ascension_hp} hp. You hold {kin or 'none'}."
    )


def _answer_preview(catalogue: Catalogue, view: RakaView, fight: Fight, move: Move) -> str:
    match move:
        case moves.Boost(card=card) if view.me == fight.attacker:
            return _outlook(catalogue, view, fight, more_attack=catalogue[card].amount)
        case moves.Boost(card=card):
            return _outlook(catalogue, view, fight, more_defense=catalogue[card].amount)
        case moves.Redirect(target=target):
            return _outlook(catalogue, view, replace(fight, target=target))
        case moves.CounterAttack(card=card, target=target):
            counter = Fight(view.me, target, counter=catalogue[card].amount)
            return f"You evade. {_outlook(catalogue, view, counter)}"
        case moves.Stop(card=card):
            kept = (
                card == view.mine.support
                and view.mine.support_uses + 1 < catalogue.deck.support_uses
            )
            cost = "is tapped" if kept else "is discarded"
            return f"The attack ends with no hit, and {catalogue[card].name} {cost}."
        case moves.Pass(quiet=True):
            return "Until your next turn, you are asked only when you have something to lose."
        case _:
            return _outlook(catalogue, view, fight)


def _outlook(
    catalogue: Catalogue, view: RakaView, fight: Fight, more_attack: int = 0, more_defense: int = 0
) -> str:
    attack, defense = catalogue.strengths(view.sides, fight)
    result = verdict(catalogue, view, fight, more_attack - more_defense)
    return f"{attack + more_attack} hp against {defense + more_defense} {result}."


def _change(before: int, after: int, who: str = "You") -> str:
    return "" if before == after else f" {who}: {before} → {after} hp."
