"""Printing for any terminal or pipe."""

import sys

import click

from cardgames_tui.ui.look.ascii import ascii_text


def say(text: str) -> None:
    """Print a line, in ASCII if the output cannot take it as it is."""
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        text = ascii_text(text)
    click.echo(text)
