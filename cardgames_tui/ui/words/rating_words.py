"""Ratings in words, for the full screen and as lines of text."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.library import Library
from cardgames_tui.link.ratings import Stake

if TYPE_CHECKING:
    from cardgames_tui.link.leaderboard import Profile, Rated

AFTER_HELP: Mapping[Stake, str] = {
    "open": "With it, this game will not be rated.",
    "placed": "This game is rated. After any help a win gains nothing, and a loss still counts.",
}
AT_STAKE = "Your rating is at stake now. After a hint or guide, a win gains nothing."
LEFT_UNFINISHED = "Until it is finished, your rating counts it as lost."
NOBODY_RATED = "Nobody is rated yet. Play with the usual rules and decks, and without hints."
RECENT = 10


def unfinished(profile: "Profile") -> str:
    return f"{counted(profile.unfinished, 'unfinished game')} counted as lost"


def rating_lines(library: Library, game: str | None) -> Iterator[str]:
    """Each leaderboard that has a person on it, with the profiles of those at this keyboard."""
    for info in GAMES.values() if game is None else [GAMES[game]]:
        board = library.ratings(info.id)
        if any(one.games for one in board):
            yield f"Ratings in {info.title}:"
            for one in board:
                yield f"  {_standing(one)}"
                if one.games and (one.is_own or library.has_files):
                    yield from (
                        f"    {line}" for line in _story(library.profile(info.id, one.name))
                    )


def _standing(one: "Rated") -> str:
    if one.games is None:
        return f"{one.name}: {one.rating}, fixed"
    place = "provisional" if one.rank is None else f"rank {one.rank}"
    return f"{one.name}: {one.rating}, {place}, after {counted(one.games, 'game')}"


def _story(profile: "Profile") -> Iterator[str]:
    lately = ", ".join(map(str, profile.course[-RECENT:]))
    yield f"lately {lately}; at best {max(profile.course)}"
    yield from (f"rated games against {name}: {score}" for name, score in profile.against)
    if profile.unfinished:
        yield unfinished(profile)
