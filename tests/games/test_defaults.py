"""What a game gets for the parts that it leaves out, tried on a Kanoka stripped of them."""

import pytest
from msgspec.structs import fields

from cardgames_tui import simulate
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.deck import DeckPart
from cardgames_tui.engine.game import Game
from cardgames_tui.engine.listing import Listing, Summary
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from tests.support.app import running
from tests.support.cli import run_command
from tests.support.matches import dealt


@pytest.fixture
def bare_kanoka(monkeypatch):
    info = GAMES["kanoka"]
    required = [one.name for one in fields(Game) if one.required]
    game = Game(**{name: getattr(info.load(), name) for name in [*required, "house_rules"]})
    monkeypatch.setitem(GAMES, "kanoka", replace(info, load=lambda: game, has_lesson=False))


@pytest.mark.parametrize("info", GAMES.values(), ids=list(GAMES))
def test_the_registry_knows_which_games_have_a_lesson(info):
    assert info.has_lesson == (info.load().lesson is not None)


def test_learn_says_that_there_is_no_guided_game(bare_kanoka, monkeypatch, capsys):
    code, _, errors = run_command(monkeypatch, capsys, "learn kanoka")
    assert code != 0
    assert "Kanoka has no guided game; read its rules instead." in errors


async def test_no_screen_offers_a_guided_game(bare_kanoka):
    async with running() as ui:
        for key in ("g", "1", "g"):
            await ui.press(key)
            assert "guided" not in ui.text.lower()
        await ui.press("enter")
        assert "new game" in ui.text


def test_the_search_with_random_playouts_beats_random(bare_kanoka):
    report = simulate("kanoka", ("easy", "random"), 10, seed=3, swap_seats=True)
    assert report.wins[0] >= 8


def test_the_prompt_lists_the_legal_moves():
    referee = dealt("kanoka")
    seat = referee.to_act[0]
    prompt = GameController.prompt(referee.controller, referee.view(seat))
    expected = [(move, f"Attack with {move.disc}") for move in referee.legal(seat)]
    assert [(choice.move, choice.label) for choice in prompt.choices] == expected


def test_a_card_is_listed_field_by_field():
    class Beast(DeckPart):
        name: str = "Wolf"
        hit_points: int = 3

    assert Listing().summarise(Beast()) == Summary("Wolf", "card", "Hit points: 3.")
