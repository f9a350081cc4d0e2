"""Asks whom to invite."""

from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.plan import LONGEST_NAME
from cardgames_tui.ui.widgets.dialogs import TextDialog
from cardgames_tui.ui.widgets.text_field import TextField


def invitation_dialog(client: LobbyClient) -> TextDialog:
    return TextDialog(
        "Invite",
        TextField(longest=LONGEST_NAME),
        client.invite,
        "Type a nickname. A seat is kept for them, and they are told now or at their next visit.",
    )
