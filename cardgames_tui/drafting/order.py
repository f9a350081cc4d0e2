"""Who may pick when. It follows from how many cards each seat has taken, which is public.

A pack goes from each seat to the next, and a seat opens a new one when it has had all those of a
round. Nobody waits for more than the seat before them, so packs may queue.
"""

from collections.abc import Sequence
from typing import Literal

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.seats import Seat

Kind = Literal["draft", "sealed"]
Stage = Literal["picking", "waiting", "building", "ready"]
ACTIVE: tuple[Stage, ...] = ("picking", "building")

GAME = "kari-ta"
SEATS = range(2, 9)
PACK_SIZE = 14
ROUNDS, PACKS_A_ROUND, PICKS_A_PACK = 3, 4, 3
"""A seat sees this many packs in a round, and takes this many cards from each."""
PACKS = ROUNDS * PACKS_A_ROUND
PICKS = PACKS * PICKS_A_PACK
SEALED_PACKS = 4
RULES: dict[Kind, str] = {
    "draft": f"Take {PICKS_A_PACK} cards from each of {PACKS} passing packs, and build a deck.",
    "sealed": f"Open {SEALED_PACKS} packs of your own, and build a deck from them.",
}


def check_seats(kind: Kind, seats: int) -> None:
    if seats not in SEATS:
        what = "A draft" if kind == "draft" else "Sealed"
        raise SetupError(f"{what} is for {SEATS[0]} to {SEATS[-1]} players, not {seats}.")


def packs_waiting(taken: Sequence[int], seat: Seat) -> int:
    """How many packs a seat can pick from before any other seat moves."""
    had, passed = taken[seat] // PICKS_A_PACK, taken[seat - 1] // PICKS_A_PACK
    packs = range(had, PACKS)
    missing = (at for at in packs if at % PACKS_A_ROUND and at > passed)
    return max(0, next(missing, PACKS) - had)


def next_at_keyboard(stages: Sequence[Stage], people: Sequence[Seat], last: Seat) -> Seat | None:
    """Whoever has it keeps it while they can go on. Then it follows the packs."""
    in_order = sorted(people, key=lambda seat: (seat - last) % len(stages))
    return next((seat for seat in in_order if stages[seat] in ACTIVE), None)


def turns_left(
    taken: Sequence[int], ready: Sequence[bool], people: Sequence[Seat], first: Seat
) -> int:
    """At one keyboard, with bots in the other seats. A person's last turn includes building."""
    taken, ready, seats = list(taken), list(ready), range(len(taken))

    def stages() -> list[Stage]:
        return [stage_of(taken, seat, is_ready=ready[seat]) for seat in seats]

    def go_on(movers: Sequence[Seat]) -> None:
        while active := [seat for seat in movers if stages()[seat] in ACTIVE]:
            for seat in active:
                ready[seat] = taken[seat] >= PICKS
                taken[seat] += packs_waiting(taken, seat) * PICKS_A_PACK

    bots, turns = [seat for seat in seats if seat not in people], 0
    go_on(bots)
    while (seat := next_at_keyboard(stages(), people, first)) is not None:
        go_on([seat, *bots])
        first, turns = seat, turns + 1
    return turns


def stage_of(taken: Sequence[int], seat: Seat, *, is_ready: bool) -> Stage:
    if taken[seat] >= PICKS:
        return "ready" if is_ready else "building"
    return "picking" if packs_waiting(taken, seat) else "waiting"
