"""The public way to play a game from a program."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from random import Random
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import BotError, SetupError
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.observation import FORMAT, Observation
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.roster.fault import BotFault
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import (
    Decks,
    check_player_count,
    chosen_seed,
    make_setup,
    referee_for,
)

Seen = TypeVar("Seen", default=Any)
AnyMove = Move | str | Mapping[str, Any]
"""A move, its string, or its `as_dict()`."""


class Advice(NamedTuple):
    move: Move
    reason: str


class Match(Generic[Seen]):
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

    def legal(self, seat: int) -> Sequence[Any]:
        """Empty unless the seat is to act."""
        return self._referee.legal(seat)

    def play(self, seat: int, move: AnyMove) -> list[Event]:
        """Return all that followed, secrets included, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = _meant(move, self._referee.legal(seat))
        return self._referee.play(seat, move)

    def observe(self, seat: int | None) -> Seen:
        """All that the seat may know, as plain data; with None, what a spectator may."""
        referee = self._referee
        seen: Seen = _observation(referee.info, referee.setup, referee.controller, self.view(seat))
        return seen

    def copy(self) -> "Match[Seen]":
        """It has the same cards and the same luck to come, and goes its own way."""
        return Match(self._referee.copy())

    def view(self, seat: int | None) -> Any:
        """What that seat may know; with None, what a spectator may."""
        if seat is not None:
            self._referee.require_seat(seat)
        return self._referee.view(seat)

    def suggest(self, seat: int, level: str = "hard") -> Move:
        """What a bot would play from this seat's view."""
        try:
            return self._referee.bot_turn(seat, str(level)).decide()
        except BotFault as fault:
            raise BotError(f"The bot {quoted(level)} {fault.what}.\n{fault.details}") from None

    def hint(self, seat: int) -> Advice:
        """What `t` shows a player: the hard bot's move, and why."""
        turn = self._referee.bot_turn(seat, "hard")
        move = turn.decide()
        return Advice(move, self._referee.game.reason(turn.controller, turn.view, move))


class Turn(Generic[Seen]):
    """A decision, as a bot is given it. It is made from a view, so it holds no secret."""

    def __init__(
        self,
        info: GameInfo,
        setup: Setup,
        rules: GameController,
        view: Any,
        moves: Sequence[Move],
        rng: Random,
    ) -> None:
        self.seat: int = view.seat
        self.moves: list[Any] = list(moves)
        self.rng = rng
        self._info, self._setup, self._rules, self._view = info, setup, rules, view

    @cached_property
    def observation(self) -> Seen:
        seen: Seen = _observation(self._info, self._setup, self._rules, self._view)
        return seen

    def sample(self) -> Match[Seen]:
        """A match at this decision, with all that the seat cannot know dealt at random."""
        state, luck = self._rules.sample(self._view, self.rng), self.rng.getrandbits(53)
        return Match(Referee(self._info, self._setup, luck, self._rules, state))


Choose = Callable[[Turn], AnyMove]


def choice_of(
    choose: Choose,
    info: GameInfo,
    setup: Setup,
    rules: GameController,
    view: Any,
    moves: Sequence[Move],
    rng: Random,
) -> Move:
    """Given its first three arguments, this is a `Bot` that raises BotFault."""
    try:
        move = _meant(choose(Turn(info, setup, rules, view, moves, rng)), moves)
        if isinstance(move, Move) and move in moves:
            return move
        returned = quoted(move)  # Even this may run the bot's code.
    except (Exception, SystemExit) as error:
        raise BotFault.raised(error) from None
    legal = listed((f"'{one}'" for one in moves), "or")
    raise BotFault("chose an illegal move", f"It returned {returned}; choose {legal}.")


def _meant(given: AnyMove, legal: Sequence[Move]) -> Any:
    """The legal move that a string or a dict stands for; otherwise whatever was given."""
    if isinstance(given, str):
        return next((move for move in legal if str(move) == given), given)
    if isinstance(given, dict):
        return next((move for move in legal if move.as_dict() == given), given)
    return given


def _observation(info: GameInfo, setup: Setup, rules: GameController, view: Any) -> Any:
    common: Observation = {
        "format": FORMAT,
        "game": info.id,
        "seat": view.seat,
        "players": list(setup.names),
        "rules": setup.rules.model_dump(),
    }
    return info.load().observer.observe(common, rules, view)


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
    if decks is None and rules is None:
        setup, controller = _usual_game(info, tuple(players))
        referee = Referee(info, setup, chosen_seed(seed), controller)
    else:
        referee = _referee_with(info, players, decks, {} if rules is None else rules, seed)
    referee.start()
    return Match(referee)


def _referee_with(
    info: GameInfo, names: Sequence[str], decks: Decks, rules: Mapping[str, Any], seed: int | None
) -> Referee:
    if decks is None and len(names) in info.players:
        decks = _usual_decks(info, len(names))
    return referee_for(Plan(info.id, tuple(map(Player, names)), (), rules, seed), decks)


@lru_cache(maxsize=16)
def _usual_game(info: GameInfo, names: tuple[str, ...]) -> tuple[Setup, GameController]:
    """Neither ever changes, so a program that deals many matches checks and builds them once."""
    referee = _referee_with(info, names, None, {}, None)
    return referee.setup, referee.controller


def _are_names(players: object) -> bool:
    return isinstance(players, Sequence) and all(isinstance(name, str) for name in players)


@cache
def _usual_decks(info: GameInfo, players: int) -> tuple[Deck, ...]:
    """Reading them takes longer than a whole game, and they never change."""
    return make_setup(info, [""] * players, None, None).decks
