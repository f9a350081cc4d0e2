"""The two lines under the hand: what the focused card does, and how the round would end."""

from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.pieces import Turn
from cardgames_tui.games.kari_ta.rules.resolution import CLOSING
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.games.kari_ta import words
from cardgames_tui.ui.games.kari_ta.animation import Spotlight
from cardgames_tui.ui.games.kari_ta.cursor import DONE, SpotCursor
from cardgames_tui.ui.games.kari_ta.tableau import Tableau

_FORECAST = "Forecast: "
_BUTTONS = {"prepare": "End turn", "orders": "Confirm", "pair": "Confirm"}
_ABOUT_DONE = {
    "prepare": "Each turn you may play one unit, and one Effect or Equipment.",
    "orders": "An attack hits the player, unless a defender diverts it and the two fight.",
    "pair": "Pairs marked ? are preselected. Confirm, or pick a defender to change one.",
}
_ABOUT_TIERS = {
    5: "Both units strike at once. The attacker's excess reaches the player.",
    6: "Attacks that no defender diverted hit in full.",
}
_ABOUT_WAYS = {
    "cast": "Spends this round's Effect action; resolves with the rest.",
    "prepare": "Waits until you activate it, as your action or as a reaction.",
    "hide": "Nobody sees which card it is. Usable from next round.",
    "attach": "One action will then fire the whole chain at one target.",
    "on_play": "Its on-play ability waits for this round's Resolution.",
    "scrap": "Takes the place of this turn's Effect or Equipment.",
}


def paint_step_detail(area: Area, tableau: Tableau, tier: int, spotlight: Spotlight) -> None:
    if tier:
        area.centred(0, _tier_track(tier, area.width))
        area = area.part(0, 1)
    if spotlight.card and spotlight.card[1] in tableau.catalogue.entries[spotlight.card[0]]:
        tell = words.captioned if tier else words.summary
        area.paragraph(0, tell(tableau.catalogue.card(*spotlight.card)), centred=True)
    else:
        area.centred(0, _ABOUT_TIERS.get(tier, ""), "dim")


def _tier_track(tier: int, width: int) -> list[Span]:
    track: list[Span] = []
    for number, name in enumerate(words.TIERS, start=1):
        track += [(" › " if width > 90 else "  ", "faint")] if track else []
        current = (f"[{number} {name.upper()}]", "bold accent")
        track.append(current if number == tier else (f"{number} {name}", "dim"))
    return [("End of the round", "bold accent")] if tier == CLOSING else track


def paint_choice_detail(area: Area, tableau: Tableau, cursor: SpotCursor, turn: Turn) -> None:
    label = "Pass" if turn.window else _BUTTONS[turn.stage]
    focused = cursor.stop == DONE
    button = (
        f"{'▸' if focused else ' '}e {label} ",
        "bold base on accent" if focused else "on raised",
    )
    second = area.part(0, 1, area.right(1, [button]) - 1)
    tableau.place(DONE, area.part(second.width + 1, 1))

    room = second.width * (1 + focused) - len(_FORECAST) - 1
    about, (verdict, style) = (
        _about(tableau, cursor, turn, area.width),
        _verdict(tableau, cursor, room),
    )
    # Whichever of the two needs more than its own line may have the other's, if that is free.
    if width_of(verdict) > second.width and (focused or cursor.choice.refusal):
        area.part(0, 0, second.width).paragraph(0, verdict, style)
    elif width_of(about) > area.width and not verdict:
        area.part(0, 0, second.width).paragraph(0, about, "dim" if focused else "")
    else:
        area.text(0, 0, about, "dim" if focused else "")
        second.text(0, 0, verdict, style)


def _about(tableau: Tableau, cursor: SpotCursor, turn: Turn, room: int) -> str:
    spot, side, card = cursor.stop, tableau.view.sides[cursor.seat], tableau.catalogue.card
    if spot.zone == "hand":
        held = card(cursor.seat, tableau.view.hand[spot.number])
        long = words.summary(held)
        return long if width_of(long) <= room else words.captioned(held) or long
    for unit in side.units:
        if unit.id == spot.number:
            cards = [
                card(cursor.seat, one) for one in (unit.card, *(g.card for g in unit.equipment))
            ]
            text = " ".join(filter(None, map(words.captioned, cards)))
            if cursor.choice.refusal:
                return text
            meaning = words.consequence(unit, cursor.choice.move, tableau.units(), tableau.names)
            both = f"{meaning} {text}".strip()
            return both if width_of(both) <= room else text or meaning
    for chain in side.chains:
        if chain.id == spot.number:
            known = [card(cursor.seat, link.card) for link in chain.links if link.card]
            return " ".join(map(words.captioned, known)) or words.chain_status(
                tableau.catalogue, chain, tableau.names
            )
    if turn.window:
        return "You have one Effect action a round: use it now, or keep it for later."
    return _ABOUT_DONE[turn.stage]


def _verdict(tableau: Tableau, cursor: SpotCursor, room: int) -> Span:
    move = cursor.choice.move
    if cursor.choice.refusal:
        return cursor.choice.refusal, "bad"
    outlook = tableau.forecast and words.outlook(
        tableau.forecast, tableau.view, tableau.names, room
    )
    preparing = tableau.view.turn is not None and tableau.view.turn.stage == "prepare"
    if preparing and not (outlook and isinstance(move, moves.Cast)):
        way = "hide" if isinstance(move, moves.Prepare) and move.hidden else move.type
        if isinstance(move, moves.Summon | moves.Equip):
            way = "on_play" * ("on_play" in tableau.catalogue.entries[cursor.seat][move.card].on)
        return _ABOUT_WAYS.get(way, ""), "dim"
    if tableau.forecast is None:
        return "", ""
    waiting = "" if preparing else words.still_to_come(tableau.forecast, tableau.names)
    waiting *= cursor.stop == DONE or not outlook
    return f"{_FORECAST}{outlook or 'nobody loses kariqo or a card'}. {waiting}".strip(), "teal"
