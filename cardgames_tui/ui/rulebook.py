"""A game's rulebook, for the app and for `cardgames rules`."""

from rich.markdown import Markdown

from cardgames_tui.games import GameInfo


def rules_text(info: GameInfo) -> str:
    return info.load().rulebook.read_text(encoding="utf-8")


def rulebook(info: GameInfo) -> Markdown:
    return Markdown(rules_text(info), hyperlinks=False)
