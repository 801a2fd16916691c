"""The tournament's buttons, and which of its cards are shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.projector_view import ProjectorButton
from chomp_app.computer.replay_view import ReplayView
from chomp_app.tournament import words
from chomp_app.tournament.results_view import ResultsView
from chomp_app.tournament.roster_view import RosterView
from chomp_app.tournament.standings_view import StandingsView
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.tournament.state import Tournament
    from gamekit.language import Say
    from gamekit.web.dom import Action


class TournamentView:
    def __init__(self, tournament: Tournament, action: Action) -> None:
        self._tournament = tournament
        self._roster_view = RosterView(tournament, action)
        self._standings_view = StandingsView()
        self._results_view = ResultsView(tournament, action)
        self._replay_view = ReplayView(tournament, tournament.replay, action)
        self._projector = ProjectorButton("projector", tournament, action)
        self._games_drawn: object = None
        open_game = action(tournament.open_game)
        for name, method in (
            ("start-tournament", tournament.start),
            ("stop-tournament", tournament.stop),
            ("go-on", tournament.go_on),
            ("skip-final", tournament.show_results),
            ("to-table", tournament.show_results),
            ("last-results", tournament.show_results),
            ("watch-final", tournament.watch_final),
            ("new-tournament", tournament.show_entrants),
            ("retry-tournament", lambda: tournament.python.retry()),  # noqa: PLW0108 (It changes.)
        ):
            dom.on_click(name, action(method))
        dom.on_toggle("hide-names", action(tournament.hide_names))
        dom.on_button("pair-games", lambda number: open_game(int(number)))

    def draw(self, say: Say) -> None:
        tournament = self._tournament
        scene = tournament.scene
        results = tournament.shown_results()
        names = tournament.names(say)
        has_table = scene in {"live", "results"} or (
            scene == "final" and not tournament.has_board()
        )
        dom.by_id("game").classList.toggle("no-board", not tournament.has_board())
        dom.by_id("game").classList.toggle("in-final", scene == "final")
        for name, is_shown in (
            ("start-tournament", scene == "entrants"),
            ("last-results", scene == "entrants" and results is not None),
            ("stop-tournament", scene == "live"),
            ("go-on", tournament.can_go_on() and not (results and results.is_complete())),
            ("skip-final", scene == "final"),
            ("watch-final", scene == "results" and bool(results and results.final)),
            ("new-tournament", scene == "results"),
            ("to-table", scene == "replay"),
            ("class-card", scene == "entrants"),
            ("standings-card", has_table),
            ("pair-card", scene == "replay"),
        ):
            dom.show(name, is_shown)
        dom.enable("start-tournament", tournament.can_start())
        dom.by_id("hide-names").checked = tournament.hides_names
        self._projector.draw()
        self._draw_python(say)
        self._replay_view.draw()
        self._results_view.draw(names, say)
        if scene == "entrants":
            self._roster_view.draw(say)
        if results and has_table:
            self._standings_view.draw(results, names, scene == "live", say)
        if tournament.run and scene == "live":
            pairs = [
                say("pairing", first=names[a], second=names[b]) for a, b in tournament.run.playing
            ]
            dom.set_text("now-playing", " · ".join(pairs))
        if scene == "replay":
            self._draw_games(names, say)

    def _draw_python(self, say: Say) -> None:
        tournament = self._tournament
        python = tournament.python
        is_needed = tournament.scene == "entrants" or tournament.is_making_file()
        dom.show(
            "tournament-python", python.is_out_of_reach() or (is_needed and python.state != "ready")
        )
        dom.set_text("tournament-python-note", python.words(say))
        dom.show("retry-tournament", python.is_out_of_reach())

    def _draw_games(self, names: list[str], say: Say) -> None:
        games = self._tournament.pair_games
        entries = []
        for number, game in enumerate(games):
            blanks = {"start": words.start_words(game.start), "first": names[game.players[0]]}
            entries.append(
                (number, say("game_entry", winner=words.winner_words(game, names, say), **blanks))
            )
        if entries != self._games_drawn:
            self._games_drawn = entries
            dom.fill_buttons("pair-games", entries)
        dom.press_chosen("pair-games", str(self._tournament.game_number))
