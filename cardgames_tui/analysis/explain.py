"""A verdict as a move of the review, with its reasons in facts from the table."""

from cardgames_tui.analysis.judge import BLUNDER, Verdict
from cardgames_tui.analysis.retrace import Position
from cardgames_tui.engine.codec import encode, encode_tagged
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.game import Game
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Names
from cardgames_tui.engine.text import listed
from cardgames_tui.link.review import Mark, Moment, Option, ReviewedMove

SLIGHT_CHANGE = 0.15


def explain(
    game: Game, rules: GameController, names: Names, position: Position, verdict: Verdict
) -> ReviewedMove:
    mark, moment = _mark(verdict), None
    if mark:
        moment = _moment(game, rules, names, position, verdict)
    gain = verdict.gain if abs(verdict.gain) > verdict.error else 0
    return ReviewedMove(
        number=position.number,
        seat=position.view.me,
        point=position.point,
        label=moment.played.label if moment and moment.played else str(position.played),
        mark=mark,
        chance=verdict.chance,
        loss=max(0, gain),
        edge=max(0, -gain),
        stake=verdict.stake,
        card=position.card,
        moment=moment,
    )


def _mark(verdict: Verdict) -> Mark:
    if verdict.is_mistake:
        return "blunder" if verdict.gain >= BLUNDER else "mistake"
    return "best" if verdict.is_clear else ""


def _moment(
    game: Game, rules: GameController, names: Names, position: Position, verdict: Verdict
) -> Moment:
    view, other = position.view, position.legal[verdict.other]
    prompt, better = rules.prompt(view), other if verdict.gain > 0 else position.played

    def option(move: Move, chance: float) -> Option:
        choice = prompt.find(move)
        assert choice is not None
        words = choice.preview
        if move == better and (reason := game.reason(rules, view, move)):
            words = f"{reason[0].upper()}{reason[1:]}."
        return Option(encode_tagged(move), choice.label, chance, words)

    return Moment(
        view=encode(view),
        facts=(*_changes(game, names, view.me, verdict), _evidence(names[view.me], verdict)),
        played=option(position.played, verdict.chance),
        other=option(other, verdict.chance + verdict.gain),
    )


def _changes(game: Game, names: Names, seat: int, verdict: Verdict) -> list[str]:
    """What the better move has changed at the horizon: its gains, and then its costs."""
    sign, unit = 1 if verdict.gain > 0 else -1, game.length_unit
    rivals = names[1 - seat] if len(names) == 2 else "the others"
    wanted = -1 if game.low_score_leads else 1
    gains, costs = list[tuple[str, str]](), list[tuple[str, str]]()
    changes = (
        (names[seat], game.score_name, verdict.own_score, wanted),
        (rivals, game.score_name, verdict.rival_score, -wanted),
        (names[seat], verdict.asset, verdict.own_asset, 1),
        (rivals, verdict.asset, verdict.rival_asset, -1),
    )
    # The largest first, since a small screen keeps only the beginning.
    for name, noun, change, good in sorted(changes, key=lambda one: -abs(one[2])):
        if abs(change) >= SLIGHT_CHANGE:
            told = _amount(round(sign * change, 1), noun)
            (gains if sign * change * good > 0 else costs).append((name, told))
    horizons = {1: f"After this {unit}", 2: f"After the next {unit}"}
    when = horizons.get(game.lookahead.horizon, "Later")
    but = f", but {_by_player(costs)}" if costs else ""
    return [f"{when}, on average, it leaves {_by_player(gains)}{but}."] if gains else []


def _amount(change: float, noun: str) -> str:
    """As in "0.5 less life" and "1 more card to use"."""
    head, _, rest = noun.partition(" ")
    less = "fewer" if head.endswith("s") else "less"
    head = head.removesuffix("s") if abs(change) == 1 else head
    return f"{abs(change):g} {'more' if change > 0 else less} {head} {rest}".rstrip()


def _by_player(changes: list[tuple[str, str]]) -> str:
    names = dict.fromkeys(name for name, _ in changes)
    return ", and ".join(
        f"{name} with {listed(told for whose, told in changes if whose == name)}" for name in names
    )


def _evidence(name: str, verdict: Verdict) -> str:
    better, worse = verdict.ahead, verdict.behind
    if verdict.gain < 0:
        better, worse = worse, better
    deals = f"Of {verdict.worlds} deals that fit what {name} saw"
    return f"{deals}, it did better in {better} and worse in {worse}."
