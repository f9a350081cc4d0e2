"""A run and its own copy of the book, to and from their rows."""

import json
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from sqlite3 import Connection

from cardgames_tui.campaign.book import Book
from cardgames_tui.campaign.run import Run
from cardgames_tui.campaign.shipped import shipped_book
from cardgames_tui.campaign.view import heading, standing
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError, if_unreadable
from cardgames_tui.link.campaign import OCCASION
from cardgames_tui.link.plan import Occasion
from cardgames_tui.store import campaigns as rows


class Unreadable(CardGamesError):
    pass


def occasion_of(number: int, run: Run) -> Occasion:
    return Occasion(OCCASION, f"{number}/{run.stage}")


def using(number: int) -> AbstractContextManager[None]:
    problem = "is damaged, or from a newer cardgames-tui. You can begin another"
    return if_unreadable(Unreadable(f"Run {number} {problem}."))


def load(db: Connection, number: int, account: str | None = None) -> tuple[Book, Run]:
    with using(number):
        if texts := rows.read(db, number, account):
            return _book(texts[0]), decode(Run, json.loads(texts[1]))
    raise Unreadable(f"You have no run {number}.")


def save(db: Connection, number: int, book: Book, run: Run) -> None:
    summary = f"{heading(book, run)}: {standing(book, run)}"
    position = json.dumps(encode(run), separators=(",", ":"))
    rows.save(db, number, rows.Standing(summary, run.wins, run.points, run.ending), position)


@lru_cache(maxsize=4)
def _book(text: str) -> Book:
    return Book.model_validate_json(text)


@cache
def shipped_text() -> str:
    return shipped_book().model_dump_json()
