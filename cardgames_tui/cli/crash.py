"""A fault of the program's own: one message for the person, and the details in a file."""

import logging
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgames_tui.decks.folders import home
from cardgames_tui.engine.text import printable

LOG_NAME = "crash.log"
LARGEST_LOG = 1_000_000
HOW_TO_GO_ON = "`cardgames resume` goes on from the last saved move."


def reported(error: Exception) -> str:
    """The message. It leaves out the error's own words, which could name a hidden card."""
    if isinstance(error, OSError) and error.strerror:
        cause = printable(error.strerror)
    else:
        cause = "a fault of its own"
    advice = [HOW_TO_GO_ON] if HOW_TO_GO_ON in getattr(error, "__notes__", ()) else []
    try:
        details = f"The details are in {printable(str(_log(error)))}"
    except OSError as failure:
        details = f"The details could not be written down ({failure.strerror})."
    return " ".join([f"Sorry, cardgames had to stop: {cause}.", *advice, details])


@contextmanager
def playing() -> Iterator[None]:
    """Faults that play survives, such as a bot's, go to the same file and not to the screen."""
    logger, handler = logging.getLogger("cardgames_tui"), _ToTheLog()
    logger.addHandler(handler)
    try:
        yield
    except Exception as error:
        error.add_note(HOW_TO_GO_ON)
        raise
    finally:
        logger.removeHandler(handler)


class _ToTheLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            with suppress(OSError):
                _log(record.exc_info[1])


def _log(error: BaseException) -> Path:
    from importlib.metadata import PackageNotFoundError, version

    release = "unknown"
    with suppress(PackageNotFoundError):
        release = version("cardgames-tui")
    heading = f"cardgames {release}, Python {sys.version.split()[0]}, {sys.platform}"
    path = home().absolute() / LOG_NAME
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    is_full = path.exists() and path.stat().st_size > LARGEST_LOG
    with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
        print(time.strftime("%Y-%m-%d %H:%M:%S"), heading, file=file)
        print(*traceback.format_exception(error), sep="", file=file)
    return path
