"""Each game's rules again, written from its designer's text, as checks on a log of events.

An audit gets the set-up and the events, and imports nothing from any game, so it cannot share a
controller's mistake. A game need not have one.
"""

from importlib import import_module
from importlib.util import find_spec


class Audit:
    """A method `on_<type>` reads each event of that type, and asserts the rules about it."""

    def __init__(self, setup):
        self.setup, self.seats = setup, range(len(setup.names))

    def read(self, event):
        if check := getattr(self, f"on_{event.type}", None):
            check(event)


def audit(game, setup, events):
    """Raises AssertionError at the first event that breaks a rule."""
    name = f"{__name__}.{game.replace('-', '_')}"
    reader = import_module(name).AUDIT(setup) if find_spec(name) else Audit(setup)
    for number, event in enumerate(events):
        try:
            reader.read(event)
        except AssertionError as error:
            error.add_note(f"At event {number}: {event!r}")
            raise
