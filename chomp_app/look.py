"""How the page is drawn. A link only lends its look, so the player's own is never lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamekit.fields import Fields

_CHOICES = {
    "poison": ("top-left", "bottom-left"),
    "labels": ("shown", "hidden"),
    "games": ("shown", "hidden"),  # The links to the other games.
}


class Look:
    """Both `own` and `lent` hold a choice by its key. What neither holds is as usual."""

    def __init__(self) -> None:
        self.own: dict[str, str] = {}
        self._lent: dict[str, str] = {}
        self._linked_game: str | None = None
        self._own_games: list[str] = []

    def lend(self, choices: dict[str, str], game: str | None, own_games: list[str]) -> None:
        """Games go by their ids here. `game` is the one that is shown, if one is."""
        self._lent = choices
        self._linked_game = game
        self._own_games = own_games

    def pass_on(self, source: str | None, game: str) -> None:
        """A game that is begun from one of the player's own is their own too."""
        if self._lent and game != source and self._is_own(source):
            self._own_games.append(game)

    def choose(self, key: str, is_unusual: bool) -> None:
        usual, unusual = _CHOICES[key]
        self.own[key] = unusual if is_unusual else usual
        self._lent.pop(key, None)

    def lent_to(self, game: str | None) -> dict[str, str]:
        """The player's own games keep their own bar, but not the way to the other games."""
        is_own = self._is_own(game)
        return {key: choice for key, choice in self._lent.items() if key == "games" or not is_own}

    def is_unusual(self, key: str, game: str | None) -> bool:
        _, unusual = _CHOICES[key]
        return self.lent_to(game).get(key, self.own.get(key)) == unusual

    def shown_on(self, game: str | None) -> dict[str, str]:
        return dict(self.own, **self.lent_to(game))

    def _is_own(self, game: str | None) -> bool:
        return game in self._own_games and game != self._linked_game


def read_look(fields: Fields) -> dict[str, str]:
    choices = {key: fields.choice(key, _CHOICES[key], "") for key in sorted(_CHOICES)}
    return {key: choice for key, choice in choices.items() if choice}


def look_fields(choices: dict[str, str]) -> list[tuple[str, object]]:
    """The usual choices are left out."""
    pairs: list[tuple[str, object]] = []
    for key in ("poison", "labels", "games"):  # MicroPython's dicts have no order.
        _, unusual = _CHOICES[key]
        pairs.append((key, unusual if choices.get(key) == unusual else ""))
    return pairs
