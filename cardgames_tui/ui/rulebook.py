"""A game's rulebook, for the app and for `cardgames rules`."""

from importlib.resources import files

from rich.markdown import Markdown

from cardgames_tui.games import GameInfo


def rules_text(info: GameInfo) -> str:
    name = f"rulebook-{info.variant}.md" if info.variant else "rulebook.md"
    return (files("cardgames_tui.games") / info.package / "text" / name).read_text(encoding="utf-8")


def rulebook(info: GameInfo) -> Markdown:
    return Markdown(rules_text(info), hyperlinks=False)
