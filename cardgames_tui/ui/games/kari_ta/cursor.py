"""Choosing a move: ← → pick the card to act with, and ↑ ↓ the way to use it."""

from typing import Literal, NamedTuple

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta import moves
from cardgames_tui.games.kari_ta.pieces import Ref
from cardgames_tui.games.kari_ta.refusals import subject_of
from cardgames_tui.games.kari_ta.view import KariTaView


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


class Cursor:
    def __init__(self, prompt: Prompt, view: KariTaView, seat: Seat) -> None:
        self._view, self.seat = view, seat
        self._default = prompt.choices[prompt.default]
        by_subject: dict[str | Spot, list[Choice]] = {}
        for choice in prompt.choices:
            subject = subject_of(choice.move) or DONE
            key = spot_of(view, subject) if isinstance(subject, Ref) else subject
            by_subject.setdefault(key, []).append(choice)
        held = {Spot("hand", at): card for at, card in enumerate(view.hand) if card in by_subject}
        self.ways = {spot: by_subject[card] for spot, card in held.items()}
        self.ways |= {key: ways for key, ways in by_subject.items() if isinstance(key, Spot)}
        self.spot, self.way = DONE, 0
        self.point_at(self._default.move)

    @property
    def choice(self) -> Choice:
        return self.ways[self.spot][self.way]

    def playable(self, spot: Spot) -> bool:
        return any(not choice.refusal for choice in self.ways.get(spot, ()))

    def point_at(self, move: Move) -> None:
        self.spot, self.way = next(
            (spot, at)
            for spot, ways in self.ways.items()
            for at, choice in enumerate(ways)
            if choice.move == move
        )

    def go_to(self, spot: Spot) -> None:
        ways = self.ways[spot]
        legal = (at for at, choice in enumerate(ways) if not choice.refusal)
        self.spot = spot
        self.way = ways.index(self._default) if self._default in ways else next(legal, 0)

    def pick(self, index: int) -> None:
        self.go_to(list(self.ways)[index % len(self.ways)])

    def step(self, step: int) -> None:
        self.pick(list(self.ways).index(self.spot) + step)

    def turn(self, step: int) -> None:
        self.way = (self.way + step) % len(self.ways[self.spot])

    def aimed_at(self, way: int | None = None) -> Spot | None:
        target = target_of(self.ways[self.spot][self.way if way is None else way].move)
        return spot_of(self._view, target) if target else None

    def aim(self, spot: Spot) -> bool:
        """Take the first way of using the focused card on that spot, if there is one."""
        ways = [at for at in range(len(self.ways[self.spot])) if self.aimed_at(at) == spot]
        self.way = ways[0] if ways else self.way
        return bool(ways)
