import json
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.files import save_file
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.writer import write_deck
from cardgames_tui.games import GAMES
from cardgames_tui.ui.screens.workshop import open_workshop
from tests.support.app import running


@asynccontextmanager
async def workshop(deck=None, size=(80, 24)):
    async with running(size=size) as ui:
        open_workshop(ui.app, deck and Draft.open(deck_files(None)[deck]))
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
    await ui.press("enter", "ctrl+u", *text, "enter")


async def choose(ui, label, word):
    await go_to(ui, label)
    await ui.press("enter")
    box = ui.screen.overlay
    while box._labels[box._cursor] != word:
        assert word in box._labels
        await ui.press("down")
    await ui.press("enter")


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
        assert "Legal: 32 cards" in ui.text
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
        assert ui.screen.overlay._labels == ["you", "opponent"]
        await ui.press("escape")
        await enter_text(ui, "amount", "1.5")
        assert "Must be a whole number, not '1.5'." in ui.text


async def test_stepping_through_the_kinds_and_back_leaves_a_card_as_it_was():
    async with workshop("chatari") as ui:
        await go_to(ui, "Thornback")
        await ui.press("enter", "down")
        before = ui.screen.panes[-1].data
        await ui.press("right")
        assert ui.screen.panes[-1].data != before
        await ui.press("left")
        assert ui.screen.panes[-1].data == before


async def test_a_deck_is_built_from_the_pool_with_a_live_count_and_saved_unfinished():
    async with workshop() as ui:
        await go_to(ui, "Chatari")
        await ui.press("n", "a", *"rakiki", "enter", "enter", "enter", "enter")
        assert "no more copies" in ui.text
        await ui.press("escape")
        assert "It has 3 cards, but needs 30 to 60; add 27." in ui.text
        await ui.press("t")
        assert "must be legal first" in ui.text
        await ui.press("s", "escape")
        await go_to(ui, "my-deck.json")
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


@pytest.mark.parametrize("deck", ["collector", "chatari", "playing-cards", "dojo"])
async def test_a_trial_shows_its_progress_and_the_win_rate(deck, monkeypatch):
    monkeypatch.setattr("cardgames_tui.simulation.trial.GAMES_IN_A_TRIAL", 4)
    async with workshop(deck) as ui:
        await ui.press("t", "enter")
        box = ui.screen.overlay
        await box.worker.wait()
        trial = box.trial
        assert "4/4 games" in ui.text
        assert f"wins {trial.wins / (trial.wins + trial.losses):.0%} of decided games" in ui.text


async def test_leaving_or_quitting_asks_before_losing_edits():
    async with workshop("dojo") as ui:
        await go_to(ui, "CHAOS")
        await ui.press("right", "escape")
        assert "not saved." in ui.text
        await ui.press("2")
        await ui.pilot.press("ctrl+c")
        assert ui.app.is_running and "not saved." in ui.text
        await ui.press("2", "escape", "3")
        assert "my-dojo" not in deck_files(None)


def test_a_failed_save_leaves_the_old_file_whole(home, monkeypatch):
    draft = Draft.open(deck_files(None)["dojo"])
    path = Path(draft.save(save_file))
    before = path.read_bytes()
    draft.replace(draft.data | {"name": "Changed"})

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(DeckError, match="No space left"):
        draft.save(save_file)
    assert (path.read_bytes(), draft.unsaved) == (before, True)
    assert not list(path.parent.glob("*.tmp"))


def test_a_shipped_deck_a_commented_one_and_one_changed_meanwhile_are_never_overwritten(home):
    dojo = deck_files(None)["dojo"]
    with pytest.raises(DeckError, match="shipped"):
        write_deck(dojo, GAMES["showdown"], {})
    draft = Draft.open(dojo)
    mine = Path(draft.save(save_file))
    text = "// mine\n" + mine.read_text()
    mine.write_text(text)
    assert len({str(mine), draft.save(save_file), Draft.open(mine).save(save_file)}) == 3
    assert mine.read_text() == text


@pytest.mark.parametrize("path", deck_files(None).values(), ids=lambda path: Path(path).stem)
def test_opening_and_saving_a_deck_changes_only_its_name(path):
    saved = Path(Draft.open(path).save(save_file))
    assert json.loads(saved.read_text(encoding="utf-8"))
    assert load_deck(saved).model_copy(update={"name": load_deck(path).name}) == load_deck(path)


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
        draft = ui.screen.panes[-1].draft
        ui.screen.panes[-1]._leave = ui.screen.panes[-1]._play = ui.screen.panes[-1]._test = (
            lambda: None
        )
        for _ in range(400):
            if rng.random() < 0.1:
                ui.screen.click(rng.randrange(70), rng.randrange(38))
            await ui.press(rng.choice(keys))
        assert draft.editor().is_valid(draft.data)
        assert draft.can_undo
