import json
from contextlib import closing
from pathlib import Path

import click

from cardgames_tui.cli.commands.history import MOST, games_table
from cardgames_tui.cli.group import HelpfulGroup
from cardgames_tui.cli.output import say
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted, printable
from cardgames_tui.games import find_game
from cardgames_tui.server.paths import connected, control_socket, require_unix


@click.group("admin", cls=HelpfulGroup)
def command() -> None:
    """Look after a server, as the user who started it."""


@command.command()
def status() -> None:
    """List people, tables and bans."""
    _order("status")


@command.command()
@click.argument("name")
def kick(name: str) -> None:
    """Disconnect somebody. They may come back."""
    _order("kick", name)


@command.command()
@click.argument("name")
def ban(name: str) -> None:
    """Disconnect somebody, and refuse their key and address."""
    _order("ban", name)


@command.command()
@click.argument("name")
def unban(name: str) -> None:
    """Lift a ban."""
    _order("unban", name)


@command.command("say")
@click.argument("text", nargs=-1, required=True)
def announce(text: tuple[str, ...]) -> None:
    """Tell everybody who is connected, wherever they are."""
    _order("say", " ".join(text))


@command.command()
@click.argument("text", nargs=-1)
@click.option("--clear", is_flag=True, help="Have none.")
def motd(text: tuple[str, ...], clear: bool) -> None:
    """Set the message of the day, or show it."""
    if text and clear:
        raise click.UsageError("Give a text or --clear, not both.")
    _order("motd", *[" ".join(text)] * bool(text or clear))


@command.command()
@click.argument("ids", metavar="[ID]...", type=int, nargs=-1)
@click.option("--game", help="Only this game.")
@click.option("--player", metavar="NAME", help="Only this person's history.")
@click.option("--limit", type=click.IntRange(1, MOST), default=20, help="How many. Default: 20.")
@click.option("--export", "folder", type=Path, metavar="FOLDER", help="Write each as a replay.")
def games(
    ids: tuple[int, ...], game: str | None, player: str | None, limit: int, folder: Path | None
) -> None:
    """List the server's games, the latest first; or export those, or the ones with these IDs."""
    require_unix()
    from cardgames_tui.server.archive import Archive

    if ids and folder is None:
        raise click.UsageError("Give --export FOLDER with the numbers of games.")
    game = None if game is None else find_game(game).id
    with closing(Archive(player)) as archive:
        if folder is None:
            say("\n".join(games_table(archive, game, limit)))
            return
        failures = 0
        for match in dict.fromkeys(ids) or [one.id for one in archive.latest(game, 0, limit)]:
            try:
                say(printable(f"Wrote {archive.export(match, folder)}"))
            except CardGamesError as error:
                failures += 1
                click.echo(error, err=True)
    if failures:
        raise CardGamesError(f"{counted(failures, 'game')} could not be exported.")


@command.command()
@click.argument("folder", type=Path)
def backup(folder: Path) -> None:
    """Copy the server's store, host key and decks to a new folder, even while it runs."""
    require_unix()
    from cardgames_tui.server.backups import back_up

    back_up(folder)
    say(printable(f"Backed up to {folder}. It holds the host key and every hand: keep it private."))


@command.command()
@click.argument("folder", type=Path)
def restore(folder: Path) -> None:
    """Put a backup in place of a stopped server's data, which is kept beside it."""
    require_unix()
    from cardgames_tui.server import backups

    aside = backups.restore(folder)
    say(printable(f"Restored {folder}." + f" What was there is now {aside}." * bool(aside)))


@command.command()
def reload() -> None:
    """Read the authorized keys and the decks again, for those connected too."""
    _order("reload")


@command.command()
@click.option("--cancel", is_flag=True, help="Let new games begin again.")
def drain(cancel: bool) -> None:
    """Begin no new game, and stop once none is in play."""
    _order("undrain" if cancel else "drain")


def _order(*words: str) -> None:
    require_unix()
    path = control_socket()
    try:
        with connected(path) as sock, sock.makefile("rb") as answers:
            sock.sendall(json.dumps(words).encode() + b"\n")
            worked, text = json.loads(answers.readline())
    except (OSError, ValueError):
        where = printable(str(path.parent))
        raise CardGamesError(f"No server is running with its data in {where}.") from None
    if not worked:
        raise CardGamesError(text)
    click.echo(text)
