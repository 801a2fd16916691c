"""What a player has done, in a plain line that can be handed in anywhere. It proves nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.texts import TEXTS

if TYPE_CHECKING:
    from chomp_app.play.game import Play
    from gamekit.language import Say
    from gamekit.saving.earlier import Line


def game_deeds(game: Play, say: Say) -> str:
    """The board shows the end of a game."""
    game.announcer.add_texts(TEXTS)
    line = game.board_line()
    assert line
    match = game.match
    ending = game.ending(match)
    result = say({"won_you": "i_won", "won_computer": "i_lost"}.get(ending, ending))
    title = game.title(line)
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
    if match.help.is_off and (tries := _earlier_tries(game, line)):
        parts.append(say("deeds_tries", count=tries))
    return " ".join(parts)


def _earlier_tries(game: Play, here: Line) -> int:
    """Count the other games on this bar, whose ends may have shown the answer."""
    keys = ("size", "divisors", "start")
    lines = [line for line in game.earlier.lines if line.number != game.number]
    return len({line.number for line in lines if all(line.value(k) == here.value(k) for k in keys)})
