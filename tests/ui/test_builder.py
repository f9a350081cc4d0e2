from collections import Counter

import pytest

from cardgames_tui import load_deck
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.offers import whole_pool
from cardgames_tui.decks.pool import budget_for, pool_cards
from cardgames_tui.decks.sharing import as_code
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.value import replace
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.ui.screens.workshop.builder import BuilderScreen
from tests.ui.test_workshop import choices, go_to, workshop

POOL = pool_cards("kari-ta")


def held(ui):
    return {card.name: copies for card, copies in ui.screen.working.held()}


def shown(ui):
    return {card.name for card in ui.screen.listing.rows}


async def pick(ui, label):
    at = next(at for at, choice in enumerate(choices(ui)) if choice.startswith(label))
    await ui.press(*["down"] * at, "enter")


async def test_a_deck_of_thirty_cards_is_built_and_saved_in_under_sixty_keys():
    """Thirteen different cards of three kinds, from an empty deck."""
    keys = ["n", "f", "1", "1", *["3", "down"] * 4, "2", "down", "2", "escape"]
    keys += ["f", "1", "2", *["2", "down"] * 4, "right", "escape"]
    keys += ["f", "1", "3", "3", "down", "right", "right", "s"]
    async with workshop() as ui:
        await go_to(ui, "Chatari")
        await ui.press(*keys, "escape", "escape")
        assert ui.screen.listing.row[1].name == "My deck"
    assert len(keys) < 60
    kinds = Counter(card.kind for card in load_deck("my-deck").cards for _ in range(card.copies))
    assert kinds == {"creature": 16, "effect": 9, "equipment": 5}


async def test_points_and_counts_follow_each_key_and_a_figure_has_one_copy():
    async with workshop() as ui:
        await go_to(ui, "Chatari")
        await ui.press("n", "/", *"hunter", "enter", "3", "left")
        assert held(ui) == {"Hunter": 2}
        assert " 2/30 " in ui.text and f"{2 * POOL['Hunter'].points}/{budget_for(30)}" in ui.text
        await ui.press("/", *"huntmother", "enter", "enter", "right")
        assert "no more copies" in ui.text
        await ui.press("tab", "x")
        assert held(ui) == {"Huntmother": 1}
        await ui.press("left", "left", "u", "u")
        assert held(ui) == {"Hunter": 2, "Huntmother": 1}


async def test_the_menus_of_filters_narrow_the_pool_and_escape_widens_it():
    async with workshop("takri") as ui:
        for key, value in [("kind", "creature"), ("verb", "damage"), ("attack", "at least 3")]:
            await ui.press("f")
            await pick(ui, key)
            await pick(ui, value)
        cards = (card.entry() for card in POOL.values())
        assert "Firebrand" in shown(ui)
        assert shown(ui) == {
            card.name
            for card in cards
            if card.kind == "creature" and card.attack >= 3
            if any(ability.verb == "damage" for ability in card.abilities)
        }
        await ui.press("/", *"zzz")
        assert "No match" in ui.text
        await ui.press("enter", "right", "c", "f", "escape", "escape")
        assert shown(ui) == set(POOL) and not ui.screen.working.unsaved


async def test_the_mouse_adds_and_cuts():
    async with workshop("takri", (100, 30)) as ui:
        name = ui.screen.listing.rows[4].name
        before = held(ui).get(name, 0)
        await ui.click(name)
        await ui.click_at(10, 7)
        assert held(ui)[name] == before + 1
        first = ui.screen.cards.rows[1].name
        before = held(ui)[first]
        await ui.click_at(ui.screen.cards.region.x + 3, ui.screen.cards.region.y + 1)
        assert held(ui).get(first, 0) == before - 1


async def test_a_limited_pool_limits_the_copies():
    async with workshop() as ui:
        working = WorkingDeck.empty(ui.app.library.read_deck("kari-ta", "takri"))
        hunter = replace(whole_pool("kari-ta")["Hunter"], most=2)
        ui.app.push_screen(BuilderScreen(working, {"Hunter": hunter}))
        await ui.press("right", "right", "right")
        assert held(ui) == {"Hunter": 2} and "only 2 copies" in ui.text


async def test_a_deck_goes_out_as_a_code_comes_back_by_pasting_and_is_deleted():
    async with workshop("takri") as ui:
        deck = ui.screen.working.deck()
        await ui.press("e", "1")
        on_screen = ui.text.split("\n", 1)[1]
        assert load_deck(on_screen) == load_deck(ui.app.clipboard) == deck
        await ui.press("escape", "escape")
        await ui.paste(on_screen)
        await ui.press("escape", "1")
        assert load_deck("my-takri-separatists") == deck
        await go_to(ui, "My Takri")
        await ui.press("x", "enter")
        assert "my-takri-separatists" in deck_files(None)
        await ui.press("x", "2")
        assert "Deleted" in ui.text and "my-takri-separatists" not in deck_files(None)


async def test_another_games_code_and_a_guests_overlong_paste_change_nothing(monkeypatch):
    monkeypatch.setattr(LocalLibrary, "has_files", False)
    other = WorkingDeck.open(deck_files(None)["dojo"])
    async with workshop("takri") as ui:
        await ui.paste(as_code(other.info, other.data))
        assert "Not pasted: that deck is for" in ui.text
        await ui.paste("3 Huntr\n2 Trakker")
        assert ui.text.count("Not pasted") == 1 and "'Tracker'?" in ui.text
        await ui.paste("3 Hunter".ljust(20_000))
        assert "under 20,000 characters" in ui.text and not ui.screen.working.unsaved


async def test_the_gauntlet_meets_every_shipped_deck(monkeypatch):
    shipped = [load_deck(path).name for path in deck_files(None).values() if "kari" in str(path)]
    monkeypatch.setattr("cardgames_tui.simulation.trial.GAMES_IN_A_GAUNTLET", 2 * len(shipped))
    async with workshop("takri", (100, 44)) as ui:
        mine = set(held(ui))
        await ui.press("t", "enter")
        await ui.app.workers.wait_for_complete()
        await ui.settle()
        found = ui.screen.findings
        assert len(found.lengths) == 2 * len(shipped)
        assert all(shipped[rival] in ui.text for rival in found.rivals) and len(found.rivals) > 2
        assert set(found.cards) <= mine and any(card in ui.text for card in found.cards)


@pytest.mark.parametrize(
    ("keys", "top"),
    [
        ("m g down right space", ["g......g", ".g....g."]),
        ("right r down r left r up y a u b right x", ["b.......", "rr......"]),
        ("r u s right a", ["ssssssss"] * 2),
    ],
)
async def test_a_picture_is_drawn_with_keys(keys, top):
    async with workshop("takri") as ui:
        await ui.press("n", "end", "enter", *keys.split())
        rows = ui.screen.rows
        await ui.press("escape")
        assert list(rows[:2]) == top
        assert ui.screen.data["small_picture"] == list(rows)


async def test_a_cleared_picture_is_removed_and_begins_again_as_the_other_size():
    async with workshop("takri") as ui:
        await ui.press("tab", "enter", "end", "enter", "c", "escape")
        assert "small_picture" not in ui.screen.data
        await ui.press("enter")
        assert "".join(ui.screen.rows).strip(".")


async def test_two_cards_cannot_be_given_one_name():
    async with workshop("takri") as ui:
        await ui.press("n", "down", "down", "right", "escape", "n", "enter", *"new card", "enter")
        assert "of that name already" in ui.text
        assert ui.app.screen_stack[-2].data["name"] == "New card 2"


@pytest.mark.parametrize("size", [(80, 24), (80, 40), (100, 30), (110, 24)])
async def test_the_longest_name_and_its_card_are_shown_whole(size):
    longest = max(POOL, key=len)
    async with workshop("takri", size=size) as ui:
        await ui.press("/", *longest.lower().split()[-1], "enter", "1", "tab")
        assert ui.text.count(longest) >= 2
        assert "…" not in ui.text


async def test_a_shipped_deck_keeps_its_name_until_it_is_changed():
    async with workshop() as ui:
        await go_to(ui, "Takri Separatists")
        await ui.press("enter")
        assert "· Takri Separatists · changes go to a copy" in ui.text
        await ui.press("tab", "left")
        assert "My Takri Separatists · not saved" in ui.text
        await ui.press("u")
        assert "· Takri Separatists · changes go to a copy" in ui.text
        await ui.press("s")
        assert ui.screen.subject() == "My Takri Separatists"
