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

SLIGHT_SCORE = 0.15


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
        facts=(*_scores(game, names, view.me, verdict), _evidence(names[view.me], verdict)),
        played=option(position.played, verdict.chance),
        other=option(other, verdict.chance + verdict.gain),
    )


def _scores(game: Game, names: Names, seat: int, verdict: Verdict) -> list[str]:
    """What the better move has changed where the search stops looking."""
    sign, score, unit = 1 if verdict.gain > 0 else -1, game.score_name, game.length_unit
    less = "fewer" if score.split()[0].endswith("s") else "less"
    rivals = names[1 - seat] if len(names) == 2 else "the others"
    changes = [
        f"{name} {abs(change):.1f} {'more' if sign * change > 0 else less} {score}"
        for name, change in ((names[seat], verdict.own_score), (rivals, verdict.rival_score))
        if abs(change) >= SLIGHT_SCORE
    ]
    horizons = {1: f"After this {unit}", 2: f"After the next {unit}"}
    when = horizons.get(game.lookahead.horizon, "Later")
    return [f"{when}, on average, it leaves {listed(changes)}."] if changes else []


def _evidence(name: str, verdict: Verdict) -> str:
    better, worse = verdict.ahead, verdict.behind
    if verdict.gain < 0:
        better, worse = worse, better
    deals = f"Of {verdict.worlds} deals that fit what {name} saw"
    return f"{deals}, it did better in {better} and worse in {worse}."
