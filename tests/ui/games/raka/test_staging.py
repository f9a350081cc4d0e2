from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import battle_events, events
from cardgames_tui.games.raka.rules import moves as m
from tests.games.raka.positions import BO, battle, seat, store, table
from tests.support.app import running

FAR_ZONE, NEAR_ZONE, HAND = range(2, 8), range(9, 15), range(16, 23)


async def frames_of(referee, kind, *moves, reduced_motion=False):
    """The board's rows in each frame of the first step of that kind, at 100×30."""
    store(referee, "Ana,bot")
    async with running(size=(100, 30), speed="normal", resume=True) as ui:
        if reduced_motion:
            ui.app.prefer(replace(ui.app.preferences, motion="reduced"))
        for move in moves:
            await ui.reach_decision()
            ui.screen.answer(move)
            await ui.settle()
        while not isinstance(ui.screen.scene().event, kind):
            assert ui.screen.animator.shot
            ui.wait(5)
        frames = []
        while isinstance(ui.screen.scene().event, kind):
            frames.append(ui.text.split("\n")[:24])
            ui.wait(1 / 20)
        return frames


def rows_with(frames, text):
    return [y for rows in frames for y, row in enumerate(rows) if text in row]


async def test_a_played_card_travels_from_the_hand_to_its_zone():
    frames = await frames_of(table(seat("5S 6D"), seat()), events.Equipped, m.Equip("5S"))
    way = rows_with([rows[:23] for rows in frames], "Gauntlet")
    assert len(way) == len(frames)
    assert way == sorted(way, reverse=True)
    assert (way[0] in HAND, way[-1] in NEAR_ZONE, len(set(way)) > 3) == (True, True, True)


async def test_a_destroyed_card_stays_until_it_is_hit_and_then_breaks_up():
    referee = table(seat("7S"), seat(arms="5H"))
    frames = await frames_of(referee, events.Disarmed, m.Disarm("7S", BO, "5H"))
    ink = [len("".join(rows[y][12:30] for y in FAR_ZONE).replace(" ", "")) for rows in frames]
    assert rows_with(frames[:1], "Gauntlet")
    assert not rows_with(frames[-3:], "Gauntlet")
    assert len(set(ink[-10:])) > 3


async def test_a_trap_is_face_down_until_it_turns_over_large():
    referee = battle(seat(arms="3S"), seat(back="9H", hits=1, rocks=0), rocks=1)
    frames = await frames_of(referee, battle_events.Stopped, m.Attack(BO))
    assert not rows_with(frames[:10], "Smoke")
    assert rows_with(frames[-1:], "turns an attack")


async def test_the_attacker_lunges_and_the_mark_stays_on_the_armor_that_takes_the_blow():
    frames = await frames_of(battle(seat(), seat(arms="4H")), battle_events.Resolved, m.Attack(BO))
    lunge = rows_with(frames, "K♠─")
    assert lunge[0] == lunge[-1] > min(lunge)
    marks = {(y, row.index("BLOCK")) for r in frames for y, row in enumerate(r) if "BLOCK" in row}
    [(y, x)] = marks
    assert y in FAR_ZONE
    assert 0 <= x - frames[0][2].index("4♥") < 8


async def test_only_the_last_blow_gets_a_beat():
    def knock_out(rocks):
        referee = battle(seat(rocks=rocks), seat(hits=1))
        return frames_of(referee, battle_events.Resolved, m.Attack(BO))

    first, last = await knock_out(0), await knock_out(1)
    assert not rows_with(first, "takes the last rock")
    assert rows_with(last[-1:], "Ana takes the last rock.")
    assert len(last) > len(first)


async def test_with_reduced_motion_a_step_is_one_still_picture_of_its_outcome():
    referee = battle(seat(), seat())
    frames = await frames_of(referee, battle_events.Resolved, m.Attack(BO), reduced_motion=True)
    assert all(frame == frames[0] for frame in frames)
    assert set(rows_with(frames, "HIT!")) & set(FAR_ZONE)
