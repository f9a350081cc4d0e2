"""Runs what a session asks of its account's library."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.hosted.calls import CALLS, TABLES, types_of
from cardgames_tui.link.hosted.lobby import Call, Notice, Reply
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.link.library import Library
from cardgames_tui.link.link import Link
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.visitor import Visitor

_COSTS = {
    "remember": 0,
    "stop_job": 0,
    "save_deck": 10,
    "keep_run_deck": 10,
    "keep_drafted_deck": 10,
    "begin_run": 20,
    "campaign_run": 3,
    "choose_in_run": 3,
    "trial": 20,
    "standings": 10,
    "ratings": 5,
    "recording": 20,
    "review": 20,
    "practise": 40,
    "competitions": 10,
    "organise": 40,
    "sign_up": 20,
    "add_bot": 20,
    "begin_competition": 20,
    "withdraw": 20,
    "draft": 2,
    "draft_cards": 20,
    "pick": 2,
    "build": 2,
}
"""Of the allowance for calls. Any other costs 1."""


def answer(visitor: Visitor, library: Library, call: Call, *, in_lobby: bool) -> None:
    try:
        if call.method in TABLES and not in_lobby:
            raise Refusal("Leave this table first.")
        line = pack(Reply(call.number, encode(_run(visitor, library, call))))
        if len(line) > limits.LONGEST_REPLY:
            raise Refusal("That is too large for this server to send.")
        if call.number:
            visitor.write(line)
    except CardGamesError as error:
        said = str(error).splitlines()[0]
        visitor.send(Reply(call.number, error=said) if call.number else Notice(said))


def _run(visitor: Visitor, library: Library, call: Call) -> object:
    visitor.call_allowance.require(_COSTS.get(call.method, 1))
    if call.method not in CALLS:
        raise Refusal("The server does not know that request.")
    try:
        arguments = decode(types_of(call.method)[0], call.arguments)
    except ValueError:
        raise Refusal("The server could not read that request.") from None
    run = partial(getattr(library, call.method), *arguments)
    return _own_table(visitor, run) if call.method in TABLES else run()


def _own_table(visitor: Visitor, make: Callable[[], Link]) -> str:
    visitor.costly_allowance.require()
    visitor.close_own_table()
    visitor.own_table = make()
    return visitor.own_table.game
