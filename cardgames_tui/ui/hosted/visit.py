"""One stay on a server, from hello to goodbye."""

import gc
import socket

from textual.css.stylesheet import Stylesheet

from cardgames_tui.link.hosted.remote import HubLine, greet
from cardgames_tui.ui.hosted.app import HostedApp
from cardgames_tui.ui.plain.wording import guest_code_line

SAVE_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"


def visit(sock: socket.socket, name: str, styles: Stylesheet | None = None) -> HostedApp:
    """Raises CardGamesError if the hub will not have us. Returns the app after it has ended."""
    welcome = greet(sock, name)
    if code := welcome.guest_code:
        # Outside the app's screen, so that it is still there when a connection has dropped.
        print(guest_code_line(code))
    print(end=SAVE_TITLE, flush=True)
    app = HostedApp(HubLine(sock), welcome)
    if styles is not None:
        # They hold the app's own files, which need not be read again.
        app.stylesheet, app.css_path = styles, []
    # The app collects at each page, and should not walk every module each time.
    gc.freeze()
    try:
        app.run()
    finally:
        print(end=RESTORE_TITLE, flush=True)
    return app
