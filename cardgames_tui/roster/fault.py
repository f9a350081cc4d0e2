"""How a user's bot fails."""

import os
from itertools import dropwhile
from pathlib import Path
from traceback import StackSummary, TracebackException

_OURS = (f"{Path(__file__).parents[1]}{os.sep}", "<frozen ")


class BotFault(Exception):
    def __init__(self, what: str, details: str) -> None:
        """`what` may be shown to anybody. The `details` may hold paths and the bot's cards."""
        super().__init__(what, details)
        self.what, self.details = what, details

    def __str__(self) -> str:
        return f"The bot {self.what}.\n{self.details}"

    @classmethod
    def raised(cls, error: BaseException, what: str = "raised an error") -> "BotFault":
        trace = TracebackException.from_exception(error)
        trace.stack = own_frames(trace.stack)
        return cls(what, "".join(trace.format()).rstrip())


def own_frames(stack: StackSummary) -> StackSummary:
    """From the bot's first: how it came to be called is no help to its author."""
    frames = list(dropwhile(lambda one: one.filename.startswith(_OURS), stack))
    return StackSummary.from_list(frames)
