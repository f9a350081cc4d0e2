"""Most tools are too slow to run here, but each must still find all that it imports."""

from importlib import import_module

from tests.support.terminal import ROOT

RUN_WHEN_IMPORTED = {"__main__", "minimal_app", "libraries_app", "lower_bounds"}


def test_every_tool_can_be_imported():
    files = [path for path in (ROOT / "tools").rglob("*.py") if path.stem not in RUN_WHEN_IMPORTED]
    assert files
    for path in files:
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
