"""No secret of another seat is in the bytes that a session is sent."""

import json
from random import Random

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import Enter
from cardgames_tui.link.messages import Update, WantHint
from cardgames_tui.table.table import Client
from tests.server.rig import on_turn, running_hub


async def test_a_disc_that_stays_in_a_hand_is_in_no_byte_sent_to_anybody_else(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(rules={"life": 99, "duel_limit": 10})
        cy = rig.connect("Cy")
        cy.send(Enter(ana.table.id))
        referee, checked = rig.referee(ana), 0
        while referee.outcome is None:
            public = referee.view(None)
            for seat, others in ((0, (bo, cy)), (1, (ana, cy))):
                # Every disc of this deck is different.
                secrets = set(referee.view(seat).hand) - set(public.known[seat])
                for other in others:
                    sent = b"".join(other.lines)
                    assert str(referee.stream.seed).encode() not in sent
                    assert not [disc for disc in secrets if f'"{disc}"'.encode() in sent]
                    assert not [disc for disc in secrets if f" {disc}".encode() in sent[-4000:]]
                checked += len(secrets)
            mover = on_turn(ana, bo)[0]
            mover.send(WantHint(mover.ask.seat, mover.ask.number))
            await rig.wait()
            mover.take_default()
        assert checked > 100


@pytest.mark.parametrize("game", GAMES)
async def test_a_session_is_sent_only_what_its_own_eyes_see(home, game):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(game)
        cy = rig.connect("Cy")
        cy.send(Enter(ana.table.id))
        for _ in range(30):
            await rig.wait(0.5)
            if (mover := on_turn(ana, bo)[0]).ask:
                mover.take_default()
        for client, key, eyes in ((ana, "0", 0), (bo, "1", 1), (cy, "public", None)):
            bodies = [json.loads(line)["body"] for line in client.lines]
            by_eyes = [body[part] for body in bodies for part in ("views", "logs") if part in body]
            by_eyes += [step for body in bodies for step in body.get("steps", ())]
            assert {one for keyed in by_eyes for one in keyed} == {key}
            assert {ask["seat"] for body in bodies for ask in body.get("asks", ())} <= {eyes}
            frames = [step[eyes] for update in client.all(Update) for step in update.steps]
            assert all(frame.event.seen_by(eyes) == frame.event for frame in frames)


@pytest.mark.parametrize("game", GAMES)
async def test_dealing_the_unseen_cards_again_changes_no_byte(home, game):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(game)
        for _ in range(8):
            await rig.wait(0.5)
            if (mover := on_turn(ana, bo)[0]).ask:
                mover.take_default()
        client = on_turn(ana, bo)[0]
        room, referee = rig.hub.visitors[client.visitor], rig.referee(client)
        seat = room.present[client.visitor].seats[0]

        def bytes_on_joining():
            client.lines.clear()
            twin = Client((seat,), lambda message: client.visitor.send(message, game))
            room.table.join(twin)
            room.table.leave(twin)
            return list(client.lines)

        real, state = bytes_on_joining(), referee.state
        referee.restore(referee.controller.sample(referee.view(seat), Random(1)))
        assert referee.state != state
        assert bytes_on_joining() == real
