"""The `pyramid` command."""

import errno
import os
import sys
from collections.abc import Sequence

from pyramid.text import InputError, say

BAD_INPUT = 2
INTERRUPTED = 130  # as a shell reports SIGINT
PIPE_CLOSED = 141  # and SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that an early Ctrl-C ends as quietly as a late one.
    from pyramid.cli.arguments import parse
    from pyramid.cli.output import tell

    try:
        arguments = parse(argv)
        arguments.run(arguments)
    except InputError as error:
        tell(str(error))
        return BAD_INPUT
    except OSError as error:
        # Python flushes once more as it exits, and would report the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        tell(str(say("cli.failed", reason=error.strerror or str(error))))
        return BAD_INPUT
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
