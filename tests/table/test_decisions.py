"""A set-up, a seed and the decisions give the position, whatever happened at the table."""

import asyncio
import json
from random import Random

import pytest

from cardgames_tui.decks.loading import load_deck
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.games import GAMES
from cardgames_tui.games.kata.rules.zones import PLAYS
from cardgames_tui.link.messages import Answer, Pause, Rematch, Resign, Resume, Tap, Undo
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.table.decisions import Decision
from cardgames_tui.table.live_match import LiveMatch, Unsaved
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.reproduce import reproduce
from cardgames_tui.table.setup import deck_data, referee_for
from cardgames_tui.table.snapshot import dump_decision, dump_position, load_decision
from cardgames_tui.table.table import Table
from tests.support.matches import dealt
from tests.support.tables import Guest
from tests.support.timer import FakeTimer

PLAYERS = (Player("Ana"), Player("Bot", "random"), Player("Cy"))


async def think(turn):
    return turn.decide()


def seated(game, timed=True, **policy):
    players = PLAYERS[: GAMES[game].players[-1]]
    referee = referee_for(Plan(game, players, seed=5))
    match = LiveMatch.deal(referee, players, Unsaved(), ("ana", None, "cy"), timed=timed)
    table = Table(match, Policy(**policy), think)
    table.clock.timer = FakeTimer()
    return Guest(table, *range(0, len(players), 2))


async def do_anything(guest, rng):
    await asyncio.sleep(0)
    table, update = guest.table, guest.update
    if update.clock:
        table.clock.timer.wait(rng.randrange(1400))
        tap = Tap(0, rng.choice(PLAYS), round(table.clock.timer.time() * 1000))
        guest.send(rng.choices([tap, Pause(), Resume()], [20, 1, 5])[0])
    for ask in update.asks[:1]:
        if ask.can_undo and rng.random() < 0.4:
            guest.send(Undo(ask.seat, ask.number))
        elif rng.random() < 0.2:
            table.play_default(ask.seat)
        else:
            move = rng.choice(table.live_match.referee.legal(ask.seat))
            guest.send(Answer(ask.seat, ask.number, move))


def assert_reproduced(match):
    real = match.referee
    twin = Referee(real.info, real.setup, real.stream.seed)
    stored = json.dumps([dump_decision(decision) for decision in match.referee.decisions])
    decisions = [load_decision(twin, data) for data in json.loads(stored)]
    assert list(reproduce(twin, decisions)) == match.referee.decisions == twin.decisions
    assert dump_position(twin) == dump_position(real)


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("kanoka", {"deal", "move"}),
        ("raka", {"deal", "move", "undo"}),
        ("kari-ta", {"deal", "move", "undo"}),
        ("kata-basic", {"timed deal", "move"}),
        ("showdown", {"timed deal", "move", "wait", "tap"}),
    ],
)
async def test_the_decisions_reproduce_the_position(game, kinds):
    guest, rng = seated(game), Random(1)
    for _ in range(3):
        for _ in range({"kanoka": 2, "raka": 20}.get(game, 12)):
            await do_anything(guest, rng)
        assert_reproduced(guest.table.live_match)
    guest.send(Resign(0))
    assert_reproduced(guest.table.live_match)
    assert {decision.kind for decision in guest.table.live_match.referee.decisions} >= kinds | {
        "resign"
    }
    guest.table.close()


async def test_a_race_begun_untimed_and_run_to_its_end_is_reproduced():
    guest, rng = seated("showdown", timed=False), Random(2)
    for _ in range(4):
        await do_anything(guest, rng)
    guest.table.live_match.referee.use_clock()
    guest.table.publish()
    guest.table.clock.timer.wait(3_600_000)
    assert guest.update.ending
    assert_reproduced(guest.table.live_match)


def test_a_record_that_lacks_its_beginning_is_refused():
    with pytest.raises(ValueError, match="begin with the deal"):
        list(reproduce(referee_for(Plan("kanoka", PLAYERS[:2])), [Decision("resign", 0)]))


async def test_each_match_is_reported_once_with_its_accounts_which_no_client_is_sent():
    finished = []
    guest = seated("showdown", on_finish=finished.append)
    for count in (1, 2):
        assert len(finished) == count - 1
        guest.send(Resign(0))
        Guest(guest.table)
        assert len(finished) == count and finished[-1] is guest.table.live_match
        guest.send(Rematch())
    assert [match.accounts[0] for match in finished] == ["ana", "ana"]
    assert "'ana'" not in repr(guest.messages)


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_plan_that_holds_a_deck_deals_what_its_name_would(game):
    name, players = GAMES[game].load().default_decks[0], PLAYERS[: GAMES[game].players[0]]
    stored = json.dumps(encode(Plan(game, players, (deck_data(load_deck(name)),))))
    held = referee_for(decode(Plan, json.loads(stored)))
    assert held.setup.decks == dealt(game, len(players), decks=name).setup.decks


def test_a_plan_that_holds_no_real_deck_is_refused():
    with pytest.raises(DeckError, match="'Mine' is not a deck for"):
        referee_for(Plan("kanoka", PLAYERS[:2], ({"name": "Mine"},)))
