from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.events import Resigned
from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.bots.heuristics import advise
from cardgames_tui.games.kari_ta.bots.values import Values
from cardgames_tui.games.kari_ta.rules import projection, rounds
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.cards import KariTaDeck
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.legal import legal_moves, needs_secret, offers
from cardgames_tui.games.kari_ta.rules.moves import Done, KariTaMove
from cardgames_tui.games.kari_ta.rules.plays import play
from cardgames_tui.games.kari_ta.rules.resolution import next_rank
from cardgames_tui.games.kari_ta.rules.sampling import sample
from cardgames_tui.games.kari_ta.rules.starts import before_the_deal, check_starts
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text import refusals
from cardgames_tui.games.kari_ta.text.prompts import (
    Labeller,
    open_question,
    pairs_to_come,
    question,
)


class KariTaController(GameController[KariTaState, KariTaView, KariTaMove]):
    def __init__(self, setup: Setup[KariTaDeck, KariTaRules]) -> None:
        self.names = setup.names
        self.rules = setup.rules
        self.catalogue = Catalogue(setup.decks, setup.starts)
        check_starts(self.catalogue)

    def new_state(self) -> KariTaState:
        return before_the_deal(self.catalogue, self.rules.kariqo)

    def start(self, state: KariTaState, steps: Steps) -> None:
        rounds.deal(Board(self.catalogue, self.rules, state, steps))

    def to_act(self, state: KariTaState) -> tuple[Seat, ...]:
        return () if state.turn is None else (state.turn.asked,)

    def legal(self, state: KariTaState, seat: Seat) -> Sequence[KariTaMove]:
        return legal_moves(self.catalogue, state)

    def apply(self, state: KariTaState, seat: Seat, move: KariTaMove, steps: Steps) -> None:
        board, turn = Board(self.catalogue, self.rules, state, steps), state.turn
        assert turn is not None
        play(board, turn, move)
        over = turn.window or isinstance(move, Done)
        if over or not rounds.goes_on(self.catalogue, state, turn):
            rounds.advance(board)

    def resign(self, state: KariTaState, seat: Seat, steps: Steps) -> None:
        if state.sides[seat].out:
            raise IllegalMove(f"{self.names[seat]} is already out of the game.")
        board, turn = Board(self.catalogue, self.rules, state, steps), state.turn
        board.remove_player(seat, next_rank(board))
        present = {unit.id for unit in state.units()}
        for unit in state.units():
            state.put(replace(unit, diverts=tuple(one for one in unit.diverts if one in present)))
        board.recount()
        if len(state.in_play()) < 2:
            state.ending, state.turn = "resigned", None
        steps.emit(Resigned(seat))
        if turn and not state.ending and not rounds.goes_on(self.catalogue, state, turn):
            rounds.advance(board)

    def seats_out(self, state: KariTaState) -> list[Seat]:
        return [seat for seat, side in enumerate(state.sides) if side.out]

    def outcome(self, state: KariTaState) -> Outcome | None:
        if not state.ending:
            return None
        sides, lasted = state.sides, counted(state.round, "round")
        last_rank = max(side.out for side in sides)
        merits = [side.out or last_rank + 1 + max(0, side.kariqo) for side in sides]
        best = listed(self.names[seat] for seat, merit in enumerate(merits) if merit == max(merits))
        last_out = listed(self.names[s] for s, side in enumerate(sides) if side.out == last_rank)
        if state.ending == "resigned":
            reason = f"{last_out} resigned."
        elif state.ending == "limit":
            most = max(side.kariqo for side in sides if not side.out)
            reason = f"{best} had the most kariqo, {most}, at the limit of {lasted}."
        elif state.in_play():
            reason = f"{last_out} ran out of kariqo after {lasted}."
        else:
            reason = f"{last_out} fell together after {lasted}: a stalemate."
        return Outcome.ranked(merits, reason)

    def view(self, state: KariTaState, eyes: Eyes) -> KariTaView:
        return projection.view_of(state, eyes)

    def prompt(self, view: KariTaView) -> Prompt:
        assert view.turn is not None
        world = projection.known_world(view)
        secret = needs_secret(world)
        label = Labeller(self.catalogue, world, view.turn, self.names, secret=secret).label
        offered = offers(self.catalogue, world)
        legal = [move for move, refusal in offered if not refusal]
        default = advise(Values(self.catalogue, self.rules, world), legal)
        previews: dict[Move, str] = {}
        if view.turn.stage == "pair" and not view.turn.window:
            pairs = forecast(self.catalogue, self.rules, view, Done()).pairs
            own = [pair for pair in pairs if pair[0].seat == view.turn.asked]
            previews[Done()] = pairs_to_come(own, self.names)
        choices = tuple(
            Choice(move, label(move), previews.get(move, ""), refusal) for move, refusal in offered
        )
        return Prompt(
            question(view.turn, self.names), choices, offered.index((default, "")), secret
        )

    def open_prompt(self, public: KariTaView, seat: Seat) -> Prompt | None:
        turn = public.turn
        if turn is None or turn.stage == "prepare":
            return None
        prompt = self.prompt(projection.face_up_only(public, seat))
        return replace(prompt, text=open_question(turn, self.names))

    def why_not(self, view: KariTaView, move: Move) -> str:
        assert view.turn is not None
        if refusal := refusals.wrong_moment(view.turn, move):
            return refusal
        subject = refusals.subject_of(move)
        offered = offers(self.catalogue, projection.known_world(view))
        alike = {one: rule for one, rule in offered if refusals.subject_of(one) == subject}
        if move in alike:
            return alike[move]
        if alike and all(alike.values()):
            return next(iter(alike.values()))
        return refusals.general_rule(view.turn, view.hand, move)

    def sample(self, view: KariTaView, rng: Random) -> KariTaState:
        return sample(self.catalogue, view, rng)

    def length(self, state: KariTaState) -> int:
        return state.round

    def scores(self, state: KariTaState) -> tuple[int, ...]:
        return tuple(0 if side.out else max(side.kariqo, 0) for side in state.sides)
