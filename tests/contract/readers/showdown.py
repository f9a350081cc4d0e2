from cardgames_tui.games.kata.rules.events import Flip, Played
from cardgames_tui.games.kata.rules.fight import plays
from cardgames_tui.games.kata.rules.moves import Wait
from tests.contract.claims import Reader

READER = Reader()
claim = READER.claim


def fight_of(state):
    return getattr(state, "fight", state)


@claim("it is your last card")
def last_card(trial):
    assert fight_of(trial.played.state).verdict.winner == trial.seat


@claim("leaves <n> of your other cards playable, and <n> of theirs")
def playable(trial, mine, theirs):
    fight = fight_of(trial.played.state_at(trial.played.first(Played)))
    for fighter in fight.fighters:
        slots = {play.slot for play in plays(fight, fighter)}
        if fighter.seat == trial.seat:
            assert len(slots - {trial.move.slot}) == mine
        else:
            assert len(slots) == theirs


def own_flip(trial):
    """The line in which the other fighter waits too, and this seat's flip in it."""
    line = trial.line(trial.move)
    while not line.first(Flip):
        line.play(line.to_act[0], Wait())
    return line, next(flip for flip in line.all(Flip) if flip.seat == trial.seat)


@claim("keeps your lock for after the flip")
def lock_is_kept(trial):
    before, (line, flip) = fight_of(trial.before), own_flip(trial)
    slots = fight_of(line.state_at(flip)).fighter(trial.seat).slots
    assert any(slots[play.slot] for play in plays(before, before.fighter(trial.seat)))


@claim("the flip will play your lock for you")
def lock_is_flipped(trial):
    before, (_, flip) = fight_of(trial.before), own_flip(trial)
    assert flip.slot in [play.slot for play in plays(before, before.fighter(trial.seat))]
