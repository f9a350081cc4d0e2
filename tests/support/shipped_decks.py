"""Hundreds of tests start a hub, so its shipped files are read once a process."""

from copy import deepcopy
from functools import cache

from cardgames_tui.decks.files import read_file
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.server.lobby import catalogue

SHIPPED = set(shipped_decks().glob("*/*"))
first_reading = cache(read_file)


def read_once(path, **options):
    # A StoredDeck holds plain data, which the workshop edits.
    if path in SHIPPED:
        return deepcopy(first_reading(path, **options))
    return read_file(path, **options)


def read_each_once():
    catalogue.read_file = read_once
