"""`describe`, under the name by which programs may import it."""

from more_games.xiangqi.status import describe

__all__ = ["describe"]
