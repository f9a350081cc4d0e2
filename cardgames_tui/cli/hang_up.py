"""Under `su -c` or `setsid`, a terminal closes without sending SIGHUP."""

import os
import threading
import time

HUNG_UP = 129
"""What a shell reports after SIGHUP."""
CHECK_SECONDS = 0.25


def exit_with_terminal() -> None:
    """As abruptly as the signal would: moves are already saved, and the system frees the locks."""

    def watch() -> None:
        while os.isatty(0):
            time.sleep(CHECK_SECONDS)
        # An orderly exit would wait for ever to write to the terminal.
        os._exit(HUNG_UP)

    threading.Thread(target=watch, name="hang-up", daemon=True).start()
