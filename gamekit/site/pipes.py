"""A command whose reader has gone, as `head` does, has not failed. A full disk is named."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def quiet_if_pipe_closes() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()  # At exit, it would be too late to catch a closed pipe.
    except OSError as error:
        # Windows reports it as EINVAL, as it does a bad file name.
        is_closed_on_windows = error.errno == errno.EINVAL and error.filename is None
        is_full = error.errno == errno.ENOSPC
        if not (isinstance(error, BrokenPipeError) or is_closed_on_windows or is_full):
            raise
        # What could not be written is still in the buffer, and needs somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_full:
            sys.exit(error.strerror)
