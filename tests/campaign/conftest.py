import pytest

from cardgames_tui.library import campaign


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    monkeypatch.setattr(campaign, "today", lambda: "2030-01-01")
