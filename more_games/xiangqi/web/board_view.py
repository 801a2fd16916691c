"""One board on the page. It knows no rules: it is told what to show, and reports what is chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.drag import Drag
from gamekit.web.grid import Grid
from more_games.xiangqi.board import BLACK, BOTH, KIND, POINTS, RED, SIDE_NAMES, point_name
from more_games.xiangqi.notation import WXF_LETTERS
from more_games.xiangqi.status import piece_name

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element

_CHARACTERS = {RED: " 帥仕相傌俥炮兵", BLACK: " 將士象馬車砲卒"}


class BoardView:
    def __init__(
        self,
        name: str,
        choose: Callable[[int], object],
        lift: Callable[[int], object],
        drop: Callable[[int | None], object],
    ) -> None:
        self._name = name
        self._report_lift = lift
        self._report_drop = drop
        self._is_flipped = False
        holder = dom.by_id(name)
        self._grid = Grid(holder, lambda row, col: choose(self._point((row, col))))
        self._cells = self._grid.build(10, 9)
        self._grid.move_to(7, 4, False)
        self._shown: list[object] = [None] * 90
        self._carried: Element = None
        self._dropped_on = -1
        Drag(holder, self._lift, self._carry, self._drop)

    def draw(
        self,
        pieces: dict[int, tuple[int, str]],
        marks: dict[int, str],
        last_move: int,
        is_flipped: bool,
        say: Callable[..., str],
    ) -> None:
        """Show each point's piece, with its id, and its marks, which are class names."""
        self._is_flipped = is_flipped
        self._grid.holder.classList.toggle("flipped", is_flipped)
        language = say("language")
        for point in POINTS:
            index = self._index(point)
            mark = marks.get(point, "")
            state = (point, pieces.get(point), mark, language)
            if state != self._shown[index]:
                cell = self._cells[index]
                cell.className = mark
                cell.ariaSelected = "true" if "chosen" in mark else None
                words = [point_name(point)]
                if point in pieces:
                    piece, _ = pieces[point]
                    words.append(piece_name(piece, say))
                if "target" in mark:
                    words.append(say("destination"))
                cell.ariaLabel = ", ".join(words)
                self._place(index, pieces.get(point), last_move)
                self._shown[index] = state
        self._dropped_on = -1

    def _place(self, index: int, occupant: tuple[int, str] | None, last_move: int) -> None:
        cell = self._cells[index]
        piece, piece_id = occupant or (0, "")
        identity = f"{self._name}-{piece_id}" if occupant else ""
        if cell.firstElementChild and cell.firstElementChild.id == identity:
            return
        cell.replaceChildren()
        if not occupant:
            return
        side, kind = piece & BOTH, piece & KIND
        element = dom.add(cell, "span", "piece " + SIDE_NAMES[side])
        element.id = identity
        element.setAttribute("data-character", _CHARACTERS[side][kind])
        element.setAttribute("data-letter", WXF_LETTERS[kind])
        has_just_moved = last_move and self._index(last_move & 127) == index
        if has_just_moved and index != self._dropped_on:
            origin = self._index(last_move >> 7)
            element.style.cssText = (
                f"--x: {origin % 9 - index % 9}; --y: {origin // 9 - index // 9}"
            )
            element.classList.add("arriving")

    def _index(self, point: int) -> int:
        """Find a point's cell, in reading order."""
        index = (9 - point // 9) * 9 + point % 9
        return 89 - index if self._is_flipped else index

    def _point(self, cell: tuple[int, int]) -> int:
        return self._index(cell[0] * 9 + cell[1])  # The mapping is its own inverse.

    def _lift(self, cell: tuple[int, int]) -> bool:
        if self._grid.cell(*cell).firstElementChild:
            self._report_lift(self._point(cell))
        if not self._grid.cell(*cell).classList.contains("chosen"):
            return False
        self._carried = self._grid.cell(*cell).firstElementChild
        self._carried.classList.remove("arriving")
        self._carried.classList.add("carried")
        return True

    def _carry(self, _cell: tuple[int, int] | None, right: float, down: float) -> None:
        self._carried.style.translate = f"{right}px {down}px"

    def _drop(self, cell: tuple[int, int] | None) -> None:
        self._carried.classList.remove("carried")
        self._carried.style.translate = ""
        self._dropped_on = cell[0] * 9 + cell[1] if cell else -1
        self._report_drop(self._point(cell) if cell else None)
