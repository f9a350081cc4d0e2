"""One game between bots, with no screen and no frames. A race runs on a virtual clock."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations
from time import perf_counter
from typing import Any

from cardgames_tui.engine.codec import encode_tagged
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import BotError
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo
from cardgames_tui.roster.entrant import Entrant
from cardgames_tui.roster.fault import BotFault
from cardgames_tui.table.race import Race, racer
from cardgames_tui.table.referee import Referee

MOST_MOVES = 100_000
"""Every game has its own length limit; a game that gets this far is counted as unfinished."""
GAMES_A_PAIRING = 4


class BotFailure(BotError):
    seat: Seat


@dataclass(frozen=True, slots=True)
class GameResult:
    seating: tuple[int, ...]
    """Which player had each seat."""
    winners: tuple[Seat, ...] | None
    length: int
    slowest_move: float
    log: str
    decks: tuple[int, ...] = ()
    """By seat, which of the series' decks it had; empty where the deck is shared."""
    plays: Mapping[tuple[Seat, str], int] = field(default_factory=dict)
    """How often each seat played each card."""


@dataclass(frozen=True, slots=True)
class Series:
    """Games that each follow from the seed and their number, whichever process plays them."""

    info: GameInfo
    setup: Setup[Any, Any]
    levels: tuple[str | Entrant, ...]
    seed: int
    swap_seats: bool
    keep_log: bool
    matrix: tuple[Deck, ...] = ()
    """Decks that all meet each other, in place of the players' own."""

    def decks(self) -> list[Deck]:
        """Each once. Two that differ may still share a name."""
        decks = self.matrix or self.setup.decks
        return [deck for at, deck in enumerate(decks) if deck not in decks[:at]]

    def play(self, number: int) -> GameResult:
        seats = len(self.levels)
        shift = number - 1 if self.swap_seats else 0
        seating = tuple((seat + shift) % seats for seat in range(seats))
        seed = generator(self.seed, "series", number).getrandbits(53)
        setup = self._seated(seating, number)
        referee = Referee(self.info, setup, seed)
        events = referee.start(timed=True)
        given = [self.levels[player] for player in seating]
        bots = [referee.entrant(bot) if isinstance(bot, str) else bot for bot in given]
        race, levels = Race(referee), [racer(bot) for bot in bots]
        slowest = 0.0
        for _ in range(MOST_MOVES):
            if referee.outcome is not None:
                break
            began = perf_counter()
            if referee.now is not None:
                race.look(levels)
                events += race.step(levels)
                slowest = max(slowest, perf_counter() - began)
                continue
            seat = referee.to_act[0]
            try:
                move = referee.bot_turn(seat, bots[seat]).decide()
            except BotFault as fault:
                who, when = quoted(bots[seat].name), f"in game {number} of seed {self.seed}"
                failure = BotFailure(f"The bot {who} {fault.what}, {when}.\n{fault.details}")
                failure.seat = seat
                raise failure from None
            slowest = max(slowest, perf_counter() - began)
            events += referee.play(seat, move)
        log = (json.dumps({"game": number, **encode_tagged(event)}) + "\n" for event in events)
        return GameResult(
            seating=seating,
            winners=None if referee.outcome is None else referee.outcome.winners,
            length=referee.controller.length(referee.state),
            slowest_move=slowest,
            log="".join(log) if self.keep_log else "",
            decks=tuple(map(self.decks().index, setup.decks)) if len(setup.decks) > 1 else (),
            plays=_plays(referee, events),
        )

    def _seated(self, seating: tuple[int, ...], number: int) -> Setup[Any, Any]:
        """A player's name and own deck go with them to their seat."""
        names, decks = self.setup.names, self._pairing(number) if self.matrix else self.setup.decks
        if len(decks) > 1:
            decks = tuple(decks[player] for player in seating)
        return replace(self.setup, names=tuple(names[player] for player in seating), decks=decks)

    def _pairing(self, number: int) -> tuple[Deck, ...]:
        """The pairs take turns. In its four games, a pair's decks change hands once."""
        pairs = list(combinations(self.matrix, 2))
        turn, game = divmod(number - 1, GAMES_A_PAIRING)
        pair = pairs[turn % len(pairs)]
        return pair if game < GAMES_A_PAIRING // 2 else pair[::-1]


def _plays(referee: Referee, events: list[Event]) -> Counter[tuple[Seat, str]]:
    use = referee.game.card_use
    if use is None:
        return Counter()
    return Counter(play for event in events if (play := use.played(referee.controller, event)))
