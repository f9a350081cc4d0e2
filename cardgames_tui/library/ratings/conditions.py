"""Whether a match is rated, as far as its set-up decides it."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from cardgames_tui.decks.fairness import has_shipped_cards, why_custom
from cardgames_tui.engine.controller import Setup
from cardgames_tui.library.ratings.fixed import fixed_ratings
from cardgames_tui.link.plan import Player
from cardgames_tui.link.ratings import Reason


def facts_of(
    game: str, setup: Setup[Any, Any], players: Sequence[Player], accounts: Sequence[str | None]
) -> dict[Reason, bool]:
    """A seat with an account is a person's, even while a bot covers it."""
    people = [account for account in accounts if account is not None]
    seats = zip(players, accounts, cycle(setup.decks))
    bots = [(player, deck) for player, account, deck in seats if player.bot and account is None]
    return {
        "nobody": not people,
        "bot": any(bot.persona or bot.bot not in fixed_ratings(game) for bot, _ in bots),
        "keyboard": len(set(people)) < len(people),
        "rules": bool(setup.rules.model_dump(exclude_defaults=True) or setup.starts),
        "deck": any(map(why_custom, setup.decks)),
        # It would be easy to build a fair deck that cannot win.
        "bot's deck": not all(has_shipped_cards(deck) for _, deck in bots),
    }
