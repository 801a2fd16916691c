"""Find when the ball next touches something. Nothing here changes a model.

The tests are swept: they solve for the moment of contact, so that nothing tunnels at any speed.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from more_games.minipong.model import Ball, Paddle

_SLACK = 1e-7  # Rounding may leave a touching ball this far inside.


class Contact:
    """`kind` is "wall", "paddle" or "exit". (nx, ny) is the unit normal, toward the ball."""

    def __init__(self, kind: str, time: float, nx: float, ny: float) -> None:
        self.kind = kind
        self.time = time
        self.nx, self.ny = nx, ny


def next_contact(
    ball: Ball, paddle: Paddle, paddle_vx: float, width: float, lost_y: float, within: float
) -> Contact | None:
    """Find the first contact in the time given, while the paddle moves at `paddle_vx`."""
    contacts = []
    end_x, end_y = ball.x + ball.vx * within, ball.y + ball.vy * within
    if ball.vx < 0 and end_x <= ball.radius:
        contacts.append(Contact("wall", (ball.radius - ball.x) / ball.vx, 1, 0))
    if ball.vx > 0 and end_x >= width - ball.radius:
        contacts.append(Contact("wall", (width - ball.radius - ball.x) / ball.vx, -1, 0))
    if ball.vy < 0 and end_y <= ball.radius:
        contacts.append(Contact("wall", (ball.radius - ball.y) / ball.vy, 0, 1))
    if ball.vy > 0 and end_y >= lost_y:
        contacts.append(Contact("exit", (lost_y - ball.y) / ball.vy, 0, -1))
    if max(ball.y, end_y) + ball.radius >= paddle.y:
        contacts += _paddle_contacts(ball, paddle, ball.vx - paddle_vx, within)
    first = None
    for contact in contacts:
        contact.time = max(0.0, contact.time)
        if first is None or contact.time < first.time:
            first = contact
    return first


def _paddle_contacts(ball: Ball, paddle: Paddle, vx: float, within: float) -> list[Contact]:
    """Seen from the paddle, the ball's centre meets a rectangle with rounded corners."""
    radius = ball.radius
    vy = ball.vy
    x, y = ball.x - paddle.x, ball.y - paddle.y
    contacts = []
    sides = ((0, -1, -y), (0, 1, y - paddle.height), (-1, 0, -x), (1, 0, x - paddle.width))
    for nx, ny, distance in sides:
        closing = -(vx * nx + vy * ny)
        if closing > 0 and distance >= radius - _SLACK:
            time = (distance - radius) / closing
            along, length = (x + vx * time, paddle.width) if ny else (y + vy * time, paddle.height)
            if 0 <= along <= length:
                contacts.append(Contact("paddle", time, nx, ny))
    speed_squared = vx * vx + vy * vy
    for dx in (x, x - paddle.width):
        for dy in (y, y - paddle.height):
            closing = -(dx * vx + dy * vy)
            discriminant = closing * closing - speed_squared * (dx * dx + dy * dy - radius * radius)
            if closing > 0 and discriminant > 0:
                time = max(0.0, (closing - math.sqrt(discriminant)) / speed_squared)
                nx_long, ny_long = dx + vx * time, dy + vy * time
                size = math.sqrt(nx_long * nx_long + ny_long * ny_long)
                contacts.append(Contact("paddle", time, nx_long / size, ny_long / size))
    return [contact for contact in contacts if contact.time <= within]


def way_out(ball: Ball, paddle: Paddle) -> tuple[float, float, float] | None:
    """If the ball overlaps the paddle, give the shortest way out: a direction and a distance."""
    x, y = ball.x - paddle.x, ball.y - paddle.y
    dx, dy = x - min(max(x, 0), paddle.width), y - min(max(y, 0), paddle.height)
    distance = math.sqrt(dx * dx + dy * dy)
    if distance >= ball.radius - _SLACK:
        return None
    if distance > 0:
        return dx / distance, dy / distance, ball.radius - distance
    depth, nx, ny = min((y, 0, -1), (paddle.height - y, 0, 1), (x, -1, 0), (paddle.width - x, 1, 0))
    return nx, ny, depth + ball.radius


def squeezed_height(ball: Ball, paddle: Paddle) -> float:
    """Give the y at which a ball that cannot move sideways just clears the paddle."""
    x = ball.x - paddle.x
    dx = min(abs(x - min(max(x, 0), paddle.width)), ball.radius)
    clearance = math.sqrt(ball.radius * ball.radius - dx * dx)
    return paddle.y - clearance if ball.y < paddle.y else paddle.y + paddle.height + clearance
