"""Who gets the processor first: the hub, then guests' screens, then bots and jobs."""

import os
from contextlib import suppress
from pathlib import Path

SCREEN, WORKER = 5, 15


def give_way(niceness: int) -> None:
    """For the leader of a session. Linux may weigh whole sessions first, whatever their nice."""
    os.nice(niceness)
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(niceness))
