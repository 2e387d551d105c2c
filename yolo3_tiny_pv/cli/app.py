"""The `pvdetect` command."""

import sys
from typing import Annotated

import typer

from yolo3_tiny_pv import __version__
from yolo3_tiny_pv.cli import cloud, data, edge
from yolo3_tiny_pv.cli.console import FAILED, missing_library, say
from yolo3_tiny_pv.cli.demo import demo
from yolo3_tiny_pv.cli.detect import detect
from yolo3_tiny_pv.cli.evaluate import evaluate
from yolo3_tiny_pv.cli.export import export
from yolo3_tiny_pv.cli.finetune import finetune
from yolo3_tiny_pv.cli.inspect import inspect
from yolo3_tiny_pv.cli.review import review
from yolo3_tiny_pv.cli.route import route
from yolo3_tiny_pv.cli.serve import serve
from yolo3_tiny_pv.cli.train import train
from yolo3_tiny_pv.errors import InputError

app = typer.Typer(
    help="Find defects in pictures of solar modules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in detect, inspect, review, route, train, finetune, evaluate, export, serve, demo:
    app.command()(command)
for name, group in {"data": data, "edge": edge, "cloud": cloud}.items():
    app.add_typer(group.app, name=name)


def _print_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main(*command: str) -> None:
    """Run the command line. The scripts in `cloud/` and `edge/` name their command here."""
    try:
        app([*command, *sys.argv[1:]], prog_name="pvdetect")
    except InputError as error:
        say(str(error))
        sys.exit(FAILED)
    except ModuleNotFoundError as error:
        say(missing_library(error))
        sys.exit(FAILED)
    except MemoryError:
        say("Not enough memory for these inputs.")
        sys.exit(FAILED)
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(FAILED)
