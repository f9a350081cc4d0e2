"""Whatever any release wrote or promised still holds. Mend the program, never the files."""

import subprocess

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.library.replay_file import read_replay
from cardgames_tui.link.hosted.lobby import UseCode, Welcome
from cardgames_tui.link.messages import Seated
from cardgames_tui.link.remembered import last_plan
from cardgames_tui.server.lobby.people.admission import BANNED
from cardgames_tui.server.ssh.keys import host_key
from cardgames_tui.ui.games.kata.controls import Controls
from cardgames_tui.ui.preferences import Preferences
from cardgames_tui.ui.screens.history.replay_screen import DAMAGED, ReplayScreen
from tests.compatibility import facts
from tests.compatibility.making import CONTROLS, PREFERENCES
from tests.compatibility.surface import withdrawn
from tests.server.real import new_key
from tests.server.rig import running_hub
from tests.support.app import running
from tests.support.matches import dealt


@pytest.fixture(params=facts.RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def whole(replay):
    """Its facts, once every frame of every audience has been read."""
    for track in replay.tracks.values():
        for stored in track:
            replay.frame(stored).event.describe(replay.setup.names)
    return facts.of_replay(replay)


def test_there_is_a_release():
    assert facts.RELEASES


def test_no_promise_is_withdrawn(release):
    kept = [
        *(release / "promises.txt").read_text().splitlines(),
        "load_deck requires only ['source', 'game']",
    ]
    broken = ["cardgames play --cheat", "load_deck requires only []"]
    assert withdrawn(kept + broken) == broken


def test_every_stored_game_replays_whole(expected, library):
    listed = [str(game.id) for game in library.latest(None, 0, 99)]
    assert {number: whole(library.replay(int(number))) for number in listed} == expected["replays"]


async def test_every_export_is_whole_and_can_be_shown(release, expected):
    async with running() as ui:
        for game in expected["saves"]:
            (path,) = release.glob(f"{game}-[0-9]*.replay.json")
            replay = read_replay(path)
            assert whole(replay) in expected["replays"].values()
            ui.app.turn_to(ReplayScreen(replay))
            await ui.settle()
            for key in ("right", "down", "down", "end", "left"):
                await ui.press(key)
                assert DAMAGED not in ui.text


async def test_every_save_goes_on_to_an_end_and_then_replays(expected, library):
    for saved in expected["saves"].values():
        number = saved.pop("number")
        table = library.resume(number)._table
        assert facts.of_live_match(table.live_match) == saved
        facts.play_on(table.live_match)
        table.close()
        assert whole(library.replay(number))["result"]


def test_the_settings_are_kept(expected, library):
    assert Preferences.load(library) == PREFERENCES
    assert Controls.load(library) == CONTROLS
    assert library.setting("speed") == "fast"
    for game in expected["saves"]:
        plan = last_plan(library, GAMES[game])
        assert (plan.players[0].name, plan.players[1].bot) == ("Ana", "easy")
        assert dealt(game, len(plan.players), 1, plan.decks, plan.rules).to_act


def test_the_users_decks_hold_the_same_cards_and_can_be_dealt(expected, library):
    for game, decks in expected["decks"].items():
        listed = {deck.key: facts.of_listed_deck(deck) for deck in library.decks(game)}
        assert decks.items() <= listed.items()
        assert all(dealt(game, decks=key).to_act for key in decks)


async def test_a_server_knows_its_people_and_its_tables_go_on(expected, home):
    known = expected["server"]
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect(known["guest code"], key=None)
        assert (bo.name, ana.last(Welcome).settings) == ("Bo", {"muted": ["Cy"]})
        assert facts.of_live_match(rig.hub.visitors[ana.visitor].table.live_match) == known["game"]
        assert not ana.last(Seated).hints
        await rig.play_out(ana, bo)
        cy, ed = rig.connect("Cy"), rig.connect("Ed")
        ed.send(UseCode(known["table code"]))
        assert (cy.table.stage, cy.presences) == ("playing", ["here", "here", "bot"])
        assert rig.connect("Di").farewell == BANNED


def test_the_host_key_is_in_the_format_of_openssh(tmp_path):
    """No private key is kept in the repository, so OpenSSH stands in for every release."""
    for path in (new_key(tmp_path, "theirs"), tmp_path / "ours"):
        fingerprint = host_key(path).get_fingerprint()
        assert fingerprint in subprocess.check_output(["ssh-keygen", "-lf", path], text=True)
