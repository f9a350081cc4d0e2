"""One stay on a server in plain mode, from hello to goodbye."""

import asyncio
import os
import socket
from functools import partial

from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.hosted.remote import HubLine, greet
from cardgames_tui.ui.plain import streams
from cardgames_tui.ui.plain.guest import PlainGuest
from cardgames_tui.ui.plain.wording import guest_code_line

CTRL_C = b"\x03"
"""A hosted terminal sends no signals, so it comes as a character."""


def visit_plain(sock: socket.socket, name: str) -> str:
    """Raises CardGamesError if the hub will not have us. Returns its last words, if any."""
    welcome = greet(sock, name)
    if welcome.guest_code:
        print(guest_code_line(welcome.guest_code), flush=True)
    return asyncio.run(_stay(LobbyClient(HubLine(sock), welcome)))


async def _stay(client: LobbyClient) -> str:
    say = streams.line_writer(client.library, partial(print, flush=True))
    guest, unfinished = PlainGuest(client, say), b""

    def read() -> None:
        nonlocal unfinished
        data = os.read(0, streams.LONGEST_LINE)
        if not data or CTRL_C in data:
            guest.gone.set()
            return
        *lines, unfinished = (unfinished[: streams.LONGEST_LINE] + data).split(b"\n")
        for typed in lines:
            guest.typed(streams.decoded(typed))

    await client.open(guest.changed)
    asyncio.get_running_loop().add_reader(0, read)
    try:
        await guest.gone.wait()
        return client.farewell
    finally:
        client.quit()
