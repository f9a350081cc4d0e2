from collections.abc import Sequence
from random import Random
from typing import Literal

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.events import Resigned
from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.piles import recycle, shuffle
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.text import counted, quoted
from cardgames_tui.games.kanoka.rules.cards import Disc, KanokaDeck, Role
from cardgames_tui.games.kanoka.rules.events import Clash, CoinFlip, Draw, Duel, Pick
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kanoka.rules.house_rules import KanokaRules
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend, KanokaMove
from cardgames_tui.games.kanoka.rules.sampling import sample
from cardgames_tui.games.kanoka.rules.scoring import BonusTables, is_random, rolled, total
from cardgames_tui.games.kanoka.rules.state import KanokaState
from cardgames_tui.games.kanoka.rules.view import FoughtDuel, KanokaView

DISCS_PER_HAND_SLOT = 4
SEATS = (0, 1)
_NO_LIMITS: tuple[tuple[tuple[Disc, int], ...], ...] = ((), ())


class KanokaController(GameController[KanokaState, KanokaView, KanokaMove]):
    def __init__(self, setup: Setup[KanokaDeck, KanokaRules]) -> None:
        deck = setup.decks[0]
        self.names = setup.names
        self.rules = setup.rules
        # Read at every move, and a model's fields are slow to read.
        self._blind, self._hand_size = setup.rules.blind, setup.rules.hand
        self._keep_limit, self._duel_limit = setup.rules.keep_limit, setup.rules.duel_limit
        self.discs = deck.all_discs()
        self.tables = BonusTables(deck)
        needed = DISCS_PER_HAND_SLOT * self.rules.hand
        if len(self.discs) < needed:
            largest_hand = len(self.discs) // DISCS_PER_HAND_SLOT
            way_out = f", or play with the house rule hand={largest_hand}" if largest_hand else ""
            raise SetupError(
                f"The deck {quoted(deck.name)} has {deck.contents()}, but a hand of "
                f"{self.rules.hand} needs {needed}; add discs{way_out}."
            )

    def new_state(self) -> KanokaState:
        life = [self.rules.life] * 2
        return KanokaState(life, [[], []], [[], []], [None, None], list(self.discs), [])

    def start(self, state: KanokaState, steps: Steps) -> None:
        shuffle(state.pile, steps.rng)
        state.attacker = steps.rng.choice(SEATS)
        state.duel = 1
        self._refill_hands(state, steps)
        steps.emit(CoinFlip(state.attacker))

    def to_act(self, state: KanokaState) -> tuple[Seat, ...]:
        if state.over:
            return ()
        attacker, defender = state.attacker, 1 - state.attacker
        if state.picks[attacker] is not None:
            return (defender,)
        both = self._blind and state.picks[defender] is None
        return (attacker, defender) if both else (attacker,)

    def legal(self, state: KanokaState, seat: Seat) -> Sequence[KanokaMove]:
        return _moves(state.hands[seat], seat == state.attacker)

    def apply(self, state: KanokaState, seat: Seat, move: KanokaMove, steps: Steps) -> None:
        assert isinstance(move, (Attack, Defend))
        state.hands[seat].remove(move.disc)
        state.picks[seat] = move.disc
        role: Role = "offense" if seat == state.attacker else "defense"
        steps.emit(Pick(state.duel, seat, role, move.disc, self._blind))
        attack, defense = state.picks[state.attacker], state.picks[1 - state.attacker]
        if attack and defense:
            self._fight(state, attack, defense, steps)
        if self._hand_size == 1:
            match self.to_act(state):
                # A kept disc is then no choice and no secret.
                case (only,) if state.known[only]:
                    self.apply(state, only, self.legal(state, only)[0], steps)

    def _fight(self, state: KanokaState, attack: Disc, defense: Disc, steps: Steps) -> None:
        attacker, defender, limit = state.attacker, 1 - state.attacker, self._keep_limit
        state.last = fought = self._score(state, attack, defense, steps)
        steps.emit(fought.clash)

        state.life[defender] -= fought.result.damage
        for seat, disc, side in ((attacker, attack, "attack"), (defender, defense, "defense")):
            state.picks[seat] = None
            if disc in state.known[seat]:
                state.known[seat].remove(disc)
            left = state.keeps_left[seat].pop(disc, limit)
            if fought.result.kept == side:
                if limit:
                    state.keeps_left[seat][disc] = left - 1
                state.hands[seat].append(disc)
                state.known[seat].append(disc)
            else:
                state.discards.append(disc)
        state.over = state.life[defender] <= 0 or state.duel >= self._duel_limit
        steps.emit(fought.result)

        if not state.over:
            state.attacker = defender
            state.duel += 1
            self._refill_hands(state, steps)

    def _score(self, state: KanokaState, attack: Disc, defense: Disc, steps: Steps) -> FoughtDuel:
        attacker = state.attacker
        offense = self.tables.terms(attack, "offense", defense)
        guard = self.tables.terms(defense, "defense", attack)
        if is_random(offense):
            offense = rolled(offense, steps.rng)
        if is_random(guard):
            guard = rolled(guard, steps.rng)
        attack_value, defense_value = total(offense), total(guard)
        kept: Literal["attack", "defense"] | None = None
        if attack_value > defense_value and self._is_kept(state, attacker, attack, "offense"):
            kept = "attack"
        elif defense_value > attack_value and self._is_kept(
            state, 1 - attacker, defense, "defense"
        ):
            kept = "defense"
        damage = attack_value - defense_value if attack_value > defense_value else 0
        result = Duel(attacker, attack, defense, attack_value, defense_value, damage, kept)
        return FoughtDuel(Clash(offense, guard), result)

    def _is_kept(self, state: KanokaState, seat: Seat, winner: Disc, role: Role) -> bool:
        return self.tables.kept_on_win(winner, role) and state.keeps_left[seat].get(winner) != 0

    def _refill_hands(self, state: KanokaState, steps: Steps) -> None:
        size = self._hand_size
        for seat in (state.attacker, 1 - state.attacker):
            hand = state.hands[seat]
            drawn: tuple[Disc, ...] = ()
            while len(hand) < size:
                if not state.pile:
                    recycle(state.pile, state.discards, steps)
                hand.append(disc := state.pile.pop())
                drawn += (disc,)
            if drawn:
                steps.emit(Draw(seat, drawn))

    def resign(self, state: KanokaState, seat: Seat, steps: Steps) -> None:
        state.resigned = seat
        state.over = True
        steps.emit(Resigned(seat))

    def outcome(self, state: KanokaState) -> Outcome | None:
        if not state.over:
            return None
        if state.resigned is not None:
            merits = [seat != state.resigned for seat in SEATS]
            return Outcome.ranked(merits, f"{self.names[state.resigned]} resigned.")
        lowest, highest = sorted(state.life)
        duels = counted(state.duel, "duel")
        if lowest <= 0:
            reason = f"{self.names[state.life.index(lowest)]} ran out of life after {duels}."
        elif lowest == highest:
            reason = f"Both had {lowest} life at the limit of {duels}."
        else:
            leader = self.names[state.life.index(highest)]
            reason = f"{leader} had more life, {highest} to {lowest}, at the limit of {duels}."
        return Outcome.ranked(state.life, reason)

    def view(self, state: KanokaState, eyes: Eyes) -> KanokaView:
        picks = tuple(state.picks)
        committed = picks[0] is not None, picks[1] is not None
        if self._blind and not all(committed):
            picks = tuple(picks[seat] if seat == eyes else None for seat in SEATS)
        hands, known = state.hands, state.known
        keeps_left = _NO_LIMITS
        if self._keep_limit:
            keeps_left = tuple([tuple(left.items()) for left in state.keeps_left])
        return KanokaView(
            eyes,
            state.duel,
            state.attacker,
            tuple(state.life),
            () if eyes is None else tuple(hands[eyes]),
            (len(hands[0]), len(hands[1])),
            (tuple(known[0]), tuple(known[1])),
            committed,
            picks,
            len(state.pile),
            tuple(state.discards),
            state.last,
            state.resigned,
            keeps_left,
        )

    def prompt(self, view: KanokaView) -> Prompt:
        attacking = view.me == view.attacker
        moves = _moves(view.hand, attacking)
        forecasts = [forecast(self.tables, view, move.disc) for move in moves]
        choices = tuple(
            Choice(move, str(move), result.sentence())
            for move, result in zip(moves, forecasts, strict=True)
        )
        verb = "attack" if attacking else "defend"
        best = max(range(len(moves)), key=lambda at: forecasts[at].merit())
        return Prompt(f"{self.names[view.me]}, choose a disc to {verb} with.", choices, best)

    def why_not(self, view: KanokaView, move: Move) -> str:
        if not isinstance(move, Attack | Defend):
            return "In Kanoka you attack or defend with a disc."
        if move.disc not in view.hand:
            return f"You do not hold the disc {quoted(move.disc)}."
        return f"Roles swap after every duel, and in this one you are on {view.role(view.me)}."

    def sample(self, view: KanokaView, rng: Random) -> KanokaState:
        return sample(self.discs, view, rng)

    def length(self, state: KanokaState) -> int:
        return state.duel

    def scores(self, state: KanokaState) -> tuple[int, ...]:
        return tuple(max(life, 0) for life in state.life)


def _moves(hand: Sequence[Disc], attacking: bool) -> Sequence[Attack | Defend]:
    return tuple(map(Attack if attacking else Defend, dict.fromkeys(hand)))
