"""Showdown on its own: half the deck each, and one fight."""

from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.events import Resigned
from cardgames_tui.engine.moves import Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.piles import shuffle
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.text import quoted
from cardgames_tui.games.kata.rules import fight, projection, timing
from cardgames_tui.games.kata.rules.cards import FEWEST_TO_FIGHT, Card, KataDeck
from cardgames_tui.games.kata.rules.controller import KataController
from cardgames_tui.games.kata.rules.events import Deal
from cardgames_tui.games.kata.rules.house_rules import ShowdownRules
from cardgames_tui.games.kata.rules.moves import KataMove
from cardgames_tui.games.kata.rules.sampling import sample_fight
from cardgames_tui.games.kata.rules.state import Fighter, FightState
from cardgames_tui.games.kata.rules.view import FightView, Verdict
from cardgames_tui.games.kata.text import fight_prompts

SEATS = (0, 1)


class ShowdownController(KataController[FightState, FightView]):
    def __init__(self, setup: Setup[KataDeck, ShowdownRules]) -> None:
        super().__init__(setup)
        deck, self._handicap = setup.decks[0], setup.rules.handicap
        largest = len(self.cards) // 2 - FEWEST_TO_FIGHT
        if self._handicap > largest:
            raise SetupError(
                f"The deck {quoted(deck.name)} has {deck.contents()}, so the handicap can be at "
                f"most {largest}: the first fighter needs {FEWEST_TO_FIGHT} to begin."
            )

    def new_state(self) -> FightState:
        return FightState(self._fighters(list(self.cards), dealer=0))

    def start(self, state: FightState, steps: Steps) -> None:
        cards = list(self.cards)
        shuffle(cards, steps.rng)
        dealer = steps.rng.choice(SEATS) if self._dog is None else self._dog
        state.fighters = self._fighters(cards, dealer)
        steps.emit(Deal(dealer, self._dog is not None, self.scores(state)))
        fight.begin(state, steps)

    def _fighters(self, cards: list[Card], dealer: Seat) -> list[Fighter]:
        """A dealer serves the other first, who so gets any odd card."""
        cut = (len(cards) + dealer) // 2 - self._handicap
        return [Fighter(0, cards[:cut], cut), Fighter(1, cards[cut:], len(cards) - cut)]

    def to_act(self, state: FightState) -> tuple[Seat, ...]:
        return fight.to_act(state)

    def legal(self, state: FightState, seat: Seat) -> Sequence[KataMove]:
        return fight.legal(state, seat)

    def apply(self, state: FightState, seat: Seat, move: KataMove, steps: Steps) -> None:
        fight.apply(state, seat, move, steps)

    def resign(self, state: FightState, seat: Seat, steps: Steps) -> None:
        state.verdict = Verdict(fight.rival(state, seat), "resignation")
        steps.emit(Resigned(seat))

    def outcome(self, state: FightState) -> Outcome | None:
        if state.verdict is None:
            return None
        merits = [seat == state.verdict.winner for seat in SEATS]
        return Outcome.ranked(merits, fight_prompts.told(state, state.verdict, self.names))

    def view(self, state: FightState, eyes: Eyes) -> FightView:
        return projection.fight_view(state, eyes)

    def prompt(self, view: FightView) -> Prompt:
        return fight_prompts.prompt(view, self.names)

    def why_not(self, view: FightView, move: Move) -> str:
        return fight_prompts.why_not(view, move, self.names)

    def sample(self, view: FightView, rng: Random) -> FightState:
        return sample_fight(view, self.cards, rng)

    def length(self, state: FightState) -> int:
        return timing.seconds_fought(state.now)

    def scores(self, state: FightState) -> tuple[int, ...]:
        return tuple(fighter.left for fighter in state.fighters)

    def now(self, state: FightState) -> Millis | None:
        return state.now if state.timed else None

    def _fight(self, state: FightState) -> FightState:
        return state
