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
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.dealing import deal
from cardgames_tui.games.raka.rules.house_rules import RakaRules
from cardgames_tui.games.raka.rules.legal import legal_moves
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.sampling import sample
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import RakaView, Side, Turn
from cardgames_tui.games.raka.text.prompts import open_prompt_for, prompt_for
from cardgames_tui.games.raka.text.refusals import refusal


class RakaController(GameController[RakaState, RakaView, RakaMove]):
    def __init__(self, setup: Setup[RakaDeck, RakaRules]) -> None:
        self.catalogue = catalogue = Catalogue(setup)
        warriors, players = len(catalogue.impermanence), len(setup.names)
        if warriors * catalogue.pile_count < players:
            raise SetupError(
                f"The deck {quoted(catalogue.deck.name)} "
                f"has {counted(warriors, 'impermanence card')}, "
                f"but {players} players need a warrior each; add some, or play with the house "
                "rule decks=own."
            )

    def new_state(self) -> RakaState:
        seats = self.catalogue.names
        piles = [list(self.catalogue.cards) for _ in range(self.catalogue.pile_count)]
        sides = [Side() for _ in seats]
        return RakaState(sides, [[] for _ in seats], [[] for _ in seats], piles, Turn())

    def start(self, state: RakaState, steps: Steps) -> None:
        deal(self.catalogue, state, steps)
        turns.next_chooser(self.catalogue, state, steps)

    def to_act(self, state: RakaState) -> tuple[Seat, ...]:
        if state.turn.phase == "over":
            return ()
        return state.fight.waiting[:1] if state.fight else (state.turn.seat,)

    def legal(self, state: RakaState, seat: Seat) -> Sequence[RakaMove]:
        return legal_moves(self.catalogue, state.view(seat))

    def apply(self, state: RakaState, seat: Seat, move: RakaMove, steps: Steps) -> None:
        catalogue = self.catalogue
        if state.fight is not None:
            battle.answer(catalogue, state, seat, move, steps)
        elif isinstance(move, moves.ChooseWarrior):
            turns.choose_warrior(catalogue, state, seat, move.card, steps)
        elif isinstance(move, moves.Discard):
            turns.discard(catalogue, state, seat, move.card, steps)
        elif isinstance(move, preparation.PLACINGS):
            preparation.place(catalogue, state, seat, move, steps)
        elif isinstance(move, moves.CardMove):
            preparation.use(catalogue, state, seat, move, steps)
        elif isinstance(move, moves.ToBattle):
            battle.begin(state, steps)
        elif isinstance(move, moves.Attack):
            battle.attack(catalogue, state, seat, move.target, steps)
        else:
            turns.end_turn(catalogue, state, steps)
        turns.skip_empty_preparations(catalogue, state, steps)

    def resign(self, state: RakaState, seat: Seat, steps: Steps) -> None:
        catalogue, side = self.catalogue, state.sides[seat]
        if side.resigned:
            raise IllegalMove(f"{catalogue.names[seat]} has already resigned.")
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
            turns.next_chooser(catalogue, state, steps)
        elif fight is not None and not called_off:
            battle.ask(catalogue, state, fight.waiting, steps)
        elif turn.phase == "battle":
            if called_off:
                steps.emit(AttackCalledOff())
            battle.carry_on(catalogue, state, steps)
        elif seat == turn.seat:
            turns.end_turn(catalogue, state, steps)
        turns.skip_empty_preparations(catalogue, state, steps)

    def seats_out(self, state: RakaState) -> list[Seat]:
        return [seat for seat, side in enumerate(state.sides) if side.resigned]

    def outcome(self, state: RakaState) -> Outcome | None:
        if state.turn.phase != "over":
            return None
        names, merits = self.catalogue.names, [-1 if s.resigned else s.rocks for s in state.sides]
        most, gone = max(merits), [names[at] for at, merit in enumerate(merits) if merit < 0]
        leaders = listed(names[at] for at, merit in enumerate(merits) if merit == most)
        rocks = counted(most, "rock")
        limit = f"at the limit of {counted(self.catalogue.rules.turn_limit, 'turn')} each"
        if len(gone) == len(names) - 1:
            reason = f"{listed(gone)} resigned."
        elif most >= self.catalogue.rocks_to_win:
            reason = f"{leaders} collected {rocks} in {counted(state.turn.number, 'turn')}."
        elif merits.count(most) > 1:
            reason = f"{leaders} were level on {rocks} {limit}."
        else:
            reason = f"{leaders} led with {rocks} {limit}."
        return Outcome.ranked(merits, reason)

    def view(self, state: RakaState, eyes: Eyes) -> RakaView:
        return state.view(eyes)

    def prompt(self, view: RakaView) -> Prompt:
        return prompt_for(self.catalogue, view)

    def open_prompt(self, public: RakaView, seat: Seat) -> Prompt | None:
        return open_prompt_for(self.catalogue, public, seat)

    def why_not(self, view: RakaView, move: Move) -> str:
        return refusal(self.catalogue, view, move)

    def sample(self, view: RakaView, rng: Random) -> RakaState:
        return sample(self.catalogue, view, rng)

    def length(self, state: RakaState) -> int:
        return state.turn.number

    def scores(self, state: RakaState) -> tuple[int, ...]:
        return tuple(side.rocks for side in state.sides)
