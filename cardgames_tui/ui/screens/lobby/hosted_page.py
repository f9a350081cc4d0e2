"""What the lobby and a waiting table have in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.lobby.talk import paint_chat

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.lobby.app import HostedApp

WIDEST = 118


class HostedPage(CanvasPage):
    @property
    def host(self) -> "HostedApp":
        return cast("HostedApp", self.app)

    def talk_commands(self) -> Sequence[Command]:
        return [
            Command("/", self.host.open_chat, "chat"),
            Command("m", self.host.open_mute, "mute"),
        ]

    def paint_around(self, area: Area, title: str, remark: str) -> Area:
        """Draw the bars, the chat and the latest notice. Returns the room that is left."""
        body, keys = sheet(area, title, WIDEST)
        keys_line(keys, self.commands())
        me, bar = self.host.client, Area(area.canvas, keys.left, body.top - 1, keys.width, 1)
        code = [(" · guest code ", "dim"), (me.guest_code, "text")] * bool(me.guest_code)
        bar.right(0, [(me.name, "bold text"), *code])
        chat_rows = max(7, body.height // 3)
        chat = body.part(0, body.height - chat_rows - 1, None, chat_rows)
        paint_chat(me.chat, box(chat, title=[(" Chat ", "dim")]).inset(1))
        chat.on_click(self.host.open_chat)
        notice = me.notice
        body.text(1, body.height - 1, notice or remark, "bold accent" if notice else "dim")
        return body.part(0, 0, None, body.height - chat_rows - 1)
