"""From one player's turn to the next."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules.battle_events import TurnEnded
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import HAND_LIMIT, Catalogue
from cardgames_tui.games.raka.rules.dealing import draw
from cardgames_tui.games.raka.rules.events import Discarded, StoodUp, TurnBegan, WarriorChosen
from cardgames_tui.games.raka.rules.legal import legal_moves
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import Turn, others

FIRST_DRAW, DRAW, STANDING_UP_DRAW = 1, 2, 2


def choose_warrior(
    catalogue: Catalogue, state: RakaState, seat: Seat, card: Card, steps: Steps
) -> None:
    state.show(seat, card)
    state.change(seat, warrior=card)
    steps.emit(WarriorChosen(seat, card))
    next_chooser(catalogue, state, steps)


def next_chooser(catalogue: Catalogue, state: RakaState, steps: Steps) -> None:
    playing = [seat for seat, side in enumerate(state.sides) if not side.resigned]
    choosers = [seat for seat in playing if state.sides[seat].warrior is None]
    if choosers:
        state.turn = Turn(choosers[0])
    else:
        _begin(catalogue, state, Turn(playing[0], "draw", number=1, round=1), steps)


def _begin(catalogue: Catalogue, state: RakaState, turn: Turn, steps: Steps) -> None:
    seat, side = turn.seat, state.sides[turn.seat]
    state.turn = turn
    if side.blocks or side.quiet:
        state.change(seat, blocks=(), quiet=False)
    steps.emit(TurnBegan(seat, turn.number, armor_readied=bool(side.blocks)))
    count = FIRST_DRAW if turn.number == 1 and not catalogue.has_first_discard(turn) else DRAW
    if not side.standing:
        count += STANDING_UP_DRAW
        state.change(seat, hits=0)
        steps.emit(StoodUp(seat))
    draw(catalogue, state, seat, count, steps)
    state.turn = replace(turn, phase="preparation")


def end_turn(catalogue: Catalogue, state: RakaState, steps: Steps) -> None:
    boosted = tuple(seat for seat, side in enumerate(state.sides) if side.boost)
    for seat in boosted:
        state.change(seat, boost=0)
    steps.emit(TurnEnded(state.turn.seat, state.turn.attacks, boosted))
    held = len(state.hands[state.turn.seat])
    if held > catalogue.may_keep(state.turn, held):
        state.turn = replace(state.turn, phase="discard")
    else:
        _move_on(catalogue, state, steps)


def skip_empty_preparations(catalogue: Catalogue, state: RakaState, steps: Steps) -> None:
    while state.turn.phase == "preparation" and _is_plainly_stuck(catalogue, state):
        end_turn(catalogue, state, steps)


def _is_plainly_stuck(catalogue: Catalogue, state: RakaState) -> bool:
    """Whoever holds an unseen card is still asked, or the table would learn that it is useless."""
    seat = state.turn.seat
    held = len(state.hands[seat])
    if held and (state.back_rows[seat] or held > len(state.sides[seat].known)):
        return False
    return len(legal_moves(catalogue, state.view(seat))) == 1


def discard(catalogue: Catalogue, state: RakaState, seat: Seat, card: Card, steps: Steps) -> None:
    state.show(seat, card)
    state.discard(seat, card)
    steps.emit(Discarded(seat, card, catalogue[card].name))
    if len(state.hands[seat]) <= HAND_LIMIT:
        _move_on(catalogue, state, steps)


def _move_on(catalogue: Catalogue, state: RakaState, steps: Steps) -> None:
    turn = state.turn
    seat = others(state.sides, turn.seat)[0]
    round_number = turn.round + (seat < turn.seat)
    if round_number > catalogue.rules.turn_limit:
        end_game(state)
    else:
        _begin(catalogue, state, Turn(seat, "draw", turn.number + 1, round_number), steps)


def end_game(state: RakaState) -> None:
    state.turn, state.fight = replace(state.turn, phase="over"), None
