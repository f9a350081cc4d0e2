import time
from contextlib import closing

import pytest

from cardgames_tui.library.local import LocalLibrary
from tests.compatibility import facts


@pytest.fixture
def expected(release, home, monkeypatch):
    """It is the day on which the files were written, since a server closes old tables."""
    found, now = facts.unpacked(release, home), time.time
    since = now() - found.get("written", now())
    monkeypatch.setattr(time, "time", lambda: now() - since)
    return found


@pytest.fixture
def library(expected):
    with closing(LocalLibrary()) as library:
        yield library
        assert not library.notices()
