"""A scenario for every shipped card, with the result worked out from its text."""

import pytest

from cardgames_tui import load_deck
from cardgames_tui.games.kari_ta.game import GAME
from cardgames_tui.games.kari_ta.rules.moves import Summon
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    FILLER,
    SLAY,
    ZAP,
    Table,
    creature,
    equipment,
)

DECKS = {clan: load_deck(clan, "kari-ta") for clan in GAME.default_decks}
CARDS = {card.name: card for deck in DECKS.values() for card in deck.cards}

# Both players have 20 kariqo. Units are (attack, kariqo left), and None once gone. Ana's `pal` is
# a 2/6 with 3 damage and one equipment. Bo has `big`, a 3/6 carrying +1 attack, and `small`. The
# card under test is `it`; an Equipment is on a 2/5 with 1 damage. Hands leave out the round's draw.
BEFORE = {
    "ana": 20,
    "bo": 20,
    "pal": (2, 3),
    "big": (4, 6),
    "small": (1, 2),
    "ana_hand": 0,
    "bo_hand": 2,
    "bo_effects": ["hidden"],
    "stunned": [],
}

# A unit is played (and attacks, if it can), strikes Bo, attacks into big, diverts big, holds or is
# slain. An Effect has a target, and perhaps a unit that attacks meanwhile. Only changes are listed.
SCENARIOS = [
    ("Trail Scout", "played", {"it": (3, 2), "bo": 17}),
    ("Hunter", "attacks", {"it": None, "big": (4, 2)}),
    ("Ridge Stalker", "attacks", {"it": None, "big": (4, 2)}),
    ("Dusk Glider", "played", {"it": (4, 2), "bo": 16}),
    ("Tracker", "played", {"it": (3, 4), "ana_hand": 1, "bo_effects": ["prepared"]}),
    ("Net Thrower", "played", {"it": (3, 3), "stunned": ["big"]}),
    ("Old Tusker", "diverts", {"it": None, "big": (4, 1)}),
    ("Altara Krieus", "holds", {"it": (4, 4), "pal": (3, 3)}),
    ("Huntmother", "played", {"it": (4, 3), "bo": 16, "small": (1, 1)}),
    ("Pale Fang", "attacks", {"it": (5, 1), "big": (4, 1)}),
    ("Pit Trap", "on big, big attacks", {"big": (4, 3)}),
    ("Ambush", "on pal, pal attacks", {"bo": 14}),
    ("False Trail", "on big, big attacks", {"bo": 16}),
    ("Hunting Horn", "on ana, pal attacks", {"bo": 16}),
    ("Cut the Cord", "on trap", {"ana_hand": 1, "bo_effects": []}),
    ("Bone Spear", "strikes", {"it": (4, 5), "bo": 16}),
    ("Runner's Paint", "new", {"it": (3, 5), "bo": 17}),
    ("Trophy Hide", "diverts", {"it": (2, 3), "big": (4, 4)}),
    ("Apprentice", "played", {"it": (2, 2), "ana_hand": 1}),
    ("Steam Walker", "strikes", {"it": (3, 3), "bo": 16}),
    ("Engineer", "holds", {"it": (3, 3), "pal": (2, 4)}),
    ("Scrap Golem", "strikes", {"it": (3, 4), "bo": 17}),
    ("Bolt Tower", "holds", {"it": (1, 4), "big": (4, 4)}),
    ("Salvager", "slain", {"it": None, "ana_hand": 1}),
    ("Makira Chakri", "played", {"it": (3, 5), "ana_hand": 1}),
    ("Makira Chakri", "holds", {"it": (3, 5), "ana_hand": 1}),
    ("Forgemaster", "played", {"it": (3, 4), "big": (4, 5)}),
    ("Iron Colossus", "played", {"it": (5, 5), "stunned": ["it"]}),
    ("Geyser", "on small", {"small": None}),
    ("Geyser", "on bo", {"bo": 17}),
    ("Pressure Pipe", "on bo", {"bo": 18}),
    ("Pressure Pipe", "on bo, chained to itself", {"bo": 12}),
    ("Relief Valve", "on trap, trap springs", {"ana_hand": 1, "bo_effects": []}),
    ("Dismantle", "on gear", {"big": (3, 6), "ana_hand": 1}),
    ("Piston Arm", "strikes", {"it": (5, 5), "bo": 15}),
    ("Boiler Plate", "diverts", {"it": (2, 3), "big": (4, 4)}),
    ("Steam Cannon", "attacks", {"it": None, "big": (4, 3), "bo": 18}),
    ("Rakiki", "diverts both", {"it": (1, 1), "big": (4, 5), "small": (1, 1)}),
    ("Rakiki Calf", "strikes", {"it": (2, 3), "bo": 18}),
    ("Herder", "diverts", {"it": None, "big": (4, 3)}),
    ("Spring Tender", "holds", {"it": (2, 4), "ana": 21}),
    ("Thornback", "diverts", {"it": (2, 1), "big": (4, 3)}),
    ("Rakiki Bull", "attacks", {"it": (4, 1), "big": (4, 2)}),
    ("Horn Painter", "played", {"it": (2, 3), "pal": (2, 4)}),
    ("Herd Mother", "diverts both", {"it": (2, 2), "pal": (2, 4), "big": (4, 4), "small": None}),
    ("Spring Oracle", "holds", {"it": (3, 5), "pal": (2, 5), "ana": 22}),
    ("Hot Spring", "on ana", {"ana": 25}),
    ("Hot Spring", "on pal", {"pal": (2, 6)}),
    ("Ancestor Effigy", "on ana, pal attacks", {"pal": (3, 3), "bo": 17}),
    ("Stampede", "on bo", {"bo": 18}),
    ("Mist Veil", "on ana, big attacks", {}),
    ("Flash Flood", "on big, big attacks", {"big": None, "bo_hand": 3}),
    ("Cleansing Rain", "on trap", {"ana": 22, "bo_effects": []}),
    ("Horn Paint", "diverts", {"it": (3, 2), "big": (4, 3)}),
    ("Warding Charm", "holds", {"it": (2, 7)}),
    ("Firebrand", "played", {"it": (3, 2), "bo": 18}),
    ("Rebel", "slain", {"it": None, "big": (4, 5)}),
    ("Saboteur", "played", {"it": (3, 3), "bo_hand": 1}),
    ("Ash Serpent", "strikes", {"it": (2, 4), "bo": 17}),
    ("Agitator", "diverts", {"it": None, "big": (4, 4), "bo": 19}),
    ("Cinder Hawk", "slain", {"it": None, "small": None}),
    ("Turncoat", "diverts", {"it": (1, 3), "bo": 16}),
    ("The Exile", "slain", {"it": None, "big": (4, 5), "small": (1, 1)}),
    ("Ember Prophet", "holds", {"it": (2, 5), "bo": 19}),
    ("Wildfire", "on bo", {"big": (4, 4), "small": None}),
    ("Burning Effigy", "on bo", {"bo": 18}),
    ("Betrayal", "on big", {"big": None, "ana": 17}),
    ("Choking Smoke", "on bo, big attacks", {"big": (3, 6), "small": (0, 2), "ana": 17}),
    ("Informer", "on trap", {"ana_hand": 2, "bo_effects": ["prepared"]}),
    ("Defiance", "on trap, trap springs", {"bo_effects": []}),
    ("Torch", "strikes", {"it": (3, 4), "bo": 16}),
    ("Ember Pot", "slain", {"it": None, "big": (4, 4), "small": None}),
]


class Skirmish(Table):
    def __init__(self):
        super().__init__()
        for side in self.sides:
            side.kariqo = 20
        self.give(BO, FILLER, FILLER)
        self.units = {
            "pal": self.field(ANA, creature(2, 6), equipment(0, 0, "swift"), damage=3),
            "big": self.field(BO, creature(3, 6), equipment(1, 0)),
            "small": self.field(BO, creature(1, 2)),
        }
        self.trap = self.lay(BO, ZAP, hidden=True)

    def facts(self):
        drawn = self.state.round - 1
        stunned = [unit.ref for unit in self.state.units() if unit.stunned]
        return {
            "ana": self.kariqo[0],
            "bo": self.kariqo[1],
            **{name: self.stats(ref) for name, ref in self.units.items()},
            "ana_hand": len(self.sides[0].hand) - drawn,
            "bo_hand": len(self.sides[1].hand) - drawn,
            "bo_effects": [chain.status for chain in self.sides[1].chains],
            "stunned": [name for name, ref in self.units.items() if ref in stunned],
        }

    def attacks_in(self, how):
        foes = {"pal": BO, "big": ANA}
        return {self.units[name]: foe for name, foe in foes.items() if f"{name} attacks" in how}

    def activate(self, card, how):
        big = self.state.unit(self.units["big"])
        targets = {"ana": ANA, "bo": BO, "trap": self.trap, "gear": big.gear_ref(big.equipment[0])}
        target = (targets | self.units)[how.split(",")[0].removeprefix("on ")]
        chain = self.lay(ANA, *[card] * (2 if "chained" in how else 1))
        springing = {self.trap: ANA} if "springs" in how else {}
        self.run(self.attacks_in(how), springing | {chain: target}, order=(1, 0))

    def summon(self, card):
        self.give(ANA, card)
        self.prepare()
        self.play(Summon(card.name))
        it = self.sides[0].units[-1]
        self.units["it"] = it.ref
        self.finish({it.ref: BO} if it.ready else {})

    def use(self, card, how):
        if card.kind == "equipment":
            it = self.field(ANA, creature(2, 5), card, damage=1, fresh=how == "new")
        else:
            it = self.field(ANA, card)
        self.units["it"], big, small = it, self.units["big"], self.units["small"]
        if how == "slain":
            self.run(effects={self.lay(BO, SLAY): it})
        elif how == "attacks":
            self.run({it: BO, big: "defend"}, pairs=[(big, it)])
        elif how.startswith("diverts"):
            foes = [big, small] if "both" in how else [big]
            self.run({it: "defend"} | dict.fromkeys(foes, ANA), pairs=[(it, foe) for foe in foes])
        else:
            self.run({it: "hold" if how == "holds" else BO})


@pytest.mark.parametrize(
    ("name", "how", "changes"), SCENARIOS, ids=[f"{name} {how}" for name, how, _ in SCENARIOS]
)
def test_card(name, how, changes):
    table, card = Skirmish(), CARDS[name]
    assert table.facts() == BEFORE
    if card.kind == "effect":
        table.activate(card, how)
    elif how == "played":
        table.summon(card)
    else:
        table.use(card, how)
    assert table.facts() == BEFORE | changes


def test_there_are_four_decks_of_30_and_each_of_over_60_cards_has_a_scenario():
    assert [len(deck.all_cards()) for deck in DECKS.values()] == [30] * 4
    assert len(CARDS) >= 60
    assert {name for name, _, _ in SCENARIOS} == set(CARDS)


def test_clans_share_figures_and_a_shared_card_is_the_same_in_each():
    cards = [card for deck in DECKS.values() for card in deck.cards]
    assert all(card == CARDS[card.name] for card in cards)
    shared = {card.name for card in cards if cards.count(card) > 1 and card.kind == "figure"}
    assert shared == {"Altara Krieus", "Makira Chakri"}
