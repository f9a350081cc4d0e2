"""Who one is on a server, in the words of both lobbies."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted
from cardgames_tui.link.hosted.lobby import (
    KEY_CODE_MINUTES,
    AddKey,
    Namesake,
    RemoveKey,
    WantKeyCode,
)
from cardgames_tui.link.hosted.lobby_client import LobbyClient


def namesake_offer(other: Namesake) -> str:
    """What follows it says where to type the code."""
    if not other.is_guest:
        return f"{other.name} has another key. If that is you, get a code from your account there"
    waiting = "has a seat waiting" if other.has_seat else "has been here before"
    return f"A guest called {other.name} {waiting}. If that is you, find your earlier guest code"


def why_the_code(code: str) -> str:
    return f"If you drop out, only guest code {code} gets this seat back."


def about_account(client: LobbyClient) -> str:
    code, identity = client.guest_code, client.identity
    if client.may_add_key:
        offer = "A code let you in. Add this connection's key, and it will be enough by itself."
        return offer + " Your guest code then stops working." * bool(code)
    if code:
        return (
            f"Your guest code is {code}. Whoever connects with it as their name gets your seats,"
            " history and decks. To need no code, connect that way with an SSH key, and add it."
        )
    return f"You are known by {counted(len(identity.keys) if identity else 1, 'key')}."


def quotas(client: LobbyClient) -> list[str]:
    try:
        return list(client.library.quotas().values())
    except CardGamesError as error:
        return [str(error)]


def key_choices(client: LobbyClient) -> list[tuple[str, Callable[[], None]]]:
    identity, ask = client.identity, client.ask_about_keys
    if client.may_add_key:
        return [(f"Add this key to {client.name}", partial(ask, AddKey()))]
    if identity is None or identity.connected_with not in identity.keys:
        return []
    others = (key for key in identity.keys if key != identity.connected_with)
    return [
        ("Get a code, to add another key", partial(ask, WantKeyCode())),
        *((f"Remove {_called(key)}", partial(ask, RemoveKey(key))) for key in others),
    ]


def key_code_help(code: str) -> str:
    return (
        f"Connect with your other key, and {code} as your name. The code works once, within"
        f" {KEY_CODE_MINUTES} minutes. Give it to nobody: it lets them be you."
    )


def _called(key: str) -> str:
    return (
        f"Unix user {key.removeprefix('unix:')}" if key.startswith("unix:") else f"key {key:.23}…"
    )
