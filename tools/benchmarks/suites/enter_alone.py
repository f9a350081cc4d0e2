"""How often somebody who only presses Enter beats the normal bot."""

from cardgames_tui.link.assist import assisted
from tests.support.matches import dealt
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized

GAMES_EACH, MOST_WON = sized(300, 6), 30


def wins(game, assist, seed):
    """The person takes each seat in turn."""
    referee, person = dealt(game, seed=seed), seed % 2
    while referee.outcome is None:
        seat = referee.to_act[0]
        if seat == person:
            prompt = assisted(referee.controller.prompt(referee.view(seat)), assist)
            referee.play(seat, prompt.choices[prompt.default].move)
        else:
            referee.play(seat, referee.bot_turn(seat, "normal").decide())
    return referee.outcome.winners == (person,)


def untimed():
    for assist, limit in (("preview", MOST_WON), ("guide", None)):
        for game in ("kanoka", "kari-ta", "raka"):
            share = 100 * sum(wins(game, assist, seed) for seed in range(GAMES_EACH)) / GAMES_EACH
            yield Figure(f"{game}, {assist}: Enter alone beats normal", share, "%", limit=limit)
