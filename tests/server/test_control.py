from types import SimpleNamespace

import pytest

from cardgames_tui.link.hosted.lobby import AtTable, DecksChanged, Enter, FillWithBots, HostSays
from cardgames_tui.link.messages import Rematch, Resign
from cardgames_tui.server.control import Control
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.admission import BANNED
from cardgames_tui.server.lobby.tables.room import DRAINING
from tests.server.rig import running_hub, table_for


def operator(rig):
    return Control(SimpleNamespace(hub=rig.hub, authorized=None))


async def test_status_lists_people_and_tables(home):
    async with running_hub(home) as rig:
        await rig.drop(rig.pair()[1])
        head, ana, table = operator(rig).status().splitlines()
        assert head == "Running, up 0 h 0 min: 1 person, 1 table."
        assert ana.split() == ["Ana", "table", "1", "127.0.0.1", "key:Ana"]
        assert table == "Table 1: kanoka, playing: Ana (here), Bo (away)"


async def test_a_kick_keeps_the_seat(home):
    async with running_hub(home) as rig:
        _, bo = rig.pair()
        operator(rig).kick("bo")
        await rig.wait()
        assert bo.last_words == "The host has disconnected you."
        assert rig.connect("Bo").table.stage == "playing"
        with pytest.raises(Refusal, match="Nobody here is called 'Zed'"):
            operator(rig).kick("Zed")


async def test_a_ban_covers_the_key_and_address_and_lasts_until_lifted(home):
    async with running_hub(home) as rig:
        bo, other = rig.connect("Bo", address="192.0.2.7"), rig.connect("Cy")
        assert operator(rig).ban("Bo") == "Banned Bo and 192.0.2.7."
        assert (bo.farewell, other.closed) == (BANNED, False)
        await rig.crash()
        assert (
            rig.hub.admission.enter("192.0.2.7") == rig.connect("Di", key="Bo").farewell == BANNED
        )
        operator(rig).unban("bo")
        await rig.crash()
        assert (rig.hub.admission.enter("192.0.2.7"), rig.connect("Bo").closed) == ("", False)


async def test_draining_lets_games_end_and_none_begin(home):
    async with running_hub(home) as rig:
        ana, _ = rig.pair()
        cy, di = rig.connect("Cy"), rig.connect("Di")
        cy.send(table_for())
        control = operator(rig)
        assert control.drain() == "Draining: the server stops after 1 game in play."
        ana.send(Resign(0))
        wishes = (
            (di, table_for()),
            (di, Enter(cy.table.id)),
            (cy, FillWithBots()),
            (ana, Rematch()),
        )
        for client, request in wishes:
            client.lines.clear()
            client.send(request)
            assert (client.notice, client.last(AtTable)) == (DRAINING, None)
        assert control.games_in_play == 0
        assert control.drain() == "Draining: no game is in play, so the server stops."
        control.undrain()
        assert di.notice == "The restart is off: new games may begin."
        cy.send(FillWithBots())
        assert control.games_in_play == 1


async def test_a_drained_server_lets_the_last_players_see_their_result(home):
    async with running_hub(home) as rig:
        (ana, _), control = rig.pair(), operator(rig)
        control.drain()
        assert not control.is_drained()
        ana.send(Resign(0))
        await rig.wait(29)
        assert not control.is_drained()
        await rig.wait(2)
        assert control.is_drained()


async def test_the_host_is_heard_in_the_lobby_and_at_tables(home):
    async with running_hub(home) as rig:
        everybody, control = [*rig.pair(), rig.connect("Cy")], operator(rig)
        assert control.say("Back\nat [b]six") == "Told 3 people: Back at [b]six"
        control.reload()
        assert {one.last(HostSays) for one in everybody} == {HostSays("Back at [b]six")}
        assert all(one.last(DecksChanged) for one in everybody)
        for text, why in ((" ", "nothing to say"), ("a" * 201, "200 characters at most")):
            with pytest.raises(Refusal, match=why):
                control.say(text)


async def test_the_message_of_the_day_reaches_all_and_lasts_until_it_is_cleared(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        operator(rig).motd("Raka night is Friday")
        await rig.crash()
        bo = rig.connect("Bo")
        assert ana.last(HostSays) == bo.last(HostSays) == HostSays("Raka night is Friday", True)
        assert operator(rig).motd() == "Message of the day: Raka night is Friday"
        assert operator(rig).motd("") == "No message of the day."
        assert (bo.last(HostSays).text, rig.connect("Cy").last(HostSays)) == ("", None)
