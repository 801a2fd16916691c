"""Add two scores so that no win is lost, and none counts twice, however often a file is loaded.

Each browser's score has an id. A score that has taken in others remembers what each gave it.
"""

from __future__ import annotations

from chomp_app.play.score import ROLES, Score
from chomp_app.play.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import excerpt


def merged_score(ours: Score, theirs: Score) -> Score:
    sources = sources_of(ours)
    for source, wins in sources_of(theirs).items():
        if sum(wins) > sum(sources.get(source, [])):  # A source's total only grows.
            sources[source] = wins
    score = Score()
    score.identity = ours.identity
    for index, name in enumerate(ROLES):
        score.wins[name] = max(0, sum([wins[index] for wins in sources.values()]))
    others = [[source] + sources[source] for source in sorted(sources) if source != ours.identity]
    score.sources = "|".join([",".join([str(number) for number in row]) for row in others])
    return score


def sources_of(score: Score) -> dict[int, list[int]]:
    """Give the wins that each source has added. Where a point has moved, one may be below zero."""
    sources = {}
    own = [score.wins[name] for name in ROLES]
    for text in score.sources.split("|") if score.sources else []:
        parts = text.split(",")
        is_numeric = all(whole_number(part.replace("-", "", 1)) is not None for part in parts)
        if len(parts) != 1 + len(ROLES) or not is_numeric or any("-" in p[1:] for p in parts):
            raise TEXTS.refusal("not_a_score", text=excerpt(text))
        wins = [int(part) for part in parts[1:]]
        sources[int(parts[0])] = wins
        own = [mine - given for mine, given in zip(own, wins)]
    sources[score.identity] = own
    return sources
