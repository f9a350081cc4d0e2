"""Why a move is a good one, in facts that the player can check on the table."""

from cardgames_tui.engine.text import counted
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import Catalogue, ascends
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.legal import legal_moves
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.view import Fight, RakaView
from cardgames_tui.games.raka.text.verdicts import after, verdict
from cardgames_tui.games.raka.text.wording import effect, is_last_turn

_HARM = {"miss": 0, "armor": 1, "hit": 2, "knock_out": 3}


def reason(rules: RakaController, view: RakaView, move: RakaMove) -> str:
    catalogue = rules.catalogue
    if view.fight is not None:
        return _answering(catalogue, view, view.fight, move)
    if isinstance(move, moves.Attack):
        return f"as things stand, it {verdict(catalogue, view, Fight(view.me, move.target))}"
    if isinstance(move, moves.CardMove):
        return _placing(catalogue, view, move) or _using(catalogue, view, move)
    fight = _best_fight(catalogue, view)
    if fight is None:
        return "nobody can be attacked in this turn"
    attack = f"an attack on {catalogue.names[fight.target]} {verdict(catalogue, view, fight)}"
    if isinstance(move, moves.ToBattle) or catalogue.result(view.sides, fight) == "miss":
        return f"as things stand, {attack}"
    if traps := view.back_row_sizes[fight.target]:
        return f"{attack}; waiting avoids {counted(traps, 'face-down card')}"
    return f"{attack}, but waiting looks better"


def _placing(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    rule, hp = catalogue[move.card], catalogue.hp(view.mine)
    match move:
        case moves.ChooseWarrior(card=card):
            kin = sum(one in catalogue.impermanence and ascends(one, card) for one in view.hand) - 1
            if kin and catalogue.deck.most_ascensions:
                return f"you hold {counted(kin, 'card')} that can ascend it"
            if len(catalogue.impermanence.intersection(view.hand)) == 1:
                return "it is your only card that can be one"
            return "a warrior's own ability is unused, and you can spare this one"
        case moves.Ascend():
            return f"takes you from {hp} to {hp + catalogue.deck.ascension_hp} hp for good"
        case moves.Equip(card=card, replacing=old):
            worn = (*(other for other in view.mine.armaments if other != old), card)
            after = catalogue.hp(replace(view.mine, armaments=worn))
            return f"takes you from {hp} to {after} hp" if after > hp else _does(catalogue, card)
        case moves.PlaySupport():
            return (
                f"{_does(catalogue, move.card)}, with {counted(catalogue.deck.support_uses, 'use')}"
            )
        case moves.SetCard():
            return f"once set, {rule.name} {effect(rule)}"
        case moves.Discard():
            return f"of your {len(view.hand)} cards, {rule.name} looks the easiest to spare"
    return ""


def _using(catalogue: Catalogue, view: RakaView, move: moves.CardMove) -> str:
    match move:
        case moves.Strike(target=target):
            left = view.back_row_sizes[target] - 1
            cards = counted(left, "face-down card") if left else "no face-down card"
            return f"leaves {catalogue.names[target]} {cards} to answer with"
        case moves.Disarm(target=target, armament=lost):
            foe = view.sides[target]
            left = catalogue.hp(
                replace(foe, armaments=tuple(c for c in foe.armaments if c != lost))
            )
            if left < catalogue.hp(foe):
                mine = left if target == view.me else catalogue.hp(view.mine)
                return f"drops {catalogue.names[target]} to {left} hp; you have {mine}"
            return f"that card {effect(catalogue[lost])}"
        case moves.Heal():
            return "one more hit would be a knock-out; healed, it takes two"
        case moves.Salvage(wanted=card):
            return _does(catalogue, card)
    amount = catalogue[move.card].amount
    if fight := _best_fight(catalogue, view, amount):
        name = catalogue.names[fight.target]
        return f"then an attack on {name} {verdict(catalogue, view, fight, amount)}"
    return _does(catalogue, move.card)


def _answering(catalogue: Catalogue, view: RakaView, fight: Fight, move: RakaMove) -> str:
    would = verdict(catalogue, view, *after(catalogue, view, fight, move))
    match move:
        case moves.Boost():
            return f"then the attack {would}"
        case moves.Redirect():
            return f"there it {would}"
        case moves.CounterAttack():
            return f"you evade, and your counter {would}"
        case moves.Stop():
            return f"otherwise it {would}"
    if all(isinstance(other, moves.Pass) for other in legal_moves(catalogue, view)):
        return "none of your cards can answer this attack"
    if catalogue.decides_game(view.sides, fight) or is_last_turn(catalogue, view):
        return f"the attack {would}"
    return f"the attack {would}, and your answers will keep for another"


def _does(catalogue: Catalogue, card: Card) -> str:
    return f"it {effect(catalogue[card])}"


def _best_fight(catalogue: Catalogue, view: RakaView, edge: int = 0) -> Fight | None:
    fights = [] if view.truce else [Fight(view.me, at) for at in view.targets(view.me)]
    return max(fights, key=lambda one: _HARM[catalogue.result(view.sides, one, edge)], default=None)
