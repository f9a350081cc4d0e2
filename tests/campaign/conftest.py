import pytest

from cardgames_tui.library.campaign import stored


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    monkeypatch.setattr(stored, "today", lambda: "2030-01-01")
