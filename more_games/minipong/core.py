"""The game's logic. It changes the models, one fixed step at a time, and draws nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.minipong.collision import next_contact, squeezed_height, way_out
from more_games.minipong.model import Ball, Paddle

if TYPE_CHECKING:
    from gamekit.seeded import Random
    from more_games.minipong.config import Config

_MOST_CONTACTS = 8  # In one step. Only a squeezed ball has more.


class Game:
    """Steer with `direction` (-1, 0 or 1), or with `target`, an x for the paddle's middle."""

    def __init__(self, config: Config, mode: str, random: Random) -> None:
        self._config = config
        self.mode = mode
        ball, paddle = config["ball"], config["paddle"]
        vx = random.uniform(*ball["start_vx"]) * random.choice([-1, 1])
        vy = random.uniform(*ball["start_vy"]) * random.choice([-1, 1])
        self.ball = Ball(ball["x"], ball["y"], vx, vy, ball["radius"])
        self.paddle = Paddle(paddle["x"], paddle["y"], paddle["width"], paddle["height"])
        self.step_seconds = 1 / config["clock"]["steps_per_second"]
        self.direction = 0
        self.target: float | None = None
        self.score = 0
        self.is_over = False
        self._key_vx = 0.0

    def pace(self) -> float:
        """Tell how much faster than usual the ball's time runs."""
        mode = self._config["modes"][self.mode]
        return min(mode["pace"] + mode["gain_per_return"] * self.score, mode["top_pace"])

    def step(self) -> list[str]:
        """Advance by one step, and report what happened: "wall", "paddle", "return", "exit"."""
        events: list[str] = []
        if self.is_over:
            return events
        ball, paddle = self.ball, self.paddle
        goal = self._steer()
        left = self.step_seconds * self.pace()
        sweep = (goal - paddle.x) / left
        width = self._config["stage"]["width"]
        lost_y = self._config["ball"]["lost_y"]
        self._separate(events)
        for _ in range(_MOST_CONTACTS):
            contact = next_contact(ball, paddle, sweep, width, lost_y, left)
            time = contact.time if contact else left
            ball.x += ball.vx * time
            ball.y += ball.vy * time
            paddle.x += sweep * time
            left -= time
            if contact is None:
                break
            if contact.kind == "paddle":
                events.append(self._bounce(contact.nx, contact.ny, sweep))
                continue
            events.append(contact.kind)
            if contact.kind == "exit":
                self.is_over = True
                break
            if contact.nx:
                ball.vx = -ball.vx
            else:
                ball.vy = -ball.vy
        paddle.x = goal
        self._separate(events)
        return events

    def _steer(self) -> float:
        """Set the paddle's speed for this step, and return where the step leaves it."""
        settings = self._config["paddle"]
        paddle = self.paddle
        seconds = self.step_seconds
        if self._key_vx * self.direction > 0:
            self._key_vx += self.direction * settings["acceleration"] * seconds
        else:
            self._key_vx = self.direction * settings["start_speed"]
        paddle.vx = self._key_vx
        if self.target is not None and not self.direction:
            wanted = (self.target - paddle.width / 2 - paddle.x) / seconds
            paddle.vx = _clamp(wanted, -settings["pointer_speed"], settings["pointer_speed"])
        unbounded = paddle.x + paddle.vx * seconds
        goal = _clamp(unbounded, 0, self._config["stage"]["width"] - paddle.width)
        if goal != unbounded:
            paddle.vx = self._key_vx = 0
        return goal

    def _bounce(self, nx: float, ny: float, sweep: float) -> str:
        """Mirror the ball as the moving paddle sees it. Turning it upward is a return."""
        ball = self.ball
        limits = self._config["ball"]
        was_falling = ball.vy > 0
        slowest, fastest = limits["return_vy"]
        fastest = max(abs(ball.vy), fastest)  # A ball that came in faster keeps its speed.
        closing = min(0, (ball.vx - sweep) * nx + ball.vy * ny)
        ball.vx -= 2 * closing * nx
        ball.vy -= 2 * closing * ny
        is_return = was_falling and ball.vy < 0
        if is_return:
            self.score += 1
            ball.vx += self._config["paddle"]["friction"] * self.paddle.vx
        ball.vx = _clamp_speed(ball.vx, *limits["return_vx"])
        ball.vy = _clamp_speed(ball.vy, slowest, fastest)
        return "return" if is_return else "paddle"

    def _separate(self, events: list[str]) -> None:
        """Push an overlapping ball out the shortest way, or if a wall is there, up or down."""
        ball = self.ball
        way = way_out(ball, self.paddle) if ball.y + ball.radius > self.paddle.y else None
        if way is None:
            return
        nx, ny, distance = way
        unbounded = ball.x + nx * distance
        ball.x = _clamp(unbounded, ball.radius, self._config["stage"]["width"] - ball.radius)
        if ball.x == unbounded:
            ball.y += ny * distance
        else:
            nx = 0
            ny = -1 if ball.y < self.paddle.y else 1
            ball.y = squeezed_height(ball, self.paddle)
        if ball.vx * nx + ball.vy * ny < 0:
            events.append(self._bounce(nx, ny, 0))


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def _clamp_speed(velocity: float, slowest: float, fastest: float) -> float:
    return _clamp(abs(velocity), slowest, fastest) * (-1 if velocity < 0 else 1)
