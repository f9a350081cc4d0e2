"""Each player's record, from tallies of finished games."""

import json
from collections import defaultdict
from collections.abc import Iterable

from cardgames_tui.engine.names import name_key
from cardgames_tui.engine.text import printable
from cardgames_tui.link.history import Score, Standing
from cardgames_tui.store.history import Tally

Who = tuple[bool, str, str]
"""Whether it is a bot; its level or the key of a person's name; and the account.

The name counts too because people at one guest's keyboard share that guest's account.
"""


def standings(tallies: Iterable[Tally]) -> list[Standing]:
    names: dict[Who, str] = {}
    overall: defaultdict[Who, Score] = defaultdict(Score)
    against: defaultdict[Who, defaultdict[Who, Score]] = defaultdict(lambda: defaultdict(Score))
    for tally in tallies:
        seats = _seats(tally)
        # Several bots of one level count once, in the best of their places.
        places: dict[Who, int] = {}
        for who, name, place in sorted(seats, key=lambda seat: -seat[2]):
            names[who], places[who] = max(name, names.get(who, name)), place
        if len(places) < 2:
            continue
        for who, place in places.items():
            others = {other: at for other, at in places.items() if other != who}
            overall[who] += _score(place, min(others.values()), tally.games)
            for other, at in others.items():
                against[who][other] += _score(place, at, tally.games)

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
    """A seat that a bot covered for its owner is still the owner's."""
    seats = []
    for account, name, bot, place in json.loads(tally.seats):
        is_bot = bool(bot) and account is None
        has_name = not is_bot or str(bot).removeprefix("persona:") == str(name).lower()
        shown = printable(str(name) if has_name else f"Bot ({bot})")
        seats.append(((is_bot, name_key(shown), account or ""), shown, place))
    return seats


def _score(place: int, other: int, games: int) -> Score:
    return Score(games * (place < other), games * (place > other), games * (place == other))
