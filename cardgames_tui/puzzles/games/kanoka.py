"""The deck is cut down, so that only a few discs are unseen. Every order of them is tried."""

from collections import Counter
from itertools import permutations

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.state import KanokaState
from cardgames_tui.puzzles.games import Unprovable

MOST_UNSEEN = 6


def worlds(rules: KanokaController, state: KanokaState, seat: Seat) -> list[KanokaState]:
    shown, face_down = _rivals_hand(state, seat)
    discs, found = sorted(face_down + state.pile), []
    if len(discs) > MOST_UNSEEN or rules.rules.blind:
        raise Unprovable
    for order in dict.fromkeys(permutations(discs)):
        world = state.copy()
        world.hands[1 - seat] = [*shown, *order[: len(face_down)]]
        world.pile = list(order[len(face_down) :])
        found.append(world)
    return found


def brief(rules: KanokaController, state: KanokaState, seat: Seat) -> list[str]:
    def valued(disc: Disc) -> str:
        return (
            f"{disc} ({rules.tables.value(disc, 'offense')}/{rules.tables.value(disc, 'defense')})"
        )

    shown, face_down = _rivals_hand(state, seat)
    counts = Counter(sorted(face_down + state.pile))
    unseen = (f"{many} × " * (many > 1) + valued(disc) for disc, many in counts.items())
    where = "Unseen, in its hand or the pile" if face_down else "In the pile"
    lines = {"Rival holds (offense/defense)": [*map(valued, shown)], where: [*unseen]}
    return [f"{what}: {', '.join(discs)}." for what, discs in lines.items() if discs]


def beaten(rules: KanokaController, state: KanokaState, seat: Seat) -> bool:
    return state.life[seat] <= 0


def _rivals_hand(state: KanokaState, seat: Seat) -> tuple[list[Disc], list[Disc]]:
    shown, face_down = list(state.known[1 - seat]), list(state.hands[1 - seat])
    # A known disc stays so while it is put forward.
    if (pick := state.picks[1 - seat]) and pick in shown:
        shown.remove(pick)
    for disc in shown:
        face_down.remove(disc)
    return shown, face_down
