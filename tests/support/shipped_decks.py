"""Hundreds of tests start a hub, so its shipped files are read once a process."""

from copy import deepcopy
from functools import cache

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.server.lobby import catalogue

SHIPPED = set(shipped_decks().glob("*/*"))


def once_if_shipped(read, hand_out):
    first_reading = cache(read)

    def read_once(path, *arguments, **options):
        if path in SHIPPED:
            return hand_out(first_reading(path, *arguments, **options))
        return read(path, *arguments, **options)

    return read_once


def read_each_once():
    # The catalogue keeps no Deck. A StoredDeck holds plain data, which the workshop edits.
    catalogue.load_deck = once_if_shipped(catalogue.load_deck, lambda deck: deck)
    catalogue.read_file = once_if_shipped(catalogue.read_file, deepcopy)
