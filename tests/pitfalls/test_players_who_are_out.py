"""Only somebody who has a decision to make can hold a game up."""

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.games.kata.rules.moves import Call
from cardgames_tui.link.hosted.lobby import Enter, Leave
from cardgames_tui.link.messages import Answer, Pause, Refused, Resign, Resume, Update
from cardgames_tui.server.lobby.limits import TABLES_EACH
from tests.server.rig import running_hub, table_for

for_three = pytest.mark.parametrize("game", [id for id, info in GAMES.items() if 3 in info.players])


def trio(rig, game):
    clients = [rig.connect(name) for name in ("Ana", "Bo", "Cy")]
    clients[0].send(table_for(game, "me,open,open"))
    for client in clients:
        client.game = game
        client.send(Enter(clients[0].table.id))
    return clients


def with_ana_as_master(rig):
    """At her call, which is the last decision that she has."""
    clients = trio(rig, "kata-basic")
    referee = rig.referee(clients[0])
    state = referee.state
    state.pile += state.hands[0]
    state.hands[0], state.out, state.phase, state.turn = [], [0], "call", 1
    referee.restore(state)
    rig.hub.visitors[clients[0].visitor].table.publish()
    return clients


@for_three
async def test_nobody_is_asked_to_wait_for_a_player_who_has_resigned(home, game):
    async with running_hub(home) as rig:
        ana, bo, cy = trio(rig, game)
        ana.send(Resign(0))
        await rig.drop(ana)
        await rig.drop(cy)
        assert bo.presences == ["out", "here", "away"]


@for_three
async def test_a_resigned_game_is_not_one_of_a_players_five(home, game):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.game = game
        for number in range(1, TABLES_EACH + 2):
            ana.send(table_for(game, "me,open,open"))
            assert ana.table.id == number
            for name in ("Bo", "Cy"):
                rig.connect(f"{name}{number}").send(Enter(number))
            if number == 1:
                ana.send(Resign(0))
            ana.send(Leave())
        ana.send(table_for(game, "me,open,open"))
        assert ana.notice == "You have seats at 5 tables; finish a game first."


@pytest.mark.parametrize("leaves", [True, False])
async def test_the_master_has_no_say_in_the_showdown_whether_there_or_not(home, leaves):
    async with running_hub(home) as rig:
        ana, bo, cy = with_ana_as_master(rig)
        ana.send(Answer(0, ana.ask.number, Call(showdown=True)))
        if leaves:
            await rig.drop(ana)
        bo.take_default()
        cy.take_default()
        for fighter in (bo, cy):
            assert bo.last(Update).clock.paused
            fighter.send(Resume())
        if not leaves:
            ana.send(Pause())
            assert ana.last(Refused).reason == "Only the fighters can pause or resume."
        assert not bo.last(Update).clock.paused


async def test_a_master_who_dropped_is_awaited_for_the_call_but_not_one_who_chose_to_go(home):
    async with running_hub(home) as rig:
        ana, bo, _ = with_ana_as_master(rig)
        await rig.drop(ana)
        assert (bo.presences[0], bo.ask) == ("away", None)
        rig.connect("Ana").send(Leave())
        assert bo.presences[0] == "out"
        assert bo.ask is not None
