import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own empty CARDGAMES_HOME."""
    path = tmp_path / "home"
    monkeypatch.setenv("CARDGAMES_HOME", str(path))
    return path
