"""The bots' ratings, which `python -m tools.tuning.ratings` measures and writes."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cardgames_tui.link.plan import LEVELS

FILE = Path(__file__).with_suffix(".json")


@cache
def fixed_ratings(game: str) -> Mapping[str, int]:
    """By the name that follows `bot:`. A user's own bot has none."""
    return dict(json.loads(FILE.read_bytes()).get(game, {}))


def bot_title(bot: str) -> str:
    """As the records have it. A rival's key is their name, so no ladder need be read."""
    return f"Bot ({bot})" if bot in LEVELS else bot.capitalize()
