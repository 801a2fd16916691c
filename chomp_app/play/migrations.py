"""Play's games and score, from the time when points were counted beside the games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import LEVELS, PLAYERS
from chomp_app.play.labels import friend_in, rival
from chomp_app.play.score import LEVELS_SOURCE, write_old
from gamekit.fields import Fields, whole_number
from gamekit.saving.migrations import make_records, upgraded_part, without_keys
from gamekit.saving.record import OWN, Record
from gamekit.saving.store import batch_of, plain_name

if TYPE_CHECKING:
    from gamekit.jobs import Job

_ROLES = ("first", "second", "you", "computer")
_FAR_ROLES = ("far_you", "far_friend")


def upgrade_parts(parts: dict[str, str]) -> Job[None]:
    """A far game's point stays in its record, since it belongs to the score with one friend."""
    far_points: set[tuple[str, str]] = set()

    def adapt(record: Record, point: str) -> None:
        if record.value("far"):
            if point in _FAR_ROLES and record.result in {"", "won_" + point}:
                far_points.add((record.id, point))
                record.standing = OWN
            _adapt_far(record)
        else:
            _adapt_near(record, point)

    yield from make_records(parts, "play", adapt)
    names = [name for name in parts if name.startswith("play")]
    boards = {batch_of(name): parts[name] for name in names if plain_name(name) == "play"}
    points = [point for _, point in far_points]
    for name in names:
        if plain_name(name) == "play/score":
            parts[name] = _upgraded_score(parts[name], points, boards.get(batch_of(name), ""))


def _adapt_near(record: Record, point: str) -> None:
    """What could give no point then, or has given one already, can give none now."""
    given = [whole_number(record.value(key)) or 0 for key in ("since", "tally_given")]
    record.inherited = max(given)
    if point or record.value("tally_switches"):  # At least the last bite was played in it.
        record.inherited = max(0, min(max(given + [1]), len(record.moves()) - 1))
    if record.result in {"won_first", "won_second"}:  # The computer joined too late to bite.
        record.text = without_keys(record.text, ("opponent", "computer", "since"))
        record.text += "&opponent=friend"


def _adapt_far(record: Record) -> None:
    """In version 2, the player's side was a guess until they had bitten."""
    record.id = str(whole_number(record.value("far")) or 0)
    if friend_in(record):  # Those with no name were counted as one friend, and still are.
        record.text += "&series=" + record.id
    if not record.value("seat"):
        is_with_friend = PLAYERS[len(record.moves()) % 2] != (record.value("side") or "first")
        is_sure = record.value("bitten") == "1" or record.value("sent") == "0" or is_with_friend
        record.text = without_keys(record.text, ("bitten",))
        record.text += "&seat=sure" if is_sure else "&seat=guess"


def _upgraded_score(text: str, far_points: list[str], board: str) -> str:
    board_rival = rival(friend_in(Record("", board)), "")
    return upgraded_part(text, lambda fields: _list_old_wins(fields, far_points, board_rival))


def _list_old_wins(fields: Fields, far_points: list[str], board_rival: str) -> None:
    """The far wins whose games are gone stay with the friend beside whom they were shown."""
    own = {role: fields.number("wins_" + role, 0) for role in _ROLES}
    far = {role: fields.number("wins_" + role, 0) for role in _FAR_ROLES}
    old = _other_sources(fields.items("score_from", "|"))
    identity = fields.number("score_id", 0)
    old[f"s{identity}"] = {r: own[r] - sum([wins[r] for wins in old.values()]) for r in _ROLES}
    old["far"] = {role + board_rival: max(0, far[role] - far_points.count(role)) for role in far}
    old[LEVELS_SOURCE] = {"beat_" + level: fields.number("beat_" + level, 0) for level in LEVELS}
    fields.finish()
    fields.put("score_old", write_old(old))


def _other_sources(entries: list[str]) -> dict[str, dict[str, int]]:
    """A score that had taken in others listed each one's id, and its wins for each role."""
    sources = {}
    for entry in entries:
        identity, first, second, you, computer, _, _ = [int(word) for word in entry.split(",")]
        sources[f"s{identity}"] = dict(zip(_ROLES, (first, second, you, computer)))
    return sources
