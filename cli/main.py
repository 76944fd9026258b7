"""The commands of `facedown`. Each imports what it needs, so that `--help` is quick."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def facedown() -> None:
    """A Discord bot that hosts tabletop games."""


@app.command()
def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN."""
    import bot

    raise typer.Exit(bot.main())
