"""What the tournament's status says while no game is on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.tournament.results import LEVEL_NAMES
from chomp_app.tournament.words import progress_words

if TYPE_CHECKING:
    from chomp_app.tournament.results import Results
    from chomp_app.tournament.roster import Roster
    from gamekit.language import Say


def of_roster(roster: Roster | None, can_start: bool, has_levels: bool, say: Say) -> str:
    if not roster:
        return say("class_help")
    if not can_start:
        return say("class_too_few")
    count = len(roster.ticked()) + (len(LEVEL_NAMES) if has_levels else 0)
    faults = len([entry for entry in roster.ticked() if entry.fault])
    return say("class_has_faults" if faults else "class_ready", count=count, faults=faults)


def of_results(scene: str, results: Results, names: list[str], say: Say) -> tuple[str, str]:
    title = say("tournament_title")
    if scene == "live":
        return title, say("all_play_all", games=results.games_for_a_pair)
    if not results.is_complete():
        return title, progress_words(results, "stopped_after", say)
    if not results.has_a_bite():
        return title, say("no_games")
    one, other = results.finalists()
    finalists = {"first": names[one], "second": names[other]}
    if scene == "final":
        return say("the_final"), say("final_coming", **finalists)
    champions = [names[bot] for place, bot in results.podium() if place == 1]
    winners = [game.winner for game in results.final_games()]
    wins, losses = winners.count(one), winners.count(other)
    key = "final_drawn" if wins == losses else "final_won"
    detail = say(key, wins=wins, losses=losses, **finalists) if winners else ""
    if len(champions) > 1:
        return say("champions", count=len(champions)), detail
    return say("champion", name=champions[0]), detail
