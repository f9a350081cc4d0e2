"""A deck that is not fair says so everywhere, even under a shipped deck's name."""

import json
import re

import pytest
from click.testing import CliRunner

from cardgames_tui import load_deck, simulate
from cardgames_tui.cli.commands.deck import command
from cardgames_tui.cli.summary import summary
from cardgames_tui.decks.folders import user_decks
from cardgames_tui.decks.pool import budget_for, pool_cards
from cardgames_tui.engine.start import Start
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.puzzles.catalogue import find_puzzle
from cardgames_tui.table.setup import make_setup
from cardgames_tui.ui.plain.wording import custom_decks
from tests.support.app import plan_for, running

POOL = pool_cards("kari-ta")


@pytest.fixture
def impostor():
    """The thirty dearest cards."""
    dearest = sorted(POOL, key=lambda name: -POOL[name].points)[:30]
    user_decks().mkdir(parents=True)
    (user_decks() / "best.txt").write_text("\n".join(["Name: Takri Separatists", *dearest]))
    return sum(POOL[name].points for name in dearest)


def deck(*arguments, typed=None):
    return CliRunner().invoke(command, arguments, input=typed, catch_exceptions=False)


def test_check_fair_refuses_it_and_says_why(impostor):
    assert (
        deck("check", "best").exit_code == deck("check", "--fair", "takri", "dojo").exit_code == 0
    )
    refused = deck("check", "--fair", "best")
    assert refused.exit_code == 1
    assert f"It costs {impostor} points, {impostor - budget_for(30)} over" in refused.output


@pytest.mark.parametrize("words", [("list",), ("show", "{}"), ("check", "{}")])
def test_the_deck_commands_mark_it(impostor, words):
    assert deck(*(word.format("best") for word in words)).output.count("custom") == 1


def test_a_simulation_marks_it(impostor):
    report = simulate("kari-ta", decks=["best", "takri"], games=1, seed=1)
    assert report.custom_decks == ["Takri Separatists"]
    assert report.deck_matrix.names == ["Takri Separatists (custom)", "Takri Separatists"]
    assert "custom: Takri Separatists." in summary(GAMES["kari-ta"], report, False)


@pytest.mark.parametrize(("name", "marks"), [("best", 1), ("takri", 0)])
async def test_the_table_the_history_and_the_set_up_mark_it(impostor, name, marks):
    async with running(plan_for("kari-ta", decks=[name, "takri"])) as ui:
        await ui.reach_decision()
        assert ui.text.count("· custom ·") == marks
        ui.app.open_history()
        await ui.settle()
        assert ("(custom) Ana" in ui.text) == ("custom" in ui.text) == bool(marks)
        ui.app.open_setup(GAMES["kari-ta"], name)
        await ui.settle()
        assert ui.text.count("(custom)") == marks


def test_plain_mode_marks_it(impostor):
    setup = make_setup(GAMES["kari-ta"], ["Ana", "Bo"], ["takri", "best"], None)
    assert custom_decks(setup) == ["Bo's deck, Takri Separatists, is custom: not a fair deck."]


async def test_the_decks_that_a_campaign_or_a_puzzle_deals_are_not_marked(impostor):
    fight = replace(plan_for("kari-ta", decks=["best", "takri"]), starts=(Start(20), Start(9)))
    async with running(fight) as ui:
        await ui.reach_decision()
        assert "· deck" in ui.text and "custom" not in ui.text
        assert custom_decks(ui.screen.seated.setup) == []
        ui.app.open_history()
        await ui.settle()
        assert "Ana vs" in ui.text and "custom" not in ui.text
        ui.app.open_puzzle(find_puzzle("kari-ta", 12))
        await ui.settle()
        assert "· deck" in ui.text and "custom" not in ui.text


def test_with_no_pool_only_shipped_cards_pass_as_fair(tmp_path):
    (file := tmp_path / "mine.txt").write_text("30x 135")
    assert deck("check", str(file)).exit_code == 0
    assert "not those of a shipped deck" in deck("check", "--fair", str(file)).output


def test_the_pool_is_listed_in_words_and_as_json():
    cards = json.loads(deck("cards", "kari-ta", "--json").output)
    assert {card["name"]: card["points"] for card in cards} == {n: POOL[n].points for n in POOL}
    firebrand = next(card for card in cards if card["name"] == "Firebrand")
    assert firebrand["kind"] == "creature" and "On play: deal" in firebrand["text"]
    assert firebrand["text"] in deck("cards", "kari-ta").output


def test_show_prints_a_list_and_a_code_that_go_wherever_a_deck_does(tmp_path):
    takri, file = load_deck("takri"), tmp_path / "out.txt"
    file.write_text(deck("show", "takri", "--list").output)
    assert load_deck(file).cards == takri.cards
    code = deck("show", "takri", "--code").output.strip()
    assert deck("check", "--fair", code).exit_code == 0
    assert (
        load_deck(deck("new", "kari-ta", "b", "--from", code).output.strip()).cards == takri.cards
    )


def test_show_prices_each_card_and_the_deck_where_there_is_a_pool(tmp_path):
    (file := tmp_path / "mine.txt").write_text("\n".join(f"3x {name}" for name in [*POOL][:10]))
    shown, points = deck("show", str(file)).output, [card.points for card in POOL.values()][:10]
    assert [int(one) for one in re.findall(r", (\d+) points?\)", shown)] == points
    assert f"costs {3 * sum(points)} points. A fair deck of its size may cost 300." in shown
    assert "points" not in deck("show", "dojo").output
