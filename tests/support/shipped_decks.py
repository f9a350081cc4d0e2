"""Thousands of tests deal the same few decks, so each shipped file is read once a process."""

from copy import deepcopy
from functools import cache

from cardgames_tui.decks import loading
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.server.lobby import catalogue

SHIPPED = set(shipped_decks().glob("*/*"))


def once_if_shipped(read, hand_out):
    first_reading = cache(read)

    def read_once(path, **options):
        if path in SHIPPED:
            return hand_out(first_reading(path, **options))
        return read(path, **options)

    return read_once


def read_each_once():
    # A Reading only makes new decks. A StoredDeck holds plain data, which the workshop edits.
    loading.read = once_if_shipped(loading.read, lambda reading: reading)
    catalogue.read_file = once_if_shipped(catalogue.read_file, deepcopy)
