"""Card Kata fights laid out by hand."""

from cardgames_tui.engine.real_time import Press
from cardgames_tui.games.kata.rules.moves import Play
from cardgames_tui.games.kata.rules.state import Fighter, FightState
from cardgames_tui.games.kata.rules.zones import Zone
from tests.support.matches import dealt

UPPER, LOWER = 0, 1
ANA, BO = 0, 1
FIRE, WATER, WIND = "fire punch", "water punch", "wind punch"
START = 10_000


def laid_out(ana, bo, upper=FIRE, lower=WATER, decks=None, timed=True):
    """A zone is a card, or (lock, locker). Decks read from the top; by default, ten WIND each."""
    fighters = [
        Fighter(seat, list(reversed(deck)), 28, [*slots, None, None][:3])
        for seat, (slots, deck) in enumerate(
            zip((ana, bo), decks or [[WIND] * 10] * 2, strict=True)
        )
    ]
    zones = [Zone(zone) if isinstance(zone, str) else Zone(*zone) for zone in (upper, lower)]
    played = [zone.top for zone in zones]
    return FightState(fighters, zones, played, timed, now=START, last_play=START)


class Fight:
    """Both clocks, the fight's and the keyboard's, move only with `wait`."""

    def __init__(self, *slots, rules=None, countdown=False, seed=1, **layout):
        self.referee = dealt("showdown", rules=rules, seed=seed)
        self.state = laid_out(*slots, **layout)
        self.state.flip_at = START + 3000 if countdown else None
        self.referee.restore(self.state)

    def wait(self, ms):
        return self.referee.advance(self.state.now + ms)

    def tap(self, seat, slot, zone, after=0, **press):
        """The types of the events that the key brings."""
        self.wait(after)
        events = self.referee.tap(seat, Play(slot, zone), Press(self.state.now, **press))
        return [event.type for event in events]

    def zone(self, number):
        return self.state.zones[number].top, self.state.zones[number].locker

    def slots(self, seat):
        return self.state.fighters[seat].slots

    @property
    def outcome(self):
        return self.referee.outcome
