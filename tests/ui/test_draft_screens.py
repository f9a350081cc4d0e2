import re

from cardgames_tui.decks.offers import whole_pool
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.screens.draft.deck import DraftDeckScreen
from cardgames_tui.ui.screens.night.competition import CompetitionAtHome
from tests.support.app import running


async def open_packs(driver, kind, *entries):
    library = driver.app.library
    number = library.organise(Terms(("kari-ta",), "knockout", seed=1, packs=kind), entries)
    driver.app.open_competition(number)
    await driver.settle()
    await driver.press("enter")
    return lambda seat: library.draft(number, seat)


async def test_there_are_no_standings_until_there_are_decks():
    async with running() as driver:
        terms = Terms(("kari-ta",), "round-robin", seed=1, packs="draft")
        entries = Entry("Ana"), *[Entry("", "normal")] * 7
        driver.app.open_competition(number := driver.app.library.organise(terms, entries))
        await driver.settle()
        seats = [seat.name for seat in driver.app.library.draft(number, None).seats]
        assert re.findall(r"↓  (.+?)  ", driver.text)[::2] == seats[:4]
        assert "Play a round robin with it." in driver.text and "Pts" not in driver.text


async def test_the_curtain_hides_a_pack_until_its_person_lifts_it():
    async with running() as driver:
        view = await open_packs(driver, "draft", Entry("Ana"), Entry("Bo"))
        dealt = view(0).pack
        driver.wait(1)
        await driver.press("enter", "right")
        assert "Take 3." in driver.text
        await driver.press("enter", "enter", "enter", "enter")
        assert (len(view(0).picks), view(1).picks) == (3, ())
        assert f"Pass to {view(0).seats[1].name}" in driver.text
        assert "9 more hand-overs" in driver.text
        assert [name for name in (*dealt, *view(1).pack) if name in driver.text] == []


async def test_sealed_packs_are_opened_and_a_deck_is_built_and_handed_in():
    async with running() as driver:
        view = await open_packs(driver, "sealed", Entry("Ana"), Entry("", "easy"))
        (seat,) = view(None).own
        await driver.press(*["enter"] * 4)
        assert isinstance(driver.screen, DraftDeckScreen)
        await driver.press("s", "tab", "enter", "d")
        assert "29 cards: a deck needs 1 more" in driver.text
        assert "…" not in driver.text
        await driver.press("u", "d", "enter")
        assert (view(seat).stage, len(view(seat).deck)) == ("ready", 30)
        assert isinstance(driver.screen, CompetitionAtHome)
        assert "Next" in driver.text and "save deck" not in driver.text
        await driver.press("x", "3", "2")
        assert "s save deck" in driver.text
        await driver.press("s")
        assert "Ana's deck is among your decks" in driver.text


def test_every_cards_text_fits_the_two_lines_under_a_pack():
    lines = [card.line() for card in whole_pool("kari-ta").values()]
    assert [line for line in lines if len(wrapped(line, 78)) > 2] == []
