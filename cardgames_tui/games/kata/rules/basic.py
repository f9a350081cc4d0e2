"""Basic, and the Showdown that it can carry over into."""

from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.errors import IllegalMove, SetupError
from cardgames_tui.engine.events import Resigned
from cardgames_tui.engine.moves import Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.piles import shuffle
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.text import quoted
from cardgames_tui.games.kata.rules import (
    carry_over,
    fight,
    projection,
    standings,
    turns,
)
from cardgames_tui.games.kata.rules.cards import CARDS, KataDeck
from cardgames_tui.games.kata.rules.controller import KataController
from cardgames_tui.games.kata.rules.events import Deal
from cardgames_tui.games.kata.rules.field import HAND_SIZES, lays_on
from cardgames_tui.games.kata.rules.house_rules import FightRules
from cardgames_tui.games.kata.rules.moves import Call, KataMove, Lay, Pass, Place, ShuffleIn, Steer
from cardgames_tui.games.kata.rules.sampling import sample_basic
from cardgames_tui.games.kata.rules.state import BasicState, FightState
from cardgames_tui.games.kata.rules.view import BasicView, Verdict
from cardgames_tui.games.kata.text import fight_prompts, prompts

_PASS: list[KataMove] = [Pass()]


class BasicController(KataController[BasicState, BasicView]):
    def __init__(self, setup: Setup[KataDeck, FightRules]) -> None:
        super().__init__(setup)
        deck, self._hand_size = setup.decks[0], HAND_SIZES[len(self.names)]
        needed = self._hand_size * len(self.names)
        if len(self.cards) < needed:
            raise SetupError(
                f"The deck {quoted(deck.name)} has {deck.contents()}, but {len(self.names)} "
                f"hands of {self._hand_size} need {needed}; add cards."
            )

    def new_state(self) -> BasicState:
        return BasicState([[] for _ in self.names], list(self.cards), [], [], [], [], [], [])

    def start(self, state: BasicState, steps: Steps) -> None:
        shuffle(state.pile, steps.rng)
        for hand in state.hands:
            hand += sorted((state.pile.pop() for _ in range(self._hand_size)), key=CARDS.index)
        state.dealer = steps.rng.randrange(len(self.names)) if self._dog is None else self._dog
        state.turn, state.turns = turns.after(state, state.dealer), 1
        steps.emit(Deal(state.dealer, self._dog is not None, self.scores(state)))

    def to_act(self, state: BasicState) -> tuple[Seat, ...]:
        if state.fight is not None:
            return fight.to_act(state.fight)
        if state.phase == "stack":
            return tuple(stack.seat for stack in state.stacks if not stack.ready)
        if state.phase == "call":
            return (state.out[0],)
        return () if state.phase == "over" else (state.turn,)

    def legal(self, state: BasicState, seat: Seat) -> Sequence[KataMove]:
        hand = state.hands[seat]
        if state.fight is not None:
            return fight.legal(state.fight, seat)
        if state.phase == "stack":
            return prompts.stacking_moves(hand, len(carry_over.stack_of(state, seat).cards))
        if state.phase == "play":
            fitting = lays_on(state.field)
            return [fitting[card] for card in dict.fromkeys(hand) if card in fitting] + _PASS
        return prompts.STEERS if state.phase == "steer" else prompts.CALLS

    def apply(self, state: BasicState, seat: Seat, move: KataMove, steps: Steps) -> None:
        match move:
            case Lay():
                turns.lay(state, seat, move.card, steps)
            case Pass():
                turns.draw_and_pass(state, seat, steps)
            case Steer():
                turns.steer(state, seat, move.direction, steps)
            case Call():
                carry_over.call(state, move.showdown, steps)
                turns.go_on(state, steps)
            case Place():
                carry_over.place(state, seat, move.depth, steps)
            case ShuffleIn():
                carry_over.shuffle_in(state, seat, steps)
            case _:
                fight.apply(self._fight(state), seat, move, steps)

    def resign(self, state: BasicState, seat: Seat, steps: Steps) -> None:
        if seat not in state.in_play and seat not in self.to_act(state):
            raise IllegalMove(f"{self.names[seat]} is already out.")
        state.resigned.append(seat)
        if seat in state.out:
            state.out.remove(seat)
            state.phase = "play"
        elif state.fight is not None:
            state.fight.verdict = Verdict(fight.rival(state.fight, seat), "resignation")
        elif len(state.in_play) < 2:
            state.phase = "over"
        else:
            # The hand goes under the pile, where nobody sees it.
            steps.rng.shuffle(state.hands[seat])
            state.pile, state.hands[seat] = state.hands[seat] + state.pile, []
        steps.emit(Resigned(seat))
        if state.phase in ("play", "steer") and state.turn == seat:
            state.phase = "play"
            turns.move_past(state, seat, steps)
        turns.go_on(state, steps)

    def seats_out(self, state: BasicState) -> list[Seat]:
        return state.out + state.resigned

    def outcome(self, state: BasicState) -> Outcome | None:
        return standings.outcome(state, self.names)

    def view(self, state: BasicState, eyes: Eyes) -> BasicView:
        return projection.basic_view(state, eyes)

    def prompt(self, view: BasicView) -> Prompt:
        if view.fight is not None:
            return fight_prompts.prompt(view.fight, self.names)
        return prompts.prompt(view, self.names)

    def why_not(self, view: BasicView, move: Move) -> str:
        if view.fight is not None:
            return fight_prompts.why_not(view.fight, move, self.names)
        return prompts.why_not(view, move)

    def sample(self, view: BasicView, rng: Random) -> BasicState:
        return sample_basic(view, self.cards, rng)

    def length(self, state: BasicState) -> int:
        return state.turns

    def scores(self, state: BasicState) -> tuple[int, ...]:
        fighters = state.fight.fighters if state.fight else ()
        left = {fighter.seat: fighter.left for fighter in fighters}
        return tuple(left.get(seat, size) for seat, size in enumerate(projection.hand_sizes(state)))

    def now(self, state: BasicState) -> Millis | None:
        return state.fight.now if state.fight and state.timed else None

    def _fight(self, state: BasicState) -> FightState:
        assert state.fight is not None
        return state.fight
