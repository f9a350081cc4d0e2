"""A scenario for every card of the pool, with the result worked out from its text."""

import re

import pytest

from cardgames_tui import load_deck
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.games import find_game
from cardgames_tui.games.kari_ta.rules.moves import Equip, Summon
from cardgames_tui.games.kari_ta.text.wording import rules_text
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    FILLER,
    MEND,
    SLAY,
    ZAP,
    Table,
    creature,
    equipment,
)

CARDS = {name: card.entry() for name, card in pool_cards("kari-ta").items()}

# Both players have 20 kariqo. Units are (attack, kariqo left), and None once gone. Ana's `pal` is
# a 2/6 with 3 damage and one equipment. Bo has `big`, a 3/6 carrying +1 attack, and `small`. The
# card under test is `it`; an Equipment is on a 2/5 with 1 damage. Hands leave out the round's draw.
# Ana's discards end with a Ghost, a Corpse, a Mend and a Rag. Deep in her deck are a Stag, a Scout,
# a Zap, a Club and a copy of `it`. `found` is what she holds of all these; `tokens` are hers.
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
    "found": [],
    "tokens": [],
}

# A unit is played (and attacks, if it can), strikes Bo, attacks into big, diverts big, holds or is
# slain. An Effect has a target, and perhaps a unit that attacks meanwhile. Only changes are listed.
# After a comma come other circumstances: see `arrange` and `meanwhile`.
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
    ("Forgemaster", "played", {"it": (3, 5), "big": (4, 5)}),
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
    ("Saboteur", "played", {"it": (2, 3), "bo_hand": 1}),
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
    ("Houndmaster", "played", {"it": (3, 2), "tokens": [(3, 2)]}),
    ("Pack Runner", "played", {"it": (4, 2), "ana_hand": 1, "found": ["Pack Runner"]}),
    ("Pack Leader", "holds, pal is beast", {"it": (3, 4), "pal": (3, 3)}),
    ("Pack Leader", "holds", {"it": (3, 4)}),
    ("Den Mother", "welcomes beast", {"it": (3, 4), "guest": (1, 3)}),
    ("Den Mother", "welcomes ranger", {"it": (3, 4), "guest": (1, 1)}),
    ("Carrion Kite", "holds, small slain", {"it": (3, 4), "small": None}),
    ("Lone Spear", "strikes, alone", {"it": (6, 4), "pal": None, "bo": 14}),
    ("Lone Spear", "strikes", {"it": (3, 4), "bo": 17}),
    ("Trapper", "holds, hiding", {"it": (3, 4), "small": (1, 1)}),
    ("Trapper", "holds", {"it": (3, 4)}),
    ("Reed Lurker", "strikes, hiding", {"it": (3, 4), "bo": 14}),
    ("Falconer", "played", {"it": (3, 3), "ana_hand": 1, "found": ["Stag"]}),
    ("Old Greymane", "strikes", {"it": (4, 4), "bo": 16, "tokens": [(3, 2)]}),
    ("Trail Warden", "welcomes ranger", {"it": (3, 4), "guest": (1, 1), "small": None}),
    ("Loose the Hounds", "on ana", {"tokens": [(3, 2), (3, 2)]}),
    ("Pack Tactics", "on big, pal is beast", {"big": (4, 4)}),
    ("Pack Tactics", "on big", {}),
    ("War Party", "on ana, pal is ranger", {"pal": (3, 3), "ana_hand": 1, "found": ["Scout"]}),
    ("Hound Whistle", "given", {"pal": (3, 3), "tokens": [(3, 2)]}),
    ("Valve Turner", "holds, Ana zaps", {"it": (2, 4), "bo": 16}),
    ("Valve Turner", "holds", {"it": (2, 4)}),
    ("Pressure Golem", "strikes, Ana zaps", {"it": (3, 5), "bo": 15}),
    ("Draughtsman", "played", {"it": (3, 2), "ana_hand": 1, "found": ["Zap"]}),
    ("Archivist", "played", {"it": (2, 3), "ana_hand": 1, "found": ["Mend"]}),
    ("Drone Hive", "holds", {"it": (2, 5), "tokens": [(2, 2)]}),
    ("Foreman", "holds, pal is machine", {"it": (3, 4), "pal": (3, 3)}),
    ("Assembler", "welcomes machine", {"it": (3, 4), "guest": (1, 1), "ana_hand": 1}),
    ("Quartermaster", "played", {"it": (3, 3), "ana_hand": 1, "found": ["Club"]}),
    ("Test Pilot", "strikes, equipped", {"it": (5, 4), "bo": 15}),
    ("Test Pilot", "strikes", {"it": (3, 3), "bo": 17}),
    ("Nesting Engine", "slain", {"it": None, "tokens": [(2, 2)]}),
    ("The Geyserwright", "holds, Ana zaps", {"it": (3, 4), "bo": 18, "big": (4, 4)}),
    ("Scalding Jet", "on bo", {"bo": 18}),
    ("Scalding Jet", "on bo, chained to itself", {"bo": 16, "ana_hand": 4}),
    ("Assembly Line", "on ana", {"tokens": [(2, 2)]}),
    ("Guild Meeting", "on ana, pal is tinker", {"ana": 22, "ana_hand": 1}),
    ("Heirloom Wrench", "slain", {"it": None, "ana_hand": 1, "found": ["Heirloom Wrench"]}),
    ("Wisp Caller", "played", {"it": (3, 3), "tokens": [(2, 1)]}),
    ("Ancestor Shade", "slain", {"it": None, "ana_hand": 1, "found": ["Ancestor Shade"]}),
    ("Cairn Warden", "strikes", {"it": (3, 6), "bo": 17}),
    ("Mourner", "holds, pal slain", {"it": (2, 5), "pal": None, "ana": 22}),
    ("Bone Singer", "played", {"it": (3, 4), "ana_hand": 1, "found": ["Corpse"]}),
    ("Steam Wraith", "played, pal is spirit", {"it": (4, 3), "small": None}),
    ("Steam Wraith", "played", {"it": (4, 3)}),
    ("Rakiki Cow", "slain", {"it": None, "tokens": [(2, 4)]}),
    ("Drover", "played, alone", {"it": (3, 4), "pal": None, "tokens": [(2, 4)]}),
    ("Drover", "played", {"it": (3, 4)}),
    ("Lantern Bearer", "holds, pal is spirit", {"it": (3, 4), "pal": (3, 3)}),
    ("First Grandmother", "holds, pal slain", {"it": (3, 5), "pal": None, "tokens": [(2, 1)]}),
    ("Call the Ancestors", "on ana", {"ana_hand": 2, "found": ["Corpse", "Ghost"]}),
    ("Weight of Years", "on big", {"big": (4, 4)}),
    ("Vigil", "on ana", {"ana": 22, "tokens": [(2, 1), (2, 1)]}),
    ("Spring Rite", "on ana, pal is keeper", {"ana": 23, "ana_hand": 1}),
    ("Ancestor Mask", "slain", {"it": None, "tokens": [(2, 1), (2, 1)]}),
    ("Recruiter", "played", {"it": (2, 3), "tokens": [(3, 2)]}),
    ("Martyr", "slain", {"it": None, "tokens": [(3, 2)]}),
    ("Pyre Tender", "holds, pal slain", {"it": (2, 4), "pal": None, "bo": 18}),
    ("Avenger", "holds, pal is outlaw, pal slain", {"it": (4, 4), "pal": None}),
    ("Avenger", "holds, pal slain", {"it": (3, 4), "pal": None}),
    ("Desperado", "strikes", {"it": (4, 3), "bo": 13}),
    ("Last Holdout", "played, behind", {"it": (3, 3), "ana": 19, "big": (4, 4)}),
    ("Last Holdout", "played", {"it": (3, 3)}),
    ("Scarred Veteran", "strikes, hurt", {"it": (2, 4), "bo": 15}),
    ("Scarred Veteran", "strikes", {"it": (2, 5), "bo": 18}),
    ("Looter", "holds, small slain", {"it": (3, 3), "small": None, "ana_hand": 1}),
    ("Smuggler", "played", {"it": (3, 3), "ana_hand": 1, "found": ["Rag"]}),
    ("Ember Moth", "played", {"it": (3, 1), "bo": 17}),
    ("Ember Moth", "slain", {"it": None, "ana_hand": 1, "found": ["Ember Moth"]}),
    ("Voice of Ashes", "welcomes outlaw", {"it": (3, 5), "guest": (1, 1), "bo": 18}),
    ("Uprising", "on ana", {"tokens": [(3, 2)]}),
    ("Uprising", "on ana, alone", {"pal": None, "tokens": [(3, 2), (3, 2)]}),
    ("Blaze of Glory", "on pal", {"pal": None, "ana_hand": 1, "tokens": [(3, 2), (3, 2)]}),
    ("Riot", "on bo", {"bo": 16}),
    ("Rebel Banner", "holds, pal is outlaw", {"it": (2, 6), "pal": (3, 3)}),
]

DISCARDS = [
    creature(1, 1, name="Ghost", tribe="spirit"),
    creature(1, 1, name="Corpse"),
    MEND,
    equipment(0, 1).model_copy(update={"name": "Rag"}),
]
DEEP = [
    creature(1, 1, name="Stag", tribe="beast"),
    creature(1, 1, name="Scout", tribe="ranger"),
    ZAP,
    equipment(1, 0).model_copy(update={"name": "Club"}),
]


class Skirmish(Table):
    def __init__(self, card, how):
        super().__init__()
        tribe = re.search(r"pal is (\w+)", how)
        pal = creature(2, 6, tribe=tribe and tribe[1])
        copies = [card] if any(one.find == "copy" for one in card.abilities) else []
        self.sides[0].discards = [self._known(ANA, one) for one in DISCARDS]
        self.sides[0].deck[:0] = [self._known(ANA, one) for one in DEEP + copies]
        for side in self.sides:
            side.kariqo = 20
        self.give(BO, FILLER, FILLER)
        self.units = {
            "pal": self.field(ANA, pal, equipment(0, 0, "swift"), damage=3),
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
            "found": sorted(name for name in self.sides[0].hand if name != FILLER.name),
            "tokens": [
                (one.attack, one.left) for one in self.sides[0].units if "token" in one.card
            ],
        }

    def arrange(self, how):
        if "alone" in how:
            self.sides[0].units.clear()
        if "behind" in how:
            self.sides[0].kariqo -= 1
        if "hiding" in how:
            self.lay(ANA, MEND, hidden=True)

    def meanwhile(self, how):
        if "pal slain" in how:
            return {self.lay(BO, SLAY): self.units["pal"]}
        if "small slain" in how:
            return {self.lay(ANA, SLAY): self.units["small"]}
        return {self.lay(ANA, ZAP): BO} if "Ana zaps" in how else {}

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

    def summon(self, card, name="it"):
        self.give(ANA, card)
        self.prepare()
        self.play(Summon(card.name))
        it = self.sides[0].units[-1]
        self.units[name] = it.ref
        self.finish({it.ref: BO} if it.ready else {})

    def equip(self, card):
        self.give(ANA, card)
        self.prepare()
        self.play(Equip(card.name, self.units["pal"]))
        self.finish()

    def use(self, card, how):
        if card.kind == "equipment":
            it = self.field(ANA, creature(2, 5), card, damage=1, fresh=how == "new")
        else:
            gear = [equipment(0, 1)] * ("equipped" in how)
            it = self.field(ANA, card, *gear, damage=int("hurt" in how))
        self.units["it"], big, small = it, self.units["big"], self.units["small"]
        if how == "slain":
            self.run(effects={self.lay(BO, SLAY): it})
        elif how == "attacks":
            self.run({it: BO, big: "defend"}, pairs=[(big, it)])
        elif how.startswith("diverts"):
            foes = [big, small] if "both" in how else [big]
            self.run({it: "defend"} | dict.fromkeys(foes, ANA), pairs=[(it, foe) for foe in foes])
        elif how.startswith("welcomes"):
            self.summon(creature(1, 1, tribe=how.split()[1]), "guest")
        else:
            self.run({it: "hold" if how.startswith("holds") else BO}, self.meanwhile(how))


@pytest.mark.parametrize(
    ("name", "how", "changes"), SCENARIOS, ids=[f"{name} {how}" for name, how, _ in SCENARIOS]
)
def test_card(name, how, changes):
    card = CARDS[name]
    table = Skirmish(card, how)
    assert table.facts() == BEFORE
    table.arrange(how)
    if card.kind == "effect":
        table.activate(card, how)
    elif how.startswith("played"):
        table.summon(card)
    elif how == "given":
        table.equip(card)
    else:
        table.use(card, how)
    assert table.facts() == BEFORE | changes


def test_each_of_at_least_120_cards_has_a_scenario():
    assert len(CARDS) >= 120
    assert {name for name, _, _ in SCENARIOS} == set(CARDS)


def test_each_card_has_a_flavour_line_of_its_own_a_picture_and_a_short_text():
    assert len({card.flavour for card in CARDS.values()} - {""}) == len(CARDS)
    assert all(card.picture for card in CARDS.values())
    # What a token is, in brackets, is a reminder and no further rule.
    assert max(len(re.sub(r" \(.*?\)", "", rules_text(card))) for card in CARDS.values()) <= 80


def test_each_clan_has_two_decks_of_30():
    decks = deck_files(find_game("kari-ta"))
    clans = sorted(card.clan.lower() for card in pool_cards("kari-ta").values())
    assert [name.split("-")[0] for name in decks] == sorted([*set(clans)] * 2)
    assert [len(load_deck(name).all_cards()) for name in decks] == [30] * 8
