"""The state of a turn-based game: its links, its earlier games, its screens and its save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields
from gamekit.history import History
from gamekit.language import Phrase, excerpt
from gamekit.recording import FINISHED, Recording, text_of
from gamekit.saving.record import FACTS_KEY, OLD, SEEN, Record, is_id, read_facts
from gamekit.state import BRIEF, UNTIL_NEXT_ACTION
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.jobs import Job
    from gamekit.link_state import AnyMatch


class MatchState(Recording):
    """A game sets `match`, and adds `read_match`, its actions, and what else it needs of the rest.

    A *visit* begins when a link or an earlier game is opened. It is one screen, with all the games
    that are then played.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.visit = ""

    # What a game may fill in

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for what a save holds beside the match."""
        return lambda: None

    def extra_fields(self) -> list[tuple[str, object]]:
        return []

    def merge_extras(self, fields: Fields) -> Callable[[], None]:
        from gamekit.saving.merging import fill_gaps

        merged = fill_gaps(self.extra_fields(), fields)
        put_in_force = self.read_extras(merged)
        merged.finish()  # A key that only `read_save` knows must not be dropped in silence.
        return put_in_force

    def title(self, record: Record) -> Phrase:
        """Name an earlier game by its settings."""
        return Phrase("a_game")

    def adapt_old(self, record: Record, point: str) -> None:
        """Finish a record that has been made from an older save."""

    # Links

    def link_fields(self) -> list[tuple[str, object]]:
        identity = self.record.id if self.ply() else ""
        return self.match.fields(for_link=True) + [("game", identity)]

    def open_link(self, fields: Fields) -> None:
        identity = fields.read("game", read_id)
        match = self.read_match(fields)
        fields.finish()
        self.receive(match, identity)

    def receive(self, match: AnyMatch, identity: str) -> None:
        """A link's game is the player's own if it has the id of one, and agrees with it."""
        offer_way_back = self.begin_visit()
        if not (identity and self.open_own(match, identity)):
            self.open_match(match)
            if identity and not self.record.name:
                self._name_guest(identity)
        offer_way_back()

    def open_match(self, match: AnyMatch) -> None:
        """Show a game from outside. It becomes the player's with their first move in it."""
        if self.has_content(match):
            self.swap(match, self.as_record(match, self.id_for(match)))
        else:
            self.start_anew(match)

    def open_own(self, match: AnyMatch, identity: str) -> bool:
        """A link that is behind only moves the cursor. One that is ahead carries the game on."""
        keys = self.changing_keys
        arriving = self.as_record(match, identity)
        copies = self.records.copies(identity)
        for own in copies:
            if own.holds(arriving, keys) and self.take_up(own):
                self._show_position_of(match)
                return True
        for own in copies:
            if arriving.holds(own, keys) and self.may_carry_on(own):
                self.swap(match, own)
                self.change_line(lambda: None)
                return True
        return False

    def may_carry_on(self, own: Record) -> bool:
        """A game against the computer is one person's, so nobody else's moves belong in it."""
        return own.value("opponent") in {"", "friend"} and not own.is_fixed()

    # Earlier games

    def games(self) -> MatchState:
        return self

    def resume(self, record: Record) -> None:
        self.keep_details()
        if self.take_up(self.records.get(record.name) or record):
            self.visit = self.new_id()

    def take_up(self, record: Record) -> bool:
        match = self.match_in(record)
        if match:
            self.swap(match, record)
            self.keep_details()  # The oldest saves did not note that a game was finished.
        return match is not None

    def discard(self, record: Record) -> None:
        self.records.remove(record.name)
        self.announcer.notify(
            Phrase("discarded"), BRIEF, "take_back", lambda: self.records.add(record)
        )

    def describe(self, record: Record) -> Phrase:
        if record.fault:
            return Phrase("damaged_game", cause=record.fault)
        moves = record.moves()
        last = excerpt(" ".join(moves[-3:]))
        if len(moves) > 3:
            last = "… " + last
        state = Phrase(record.result or "unfinished")
        return Phrase(
            "earlier",
            title=self.title(record),
            state=Phrase("as_practice", state=state) if record.is_practice() else state,
            moves=len(moves),
            last=f" ({last})" if moves else "",
        )

    def is_worth_keeping(self) -> bool:
        return self.records.count(FINISHED) > 0

    # Screens

    def start_anew(self, match: AnyMatch) -> None:
        """A game that was only looked at is in no list, so Back must lead to it."""
        if self.record.standing == SEEN and not self.record.name:
            self.visit = self.new_id()
        super().start_anew(match)

    def begin_visit(self) -> Callable[[], None]:
        """Call what this gives once the new game is on the board. It offers the way back."""
        self.keep_details()
        leaving = self.record
        way_back = self._board_screen()
        self.visit = self.new_id()

        def offer_way_back() -> None:
            if leaving.name and not leaving.result and self.record.id != leaving.id:
                self._offer(Phrase("put_aside"), BRIEF, way_back)
                self.announcer.has_warned_of_storage = False  # "Put aside" is not "saved".

        return offer_way_back

    def screen_name(self) -> str:
        return self.visit

    def screen_fields(self) -> list[tuple[str, object]]:
        return self._board_screen()

    def open_screen(self, name: str, fields: Fields) -> None:
        if name == self.visit:
            return
        self.visit = name
        if not fields.has("game_name"):
            match, record, _ = self._read_board(fields)
            self.swap(match, record)
            return
        identity = fields.text("game")
        self.keep_details()
        named = self.records.get(fields.text("game_name"))
        found = [named] if named else self.records.copies(identity)
        if not found:
            self.announcer.notify(Phrase("game_is_gone"), BRIEF)
        elif self.take_up(found[-1]) and fields.has("at"):
            self.go_to(min(fields.number("at", 0), len(self.match.moves)))

    # The save

    def save_fields(self) -> list[tuple[str, object]]:
        visit: list[tuple[str, object]] = [("game_visit", self.visit)]
        return self._board_fields() + visit + self.extra_fields()

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match, record, players = self._read_board(fields)
        visit = fields.text("game_visit")
        apply_extras = self.read_extras(fields)

        def put_in_force() -> None:
            leaving = self.record
            is_replaced = leaving.id != record.id and self.has_content(self.match)
            way_back = self._board_screen()
            self.end_last_words()
            self.visit = visit
            self.stand_on(match, record, players)
            apply_extras()
            self.follow_records()
            if is_replaced:
                self._offer(Phrase("other_tab"), UNTIL_NEXT_ACTION, way_back)

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """A device that had no games takes their board too. Any other keeps its own."""
        has_board = fields.has("game_players") or fields.has(FACTS_KEY)
        match, record, players = self._read_board(fields)
        fields.text("game_visit")
        apply_extras = self.merge_extras(fields)

        def put_in_force() -> None:
            if has_board and self.records.had_none and not self.has_content(self.match):
                self.stand_on(match, record, players)
            elif record.standing == OLD and not record.name and self.has_content(match):
                record.result = self.ending(match)  # In an older save, only the board held it.
                self.records.add(record)
            self.follow_records()
            apply_extras()

        return put_in_force

    def upgrade(self, parts: dict[str, str]) -> Job[None]:
        from gamekit.saving.migrations import EARLIER_KEYS, divide_by_keys, make_records

        divide_by_keys(parts, dict(self.save_parts, earlier=EARLIER_KEYS))
        yield from make_records(parts, "game", self.adapt_old)

    def _offer(self, text: Phrase, lasts: str, screen: list[tuple[str, object]]) -> None:
        self.announcer.notify(
            text, lasts, "way_back", lambda: self.open_screen(self.new_id(), as_fields(screen))
        )

    def _board_screen(self) -> list[tuple[str, object]]:
        """A stored game is only named, since it may have gone on by the time that it is shown."""
        record = self.record
        if not record.name:
            return self._board_fields()
        cursor = self.ply() if record.is_fixed() else ""
        return [("game", record.id), ("game_name", record.name), ("at", cursor)]

    def _board_fields(self) -> list[tuple[str, object]]:
        """An empty board has no record, or all games that began on copies of it would share one."""
        is_a_game = self.record.name or self.has_content(self.match)
        return self.match.fields(for_link=False) + [
            (FACTS_KEY, self.record.facts() if is_a_game else ""),
            ("game_name", self.record.name),
            ("game_players", ",".join(self.recorded_players or self.players())),
        ]

    def _read_board(self, fields: Fields) -> tuple[AnyMatch, Record, list[str]]:
        match = self.read_match(fields)
        facts = fields.text(FACTS_KEY)
        name = fields.text("game_name")
        is_a_game = facts and (name or self.has_content(match))
        record = read_facts(facts, text_of(match)) if is_a_game else Record(self.id_for(match))
        record.name = name
        return match, record, fields.items("game_players")

    def _name_guest(self, identity: str) -> None:
        """Whoever is sent a game after its first move is its second player, from the start."""
        record = self.record
        record.id = identity
        if record.inherited == 1 and self.is_between_people() and not record.result:
            record.inherited = 0

    def _show_position_of(self, arriving: AnyMatch) -> None:
        match = self.match
        if isinstance(match, History) and isinstance(arriving, History):
            match.go_to(arriving.at)
            if arriving.is_at_end() and match.computer_moves_at(match.at):
                match.go_to(match.redo_target() or match.at)  # The computer has answered already.
            self.moved()


def read_id(text: str) -> str:
    if text and not is_id(text.lower()):
        raise TEXTS.refusal("bad_entry", text=excerpt(text))
    return text.lower()
