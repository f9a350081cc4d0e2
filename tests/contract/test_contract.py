"""What every registered game must hold to, under seeded random play.

Each game has a kit, `kits/<game>.py`, written against its state and not from its views:

- `SETUPS`: keyword arguments for `dealt`, covering its player counts, decks and house rules;
- `cards(state)`: a Counter of every card, wherever it is;
- `scramble(referee, state, eyes, rng)`: rearranges, in place, all that these eyes cannot see.
"""

import json
import pickle
from functools import cached_property
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from cardgames_tui import IllegalMove
from cardgames_tui.api import Match
from cardgames_tui.bots.levels import levels
from cardgames_tui.engine.codec import decode, decode_tagged, encode, encode_tagged
from cardgames_tui.engine.events import COMMON_EVENTS
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games import GAMES
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from tests.support.matches import dealt, random_decisions

KITS = {game: import_module(f"tests.contract.kits.{game.replace('-', '_')}") for game in GAMES}
CHECKS_A_GAME = 40
WORLDS = 30


class Case:
    def __init__(self, game, number):
        self.game, self.kit, self.options = game, KITS[game], KITS[game].SETUPS[number]
        self.number = number

    def deal(self, seed=0):
        return dealt(self.game, seed=100 * self.number + seed, **self.options)

    def decisions(self, games=2):
        """(referee, seat, move) before every move of some random games."""
        for seed in range(games):
            referee = self.deal(seed)
            for seat, move in random_decisions(referee, seed):
                yield referee, seat, move

    def some_decisions(self):
        """The same, thinned out evenly for the slower checks."""
        return islice(self.decisions(), 0, None, max(1, self._length // (2 * CHECKS_A_GAME)))

    @cached_property
    def _length(self):
        return sum(1 for _ in self.decisions())


CASES = [Case(game, number) for game, kit in KITS.items() for number in range(len(kit.SETUPS))]


@pytest.fixture(params=CASES, ids=lambda case: f"{case.game}-{case.number}")
def case(request):
    return request.param


def all_eyes(referee):
    return [*range(len(referee.setup.names)), None]


def through_json(value):
    return json.loads(json.dumps(value))


def try_out(referee, state, seat, move, watcher=None):
    """The state and events that a move leads to, with the same luck every time."""
    after = state.copy()
    steps = Steps(lambda: Random(0), watcher and (lambda event: watcher(after, event)))
    referee.controller.apply(after, seat, move, steps)
    return after, steps.events


def test_games_end_with_a_reason_and_a_place_for_every_seat(case):
    for seed in range(5):
        referee = case.deal(seed)
        for _ in random_decisions(referee, seed):
            assert referee.outcome is None
        outcome, seats = referee.outcome, len(referee.setup.names)
        assert outcome.reason
        assert len(outcome.placings) == len(referee.controller.scores(referee.state)) == seats
        assert all(outcome.placings[seat] == 1 for seat in outcome.winners)
        assert referee.controller.to_act(referee.state) == ()


def test_cards_are_conserved(case):
    first = case.deal()
    cards = case.kit.cards(first.state)
    for referee, _, _ in case.decisions():
        assert case.kit.cards(referee.state) == cards
    assert case.kit.cards(referee.state) == cards


def test_every_legal_move_applies_and_a_copy_shares_nothing(case):
    for referee, seat, _ in case.some_decisions():
        before = encode(referee.state)
        assert encode(referee.state.copy()) == before
        for move in referee.legal(seat):
            after, _ = try_out(referee, referee.state, seat, move)
            assert referee.controller.to_act(after) or referee.controller.outcome(after)
        assert encode(referee.state) == before


def test_other_moves_are_refused_with_a_reason_and_change_nothing(case):
    rng = Random(0)
    moves = list(dict.fromkeys(move for _, _, move in case.decisions()))
    for referee, _, _ in case.some_decisions():
        before = dump_position(referee)
        for seat in range(-1, len(referee.setup.names) + 1):
            for move in [*rng.sample(moves, min(8, len(moves))), None, "pass"]:
                if move not in referee.legal(seat):
                    with pytest.raises(IllegalMove, match=r"\w+ .*[.!]$"):
                        referee.play(seat, move)
        assert dump_position(referee) == before


def test_the_prompt_offers_exactly_the_legal_moves_and_a_legal_default(case):
    for referee, seat, _ in case.some_decisions():
        prompt, legal = referee.controller.prompt(referee.view(seat)), referee.legal(seat)
        assert {choice.move for choice in prompt.choices if not choice.refusal} == set(legal)
        assert len(set(legal)) == len(legal)
        assert prompt.choices[prompt.default].move in legal
        assert prompt.text
        assert all(choice.label and str(choice.move) for choice in prompt.choices)


def test_each_choice_of_a_prompt_reads_differently(case):
    for referee, seat, _ in case.decisions():
        choices = referee.controller.prompt(referee.view(seat)).choices
        for words in ([one.label for one in choices], [str(one.move) for one in choices]):
            assert [one for one in words if words.count(one) > 1] == []


def test_nobody_is_asked_who_has_one_choice_and_hides_nothing(case):
    """While several seats are to act, each also chooses when."""
    rng = Random(0)
    for referee, seat, _ in case.decisions():
        if len(referee.to_act) == len(referee.legal(seat)) == 1:
            rules, public = referee.controller, referee.view(None)
            prompt = rules.prompt(referee.view(seat))
            worlds = (rules.sample(public, rng) for _ in range(WORLDS))
            assert any(rules.prompt(rules.view(one, seat)) != prompt for one in worlds), prompt


def test_the_default_choice_alone_finishes_a_game(case):
    referee = case.deal()
    for _ in range(20_000):
        if referee.outcome:
            break
        seat = referee.to_act[0]
        prompt = referee.controller.prompt(referee.view(seat))
        referee.play(seat, prompt.choices[prompt.default].move)
    assert referee.outcome


def test_the_same_seed_gives_the_same_game(case):
    first, second = case.deal(), case.deal()
    for seat, move in random_decisions(first, 0):
        assert first.state == second.state
        second.play(seat, move)
    assert dump_position(first) == dump_position(second)
    assert case.deal(0).state != case.deal(1).state


def test_saving_and_loading_at_any_point_changes_nothing(case):
    for referee, seat, move in case.some_decisions():
        loaded = load_referee(dump_setup(referee), dump_position(referee))
        assert loaded.setup == referee.setup
        assert loaded.state == referee.state
        assert (loaded.stream, loaded.to_act) == (referee.stream, referee.to_act)
        assert try_out(loaded, loaded.state, seat, move) == try_out(
            referee, referee.state, seat, move
        )


def test_moves_events_and_the_views_between_steps_survive_json(case):
    for referee, seat, move in case.some_decisions():
        game = referee.game
        assert decode_tagged(game.moves, through_json(encode_tagged(move))) == move

        def check(state, event, referee=referee, game=game):
            for eyes in all_eyes(referee):
                view = referee.controller.view(state, eyes)
                assert decode(game.view, through_json(encode(view))) == view
                if seen := event.seen_by(eyes):
                    data = through_json(encode_tagged(seen))
                    assert decode_tagged(game.events + COMMON_EVENTS, data) == seen
                    assert "None" not in seen.describe(referee.setup.names)

        try_out(referee, referee.state, seat, move, check)


def test_a_view_does_not_change_when_the_game_goes_on(case):
    held = []
    for referee, seat, _ in case.some_decisions():
        view = referee.view(seat)
        held.append((view, encode(view)))
    assert all(encode(view) == data for view, data in held)


def test_reshuffling_what_a_seat_cannot_see_changes_nothing_that_reaches_it(case):
    assert check_reshuffles(case), "nothing was ever hidden"


def check_reshuffles(case):
    """Returns how many of them changed the state. One position may have nothing hidden."""
    rng, changed = Random(0), 0
    for referee, seat, move in case.some_decisions():
        rules, real = referee.controller, referee.state
        for eyes in all_eyes(referee):
            scrambled = real.copy()
            case.kit.scramble(referee, scrambled, eyes, rng)
            changed += scrambled != real
            assert observed(referee, scrambled, eyes) == observed(referee, real, eyes)
            for world in (scrambled, rules.sample(referee.view(eyes), rng)):
                assert rules.view(world, eyes) == referee.view(eyes)
                assert rules.to_act(world) == referee.to_act
                assert case.kit.cards(world) == case.kit.cards(real)
                if eyes in referee.to_act:
                    assert tuple(rules.legal(world, eyes)) == referee.legal(eyes)
                if move in rules.legal(world, seat):
                    assert_same_until_a_reveal(referee, world, eyes, seat, move)
    return changed


def observed(referee, state, eyes):
    return Match(Referee(referee.info, referee.setup, 0, referee.controller, state)).observe(eyes)


def assert_same_until_a_reveal(referee, world, eyes, seat, move):
    rules, runs = referee.controller, []
    for state in (referee.state, world):
        frames = []

        def watch(state, event, frames=frames):
            if seen := event.seen_by(eyes):
                frames.append((seen, rules.view(state, eyes)))

        after, _ = try_out(referee, state, seat, move, watch)
        runs.append([*frames, (None, rules.view(after, eyes), rules.to_act(after))])
    for real, other in zip(*runs, strict=False):
        if real != other:
            assert real[0] and other[0], "the view or the next seat depends on a secret"
            assert real[0].reveals and other[0].reveals
            return


def test_a_prompt_that_needs_no_secret_holds_none(case):
    rng = Random(0)
    for referee, seat, _ in case.some_decisions():
        world = referee.state.copy()
        case.kit.scramble(referee, world, None, rng)
        rules = referee.controller
        real, other = (rules.prompt(rules.view(state, seat)) for state in (referee.state, world))
        assert real.needs_secret == other.needs_secret
        assert real.needs_secret or real == other


def test_a_prompt_in_the_open_offers_only_legal_moves(case):
    for referee, seat, _ in case.some_decisions():
        if prompt := referee.controller.open_prompt(referee.view(None), seat):
            offered = {choice.move for choice in prompt.choices if not choice.refusal}
            assert not prompt.needs_secret
            assert prompt.choices[prompt.default].move in offered <= set(referee.legal(seat))


def test_anybody_can_resign_at_any_decision_and_does_not_win(case):
    for number, (referee, _, _) in enumerate(islice(case.some_decisions(), 0, None, 8)):
        twin = load_referee(dump_setup(referee), dump_position(referee))
        seat = number % len(referee.setup.names)
        try:
            twin.resign(seat)
        except IllegalMove:
            assert seat not in referee.to_act, "only a seat that is out may be refused"
            continue
        for acting, _ in random_decisions(twin, number):
            assert acting != seat
        assert seat not in twin.outcome.winners
        assert case.kit.cards(twin.state) == case.kit.cards(referee.state)


def test_every_bot_picks_a_legal_move_and_the_same_one_in_another_process(case):
    for referee, seat, _ in islice(case.some_decisions(), 0, None, 4):
        for level in levels(referee.game):
            sent = pickle.loads(pickle.dumps(referee.bot_turn(seat, level)))
            move = referee.bot_turn(seat, level).decide()
            assert move in referee.legal(seat)
            assert sent.decide() == move
