"""The lessons and the bot under the names that they were released with."""

from chomp_app.teaching._bot import LONGEST_CODE, ORDER, STARTER, BotMode
from chomp_app.teaching._lessons import NAMES, STARTS, Lessons

Course = Lessons
Workshop = BotMode

__all__ = ["LONGEST_CODE", "NAMES", "ORDER", "STARTER", "STARTS", "Course", "Workshop"]
