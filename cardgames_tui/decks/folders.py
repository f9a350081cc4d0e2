"""Where the user's data and the shipped decks are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def home() -> Path:
    """The folder for everything that belongs to the user. It may not exist yet."""
    if chosen := os.environ.get("CARDGAMES_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises for an unknown user)
    from platformdirs import user_data_path

    return user_data_path("cardgames-tui", appauthor=False)


def user_decks() -> Path:
    return home() / "decks"


def shipped_decks() -> Path:
    packaged = _PACKAGE / "_decks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "decks"
