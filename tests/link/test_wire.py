import json
from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import Say
from cardgames_tui.link.hosted.wire import FROM_HUB, TO_HUB, WireError, pack, unpack
from cardgames_tui.link.messages import Answer, Ask, Frame, Hint, Seated, Tap, Update
from cardgames_tui.link.plan import Player
from tests.support.matches import dealt, random_decisions

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["type", "seat", "move", "number", "plan", "at"]), inner)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_table_says_crosses_the_wire_unchanged(game):
    referee, steps = dealt(game), []
    eyes = (0, 1, None)

    def record(event):
        seen = {one: event.seen_by(one) for one in eyes}
        steps.append({one: Frame(e, "text", referee.view(one)) for one, e in seen.items() if e})

    referee.watcher = record
    seated = Seated(game, referee.setup, (Player("Ana"), Player("Bo")), (0, 1), {None: ("a",)})
    assert unpack(pack(seated, game), FROM_HUB) == seated
    for seat, move in islice(random_decisions(referee, seed=1), 120):
        ask = Ask(seat, 3, referee.controller.prompt(referee.view(seat)), False)
        views = {one: referee.view(one) for one in eyes}
        update = Update(tuple(steps), views, (ask,), referee.to_act, None, True)
        steps.clear()
        for message in (update, Hint(seat, 3, move)):
            assert unpack(pack(message, game), FROM_HUB) == message
        for request in (Answer(seat, 3, move), Tap(seat, move, 12)):
            assert unpack(pack(request, game), TO_HUB) == request


def test_a_message_is_one_line_whatever_it_says():
    line = pack(Say("a\nb\r\u2028"))
    assert line.count(b"\n") == 1
    assert unpack(line, TO_HUB) == Say("a\nb\r\u2028")


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"\xff",
        b"[]",
        b"[" * 5000,
        b'{"type":"Update","game":"kanoka","body":{}}',
        b'{"type":"Say","game":null,"body":{"text":5}}',
        b'{"type":"Say","game":null,"body":{"text":"\\ud800"}}',
        b'{"type":"Resign","game":"chess","body":{"seat":0}}',
        b'{"type":"Answer","game":"kanoka","body":{"seat":0,"number":1,"move":{"type":"os"}}}',
        b'{"type":"Call","game":null,"body":{"method":"remember","arguments":["a",NaN]}}',
    ],
)
def test_a_line_that_is_no_request_is_refused(line):
    with pytest.raises(WireError):
        unpack(line, TO_HUB)


def test_a_tap_from_a_clock_that_no_save_could_hold_is_refused():
    referee = dealt("kanoka")
    data = json.loads(pack(Tap(0, referee.legal(referee.to_act[0])[0], 1), "kanoka"))
    data["body"]["at"] = 10**30
    with pytest.raises(WireError):
        unpack(json.dumps(data).encode(), TO_HUB)


@given(st.sampled_from(list(TO_HUB)), JSON)
def test_any_body_becomes_that_message_or_a_wire_error(kind, body):
    line = json.dumps({"type": kind, "game": "kanoka", "body": body}).encode()
    with suppress(WireError):
        assert type(unpack(line, TO_HUB)).__name__ == kind
