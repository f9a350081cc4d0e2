"""The command's entry point, and the one place where errors become messages."""

import gc
import os
import sys

from cardgames_tui.cli.output import write_any_text
from cardgames_tui.engine.errors import CardGamesError

CRASHED = 1
WRONG_USE = 2
INTERRUPTED = 130


def main() -> None:
    # Modules and widgets are many small objects, and a collection every 700 would delay them.
    gc.set_threshold(5000)
    # Pydantic would read every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    write_any_text()
    try:
        sys.exit(_run())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except CardGamesError as error:
        print(error, file=sys.stderr)
        sys.exit(WRONG_USE)
    except Exception as error:
        from cardgames_tui.cli.crash import reported

        print(reported(error), file=sys.stderr)
        sys.exit(CRASHED)


def _run() -> int | None:
    """With no arguments to parse, the menu opens without the time that Click takes to import."""
    if sys.argv[1:]:
        from cardgames_tui.cli.group import run_command

        return run_command()
    gc.disable()  # Until `launch` has loaded the app.
    from cardgames_tui.cli.launch import launch

    launch()
    return None
