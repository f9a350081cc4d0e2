"""Whole runs played by a bot, through the same steps and set-ups as a person's."""

from random import Random

from cardgames_tui.campaign import steps
from cardgames_tui.campaign.fights import fight_plan, result_of
from cardgames_tui.roster.entrant import Character
from cardgames_tui.table.setup import referee_for


def fight(plan, level):
    referee = referee_for(plan)
    referee.start()
    bots = [level, *(Character(player.read_persona()) for player in plan.players[1:])]
    while referee.outcome is None:
        seat = referee.to_act[0]
        referee.play(seat, referee.bot_turn(seat, bots[seat]).decide())
    return referee


def play_run(book, starter, rank, seed, level, picks):
    """What happened, as JSON."""
    run, rng = steps.begin(book, starter, rank, seed, seed), Random(seed)
    fights, offers = [], []
    while not run.ending:
        if run.must_fight:
            plan = fight_plan(book, run, "Bot")
            referee = fight(plan, level)
            kariqo, rounds = result_of(referee)
            foes = " and ".join(player.name for player in plan.players[1:])
            fights.append([foes, run.stage, run.kariqo, kariqo, rounds, referee.moves_made[0]])
            run = steps.after_fight(book, run, kariqo, rounds)
            continue
        choice = picks(book, run, rng)
        if run.scenes and not run.task:
            offers += _offers(run.scenes[0], choice, steps.refusals(book, run))
        run = steps.choose(book, run, choice)
    return {"won": run.ending == "won", "fights": fights, "offers": offers}


def _offers(scene, choice, refusals):
    """Each option that was open, and whether it was taken. In a shop they are not rivals."""
    if any(option.stays for option in scene.options) or refusals.count("") < 2:
        return []
    names = [
        option.gain.card or option.gain.boon or f"{scene.name}: {option.label}"
        for option in scene.options
    ]
    return [[name, at == choice] for at, name in enumerate(names) if not refusals[at]]
