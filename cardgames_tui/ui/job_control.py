"""Ctrl+Z. Textual's own action would stop only this process, and even with no shell to wake it."""

import os
import signal


def stop_until_foreground() -> None:
    """Stop the whole job, and return once the terminal is ours again."""
    import termios  # Only Unix has it.

    # Any thread may receive SIGCONT, and late: Textual's handler would then start the app twice.
    numbers = (signal.SIGTSTP, signal.SIGCONT)
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
    os.killpg(os.getpgrp(), signal.SIGTSTP)
    termios.tcdrain(0)  # After `bg`, this stops the job again until `fg`.
    for number, handler in handlers.items():
        signal.signal(number, handler)
