"""The two lines under the hand: what the focused card does, and how the round would end."""

from functools import partial

from cardgames_tui.engine.text import listed
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.pieces import CLOSING, Turn
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, width_of, wrapped
from cardgames_tui.ui.games.kari_ta import words
from cardgames_tui.ui.games.kari_ta.cursor import DONE, SpotCursor
from cardgames_tui.ui.games.kari_ta.gists import wordings
from cardgames_tui.ui.games.kari_ta.steps import Cast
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


def paint_step_detail(area: Area, tableau: Tableau, tier: int, cast: Cast) -> None:
    text, style = _ABOUT_TIERS.get(tier, ""), "dim"
    if cast.card and cast.card[1] in tableau.catalogue.entries[cast.card[0]]:
        tell = words.captioned if tier else words.summary
        text, style = tell(tableau.catalogue.card(*cast.card)), ""
        link, links = tableau.lineup.place_in_chain(cast.actors[0].id) if cast.actors else (1, 1)
        text = f"Link {link} of {links}. {text}" if links > 1 else text
    rows: list[Line] = [[(row, style)] for row in wrapped(text, area.width)]
    if tier and len(rows) == 1:
        rows.insert(0, _tier_track(tier, area.width))
    area = _foot(area, len(rows))
    for y, row in enumerate(rows):
        area.centred(y, row)


def _foot(area: Area, rows: int) -> Area:
    """The last two rows, or more that cover the foot of the hand."""
    foot = area.part(0, area.height - max(2, rows))
    foot.fill("on base")
    return foot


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
    narrow = area.width - width_of([button]) - 1
    verdict, style = _verdict(tableau, cursor, narrow * (1 + focused) - len(_FORECAST) - 1)
    below = wrapped(verdict, narrow)
    abouts = [wrapped(text, area.width) for text in _abouts(tableau, cursor, turn, area.width)]
    most = 2 if focused else 3
    about = next((rows for rows in abouts if len(rows) + len(below) <= most), abouts[-1])
    if focused and len(below) > 1:
        about = []
    elif len(about) > 1 and style == "dim" and width_of(about[-1]) <= narrow:
        # A tip gives way to a card's text.
        below = []
    rows = [(row, "dim" if focused else "") for row in about] + [(row, style) for row in below]
    area = _foot(area, len(rows))
    for y, row in enumerate(rows):
        area.text(0, y, [row])
    tableau.place(DONE, area.part(area.right(area.height - 1, [button]), area.height - 1))


def _abouts(tableau: Tableau, cursor: SpotCursor, turn: Turn, room: int) -> list[str]:
    """Ways to say what is in focus, from the fullest. Even the last has a card's whole text."""
    spot, side = cursor.stop, tableau.view.sides[cursor.seat]
    card = partial(tableau.catalogue.card, cursor.seat)
    if spot.zone == "hand":
        held = card(tableau.view.hand[spot.number])
        long = words.summary(held)
        return [long] if width_of(long) <= room else [words.captioned(held) or long]
    for unit in side.units:
        if unit.id == spot.number:
            own, gear = words.captioned(card(unit.card)), [card(g.card) for g in unit.equipment]
            text = " ".join([own, *map(words.captioned, gear)]).strip()
            carried = f"Carries {listed(one.name for one in gear)}." if gear else ""
            ways = [text, f"{own} {carried}".strip(), own]
            if cursor.choice.refusal:
                return ways
            meaning = words.consequence(unit, cursor.choice.move, tableau.units(), tableau.names)
            both = f"{meaning} {text}".strip()
            return [both] if width_of(both) <= room or not text else ways
    for chain in side.chains:
        if chain.id == spot.number:
            known = [card(link.card) for link in chain.links if link.card]
            gists = (f"{one.name}: {wordings(one)[1]}." for one in known)
            status = words.chain_status(tableau.catalogue, chain, tableau.names)
            return [" ".join(map(words.captioned, known)) or status, " ".join(gists) or status]
    if turn.window:
        return ["You have one Effect action a round: use it now, or keep it for later."]
    return [_ABOUT_DONE[turn.stage]]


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
    quiet = "no player is hurt, no card lost"
    waiting *= cursor.stop == DONE or (not outlook and width_of(f"{quiet}. {waiting}") <= room)
    return f"{_FORECAST}{outlook or quiet}. {waiting}".strip(), "teal"
