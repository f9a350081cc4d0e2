"""What a guest is offered and told on the full screen."""

from types import SimpleNamespace
from unittest.mock import patch

from cardgames_tui.link.hosted.lobby import Hello, Welcome
from cardgames_tui.link.hosted.remote import release
from cardgames_tui.server.control import Control
from tests.server.guest import SEED, hosted
from tests.server.rig import Client, table_for
from tests.server.test_stored_games import play


async def test_a_newcomer_is_offered_a_guided_game_until_they_have_begun_one(home):
    async with hosted(home) as ana:
        assert "New here? Press g" in ana.text
        await ana.press("?", until="The rules of")
        await ana.choose("Raka", until="Raka")
        await ana.press("escape", "g", until="A guided game of")
        await ana.choose("Kanoka", until="Coach")
        await ana.press("escape", until="in the lobby, on g")
        await ana.choose("Lobby", until="New table")
        assert "New here?" not in ana.text


async def test_a_stranded_guest_takes_her_seat_back_and_adds_her_key(home):
    codes = []

    def dee_drops_out(hub):
        dee = Client(hub, None, "127.0.0.1")
        dee.send(Hello(release(), "dee"))
        dee.send(table_for())
        codes.append(dee.last(Welcome).guest_code)
        return "dee", "key:new"

    async with hosted(home, before=dee_drops_out) as dee:
        await dee.until("Are you dee?")
        await dee.press(*codes[0], "enter", until="Table code")
        assert f"guest code {codes[0]} gets this seat back" in dee.text
        await dee.press("escape", until="Press k to add this key")
        await dee.press("k", until="latest 1,000 games")
        await dee.choose("Add this key to dee", until="This key is yours now")
        assert "guest code" not in dee.text
        await dee.press("k")
        await dee.choose("Get a code", until="works once")
        assert dee.client.identity.key_code in dee.text


async def test_the_host_reaches_a_guest_who_is_setting_up_a_table(home):
    async with hosted(home) as ana:
        host = Control(SimpleNamespace(hub=ana.hub, authorized=None))
        ana.client.chat.toggle_mute("*")
        host.motd("Friday is [b]Raka[/b] night")
        await ana.until("Friday is [b]Raka[/b] night")
        await ana.press("n", "1", until="Who plays")
        (home / "decks").mkdir()
        (home / "decks" / "fresh.txt").write_text("135 " * 40)
        host.reload()
        host.say("[@click=app.quit]Tea[/]")
        await ana.until("[@click=app.quit]Tea[/]")
        assert "fresh" in [deck.key for deck in ana.app.page._decks[0].values]
        assert ana.client.chat.lines[-1].text.endswith("Tea[/]")


async def test_the_history_states_its_quota_and_turns_to_everybodys_games(home):
    async with hosted(home) as ana:
        play(ana.friend("Bo"))
        await ana.press("h", until="No games yet")
        assert "keeps your latest 1,000 games" in ana.text
        await ana.press("a", until="Bo vs")
        assert "delete" not in ana.text
        await ana.press("enter", until="Replay")
        await ana.press("escape", until="Everybody's finished games")


async def test_a_guest_goes_from_a_guided_game_or_the_history_to_the_table_that_wants_them(home):
    def with_a_game_waiting(hub):
        ana = Client(hub, "key", "127.0.0.1")
        ana.send(Hello(release(), "Ana"))
        with patch("secrets.randbits", return_value=SEED):
            play(ana, finish=False)
        return ["Ana"]

    async with hosted(home, before=with_a_game_waiting) as ana:
        await ana.press("g")
        await ana.choose("Raka", until="Coach")
        await ana.press("y", until="Ana, choose a disc")
        await ana.press("escape")
        await ana.choose("Lobby", until="New table")
        await ana.press("h", until="go on")
        await ana.press("enter", until="Ana, choose a disc")
