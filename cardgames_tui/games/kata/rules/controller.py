"""What the controllers of Showdown and Basic share: the cards, and the clock of a fight."""

from abc import abstractmethod
from random import Random
from typing import Any, TypeVar

from cardgames_tui.engine.controller import GameController, Setup, View
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.real_time import Millis, Press, RealTime
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kata.rules import fight, timing
from cardgames_tui.games.kata.rules.cards import KataDeck
from cardgames_tui.games.kata.rules.moves import KataMove
from cardgames_tui.games.kata.rules.state import BasicState, FightState
from cardgames_tui.games.kata.rules.taps import TapJudge

State = TypeVar("State", bound=BasicState | FightState)


class KataController(GameController[State, View, KataMove], RealTime[State]):
    def __init__(self, setup: Setup[KataDeck, Any]) -> None:
        self.names = setup.names
        self.cards = setup.decks[0].all_cards()
        self._dog = setup.run.loser
        self._judge = TapJudge(setup.names, setup.rules)

    @abstractmethod
    def _fight(self, state: State) -> FightState:
        """The fight that is on."""

    def use_clock(self, state: State) -> None:
        state.timed = True

    def deadline(self, state: State) -> Millis:
        return fight.deadline(self._fight(state))

    def lead_in(self, state: State) -> Millis:
        return fight.lead_in(self._fight(state))

    def advance(self, state: State, now: Millis, steps: Steps) -> None:
        fight.advance(self._fight(state), now, steps)

    def tap(self, state: State, seat: Seat, move: Move, press: Press, steps: Steps) -> None:
        self._judge.tap(self._fight(state), seat, move, press, steps)

    def reaction(self, level: str, rng: Random) -> Millis:
        return timing.reaction(level, rng)
