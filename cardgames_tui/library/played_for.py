"""What a stored match was played for, in a list of games."""

PLAYED_FOR = {
    "campaign": "Clan Wars",
    "rival": "Ladder",
    "series": "Series",
    "competition": "Tournament",
}


def labelled(summary: str, played_for: str | None) -> str:
    """In place of the game's length, since a narrow list has no room for both."""
    label = PLAYED_FOR.get(played_for or "")
    return f"{label}: {summary.rsplit(' · ', 1)[0]}" if label else summary
