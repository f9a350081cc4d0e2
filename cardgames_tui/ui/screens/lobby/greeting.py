"""What a server has to tell one person: above the lobby, and about their account."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.hosted.lobby import Namesake
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.keymap import Keymap
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.dialogs import MenuDialog, TextDialog, question
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.text_field import TextField
from cardgames_tui.ui.words import account_words

LONGEST_CODE = 30


def offer(client: LobbyClient, keymap: Keymap, *, is_new: bool) -> tuple[list[Span], str]:
    """One offer at most, and the action that takes it up. It never holds up a key."""
    if client.may_add_key:
        start, key, end = "A code let you in. Press ", "k", " to add this key, and need no code."
        action = "account"
    elif client.namesake is not None:
        start = f"{account_words.namesake_offer(client.namesake)} and press "
        key, end, action = "c", ".", "app.code"
    elif sign_ups := client.lobby.sign_ups:
        start = f"{counted(sign_ups, 'tournament')} open for sign-up. Press "
        key, end, action = "t", " for game night.", "game_night"
    elif is_new:
        start, key, end = "New here? Press ", "g", " for a guided game: a coach shows each move."
        action = "lesson"
    else:
        return [], ""
    return [(start, "good"), (keymap.caption(key), "bold accent"), (end, "good")], action


def account_dialog(shell: Shell, client: LobbyClient) -> MenuDialog:
    def after_asking(label: str, act: Action) -> None:
        text = "It will no longer let anybody in as you."
        shell.show(question(f"{label}?", text, "No, keep it", "Yes, remove it", act))

    items = [
        Item(label, partial(after_asking, label, act) if label.startswith("Remove") else act)
        for label, act in account_words.key_choices(client)
    ]
    text = "\n".join([account_words.about_account(client), "", *account_words.quotas(client)])
    dialog = MenuDialog(f"You are {client.name}", [*items, Item("Back", lambda: None)], text)
    dialog.panel.styles.width = 78
    return dialog


def seat_back_dialog(client: LobbyClient, other: Namesake) -> TextDialog:
    field = TextField(longest=LONGEST_CODE)
    about = (
        f"{other.name} has a seat waiting. If it is yours, type the guest code that was shown"
        " when you last connected; scroll back for it. If not, press Esc."
    )
    dialog = TextDialog(f"Are you {other.name}?", field, client.use_code, about)
    dialog.panel.styles.width = 78
    return dialog


def lesson_dialog(shell: Shell) -> MenuDialog:
    games = [info for info in GAMES.values() if info.has_lesson]
    return _games_dialog("A guided game of…", games, shell.open_lesson)


def rules_dialog(shell: Shell) -> MenuDialog:
    return _games_dialog("The rules of…", list(GAMES.values()), shell.show_rules)


def _games_dialog(title: str, games: list[GameInfo], act: Callable[[GameInfo], None]) -> MenuDialog:
    return MenuDialog(title, [Item(info.title, partial(act, info)) for info in games])
