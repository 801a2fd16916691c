"""The things on the stage, as plain data. Lengths are px, y grows downward, and time is seconds."""

from __future__ import annotations


class Ball:
    """(x, y) is its centre."""

    def __init__(self, x: float, y: float, vx: float, vy: float, radius: float) -> None:
        self.x, self.y = x, y
        self.vx, self.vy = vx, vy
        self.radius = radius


class Paddle:
    """(x, y) is its top-left corner."""

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.x, self.y = x, y
        self.width, self.height = width, height
        self.vx = 0.0
