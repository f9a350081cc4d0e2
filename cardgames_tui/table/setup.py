"""The one way from what was asked for to a match that is ready to deal."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from cardgames_tui.decks.loading import DeckSource, load_deck
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.plan import DeckChoice, Plan, named
from cardgames_tui.roster.lookup import find_bot
from cardgames_tui.table.referee import Referee

Decks = DeckSource | Sequence[DeckSource] | None


def referee_for(plan: Plan, decks: Decks = None) -> Referee:
    """Checks everything, so that `start` cannot fail. A program may give its `decks` apart."""
    info = find_game(plan.game)
    check_player_count(info, len(plan.players))
    names = [player.name for player in named(plan.players)]
    for player in plan.players:
        if player.read_persona() is None and player.bot is not None:
            find_bot(info, player.bot)
    if decks is None:
        decks = [_deck_source(info, choice) for choice in plan.decks]
    if len(plan.starts) not in (0, len(names)):
        raise SetupError(f"Give a start for every seat or for none, not {len(plan.starts)}.")
    setup = replace(make_setup(info, names, decks, plan.rules), starts=plan.starts)
    referee = Referee(info, setup, chosen_seed(plan.seed))
    referee.seed_was_chosen = plan.seed is not None
    return referee


def deck_data(deck: Deck) -> dict[str, Any]:
    """The deck as a plan or a save holds it."""
    return deck.model_dump(mode="json", by_alias=True)


def check_player_count(info: GameInfo, count: int) -> None:
    if count not in info.players:
        raise SetupError(f"{info.title} is for {info.player_counts()}, not {count}.")


def make_setup(
    info: GameInfo, names: Sequence[str], decks: Decks, rules: Mapping[str, object] | None
) -> Setup[Any, Any]:
    check_player_count(info, len(names))
    if not isinstance(rules, Mapping | None):
        raise SetupError(f"rules must be a dict of names and values, not {quoted(rules)}.")
    house_rules = info.load().house_rules.parse(rules or {})
    return Setup(tuple(names), _decks_for(info, len(names), decks), house_rules)


def chosen_seed(seed: int | None) -> int:
    """The seed given, or one too large for a player to find by trying them against a hand."""
    if seed is None:
        return secrets.randbits(53)
    if not isinstance(seed, int):
        raise SetupError(f"The seed must be a whole number, not {quoted(seed)}.")
    return seed


def deck_sources(given: Decks) -> list[DeckSource]:
    """Anything but a list is taken for one deck, and `load_deck` says if it is not."""
    if isinstance(given, str) or not isinstance(given, Sequence):
        return [] if given is None else [given]
    return list(given)


def _deck_source(info: GameInfo, choice: DeckChoice) -> DeckSource:
    if isinstance(choice, str):
        return choice
    try:
        deck: Deck = info.load().deck.model_validate(choice)
    except ValueError:
        raise DeckError(f"{quoted(choice.get('name'))} is not a deck for {info.title}.") from None
    return deck


def _decks_for(info: GameInfo, seats: int, given: Decks) -> tuple[Deck, ...]:
    game = info.load()
    sources = deck_sources(given)
    if len(sources) not in (0, 1, seats):
        raise SetupError(f"Give one deck for all or one a seat, not {len(sources)} for {seats}.")
    decks = [load_deck(source, info.id) for source in sources or game.default_decks[:seats]]
    if game.deck_per_seat:
        return tuple(decks[seat % len(decks)] for seat in range(seats))
    if any(deck != decks[0] for deck in decks):
        raise SetupError(f"In {info.title} all the players share one deck; give only one.")
    return (decks[0],)
