"""Stages a step: says which view lies on the table just now, and moves its cards about."""

from functools import partial

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.pieces import Ref
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text.wording import signed
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts import motion
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.games.kari_ta import plays
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import paint_face, printed
from cardgames_tui.ui.games.kari_ta.layout import Layout
from cardgames_tui.ui.games.kari_ta.marks import marks_of
from cardgames_tui.ui.games.kari_ta.steps import LUNGE_SECONDS, STAGGER_SECONDS, cast_of
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.games.scene import Scene

_HOLD_SECONDS = 0.4
"""After the last attacker is back, to read the marks."""


class Staging:
    def __init__(self, scene: Scene[KariTaView]) -> None:
        self._event, self._progress = scene.event, scene.progress
        self._before, self._after = scene.before, scene.view
        self.cast = cast_of(scene.event)
        attackers = len(self.cast.actors) if _is_blow(scene.event) else 0
        whole = LUNGE_SECONDS + STAGGER_SECONDS * (attackers - 1) + _HOLD_SECONDS
        starts = [at * STAGGER_SECONDS / whole for at in range(attackers)]
        length = LUNGE_SECONDS / whole
        self._lunges = [stage(scene.progress, start, start + length) for start in starts]
        self._landed = sum(lunge >= motion.IMPACT for lunge in self._lunges)
        self._impact = length * motion.IMPACT if attackers else 0.0
        if isinstance(scene.event, events.Summoned | events.Equipped) or _summons(scene.event):
            self._impact = plays.ARRIVES_AT
        self._aftermath = stage(scene.progress, self._impact, 1)
        self._gone = _ids(self._before) - _ids(self._after)

    # The table under the motions.

    def view(self) -> KariTaView:
        """Numbers change when the blow lands, and a card that leaves stays until it has gone."""
        event, before, after = self._event, self._before, self._after
        if event is None or isinstance(event, events.Summoned | events.Prepared | events.Rolled):
            return after
        if isinstance(event, events.Eliminated | events.Scrapped):
            return before
        targets = {ref.id for ref in self.cast.targets}
        numbers = after if self._progress >= self._impact or _summons(event) else before
        sides = []
        for old, new, side in zip(before.sides, after.sides, numbers.sides, strict=True):
            leaving = [unit for unit in old.units if unit.id in self._gone & targets]
            units = tuple(sorted({*side.units, *leaving}, key=lambda unit: unit.id))
            struck = any({c.id, *(link.id for link in c.links)} & targets for c in old.chains)
            chains = old.chains if struck and self._gone & targets else new.chains
            # The hand is already the new one, so its count must be too.
            sides.append(replace(side, units=units, chains=chains, hand=new.hand))
        if isinstance(event, events.Struck) and 0 < self._landed < len(event.attackers):
            left = before.sides[event.seat].kariqo - sum(self._blows())
            hit = sides[event.seat]
            sides[event.seat] = replace(hit, kariqo=max(left, hit.kariqo))
        return replace(after, sides=tuple(sides))

    def light(self, tableau: Tableau) -> None:
        tableau.lit = {_spot(tableau, ref) for ref in self.cast.actors}
        tableau.aimed = {_spot(tableau, ref) for ref in self.cast.targets}
        if _is_blow(self._event):
            target = self.cast.targets[0]
            if target.kind == "player" and target.seat != self.cast.actors[0].seat:
                units = tableau.view.sides[target.seat].units
                tableau.faded = {Spot("field", unit.id) for unit in units}

    def _blows(self) -> list[int]:
        """Of the attackers that have struck so far."""
        attacks = {unit.id: unit.attack for side in self._after.sides for unit in side.units}
        return [attacks[ref.id] for ref in self.cast.actors[: self._landed]]

    # The motions.

    def paint(self, area: Area, tableau: Tableau, layout: Layout) -> None:
        event = self._event
        if event is None:
            return
        if isinstance(event, events.Eliminated):
            self._paint_defeat(area, tableau, layout, event)
            return
        plays.paint_play(area, tableau, layout, event, self._before, self._progress)
        self._paint_fallen_actor(tableau)
        self._paint_leaving(area, tableau, layout)
        self._paint_arriving(area, tableau)
        self._paint_marks(area, tableau, layout)
        self._paint_lunges(area, tableau)

    def _paint_fallen_actor(self, tableau: Tableau) -> None:
        """An on-death ability is worked by a card that has already broken up."""
        if isinstance(event := self._event, events.Worked):
            source, place = event.source, _place(tableau, event.source)
            if place and source.id not in _ids(tableau.view):
                face = printed(tableau.catalogue.card(source.seat, source.name), "lit")
                footers = ((("has fallen", "dim"),),)
                paint_face(place, face._replace(numbers=None, footers=footers))

    def _paint_leaving(self, area: Area, tableau: Tableau, layout: Layout) -> None:
        event = self._event
        leaving = self.cast.actors if isinstance(event, events.Scrapped) else self.cast.targets
        for ref in leaving:
            place = _place(tableau, ref)
            if ref.id not in self._gone or ref.kind == "equipment" or not place:
                continue
            if isinstance(event, events.Worked) and event.verb == "return_to_hand":
                plays.paint_return(area, place, layout.status[ref.seat], self._aftermath)
            else:
                motion.break_up(place, place, self._aftermath)

    def _paint_arriving(self, area: Area, tableau: Tableau) -> None:
        """Tokens come out of the card that summons them."""
        if _summons(self._event) and (source := _place(tableau, self.cast.actors[0])):
            places = [place for ref in self.cast.targets if (place := _place(tableau, ref))]
            for card, place in [(plays.taken(place), place) for place in places]:
                motion.travel(area, card, source, place, stage(self._progress, 0, self._impact))

    def _paint_marks(self, area: Area, tableau: Tableau, layout: Layout) -> None:
        event = self._event
        if event is None or self._progress < self._impact or isinstance(event, events.Rolled):
            return
        for ref, (text, hue) in marks_of(event, self._before, self._after).items():
            if not (place := _place(tableau, ref)):
                continue
            progress = self._aftermath
            if ref in self.cast.actors and isinstance(event, events.Fought):
                # An attacker shows its wound when it is back in its place.
                progress = stage(self._progress, self._impact / motion.IMPACT, 1)
            if ref.kind == "player":
                text = self._volley(event, text) if isinstance(event, events.Struck) else text
                place = _beside_kariqo(layout.status[ref.seat], place, text)
            elif progress:
                place, text = _across_card(place, text)
            motion.land(area, place, text, hue, progress)

    def _volley(self, event: events.Struck, total: str) -> str:
        """Each attacker's blow as it lands, and then their sum."""
        parts = [signed(-blow) for blow in self._blows() if blow]
        if self._landed < len(event.attackers):
            return " ".join(parts)
        parts += [f"+{event.absorbed} shield"] * bool(event.absorbed)
        return f"{' '.join(parts)} = {total}" if len(parts) > 1 else total

    def _paint_lunges(self, area: Area, tableau: Tableau) -> None:
        places = [place for ref in self.cast.targets if (place := _place(tableau, ref))]
        lunges = []
        for actor, progress in zip(self.cast.actors, self._lunges, strict=False):
            source = _place(tableau, actor)
            targets = [place for place in places if place is not source]
            if source and targets:
                lunges.append((source, targets[len(targets) // 2], progress))
        motion.lunge_together(area, lunges)

    def _paint_defeat(
        self, area: Area, tableau: Tableau, layout: Layout, event: events.Eliminated
    ) -> None:
        for piece in sorted(self._gone):
            if place := tableau.places.get(Spot("field", piece)):
                motion.break_up(place, place, stage(self._progress, 0, 0.3))
        losers = listed(tableau.names[seat] for seat in event.seats)
        line = f"{losers} {'have' if len(event.seats) > 1 else 'has'} no kariqo left"
        beat = partial(motion.last_blow, area, layout.status[event.seats[0]], "out!", line)
        beat(stage(self._progress, 0.3, 1))


def _summons(event: Event | None) -> bool:
    return isinstance(event, events.Worked) and event.verb == "summon"


def _is_blow(event: Event | None) -> bool:
    return isinstance(event, events.Worked | events.Fought | events.Struck) and not _summons(event)


def _beside_kariqo(line: Area, kariqo: Area, text: str) -> Area:
    """Whatever else of the player's line is in the way goes."""
    rest = line.part(kariqo.width + 1, 0)
    needed = line.canvas.rows[line.top].chars[rest.left : rest.left + width_of(text) + 5]
    if "".join(needed).strip():
        rest.fill("on base")
    return rest.part(0, 0, width_of(text) + 4)


def _across_card(card: Area, text: str) -> tuple[Area, str]:
    """A mark covers whole rows of words, but never the numbers. Its clauses go if they must."""
    while width_of(text) > card.width - 2 and ", " in text:
        text = text.rpartition(", ")[0]
    if card.height > 3:
        return card, text.center(card.width - 6)
    return card.part(card.width - width_of(text) - 5, 0), text


def _ids(view: KariTaView) -> set[int]:
    ids = set()
    for side in view.sides:
        for unit in side.units:
            ids |= {unit.id, *(gear.id for gear in unit.equipment)}
        for chain in side.chains:
            ids |= {chain.id, *(link.id for link in chain.links)}
    return ids


def _spot(tableau: Tableau, ref: Ref) -> Spot:
    """Equipment acts through its bearer, and each link of a chain for itself."""
    if ref.kind == "player":
        return Spot("player", ref.seat)
    return Spot("field", tableau.lineup.bearers.get(ref.id, ref.id))


def _place(tableau: Tableau, ref: Ref) -> Area | None:
    return tableau.places.get(_spot(tableau, ref))
