"""Who meets whom in each round."""

from collections.abc import Sequence

from cardgames_tui.competition.pairing import Pairing, so_far
from cardgames_tui.link.competition import Competition

Round = list[Pairing]


def series(competition: Competition) -> list[Round]:
    everybody = tuple(range(len(competition.entrants)))
    return [[so_far(competition, Pairing(0, 0, everybody), "decide")]]


def round_robin(competition: Competition) -> list[Round]:
    """The first seat is shared out as evenly as it can be."""
    count = len(competition.entrants)
    rounds = []
    for turn in range(count - 1 + count % 2):
        pairs = (_odd_round if count % 2 else _even_round)(count, turn)
        seated = (sorted(pair, reverse=sum(pair) % 2 == 0) for pair in pairs)
        pairings = (Pairing(turn, table, (*pair, None)[:2]) for table, pair in enumerate(seated))
        rounds.append([so_far(competition, one, "draw") for one in pairings])
    return rounds


def _even_round(count: int, turn: int) -> list[list[int]]:
    """The circle method."""
    circle = count - 1
    rest = [[(turn + step) % circle, (turn - step) % circle] for step in range(1, count // 2)]
    return [[turn, circle], *rest]


def _odd_round(count: int, turn: int) -> list[list[int]]:
    """After Warut Suksompong: whoever has the bye plays last before it, and first after it.

    By the circle method they would wait for two whole rounds. Table 0 is the bye.
    """
    tables = (count + 1) // 2
    seated: list[list[int]] = [[] for _ in range(tables)]
    for first in range(1, tables):
        seated[(first + max(0, turn + 1 - 2 * first)) % tables].append(2 * first - 2)
        seated[(first + min(turn, count + 1 - 2 * first)) % tables].append(2 * first - 1)
    seated[(turn + 1) // 2 % tables].append(count - 1)
    return seated


def knockout(competition: Competition, entrants: Sequence[int], first: int = 0) -> list[Round]:
    """The first of the entrants get the byes. `first` is the number of its first round."""
    order = [0]
    while len(order) < len(entrants):
        order = [one for seed in order for one in (seed, 2 * len(order) - 1 - seed)]
    slots = [(entrants[seed] if seed < len(entrants) else None, True) for seed in order]
    rounds: list[Round] = []
    while len(slots) > 1:
        pairings = []
        for table, pair in enumerate(zip(slots[::2], slots[1::2], strict=True)):
            pairing = Pairing(first + len(rounds), table, tuple(side for side, _ in pair))
            is_known = all(known for _, known in pair)
            pairings.append(so_far(competition, pairing, "advance") if is_known else pairing)
        rounds.append(pairings)
        slots = [(one.winner, bool(one.end)) for one in pairings]
    return rounds
