import sys

import pytest

from cardgames_tui.cli.main import main


def run_command(monkeypatch, capsys, line, *more):
    """The exit code, the output and the errors of `cardgames`, run in this process."""
    monkeypatch.setattr(sys, "argv", ["cardgames", *line.split(), *map(str, more)])
    with pytest.raises(SystemExit) as stop:
        main()
    return stop.value.code or 0, *capsys.readouterr()
