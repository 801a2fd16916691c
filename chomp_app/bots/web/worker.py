"""The Python inside the sandbox, whose workers `gamekit/web/sandbox.js` starts.

The host runs the page's errands, and never a bot's code. Each guest is one bot's seat.
"""

from __future__ import annotations

import json
import os
import signal
import tempfile
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.guest import Guest
from chomp_app.bots.cpython.seats import Hall
from chomp_app.bots.cpython.waiting import run
from chomp_app.modes import load_class

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.bots.cpython.seats import Pythons

_MOST_MEGABYTES = 1450  # For all seats, which is 24 plain bots. The tab then stays under 2 GB.


class Host:
    """A job that answers with a name and bytes has made a file, for the page to download."""

    def __init__(self, send: Callable[..., object], pythons: Pythons) -> None:
        self._send = send
        self._hall = Hall(pythons, _MOST_MEGABYTES)
        self._owners: dict[str, object] = {}
        self._ticket = 0
        self.hear = self._hall.hear
        self.tick = self._hall.tick
        self._hall.prepare_spare()
        self._tell("ready", None)

    def receive(self, request: str, parcel: Any) -> None:
        self._ticket, job, arguments = json.loads(request)
        self._hall.interrupt()
        if parcel:
            arguments.append(_unpacked(parcel.to_py()))
        if job:
            run(self._do(job, arguments))

    def crash(self, number: int, message: str) -> None:
        """The browser's own stack can run out before Python's limit on recursion is reached."""
        is_too_deep = "call stack" in message or "recursion" in message
        self.hear(
            number, json.dumps(["fault", ["bot_too_deep" if is_too_deep else "bot_crashed", {}]])
        )

    async def _do(self, job: str, arguments: list[object]) -> None:
        path, _, method = job.rpartition(".")
        if path not in self._owners:
            self._owners[path] = load_class(path)(self._hall, lambda news: self._tell("news", news))
        match await getattr(self._owners[path], method)(*arguments):
            case (str(name), bytes(data)):
                self._send(json.dumps([self._ticket, "answer", name]), data)
            case answer:
                self._tell("answer", answer)

    def _tell(self, kind: str, value: object) -> None:
        self._send(json.dumps([self._ticket, kind, value]))


def _unpacked(parcel: Any) -> dict[str, object]:
    """A parcel is pairs of a name, and a text or a file's bytes."""
    return {name: item if isinstance(item, str) else bytes(item) for name, item in parcel}


def seat_guest(send: Callable[[str], object], set_alarm: Callable[[float], object]) -> Guest:
    os.chdir(tempfile.mkdtemp())
    guest = Guest(send, set_alarm)

    def ring(_number: int, frame: Any) -> None:
        guest.time_out(frame)
        raise KeyboardInterrupt  # Chromium takes two seconds to end a worker that is busy.

    signal.signal(signal.SIGINT, ring)
    signal.signal(signal.SIGTERM, lambda _number, frame: guest.note_shortage(frame))
    return guest
