"""Checks a competition's terms and entries, and stores it. After this no deal can fail."""

import sqlite3
from collections.abc import Sequence
from string import ascii_uppercase

from cardgames_tui.decks.loading import load_deck
from cardgames_tui.drafting.order import GAME, check_seats
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.names import name_key
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.library.competitions import rows
from cardgames_tui.library.drafts.stored import open_packs
from cardgames_tui.link.competition import BEST_OF, ENTRANTS, Entry, Terms
from cardgames_tui.link.plan import LONGEST_NAME, DeckChoice, Plan, Player, newly_named
from cardgames_tui.roster.lookup import find_bot
from cardgames_tui.roster.rivals import rival_name
from cardgames_tui.table.setup import chosen_seed, deck_data, referee_for

MOST_GAMES = 15
"""In a rotation."""


def create(db: sqlite3.Connection, terms: Terms, entries: Sequence[Entry]) -> int:
    """One that has begun. It trusts the entries' accounts and paths, so no guest's come here."""
    terms, entries = checked(terms, entries)
    number = rows.insert(db, terms, drawn(terms, entries), "playing")
    open_packs(db, number)
    return number


def drawn(terms: Terms, entries: Sequence[Entry]) -> Sequence[Entry]:
    """A tournament's are put in order by lot, which settles its pairings and byes."""
    if terms.format == "series":
        return entries
    if len(entries) < terms.entrants[0]:
        _refuse_count(terms, len(entries))
    return generator(chosen_seed(terms.seed), "draw", 0).sample(entries, len(entries))


def checked(terms: Terms, entries: Sequence[Entry]) -> tuple[Terms, list[Entry]]:
    """With names that tell them apart, and copies of their decks. There may be too few as yet."""
    if not 0 < len(terms.games) <= MOST_GAMES:
        raise SetupError(f"Name from 1 to {MOST_GAMES} games.")
    if terms.best_of not in BEST_OF:
        raise SetupError(f"A series is the best of 1 to {BEST_OF[-1]} games, not {terms.best_of}.")
    if not 0 < len(entries) <= terms.entrants[-1]:
        _refuse_count(terms, len(entries))
    infos = [find_game(game) for game in terms.games]
    terms = replace(terms, games=tuple(info.id for info in infos))
    _check_packs(terms, entries)
    if terms.rules and len(set(terms.games)) > 1:
        raise SetupError("House rules belong to one game, so a rotation cannot have any.")
    players = [Player(one.name, one.bot) for one in entries]
    if terms.format != "series" or sum(one.bot is not None for one in players) > 1:
        players = _bots_named(infos[0], players)
    entries = [
        replace(one, name=player.name, deck=_copy_of(one.deck, infos))
        for one, player in zip(entries, newly_named(players), strict=True)
    ]
    for info in set(infos):
        for bot in {one.bot for one in entries if one.bot is not None}:
            find_bot(info, bot)
        # Each entrant's deck is tried once, against the first's.
        pairs = [(0, at) for at in range(len(entries))]
        for seats in [range(len(entries))] if terms.format == "series" else pairs:
            nameless = (Player(""),) * len(seats)
            referee_for(Plan(info.id, nameless, decks_for(info, entries, seats), terms.rules))
    return terms, entries


def decks_for(
    info: GameInfo, entries: Sequence[Entry], seats: Sequence[int]
) -> tuple[DeckChoice, ...]:
    """Somebody who brought none for this game has one of its usual decks, and keeps to it."""
    game = info.load()

    def deck_of(entrant: int) -> DeckChoice:
        own = entries[entrant].deck
        if own and not isinstance(own, str) and own.get("game") == info.deck_family:
            return own
        return game.default_decks[entrant % len(game.default_decks) if game.deck_per_seat else 0]

    return tuple(map(deck_of, seats))


def _copy_of(deck: DeckChoice | None, infos: Sequence[GameInfo]) -> DeckChoice | None:
    """A name or a path is looked for among the first game's decks."""
    if isinstance(deck, str):
        return deck_data(load_deck(deck, infos[0].id))
    if deck is not None and deck.get("game") not in [info.deck_family for info in infos]:
        raise SetupError(f"{quoted(deck.get('name'))} is not a deck for {infos[0].title}.")
    return deck


def _bots_named(info: GameInfo, players: Sequence[Player]) -> list[Player]:
    """By level and letter. "Bot 3" would say nothing in a bracket, and be lost in a score."""
    found, taken = [], {name_key(player.name) for player in players}
    for player in players:
        if player.bot is not None and not player.name:
            bot = find_bot(info, player.bot)
            base = (rival_name(bot.name) or f"{bot.name.capitalize()} bot")[: LONGEST_NAME - 2]
            names = (base, *(f"{base} {letter}" for letter in ascii_uppercase[1:]))
            player = replace(player, name=next(one for one in names if name_key(one) not in taken))
            taken.add(name_key(player.name))
        found.append(player)
    return found


def _check_packs(terms: Terms, entries: Sequence[Entry]) -> None:
    if terms.packs and (terms.games != (GAME,) or terms.format == "series"):
        raise SetupError("Only a tournament of Kari-Ta can be played with packs.")
    if terms.packs and any(one.deck for one in entries):
        raise SetupError("Nobody brings a deck: each is built from the packs.")


def _refuse_count(terms: Terms, count: int) -> None:
    if terms.packs:
        check_seats(terms.packs, count)
    hint = "; two can play a series" * (count == 2)
    raise SetupError(
        f"A tournament is for {ENTRANTS[0]} to {ENTRANTS[-1]} players, not {count}{hint}."
    )
