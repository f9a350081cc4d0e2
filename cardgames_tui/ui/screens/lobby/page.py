"""What the lobby and a waiting table share: who one is, the chat and the latest notice."""

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.screens.lobby.chat import Transcript
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.text import Label, titled
from cardgames_tui.ui.words.account_words import why_the_code
from cardgames_tui.ui.words.table_words import elsewhere


class HostedPage(Page):
    CSS_PATH = "lobby.tcss"

    def __init__(self, client: LobbyClient, heading: str) -> None:
        super().__init__(heading)
        self.client = client
        self._me, self._remark = Label(id="me"), Label(id="remark")
        self._wanted = Label(id="wanted")
        self._greeting = Label(id="greeting")
        self._chat = titled(Transcript(client.chat, "box"), "Chat")

    def boxes(self) -> ComposeResult:
        """Side by side, above the chat."""
        raise NotImplementedError

    def remark(self) -> str:
        """For the line under the chat, while there is no notice."""
        raise NotImplementedError

    def offer(self) -> tuple[list[Span], str]:
        """A line for this person, and the action that a click on it runs."""
        code = self.client.guest_code * self.client.is_player
        return [(why_the_code(code), "good")] * bool(code), ""

    def compose(self) -> ComposeResult:
        self.show_news()
        yield self._me
        yield from super().compose()

    def compose_body(self) -> ComposeResult:
        yield self._greeting
        yield self._wanted
        yield from (Horizontal(*self.boxes(), id="boxes"), self._chat, self._remark)

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        name, code = self.client.name, self.client.guest_code
        # A terminal draws some scripts wider than Textual reckons, and the code must stay whole.
        self._me.styles.padding = (0, 1 + width_of(name) - cell_len(name), 0, 0)
        me: list[Span | str] = [(name, "bold"), (" · guest code " * bool(code), "dim"), code]
        key = self.shell.keymap.caption("k")
        account = [] if self.client.at_table else [(key, "bold accent"), (" account  ", "dim")]
        self._me.show([*account, *me])
        motd, offer = self.client.motd * (not self.client.at_table), self.offer()[0]
        self._greeting.display = bool(motd or offer)
        self._greeting.show([(motd, "bold"), "\n" * bool(motd and offer), *offer], layout=True)
        self._chat.show_news()
        self.show_remark()

    def show_remark(self) -> None:
        notice = self.client.notice
        self._remark.show(notice or self.remark(), "bold accent" if notice else "dim")
        wanted = elsewhere(self.client)
        self._wanted.display = bool(wanted)
        self._wanted.show([(wanted, "bold good"), ("   y", "bold accent"), (" go there", "dim")])

    async def on_click(self, event: events.Click) -> None:
        if event.widget and self._chat in event.widget.ancestors_with_self:
            await self.run_action("app.chat")
        elif event.widget is self._wanted:
            await self.run_action("app.next_table")
        elif event.widget is self._me:
            await self.run_action("account")
        elif event.widget is self._greeting and (action := self.offer()[1]):
            await self.run_action(action)
