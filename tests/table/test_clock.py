"""The table's side of real time, with a toy race: the first to three points wins."""

from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.editions import Revisions
from cardgames_tui.engine.events import PublicEvent
from cardgames_tui.engine.house_rules import HouseRules
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.real_time import Press, RealTime
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.value import replace
from cardgames_tui.link.messages import (
    Answer,
    ClockReading,
    Pause,
    Refused,
    Rematch,
    Resume,
    Seated,
    Tap,
    Update,
)
from cardgames_tui.link.plan import Player
from cardgames_tui.simulation.bot_game import Series
from cardgames_tui.table.live_match import LiveMatch, Unsaved
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from cardgames_tui.table.table import Client, Table
from tests.support.matches import dealt
from tests.support.timer import FakeTimer

GIFT_EVERY, BOT_PACE = 10_000, 400


class Score(Move):
    type = "score"

    def __str__(self):
        return "Score"


class Scored(PublicEvent):
    type = "scored"
    seat: int
    now: int

    def describe(self, names):
        return f"{names[self.seat]} scores."


@dataclass
class Points:
    points: list[int] = field(default_factory=lambda: [0, 0])
    now: int | None = None
    presses: list[Press] = field(default_factory=list)


class Sprint(RealTime):
    """Left alone, it gives seat 0 a point every ten seconds."""

    def __init__(self, setup):
        pass

    def new_state(self):
        return Points()

    def use_clock(self, state):
        state.now = 0

    def start(self, state, steps):
        pass

    def now(self, state):
        return state.now

    def deadline(self, state):
        return (state.now // GIFT_EVERY + 1) * GIFT_EVERY

    def advance(self, state, now, steps):
        state.now = now
        if now % GIFT_EVERY == 0:
            self.apply(state, 0, Score(), steps)

    def tap(self, state, seat, move, press, steps):
        state.presses.append(press)
        if not press.paused:
            self.apply(state, seat, move, steps)

    def apply(self, state, seat, move, steps):
        state.points[seat] += 1
        steps.emit(Scored(seat, state.now))

    def reaction(self, level, rng):
        return BOT_PACE

    def seats_out(self, state):
        return ()

    def to_act(self, state):
        return (0, 1)

    def legal(self, state, seat):
        return [Score()]

    def outcome(self, state):
        return Outcome.ranked(state.points, "Three.") if 3 in state.points else None

    def view(self, state, eyes):
        return tuple(state.points)

    def scores(self, state):
        return tuple(state.points)

    def length(self, state):
        return state.now // 1000


GAME = SimpleNamespace(
    controller=Sprint,
    bots={},
    lookahead=None,
    card_use=None,
    length_unit="second",
    revisions=Revisions(),
)
INFO = SimpleNamespace(id="sprint", load=lambda: GAME)
SETUP = Setup(("Ana", "Bo"), (), HouseRules())


class Arena:
    def __init__(self, bot=None, resumed=False, hosted=False, newcomer=False):
        players = (Player("Ana"), Player("Bo", bot))
        live_match = LiveMatch.deal(Referee(INFO, SETUP, 1), players, Unsaved())
        self.table = Table(replace(live_match, resumed=resumed), Policy(hosted=hosted))
        self.table.clock.timer = self.timer = FakeTimer()
        if newcomer:
            self.table.clock.open_paused()
        self.messages = []
        self.client = Client((0,) if bot else (0, 1), self.messages.append)
        self.table.join(self.client)
        if hosted:
            self.send(Resume())
            self.timer.wait(3000)

    def send(self, request):
        self.table.handle(self.client, request)

    @property
    def updates(self):
        return [message for message in self.messages if isinstance(message, Update)]

    @property
    def scored(self):
        events = [step[0].event for update in self.updates for step in update.steps]
        return [(event.seat, event.now) for event in events if isinstance(event, Scored)]

    @property
    def presses(self):
        return self.table.live_match.referee.state.presses


@pytest.fixture(autouse=True)
def at_the_keyboard(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)


def test_a_tap_lands_at_the_tables_time_and_carries_the_keyboards():
    arena = Arena()
    arena.timer.wait(250)
    arena.send(Tap(1, Score(), at=77))
    assert arena.scored == [(1, 250)]
    assert arena.presses == [Press(77)]


def test_a_race_has_no_prompts_and_takes_no_answers():
    arena = Arena()
    arena.send(Answer(0, 0, Score()))
    arena.send(Answer(0, 1, Score()))
    assert (arena.updates[-1].asks, arena.scored) == ((), [])


def test_a_tap_for_another_seat_is_refused():
    arena = Arena(bot="random")
    arena.send(Tap(1, Score(), 0))
    assert arena.messages[-1] == Refused("That seat is not yours.")


def test_deadlines_pass_by_themselves_and_the_clock_stops_at_the_end():
    arena = Arena()
    arena.timer.wait(100_000)
    assert arena.scored == [(0, 10_000), (0, 20_000), (0, 30_000)]
    assert arena.updates[-1].clock is None
    arena.send(Tap(1, Score(), 0))
    assert arena.updates[-1].ending.wins == (1, 0)


def test_a_bot_keeps_its_pace_even_when_the_alarm_is_late():
    arena = Arena(bot="random")
    arena.timer.ms += 900
    arena.send(Tap(0, Score(), 0))
    assert arena.scored == [(1, 400), (1, 800), (0, 900)]


def test_a_suspended_program_wakes_up_paused():
    arena = Arena(bot="random")
    arena.timer.ms += 60_000
    arena.timer.wait(1)
    assert arena.scored == []
    assert arena.updates[-1].clock.paused


def test_a_pause_stops_time_taps_and_bots_and_resuming_counts_down():
    arena = Arena(bot="random")
    arena.timer.wait(300)
    arena.send(Pause())
    arena.timer.wait(60_000)
    arena.send(Tap(0, Score(), 1))
    assert arena.updates[-1].clock == ClockReading(300, True, 0, "", False)
    arena.send(Resume())
    assert arena.updates[-1].clock == ClockReading(300, False, 3000, "", False)
    arena.timer.wait(2999)
    arena.send(Tap(0, Score(), 2))
    assert arena.scored == []
    arena.timer.wait(1 + BOT_PACE)
    assert arena.scored == [(1, 700)]


def test_of_the_taps_in_a_pause_only_the_last_is_recorded_and_only_when_it_can_matter():
    arena = Arena()
    arena.send(Pause())
    decisions = arena.table.live_match.referee.decisions
    before = len(decisions)
    for at in range(100):
        arena.send(Tap(0, Score(), at))
    assert len(decisions) == before
    arena.send(Resume())
    arena.timer.wait(3000)
    arena.send(Tap(0, Score(), 100))
    assert arena.presses == [Press(99, paused=True), Press(100)]


def test_the_nearer_racers_taps_wait_for_the_difference_in_lag_up_to_a_cap():
    arena = Arena(hosted=True)
    for lags in ({0: 20, 1: 170}, {0: 20, 1: 5000}):
        arena.table.clock.lags = lags
        arena.send(Tap(0, Score(), 0))
        arena.send(Tap(1, Score(), 0))
        arena.timer.wait(1000)
    assert arena.scored == [(1, 0), (0, 150), (1, 1000), (0, 1300)]


def test_a_racers_taps_keep_their_order_when_the_delay_ends():
    arena = Arena(hosted=True)
    now, arena.table.clock.lags = arena.timer.ms, {0: 0, 1: 150}
    arena.send(Tap(0, Score(), now - 2))
    arena.table.clock.lags = {}
    arena.send(Tap(0, Score(), now - 1))
    arena.timer.wait(150)
    assert [press.at for press in arena.presses] == [now - 2, now - 1]


def test_a_hosted_tap_cannot_claim_the_future_or_more_than_the_cap_of_the_past():
    arena = Arena(hosted=True)
    now = arena.timer.ms
    for seat, at in ((0, 0), (0, now - 40), (1, now + 500)):
        arena.send(Tap(seat, Score(), at))
    assert [press.at for press in arena.presses] == [now - 300, now - 40, now]


def test_a_held_clock_cannot_be_resumed_and_stays_paused_when_released():
    arena = Arena()
    arena.table.clock.hold("Bo is away.")
    arena.send(Resume())
    assert arena.messages[-1] == Refused("Bo is away.")
    arena.table.clock.hold("")
    arena.timer.wait(60_000)
    assert arena.updates[-1].clock == ClockReading(0, True, 0, "", False)
    arena.send(Resume())
    arena.timer.wait(13_000)
    assert arena.scored == [(0, 10_000)]


def test_a_seat_can_be_handed_to_a_bot_in_the_middle_of_a_race():
    arena = Arena()
    arena.table.live_match.players = (Player("Ana"), Player("Bo", "random"))
    arena.send(Tap(0, Score(), 0))
    arena.timer.wait(BOT_PACE)
    assert arena.scored == [(0, 0), (1, 400)]


def test_a_resumed_race_opens_paused():
    arena = Arena(bot="random", resumed=True)
    arena.timer.wait(60_000)
    assert arena.updates[-1].clock.paused
    assert arena.scored == []


def test_a_race_can_wait_for_a_newcomer_but_a_rematch_starts_at_once():
    arena = Arena(bot="random", newcomer=True)
    arena.timer.wait(60_000)
    assert arena.scored == []
    arena.send(Resume())
    arena.timer.wait(5000)
    arena.send(Rematch())
    assert not arena.updates[-1].clock.paused


def test_keys_are_networked_at_a_hosted_table_and_under_ssh(monkeypatch):
    hosted = Arena(hosted=True)
    hosted.send(Tap(0, Score(), now := hosted.timer.ms))
    monkeypatch.setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 22")
    remote = Arena()
    remote.send(Tap(0, Score(), now))
    assert hosted.presses == remote.presses == [Press(now, networked=True)]


def test_an_onlooker_cannot_pause_a_hosted_table():
    arena, seen = Arena(hosted=True), []
    arena.table.handle(Client((), seen.append), Pause())
    assert seen == [Refused("Only the players can pause or resume.")]


def test_closing_the_table_stops_its_clock():
    arena = Arena(bot="random")
    arena.table.close()
    arena.timer.wait(60_000)
    assert arena.scored == []


def test_closing_the_table_drops_delayed_taps():
    arena = Arena(hosted=True)
    arena.table.clock.lags = {0: 0, 1: 150}
    arena.send(Tap(0, Score(), 0))
    arena.table.close()
    arena.timer.wait(60_000)
    assert arena.scored == []


def test_a_rematch_carries_the_score_and_the_loser_and_restarts_the_clock():
    arena = Arena(bot="random")
    arena.timer.wait(5000)
    arena.send(Rematch())
    seated = [message for message in arena.messages if isinstance(message, Seated)]
    assert seated[-1].setup.run == Run(games=1, winners=(1,), loser=0)
    arena.timer.wait(5000)
    assert arena.scored == [(1, 400), (1, 800), (1, 1200)] * 2
    assert arena.updates[-1].ending.wins == (0, 2)


def test_a_shared_last_place_leaves_no_loser():
    assert Run(1, (0,), 1).after(Outcome((), (1, 1), "")) == Run(2, (0,), None)


def test_the_run_survives_a_save():
    referee = dealt("kanoka")
    referee.setup = replace(referee.setup, run=Run(3, (0, 1, 1), 0))
    assert load_referee(dump_setup(referee), dump_position(referee)).setup == referee.setup


def test_a_simulation_races_on_a_virtual_clock():
    result = Series(INFO, SETUP, ("random", "random"), 1, False, False).play(1)
    assert (len(result.winners), result.length) == (1, 3 * BOT_PACE // 1000)


def test_a_clock_reading_survives_json():
    reading = ClockReading(5, True, 0, "Bo is away.", True)
    assert decode(ClockReading, encode(reading)) == reading
