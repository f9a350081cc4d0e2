"""Questions that lie over a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.filter import LineFilter
from textual.screen import ModalScreen

from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.look.filters import fade_filter
from cardgames_tui.ui.widgets.keys_line import KeysLine
from cardgames_tui.ui.widgets.menu import Item, Menu, numbered
from cardgames_tui.ui.widgets.page import BaseScreen, too_small_notice
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label, titled
from cardgames_tui.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from cardgames_tui.ui.widgets.text_block import TextBlock


class Dialog(BaseScreen, ModalScreen[None], inherit_bindings=False):
    """A framed panel with its keys. Esc closes it.

    It is given what to do with its answer. Textual would hand a result to whoever opened it, and
    lose it if that was another dialog.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *BaseScreen.BINDINGS,
        Binding("escape", "close", "back"),
    ]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.panel = titled(VerticalGroup(id="panel"), title)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.panel:
            yield from self.compose_body()
            yield KeysLine(self.key_label, self.action_more_keys)
        yield too_small_notice()

    def close_for(self, action: Action) -> None:
        if self.is_active:
            self.dismiss()
            action()

    def get_line_filters(self) -> Sequence[LineFilter]:
        """All that this screen draws itself is the page behind it."""
        return [fade_filter(self.shell.look)]


class MenuDialog(Dialog):
    """A few numbered choices. It closes, and then does what was chosen."""

    def __init__(self, title: str, items: Sequence[Item], text: str = "", cursor: int = 0) -> None:
        super().__init__(title)
        self._text, self._menu = text, Menu()
        self._show([Item(label, partial(self.close_for, act)) for label, act, _ in items if act])
        self._menu.highlighted = cursor

    def compose_body(self) -> ComposeResult:
        if self._text:
            yield Label(self._text, id="text")
        yield self._menu

    def _show(self, items: Sequence[Item]) -> None:
        self._menu.show(numbered(items))
        self.panel.styles.width = max([48, *(12 + width_of(item.label) for item in items)])

    def key_label(self, binding: Binding) -> str:
        return {"down": "move", "enter": "choose"}.get(binding.key, binding.description)


def notice(title: str, text: str) -> MenuDialog:
    return MenuDialog(title, [Item("Back", lambda: None)], text)


class SwitchDialog(MenuDialog):
    """Choices that change something and leave it open, so its items are asked for again."""

    def __init__(self, title: str, items: Callable[[], Sequence[Item]], text: str = "") -> None:
        super().__init__(title, (), text)
        self._items = items
        self.renew()

    def renew(self) -> None:
        items = self._items()
        self._show([Item(label, partial(self._switch, act)) for label, act, _ in items if act])

    def _switch(self, action: Action) -> None:
        if self.is_active:
            action()
            self.renew()
            for picture in self.app.screen_stack[-2].query(Picture):
                picture.repaint()


def question(title: str, text: str, no: str, yes: str, action: Action) -> MenuDialog:
    """The cursor starts on the harmless answer."""
    return MenuDialog(title, [Item(no, lambda: None), Item(yes, action)], text)


class TextDialog(Dialog):
    """Asks for a line of text. `refusal` says why some text will not do, or gives nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "finish", "done", priority=True),
        Binding("escape", "close", "cancel"),
    ]

    def __init__(
        self,
        title: str,
        field: "TextField | TextBlock",
        accept: Callable[[str], object],
        about: str = "",
        refusal: Callable[[str], str | None] = lambda text: None,
    ) -> None:
        super().__init__(title)
        self._field, self._accept, self._about, self._refusal = field, accept, about, refusal
        self._note = Label(about, "dim", id="note")

    def compose_body(self) -> ComposeResult:
        yield self._field
        yield self._note

    def on_input_changed(self) -> None:
        self._note.show(self._about, "dim")

    on_text_area_changed = on_input_changed

    def action_finish(self) -> None:
        if refusal := self._refusal(self._field.value):
            self._note.show(refusal, "bad")
        else:
            self.close_for(partial(self._accept, self._field.value))
