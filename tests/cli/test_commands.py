import json
import sys

import pytest

from cardgames_tui.cli.main import main
from cardgames_tui.games import GAMES


@pytest.fixture
def run(monkeypatch, capsys):
    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["cardgames", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "needs a terminal"),
        ("play kanoka", "needs a terminal"),
        ("dance", "Unknown command 'dance'; choose play, learn"),
        ("deck", "Name a command: cards, check, edit, list, new, schema or show"),
        ("deck shuffle", "choose cards, check"),
        ("deck check", "FILE"),
        ("deck new", "Name a game: kanoka"),
        ("deck new kanoka collector", "already a deck 'collector'"),
        ("deck new kanoka mine --from dojo", "is for kata, not kanoka"),
        ("deck schema poker", "Unknown game 'poker'"),
        ("deck show nope", "no deck or file 'nope'"),
        ("deck edit", "needs a terminal"),
        ("play", "Name a game: kanoka"),
        ("play poker", "Unknown game 'poker'; choose kanoka"),
        ("rules poker", "Unknown game 'poker'; choose kanoka"),
        ("play kanoka --colour", "Unknown option '--colour'; choose --players"),
        ("play kanoka --players Ana", "Kanoka is for 2 players, not 1"),
        ("play kanoka --players A,B,C", "Kanoka is for 2 players, not 3"),
        ("play kanoka --players Ana,", "name is empty"),
        ("play kanoka --players Ana,Ana", "different names"),
        (f"play kanoka --players Ana,{'x' * 25}", "over 24 characters"),
        ("play kanoka --players Ana,bot:genius", "Unknown bot 'genius'; choose random"),
        ("play kanoka --deck nope", "choose collector, great-disks, metru-nui"),
        ("play kanoka --rule lives=3", "Unknown rule 'lives'; choose life, hand, blind,"),
        ("play kanoka --rule life", "NAME=VALUE"),
        ("play kanoka --rule life=lots", "a whole number from 1 to 999, not 'lots'"),
        ("play kanoka --rule blind=maybe", "false or true"),
        ("play kanoka --rule life=1 --rule life=2", "given twice"),
        ("play kanoka --deck collector --rule hand=12", "needs 48"),
        ("play kanoka --speed warp", "'slow', 'normal', 'fast', 'instant'"),
        ("play kanoka --seed abc", "'abc' is not a valid integer"),
        ("resume", "no unfinished game"),
        ("simulate kanoka --players Ana,bot", "Unknown bot 'Ana'; choose random"),
        ("simulate kanoka --players bot", "for 2 players"),
        ("simulate kanoka --games 0", "at least 1"),
        ("simulate kanoka --log .", "Cannot write"),
    ],
)
def test_wrong_use_exits_2_with_one_sentence(run, line, message):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_game_that_could_not_open_is_not_saved(run):
    run("play kanoka")
    assert "no unfinished game" in run("resume")[2]


@pytest.mark.parametrize("info", GAMES.values(), ids=list(GAMES))
def test_the_rules_mark_our_rulings_and_name_every_house_rule(run, info):
    code, out, _ = run(f"rules {info.id}")
    assert code == 0
    assert "our rulings" in out.lower()
    assert all(option.key in out for option in info.load().house_rules.options())


def test_deck_check_judges_every_file(run, tmp_path):
    good, bad, small = (tmp_path / name for name in ("good.txt", "bad.txt", "small.txt"))
    good.write_text("135 " * 24)
    bad.write_text("135 99")
    small.write_text("135 " * 8)
    assert run("deck check", good)[:2] == (0, f"{good}: OK. good, for kanoka: 24 discs.\n")
    code, out, _ = run("deck check", bad, small, tmp_path / "absent.json", good)
    assert code == 1
    expected = ["'99' is not a disc code", "hand=2", "no deck or file", "OK"]
    assert all(part in line for part, line in zip(expected, out.splitlines(), strict=True))


def test_simulate_prints_one_json_object_and_logs_each_duel(run, tmp_path):
    log = tmp_path / "log.jsonl"
    code, out, _ = run("simulate kanoka --games 3 --seed 1 --json --log", log)
    report = json.loads(out)
    assert code == 0
    assert report.keys() >= {
        "games",
        "wins",
        "wins_by_seat",
        "draws",
        "unfinished",
        "slowest_move_ms",
    }
    assert (report["length"].keys(), report["length"]["unit"]) == (
        {"median", "p95", "unit"},
        "duels",
    )
    duel = next(e for e in map(json.loads, log.read_text().splitlines()) if e["type"] == "duel")
    assert (
        " ".join(duel) == "game type attacker attack defense attack_value defense_value damage kept"
    )


def test_a_refused_simulation_leaves_an_old_log_alone(run, tmp_path):
    log = tmp_path / "log.jsonl"
    log.write_text("precious")
    assert run("simulate kanoka --deck collector --rule hand=20 --log", log)[0] == 2
    assert log.read_text() == "precious"


def test_simulate_prints_a_summary_for_people(run):
    out = run("simulate kanoka --games 4 --seed 1 --players bot:random,bot")[1]
    assert out.startswith("Kanoka: 4 games, seed 1\n  bot:random wins")


@pytest.mark.parametrize("game", GAMES)
def test_a_new_deck_works_points_to_its_schema_and_is_listed(run, game, home):
    code, out, _ = run(f"deck new {game}", "Zoë's Own")
    path = home / "decks" / "zoë-s-own.json"
    assert (code, out) == (0, f"{path}\n")
    data = json.loads(path.read_text(encoding="utf-8"))
    schema = json.loads((path.parent / data["$schema"]).read_text())
    assert schema == json.loads(run(f"deck schema {game}")[1])
    assert set(schema["required"]) <= data.keys() <= schema["properties"].keys()
    assert run("deck check zoë-s-own")[0] == 0
    assert run(f"deck list {game}")[1].count("yours    Zoë's Own") == 1
    assert run(f"simulate {game} --games 1 --deck zoë-s-own")[0] == 0


def test_deck_new_never_overwrites_a_file(run, tmp_path):
    path = tmp_path / "mine.json"
    assert run("deck new raka", path)[0] == 0
    path.write_text("precious")
    assert run("deck new raka", path)[0] == 2
    assert path.read_text() == "precious"


@pytest.mark.parametrize(
    ("deck", "line"),
    [
        ("metru-nui", "  Ko-Metru (digit 4). Offense +1, +2 against Po-Metru."),
        ("great-disks", "discs: 159 279 339 429 589 619"),
        ("dojo", "  6 × FIRE punch (attack). Plays on FIRE."),
        ("chatari", " × Rakiki (creature "),
    ],
)
def test_deck_show_puts_cards_in_words(run, deck, line):
    assert line in run(f"deck show {deck}")[1]
