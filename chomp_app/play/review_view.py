"""The review: a strip of who was winning, and a row for each trap that the player missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.picture_view import draw_trap
from chomp_app.board.traps import name_of
from chomp_app.match import PLAYERS
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.play.state import PlayState
    from gamekit.language import Say
    from gamekit.web.dom import Action


class ReviewView:
    def __init__(self, game: PlayState, action: Action) -> None:
        self._game = game
        self._review = game.review()
        self._drawn: object = None
        self._list = dom.by_id("review-list")
        show = action(self._review.show_mistake)
        try_again = action(self._review.try_again)
        dom.on_child(self._list, "click", "[name=show]", lambda button: show(int(button.value)))
        dom.on_child(self._list, "click", "[name=try]", lambda button: try_again(int(button.value)))
        dom.on_click("try-again", lambda: try_again(game.match.at))
        dom.on_click("lost-move", action(self._review.show_lost_move))
        dom.on_button("review-players", action(self._review.choose_player))

    def draw(self, say: Say) -> None:
        game = self._game
        review = self._review
        names = {player: game.lineup.opponent().standing(player, say)[0] for player in PLAYERS}
        leaders = review.leaders()
        mistakes = review.mistakes()
        dom.show("review-players", review.has_choice())
        dom.press_chosen("review-players", review.player())
        dom.show("to-the-road", review.is_lost_to_computer())
        dom.set_text("review-note", review.note(say))
        look = (game.match.moves[:], leaders, mistakes, names, game.router.is_flipped)
        if look != self._drawn:
            self._drawn = look
            self._draw_strip(leaders, mistakes, names, say)
            self._draw_mistakes(mistakes, say)

    def _draw_strip(
        self, leaders: list[str], mistakes: list[int], names: dict[str, str], say: Say
    ) -> None:
        """A cell stands on the side of whoever was winning, so colour is not needed."""
        upper, lower = ("second", "first") if self._game.match.is_you("second") else PLAYERS
        dom.set_text("strip-upper", names[upper])
        dom.set_text("strip-lower", names[lower])
        cells = dom.by_id("strip-cells")
        cells.replaceChildren()
        changes = []
        for moves, leader in enumerate(leaders):
            side = {upper: "upper", lower: "lower"}.get(leader, "")
            dom.add(cells, "i", side, str(moves) if moves - 1 in mistakes else "")
            if leader and not (moves and leader == leaders[moves - 1]):
                key = "review_turn" if moves else "review_start"
                changes.append(say(key, number=moves, name=names[leader]))
        dom.by_id("strip").ariaLabel = say("review_strip", leaders=" ".join(changes))

    def _draw_mistakes(self, mistakes: list[int], say: Say) -> None:
        game = self._game
        _, sentences = game.analysis.review(say)
        self._list.replaceChildren()
        for ply in mistakes:
            trap = game.analysis.best_trap(game.match.bars[ply])
            row = dom.add(self._list, "li")
            show = dom.add(row, "button")
            show.name = "show"
            show.title = dict(sentences)[ply]
            draw_trap(show, trap, game.router.is_flipped, say)
            words = dom.add(show, "span")
            dom.add(words, "b", text=say("review_move", number=ply + 1))
            missed = name_of(trap, say, game.dividend())
            dom.add(words, "small", text=say("review_missed", trap=missed))
            again = dom.add(row, "button", text=say("try_again"))
            again.name = "try"
            again.setAttribute("data-to-bar", "")
            show.value = again.value = ply
