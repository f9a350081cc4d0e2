from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.history import PastGame, Score, Standing
from cardgames_tui.ui.screens.history.screen import PAGE, HistoryScreen
from tests.support.app import running
from tests.support.history import play_out

MARKUP = "[@click=app.quit]x[/] [/b]"


def pretend(monkeypatch, count, summary="Ana vs Bo"):
    """Returns the list of the places from which pages are read."""
    reads = []

    def latest(self, game, skip, most, everybodys):
        reads.append(skip)
        numbers = range(count, 0, -1)[skip : skip + most]
        return [PastGame(number, "kanoka", 0, summary, "Ana won", True) for number in numbers]

    monkeypatch.setattr(LocalLibrary, "count", lambda self, game, everybodys: count)
    monkeypatch.setattr(LocalLibrary, "latest", latest)
    return reads


async def test_a_long_history_is_read_only_where_it_is_shown(monkeypatch):
    reads = pretend(monkeypatch, 10_000)
    async with running() as ui:
        await ui.press("h", "up")
        assert "▸ 10000 " in ui.text and reads == [0]
        await ui.press(*["pagedown"] * 15)
        place = ui.screen.focused.row
        assert place > PAGE and f"▸ {10_000 - place} " in ui.text
        await ui.press("end", "down")
        assert "▸ 1 " in ui.text and "10000 of 10000 games" in ui.text.replace(",", "")
        assert reads == [0, PAGE, 10_000 - PAGE]


async def test_a_replay_returns_to_the_same_row_of_the_same_game(monkeypatch):
    await play_out("kanoka", moves=1, resigning=0)
    pretend(monkeypatch, 500)
    async with running() as ui:
        await ui.press("h", "right", "end")
        before = ui.text
        await ui.press("enter")
        assert "All cards" in ui.text
        await ui.press("escape")
        assert ui.text == before


async def test_the_mouse_filters_and_opens():
    await play_out("kanoka", "Ana,Bo", moves=1, resigning=1)
    await play_out("raka", "Cy,bot", moves=1)
    async with running() as ui:
        await ui.press("h")
        await ui.click("Ana vs Bo")
        assert "2 of 2 games" in ui.text
        await ui.click("Kanoka")
        assert "1 of 1 game" in ui.text
        await ui.click("Ana vs Bo")
        assert "All cards" not in ui.text
        await ui.click("Ana vs Bo")
        assert "All cards" in ui.text


async def test_names_are_never_markup(monkeypatch):
    pretend(monkeypatch, 1, MARKUP)
    standing = Standing(MARKUP, Score(1), [("[/b]", Score(1))])
    monkeypatch.setattr(LocalLibrary, "standings", lambda self, game: [standing])
    async with running(size=(120, 40)) as ui:
        await ui.press("h")
        assert MARKUP in ui.text
        await ui.press("d")
        assert f"Kanoka: {MARKUP}" in ui.text
        await ui.press("escape", "r")
        assert MARKUP in ui.text and "against [/b]" in ui.text


async def test_a_long_row_is_said_more_briefly_and_in_full_under_the_list(monkeypatch):
    summary = "Ana vs Normal bot 1 vs Normal bot 2 vs Wolfeschlegelsteinhausen · turn 112"
    results = ("Normal bot 2 won", "Wolfeschlegelsteinhausen won")
    games = [PastGame(1, "kari-ta", 0, summary, result, True) for result in results]
    pretend(monkeypatch, 2)
    monkeypatch.setattr(LocalLibrary, "latest", lambda *_: games)
    async with running() as ui:
        await ui.press("h", "down")
        assert "Ana vs Normal bot 1 +2" in ui.text and "…" not in ui.text
        assert results[0] in ui.text
        assert f"{results[1]} · {summary}" in " ".join(ui.text.split())


async def test_a_winner_is_never_shortened_to_the_losers_name(monkeypatch):
    summary = "Maximiliana Featherstone vs Maximiliana Oglethorpe · duel 1"
    game = PastGame(1, "kanoka", 0, summary, "Maximiliana Oglethorpe won", True)
    pretend(monkeypatch, 1)
    monkeypatch.setattr(LocalLibrary, "latest", lambda *_: [game])
    async with running() as ui:
        await ui.press("h")
        assert "Featherstone +1 Oglethorpe won" in " ".join(ui.text.split())


async def test_a_guest_cannot_export(monkeypatch, tmp_path):
    await play_out("kanoka", moves=1)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(LocalLibrary, "has_files", False)
    async with running() as ui:
        ui.app.turn_to(HistoryScreen(ui.app.library))
        await ui.press("e")
        assert "←→ game" in ui.text and "delete" in ui.text and "export" not in ui.text
        assert not list(tmp_path.glob("*.json"))


async def test_a_page_that_cannot_be_read_says_why(monkeypatch):
    def latest(*arguments):
        raise CardGamesError("The store is locked.")

    pretend(monkeypatch, 3)
    monkeypatch.setattr(LocalLibrary, "latest", latest)
    async with running() as ui:
        await ui.press("h")
        assert "The store is locked." in ui.text
        await ui.press("enter", "d", "escape")
        assert "History ·" not in ui.text
