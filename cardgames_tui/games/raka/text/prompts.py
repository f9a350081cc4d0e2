"""The decision before a seat: every legal move, and a refused one for each card that has none."""

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.bots.heuristics import best_move
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import HAND_LIMIT, Catalogue
from cardgames_tui.games.raka.rules.legal import legal_moves
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.games.raka.text.refusals import refusal
from cardgames_tui.games.raka.text.wording import label, preview

NO_CARD = ""
"""Stands for the object of a move when there is none to pick."""
_ANSWER = "Answer it?"


def prompt_for(catalogue: Catalogue, view: RakaView) -> Prompt:
    legal = legal_moves(catalogue, view)
    offered = {_kind(move) for move in legal}
    refused = [move for move in _tempting(catalogue, view) if _kind(move) not in offered]
    choices = (
        *(
            Choice(move, label(catalogue, view, move), preview(catalogue, view, move))
            for move in legal
        ),
        *(
            Choice(m, label(catalogue, view, m), refusal=refusal(catalogue, view, m))
            for m in refused
        ),
    )
    # In a battle the hand plays no part, so only a face-down card makes a secret.
    secret = view.turn.phase != "battle" or bool(view.back_row)
    return Prompt(
        _question(catalogue, view), choices, legal.index(best_move(catalogue, view, legal)), secret
    )


def open_prompt_for(catalogue: Catalogue, public: RakaView, seat: Seat) -> Prompt | None:
    """In a battle, all that can be done without a face-down card."""
    if public.turn.phase != "battle":
        return None
    prompt = prompt_for(catalogue, replace(public, seat=seat))
    if public.fight is None:
        return prompt
    return replace(prompt, text=prompt.text.replace(_ANSWER, "Pass, or look at your cards?"))


def _kind(move: Move) -> object:
    """Moves that differ only in their target are of one kind."""
    return (move.type, move.card) if isinstance(move, moves.CardMove) else move


def _tempting(catalogue: Catalogue, view: RakaView) -> list[Move]:
    """What a player might try, allowed or not."""
    if view.fight is not None:
        return [_use_of(catalogue, view, card) for card in view.back_row]
    if view.turn.phase == "warriors":
        return [moves.ChooseWarrior(card) for card in view.hand]
    if view.turn.phase == "battle":
        return [moves.Attack(seat) for seat in view.others(view.me)]
    if view.turn.phase != "preparation":
        return []
    found = [_use_of(catalogue, view, card) for card in view.mine.support_cards]
    for card in view.hand:
        if card in catalogue.impermanence:
            found += [moves.Ascend(card), moves.PlaySupport(card)]
        elif card in catalogue.settable:
            found.append(moves.SetCard(card))
        elif catalogue[card].zone == "hand":
            found.append(_use_of(catalogue, view, card))
    return [*found, moves.ToBattle()]


def _use_of(catalogue: Catalogue, view: RakaView, card: Card) -> Move:
    foe = view.others(view.me)[0]
    uses: dict[str, Move] = {
        "strike": moves.Strike(card, foe),
        "disarm": moves.Disarm(card, foe, NO_CARD),
        "heal": moves.Heal(card, view.me),
        "salvage": moves.Salvage(card, NO_CARD),
        "boost": moves.Boost(card),
        "counter": moves.CounterAttack(card, foe),
    }
    return uses.get(catalogue[card].ability, moves.Stop(card))


def _question(catalogue: Catalogue, view: RakaView) -> str:
    names, fight = catalogue.names, view.fight
    name = names[view.me]
    if fight is not None:
        attack = "counter-attack" if fight.counter else "attack"
        if view.me == fight.attacker:
            return f"{name}, add to your {attack} on {names[fight.target]}?"
        target = "you" if view.me == fight.target else names[fight.target]
        return f"{name}, {names[fight.attacker]} {attack}s {target}. {_ANSWER}"
    if view.turn.phase == "warriors":
        return f"{name}, choose your warrior."
    if view.turn.phase == "preparation":
        return f"{name}, prepare."
    if view.turn.phase == "discard":
        if catalogue.has_first_discard(view.turn):
            return f"{name}, discard 1 card for going first."
        extra = counted(len(view.hand) - HAND_LIMIT, "card")
        return f"{name}, discard {extra}: you may keep {HAND_LIMIT}."
    attacks = catalogue.attacks(view.mine)
    which = f"attack {view.turn.attacks + 1} of {attacks}" if attacks > 1 else "your attack"
    return f"{name}, choose a target for {which}."
