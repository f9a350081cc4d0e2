"""An attack is played out with everybody passing. Only face-down cards may be left unsaid."""

from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import battle_events, events, moves
from cardgames_tui.games.raka.rules.battle_events import Resolved
from tests.contract.claims import Reader, Trial

NAME = r"([^.,;:]+?)"


class Attacks(Trial):
    attack = None
    """The line of the attack that the sentence is about, up to its landing."""
    open_answers = frozenset()
    """The names of the face-up cards with which another seat could have answered."""

    @property
    def catalogue(self):
        return self.rules.catalogue

    @property
    def after(self):
        """The state after the move's own first step."""
        return self.played.state_at(self.played.events[0])

    def hp(self, state, seat=None):
        return self.catalogue.hp(state.sides[self.seat if seat is None else seat])

    def follow(self, *first):
        line, self.open_answers = self.line(*first), set()
        while line.state.fight and not line.first(Resolved):
            seat = line.to_act[0]
            if seat != self.seat or not self.before.fight:
                face_up = line.state.sides[seat].face_up()
                cards = [getattr(move, "card", None) for move in line.legal(seat)]
                self.open_answers |= {self.catalogue[one].name for one in cards if one in face_up}
            line.play(seat, moves.Pass())
        self.attack = line

    def follow_attack_on(self, name, *first):
        battle = [moves.ToBattle()] if self.before.turn.phase == "preparation" else []
        self.follow(*first, *battle, moves.Attack(self.seat_of(name)))

    @property
    def landing(self):
        return self.attack.first(Resolved)


READER = Reader(Attacks)
claim = READER.claim

READER.opinion("as things stand", "you can spare this one", "but waiting looks better")


# Which attack is meant.


@claim("<n> hp against <n>")
def strengths(trial, attack, defense):
    trial.follow(trial.move)
    assert (trial.landing.attack_hp, trial.landing.target_hp) == (attack, defense)


@claim("as things stand, it", "(?:then )?the attack", "there it", "your counter")
def this_attack(trial):
    trial.follow(trial.move)


@claim("otherwise it")
def attack_if_passed(trial):
    trial.follow(moves.Pass())


@claim("(then )?an attack on <name>")
def attack_on(trial, then, name):
    trial.follow_attack_on(name, *[trial.move] * bool(then))


# What it does.


@claim("would miss by <n>")
def misses(trial, margin):
    assert trial.landing.result == "miss"
    assert trial.landing.target_hp - trial.landing.attack_hp == margin


@claim("would hit", "would knock out, for (a|the last) rock")
def lands(trial, rock=None):
    assert not trial.open_answers, f"it does not mention the face-up {trial.open_answers}"
    assert trial.landing.result == ("knock_out" if rock else "hit")
    if rock:
        rocks = trial.attack.state.sides[trial.landing.attacker].rocks
        assert (rocks >= trial.catalogue.rocks_to_win) == (rock == "the last")


@claim(f"would (hit|knock out), barring {NAME}(?=[.,;]|$)")
def lands_unless_answered(trial, harm, name):
    assert name in trial.open_answers
    assert trial.landing.result == harm.replace(" ", "_")


@claim("Draw up to <n> if it acts")
def draws(trial, most):
    after = trial.attack.events[trial.attack.events.index(trial.landing) :]
    draw = next(event for event in after if isinstance(event, events.Draw))
    assert draw.seat == trial.seat
    assert len(draw.cards) == most or not trial.attack.state_at(draw).pile_of(trial.seat)


@claim(f"would hit, but {NAME} is ready")
def is_stopped(trial, name):
    assert trial.landing.result == "armor"
    side = trial.attack.state_at(trial.landing).sides[trial.landing.target]
    assert trial.catalogue[side.blocks[-1]].name == name


@claim("Beware <n> face-down cards?", "waiting avoids <n> face-down cards?")
def face_down(trial, number):
    assert len(trial.before.back_rows[trial.landing.target]) == number


@claim("[Yy]ou evade")
def evades(trial):
    trial.follow(trial.move)
    assert trial.landing.attacker == trial.seat


@claim(f"The attack ends with no hit, and {NAME} is (tapped|discarded)")
def stops(trial, name, cost):
    card, last = trial.move.card, trial.played.all((battle_events.Stopped, events.SupportWorn))[-1]
    side = trial.played.state_at(last).sides[trial.seat]
    assert not trial.played.first(Resolved)
    assert trial.played.state.fight is None
    assert trial.catalogue[card].name == name
    assert (card in side.discards) == (cost == "discarded")


@claim("your answers will keep for another")
def cards_keep(trial):
    trial.follow(trial.move)
    assert not trial.attack.over, "the game is over"


@claim("none of your cards can answer this attack")
def no_answer(trial):
    assert all(isinstance(move, moves.Pass) for move in trial.referee.legal(trial.seat))


@claim("nobody can be attacked in this turn")
def no_target(trial):
    legal = trial.referee.legal(trial.seat)
    assert not any(isinstance(move, moves.ToBattle | moves.Attack) for move in legal)


@claim("Until your next turn, you are asked only when you have something to lose")
def goes_quiet(trial):
    assert trial.after.sides[trial.seat].quiet


@claim(r"An attack hits if your hp is at least the target's\. Two hits win a rock")
def battle_rule(trial):
    for seat in trial.view.targets(trial.seat):
        trial.follow(trial.move, moves.Attack(seat))
        blow = trial.landing
        assert (blow.result == "miss") == (blow.attack_hp < blow.target_hp)
        if blow.result in ("hit", "knock_out"):
            assert (blow.result == "knock_out") == (trial.before.sides[seat].hits == 1)


# The end of a turn.


def turn_ended(trial):
    line = trial.line(trial.move)
    while line.state.turn.phase == "discard":
        line.play(trial.seat, line.legal(trial.seat)[0])
    return line


@claim("Play passes to <name>")
def passes_to(trial, name):
    assert turn_ended(trial).first(events.TurnBegan).seat == trial.seat_of(name)


@claim("Discard to <n>")
def must_discard(trial, keep):
    assert trial.played.state.turn.phase == "discard"
    assert len(turn_ended(trial).state.hands[trial.seat]) == keep


@claim("This is the last turn: the game ends, and the most rocks wins")
def ends_game(trial):
    assert turn_ended(trial).over


@claim("Your boost wears off")
def boost_ends(trial):
    assert trial.seat in trial.played.first(battle_events.TurnEnded).boosts_lost


# What a card does.


@claim("<name>: <n> → <n> hp", "takes <name> from <n> to <n> hp(?: for good)?")
def hp_changes(trial, name, before, after):
    seat = trial.seat_of(name)
    assert (trial.hp(trial.before, seat), trial.hp(trial.after, seat)) == (before, after)


@claim("drops <name> to <n> hp; you have <n>")
def hp_drops(trial, name, theirs, mine):
    assert (trial.hp(trial.after, trial.seat_of(name)), trial.hp(trial.after)) == (theirs, mine)


@claim("Ascension <n> of <n>, for good")
def ascends(trial, count, most):
    assert len(trial.after.sides[trial.seat].ascensions) == count
    assert trial.catalogue.deck.most_ascensions == most


def ascenders(trial):
    """The cards in hand that the rules would let ascend the chosen warrior."""
    state = trial.after.copy()
    state.turn = replace(state.turn, seat=trial.seat, phase="preparation")
    return [m for m in trial.rules.legal(state, trial.seat) if isinstance(m, moves.Ascend)]


@claim(r"Any other ([\w, ]+?) of its suit or rank ascends it: \+<n> hp")
def who_ascends(trial, ranks, hp):
    named = set(ranks.replace(",", "").split()) - {"or"}
    assert named == {card[:-1] for card in trial.catalogue.impermanence}
    assert trial.catalogue.deck.ascension_hp == hp


@claim("You hold (?:<n>|none)", "you hold <n> cards? that can ascend it")
def holds_ascenders(trial, number):
    assert len(ascenders(trial)) == (number or 0)


@claim("it is your only card that can be one")
def only_warrior(trial):
    assert len(trial.referee.legal(trial.seat)) == 1


@claim("a warrior's own ability is unused")
def warrior_has_no_ability(trial):
    state = trial.after.copy()
    state.turn = replace(state.turn, seat=trial.seat, phase="preparation")
    legal = trial.rules.legal(state, trial.seat)
    assert trial.move.card not in [getattr(move, "card", None) for move in legal]


@claim("(?:with )?<n> uses?")
def uses(trial, number):
    assert trial.catalogue.deck.support_uses == number


@claim(r"Replaces (\w+[♠♥♦♣])")
def replaces(trial, card):
    assert trial.catalogue.title(trial.after.sides[trial.seat].discards[-1]).startswith(card)


@claim("leaves <name> (?:<n>|no) face-down cards? to answer with")
def strikes(trial, name, number):
    assert len(trial.after.back_rows[trial.seat_of(name)]) == (number or 0)


@claim("one more hit would be a knock-out; healed, it takes two")
def heals(trial):
    target = trial.move.target
    assert (trial.before.sides[target].hits, trial.after.sides[target].hits) == (1, 0)


@claim(f"of your <n> cards, {NAME} looks the easiest to spare")
def discards(trial, number, name):
    assert (len(trial.view.hand), trial.catalogue[trial.move.card].name) == (number, name)


@claim("To your hand")
def salvages(trial):
    assert trial.move.wanted in trial.after.hands[trial.seat]


@claim("once set")
def sets(trial):
    assert trial.move.card in trial.after.back_rows[trial.seat]


ABILITIES = {
    "adds <n> hp": "weapon",
    "stops <n> attacks? a round": "armor",
    "allows <n> attacks? a turn": "attacks",
    "destroys a face-down card, picked blind()": "strike",
    "destroys an armament()": "disarm",
    "heals a warrior that has been hit()": "heal",
    "takes back one of your discards()": "salvage",
    "adds <n> hp until the battle ends": "boost",
    "stops a normal attack()": "defend",
    "stops an attack, or turns it on a third warrior()": "smoke",
    r"evades an attack, and attacks with \+<n> hp": "counter",
}


def has_ability(ability):
    """The test named after each ability shows that it does what these words say."""

    def check(trial, subject, amount):
        move = trial.move
        card = move.armament if subject == "that card" else getattr(move, "wanted", move.card)
        rule = trial.catalogue[card]
        assert subject in ("it", "that card", rule.name)
        assert rule.ability == ability
        assert amount in ("", rule.amount)

    return check


for words, ability in ABILITIES.items():
    claim(f"{NAME} {words}")(has_ability(ability))
