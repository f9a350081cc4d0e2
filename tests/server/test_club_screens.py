"""Agreeing a table and keeping slow games going, on the full screen and in plain mode."""

import re

from cardgames_tui.link.hosted.lobby import Invite, Leave
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.hosted.pace import DAY, HOUR
from cardgames_tui.ui.plain.guest import PlainGuest
from tests.server.guest import hosted
from tests.server.rig import DirectLine, running_hub, table_for


async def test_an_invitation_reaches_a_guided_game_and_one_key_goes_to_agree(home):
    async with hosted(home) as ana:
        await ana.press("n", "g", until="Kanoka · duel 1")
        bo = ana.friend("Bo")
        bo.send(table_for("kari-ta", decks=("takri",), rules={"kariqo": 20}))
        bo.send(Invite("Ana"))
        await ana.until(lambda: any("Bo invites you to Kari-Ta" in row.text for row in ana.strips))
        await ana.press("y", until="Waiting for you to say ready")
        assert "Kariqo: 20" in ana.text
        await ana.press("d")
        await ana.choose("Chatari", until="│    Chatari")
        await ana.press("enter", until="round 1")


async def test_ones_move_comes_first_with_its_clock_and_the_title_tells_of_it_elsewhere(home):
    async with hosted(home) as ana:
        written, bo = [], ana.friend("Bo")
        ana.app._driver.write = written.append
        for seats, limit in (("me,open", HOUR), ("open,me", 3 * DAY), ("open,me", DAY)):
            bo.send(table_for(seats=seats, turn_seconds=limit))
            ana.client.enter(bo.table.id, ready=True)
            ana.client.leave_table()
            bo.send(Leave())
        await ana.until("Your move in 2 games")
        assert [mine.table.id for mine in ana.client.agenda.tables] == [3, 2, 1]
        assert ana.text.rindex("your move   ") < ana.text.index("their move")
        await ana.press("y", until="y next")
        assert ana.room.seating.id == 3
        assert "Your turn: Kanoka - Your move in 1 other game" in "".join(written)
        await ana.press("enter", until="Waiting for Bo")
        await ana.press("y", until="Ana, choose a disc")
        assert ana.room.seating.id == 2


class Reader:
    """Somebody in plain mode."""

    def __init__(self, rig, name):
        line = DirectLine(rig.hub, name, f"key:{name}")
        self.rig, self.heard, self.client = rig, [], LobbyClient(line, line.welcome)
        self.guest = PlainGuest(self.client, lambda *lines: self.heard.extend(lines))

    async def arrive(self):
        await self.client.open(self.guest.changed)
        return self

    async def type(self, *lines):
        """Returns all that has been said since the last time."""
        for line in lines:
            await self.rig.wait()
            self.guest.typed(line)
        await self.rig.wait()
        heard, self.heard[:] = "\n".join(self.heard), []
        return heard


async def test_a_script_for_the_first_release_still_needs_to_say_no_ready(home):
    async with running_hub(home) as rig:
        ana, bo, cy = [await Reader(rig, name).arrive() for name in ("Ana", "Bo", "Cy")]
        opened = await ana.type("3", "2")
        assert "1. Start with bots.\n2. Back to the lobby.\nType a number." in opened
        await rig.wait(1)
        assert "5. Raka with Ana: 2 seats free." in await bo.type("", "5")
        assert "Raka: Ana, Bo and Cy." in await cy.type(f"code {ana.client.at.code}")


async def test_plain_mode_opens_a_slow_table_invites_agrees_and_passes_ahead(home):
    async with running_hub(home) as rig:
        ana, bo = [await Reader(rig, name).arrive() for name in ("Ana", "Bo")]
        opened = await ana.type("new", "2", "1", "8", "2", "1", "1", "1", "invite bo", "2")
        assert "Terms: Slow, 1 day a decision; Decks: Chatari, Matari." in opened
        assert "Ana invites you to Kari-Ta Matilo.\nType next" in await bo.type()
        seated = await bo.type("next")
        assert "Ana: ready, with Chatari.\nBo: not ready, with Matari." in seated
        assert "1. Start when all are ready.\n2. Back to the lobby." in seated
        number = re.search(r"(\d+)\. Kitadori\.", await bo.type("deck"))[1]
        assert "Decks: Chatari, Kitadori." in await bo.type(number)
        assert "Kari-Ta Matilo: Ana and Bo." in await bo.type("ready")
        assert "Your reactions are passed for you" in await bo.type("reactions pass")
        assert " left." in await bo.type("time")
        assert "You have no other game." in await bo.type("games")


async def test_plain_mode_opens_a_table_with_house_rules(home):
    async with running_hub(home) as rig:
        ana = await Reader(rig, "Ana").arrive()
        assert "at the last question of new" in await ana.type("rule life=5")
        assert "life=20. The life that" in await ana.type("new", "1", "1", "1", "1", "3")
        assert "from 1 to 999, not '0'" in await ana.type("rule life=0")
        assert "Unknown rule 'luck'" in await ana.type("rule luck=1")
        opened = await ana.type("rule life=5", "rule Blind = true", "1")
        assert re.search(r"Terms: Deck: Metru Nui; Life: 5; Blind.*: yes", opened)


async def test_plain_mode_hears_terms_before_saying_ready_and_declines(home):
    async with running_hub(home) as rig:
        cy = rig.connect("Cy")
        cy.send(table_for(rules={"life": 5}))
        ana = await Reader(rig, "Ana").arrive()
        sat = await ana.type("tables", "1")
        assert "1 seat free. Deck: Metru Nui; Life: 5." in sat and "3. Say ready." in sat
        await ana.type("decline")
        cy.send(Invite("Ana"))
        await ana.type("decline", "1")
        assert cy.presences == ["here", "open"]
        assert "waiting for you to say ready" in await ana.type("quick")
        assert "Kanoka: Cy and Ana." in await ana.type("3")
