"""Whole games, with players, decks, house rules and bots all drawn at random.

Every move is checked cheaply, and every log is audited. One position of every fifth game goes
through the contract suite.
"""

from collections import defaultdict
from copy import copy
from functools import cache
from itertools import count
from random import Random

from cardgames_tui import SetupError, load_deck
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.engine.real_time import Press
from cardgames_tui.games import GAMES
from cardgames_tui.simulation.bot_game import MOST_MOVES
from cardgames_tui.table.race import Race
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup
from tests.contract import test_contract as contract
from tests.contract.claims import check_claims
from tests.decks.test_any_deck import strange_deck
from tests.support.matches import NAMES
from tools.soak.invariants import audit

FULL = 100_000
ROTATION = [*GAMES, *GAMES, *GAMES, "kanoka", "kanoka", "showdown", "kata-basic"]
"""The quick games come round more often."""
SAMPLE_ONE_IN, BATCH = 5, 24
HARD_ONE_IN, HARD_MOVES = 500, 10
STRANGE_DECKS = 20


def all_that_is_said_comes_true(case):
    for referee, seat, _ in case.decisions():
        check_claims(referee, seat, referee.legal(seat))


AT_A_POSITION = (
    contract.test_every_legal_move_applies_and_a_copy_shares_nothing,
    contract.test_other_moves_are_refused_with_a_reason_and_change_nothing,
    contract.test_the_prompt_offers_exactly_the_legal_moves_and_a_legal_default,
    contract.test_saving_and_loading_at_any_point_changes_nothing,
    contract.test_moves_events_and_the_views_between_steps_survive_json,
    contract.check_reshuffles,
    contract.test_a_prompt_that_needs_no_secret_holds_none,
    contract.test_anybody_can_resign_at_any_decision_and_does_not_win,
    contract.test_each_choice_of_a_prompt_reads_differently,
    all_that_is_said_comes_true,
)


def run(numbers, tally):
    batches = defaultdict(list)
    for number in numbers:
        info = GAMES[ROTATION[number % len(ROTATION)]]
        with tally.trial(f"game {number} ({info.id})"):
            batches[info.id] += play(info, number, tally)
        if len(batches[info.id]) >= BATCH:
            check_positions(info.id, batches.pop(info.id), tally)
    for game, positions in batches.items():
        check_positions(game, positions, tally)


@cache
def shipped(info):
    return [load_deck(path, info.id) for path in deck_files(info).values()]


@cache
def strange(info, seed):
    return strange_deck(info, Random(seed))


def any_deck(info, rng):
    if rng.random() < 0.2:
        return strange(info, rng.randrange(STRANGE_DECKS))
    return rng.choice(shipped(info))


def any_value(option, rng):
    """Mostly near the usual value, and now and then at either end."""
    values = option.values
    if not isinstance(values, range) or rng.random() < 0.01:
        return rng.choice([values[0], values[-1]] if isinstance(values, range) else values)
    return rng.choice(values[: max(6, (option.default or 0) * 5 // 4)])


def any_referee(info, rng, tally):
    game = info.load()
    while True:
        names = NAMES[: rng.choice(info.players)]
        decks = [any_deck(info, rng) for _ in (names if game.deck_per_seat else "1")]
        options = [option for option in game.house_rules.options() if rng.random() < 0.6]
        rules = {option.key: any_value(option, rng) for option in options}
        try:
            return Referee(info, make_setup(info, names, decks, rules), rng.getrandbits(53))
        except SetupError:
            tally.counts["set-ups refused with a reason, and drawn again"] += 1


def play(info, number, tally):
    """Returns the positions to check further: none or one."""
    rng, kit = Random(number), contract.KITS[info.id]
    referee = any_referee(info, rng, tally)
    sampling, sample = rng.randrange(SAMPLE_ONE_IN) == 0, []
    log = []
    referee.watcher = log.append
    # The contract suite runs no clock.
    referee.start(timed=not sampling and rng.random() < 0.6)
    choices = rng.choice([[None], ["easy", "normal"], [None, "random", "easy", "normal"]])
    levels = [rng.choice(choices) for _ in referee.setup.names]
    hard_moves = HARD_MOVES if rng.randrange(HARD_ONE_IN) == 0 else 0
    cards, race = kit.cards(referee.state), Race(referee)
    for moves in count():
        assert dict(kit.cards(referee.state)) == dict(cards)
        if referee.outcome is not None:
            break
        assert moves < MOST_MOVES, "the game did not end"
        if referee.now is not None:
            race_on(race, levels, rng)
            continue
        seat = rng.choice(referee.to_act)
        level = levels[seat]
        if hard_moves and rng.random() < 0.2:
            level, hard_moves = "hard", hard_moves - 1
            tally.counts["moves by the hard bot"] += 1
        move = referee.bot_turn(seat, level).decide() if level else rng.choice(referee.legal(seat))
        if sampling and rng.randrange(moves + 1) == 0:
            sample = [(number, twin_of(referee), seat, move)]
        referee.play(seat, move)
    check_outcome(referee)
    audit(info.id, referee.setup, log)
    tally.counts.update({"games finished": 1, f"games of {info.id}": 1, "moves": moves})
    tally.counts["events audited"] += len(log)
    return sample


def race_on(race, levels, rng):
    """A seat with no bot presses keys at any pace, most of which would fit for somebody."""
    referee = race.referee
    race.look(levels)
    people = [seat for seat, level in enumerate(levels) if level is None]
    moves = [move for seat in referee.to_act for move in referee.legal(seat)]
    if not (people and moves):
        race.step(levels)
        return
    now = referee.now + rng.choice([0, 30, 130, 450, 800])
    race.run_until(now, levels)
    referee.tap(rng.choice(people), rng.choice(moves), Press(now, networked=rng.random() < 0.5))


def check_outcome(referee):
    outcome, rules = referee.outcome, referee.controller
    assert outcome.reason
    assert len(outcome.placings) == len(rules.scores(referee.state)) == len(referee.setup.names)
    assert all(outcome.placings[seat] == 1 for seat in outcome.winners)
    assert rules.to_act(referee.state) == ()


def twin_of(referee):
    twin = Referee(referee.info, referee.setup, 0)
    twin.stream, twin.moves_made = copy(referee.stream), list(referee.moves_made)
    twin.restore(referee.state.copy())
    return twin


class Positions:
    """Stands in for a case of the contract suite, and knows which game it has got to."""

    def __init__(self, game, positions):
        self.game, self.kit, self._positions = game, contract.KITS[game], positions
        self._number = None

    def decisions(self):
        for number, *decision in self._positions:
            self._number = number
            yield decision

    some_decisions = decisions

    def __str__(self):
        return f"a position of game {self._number}"


def check_positions(game, positions, tally):
    case = Positions(game, positions)
    for check in AT_A_POSITION if positions else ():
        with tally.trial(case):
            check(case)
    tally.counts["positions put through the contract suite"] += len(positions)
