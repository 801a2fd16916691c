"""Which of Play's buttons are offered, what they say, and which one leads on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chomp_app.play.state import PlayState


class Button:
    """`label` is a text key, or "" for a button whose text never changes."""

    def __init__(
        self, name: str, is_shown: bool, label: str = "", is_primary: bool = False
    ) -> None:
        self.name = name
        self.is_shown = is_shown
        self.label = label
        self.is_primary = is_primary


def buttons(game: PlayState) -> list[Button]:
    opponent = game.lineup.opponent()
    is_over = bool(game.ending_shown())
    send = opponent.send_label()
    must_send = send == "send"
    level = game.lineup.next_level()
    is_asking = game.match.is_asking()
    hint = game.analysis.hint_label()
    is_at_mistake = game.analysis.is_at_mistake()
    has_hint = game.match.allows_help() and not (is_over or is_asking or is_at_mistake)
    return [
        Button("bite-theirs", is_asking),
        Button("bite-mine", is_asking),
        Button("send", bool(send), send, must_send),
        Button("new-game", not is_asking, opponent.again_label(), is_over and not must_send),
        Button("invite", opponent.offers_invitation()),
        Button("undo", opponent.offers_undo()),
        Button("computer-first", game.match.can_pass_start()),
        Button("hint", has_hint, hint),
        Button("try-again", is_at_mistake, "try_again", is_at_mistake and not must_send),
        Button("lost-move", is_over and game.review().lost_at() is not None),
        Button("level-up", bool(level), "try_" + level if level else ""),
        Button("reset-score", game.score.has_points()),
    ]
