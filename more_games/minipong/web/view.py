"""Draw the stage on a canvas that is sharp at any size and pixel ratio."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from more_games.minipong.config import Body, Config


class View:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._places: list[float] = []
        self._count = 0
        stage = config["stage"]
        self._canvas = dom.by_id("stage")
        self._canvas.style.cssText = (
            f"--light: {stage['light_color']}; --dark: {stage['dark_color']}"
        )
        dom.by_id("court").style.cssText = f"--shape: {stage['width'] / stage['height']}"
        self._pen = self._canvas.getContext("2d")
        self._on_resize = lambda *_details: self._fit()
        js.window.ResizeObserver.new(self._on_resize).observe(self._canvas)
        self._watch_pixel_ratio()

    def draw(self, places: list[float]) -> None:
        """`places` holds the ball's x and y and the paddle's x. With none, the stage is empty."""
        self._places = places
        pen = self._pen
        stage = self._config["stage"]
        pen.clearRect(0, 0, stage["width"], stage["height"])
        if not places:
            return
        ball, paddle = self._config["ball"], self._config["paddle"]
        ball_x, ball_y, paddle_x = places
        pen.beginPath()
        pen.arc(ball_x, ball_y, ball["radius"], 0, 2 * math.pi)
        self._paint(ball)
        pen.beginPath()
        pen.rect(paddle_x, paddle["y"], paddle["width"], paddle["height"])
        self._paint(paddle)

    def show_count(self, count: int) -> None:
        if count != self._count:
            self._count = count
            dom.by_id("court").setAttribute("data-count", count or "")

    def bring_into_sight(self) -> None:
        """On a low screen, the stage and the score may not both be in view yet."""
        js.guards.reveal(self._canvas.closest(".stage"), "nearest")

    def _paint(self, body: Body) -> None:
        pen = self._pen
        pen.fillStyle = body["color"]
        pen.fill()
        if body["border_width"]:
            pen.strokeStyle = body["border_color"]
            pen.lineWidth = body["border_width"]
            pen.stroke()

    def _watch_pixel_ratio(self) -> None:
        """Moving to another screen changes the ratio and not the size."""
        self._query = js.window.matchMedia(f"(resolution: {js.window.devicePixelRatio}dppx)")
        self._query.onchange = lambda _event: self._watch_pixel_ratio()
        self._fit()

    def _fit(self) -> None:
        canvas = self._canvas
        stage = self._config["stage"]
        ratio = js.window.devicePixelRatio
        box = canvas.getBoundingClientRect()
        canvas.width, canvas.height = round(box.width * ratio), round(box.height * ratio)
        self._pen.scale(canvas.width / stage["width"], canvas.height / stage["height"])
        self.draw(self._places)
