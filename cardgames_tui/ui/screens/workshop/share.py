"""A deck's list or code, alone on the screen so that it can be selected."""

from functools import partial
from pathlib import Path
from typing import Any

from cardgames_tui.decks.sharing import as_code, as_list
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.ui.canvas.lines import Line, wrapped
from cardgames_tui.ui.screens.workshop.page import WorkshopPage
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.pager import Pager


def offer_to_share(page: WorkshopPage[Any], working: WorkingDeck) -> None:
    def share(is_code: bool) -> None:
        with page.refusals():
            text = (as_code if is_code else as_list)(working.info, working.data)
            page.app.copy_to_clipboard(text)
            page.app.push_screen(SharePage(text, copied=page.shell.library.has_files))

    items = [Item("A code: any deck, in one word", partial(share, True))]
    if working.info.load().list_key:
        items.append(Item("A list that people can read", partial(share, False)))
    about = "Whoever gets it can paste it into their workshop."
    page.app.push_screen(MenuDialog("Export as…", items, about))


class SharePage(Pager):
    CSS_PATH = Path(__file__).with_name("workshop.tcss")

    def __init__(self, text: str, *, copied: bool) -> None:
        how = "Copied, if your terminal allows it. Or hold" if copied else "To copy it, hold"
        super().__init__(f"{how} Shift and select it with the mouse", partial(_rows, text))


def _rows(text: str, width: int) -> list[Line]:
    """They read back as they are shown: a code may be broken anywhere, and a remark stays one."""
    rows: list[Line] = []
    for line in text.split("\n"):
        if line.startswith("# "):
            rows += [f"# {part}" for part in wrapped(line[2:], width - 2)]
        elif line.startswith("Name:"):
            rows.append(line)
        else:
            rows += [line[at : at + width] for at in range(0, len(line), width)]
    return rows
