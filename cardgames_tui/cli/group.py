"""The subcommands, and Click's complaints in our words."""

from importlib import import_module

import click

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import listed, printable, unknown

COMMANDS = (
    "play",
    "learn",
    "campaign",
    "rivals",
    "puzzle",
    "tournament",
    "draft",
    "resume",
    "history",
    "replay",
    "review",
    "export",
    "rules",
    "deck",
    "simulate",
    "serve",
    "join",
    "admin",
)


class HelpfulGroup(click.Group):
    """Names the valid commands when given another."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not args[0].startswith("-") and args[0] not in self.list_commands(ctx):
            raise click.UsageError(unknown("command", args[0], self.list_commands(ctx)))
        return super().resolve_command(ctx, args)


class LazyGroup(HelpfulGroup):
    """Imports only the subcommand that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"cardgames_tui.cli.commands.{cmd_name}").command
        return command


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cardgames-tui", message="cardgames %(version)s")
@click.pass_context
def cardgames(ctx: click.Context) -> None:
    """Little-known card games for the terminal. With no command, opens the menu."""
    if ctx.invoked_subcommand is None:
        from cardgames_tui.cli.launch import launch

        launch()


def run_command() -> int | None:
    """Returns the exit status."""
    try:
        status: int | None = cardgames.main(prog_name="cardgames", standalone_mode=False)
        return status
    except click.Abort as error:
        # Click takes a file that ends too soon for Ctrl+D, and would hide the fault.
        if isinstance(error.__cause__, EOFError):
            raise error.__cause__ from None
        raise KeyboardInterrupt from None
    except click.NoSuchOption as error:
        params = error.ctx.command.get_params(error.ctx) if error.ctx else []
        options = [param.opts[-1] for param in params if isinstance(param, click.Option)]
        message = unknown("option", error.option_name, options)
    except click.exceptions.NoArgsIsHelpError as error:
        group = error.ctx.command
        commands = group.list_commands(error.ctx) if isinstance(group, click.Group) else []
        message = f"Name a command: {listed(commands, 'or')}."
    except click.ClickException as error:
        message = printable(error.format_message())
    raise CardGamesError(message)
