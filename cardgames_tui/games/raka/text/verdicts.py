"""What an attack would do, in words."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.legal import is_asked, open_answers
from cardgames_tui.games.raka.rules.view import Fight, RakaView


def verdict(catalogue: Catalogue, view: RakaView, fight: Fight, edge: int = 0) -> str:
    """What the face-up cards say of an attack: "would hit, barring Defender"."""
    result = catalogue.result(view.sides, fight, edge)
    if result in ("hit", "knock_out") and (guard := _guard(catalogue, view, fight, edge)):
        harm = "hit" if result == "hit" else "knock out"
        return f"would {harm}, barring {catalogue[guard].name}"
    return unanswered(catalogue, view, fight, edge)


def _guard(catalogue: Catalogue, view: RakaView, fight: Fight, edge: int) -> Card | None:
    """A face-up card that could yet answer, other than those of a viewer who is deciding now."""
    # Whether a seat that said "don't ask again" is asked depends on the hp as it will be.
    sides = list(view.sides)
    sides[fight.attacker] = replace(sides[fight.attacker], boost=sides[fight.attacker].boost + edge)
    view = replace(view, sides=tuple(sides))
    deciding = view.fight is not None and view.fight.waiting[:1] == (view.seat,)
    for seat in fight.waiting or view.others(fight.attacker):
        if not (deciding and seat == view.seat) and is_asked(catalogue, view, fight, seat):
            for card in open_answers(catalogue, view, fight, seat):
                return card
    return None


def after(catalogue: Catalogue, view: RakaView, fight: Fight, move: Move) -> tuple[Fight, int]:
    """The attack once this answer is made, and the hp that it gives the attacker's side."""
    match move:
        case moves.Boost(card=card):
            edge = catalogue[card].amount * (1 if view.me == fight.attacker else -1)
            return replace(fight, waiting=()), edge
        case moves.Redirect(target=target):
            return replace(fight, target=target, waiting=()), 0
        case moves.CounterAttack(card=card, target=target):
            return Fight(view.me, target, counter=catalogue[card].amount), 0
        case _:
            return fight, 0


def unanswered(catalogue: Catalogue, view: RakaView, fight: Fight, edge: int = 0) -> str:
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
