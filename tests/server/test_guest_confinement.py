"""A guest gets the game and nothing else."""

import pytest

from cardgames_tui.link.hosted.lobby import (
    AtTable,
    Chat,
    ChatLine,
    Lobby,
    Notice,
    Person,
    Say,
    SeatInfo,
    TableInfo,
)
from tests.server.guest import hosted

MARKUP = "[@click=app.quit]x[/]"


def clickable(guest):
    styles = (segment.style for strip in guest.strips for segment in strip if segment.style)
    return [style for style in styles if "@click" in style.meta or style.link]


@pytest.mark.parametrize("text", [MARKUP, "[/b] [link=http://localhost]y[/link] \\[", "$accent"])
async def test_chat_is_literal_in_the_lobby_and_in_the_dialog(home, text):
    async with hosted(home) as ana:
        ana.friend("Bo").send(Say(text))
        await ana.until(f"Bo: {text}")
        assert not clickable(ana)
        await ana.type(f"/{text}")
        assert f"Bo: {text}" in ana.text
        assert not clickable(ana)
        await ana.press("enter", until=f"Ana: {text}")


async def test_names_terms_and_notices_are_literal_even_if_the_hub_let_them_through(home):
    seats = (SeatInfo(MARKUP, "here", MARKUP), SeatInfo("", "open"))
    table = TableInfo(1, "raka", "waiting", seats, f"terms {MARKUP}", private=False, watchers=0)
    async with hosted(home, size=(120, 40)) as ana:
        ana.visitor.send(Lobby((Person(MARKUP),), (table,)))
        ana.visitor.send(Chat((ChatLine(MARKUP, "hi"),), fresh=True))
        await ana.until(f"{MARKUP}: hi")
        await ana.press("end", until=f"terms {MARKUP}")
        assert (ana.text.count(MARKUP), clickable(ana)) == (4, [])
        await ana.press("m", until=f"Mute {MARKUP}")
        ana.visitor.send(AtTable(table, "ABCD", {}))
        ana.visitor.send(Notice(f"notice {MARKUP}"))
        await ana.until(f"notice {MARKUP}")
        assert f"1  {MARKUP}" in ana.text
        assert not clickable(ana)


async def test_no_key_opens_a_palette_or_reaches_the_host(home, monkeypatch):
    async with hosted(home) as ana:
        reached = []
        for name in ("open_url", "suspend", "deliver_screenshot", "copy_to_clipboard"):
            monkeypatch.setattr(ana.app, name, lambda *_, name=name: reached.append(name))
        for opening in ([], ["/", *"hi", "shift+home"]):
            await ana.press(*opening)
            screen = ana.screen
            await ana.press("ctrl+p", "ctrl+z", "ctrl+s", "f1", "f12", "ctrl+backslash")
            assert ana.screen is screen
        assert reached == []
        assert not ana.app.ENABLE_COMMAND_PALETTE


async def test_cutting_text_writes_nothing_to_the_terminals_clipboard(home):
    async with hosted(home) as ana:
        written = []
        ana.app._driver.write = written.append
        await ana.press("/", *"hi", "shift+home", "super+c", "ctrl+x")
        assert ana.app.focused.value == ""
        assert "\x1b]52" not in "".join(written)
