from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.errors import IllegalMove, SetupError
from cardgames_tui.engine.events import Resigned
from cardgames_tui.engine.moves import Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.text import counted, listed, quoted
from cardgames_tui.games.raka.rules import battle, moves, preparation, turns
from cardgames_tui.games.raka.rules.battle_events import AttackCalledOff
from cardgames_tui.games.raka.rules.cards import RakaDeck
from cardgames_tui.games.raka.rules.codex import Codex
from cardgames_tui.games.raka.rules.dealing import deal
from cardgames_tui.games.raka.rules.house_rules import RakaRules
from cardgames_tui.games.raka.rules.legal import legal_moves
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.sampling import sample
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import RakaView, Side, Turn
from cardgames_tui.games.raka.text.prompts import prompt_for
from cardgames_tui.games.raka.text.refusals import refusal


class RakaController(GameController[RakaState, RakaView, RakaMove]):
    def __init__(self, setup: Setup[RakaDeck, RakaRules]) -> None:
        self.codex = codex = Codex(setup)
        warriors, players = len(codex.impermanence), len(setup.names)
        if warriors * codex.pile_count < players:
            raise SetupError(
                f"The deck {quoted(codex.deck.name)} has {counted(warriors, 'impermanence card')}, "
                f"but {players} players need a warrior each; add some, or play with the house "
                "rule decks=own."
            )

    def new_state(self) -> RakaState:
        seats = self.codex.names
        piles = [list(self.codex.cards) for _ in range(self.codex.pile_count)]
        sides = [Side() for _ in seats]
        return RakaState(sides, [[] for _ in seats], [[] for _ in seats], piles, Turn())

    def start(self, state: RakaState, steps: Steps) -> None:
        deal(self.codex, state, steps)
        turns.next_chooser(self.codex, state, steps)

    def to_act(self, state: RakaState) -> tuple[Seat, ...]:
        if state.turn.phase == "over":
            return ()
        return state.fight.waiting[:1] if state.fight else (state.turn.seat,)

    def legal(self, state: RakaState, seat: Seat) -> Sequence[RakaMove]:
        return legal_moves(self.codex, state.view(seat))

    def apply(self, state: RakaState, seat: Seat, move: RakaMove, steps: Steps) -> None:
        codex = self.codex
        if state.fight is not None:
            battle.answer(codex, state, seat, move, steps)
        elif isinstance(move, moves.ChooseWarrior):
            turns.choose_warrior(codex, state, seat, move.card, steps)
        elif isinstance(move, moves.Discard):
            turns.discard(codex, state, seat, move.card, steps)
        elif isinstance(move, preparation.PLACINGS):
            preparation.place(codex, state, seat, move, steps)
        elif isinstance(move, moves.CardMove):
            preparation.use(codex, state, seat, move, steps)
        elif isinstance(move, moves.ToBattle):
            battle.begin(state, steps)
        elif isinstance(move, moves.Attack):
            battle.attack(codex, state, seat, move.target, steps)
        else:
            turns.end_turn(codex, state, steps)

    def resign(self, state: RakaState, seat: Seat, steps: Steps) -> None:
        codex, side = self.codex, state.sides[seat]
        if side.resigned:
            raise IllegalMove(f"{codex.names[seat]} has already resigned.")
        cards = (*side.face_up(), *sorted(state.hands[seat] + state.back_rows[seat]))
        state.hands[seat], state.back_rows[seat] = [], []
        state.sides[seat] = Side(rocks=side.rocks, discards=cards, resigned=True)
        fight, turn = state.fight, state.turn
        called_off = fight is not None and seat in (fight.attacker, fight.target)
        if called_off:
            state.fight = None
        steps.emit(Resigned(seat))

        if sum(not other.resigned for other in state.sides) == 1:
            turns.end_game(state)
        elif turn.phase == "warriors":
            turns.next_chooser(codex, state, steps)
        elif fight is not None and not called_off:
            battle.ask(codex, state, fight.waiting, steps)
        elif turn.phase == "battle":
            if called_off:
                steps.emit(AttackCalledOff())
            battle.carry_on(codex, state, steps)
        elif seat == turn.seat:
            turns.end_turn(codex, state, steps)

    def outcome(self, state: RakaState) -> Outcome | None:
        if state.turn.phase != "over":
            return None
        names, merits = self.codex.names, [-1 if s.resigned else s.rocks for s in state.sides]
        most, gone = max(merits), [names[at] for at, merit in enumerate(merits) if merit < 0]
        leaders = listed(names[at] for at, merit in enumerate(merits) if merit == most)
        rocks = counted(most, "rock")
        limit = f"at the limit of {counted(self.codex.rules.turn_limit, 'turn')} each"
        if len(gone) == len(names) - 1:
            reason = f"{listed(gone)} resigned."
        elif most >= self.codex.rocks_to_win:
            reason = f"{leaders} collected {rocks} in {counted(state.turn.number, 'turn')}."
        elif merits.count(most) > 1:
            reason = f"{leaders} were level on {rocks} {limit}."
        else:
            reason = f"{leaders} led with {rocks} {limit}."
        return Outcome.ranked(merits, reason)

    def view(self, state: RakaState, eyes: Eyes) -> RakaView:
        return state.view(eyes)

    def prompt(self, view: RakaView) -> Prompt:
        return prompt_for(self.codex, view)

    def why_not(self, view: RakaView, move: Move) -> str:
        return refusal(self.codex, view, move)

    def sample(self, view: RakaView, rng: Random) -> RakaState:
        return sample(self.codex, view, rng)

    def length(self, state: RakaState) -> int:
        return state.turn.number

    def scores(self, state: RakaState) -> tuple[int, ...]:
        return tuple(side.rocks for side in state.sides)
