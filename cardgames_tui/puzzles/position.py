"""From a puzzle's JSON to its position."""

from functools import cache

from cardgames_tui.decks.loading import load_deck
from cardgames_tui.decks.pool import known_cards
from cardgames_tui.engine.codec import decode
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games import find_game
from cardgames_tui.puzzles.catalogue import RIVAL, SOLVER, Json, Puzzle, puzzle_file
from cardgames_tui.puzzles.proof import Problem
from cardgames_tui.table.referee import Referee

PICTURES = ("picture", "small_picture")
CARD_LISTS = ("cards", "ranks")


def names_for(solver: Seat, name: str = SOLVER) -> tuple[str, ...]:
    return (name, RIVAL) if solver == 0 else (RIVAL, name)


def set_up(puzzle: Puzzle, name: str = SOLVER) -> tuple[Referee, Problem]:
    info, file = find_game(puzzle.game), puzzle_file(puzzle.game)
    game, names = info.load(), names_for(puzzle.seat, name)
    stored = (_pictured(info.id, file.decks[at]) | puzzle.deck_changes for at in puzzle.decks)
    decks, rules = game.stored_setup(file.edition, stored, puzzle.rules, len(names))
    state = game.revisions.since(file.edition).update("state", puzzle.state)
    referee = Referee(info, Setup(names, decks, rules), seed=0, state=decode(game.state, state))
    return referee, Problem(info.id, referee.controller, puzzle.seat, puzzle.goal)


def _pictured(game: str, deck: Json) -> Json:
    """A puzzle's cards have their own rules, but the pictures of today's cards of those names."""
    return deck | {
        key: [card | _pictures(game).get(card["name"], {}) for card in deck[key]]
        for key in CARD_LISTS
        if key in deck
    }


@cache
def _pictures(game: str) -> dict[str, Json]:
    cards = list(known_cards(game).values())
    if not cards:
        deck = load_deck(find_game(game).load().default_decks[0], game).model_dump()
        cards = [card for key in CARD_LISTS for card in deck.get(key, ())]
    return {card["name"]: {key: card[key] for key in PICTURES if key in card} for card in cards}
