from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.drafting.bot import DraftBot
from cardgames_tui.engine.value import replace

LEVEL = {name: replace(card, points=10) for name, card in pool_cards("kari-ta").items()}
BEASTS = ["Pack Leader", "Den Mother", "Old Tusker", "Rakiki", "Pit Trap", "Geyser"]
OUTLAWS = ["Avenger", "Voice of Ashes", "Rebel", "Firebrand", "Pit Trap", "Geyser"]


def test_a_bot_takes_the_card_that_suits_its_plan():
    bot, pack = DraftBot(LEVEL), ["Hunter", "Thornback", "Agitator"]
    assert (bot.plan(BEASTS), bot.pick(BEASTS, pack)) == ("beasts", "Thornback")
    assert (bot.plan(OUTLAWS), bot.pick(OUTLAWS, pack)) == ("outlaws", "Agitator")


def test_a_far_stronger_card_outweighs_the_plan():
    bot = DraftBot(LEVEL | {"Hunter": replace(LEVEL["Hunter"], points=20)})
    assert bot.pick(BEASTS, ["Thornback", "Hunter"]) == "Hunter"


def test_a_bot_with_no_units_takes_one():
    held = ["Geyser", "Pit Trap", "Hot Spring"] * 2
    assert DraftBot(LEVEL).pick(held, ["Ambush", "Hunter"]) == "Hunter"


def test_a_bot_cuts_the_card_that_has_no_company():
    units = ["Hunter", "Trail Scout", "Herder", "Rakiki", "Old Tusker", "Rebel"] * 3
    held = [*units, "Foreman", "Firebrand", *["Geyser", "Pit Trap", "Ambush"] * 3, "Torch", "Torch"]
    assert DraftBot(LEVEL).build(held) == [name for name in held if name != "Foreman"]
