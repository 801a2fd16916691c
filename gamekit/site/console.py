"""What the server shows in its terminal, on any system."""

import contextlib
import io
import socket
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def plain_terminal() -> Iterator[None]:
    """Let no letter of a path be too strange to print, and let Ctrl-C end with no traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    except KeyboardInterrupt:
        print("Stopped before it was done.", file=sys.stderr)
        sys.exit(130)


def address_of(host: str, port: int) -> str:
    return f"http://{network_host() if host in {'', '0.0.0.0'} else host}:{port}"


def network_host() -> str:
    """Ask the system which of its addresses leads out. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # Reserved for examples, so it is nobody's.
            return str(probe.getsockname()[0])
    except OSError:
        print("This computer seems to be on no network, so others cannot reach the game.")
        return "127.0.0.1"
