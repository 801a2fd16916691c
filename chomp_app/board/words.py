"""Put a match into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import PLAYERS

if TYPE_CHECKING:
    from chomp_app.match import Match
    from gamekit.language import Say


def who(match: Match, ply: int, say: Say) -> str:
    """Name the player of a ply, as inside a sentence."""
    player = PLAYERS[ply % 2]
    if ply < match.since:
        return say("who_" + player)
    if match.is_you(player):
        return say("who_you")
    return match.given_name(player) or say("who_" + match.role(player))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def headline(match: Match, say: Say) -> str:
    """Two players at one device get the messages of chomp_ui.py."""
    winner = match.winner()
    player = winner or match.player()
    if match.is_between_friends() or match.at < match.since:
        return say(("winner_" if winner else "turn_") + player)
    if match.is_you(player):
        return say("you_win" if winner else "your_turn")
    if winner:
        return sentence(say("wins", who=who(match, match.at - 1, say)))
    return sentence(say(match.waiting_words(), who=who(match, match.at, say)))


def plain_headline(match: Match, say: Say) -> str:
    """The page shows these plainer words in place of the messages of chomp_ui.py."""
    if not (match.is_between_friends() or match.at < match.since):
        return ""
    if match.winner():
        return sentence(say("wins", who=who(match, match.at - 1, say))) + "!"
    return say("plain_turn_" + match.player())


def last_bite(match: Match, say: Say) -> str:
    if not match.at:
        return ""
    return sentence(say("ate", who=who(match, match.at - 1, say), block=match.moves[match.at - 1]))


def ending(match: Match, say: Say) -> str:
    """Cheer a winner who is here, and say who is left with the poison."""
    if match.is_you(match.player()):
        return say("you_are_left")
    cheer = plain_headline(match, say) or headline(match, say)
    return cheer + "\n" + sentence(say("is_left", who=who(match, match.at, say)))


def what_next(match: Match, say: Say) -> str:
    key = match.next_step()
    return say(key, number=match.dividend) if key else ""
