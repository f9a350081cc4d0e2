"""Reads the ratings: a game's leaderboard, and one person's profile."""

import sqlite3

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.library.ratings.fixed import bot_title, fixed_ratings
from cardgames_tui.library.ratings.ledger import points
from cardgames_tui.link.history import Score
from cardgames_tui.link.leaderboard import SETTLED_AFTER, Profile, Rated

MOST_LISTED, MOST_OPPONENTS = 100, 20
_RATED = "ratings JOIN accounts ON id = account"


def leaderboard(db: sqlite3.Connection, game: str, own: str | None) -> list[Rated]:
    """The best people, one's own account wherever it stands, and the bots; the highest first."""
    ranked = (
        f"SELECT CAST(name AS TEXT), {points('mu')}, CAST(games AS INTEGER), account,"
        " row_number() OVER (ORDER BY games >= ? DESC, mu DESC) AS place"
        f" FROM {_RATED} WHERE game = ?"
    )
    query = f"SELECT * FROM ({ranked}) WHERE place <= ? OR account = ? ORDER BY place"
    rows = db.execute(query, (SETTLED_AFTER, game, MOST_LISTED, own))
    people = [
        Rated(printable(name), round(mu), games, at if games >= SETTLED_AFTER else None, who == own)
        for name, mu, games, who, at in rows
    ]
    bots = [Rated(bot_title(bot), rating) for bot, rating in fixed_ratings(game).items()]
    return sorted(people + bots, key=lambda one: -one.rating)


def profile(db: sqlite3.Connection, game: str, name: str, own: str | None) -> Profile:
    """On a server, whom somebody else has played is their business: a table may be unlisted."""
    query = f"SELECT account, {points('mu')} FROM {_RATED} WHERE game = ? AND name = ?"
    if (row := db.execute(query, (game, printable(name))).fetchone()) is None:
        raise CardGamesError(f"Nobody called {quoted(name)} has a rating in this game.")
    account, now = row
    query = (
        f"SELECT {points('mu_before')}, finished FROM rated_games"
        " WHERE account = ? AND game = ? ORDER BY id"
    )
    games = db.execute(query, (account, game)).fetchall()
    course = [*(round(before) for before, _ in games), round(now)]
    if own not in (None, account):
        return Profile(course, (), 0)
    unfinished = sum(not finished for _, finished in games)
    return Profile(course, _head_to_head(db, game, account), unfinished)


def _head_to_head(db: sqlite3.Connection, game: str, account: str) -> list[tuple[str, Score]]:
    query = (
        "SELECT CAST(name AS TEXT), sum(score > 0), sum(score < 0), sum(score = 0)"
        " FROM rated_games JOIN rated_against AS other ON rated_game = id"
        " WHERE rated_games.account = ? AND game = ? AND finished"
        " GROUP BY coalesce(other.account, name) ORDER BY count(*) DESC, name LIMIT ?"
    )
    rows = db.execute(query, (account, game, MOST_OPPONENTS))
    return [(printable(name), Score(*score)) for name, *score in rows]
