from contextlib import asynccontextmanager
from random import Random

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.files import save_file
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.ui.widgets.menu import Menu
from tests.support.app import running

MARKUP = "[@click=app.quit]x[/] [/b]"


@asynccontextmanager
async def workshop(deck=None, size=(80, 24)):
    async with running(size=size) as ui:
        ui.app.open_workshop(deck and WorkingDeck.open(deck_files(None)[deck]))
        await ui.settle()
        yield ui


async def go_to(ui, label):
    for _ in range(80):
        if any(
            "▸" in line and label in line.partition("▸")[2][:26] for line in ui.text.split("\n")
        ):
            return
        await ui.press("down")
    raise AssertionError(f"no row {label}:\n{ui.text}")


async def enter_text(ui, label, text):
    await go_to(ui, label)
    await ui.press("enter")
    await ui.type(text)
    await ui.press("enter")


def choices(ui):
    return [item.label for item in ui.screen.query_one(Menu).items]


async def choose(ui, label, word):
    await go_to(ui, label)
    await ui.press("enter", "home")
    await ui.press(*["down"] * choices(ui).index(word), "enter")


async def test_the_menu_opens_the_workshop_and_escape_returns():
    async with running() as ui:
        await ui.press("w")
        assert "Deck workshop · decks" in ui.text
        await ui.press("escape")
        assert "Kanoka" in ui.text and "shipped" not in ui.text


async def test_a_player_invents_a_card_saves_it_and_plays_it():
    shipped = deck_files(None)["chatari"].read_bytes()
    async with workshop("chatari") as ui:
        await ui.press("n")
        await enter_text(ui, "name", "[b]Ash Cloud")
        await choose(ui, "kind", "effect")
        await choose(ui, "trigger", "each round")
        await choose(ui, "verb", "damage")
        await choose(ui, "target", "opponent")
        await enter_text(ui, "rounds", "3")
        assert "Each round: deal 2 to an" in ui.text
        await ui.press("escape", "right")
        assert "Legal: 32 cards, but custom. '[b]Ash Cloud' is not a card of the pool." in ui.text
        await ui.press("p", "enter")
        card = ui.referee.setup.decks[0].cards[-1]
        assert (card.name, card.copies, card.rounds) == ("[b]Ash Cloud", 2, 3)
    assert load_deck("my-chatari").cards[-1] == card
    assert deck_files(None)["chatari"].read_bytes() == shipped


async def test_the_form_offers_only_choices_that_suit_the_card():
    async with workshop("chatari") as ui:
        await ui.press("n")
        await choose(ui, "kind", "effect")
        assert "kariqo  " not in ui.text and "guardian" not in ui.text
        await choose(ui, "verb", "draw")
        await go_to(ui, "target")
        await ui.press("enter")
        assert choices(ui) == ["you", "opponent"]
        await ui.press("escape")
        await enter_text(ui, "amount", "1.5")
        assert "Must be a whole number, not '1.5'." in ui.text


async def test_stepping_through_the_kinds_and_back_leaves_a_card_as_it_was():
    async with workshop("chatari") as ui:
        await go_to(ui, "Thornback")
        await ui.press("c", "down")
        before = ui.screen.data
        await ui.press("right")
        assert ui.screen.data != before
        await ui.press("left")
        assert ui.screen.data == before


async def test_a_deck_is_built_from_the_pool_with_a_live_count_and_saved_unfinished():
    async with workshop() as ui:
        await go_to(ui, "Chatari")
        await ui.press("n", "/", *"rakiki", "enter", "enter", "right", "+", "right")
        assert "no more copies" in ui.text
        await ui.press("escape")
        assert "It has 3 cards, but needs 30 to 60; add 27." in ui.text
        await ui.press("t")
        assert "must be legal first" in ui.text
        await ui.press("s", "escape")
        await go_to(ui, "My deck")
        await ui.press("enter")
        await go_to(ui, "Rakiki")
        await ui.press("x")
        assert "It has 0 cards" in ui.text
        await ui.press("u")
        assert "It has 3 cards" in ui.text


async def test_a_collector_enters_their_discs_and_changes_a_bonus():
    async with workshop() as ui:
        await ui.press("n")
        await enter_text(ui, "discs", "135, 34")
        assert "'34' is not a disc code" in ui.text
        await ui.press("4", "enter")
        assert "has 2 discs, but a hand of 6 needs 24" in ui.text
        await go_to(ui, "Ta-Metru")
        await ui.press("enter")
        await go_to(ui, "bonus")
        await ui.press("right")
        await choose(ui, "+ against", "Freeze")
        await ui.press("escape", "s")
    deck = load_deck("my-deck")
    assert deck.discs == ("135", "344")
    assert (deck.regions[0].offense.bonus, deck.regions[0].offense.against) == (3, {"Freeze": 1})


async def test_rakas_amounts_and_card_katas_counts_can_be_changed():
    async with workshop("playing-cards") as ui:
        await go_to(ui, "2 Lil Weapon")
        await ui.press("enter")
        await enter_text(ui, "amount", "7")
        await go_to(ui, "clubs")
        await ui.press("right", "escape", "s")
        assert "Saved as" in ui.text
    async with workshop("dojo") as ui:
        await go_to(ui, "CHAOS")
        await ui.press("right", "right", "s")
    weapon = load_deck("my-playing-cards").ranks[0]
    assert (weapon.amount, len(weapon.suits)) == (7, 3)
    assert load_deck("my-dojo").all_cards().count("chaos") == 4


@pytest.mark.parametrize(
    ("query", "title"),
    [("135", "135"), ("bomb", "9 Smoke Bomb"), ("chaos", "CHAOS"), ("rakiki", "Rakiki")],
)
async def test_every_games_cards_can_be_searched(query, title):
    async with workshop() as ui:
        await ui.press("/", *query)
        assert f"▸ {title} " in ui.text


@pytest.mark.parametrize("deck", ["collector", "playing-cards", "dojo"])
async def test_a_trial_shows_its_progress_and_the_win_rate(deck, monkeypatch):
    monkeypatch.setattr("cardgames_tui.simulation.trial.GAMES_IN_A_TRIAL", 4)
    async with workshop(deck) as ui:
        await ui.press("t", "enter")
        await ui.app.workers.wait_for_complete()
        overall = ui.screen.findings.overall
        assert "4/4 games" in ui.text
        assert f"wins {overall.wins / overall.games:.0%} of decided games" in ui.text


async def test_leaving_or_quitting_asks_before_losing_edits():
    async with workshop("dojo") as ui:
        await go_to(ui, "CHAOS")
        await ui.press("right", "escape")
        assert "not saved." in ui.text
        await ui.press("2")
        await ui.press("ctrl+c", "ctrl+c")
        assert ui.app.is_running and "not saved." in ui.text
        await ui.press("2", "escape", "3")
        assert "my-dojo" not in deck_files(None)


@pytest.mark.parametrize("deck", ["great-disks", "chatari", "playing-cards", "dojo"])
async def test_random_keys_never_crash_or_make_an_invalid_card(deck):
    rng = Random(1)
    keys = [
        *"nxus19a",
        "backspace",
        "pagedown",
        "escape",
        "escape",
        *["up", "down", "down", "left", "right", "enter"] * 4,
    ]
    async with workshop(deck, (120, 40)) as ui:
        page = ui.screen
        working, opened_with = page.working, page.working.data
        page.action_leave = page.action_play = page.action_test = lambda: None
        for _ in range(60):
            if rng.random() < 0.1:
                await ui.click_at(rng.randrange(70), rng.randrange(38))
            await ui.press(rng.choice(keys))
        assert working.editor().is_valid(working.data)
        assert working.data != opened_with


@pytest.mark.parametrize("label", ["name", "description"])
async def test_text_is_edited_with_the_usual_keys(label):
    async with workshop("dojo") as ui:
        working = ui.screen.working
        await go_to(ui, label)
        await ui.press("enter", "ctrl+u")
        await ui.type("one two six")
        await ui.press(
            "ctrl+w", "home", "delete", "right", "X", "end", "left", "left", "Y", "enter"
        )
        assert working.data[label] == "nXe twYo"


async def test_typing_a_new_cards_name_replaces_the_suggested_one():
    async with workshop("chatari") as ui:
        await ui.press("n", "enter")
        assert ui.screen.focused.value == "New card"
        await ui.press(*"Ash", "enter")
        assert ui.screen.data["name"] == "Ash"


async def test_a_decks_words_are_never_markup(monkeypatch):
    monkeypatch.setattr("cardgames_tui.simulation.trial.GAMES_IN_A_TRIAL", 2)
    data = WorkingDeck.open(deck_files(None)["chatari"]).data
    cards = [data["cards"][0] | {"name": MARKUP, "flavour": MARKUP}, *data["cards"][1:]]
    save_file(StoredDeck("kari-ta", data | {"name": MARKUP, "description": MARKUP, "cards": cards}))
    async with workshop(size=(120, 40)) as ui:
        await go_to(ui, "[@click")
        for keys, times, places in [
            ("", 3, "the shelf: its row, the box's title and the description"),
            ("enter tab", 4, "the builder: the heading, its row and its face twice"),
            ("r", 5, "its details: the heading, two rows and the box twice"),
            ("enter", 6, "typing its name"),
            ("escape escape enter", 6, "a card: the heading twice, two rows and its face twice"),
            ("escape t", 4, "the rivals, over the deck"),
        ]:
            await ui.press(*keys.split())
            assert ui.text.count(MARKUP) == times, f"{places}\n{ui.text}"
        await ui.press("end", "enter")
        await ui.app.workers.wait_for_complete()
        assert f"{MARKUP} (custom) against (custom) {MARKUP}" in ui.text
        await ui.press("escape", "x", "escape")
        assert f"{MARKUP} has changes" in ui.text
        await ui.click(f"{MARKUP} has changes")
        assert ui.app.is_running


async def test_the_largest_list_of_discs_can_be_pasted_and_a_longer_one_is_refused():
    async with workshop() as ui:
        await ui.press("n", "down", "down", "enter")
        await ui.paste("135, " * 1_000_000)
        await ui.press("enter")
        assert "the most is 60,000 characters" in ui.text
        await ui.press("ctrl+u")
        await ui.paste("135,\r\n" * 9_999 + "24")
        await ui.press("6", "enter")
        assert ui.screen.data["discs"] == ["135"] * 9_999 + ["246"]


async def test_a_click_moves_the_cursor_another_opens_and_the_arrows_count():
    async with workshop("dojo") as ui:
        row = next(row for row in ui.screen.listing.rows if row.kind == "entry")
        working = ui.screen.working
        copies, title = working.copies(row.path), working.summary(row.path).title
        await ui.click(title)
        assert f"▸ {title}" in ui.text and "←→ count" in ui.text
        y, line = next(pair for pair in enumerate(ui.text.splitlines()) if "▸" in pair[1])
        await ui.click_at(line.index("▶"), y)
        assert working.copies(row.path) == copies + 1
        await ui.click_at(5, y)
        assert f"My Dojo · {title}" in ui.text


async def test_a_change_leaves_a_long_list_where_it_was():
    async with workshop("great-disks") as ui:
        await ui.press("end", "up", "up", "up", "up", "up")
        top = ui.screen.listing.scroll_y
        await ui.press("enter", "escape")
        assert ui.screen.listing.scroll_y == top > 0


async def test_a_save_that_fails_on_quitting_from_a_card_says_why_and_stays(monkeypatch):
    def refuse(self, deck):
        raise DeckError("No room.")

    monkeypatch.setattr(LocalLibrary, "save_deck", refuse)
    async with workshop("chatari") as ui:
        await ui.press("n", "ctrl+c", "1")
        assert ui.app.is_running and "No room." in ui.text


async def test_a_guest_gets_only_their_librarys_decks_and_sees_no_path(home, monkeypatch):
    everybodys = LocalLibrary.decks
    monkeypatch.setattr(LocalLibrary, "has_files", False)
    monkeypatch.setattr(LocalLibrary, "decks", lambda self, game: everybodys(self, game)[:1])
    async with workshop() as ui:
        assert "kept on this server" in " ".join(ui.text.split())
        await ui.press("/")
        names = {card.deck_name for card in ui.screen.listing.rows} - {""}
        assert names == {ui.app.library.decks(info.id)[0].name for info in GAMES.values()}


async def test_the_search_keeps_the_keys_after_a_click_and_says_when_nothing_matches():
    async with workshop() as ui:
        await ui.press("/")
        await ui.type("rakiki")
        await ui.click("Rakiki Bull")
        assert "▸ Rakiki Bull" in ui.text
        await ui.press("q", "q", "down", "pagedown", "enter")
        assert "No match" in ui.text and "Rakiki" not in ui.text


async def test_a_pasted_list_takes_the_place_of_the_cards_or_changes_nothing():
    async with workshop("takri") as ui:
        working = ui.screen.working
        before = working.data
        for text, objection in [
            ("3 Hunter\r2 Geysr", "line 2: unknown card 'Geysr'; did you mean 'Geyser'?"),
            ("4 Hunter", "Hunter › copies: must be at most 3"),
            ("\n", "names no card"),
        ]:
            await ui.paste(text)
            assert objection in ui.text and working.data is before
        await ui.paste("Steam pack\r\r3 Hunter\rgeyser x2")
        cards = [(card["name"], card["copies"]) for card in working.data["cards"]]
        assert (working.name, cards) == ("Steam pack", [("Hunter", 3), ("Geyser", 2)])
        await ui.press("u")
        assert working.data == before


@pytest.mark.parametrize(("deck", "keys"), [("dojo", "n"), ("chatari", "m4"), ("matari", "c")])
async def test_a_new_card_that_was_not_changed_leaves_nothing(deck, keys):
    async with workshop(deck) as ui:
        working = ui.screen.working
        await ui.press(*keys)
        assert working.unsaved
        await ui.press("escape")
        assert not working.unsaved and "changes go to a copy" in ui.text


async def test_the_keys_that_do_not_fit_are_under_more():
    async with workshop("dojo") as ui:
        await ui.press("down", "down", "right")
        assert "undo" not in ui.text
        await ui.press(">")
        assert {"Export (e)", "Undo (u)"} <= set(choices(ui))
        await ui.press("escape")
        await ui.click("> more")
        await ui.click("Undo (u)")
        assert not ui.screen.working.unsaved
