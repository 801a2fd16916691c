"""A *seat* is a Python of its own for one bot: a process in the terminal, and a worker in the page.

Nothing that comes from a seat is trusted. `guest.py` is its other end.
"""

from __future__ import annotations

import json
import math
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.waiting import Awaited
from chomp_app.bots.fault import CAUSES, FATAL, BotFault, fault_from

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    class Pythons(Protocol):
        """Whatever one of them sends, it must pass to `Hall.hear`."""

        def start(self, number: int) -> None: ...
        def send(self, number: int, text: str) -> None: ...
        def end(self, number: int) -> None: ...


_SECONDS_TO_START = 90
_SECONDS_OF_GRACE = 0.5  # In which a bot that is out of time may say where it was.
_MOST_NEWS = 1000  # For one question.
_FIRST_HEAP_MEGABYTES = 32  # A worker reports its heap when that grows.


class Seat:
    def __init__(self, pythons: Pythons, number: int) -> None:
        self.is_open = True
        self.megabytes = _FIRST_HEAP_MEGABYTES
        self.next_use = 0.0  # How far off that is. With 0 it is in use, and is never given up.
        self.on_print: Callable[[str], object] = lambda _line: None
        self._pythons = pythons
        self._number = number
        self._reply: Awaited | None = None
        self._seconds_left = 0.0
        self._if_slow = ""
        self._news = 0
        pythons.start(number)

    async def ask(self, job: str, arguments: object, seconds: float, if_slow: str) -> Any:
        """Give the answer, or raise the bot's fault."""
        if not self.is_open:
            raise BotFault("bot_crashed")
        self._reply = Awaited()
        self._seconds_left = seconds + _SECONDS_OF_GRACE
        self._if_slow = if_slow
        self._news = 0
        self._pythons.send(self._number, json.dumps([job, arguments, seconds, if_slow]))
        answer = await self._reply
        if isinstance(answer, BotFault):
            answer.details["seconds"] = f"{seconds:g}"
            raise answer
        return answer

    async def greet(self) -> None:
        await self.ask("greet", [], _SECONDS_TO_START, "bot_crashed")

    def is_busy(self) -> bool:
        return self._reply is not None

    def hear(self, text: str) -> None:
        self._news += 1
        kind, value = _read_message(text)
        if self._news > _MOST_NEWS or (kind == "answer" and not self._reply):
            self._fail(BotFault("bot_crashed"))
        elif kind == "print":
            self.on_print(value)
        elif kind == "megabytes":
            self.megabytes = max(self.megabytes, value)
        elif kind == "fault" and value.cause in FATAL:
            self._fail(value)
        else:
            self._give(value)

    def tick(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._reply and self._seconds_left < 0:
            self._fail(BotFault(self._if_slow))

    def close(self) -> None:
        """Whoever waits for an answer is dropped."""
        self._reply = None
        self._end()

    def _end(self) -> None:
        if self.is_open:
            self.is_open = False
            self._pythons.end(self._number)

    def _fail(self, fault: BotFault) -> None:
        self._end()
        self._give(fault)

    def _give(self, answer: object) -> None:
        reply, self._reply = self._reply, None
        if reply:
            reply.give(answer)


class Hall:
    """All the seats. Whoever owns it calls `tick` often, with the time that has passed."""

    def __init__(self, pythons: Pythons, most_megabytes: float = math.inf) -> None:
        self._pythons = pythons
        self._most_megabytes = most_megabytes
        self._seats: dict[int, Seat] = {}
        self._count = 0
        self._spare: Seat | None = None

    def take_seat(self) -> Seat:
        seat = self._spare if self._spare and self._spare.is_open else self._new_seat()
        self._spare = None
        return seat

    def prepare_spare(self) -> None:
        """Start the next seat now, so that nobody has to wait for it."""
        self._spare = self.take_seat()

    def hear(self, number: int, text: str) -> None:
        seat = self._seats.get(number)
        if seat and seat.is_open:
            seat.hear(text)

    def tick(self, seconds: float) -> None:
        self._make_room(0)
        for seat in list(self._seats.values()):
            seat.tick(seconds)

    def interrupt(self) -> None:
        """Drop all work that is under way, which is always waiting for some seat."""
        for seat in self._seats.values():
            if seat.is_busy():
                seat.close()

    def clear(self) -> None:
        for seat in self._seats.values():
            seat.close()

    def _make_room(self, megabytes: int) -> None:
        """Give up the seats that will be needed last."""
        self._seats = {number: seat for number, seat in self._seats.items() if seat.is_open}
        megabytes += sum(_cost_of(seat.megabytes) for seat in self._seats.values())
        for seat in sorted(self._seats.values(), key=lambda seat: -seat.next_use):
            if seat.next_use and megabytes > self._most_megabytes:
                megabytes -= _cost_of(seat.megabytes)
                seat.close()

    def _new_seat(self) -> Seat:
        self._make_room(_cost_of(_FIRST_HEAP_MEGABYTES))
        self._count += 1
        self._seats[self._count] = Seat(self._pythons, self._count)
        return self._seats[self._count]


def _cost_of(heap_megabytes: int) -> int:
    """Give what a worker takes in all, as measured. A large heap is also slow to be given back."""
    return 20 + heap_megabytes * 5 // 4


def _read_message(text: str) -> tuple[str, Any]:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    match message:
        case ["answer", answer]:
            return "answer", answer
        case ["print", str(line)]:
            return "print", line.encode(errors="replace").decode()
        case ["megabytes", int(megabytes)]:
            return "megabytes", megabytes
        case ["fault", [str(cause), dict(details)]] if cause in CAUSES:
            return "fault", fault_from({"cause": cause, "details": details, "shape": []})
    return "fault", BotFault("bot_crashed")
