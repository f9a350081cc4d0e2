"""What a room adds to its table."""

import logging

from cardgames_tui.link.messages import Resign
from tests.server.rig import running_hub, table_for


async def test_the_end_is_reported_once_even_across_a_restart(home, caplog):
    caplog.set_level(logging.INFO)
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        ana.send(Resign(0))
        assert bo.table.stage == "over"
        await rig.crash()
        back = rig.connect("Ana")
        assert sum(rig.referee(back).outcome.reason in line for line in caplog.messages) == 1


async def test_the_match_knows_its_accounts_and_no_client_does(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        ids = (ana.visitor.account.id, bo.visitor.account.id)
        assert rig.hub.visitors[ana.visitor].table.live_match.accounts == ids
        assert ids[0].encode() not in b"".join(bo.lines)


async def test_a_guest_cannot_bring_a_deck_inside_a_plan(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.send(table_for(decks=({"name": "Mine"},)))
        assert ana.notice == "Choose one of the server's decks."
