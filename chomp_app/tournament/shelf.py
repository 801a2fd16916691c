"""Which results the page shows, which it saves, and which it can bring back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.tournament.saving import write_results

if TYPE_CHECKING:
    from chomp_app.tournament.results import Results


class Shelf:
    """A tournament that was stopped is shown, but never pushes a finished one out.

    `fields` are those of the results that are shown, and `saved_fields` those of the save.
    """

    def __init__(self) -> None:
        self.shown: Results | None = None
        self.replaced: Results | None = None  # They can be brought back, until a reload.
        self.fields: list[tuple[str, object]] = []
        self.saved_fields = self.fields
        self._saves_a_finished_one = False

    def put(self, results: Results | None) -> None:
        """Call it again whenever they have changed."""
        if results is self.replaced:
            self.replaced = None
        if (
            self.shown
            and self.shown is not results
            and (_is_finished(self.shown) or not self.replaced)
        ):
            self.replaced = self.shown
        self.shown = results
        self.fields = write_results(results) if results else []
        if not results or _is_finished(results) or not self._saves_a_finished_one:
            self.saved_fields = self.fields
            self._saves_a_finished_one = _is_finished(results)

    def is_saved(self, results: Results | None) -> bool:
        return (write_results(results) if results else []) == self.saved_fields


def _is_finished(results: Results | None) -> bool:
    return results is not None and results.is_complete()
