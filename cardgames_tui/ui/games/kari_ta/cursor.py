"""Choosing a move: ← → pick the card to act with, and ↑ ↓ the way to use it."""

from typing import Literal, NamedTuple

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.pieces import Ref
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text.refusals import subject_of
from cardgames_tui.ui.games.cursor import Cursor


class Spot(NamedTuple):
    """Something on screen: a place in the hand, a unit or chain by id, or a player by seat."""

    zone: Literal["hand", "field", "player", "done"]
    number: int = 0


DONE = Spot("done")


def spot_of(view: KariTaView, ref: Ref) -> Spot:
    """Equipment is shown on its bearer, and an effect in its chain."""
    if ref.kind == "player":
        return Spot("player", ref.seat)
    side = view.sides[ref.seat]
    holders = [unit.id for unit in side.units for gear in unit.equipment if gear.id == ref.id]
    holders += [chain.id for chain in side.chains for link in chain.links if link.id == ref.id]
    return Spot("field", holders[0] if holders else ref.id)


def target_of(move: Move) -> Ref | None:
    match move:
        case moves.Cast(target=ref) | moves.Activate(target=ref) | moves.Equip(unit=ref):
            return ref
        case moves.Attach(chain=ref) | moves.Divert(attacker=ref):
            return ref
        case moves.Order(target=int() as seat):
            return Ref("player", seat)
    return None


class SpotCursor(Cursor[Spot]):
    def __init__(self, prompt: Prompt, view: KariTaView, seat: Seat) -> None:
        self._view, self.seat = view, seat
        by_subject: dict[str | Spot, list[Choice]] = {}
        for choice in prompt.choices:
            subject = subject_of(choice.move) or DONE
            key = spot_of(view, subject) if isinstance(subject, Ref) else subject
            by_subject.setdefault(key, []).append(choice)
        held = {Spot("hand", at): card for at, card in enumerate(view.hand) if card in by_subject}
        stops = {spot: by_subject[card] for spot, card in held.items()}
        stops |= {key: ways for key, ways in by_subject.items() if isinstance(key, Spot)}
        super().__init__(prompt, stops)

    def aimed_at(self, way: int | None = None) -> Spot | None:
        target = target_of(self.ways[self.way if way is None else way].move)
        return spot_of(self._view, target) if target else None

    def can_aim_at(self, spot: Spot) -> bool:
        return any(self.aimed_at(way) == spot for way in range(len(self.ways)))

    def aim(self, spot: Spot) -> bool:
        """Take the first way of using the focused card on that spot, if there is one."""
        ways = [at for at in range(len(self.ways)) if self.aimed_at(at) == spot]
        self.way = ways[0] if ways else self.way
        return bool(ways)
