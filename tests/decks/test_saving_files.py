import json
from pathlib import Path

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.files import save_file
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.decks.writer import write_deck
from cardgames_tui.games import GAMES


def test_a_failed_save_leaves_the_old_file_whole(home, monkeypatch):
    working = WorkingDeck.open(deck_files(None)["dojo"])
    path = Path(working.save(save_file))
    before = path.read_bytes()
    working.put((), working.data | {"name": "Changed"})

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(DeckError, match="No space left"):
        working.save(save_file)
    assert (path.read_bytes(), working.unsaved) == (before, True)
    assert not list(path.parent.glob("*.tmp"))


def test_a_shipped_deck_a_commented_one_and_one_changed_meanwhile_are_never_overwritten(home):
    dojo = deck_files(None)["dojo"]
    with pytest.raises(DeckError, match="shipped"):
        write_deck(dojo, GAMES["showdown"], {})
    working = WorkingDeck.open(dojo)
    mine = Path(working.save(save_file))
    text = "// mine\n" + mine.read_text()
    mine.write_text(text)
    assert len({str(mine), working.save(save_file), WorkingDeck.open(mine).save(save_file)}) == 3
    assert mine.read_text() == text


@pytest.mark.parametrize("path", deck_files(None).values(), ids=lambda path: Path(path).stem)
def test_opening_and_saving_a_deck_changes_only_its_name(path):
    saved = Path(WorkingDeck.open(path).save(save_file))
    assert json.loads(saved.read_text(encoding="utf-8"))
    assert load_deck(saved).model_copy(update={"name": load_deck(path).name}) == load_deck(path)
