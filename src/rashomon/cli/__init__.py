"""The command line: parses, calls the Python API, and renders."""

import gc
import os
import sys

from rashomon.core.errors import BadInput


def main() -> None:
    gc.set_threshold(500_000)  # imports and runs keep most of what they make, so frequent collections find nothing
    from rashomon.cli.commands import app

    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        app(prog_name="rashomon")
    except BadInput as error:
        from rashomon.cli.screen import printable

        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
