"""The workshop's page: a stack of panes, of which the top one shows."""

from collections.abc import Sequence

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.screens.canvas_page import CanvasPage

WIDEST, FOOT_ROWS = 118, 3


class Pane:
    def __init__(self, shop: "WorkshopScreen") -> None:
        self.shop = shop

    def title(self) -> str:
        raise NotImplementedError

    def paint(self, left: Area, right: Area) -> None:
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        raise NotImplementedError

    def footnote(self) -> Span:
        return "", ""

    def typed(self, text: str) -> None:
        pass

    def uncovered(self) -> None:
        """The pane above it has closed."""

    def ask_before_losing_work(self, then: Action) -> bool:
        """Say whether there is unsaved work, and if so ask about it."""
        return False


class WorkshopScreen(CanvasPage):
    def __init__(self) -> None:
        super().__init__()
        self.panes: list[Pane] = []
        self.remark: Span | None = None
        """Stands in for the footnote until the next key."""

    def open(self, pane: Pane) -> None:
        self.panes.append(pane)

    def back(self) -> None:
        if len(self.panes) == 1:
            self.shell.open_menu()
        else:
            self.panes.pop()
            self.panes[-1].uncovered()

    def may_quit(self) -> bool:
        return not any(pane.ask_before_losing_work(self.app.exit) for pane in self.panes)

    def swallows_input(self) -> bool:
        self.remark = None
        return False

    def commands(self) -> Sequence[Command]:
        return self.panes[-1].commands()

    def typed(self, text: str) -> None:
        self.panes[-1].typed(text)

    def paint(self, area: Area) -> None:
        pane = self.panes[-1]
        body, keys = sheet(area, f"Deck workshop · {pane.title()}", WIDEST)
        keys_line(keys, pane.commands())
        main = body.part(
            0, 1 if body.height > 26 else 0, None, body.height - FOOT_ROWS - (body.height > 26)
        )
        split = main.width * 3 // 5
        pane.paint(main.part(0, 0, split), main.part(split + 1, 0))
        body.row(body.height - FOOT_ROWS).fill("faint", "─")
        body.paragraph(body.height - FOOT_ROWS + 1, *(self.remark or pane.footnote()))
