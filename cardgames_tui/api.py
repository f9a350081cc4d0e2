"""The public way to play a game from a program."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.text import quoted
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import Decks, check_player_count, make_setup, referee_for


class Advice(NamedTuple):
    move: Move
    reason: str


class Match:
    """One game in progress. Seats count from 0."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that have a move; empty once the game is over."""
        return self._referee.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._referee.outcome

    def legal(self, seat: int) -> Sequence[Move]:
        """Empty unless the seat is to act."""
        return self._referee.legal(seat)

    def play(self, seat: int, move: Move) -> list[Event]:
        """Return all that followed, secrets included, or raise IllegalMove and change nothing."""
        return self._referee.play(seat, move)

    def view(self, seat: int | None) -> Any:
        """What that seat may know; with None, what a spectator may."""
        if seat is not None:
            self._referee.require_seat(seat)
        return self._referee.view(seat)

    def suggest(self, seat: int, level: str = "hard") -> Move:
        """What a bot would play from this seat's view."""
        return self._referee.bot_turn(seat, level).decide()

    def hint(self, seat: int) -> Advice:
        """What `t` shows a player: the hard bot's move, and why."""
        turn = self._referee.bot_turn(seat, "hard")
        move = turn.decide()
        return Advice(move, self._referee.game.reason(turn.controller, turn.view, move))


def new_match(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    decks: Decks = None,
    rules: Mapping[str, Any] | None = None,
) -> Match:
    """Deal a game for a number of players, or for a list of names."""
    info = find_game(game)
    if isinstance(players, int):
        check_player_count(info, players)
        players = [""] * players
    elif isinstance(players, str) or not _are_names(players):
        raise SetupError(f"players must be a number or a list of names, not {quoted(players)}.")
    if decks is None and len(players) in info.players:
        decks = _usual_decks(info, len(players))
    plan = Plan(info.id, tuple(map(Player, players)), (), {} if rules is None else rules, seed)
    referee = referee_for(plan, decks)
    referee.start()
    return Match(referee)


def _are_names(players: object) -> bool:
    return isinstance(players, Sequence) and all(isinstance(name, str) for name in players)


@cache
def _usual_decks(info: GameInfo, players: int) -> tuple[Deck, ...]:
    """Reading them takes longer than a whole game, and they never change."""
    return make_setup(info, [""] * players, None, None).decks
