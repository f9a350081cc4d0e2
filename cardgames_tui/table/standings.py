"""Each player's record, from tallies of finished games."""

import json
from collections import defaultdict
from collections.abc import Iterable
from itertools import permutations

from cardgames_tui.engine.text import printable
from cardgames_tui.link.history import Score, Standing
from cardgames_tui.store.history import Tally

Who = tuple[bool, str]
"""Whether it is a bot, and a person's name without case or a bot's level."""


def standings(tallies: Iterable[Tally]) -> list[Standing]:
    names: dict[Who, str] = {}
    overall: defaultdict[Who, Score] = defaultdict(Score)
    against: defaultdict[Who, defaultdict[Who, Score]] = defaultdict(lambda: defaultdict(Score))
    for tally in tallies:
        seats = _seats(tally)
        for at, (who, name, place) in enumerate(seats):
            names[who] = name
            best_other = min(other[2] for other in seats[:at] + seats[at + 1 :])
            overall[who] += _score(place, best_other, tally.games)
        for (who, _, place), (other, _, other_place) in permutations(seats, 2):
            if who != other:
                against[who][other] += _score(place, other_place, tally.games)

    def most_played(scores: dict[Who, Score]) -> list[Who]:
        return sorted(scores, key=lambda who: (who[0], -scores[who].played, who[1]))

    return [
        Standing(
            names[who],
            overall[who],
            [(names[other], against[who][other]) for other in most_played(against[who])],
        )
        for who in most_played(overall)
    ]


def _seats(tally: Tally) -> list[tuple[Who, str, int]]:
    """Nobody, if the row is damaged."""
    seats = []
    try:
        for player, place in zip(
            json.loads(tally.players), json.loads(tally.placings), strict=True
        ):
            bot = player["bot"]
            name = printable(f"Bot ({bot})" if bot else str(player["name"]))
            seats.append(((bool(bot), name.casefold()), name, int(place)))
    except (ValueError, LookupError, TypeError):
        return []
    return seats if len(seats) > 1 else []


def _score(place: int, other: int, games: int) -> Score:
    return Score(games * (place < other), games * (place > other), games * (place == other))
