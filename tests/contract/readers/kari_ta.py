"""The round is played to its end, with nobody adding anything to it."""

import re
from functools import cached_property

from cardgames_tui.engine.text import listed
from cardgames_tui.games.kari_ta.rules import events, moves
from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.text.wording import rules_text
from cardgames_tui.ui.games.kari_ta import words
from tests.contract.claims import Reader, Trial

FATES = {"destroy": "be destroyed", "counter": "be cancelled", "return_to_hand": "return to hand"}


class Round:
    def __init__(self, line):
        self.line = line
        while not (line.over or line.first(events.Rolled)):
            line.play(line.to_act[0], moves.Done())
        opening = line.first(events.Rolled)
        self.state = line.state_at(opening) if opening else line.state
        self.events = line.events[: line.events.index(opening)] if opening else line.events
        self.kariqo = tuple(side.kariqo for side in self.state.sides)
        self.left = {unit.id: unit.left for side in self.state.sides for unit in side.units}
        self.lost = {}
        for event in self.events:
            if isinstance(event, events.Died):
                self.lost |= dict.fromkeys(event.units, "fall")
            elif isinstance(event, events.Worked) and event.verb in FATES:
                self.lost |= dict.fromkeys(event.targets, FATES[event.verb])

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def blows_by(self, ref):
        fights = [one for one in self.all(events.Fought) if ref in (one.attacker, one.defender)]
        return fights + [one for one in self.all(events.Struck) if ref in one.attackers]


class Rounds(Trial):
    @cached_property
    def round(self):
        return Round(self.line(self.move))

    @cached_property
    def idle(self):
        """The round without the move."""
        return Round(self.line())

    @cached_property
    def at_once(self):
        """The state after the move's own first step."""
        return self.played.state_at(self.played.events[0])

    @property
    def hangs_on_luck(self):
        """A card is discarded at random, beside one that counts the units in the discards."""
        return any(
            ability.per == "discarded_unit"
            for played in (self.round, self.idle)
            for event in played.all(events.Worked)
            if event.verb == "discard" and event.shown
            for seat, side in enumerate(played.line.state_at(event).sides)
            for piece in (*side.units, *(link for chain in side.chains for link in chain.links))
            for ability in self.rules.catalogue.card(seat, piece.card).abilities
        )

    @property
    def unit(self):
        return getattr(self.move, "unit", None) or self.move.defender

    @property
    def chain(self):
        return self.at_once.chain(self.played.events[0].chain)


READER = Reader(Rounds)
claim = READER.claim

READER.opinion(
    "as things stand(?:, it)?",
    "no play looks better than keeping your cards",
    "nothing more looks worth spending in this turn",
    "no other pairing looks better than this one",
    "no other move looks better",
    "effects can still reach it",
)


def on_screen(trial):
    """The forecast's marks on the cards are checked here, and its sentences are returned."""
    rules, view, move, real = trial.rules, trial.view, trial.move, trial.round
    told = forecast(rules.catalogue, rules.rules, view, move)
    if view.turn.stage == "pair":
        pairs = [(one.defender, one.attacker) for one in real.all(events.Diverted) if one.attacker]
        assert list(told.pairs) == pairs, "the forecast's pairs are not those that are made"
    assert (told.kariqo, told.left) == (real.kariqo, real.left)
    assert {ref.id for ref in told.lost} == {ref.id for ref in real.lost}
    for seat in told.undeclared:
        assert any(unit.ready and not unit.order for unit in view.sides[seat].units)
    yield from (words.outlook(told, view, trial.names, room) for room in (0, 9999))
    if isinstance(move, moves.Order | moves.Divert | moves.StandDown):
        unit = trial.before.unit(trial.unit)
        yield words.consequence(unit, move, trial.before.units(), trial.names)


@claim(r"<name> <n>→<n>( \(out\))?")
def kariqo(trial, name, before, after, out):
    seat = trial.seat_of(name)
    assert (before, after) == (trial.before.sides[seat].kariqo, trial.round.kariqo[seat])
    assert bool(out) == bool(trial.round.state.sides[seat].out)


@claim(r"(\w+'s [^;]*?) would (fall|be destroyed|be cancelled|return to hand)")
def cards_lost(trial, cards, fate):
    lost = [ref for ref, its in trial.round.lost.items() if its == fate]
    assert lost, f"nothing would {fate}"
    told = events.told(tuple(sorted(lost, key=lambda ref: ref.seat)), trial.names)
    revealed = any(one.verb == "reveal" for one in trial.round.all(events.Worked))
    assert cards == told or revealed


@claim(r"<n> cards? \(×\) would (fall|be destroyed|be cancelled|return to hand|leave play)")
def number_lost(trial, number, fate):
    assert number == sum(fate in ("leave play", its) for its in trial.round.lost.values())


@claim(r"[Tt]hen ([^.]+ diverts [^.]+)")
def pairs_made(trial, told):
    made = [one for one in trial.round.all(events.Diverted) if one.attacker]
    own = [one for one in made if one.defender.seat == trial.seat]
    assert told == listed(f"{one.defender} diverts {one.attacker.told(trial.names)}" for one in own)


@claim("but an attack that nobody diverts hits you in full")
def undiverted(trial):
    for strike in trial.round.all(events.Struck):
        state = trial.round.line.state_at(strike)
        assert strike.damage == sum(state.unit(ref).attack for ref in strike.attackers)


@claim("but leaves you <n> less kariqo")
def costs_you(trial, amount):
    assert trial.idle.kariqo[trial.seat] - trial.round.kariqo[trial.seat] == amount


@claim("leaves you <n> more kariqo")
def spares(trial, amount):
    assert trial.round.kariqo[trial.seat] - trial.idle.kariqo[trial.seat] == amount


@claim("costs <name> <n> more kariqo")
def costs(trial, name, amount):
    seat = trial.seat_of(name)
    assert trial.idle.kariqo[seat] - trial.round.kariqo[seat] == amount


@claim("finishes <name>")
def finishes(trial, name):
    seat = trial.seat_of(name)
    assert trial.round.state.sides[seat].out
    assert not trial.idle.state.sides[seat].out


@claim("you are out this round")
def is_out(trial):
    assert trial.round.state.sides[trial.seat].out


_NEXT_GAIN = "(?=, but | and (?:removes|saves|costs|leaves|finishes) |$)"


@claim(f"removes <name>'s (.*?){_NEXT_GAIN}")
def removes(trial, name, card):
    spared = {ref.id for ref in trial.round.lost} - {ref.id for ref in trial.idle.lost}
    gone = [ref for ref in trial.round.lost if ref.id in spared and ref.seat == trial.seat_of(name)]
    assert any(ref.name == card or ref.kind in ("effect", "chain") for ref in gone)


@claim(f"saves your (.*?){_NEXT_GAIN}")
def saves(trial, card):
    own = [ref for ref in trial.idle.lost if (ref.seat, ref.name) == (trial.seat, card)]
    assert any(trial.round.state.holds(ref) for ref in own)


@claim(f"wears down <name>'s (.*?){_NEXT_GAIN}")
def wears_down(trial, name, card):
    diverted = trial.round.all(events.Diverted)
    (foe,) = [one.defender for one in diverted if one.attacker == trial.unit]
    assert (foe.seat, foe.name) == (trial.seat_of(name), card)
    assert trial.round.left.get(foe.id, 0) < trial.idle.left[foe.id]


@claim("(?:but )?would fall")
def ordered_unit_falls(trial):
    assert trial.unit.id not in trial.round.left


@claim("keeps up the pressure, though a defender may step in")
def attacks(trial):
    assert trial.at_once.unit(trial.unit).attacking


@claim("Sends its attack, now <n>, at <name>; a defender may divert it")
def aims_at(trial, amount, name):
    unit = trial.at_once.unit(trial.unit)
    assert (unit.attack, unit.target) == (amount, trial.seat_of(name))


@claim(
    "it can step in front of an attacker this round()",
    "Can take an attack in your place, and strike back for <n>",
)
def may_divert(trial, attack):
    unit = trial.at_once.unit(trial.unit)
    assert unit.room
    assert attack in ("", unit.attack)


@claim("puts a defender in front of that attack()", "Steps in front of an attack, now <n>")
def is_diverted(trial, attack):
    assert trial.move.attacker.id in trial.at_once.unit(trial.unit).diverts
    assert attack in ("", trial.at_once.unit(trial.move.attacker).attack)


@claim("any excess hits you")
def excess(trial):
    for fight in trial.round.all(events.Fought):
        if (fight.defender, fight.attacker) == (trial.unit, trial.move.attacker):
            after = trial.round.line.state_at(fight)
            assert after.unit(trial.unit).left <= 0 or not fight.excess


@claim("spares it any further attack", "Takes no further attack")
def takes_no_more(trial):
    assert len(trial.round.blows_by(trial.unit)) <= len(trial.before.unit(trial.unit).diverts)


@claim("keeps it out of the fighting this round", "Stays out of combat")
def never_fights(trial):
    assert not trial.round.blows_by(trial.unit)


@claim("uses its ability")
def has_the_ability(trial):
    """Whether it finds anything to act on is up to later orders."""
    assert trial.rules.catalogue.abilities(
        trial.at_once.unit(trial.unit), f"on_{trial.move.stance}"
    )


@claim("you can aim it later, even in this round")
def can_be_aimed(trial):
    assert trial.chain.unactivated
    assert not (trial.chain.delayed or trial.at_once.sides[trial.seat].effect_spent)


@claim("nobody can see it, and from the next round it can answer their moves")
def is_hidden(trial):
    side = trial.rules.view(trial.at_once, None).sides[trial.seat]
    assert trial.move.card not in next(one for one in side.chains if one.id == trial.chain.id).title
    later = trial.round.state.chain(trial.chain.ref)
    assert later
    assert not later.delayed


@claim("the whole chain then goes off as one action")
def is_chained(trial):
    assert len(trial.chain.links) == len(trial.before.chain(trial.move.chain).links) + 1


@claim("clears it from your field")
def is_cleared(trial):
    assert not trial.at_once.holds(trial.move.effect)


@claim("your effects will keep for a (?:better moment|later round)")
def effects_keep(trial):
    waiting = [one for one in trial.before.sides[trial.seat].chains if one.unactivated]
    assert not trial.round.line.over
    assert all(trial.round.state.holds(chain.ref) for chain in waiting)


def first_card(trial):
    link = trial.chain.links[0]
    return link, trial.rules.catalogue.card(trial.seat, link.card)


@claim("it starts this round, and works for <n> rounds?")
def lasts(trial, rounds):
    link, card = first_card(trial)
    assert (link.id, "begins") in [
        (e.effect.id, e.change) for e in trial.round.all(events.EffectChanged)
    ]
    assert card.rounds == rounds


@claim("it will (.*?)(?=, but leaves you|$)")
def works(trial, deed):
    link, card = first_card(trial)
    assert rules_text(card).lower().startswith(deed.removesuffix("…").lower())
    assert link.id in [event.source.id for event in trial.round.all(events.Worked)]


@claim("brings (.*) to (your field|that unit)")
def brings(trial, parts, where):
    card = trial.rules.catalogue.card(trial.seat, trial.move.card)
    has = {f"{card.attack} attack", f"{card.kariqo} kariqo", "one more card"}
    has |= {word.capitalize() for word in card.keywords}
    has |= {"its ability"} if card.abilities else set()
    assert set(re.split(", | and ", parts)) <= has
    unit = trial.at_once.unit(trial.played.events[0].unit)
    assert card.name == (unit if where == "your field" else unit.equipment[-1]).card
