"""What a mode knows of the sandbox, where real Python runs everything that touches a bot."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.language import Say


class Python:
    """`state` is "fetching", "starting" or "ready", or else "missing" or "unfit"."""

    def __init__(self) -> None:
        self.retry()

    def retry(self) -> None:
        self.state = "fetching"
        self.percent_fetched = 0

    def is_out_of_reach(self) -> bool:
        return self.state in {"missing", "unfit"}

    def words(self, say: Say) -> str:
        return say("python_" + self.state, percent=self.percent_fetched)


class Errand:
    """A job for the sandbox, named by its path from `chomp_app`. `then` gets its answer.

    `on_news` gets what it tells on the way. `parcel` is a last argument, too large for JSON.
    """

    def __init__(
        self,
        job: str,
        arguments: list[object],
        then: Callable[[Any], object],
        on_news: Callable[[Any], object] | None = None,
        parcel: object = None,
    ) -> None:
        self.job = job
        self.arguments = arguments
        self.then = then
        self.on_news = on_news
        self.parcel = parcel

    def is_same(self, other: Errand | None) -> bool:
        if not other or other.parcel is not self.parcel:
            return False
        return (other.job, other.arguments) == (self.job, self.arguments)
