"""`duckhive completion SHELL`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command()
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script that completes jobs, stages and options in your shell.

    \b
    eval "$(duckhive completion bash)"    # in ~/.bashrc
    eval "$(duckhive completion zsh)"     # in ~/.zshrc, after compinit
    duckhive completion fish | source     # in ~/.config/fish/config.fish
    """
    click.echo(_SHELLS[shell](ctx.find_root().command, {}, "duckhive", "_DUCKHIVE_COMPLETE").source())
