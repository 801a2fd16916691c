"""What the keys mean, on any layout, and which of them are down."""

from __future__ import annotations

_DIRECTIONS = {"left": -1, "right": 1}


class Keys:
    """`key` is what a key types, and `code` is its place on the keyboard, as a browser has them."""

    def __init__(self, bindings: dict[str, list[str]]) -> None:
        self._actions = {key.lower(): name for name, keys in bindings.items() for key in keys}
        self._actions.setdefault(" ", "pause")
        self._held: list[tuple[str, int]] = []

    def press(self, key: str, code: str) -> str:
        """Name a key's action, or give "". A key that has none counts as its place's letter."""
        letter = code[3:].lower() if code.startswith("Key") else ""
        action = self._actions.get(key.lower()) or self._actions.get(letter, "")
        place = code or key.lower()
        direction = _DIRECTIONS.get(action, 0)
        if direction and (place, direction) not in self._held:
            self._held.append((place, direction))
        return action

    def release(self, key: str, code: str) -> None:
        """Go by place, since Shift or a new layout may have changed what the key types."""
        released = code or key.lower()
        self._held = [(place, direction) for place, direction in self._held if place != released]

    def release_all(self) -> None:
        self._held = []

    def direction(self) -> int:
        """Of the keys that are down, the newest counts."""
        if not self._held:
            return 0
        _, direction = self._held[-1]
        return direction
