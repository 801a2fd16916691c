"""What a player has done, in a plain line that can be handed in anywhere. It proves nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.texts import TEXTS
from chomp_app.play.labels import bar_label

if TYPE_CHECKING:
    from chomp_app.play.game import Play
    from gamekit.language import Say


def game_deeds(game: Play, say: Say) -> str:
    """The board shows the end of a game."""
    game.announcer.add_texts(TEXTS)
    match = game.match
    ending = game.record.result
    result = say({"won_you": "i_won", "won_computer": "i_lost"}.get(ending, ending))
    title = game.title(game.record)
    parts = [say("deeds_game", title=title, result=result, moves=len(match.moves))]
    if match.help.given:
        parts.append(say("deeds_given", count=match.help.given))
    elif match.computer_moves_at(0):
        parts.append(say("deeds_second"))
    if match.help.switches:
        parts.append(say("deeds_switched"))
    parts.append(say("deeds_help", hints=match.help.hints, undos=match.help.undos))
    if match.help.is_off and not match.help.undos:
        parts.append(say("deeds_unaided"))
    # The ends of the other games on this bar may have shown the answer.
    if match.help.is_off and (tries := game.records.count(bar_label(game.record)) - 1):
        parts.append(say("deeds_tries", count=tries))
    return " ".join(parts)
