"""Failures that are not bugs. Each message is written for the person who caused it."""

from collections.abc import Iterator
from contextlib import contextmanager

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What stored JSON of the wrong shape can raise."""


class CardGamesError(Exception):
    """The base of every error that this package raises on purpose."""


class IllegalMove(CardGamesError, ValueError):
    """A move that the rules forbid. The match is unchanged."""


class SetupError(CardGamesError, ValueError):
    """An unknown game, bot or house rule, or players and decks that cannot make a match."""


class BotError(CardGamesError):
    """A bot of one's own raised, ran out of time or chose no legal move, in a simulation."""


class DeckError(SetupError):
    """A deck that cannot be found or read. One line per fault."""


@contextmanager
def if_unreadable(refusal: CardGamesError) -> Iterator[None]:
    """Around work on stored data, which can decode and still make no sense."""
    try:
        yield
    except CardGamesError:
        raise
    except UNREADABLE as error:
        raise refusal from error


class NewerFormat(ValueError):
    """Stored by a later release."""
