from random import Random

from cardgames_tui.games.tricks.cards import TricksDeck
from cardgames_tui.games.tricks.house_rules import TricksRules
from cardgames_tui.games.tricks.moves import Play
from cardgames_tui.games.tricks.sampling import sample
from cardgames_tui.games.tricks.state import TricksState
from cardgames_tui.games.tricks.steps import Dealt, Played, Taken
from cardgames_tui.games.tricks.view import TricksView

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.events import Resigned
from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps


def beats(card: int, led: int) -> bool:
    return card > led


class TricksController(GameController[TricksState, TricksView]):
    def __init__(self, setup: Setup[TricksDeck, TricksRules]) -> None:
        self.names, self.hand_size = setup.names, setup.rules.hand
        self.cards = setup.decks[0].all_cards()
        if len(self.cards) < 2 * self.hand_size:
            raise SetupError(f"Two hands need {2 * self.hand_size} cards; add some to the deck.")

    def new_state(self) -> TricksState:
        return TricksState([[], []], self.cards.copy(), [0, 0])

    def start(self, state: TricksState, steps: Steps) -> None:
        steps.rng.shuffle(state.pile)
        state.leader = steps.rng.randrange(2)
        for hand in state.hands:
            hand += sorted(state.pile.pop() for _ in range(self.hand_size))
        for seat, hand in enumerate(state.hands):
            steps.emit(Dealt(seat, tuple(hand)))

    def to_act(self, state: TricksState) -> tuple[Seat, ...]:
        return () if self.outcome(state) else ((state.leader + len(state.table)) % 2,)

    def legal(self, state: TricksState, seat: Seat) -> list[Play]:
        return [Play(card) for card in dict.fromkeys(state.hands[seat])]

    def apply(self, state: TricksState, seat: Seat, move: Move, steps: Steps) -> None:
        assert isinstance(move, Play)
        state.hands[seat].remove(move.card)
        state.table += (move.card,)
        steps.emit(Played(seat, move.card))
        if len(state.table) == 2:
            state.leader = seat if beats(move.card, state.table[0]) else state.leader
            state.tricks[state.leader] += 1
            state.table, state.gone = (), state.gone + state.table
            steps.emit(Taken(state.leader))

    def resign(self, state: TricksState, seat: Seat, steps: Steps) -> None:
        state.resigned = seat
        steps.emit(Resigned(seat))

    def outcome(self, state: TricksState) -> Outcome | None:
        if (gone := state.resigned) is not None:
            return Outcome.ranked([gone != 0, gone != 1], f"{self.names[gone]} resigned.")
        if sum(state.tricks) < self.hand_size:
            return None
        fewer, more = sorted(state.tricks)
        return Outcome.ranked(state.tricks, f"The tricks fell {more} to {fewer}.")

    def view(self, state: TricksState, eyes: Eyes) -> TricksView:
        return TricksView(
            seat=eyes,
            hand=() if eyes is None else tuple(state.hands[eyes]),
            hand_sizes=tuple(map(len, state.hands)),
            tricks=tuple(state.tricks),
            table=state.table,
            gone=state.gone,
            leader=state.leader,
        )

    def prompt(self, view: TricksView) -> Prompt:
        choices = tuple(
            Choice(Play(card), str(Play(card)), self.preview(view, card))
            for card in dict.fromkeys(view.hand)
        )
        return Prompt(f"{self.names[view.me]}, play a card.", choices)

    def preview(self, view: TricksView, card: int) -> str:
        return "leads" if not view.table else "wins" if beats(card, view.table[0]) else "loses"

    def why_not(self, view: TricksView, move: Move) -> str:
        return "You can only play a card from your hand."

    def sample(self, view: TricksView, rng: Random) -> TricksState:
        return sample(self.cards, view, rng)

    def length(self, state: TricksState) -> int:
        return min(sum(state.tricks) + 1, self.hand_size)

    def scores(self, state: TricksState) -> tuple[int, ...]:
        return tuple(state.tricks)
