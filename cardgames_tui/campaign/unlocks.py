"""What a player may begin with, given the runs that they have won; and the run of the day."""

from collections.abc import Collection

from cardgames_tui.campaign.book import Book
from cardgames_tui.campaign.run import Run
from cardgames_tui.campaign.view import face
from cardgames_tui.campaign.wording import rank_words
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.text import listed
from cardgames_tui.link.campaign import Choice, NewRun, Outset

Wins = Collection[tuple[str, int]]
"""The clan and the rank of each."""


def outsets(book: Book, wins: Wins) -> tuple[Outset, ...]:
    found = []
    for key, starter in book.starters.items():
        best = max((rank for clan, rank in wins if clan == starter.clan), default=0)
        refusal = f"Win a run with the {starter.clan} first." * (starter.locked and not best)
        about = f"{starter.kariqo} kariqo. {starter.about}"
        choice = Choice(starter.name, about, refusal, face(book.cards[starter.art]))
        found.append(Outset(key, starter.clan, choice, tuple(starter.deck), best))
    return tuple(found)


def ranks(book: Book, wins: Wins) -> tuple[Choice, ...]:
    best = max((rank for _, rank in wins), default=0)
    return tuple(
        Choice(rank.name, rank_words(book, rank), f"Win at rank {below} first." * (below > best))
        for below, rank in enumerate(book.ranks)
    )


def opened_by(book: Book, run: Run, earlier: Wins) -> str:
    """What a won run added to the `earlier` wins, as a sentence."""
    clan, news = book.starters[run.starter].clan, []
    if max((rank for _, rank in earlier), default=0) < run.rank < len(book.ranks):
        news.append(f"rank {run.rank + 1} ({book.ranks[run.rank].name})")
    if all(winner != clan for winner, _ in earlier):
        decks = book.starters.values()
        news += [f"a new deck, the {one.name}" for one in decks if one.locked and one.clan == clan]
    return f"This win opened {listed(news)}." if news else ""


def daily(book: Book, day: str) -> NewRun:
    """It may lend a deck that is still locked."""
    rng = generator(0, day, 0)
    return NewRun(rng.choice(list(book.starters)), 1, rng.getrandbits(53), daily=True)
