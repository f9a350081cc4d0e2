import asyncio
import gc
import inspect
import os
import signal
from functools import partial
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support", "tests.contract.readers")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

COLLECT_EVERY = 20_000

# A run in the background or under nohup inherits these as ignored, and some tests send them.
for name, usual in (("SIGINT", signal.default_int_handler), ("SIGHUP", signal.SIG_DFL)):
    if signal.getsignal(signal.Signals[name]) == signal.SIG_IGN:
        signal.signal(signal.Signals[name], usual)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own empty CARDGAMES_HOME."""
    path = tmp_path / "home"
    monkeypatch.setenv("CARDGAMES_HOME", str(path))
    return path


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run `async def` tests."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    names = inspect.signature(test).parameters
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True


@pytest.fixture
def stored_screen(snapshot):
    """`assert ui.text == stored_screen`"""
    from tests.support.snapshots import ScreenText

    return snapshot.use_extension(ScreenText)


@pytest.fixture
def cardgames(monkeypatch, capsys):
    """`code, out, err = cardgames("history --limit 3")`"""
    from tests.support.cli import run_command

    return partial(run_command, monkeypatch, capsys)


def pytest_configure(config):
    from tests.support.shipped_decks import read_each_once

    # Neither your own decks nor your terminal's colours may change what is collected or drawn.
    empty = TemporaryDirectory()
    config.add_cleanup(empty.cleanup)
    os.environ["CARDGAMES_HOME"] = empty.name
    for name in ("COLORTERM", "NO_COLOR"):
        os.environ.pop(name, None)
    read_each_once()
    gc.set_threshold(COLLECT_EVERY)


def pytest_runtest_setup():
    """The hosted app collects at every page, and need not walk what earlier tests have left."""
    gc.collect()
    gc.freeze()
    # A command that ran in this process may have changed these.
    gc.set_threshold(COLLECT_EVERY)
    gc.enable()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a terminal or a server."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """A long test that began last would keep the run waiting."""
    items.sort(key=lambda item: item.path.name not in ("test_adding_a_game.py", "test_install.py"))
