"""Whatever drives a game by pressing Enter asks for the guide, so that it plays sensibly."""

from contextlib import closing

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.assist import MOST_PEOPLE, remember_assists


def ask_for(library, assist):
    remember_assists(library, dict.fromkeys(range(MOST_PEOPLE), assist))


def guide_at_home():
    """For the programs that will be started in this CARDGAMES_HOME."""
    with closing(LocalLibrary()) as library:
        ask_for(library, "guide")
