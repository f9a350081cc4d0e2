"""Sentences about cards, pieces and forecasts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import asdict

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Names
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.events import told
from cardgames_tui.games.kari_ta.rules.forecast import Forecast
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Ref, Unit, numbered
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text.wording import KEYWORD_MEANINGS, rules_text
from cardgames_tui.ui.canvas.lines import width_of

TIERS = ("own effects", "counters", "effects", "abilities", "fights", "players")


@lru_cache(maxsize=512)
def short_text(card: Card) -> str:
    return rules_text(card)


def full_text(card: Card) -> str:
    """With its keywords explained."""
    text = short_text(card)
    for word in card.keywords:
        text = text.replace(f"{word.title()}.", f"{word.title()}: {KEYWORD_MEANINGS[word]}.", 1)
    return text


def summary(card: Card) -> str:
    is_unit = card.kind in ("creature", "figure")
    numbers = f", attack {card.attack}, kariqo {card.kariqo}" * is_unit
    return f"{card.name} ({card.kind.capitalize()}{numbers}). {full_text(card)}".strip()


def captioned(card: Card) -> str:
    """Empty for a card with no text."""
    return f"{card.name}: {text}" if (text := full_text(card)) else ""


def told_apart(event: Event, fields: Iterable[Sequence[Unit]]) -> Event:
    """Only for describing: the units that share a name on one field have their numbers in it."""
    refs = (ref for units in fields for ref in numbered([unit.ref for unit in units]))
    twins = {ref: replace(ref, name=str(ref)) for ref in refs if ref.twin}

    def renamed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return twins.get(value, value) if isinstance(value, Ref) else value

    if not twins:
        return event
    return replace(event, **{field: renamed(value) for field, value in asdict(event).items()})


def consequence(unit: Unit, move: Move, units: Sequence[Unit], names: Names) -> str:
    """What an order or a pairing means for the unit that it is given to."""
    match move:
        case moves.Order(target=int() as seat):
            return (
                f"Sends its attack, now {unit.attack}, at {names[seat]}; a defender may divert it."
            )
        case moves.Order(stance="defend"):
            return f"Can take an attack in your place, and strike back for {unit.attack}."
        case moves.Divert(attacker=attacker):
            blow = next(other.attack for other in units if other.id == attacker.id)
            return f"Steps in front of an attack, now {blow}; any excess hits you."
        case moves.StandDown() if unit.diverts:
            return "Takes no further attack."
    return "Stays out of combat; effects can still reach it."


def unit_status(unit: Unit, names: Names) -> str:
    facts = [f"Now attack {unit.attack}, kariqo {max(0, unit.left)} of {unit.kariqo}."]
    if unit.shield:
        facts.append(f"Shielded from {unit.shield} damage this round.")
    if unit.stunned:
        facts.append(f"Stunned this round{' and the next' * (unit.stunned > 1)}.")
    elif not unit.ready:
        facts.append("Just played, so it cannot act this round.")
    elif unit.order:
        facts.append(f"It {unit.order}s{'' if unit.target is None else ' ' + names[unit.target]}.")
    return " ".join(facts)


def chain_status(catalogue: Catalogue, chain: Chain, names: Names) -> str:
    if chain.target is None:
        ready = "usable from next round" if chain.delayed else "ready to be activated"
        return f"Face {'down' if chain.status == 'hidden' else 'up'}, {ready}."
    if chain.status == "activated":
        return (
            f"Aimed at {chain.target.told(names)}; resolves in tier {catalogue.chain_tier(chain)}."
        )
    left = counted(max(link.rounds for link in chain.links), "round")
    return f"Ongoing on {chain.target.told(names)}, with {left} left."


def outlook(forecast: Forecast, view: KariTaView, names: Names, room: int) -> str:
    """What would change by the end of the round; empty if nothing would."""
    changes = [
        f"{names[seat]} {side.kariqo}→{after}{' (out)' * (after <= 0)}"
        for seat, (side, after) in enumerate(zip(view.sides, forecast.kariqo, strict=True))
        if after != side.kariqo
    ]
    by_fate: dict[str, tuple[Ref, ...]] = {}
    for ref in sorted(forecast.lost, key=lambda ref: ref.seat):
        by_fate[forecast.lost[ref]] = (*by_fate.get(forecast.lost[ref], ()), ref)
    each = [f"{told(refs, names)} would {fate}" for fate, refs in by_fate.items()]
    common = next(iter(by_fate)) if len(by_fate) == 1 else "leave play"
    together = [f"{counted(len(forecast.lost), 'card')} (×) would {common}"] * bool(each)
    long, short = (
        "; ".join(filter(None, [", ".join(changes), *lost])) for lost in (each, together)
    )
    return long if width_of(long) <= room else short


def still_to_come(forecast: Forecast, names: Names) -> str:
    waiting = listed(names[seat] for seat in forecast.undeclared)
    return f"Orders still to come from {waiting}." if waiting else ""
