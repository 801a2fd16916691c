"""Put a match into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far import FarMatch
from chomp_app.match import PLAYERS

if TYPE_CHECKING:
    from chomp_app.match import Match
    from chomp_app.mode import Say


def who(match: Match, ply: int, say: Say) -> str:
    """Name the player of a ply, as inside a sentence."""
    role = PLAYERS[ply % 2] if ply < match.since else match.role(PLAYERS[ply % 2])
    if role == "far_friend" and isinstance(match, FarMatch) and match.friend:
        return match.friend
    return say("who_" + role.replace("far_you", "you"))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def headline(match: Match, say: Say) -> str:
    """Two players at one device get the messages of the lab that the game comes from."""
    winner = match.winner()
    player = winner or match.player()
    if match.opponent == "friend" or match.at < match.since:
        return say(("winner_" if winner else "turn_") + player)
    if match.role(player).endswith("you"):
        return say("you_win" if winner else "your_turn")
    if isinstance(match, FarMatch) and not winner and match.is_at_end():
        name = who(match, match.at, say)
        return say("far_send_now") if match.needs_sending() else say("far_waiting", who=name)
    name = who(match, match.at - bool(winner), say)
    return sentence(say("wins" if winner else "turn_of", who=name))


def last_bite(match: Match, say: Say) -> str:
    if not match.at:
        return ""
    return sentence(say("ate", who=who(match, match.at - 1, say), block=match.moves[match.at - 1]))


def ending(match: Match, say: Say) -> str:
    """Cheer a winner who is here, and say who is left with the poison."""
    if match.role(match.player()).endswith("you"):
        return say("you_are_left")
    cheer = headline(match, say)
    if match.opponent == "friend":
        cheer = sentence(say("wins", who=who(match, match.at - 1, say))) + "!"
    return cheer + "\n" + sentence(say("is_left", who=who(match, match.at, say)))


def what_next(match: Match, say: Say) -> str:
    if isinstance(match, FarMatch):
        if not match.is_at_end():
            return ""
        if not match.is_with_friend():
            return "" if match.moves else say("far_invitation")
        if not match.needs_sending():
            return "" if match.winner() else say("far_sent")
        return say(
            "far_send_result" if match.winner() else "far_can_undo" if match.at else "far_invite"
        )
    if match.computer_moves_at(match.at):
        return say("thinking" if match.is_at_end() else "looking_back")
    if match.can_pass_start():
        return say("pick_side")
    return "" if match.at else say("invitation")
