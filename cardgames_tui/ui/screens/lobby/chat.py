"""The chat: what has been said, the dialog to answer in, and muting."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from cardgames_tui.link.hosted.chat_log import EVERYBODY, ChatLog
from cardgames_tui.link.hosted.lobby import LONGEST_CHAT
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.widgets.dialogs import Dialog, SwitchDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.text import Label, titled
from cardgames_tui.ui.widgets.text_field import TextField
from cardgames_tui.ui.words.table_words import state_of_play


class Transcript(VerticalScroll, can_focus=False):
    """It stays at the latest line unless it is scrolled back."""

    def __init__(self, chat: ChatLog, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._chat, self._label = chat, Label()

    def compose(self) -> ComposeResult:
        yield self._label

    def on_mount(self) -> None:
        self.anchor()

    def show_news(self) -> None:
        said: list[Span] = []
        for line in self._chat.lines:
            start = "\n" * bool(said)
            who = f"{start}{line.name}{' (to spectators)' * line.aside}: "
            said += [(who, f"bold {hue_of(line.name)}"), (line.text, "")]
        silence = "Chat is muted." if EVERYBODY in self._chat.muted else "Nobody has said anything."
        self._label.show(said or [(silence, "dim")], layout=True)


class ChatDialog(Dialog):
    """The page may change beneath it, so it says where its line will go and what goes on there."""

    CSS_PATH = "lobby.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "send", priority=True),
        Binding("up", "scroll(-1)", show=False, priority=True),
        Binding("down", "scroll(1)", "scroll", key_display="↑↓", priority=True),
        Binding("escape", "close", "cancel"),
    ]

    def __init__(self, client: LobbyClient) -> None:
        super().__init__("Chat")
        self._client = client
        self._transcript, self._note = Transcript(client.chat), Label(id="note")
        self._field = TextField(longest=LONGEST_CHAT)

    def compose_body(self) -> ComposeResult:
        yield from (self._transcript, self._field, self._note)

    def on_screen_resume(self) -> None:
        self._transcript.anchor()
        self.show_news()

    def show_news(self) -> None:
        client = self._client
        place = f"table {client.at.table.id}" if client.at else "lobby"
        titled(self.panel, f"Chat · {place}")
        self._transcript.show_news()
        self._note.show("\n".join(filter(None, (state_of_play(client), client.notice))), "accent")

    def action_scroll(self, rows: int) -> None:
        self._transcript.scroll_relative(y=rows, animate=False)

    def action_send(self) -> None:
        self.close_for(partial(self._client.say, self._field.value))


def mute_dialog(client: LobbyClient) -> SwitchDialog:
    chat = client.chat
    # Fixed now, so that no row changes its number when somebody speaks.
    names = [EVERYBODY, *(name for name in chat.speakers() if name != client.name)]

    def item(name: str) -> Item:
        verb = "Unmute" if name in chat.muted else "Mute"
        whom = "all chat" if name == EVERYBODY else name
        return Item(f"{verb} {whom}", partial(chat.toggle_mute, name))

    return SwitchDialog("Mute", lambda: [item(name) for name in names], "Nobody is told.")


def hue_of(name: str) -> str:
    return SEAT_HUES[sum(map(ord, name)) % len(SEAT_HUES)]
