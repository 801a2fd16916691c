// Generated from the sources: edit those, then run `python serve.py` to refresh this.
(() => {
"use strict";

const SOURCES = {
"__future__.py": `annotations = None
`,
"chomp_app/__init__.py": `

import gamekit
`,
"chomp_app/board/__init__.py": `pass
`,
"chomp_app/board/boardless.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.mode import Mode
from chomp_app.texts import TEXTS
from chomp_core import POISON




_EMPTY = [[POISON]]


class Boardless(Mode):
 def bar(self) :
  return _EMPTY

 def size(self) :
  return 1, 1

 def bite(self, bite, rest) :
  raise TEXTS.refusal("already_eaten")
`,
"chomp_app/board/class_link_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.qr_view import QrDialog
from gamekit.fields import LINK_VERSION, write_fields
from gamekit.links import is_reachable
from gamekit.web import dom






class ClassLink:


 def __init__(self, holder, name) :
  self._holder = holder
  self._text = ""
  self._title = ""
  self._say = str
  row = dom.add(holder, "div", "buttons")
  self._open = dom.add(row, "a", "button")
  self._copy = dom.add(row, "button")
  self._qr = dom.add(row, "button")
  self._box = dom.add(holder, "input")
  self._box.readOnly = True
  self._note = dom.add(holder, "p", "note")
  self._note.setAttribute("aria-live", "polite")
  for kind, part in (("open", self._open), ("copy", self._copy), ("qr", self._qr)):
   part.id = f"{kind}-{name}"
  self._copy.addEventListener("click", lambda _event: js.guards.copy(self._text, self._tell))
  self._qr.addEventListener("click", self._show_code)

 def draw(self, fields, title, say) :

  self._holder.hidden = not fields
  self._title = title
  self._say = say
  for key, part in (("open_it", self._open), ("copy_it", self._copy), ("qr_it", self._qr)):
   dom.set_text_of(part, say(key))
   part.ariaLabel = f"{say(key)}: {title}"
  self._open.href = "#" + write_fields(fields, LINK_VERSION)
  text = _for_pupils(write_fields(fields + [("games", "hidden")], LINK_VERSION))
  self._box.ariaLabel = say("link_of", title=title)
  if text != self._text:
   self._text = self._box.value = text
   self._box.hidden = True
   self._note.textContent = ""

 def _tell(self, outcome) :
  is_copied = outcome == "copied"
  copied = "copied" if has_address() else "code_copied"
  self._note.textContent = self._say(copied if is_copied else "copy_by_hand")
  self._box.hidden = False
  if not is_copied:
   self._box.select()

 def _show_code(self, _event) :
  advice = "" if has_address() else self._say("qr_no_address")
  QrDialog(self._text, self._title, advice, self._say)


def has_address() :
 return is_reachable(dom.page_address())


def _for_pupils(code) :

 return js.URL.new(dom.page_address() + "#" + code).href if has_address() else code
`,
"chomp_app/board/collection.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.board.traps import key_of
from chomp_app.computer.analysis import is_solvable
from chomp_app.match import LONGEST_SAVED_SIDE
from chomp_core import row_lengths
from gamekit.state import Task







_MOST_MISSED = 12
_SMALLEST_MISSED = 5


class Collection:





 section = "collection"
 save_parts = {"unjudged": ("unjudged",)}

 def __init__(self) :
  self.traps = []
  self.missed = []
  self._unjudged = []

 def note(self, left) :
  text = write_shape(row_lengths(left))
  if text != "1" and text not in self._unjudged and is_solvable(left):
   self._unjudged.append(text)

 def miss(self, trap) :
  if sum(trap) >= _SMALLEST_MISSED:
   self.find(trap)
   self.missed = self.missed[1 - _MOST_MISSED :] + [key_of(trap)]

 def find(self, trap) :
  found = key_of(trap)
  self.missed = [key for key in self.missed if key != found]

 def task(self, at_least = 1) :

  if len(self._unjudged) < at_least:
   return None
  asked = self._unjudged[:]

  def keep(traps) :
   self._add(traps, [], [])
   self._unjudged = [text for text in self._unjudged if text not in asked]

  return Task("find_traps", [asked], keep)

 def forget(self) :
  self.traps = []
  self.missed = []
  self._unjudged = []

 def save_fields(self) :
  lists = (("traps", self.traps), ("missed", self.missed), ("unjudged", self._unjudged))
  return [(key, ";".join(shapes)) for key, shapes in lists]

 def read_save(self, fields) :
  add = self.merge_save(fields)

  def put_in_force() :
   self.forget()
   add()

  return put_in_force

 def merge_save(self, fields) :
  traps = fields.read("traps", _read_shapes)
  missed = fields.read("missed", _read_shapes)
  unjudged = fields.read("unjudged", _read_shapes)
  return lambda: self._add(traps, missed, unjudged)

 def _add(self, traps, missed, unjudged) :
  for own, arriving in (
  (self.traps, traps),
  (self.missed, missed),
  (self._unjudged, unjudged),
  ):
   for text in arriving:
    if text not in own:
     own.append(text)


def _read_shapes(text) :
 return [write_shape(read_shape(part, LONGEST_SAVED_SIDE)) for part in text.split(";") if part]
`,
"chomp_app/board/divisors.py": `





from __future__ import annotations

from chomp_app.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import excerpt


def read_number(text) :

 groups = text.replace(",", " ").replace("\\u00a0", " ").replace("\\u202f", " ").split()
 is_grouped = all(len(group) == 3 for group in groups[1:])
 number = whole_number("".join(groups)) if is_grouped else None
 if number is None or number < 2:
  raise TEXTS.refusal("not_for_divisors", text=excerpt(text))
 primes = [str(powers[1]) for powers in _prime_powers(number)]
 if len(primes) > 2:
  raise TEXTS.refusal("many_primes", number=number, primes=", ".join(primes))
 return number


def divisor_bar(number) :

 across, down = (_prime_powers(number) + [[1]])[:2]
 return [[str(left * top) for top in across] for left in down]


def size_for(number) :
 bar = divisor_bar(number)
 return len(bar), len(bar[0])


def find_divisor(text, whole, bar) :

 label = text.strip()
 if label == "1":
  raise TEXTS.refusal("poisoned_divisors")
 for row, labels in enumerate(bar):
  if label in labels:
   return row, labels.index(label)
 is_gone = any(label in labels for labels in whole)
 raise TEXTS.refusal("already_eaten" if is_gone else "not_a_divisor")


def _prime_powers(number) :

 found = []
 prime = 2
 while number > 1:
  if prime * prime > number:
   prime = number
  powers = [1]
  while number % prime == 0:
   number //= prime
   powers.append(powers[-1] * prime)
  if len(powers) > 1:
   found.append(powers)
  prime += 1
 return found
`,
"chomp_app/board/effects_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.foil_view import outline
from gamekit.web import dom





_SOUNDS = {
"bite": [
(2600, 0, 0.04, 0.9, True),
(1300, 0.035, 0.07, 0.8, True),
(700, 0.09, 0.12, 0.6, True),
],
"win": [
(hertz, 0.25 + 0.09 * n, 0.3, 0.16, False) for n, hertz in enumerate((523, 659, 784, 1047))
],
"loss": [(311, 0.25, 0.25, 0.18, False), (233, 0.45, 0.5, 0.18, False)],
}
_CRUMBS = 7
_CONFETTI = 18


class EffectsView:


 def __init__(self) :
  self._layer = dom.by_id("crumbs")
  self._timer = dom.Timer()

 def clear(self) :
  self._timer.cancel()
  self._layer.replaceChildren()

 def bite(self, before, bite, ending, is_muted) :
  row, col = bite
  self._layer.style.cssText = f"--row: {row}; --col: {col}"
  dom.add(self._layer, "b").style.clipPath = outline(before, bite)
  self._timer.start(0, lambda: self._follow(ending, is_muted))

 def _follow(self, ending, is_muted) :
  self._scatter("crumb", _CRUMBS)
  if ending == "win":
   self._scatter("confetti", _CONFETTI)
  if not is_muted:
   for note in _SOUNDS["bite"] + _SOUNDS.get(ending, []):
    js.guards.sound(*note)

 def _scatter(self, name, count) :
  for _ in range(count):
   x, y = js.Math.random(), js.Math.random()
   dom.add(self._layer, "i", name).style.cssText = f"--x: {x:.2f}; --y: {y:.2f}"
`,
"chomp_app/board/foil_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_core import row_lengths
from gamekit.web import dom





class FoilView:
 def __init__(self) :
  self._frame = (0, 0)
  self._last = None

 def draw_frame(self, rows, cols) :

  if (rows, cols) == self._frame:
   return
  self._frame = (rows, cols)
  dom.by_id("tray").style.cssText = f"--rows: {rows}; --cols: {cols}"
  for name, count in (("ruler-rows", rows), ("ruler-cols", cols)):
   dom.fill(name, [str(number + 1) for number in range(count)])

 def draw_last_bite(self, last) :
  if last == self._last:
   return
  self._last = last
  mark = dom.by_id("last-bite")
  mark.hidden = not last
  if last:
   bar, (row, col) = last
   shape = outline(row_lengths(bar), (row, col))
   mark.style.cssText = f"--row: {row}; --col: {col}; clip-path: {shape}"
   mark.dataset.label = bar[row][col]


def outline(before, bite) :

 row, col = bite
 corners = [(row, col)]
 for index, length in enumerate(before):
  if index >= row and length > col:
   corners += [(index, length), (index + 1, length)]
 bottom, _ = corners[-1]
 corners.append((bottom, col))
 points = [f"calc({x} * var(--block)) calc(var(--top) + {y} * var(--down))" for y, x in corners]
 return "polygon(" + ", ".join(points) + ")"
`,
"chomp_app/board/notation.py": `

from __future__ import annotations

from chomp_app.board.spelling import plain
from chomp_app.texts import TEXTS
from chomp_core import POISON, has_block
from gamekit.fields import whole_number
from gamekit.language import excerpt

_LONGEST_INPUT = 100
_LONGEST_NAME = 20
_WRAPPING = "[]()\\"' \\t\\r\\n"


def _read_pair(text, separators) :

 if len(text) > _LONGEST_INPUT:
  return None
 parts = text.split()
 for separator in separators:
  if separator in text:
   parts = text.split(separator)
 numbers = [whole_number(part.strip()) for part in parts]
 if len(numbers) != 2 or numbers[0] is None or numbers[1] is None:
  return None
 return numbers[0], numbers[1]


def read_bite(text, bar, size) :

 text = text.strip()
 if text.upper() == POISON:
  raise TEXTS.refusal("poisoned")
 pair = _read_pair(" ".join(text) if len(text) == 2 else text, ",-")
 if pair is None and whole_number(text) is None:
  raise TEXTS.refusal("not_a_number")
 if pair is None and max(size) > 9:
  raise TEXTS.refusal("needs_dash")
 rows, cols = size
 if pair is None or not (1 <= pair[0] <= rows and 1 <= pair[1] <= cols):
  raise TEXTS.refusal("not_on_bar", rows=rows, cols=cols)
 row, col = pair[0] - 1, pair[1] - 1
 if (row, col) == (0, 0):
  raise TEXTS.refusal("poisoned")
 if not has_block(bar, row, col):
  raise TEXTS.refusal("already_eaten")
 return row, col


def read_rectangle(text) :

 size = _read_pair(plain(text).strip(_WRAPPING), "x")
 if size is None:
  raise TEXTS.refusal("not_a_size", text=excerpt(text))
 if 0 in size:
  raise TEXTS.refusal("empty_size")
 return size


def read_size(text, longest_side) :

 size = read_rectangle(text)
 if size == (1, 1):
  raise TEXTS.refusal("only_poison")
 if max(size) > longest_side:
  raise TEXTS.refusal("too_large", limit=longest_side)
 return size


def read_shape(text, longest_side) :

 lengths = read_lengths(text[: 5 * longest_side + _LONGEST_INPUT])
 if not lengths:
  raise TEXTS.refusal("not_a_shape", text=excerpt(text))
 if any(lengths[row] > lengths[row - 1] for row in range(1, len(lengths))):
  raise TEXTS.refusal("row_too_long")
 shape = [length for length in lengths if length]
 if sum(shape) < 2:
  raise TEXTS.refusal("only_poison" if shape else "empty_size")
 if max(len(shape), shape[0]) > longest_side:
  raise TEXTS.refusal("too_large", limit=longest_side)
 return shape


def read_lengths(text) :

 parts = plain(text).replace(",", " ").replace(";", " ").strip(_WRAPPING).split()
 numbers = [whole_number(part) for part in parts]
 lengths = [number for number in numbers if number is not None]
 return lengths if len(lengths) == len(numbers) else None


def is_size(text) :
 return "x" in plain(text)


def read_position(text, longest_side) :

 if is_size(text):
  rows, cols = read_size(text, longest_side)
  return [cols] * rows
 return read_shape(text, longest_side)


def write_position(shape) :

 return f"{len(shape)}x{shape[0]}" if shape[0] == shape[-1] else write_shape(shape)


def one_line(text, longest) :
 return excerpt(" ".join(text.split())[:longest], longest).strip()


def clean_name(text) :
 return one_line(text, _LONGEST_NAME)


def write_shape(shape, separator = ",") :
 return separator.join([str(length) for length in shape])
`,
"chomp_app/board/outline.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_core import COLS, ROWS, create_chocolate_bar






class Outline:


 def __init__(self, shape, size) :
  self.size = (max(size[0], ROWS), max(size[1], COLS))
  self.whole = create_chocolate_bar(*self.size)
  self._lengths = shape + [0] * (self.size[0] - len(shape))

 def toggle(self, block) :
  row, col = block
  is_there = col < self._lengths[row]
  for index, length in enumerate(self._lengths):
   if is_there and index >= row:
    self._lengths[index] = min(length, col)
   elif not is_there and index <= row:
    self._lengths[index] = max(length, col + 1)

 def shape(self) :
  return [length for length in self._lengths if length]

 def marks(self) :
  rows, cols = self.size
  return [
  ((row, col), "gone") for row in range(rows) for col in range(self._lengths[row], cols)
  ]

 def status(self, say) :
  return say("shape_title", shape=write_shape(self.shape())), say("shape_help")
`,
"chomp_app/board/picture_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.traps import describe
from chomp_app.match import size_of






_SIDE = 24
_SKULL = (
"m12 3c-5 0-8 3-8 8 0 3 1 5 3 6v4h2.5v-2h1.2v2h2.6v-2h1.2v2h2.5v-4c2-1 3-3 3-6 0-5-3-8-8-8z"
"m-3.5 6a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zm7 0a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4z"
)


def picture(
parent,
shape,
size,
is_flipped,
bite = None,
before = None,
) :




 rows, cols = size

 def corner(row, col) :
  return f"M{col * _SIDE} {(rows - 1 - row if is_flipped else row) * _SIDE}"

 paths = {"block": "", "eaten": ""}
 for row, length in enumerate(shape):
  for col in range(length):
   kind = "eaten" if bite and row >= bite[0] and col >= bite[1] else "block"
   paths[kind] += corner(row, col) + "h24v24h-24z"
 paths["gone"] = ""
 for row, (length, kept) in enumerate(zip(before or [], shape + [0] * rows)):
  for col in range(kept, length):
   paths["gone"] += corner(row, col) + "h24v24h-24z"
 paths["poison"] = corner(0, 0) + "h24v24h-24z"
 paths["skull"] = corner(0, 0) + _SKULL
 paths["cross"] = corner(*bite) + "m6 6 12 12m0-12-12 12" if bite else ""
 box = f"-1 -1 {cols * _SIDE + 2} {rows * _SIDE + 2}"
 svg = _add(parent, "svg", "picture", "viewBox", box)
 svg.ariaHidden = "true"
 svg.style.cssText = f"--rows: {rows}; --cols: {cols}"
 for kind in ("gone", "eaten", "block", "poison", "skull", "cross"):
  if paths[kind]:
   _add(svg, "path", kind, "d", paths[kind])
 return svg


def draw_trap(parent, trap, is_flipped, say) :

 svg = picture(parent, trap, size_of(trap), is_flipped)
 svg.ariaHidden = None
 svg.role = "img"
 svg.ariaLabel = describe(trap, say)


def _add(parent, tag, kind, name, value) :
 element = js.document.createElementNS("http://www.w3.org/2000/svg", tag)
 element.setAttribute("class", kind)
 element.setAttribute(name, value)
 parent.append(element)
 return element
`,
"chomp_app/board/position_lists.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import is_size, read_position, write_position
from chomp_app.board.spelling import plain_pieces
from chomp_app.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import Refusal, excerpt







MOST_POSITIONS = 12
LONGEST_SIDE = 12
LONGEST_LIST = 1000


def read_positions(text) :
 return read_list(text, lambda item: read_position(item, LONGEST_SIDE), MOST_POSITIONS)


def write_positions(shapes, separator = ";") :
 return separator.join([write_position(shape) for shape in shapes])


def read_list(text, read_item, most) :
 if len(text) > LONGEST_LIST:
  raise TEXTS.refusal("list_too_long", limit=LONGEST_LIST)
 items = [item for line in text.split("\\n") for item in items_in(line)]
 if len(items) > most:
  raise TEXTS.refusal("too_many_positions", limit=most)
 positions = []
 for number, item in enumerate(items, 1):
  try:
   positions.append(read_item(item))
  except Refusal as cause:
   text = excerpt(item)
   raise TEXTS.refusal("bad_position", number=number, text=text, cause=cause) from None
 return positions


def items_in(line) :

 items = []
 for piece in "/".join(plain_pieces(line)).split("/"):
  _refuse_lone_number(piece)
  for part in map(_closed_up, piece.replace("]", ")").split(")")):
   words = part.replace(";", " ").split()
   if all(whole_number(word) is not None for word in words):
    words = [" ".join(words)]
   for word in words:
    sizes = word.strip(",.").split(",")
    items += sizes if all(map(is_size, sizes)) else [",".join(sizes)]
 return [item for item in items if item]


def _refuse_lone_number(piece) :

 for part in piece.split(";"):
  words = [word.strip("()[].:") for word in _closed_up(part).split()]
  lone = [word for word in words if whole_number(word) is not None]
  if lone and any("," in word or is_size(word) for word in words):
   raise TEXTS.refusal("label_or_row", number=lone[0])


def _closed_up(text) :

 text = " ".join(text.replace("[", " ").replace("(", " ").split())
 for sign in ",x":
  text = text.replace(" " + sign, sign).replace(sign + " ", sign)
 return text.strip(",.")
`,
"chomp_app/board/projector_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom






class ProjectorButton:


 def __init__(self, name, mode, action) :
  self._name = name
  self._mode = mode
  self._set_full_screen = action(mode.set_full_screen)
  dom.on_click(name, self._toggle)
  js.document.addEventListener("fullscreenchange", self._follow_browser)

 def draw(self) :
  dom.press(self._name, self._mode.is_full_screen)

 def _toggle(self) :
  self._set_full_screen(not self._mode.is_full_screen)
  if self._mode.is_full_screen:
   js.guards.fullScreen(True)

 def _follow_browser(self, _event) :
  if self._mode.is_full_screen and not js.document.fullscreenElement:
   self._set_full_screen(False)
`,
"chomp_app/board/qr_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom





class QrDialog:


 def __init__(self, text, title, advice, say) :
  self._say = say
  self._dialog = dom.add(js.document.body, "dialog")
  self._dialog.id = "qr"
  self._dialog.ariaLabel = title
  self._canvas = dom.add(self._dialog, "canvas")
  self._canvas.setAttribute("role", "img")
  self._canvas.ariaLabel = say("link_of", title=title)
  self._canvas.hidden = True
  beside = dom.add(self._dialog, "div")
  dom.add(beside, "h2", text=title)
  self._note = dom.add(beside, "p", text=advice or say("qr_help"))
  self._note.setAttribute("aria-live", "polite")
  dom.add(beside, "button", text=say("qr_close")).addEventListener("click", self._close)
  self._dialog.addEventListener("close", self._remove)
  js.window.onpopstate = self._close
  self._dialog.showModal()
  js.guards.fullScreen(True)
  js.extras.drawQrCode(text, self._canvas, self._follow_drawing)

 def _follow_drawing(self, fault) :
  self._canvas.hidden = bool(fault)
  if fault:
   self._note.textContent = self._say(fault)

 def _close(self, _event) :
  self._dialog.close()

 def _remove(self, _event) :
  self._dialog.remove()
  js.guards.fullScreen(False)
`,
"chomp_app/board/spelling.py": `

from __future__ import annotations

from gamekit.fields import whole_number

_TIMES = ("\\\\times", "×", "*", "-by-", " by ", " gånger ")

_LATEX = ("\\\\\\\\", "\\\\left", "\\\\right", "\\\\(", "\\\\)", "\\\\[", "\\\\]", "\\\\,", "\\\\;", "\\\\ ", "$", "~")
_BRACES = ("\\\\{", "\\\\}", "{", "}")
_HEADINGS = ("exercise", "problem", "task", "position", "question", "uppgift", "ställning")
_BULLETS = ("-", "–", "*", "•")


def plain(text) :

 return " ".join(plain_pieces(text)).strip()


def plain_pieces(line) :

 pieces = []
 for labelled in _between_labels(line.lower().replace(".(", ". (").split()):
  piece = " ".join(labelled).replace("$.", "$").replace(").", ")")
  for sign in _TIMES:
   piece = piece.replace(sign, "x")
  for command in _LATEX + _BRACES:
   piece = piece.replace(command, " ")
  pieces.append(piece)
 return pieces


def _between_labels(words) :

 groups = [[]]
 next_label = ""
 if len(words) > 1 and words[0] in _HEADINGS and words[1][-1] in ".):":
  words = words[1:]
 for index, word in enumerate(words):
  number = whole_number(word[:-1]) if word[-1] in ".):" else None
  counts_on = word == next_label and index + 1 < len(words) and not _is_open(groups[-1])
  if number is not None and (index == 0 or counts_on):
   next_label = str(number + 1) + word[-1]
   groups.append([])
  elif _is_lettered(word) or word == "\\\\item" or (index == 0 and word in _BULLETS):
   groups.append([])
  else:
   groups[-1].append(word)
 return groups


def _is_open(words) :
 text = "".join(words).replace("\\\\(", "")
 return text.rfind("(") > text.rfind(")")


def _is_lettered(word) :

 label = word.lstrip("(")
 return len(label) == 2 and "a" <= label[0] <= "l" and label[1] in ".)"
`,
"chomp_app/board/stages.py": `

STAGES = ("3x4", "3x5", "4x5", "3x6", "4x6", "3x7", "5x6", "4x7", "5x7", "6x7")
`,
"chomp_app/board/traps.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_solver import transposed




FAMILIES = ("equal_arms", "two_rows", "three_rows", "corner")
_TAUGHT = ("equal_arms", "two_rows")


def key_of(shape) :

 return write_shape(max(shape, transposed(shape)))


def shape_of(key) :
 return [int(length) for length in key.split(",")]


def by_size(keys) :
 return sorted(keys, key=lambda key: (sum(shape_of(key)), key))


def family_of(shape) :

 return _family_as_it_lies(shape) or _family_as_it_lies(transposed(shape))


def is_taught(shape) :
 return family_of(shape) in _TAUGHT


def name_of(shape, say, dividend = 0) :

 if shape == [1]:
  return say("trap_poison")
 if dividend:
  return say("trap_divisors", numbers=_corners(shape, dividend, say))
 family = family_of(shape)
 if family == "two_rows" and len(shape) > 2:
  return say("trap_two_columns")
 return say("trap_" + family) if family else say("trap_blocks", count=sum(shape))


def describe(shape, say, dividend = 0) :

 if dividend or is_taught(shape):
  return name_of(shape, say, dividend)
 return say("trap_rows", rows=write_shape(shape))


def _corners(shape, dividend, say) :

 from chomp_app.board.divisors import divisor_bar

 rows = zip(divisor_bar(dividend), shape, shape[1:] + [0])
 numbers = sorted([int(labels[length - 1]) for labels, length, below in rows if length > below])
 *first, last = [str(number) for number in numbers]
 return ", ".join(first) + say("and") + last if first else last


def _family_as_it_lies(shape) :
 width = shape[0]
 height = len(shape)
 blocks_off_the_arms = sum(shape) - (width + height - 1)
 if blocks_off_the_arms == 0 and width == height:
  return "equal_arms"
 if shape == [width, width - 1]:
  return "two_rows"
 if shape == [width, width - 2, 2]:
  return "three_rows"
 if blocks_off_the_arms == 1 and width == height + 1 and width % 2 == 1:
  return "corner"
 return ""
`,
"chomp_app/board/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.foil_view import FoilView
from chomp_core import row_lengths
from gamekit.web import dom
from gamekit.web.grid import CELL, Grid, position










_FIRST_STOP = (1, 1)
_SMALL_BLOCK_PX = 32
_LONGEST_WHOLE_SIDE = 13


class BarView:
 def __init__(
 self,
 print_bar,
 preview,
 printed = None,
 ) :
  self._report_preview = preview
  self._effects = None
  self._mode = None
  self._is_touch = False
  self._armed = None
  self._print_bar = print_bar
  self._printed = printed
  self._holder = dom.by_id("gameboardHolder")
  self._grid = Grid(self._holder, None)
  self._grid.cursor = _FIRST_STOP
  self._foil = FoilView()
  self._bar = []
  self._size = (0, 0)
  self._digits = 0
  self._marks = []
  self._marked = []
  self._holder.addEventListener("click", self._hold_first_tap, True)
  self._holder.addEventListener("pointerover", self._on_pointer)
  self._holder.addEventListener("pointerleave", lambda _event: self._preview(None))
  self._holder.addEventListener("focusout", lambda _event: self._preview(None))
  dom.on_child(self._holder, "focusin", CELL + ":focus-visible", self._preview)

 def set_look(self, is_flipped, hides_labels) :
  self._grid.is_upside_down = is_flipped
  classes = dom.by_id("wrapper").classList
  classes.toggle("flipped", is_flipped)
  classes.toggle("bare", hides_labels)

 def take_focus(self) :
  self._grid.move_to(_FIRST_STOP[0], _FIRST_STOP[1], False)
  js.guards.focusInPlace(self._grid.cell(*self._grid.cursor))

 def draw(self, mode, say, ending, is_muted) :
  bar = mode.bar()
  size = mode.size()
  marks = mode.marks()
  if (bar, size) != (self._bar, self._size):
   self._fit_labels(mode)
   before = row_lengths(self._bar) if (mode, size) == (self._mode, self._size) else []
   self._rebuild(bar, size)
   if self._effects:
    self._effects.clear()
   if bite := _bite_between(before, row_lengths(bar)):
    from chomp_app.board.effects_view import EffectsView

    self._effects = self._effects or EffectsView()
    self._effects.bite(before, bite, ending, is_muted)
    self._follow(bite[0], bite[1] - 1)
   else:
    self._follow(0, 0)
  self._mode = mode
  self._foil.draw_last_bite(mode.last_bite())
  for block in self._marked:
   block.removeAttribute("data-mark")
   block.classList.remove("pale")
   block.ariaLabel = None
  self._marked = []
  self._grid.cell(0, 0).ariaLabel = say("poison_block")
  if trap := mode.trap_on_bar():
   self._pale_all_but(trap)
  for (row, col), kind in marks:
   if kind == "aim":
    for block in self._blocks_from(row, col):
     self._mark(block, "aimed")
   block = self._grid.cell(row, col)
   self._mark(block, kind)
   if kind != "aim":
    block.ariaLabel = bar[row][col] + ", " + say("mark_" + kind)
  if marks and marks[-1][1] != "gone" and marks != self._marks:
   self._follow(*marks[-1][0])
  self._marks = marks

 def _fit_labels(self, mode) :

  digits = len(str(mode.dividend())) if mode.dividend() else 0
  if digits != self._digits:
   self._digits = digits
   dom.by_id("wrapper").classList.toggle("divisors", digits > 0)
   dom.by_id("wrapper").style.setProperty("--digits", digits)

 def _follow(self, row, col) :

  if self._digits or max(self._size) > _LONGEST_WHOLE_SIDE:
   js.guards.reveal(self._grid.cell(min(row, len(self._bar) - 1), max(col, 0)), "nearest")

 def _pale_all_but(self, shape) :
  for row, (labels, length) in enumerate(zip(self._bar, shape + [0] * len(self._bar))):
   for col in range(length, len(labels)):
    block = self._grid.cell(row, col)
    block.classList.add("pale")
    self._marked.append(block)

 def _mark(self, block, kind) :
  block.setAttribute("data-mark", kind)
  self._marked.append(block)

 def _rebuild(self, bar, size) :
  had_focus = self._grid.has_focus()
  self._bar = bar
  self._size = size
  self._armed = None

  rows = min(size[0], max(len(bar), _LONGEST_WHOLE_SIDE))
  cols = min(size[1], max(len(bar[0]), _LONGEST_WHOLE_SIDE))
  self._foil.draw_frame(rows, cols)
  self._holder.className = "long-labels" if max(size) > 9 else ""
  may_scroll = self._digits > 0 or max(rows, cols) > _LONGEST_WHOLE_SIDE
  dom.by_id("tray").classList.toggle("scrolls", may_scroll)
  if bar != self._printed:
   self._print_bar(bar)
  self._printed = None
  for block in dom.find_all(CELL, self._holder):
   block.tabIndex = -1
  lengths = row_lengths(bar) + [0]
  for row, length in enumerate(lengths[:-1]):
   if length < size[1]:
    self._grid.cell(row, length - 1).classList.add("bitten-right")
   if row + 1 < size[0]:
    for col in range(lengths[row + 1], length):
     self._grid.cell(row, col).classList.add("bitten-below")
  self._grid.move_to(self._grid.cursor[0], self._grid.cursor[1], had_focus)
  if self._grid.cursor == (0, 0):
   self._grid.move_to(_FIRST_STOP[0], _FIRST_STOP[1], had_focus)

 def _blocks_from(self, row, col) :
  return dom.find_all(f".row:nth-child(n+{row + 1}) > :nth-child(n+{col + 1})", self._holder)

 def _on_pointer(self, event) :
  self._is_touch = event.pointerType == "touch"
  self._preview(event.target.closest(CELL))

 def _hold_first_tap(self, event) :

  block = event.target.closest(CELL)
  armed = self._armed
  self._armed = None
  if not (block and self._is_touch and event.detail) or position(block) in (armed, (0, 0)):
   return
  if block.getBoundingClientRect().width < _SMALL_BLOCK_PX:
   event.stopPropagation()
   self._armed = position(block)
   self._report_preview(block.textContent)
   self._preview(block)

 def _preview(self, chosen) :

  for block in dom.find_all(".doomed", self._holder):
   block.classList.remove("doomed")
  if chosen and position(chosen) != (0, 0):
   for block in self._blocks_from(*position(chosen)):
    block.classList.add("doomed")


def _bite_between(before, after) :

 after = after + [0] * (len(before) - len(after))
 changed = [row for row, length in enumerate(before) if after[row] != length]
 if not changed or len(after) > len(before):
  return None
 row, col = changed[0], after[changed[0]]
 return (row, col) if after[row:] == [min(length, col) for length in before[row:]] else None
`,
"chomp_app/board/words.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import PLAYERS






def who(match, ply, say) :

 player = PLAYERS[ply % 2]
 if ply < match.since:
  return say("who_" + player)
 if match.is_you(player):
  return say("who_you")
 return match.given_name(player) or say("who_" + match.role(player))


def sentence(text) :
 return text[:1].upper() + text[1:]


def headline(match, say) :

 winner = match.winner()
 player = winner or match.player()
 if match.is_between_friends() or match.at < match.since:
  return say(("winner_" if winner else "turn_") + player)
 if match.is_you(player):
  return say("you_win" if winner else "your_turn")
 if winner:
  return sentence(say("wins", who=who(match, match.at - 1, say)))
 return sentence(say(match.waiting_words(), who=who(match, match.at, say)))


def plain_headline(match, say) :

 if not (match.is_between_friends() or match.at < match.since):
  return ""
 if match.winner():
  return sentence(say("wins", who=who(match, match.at - 1, say))) + "!"
 return say("plain_turn_" + match.player())


def last_bite(match, say) :
 if not match.at:
  return ""
 return sentence(say("ate", who=who(match, match.at - 1, say), block=match.moves[match.at - 1]))


def ending(match, say) :

 if match.is_you(match.player()):
  return say("you_are_left")
 cheer = plain_headline(match, say) or headline(match, say)
 return cheer + "\\n" + sentence(say("is_left", who=who(match, match.at, say)))


def what_next(match, say) :
 key = match.next_step()
 return say(key, number=match.dividend) if key else ""
`,
"chomp_app/bots/__init__.py": `pass
`,
"chomp_app/bots/challenges.py": `

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING










_Challenge = namedtuple("_Challenge", ("level", "sizes", "alternates", "wins_needed"))
ORDER = ("legal", "easy", "square", "two_rows", "medium")
CHALLENGES = {
"legal": _Challenge("easy", [(1, 4), (4, 1), (2, 2), (3, 5), (6, 7), (7, 3)], True, 0),
"easy": _Challenge("easy", [(6, 7)] * 20, True, 15),
"square": _Challenge("perfect", [(side, side) for side in range(2, 8)], False, 6),
"two_rows": _Challenge("perfect", [(2, cols) for cols in range(2, 12)], False, 10),
"medium": _Challenge("medium", [(6, 7)] * 20, True, 13),
}

_Training = namedtuple("_Training", ("level", "size", "rounds", "games_in_a_round"))
TRAINING = _Training("perfect", (3, 3), 20, 15)
TRAINING_BAR = "{}×{}".format(*TRAINING.size)
_ROUNDS_COMPARED = 2


def curve_words(curve, say) :
 return say(
 "bot_learned",
 games=TRAINING.rounds * TRAINING.games_in_a_round,
 size=TRAINING_BAR,
 span=_ROUNDS_COMPARED * TRAINING.games_in_a_round,
 first=sum(curve[:_ROUNDS_COMPARED]),
 last=sum(curve[-_ROUNDS_COMPARED:]),
 )
`,
"chomp_app/bots/cpython/__init__.py": `pass
`,
"chomp_app/bots/cpython/bot.py": `




from __future__ import annotations

import inspect
import linecache
import random
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.home import Home
from chomp_app.bots.cpython.tracer import Tracer
from chomp_app.bots.fault import BotFault, legal_bite
from chomp_app.bots.source import has_own_game_over, stray_character
from chomp_core import row_lengths









_RESERVE = 2_000_000


class Bot:


 def __init__(self, name, code, is_alone = False) :
  self._name = name
  self._code = code
  home = Home(Path(name).resolve())
  self._names = home.names
  self._home = nullcontext() if is_alone else home
  if is_alone:
   home.__enter__()
  self._reserve = bytes(_RESERVE)
  self.tracer = Tracer(name, home.folder)
  self.learns = False
  self.short_of_memory_at = {}

 def load(self) :

  lines = self._code.splitlines(keepends=True)
  linecache.cache[self._name] = (len(self._code), None, lines, self._name)
  self._guarded([], self._execute)
  has_hook = callable(self._names.get("game_over"))
  self.learns = has_hook and not has_own_game_over(self._code)

 def seed(self, seed) :
  random.seed(seed)
  for name, value in self._names.items():
   if type(value) is random.Random:
    value.seed(f"{seed} {name}")

 def choose(self, bar) :

  copy = [labels[:] for labels in bar]
  return self._guarded(bar, lambda: legal_bite(bar, self._names["choose_bite"](copy)))

 def game_over(self, won) :
  if self.learns:
   self._guarded([], lambda: self._names["game_over"](won))

 def _execute(self) :
  exec(compile(self._code, self._name, "exec", dont_inherit=True), self._names)
  if not callable(self._names.get("choose_bite")):
   raise BotFault("bot_no_function")

 def _guarded(self, bar, call) :
  try:
   with self._home:
    return call()
  except BotFault as own:
   fault = own
  except MemoryError as error:
   self._reserve = b""
   details = self.tracer.of_error(error)
   fault = BotFault(
   "bot_memory", **(details if details["line"] else self.short_of_memory_at)
   )
  except (Exception, SystemExit) as error:
   fault = self._explain(error)
  fault.details["name"] = self._name
  fault.shape = row_lengths(bar)
  raise fault

 def _explain(self, error) :
  details = self.tracer.of_error(error)
  if isinstance(error, SyntaxError) and (stray := stray_character(self._code)):
   kind, details["line"] = stray
   return BotFault("bot_stray_" + kind, **details)
  if isinstance(error, TypeError) and "unhashable type: 'list'" in str(error):

   details["line"] = details["line"] or self._line_of_choose_bite()
   return BotFault("bot_unhashable", **details)
  is_missing = isinstance(error, ModuleNotFoundError)
  return BotFault("bot_no_module" if is_missing else "bot_raised", **details)

 def _line_of_choose_bite(self) :
  code = getattr(inspect.unwrap(self._names.get("choose_bite", len)), "__code__", None)
  return code.co_firstlineno if code and code.co_filename == self._name else ""
`,
"chomp_app/bots/cpython/code_file.py": `

import json
import re
from importlib.util import decode_source

from chomp_app.bots.fault import BotFault


_MAGIC = re.compile(r"^(?=%{1,2}[a-zA-Z]|![a-zA-Z])", re.MULTILINE)
_DECLARED_ENCODING = re.compile(r"\\A((?:[ \\t]*(?:#.*)?\\n)??[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+")


def read_code(name, data) :

 try:
  text = decode_source(data)
 except (SyntaxError, UnicodeError, LookupError):
  raise BotFault("bot_file_not_text", name=name) from None
 if "\\0" in text:
  raise BotFault("bot_file_not_text", name=name)
 if name.lower().endswith(".ipynb") or re.match(r'\\s*\\{\\s*"(cells|nbformat|metadata)"', text):
  text = _code_cells(name, text)
 return _DECLARED_ENCODING.sub(r"\\1utf-8", text)


def _code_cells(name, notebook) :
 try:
  cells = json.loads(notebook)["cells"]
  sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
  code = "\\n\\n".join(source.rstrip() for source in sources if source.strip())
  code.encode()
 except (ValueError, KeyError, TypeError, RecursionError):
  raise BotFault("bot_bad_notebook", name=name) from None
 return _MAGIC.sub("# ", code) + "\\n"
`,
"chomp_app/bots/cpython/guest.py": `

from __future__ import annotations

import base64
import builtins
import io
import json
import os
import random
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.bot import Bot
from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.cpython.output import Output
from chomp_app.bots.cpython.walls import confine
from chomp_app.bots.fault import BotFault
from chomp_core import create_chocolate_bar









class Guest:





 def __init__(self, send, set_alarm) :
  self._send = send
  self._set_alarm = set_alarm
  self._output = Output(lambda line: self._tell("print", line), self._stop_flood)
  self._bot = None
  self._whole_bar = []
  self._if_slow = ""
  self._refused = None

 def answer(self, question) :
  job, arguments, seconds, self._if_slow = json.loads(question)
  self._refused = None
  self._set_alarm(seconds)
  try:
   answer = getattr(self, job)(*arguments)
  except BotFault as fault:
   self._refused = self._refused or fault
  self._set_alarm(0)
  if self._refused:
   self._tell_fault(self._refused)
  else:
   self._tell("answer", answer)

 def time_out(self, frame) :

  details = self._bot.tracer.of_frame(frame) if self._bot else {}
  self._tell_fault(BotFault(self._if_slow, **details))

 def note_shortage(self, frame) :

  if self._bot:
   self._bot.short_of_memory_at = self._bot.tracer.of_frame(frame)



 def greet(self) :
  pass

 def load(self, files, main, seed, shows_output) :

  folder = Path.cwd().resolve()
  for name, data in files.items():
   (folder / name).parent.mkdir(parents=True, exist_ok=True)
   (folder / name).write_bytes(base64.b64decode(data))
  file = folder / main
  os.chdir(file.parent)
  tempfile.tempdir = str(folder)
  sys.argv = [file.name]
  sys.dont_write_bytecode = True
  below = self._output if shows_output else io.FileIO(os.devnull, "w")
  sys.stdout = sys.stderr = io.TextIOWrapper(below, "utf-8", "replace", write_through=True)
  builtins.input = lambda *_prompt: self._refuse("bot_input")
  random.seed(seed)
  self._bot = Bot(file.name, read_code(file.name, file.read_bytes()), is_alone=True)
  confine(folder, self._refuse)
  self._bot.load()
  return self._bot.learns

 def choose(self, shape, game) :

  assert self._bot
  if game:
   rows, cols, seed = game
   self._whole_bar = create_chocolate_bar(rows, cols)
   self._bot.seed(seed)
  bar = [labels[:length] for labels, length in zip(self._whole_bar, shape)]
  return self._bot.choose(bar), "chomp_solver" in sys.modules

 def game_over(self, won) :
  assert self._bot
  self._bot.game_over(won)

 def end_output(self, starts_over) :
  self._output.end_line()
  if starts_over:
   self._output.start_over()

 def _stop_flood(self) :
  self._refuse("bot_output")

 def _refuse(self, cause, path = "") :
  assert self._bot
  fault = BotFault(cause, reason=path, **self._bot.tracer.of_frame(None))
  self._refused = self._refused or fault
  raise fault

 def _tell_fault(self, fault) :
  self._output.show_last_lines()
  self._tell("fault", [fault.cause, fault.details])

 def _tell(self, kind, value) :
  self._send(json.dumps([kind, value]))
`,
"chomp_app/bots/cpython/home.py": `

import sys
from pathlib import Path
from types import ModuleType

import chomp_core

_MODULE_NAME = "__bot__"
_OURS = ("chomp_core", "chomp_solver", "chomp_app", "gamekit")
_ROOT = Path(chomp_core.__file__).resolve().parent


class Home:





 def __init__(self, file) :

  self._modules = {_MODULE_NAME: ModuleType(_MODULE_NAME)}
  self.names = vars(self._modules[_MODULE_NAME])
  self.names["__file__"] = str(file)
  self.folder = file.parent
  self._hidden = {}
  self._shared = set()
  folders = [Path(entry).resolve() for entry in sys.path if entry]
  self._libraries = [folder for folder in folders if folder != _ROOT]

  self._path = [str(folder) for folder in (*self._libraries, self.folder, _ROOT)]

 def __enter__(self) :
  ours = [name for name in sys.modules if name.startswith(_OURS)]
  self._hidden = {name: sys.modules.pop(name) for name in ours}
  self._shared = set(sys.modules)
  sys.modules.update(self._modules)
  sys.path, self._path = self._path, sys.path

 def __exit__(self, *_error) :
  own = [name for name in set(sys.modules) - self._shared if self._is_own(name)]
  self._modules = {name: sys.modules.pop(name) for name in own}
  sys.modules.update(self._hidden)
  sys.path, self._path = self._path, sys.path

 def _is_own(self, name) :
  top = name.partition(".")[0]
  if name.startswith(_OURS) or top in self._modules:
   return True
  spec = getattr(sys.modules.get(top), "__spec__", None)
  if spec is None or spec.origin in {"built-in", "frozen"}:
   return False
  places = spec.submodule_search_locations or [spec.origin]
  folder = Path(next(iter(places)) or "").resolve().parent
  return folder.is_relative_to(self.folder) and folder not in self._libraries
`,
"chomp_app/bots/cpython/output.py": `

import io
from collections import deque
from collections.abc import Callable
from typing import Any

_MOST_LINES_SHOWN = 100
_LAST_LINES_KEPT = 20
_LONGEST_LINE = 300
_MOST_PRINTED = 2_000_000
_COST_OF_A_WRITE = 10


class Output(io.RawIOBase):


 def __init__(self, show, on_flood) :
  self._show = show
  self._on_flood = on_flood
  self.start_over()

 def start_over(self) :
  self._line = ""
  self._lines = 0
  self._printed = 0
  self._last_lines = deque(maxlen=_LAST_LINES_KEPT)

 def writable(self) :
  return True

 def write(self, data) :
  self._printed += len(data) + _COST_OF_A_WRITE
  if self._printed > _MOST_PRINTED:
   self._on_flood()
  lines = (self._line + str(data, "utf-8", "replace")).split("\\n")
  self._line = lines.pop()[: _LONGEST_LINE + 1]
  for line in lines:
   self._pass_on(line, "\\n")
  return len(data)

 def end_line(self) :
  if self._line:
   self._pass_on(self._line, "")
   self._line = ""

 def show_last_lines(self) :
  self.end_line()
  while self._last_lines:
   self._show(self._last_lines.popleft())

 def _pass_on(self, line, end) :
  self._lines += 1
  text = (line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…") + end
  if self._lines <= _MOST_LINES_SHOWN:
   self._show(text)
   return
  if not self._last_lines:
   self._show("…\\n")
  self._last_lines.append(text)
`,
"chomp_app/bots/cpython/players.py": `

from __future__ import annotations

import base64
import json
import sys
import zlib
from typing import TYPE_CHECKING

from chomp_app.bots.fault import BotFault, legal_bite
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from chomp_app.match import Match, size_of
from chomp_core import check_winner, chomp, row_lengths
from gamekit.jobs import finish













SECONDS_FOR_A_BITE = 4
_START_OUTPUT_OVER = json.dumps(["end_output", [True]])


class Level:


 def __init__(self, level) :
  self._level = level
  self._computer = Computer()
  self._seed = ""

 def begin_game(self, size, seed) :
  self._seed = seed

 async def choose(self, bar) -> Bite:
  shape = row_lengths(bar)
  dice = zlib.crc32(f"{self._seed} {shape}".encode())
  return allowed_bite(bar, finish(self._computer.choose_move(shape, self._level, dice)))


class SeatedBot:






 def __init__(
 self, hall, name, files, main, seconds
 ) :
  self.name = name
  self.learns = False
  self.uses_solver = False
  self.on_print = None
  self.seconds_to_load = seconds
  self._hall = hall
  self._files = files
  self._main = main
  self._seconds = seconds
  self._seat = None
  self._is_loaded = False
  self._new_game = None
  self._past = []
  self._this_game = []

 def is_seated(self) :
  return bool(self._is_loaded and self._seat and self._seat.is_open)

 async def load(self) -> None:
  if self.is_seated():
   return
  self.leave_seat()
  seat = self._seat = self._hall.take_seat()
  seat.on_print = self.on_print or seat.on_print
  files = {name: base64.b64encode(data).decode() for name, data in self._files.items()}
  await seat.greet()
  arguments = [files, self._main, self.name, bool(self.on_print)]
  self.learns = bool(
  await seat.ask("load", arguments, self.seconds_to_load, "bot_slow_start")
  )
  if self._past:
   await self._recall()
  self._is_loaded = True

 def leave_seat(self) :
  self._is_loaded = False
  if self._seat:
   self._seat.close()

 def rest_until(self, next_use) :
  if self._seat:
   self._seat.next_use = next_use

 def begin_game(self, size, seed) :
  self.prepare_bite(size, seed)
  self._this_game = []

 def prepare_bite(self, size, seed) :
  self._new_game = [*size, f"{seed} {self.name}"]

 async def choose(self, bar) -> Bite:
  shape = row_lengths(bar)
  game, self._new_game = self._new_game, None
  try:
   await self.load()
   match await self._ask("choose", [shape, game], "bot_silent"):
    case [bite, bool(uses_solver)]:
     self.uses_solver |= uses_solver
     return legal_bite(bar, bite)
   raise BotFault("bot_crashed")
  except BotFault as fault:
   fault.shape = shape if self._is_loaded else []
   raise

 async def game_over(self, won) -> None:
  if self.learns and self.is_seated():
   await self._ask("game_over", [won], "bot_slow_end")

 def remember_game(self) :

  self._past += self._this_game
  self._this_game = []

 def forget_all_but_finished_games(self) :

  if self._this_game or not self.learns:
   self._this_game = []
   self.leave_seat()

 async def end_output(self, starts_over) -> None:
  if self._seat and self.is_seated():
   await self._seat.ask("end_output", [starts_over], self._seconds, "bot_crashed")

 async def _ask(self, job, arguments, if_slow) -> Any:
  assert self._seat
  if self.learns:
   self._this_game.append(sys.intern(json.dumps([job, arguments])))
  try:
   return await self._seat.ask(job, arguments, self._seconds, if_slow)
  except BotFault:
   if not self._seat.is_open:
    self._past = []
    self._this_game = []
   raise

 async def _recall(self) -> None:
  """What the bot prints in these games has been shown before."""
  seat = self._seat
  assert seat
  on_print = seat.on_print
  seat.on_print = lambda _line: None
  for question in self._past + [_START_OUTPUT_OVER]:
   job, arguments = json.loads(question)
   try:
    await seat.ask(job, arguments, self._seconds, "bot_silent")
   except BotFault:
    if not seat.is_open:
     self._past = []
     await self.load()
     return
  seat.on_print = on_print


async def play_game(
players, start, seed
) -> tuple[list[Bite], BotFault | None]:
 """Give the bites, and the fault if one ended the game. The player then to move has lost."""
 size = size_of(start)
 bar = Match(size, start=start).bar
 bites = []
 for player in players:
  player.begin_game(size, seed)
 while not check_winner(bar):
  try:
   bite = await players[len(bites) % 2].choose(bar)
  except BotFault as fault:
   return bites, fault
  bites.append(bite)
  bar = chomp(bar, *bite)
 return bites, None
`,
"chomp_app/bots/cpython/referee.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.challenges import CHALLENGES, TRAINING
from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.cpython.players import SECONDS_FOR_A_BITE, Level, SeatedBot, play_game
from chomp_app.bots.draft import LONGEST_CODE
from chomp_app.bots.fault import BotFault
from chomp_app.match import Match









_FILE_NAME = "mybot.py"


class Referee:


 def __init__(self, hall, tell) :
  self._hall = hall
  self._tell = tell
  self._run = None
  self._duel = 0
  self._levels = {}

 async def read_file(self, name, files) -> Answer:
  try:
   [data] = files.values()
   return {"code": read_code(name, data)[: LONGEST_CODE + 1]}
  except BotFault as fault:
   return {"fault": fault.as_data()}

 async def challenge(self, source, seed, name) -> Answer:
  async def play(bot) -> Answer:
   level, sizes, alternates, _ = CHALLENGES[name]
   losses = await self._play_games(bot, level, sizes, alternates, str(seed))
   await bot.end_output(starts_over=False)
   return {
   "won": len(sizes) - len(losses),
   "loss": min(losses, default=None),
   "learns": bot.learns,
   "cheats": bot.uses_solver,
   }

  return await self._answer(source, seed, play)

 async def train(self, source, seed) -> Answer:
  """Give the wins in each round of games."""

  async def play(bot) -> Answer:
   sizes = [TRAINING.size] * TRAINING.games_in_a_round
   curve = []
   for number in range(TRAINING.rounds):
    dice = f"{seed} {number}"
    losses = await self._play_games(bot, TRAINING.level, sizes, False, dice)
    curve.append(len(sizes) - len(losses))
   await bot.end_output(starts_over=True)
   return {"curve": curve}

  return await self._answer(source, seed, play)

 async def choose(
 self, source, seed, duel, size, shape
 ) -> Answer:
  async def play(bot) -> Answer:
   bot.prepare_bite(size, f"{duel} {shape}")
   bite = await bot.choose(Match(size, start=shape).bar)
   await bot.end_output(starts_over=False)
   return {"bite": bite}

  self._enter_duel(source, seed, duel)
  return await self._answer(source, seed, play)

 async def end_game(self, source, seed, duel, won) -> Answer:
  async def tell(bot) -> Answer:
   await bot.game_over(won)
   bot.remember_game()
   await bot.end_output(starts_over=True)
   return {}

  self._enter_duel(source, seed, duel)
  return await self._answer(source, seed, tell)

 def _enter_duel(self, source, seed, duel) :
  if duel != self._duel:
   self._duel = duel
   self._bot_of(source, seed).forget_all_but_finished_games()

 async def _answer(
 self, source, seed, job
 ) -> Answer:
  bot = self._bot_of(source, seed)
  try:
   await bot.load()
   self._hall.prepare_spare()
   return await job(bot)
  except BotFault as fault:
   self._hall.prepare_spare()
   return {"fault": fault.as_data()}

 def _bot_of(self, source, seed) :
  if not self._run or self._run[0] != seed:
   if self._run:
    self._run[1].leave_seat()
   files = {_FILE_NAME: source.encode()}
   bot = SeatedBot(self._hall, str(seed), files, _FILE_NAME, SECONDS_FOR_A_BITE)
   bot.on_print = self._tell
   self._run = (seed, bot)
  return self._run[1]

 async def _play_games(
 self, bot, level, sizes, alternates, seed
 ) -> list[Loss]:
  """Play a game on each bar. In one that the bot began, it had a win to throw away."""
  computer = self._levels.setdefault(level, Level(level))
  losses = []
  for index, (rows, cols) in enumerate(sizes):
   is_second = alternates and index % 2 == 1
   players = (computer, bot) if is_second else (bot, computer)
   bites, fault = await play_game(players, [cols] * rows, f"{seed} {index}")
   if fault:
    raise fault
   has_won = players[len(bites) % 2] is computer
   await bot.game_over(has_won)
   bot.remember_game()
   if not has_won:
    losses.append((is_second, len(bites), (rows, cols), bites))
  return losses
`,
"chomp_app/bots/cpython/seats.py": `




from __future__ import annotations

import json
import math
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.waiting import Awaited
from chomp_app.bots.fault import CAUSES, FATAL, BotFault, fault_from













_SECONDS_TO_START = 90
_SECONDS_OF_GRACE = 0.5
_MOST_NEWS = 1000
_FIRST_HEAP_MEGABYTES = 32


class Seat:
 def __init__(self, pythons, number) :
  self.is_open = True
  self.megabytes = _FIRST_HEAP_MEGABYTES
  self.next_use = 0.0
  self.on_print = lambda _line: None
  self._pythons = pythons
  self._number = number
  self._reply = None
  self._seconds_left = 0.0
  self._if_slow = ""
  self._news = 0
  pythons.start(number)

 async def ask(self, job, arguments, seconds, if_slow) -> Any:
  """Give the answer, or raise the bot's fault."""
  if not self.is_open:
   raise BotFault("bot_crashed")
  self._reply = Awaited()
  self._seconds_left = seconds + _SECONDS_OF_GRACE
  self._if_slow = if_slow
  self._news = 0
  self._pythons.send(self._number, json.dumps([job, arguments, seconds, if_slow]))
  answer = await self._reply
  if isinstance(answer, BotFault):
   answer.details["seconds"] = f"{seconds:g}"
   raise answer
  return answer

 async def greet(self) -> None:
  await self.ask("greet", [], _SECONDS_TO_START, "bot_crashed")

 def is_busy(self) :
  return self._reply is not None

 def hear(self, text) :
  self._news += 1
  kind, value = _read_message(text)
  if self._news > _MOST_NEWS or (kind == "answer" and not self._reply):
   self._fail(BotFault("bot_crashed"))
  elif kind == "print":
   self.on_print(value)
  elif kind == "megabytes":
   self.megabytes = max(self.megabytes, value)
  elif kind == "fault" and value.cause in FATAL:
   self._fail(value)
  else:
   self._give(value)

 def tick(self, seconds) :
  self._seconds_left -= seconds
  if self._reply and self._seconds_left < 0:
   self._fail(BotFault(self._if_slow))

 def close(self) :

  self._reply = None
  self._end()

 def _end(self) :
  if self.is_open:
   self.is_open = False
   self._pythons.end(self._number)

 def _fail(self, fault) :
  self._end()
  self._give(fault)

 def _give(self, answer) :
  reply, self._reply = self._reply, None
  if reply:
   reply.give(answer)


class Hall:


 def __init__(self, pythons, most_megabytes = math.inf) :
  self._pythons = pythons
  self._most_megabytes = most_megabytes
  self._seats = {}
  self._count = 0
  self._spare = None

 def take_seat(self) :
  seat = self._spare if self._spare and self._spare.is_open else self._new_seat()
  self._spare = None
  return seat

 def prepare_spare(self) :

  self._spare = self.take_seat()

 def hear(self, number, text) :
  seat = self._seats.get(number)
  if seat and seat.is_open:
   seat.hear(text)

 def tick(self, seconds) :
  self._make_room(0)
  for seat in list(self._seats.values()):
   seat.tick(seconds)

 def interrupt(self) :

  for seat in self._seats.values():
   if seat.is_busy():
    seat.close()

 def clear(self) :
  for seat in self._seats.values():
   seat.close()

 def _make_room(self, megabytes) :

  self._seats = {number: seat for number, seat in self._seats.items() if seat.is_open}
  megabytes += sum(_cost_of(seat.megabytes) for seat in self._seats.values())
  for seat in sorted(self._seats.values(), key=lambda seat: -seat.next_use):
   if seat.next_use and megabytes > self._most_megabytes:
    megabytes -= _cost_of(seat.megabytes)
    seat.close()

 def _new_seat(self) :
  self._make_room(_cost_of(_FIRST_HEAP_MEGABYTES))
  self._count += 1
  self._seats[self._count] = Seat(self._pythons, self._count)
  return self._seats[self._count]


def _cost_of(heap_megabytes) :

 return 20 + heap_megabytes * 5 // 4


def _read_message(text) :
 try:
  message = json.loads(text)
 except (ValueError, RecursionError):
  message = None
 match message:
  case ["answer", answer]:
   return "answer", answer
  case ["print", str(line)]:
   return "print", line.encode(errors="replace").decode()
  case ["megabytes", int(megabytes)]:
   return "megabytes", megabytes
  case ["fault", [str(cause), dict(details)]] if cause in CAUSES:
   return "fault", fault_from({"cause": cause, "details": details, "shape": []})
 return "fault", BotFault("bot_crashed")
`,
"chomp_app/bots/cpython/tracer.py": `

import os
import traceback
from pathlib import Path
from types import FrameType

_CALLS_SHOWN = 3


class Tracer:


 def __init__(self, name, folder) :
  self._name = name
  self._folder = str(folder) + os.sep

 def of_error(self, error) :
  report = traceback.TracebackException.from_exception(error)
  details = self._details(self._own(report.stack), "".join(report.format_exception_only()))
  if isinstance(error, SyntaxError) and error.filename == self._name:
   details["line"] = error.lineno or ""
  return details

 def of_frame(self, frame) :
  return self._details(self._own(traceback.extract_stack(frame))[-_CALLS_SHOWN:], "")

 def _own(self, stack) :
  return [
  call
  for call in stack
  if call.filename == self._name or call.filename.startswith(self._folder)
  ]

 def _details(self, calls, message) :
  lines = [call.lineno for call in calls if call.filename == self._name]
  trace = "".join(traceback.format_list(calls)) + message
  return {
  "line": lines[-1] if lines else "",
  "trace": trace.replace(self._folder, "").rstrip(),
  }
`,
"chomp_app/bots/cpython/waiting.py": `





from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING








class Awaited:


 def __init__(self) :
  self.waiter = None

 def __await__(self) :
  return (yield self)

 def give(self, value = None) :
  if self.waiter:
   run(self.waiter, value)


def run(work, value = None) :

 with suppress(StopIteration):
  work.send(value).waiter = work


async def side_by_side(next_work, lanes) -> None:
 """\`next_work\` gives something that can begin now, if there is any. End when nothing is left."""
 all_done = Awaited()
 busy = 0

 async def lane() -> None:
  nonlocal busy
  busy += 1
  while work := next_work():
   if busy < lanes:
    run(lane())
   await work
  busy -= 1
  if not busy:
   all_done.give()

 run(lane())
 if busy:
  await all_done
`,
"chomp_app/bots/cpython/walls.py": `





import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

_CHANGES = {
"open": (0,),
"os.chflags": (0,),
"os.chmod": (0,),
"os.chown": (0,),
"os.link": (0, 1),
"os.mkdir": (0,),
"os.remove": (0,),
"os.removexattr": (0,),
"os.rename": (0, 1),
"os.rmdir": (0,),
"os.setxattr": (0,),
"os.symlink": (0, 1),
"os.truncate": (0,),
"os.utime": (0,),
"shutil.copyfile": (1,),
"shutil.rmtree": (0,),
"sqlite3.connect": (0,),
"_winapi.CopyFile2": (1,),
"_winapi.CreateFile": (0,),
"_winapi.CreateJunction": (0, 1),
}
_LISTINGS = {"os.listdir", "os.scandir"}
_NETWORK = {
"http.client.connect",
"socket.bind",
"socket.connect",
"socket.getaddrinfo",
"socket.gethostbyaddr",
"socket.gethostbyname",
"socket.getnameinfo",
"socket.sendmsg",
"socket.sendto",
}
_PROGRAMS = {
"os.exec",
"os.fork",
"os.forkpty",
"os.kill",
"os.killpg",
"os.posix_spawn",
"os.spawn",
"os.startfile",
"os.system",
"subprocess.Popen",
"webbrowser.open",
"_winapi.CreateProcess",
}

_PROCESS_MODULES = {"multiprocessing.popen_spawn_posix", "multiprocessing.resource_tracker"}


def confine(folder, refuse) :





 def check_read(path) :
  place = _place_of(path, folder)
  if place.is_relative_to(folder.parent) and not place.is_relative_to(folder):
   refuse("bot_reads", os.fsdecode(path))

 def check_write(path) :
  if path != os.devnull and not _place_of(path, folder).is_relative_to(folder):
   refuse("bot_writes", os.fsdecode(path))

 def hook(event, arguments) :
  if event in _LISTINGS or (event == "open" and not arguments[2] & _WRITING):
   check_read(arguments[0] or ".")
  elif event in _CHANGES:
   for index in _CHANGES[event]:
    check_write(arguments[index])
  elif event in _NETWORK:
   refuse("bot_network", "")
  elif event in _PROGRAMS or (event == "import" and arguments[0] in _PROCESS_MODULES):
   refuse("bot_programs", "")

 sys.addaudithook(hook)


def _place_of(path, folder) :

 return folder if isinstance(path, int) else Path(os.fsdecode(path)).resolve()
`,
"chomp_app/bots/draft.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.texts import TEXTS
from gamekit.language import Refusal, excerpt





LONGEST_CODE = 100_000
STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Return (row, col), counted from 0."""
    shape = row_lengths(bar)  # Such as [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # The last block. Can you do better?
'''
SWEDISH_STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Returnera (rad, kolumn), räknade från 0."""
    shape = row_lengths(bar)  # Till exempel [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # Sista blocket. Kan du göra det bättre?
'''
_DIVIDER = "\\n\\n# " + "-" * 40 + "\\n# "


class Draft:


 def __init__(self) :
  self.code = STARTER
  self.kept = []
  self.refusal = None

 def edit(self, code) :
  if code != self.code:
   self.refusal = None
  self.code = STARTER if code == SWEDISH_STARTER else code

 def shown_in(self, language) :

  return SWEDISH_STARTER if (self.code, language) == (STARTER, "sv") else self.code

 def open_file(self, name, code) :
  if len(code) > LONGEST_CODE:
   self.refuse("bot_file_too_long", name)
  elif not code.strip():
   self.refuse("bot_file_empty", name)
  else:
   self.replace(code)

 def refuse(self, cause, file_name = "") :
  self.refusal = TEXTS.refusal(cause, name=excerpt(file_name, 40), limit=LONGEST_CODE)

 def replace(self, code) :
  self._put(code, self._own_code() + self.kept)

 def restore(self) :

  if self.kept:
   self._put(self.kept[0], self.kept[1:] + self._own_code())

 def keep(self, versions) :
  self.kept = []
  for code in versions:
   if code and code != self.code and code not in self.kept:
    self.kept.append(code)

 def complaint(self, say) :
  return say(self.refusal.key, **self.refusal.values) if self.refusal else ""

 def _own_code(self) :
  return [self.code] if self.code.strip() and self.code != STARTER else []

 def _put(self, code, kept) :
  self.refusal = None
  self.edit(code)
  self.keep(kept)


def write_code(code) :
 return "[" + code + "]"


def read_code(fields, key) :
 return fields.text(key)[1:-1]


def joined(ours, theirs) :

 known = _bots_in(ours) + [STARTER]
 new = [bot for bot in _bots_in(theirs) if not any(bot in own for own in known)]
 if not new:
  return ours
 if ours == STARTER or ours in theirs:
  return theirs
 both = ours + "".join([_DIVIDER + bot.replace("\\n", "\\n# ") for bot in new])
 if len(both) > LONGEST_CODE:
  raise TEXTS.refusal("bots_too_long", limit=LONGEST_CODE)
 return both


def _bots_in(code) :

 first, *others = code.split(_DIVIDER)
 return [first] + [comments.replace("\\n# ", "\\n") for comments in others]
`,
"chomp_app/bots/editor_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import to_js

from chomp_app.bots.draft import LONGEST_CODE
from chomp_app.bots.source import indent_unit
from gamekit.web import dom








_SHORT_NAMES = {
"Decoration": ("codemirror_view", "a"),
"EditorView": ("codemirror_view", "E"),
"highlightSpecialChars": ("codemirror_view", "m"),
"keymap": ("codemirror_view", "k"),
"lineNumbers": ("codemirror_view", "i"),
"bracketMatching": ("codemirror_language", "c"),
"defaultHighlightStyle": ("codemirror_language", "d"),
"indentOnInput": ("codemirror_language", "a"),
"indentUnit": ("codemirror_language", "i"),
"syntaxHighlighting": ("codemirror_language", "b"),
"tags": ("codemirror_language", "t"),
}
_ESCAPE_MS = 60_000


class Editor:


 def __init__(
 self,
 on_edit,
 on_too_long,
 on_run,
 ) :
  self._on_edit = on_edit
  self._on_too_long = on_too_long
  self._on_run = on_run
  self._code = None
  self._error_line = 0
  self._unit = ""
  self._view = None
  self._is_fetching = False
  self._box = None
  dom.by_id("editor-frame").addEventListener("keydown", self._on_key, True)
  dom.on_click("undo-code", lambda: self._chunks.codemirror_commands.undo(self._view))

 def fetch(self) :
  if not (self._view or self._is_fetching):
   self._is_fetching = True
   js.extras.editor(self._take_over)

 def draw(self, code, error_line) :
  if code != self._code:
   self._code = code
   if self._box:
    self._box.value = code
   else:
    dom.set_text("shown-code", code)
  if error_line != self._error_line:
   self._error_line = error_line
   self._mark_error()

 def _admit(self, change) :
  document = change.newDoc
  if document.length <= LONGEST_CODE or len(_text_of(document)) <= LONGEST_CODE:
   return True
  js.window.setTimeout(self._on_too_long, 0)
  return False

 def _report(self) :
  code = _text_of(self._view.state.doc)
  if code != self._code:
   self._code = code
   self._on_edit(code)

 def _on_key(self, event) :
  if event.key == "Enter" and (event.ctrlKey or event.metaKey):
   event.preventDefault()
   self._on_run()
  elif event.key == "Escape" and self._view:
   self._view.setTabFocusMode(_ESCAPE_MS)

 def _take_over(self, chunks) :
  self._is_fetching = False
  dom.show("no-editor", not chunks)
  if not chunks:
   return
  self._chunks = chunks
  self._indenting = chunks.codemirror_state.Compartment.new()
  self._marking = chunks.codemirror_state.Compartment.new()
  settings = {"doc": self._code, "extensions": self._extensions()}
  self._view = self._part("EditorView").new(to_js(settings))
  dom.by_id("shown-code").replaceWith(self._view.dom)
  js.guards.adoptBlockedStyles()
  self._box = js.guards.actAsBox(self._view)
  self._follow_indentation()
  self._mark_error()
  dom.by_id("workshop").classList.add("has-editor")

 def _extensions(self) :
  part = self._part
  commands = self._chunks.codemirror_commands
  attributes = {
  "id": "editor",
  "tabindex": "0",
  "aria-labelledby": "editor-label",
  "aria-describedby": "editor-keys",
  }
  keys = commands.defaultKeymap.concat(commands.historyKeymap, commands.indentWithTab)
  return [
  self._chunks.codemirror_lang.python(),
  commands.history(),
  part("keymap").of(keys),
  part("lineNumbers")(),
  part("bracketMatching")(),
  part("indentOnInput")(),
  part("highlightSpecialChars")(to_js({"addSpecialChars": js.RegExp.new("\\\\u00a0")})),
  part("syntaxHighlighting")(self._colours()),
  part("EditorView").contentAttributes.of(to_js(attributes)),
  self._chunks.codemirror_state.EditorState.changeFilter.of(self._admit),
  part("EditorView").updateListener.of(self._on_update),
  self._indenting.of(js.Array.new()),
  self._marking.of(js.Array.new()),
  ]

 def _colours(self) :

  tags = self._part("tags")
  kinds = [
  (tags.keyword, "keyword"),
  (tags.literal, "literal"),
  (tags.string, "string"),
  (tags.comment, "comment"),
  (tags.function(tags.definition(tags.variableName)), "name"),
  (tags.definition(tags.className), "name"),
  ]
  styles = [{"tag": tag, "class": "code-" + kind} for tag, kind in kinds]
  return self._part("defaultHighlightStyle").constructor.define(to_js(styles))

 def _part(self, name) :
  chunk, short_name = _SHORT_NAMES[name]
  return getattr(getattr(self._chunks, chunk), short_name)

 def _on_update(self, update) :
  if update.docChanged:
   self._report()
  if update.docChanged or update.selectionSet:
   self._follow_indentation()

 def _follow_indentation(self) :
  state = self._view.state
  unit = indent_unit(self._code or "", state.doc.lineAt(state.selection.main.head).number)
  if unit != self._unit:
   self._unit = unit
   self._change(self._indenting.reconfigure(self._part("indentUnit").of(unit)))

 def _mark_error(self) :
  if not self._view:
   return
  view, decoration = self._part("EditorView"), self._part("Decoration")
  doc = self._view.state.doc
  marks = decoration.none
  if self._error_line:
   start = getattr(doc.line(min(self._error_line, doc.lines)), "from")
   marks = decoration.set(decoration.line(to_js({"class": "error-line"})).range(start))

   self._view.scrollDOM.scrollTop = self._view.lineBlockAt(start).top - 80
  self._change(self._marking.reconfigure(view.decorations.of(marks)))

 def _change(self, effect) :
  self._view.dispatch(to_js({"effects": effect}))


def _text_of(document) :

 return str(js.guards.editorText(document, 2 * LONGEST_CODE + 2))
`,
"chomp_app/bots/fault.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_core import chomp
from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt







_TIMEOUTS = ("bot_silent", "bot_slow_start", "bot_slow_end")
STRAY_FAULTS = ("bot_stray_quote", "bot_stray_space")

FATAL = _TIMEOUTS + ("bot_memory", "bot_crashed", "bot_too_deep")
_MISTAKES = ("bot_no_function", "bot_not_a_bite", "bot_illegal")
_ERRORS = ("bot_raised", "bot_unhashable", "bot_no_module")
_REFUSED = ("bot_input", "bot_output", "bot_writes", "bot_reads", "bot_network", "bot_programs")
_UNREADABLE = ("bot_file_not_text", "bot_bad_notebook")
CAUSES = FATAL + STRAY_FAULTS + _MISTAKES + _REFUSED + _ERRORS + _UNREADABLE
_DETAILS = ("name", "line", "trace", "bite", "reason", "seconds")
_LONGEST_TRACE = 16
_LONGEST_LINE = 300

_REASONS = {
"is poisoned": "why_poison",
"no block at": "why_gone",
"negative index": "why_negative",
}


class BotFault(Exception):





 def __init__(self, cause, **details) :
  super().__init__(cause)
  self.cause = cause
  self.details = {key: _shortened(str(details.get(key, ""))) for key in _DETAILS}
  self.shape = []

 def line(self) :

  return whole_number(self.details["line"]) or 0

 def message(self, say) :
  values = dict(self.details)
  for sign, key in _REASONS.items():
   if sign in self.details["reason"]:
    values["reason"] = Phrase(key, bite=values["bite"])
  return say(self.cause, **values)

 def words(self, say) :
  position = say("bot_rows", position=write_shape(self.shape)) if self.shape else ""
  parts = [self.message(say), self.details["trace"], position]
  return "\\n".join([part for part in parts if part])

 def as_data(self) :
  return {"cause": self.cause, "details": self.details, "shape": self.shape}


def fault_from(data) :
 fault = BotFault(data["cause"], **{key: data["details"].get(key, "") for key in _DETAILS})
 fault.shape = data["shape"]
 return fault


def legal_bite(bar, bite) :

 if not (isinstance(bite, (tuple, list)) and [type(part) for part in bite] == [int, int]):
  raise BotFault("bot_not_a_bite", bite=excerpt(repr(bite), 60))
 row, col = bite
 try:
  chomp(bar, row, col)
 except ValueError as error:
  raise BotFault("bot_illegal", bite=excerpt(repr((row, col)), 60), reason=error) from None
 return row, col


def _shortened(text) :

 lines = text.replace("\\t", "    ").split("\\n")
 if len(lines) > _LONGEST_TRACE:
  lines[_LONGEST_TRACE // 2 : -_LONGEST_TRACE // 2] = ["  …"]
 return "\\n".join([excerpt(line, _LONGEST_LINE) for line in lines])
`,
"chomp_app/bots/sandbox.py": `

from __future__ import annotations

from typing import TYPE_CHECKING








class Python:


 def __init__(self) :
  self.retry()

 def retry(self) :
  self.state = "fetching"
  self.percent_fetched = 0

 def is_out_of_reach(self) :
  return self.state in {"missing", "unfit"}

 def words(self, say) :
  return say("python_" + self.state, percent=self.percent_fetched)


class Errand:





 def __init__(
 self,
 job,
 arguments,
 then,
 on_news = None,
 parcel = None,
 ) :
  self.job = job
  self.arguments = arguments
  self.then = then
  self.on_news = on_news
  self.parcel = parcel

 def is_same(self, other) :
  if not other or other.parcel is not self.parcel:
   return False
  return (other.job, other.arguments) == (self.job, self.arguments)
`,
"chomp_app/bots/source.py": `

from __future__ import annotations


_QUOTES = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'"}
_SPACES = {"\\u00a0": " ", "\\u202f": " ", "\\u2007": " "}
_PLAIN = _QUOTES | _SPACES
_USUAL_INDENT = "    "
_OWN_HEADERS = ("def game_over(bar", "def game_over(board", "def game_over()")


def stray_character(code) :

 for number, (line, plain) in enumerate(zip(code.split("\\n"), mended(code).split("\\n"))):
  for char, plain_char in zip(line, plain):
   if char != plain_char:
    return "quote" if char in _QUOTES else "space", number + 1
 return None


def mended(code) :

 if not any(char in code for char in _PLAIN):
  return code
 chars = list(code)
 at = 0
 while at < len(chars):
  is_stray = chars[at] in _PLAIN
  chars[at] = _PLAIN.get(chars[at], chars[at])
  if chars[at] == "#":
   while at < len(chars) and chars[at] != "\\n":
    at += 1
  elif chars[at] in "'\\"":
   at = _past_string(chars, at, is_stray)
  else:
   at += 1
 return "".join(chars)


def _past_string(chars, start, began_curly) :

 quote = chars[start]

 def quotes_at(at, count) :
  found = [
  _QUOTES.get(char, char) if began_curly else char for char in chars[at : at + count]
  ]
  if found != [quote] * count:
   return False
  chars[at : at + count] = found
  return True

 width = 3 if quotes_at(start, 3) else 1
 at = start + width
 while at < len(chars) and (width == 3 or chars[at] != "\\n"):
  if quotes_at(at, width):
   return at + width
  at += 2 if chars[at] == "\\\\" else 1
 return at


def indent_unit(code, line_number) :

 unit = ""
 is_after_header = False
 for number, line in enumerate(code.split("\\n")):
  words = line.split("#")[0].strip()
  if not words:
   continue
  if unit and number >= line_number:
   break
  indent = line[: len(line) - len(line.lstrip(" \\t"))]
  if is_after_header and indent:
   unit = "\\t" if "\\t" in indent else indent
  is_after_header = not indent and words.endswith(":")
 return unit or _USUAL_INDENT


def has_own_game_over(code) :

 lines = [line.split("#")[0].strip() for line in code.split("\\n") if "game_over(" in line]
 if any(line.startswith("def game_over(won") for line in lines):
  return False
 is_called = any("game_over(" in line and not line.startswith("def ") for line in lines)
 return is_called or any(line.startswith(_OWN_HEADERS) for line in lines)
`,
"chomp_app/bots/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position
from chomp_app.bots.challenges import TRAINING, TRAINING_BAR
from chomp_app.bots.draft import STARTER, Draft, joined, read_code, write_code
from chomp_app.bots.fault import STRAY_FAULTS, BotFault, fault_from
from chomp_app.bots.sandbox import Errand, Python
from chomp_app.bots.source import mended
from chomp_app.bots.texts import TEXTS
from chomp_app.bots.trial import Trial
from chomp_app.computer.replay import Replay
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match, size_of, write_size
from chomp_app.mode import Mode
from chomp_core import COLS, ROWS, row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase













_REFEREE = "bots.cpython.referee.Referee."
_BOT_FIRST = ("replay_bot", "replay_computer")


class BotMode(Mode):





 texts = TEXTS
 runner = "bots.web.runner.Runner"
 scene: str
 match: Match
 fault: BotFault | None
 replay: Replay | None

 def __init__(self, seed) :
  self.draft = Draft()
  self.trial = Trial(seed)
  self._source = ""
  self.duel_bar = ""
  self._duel_side = ""
  self._duel_seed = 0
  self._duels = 0
  self.python = Python()
  self._opening = []
  self._replay_names = _BOT_FIRST
  self.turn = ComputerTurn()
  self._set_scene("idle")

 @classmethod
 def create(cls, router) :
  return cls(router.random.below(LARGEST_NUMBER))

 def leave(self) :
  self._opening = []
  if self.is_running():
   self.give_up("bot_left")



 @property
 def code(self) :
  return self.draft.code

 def edit(self, code) :

  if code != self.code:
   self.trial.clear()
  self.draft.edit(code)

 def refuse_edit(self) :
  self.draft.refuse("bot_too_long")

 def open_file(self, name, files, problem = "") :

  if problem == "too_large":
   self.draft.refuse("bot_file_too_long", name)
  elif problem:
   self.draft.refuse("bot_file_empty", name)
  elif self.python.is_out_of_reach():
   self.draft.refuse("bot_no_python", name)
  else:
   self._opening.append((name, files))

 def set_name(self, text) :
  self.router.game.set_name(text)

 def file_name(self) :

  name = "".join([char for char in self.router.game.name if char not in '\\\\/:*?"<>|'])
  return (name.strip(" ._") or "mybot") + ".py"

 def start_over(self) :
  self.draft.replace(STARTER)
  self._follow_new_code()

 def restore(self) :
  self.draft.restore()
  self._follow_new_code()

 def mend(self) :
  self.edit(mended(self.code))
  self.fault = None



 def run(self) :
  self._launch("idle")
  self.trial.start()

 def duel(self) :

  shape = read_position(self.duel_bar or self.usual_duel_bar(), LONGEST_SIDE_IN_PAGE)
  self._launch("duel")
  if self.trial.is_running():
   self.trial.drop_bot()
  self._duel_seed = self.trial.seed
  self._duels += 1
  self.match = Match(size_of(shape), "easy", self.duel_side(), shape)

 def choose_duel_bar(self, text) :
  self.duel_bar = text.strip()

 def choose_duel_side(self, side) :
  self._duel_side = side

 def stop(self) :
  if self.is_running():
   self.give_up("bot_stopped")

 def give_up(self, cause) :
  self.fault = BotFault(cause)
  if self.trial.is_running():
   self.trial.drop_bot()
  if self.scene == "duel":
   self.scene = "idle"

 def retry_python(self) :
  self.python.retry()
  self.draft.refusal = None
  self.fault = None

 def lose_python(self) :
  for name, _ in self._opening:
   self.draft.refuse("bot_no_python", name)
  self._opening = []
  if self.is_running():
   self.give_up("bot_no_python")
  self.trial.drop_bot()

 def replay_loss(self, name) :
  loss = self.trial.lost_game(name)
  assert loss
  is_second, _, (rows, cols), bites = loss
  self.replay = Replay([cols] * rows, bites)
  self._replay_names = ("replay_computer", "replay_bot") if is_second else _BOT_FIRST
  self.match = self.replay.match
  self.scene = "replay"
  self.turn.cancel()

 def bite(self, bite, rest) :
  if self.scene != "duel":
   raise TEXTS.refusal("bot_not_playing")
  self.match.check_turn()
  self.match.take(bite, rest)

 def note_output(self, line) :
  self.output.append(line)

 def is_running(self) :
  return self._run_errand() is not None



 def usual_duel_bar(self) :

  return write_size(TRAINING.size if self.trial.curve else (ROWS, COLS))

 def duel_side(self) :

  return self._duel_side or ("first" if self.trial.curve else "second")

 def bar(self) :
  return self.match.bar

 def size(self) :
  return self.match.size

 def marks(self) :
  return self.replay.marks() if self.replay else self.turn.marks()

 def trap_shown(self) :
  return self.replay.missed_trap() if self.replay else []

 def trap_on_bar(self) :
  return self.trap_shown()

 def status(self, say) :
  if self.scene == "duel":
   return self._duel_status(say)
  if self.replay:
   names = [say(key) for key in self._replay_names]
   return say("bot_replay"), self.replay.words(names, say, is_exact=True)
  trial = self.trial
  if self._opening and self.python.state != "ready":
   return say("code"), say("bot_file_waiting")
  if trial.is_running() and self.python.state != "ready":
   return say("code"), say("bot_waiting")
  if trial.is_running():
   return say("code"), say("bot_training" if trial.is_training() else "bot_running")
  advice = say("bot_failed_here" if self.scene == "fault" else "bot_help")
  return say("code"), trial.summary(say) or advice

 def _duel_status(self, say) :
  match = self.match
  is_bot = match.is_computer(match.winner() or match.player())
  if match.winner():
   message = say("bot_wins" if is_bot else "you_win")
  else:
   message = say("bot_to_move" if is_bot else "your_turn")
  if self.code != self._source:
   return message, say("bot_duel_old")
  if self.trial.curve:
   return message, say("bot_duel_trained", size=TRAINING_BAR)
  return message, "" if match.winner() else say("bot_duel")

 def task(self) :
  if self.replay:
   return self.replay.task()
  return self.turn.biting(self.match.bar, self.match.take)

 def errand(self) :
  if self._opening:
   name, files = self._opening[0]
   return Errand(_REFEREE + "read_file", [name], self._take_file, parcel=files)
  return self._run_errand()

 def _run_errand(self) :
  seed = self._duel_seed if self.scene == "duel" else self.trial.seed

  def errand(job, arguments, then) :
   bot = [self._source, seed]
   return Errand(_REFEREE + job, bot + arguments, then, self.note_output)

  match = self.match
  if self.trial.is_training():
   return errand("train", [], self._take_curve)
  if self.trial.is_running():
   return errand("challenge", [self.trial.next_challenge()], self._take_result)
  if self.scene == "duel" and match.winner() and not self._is_told:
   has_won = match.winner() == match.computer
   return errand("end_game", [self._duels, has_won], self._take_end)
  if self.scene == "duel" and match.computer_moves_at(match.at) and not self.turn.aim:
   shape = row_lengths(match.bar)
   return errand("choose", [self._duels, match.size, shape], self._take_bite)
  return None

 def last_bite(self) :
  return self.match.last_bite()

 def is_unaided(self) :
  return True

 def save_fields(self) :
  own = [
  ("code", write_code(self.code)),
  ("duel_bar", self.duel_bar),
  ("duel_side", self._duel_side),
  ]
  kept = [(f"kept_{n}", write_code(code)) for n, code in enumerate(self.draft.kept, 1)]
  self.save_parts = {key: (key,) for key, _ in kept}
  return own + list(kept)

 def read_save(self, fields) :
  code = read_code(fields, "code")
  keys = sorted([(len(key), key) for key in fields.unread_keys() if key.startswith("kept_")])
  kept = [read_code(fields, key) for _, key in keys]
  bar = fields.text("duel_bar")
  side = fields.choice("duel_side", PLAYERS, "")

  def put_in_force() :
   self.edit(code)
   self.draft.keep(kept)
   self.duel_bar = bar
   self._duel_side = side

  return put_in_force

 def merge_save(self, fields) :
  other = BotMode(0)
  other.read_save(fields)()
  both = joined(self.code, other.code)

  def put_in_force() :
   if both not in {self.code, other.code}:
    self.router.notify(Phrase("bots_joined"))
   self.edit(both)
   self.draft.keep(self.draft.kept + other.draft.kept)

  return put_in_force

 def complaint(self, say) :
  return self.draft.complaint(say) or (self.fault.words(say) if self.fault else "")

 def error_line(self) :

  return self.fault.line() if self.fault and self.code == self._source else 0

 def can_mend(self) :
  return self.fault is not None and self.fault.cause in STRAY_FAULTS

 def board_look(self) :

  return 0 if self.scene in {"idle", "fault"} else super().board_look()

 def _follow_new_code(self) :
  self.trial.clear()
  self._set_scene("idle")

 def _set_scene(self, scene) :
  self.scene = scene
  self.match = Match()
  self.replay = None
  self.fault = None
  self.output = []
  self._is_told = False
  self.turn.cancel()

 def _launch(self, scene) :
  if self.python.is_out_of_reach():
   raise TEXTS.refusal("bot_no_python")
  self._set_scene(scene)
  self.draft.refusal = None
  self._source = self.code

 def _is_fault(self, answer) :
  if "fault" in answer:
   self.trial.drop_bot()
   self._show_fault(fault_from(answer["fault"]))
  return "fault" in answer

 def _show_fault(self, fault) :
  self.fault = fault
  self.replay = None
  self.scene = "fault" if fault.shape else "idle"
  if fault.shape:
   self.match = Match(size_of(fault.shape), start=fault.shape)

 def _take_file(self, answer) :
  name, _ = self._opening.pop(0)
  if "fault" in answer:
   self.draft.refuse(answer["fault"]["cause"], name)
   return
  self.draft.open_file(name, answer["code"])
  if not self.draft.refusal:
   self._follow_new_code()

 def _take_result(self, answer) :

  if "fault" in answer and answer["fault"]["cause"] in {"bot_silent", "bot_slow_end"}:
   self.trial.take_timeout()
   if not self.fault:
    self._show_fault(fault_from(answer["fault"]))
  elif not self._is_fault(answer):
   self.trial.take_result(answer)

 def _take_curve(self, answer) :
  if not self._is_fault(answer):
   self.trial.take_curve(answer["curve"])

 def _take_bite(self, answer) :
  if not self._is_fault(answer):
   self.turn.take_aim(self.match.bar, answer["bite"])

 def _take_end(self, answer) :
  if not self._is_fault(answer):
   self._is_told = True
`,
"chomp_app/bots/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"part_bot": "your bot", "part_kept": "an earlier version of your bot", "code": "Write a bot", "bot_help": "Change the code, and press Run.", "bot_running": "Your bot is playing the challenges…", "bot_failed_here": "Your bot failed in this position.", "bot_not_playing": "Press “Play my bot” to play on this bar.", "bot_duel": "You are playing your own bot.", "bot_duel_trained": "Your bot was trained on {size}, moving first, and goes on learning.", "bot_duel_old": "This game is against the old code. Press “Play my bot” to meet the new.", "bot_summary": "Your bot passed {passed} of {count} challenges.", "bot_wins": "Your bot wins", "bot_to_move": "Your bot is to move", "bot_replay": "A game that your bot lost", "replay_bot": "Your bot", "replay_forfeit": "{name} fails to bite here, and forfeits.", "replay_loss": "Replay a loss", "challenge_legal": "1. Take any legal bite.", "challenge_easy": "2. Beat easy.", "challenge_square": "3. Win every square.", "challenge_two_rows": "4. Win every bar with two rows.", "challenge_medium": "5. Beat medium.", "bot_legal": "✓ Passed.", "bot_passed": "✓ {won} of {games} won.", "bot_fell_short": "✗ {won} of {games} won. You need {needed}.", "bot_no_function": "There is no function named choose_bite.", "bot_not_a_bite": "choose_bite returned {bite}. It must return two whole numbers, (row, col), counted from 0.", "bot_illegal": "choose_bite returned {bite}, which is illegal: {reason}. Rows and columns are counted from 0.", "why_poison": "that block is poisoned", "why_gone": "there is no block at {bite}", "why_negative": "an index is negative", "bot_raised": "The bot raised an error.", "bot_unhashable": "A list, such as the bar, cannot be the key of a cache, a dict or a set. So @cache cannot go on choose_bite. Put it on a function of your own, and call that with tuple(row_lengths(bar)).", "bot_no_module": "A module is missing. A bot can count only on Python\\'s standard library, chomp_core and its own files.", "bot_silent": "The bot took over {seconds} s for one bite, and was stopped. Is there an endless loop? If it searches, let it remember the result for each shape: import functools, and put @functools.cache on a function that takes tuple(row_lengths(bar)).", "bot_writes": "The bot tried to change {reason}, which is outside its own folder.", "bot_reads": "The bot tried to look into {reason}, which is outside its own folder.", "bot_network": "The bot tried to use the network, which is not allowed.", "bot_programs": "The bot tried to start or stop a program, which is not allowed.", "bot_memory": "The bot ran out of memory, and was stopped.", "bot_output": "The bot printed far too much, and was stopped. Is there a print in an endless loop?", "bot_slow_start": "The bot took over {seconds} s to load, and was stopped. Is there an endless loop or a game of its own, outside choose_bite?", "bot_slow_end": "game_over took over {seconds} s, and the bot was stopped. Is there an endless loop?", "bot_out_of_time": "✗ It ran out of time.", "bot_crashed": "The bot crashed the Python that it runs in, and was stopped.", "bot_too_deep": "RecursionError: a function called itself more often than the browser has room for. Does each call come closer to an end?", "bot_stopped": "You stopped the bot.", "bot_left": "The bot was stopped when you left it.", "bot_too_long": "That was not put in, since the code would be longer than {limit} characters. A larger bot can run in the terminal.", "bot_position": "Position: {position}", "bot_rows": "Position: {position} (the length of each row)", "bot_unreadable": "Cannot read the bot {name}: {cause}. The levels are easy, medium and perfect.", "bad_games": "--games must be from 1 to {limit}.", "arena_loss_first": "Its shortest loss, moving first: {moves}", "arena_loss_second": "Its shortest loss, moving second: {moves}", "arena_result": "{won} of {games} won", "bot_input": "A bot cannot use input(), since nobody is there to answer.", "bots_joined": "The other save had a different bot. It stands below yours, as comments.", "bots_too_long": "It is a second bot, and the two are longer than {limit} characters. Download and shorten yours, and then reload.", "bot_stray_quote": "Line {line} has a curly quote, which a word processor may have put there. Python needs straight ones: \\\\" or \\'.", "bot_stray_space": "Line {line} has a non-breaking space, which may have come from a web page. Python needs plain spaces.", "bot_used_solver": "✗ Chomp\\'s own solver does not count.", "bot_games": "{games} games", "bot_training": "Your bot is learning…", "bot_waiting": "Your bot starts as soon as Python is ready.", "bot_learned": "Your bot moved first in {games} games on {size} against the perfect computer. It won {first} of the first {span}, and {last} of the last {span}.", "bot_file_too_long": "{name} is longer than {limit} characters, so it was not opened.", "bot_file_not_text": "{name} is not Python code in UTF-8, and names no other encoding. Save it as a .py file in UTF-8.", "bot_file_empty": "{name} is empty or cannot be read, so it was not opened.", "bot_bad_notebook": "{name} is a damaged notebook. Save it again, or download it as a .py file.", "bot_file_waiting": "The file opens as soon as Python is ready.", "bot_file_name": "The file will be {name}.", "bot_no_python": "That needs Python, which is not there.", "python_missing": "Python could not be fetched, so no bot can run. Go online and try again, or open Chomp through serve.py or an exported site, which carry Python.", "python_unfit": "Python cannot run in this browser, so no bot can. Update the browser, or run bots in the terminal with chomp_cli.py.", "python_fetching": "Fetching Python (6 MB): {percent}%", "python_starting": "Starting Python…", "python_ready": "Bots run on real Python, as in the terminal."}')





































































































SWEDISH = __import__('ujson').loads('{"part_bot": "din bot", "part_kept": "en tidigare version av din bot", "code": "Skriv en bot", "bot_help": "Ändra koden och tryck på Kör.", "bot_running": "Din bot spelar utmaningarna…", "bot_failed_here": "Din bot misslyckades i den här ställningen.", "bot_not_playing": "Tryck på ”Möt min bot” för att spela på den här kakan.", "bot_duel": "Du spelar mot din egen bot.", "bot_duel_trained": "Din bot har tränat på att börja på {size} och fortsätter att lära sig.", "bot_duel_old": "Du spelar mot den gamla koden. Tryck på ”Möt min bot” för att möta den nya.", "bot_summary": "Din bot klarade {passed} av {count} utmaningar.", "bot_wins": "Din bot vinner", "bot_to_move": "Din bot är vid draget", "bot_replay": "Ett parti som din bot förlorade", "replay_bot": "Din bot", "replay_forfeit": "{name} tar ingen tugga här och förlorar på walkover.", "replay_loss": "Visa en förlust", "challenge_legal": "1. Ta vilken tillåten tugga som helst.", "challenge_easy": "2. Slå datorn på lätt nivå.", "challenge_square": "3. Vinn på alla kvadrater.", "challenge_two_rows": "4. Vinn på alla kakor med två rader.", "challenge_medium": "5. Slå datorn på medelnivå.", "bot_legal": "✓ Klart.", "bot_passed": "✓ {won} av {games} vunna.", "bot_fell_short": "✗ {won} av {games} vunna, men det krävs {needed}.", "bot_no_function": "Det finns ingen funktion som heter choose_bite.", "bot_not_a_bite": "choose_bite returnerade {bite}. Den måste returnera två heltal, (row, col), räknade från 0.", "bot_illegal": "choose_bite returnerade {bite}, vilket inte är tillåtet: {reason}. Rader och kolumner räknas från 0.", "why_poison": "det blocket är förgiftat", "why_gone": "det finns inget block på {bite}", "why_negative": "ett index är negativt", "bot_raised": "Det blev ett fel i boten.", "bot_unhashable": "En lista, till exempel kakan, kan inte vara nyckel i en cache, en dict eller ett set. Därför kan @cache inte stå på choose_bite. Sätt det på en egen funktion, och anropa den med tuple(row_lengths(bar)).", "bot_no_module": "En modul saknas. En bot kan bara räkna med Pythons standardbibliotek, chomp_core och sina egna filer.", "bot_silent": "Boten tog mer än {seconds} s på sig för en tugga och stoppades. Finns det en oändlig loop? Om den söker kan den minnas resultatet för varje form: importera functools och sätt @functools.cache på en funktion som tar tuple(row_lengths(bar)).", "bot_writes": "Boten försökte ändra {reason}, som ligger utanför dess egen mapp.", "bot_reads": "Boten försökte titta i {reason}, som ligger utanför dess egen mapp.", "bot_network": "Boten försökte använda nätverket, vilket inte är tillåtet.", "bot_programs": "Boten försökte starta eller stoppa ett program, vilket inte är tillåtet.", "bot_memory": "Boten fick slut på minne och stoppades.", "bot_output": "Boten skrev ut alldeles för mycket och stoppades. Finns det en print i en oändlig loop?", "bot_slow_start": "Boten tog mer än {seconds} s på sig att laddas och stoppades. Finns det en oändlig loop eller ett eget parti, utanför choose_bite?", "bot_slow_end": "game_over tog mer än {seconds} s, och boten stoppades. Finns det en oändlig loop?", "bot_out_of_time": "✗ Tiden tog slut.", "bot_crashed": "Boten fick Python att krascha och stoppades.", "bot_too_deep": "RecursionError: en funktion anropade sig själv fler gånger än webbläsaren har plats för. Kommer varje anrop närmare ett slut?", "bot_stopped": "Du stoppade boten.", "bot_left": "Boten stoppades när du lämnade den.", "bot_too_long": "Det lades inte in, eftersom koden skulle bli längre än {limit} tecken. En större bot kan köras i terminalen.", "bot_position": "Ställning: {position}", "bot_rows": "Ställning: {position} (varje rads längd)", "bot_unreadable": "Det går inte att läsa boten {name}: {cause}. Nivåerna heter easy, medium och perfect.", "bad_games": "--games måste vara ett tal från 1 till {limit}.", "arena_loss_first": "Kortaste förlusten, som första spelare: {moves}", "arena_loss_second": "Kortaste förlusten, som andra spelare: {moves}", "arena_result": "{won} av {games} vunna", "bot_input": "En bot kan inte använda input(), eftersom ingen kan svara.", "bots_joined": "Det fanns en annan bot i det som lästes in. Den står under din, som kommentarer.", "bots_too_long": "Det är en andra bot, och tillsammans är de längre än {limit} tecken. Ladda ner och korta din egen, och ladda sedan om sidan.", "bot_stray_quote": "Rad {line} har ett typografiskt citattecken, kanske från en ordbehandlare. Python behöver raka: \\\\" eller \\'.", "bot_stray_space": "Rad {line} har ett hårt mellanslag, kanske från en webbsida. Python behöver vanliga mellanslag.", "bot_used_solver": "✗ Chomps egen lösare räknas inte.", "bot_games": "{games} partier", "bot_training": "Din bot lär sig…", "bot_waiting": "Din bot startar så snart Python har startat.", "bot_learned": "Din bot drog först i {games} partier på {size} mot den perfekta datorn. Den vann {first} av de första {span} och {last} av de sista {span}.", "bot_file_too_long": "{name} är längre än {limit} tecken och öppnades därför inte.", "bot_file_not_text": "{name} är inte Python-kod i UTF-8 och anger ingen annan kodning. Spara den som en .py-fil i UTF-8.", "bot_file_empty": "{name} är tom eller går inte att läsa, och öppnades därför inte.", "bot_bad_notebook": "{name} är en skadad notebook. Spara den igen, eller ladda ner den som en .py-fil.", "bot_file_waiting": "Filen öppnas så snart Python har startat.", "bot_file_name": "Filen kommer att heta {name}.", "bot_no_python": "Det kräver Python, som saknas.", "python_missing": "Python gick inte att hämta, så ingen bot kan köras. Anslut till nätet och försök igen, eller öppna Chomp via serve.py eller en exporterad webbplats, som har Python med sig.", "python_unfit": "Python kan inte köras i den här webbläsaren, så ingen bot kan det heller. Uppdatera webbläsaren, eller kör botar i terminalen med chomp_cli.py.", "python_fetching": "Hämtar Python (6 MB): {percent} %", "python_starting": "Startar Python…", "python_ready": "Botar körs i riktig Python, som i terminalen.", "editor": "Din bot", "no_editor": "Redigeraren gick inte att hämta, så koden kan bara läsas och laddas ner. Anslut till nätet och ladda om.", "bot_name": "Ditt namn", "run": "Kör", "stop": "Stoppa", "duel": "Möt min bot", "download": "Ladda ner", "output": "Utskrift", "editor_keys": "Ctrl-Enter kör. Tab gör indrag, och Esc följt av Tab går vidare.", "open_bot": "Öppna en fil", "to_starter": "Startkod", "restore_bot": "Ta tillbaka tidigare kod", "mend_bot": "Rätta alla", "duel_size": "Storlek eller radlängder", "duel_side": "Vem börjar", "duel_you": "Jag börjar", "duel_bot": "Boten börjar"}')

























































































































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/bots/trial.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.challenges import CHALLENGES, ORDER







_TRAIN = "train"


class Trial:


 results: dict[str, tuple[int, Loss | None]]
 curve: list[int]
 _too_slow: list[str]
 _waiting: list[str]
 _cheats: bool

 def __init__(self, seed) :
  self.seed = seed
  self.clear()

 def clear(self) :
  self.results = {}
  self._too_slow = []
  self._cheats = False
  self.drop_bot()

 def drop_bot(self) :

  self._waiting = []
  self.curve = []
  self.seed += 1

 def start(self) :
  self.clear()
  self._waiting = list(ORDER)

 def is_running(self) :
  return bool(self._waiting)

 def is_training(self) :
  return self._waiting == [_TRAIN]

 def next_challenge(self) :
  return self._waiting[0]

 def take_result(self, answer) :
  name = self._waiting.pop(0)
  loss = answer["loss"] if CHALLENGES[name].wins_needed else None
  self.results[name] = (answer["won"], loss)
  self._cheats = answer["cheats"]
  if answer["learns"] and not self._waiting:
   self.drop_bot()
   self._waiting = [_TRAIN]

 def take_timeout(self) :
  self._too_slow.append(self._waiting.pop(0))

 def take_curve(self, curve) :
  self._waiting = []
  self.curve = curve

 def has_passed(self, name) :
  if name not in self.results or self._cheats:
   return False
  won, _ = self.results[name]
  return bool(won >= CHALLENGES[name].wins_needed)

 def lost_game(self, name) :

  _, loss = self.results.get(name, (0, None))
  return loss

 def verdict(self, name, say) :
  if name in self._too_slow:
   return say("bot_out_of_time")
  if name not in self.results:
   return "…" if self._waiting[:1] == [name] else ""
  if self._cheats:
   return say("bot_used_solver")
  challenge = CHALLENGES[name]
  if not challenge.wins_needed:
   return say("bot_legal")
  won, _ = self.results[name]
  key = "bot_passed" if self.has_passed(name) else "bot_fell_short"
  return say(key, won=won, games=len(challenge.sizes), needed=challenge.wins_needed)

 def summary(self, say) :

  if not self.results or len(self.results) + len(self._too_slow) < len(ORDER):
   return ""
  passed = len([name for name in ORDER if self.has_passed(name)])
  return say("bot_summary", passed=passed, count=len(ORDER))
`,
"chomp_app/bots/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.bots.challenges import ORDER, TRAINING, curve_words
from chomp_app.bots.draft import STARTER
from chomp_app.bots.editor_view import Editor
from chomp_app.computer.replay_view import ReplayView
from gamekit.web import dom






_MOST_FILE_MEGABYTES = 20
_LONGEST_BAR = 200
_LONGEST_NAME = 200


class BotView:
 def __init__(self, bot, action) :
  self._bot = bot
  self._editor = Editor(action(bot.edit), action(bot.refuse_edit), action(bot.run))
  self._open_file = action(bot.open_file)
  self._python_drawn = ""
  self._was_running = False
  self._replay_view = ReplayView(bot, lambda: bot.replay, action)
  self._refusal = None
  for name, method in (
  ("run", bot.run),
  ("stop", bot.stop),
  ("to-starter", bot.start_over),
  ("restore-bot", bot.restore),
  ("mend-bot", bot.mend),
  ("retry-python", bot.retry_python),
  ):
   dom.on_click(name, action(method))
  dom.on_change("open-bot", lambda _name: self._read_file())
  dom.on_text("duel-size", "input", _LONGEST_BAR, action(bot.choose_duel_bar))
  duel = action(bot.duel)
  dom.on_entry("duel-size", "duel", _LONGEST_BAR, lambda _text: duel())
  dom.on_change("duel-side", action(bot.choose_duel_side))
  dom.on_text("bot-name", "input", _LONGEST_NAME, action(bot.set_name))
  dom.on_button("challenges", action(bot.replay_loss))
  for name in ORDER:
   item = dom.add(dom.by_id("challenges"), "li")
   dom.add(item, "span")
   dom.add(item, "button").value = name

 def draw(self, say) :
  bot = self._bot
  shown = bot.draft.shown_in(js.document.documentElement.lang)
  self._editor.draw(shown, bot.error_line())
  self._draw_download(shown, say)
  dom.enable("stop", bot.is_running())
  dom.enable("to-starter", bot.code != STARTER)
  dom.show("restore-bot", bool(bot.draft.kept))
  dom.show("mend-bot", bot.can_mend())
  self._replay_view.draw()
  if dom.by_id("duel-size").value.strip() != bot.duel_bar:
   dom.by_id("duel-size").value = bot.duel_bar
  dom.by_id("duel-size").placeholder = bot.usual_duel_bar()
  dom.by_id("duel-side").value = bot.duel_side()
  for name, item in zip(ORDER, dom.by_id("challenges").children):
   words = say("challenge_" + name) + " " + bot.trial.verdict(name, say)
   dom.set_text_of(item.firstElementChild, words)
   dom.set_text_of(item.lastElementChild, say("replay_loss"))
   item.classList.toggle("passed", bot.trial.has_passed(name))
   item.lastElementChild.hidden = not bot.trial.lost_game(name)
  dom.set_text("bot-fault", bot.complaint(say))
  dom.set_text("bot-output", "".join(bot.output))
  self._draw_python(say)
  self._draw_curve(say)
  self._reveal_outcome()

 def _draw_download(self, code, say) :
  link = dom.by_id("download")
  link.href = "data:text/x-python;charset=utf-8," + js.window.encodeURIComponent(code)
  link.download = self._bot.file_name()
  dom.set_text("download-note", say("bot_file_name", name=self._bot.file_name()))
  box = dom.by_id("bot-name")
  if not box.matches(":focus"):
   box.value = self._bot.router.game.name

 def _reveal_outcome(self) :
  bot = self._bot
  if bot.draft.refusal and bot.draft.refusal is not self._refusal:
   self._reveal_fault()
  self._refusal = bot.draft.refusal
  has_ended = self._was_running and not bot.is_running()
  self._was_running = bot.is_running()
  if has_ended and bot.fault:
   output = dom.by_id("bot-output")
   output.scrollTop = output.scrollHeight
   self._reveal_fault()
  elif has_ended and bot.trial.results and bot.scene == "idle":
   js.guards.reveal(dom.by_id("curve" if bot.trial.curve else "challenges"), "nearest")

 def _reveal_fault(self) :
  js.guards.reveal(dom.by_id("bot-fault"), "nearest")

 def _draw_python(self, say) :
  python = self._bot.python
  if python.state != self._python_drawn:
   self._editor.fetch()
  self._python_drawn = dom.by_id("python").dataset.state = python.state
  dom.set_text("python-note", python.words(say))
  dom.by_id("python-progress").value = python.percent_fetched
  dom.show("retry-python", python.is_out_of_reach())

 def _draw_curve(self, say) :
  curve = self._bot.trial.curve
  dom.show("curve", bool(curve))
  if curve:
   games = TRAINING.games_in_a_round
   points = [
   f"{100 * (number + 0.5) / len(curve)},{100 - 100 * won / games}"
   for number, won in enumerate(curve)
   ]
   dom.by_id("curve-line").setAttribute("points", " ".join(points))
   dom.set_text("curve-end", say("bot_games", games=len(curve) * games))
   dom.set_text("curve-words", curve_words(curve, say))

 def _read_file(self) :
  chooser = dom.by_id("open-bot")
  js.guards.readFiles(chooser, _MOST_FILE_MEGABYTES, 1, self._open_file)
  chooser.value = ""
`,
"chomp_app/bots/web/__init__.py": `pass
`,
"chomp_app/bots/web/runner.py": `

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript.ffi import to_js

from chomp_app.bots.sandbox import Python
















_WORKER = "chomp_app.bots.web.worker"
_MOST_MEGABYTES = 400
_MOST_FILE_MEGABYTES = 30
_DRAW_MS = 250


class Runner:


 def __init__(self, pass_on, draw) :
  self._pass_on = pass_on
  self._draw = draw
  self._is_draw_due = False
  self._python = Python()
  self._is_fetching = False
  self._sandbox = None
  self._mode = None
  self._errand = None
  self._ticket = 0

 def follow(self, mode) :

  if mode and mode.python is not self._python:
   mode.python = self._python
   self._draw_soon()
  self._mode = mode or self._mode
  if self._python.state == "fetching" and not self._is_fetching:
   self._is_fetching = True
   js.extras.python(self._note_progress, self._start)
  errand = mode.errand() if mode else None
  is_new = not errand.is_same(self._errand) if errand else self._errand is not None
  if is_new:
   self._errand = errand
   self._send()

 def _note_progress(self, percent) :
  self._python.percent_fetched = percent
  self._draw_soon()

 def _start(self, pyodide) :
  self._is_fetching = False
  if not pyodide:
   self._lose("missing")
   return
  limits = (_MOST_MEGABYTES, _MOST_FILE_MEGABYTES)
  self._sandbox = js.loader.startSandbox(pyodide, _WORKER, *limits, self._receive)
  self._python.state = "starting"
  self._draw_soon()

 def _send(self) :
  self._ticket += 1
  errand = self._errand
  if self._python.state != "ready":
   return
  job, arguments = (errand.job, errand.arguments) if errand else ("", [])
  parcel = to_js(errand.parcel) if errand and errand.parcel else None
  self._sandbox.send(json.dumps([self._ticket, job, arguments]), parcel)

 def _receive(self, text, file) :

  ticket, kind, value = json.loads(text)
  errand = self._errand
  if kind == "ready":
   self._python.state = "ready"
   self._send()
   self._draw_soon()
  elif kind == "crash":
   js.console.warn(value)
   self._lose("unfit")
  elif not errand or ticket != self._ticket:
   return
  elif kind == "answer":
   self._errand = None
   if file:
    js.guards.download(value, js.Array.of(file), "application/octet-stream")
   self._pass_on(errand.then, value)
  elif errand.on_news:
   errand.on_news(value)
   self._draw_soon()

 def _lose(self, state) :
  if self._sandbox:
   self._sandbox.end()
  self._sandbox = None
  self._errand = None
  self._python.state = state
  if mode := self._mode:
   self._pass_on(lambda _nothing: mode.lose_python(), None)

 def _draw_soon(self) :
  def draw() :
   self._is_draw_due = False
   self._draw()

  if not self._is_draw_due:
   self._is_draw_due = True
   js.window.setTimeout(draw, _DRAW_MS)
`,
"chomp_app/bots/web/worker.py": `




from __future__ import annotations

import json
import os
import signal
import tempfile
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.guest import Guest
from chomp_app.bots.cpython.seats import Hall
from chomp_app.bots.cpython.waiting import run
from chomp_app.modes import load_class







_MOST_MEGABYTES = 1450


class Host:


 def __init__(self, send, pythons) :
  self._send = send
  self._hall = Hall(pythons, _MOST_MEGABYTES)
  self._owners = {}
  self._ticket = 0
  self.hear = self._hall.hear
  self.tick = self._hall.tick
  self._hall.prepare_spare()
  self._tell("ready", None)

 def receive(self, request, parcel) :
  self._ticket, job, arguments = json.loads(request)
  self._hall.interrupt()
  if parcel:
   arguments.append(_unpacked(parcel.to_py()))
  if job:
   run(self._do(job, arguments))

 def crash(self, number, message) :

  is_too_deep = "call stack" in message or "recursion" in message
  self.hear(
  number, json.dumps(["fault", ["bot_too_deep" if is_too_deep else "bot_crashed", {}]])
  )

 async def _do(self, job, arguments) -> None:
  path, _, method = job.rpartition(".")
  if path not in self._owners:
   self._owners[path] = load_class(path)(self._hall, lambda news: self._tell("news", news))
  match await getattr(self._owners[path], method)(*arguments):
   case (str(name), bytes(data)):
    self._send(json.dumps([self._ticket, "answer", name]), data)
   case answer:
    self._tell("answer", answer)

 def _tell(self, kind, value) :
  self._send(json.dumps([self._ticket, kind, value]))


def _unpacked(parcel) :

 return {name: item if isinstance(item, str) else bytes(item) for name, item in parcel}


def seat_guest(send, set_alarm) :
 os.chdir(tempfile.mkdtemp())
 guest = Guest(send, set_alarm)

 def ring(_number, frame) :
  guest.time_out(frame)
  raise KeyboardInterrupt

 signal.signal(signal.SIGINT, ring)
 signal.signal(signal.SIGTERM, lambda _number, frame: guest.note_shortage(frame))
 return guest
`,
"chomp_app/computer/__init__.py": `pass
`,
"chomp_app/computer/ai.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.modes import load_class
from chomp_solver import Solver, after_bite, find_winning_bites
from gamekit.seeded import Random








MOST_SHAPES_FOR_PLIES = 50_000

SIGHT = {"easy": 3, "medium": 14}


class Computer:


 def __init__(self) :
  self._solver = None
  self._work = ()
  self._has_plies = False
  self._helpers = {}

 def prepare(self, shape) :

  yield from self.solve(shape)

 def choose_move(self, shape, level, seed) :
  random = Random(seed)
  if level == "perfect" or sum(shape) <= SIGHT[level]:
   solver = yield from self.solve(shape)
   return random.choice(solver.best_bites(shape))
  bites = bites_of(shape)
  if level == "medium":
   outcomes = [(bite, after_bite(shape, *bite)) for bite in bites]
   bites = (
   [bite for bite, rest in outcomes if _is_plainly_lost(rest)]
   or [bite for bite, rest in outcomes if not _is_plainly_won(rest)]
   or bites
   )

  first, second = random.choice(bites), random.choice(bites)
  if sum(after_bite(shape, *first)) >= sum(after_bite(shape, *second)):
   return first
  return second

 def analyse(self, shapes) :

  answers = []
  for shape in shapes:
   solver = yield from self.solve(shape)
   answers.append([solver.winning_bites(shape), solver.best_bites(shape)])
   yield len(answers) / len(shapes)
  return answers

 def find_traps(self, shapes) :

  from chomp_app.board.traps import key_of, shape_of

  traps = []
  for text in shapes:
   if not (yield from find_winning_bites(shape_of(text))):
    traps.append(key_of(shape_of(text)))
  return traps

 def reply(
 self, shape, seed, wanted = (), avoided = ()
 ) :




  solver = yield from self.solve(shape)
  if solver.winning_bites(shape):
   return Random(seed).choice(solver.best_bites(shape))
  bites = list(wanted) or bites_of(shape)
  lasting = [bite for bite in bites if not _is_a_line(after_bite(shape, *bite))] or bites
  return Random(seed).choice([bite for bite in lasting if bite not in avoided] or lasting)

 def delegate(self, path, job, *arguments) :

  if path not in self._helpers:
   self._helpers[path] = load_class(path)(self)
  return (yield from getattr(self._helpers[path], job)(*arguments))

 def solve(self, shape) :
  solver = Solver(shape)
  wants_plies = solver.size <= MOST_SHAPES_FOR_PLIES
  lacks_plies = wants_plies and not self._has_plies
  if not self._solver or not self._solver.covers(shape) or lacks_plies:
   self._solver = solver
   self._has_plies = wants_plies
   self._work = solver.count_plies() if wants_plies else solver.find_lost()

  for share in self._work:
   yield share
  return self._solver


def bites_of(shape) :
 return [(row, col) for row, length in enumerate(shape) for col in range(length)][1:]


def _is_a_line(shape) :
 return len(shape) == 1 or shape[0] == 1


def _is_plainly_lost(shape) :

 return shape[0] == len(shape) and sum(shape) == 2 * len(shape) - 1


def _is_plainly_won(shape) :
 is_l_or_line = sum(shape) == shape[0] + len(shape) - 1
 return (is_l_or_line or shape[0] == len(shape)) and not _is_plainly_lost(shape)
`,
"chomp_app/computer/analysis.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.words import sentence, who
from chomp_core import check_winner, row_lengths
from gamekit.state import Task





MOST_SHAPES_IN_PAGE = 2_704_156


def is_solvable(bar) :
 return is_shape_solvable(row_lengths(bar))


def is_shape_solvable(shape) :

 if max(len(shape), shape[0]) <= 12:
  return True
 from chomp_solver import count_shapes

 return count_shapes(shape) <= MOST_SHAPES_IN_PAGE


def level_on(bar, level) :

 return "medium" if level == "perfect" and not is_solvable(bar) else level


class Analysis:


 def __init__(self, match, is_on) :
  self._match = match
  self.is_on = is_on
  self.reviews_unfinished = False
  self.hinted = None
  self.reviewed = None
  self._aimed = None
  self._answers = {}

 def task(self) :

  match = self._match
  bars = [match.bar] if self.shows_winning_bites() or self.is_hinting() else []
  if self.has_review():
   bars = match.bars[: len(match.moves)]
  unknown = [bar for bar in bars if not (check_winner(bar) or self.answer(bar))]
  shapes = [row_lengths(bar) for bar in unknown if is_solvable(bar)]

  def remember(answers) :
   for shape, answer in zip(shapes, answers):
    self._answers[str(shape)] = [[(row, col) for row, col in bites] for bites in answer]

  return Task("analyse", [shapes], remember) if shapes else None

 def describe(self, say) :
  match = self._match
  if match.winner() or not (self.is_hinting() or self.shows_winning_bites()):
   return ""
  answer = self.answer(match.bar)
  if not answer:
   return say("analysing" if is_solvable(match.bar) else "unsolvable")
  winning, best = answer
  if trap := self.trap_shown():
   from chomp_app.board.traps import name_of

   key = "the_trap" if self.is_aiming() else "leaves_it"
   key = key if winning else key + "_no_win"
   words = name_of(trap, say, match.dividend)
   return sentence(say(key, trap=words, block=match.label(best[0])))
  leaders_ply = match.at if winning else match.at + 1
  leader = say("winning", who=who(match, leaders_ply, say))
  blocks = ", ".join(match.label(bite) for bite in winning)
  return leader + " " + say("winning_bites" if winning else "no_winning_bite", blocks=blocks)

 def marks(self) :
  match = self._match
  answer = self.answer(match.bar)
  if not answer:
   return []
  winning, best = answer
  marks = [(bite, "win") for bite in winning if self.shows_winning_bites()]
  if self.is_at_mistake():
   marks.append((match.bites[match.at], "wrong"))
  if self.hinted is match.bar:
   marks.append((best[0], "win" if winning else "hint"))
  return marks

 def has_review(self) :
  return self._match.is_over() or self.reviews_unfinished

 def mistakes(self) :

  match = self._match
  if not self.has_review():
   return []
  plies = []
  for ply in range(len(match.moves)):
   winning, _ = self.answer(match.bars[ply]) or ([], [])
   if winning and match.bites[ply] not in winning:
    plies.append(ply)
  return plies

 def move_labels(self) :
  mistakes = self.mistakes()
  return [
  move + "?" if ply in mistakes else move for ply, move in enumerate(self._match.moves)
  ]

 def decisive_mistake(self) :

  plies = [ply for ply in self.mistakes() if ply % 2 == len(self._match.moves) % 2]
  return plies[-1] if plies and plies[-1] >= self._match.since else None

 def review(self, say) :

  match = self._match
  entries = [(ply, self._describe_mistake(ply, say)) for ply in self.mistakes()]
  if not self.has_review():
   return "", []
  if self.task():
   return say("analysing"), entries
  unseen = [bar for bar in match.bars[: len(match.moves)] if not self.answer(bar)]
  if unseen:
   return say("review_from", number=len(unseen) + 1), entries
  return "" if entries else say("flawless"), entries

 def ask_next_hint(self) :
  if self.is_hinting():
   self.hinted = self._match.bar
  self._aimed = self._match.bar

 def hint_label(self) :
  if not self.is_aiming():
   return "hint"
  is_in_trap = self.trap_shown() == row_lengths(self._match.bar)
  return "best_try" if is_in_trap else "which_bite"

 def hide_answers(self) :
  self.hinted = self.reviewed = self._aimed = None

 def is_hinting(self) :
  return self._aimed is self._match.bar or self.hinted is self._match.bar

 def is_aiming(self) :
  return self._aimed is self._match.bar and self.hinted is not self._match.bar

 def is_at_mistake(self) :
  return self.reviewed is self._match.bar and self._match.at in self.mistakes()

 def headline(self, say) :
  if not self.trap_shown():
   return ""
  if not self.is_hinting():
   return say("move_missed", number=self._match.at + 1)
  return say("aim_for" if self.best_trap(self._match.bar) else "in_a_trap")

 def trap_shown(self) :

  bar = self._match.bar
  if not ((self.is_hinting() or self.is_at_mistake()) and self.answer(bar)):
   return []
  return self.best_trap(bar) or row_lengths(bar)

 def best_trap(self, bar) :
  from chomp_solver import after_bite

  winning, best = self.answer(bar)
  return after_bite(row_lengths(bar), *best[0]) if winning else []

 def answer(self, bar) :

  return self._answers.get(str(row_lengths(bar)), [])

 def shows_winning_bites(self) :
  return self._match.allows_help() and (self.is_on or self.reviewed is self._match.bar)

 def _describe_mistake(self, ply, say) :
  match = self._match
  blocks = say("or").join(match.label(bite) for bite in self.answer(match.bars[ply])[0])
  return say(
  "mistake",
  number=ply + 1,
  who=who(match, ply, say),
  block=match.moves[ply],
  blocks=blocks,
  )
`,
"chomp_app/computer/bout.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import traps
from chomp_app.board.words import headline, last_bite, sentence
from chomp_app.computer.analysis import Analysis
from chomp_app.computer.versus import Versus
from chomp_app.match import Match
from chomp_core import row_lengths
from chomp_solver import after_bite
from gamekit.state import Task





_LOSS_MS = 1200


class Bout(Versus):


 def set_match(self, match) :
  super().set_match(match)
  self._analysis = Analysis(match, False)
  self._new_trap = []

 def bite(self, bite, rest) :
  super().bite(bite, rest)
  shape = row_lengths(rest)
  self._new_trap = [] if self.has(shape) else shape

 def is_over(self) :
  return self._analysis.has_review()

 def is_wound_back(self) :
  return not self.match.is_at_end()

 def restart_label(self) :
  if self.ending_shown() == "win":
   return "play_again"
  return "try_again" if self.is_over() else "restart_bout"

 def marks(self) :
  if bite := self._missed_bite():
   return [(self.match.bites[self.match.at], "wrong"), (bite, "win")]
  return super().marks()

 def status(self, say) :
  bite = self._missed_bite()
  trap = self.trap_shown()
  if bite and trap:
   detail = say("leaves_it", trap=traps.name_of(trap, say), block=self.match.label(bite))
   return say("you_missed"), sentence(detail)
  if self.ending_shown() == "loss":
   return headline(self.match, say), say("you_are_left")
  is_waiting = self.match.computer_moves_at(self.match.at)
  turn = say("computers_turn" if is_waiting else "your_turn")
  if trap:
   return say("new_trap"), f"{last_bite(self.match, say)} {turn}."
  return turn, last_bite(self.match, say)

 def reply_task(self) :
  bar = self.match.bar
  job, question = self.reply_job([row_lengths(bar), self.seed + self.match.at])
  return self.bookkeeping() or Task(job, question, lambda bite: self.turn.take_aim(bar, bite))

 def reply_job(self, question) :

  return "reply", question

 def idle_task(self) :
  if task := self.bookkeeping():
   return task
  if self.ending_shown() == "win":
   return None
  if task := self._analysis.task():
   return task
  ply = self._analysis.decisive_mistake()
  if ply is None or self.is_wound_back():
   return Task()
  return Task("", [ply], lambda _plies: self._wind_back(ply), _LOSS_MS)

 def _wind_back(self, ply) :
  self.match.go_to(ply)
  self.router.collection().miss(self.trap_on_bar())

 def bookkeeping(self) :

  return self.router.collection().task()

 def has(self, shape) :
  return traps.key_of(shape) in self.router.collection().traps

 def is_counted(self, shape) :
  return self.has(shape)

 def is_worth_showing(self, trap) :
  return bool(traps.family_of(trap)) or self.has(trap)

 def _missed_bite(self) :
  if not self.is_wound_back():
   return None
  shape = row_lengths(self.match.bar)
  winning, _ = self._analysis.answer(self.match.bar) or ([], [])
  useful = [bite for bite in winning if self.is_worth_showing(after_bite(shape, *bite))]
  return (useful or winning)[0] if winning else None

 def trap_on_bar(self) :
  bite = self._missed_bite()
  return after_bite(row_lengths(self.match.bar), *bite) if bite else []

 def trap_shown(self) :
  is_news = self._new_trap and not self.is_over() and self.is_counted(self._new_trap)
  return self._new_trap if is_news else self.trap_on_bar()

 def is_unaided(self) :
  return not self.is_wound_back()
`,
"chomp_app/computer/puzzle.py": `

from __future__ import annotations

from chomp_app.board.notation import write_shape
from chomp_solver import winning_bites
from gamekit.fields import LARGEST_NUMBER
from gamekit.seeded import Random


LEVELS = {"easy": ((3, 4), 4, 8), "medium": ((4, 6), 10, 16), "hard": ((6, 7), 20, 34)}
_NUMBERS_TRIED = 6


class Puzzle:


 def __init__(self, shape) :
  self.shape = shape
  self.solution = winning_bites(shape)[0]


def next_puzzle(level, number, seen) :

 for step in range(_NUMBERS_TRIED):
  shape = drawn_shape(level, (number + step) % LARGEST_NUMBER + 1)
  if write_shape(shape, "") not in seen:
   return Puzzle(shape)

 for shape in shapes_within(*_bar_size(level)):
  if write_shape(shape, "") not in seen and _suits(shape, level):
   return Puzzle(shape)
 return None


def shapes_within(rows, cols) :

 shapes = tallest = [[length] for length in range(1, cols + 1)]
 for _ in range(rows - 1):
  tallest = [shape + [length] for shape in tallest for length in range(1, shape[-1] + 1)]
  shapes = shapes + tallest
 return shapes


def sole_winning_bite(shape, may_be_plain) :

 bites = winning_bites(shape) if min(shape[0], len(shape)) >= 2 else []
 return bites[0] if len(bites) == 1 and (may_be_plain or bites[0] != (1, 1)) else None


def _bar_size(level) :
 size, _fewest, _most = LEVELS[level]
 return size


def _suits(shape, level) :
 (rows, cols), fewest, most = LEVELS[level]
 fits = fewest <= sum(shape) <= most and len(shape) <= rows and shape[0] <= cols
 return fits and sole_winning_bite(shape, level == "easy") is not None


def drawn_shape(level, number) :
 random = Random(number)
 rows, cols = _bar_size(level)
 while True:
  lengths = sorted([random.below(cols + 1) for _ in range(rows)], reverse=True)
  shape = [length for length in lengths if length]
  if _suits(shape, level):
   return shape
`,
"chomp_app/computer/replay.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.divisors import size_for
from chomp_app.board.traps import describe, name_of
from chomp_app.computer.analysis import Analysis
from chomp_app.match import Match, size_of
from gamekit.state import Task








class Replay:


 unfinished_words = "replay_forfeit"

 def __init__(self, start, bites, dividend = 0) :
  self.match = Match(size_for(dividend) if dividend else size_of(start), start=start)
  self.match.label_with_divisors(dividend)
  for row, col in bites:
   self.match.play((row, col))
  self.match.go_to(0)
  self.analysis = Analysis(self.match, False)
  self._has_stepped = False

 def step(self, steps) :
  self._has_stepped = True
  self.match.go_to(max(0, min(self.match.at + steps, len(self.match.moves))))

 def show_mistake(self) :
  if (ply := self.mistake()) is not None:
   self.match.go_to(ply)

 def mistake(self) :
  return self.analysis.decisive_mistake()

 def task(self) :
  task = self.analysis.task()
  if not task:
   return None

  def take(answers) :
   assert task.then
   task.then(answers)
   if not self._has_stepped:
    self.show_mistake()

  return Task(task.job, task.arguments, take)

 def marks(self) :
  match = self.match
  if match.is_at_end():
   return []
  if match.at != self.mistake():
   return [(match.bites[match.at], "aim")]
  _, best = self.analysis.answer(match.bar)
  return [(best[0], "win"), (match.bites[match.at], "wrong")]

 def missed_trap(self) :
  return self.analysis.best_trap(self.match.bar) if self.match.at == self.mistake() else []

 def words(self, names, say, is_exact = False) :
  match = self.match
  name = names[match.at % 2]
  if match.is_at_end():
   return say("replay_end" if match.winner() else self.unfinished_words, name=name)
  if trap := self.missed_trap():
   _, best = self.analysis.answer(match.bar)
   better = match.label(best[0])
   left = describe(trap, say) if is_exact else name_of(trap, say, match.dividend)
   return say("replay_mistake", name=name, better=better, trap=left)
  words = say("replay_bite", name=name, block=match.moves[match.at])
  is_judged = match.is_over() and not self.analysis.task()
  if is_judged and not match.at and self.mistake() is None:
   return words + " " + say("replay_no_chance", name=names[len(match.moves) % 2])
  return words
`,
"chomp_app/computer/replay_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom








_MISTAKE = "mistake"


class ReplayView:


 def __init__(self, mode, shown, action) :
  self._shown = shown
  press = action(self._press)
  dom.on_button("replay-steps", lambda value: mode.router.shown() is mode and press(value))

 def draw(self) :
  replay = self._shown()
  dom.show("replay-steps", replay is not None)
  dom.show("to-mistake", replay is not None and replay.mistake() is not None)

 def _press(self, value) :
  replay = self._shown()
  if replay and value == _MISTAKE:
   replay.show_mistake()
  elif replay:
   replay.step(int(value))
`,
"chomp_app/computer/turn.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import rest_after
from chomp_core import legal_bites, row_lengths
from gamekit.language import Refusal
from gamekit.state import Task







_AIM_MS = 550


class ComputerTurn:
 def __init__(self) :
  self.aim = None

 def thinking(self, bar, level, seed) :
  question = [row_lengths(bar), level, seed]
  return Task("choose_move", question, lambda reply: self.take_aim(bar, reply))

 def take_aim(self, bar, reply) :
  self.aim = allowed_bite(bar, (reply[0], reply[1]))

 def biting(self, bar, take) :


  def finish(bite) :
   self.aim = None
   take(bite, rest_after(bar, bite))

  return Task("", self.aim, finish, _AIM_MS) if self.aim else None

 def cancel(self) :
  self.aim = None

 def marks(self) :
  return [(self.aim, "aim")] if self.aim else []


def allowed_bite(bar, wanted) :

 for bite in [wanted] + legal_bites(bar):
  try:
   rest_after(bar, bite)
   return bite
  except Refusal as cause:
   refusal = cause
 raise refusal
`,
"chomp_app/computer/versus.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import read_shape, write_shape
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import LEVELS, LONGEST_SAVED_SIDE, PLAYERS, Match, size_of
from chomp_app.mode import Mode
from chomp_core import row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.state import Task










class Versus(Mode):


 first_start = (4, 4, 4)
 level = "perfect"
 computer = "second"
 start_key = "start"

 def __init__(self, seed) :
  if self.level not in LEVELS or self.computer not in PLAYERS:
   raise ValueError(f"level must be one of {LEVELS}, and computer one of {PLAYERS}")
  self.seed = seed
  self.turn = ComputerTurn()
  self.begin(list(self.first_start), self.computer)

 @classmethod
 def create(cls, router) :
  return cls(router.random.below(LARGEST_NUMBER))

 def begin(self, start, computer = "second") :
  self.seed += 100
  self.set_match(Match(size_of(start), self.level, computer, start))

 def set_match(self, match) :
  self.match = match
  self.turn.cancel()

 def start(self) :
  return row_lengths(self.match.bars[0])

 def start_over(self) :
  self.begin(self.start(), self.match.computer)

 def bite(self, bite, rest) :
  self.match.check_turn()
  self.match.take(bite, rest)

 def bar(self) :
  return self.match.bar

 def size(self) :
  return self.match.size

 def marks(self) :
  return self.turn.marks()

 def last_bite(self) :
  return self.match.last_bite()

 def ending_shown(self) :
  winner = self.match.winner()
  if not winner:
   return ""
  return "loss" if self.match.is_computer(winner) else "win"

 def status(self, say) :
  return words.headline(self.match, say), words.last_bite(self.match, say)

 def task(self) :
  match = self.match
  if not match.computer_moves_at(match.at):
   return self.idle_task()
  return self.turn.biting(match.bar, match.take) or self.reply_task()

 def reply_task(self) :

  return self.turn.thinking(self.match.bar, self.level, self.seed + self.match.at)

 def idle_task(self) :

  return Task()

 def save_fields(self) :
  own = [
  (self.start_key, write_shape(self.start())),
  ("computer", self.match.computer),
  ]
  return own + self.match.history_fields(for_link=False)

 def read_save(self, fields) :
  first = write_shape(list(self.first_start))
  start = fields.read(
  self.start_key, lambda text: read_shape(text, LONGEST_SAVED_SIDE), first
  )
  computer = fields.choice("computer", PLAYERS, self.computer)
  match = Match(size_of(start), self.level, computer, start)
  match.read_history(fields, match.play_label)
  return lambda: self.set_match(match)
`,
"chomp_app/explore/__init__.py": `pass
`,
"chomp_app/explore/answers.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.state import Task




_QUESTIONS = "explore.questions.Questions"
_MOST_KEPT = 200


class Answers:


 def __init__(self) :
  self._known = {}

 def has(self, question) :
  return question.name() in self._known

 def to(self, question) :

  return self._known.get(question.name())

 def count(self, count_key) :
  count = self._known.get(count_key, 1)
  return count

 def analysing(self, shape) :
  return self._remembered("analyse", [[shape]])

 def asking(self, job, *arguments, count_key = "") :

  return self._remembered("delegate", [_QUESTIONS, job] + list(arguments), count_key)

 def _remembered(self, job, arguments, count_key = "") :
  def remember(answer) :
   if len(self._known) > _MOST_KEPT:
    self._known = {}
   self._known[task.name()] = answer
   if count_key:
    self._known[count_key] = answer[0]

  task = Task(job, arguments, remember)
  return task
`,
"chomp_app/explore/findings.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.board.traps import describe
from chomp_app.explore.proof_pages import CASES_ON_A_PAGE, letter, proof_pages
from chomp_app.explore.state import TABLE_SIZE
from chomp_app.match import size_of
from chomp_core import block_label
from chomp_solver import after_bite













class Card:


 def __init__(self, shape, size, bite = None) :
  self.shape = shape
  self.size = size
  self.bite = bite
  self.before = []
  self.kind = ""
  self.title = ""
  self.note = ""
  self.choose = lambda: None
  self.cases = None


class Findings:


 def __init__(self, note, cards = None) :
  self.note = note
  self.cards = cards or []
  self.openings = []


def findings(explorer, say) :
 answer = explorer.answer()
 if answer is None:
  return Findings(say("analysing" if explorer.question() else "unsolvable"))
 readers = {
 "bites": _bites,
 "proof": _proof,
 "lost": _lost,
 "openings": _openings,
 }
 return readers[explorer.topic](explorer, answer, say)


def whole_proof(explorer, say) :

 steps = explorer.answer()
 cards = [_step_card(explorer, index, 0, len(step[1])) for index, step in enumerate(steps)]
 return Findings(_proof_note(explorer, say), cards)


def _hide(
explorer, card, name, go_on, argument
) :

 card.choose = lambda: explorer.choose_card(name, lambda: go_on(argument))
 if explorer.is_hidden(name):
  card.kind = "secret"
 return card.kind == "secret"


def _bites(explorer, verdicts, say) :
 label = explorer.match.label
 shape = explorer.shape()
 cards = []
 for (row, col), reply, length in verdicts:
  card = Card(shape, size_of(shape), (row, col))
  name = f"bite:{write_shape(shape)}:{row},{col}"
  if _hide(explorer, card, name, explorer.step_down, (row, col)):
   card.title = say("bite_secret", block=label((row, col)))
  else:
   card.kind = "bite_loses" if reply else "bite_wins"
   card.title = say(card.kind, block=label((row, col)))
   lines = [say("bite_reply", block=label(reply))] if reply else []
   if length >= 0:
    lines.append(say("bite_length", count=length))
   card.note = "\\n".join(lines)
  cards.append(card)
 is_unmeasured = any(length < 0 for _, _, length in verdicts)
 note = say("bites_note_long" if is_unmeasured else "bites_note")
 return Findings(note if cards else "", cards)


def _proof(explorer, steps, say) :
 if not steps:
  return Findings(say("proof_too_long"))
 cover = Card(explorer.shape(), size_of(explorer.shape()))
 if _hide(explorer, cover, explorer.proof_name(), explorer.show, "proof"):
  cover.title = say("show_proof")
  return Findings(say("proof_secret"), [cover])
 pages = proof_pages(steps)
 parts = pages[min(explorer.page, len(pages) - 1)]
 cards = [_step_card(explorer, index, first, CASES_ON_A_PAGE) for index, first in parts]
 return Findings(_proof_note(explorer, say), cards)


def _step_card(explorer, index, first, count) :
 lost, cases = explorer.answer()[index]
 card = Card(lost, size_of(lost))
 card.title = letter(index) + ("…" if first else "")
 card.choose = lambda: explorer.open_inside(lost)
 card.cases = [_case_card(explorer, lost, *case) for case in cases[first : first + count]]
 return card


def _case_card(explorer, lost, bite, reply, index) :
 label = explorer.match.label
 card = Card(after_bite(lost, *bite), size_of(lost), reply)
 card.before = lost
 card.note = f"{label(bite)}→{label(reply)}→{letter(index)}"
 card.choose = lambda: explorer.turn_to_step(index)
 return card


def _proof_note(explorer, say) :
 first_trap, _ = explorer.answer()[0]
 opening = say("proof_lost")
 for bite in explorer.winning() or []:
  if after_bite(explorer.shape(), *bite) == first_trap:
   opening = say("proof_won", block=explorer.match.label(bite))
 return opening + " " + say("proof_note")


def _lost(explorer, answer, say) :
 count, shapes = answer
 outer = explorer.gallery()
 dividend = explorer.dividend() if outer == explorer.shape() else 0
 cards = []
 for shape in shapes:
  card = Card(shape, size_of(outer))
  card.note = describe(shape, say, dividend) if dividend else write_shape(shape, ", ")
  if _hide(explorer, card, "trap:" + write_shape(shape), explorer.open_inside, shape):
   card.shape = [1]
   card.note = say("blocks_secret", count=sum(shape))
  cards.append(card)
 is_whole = outer[0] == outer[-1]
 size = f"{len(outer)}×{outer[0]}" if is_whole else say("trap_rows", rows=write_shape(outer))
 if dividend:
  size = say("these_divisors")
 note = "lost_note_secret" if explorer.is_secret and not is_whole else "lost_note"
 return Findings(say(note, count=count, size=size), cards)


def _openings(explorer, openings, say) :
 found = Findings(say("openings_note"))
 most_rows, most_cols = TABLE_SIZE
 labels = [[[] for _ in range(most_cols)] for _ in range(most_rows)]
 for rows, cols, row, col in openings:
  labels[rows - 1][cols - 1].append(block_label(row, col, rows, cols))
 for rows, labels_by_width in enumerate(labels, 1):
  found.openings.append([])
  for cols, blocks in enumerate(labels_by_width, 1):
   card = Card([cols] * rows, (rows, cols))
   card.kind = "twofold" if len(blocks) > 1 else ""
   is_hidden = _hide(explorer, card, f"opening:{rows}x{cols}", explorer.open, card.shape)
   card.title = "?" if is_hidden and blocks else "\\n".join(blocks)
   found.openings[-1].append(card)
 return found
`,
"chomp_app/explore/proof_pages.py": `

from __future__ import annotations

from typing import TYPE_CHECKING




CASES_IN_A_ROW = 6
ROWS_ON_A_PAGE = 3
CASES_ON_A_PAGE = CASES_IN_A_ROW * ROWS_ON_A_PAGE
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def proof_pages(steps) :

 pages = []
 room = 0
 for index, (_shape, cases) in enumerate(steps):
  for first in range(0, max(len(cases), 1), CASES_ON_A_PAGE):
   count = min(len(cases) - first, CASES_ON_A_PAGE)
   rows = max(1, (count + CASES_IN_A_ROW - 1) // CASES_IN_A_ROW)
   if rows > room:
    pages.append([])
    room = ROWS_ON_A_PAGE
   pages[-1].append((index, first))
   room -= rows
 return pages


def letter(index) :

 rounds, place = divmod(index, len(_LETTERS))
 return (letter(rounds - 1) if rounds else "") + _LETTERS[place]
`,
"chomp_app/explore/questions.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.ai import bites_of
from chomp_app.surveys import find_lost_shapes, find_opening_table
from chomp_solver import after_bite














MOST_CASES_IN_A_PROOF = 1000


class Questions:
 def __init__(self, computer) :
  self._computer = computer
  self._lost_within = []
  self._lost = []

 def judge(self, shape, bites) :
  solver = yield from self._computer.solve(shape)
  verdicts = []
  for bite in bites:
   rest = after_bite(shape, *bite)
   reply = solver.best_bites(rest)[0] if solver.winning_bites(rest) else None
   verdicts.append((bite, reply, solver.game_length(rest) if solver.plies else -1))
   if len(verdicts) % 4 == 0:
    yield len(verdicts) / len(bites)
  return verdicts

 def prove(self, shape) :
  solver = yield from self._computer.solve(shape)
  return (yield from find_proof(solver, shape))

 def list_lost_in(
 self, outer, first, count, only_smaller = False
 ) :

  if self._lost_within != outer:
   piles = [[] for _ in range(sum(outer) + 1)]
   yield from find_lost_shapes(outer, lambda s: piles[sum(s)].append(bytes(s)))
   self._lost = [shape for pile in piles for shape in pile]
   self._lost_within = outer
  is_whole_left_out = only_smaller and self._lost[-1] == bytes(outer)
  lost = self._lost[:-1] if is_whole_left_out else self._lost
  return len(lost), [list(shape) for shape in lost[first : first + count]]

 def list_openings(self, rows, cols) :
  return find_opening_table(rows, cols)


def find_proof(solver, shape) :




 wins = solver.winning_bites(shape)
 shapes = [after_bite(shape, *wins[0]) if wins else shape]
 cases = {str(shapes[0]): []}
 count = sum(shapes[0]) - 1
 for done, lost in enumerate(shapes):
  for bite in bites_of(lost):
   if count > MOST_CASES_IN_A_PROOF:
    return []
   rest = after_bite(lost, *bite)
   options = [(after_bite(rest, *reply), reply) for reply in solver.winning_bites(rest)]
   listed = [(left, reply) for left, reply in options if str(left) in cases]
   _, reply, left = min([(sum(left), reply, left) for left, reply in listed or options])
   if not listed:
    shapes.append(left)
    cases[str(left)] = []
    count += sum(left) - 1
   cases[str(lost)].append((bite, reply, str(left)))
  yield done / len(shapes)
 shapes.sort(key=lambda lost: (-sum(lost), lost))
 places = {str(lost): index for index, lost in enumerate(shapes)}
 return [
 (lost, [(bite, reply, places[left]) for bite, reply, left in cases[str(lost)]])
 for lost in shapes
 ]
`,
"chomp_app/explore/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position, read_size, write_shape
from chomp_app.board.outline import Outline
from chomp_app.computer.ai import bites_of
from chomp_app.computer.analysis import is_solvable
from chomp_app.explore.answers import Answers
from chomp_app.explore.proof_pages import proof_pages
from chomp_app.explore.texts import TEXTS
from chomp_app.match import (
LONGEST_SAVED_SIDE,
LONGEST_SIDE_IN_PAGE,
Match,
read_board,
read_match,
rest_after,
size_of,
write_size,
)
from chomp_app.mode import Mode
from chomp_core import COLS, ROWS, create_chocolate_bar, row_lengths
from gamekit.fields import Fields, as_fields, write_fields, write_flag
from gamekit.state import Task








TOPICS = ("bites", "proof", "lost", "openings")
PAGE = 24
TABLE_SIZE = (10, 13)
_MOST_PLACES = 30
_MOST_REVEALED = 200


class Explorer(Mode):


 texts = TEXTS
 screen_keys = ("explored", "explored_from", "explored_page", "topic", "within")

 def __init__(self) :
  self.match = Match()
  self.outline = None
  self.topic = "bites"
  self.page = 0
  self.is_secret = True
  self.is_full_screen = False
  self._has_chosen = False
  self.revealed = []
  self._within = None
  self._trail = []
  self._answers = Answers()
  self._source = ""

 def enter(self) :

  game = self.router.game
  match = game.match
  identity = game.record.id if match.moves else ""
  source = f"{identity}:{write_shape(row_lengths(match.bar))}"
  if source != self._source:
   self._source = source

   if match.winner() or not match.allows_help():
    self.open([COLS] * ROWS)
   else:
    self.open(row_lengths(match.bar), match.size)
    self.match.label_with_divisors(match.dividend)
   self._trail = []
   self.revealed = []

 def leave(self) :
  self.is_full_screen = False
  self.outline = None



 def open(self, shape, size = None) :
  self._leave_place()
  self._begin_from(shape, size or size_of(shape))
  self.show("bites")

 def type_position(self, text) :
  shape = read_position(text, LONGEST_SIDE_IN_PAGE)
  self._leave_place()
  self._begin_from(shape, size_of(shape))

 def toggle_shaping(self) :
  if self.outline:
   self.outline = None
  else:
   self._leave_place()
   self.outline = Outline(self.shape(), self.match.size)

 def show(self, topic) :
  self.topic = topic
  self.page = 0

 def bite(self, bite, rest) :
  if self.outline:
   self.outline.toggle(bite)
   self._begin_from(self.outline.shape(), size_of(self.outline.shape()))
  else:
   self.step_down(bite)

 def step_down(self, bite) :
  rest = rest_after(self.match.bar, bite)
  self._leave_place()
  self.match.take(bite, rest)

 def step_back(self) :
  if self._trail:
   self._return_to(self._trail.pop())
  else:
   self.match.go_to(max(0, self.match.at - 1))
   self.page = 0

 def turn_page(self, step) :
  self.page = max(0, min(self.page + step, self.pages() - 1))

 def hide_answers(self, is_secret) :
  self.is_secret = is_secret
  self._has_chosen = True
  self.revealed = []
  if self.topic in {"proof", "lost"}:
   self.page = 0

 def choose_card(self, name, go_on) :

  if self.is_hidden(name):
   self.revealed = (self.revealed + [name])[-_MOST_REVEALED:]
   self._has_chosen = True
  else:
   go_on()

 def open_inside(self, shape) :

  before = self.match
  keeps_labels = before.dividend and shape != [1] and not self._within
  self.open(shape, before.size if keeps_labels else None)
  if keeps_labels:
   self.match.label_with_divisors(before.dividend)

 def turn_to_step(self, index) :

  pages = proof_pages(self.answer())
  page = next(number for number, parts in enumerate(pages) if (index, 0) in parts)
  if page != self.page:
   self._leave_place()
   self.page = page

 def start_game(self) :
  game = self.router.game
  number = self.match.dividend
  size = self.match.size if number else size_of(self.shape())
  game.start_on(size, self.shape(), game.match.opponent, number)



 def shape(self) :
  return row_lengths(self.match.bar)

 def bites_on_page(self) :
  return bites_of(self.shape())[self.page * PAGE :][:PAGE]

 def answer(self) :

  question = self.question()
  return self._answers.to(question) if question else None

 def pages(self) :
  if self.topic == "proof":
   return len(proof_pages(self.answer())) if self.shows_proof() else 1
  count = sum(self.shape()) - 1 if self.topic == "bites" else 1
  if self.topic == "lost":
   count = self._answers.count(self._count_key())
  return max(1, (count + PAGE - 1) // PAGE)

 def winning(self) :
  known = self._answers.to(self._answers.analysing(self.shape()))
  if not known:
   return None
  [(winning, _best)] = known
  return [(row, col) for row, col in winning]

 def bar(self) :
  return self.outline.whole if self.outline else self.match.bar

 def size(self) :
  return self.outline.size if self.outline else self.match.size

 def marks(self) :
  if self.outline:
   return self.outline.marks()
  return [] if self.is_secret else [(bite, "win") for bite in self.winning() or []]

 def status(self, say) :
  match = self.match
  winning = self.winning()
  path = " → ".join(match.moves[: match.at])
  if self.outline:
   return self.outline.status(say)
  if match.winner():
   return say("position_lost"), say("only_poison_left")
  if not is_solvable(match.bar):
   return say("explore"), say("unsolvable")
  if self.is_asking():
   return say("position_secret"), say("ask_secret")
  if self.is_secret:
   return say("position_secret"), path or say("secret_help")
  if winning is None:
   return say("analysing"), path
  return say("position_won" if winning else "position_lost"), path or say("explore_help")

 def task(self) :
  has_bites = is_solvable(self.match.bar) and not self.match.winner()
  analysis = self._answers.analysing(self.shape()) if has_bites else None
  for task in (analysis, self.question()):
   if task and not self._answers.has(task):
    return task
  return None

 def is_asking(self) :
  return self.is_secret and not self._has_chosen

 def is_hidden(self, name) :
  return self.is_secret and name not in self.revealed

 def can_step_back(self) :
  return bool(self._trail or self.match.at)

 def shows_proof(self) :
  has_proof = self.topic == "proof" and bool(self.answer())
  return has_proof and not self.is_hidden(self.proof_name())

 def proof_name(self) :
  return "proof:" + write_shape(self.shape())

 def gallery(self) :
  if not self._within:
   return self.shape()
  rows, cols = self._within
  return [cols] * rows

 def dividend(self) :
  return 0 if self.outline else self.match.dividend



 def link_fields(self) :

  start = "" if self.match.winner() else write_shape(self.shape())
  position = [("divisors", self.dividend() or ""), ("start", start)]
  secret = write_flag(self.is_secret and self._has_chosen)
  return position + self._topic_fields() + [("secret", secret)]

 def read_link(self, fields) :

  apply_topic = self.read_topic(fields)
  has_moves = fields.has("moves")
  own = _read_own_board(fields) if fields.has("position") else None

  def put_in_force() :
   if has_moves:
    self._source = ""
    self.enter()
   if own:
    size, shape, dividend = own
    self.open(shape, size)
    self.match.label_with_divisors(dividend)
    self.revealed = []
   apply_topic()

  return put_in_force

 def save_fields(self) :
  own = [
  ("explored", write_fields(self._path_fields())),
  ("explored_from", self._source),
  ("explored_page", self.page or ""),
  ("explored_trail", "|".join(self._trail)),
  ("revealed", ";".join(self.revealed)),
  ("secret", int(self.is_secret) if self._has_chosen or not self.is_secret else ""),
  ]
  return own + self._topic_fields()

 def read_save(self, fields) :
  match = fields.read("explored", lambda text: read_match(Fields(text), LONGEST_SAVED_SIDE))
  source = fields.text("explored_from")
  page = fields.number("explored_page", 0)
  trail = fields.items("explored_trail", "|")
  revealed = fields.items("revealed", ";")
  apply_topic = self.read_topic(fields)

  def put_in_force() :
   self.match = match
   self.outline = None
   self._source = source
   apply_topic()
   self.page = page
   self._trail = trail
   self.revealed = revealed

  return put_in_force

 def read_topic(self, fields) :

  topic = fields.choice("topic", TOPICS, "bites")
  has_choice = bool(fields.peek("secret"))
  is_secret = fields.flag("secret")
  within = fields.read("within", lambda text: _read_gallery_size(text) if text else None)

  def put_in_force() :
   if has_choice:
    self.is_secret = is_secret
    self._has_chosen = True
   self._within = within
   self.show(topic)

  return put_in_force

 def _begin_from(self, shape, size) :

  if shape == [1]:
   self.match = Match((1, 2))
   self.match.play((0, 1))
  else:
   self.match = Match(size, start=shape)
  self._within = None
  self.page = 0

 def _path_fields(self) :
  return self.match.start_fields() + self.match.history_fields(for_link=True)

 def _topic_fields(self) :
  return [("topic", self.topic), ("within", write_size(self._within) if self._within else "")]

 def _leave_place(self) :
  place = write_fields(self._path_fields() + self._topic_fields() + [("page", self.page)])
  self._trail = (self._trail + [place])[-_MOST_PLACES:]
  self.outline = None
  self.page = 0

 def _return_to(self, place) :
  fields = Fields(place)
  match = read_match(fields, LONGEST_SAVED_SIDE)
  page = fields.number("page", 0)
  self.read_topic(fields)()
  self.match = match
  self.outline = None
  self.page = page



 def question(self) :
  if self.topic == "openings":
   return self._answers.asking("list_openings", *TABLE_SIZE)
  if self.topic == "lost" and (self._within or is_solvable(self.match.bar)):
   first = self.page * PAGE

   arguments = (self.gallery(), first, PAGE, self.is_secret)
   return self._answers.asking("list_lost_in", *arguments, count_key=self._count_key())
  if not is_solvable(self.match.bar):
   return None
  if self.topic == "proof":
   return self._answers.asking("prove", self.shape())
  return self._answers.asking("judge", self.shape(), self.bites_on_page())

 def _count_key(self) :
  return f"count {self.gallery()} {self.is_secret}"


def _read_own_board(fields) :
 shape = fields.read("position", lambda text: read_position(text, LONGEST_SIDE_IN_PAGE))
 board = as_fields([("start", write_shape(shape)), ("divisors", fields.text("divisors"))])
 return read_board(board, LONGEST_SIDE_IN_PAGE)


def _read_gallery_size(text) :
 size = read_size(text, LONGEST_SIDE_IN_PAGE)
 if not is_solvable(create_chocolate_bar(*size)):
  raise TEXTS.refusal("unsolvable")
 return size
`,
"chomp_app/explore/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"explore_help": "Choose a block or a card to step down.", "position_won": "Whoever moves now wins", "position_lost": "A trap: the next bite loses", "position_secret": "Who wins from here?", "only_poison_left": "Only the poison is left.", "bite_wins": "★ {block} wins", "bite_loses": "{block} loses", "bite_secret": "{block}?", "bite_reply": "Reply: {block}", "bite_length": "Bites left: {count}", "bites_note": "Bites left: how long the game lasts if the winner hurries and the loser stalls.", "bites_note_long": "How long each game lasts is counted from about 9×9 down.", "proof_won": "Bite {block}, which leaves A.", "proof_lost": "This is trap A.", "proof_note": "Each letter is a trap. Beside it stands every bite (dotted), with the reply (crossed) that leads to a later letter.", "show_proof": "Show the proof", "ask_secret": "Shall the answers be shown? Your choice is remembered.", "secret_help": "Choose a card to reveal it.", "proof_secret": "The proof is hidden with the other answers.", "proof_too_long": "This proof has more than a thousand cases. Step down to a smaller position: every one within 6×7 has its proof here.", "lost_note": "Traps within {size}: {count}.", "blocks_secret": "Blocks: {count}. Which shape?", "openings_note": "The winning first bite, by rows and columns. Nearly every bar has only one.", "page_of": "Page {page} of {pages}", "part_explore": "the explored position", "lost_note_secret": "Smaller traps within {size}: {count}.", "these_divisors": "these divisors"}')































SWEDISH = __import__('ujson').loads('{"explore_help": "Välj ett block eller ett kort för att gå vidare.", "position_won": "Den som drar nu vinner", "position_lost": "En fälla: nästa tugga förlorar", "position_secret": "Vem vinner härifrån?", "only_poison_left": "Bara giftet är kvar.", "bite_wins": "★ {block} vinner", "bite_loses": "{block} förlorar", "bite_secret": "{block}?", "bite_reply": "Svar: {block}", "bite_length": "Tuggor kvar: {count}", "bites_note": "Tuggor kvar: hur länge partiet varar om vinnaren skyndar sig och förloraren drar ut på det.", "bites_note_long": "Hur länge varje parti varar räknas från ungefär 9×9 och nedåt.", "proof_won": "Ta {block}, så återstår A.", "proof_lost": "Det här är fälla A.", "proof_note": "Varje bokstav är en fälla. Bredvid står varje tugga (prickad), med svaret (kryssat) som leder till en senare bokstav.", "show_proof": "Visa beviset", "ask_secret": "Ska svaren visas? Ditt val sparas.", "secret_help": "Välj ett kort för att vända på det.", "proof_secret": "Beviset är dolt, liksom de andra svaren.", "proof_too_long": "Det här beviset har fler än tusen fall. Gå vidare till en mindre ställning: alla inom 6×7 har sitt bevis här.", "lost_note": "Fällor inom {size}: {count}.", "blocks_secret": "Block: {count}. Vilken form?", "openings_note": "Den vinnande första tuggan, efter rader och kolumner. Nästan varje kaka har bara en.", "page_of": "Sida {page} av {pages}", "part_explore": "den utforskade ställningen", "show_answers": "Visa svaren", "keep_hidden": "Håll dem dolda", "step_back": "Tillbaka", "play_here": "Spela härifrån", "full_screen": "Helskärm", "secret": "Dölj svaren", "topics": "Ämne", "topic_bites": "Tuggor", "topic_proof": "Bevis", "topic_lost": "Fällor", "topic_openings": "Öppningar", "previous_page": "Föregående sida", "next_page": "Nästa sida", "lost_note_secret": "Mindre fällor inom {size}: {count}.", "these_divisors": "de här delarna", "explore_position": "Ställning"}')















































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/explore/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.notation import write_position
from chomp_app.board.picture_view import picture
from chomp_app.board.projector_view import ProjectorButton
from chomp_app.explore.findings import findings, whole_proof
from gamekit.web import dom








_PAGE_KEYS = {"PageUp": -1, "PageDown": 1}


class ExploreView:
 def __init__(self, explorer, action) :
  self._explorer = explorer
  self._list = dom.by_id("findings")
  self._cards = []
  self._drawn = None
  self._shape_drawn = []
  self._say = str
  self._projector = ProjectorButton("full-screen", explorer, action)
  self._turn = action(explorer.turn_page)
  choose = action(lambda card: card.choose())
  hide_answers = action(explorer.hide_answers)
  dom.on_button("topics", action(explorer.show))
  dom.on_button("pager", lambda step: self._turn(int(step)))
  dom.on_button("findings", lambda place: choose(self._cards[int(place)]))
  dom.on_button("secret-choice", lambda choice: hide_answers(choice == "hide"))
  dom.on_click("step-back", action(explorer.step_back))
  dom.on_click("play-here", action(explorer.start_game))
  dom.print_on_click("print-proof")
  dom.on_click("shape-explored", action(explorer.toggle_shaping))
  dom.on_entry("explored", "use-explored", 400, action(explorer.type_position))
  dom.on_toggle("secret", hide_answers)
  js.document.addEventListener("keydown", self._on_key)
  js.window.addEventListener("beforeprint", self._draw_for_paper)
  js.window.addEventListener("afterprint", self._draw_for_screen)

 def draw(self, say) :
  explorer = self._explorer
  self._say = say
  dom.press("shape-explored", explorer.outline is not None)
  if explorer.shape() != self._shape_drawn:
   self._shape_drawn = explorer.shape()
   dom.by_id("explored").value = write_position(explorer.shape())
  dom.show("secret-choice", explorer.is_asking())
  dom.press_chosen("topics", explorer.topic)
  dom.enable("step-back", explorer.can_step_back())
  dom.enable("play-here", not explorer.match.winner())
  self._projector.draw()
  dom.by_id("secret").checked = explorer.is_secret
  shows_proof = explorer.shows_proof()
  dom.by_id("explorer").classList.toggle("proving", shows_proof)
  dom.show("print-proof", shows_proof)
  pages = explorer.pages()
  dom.show("pager", pages > 1)
  dom.set_text("page-number", say("page_of", page=explorer.page + 1, pages=pages))
  look = (
  explorer.topic,
  explorer.page,
  explorer.match.bar,
  explorer.is_secret,
  explorer.revealed,
  explorer.router.is_flipped,
  js.document.documentElement.lang,
  explorer.answer(),
  )
  if look != self._drawn:
   self._drawn = look
   self._draw_findings(findings(explorer, say))

 def _draw_findings(self, found) :
  focused = self._list.querySelector(":focus")
  dom.set_text("findings-note", found.note)
  self._list.replaceChildren()
  self._list.className = self._explorer.topic
  self._cards = []
  for card in found.cards:
   if card.cases is None:
    self._add_card(self._list, card)
   else:
    self._add_proof_step(card, card.cases)
  if found.openings:
   self._add_openings(found.openings)
  if focused and (heir := self._list.querySelector(f"[value='{focused.value}']")):
   js.guards.focusInPlace(heir)

 def _add_proof_step(self, card, cases) :
  step = dom.add(self._list, "div")
  self._add_card(step, card)
  beside = dom.add(step, "div")
  for case in cases:
   self._add_card(beside, case)
  if not cases:
   dom.add(beside, "p", text=self._say("only_poison_left"))

 def _add_openings(self, openings) :
  table = dom.add(self._list, "table")
  heading = dom.add(table, "tr")
  for text in ["×"] + [str(cols + 1) for cols in range(len(openings[0]))]:
   dom.add(heading, "th", text=text)
  for rows, cards in enumerate(openings, 1):
   line = dom.add(table, "tr")
   dom.add(line, "th", text=str(rows))
   for cols, card in enumerate(cards, 1):
    cell = dom.add(line, "td")
    if card.title:
     button = self._add_button(cell, card)
     button.textContent = card.title
     button.ariaLabel = f"{rows}×{cols}: " + card.title.replace("\\n", ", ")

 def _add_button(self, parent, card) :
  button = dom.add(parent, "button", card.kind)
  button.value = len(self._cards)
  self._cards.append(card)
  return button

 def _add_card(self, parent, card) :
  button = self._add_button(parent, card)
  is_flipped = self._explorer.router.is_flipped
  picture(button, card.shape, card.size, is_flipped, card.bite, card.before)
  for tag, text in (("b", card.title), ("small", card.note)):
   if text:
    dom.add(button, tag, text=text)

 def _is_open(self) :
  return self._explorer.router.shown() is self._explorer

 def _draw_for_paper(self, _event) :
  if self._is_open() and self._explorer.shows_proof():
   self._drawn = None
   self._draw_findings(whole_proof(self._explorer, self._say))

 def _draw_for_screen(self, _event) :
  if self._is_open():
   self.draw(self._say)

 def _on_key(self, event) :
  if self._explorer.is_full_screen and event.key in _PAGE_KEYS:
   event.preventDefault()
   self._turn(_PAGE_KEYS[event.key])
`,
"chomp_app/far/__init__.py": `pass
`,
"chomp_app/far/friend.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.far.match import FarMatch, read_far_match
from chomp_app.far.post import Post
from chomp_app.far.texts import TEXTS
from chomp_app.play.labels import FAR_TURNS, friend_in, rival
from chomp_app.play.opponents import Friend
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase
from gamekit.saving.record import SEEN, Record
from gamekit.state import UNTIL_NEXT_ACTION, Task







_REPLAY_MS = 900
_MOST_LISTED = 20


class FarFriend(Friend):
 is_here = False

 def __init__(self, game) :
  super().__init__(game)
  game.announcer.add_texts(TEXTS)
  self._post = Post(game)
  self._is_replaying = False

 def match(self) :
  return self._post.match()

 def rename_player(self, text) :

  self.game.set_name(text)
  if self.game.is_letter():
   self.match().own_name = ""
   self._keep()

 def rename_friend(self, text) :
  if self.game.is_letter():
   self.match().nickname = clean_name(text)
   self._keep()

 def claim_last_bite(self) :

  self.change_sides()
  self._post.tell_of_own_link()

 def confirm_side(self) :
  self._post.seat_player(self.match().side)

 def change_sides(self) :
  self._post.change_sides()

 def invite(self) :

  match = self.match()
  invitation = self._invitation(match.size, match.start)
  invitation.label_with_divisors(match.dividend)
  self._leave_for(invitation)

 def names(self) :

  match = self.match()
  return self.game.name or match.own_name, match.nickname or match.friend

 def other_games(self) :

  labels = self.game.records.summary()
  games = []
  for turn in FAR_TURNS:
   names = [label.partition(" ")[2] for label in labels if label.startswith(turn + " ")]
   names = [name for name in names if name != self.game.record.name]
   games += [(turn, name) for name in sorted(names, reverse=True)]
  return games[:_MOST_LISTED]

 def describe(self, turn, name) :
  record = self.game.records.get(name) or Record("")
  return Phrase(turn, title=self.game.title(record), moves=len(record.moves()))

 def resume(self, name) :
  if record := self.game.records.get(name):
   self.game.resume(record)

 def new_match(self, size, start, name) :

  before = self.game.match
  if not isinstance(before, FarMatch) or before.is_asking():
   return self._invitation(size, start)
  if before.is_over():
   return before.rematch(size, start)
  if before.moves:
   return self._invitation(size, start)
  match = FarMatch(size, start, int(before.identity), before.side)
  match.take_names_from(before)
  return match

 def read_match(self, fields, longest_side) :
  return read_far_match(fields, longest_side)

 def new_game(self) :
  match = self.match()
  if not match.is_over():
   self.invite()
   return
  rematch = match.rematch(match.size, match.start)
  rematch.label_with_divisors(match.dividend)

  games = self._post.games_of(rematch.identity)
  if len(self.game.records.copies(match.identity)) > 1:
   games = [(record, other) for record, other in games if other.series == match.series]
  if games:
   self.game.resume(games[-1][0])
  else:
   self._leave_for(rematch)

 def receive(self, letter) :
  assert isinstance(letter, FarMatch)
  is_new = self._post.deliver(letter)
  self._is_replaying = is_new and bool(self.match().moves)

 def check_bite(self) :
  if self._is_replaying:
   raise TEXTS.refusal("far_wait")
  super().check_bite()

 def follow_undo(self) :

  self.match().drop_undone()
  self._keep()

 def follow_move(self) :
  self._is_replaying = False

 def follow_sending(self) :
  match = self.match()
  if match.is_with_friend():
   match.sent = len(match.moves)
   match.is_sure = True
   self._keep()

 def task(self) :
  if self._is_replaying:
   return Task("", self.match().moves, lambda _moves: self.game.moved(), _REPLAY_MS)
  return super().task()

 def bar(self) :
  match = self.match()
  ply = match.at - 1 if self._is_replaying else match.at
  return match.bars[ply]

 def marks(self) :
  return [(self.match().bites[-1], "aim")] if self._is_replaying else []

 def link_fields(self) :

  match = self.match()
  own_name, friends_name = self.names()
  return match.letter(own_name if match.is_with_friend() else match.friend or friends_name)

 def has_link(self) :

  match = self.match()
  return match.sent >= 0 or match.is_with_friend()

 def question(self, say) :
  match = self.match()
  headline = "far_ask" if match.moves else "far_ask_invitation"
  advice = "far_ask_why" if match.moves else "far_ask_start"
  return say(headline), say("far_ask_named" if match.friend else advice, name=match.friend)

 def title(self, record) :
  return Phrase("against", name=friend_in(record) or Phrase("a_far_friend"))

 def again_label(self) :
  return "rematch" if self.match().allows_help() else super().again_label()

 def send_label(self) :
  if not self.match().is_with_friend():
   return ""
  return "send" if self.match().needs_sending() else "send_again"

 def offers_invitation(self) :
  match = self.match()
  is_new_rematch = not match.moves and match.series != match.identity
  return (match.is_over() or is_new_rematch) and not match.is_asking()

 def offers_undo(self) :
  return self.match().undo_target() is not None

 def standing(self, player, say) :

  _, name = self.names()
  match = self.match()
  role = match.role(player)
  wins = self.game.wins(role + rival("", match.series))
  if name:
   wins += self.game.wins(role + rival(name, ""))
  return name if name and role == "far_friend" else say(role), wins

 def _invitation(self, size, start) :
  return FarMatch(size, start, self.game.random.below(LARGEST_NUMBER), "first")

 def _leave_for(self, new) :
  match = self.match()
  leaving = self.game.record
  self.game.start_anew(new)
  if match.moves and match.needs_sending():
   self.game.announcer.notify(
   Phrase("far_left"), UNTIL_NEXT_ACTION, "way_back", lambda: self.game.resume(leaving)
   )

 def _keep(self) :
  if self.game.record.standing != SEEN:
   self.game.keep()
`,
"chomp_app/far/match.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.far.texts import TEXTS
from chomp_app.match import PLAYERS, Match, read_board
from gamekit.fields import LARGEST_NUMBER
from gamekit.history import shared_start





class FarMatch(Match):


 def __init__(self, size, start, number, side) :
  super().__init__(size, "far", start=start)
  self.identity = str(number)
  self.series = self.identity
  self.side = side
  self.friend = ""
  self.sent = -1
  self.nickname = ""
  self.own_name = ""
  self.is_sure = True

 def role(self, player) :
  return "far_you" if player == self.side else "far_friend"

 def computer_moves_at(self, ply) :
  return False

 def is_unfinished(self) :
  return super().is_unfinished() if self.moves else self.sent == 0

 def allows_help(self) :
  return self.is_over()

 def is_with_friend(self) :

  return PLAYERS[len(self.moves) % 2] != self.side

 def needs_sending(self) :
  return self.is_with_friend() and self.sent < len(self.moves)

 def check_turn(self) :
  if not self.is_at_end():
   raise TEXTS.refusal("far_looking_back")
  if self.is_with_friend():
   raise TEXTS.refusal("far_unsent" if self.needs_sending() else "far_not_your_turn")

 def undo_target(self) :
  return self.at - 1 if self.at and self.is_at_end() and self.needs_sending() else None

 def redo_target(self) :
  return None

 def rematch(self, size, start) :

  number = int(self.identity) % LARGEST_NUMBER + 1
  match = FarMatch(size, start, number, other_side(self.side))
  match.take_names_from(self)
  return match

 def take_names_from(self, other) :

  self.friend = self.friend or other.friend
  self.nickname = other.nickname
  self.own_name = other.own_name or self.own_name
  self.series = other.series

 def fields(self, for_link) :
  pairs = [("far", self.identity)]
  pairs += self.start_fields() + [("moves", ",".join(self.moves))]
  if for_link:
   return pairs
  return pairs + [
  ("side", self.side),
  ("seat", "sure" if self.is_sure else "guess"),
  ("friend", self.friend),
  ("nickname", self.nickname),
  ("own_name", self.own_name),
  ("series", self.series),
  ("sent", self.sent + 1),
  ]

 def letter(self, name) :

  return self.fields(for_link=True) + [("from", name), ("check", self.checksum())]

 def checksum(self) :
  check = 0
  for char in "".join([str(value) for _, value in self.fields(for_link=True)]):
   check = (check * 31 + ord(char)) % 9000
  return str(1000 + check)

 def receive(self, letter) :

  is_own_draft = self.is_sure and letter.moves == self.moves
  is_new = len(letter.moves) > max(self.sent, 0) and not is_own_draft
  if is_new:
   self.go_to(self.agreement(letter))
   for bite in letter.bites[self.at :]:
    self.play(bite)
   self.sent = len(self.moves)
   if not self.is_sure:
    self.sit_at(letter.side)
  elif not letter.moves:
   self.sent = max(self.sent, 0)
  self.learn_name(letter, may_replace=is_new)
  return is_new

 def agreement(self, letter) :
  return shared_start(self.moves, letter.moves)

 def has_parted_from(self, letter) :

  settled = len(self.moves) if self.is_over() else self.sent
  return self.agreement(letter) < min(settled, len(letter.moves))

 def learn_name(self, letter, may_replace) :

  if letter.friend and letter.side == self.side:
   self.friend = letter.friend if may_replace else self.friend or letter.friend
  elif letter.friend:
   self.own_name = letter.friend if may_replace else self.own_name or letter.friend

 def sit_at(self, side) :

  if side != self.side:
   self.side = side
   self.friend, self.own_name = self.own_name, self.friend

 def is_you(self, player) :
  return player == self.side

 def given_name(self, player) :
  return "" if player == self.side else self.nickname or self.friend

 def is_asking(self) :

  return not (self.is_sure or self.needs_sending())

 def waiting_words(self) :
  if not self.is_at_end():
   return super().waiting_words()
  return "far_send_now" if self.needs_sending() else "far_waiting"

 def next_step(self) :
  if not self.is_at_end():
   return ""
  if not self.is_with_friend():
   return "" if self.moves else "far_invitation"
  if not self.needs_sending():
   return "" if self.winner() else "far_sent"
  if self.winner():
   return "far_send_result"
  return "far_can_undo" if self.at else "far_invite"


def other_side(side) :
 return "second" if side == "first" else "first"


def read_far_match(fields, longest_side) :

 is_save = fields.has("sent")
 check = fields.text("check")
 if not is_save and len(check) < 4:
  raise TEXTS.refusal("far_cut")
 size, start, number = read_board(fields, longest_side)
 match = FarMatch(size, start, fields.number("far", 0), "first")
 match.label_with_divisors(number)
 match.read_history(fields, match.play_label)
 if is_save:
  _read_seat(match, fields)
 elif check != match.checksum():
  raise TEXTS.refusal("far_changed")
 else:
  match.side = match.player()
  match.sent = len(match.moves)
  match.friend = clean_name(fields.text("from"))
  match.is_sure = False
 return match


def _read_seat(match, fields) :
 match.side = fields.choice("side", PLAYERS, "first")
 match.sent = fields.number("sent", 0) - 1
 match.friend = clean_name(fields.text("friend"))
 match.nickname = clean_name(fields.text("nickname"))
 match.own_name = clean_name(fields.text("own_name"))
 match.series = clean_name(fields.text("series"))
 match.is_sure = fields.choice("seat", ("sure", "guess"), "sure") == "sure"
`,
"chomp_app/far/post.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far.match import FarMatch, other_side
from gamekit.language import Phrase
from gamekit.saving.record import OWN
from gamekit.state import BRIEF, UNTIL_NEXT_ACTION







_OPENING = 2


class Post:


 def __init__(self, game) :
  self._game = game

 def match(self) :

  assert isinstance(self._game.match, FarMatch)
  return self._game.match

 def games_of(self, identity) :
  read = [(r, self._game.match_in(r)) for r in self._game.records.copies(identity)]
  return [(record, match) for record, match in read if isinstance(match, FarMatch)]

 def deliver(self, letter) :

  bar = letter.start_fields()
  known = [game for game in self.games_of(letter.identity) if game[1].start_fields() == bar]
  if not known:
   self._seat_for_rematch(letter)
   self._begin(letter)
   return True
  record, ours = max(known, key=lambda game: _fit(game[1], letter))
  if _is_another_game(ours, letter):
   self._keep_apart(ours, letter)
   return True
  self._game.swap(ours, record)
  return self._carry_on(ours, letter)

 def seat_player(self, side) :

  match = self.match()
  if side != match.side:
   match.go_to(max(match.sent, 0))
   match.drop_undone()
  match.go_to(len(match.moves))
  match.sit_at(side)
  match.is_sure = True
  self._keep()

 def change_sides(self) :
  self.seat_player(other_side(self.match().side))

 def tell_of_own_link(self) :
  self._tell(Phrase("far_own"), "far_not_own", self.change_sides)

 def _seat_for_rematch(self, letter) :

  before = [m for _, m in self.games_of(str(int(letter.identity) - 1)) if m.is_sure]
  if before:
   letter.sit_at(other_side(before[0].side))
   letter.is_sure = True
  if len(before) == 1:
   letter.take_names_from(before[0])

 def _keep_apart(self, ours, letter) :
  has_same_opening = ours.agreement(letter) >= _OPENING
  has_same_players = has_same_opening and not _is_from_another_friend(ours, letter)

  if ours.is_sure and (has_same_players or letter.side == ours.side):
   letter.sit_at(ours.side)
   letter.is_sure = True
  letter.series = self._game.new_id()
  if has_same_players and letter.side == ours.side:
   letter.take_names_from(ours)
  self._begin(letter)
  self._tell(Phrase("far_apart"))

 def _begin(self, letter) :
  self._game.open_match(letter)
  self._follow_new_bites()

 def _carry_on(self, ours, letter) :
  draft = ours.moves[ours.agreement(letter) :]
  is_by_stranger = self._is_signed_by_stranger(ours, letter)
  if not ours.receive(letter):
   self._game.keep()
   self._tell_of_old_link(letter)
   return False
  if is_by_stranger:
   ours.sit_at(ours.player())
   ours.is_sure = False
   self._keep()
  else:
   self._follow_new_bites()
  if draft:
   self._tell(Phrase("far_overtaken", block=draft[0]))
  return True

 def _is_signed_by_stranger(self, ours, letter) :

  if not (ours.is_sure and letter.friend and letter.side != ours.side):
   return False
  return not _is_one_of(letter.friend, self._game.name, ours.own_name)

 def _follow_new_bites(self) :

  match = self.match()
  name = self._game.name
  if name and match.friend and not (_is_one_of(match.friend, name) or match.is_over()):
   match.is_sure = True
  if match.is_sure or self._game.record.name or not match.is_over():
   self._keep()
  if match.is_with_friend():
   self.tell_of_own_link()

 def _keep(self) :
  record = self._game.record
  if not (record.name and record.result):
   record.standing = OWN
   record.inherited = 0
  self._game.keep(is_moved=True)
  self._game.moved()

 def _tell_of_old_link(self, letter) :
  match = self.match()

  def answer_anew() :
   letter.is_sure = True
   self._begin(letter)

  if letter.moves == match.moves and match.is_with_friend():
   self.tell_of_own_link()
  elif len(letter.moves) < min(_OPENING, match.sent):
   self._tell(Phrase("far_answered"), "far_answer_anew", answer_anew)
  elif not match.is_asking():
   self._game.announcer.notify(Phrase("far_old"), BRIEF)

 def _tell(
 self, text, label = "", action = None
 ) :
  announcer = self._game.announcer
  announcer.withdraw("far_own")
  announcer.notify(text, UNTIL_NEXT_ACTION, label, action)


def _fit(ours, letter) :

 return (
 not _is_another_game(ours, letter),
 not _is_from_another_friend(ours, letter),
 ours.agreement(letter),
 _is_one_of(letter.friend, ours.friend),
 ours.moves == letter.moves,
 )


def _is_another_game(ours, letter) :

 is_known_opening = 0 < len(letter.moves) <= min(_OPENING, ours.sent)
 is_second_answer = is_known_opening and _is_from_another_friend(ours, letter)
 return is_second_answer or ours.has_parted_from(letter)


def _is_from_another_friend(ours, letter) :
 if not (ours.friend and letter.friend and letter.side == ours.side):
  return False
 return not _is_one_of(letter.friend, ours.friend, ours.nickname)


def _is_one_of(name, *names) :
 return name.lower() in [other.lower() for other in names]
`,
"chomp_app/far/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"who_far_friend": "your friend", "far_you": "You", "far_friend": "Friend", "won_far_you": "you won", "won_far_friend": "your friend won", "rematch": "Rematch", "send": "Send", "send_again": "Send again", "against": "against {name}", "a_far_friend": "a friend far away", "far_send_now": "Send it to your friend", "far_waiting": "Waiting for {who}", "far_invitation": "Take your first bite, and then send it.", "far_invite": "Your friend starts this game. Send the invitation.", "far_can_undo": "You can undo until it is sent.", "far_send_result": "Send it, so that your friend sees the end.", "far_sent": "Open your friend\\'s link when it comes.", "far_wait": "Wait until your friend\\'s bite is shown.", "far_unsent": "It is your friend\\'s turn. Send the game first.", "far_not_your_turn": "It is your friend\\'s turn. Open their link when it comes.", "far_looking_back": "This is an earlier position. Go to the end to play on.", "far_old": "That link has nothing new, so the game is as you left it.", "far_cut": "Its end is cut off. Ask your friend to send it again.", "far_changed": "It has been changed on the way. Ask your friend to send it again.", "far_ask": "Who took the last bite?", "far_ask_invitation": "Who sent this invitation?", "far_ask_named": "The link is from {name}.", "far_ask_why": "If a friend sent you this link, they did.", "far_ask_start": "If it was a friend, the first bite is yours.", "far_answered": "That link has nothing new: it is an invitation that is answered already.", "far_answer_anew": "Answer it as a new game", "far_left": "Your last bite in the game before is not sent yet.", "far_own": "That link is your own. If your friend has not had it yet, send it.", "far_not_own": "No, it is my friend\\'s", "far_apart": "This link goes on in another way than your game, so it is a game of its own.", "far_overtaken": "The game has gone on elsewhere, without your unsent bite at {block}.", "far_your_turn": "Your turn: {title}, moves: {moves}", "far_to_send": "Not sent yet: {title}, moves: {moves}", "far_their_turn": "Their turn: {title}, moves: {moves}"}')









































SWEDISH = __import__('ujson').loads('{"who_far_friend": "din vän", "far_you": "Du", "far_friend": "Vän", "won_far_you": "du vann", "won_far_friend": "din vän vann", "rematch": "Returmatch", "send": "Skicka", "send_again": "Skicka igen", "against": "mot {name}", "a_far_friend": "en vän på distans", "far_send_now": "Skicka till din vän", "far_waiting": "Väntar på {who}", "far_invitation": "Ta din första tugga och skicka den sedan.", "far_invite": "Din vän börjar det här partiet. Skicka inbjudan.", "far_can_undo": "Du kan ångra tills du har skickat.", "far_send_result": "Skicka, så att din vän får se slutet.", "far_sent": "Öppna din väns länk när den kommer.", "far_wait": "Vänta tills din väns tugga har visats.", "far_unsent": "Det är din väns tur. Skicka partiet först.", "far_not_your_turn": "Det är din väns tur. Öppna länken när den kommer.", "far_looking_back": "Det här är en tidigare ställning. Gå till slutet för att spela vidare.", "far_old": "Länken innehåller inget nytt, så partiet är som du lämnade det.", "far_cut": "Slutet är avklippt. Be din vän skicka länken igen.", "far_changed": "Den har ändrats på vägen. Be din vän skicka länken igen.", "far_ask": "Vem tog den senaste tuggan?", "far_ask_invitation": "Vem skickade inbjudan?", "far_ask_named": "Länken är från {name}.", "far_ask_why": "Fick du länken av en vän, så var det vännen.", "far_ask_start": "Om det var en vän är första tuggan din.", "far_answered": "Länken innehåller inget nytt: den är en inbjudan som redan är besvarad.", "far_answer_anew": "Besvara den som ett nytt parti", "far_left": "Din senaste tugga i förra partiet är inte skickad än.", "far_own": "Länken är din egen. Skicka den om din vän inte har fått den än.", "far_not_own": "Nej, den är min väns", "far_apart": "Länken fortsätter på ett annat sätt än ditt parti, så den blir ett eget parti.", "far_overtaken": "Partiet har fortsatt någon annanstans, utan din oskickade tugga {block}.", "invite": "Bjud in någon annan", "far_your_turn": "Din tur: {title}, drag: {moves}", "far_to_send": "Inte skickat än: {title}, drag: {moves}", "far_their_turn": "Vännens tur: {title}, drag: {moves}", "far_theirs": "Min vän", "far_mine": "Det var jag", "friends_name": "Din väns namn", "other_browser": "Använder du två webbläsare?", "other_browser_help": "Öppna partiets senaste länk i någon av dem, så fortsätter det där. Dela ger dig länken även när det är din tur.", "change_sides": "Jag är den andra spelaren", "far_games": "Andra partier med vänner", "your_name": "Ditt namn (valfritt)"}')



















































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/far/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom







class FarView:
 def __init__(self, friend, action) :
  self._friend = friend
  self._names_drawn = {}
  self._games_drawn = None
  resume = action(friend.resume)
  dom.on_text("name", "change", 200, action(friend.rename_player))
  dom.on_text("friend-name", "change", 200, action(friend.rename_friend))
  dom.on_click("bite-theirs", action(friend.confirm_side))
  dom.on_click("bite-mine", action(friend.claim_last_bite))
  dom.on_click("invite", action(friend.invite))
  dom.on_click("change-sides", action(friend.change_sides))
  dom.on_button("far-list", lambda index: resume(friend.other_games()[int(index)][1]))

 def draw(self, say) :
  game = self._friend.game
  dom.show("name-card", game.is_letter() and not game.match.is_asking())
  if game.is_letter():
   self._draw_names()
   dom.show("other-browser", self._friend.match().sent >= 0)
  games = self._friend.other_games()
  look = (games, game.records.arrivals, say("language"))
  if look != self._games_drawn:
   self._games_drawn = look
   texts = [self._friend.describe(turn, name) for turn, name in games]
   dom.show("far-games", bool(games))
   dom.fill_buttons("far-list", list(enumerate([say(t.key, **t.values) for t in texts])))

 def _draw_names(self) :

  for box, name in zip(("name", "friend-name"), self._friend.names()):
   shown = (self._friend.game.record.id, name)
   if shown != self._names_drawn.get(box):
    self._names_drawn[box] = shown
    dom.by_id(box).value = name
`,
"chomp_app/grundy.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.surveys import members
from chomp_solver import BadShape, Shapes, Sieve
from gamekit.jobs import finish






MOST_SHAPES_FOR_GRUNDY = 2_704_156


def grundy_value(lengths) :
 return finish(find_grundy_value(lengths))


def find_grundy_value(lengths) :
 shapes = _shapes_inside(lengths)
 blocks = _valued_blocks(shapes)
 most_rounds = sum(lengths)
 while True:
  value, first, last, lost = next(blocks)
  for share in shapes.pause(first, last):
   yield (value + share) / most_rounds
  if last == shapes.size - 1 and lost & 1:
   return value


def grundy_values(lengths) :

 return _valued(_shapes_inside(lengths))


def _valued(shapes) :
 blocks = _valued_blocks(shapes)
 waiting = shapes.size - 1
 while waiting:
  value, first, last, lost = next(blocks)
  for number in members(first, last, lost):
   waiting -= 1
   yield shapes.shape(number), value


def _valued_blocks(shapes) :

 sieve = Sieve(shapes)
 unvalued = sieve.everything()
 value = 0
 while True:
  for first, last, lost in sieve.lost_blocks(unvalued):
   yield value, first, last, lost
  value += 1


def _shapes_inside(lengths) :
 shapes = Shapes(lengths)
 if shapes.size > MOST_SHAPES_FOR_GRUNDY:
  raise BadShape("many_for_grundy", "12x12")
 return shapes
`,
"chomp_app/homework/__init__.py": `pass
`,
"chomp_app/homework/assignment.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.divisors import read_number, size_for
from chomp_app.board.notation import one_line, read_position, write_position
from chomp_app.board.position_lists import read_list
from chomp_app.board.stages import STAGES
from chomp_app.homework.texts import TEXTS
from chomp_app.match import LEVELS, LONGEST_SIDE_IN_PAGE, PLAYERS, Match, check_fit, size_of
from gamekit.fields import Fields, join_fields




MOST_TASKS = 10
LONGEST_TITLE = 60
LONGEST_QUESTION = 300


class Position:


 def __init__(self, shape, dividend = 0) :
  self.shape = shape
  self.dividend = dividend
  self.size = size_for(dividend) if dividend else size_of(shape)

 def is_whole(self) :
  rows, cols = self.size
  return self.shape == [cols] * rows

 def text(self) :

  if not self.dividend:
   return write_position(self.shape)
  part = "" if self.is_whole() else ":" + write_position(self.shape)
  return f"d{self.dividend}{part}"

 def words(self, say) :
  if self.dividend:
   return say("divisors_of", number=self.dividend)
  return self.text().replace("x", "×")


class Assignment:


 def __init__(self, positions, title = "", question = "") :
  self.positions = positions
  self.title = one_line(title, LONGEST_TITLE)
  self.question = one_line(question, LONGEST_QUESTION)
  self.reach = ""

  self.level = "perfect"
  self.computer = "second"

 def go_as_far_as(self, stage) :
  self.reach = stage
  self.positions = read_tasks(";".join(STAGES[: STAGES.index(stage) + 1]))

 def new_match(self, task) :
  position = self.positions[task]
  match = Match(position.size, self.level, self.computer, position.shape)
  match.label_with_divisors(position.dividend)
  return match

 def heading(self, say) :
  return self.title or say("homework")

 def instruction(self, say) :
  against = say("level_of_" + self.level)
  if self.reach:
   return say("ask_road", stage=self.reach.replace("x", "×"), against=against)
  key = "ask_one" if len(self.positions) == 1 else "ask_all"
  return say(key, against=against)

 def fields(self) :
  return [
  ("tasks", "" if self.reach else write_tasks(self.positions)),
  ("reach", self.reach),
  ("title", self.title),
  ("question", self.question),
  ("task_opponent", "" if self.level == "perfect" else self.level),
  ("task_computer", "" if self.computer == "second" else self.computer),
  ]

 def code(self) :

  return join_fields(self.fields())


def read_assignment(fields) :
 title = fields.read("title", lambda text: _within(text, LONGEST_TITLE))
 question = fields.read("question", lambda text: _within(text, LONGEST_QUESTION))
 assignment = Assignment(fields.read("tasks", read_tasks), title, question)
 if stage := fields.choice("reach", STAGES, ""):
  if assignment.positions:
   raise TEXTS.refusal("tasks_or_road")
  assignment.go_as_far_as(stage)
 assignment.level = fields.choice("task_opponent", LEVELS, "perfect")
 assignment.computer = fields.choice("task_computer", PLAYERS, "second")
 return assignment


def read_given(fields) :

 assignment = read_assignment(fields)
 if not assignment.positions:
  raise TEXTS.refusal("no_tasks")
 return assignment


def assignment_from(code) :
 fields = Fields(code)
 assignment = read_given(fields)
 fields.finish()
 return assignment


def read_tasks(text, longest_side = LONGEST_SIDE_IN_PAGE) :
 return read_list(text, lambda item: _read_task(item, longest_side), MOST_TASKS)


def write_tasks(positions, separator = ";") :
 return separator.join([position.text() for position in positions])


def _within(text, longest) :
 if len(text) > longest:
  raise TEXTS.refusal("text_too_long", limit=longest)
 return text


def _read_task(text, longest_side) :
 if not text.startswith("d"):
  return Position(read_position(text, longest_side))
 number, _, part = text[1:].partition(":")
 dividend = read_number(number)
 rows, cols = size_for(dividend)
 shape = read_position(part or f"{rows}x{cols}", longest_side)
 check_fit(shape, (rows, cols))
 return Position(shape, dividend)
`,
"chomp_app/homework/box_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom





class LiveBox:


 def __init__(self, name, longest, action) :
  self._box = dom.by_id(name)
  self._action = action
  self._drawn = None
  self._is_typing = False
  dom.on_text(name, "input", longest, self._report)

 def draw(self, text) :

  if text is not None and text != self._drawn and not self._is_typing:
   self._box.value = text
  self._drawn = text

 def _report(self, text) :
  self._is_typing = True
  self._action(text)
  self._is_typing = False
`,
"chomp_app/homework/desk.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import one_line
from chomp_app.homework.assignment import Assignment, read_tasks
from chomp_app.homework.folder import Folder
from chomp_app.homework.hand_in import LONGEST_NAME, clean_answer
from chomp_app.homework.ready_made import READY_MADE
from gamekit.language import Phrase
from gamekit.state import UNTIL_CLOSED









class Desk:


 def __init__(self, router, follow_opening) :
  self._router = router
  self._follow_opening = follow_opening
  self.folder = Folder(router.game.records, router.random)

  self.folder.open(self.folder.blank(Assignment(read_tasks(READY_MADE["two_rows"]))))
  self.reminder = ""
  self._is_newcomer = False

 @property
 def work(self) :
  return self.folder.works[-1]



 def set_name(self, text) :

  work = self.work
  name = one_line(text, LONGEST_NAME)
  if not name or name == work.name:
   return
  known = self.folder.begun_by(name, work.assignment)
  if not (work.name and work.is_begun()) or name.lower() == work.name.lower():
   self._sign(name)
   if known and not work.is_begun():
    self._offer(Phrase("known_pupil", name=name), "go_on_with_it", known.id, known.name)
  elif known:
   self.open(known)
  else:
   self.begin_as_another()
   self._sign(name)
   notice = Phrase("new_pupil", name=name, before=work.name)
   self._offer(notice, "same_pupil", work.id, name)
   self._is_newcomer = True

 def set_answer(self, text) :
  self.end_questions()
  if clean_answer(text) != self.work.answer:
   self.work.answer = clean_answer(text)
   self.work.edits += 1

 def begin_as_another(self) :
  self.open(self.folder.blank(self.work.assignment))

 def open_work(self, identity) :
  if work := self.folder.find(identity):
   self.open(work)

 def hold_hand_in(self) :
  self.reminder = self.reason_to_hold()
  self._is_newcomer = False



 def open(self, work) :
  self.end_questions()
  self.folder.open(work)
  self._follow_opening()

 def end_questions(self) :

  self.reminder = ""
  self._is_newcomer = False
  for key in ("new_pupil", "known_pupil"):
   self._router.withdraw(key)

 def note_sent(self) :
  self.work.sent = self.work.revision()
  self.reminder = ""

 def reason_to_hold(self) :

  if not self.work.name:
   return "name_first"
  return "nothing_done" if self._is_newcomer else ""

 def advice(self, say) :

  work = self.work
  if self.reminder or work.sent is None:
   return say(self.reminder or "not_handed_in")
  return say("is_handed_in" if work.sent == work.revision() else "changed_since")

 def _sign(self, name) :
  self.work.name = name
  self.work.edits += 1
  self.reminder = ""

 def _offer(self, notice, label, identity, name) :


  def go_on_there() :
   if not self.work.is_begun():
    self.work.name = ""
    self.open_work(identity)
    self._sign(name)

  self.end_questions()
  self._router.notify(notice, UNTIL_CLOSED, label, go_on_there)
`,
"chomp_app/homework/folder.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.work import Work, read_work







_KEY = "work_"
_LOWEST_ID = 100_000_000


class Folder:


 def __init__(self, records, random) :
  self._records = records
  self._random = random
  self.works = []

 def open(self, work) :

  others = [other for other in self.works if other is not work]
  self.works = [other for other in others if other.name or other.is_begun()] + [work]

 def blank(self, assignment) :
  identity = _LOWEST_ID + self._random.below(9 * _LOWEST_ID)
  return Work(str(identity), assignment, self._records)

 def at(self, assignment) :
  code = assignment.code()
  return [work for work in self.works if work.assignment.code() == code]

 def begun_by(self, name, assignment) :
  named = [work for work in self.at(assignment) if work.name.lower() == name.lower()]
  begun = [work for work in named if work.is_begun()]
  return begun[-1] if begun else None

 def find(self, identity) :
  found = [work for work in self.works if work.id == identity]
  return found[0] if found else None

 def parts(self) :

  return {_KEY + work.id: (_KEY + work.id,) for work in self.works}

 def fields(self) :
  order = [("works", ",".join([work.id for work in self.works]))]
  return order + [(_KEY + work.id, work.stored()) for work in self.works]

 def read(self, fields) :
  order = fields.items("works")
  stored = [key[len(_KEY) :] for key in fields.unread_keys() if key.startswith(_KEY)]
  identities = [identity for identity in stored if identity not in order]
  identities += [identity for identity in order if identity in stored]
  return [
  read_work(identity, fields.text(_KEY + identity), self._records)
  for identity in identities
  ]

 def take_in(self, theirs) :

  arriving = []
  for work in theirs:
   ours = self.find(work.id)
   if ours is None:
    arriving.append(work)
   elif work.edits > ours.edits:
    self.works[self.works.index(ours)] = work
  self.works = arriving + self.works
`,
"chomp_app/homework/hand_in.py": `





from __future__ import annotations

import binascii

from chomp_app.board.notation import one_line
from gamekit.fields import whole_number
from gamekit.language import excerpt

OPENING = "Zchomp1"
CLOSING = "Zend"
CHECKSUM_LENGTH = 8
LONGEST_NAME = 40
LONGEST_ANSWER = 1000

_ESCAPES = (("Z", "Zz"), ("+", "Zp"), ("/", "Zs"))
_LINES = 6


class HandIn:





 def __init__(self, work, revision, name, code) :
  self.work = work
  self.revision = revision
  self.name = name
  self.code = code
  self.tries = []
  self.answer = ""
  self.is_whole = True

 def word(self) :
  lines = [self.work, str(self.revision), self.name, self.code, ";".join(self.tries)]
  data = "\\n".join(lines + [self.answer]).encode()
  body = binascii.b2a_base64(data).decode().strip().rstrip("=")
  for char, escaped in _ESCAPES:
   body = body.replace(char, escaped)
  return OPENING + _checksum(body) + body + CLOSING


def _is_whole(word) :
 inside = word[len(OPENING) : -len(CLOSING)]
 is_closed = word.endswith(CLOSING)
 return is_closed and inside[:CHECKSUM_LENGTH] == _checksum(inside[CHECKSUM_LENGTH:])


def read_hand_in(word) :

 body = word[len(OPENING) + CHECKSUM_LENGTH :].partition(CLOSING)[0]
 lines = _decoded(body).split(b"\\n", _LINES - 1)
 is_whole = _is_whole(word)
 if not is_whole:
  lines = lines[:-1][:4]
 lines += [b""] * (_LINES - len(lines))
 work, revision, name, code, tries, answer = [_text(line) for line in lines]
 hand_in = HandIn(work, whole_number(revision) or 0, one_line(name, LONGEST_NAME), code)
 hand_in.tries = tries.split(";") if tries else []
 hand_in.answer = clean_answer(answer)
 hand_in.is_whole = is_whole
 return hand_in


def clean_answer(text) :
 lines = text[:LONGEST_ANSWER].replace("\\t", " ").replace("\\r", "").split("\\n")
 return "\\n".join([excerpt(line, LONGEST_ANSWER) for line in lines]).strip()


def _checksum(body) :
 return f"{binascii.crc32(body.encode()):08x}"


def _decoded(body) :
 for char, escaped in reversed(_ESCAPES):
  body = body.replace(escaped, char)
 if len(body) % 4 == 1:
  body = body[:-1]
 return binascii.a2b_base64((body + "=" * (-len(body) % 4)).encode())


def _text(line) :
 try:
  return line.decode()
 except UnicodeError:
  return ""
`,
"chomp_app/homework/ready_made.py": `

READY_MADE = {
"two_rows": "2x4; 6,3; 2x7; 9,6",
"square": "3x3; 5,1,1; 4x4; 6x6",
"traps": "3,2,1; 4,3,2; 3x4; 5,4,3; 3x5",
"divisors": "d12; d36; d48; d72",
}
`,
"chomp_app/homework/setting.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.board.notation import one_line
from chomp_app.board.outline import Outline
from chomp_app.board.position_lists import LONGEST_SIDE
from chomp_app.homework.assignment import (
LONGEST_QUESTION,
LONGEST_TITLE,
MOST_TASKS,
Assignment,
Position,
read_assignment,
read_tasks,
)
from chomp_app.homework.ready_made import READY_MADE
from chomp_app.homework.texts import TEXTS
from chomp_app.match import size_of
from gamekit.language import Phrase, Refusal
from gamekit.state import UNTIL_NEXT_ACTION, Task








_FIRST_OUTLINE = [4, 3, 2]


class Setting(Boardless):


 texts = TEXTS

 def __init__(self) :
  self.assignment = Assignment([])
  self.fault = None
  self.outline = None
  self._is_untouched = True
  self._own = None
  self._can_be_won = {}

 def leave(self) :
  self.outline = None



 def choose_set(self, name, say) :
  positions = read_tasks(READY_MADE[name])
  self._replace(Assignment(positions, say("set_" + name), say("question_" + name)))

 def choose_stage(self, stage) :
  own = self._own if self._is_untouched else self.assignment
  assignment = Assignment([], own.title, own.question) if own else Assignment([])
  assignment.go_as_far_as(stage)
  self._replace(assignment)

 def type_positions(self, text) :
  try:
   self._set_positions(read_tasks(text, LONGEST_SIDE))
  except Refusal as cause:
   self.fault = cause

 def set_title(self, text) :
  self.assignment.title = one_line(text, LONGEST_TITLE)
  self._is_untouched = False

 def set_question(self, text) :
  self.assignment.question = one_line(text, LONGEST_QUESTION)
  self._is_untouched = False

 def remove(self, number) :
  positions = self.assignment.positions
  self._set_positions(positions[:number] + positions[number + 1 :])

 def begin_shaping(self) :
  self.outline = Outline(_FIRST_OUTLINE, size_of(_FIRST_OUTLINE))

 def bite(self, bite, rest) :
  if self.outline:
   self.outline.toggle(bite)

 def add_shape(self) :
  if not self.outline:
   return
  if self.outline.shape() == [1]:
   raise TEXTS.refusal("only_poison")
  if len(self.assignment.positions) == MOST_TASKS:
   raise TEXTS.refusal("too_many_positions", limit=MOST_TASKS)
  self._set_positions(self.assignment.positions + [Position(self.outline.shape())])
  self.outline = None



 def is_trap(self, position) :
  return not self._can_be_won.get(str(position.shape), True)

 def problem(self) :

  numbered = enumerate(self.assignment.positions, 1)
  traps = [str(number) for number, position in numbered if self.is_trap(position)]
  return self.fault or (Phrase("cannot_be_won", numbers=", ".join(traps)) if traps else None)

 def pupils_fields(self) :

  is_ready = self.assignment.positions and not (self.problem() or self._unchecked())
  return self.assignment.fields() if is_ready else []

 def bar(self) :
  return self.outline.whole if self.outline else super().bar()

 def size(self) :
  return self.outline.size if self.outline else super().size()

 def marks(self) :
  return self.outline.marks() if self.outline else []

 def status(self, say) :
  return self.outline.status(say) if self.outline else (say("homework"), "")

 def task(self) :
  shapes = self._unchecked()

  def remember(answers) :
   for shape, (winning, _best) in zip(shapes, answers):
    self._can_be_won[str(shape)] = bool(winning)

  return Task("analyse", [shapes], remember) if shapes else None

 def has_link(self) :

  return False

 def save_fields(self) :
  return self.assignment.fields()

 def read_save(self, fields) :
  assignment = read_assignment(fields)

  def put_in_force() :
   self.assignment = assignment
   self._is_untouched = not assignment.code()

  return put_in_force

 def _unchecked(self) :
  shapes = [position.shape for position in self.assignment.positions]
  return [shape for shape in shapes if str(shape) not in self._can_be_won]

 def _set_positions(self, positions) :
  self.assignment = Assignment(positions, self.assignment.title, self.assignment.question)
  self.fault = None
  self._is_untouched = False

 def _replace(self, assignment) :

  if not self._is_untouched:
   self._own = self.assignment
  self.assignment = assignment
  self.fault = None
  self._is_untouched = True
  if self._own:
   self.router.notify(Phrase("form_replaced"), UNTIL_NEXT_ACTION, "take_back", self._undo)

 def _undo(self) :
  self.assignment = self._own or self.assignment
  self._is_untouched = False
`,
"chomp_app/homework/setting_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.class_link_view import ClassLink
from chomp_app.board.picture_view import picture
from chomp_app.board.position_lists import LONGEST_LIST
from chomp_app.board.stages import STAGES
from chomp_app.homework.assignment import LONGEST_QUESTION, LONGEST_TITLE, write_tasks
from chomp_app.homework.box_view import LiveBox
from chomp_app.homework.texts import TEXTS
from chomp_app.match import size_of
from gamekit.web import dom







class SettingView:
 def __init__(self, setting, action) :
  self._setting = setting
  self._say = str
  self._drawn = None
  self._link = ClassLink(dom.by_id("homework-link"), "homework")
  self._list = LiveBox("homework-positions", LONGEST_LIST + 1, action(setting.type_positions))
  self._title = LiveBox("homework-title", LONGEST_TITLE, action(setting.set_title))
  self._question = LiveBox(
  "homework-question", LONGEST_QUESTION, action(setting.set_question)
  )
  choose_set = action(setting.choose_set)
  remove = action(setting.remove)
  stages = [(stage, stage.replace("x", "×")) for stage in STAGES]
  dom.fill_options("homework-stage", stages)
  dom.on_button("ready-made", lambda name: choose_set(name, self._say))
  dom.on_change("homework-stage", action(setting.choose_stage))
  dom.on_button("homework-tasks", lambda number: remove(int(number)))
  dom.on_click("shape-task", action(setting.begin_shaping))
  dom.on_click("add-shape", action(setting.add_shape))
  dom.on_click("drop-shape", action(setting.leave))

 def draw(self, say) :
  setting = self._setting
  assignment = setting.assignment
  self._say = say
  dom.by_id("game").classList.toggle("no-board", setting.outline is None)
  dom.by_id("homework-stage").value = assignment.reach
  self._list.draw(None if setting.fault else write_tasks(assignment.positions, "; "))
  self._title.draw(assignment.title)
  self._question.draw(assignment.question)
  problem = TEXTS.tell(js.document.documentElement.lang, setting.problem() or "")
  dom.set_text("homework-problem", str(problem))
  dom.show("homework-tasks", not setting.fault)
  fields = setting.pupils_fields()
  self._link.draw(fields, assignment.heading(say), say)
  dom.set_text("homework-note", say("link_is_ready" if fields else "link_not_ready"))
  traps = [setting.is_trap(position) for position in assignment.positions]
  look = (
  write_tasks(assignment.positions),
  traps,
  setting.router.is_flipped,
  say("language"),
  )
  if look != self._drawn:
   self._drawn = look
   self._draw_tasks(say)

 def _draw_tasks(self, say) :
  setting = self._setting
  tasks = dom.by_id("homework-tasks")
  tasks.replaceChildren()
  for number, position in enumerate(setting.assignment.positions):
   item = dom.add(tasks, "li", "unwinnable" if setting.is_trap(position) else "")
   picture(item, position.shape, size_of(position.shape), setting.router.is_flipped)
   dom.add(item, "small", text=say("task_number", number=number + 1))
   dom.add(item, "span", text=position.words(say))
   if setting.is_trap(position):
    dom.add(item, "b", text=say("unwinnable"))
   remove = dom.add(item, "button", text="×")
   remove.ariaLabel = say("remove_task", number=number + 1)
   remove.value = number
`,
"chomp_app/homework/tasks.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.computer.analysis import level_on
from chomp_app.computer.versus import Versus
from chomp_app.homework.assignment import read_given
from chomp_app.homework.desk import Desk
from chomp_app.homework.texts import TEXTS
from chomp_app.homework.work import WON, Work
from chomp_app.modes import entry_of
from gamekit.fields import LARGEST_NUMBER, write_flag
from gamekit.history import replay
from gamekit.language import Refusal
from gamekit.recording import text_of
from gamekit.state import Task











class Tasks(Versus):


 texts = TEXTS

 def __init__(self, router) :
  super().__init__(router.random.below(LARGEST_NUMBER))
  self.desk = Desk(router, self._choose_first_waiting)
  self._record = None
  self.choose(0)

 @classmethod
 def create(cls, router) :
  return cls(router)

 @property
 def work(self) :
  return self.desk.work

 def leave(self) :
  self.desk.end_questions()



 def choose(self, number) :

  self.number = number
  tries = self.work.tries_at(number)
  self._show(tries[-1] if tries else None)

 def start_over(self) :
  self._show(None)

 def go_on(self) :
  if (number := self.next_task()) is not None:
   self.choose(number)

 def bite(self, bite, rest) :
  self.match.check_turn()
  self.desk.end_questions()
  if self._record is None:
   self._record = self.work.new_try(self.number, self.router.game.new_id()[:3])
  self._take(bite, rest)



 def next_task(self) :
  count = len(self.work.assignment.positions)
  later = [(self.number + step) % count for step in range(1, count)]
  waiting = [number for number in later if not self.work.has_won(number)]
  return waiting[0] if waiting else None

 def is_all_won(self) :
  return self.work.wins() == len(self.work.assignment.positions)

 def is_done(self) :
  return self.is_all_won() and bool(self.work.answer or not self.work.assignment.question)

 def status(self, say) :
  message = words.headline(self.match, say)
  if self.ending_shown() == "loss":
   return message, say("try_lost")
  if self.ending_shown() == "win" and not self.is_all_won():
   return message, say("try_won")
  if self.ending_shown() == "win":
   return message, say("all_done" if self.is_done() else "answer_next")
  return message, words.last_bite(self.match, say) or say("rule_line")

 def banner(self, say) :
  tries = len(self.work.tries_at(self.number))
  return say(
  "task_banner",
  number=self.number + 1,
  count=len(self.work.assignment.positions),
  attempt=tries if self._record else tries + 1,
  )

 def dividend(self) :
  return self.match.dividend

 def task(self) :
  match = self.match
  if not match.computer_moves_at(match.at):
   return Task()
  level = level_on(match.bar, match.opponent)
  biting = self.turn.biting(match.bar, self._take)
  return biting or self.turn.thinking(match.bar, level, self.seed + match.at)



 def read_link(self, fields) :
  if not entry_of("tasks").is_named_in(fields):
   return super().read_link(fields)
  assignment = read_given(fields)
  known = self.desk.folder.at(assignment)
  return lambda: self.desk.open(known[-1] if known else self.desk.folder.blank(assignment))

 def link_fields(self) :
  return [("handin", self.work.hand_in().word())]

 def link_lead(self, say) :
  return self.work.summary(say)

 def note_shared(self) :
  self.desk.note_sent()

 def is_letter(self) :
  return True

 def has_link(self) :
  return False

 def screen_fields(self) :
  return [("work", self.work.id)]

 def open_screen(self, name, fields) :
  if name != self.screen_name():
   self.desk.open_work(fields.text("work"))
  self.visit = name



 def save_fields(self) :
  self.save_parts = self.desk.folder.parts()
  own = [
  ("task", self.number or ""),
  ("afresh", write_flag(self._record is None)),
  ]
  return own + self.desk.folder.fields()

 def read_save(self, fields) :
  works = self.desk.folder.read(fields)
  number = fields.number("task", 0)
  is_afresh = fields.flag("afresh")

  def put_in_force() :
   if works:
    self.desk.folder.works = works
    self.choose(min(number, len(self.work.assignment.positions) - 1))
   if is_afresh:
    self.start_over()

  return put_in_force

 def merge_save(self, fields) :
  works = self.desk.folder.read(fields)
  fields.text("task")
  fields.text("afresh")

  def put_in_force() :
   self.desk.folder.take_in(works)
   self.choose(self.number)

  return put_in_force

 def _choose_first_waiting(self) :
  work = self.work
  waiting = [n for n in range(len(work.assignment.positions)) if not work.has_won(n)]
  self.choose(waiting[0] if waiting else 0)

 def _show(self, record) :
  self.seed += 100
  match = self.work.assignment.new_match(self.number)
  try:
   replay(record.moves() if record else [], match.play_label)
  except Refusal:
   self._show(None)
   return
  self._record = record
  self.set_match(match)

 def _take(self, bite, rest) :
  self.match.take(bite, rest)
  if record := self._record:
   record.text = text_of(self.match)
   record.result = {"win": WON, "loss": "won_computer"}.get(self.ending_shown(), "")
   record.revision += 1
   record.day = self.router.today
   self.work.keep(record)
`,
"chomp_app/homework/tasks_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.picture_view import picture
from chomp_app.homework.box_view import LiveBox
from chomp_app.homework.hand_in import LONGEST_ANSWER, LONGEST_NAME
from chomp_app.match import size_of
from gamekit.web import dom







class TasksView:
 def __init__(self, tasks, action) :
  self._tasks = tasks
  self._tasks_drawn = None
  self._works_drawn = None
  self._ending_drawn = tasks.ending_shown()
  self._name_drawn = None
  self._answer = LiveBox("own-answer", LONGEST_ANSWER, action(tasks.desk.set_answer))
  self._set_name = action(tasks.desk.set_name)
  self._hold_hand_in = action(tasks.desk.hold_hand_in)
  choose = action(tasks.choose)
  dom.on_button("task-list", lambda number: choose(int(number)))
  dom.on_click("retry-task", action(tasks.start_over))
  dom.on_click("next-task", action(tasks.go_on))
  dom.on_click("other-pupil", action(tasks.desk.begin_as_another))
  dom.on_click("other-pupil", lambda: dom.by_id("own-name").focus())
  dom.on_change("works", action(tasks.desk.open_work))
  dom.on_text("own-name", "change", LONGEST_NAME, self._take_name)
  dom.by_id("hand-in-bar").addEventListener("click", self._check_name, True)

 def draw(self, say) :
  tasks = self._tasks
  work = tasks.work
  assignment = work.assignment
  dom.set_text("task-banner", tasks.banner(say))
  dom.set_text("brief-title", assignment.heading(say))
  dom.set_text("brief-words", assignment.instruction(say))
  dom.show("answer-card", bool(assignment.question))
  dom.set_text("own-question", assignment.question)
  if (work.id, work.name) != self._name_drawn:
   self._name_drawn = (work.id, work.name)
   dom.by_id("own-name").value = work.name
  self._answer.draw(work.answer)
  dom.by_id("own-name").placeholder = say("own_name")
  dom.by_id("own-name").ariaInvalid = "true" if tasks.desk.reminder == "name_first" else None
  dom.show("other-pupil", bool(work.name))
  dom.show("to-practice", bool(assignment.reach))
  stage = assignment.positions[tasks.number].text()
  dom.by_id("to-practice").href = f"#lesson={stage}&games=hidden"
  dom.set_text("hand-in-count", work.score(say))
  dom.set_text("hand-in-state", tasks.desk.advice(say))
  self._draw_buttons(say)
  self._draw_tasks(say)
  self._draw_works(say)

 def _draw_buttons(self, say) :
  tasks = self._tasks
  ending = tasks.ending_shown()
  dom.set_text(
  "retry-task",
  say({"win": "play_again", "loss": "try_again"}.get(ending, "restart_bout")),
  )
  dom.enable("retry-task", bool(tasks.match.moves))
  dom.lead_with("retry-task", ending == "loss")
  dom.show("next-task", tasks.next_task() is not None)
  dom.lead_with("next-task", ending == "win")
  dom.lead_with("hand-in", tasks.is_done() and ending != "loss")
  if ending and ending != self._ending_drawn:
   js.guards.reveal(dom.by_id("retry-task"), "nearest")
  self._ending_drawn = ending

 def _draw_tasks(self, say) :
  tasks = self._tasks
  positions = tasks.work.assignment.positions
  holder = dom.by_id("task-list")
  look = (tasks.work.assignment.code(), tasks.router.is_flipped)
  if look != self._tasks_drawn:
   self._tasks_drawn = look
   holder.replaceChildren()
   for number, position in enumerate(positions):
    button = dom.add(holder, "button")
    button.value = number
    picture(button, position.shape, size_of(position.shape), tasks.router.is_flipped)
    dom.add(button, "span", text=str(number + 1))
  for number, button in enumerate(holder.children):
   is_won = tasks.work.has_won(number)
   button.className = "done" if is_won else ""
   key = "task_won" if is_won else "task_waiting"
   button.ariaLabel = say(key, number=number + 1, position=positions[number].words(say))
  dom.press_chosen("task-list", str(tasks.number))

 def _draw_works(self, say) :
  entries = [(work.id, work.summary(say)) for work in reversed(self._tasks.desk.folder.works)]
  dom.show("works-card", len(entries) > 1)
  if entries != self._works_drawn:
   self._works_drawn = entries
   dom.fill_options("works", entries)

 def _take_name(self, text) :

  self._name_drawn = None
  self._set_name(text)

 def _check_name(self, event) :

  if not event.target.closest("#hand-in"):
   return
  box = dom.by_id("own-name")
  self._take_name(js.guards.boxText(box, LONGEST_NAME))
  if self._tasks.desk.reason_to_hold():
   event.stopPropagation()
   self._hold_hand_in()
  if not self._tasks.work.name:
   box.focus()
`,
"chomp_app/homework/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"set_two_rows": "Two rows", "set_square": "The square", "set_traps": "Small traps", "set_divisors": "The divisor game", "question_two_rows": "How do you win on any bar with two rows? Why does your method always work?", "question_square": "How do you win on any square? Why does your method always work?", "question_traps": "Describe a shape that you left the computer. Why does every bite from it lose?", "question_divisors": "Why is the game on the divisors of 72 the same as Chomp on a bar of 3×4?", "form_replaced": "What you wrote is replaced.", "cannot_be_won": "The perfect computer cannot be beaten in what is marked: task {numbers}. Change or remove it.", "unwinnable": "Cannot be won", "remove_task": "Remove task {number}", "link_is_ready": "Every task can be won. Give the class this one link, and paste what they hand in under Marking.", "link_not_ready": "The link comes here when there are tasks, and all of them can be won.", "no_tasks": "A homework needs at least one position, as in “tasks=2x5;4,3,2”.", "tasks_or_road": "A homework has either “tasks” or “reach”, and not both.", "text_too_long": "It can be {limit} characters long at most.", "level_of_easy": "the computer on easy", "level_of_medium": "the computer on medium", "level_of_perfect": "the perfect computer", "ask_one": "Beat {against} from this position, with no hints.", "ask_all": "Beat {against} in each task, with no hints.", "ask_road": "Reach {stage} on the road: beat {against} on each bar up to it, with no hints.", "task_banner": "Homework: task {number} of {count}, try {attempt}", "task_won": "Task {number}, {position}: won", "task_waiting": "Task {number}, {position}: not won yet", "try_won": "This task is ticked off.", "try_lost": "Which bite would you change? Try as often as you like.", "answer_next": "Every task is won. Now answer the question.", "all_done": "Every task is won. Now hand it in.", "tasks_won": "{won} of {count} won", "not_handed_in": "You can hand in at any time.", "is_handed_in": "Now send or paste it to your teacher.", "changed_since": "You have done more. Hand in again.", "work_summary": "{name} – Chomp, {title}: {won} (tries: {tries}).", "name_first": "Type your name first.", "nameless": "No name", "new_pupil": "{name} begins afresh. The work of {before} is kept.", "same_pupil": "It is still me: only change the name", "part_tasks": "the open homework", "part_work": "a pupil\\'s homework", "part_homework": "the homework that you were setting", "own_name": "Your name", "task_number": "Task {number}", "known_pupil": "{name} has already begun this homework on this device.", "go_on_with_it": "That is me: go on with it", "nothing_done": "Nothing is done under this name. Press again to hand it in."}')





















































SWEDISH = __import__('ujson').loads('{"set_two_rows": "Två rader", "set_square": "Kvadraten", "set_traps": "Små fällor", "set_divisors": "Delarspelet", "question_two_rows": "Hur vinner du på varje kaka med två rader? Varför fungerar din metod alltid?", "question_square": "Hur vinner du på varje kvadrat? Varför fungerar din metod alltid?", "question_traps": "Beskriv en form som du lämnade till datorn. Varför förlorar varje tugga från den?", "question_divisors": "Varför är spelet på delarna till 72 samma spel som Chomp på en kaka på 3×4?", "form_replaced": "Det du skrev har bytts ut.", "cannot_be_won": "Den perfekta datorn går inte att slå i det som är markerat: uppgift {numbers}. Ändra eller ta bort det.", "unwinnable": "Går inte att vinna", "remove_task": "Ta bort uppgift {number}", "link_is_ready": "Alla uppgifter går att vinna. Ge klassen den här länken, och klistra in det de lämnar in under Rättning.", "link_not_ready": "Länken kommer hit när det finns uppgifter och alla går att vinna.", "no_tasks": "En läxa behöver minst en ställning, som i ”tasks=2x5;4,3,2”.", "tasks_or_road": "En läxa har antingen ”tasks” eller ”reach”, inte båda.", "text_too_long": "Den kan vara högst {limit} tecken lång.", "level_of_easy": "datorn på lätt nivå", "level_of_medium": "datorn på medelnivå", "level_of_perfect": "den perfekta datorn", "ask_one": "Slå {against} från den här ställningen, utan tips.", "ask_all": "Slå {against} i varje uppgift, utan tips.", "ask_road": "Nå {stage} på vägen: slå {against} på varje kaka fram till den, utan tips.", "task_banner": "Läxa: uppgift {number} av {count}, försök {attempt}", "task_won": "Uppgift {number}, {position}: vunnen", "task_waiting": "Uppgift {number}, {position}: inte vunnen än", "try_won": "Uppgiften är avbockad.", "try_lost": "Vilken tugga skulle du ändra? Försök så många gånger du vill.", "answer_next": "Alla uppgifter är vunna. Svara nu på frågan.", "all_done": "Alla uppgifter är vunna. Lämna nu in.", "tasks_won": "{won} av {count} vunna", "not_handed_in": "Du kan lämna in när som helst.", "is_handed_in": "Skicka eller klistra nu in den till läraren.", "changed_since": "Du har gjort mer. Lämna in igen.", "work_summary": "{name} – Chomp, {title}: {won} (försök: {tries}).", "name_first": "Skriv ditt namn först.", "nameless": "Utan namn", "new_pupil": "{name} börjar från början. Arbetet av {before} finns kvar.", "same_pupil": "Det är fortfarande jag: byt bara namn", "part_tasks": "den öppna läxan", "part_work": "en elevs läxa", "part_homework": "läxan som du höll på att skapa", "set_homework": "Ge en läxa", "ready_made": "Välj en färdig uppsättning", "or_stage": "Eller en kaka att nå på vägen under Lär dig", "own_tasks": "Eller skriv upp till tio egna ställningar", "own_tasks_help": "En storlek, radlängder, eller d och ett tal för delarspelet.", "shape_task": "Forma en ställning", "add_shape": "Lägg till uppgiften", "homework_title": "Rubrik (valfri)", "homework_question": "Fråga att besvara skriftligt (valfri)", "task_list": "Uppgifter", "next_task": "Nästa uppgift", "hand_in": "Lämna in", "to_practice": "Öva på vägen först", "works": "Läxor på den här enheten", "not_me": "Inte du?", "own_name": "Ditt namn", "task_number": "Uppgift {number}", "known_pupil": "{name} har redan börjat på den här läxan på den här enheten.", "go_on_with_it": "Det är jag: fortsätt med den", "nothing_done": "Inget är gjort under det namnet. Tryck igen för att lämna in."}')





































































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/homework/work.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.assignment import assignment_from
from chomp_app.homework.hand_in import HandIn
from gamekit.fields import Fields, write_fields
from gamekit.saving.record import APART, Record






WON = "won_you"


class Work:





 def __init__(self, identity, assignment, records) :
  self.id = identity
  self.assignment = assignment
  self.name = ""
  self.answer = ""
  self.edits = 0
  self.sent = None
  self._records = records
  self._tries = []
  self._read_at = None

 def tries(self) :
  if self._read_at != self._records.arrivals:
   self._read_at = self._records.arrivals
   self._tries = self._records.apart(self.id)
  return self._tries

 def tries_at(self, task) :
  return [record for record in self.tries() if _task_of(record) == task]

 def new_try(self, task, letters) :
  record = Record(f"{self.id}{len(self.tries()):04d}{letters}{task}")
  record.standing = APART
  return record

 def keep(self, record) :
  self._records.put(record, is_moved=False)
  self._read_at = None

 def has_won(self, task) :
  return any(record.result == WON for record in self.tries_at(task))

 def wins(self) :
  return len({_task_of(record) for record in self.tries() if record.result == WON})

 def is_begun(self) :
  return bool(self.answer or self.tries())

 def revision(self) :
  return self.edits + sum([len(record.moves()) for record in self.tries()])

 def summary(self, say) :

  return say(
  "work_summary",
  name=self.name or say("nameless"),
  title=self.assignment.heading(say),
  won=self.score(say),
  tries=len(self.tries()),
  )

 def score(self, say) :
  return say("tasks_won", won=self.wins(), count=len(self.assignment.positions))

 def hand_in(self) :
  hand_in = HandIn(self.id, self.revision(), self.name, self.assignment.code())
  hand_in.tries = [f"{_task_of(one) + 1}:{one.value('moves')}" for one in self.tries()]
  hand_in.answer = self.answer
  return hand_in

 def stored(self) :
  return write_fields(
  [
  ("assignment", self.assignment.code()),
  ("name", self.name),
  ("answer", self.answer),
  ("edits", self.edits),
  ("sent", "" if self.sent is None else self.sent),
  ]
  )


def read_work(identity, stored, records) :
 fields = Fields(stored)
 work = Work(identity, fields.read("assignment", assignment_from), records)
 work.name = fields.text("name")
 work.answer = fields.text("answer")
 work.edits = fields.number("edits", 0)
 work.sent = fields.number("sent", 0) if fields.has("sent") else None
 fields.finish()
 return work


def _task_of(record) :
 return "0123456789".find(record.id[-1])
`,
"chomp_app/look.py": `

from __future__ import annotations

from typing import TYPE_CHECKING




_CHOICES = {
"poison": ("top-left", "bottom-left"),
"labels": ("shown", "hidden"),
"games": ("shown", "hidden"),
}


class Look:


 def __init__(self) :
  self.own = {}
  self._lent = {}
  self._linked_game = None
  self._own_games = []

 def lend(self, choices, game, own_games) :

  self._lent = choices
  self._linked_game = game
  self._own_games = own_games

 def pass_on(self, source, game) :

  if self._lent and game != source and self._is_own(source):
   self._own_games.append(game)

 def choose(self, key, is_unusual) :
  usual, unusual = _CHOICES[key]
  self.own[key] = unusual if is_unusual else usual
  self._lent.pop(key, None)

 def lent_to(self, game) :

  is_own = self._is_own(game)
  return {key: choice for key, choice in self._lent.items() if key == "games" or not is_own}

 def is_unusual(self, key, game) :
  _, unusual = _CHOICES[key]
  return self.lent_to(game).get(key, self.own.get(key)) == unusual

 def shown_on(self, game) :
  return dict(self.own, **self.lent_to(game))

 def _is_own(self, game) :
  return game in self._own_games and game != self._linked_game


def read_look(fields) :
 choices = {key: fields.choice(key, _CHOICES[key], "") for key in sorted(_CHOICES)}
 return {key: choice for key, choice in choices.items() if choice}


def look_fields(choices) :

 pairs = []
 for key in ("poison", "labels", "games"):
  _, unusual = _CHOICES[key]
  pairs.append((key, unusual if choices.get(key) == unusual else ""))
 return pairs
`,
"chomp_app/marking/__init__.py": `pass
`,
"chomp_app/marking/delivery.py": `

from __future__ import annotations

from chomp_app.marking.finder import words_in
from chomp_app.marking.pile import Sheet, SheetReader

MOST_MEGABYTES = 20
MOST_FILES = 1000


class Delivery:


 def __init__(self) :
  self.sheets = []
  self.has_single_games = False
  self._reader = SheetReader()
  self._seen = set()

 def read(self, text) :
  self.has_single_games = self.has_single_games or "moves=" in text
  for word in words_in(text):
   if word not in self._seen:
    self._seen.add(word)
    self.sheets.append(self._reader.read(word))
`,
"chomp_app/marking/finder.py": `

from __future__ import annotations

from chomp_app.homework.hand_in import CLOSING, OPENING

LONGEST_WORD = 50_000

_BREAKS = (
"%250D %250A %0D %0A %20 %3E &gt; &nbsp; &shy; > = - \\\\n \\\\r \\u00ad \\u200b \\u200e \\u200f \\ufeff"
)
_SPACES = " \\t\\r\\n\\u00a0\\x00"
_ALPHABET = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")


def words_in(text) :

 for space in _SPACES:
  text = text.replace(space, "")
 text = _without_tags(text)
 for sign in _BREAKS.split(" "):
  text = text.replace(sign, "")
 words = []
 for section in text.split(OPENING)[1:]:
  body, closing, _ = section.partition(CLOSING)
  letters = bytes([byte for byte in body[:LONGEST_WORD].encode() if byte in _ALPHABET])
  words.append(OPENING + letters.decode() + closing)
 return words


def _without_tags(text) :

 first, *parts = text.split("<")
 kept = [first]
 for part in parts:
  tag, closed, after = part.partition(">")
  is_tag = closed and "handin" not in tag and OPENING not in tag
  kept.append(after if is_tag else part)
 return "".join(kept)
`,
"chomp_app/marking/inbox_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.marking.delivery import MOST_FILES, MOST_MEGABYTES, Delivery
from chomp_app.marking.finder import LONGEST_WORD
from gamekit.web import dom







_PIECE = 100_000
_TYPING_MS = 300


class InboxView:
 def __init__(self, marking, action) :
  self._marking = marking
  self._take = action(marking.take)
  self._refuse = action(marking.refuse_delivery)
  self._box = dom.by_id("hand-ins")
  self._typing = dom.Timer()
  self._box.addEventListener("input", self._on_input)
  dom.on_files("open-hand-ins", self._read_files)
  js.document.addEventListener("paste", self._on_paste)
  for kind in ("dragover", "drop"):
   js.document.addEventListener(kind, self._on_drag)

 def _is_open(self) :
  return self._marking.router.shown() is self._marking

 def _on_paste(self, event) :

  if self._is_open() and not event.target.closest("input"):
   event.preventDefault()
   self._read_transfer(event.clipboardData)

 def _on_drag(self, event) :

  if self._is_open():
   event.preventDefault()
   if event.type == "drop":
    self._read_transfer(event.dataTransfer)

 def _on_input(self, _event) :

  self._typing.start(_TYPING_MS, lambda: self._read(self._box))

 def _read_files(self, source) :
  js.guards.readFiles(source, MOST_MEGABYTES, MOST_FILES, self._on_files)

 def _read_transfer(self, transfer) :
  if transfer.files.length and not transfer.types.includes("text/plain"):
   self._read_files(transfer)
  else:
   self._read(transfer)

 def _on_files(self, _name, files, fault) :
  if fault:
   self._refuse(fault)
  else:
   self._read(files)

 def _read(self, source) :

  pieces = js.guards.textPieces(source, _PIECE, LONGEST_WORD, MOST_MEGABYTES)
  if pieces is None:
   self._refuse("too_large")
  else:
   self._read_on(pieces, Delivery())

 def _read_on(self, pieces, delivery) :

  if pieces.length:
   delivery.read(pieces.shift())
   dom.Timer().start(0, lambda: self._read_on(pieces, delivery))
   return
  if delivery.sheets:
   self._box.value = ""
  self._take(delivery)
`,
"chomp_app/marking/judge.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.ai import bites_of
from chomp_app.computer.analysis import is_shape_solvable
from chomp_app.homework.assignment import assignment_from
from chomp_app.match import PLAYERS
from chomp_solver import after_bite
from gamekit.fields import whole_number

















WON = "won"
LOST = "lost"
UNFINISHED = "unfinished"
FLAGGED = "flagged"


class Judge:
 def __init__(self, computer) :
  self._computer = computer
  self._solver = None
  self._winning = {}

 def judge(self, code, tries) :

  assignment = assignment_from(code)
  blocks = [_blocks_of(assignment, task) for task in range(len(assignment.positions))]
  verdicts = []
  for text in tries:
   number, _, moves = text.partition(":")
   task = (whole_number(number) or 0) - 1
   if 0 <= task < len(blocks):
    bites = [blocks[task].get(label) for label in moves.split(",")]
    verdicts.append((yield from self._replay(assignment, task, bites)))
   else:
    verdicts.append({"task": 0, "outcome": FLAGGED, "bites": [], "mistakes": []})
   if len(verdicts) % 20 == 0:
    yield len(verdicts) / len(tries)
  return verdicts

 def _replay(self, assignment, task, bites) :
  verdict = {"task": task, "outcome": FLAGGED, "bites": [], "mistakes": []}
  shape = assignment.positions[task].shape
  has_computer_slipped = False
  for ply, bite in enumerate(bites):
   if bite is None or bite[0] >= len(shape) or bite[1] >= shape[bite[0]]:
    return verdict
   is_pupils = PLAYERS[ply % 2] != assignment.computer
   winning = yield from self._winning_bites(shape)
   if winning and bite not in winning:
    if is_pupils:
     verdict["mistakes"].append((shape, bite))
    else:
     has_computer_slipped = True
   verdict["bites"].append(bite)
   shape = after_bite(shape, *bite)
  if shape != [1]:
   verdict["outcome"] = UNFINISHED
  elif not is_pupils:
   verdict["outcome"] = LOST
  elif not (has_computer_slipped and assignment.level == "perfect"):
   verdict["outcome"] = WON
  return verdict

 def _winning_bites(self, shape) :

  key = bytes(shape)
  if key not in self._winning:
   if not is_shape_solvable(shape):
    return []
   if not (self._solver and self._solver.covers(shape)):
    self._solver = yield from self._computer.solve(shape)
   self._winning[key] = self._solver.winning_bites(shape)
  return self._winning[key]


def _blocks_of(assignment, task) :

 match = assignment.new_match(task)
 return {match.label(bite): bite for bite in bites_of(assignment.positions[task].shape)}
`,
"chomp_app/marking/pile.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.assignment import Assignment, assignment_from
from chomp_app.homework.hand_in import CHECKSUM_LENGTH, OPENING, HandIn, read_hand_in
from chomp_app.marking.finder import words_in
from chomp_app.marking.texts import TEXTS
from gamekit.language import Refusal




MOST_LETTERS = 1_000_000
_LETTERS_IN_A_PART = 100_000
_KEPT_OF_A_CUT_WORD = 2000
_KEY = "hand_ins_"


class Sheet:


 def __init__(self, word, hand_in, assignment) :
  self.word = word if assignment else word[:_KEPT_OF_A_CUT_WORD]
  self.hand_in = hand_in
  self.assignment = assignment
  self.checksum = word[len(OPENING) :][:CHECKSUM_LENGTH]

 def key(self) :

  return self.hand_in.work + self.hand_in.code if self.assignment else self.checksum


class Pile:


 def __init__(self, sheets) :
  self.sheets = latest(sheets)
  self.fields = _as_parts([sheet.word for sheet in self.sheets])

 def with_more(self, sheets) :
  pile = Pile(self.sheets + sheets)
  if sum([len(sheet.word) for sheet in pile.sheets]) > MOST_LETTERS:
   raise TEXTS.refusal("pile_is_full", limit=MOST_LETTERS)
  return pile

 def assignments(self) :

  codes = set()
  found = []
  for sheet in self.sheets:
   if sheet.assignment and sheet.hand_in.code not in codes:
    codes.add(sheet.hand_in.code)
    found.append(sheet.assignment)
  return found

 def sheets_for(self, code) :

  codes = {sheet.hand_in.code for sheet in self.sheets if sheet.assignment}
  return [
  sheet
  for sheet in self.sheets
  if sheet.hand_in.code == code or sheet.hand_in.code not in codes
  ]

 def parts(self) :
  return {key: (key,) for key, _ in self.fields}


class SheetReader:


 def __init__(self) :
  self._assignments = {}

 def read(self, word) :
  hand_in = read_hand_in(word)
  return Sheet(word, hand_in, self._assignment(hand_in.code) if hand_in.is_whole else None)

 def _assignment(self, code) :
  if code not in self._assignments:
   try:
    assignment = assignment_from(code)
    self._assignments[code] = assignment if assignment.code() == code else None
   except Refusal:
    self._assignments[code] = None
  return self._assignments[code]


def read_sheets(fields) :
 reader = SheetReader()
 keys = [key for key in fields.unread_keys() if key.startswith(_KEY)]
 return [reader.read(word) for key in keys for word in words_in(fields.text(key))]


def latest(sheets) :

 places = {}
 kept = []
 for sheet in sheets:
  place = places.setdefault(sheet.key(), len(kept))
  if place == len(kept):
   kept.append(sheet)
  elif _rank(sheet) > _rank(kept[place]):
   kept[place] = sheet
 whole = [sheet for sheet in kept if sheet.assignment]
 return [sheet for sheet in kept if sheet.assignment or not _is_made_good(sheet, whole)]


def _rank(sheet) :
 return sheet.hand_in.revision, sheet.word


def _is_made_good(cut, whole) :

 for sheet in whole:
  is_same_work = sheet.hand_in.work == cut.hand_in.work
  if is_same_work and sheet.hand_in.revision >= cut.hand_in.revision:
   return True
  if sheet.checksum.startswith(cut.checksum):
   return True
 return False


def _as_parts(words) :
 parts = []
 room = 0
 for word in words:
  if len(word) > room:
   parts.append([])
   room = _LETTERS_IN_A_PART
  parts[-1].append(word)
  room -= len(word)
 return [(f"{_KEY}{number:02d}", ",".join(part)) for number, part in enumerate(parts, 1)]
`,
"chomp_app/marking/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.homework.texts import TEXTS as HOMEWORK_TEXTS
from chomp_app.marking.delivery import MOST_FILES, MOST_MEGABYTES, Delivery
from chomp_app.marking.pile import Pile, Sheet, latest, read_sheets
from chomp_app.marking.table import Table
from chomp_app.marking.texts import TEXTS
from chomp_app.marking.try_replay import TryReplay
from gamekit.language import Phrase, Refusal
from gamekit.state import UNTIL_CLOSED, Task











class Marking(Boardless):


 texts = TEXTS

 def __init__(self) :
  self.report = []
  self.code = ""
  self.table = None
  self.replay = None
  self._unjudged = []
  self._verdicts = {}
  self._set_pile(Pile([]))

 @classmethod
 def create(cls, router) :
  router.add_texts(HOMEWORK_TEXTS)
  return cls()



 def take(self, delivery) :
  arrived = latest(delivery.sheets)
  try:
   pile = self.pile.with_more(arrived)
  except Refusal as cause:
   self.report = [cause]
   return
  codes = [sheet.hand_in.code for sheet in arrived if sheet.assignment]
  if codes and self.code not in codes:
   self.code = codes[-1]
  self._set_pile(pile)
  self.report = [Phrase("were_read", count=len(codes)) if arrived else Phrase("none_found")]
  for key, count in (
  ("were_cut", len(arrived) - len(codes)),
  ("were_others", len(codes) - codes.count(self.code)),
  ):
   if count:
    self.report.append(Phrase(key, count=count))
  if delivery.has_single_games:
   self.report.append(Phrase("single_games"))

 def refuse_delivery(self, fault) :
  self.report = [Phrase("delivery_" + fault, megabytes=MOST_MEGABYTES, files=MOST_FILES)]

 def show_assignment(self, number) :
  self.code = self.pile.assignments()[number].code()
  self.report = []
  self._set_pile(self.pile)

 def open_try(self, row, task) :
  if table := self.table:
   pupil = table.rows[row]
   self.replay = TryReplay(pupil, task, pupil.marks[task].deciding_try())

 def open_other_try(self, number) :
  if replay := self.replay:
   self.replay = TryReplay(replay.row, replay.task_number, number)

 def close_replay(self) :
  self.replay = None

 def remove_row(self, row) :
  if table := self.table:
   sheet = table.rows[row].sheet
   self._remove([sheet], Phrase("row_removed", name=sheet.hand_in.name or "?"))

 def delete_table(self) :
  self._remove(self.pile.sheets_for(self.code), Phrase("table_deleted"))



 def bar(self) :
  return self.replay.match.bar if self.replay else super().bar()

 def size(self) :
  return self.replay.match.size if self.replay else super().size()

 def bite(self, bite, rest) :
  raise TEXTS.refusal("only_a_replay")

 def marks(self) :
  return self.replay.marks() if self.replay else []

 def trap_shown(self) :
  return self.replay.missed_trap() if self.replay else []

 def dividend(self) :
  return self.replay.match.dividend if self.replay else 0

 def status(self, say) :
  return self.replay.status(say) if self.replay else (say("marking"), "")

 def task(self) :
  if self.replay:
   return self.replay.task()
  tries = self._unjudged

  def take_verdicts(verdicts) :
   self._verdicts[self.code].update(dict(zip(tries, verdicts)))
   self._set_pile(self.pile)

  question = ["marking.judge.Judge", "judge", self.code, tries]
  return Task("delegate", question, take_verdicts) if tries else None



 def read_link(self, fields) :
  if not fields.has("handin"):
   return super().read_link(fields)
  delivery = Delivery()
  delivery.read(fields.text("handin"))

  def take() :
   self.take(delivery)
   works = [sheet.hand_in.work for sheet in delivery.sheets if sheet.assignment]
   if any(self.router.game.records.apart(work) for work in works):
    self.report.append(Phrase("made_here"))

  return take

 def link_fields(self) :
  return [("mode", "marking")]

 def has_link(self) :

  return False

 def screen_name(self) :

  return "replay" if self.replay else ""

 def open_screen(self, name, fields) :
  self.replay = None

 def save_fields(self) :
  own = [("shown", self.code)]
  return own + self.pile.fields

 def read_save(self, fields) :
  code = fields.text("shown")
  pile = Pile(read_sheets(fields))

  def put_in_force() :
   if (code, pile.fields) != (self.code, self.pile.fields):
    self.code = code
    self._set_pile(pile)

  return put_in_force

 def merge_save(self, fields) :
  fields.text("shown")
  pile = self.pile.with_more(read_sheets(fields))
  return lambda: self._set_pile(pile)

 def _remove(self, sheets, notice) :
  gone = {sheet.key() for sheet in sheets}
  code = self.code
  self.report = []
  self._set_pile(Pile([sheet for sheet in self.pile.sheets if sheet.key() not in gone]))

  def take_back() :
   self.code = code
   self._set_pile(Pile(self.pile.sheets + sheets))

  for key in ("row_removed", "table_deleted"):
   self.router.withdraw(key)
  self.router.notify(notice, UNTIL_CLOSED, "take_back", take_back)

 def _set_pile(self, pile) :

  self.pile = pile
  self.save_parts = pile.parts()
  self.replay = None
  assignments = pile.assignments()
  shown = [one for one in assignments if one.code() == self.code] or assignments[-1:]
  self.code = shown[0].code() if shown else ""
  sheets = pile.sheets_for(self.code)
  verdicts = self._verdicts.setdefault(self.code, {})
  tries = {text for sheet in sheets if sheet.assignment for text in sheet.hand_in.tries}
  self._unjudged = sorted([text for text in tries if text not in verdicts])
  is_ready = sheets and not self._unjudged
  self.table = Table(shown[0] if shown else None, sheets, verdicts) if is_ready else None
`,
"chomp_app/marking/table.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_position
from chomp_app.homework.assignment import Position
from chomp_app.marking.judge import FLAGGED, WON








_COMMONEST = 3


class Mark:


 def __init__(self, tries) :
  self.tries = tries
  self._outcomes = [verdict["outcome"] for verdict in tries]

 def result(self) :

  for outcome in (FLAGGED, WON):
   if outcome in self._outcomes:
    return outcome
  return "not_won" if self.tries else "untried"

 def deciding_try(self) :

  result = self.result()
  return self._outcomes.index(result) if result in self._outcomes else len(self.tries) - 1

 def words(self, say) :
  return say("cell_" + self.result(), number=self.deciding_try() + 1, count=len(self.tries))


class Row:


 def __init__(self, sheet, verdicts) :
  self.sheet = sheet
  self.namesake = 0
  tries = [verdicts[text] for text in sheet.hand_in.tries] if sheet.assignment else []
  tasks = range(len(sheet.assignment.positions) if sheet.assignment else 0)
  self.marks = [Mark([one for one in tries if one["task"] == task]) for task in tasks]

 def name(self, say) :
  name = self.sheet.hand_in.name or say("nameless")
  return f"{name} ({self.namesake})" if self.namesake else name

 def wins(self) :
  return [mark.result() for mark in self.marks].count(WON)


class Mistake:


 def __init__(self, position, bite) :
  self.position = position
  self.bite = bite
  self.pupils = 0

 def explore_fields(self) :
  position = self.position
  shape = write_position(position.shape)
  return [("mode", "explore"), ("position", shape), ("divisors", position.dividend or "")]


class Table:


 def __init__(
 self, assignment, sheets, verdicts
 ) :
  self.positions = assignment.positions if assignment else []
  self.assignment = assignment
  self.rows = _by_name([Row(sheet, verdicts) for sheet in sheets])

 def heading(self, say) :
  return self.assignment.heading(say) if self.assignment else say("homework")

 def brief(self, say) :
  assignment = self.assignment
  if not assignment:
   return ""
  return f"{assignment.instruction(say)} {assignment.question}".strip()

 def has_answers(self) :
  return bool(self.assignment and self.assignment.question)

 def is_flagged(self) :
  return any(mark.result() == FLAGGED for row in self.rows for mark in row.marks)

 def commonest_mistakes(self) :

  mistakes = {}
  for row in self.rows:
   for key, mistake in self._mistakes_in(row).items():
    mistakes.setdefault(key, mistake).pupils += 1
  order = sorted([(-m.pupils, sum(m.position.shape), key) for key, m in mistakes.items()])
  return [mistakes[key] for _, _, key in order[:_COMMONEST]]

 def cells(self, say) :

  head = [say("column_pupil"), say("column_tasks_won")]
  for number, position in enumerate(self.positions, 1):
   task = say("column_task", number=number, position=position.words(say))
   head += [task, say("column_won_at", task=task), say("column_tries", task=task)]
  lines = [head + [say("column_answer")]]
  for row in self.rows:
   if row.marks:
    marks = [row.wins()]
    for mark in row.marks:
     won_at = mark.deciding_try() + 1 if mark.result() == WON else ""
     marks += [say("result_" + mark.result()), won_at, len(mark.tries)]
   else:
    marks = [say("cut_off")]
    marks += ["" for _column in head[2:]]
   lines.append([row.name(say)] + marks + [row.sheet.hand_in.answer])
  return lines

 def _mistakes_in(self, row) :
  found = {}
  for position, mark in zip(self.positions, row.marks):
   for verdict in [] if mark.result() == FLAGGED else mark.tries:
    for shape, (bite_row, bite_col) in verdict["mistakes"]:
     key = f"{position.dividend} {list(shape)} {bite_row} {bite_col}"
     found[key] = Mistake(Position(shape, position.dividend), (bite_row, bite_col))
  return found


def _by_name(rows) :

 names = [row.sheet.hand_in.name.lower() for row in rows]
 namesakes = {}
 for name, row in zip(names, rows):
  if row.marks:
   namesakes.setdefault(name, []).append(row)
 for group in namesakes.values():
  for number, row in enumerate(group if len(group) > 1 else [], 1):
   row.namesake = number
 order = sorted([(not row.marks, names[place], place) for place, row in enumerate(rows)])
 return [rows[place] for _, _, place in order]
`,
"chomp_app/marking/table_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.divisors import divisor_bar
from chomp_app.board.picture_view import picture
from chomp_app.match import size_of
from chomp_core import block_label
from gamekit.fields import LINK_VERSION, write_fields
from gamekit.web import dom







def draw_table(table, is_flipped, say) :

 marks = dom.by_id("marks")
 marks.replaceChildren()
 head = dom.add(dom.add(marks, "thead"), "tr")
 dom.add(head, "th", text=say("column_pupil"))
 dom.add(head, "th", text=say("column_tasks_won"))
 for number, position in enumerate(table.positions, 1):
  cell = dom.add(head, "th")
  picture(cell, position.shape, size_of(position.shape), is_flipped)
  dom.add(cell, "div", text=say("task_number", number=number))
  dom.add(cell, "small", text=position.words(say))
 if table.has_answers():
  dom.add(head, "th", "answer", say("column_answer"))
 dom.add(head, "td")
 body = dom.add(marks, "tbody")
 for place, row in enumerate(table.rows):
  _draw_row(dom.add(body, "tr"), table, place, row, say)


def _draw_row(line, table, place, row, say) :
 dom.add(line, "th", text=row.name(say)).scope = "row"
 if row.marks:
  dom.add(line, "td", text=f"{row.wins()}/{len(row.marks)}")
  for task, mark in enumerate(row.marks):
   cell = dom.add(line, "td", mark.result())
   if mark.tries:
    dom.add(cell, "button", text=mark.words(say)).value = f"{place},{task}"
   else:
    cell.textContent = mark.words(say)
  if table.has_answers():
   dom.add(line, "td", "answer", row.sheet.hand_in.answer)
 else:
  cell = dom.add(line, "td", "cut-off", say("cut_off_words"))
  cell.colSpan = len(table.positions) + (2 if table.has_answers() else 1)
 remove = dom.add(dom.add(line, "td", "remove"), "button", text="×")
 remove.ariaLabel = say("remove_row", name=row.name(say))
 remove.value = place


def draw_mistakes(table, is_flipped, say) :
 mistakes = table.commonest_mistakes()
 total = len([row for row in table.rows if row.marks])
 dom.show("mistakes-card", bool(mistakes))
 holder = dom.by_id("mistakes")
 holder.replaceChildren()
 for mistake in mistakes:
  position = mistake.position
  row, col = mistake.bite
  link = dom.add(holder, "a", "button")
  link.href = "#" + write_fields(mistake.explore_fields(), LINK_VERSION)
  picture(link, position.shape, size_of(position.shape), is_flipped, mistake.bite)
  if position.dividend:
   block = divisor_bar(position.dividend)[row][col]
  else:
   block = block_label(row, col, *position.size)
  dom.add(link, "b", text=say("mistake_pupils", count=mistake.pupils, total=total))
  dom.add(link, "small", text=say("mistake_bite", block=block, position=position.words(say)))
`,
"chomp_app/marking/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"were_read": "Hand-ins read: {count}.", "were_cut": "Cut off or damaged: {count}.", "were_others": "Some are for another homework ({count}). Choose it in the list above the table.", "none_found": "There is no hand-in in that. Each is a link or code with “handin=” in it. From an Excel, Word or zip file, copy the text and paste it here.", "single_games": "It also has links to single games, which are not homework. Open those one at a time.", "delivery_too_large": "That is more than {megabytes} MB or {files} files, so nothing was read.", "delivery_unreadable": "That could not be read. Try to paste its text.", "pile_is_full": "The tables can hold {limit} characters of hand-ins, so nothing was added. Download and delete an old table first.", "judging": "Replaying the tries…", "column_pupil": "Pupil", "column_tasks_won": "Won", "column_task": "Task {number} ({position})", "column_won_at": "{task}: won at try", "column_tries": "{task}: tries", "column_answer": "Answer", "cell_won": "✓ Won\\\\nTry {number} of {count}", "cell_not_won": "✗ Not won\\\\nTries: {count}", "cell_flagged": "⚠ Flagged\\\\nTry {number} of {count}", "cell_untried": "Not tried", "result_won": "won", "result_not_won": "not won", "result_flagged": "flagged", "result_untried": "not tried", "cut_off": "cut off", "cut_off_words": "This hand-in is cut off or damaged. Ask for it again.", "remove_row": "Remove the row of {name}", "row_removed": "The row of {name} is removed.", "table_deleted": "The table is deleted.", "mistake_pupils": "{count} of {total}", "mistake_bite": "took {block} in {position}", "try_title": "{name}: task {task}, try {number}", "try_stopped": "The try stops here. {name} was to move.", "try_won_button": "{number}: won", "try_lost_button": "{number}: lost", "try_unfinished_button": "{number}: unfinished", "try_flagged_button": "{number}: flagged", "only_a_replay": "This is a replay. Step through it with the arrows.", "part_marking": "the table of marks", "part_hand_ins": "some of the hand-ins", "made_here": "This hand-in was made on this device. Your teacher gets it only when you send them its link."}')















































SWEDISH = __import__('ujson').loads('{"were_read": "Inlästa inlämningar: {count}.", "were_cut": "Avklippta eller skadade: {count}.", "were_others": "Några hör till en annan läxa ({count}). Välj den i listan ovanför tabellen.", "none_found": "Där finns ingen inlämning. Var och en är en länk eller kod som innehåller ”handin=”. Från en Excel-, Word- eller zip-fil kopierar du texten och klistrar in den här.", "single_games": "Där finns också länkar till enstaka partier, som inte är läxor. Öppna dem en i taget.", "delivery_too_large": "Det är mer än {megabytes} MB eller {files} filer, så ingenting lästes in.", "delivery_unreadable": "Det gick inte att läsa. Försök klistra in texten.", "pile_is_full": "Tabellerna rymmer {limit} tecken av inlämningar, så ingenting lades till. Ladda ner och radera först en gammal tabell.", "judging": "Spelar upp försöken…", "column_pupil": "Elev", "column_tasks_won": "Vunna", "column_task": "Uppgift {number} ({position})", "column_won_at": "{task}: vunnen på försök", "column_tries": "{task}: antal försök", "column_answer": "Svar", "cell_won": "✓ Vunnen\\\\nFörsök {number} av {count}", "cell_not_won": "✗ Ej vunnen\\\\nFörsök: {count}", "cell_flagged": "⚠ Flaggad\\\\nFörsök {number} av {count}", "cell_untried": "Ej påbörjad", "result_won": "vunnen", "result_not_won": "ej vunnen", "result_flagged": "flaggad", "result_untried": "ej påbörjad", "cut_off": "avklippt", "cut_off_words": "Inlämningen är avklippt eller skadad. Be om den igen.", "remove_row": "Ta bort raden för {name}", "row_removed": "Raden för {name} är borttagen.", "table_deleted": "Tabellen är raderad.", "mistake_pupils": "{count} av {total}", "mistake_bite": "tog {block} i {position}", "try_title": "{name}: uppgift {task}, försök {number}", "try_stopped": "Försöket slutar här. {name} var vid draget.", "try_won_button": "{number}: vinst", "try_lost_button": "{number}: förlust", "try_unfinished_button": "{number}: avbrutet", "try_flagged_button": "{number}: flaggat", "only_a_replay": "Det här är en repris. Stega igenom den med pilarna.", "part_marking": "rättningstabellen", "part_hand_ins": "några av inlämningarna", "paste_hand_ins": "Klistra in text med inlämningar, eller släpp filer här: mejl, chatt eller ett formulärs CSV.", "open_hand_ins": "Välj filer", "marked_homework": "Läxa", "flag_note": "⚠ Flaggad: dragen kan inte ha spelats mot den perfekta datorn, så länken har troligen ändrats.", "marks_note": "Resultaten räknas fram ur dragen, men en elev kan ändå ha hittat hjälp någon annanstans.", "download_marks": "Ladda ner CSV", "delete_marks": "Radera tabellen", "mistakes": "Klassens vanligaste misstag", "mistakes_note": "Den kryssade tuggan kastade bort vinsten.", "tries": "Försök", "to_marks": "Tillbaka till tabellen", "made_here": "Den här inlämningen gjordes på den här enheten. Läraren får den först när du skickar länken.", "marks_help": "Välj ett resultat för att se försöken.", "mistakes_help": "Öppna ett misstag i Utforska, och börja nästa lektion där."}')































































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/marking/try_replay.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.replay import Replay






class TryReplay(Replay):


 unfinished_words = "try_stopped"

 def __init__(self, row, task, number) :
  assert row.sheet.assignment
  self._assignment = row.sheet.assignment
  self.row = row
  self.task_number = task
  self.number = number
  position = self._assignment.positions[task]
  super().__init__(position.shape, row.marks[task].tries[number]["bites"], position.dividend)
  self.analysis.reviews_unfinished = True

 def mistake(self) :
  plies = self.analysis.mistakes()
  return plies[-1] if plies else None

 def status(self, say) :
  names = [self.row.name(say), say("replay_computer")]
  title = say("try_title", name=names[0], task=self.task_number + 1, number=self.number + 1)
  if self._assignment.computer == "first":
   names.reverse()
  return title, self.words(names, say)
`,
"chomp_app/marking/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.computer.replay_view import ReplayView
from chomp_app.marking.inbox_view import InboxView
from chomp_app.marking.table_view import draw_mistakes, draw_table
from chomp_app.marking.texts import TEXTS
from chomp_app.spreadsheet import write_csv
from gamekit.web import dom









class MarkingView:
 def __init__(self, marking, action) :
  self._marking = marking
  self._say = str
  self._table_drawn = None
  self._replay_drawn = None
  self._opener = None
  self._open_try = action(marking.open_try)
  self._remove_row = action(marking.remove_row)
  self._replay_view = ReplayView(marking, lambda: marking.replay, action)
  InboxView(marking, action)
  show_assignment = action(marking.show_assignment)
  open_other_try = action(marking.open_other_try)
  dom.on_change("marked-homework", lambda number: show_assignment(int(number)))
  dom.on_child(dom.by_id("marks"), "click", "button", self._on_cell)
  dom.on_button("tries", lambda number: open_other_try(int(number)))
  dom.on_click("to-marks", action(marking.close_replay))
  dom.on_click("delete-marks", action(marking.delete_table))
  dom.on_click("download-marks", self._download)
  dom.print_on_click("print-marks")

 def draw(self, say) :
  marking = self._marking
  table = marking.table
  language = js.document.documentElement.lang
  self._say = say
  dom.by_id("game").classList.toggle("no-board", marking.replay is None)
  report = [str(TEXTS.tell(language, part)) for part in marking.report]
  if marking.pile.sheets and not table:
   report.append(say("judging"))
  dom.set_text("marking-report", " ".join(report))
  dom.show("marks-card", table is not None)
  look = (table, marking.router.is_flipped, language)
  if look != self._table_drawn:
   self._table_drawn = look
   dom.by_id("marks").replaceChildren()
   dom.show("mistakes-card", False)
   if table:
    self._draw_table(table, say)
  self._draw_replay(say)

 def _draw_table(self, table, say) :
  marking = self._marking
  assignments = marking.pile.assignments()
  entries = [
  (str(number), f"{one.heading(say)} ({one.positions[0].words(say)}…)")
  for number, one in enumerate(assignments)
  ]
  dom.fill_options("marked-homework", entries)
  dom.show("marked-homework", len(entries) > 1)
  if table.assignment:
   dom.by_id("marked-homework").value = assignments.index(table.assignment)
  dom.set_text("marks-title", table.heading(say))
  dom.set_text("marks-brief", table.brief(say))
  dom.show("flag-note", table.is_flagged())
  draw_table(table, marking.router.is_flipped, say)
  draw_mistakes(table, marking.router.is_flipped, say)

 def _draw_replay(self, say) :
  replay = self._marking.replay
  self._replay_view.draw()
  if replay is self._replay_drawn:
   return
  if replay is None:
   self._return_to_table()
  else:
   if self._replay_drawn is None:
    tries = dom.by_id("tries")
    tries.replaceChildren()
    for number, verdict in enumerate(replay.row.marks[replay.task_number].tries):
     words = say("try_" + verdict["outcome"] + "_button", number=number + 1)
     dom.add(tries, "button", text=words).value = number
    js.window.scrollTo(0, 0)
   dom.press_chosen("tries", str(replay.number))
  self._replay_drawn = replay

 def _return_to_table(self) :

  opener = self._opener
  if opener and opener.isConnected:
   dom.Timer().start(0, lambda: opener.focus())

 def _on_cell(self, button) :
  row, _, task = button.value.partition(",")
  if task:
   self._opener = button
   self._open_try(int(row), int(task))
  else:
   self._remove_row(int(row))

 def _download(self) :
  if table := self._marking.table:
   text = write_csv(table.cells(self._say), js.document.documentElement.lang)
   name = f"chomp-marks-{js.guards.isoDate(self._marking.router.today)}.csv"
   js.guards.download(name, js.Array.of(text), "text/csv")
`,
"chomp_app/match.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_bite, read_rectangle, read_shape, read_size, write_shape
from chomp_app.texts import TEXTS
from chomp_core import COLS, ROWS, block_label, check_winner, chomp, create_chocolate_bar
from gamekit import texts
from gamekit.history import History








OPPONENTS = ("friend", "easy", "medium", "perfect")
LEVELS = OPPONENTS[1:]
PLAYERS = ("first", "second")
LONGEST_SIDE_IN_PAGE = max(40, ROWS, COLS)
LONGEST_SAVED_SIDE = 200

RETIRED_KEYS = ("help", "tally_given", "tally_hints", "tally_switches", "tally_undos")


class Match(History):






 def __init__(
 self,
 size = (ROWS, COLS),
 opponent = "friend",
 computer = "second",
 start = None,
 ) :
  super().__init__()
  self.size = size
  self.opponent = opponent
  self.computer = computer
  self.start = start if start and start != [size[1]] * size[0] else []
  self.since = 0
  whole = create_chocolate_bar(*size)
  shaped = [labels[:length] for labels, length in zip(whole, self.start)]
  self.bars = [shaped if self.start else whole]
  self.bites = []
  self.dividend = 0
  self.identity = ""
  self.is_watched = False

 @property
 def bar(self) :
  return self.bars[self.at]

 def label(self, bite) :
  if self.dividend:
   return self.bars[0][bite[0]][bite[1]]
  return block_label(bite[0], bite[1], *self.size)

 def play(self, bite) :
  self.take(bite, rest_after(self.bar, bite))

 def take(self, bite, rest) :

  row, col = bite
  if row >= len(self.bar) or col >= len(self.bar[row]):
   raise RuntimeError("chomp changed the bar that it was given, and must return a new one")
  self.bars = self.bars[: self.at + 1] + [rest]
  self.bites = self.bites[: self.at] + [bite]
  self.record(self.label(bite))

 def play_label(self, text) :
  if self.dividend:
   from chomp_app.board.divisors import find_divisor

   self.play(find_divisor(text, self.bars[0], self.bar))
  else:
   self.play(read_bite(text, self.bar, self.size))

 def player(self) :

  return PLAYERS[self.at % 2]

 def winner(self) :
  return PLAYERS[(self.at - 1) % 2] if check_winner(self.bar) else None

 def is_computer(self, player) :
  return self.opponent != "friend" and player == self.computer

 def role(self, player) :

  if self.is_computer(player):
   return "computer"
  return player if self.is_between_friends() or self.is_watched else "you"

 def computer_moves_at(self, ply) :
  is_its_turn = ply >= self.since and self.is_computer(PLAYERS[ply % 2])
  return is_its_turn and not check_winner(self.bars[ply])

 def can_pass_start(self) :

  is_start = self.opponent in LEVELS and self.at == 0
  return is_start and not (self.computer_moves_at(self.at) or self.winner())

 def check_turn(self) :

  if self.computer_moves_at(self.at):
   raise TEXTS.refusal("wait") if self.is_at_end() else texts.TEXTS.refusal("looking_back")

 def allows_help(self) :
  return True

 def drop_undone(self) :
  super().drop_undone()
  self.since = min(self.since, self.at)

 def undo_target(self) :
  ply = super().undo_target()
  return None if ply is None or ply < self.since else ply

 def is_unfinished(self) :
  return bool(self.moves) and not check_winner(self.bars[len(self.moves)])

 def is_over(self) :

  return bool(self.moves) and not self.is_unfinished()

 def label_with_divisors(self, number) :

  if number:
   from chomp_app.board.divisors import divisor_bar

   self.dividend = number
   pairs = zip(divisor_bar(number), self.bar)
   self.bars = [[divisors[: len(labels)] for divisors, labels in pairs]]

 def last_bite(self) :
  return (self.bars[self.at - 1], self.bites[self.at - 1]) if self.at else None

 def is_between_friends(self) :
  return self.opponent == "friend"

 def is_you(self, player) :

  return self.role(player) == "you"

 def given_name(self, player) :

  return ""

 def is_asking(self) :

  return False

 def waiting_words(self) :

  return "turn_of"

 def next_step(self) :

  if self.computer_moves_at(self.at):
   return "thinking" if self.is_at_end() else "looking_back"
  if self.dividend and not self.at:
   return "take_a_divisor"
  return "pick_side" if self.can_pass_start() else ""

 def start_fields(self) :
  whole = ("divisors", self.dividend) if self.dividend else ("size", write_size(self.size))
  return [whole, ("start", write_shape(self.start))]

 def fields(self, for_link) :
  return (
  self.start_fields()
  + self.history_fields(for_link)
  + [
  ("opponent", self.opponent),
  ("computer", "first" if self.computer == "first" else ""),
  ("since", "" if for_link else self.since or ""),
  ]
  )


def rule_refusal(bite, error) :

 return TEXTS.refusal("poisoned") if bite == (0, 0) else TEXTS.refusal("rule", cause=str(error))


def rest_after(bar, bite) :
 try:
  return chomp(bar, *bite)
 except ValueError as error:
  raise rule_refusal(bite, error) from None


def write_size(size) :
 return f"{size[0]}x{size[1]}"


def size_of(shape) :
 return len(shape), shape[0]


def read_start(fields, longest_side) :

 start = _read_first_shape(fields, longest_side)
 usual = write_size(size_of(start) if start else (ROWS, COLS))
 size = fields.read("size", lambda text: read_size(text, longest_side), usual)
 check_fit(start, size)
 return size, start


def read_board(fields, longest_side) :

 if not fields.has("divisors"):
  size, start = read_start(fields, longest_side)
  return size, start, 0
 from chomp_app.board.divisors import read_number, size_for

 number = fields.read("divisors", read_number)
 size = size_for(number)
 if fields.read("size", read_rectangle, write_size(size)) != size:
  raise TEXTS.refusal("size_of_divisors", number=number, size=write_size(size))
 start = _read_first_shape(fields, longest_side)
 check_fit(start, size)
 return size, start, number


def _read_first_shape(fields, longest_side) :
 return fields.read("start", lambda text: read_shape(text, longest_side) if text else [])


def check_fit(start, size) :
 if start and (len(start) > size[0] or start[0] > size[1]):
  raise TEXTS.refusal("start_outside")


def read_match(fields, longest_side = LONGEST_SIDE_IN_PAGE) :
 size, start, number = read_board(fields, longest_side)
 opponent = fields.choice("opponent", OPPONENTS, "friend")
 match = Match(size, opponent, fields.choice("computer", PLAYERS, "second"), start)
 match.label_with_divisors(number)
 match.read_history(fields, match.play_label)
 for key in RETIRED_KEYS:
  fields.text(key)
 match.since = fields.number("since", 0, high=len(match.moves))
 return match
`,
"chomp_app/migrations.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_position
from chomp_app.match import Match, read_match
from chomp_core import row_lengths
from gamekit.fields import Fields, as_fields
from gamekit.history import replay
from gamekit.language import Refusal
from gamekit.saving.store import plain_name






_PARTS = {
"look": "mode muted poison labels",
"play/settings": "analysis usual_size name",
"play/earlier": "earlier_games aside left",
"puzzles": "puzzle level shape state streak best_streak seen spent",
"daily": "daily daily_state daily_misses daily_run daily_solved",
"lessons": "lesson lesson_start lesson_moves hints",
"lessons/progress": "tests passed finished",
"explore": "explored topic within secret",
"bot": "code",
"worksheet": "sheet sheet_level",
}
_MODE_NAMES = {
"learn": "lessons",
"code": "bot",
"print": "worksheet",
"daily": "puzzles",
"play_out": "traps",
}
_GUIDED_SIZES = {"square": (5, 5), "two_rows": (2, 6), "stealing": (3, 4)}
_LONGEST_RUN_OF_DAYS = 20_000


def upgrade_link(fields) :
 if fields.peek("mode").lower() == "daily" and not fields.has("puzzle"):
  fields.put("puzzle", "daily")
 _rename_mode(fields)
 _name_series(fields)
 _make_homework(fields)


def upgrade_parts(parts) :

 from gamekit.saving.migrations import divide_old_saves, upgraded_part

 divide_old_saves(parts, _place_of, ("play/score", "score_id"))
 _keep_play_out(parts)
 steps = {
 "look": _rename_mode,
 "daily": _list_days,
 "lessons": _unguide_lesson,
 "worksheet": _name_series,
 }
 for name in list(parts):
  if step := steps.get(plain_name(name)):
   parts[name] = upgraded_part(parts[name], step)
  yield 0


def _place_of(key) :
 if key == "point":
  return "play", "game_point"
 if key.startswith(("wins_", "beat_")):
  return "play/score", key
 for part, keys in _PARTS.items():
  if key in keys.split():
   return part, key
 return "play", key


def _rename_mode(fields) :
 if name := _MODE_NAMES.get(fields.peek("mode").lower()):
  fields.put("mode", name)


def _keep_play_out(parts) :

 for name in [name for name in parts if plain_name(name) == "play_out"]:
  game = parts.pop(name)
  place = name.replace("play_out", "traps")
  was_shown = "mode=play_out" in parts.get(name.replace("play_out", "look"), "")
  if was_shown or place not in parts:
   parts[place] = game


def _name_series(fields) :

 if (fields.has("sheet") or fields.has("sheet_level")) and not fields.peek("sheet_series"):
  fields.put("sheet_series", "1")


def _make_homework(fields) :

 is_game = fields.peek("mode").lower() in {"", "play"} and not fields.has("far")
 if fields.peek("help").lower() != "off" or not is_game:
  return
 try:
  match = read_match(as_fields(fields.unread_pairs()))
 except Refusal:
  return
 if match.is_over():
  return
 divisors = f"d{match.dividend}:" if match.dividend else ""
 fields.put("mode", "tasks")
 fields.put("tasks", divisors + write_position(row_lengths(match.bar)))
 fields.put("task_opponent", "" if match.is_between_friends() else match.opponent)
 fields.put("task_computer", "first" if match.computer_moves_at(match.at) else "")
 if not match.moves:
  for key in ("size", "start", "divisors", "opponent", "computer", "help", "moves", "game"):
   fields.text(key)


def _list_days(fields) :

 stage = fields.text("daily_state", "fresh")
 misses = fields.number("daily_misses", 0)
 last_won = fields.number("daily_solved", 0)
 run = fields.number("daily_run", 0, high=_LONGEST_RUN_OF_DAYS)
 days = [f"{last_won - back}:won:0" for back in range(min(run, last_won))]
 if stage != "fresh":
  day = fields.number("daily", 0)
  days.append(f"{day}:{'won' if stage == 'solved' and day <= last_won else stage}:{misses}")
 if days:
  fields.put("daily_days", ",".join(fields.items("daily_days") + days))


def _unguide_lesson(fields) :

 name = fields.peek("lesson")
 if name not in _GUIDED_SIZES or fields.has("lesson_start"):
  return
 rows, cols = _GUIDED_SIZES[name]
 moves = fields.items("lesson_moves")
 has_stolen = name == "stealing" and len(moves) == 3
 if has_stolen:
  moves = moves[2:]
 match = Match((rows, cols))
 replay(moves, match.play_label)
 fields.put("lesson_start", ",".join([str(cols)] * rows))
 fields.put("lesson_moves", ",".join(moves))
 if has_stolen or match.winner():
  fields.put("passed", name)
  fields.put("finished", name)
`,
"chomp_app/mode.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields



















































class Mode:


 router: Host
 texts = None
 is_full_screen = False
 runner = ""

 save_parts = {}

 screen_keys = ()
 visit = ""

 @classmethod
 def create(cls, router) :
  return cls()

 def enter(self) :
  pass

 def leave(self) :
  pass

 def note_date(self, today) :
  pass

 def set_full_screen(self, is_on) :
  self.is_full_screen = is_on



 def bar(self) :
  raise NotImplementedError

 def size(self) :

  raise NotImplementedError

 def status(self, say) :

  raise NotImplementedError

 def bite(self, bite, rest) :

  raise NotImplementedError

 def marks(self) :

  return []

 def ending_shown(self) :

  return ""

 def task(self) :

  return None

 def headline(self, say) :

  return ""

 def needs_rule(self) :

  return False

 def trap_shown(self) :

  return []

 def trap_on_bar(self) :

  return []

 def last_bite(self) :

  return None

 def is_unaided(self) :

  return False

 def dividend(self) :

  return 0

 def board_look(self) :

  return id(self.bar())



 def read_link(self, fields) :

  return lambda: None

 def link_fields(self) :

  return []

 def link_lead(self, say) :

  return ""

 def note_shared(self) :
  pass

 def is_letter(self) :

  return False

 def has_link(self) :
  return True



 def screen_name(self) :

  return self.visit

 def screen_fields(self) :
  if not self.screen_keys:
   return []
  return [(key, value) for key, value in self.save_fields() if key in self.screen_keys]

 def open_screen(self, name, fields) :

  if self.screen_keys and name != self.screen_name():
   rest = [
   (key, value) for key, value in self.save_fields() if key not in self.screen_keys
   ]
   self.read_save(as_fields(rest + list(fields.unread_pairs())))()
  self.visit = name



 def read_save(self, fields) :

  return lambda: None

 def save_fields(self) :
  return []
`,
"chomp_app/modes.py": `

from __future__ import annotations

from typing import TYPE_CHECKING







class Entry:






 def __init__(
 self, name, tab, state, view, link = "", is_passing = False
 ) :
  self.name = name
  self.tab = tab
  self.state = state
  self.view = view
  self.link = link
  self.is_passing = is_passing

 def is_named_in(self, fields) :
  return any(fields.has(key) for key in self.link.split())


_SHEET = "sheet sheet_level sheet_series sheet_positions sheet_bars sheet_blanks"


MODES = [
Entry("play", "play", "play.state.PlayState", "play.view.PlayView"),
Entry("shape", "play", "play.shaper.Shaper", "play.shaper_view.ShapeView", is_passing=True),
Entry("puzzles", "puzzles", "puzzles.state.Puzzles", "puzzles.view.PuzzleView", "puzzle"),
Entry("worksheet", "teach", "worksheet.state.Worksheet", "worksheet.view.SheetView", _SHEET),
Entry("lessons", "learn", "road.lessons.Lessons", "road.view.RoadView", "lesson"),
Entry("stage", "learn", "road.stage.Stage", "road.view.RoadView"),
Entry("traps", "learn", "road.practice.Practice", "road.view.RoadView"),
Entry("explore", "teach", "explore.state.Explorer", "explore.view.ExploreView"),
Entry("bot", "learn", "bots.state.BotMode", "bots.view.BotView"),
Entry("tournament", "teach", "tournament.state.Tournament", "tournament.view.TournamentView"),
Entry("teach", "teach", "teach.state.Teach", "teach.view.TeachView"),
Entry("homework", "teach", "homework.setting.Setting", "homework.setting_view.SettingView"),
Entry("tasks", "learn", "homework.tasks.Tasks", "homework.tasks_view.TasksView", "tasks reach"),
Entry("marking", "teach", "marking.state.Marking", "marking.view.MarkingView", "handin"),
]


REMINDERS = {
"puzzles": "puzzles.days.Days",
}


KEY_OF_MANY = "handin"


NEEDED_WITH = {
"level": "mode=puzzles",
"shape": "puzzle",
"position": "mode=explore",
"topic": "mode=explore",
"within": "mode=explore",
"secret": "mode=explore",
}


def entry_of(name) :
 for entry in MODES:
  if entry.name == name:
   return entry
 raise KeyError(f"{name} is not in the table of modes")


def load_class(path) :

 module, _, name = path.rpartition(".")
 return getattr(__import__("chomp_app." + module, None, None, [name]), name)
`,
"chomp_app/play/__init__.py": `pass
`,
"chomp_app/play/buttons.py": `

from __future__ import annotations

from typing import TYPE_CHECKING





class Button:


 def __init__(
 self, name, is_shown, label = "", is_primary = False
 ) :
  self.name = name
  self.is_shown = is_shown
  self.label = label
  self.is_primary = is_primary


def buttons(game) :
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
`,
"chomp_app/play/game.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

pass









































`,
"chomp_app/play/labels.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.match import PLAYERS





ANSWERED = "answered"
FAR = "far"
FAR_TURNS = ("far_your_turn", "far_to_send", "far_their_turn")


def labels_of(record, score) :
 labels = [ANSWERED] if len(record.moves()) > 1 else []
 if not record.value("far"):
  return labels + score.labels(record)
 if turn := _far_turn(record):
  labels += [FAR, turn + " " + record.name]
 return labels + score.labels(record, rival(friend_in(record), record.value("series")))


def rival(name, series) :

 return ":" + name.lower() if name else "#" + series


def friend_in(record) :
 return clean_name(record.value("nickname") or record.value("friend"))


def _far_turn(record) :

 your_turn, to_send, their_turn = FAR_TURNS
 moves = len(record.moves())
 if PLAYERS[moves % 2] == record.value("side"):
  return "" if record.result else your_turn
 if record.value("sent") != str(moves + 1):
  return to_send
 return "" if record.result else their_turn
`,
"chomp_app/play/lineup.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import LEVELS, PLAYERS
from chomp_app.play.opponents import ComputerOpponent, Friend
from gamekit.recording import PERSON






_WINS_FOR_NEXT_LEVEL = 2


class Lineup:
 def __init__(self, game) :
  self._game = game
  self._friend = Friend(game)
  self._computer = ComputerOpponent(game)
  self._far_friend = None



 def set_opponent(self, name) :

  game = self._game
  match = game.match
  if name == match.opponent:
   return
  if match.winner() or not (self.opponent().is_here and self.opponent(name).is_here):
   game.start_with(name)
   return
  if name == "friend":
   match.computer = "second"
  elif match.opponent == "friend":
   match.computer = self._side_for_computer()
  match.opponent = name
  game.moved()
  if match.computer_moves_at(match.at):
   game.play_on()

 def let_computer_start(self) :
  match = self._game.match
  if match.can_pass_start():
   self._game.play_on()
   match.computer = "first"

 def level_up(self) :
  if level := self.next_level():
   self._game.start_with(level)



 def next_level(self) :

  game = self._game
  level = game.match.opponent
  has_won = game.ending_shown() == "win" and not game.match.is_watched
  if not (has_won and level in LEVELS[:-1]):
   return ""
  is_due = game.wins("beat_" + level) >= _WINS_FOR_NEXT_LEVEL
  return LEVELS[LEVELS.index(level) + 1] if is_due else ""

 def players(self) :
  match = self._game.match
  level = match.opponent if match.opponent in LEVELS else PERSON
  return [level if player == match.computer else PERSON for player in PLAYERS]

 def opponent(self, name = "") :

  name = name or self._game.match.opponent
  if name == "far":
   return self.far_friend()
  return self._computer if name in LEVELS else self._friend

 def opponent_in(self, record) :
  is_far = record.value("far")
  return self.opponent("far" if is_far else record.value("opponent") or "friend")

 def far_friend(self) :
  if self._far_friend is None:
   from chomp_app.far.friend import FarFriend

   self._far_friend = FarFriend(self._game)
  return self._far_friend

 def _side_for_computer(self) :

  for player, played_by in zip(PLAYERS, self._game.recorded_players):
   if played_by != PERSON:
    return player
  match = self._game.match
  return match.player() if match.at else "second"
`,
"chomp_app/play/migrations.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import LEVELS, PLAYERS
from chomp_app.play.labels import friend_in, rival
from chomp_app.play.score import LEVELS_SOURCE, write_old
from gamekit.fields import Fields, whole_number
from gamekit.saving.migrations import make_records, upgraded_part, without_keys
from gamekit.saving.record import OWN, Record
from gamekit.saving.store import batch_of, plain_name




_ROLES = ("first", "second", "you", "computer")
_FAR_ROLES = ("far_you", "far_friend")


def upgrade_parts(parts) :

 far_points = set()

 def adapt(record, point) :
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


def _adapt_near(record, point) :

 given = [whole_number(record.value(key)) or 0 for key in ("since", "tally_given")]
 record.inherited = max(given)
 if point or record.value("tally_switches"):
  record.inherited = max(0, min(max(given + [1]), len(record.moves()) - 1))
 if record.result in {"won_first", "won_second"}:
  record.text = without_keys(record.text, ("opponent", "computer", "since"))
  record.text += "&opponent=friend"


def _adapt_far(record) :

 record.id = str(whole_number(record.value("far")) or 0)
 if friend_in(record):
  record.text += "&series=" + record.id
 if not record.value("seat"):
  is_with_friend = PLAYERS[len(record.moves()) % 2] != (record.value("side") or "first")
  is_sure = record.value("bitten") == "1" or record.value("sent") == "0" or is_with_friend
  record.text = without_keys(record.text, ("bitten",))
  record.text += "&seat=sure" if is_sure else "&seat=guess"


def _upgraded_score(text, far_points, board) :
 board_rival = rival(friend_in(Record("", board)), "")
 return upgraded_part(text, lambda fields: _list_old_wins(fields, far_points, board_rival))


def _list_old_wins(fields, far_points, board_rival) :

 own = {role: fields.number("wins_" + role, 0) for role in _ROLES}
 far = {role: fields.number("wins_" + role, 0) for role in _FAR_ROLES}
 old = _other_sources(fields.items("score_from", "|"))
 identity = fields.number("score_id", 0)
 old[f"s{identity}"] = {r: own[r] - sum([wins[r] for wins in old.values()]) for r in _ROLES}
 old["far"] = {role + board_rival: max(0, far[role] - far_points.count(role)) for role in far}
 old[LEVELS_SOURCE] = {"beat_" + level: fields.number("beat_" + level, 0) for level in LEVELS}
 fields.finish()
 fields.put("score_old", write_old(old))


def _other_sources(entries) :

 sources = {}
 for entry in entries:
  identity, first, second, you, computer, _, _ = [int(word) for word in entry.split(",")]
  sources[f"s{identity}"] = dict(zip(_ROLES, (first, second, you, computer)))
 return sources
`,
"chomp_app/play/opponents.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.analysis import level_on
from chomp_app.match import Match, read_match
from chomp_app.play.labels import ANSWERED
from chomp_core import row_lengths
from gamekit.fields import whole_number
from gamekit.language import Phrase
from gamekit.saving.record import SEEN
from gamekit.state import UNTIL_NEXT_ACTION, Task








_LONELY_MS = 3000


class Friend:


 is_here = True

 def __init__(self, game) :
  self.game = game
  self._has_offered_computer = False

 def new_match(self, size, start, name) :
  return Match(size, name, start=start)

 def read_match(self, fields, longest_side) :
  return read_match(fields, longest_side)

 def new_game(self) :
  self.game.start_with(self.game.match.opponent)

 def check_bite(self) :
  self.game.match.check_turn()

 def follow_undo(self) :
  pass

 def follow_move(self) :
  pass

 def follow_sending(self) :
  self._has_offered_computer = True

 def task(self) :
  task = self.game.analysis.task()
  if task is None and self._may_be_alone():
   return Task("", self.game.match.moves, self._offer_computer, _LONELY_MS)
  return task

 def bar(self) :
  return self.game.match.bar

 def marks(self) :

  return []

 def has_link(self) :
  return True

 def title(self, record) :
  return Phrase("against_friend")

 def again_label(self) :
  return "play_again" if self.game.ending_shown() else "new_game"

 def send_label(self) :

  return ""

 def offers_invitation(self) :
  return False

 def offers_undo(self) :
  return not self.game.match.can_pass_start()

 def standing(self, player, say) :

  role = self.game.match.role(player)
  return say(role), self.game.wins(role)

 def _may_be_alone(self) :

  game = self.game
  match = game.match
  if match.opponent != "friend" or not match.at == len(match.moves) == 1 or match.winner():
   return False
  is_known = game.records.count(ANSWERED) or game.record.standing == SEEN
  return not (is_known or self._has_offered_computer)

 def _offer_computer(self, _moves) :
  game = self.game

  def take_over() :
   game.match.opponent = "easy"
   game.match.computer = "second"
   game.moved()

  self._has_offered_computer = True
  game.announcer.notify(Phrase("alone"), UNTIL_NEXT_ACTION, "computer_answers", take_over)


class ComputerOpponent(Friend):
 def task(self) :
  game = self.game
  match = game.match
  turn = game.turn
  if task := turn.biting(match.bar, game.play) or super().task():
   return task
  level = level_on(match.bar, match.opponent)
  if match.computer_moves_at(match.at) and match.is_at_end():
   return turn.thinking(match.bar, level, game.seed)
  return Task("prepare", [row_lengths(match.bar)]) if level == "perfect" else Task()

 def title(self, record) :
  level = Phrase("against_" + record.value("opponent"))
  since = whole_number(record.value("since"))
  return Phrase("from_move", opponent=level, number=since + 1) if since else level
`,
"chomp_app/play/review.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import key_of
from chomp_app.match import LEVELS, PLAYERS, Match






class Review:
 def __init__(self, game) :
  self._game = game
  self._chosen = None

 def choose_player(self, player) :
  self._chosen = (self._game.match, player)

 def show_mistake(self, ply) :

  game = self._game
  if not game.analysis.is_at_mistake():
   game.visit = game.new_id()
  game.go_to(ply)
  game.analysis.hide_answers()
  game.analysis.reviewed = game.match.bar

 def show_lost_move(self) :
  if (ply := self.lost_at()) is not None:
   self.show_mistake(ply)

 def try_again(self, ply) :

  game = self._game
  if not game.is_letter():
   game.go_to(ply)
   game.analysis.hide_answers()
   return
  finished = game.match
  match = Match(finished.size, "perfect", PLAYERS[(ply + 1) % 2], finished.start)
  match.label_with_divisors(finished.dividend)
  for bite in finished.bites[:ply]:
   match.play(bite)
  match.since = ply
  game.visit = game.new_id()
  game.branch(match)

 def lost_at(self) :

  game = self._game
  is_someones_loss = game.match.winner() and self.has_choice()
  has_lost = is_someones_loss or game.ending_shown() == "loss"
  return game.analysis.decisive_mistake() if has_lost else None

 def has_choice(self) :

  match = self._game.match
  return match.is_between_friends() or match.is_watched

 def player(self) :

  match = self._game.match
  if not self.has_choice():
   return "first" if match.is_you("first") else "second"
  if self._chosen and self._chosen[0] is match:
   return self._chosen[1]
  return PLAYERS[len(match.moves) % 2]

 def is_lost_to_computer(self) :
  has_computer = self._game.match.opponent in LEVELS and not self.has_choice()
  return has_computer and self.leaders()[-1] != self.player()

 def note(self, say) :
  leaders = self.leaders()
  if "" in leaders:
   note, _ = self._game.analysis.review(say)
   return note
  if self.mistakes():
   return ""
  if self.is_easy_win():
   return say("review_easy_win")
  if since := self._first_ply():
   return say("flawless_since", number=since + 1)
  return say("flawless" if self.player() in leaders else "review_no_chance")

 def leaders(self) :

  match = self._game.match
  leaders = []
  for ply in range(len(match.moves)):
   answer = self._game.analysis.answer(match.bars[ply])
   leaders_ply = ply if answer and answer[0] else ply + 1
   leaders.append(PLAYERS[leaders_ply % 2] if answer else "")
  return leaders + [PLAYERS[(len(match.moves) - 1) % 2]]

 def mistakes(self) :
  first = self._first_ply()
  plies = self._game.analysis.mistakes()
  own = [ply for ply in plies if ply >= first and PLAYERS[ply % 2] == self.player()]
  return [ply for ply in own if self._could_know(ply)] if self.is_easy_win() else own

 def is_easy_win(self) :
  match = self._game.match
  is_won = match.is_over() and not (self.has_choice() or self.is_lost_to_computer())
  return is_won and match.opponent == "easy"

 def _could_know(self, ply) :

  game = self._game
  trap = game.analysis.best_trap(game.match.bars[ply])
  return trap == [1] or key_of(trap) in game.router.collection().traps

 def _first_ply(self) :

  return 0 if self.has_choice() else self._game.match.since
`,
"chomp_app/play/review_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.picture_view import draw_trap
from chomp_app.board.traps import name_of
from chomp_app.match import PLAYERS
from gamekit.web import dom







class ReviewView:
 def __init__(self, game, action) :
  self._game = game
  self._review = game.review()
  self._drawn = None
  self._list = dom.by_id("review-list")
  show = action(self._review.show_mistake)
  try_again = action(self._review.try_again)
  dom.on_child(self._list, "click", "[name=show]", lambda button: show(int(button.value)))
  dom.on_child(self._list, "click", "[name=try]", lambda button: try_again(int(button.value)))
  dom.on_click("try-again", lambda: try_again(game.match.at))
  dom.on_click("lost-move", action(self._review.show_lost_move))
  dom.on_button("review-players", action(self._review.choose_player))

 def draw(self, say) :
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
 self, leaders, mistakes, names, say
 ) :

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

 def _draw_mistakes(self, mistakes, say) :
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
`,
"chomp_app/play/score.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.play.texts import TEXTS
from gamekit.fields import escape, unescape, whole_number
from gamekit.language import Phrase, excerpt
from gamekit.state import UNTIL_NEXT_ACTION











KEYS = ("score_old", "score_reset")
LEVELS_SOURCE = "levels"
_HAS_POINT = "point"


class Score:






 def __init__(self, records) :
  self._records = records
  self._old = {}
  self._reset = ""
  self._reset_set = None

 def labels(self, record, opponents_name = "") :
  if not record.counts():
   return []
  role = record.result[len("won_") :]
  beaten = ["beat_" + record.value("opponent")] if role == "you" else []
  if self._is_reset(record.id):
   return beaten
  return beaten + [_HAS_POINT, role + opponents_name]

 def has_point_for(self, record) :
  return _HAS_POINT in self.labels(record)

 def wins(self, label) :
  old = sum([self._old[source].get(label, 0) for source in self._old_sources()])
  return self._records.count(label) + max(0, old)

 def has_points(self) :
  sources = [source for source in self._old_sources() if source != LEVELS_SOURCE]
  return bool(sources or self._records.count(_HAS_POINT))

 def reset(self, announcer) :

  before = self._reset
  counted = [record.id for record in self._records.mentioning("won_") if record.counts()]
  sources = [source for source in self._old if source != LEVELS_SOURCE]
  self._take_out(counted + sources)
  text = Phrase("score_reset")
  announcer.notify(text, UNTIL_NEXT_ACTION, "take_back", lambda: self._set_reset(before))

 def fields(self) :
  return [("score_old", write_old(self._old)), ("score_reset", self._reset)]

 def read(self, fields) :
  old = fields.read("score_old", _read_old)
  reset = fields.text("score_reset")

  def put_in_force() :
   self._old = old
   self._reset = reset
   self._reset_set = None

  return put_in_force

 def merge(self, fields) :

  theirs = fields.read("score_old", _read_old)
  reset = fields.items("score_reset")

  def put_in_force() :
   for source, wins in theirs.items():
    self._old[source] = max(self._old.get(source, wins), wins, key=_lateness)
   self._take_out(reset)

  return put_in_force

 def _old_sources(self) :
  return [source for source in self._old if not self._is_reset(source)]

 def _is_reset(self, name) :
  if self._reset_set is None:
   self._reset_set = set(self._reset.split(","))
  return name in self._reset_set

 def _take_out(self, names) :
  if new := [name for name in names if not self._is_reset(name)]:
   self._set_reset(",".join([self._reset] + new).lstrip(","))

 def _set_reset(self, reset) :
  self._reset = reset
  self._reset_set = None
  self._records.relabel()


def write_old(old) :

 counts = [(source, label, wins) for source in old for label, wins in old[source].items()]
 return "|".join([f"{source},{escape(label)},{n}" for source, label, n in sorted(counts) if n])


def _read_old(text) :
 old = {}
 for entry in text.split("|") if text else []:
  source, _, rest = entry.partition(",")
  label, _, count = rest.rpartition(",")
  wins = whole_number(count[1:] if count.startswith("-") else count)
  if wins is None or not label:
   raise TEXTS.refusal("not_a_score", text=excerpt(entry))
  old.setdefault(source, {})[unescape(label)] = int(count)
 return old


def _lateness(wins) :
 return sum(wins.values()), sorted(wins.items())
`,
"chomp_app/play/setup.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position, read_rectangle, read_size
from chomp_app.match import LONGEST_SIDE_IN_PAGE, size_of, write_size
from chomp_core import COLS, ROWS
from gamekit.language import Refusal








class Setup:
 def __init__(self, game) :
  self._game = game
  self.size_error = None

  self._usual_size = (ROWS, COLS)

 def start_with(self, opponent) :

  match = self._game.match
  size = match.size
  if size == self._usual_size and not (match.start or match.dividend):
   size = self._usual_size = (ROWS, COLS)
  self._game.start_on(size, match.start, opponent, match.dividend)

 def resize(self, text) :
  try:
   size = read_size(text, LONGEST_SIDE_IN_PAGE)
  except Refusal as cause:
   self.size_error = cause
   return
  if size == self._usual_size:
   self._usual_size = None
  self._game.start_on(size, [], self._game.match.opponent)

 def set_start(self, text) :
  try:
   shape = read_position(text, LONGEST_SIDE_IN_PAGE)
   self._game.start_on(size_of(shape), shape, self._game.match.opponent)
  except Refusal as cause:
   self.size_error = cause

 def choose_divisors(self, text) :
  from chomp_app.board.divisors import read_number, size_for

  try:
   number = read_number(text)
   self._game.start_on(size_for(number), [], self._game.match.opponent, number)
  except Refusal as cause:
   self.size_error = cause

 def fields(self) :
  usual = write_size(self._usual_size) if self._usual_size else "none"
  return [("usual_size", "" if usual == "6x7" else usual)]

 def read(self, fields) :
  usual = fields.read("usual_size", _read_usual_size, "6x7")

  def put_in_force() :
   self._usual_size = usual
   match = self._game.match
   is_untouched = not (match.start or match.moves or match.is_unfinished())
   if is_untouched and match.size == usual and usual != (ROWS, COLS):
    self.start_with(match.opponent)

  return put_in_force


def _read_usual_size(text) :
 return None if text == "none" else read_rectangle(text)
`,
"chomp_app/play/shaper.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_rectangle, read_shape, write_shape
from chomp_app.board.outline import Outline
from chomp_app.match import Match, size_of, write_size
from chomp_app.mode import Mode
from chomp_core import row_lengths








class Shaper(Mode):


 def __init__(self, match) :
  self.outline = Outline(row_lengths(match.bar), match.size)

 @classmethod
 def create(cls, router) :
  return cls(router.game.match)

 def enter(self) :
  match = self.router.game.match
  self.outline = Outline(row_lengths(match.bar), match.size)

 def bite(self, bite, rest) :
  self.outline.toggle(bite)

 def text(self) :
  return write_shape(self.outline.shape())

 def bar(self) :
  return self.outline.whole

 def size(self) :
  return self.outline.size

 def marks(self) :
  return self.outline.marks()

 def status(self, say) :
  return self.outline.status(say)

 def link_fields(self) :
  game = self.router.game
  shape = self.outline.shape()
  opponent = "friend" if game.is_letter() else game.match.opponent
  return Match(size_of(shape), opponent, start=shape).fields(for_link=True)

 def has_link(self) :
  return self.outline.shape() != [1]

 def start_game(self) :
  game = self.router.game
  shape = read_shape(self.text(), max(self.size()))
  game.start_on(size_of(shape), shape, game.match.opponent)

 def screen_fields(self) :
  return [("size", write_size(self.size())), ("start", self.text())]

 def open_screen(self, name, fields) :
  shape = [int(length) for length in fields.items("start")]
  self.outline = Outline(shape, fields.read("size", read_rectangle))
`,
"chomp_app/play/shaper_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom







class ShapeView:
 def __init__(self, shaper, action) :
  dom.on_click("use-shape", action(shaper.start_game))

 def draw(self, say) :
  pass
`,
"chomp_app/play/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import clean_name, write_shape
from chomp_app.computer.analysis import Analysis, is_solvable
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import (
LEVELS,
LONGEST_SAVED_SIDE,
LONGEST_SIDE_IN_PAGE,
PLAYERS,
RETIRED_KEYS,
Match,
)
from chomp_app.mode import Mode
from chomp_app.play import score
from chomp_app.play.labels import labels_of
from chomp_app.play.lineup import Lineup
from chomp_app.play.setup import Setup
from chomp_app.play.texts import TEXTS
from chomp_core import row_lengths
from gamekit.fields import write_flag
from gamekit.language import Phrase
from gamekit.match_state import MatchState, read_id
from gamekit.saving.record import APART
from gamekit.state import BRIEF














_FAR_DETAILS = ("seat", "sent", "nickname", "own_name", "series")


class PlayState(MatchState, Mode):
 texts = TEXTS
 match: Match
 changing_keys = MatchState.changing_keys + RETIRED_KEYS + _FAR_DETAILS
 save_parts = {
 "score": score.KEYS,
 "settings": ("analysis", "usual_size", "name"),
 }

 def __init__(self, seed) :
  super().__init__(seed)
  self.match = Match()
  self.analysis = Analysis(self.match, False)
  self.turn = ComputerTurn()
  self.name = ""
  self.setup = Setup(self)
  self.lineup = Lineup(self)
  self.score = score.Score(self.records)
  self._review = None

 @classmethod
 def create(cls, router) :
  game = cls(router.seed)
  game.random = router.random
  game.announcer = router
  game.note_date(router.today)
  return game



 def bite(self, bite, rest) :
  match = self.match
  self.lineup.opponent().check_bite()
  if self.is_retracing(match.label(bite)):
   self.go_to(match.at + 1)
   return
  if match.at < match.since and match.opponent in LEVELS:
   match.computer = PLAYERS[(match.at + 1) % 2]
  self.play(bite, rest)

 def undo(self) :
  if (ply := self.match.undo_target()) is not None:
   self.go_to(ply)
   self.lineup.opponent().follow_undo()

 def new_game(self) :
  self.lineup.opponent().new_game()

 def ask_next_hint(self) :
  if not self.match.allows_help():
   raise TEXTS.refusal("far_no_help")
  self.analysis.ask_next_hint()

 def show_winning_bites(self, is_on) :
  self.analysis.is_on = is_on

 def set_name(self, text) :
  self.name = clean_name(text)

 def reset_score(self) :
  self.score.reset(self.announcer)

 def discard(self, record) :
  super().discard(record)
  if self.score.has_point_for(record):
   self.announcer.notify(Phrase("point_gone"), BRIEF)



 def play(self, bite, rest) :
  match = self.match
  if self.has_new_players():
   match.since = match.at
  match.since = min(match.since, match.at) if match.opponent in LEVELS else 0
  self.change_line(match.take, bite, rest)

 def start_with(self, opponent) :
  self.setup.start_with(opponent)

 def start_on(
 self, size, start, opponent, number = 0
 ) :
  match = self.lineup.opponent(opponent).new_match(size, start, opponent)
  match.label_with_divisors(number)
  self.start_anew(match)

 def review(self) :
  if self._review is None:
   from chomp_app.play.review import Review

   self._review = Review(self)
  return self._review

 def wins(self, label) :
  return self.score.wins(label)



 def bar(self) :
  return self.lineup.opponent().bar()

 def size(self) :
  return self.match.size

 def marks(self) :
  return self.lineup.opponent().marks() or self.turn.marks() or self.analysis.marks()

 def status(self, say) :
  match = self.match
  if match.is_asking():
   return self.lineup.far_friend().question(say)
  help_text = self.analysis.describe(say)
  is_explaining = self.analysis.reviewed is match.bar or self.trap_shown()
  parts = ["" if is_explaining else words.last_bite(match, say)]
  parts.append(help_text or words.what_next(match, say))
  if match.winner() and (note := self._why_no_point()):
   parts[1] = say(note)
  elif match.opponent == "perfect" and not (help_text or is_solvable(match.bar)):
   parts[1] = say("plays_medium")
  is_long = len(match.bar) <= 6 and len(match.bar[0]) > 13
  if is_long and not (self.trap_shown() or match.dividend):
   parts.append(say("long_rows", rows=write_shape(row_lengths(match.bar), ", ")))
  return words.headline(match, say), " ".join([part for part in parts if part])

 def ending_shown(self) :

  winner = self.match.winner()
  is_bite_shown = self.bar() is self.match.bar
  if not (winner and is_bite_shown) or self.match.is_asking():
   return ""
  return "loss" if self.match.is_you(self.match.player()) else "win"

 def dividend(self) :
  return self.match.dividend

 def headline(self, say) :
  return self.analysis.headline(say) or words.plain_headline(self.match, say)

 def can_hint(self) :
  match = self.match
  return match.allows_help() and not (match.winner() or match.computer_moves_at(match.at))

 def needs_rule(self) :

  match = self.match
  is_start = len(match.moves) <= (1 if self.is_letter() else 0)
  is_helping = self.analysis.is_on or self.analysis.is_hinting()
  is_waiting = match.is_asking() or match.next_step() in {"thinking", "far_invite"}
  return is_start and max(match.size) <= 12 and not (is_helping or is_waiting)

 def trap_shown(self) :
  return self.analysis.trap_shown()

 def trap_on_bar(self) :
  return [] if self.analysis.is_aiming() else self.trap_shown()

 def last_bite(self) :
  return self.match.last_bite() if self.bar() is self.match.bar else None

 def is_unaided(self) :

  analysis = self.analysis
  is_helped = analysis.shows_winning_bites() or analysis.answer(self.match.bar)
  return not (is_helped or analysis.has_review())

 def board_look(self) :
  return id(self.bar()), self.analysis.is_on, self.analysis.reviewed is self.match.bar

 def task(self) :
  return self.lineup.opponent().task()



 def players(self) :
  return self.lineup.players()

 def id_for(self, match) :
  return match.identity if isinstance(match, Match) and match.identity else self.new_id()

 def labels(self, record) :
  if record.standing == APART:
   return [APART]
  return super().labels(record) + labels_of(record, self.score)

 def title(self, record) :
  size = record.value("size").replace("x", "×")
  if number := record.value("divisors"):
   size = Phrase("divisors_of", number=number)
  if start := record.value("start"):
   size = Phrase("from_position", whole=size, start=start)
  return Phrase("title", size=size, opponent=self.lineup.opponent_in(record).title(record))

 def ending(self, match) :
  if not (isinstance(match, Match) and match.is_over()):
   return ""
  return "won_" + match.role(PLAYERS[(len(match.moves) - 1) % 2])

 def as_record(self, match, identity) :

  record = super().as_record(match, identity)
  if record.result:
   record.result = "won_" + PLAYERS[(len(match.moves) - 1) % 2]
  return record

 def set_match(self, match) :
  super().set_match(match)
  self.analysis = Analysis(self.match, self.analysis.is_on)
  self.setup.size_error = None

 def moved(self) :
  super().moved()
  record = self.record
  is_all_given = bool(record.result) and record.inherited >= len(self.match.moves)
  self.match.is_watched = is_all_given and bool(self.match.winner())
  self.turn.cancel()
  self.lineup.opponent().follow_move()



 def is_letter(self) :
  return not self.lineup.opponent().is_here

 def has_link(self) :
  return self.lineup.opponent().has_link()

 def link_fields(self) :
  if self.is_letter():
   return self.lineup.far_friend().link_fields()
  return super().link_fields()

 def note_shared(self) :
  self.lineup.opponent().follow_sending()

 def open_link(self, fields) :
  identity = fields.read("game", read_id)
  match = self._match_from(fields, LONGEST_SIDE_IN_PAGE)
  fields.finish()
  if match.opponent == "far":
   offer_way_back = self.begin_visit()
   self.lineup.far_friend().receive(match)
   offer_way_back()
  else:
   self.receive(match, identity)
  if match.opponent == "friend" and match.computer == "first":
   self.announcer.notify(Phrase("computer_not_chosen"))



 def screen_fields(self) :
  is_reviewing = self.analysis.reviewed is self.match.bar
  return super().screen_fields() + [("review", write_flag(is_reviewing))]

 def open_screen(self, name, fields) :
  reviewed_ply = fields.peek("at") if fields.flag("review") else ""
  super().open_screen(name, fields)
  if self.match.is_over() and reviewed_ply == str(self.match.at):
   self.analysis.reviewed = self.match.bar

 def read_match(self, fields) :
  return self._match_from(fields, LONGEST_SAVED_SIDE)

 def extra_fields(self) :
  own = [("analysis", write_flag(self.analysis.is_on))]
  return own + [("name", self.name)] + self.setup.fields() + self.score.fields()

 def read_extras(self, fields) :
  is_on = fields.flag("analysis")
  name = fields.text("name")
  apply_setup = self.setup.read(fields)
  apply_score = self.score.read(fields)

  def put_in_force() :
   self.analysis.is_on = is_on
   self.set_name(name)
   apply_score()
   apply_setup()

  return put_in_force

 def merge_extras(self, fields) :
  merge_score = self.score.merge(fields)
  merge_settings = super().merge_extras(fields)

  def put_in_force() :
   merge_settings()
   merge_score()

  return put_in_force

 def upgrade(self, parts) :
  from chomp_app.play.migrations import upgrade_parts

  return upgrade_parts(parts)

 def _why_no_point(self) :
  if self.match.is_watched:
   return "only_watched"
  return "no_point" if self.record.is_practice() else ""

 def _match_from(self, fields, longest_side) :
  opponent = self.lineup.opponent("far" if fields.has("far") else "friend")
  return opponent.read_match(fields, longest_side)
`,
"chomp_app/play/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"title": "{size}, {opponent}", "against_perfect": "against the perfect computer", "won_first": "the first player won", "won_second": "the second player won", "won_you": "you won", "won_computer": "the computer won", "new_game": "New game", "try_medium": "Try medium", "try_perfect": "Try perfect", "far_no_help": "With a friend far away, help stays off until the game is over.", "plays_medium": "The computer plays as medium until the bar is down to about 12×12, or 5×40.", "long_rows": "Row lengths: {rows}.", "from_move": "{opponent} from move {number}", "no_point": "This was practice. A point needs a whole game against one opponent.", "point_gone": "Its point has left the score.", "only_watched": "This game came by link, so it gives no point.", "flawless_since": "From move {number} on, no trap was missed.", "score_reset": "The score is reset.", "not_a_score": "“{text}” is not a score.", "part_play": "the game on the board", "part_score": "the score", "alone": "Nobody to take the next bite?", "computer_answers": "Play the computer", "review_move": "Move {number}", "review_missed": "Missed: {trap}", "review_strip": "Who was winning. {leaders}", "review_start": "At the start: {name}.", "review_turn": "After move {number}: {name}.", "review_no_chance": "There was never a trap to leave.", "from_position": "{whole} ({start})", "review_easy_win": "You beat easy! Stronger players set traps, and Learn shows you how."}')

































SWEDISH = __import__('ujson').loads('{"title": "{size}, {opponent}", "against_perfect": "mot datorn (perfekt)", "won_first": "första spelaren vann", "won_second": "andra spelaren vann", "won_you": "du vann", "won_computer": "datorn vann", "new_game": "Nytt spel", "try_medium": "Prova medel", "try_perfect": "Prova perfekt", "far_no_help": "Mot en vän på distans är hjälpen avstängd tills partiet är slut.", "plays_medium": "Datorn spelar på nivån medel tills kakan har krympt till ungefär 12×12 eller 5×40.", "long_rows": "Radlängder: {rows}.", "from_move": "{opponent} från drag {number}", "no_point": "Det var övning. För poäng krävs ett helt parti mot en motståndare.", "point_gone": "Dess poäng räknas inte längre.", "only_watched": "Partiet kom med en länk, så det ger ingen poäng.", "flawless_since": "Från drag {number} missades ingen fälla.", "score_reset": "Poängen är nollställd.", "not_a_score": "”{text}” är ingen poängställning.", "part_play": "det pågående partiet", "part_score": "poängen", "alone": "Ingen som tar nästa tugga?", "computer_answers": "Spela mot datorn", "review_move": "Drag {number}", "review_missed": "Missad: {trap}", "review_strip": "Vem som ledde. {leaders}", "review_start": "Från början: {name}.", "review_turn": "Efter drag {number}: {name}.", "review_no_chance": "Det fanns aldrig någon fälla att lämna.", "from_position": "{whole} ({start})", "analysis": "Visa vinnande tuggor", "review": "Vem ledde?", "perfect": "Dator: perfekt", "computer_first": "Datorn börjar", "size": "Kakans storlek, rader × kolumner", "reset_score": "Nollställ poängen", "with_friend": "Vän här", "with_far": "Vän på distans", "lost_move": "Visa misstaget", "start": "Eller en ställning, som radlängder", "review_player": "Vems missade fällor", "to_the_road": "Lär dig slå datorn", "divisors": "Eller ett tals delare", "use_shape": "Börja här", "review_easy_win": "Du slog den lätta datorn! Starkare spelare sätter fällor, och Lär dig visar hur."}')

















































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/play/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import write_shape
from chomp_app.match import LEVELS, PLAYERS, write_size
from chomp_app.play.buttons import buttons
from chomp_app.play.labels import FAR
from gamekit.web import dom










class PlayView:
 def __init__(self, state, action) :
  self._state = state
  self._move_list = None
  self._action = action
  self._far_view = None
  resize = action(state.setup.resize)
  set_opponent = action(state.lineup.set_opponent)
  self._size_drawn = None
  self._review_view = None
  self._score_drawn = None
  for name, method in (
  ("new-game", state.new_game),
  ("hint", state.ask_next_hint),
  ("computer-first", state.lineup.let_computer_start),
  ("level-up", state.lineup.level_up),
  ("reset-score", state.reset_score),
  ):
   dom.on_click(name, action(method))
  dom.on_button("opponents", set_opponent)
  dom.on_change("opponent", set_opponent)
  dom.on_toggle("analysis", action(state.show_winning_bites))
  dom.on_button("presets", resize)
  dom.on_entry("size", "use-size", 200, resize)
  dom.on_entry("divisors", "use-divisors", 200, action(state.setup.choose_divisors))
  dom.on_entry("start", "use-start", 400, action(state.setup.set_start))

 def draw(self, say) :
  state = self._state
  match = state.match
  for name in ("friend", "far"):
   dom.press("with-" + name, match.opponent == name)
  dom.by_id("opponent").value = match.opponent if match.opponent in LEVELS else ""
  dom.set_text("ending", words.ending(match, say) if state.ending_shown() else "")
  self._draw_buttons(say)
  self._draw_score(say)
  self._draw_settings(say)
  self._draw_far(say)
  self._draw_moves()
  self._draw_review(say)

 def _draw_moves(self) :
  state = self._state
  dom.show("moves-card", bool(state.match.moves))
  if self._move_list is None and state.match.moves:
   from gamekit.web.move_list import MoveListView

   action = self._action
   self._move_list = MoveListView(
   action(state.go_to), action(state.play_on), action(state.undo)
   )
  if self._move_list:
   is_spared = state.match.is_over() and state.review().is_easy_win()
   labels = state.match.moves if is_spared else state.analysis.move_labels()
   self._move_list.show(state.match, labels)

 def _draw_review(self, say) :
  is_shown = self._state.analysis.has_review() and not self._state.match.is_asking()
  dom.show("review", is_shown)
  if is_shown:
   from chomp_app.play.review_view import ReviewView

   self._review_view = self._review_view or ReviewView(self._state, self._action)
   self._review_view.draw(say)

 def _draw_far(self, say) :
  has_far_games = self._state.is_letter() or self._state.records.count(FAR)
  if self._far_view is None and has_far_games:
   from chomp_app.far.view import FarView

   self._far_view = FarView(self._state.lineup.far_friend(), self._action)
  if self._far_view:
   self._far_view.draw(say)

 def _draw_buttons(self, say) :
  for button in buttons(self._state):
   dom.show(button.name, button.is_shown)
   if button.label:
    dom.set_text(button.name, say(button.label))
    dom.lead_with(button.name, button.is_primary)
  dom.enable("hint", self._state.can_hint())

 def _draw_score(self, say) :
  match = self._state.match
  standings = [self._state.lineup.opponent().standing(player, say) for player in PLAYERS]
  if (standings, match.is_you("second")) != self._score_drawn:
   self._score_drawn = (standings, match.is_you("second"))
   dom.by_id("score").classList.toggle("you-second", match.is_you("second"))
   for player, (name, wins) in zip(PLAYERS, standings):
    dom.set_text("name-" + player, name)
    dom.set_text("wins-" + player, str(wins))
  mover = "" if match.winner() or match.is_asking() else match.player()
  for player in PLAYERS:
   dom.by_id("player-" + player).dataset.state = "turn" if player == mover else ""

 def _draw_settings(self, say) :
  state = self._state
  match = state.match
  dom.by_id("analysis").checked = state.analysis.is_on and match.allows_help()
  dom.by_id("analysis").disabled = not match.allows_help()
  dom.show("no-help", not match.allows_help())
  dom.set_text("no-help", say("far_no_help"))
  if self._size_drawn != (match.size, match.start, match.dividend):
   self._size_drawn = (match.size, match.start, match.dividend)
   dom.by_id("divisors").value = match.dividend or ""
   dom.by_id("start").value = write_shape(match.start)
   dom.by_id("size").value = write_size(match.size)
   is_plain = not (match.start or match.dividend)
   dom.press_chosen("presets", write_size(match.size) if is_plain else "")
  error = state.setup.size_error
  dom.set_text("size-error", say(error.key, **error.values) if error else "")
`,
"chomp_app/puzzles/__init__.py": `pass
`,
"chomp_app/puzzles/attempt.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import name_of
from chomp_app.computer.ai import bites_of
from chomp_app.computer.versus import Versus
from chomp_app.puzzles.days import OUTCOMES, UNFINISHED
from chomp_app.puzzles.positions import look_ahead
from chomp_core import row_lengths
from chomp_solver import Solver, after_bite
from gamekit.jobs import finish
from gamekit.seeded import Random
from gamekit.state import Task






_SCENES_MS = (800, 2000)


class Attempt(Versus):


 def set_match(self, match) :
  super().set_match(match)
  self.seed = 0
  self.outcome = "fresh"
  self.misses = 0
  self._solver = Solver(self.start())
  finish(self._solver.find_lost())
  self._clear()

 def _clear(self) :
  self.crossed = []
  self.help = ""
  self._refuted = []
  self._scene = 0

 def bite(self, bite, rest) :
  self.match.check_turn()
  if bite not in self._solver.winning_bites(self._shape()):
   self._answer(bite)
   return
  if self.is_unaided():
   self.router.collection().find(row_lengths(rest))
  super().bite(bite, rest)
  self._clear()
  if self.match.winner():
   self.outcome = {"hinted": "helped", "shown": "solved"}.get(self.outcome, "won")

 def give_help(self, kind) :

  self.match.check_turn()
  ruled = self.crossed + self._solver.winning_bites(self._shape())
  wrong = [bite for bite in bites_of(self._shape()) if bite not in ruled]
  if kind == "hinted":
   random = Random(len(wrong))
   for _ in range(min(2, len(wrong) // 2)):
    wrong.remove(random.choice(wrong))
  self.crossed += wrong
  self.help = kind
  self._refuted = []
  self._stumble(kind)

 def is_over(self) :
  return self.outcome not in UNFINISHED or bool(self.match.winner())

 def goal(self, ply) :

  shape = row_lengths(self.match.bars[ply])
  return after_bite(shape, *self._best(shape))

 def bar(self) :
  return [self.match.bar[0][:1]] if self.is_over() else self.match.bar

 def marks(self) :
  if self._is_answering():
   wrong, reply = self._refuted
   return [(wrong, "wrong"), (reply, "reply" if self._scene else "aim")]
  answer = [(self._best(self._shape()), "win")] if self.help == "shown" else []
  return [(bite, "out") for bite in self.crossed] + answer + super().marks()

 def trap_shown(self) :

  if self._refuted:
   return self._after(self._refuted)
  at = self.match.at
  if self.help == "shown":
   return self.goal(at)
  if self.help or self.is_over() or not at:
   return []
  return row_lengths(self.match.bars[at if at % 2 else at - 1])

 def trap_on_bar(self) :
  return self._after(self._refuted[: self._scene + 1]) if self._is_answering() else []

 def status(self, say) :
  match = self.match
  if self._refuted:
   block, answer = [match.label(bite) for bite in self._refuted]
   return say("try_again"), say("puzzle_wrong", block=block, answer=answer)
  if self.help:
   key = "leaves_it" if self.help == "shown" else "hinted_trap"
   trap = name_of(self.goal(match.at), say)
   block = match.label(self._best(self._shape()))
   return say("puzzle_" + self.help), say(key, trap=trap, block=block)
  trap = name_of(self.trap_shown(), say)
  if match.at % 2:
   return say("puzzle_right"), say("puzzle_trap", trap=trap)
  key = "puzzle_last" if len(bites_of(self._shape())) == 1 else "puzzle_go_on"
  return say(key), say("puzzle_replied", trap=trap, block=match.moves[match.at - 1])

 def idle_task(self) :
  if self._is_answering():
   return Task("", self._refuted, self._next_scene, _SCENES_MS[self._scene])
  return super().idle_task()

 def is_unaided(self) :
  return not (self.crossed or self.help)

 def _answer(self, wrong) :

  if wrong not in self.crossed:
   self.misses += 1
  self._stumble("missed")
  reply = self._best(self._after([wrong]))
  self._refuted = [wrong, reply]
  self._scene = 0
  for bite in bites_of(self._shape()):
   is_refuted = reply in self._solver.winning_bites(self._after([bite]))
   if is_refuted and bite not in self.crossed:
    self.crossed.append(bite)

 def _stumble(self, outcome) :
  self.outcome = max(self.outcome, outcome, key=OUTCOMES.index)
  self.router.collection().miss(self.goal(self.match.at))

 def _best(self, shape) :

  bites = self._solver.winning_bites(shape)
  return min(bites, key=lambda bite: look_ahead(after_bite(shape, *bite)))

 def _shape(self) :
  return row_lengths(self.match.bar)

 def _after(self, bites) :
  shape = self._shape()
  for bite in bites:
   shape = after_bite(shape, *bite)
  return shape

 def _is_answering(self) :
  return bool(self._refuted) and self._scene < len(_SCENES_MS)

 def _next_scene(self, _answer) :
  self._scene += 1
`,
"chomp_app/puzzles/days.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt









UNFINISHED = ("fresh", "missed", "hinted", "shown")
OUTCOMES = UNFINISHED + ("solved", "helped", "won")


class Days:


 section = "daily"
 save_parts = {}

 def __init__(self) :
  self._days = {}
  self._singles = {}

  self._text = ""
  self._counted = set()

 def results(self, day) :
  return self._days.get(day, [("fresh", 0)] * 3)[:]

 def note(self, day, results) :

  days = self._singles if len(results) == 1 else self._days
  days[day] = max(results, days.get(day, results), key=_progress)
  if _counts(results):
   self._counted.add(day)
  self._text = ""

 def left(self, day) :
  return _left(self.results(day))

 def counts(self, day) :
  return day in self._counted

 def run(self, today) :

  last_days = [today - 1, today, today + 1] if self.left(today) else [today, today + 1]
  return max([self._run_up_to(day) for day in last_days])

 def reminder(self, today) :
  if not self.left(today):
   return None
  run = self.run(today)
  return Phrase("waiting_run" if run else "waiting", run=run)

 def save_fields(self) :
  self._text = self._text or ",".join(
  [
  str(day) + "".join([f":{outcome}:{misses}" for outcome, misses in results])
  for day, results in sorted(self._singles.items()) + sorted(self._days.items())
  ]
  )
  return [("daily_days", self._text)]

 def read_save(self, fields) :

  for key in ("daily", "daily_wrong"):
   fields.text(key)
  days = [_read_day(entry) for entry in fields.items("daily_days")]

  def put_in_force() :
   for day, results in days:
    self.note(day, results)

  return put_in_force

 merge_save = read_save

 def _run_up_to(self, day) :
  run = 0
  while self.counts(day - run):
   run += 1
  return run


def _left(results) :
 return len([outcome for outcome, _ in results if outcome in UNFINISHED])


def _counts(results) :

 return not _left(results) and any(outcome != "solved" for outcome, _ in results)


def _progress(results) :
 return _counts(results), [(OUTCOMES.index(outcome), misses) for outcome, misses in results]


def _read_day(entry) :
 words = entry.split(":")
 numbers = [number for number in map(whole_number, words[::2]) if number is not None]
 outcomes = [word for word in words[1::2] if word in OUTCOMES]
 if len(words) not in {3, 7} or len(numbers) + len(outcomes) < len(words):
  raise TEXTS.refusal("not_a_result", text=excerpt(entry))
 return numbers[0], list(zip(outcomes, numbers[1:]))
`,
"chomp_app/puzzles/positions.py": `

from __future__ import annotations

from chomp_app.board.traps import is_taught, key_of, shape_of
from chomp_solver import transposed



TRAPS = (
("3,2", "3,1,1", "4,3", "5,4", "4,1,1,1", "5,1,1,1,1", "6,5", "6,1,1,1,1,1"),
("4,2,2", "5,2,1,1"),
("5,3,2", "6,2,2,2", "6,2,2,1,1", "6,3,1,1,1", "7,2,1,1,1,1"),
("5,5,3", "5,5,2,2", "6,3,3", "6,4,2"),
("7,4,3", "7,5,2"),
)
LONGEST_SIDE = 9
PILE = 183
_STRIDE = 71
_ranked = []


def difficulty(shape, bites_ahead) :

 return 100 * bites_ahead + sum(shape) - 1


def look_ahead(trap) :

 lines = [line for line, keys in enumerate(TRAPS) if key_of(trap) in keys]
 return 1 if is_taught(trap) else 1 + min(lines + [len(TRAPS)])


def positions_of(day) :

 three = [ranked()[pile * PILE + (day + pile) * _STRIDE % PILE] for pile in range(3)]
 return [transposed(shape) if (day + pile) % 2 else shape for pile, shape in enumerate(three)]


def ranked() :

 if not _ranked:
  found = {}
  for line, keys in enumerate(TRAPS):
   side, most_blocks = (LONGEST_SIDE, 31) if line else (7, 19)
   for key in keys:
    for shape in parents(shape_of(key), side, most_blocks):
     mirror = transposed(shape)
     if shape != mirror and not (line and _has_shortcut(shape, mirror)):
      rank = difficulty(shape, 1 + line)
      found.setdefault(bytes(max(shape, mirror)), (rank, shape))
  in_order = sorted(found.values())
  harder = [shape for rank, shape in in_order if rank >= difficulty([1], 2)]
  _ranked.extend([shape for _, shape in in_order[:PILE]] + harder[: 2 * PILE])
 return _ranked


def parents(trap, side, most_blocks) :

 found = []
 rows = trap + [0] * (side - len(trap))
 for top, width in enumerate(rows):
  heads = [rows[:top]]
  row = top
  while heads and row < side and rows[row] == width:
   tail = trap[row + 1 :]
   room = most_blocks - sum(tail)
   heads = [
   head + [length]
   for head in heads
   for length in range(
   width + 1, min(head[-1] if head else side, room - sum(head)) + 1
   )
   ]
   found += [head + tail for head in heads]
   row += 1
 return found


def _has_shortcut(rows, columns) :

 return rows[0] in {columns[0], rows[1] + 1} or columns[0] == columns[1] + 1
`,
"chomp_app/puzzles/practice.py": `

from __future__ import annotations

from chomp_app.board.notation import write_shape
from chomp_app.board.traps import shape_of
from chomp_app.puzzles.positions import LONGEST_SIDE, parents, ranked
from chomp_solver import transposed, winning_bites
from gamekit.saving.merging import union

TOP_LEVEL = 9
_REMEMBERED = 100


class Practice:


 def __init__(self, level, streak, best_streak, spent) :
  self.level = level
  self.streak = streak
  self.best_streak = best_streak
  self.spent = spent[-_REMEMBERED:]

 def choices(self, missed, spoilers) :

  barred = self.spent + [write_shape(shape, "") for shape in spoilers]
  for trap in map(shape_of, missed):
   near = parents(trap, LONGEST_SIDE, sum(trap) + 4) if trap[0] <= LONGEST_SIDE else []
   new = [shape for shape in near if write_shape(shape, "") not in barred]
   if found := [shape for shape in new if len(winning_bites(shape)) == 1]:
    return found
  size = len(ranked()) // TOP_LEVEL
  own = ranked()[(self.level - 1) * size :][:size]
  own += [transposed(shape) for shape in own]
  return [shape for shape in own if write_shape(shape, "") not in barred]

 def follow(self, shape, outcome, misses) :

  key = write_shape(shape, "")
  if misses or outcome != "won":
   self.streak = 0
  elif key not in self.spent:
   self.streak += 1
   self.best_streak = max(self.best_streak, self.streak)
   self.level = min(self.level + 1, TOP_LEVEL)
  if outcome in {"solved", "helped"} or (outcome == "won" and misses > 1):
   self.level = max(self.level - 1, 1)
  if key not in self.spent:
   self.spent = self.spent[1 - _REMEMBERED :] + [key]

 def add(self, other) :
  self.level = max(self.level, other.level)
  self.streak = max(self.streak, other.streak)
  self.best_streak = max(self.best_streak, other.best_streak)
  self.spent = union(other.spent, self.spent)[-_REMEMBERED:]
`,
"chomp_app/puzzles/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.notation import read_bite, read_shape, write_shape
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.puzzle import drawn_shape
from chomp_app.match import Match, size_of
from chomp_app.puzzles.attempt import Attempt
from chomp_app.puzzles.days import OUTCOMES, Days
from chomp_app.puzzles.positions import LONGEST_SIDE, positions_of
from chomp_app.puzzles.practice import TOP_LEVEL, Practice
from chomp_app.puzzles.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import winning_bites
from gamekit.language import Phrase









LEVEL_NAMES = ("easy", "medium", "hard")
_LEVEL_OF = {"easy": 1, "medium": 4, "hard": 7}
_LAST_MARKS = {"won": "✅", "helped": "💡", "solved": "👀"}


class Puzzles(Attempt):





 texts = TEXTS
 days: Days
 practice: Practice
 kept: list[int]
 step: int
 screen_keys = ("day", "step", "shape", "moves", "state", "misses", "crossed", "given")

 @classmethod
 def create(cls, router) :
  mode = cls(0)
  mode.router = router
  mode.days = cast("Days", router.shared("puzzles.days.Days"))
  mode.practice = Practice(1, 0, 0, [])
  mode.kept = []
  mode.step = 1
  mode.open_today()
  return mode

 def enter(self) :

  is_practice_free = not self.step and (self.is_over() or not self.visit)
  if self.day != self.router.today or (is_practice_free and self.days.left(self.day)):
   self.open_today()

 def note_date(self, today) :
  if today != self.day:
   self.open_today()
   self.router.remark = Phrase("daily_new_day")

 def open_today(self) :

  if not (self.step or self.is_over()):
   self.kept = self.start()
  self.day = self.router.today
  results = self.days.results(self.day)
  self.step = min(4 - self.days.left(self.day), 3)
  self.begin(positions_of(self.day)[self.step - 1])
  self.outcome, self.misses = results[self.step - 1]

 def go_on(self) :
  if self.step and self.days.left(self.day):
   self.open_today()
  else:
   self._practise(self.kept or self._dealt())
   self.kept = []

 def bite(self, bite, rest) :
  super().bite(bite, rest)
  self._note_result()

 def give_help(self, kind) :
  super().give_help(kind)
  self._note_result()

 def is_day_over(self) :
  return self.step > 0 and not self.days.left(self.day)

 def status(self, say) :
  if self.is_day_over():
   return say("day_done"), say("tomorrow" if self.days.counts(self.day) else "all_shown")
  if self.is_over():
   key = "more_today" if self.step else "practice_best"
   return say("puzzle_solved"), say(key, best=self.practice.best_streak)
  if self.help or self.trap_shown():
   return super().status(say)
  goal = self.goal(0)
  task = "find_simple" if is_taught(goal) else "find_harder"
  is_return = not self.step and key_of(goal) in self.router.collection().missed
  return say("puzzle_task"), say("find_missed" if is_return else task)

 def ending_shown(self) :

  return "win" if self.outcome in {"won", "helped"} else ""

 def needs_rule(self) :
  return self.outcome == "fresh"

 def board_look(self) :
  return id(self.match), self.match.at, self.help

 def link_fields(self) :
  shape = "" if self.step else write_shape(self.start())
  return [("puzzle", "daily" if self.step else "practice"), ("shape", shape)]

 def link_lead(self, say) :

  if not self.is_day_over():
   return ""
  lines = [say("result_head", day=weekday(self.day, say))]
  for level, (outcome, misses) in zip(LEVEL_NAMES, self.days.results(self.day)):
   lines.append("❌" * misses + _LAST_MARKS[outcome] + " " + say("level_" + level))
  return "\\n".join(lines + [f"{say('days_in_a_row')}: {self.days.run(self.day)}"])

 def read_link(self, fields) :
  if fields.peek("puzzle").lower() == "daily":
   fields.text("puzzle")
   return lambda: None if self.step else self.open_today()
  is_practice = fields.has("puzzle") or fields.has("level")
  level = _LEVEL_OF.get(fields.peek("level").lower(), self.practice.level)
  shape = _read_start(fields)

  def put_in_force() :
   if is_practice and not shape:
    self.practice.level = level
    self._practise(self._dealt())
   elif shape and (self.step or shape != self.start()):
    self._practise(shape)

  return put_in_force

 def save_fields(self) :
  return [
  ("day", self.day),
  ("step", self.step),
  ("shape", write_shape(self.start())),
  ("moves", ",".join(self.match.moves)),
  ("state", self.outcome),
  ("misses", self.misses),
  ("crossed", ",".join([self.match.label(bite) for bite in self.crossed])),
  ("given", self.help),
  ("kept", write_shape(self.kept)),
  ("skill", self.practice.level),
  ("streak", self.practice.streak),
  ("best_streak", self.practice.best_streak),
  ("spent", ",".join(self.practice.spent)),
  ]

 def read_save(self, fields) :
  practice = _read_practice(fields)
  day = fields.number("day", self.router.today)
  step = fields.number("step", 0, high=3)
  kept = fields.read("kept", _read_puzzle)
  start = _read_start(fields) or self.start()
  match = Match(size_of(start), "perfect", start=start)
  match.read_history(fields, match.play_label)
  if bool(winning_bites(row_lengths(match.bar))) != (match.player() == "first"):
   raise TEXTS.refusal("not_a_puzzle")
  result = (fields.choice("state", OUTCOMES, "fresh"), fields.number("misses", 0))
  crossed = [read_bite(label, match.bar, match.size) for label in fields.items("crossed")]
  given = fields.choice("given", ("hinted", "shown"), "")

  def put_in_force() :
   self.practice = practice
   self.kept = kept
   self.day = day
   self.step = step
   self.set_match(match)
   self.outcome, self.misses = result
   self.crossed = crossed
   self.help = given if match.player() == "first" else ""
   is_stale = step and self.days.results(day)[step - 1] != result
   if is_stale or day != self.router.today:
    self.open_today()

  return put_in_force

 def merge_save(self, fields) :

  theirs = _read_practice(fields)
  for key in fields.unread_keys():
   fields.text(key)
  return lambda: self.practice.add(theirs)

 def _practise(self, shape) :
  self.step = 0
  self.begin(shape)

 def _dealt(self) :

  random = self.router.random
  just_met = key_of(self.goal(0))
  missed = [key for key in self.router.collection().missed if key != just_met]
  due = missed if random.below(2) else []
  return random.choice(self.practice.choices(due, positions_of(self.day)))

 def _note_result(self) :
  if self.step:
   results = self.days.results(self.day)
   results[self.step - 1] = (self.outcome, self.misses)
   self.days.note(self.day, results)
  elif self.outcome != "fresh":
   self.practice.follow(self.start(), self.outcome, self.misses)


def weekday(day, say) :
 return say("weekdays").split()[(day + 3) % 7]


def _read_puzzle(text) :
 shape = read_shape(text, LONGEST_SIDE) if text else []
 if shape and not winning_bites(shape):
  raise TEXTS.refusal("not_a_puzzle")
 return shape


def _read_start(fields) :

 shape = fields.read("shape", _read_puzzle)
 level = fields.choice("level", LEVEL_NAMES, "easy")
 if fields.peek("puzzle").lower() == "practice" or not fields.has("puzzle"):
  fields.text("puzzle")
  return shape
 number = fields.number("puzzle", 1)
 return shape or drawn_shape(level, number)


def _read_practice(fields) :
 fields.text("seen")
 level = fields.number("skill", _LEVEL_OF.get(fields.peek("level"), 1), low=1, high=TOP_LEVEL)
 streak = fields.number("streak", 0)
 return Practice(level, streak, fields.number("best_streak", 0), fields.items("spent"))
`,
"chomp_app/puzzles/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"puzzle_task": "Find a winning bite!", "puzzle_solved": "Solved!", "puzzle_wrong": "Block {block} loses: the computer answers {answer}, and leaves you this trap.", "not_a_puzzle": "That position is no puzzle, since it cannot be won.", "daily_new_day": "The date has changed, and these are today\\'s puzzles.", "puzzle_shown": "The answer", "part_puzzles": "the puzzles", "puzzle_trap": "You left {trap}.", "mark_reply": "the computer\\'s answer", "next_puzzle": "Next puzzle", "find_simple": "Leave an L with equal arms, or two rows or columns that differ by one block.", "find_harder": "Look a few bites ahead, or leave a shape from “Traps to know”.", "find_missed": "A trap that you have missed is hiding in this bar.", "puzzle_hinted": "Every crossed bite loses", "hinted_trap": "One of the others leaves {trap}.", "puzzle_right": "Right!", "puzzle_go_on": "Right! Now another trap", "puzzle_last": "Right! One bite is left", "puzzle_replied": "You left {trap}, and the computer took {block}.", "more_today": "The computer is left with the poison. The next one is harder.", "practice_best": "The computer is left with the poison. Your best streak is {best}.", "day_done": "Today\\'s puzzles are done!", "tomorrow": "Three new ones come tomorrow.", "all_shown": "All three needed an answer shown, so today is not in your run. New ones come tomorrow.", "puzzle_of": "Puzzle {number} of 3", "practice_level": "Your level: {level}", "days_in_a_row": "Days in a row", "streak": "Streak", "to_practise": "Practise", "one_try": "1 try", "puzzle_tries": "{count} tries", "was_helped": "with a hint", "was_solved": "answer shown", "weekdays": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday", "day_in_run": "{day}, done", "day_not_in_run": "{day}, not done", "result_head": "Chomp, {day}\\'s puzzles", "mark_out": "crossed out"}')









































SWEDISH = __import__('ujson').loads('{"puzzle_task": "Hitta en vinnande tugga!", "puzzle_solved": "Löst!", "puzzle_wrong": "Block {block} förlorar: datorn svarar {answer} och lämnar den här fällan åt dig.", "not_a_puzzle": "Den ställningen är inget problem, eftersom den inte går att vinna.", "daily_new_day": "Datumet har ändrats, och det här är dagens problem.", "puzzle_shown": "Svaret", "part_puzzles": "problemen", "puzzle_trap": "Du lämnade {trap}.", "mark_reply": "datorns svar", "next_puzzle": "Nästa problem", "streak": "Rätt i rad", "show_answer": "Visa svaret", "daily": "Dagens problem", "share_result": "Dela resultatet", "find_simple": "Lämna ett L med lika långa armar, eller två rader eller kolumner som skiljer ett block.", "find_harder": "Tänk några tuggor framåt, eller lämna en form ur ”Fällor att kunna”.", "find_missed": "En fälla som du har missat gömmer sig i den här kakan.", "puzzle_hinted": "Alla kryssade tuggor förlorar", "hinted_trap": "En av de andra lämnar {trap}.", "puzzle_right": "Rätt!", "puzzle_go_on": "Rätt! Nu en fälla till", "puzzle_last": "Rätt! En tugga är kvar", "puzzle_replied": "Du lämnade {trap}, och datorn tog {block}.", "more_today": "Datorn blir sittande med giftet. Nästa är svårare.", "practice_best": "Datorn blir sittande med giftet. Ditt rekord är {best}.", "day_done": "Dagens problem är klara!", "tomorrow": "I morgon kommer tre nya.", "all_shown": "Du fick se svar i alla tre, så dagen räknas inte. I morgon kommer nya.", "puzzle_of": "Problem {number} av 3", "practice_level": "Din nivå: {level}", "days_in_a_row": "Dagar i rad", "to_practise": "Öva", "one_try": "1 försök", "puzzle_tries": "{count} försök", "was_helped": "med tips", "was_solved": "svaret visades", "weekdays": "måndag tisdag onsdag torsdag fredag lördag söndag", "day_in_run": "{day}, klar", "day_not_in_run": "{day}, inte klar", "result_head": "Chomp, {day}ens problem", "mark_out": "överkryssad", "traps_to_know": "Fällor att kunna", "simple_traps": "En fälla är en form där varje tugga förlorar. De här fungerar i alla storlekar.", "harder_traps": "I de svårare problemen. En fälla kan också ligga speglad, med rader som kolumner.", "last_week": "De senaste sju dagarna"}')



















































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/puzzles/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.picture_view import draw_trap, picture
from chomp_app.board.traps import name_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.match import size_of
from chomp_app.puzzles.positions import TRAPS, positions_of
from chomp_app.puzzles.state import LEVEL_NAMES, weekday
from gamekit.web import dom







class PuzzleView:
 def __init__(self, puzzles, action) :
  self._puzzles = puzzles
  self._drawn = None
  dom.on_click("next-puzzle", action(puzzles.go_on))
  dom.on_click("daily", action(puzzles.open_today))
  dom.on_click("puzzle-hint", action(lambda: puzzles.give_help("hinted")))
  dom.on_click("show-answer", action(lambda: puzzles.give_help("shown")))

 def draw(self, say) :
  puzzles = self._puzzles
  step = puzzles.step
  is_day_over = puzzles.is_day_over()
  level = say("practice_level", level=puzzles.practice.level)
  dom.set_text("puzzle-step", say("puzzle_of", number=step) if step else level)
  dom.set_text("streak-name", say("days_in_a_row" if step else "streak"))
  streak = puzzles.days.run(puzzles.day) if step else puzzles.practice.streak
  dom.set_text("streak", str(streak))
  dom.set_text("next-puzzle", say("to_practise" if is_day_over else "next_puzzle"))
  dom.lead_with("next-puzzle", not is_day_over)
  dom.show("next-puzzle", puzzles.is_over())
  dom.show("puzzle-hint", not (puzzles.is_over() or puzzles.help))
  dom.show("show-answer", bool(puzzles.help))
  dom.enable("show-answer", puzzles.help != "shown")
  dom.show("share-result", is_day_over)
  dom.show("day-end", is_day_over)
  dom.show("daily", not step)
  look = (puzzles.router.is_flipped, say("language"))
  if look != self._drawn:
   self._drawn = look
   self._draw_traps(say)
  if is_day_over:
   self._draw_day(say)

 def _draw_traps(self, say) :
  for name, keys in (
  ("simple-traps", ("4,3", "2,2,1", "4,1,1,1")),
  ("harder-traps", sum(TRAPS[1:], ())),
  ):
   dom.by_id(name).replaceChildren()
   for key in keys:
    tile = dom.add(dom.by_id(name), "span")
    draw_trap(tile, shape_of(key), self._puzzles.router.is_flipped, say)
    dom.add(tile, "small", text=sentence(name_of(shape_of(key), say)))

 def _draw_day(self, say) :
  days = self._puzzles.days
  today = self._puzzles.day
  dom.by_id("day-results").replaceChildren()
  for level, shape, result in zip(LEVEL_NAMES, positions_of(today), days.results(today)):
   outcome, misses = result
   tries = say("puzzle_tries", count=misses + 1) if misses else say("one_try")
   aid = say("was_" + outcome) if outcome in {"helped", "solved"} else ""
   item = dom.add(dom.by_id("day-results"), "li")
   picture(item, shape, size_of(shape), self._puzzles.router.is_flipped)
   dom.add(item, "b", text=say("level_" + level))
   dom.add(item, "span", text=tries)
   dom.add(item, "small", text=aid)
  dom.by_id("week").replaceChildren()
  for day in range(today - 6, today + 1):
   state = "day_in_run" if days.counts(day) else "day_not_in_run"
   item = dom.add(dom.by_id("week"), "li", state, weekday(day, say)[:3])
   item.ariaLabel = say(state, day=weekday(day, say))
`,
"chomp_app/road/__init__.py": `pass
`,
"chomp_app/road/bout_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.picture_view import draw_trap
from chomp_app.board.traps import key_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.road.stage import TRAPS_IN_A_SITTING, WINS_NEEDED, Stage
from gamekit.web import dom









class BoutView:
 def __init__(self, router, action) :
  self._router = router
  self._drawn = None
  dom.on_click("restart-bout", action(lambda: self._bout().start_over()))
  dom.on_button("shelves", action(lambda key: self._practice().choose(key)))

 def draw(self, say, is_moving_on) :
  bout = self._bout()
  label = bout.restart_label()
  dom.set_text("restart-bout", say(label))
  dom.lead_with("restart-bout", label != "restart_bout" and not is_moving_on)
  if isinstance(bout, Stage):
   self._draw_stage(bout, say)
  else:
   self._draw_collection(self._practice(), say)

 def _bout(self) :
  return cast("Bout", self._router.shown())

 def _practice(self) :
  return cast("Practice", self._router.open("traps"))

 def _draw_stage(self, stage, say) :
  dom.set_text("ending", stage.ending(say))
  collected = stage.collected()
  total = len(stage.traps())
  traps = say("so_many_of", count=len(collected), total=total) if total else "…"
  dom.set_text("stage-traps", traps)
  dom.set_text("stage-wins", say("so_many_of", count=stage.wins_here(), total=WINS_NEEDED))
  sittings = say("sitting_note", count=TRAPS_IN_A_SITTING) if stage.sittings() > 1 else ""
  dom.set_text("stage-note", say("stage_note", wins=WINS_NEEDED) + " " + sittings)
  dom.show("stage-note", stage.name not in stage.passed)
  if not self._is_stale(stage.sitting(), say):
   return
  shelf = dom.by_id("stage-shelf")
  shelf.replaceChildren()
  for key in stage.sitting():
   tile = dom.add(shelf, "span", text="" if key else "?")
   if key:
    self._fill(tile, key, say)
   else:
    tile.role = "img"
    tile.ariaLabel = say("hidden_trap")

 def _draw_collection(self, practice, say) :
  traps = self._router.collection().traps
  dom.set_text("trap-count", say("your_traps", count=len(traps)))
  dom.set_text("collection-help", say("collection_help"))
  if self._is_stale(len(traps), say):
   shelves = dom.by_id("shelves")
   shelves.replaceChildren()
   for family, keys in practice.shelves():
    name = say("trap_" + family if family else "other_traps")
    dom.add(shelves, "h2", text=sentence(name))
    shelf = dom.add(shelves, "div", "shelf")
    for key in keys:
     button = dom.add(shelf, "button")
     button.value = key
     self._fill(button, key, say)
  dom.press_chosen("shelves", key_of(practice.start()))

 def _fill(self, tile, key, say) :
  draw_trap(tile, shape_of(key), self._router.is_flipped, say)

 def _is_stale(self, contents, say) :
  look = (contents, self._router.mode, self._router.is_flipped, say("language"))
  is_stale = look != self._drawn
  self._drawn = look
  return is_stale
`,
"chomp_app/road/coach.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import by_size, is_taught, key_of, shape_of
from chomp_app.computer.ai import bites_of
from chomp_solver import after_bite







LARGEST_BAR = [7] * 6
_NEVER = 1000


class RoadJobs:
 def __init__(self, computer) :
  self._computer = computer
  self._coach = None

 def plan(self, bars, shown) :
  coach = yield from self._ready_coach()
  return (yield from coach.plan(bars, shown))

 def reply(
 self,
 shape,
 seed,
 avoided,
 road,
 shown,
 wishes,
 ) :

  solver = yield from self._computer.solve(shape)
  bites = []
  if not solver.winning_bites(shape):
   coach = yield from self._ready_coach()
   for wanted in wishes:
    if wanted and not bites:
     bites = coach.steer(shape, road, shown, wanted)
  spared = [(row, col) for row, col in avoided]
  return (yield from self._computer.reply(shape, seed, bites, spared))

 def _ready_coach(self) :
  if self._coach is None:
   self._coach = Coach((yield from self._computer.solve(LARGEST_BAR)))
  return self._coach


class Coach:


 def __init__(self, solver) :
  self._solver = solver
  self._choices = {}
  self._taught = set()

 def plan(self, bars, shown) :





  planned = set()
  stages = []
  for bar in bars:
   new = []
   waiting = [self._choice(bar)]
   while waiting := [choice for choice in waiting if not self._is_met(choice, planned)]:
    choice = min(waiting, key=len)
    trap = ([key for key in choice if key in shown] or choice)[0]
    planned.add(trap)
    new.append(trap)
    waiting += self._choices_after(trap)
    yield len(stages) / len(bars)
   stages.append(by_size(new))
  return stages

 def steer(
 self, shape, road, shown, wanted
 ) :

  turns = {}

  def turns_to_wanted(choice) :
   known = [key for key in choice if key in shown or key in self._taught]
   if not known and any(key in wanted for key in choice):
    return 1
   return 1 + max([turns.get(key, _NEVER) for key in known or choice])

  for trap in by_size(road):
   turns[trap] = min([turns_to_wanted(choice) for choice in self._choices_after(trap)])
  bites = bites_of(shape)
  needed = [turns_to_wanted(self._choice(after_bite(shape, *bite))) for bite in bites]
  return [bite for bite, count in zip(bites, needed) if count == min(needed + [_NEVER])]

 def _choice(self, shape) :
  traps = [after_bite(shape, *bite) for bite in self._solver.winning_bites(shape)]
  self._taught.update([key_of(trap) for trap in traps if is_taught(trap)])
  return by_size(list({key_of(trap) for trap in traps}))

 def _choices_after(self, trap) :

  if trap not in self._choices:
   shape = shape_of(trap)
   rests = [after_bite(shape, *bite) for bite in bites_of(shape)]
   self._choices[trap] = [self._choice(rest) for rest in rests]
  return self._choices[trap]

 def _is_met(self, choice, planned) :
  return any(key in planned or key in self._taught for key in choice)
`,
"chomp_app/road/lessons.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.board.stages import STAGES
from chomp_app.board.words import last_bite
from chomp_app.computer.versus import Versus
from chomp_app.match import Match, size_of
from chomp_app.road.steps import LESSONS, STEPS, Road
from chomp_app.road.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import after_bite, winning_bites
from gamekit.fields import Fields, write_flag
from gamekit.history import replay
from gamekit.state import Task








def _bar(rows, cols) :
 return [cols] * rows


def _ell(rows, cols) :
 return [cols] + [1] * (rows - 1)




STARTS = {
"two_rows": ([_bar(2, 3), _bar(2, 4), _bar(2, 6)], [_bar(2, 8), _bar(2, 7), _bar(2, 9)]),
"arms": ([_ell(2, 4), _ell(5, 3), _ell(4, 6)], [_ell(7, 4), _ell(5, 8), _ell(6, 3)]),
"square": ([_bar(3, 3), _bar(4, 4), _bar(5, 5)], [_bar(7, 7), _bar(6, 6), _bar(8, 8)]),
"lost": ([[3, 2, 1], [4, 3, 2], [4, 2, 1, 1]], [[5, 4, 3], [5, 3, 1, 1, 1], [4, 4, 3, 2]]),
"stealing": ([_bar(3, 3), _bar(3, 4), _bar(4, 4)], [_bar(4, 3)]),
}

_PICTURE_HINT = 2
_MARKING_HINT = 3
_LAST_HINT = 4
_HINT_LABELS = ("hint", "next_hint", "which_bite", "explain", "hint")


class Lessons(Versus):


 texts = TEXTS
 save_parts = {"progress": ("tests", "passed", "finished")}
 screen_keys = ("lesson", "lesson_start", "lesson_moves", "hints", "on_stage")

 def __init__(self, seed) :
  super().__init__(seed)
  self.passed = []
  self.finished = []
  self.tests_taken = 0
  self.choose(LESSONS[0])

 def enter(self) :

  if self.is_left_behind:
   self.router.switch("stage")

 def choose(self, name) :
  self.is_left_behind = False
  self.name = name
  self.hints = 0
  self.choose_size(0)

 def choose_size(self, index) :
  self.begin(self.practice_starts()[index])

 def take_test(self) :
  _, tests = STARTS[self.name]
  self.begin(tests[self.tests_taken % len(tests)])
  self.tests_taken += 1

 def ask_hint(self) :
  if self.can_hint():
   self.hints = self._next_hint()

 def go_on(self) :
  if name := self.next_lesson():
   self.choose(name)
  elif self.name in self.finished:
   Road(self.router).go_on()

 def bite(self, bite, rest) :
  shape = row_lengths(self.match.bar)
  super().bite(bite, rest)
  winning = winning_bites(shape)
  if winning and bite not in winning:
   self.router.collection().miss(after_bite(shape, *winning[0]))
  if self.match.winner():
   done = self.finished if self.is_test() else self.passed
   if self.name not in done:
    done.append(self.name)

 def is_test(self) :
  _, tests = STARTS[self.name]
  return self.start() in tests

 def can_hint(self) :
  return not self.is_test() and self.hints < _LAST_HINT

 def is_explained(self) :

  return self.match.winner() == "first" if self.is_test() else self.hints == _LAST_HINT

 def next_step(self) :

  if self.name in self.finished:
   return "next-lesson" if self.next_lesson() or self._suggested_step() else ""
  return "take-test" if self.name in self.passed and not self.is_test() else ""

 def next_lesson(self) :
  place = LESSONS.index(self.name)
  waiting = [
  name for name in LESSONS[place + 1 :] + LESSONS[:place] if name not in self.finished
  ]
  return waiting[0] if waiting else ""

 def notes(self, say) :

  count = 0 if self.is_test() else min(self.hints, _MARKING_HINT - 1)
  notes = [say(f"{self.name}_hint_{step + 1}") for step in range(count)]
  if self.is_explained():
   notes = [say(self.name + "_why")]
  if all(name in self.finished for name in LESSONS):
   notes.append(say("course_done"))
  return notes

 def marks(self) :
  return super().marks() or [(bite, "hint") for bite in self._marked_bites() or []]

 def status(self, say) :
  match = self.match
  if match.winner() == "first":
   detail = say("lesson_finished" if self.is_test() else "lesson_won")
  elif match.winner():
   detail = say("test_lost" if self.is_test() else "lesson_lost")
  elif self._marked_bites() == []:
   detail = say("lesson_too_late")
  elif self.trap_shown():
   detail = (last_bite(match, say) + " " + say("aim_for") + ".").strip()
  else:
   task = "test_task" if self.is_test() else self.name + "_task"
   detail = last_bite(match, say) or say(task)
  return say(self.name), detail

 def idle_task(self) :
  return self.router.collection().task() or super().idle_task()

 def link_fields(self) :
  return [("lesson", self.name)]

 def read_link(self, fields) :
  if not fields.has("lesson"):
   return super().read_link(fields)
  size = fields.peek("lesson").lower().replace("×", "x").replace(" ", "")
  if size in STAGES:
   fields.text("lesson")
  step = size if size in STAGES else fields.choice("lesson", STEPS, LESSONS[0])
  return lambda: Road(self.router).follow_link(step)

 def screen_name(self) :
  return "" if self.is_left_behind else self.name

 def save_fields(self) :
  return [
  ("lesson", self.name),
  ("lesson_start", write_shape(self.start())),
  ("lesson_moves", ",".join(self.match.moves)),
  ("hints", self.hints or ""),
  ("on_stage", write_flag(self.is_left_behind)),
  ("tests", self.tests_taken or ""),
  ("passed", ",".join(self.passed)),
  ("finished", ",".join(self.finished)),
  ]

 def read_save(self, fields) :
  name = fields.choice("lesson", LESSONS, LESSONS[0])
  moves = fields.items("lesson_moves")
  hints = fields.number("hints", 0, high=_LAST_HINT)
  is_left_behind = fields.flag("on_stage")
  tests_taken = fields.number("tests", 0)
  passed = fields.items("passed")
  finished = fields.items("finished")
  first_start = write_shape(STARTS[name][0][0])
  start = fields.read("lesson_start", lambda text: read_shape(text, 12), first_start)
  match = Match(size_of(start), "perfect", start=start)
  replay(moves, match.play_label)

  def put_in_force() :
   self.name = name
   self.set_match(match)
   self.hints = hints
   self.is_left_behind = is_left_behind
   self.passed = passed
   self.finished = finished
   self.tests_taken = tests_taken

  return put_in_force

 def merge_save(self, fields) :

  from gamekit.saving.merging import union

  has_lesson = fields.has("lesson")
  other = Lessons(0)
  other.read_save(fields)()

  def put_in_force() :
   is_begun = self.match.moves or self.hints or self.passed or self.name != LESSONS[0]
   if has_lesson and not is_begun:
    self.name = other.name
    self.set_match(other.match)
    self.hints = other.hints
    self.is_left_behind = self.is_left_behind or other.is_left_behind
   self.passed = union(self.passed, other.passed)
   self.finished = union(self.finished, other.finished)
   self.tests_taken = max(self.tests_taken, other.tests_taken)

  return put_in_force

 def _suggested_step(self) :
  return Road(self.router).suggested()

 def trap_shown(self) :

  match = self.match
  if match.winner() == "second":
   bars = match.bars[: match.at][::2]
  else:
   is_hinted = self.hints >= _PICTURE_HINT and not (self.is_test() or match.winner())
   bars = [match.bar] if is_hinted and match.player() == "first" else []
  for bar in reversed(bars):
   if bites := winning_bites(row_lengths(bar)):
    return after_bite(row_lengths(bar), *bites[0])
  return []

 def is_unaided(self) :
  return self.is_test() or not self.hints

 def practice_starts(self) :
  practice, _ = STARTS[self.name]
  return practice

 def offers_hint(self) :

  return self.can_hint() and not (self.match.winner() and self._next_hint() == _MARKING_HINT)

 def hint_label(self) :
  return _HINT_LABELS[self._next_hint() - 1]

 def _next_hint(self) :

  return _LAST_HINT if self.match.winner() == "first" else self.hints + 1

 def is_hint_on_the_bar(self) :
  return bool(self.marks()) and not self.is_explained()

 def _marked_bites(self) :

  if self.hints < _MARKING_HINT or self.is_test() or self.match.player() != "first":
   return None
  return winning_bites(row_lengths(self.match.bar))
`,
"chomp_app/road/lessons_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.notation import write_shape
from chomp_app.board.picture_view import picture
from chomp_app.match import size_of
from gamekit.web import dom







class LessonsView:
 def __init__(self, lessons, action) :
  self._lessons = lessons
  self._drawn = None
  choose_size = action(lessons.choose_size)
  dom.on_button("lesson-sizes", lambda index: choose_size(int(index)))
  dom.on_click("restart-lesson", action(lessons.start_over))
  dom.on_click("lesson-hint", action(lessons.ask_hint))
  dom.on_click("lesson-hint", self._show_hint)
  dom.on_click("take-test", action(lessons.take_test))
  dom.on_click("next-lesson", action(lessons.go_on))

 def draw(self, say) :
  lessons = self._lessons
  starts = lessons.practice_starts()
  is_flipped = lessons.router.is_flipped
  is_stale = self._drawn != (starts, is_flipped)
  self._drawn = (starts, is_flipped)
  for button, start in zip(dom.by_id("lesson-sizes").children, starts):
   button.ariaPressed = "true" if start == lessons.start() else "false"
   if is_stale:
    is_whole = start[0] == start[-1]
    button.ariaLabel = f"{len(start)}×{start[0]}" if is_whole else write_shape(start)
    button.textContent = button.ariaLabel if is_whole else ""
    if not is_whole:
     picture(button, start, size_of(start), is_flipped)
  for name in ("take-test", "next-lesson"):
   dom.show(name, name == lessons.next_step())
  is_lost = lessons.ending_shown() == "loss"
  dom.lead_with("restart-lesson", is_lost and not lessons.next_step())
  dom.show("lesson-hint", lessons.offers_hint())
  dom.set_text("lesson-hint", say(lessons.hint_label()))
  dom.set_text("lesson-notes", "\\n\\n".join(lessons.notes(say)))

 def _show_hint(self) :
  name = "table" if self._lessons.is_hint_on_the_bar() else "lesson-notes"
  js.guards.reveal(dom.by_id(name), "nearest")
`,
"chomp_app/road/practice.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import FAMILIES, by_size, family_of, name_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.computer.bout import Bout
from chomp_app.road.texts import TEXTS
from gamekit.state import Task





class Practice(Bout):





 texts = TEXTS
 first_start = (3, 1, 1)
 start_key = "trap"

 def enter(self) :
  if self._has_better_example():
   self.choose(self.router.collection().traps[-1])

 def choose(self, key) :
  self.begin(shape_of(key), "second")

 def start_over(self) :
  self.begin(self.start(), "first")

 def is_practising(self) :
  return self.match.computer == "first"

 def restart_label(self) :
  return super().restart_label() if self.is_practising() else "practise"

 def shelves(self) :

  keys = by_size(self.router.collection().traps)
  shelves = [
  (family, [key for key in keys if family_of(shape_of(key)) == family])
  for family in FAMILIES + ("",)
  ]
  return [(family, own) for family, own in shelves if own]

 def status(self, say) :
  if self.ending_shown() == "win":
   return say("you_win"), say("practice_won")
  message, detail = super().status(say)
  if self.is_practising():
   is_keeping = self.match.moves and not (self.is_over() or self.trap_shown())
   if is_keeping and self.match.player() == "second":
    return message, detail + " " + say("practice_again")
   return message, detail or say("practice_task")
  if self.match.winner():
   return message, say("no_way_out")
  if self.match.moves:
   return message, detail
  title = say("a_trap" if self.has(self.start()) else "example_trap")
  return title, sentence(say("practice_help", trap=name_of(self.start(), say)))

 def _has_better_example(self) :
  return bool(self.router.collection().traps) and not self.has(self.start())

 def bookkeeping(self) :

  if self._has_better_example() and not self.match.moves:
   return Task("", [], lambda _answer: self.enter())
  return super().bookkeeping()
`,
"chomp_app/road/stage.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_rectangle
from chomp_app.board.stages import STAGES
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.bout import Bout
from chomp_app.match import Match
from chomp_app.road.steps import Road
from chomp_app.road.texts import TEXTS
from chomp_core import legal_bites
from gamekit.fields import write_flag
from gamekit.state import Task








WINS_NEEDED = 3
TRAPS_IN_A_SITTING = 4
_JOBS = "road.coach.RoadJobs"


class Stage(Bout):





 texts = TEXTS
 save_parts = {"stages": ("stage_wins", "stages_passed")}
 screen_keys = ("stage", "helped", "moves", "at")

 def __init__(self, seed) :
  super().__init__(seed)
  self.wins = []
  self.passed = []
  self._plan = []
  self._missed = []
  self.choose(STAGES[0])

 def enter(self) :
  Road(self.router).lessons().is_left_behind = True

 def choose(self, name) :
  self.name = name
  self.begin(whole_bar(name), "second")

 def start_over(self) :
  trap = self.trap_on_bar()
  self._missed = [key_of(trap)] if trap else []
  self.choose(self.name)

 def set_match(self, match) :
  super().set_match(match)
  self.is_helped = False
  self._planned_for = None
  self._sittings_before = None

 def bite(self, bite, rest) :
  is_helped = self.is_helped or self.is_wound_back()
  super().bite(bite, rest)
  self.is_helped = is_helped
  if self.match.winner() and not is_helped and self.wins_here() < WINS_NEEDED:
   self.wins.append(self.name + ":" + "".join(self.match.moves[1:2]))
   self._check_passed()

 def title(self) :
  return self.name.replace("x", "×")

 def traps(self) :

  place = STAGES.index(self.name)
  return self._plan[place] if place < len(self._plan) else []

 def collected(self) :
  return [key for key in self.router.collection().traps if key in self.traps()]

 def wins_here(self) :
  return len(self._beaten_replies())

 def sittings(self) :
  return (len(self.traps()) + TRAPS_IN_A_SITTING - 1) // TRAPS_IN_A_SITTING

 def sitting(self) :

  collected = self.collected()
  places = collected + [""] * (len(self.traps()) - len(collected))
  done = self._sittings_done()
  if self._has_ended_a_sitting() or done == self.sittings():
   done -= 1
  return places[done * TRAPS_IN_A_SITTING :][:TRAPS_IN_A_SITTING]

 def status(self, say) :
  message, detail = super().status(say)
  done = self._sittings_done()
  if not (self.match.moves or self.trap_shown()):
   key = "stage_sitting" if done < self.sittings() and self.sittings() > 1 else "stage_bar"
   message = say(key, size=self.title(), number=done + 1, count=self.sittings())
   detail = say("stage_task")
  elif self.ending_shown() == "win":
   message, detail = say("you_win"), self._words_of_a_win(say)
  elif self.is_helped and not self.is_over():
   detail += " " + say("stage_practice")
  if self._has_ended_a_sitting():
   message = say("sitting_done", number=done, count=self.sittings())
  return message, detail

 def ending(self, say) :

  is_passed = self.ending_shown() == "win" and self.name in self.passed
  return say("stage_passed", size=self.title()) if is_passed else ""

 def link_fields(self) :
  return [("mode", ""), ("lesson", self.name)]

 def screen_name(self) :
  return self.name

 def save_fields(self) :
  own = [
  ("stage", self.name),
  ("helped", write_flag(self.is_helped)),
  ("stage_wins", ",".join(self.wins)),
  ("stages_passed", ",".join(self.passed)),
  ]
  return own + self.match.history_fields(for_link=False)

 def read_save(self, fields) :
  name = fields.choice("stage", STAGES, STAGES[0])
  match = Match(read_rectangle(name), "perfect")
  match.read_history(fields, match.play_label)
  is_helped = fields.flag("helped")
  wins = fields.items("stage_wins")
  passed = fields.items("stages_passed")

  def put_in_force() :
   self.name = name
   self.set_match(match)
   self.is_helped = is_helped
   self.wins = wins
   self.passed = passed

  return put_in_force

 def merge_save(self, fields) :

  from gamekit.saving.merging import union

  other = Stage(0)
  other.read_save(fields)()

  def put_in_force() :
   if not (self.match.moves or self.wins):
    self.name = other.name
    self.set_match(other.match)
    self.is_helped = other.is_helped
   self.wins = union(self.wins, other.wins)
   self.passed = union(self.passed, other.passed)

  return put_in_force

 def _words_of_a_win(self, say) :
  if self.name not in self.passed:
   return say("stage_helped" if self.is_helped else "stage_won")
  return say("road_end" if self.name == STAGES[-1] else "stage_next")

 def _sittings_done(self) :
  return len(self.collected()) // TRAPS_IN_A_SITTING

 def _has_ended_a_sitting(self) :
  before = self._sittings_before
  has_risen = before is not None and before < self._sittings_done() < self.sittings()
  return has_risen and self.is_over()

 def _beaten_replies(self) :
  wins = [win.partition(":") for win in self.wins]
  return [reply for name, _, reply in wins if name == self.name][:WINS_NEEDED]

 def _check_passed(self) :
  has_traps = bool(self.traps()) and len(self.collected()) == len(self.traps())
  if has_traps and self.wins_here() == WINS_NEEDED and self.name not in self.passed:
   self.passed.append(self.name)

 def bookkeeping(self) :

  shown = self.router.collection().traps[:]
  if shown == self._planned_for:
   return super().bookkeeping()

  def take_plan(plan) :
   self._plan = plan
   self._planned_for = shown
   self._check_passed()
   if self._sittings_before is None:
    self._sittings_before = self._sittings_done()

  bars = [whole_bar(name) for name in STAGES[: STAGES.index(self.name) + 1]]
  return super().bookkeeping() or Task("delegate", [_JOBS, "plan", bars, shown], take_plan)

 def reply_job(self, question) :
  shown = self.router.collection().traps
  road = self._road_traps()
  wishes = [
  [key for key in keys if key not in shown] for keys in (self._missed, self.traps(), road)
  ]
  beaten = self._beaten_replies() if self.match.at == 1 else []
  avoided = [bite for bite in legal_bites(self.bar()) if self.match.label(bite) in beaten]
  guidance = [avoided, road, shown, wishes]
  return "delegate", [_JOBS, "reply"] + question + guidance

 def _road_traps(self) :
  return [key for stage in self._plan for key in stage]

 def is_counted(self, shape) :
  return key_of(shape) in self.collected()

 def is_worth_showing(self, trap) :
  return is_taught(trap) or key_of(trap) in self._road_traps()


def whole_bar(name) :
 rows, cols = read_rectangle(name)
 return [cols] * rows
`,
"chomp_app/road/steps.py": `

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.stages import STAGES
from gamekit.fields import LARGEST_NUMBER, Fields, write_fields
from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION

























LESSONS = ("two_rows", "arms", "square", "lost", "stealing")
STEPS = LESSONS + STAGES


class Road:


 def __init__(self, router) :
  self._router = router

 def lessons(self) :
  return cast("LessonSteps", self._router.open("lessons"))

 def current(self) :
  lessons = self.lessons()
  return self._stage().name if lessons.is_left_behind else lessons.name

 def done(self) :
  marked = self.lessons().finished + self._stage().passed
  return [step for step in STEPS if step in marked]

 def suggested(self) :

  current = self.current()
  own, other = (LESSONS, STAGES) if current in LESSONS else (STAGES, LESSONS)
  place = own.index(current)
  done = self.done()
  waiting = [step for step in own[place:] + own[:place] + other if step not in done]
  return waiting[0] if waiting else ""

 def has_progress(self) :
  has_won = self.lessons().passed or self._stage().wins
  return bool(has_won or self.done() or self._router.collection().traps)

 def open(self, step) :
  self._choose(step)
  self._show("lessons" if step in LESSONS else "stage")

 def follow_link(self, step) :

  if self._router.mode in {"lessons", "stage"}:
   self.open(step)
  else:
   self._choose(step)

 def go_on(self) :
  if step := self.suggested():
   self.open(step)

 def forget(self) :

  router = self._router
  holders = [router.open(name) for name in ("lessons", "stage", "traps")]
  holders.append(router.collection())
  saves = [Fields(write_fields(holder.save_fields()), LARGEST_NUMBER) for holder in holders]
  restorers = [holder.read_save(save) for holder, save in zip(holders, saves)]

  def take_back() :
   for restore in restorers:
    restore()
   router.switch("lessons")

  for holder in holders:
   holder.read_save(Fields(""))()
  self._show("lessons")
  router.notify(Phrase("lessons_reset"), UNTIL_NEXT_ACTION, "take_back", take_back)

 def _stage(self) :
  return cast("StageSteps", self._router.open("stage"))

 def _choose(self, step) :

  if step in LESSONS:
   self.lessons().choose(step)
  elif step != self._stage().name:
   self._stage().choose(step)

 def _show(self, mode) :
  if self._router.mode != mode:
   self._router.switch(mode)
`,
"chomp_app/road/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"square": "The square", "two_rows": "Two rows", "stealing": "Strategy stealing", "arms": "The L", "lost": "Traps", "two_rows_task": "You start, and can win. Find a way that works on every bar with two rows.", "two_rows_hint_1": "Lose a game on purpose, and compare the two rows after each of the computer\\'s bites.", "two_rows_hint_2": "How much longer is the poison\\'s row than the other each time? Can you leave it so yourself?", "two_rows_why": "Leave the poison\\'s row exactly one block longer than the other. That is a trap: every bite breaks the pattern, and one bite always mends it. The lone poison has the pattern too, so you are the one who leaves it.", "arms_task": "The arms of this L are unequal. You start, and can win.", "arms_hint_1": "A bite in one arm never touches the other. What happens if you eat a whole arm?", "arms_hint_2": "When could you copy every bite that the computer takes?", "arms_why": "An L with equal arms is a trap. Leave one, and then mirror: whatever the computer takes from one arm, take from the other. You always have an answer, so the last bite is yours.", "square_task": "You start, and can win. Find a way that works on every square.", "square_hint_1": "A square is the same on both sides of its diagonal. Can you keep it so?", "square_hint_2": "One bite leaves a shape in which you can copy whatever the computer does.", "square_why": "Bite the block diagonally next to the poison. That leaves a trap, the L with equal arms, and you mirror every bite in the other arm. Any square is won so.", "lost_task": "A trap is a shape that loses for whoever must bite. Leave the computer one.", "lost_hint_1": "The lone poison is a trap. So are an L with equal arms, and two rows that differ by one block.", "lost_hint_2": "If no bite leaves one of those, look for a bite after which every answer lets you reach one.", "lost_why": "You can win if some bite leaves a trap, and a shape is a trap if no bite does. Start from the lone poison, and this sorts every shape. Each trick in the other lessons is a family of traps. Books call a trap a lost position.", "stealing_task": "Can the first player win on every bar? Try, and learn from the computer.", "stealing_hint_1": "Bite only the corner that is furthest from the poison, and watch the computer\\'s answer.", "stealing_hint_2": "Its answer eats that corner too. Start over, and take that answer as your own first bite.", "stealing_why": "Bite only the far corner. Either that wins, or there is a winning answer. That answer would have eaten the corner anyway, so you could have taken it first. So the first player can always win, though this never says how.", "lesson_won": "You won! Will your way always work? Try another size, or take the test.", "lesson_lost": "The computer won. You could have left it this shape, a trap.", "lesson_too_late": "You are in a trap: no bite wins from here. Start over.", "lesson_finished": "You won with no hints. The lesson is finished! Read why it works.", "test_task": "The test: win this bar with no hints.", "test_lost": "The computer won. You missed this trap. Start over, and leave it yourself.", "course_done": "You have finished the lessons! No rule is known that wins on every bar, but the ten bars ahead need only a few new traps each.", "next_hint": "Next hint", "explain": "Explain", "lessons_reset": "The road starts over, with no step marked and no trap collected.", "part_lessons": "the open lesson", "part_progress": "the lesson marks", "road_step": "Step {number} of {count}", "step_done": "{step}, done", "step_next": "{step}, next", "next_step": "Next: {step}", "your_traps": "Your traps: {count}", "stage_bar": "The {size} bar", "stage_sitting": "{size}: sitting {number} of {count}", "sitting_done": "Sitting {number} of {count} is done!", "stage_task": "You start, and can win. Beat the perfect computer, with no hints.", "stage_won": "Play again: the computer will try another reply.", "stage_helped": "You were shown a bite, so that was practice. Now win by yourself.", "stage_passed": "You passed {size}!", "stage_next": "With this bar\\'s traps, you can answer every bite.", "road_end": "That is the end of the road. You can beat the perfect computer on the usual bar!", "stage_note": "Leave each of these traps yourself, and win {wins} games. A loss shows the trap that you missed.", "sitting_note": "A sitting is {count} new traps, and takes a few minutes. Your progress is saved.", "hidden_trap": "A trap still to find", "so_many_of": "{count} of {total}", "practise": "Practise it", "a_trap": "A trap", "example_trap": "An example of a trap", "practice_help": "{trap}. Try to get out, or practise it.", "no_way_out": "There is no way out of a trap. Practise it, and you are the one who wins.", "collection_help": "Leave your opponent a trap without help, in a game, a puzzle or on the road, and it is added here.", "stage_practice": "This game is practice, and does not count.", "other_traps": "Traps with no rule", "part_stage": "the game on the road", "part_stages": "the bars that you have passed", "part_traps": "the trap that you practised", "practice_task": "The computer is in your trap. Keep it there.", "practice_won": "You had an answer to every bite.", "practice_again": "Leave it a trap again."}')



























































































SWEDISH = __import__('ujson').loads('{"square": "Kvadraten", "two_rows": "Två rader", "stealing": "Strategistöld", "arms": "L-formen", "lost": "Fällor", "two_rows_task": "Du börjar och kan vinna. Hitta ett sätt som fungerar på alla kakor med två rader.", "two_rows_hint_1": "Förlora ett parti med flit och jämför de två raderna efter var och en av datorns tuggor.", "two_rows_hint_2": "Hur mycket längre är giftets rad än den andra varje gång? Kan du själv lämna kakan så?", "two_rows_why": "Lämna giftets rad exakt ett block längre än den andra. Det är en fälla: varje tugga bryter mönstret, och en enda tugga räcker alltid för att laga det. Det ensamma giftet följer också mönstret, så det är du som lämnar det.", "arms_task": "Armarna på det här L:et är olika långa. Du börjar och kan vinna.", "arms_hint_1": "En tugga i den ena armen rör aldrig den andra. Vad händer om du äter en hel arm?", "arms_hint_2": "När skulle du kunna härma varje tugga som datorn tar?", "arms_why": "Ett L med lika långa armar är en fälla. Lämna ett och spegla sedan: det datorn tar från den ena armen tar du från den andra. Du har alltid ett svar, så den sista tuggan blir din.", "square_task": "Du börjar och kan vinna. Hitta ett sätt som fungerar på alla kvadrater.", "square_hint_1": "En kvadrat är likadan på båda sidor om diagonalen. Kan du behålla den symmetrin?", "square_hint_2": "En tugga lämnar en form där du kan härma allt som datorn gör.", "square_why": "Ta blocket snett intill giftet. Då återstår en fälla, ett L med lika långa armar, och du speglar varje tugga i den andra armen. Så vinner du på alla kvadrater.", "lost_task": "En fälla är en form som förlorar för den som ska bita. Lämna en till datorn.", "lost_hint_1": "Det ensamma giftet är en fälla. Detsamma gäller ett L med lika långa armar, och två rader där den ena är ett block längre.", "lost_hint_2": "Om ingen tugga lämnar en sådan, leta efter en tugga där varje svar låter dig nå en.", "lost_why": "Du kan vinna om någon tugga lämnar en fälla, och en form är en fälla om ingen tugga gör det. Börja med det ensamma giftet, så kan alla former sorteras. Varje knep i de andra lektionerna är en familj av fällor. I böcker kallas en fälla en förlorad ställning.", "stealing_task": "Kan första spelaren vinna på alla kakor? Prova, och lär dig av datorn.", "stealing_hint_1": "Ta bara hörnet längst bort från giftet och se hur datorn svarar.", "stealing_hint_2": "Svaret äter även upp det hörnet. Börja om och ta svaret som din egen första tugga.", "stealing_why": "Ta bara det bortre hörnet. Antingen vinner det, eller så finns det ett vinnande svar. Det svaret hade ätit hörnet ändå, så du kunde ha tagit det först. Första spelaren kan alltså alltid vinna, men beviset säger inte hur.", "lesson_won": "Du vann! Fungerar ditt sätt alltid? Prova en annan storlek, eller gör provet.", "lesson_lost": "Datorn vann. Du kunde ha lämnat den här formen, en fälla.", "lesson_too_late": "Du sitter i en fälla: ingen tugga vinner härifrån. Börja om.", "lesson_finished": "Du vann utan tips. Lektionen är klar! Läs varför det fungerar.", "test_task": "Provet: vinn på den här kakan utan tips.", "test_lost": "Datorn vann. Du missade den här fällan. Börja om och lämna den själv.", "course_done": "Du är klar med lektionerna! Man känner inte till någon regel som vinner på varje kaka, men de tio kakorna som väntar kräver bara några nya fällor var.", "next_hint": "Nästa tips", "explain": "Förklara", "lessons_reset": "Vägen börjar om, utan avbockade steg och utan samlade fällor.", "part_lessons": "den öppna lektionen", "part_progress": "de avbockade lektionerna", "road_step": "Steg {number} av {count}", "step_done": "{step}, klart", "step_next": "{step}, nästa", "next_step": "Nästa: {step}", "your_traps": "Dina fällor: {count}", "stage_bar": "Kakan {size}", "stage_sitting": "{size}: pass {number} av {count}", "sitting_done": "Pass {number} av {count} är klart!", "stage_task": "Du börjar och kan vinna. Slå den perfekta datorn, utan tips.", "stage_won": "Spela igen: datorn provar ett annat svar.", "stage_helped": "Du fick se en tugga, så det var övning. Vinn nu på egen hand.", "stage_passed": "Du klarade {size}!", "stage_next": "Med den här kakans fällor kan du svara på varje tugga.", "road_end": "Här slutar vägen. Du kan slå den perfekta datorn på den vanliga kakan!", "stage_note": "Lämna var och en av de här fällorna själv, och vinn {wins} partier. En förlust visar fällan som du missade.", "sitting_note": "Ett pass är {count} nya fällor och tar några minuter. Det du har klarat sparas.", "hidden_trap": "En fälla kvar att hitta", "so_many_of": "{count} av {total}", "practise": "Öva på den", "a_trap": "En fälla", "example_trap": "Ett exempel på en fälla", "practice_help": "{trap}. Försök ta dig ur, eller öva på den.", "no_way_out": "Det finns ingen väg ut ur en fälla. Öva på den, så är det du som vinner.", "collection_help": "Lämna en fälla åt motståndaren utan hjälp, i ett parti, i ett problem eller på vägen, så hamnar den här.", "stage_practice": "Partiet är övning och räknas inte.", "other_traps": "Fällor utan regel", "part_stage": "partiet på vägen", "part_stages": "kakorna som du har klarat", "part_traps": "fällan som du övade på", "lesson_size": "Ställning att öva på", "take_test": "Gör provet", "forget_course": "Börja om från vägens början", "road": "Vägen till att slå datorn", "road_bars": "Börja, och slå den perfekta datorn:", "stage_traps": "Fällor", "stage_wins": "Vinster", "stage_card": "Nya fällor på den här kakan", "practice_task": "Datorn sitter i din fälla. Håll kvar den där.", "practice_won": "Du hade ett svar på varje tugga.", "practice_again": "Lämna en ny fälla åt datorn."}')




































































































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/road/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.stages import STAGES
from chomp_app.road.bout_view import BoutView
from chomp_app.road.lessons_view import LessonsView
from chomp_app.road.steps import LESSONS, STEPS, Road
from gamekit.saving.record import APART
from gamekit.web import dom








class RoadView:
 def __init__(self, mode, action) :
  router = self._router = mode.router
  road = self._road = Road(router)
  self._lessons_view = LessonsView(cast("Lessons", router.open("lessons")), action)
  self._bout_view = BoutView(router, action)
  self._drawn = None
  dom.on_button("lessons", action(road.open))
  dom.on_click("next-stage", action(road.go_on))
  dom.on_click("forget-course", action(road.forget))
  for step in STEPS:
   dom.add(dom.by_id("road-marks"), "i").id = "mark-" + step
  for stage in STAGES:
   button = dom.add(dom.by_id("road-stages"), "button")
   button.id = "lesson-" + stage
   button.value = stage

 def draw(self, say) :
  router = self._router
  road = self._road
  suggested = road.suggested()
  is_moving_on = router.mode == "stage" and suggested not in {"", road.current()}
  if router.mode == "lessons":
   self._lessons_view.draw(say)
  else:
   self._bout_view.draw(say, is_moving_on)
  dom.show("next-stage", is_moving_on)
  for name in ("next-lesson", "next-stage"):
   dom.set_text(name, say("next_step", step=_title(suggested, say)) if suggested else "")
  dom.show("tool-tasks", router.game.records.count(APART) > 0 or "tasks" in router.opened)
  dom.show("forget-course", road.has_progress())
  dom.press("tool-learn", router.mode != "traps")
  look = (road.current(), road.done(), say("language"))
  if look != self._drawn:
   self._drawn = look
   self._draw_steps(road.current(), road.done(), suggested, say)

 def _draw_steps(self, current, done, suggested, say) :
  dom.set_text(
  "road-step", say("road_step", number=STEPS.index(current) + 1, count=len(STEPS))
  )
  for step in STEPS:
   state = "done" if step in done else "next" if step == suggested else ""
   button = dom.by_id("lesson-" + step)
   button.textContent = _title(step, say)
   button.ariaLabel = say("step_" + state, step=_title(step, say)) if state else None
   button.className = state
   dom.by_id("mark-" + step).className = state + " here" if step == current else state
  dom.press_chosen("lessons", current)


def _title(step, say) :
 return say(step) if step in LESSONS else step.replace("x", "×")
`,
"chomp_app/router.py": `




from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.look import Look, look_fields, read_look
from chomp_app.match import rule_refusal
from chomp_app.modes import KEY_OF_MANY, MODES, NEEDED_WITH, REMINDERS, entry_of, load_class
from chomp_app.texts import TEXTS
from gamekit.fields import LINK_VERSION, escape, unescape, write_fields, write_flag
from gamekit.language import Phrase
from gamekit.link_state import LinkState
from gamekit.seeded import Random













_GAME = MODES[0].name
_COLLECTION = "board.collection.Collection"
_MOST_UNJUDGED = 60


class Router(LinkState):


 save_parts = {"settings": ("muted", "poison", "labels")}

 def __init__(self, seed, today = 0) :
  super().__init__()
  self.seed = seed
  self.random = Random(seed)
  self.today = today
  self.mode = _GAME
  self.is_shown = False
  self.is_muted = False
  self.has_bitten = False
  self._look = Look()
  self._quiet_day = 0
  self._shared = {}
  self.opened = {}
  self.game = cast("Game", self.open(_GAME))

 def open(self, name) :

  if name not in self.opened:
   kind = load_class(entry_of(name).state)
   mode = kind.create(self)
   mode.router = self
   if mode.texts:
    self.add_texts(mode.texts)
   self.opened[name] = mode
   self.read_section(name, mode)
  return self.opened[name]

 def shown(self) :
  return self.open(self.mode)

 def tab(self) :
  return entry_of(self.mode).tab

 @property
 def is_flipped(self) :
  return self._look.is_unusual("poison", self._game_shown())

 @property
 def hides_labels(self) :

  return self.wants_no_labels() and not self.shown().dividend()

 @property
 def hides_games(self) :
  return self._look.is_unusual("games", self._game_shown())

 def wants_no_labels(self) :
  return self._look.is_unusual("labels", self._game_shown())

 def reminder(self) :

  if self.has_bitten and self._quiet_day != self.today and not self.hides_games:
   for name, path in REMINDERS.items():
    if name != self.mode and (words := self.shared(path).reminder(self.today)):
     return name, words
  return None



 def act(self, action, *arguments) :

  match = self.game.match
  source = self._game_shown()
  super().act(action, *arguments)
  if self.game.match is not match:
   self.switch(_GAME)
  if self.game.match is not match or source:
   self._look.pass_on(source, self.game.record.id)

 def switch(self, name) :
  arriving = self.open(name)
  if name != self.mode:
   self.shown().leave()
  self.mode = name
  arriving.enter()

 def take_bite(self, bite, rest) :
  mode = self.shown()
  is_unaided = mode.is_unaided()
  mode.bite(bite, rest)
  if not self.has_bitten:
   self.end_reminders()
  self.has_bitten = True
  if is_unaided:
   self.collection().note(rest)

 def refuse_bite(self, bite, error) :
  if bite == (0, 0):
   raise TEXTS.refusal(self.wording("poisoned"))
  raise rule_refusal(bite, error)

 def preview(self, label) :
  self.remark = Phrase("tap_again", block=label)

 def end_reminders(self) :
  self._quiet_day = self.today

 def toggle_mute(self) :
  self.is_muted = not self.is_muted

 def flip(self, is_flipped) :
  self._look.choose("poison", is_flipped)

 def hide_labels(self, hides_labels) :
  self._look.choose("labels", hides_labels)



 def task(self) :
  task = self.shown().task()
  if _COLLECTION in self._shared and not (task and task.then):
   return self.collection().task(_MOST_UNJUDGED) or task
  return task

 def take_answer(self, task, answer) :

  source = self._game_shown()
  is_taken = super().take_answer(task, answer)
  if source:
   self._look.pass_on(source, self.game.record.id)
  return is_taken

 def open_link(self, fields) :

  from chomp_app import migrations

  migrations.upgrade_link(fields)
  language = fields.choice("lang", TEXTS.languages(), self.language)
  look = read_look(fields)
  own_games = [self.game.record.id] + self.game.records.ids() if look else []
  steps = []
  chosen = fields.choice("mode", _lasting_names(), "")
  named = []
  for entry in reversed(MODES[1:]):
   if entry.name == chosen or entry.is_named_in(fields):
    named.append(entry.name)
    steps.append(self.open(entry.name).read_link(fields))
  _refuse_stray_keys(fields)
  chosen = chosen or (named[0] if named else "")
  is_idle = fields.peek("computer").lower() == "first" and chosen not in {"", _GAME}
  if is_idle and fields.unread_keys() == ["computer"]:
   fields.text("computer")
  if not fields.is_finished():
   self.game.open_link(fields)
   chosen = chosen or _GAME
  self.switch(chosen or self.mode)
  if is_idle:
   self.withdraw("computer_not_chosen")
   self.notify(Phrase("computer_only_in_play"))
  self._look.lend(look, self._game_shown(), own_games)
  self.language = language
  for step in steps:
   step()
  if self.mode != _GAME:
   self.shown().visit = self.game.new_id()

 def open_code(self, text, own_name) :
  if KEY_OF_MANY + "=" in unescape("".join(text.replace(">", "").split())):
   return self.follow_link(f"{KEY_OF_MANY}={escape(text)}")
  return super().open_code(text, own_name)

 def note_refused(self, code) :

  for language in TEXTS.languages():
   if "lang=" + language in code.lower().split("&"):
    self.language = language

 def link_fields(self) :
  own = self.shown().link_fields()
  entry = entry_of(self.mode)
  is_named = entry.link or entry.is_passing or self.mode == _GAME or "mode" in dict(own)
  name = [] if is_named else [("mode", self.mode)]
  return own if self.shown().is_letter() else name + own + look_fields(self._look_shown())

 def link_lead(self, say) :
  return self.shown().link_lead(say)

 def note_shared(self) :
  self.shown().note_shared()

 def screen_name(self) :
  return self.mode + ":" + self.shown().screen_name()

 def screen_fields(self) :
  return self.shown().screen_fields()

 def open_screen(self, name, fields) :
  mode, _, own_name = name.partition(":")
  if mode in [entry.name for entry in MODES]:
   self.switch(mode)
   self.mode = mode
   self.shown().open_screen(own_name, fields)

 def is_saved_screen(self, screen_code) :
  passing = [entry.name for entry in MODES if entry.is_passing]
  return not any(screen_code.startswith(f"screen={name}:") for name in passing)

 def is_worth_keeping(self) :
  return self.game.is_worth_keeping() or len(self.opened) > 1

 def read_save(self, fields) :
  saved = fields.text("mode")
  is_muted = fields.flag("muted")
  has_bitten = fields.flag("has_bitten")
  quiet_day = fields.number("quiet_day", 0)
  look = read_look(fields)

  def put_in_force() :
   self.end_last_words()
   self.is_muted = is_muted
   self.has_bitten = has_bitten
   self._quiet_day = quiet_day
   self._look.own = look
   if not self.is_shown:
    self.mode = saved if saved in _lasting_names() else _GAME

  return put_in_force

 def merge_save(self, fields) :
  from gamekit.saving.merging import fill_gaps

  return self.read_save(fill_gaps(self.save_fields(), fields))

 def save_fields(self) :
  mode = _GAME if entry_of(self.mode).is_passing else self.mode
  own = [("mode", mode), ("muted", write_flag(self.is_muted))]
  own.append(("has_bitten", write_flag(self.has_bitten)))
  own.append(("quiet_day", self._quiet_day or ""))
  return own + look_fields(self._look.own)

 def wording(self, key) :

  english = TEXTS.table["en"]
  if key + "_divisors" in english and self.shown().dividend():
   return key + "_divisors"
  return key + "_up" if key + "_up" in english and self.is_flipped else key

 def shared(self, path) :

  if path not in self._shared:
   holder = self._shared[path] = load_class(path)()
   self.read_section(holder.section, holder)
  return self._shared[path]

 def collection(self) :
  return cast("Collection", self.shared(_COLLECTION))

 def sections(self) :
  opened = [entry.name for entry in MODES if entry.name in self.opened]
  own = [("look", self)]
  own += [(holder.section, holder) for holder in self._shared.values()]
  return own + [(name, self.opened[name]) for name in opened]

 def upgrade(self, parts) :
  from chomp_app import migrations

  yield from migrations.upgrade_parts(parts)
  yield from self.game.upgrade(parts)

 def games(self) :
  return self.game

 def address_code(self) :
  is_letter = self.shown().is_letter() and self.shown().has_link()
  return self.link_code() if is_letter else ""

 def reload_code(self) :
  lent = self._look.lent_to(self._game_shown())
  return write_fields(sorted(lent.items()), LINK_VERSION) if lent else ""

 def note_date(self, today) :
  self.today = today
  self.game.note_date(today)
  if self.mode != _GAME and self.mode in self.opened:
   self.shown().note_date(today)

 def _game_shown(self) :
  return self.game.record.id if self.mode == _GAME else None

 def _look_shown(self) :
  return self._look.shown_on(self._game_shown())


def _refuse_stray_keys(fields) :

 for key in sorted(NEEDED_WITH):
  if fields.has(key):
   raise TEXTS.refusal("stray_key", name=key, needed=NEEDED_WITH[key])


def _lasting_names() :
 return [entry.name for entry in MODES if not entry.is_passing]
`,
"chomp_app/spreadsheet.py": `

from __future__ import annotations

from typing import TYPE_CHECKING




_MONTHS = (
"january february march april may june july august september october november december "
"januari februari mars maj juni juli augusti oktober"
)
_TRUTH_VALUES = ("true", "false", "sant", "falskt")
_FORMULA_SIGNS = "=+-@"


def write_csv(rows, language) :

 separator, foreign = (";", ",") if language == "sv" else (",", ";")
 lines = [separator.join([_cell(value, separator, foreign) for value in row]) for row in rows]
 return "\\ufeff" + "\\r\\n".join(lines) + "\\r\\n"


def _cell(value, separator, foreign) :
 if not isinstance(value, str):
  return str(value)
 text = "'" + value if _may_be_misread(value) else value

 for sign in (foreign, "\\n"):
  first, *rest = text.split(sign)
  text = sign.join([first] + ["'" + part if _is_formula(part) else part for part in rest])
 if any(sign in text for sign in (separator, '"', "\\n", "\\r")):
  return '"' + text.replace('"', '""') + '"'
 return text


def _is_formula(text) :
 start = text.lstrip(' \\t"')
 return bool(start) and start[0] in _FORMULA_SIGNS


def _may_be_misread(text) :

 if _is_formula(text) or text[:1].isspace() or text.lower() in _TRUTH_VALUES:
  return True
 if not any(digit in text for digit in "0123456789"):
  return False
 letters = "".join([char for char in text.lower() if "a" <= char <= "z"])
 is_month = len(letters) >= 3 and any(month.startswith(letters) for month in _MONTHS.split())
 return is_month or (letters in {"", "e", "am", "pm"} and not text[0].isalpha())
`,
"chomp_app/surveys.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_solver import Shapes, Sieve, check_size
from gamekit.jobs import finish









def opening_table(rows, cols) :

 return finish(find_opening_table(rows, cols))


def find_opening_table(rows, cols) :
 check_size(rows, cols)
 short, long = sorted([rows, cols])
 shapes = Shapes([long] * short)
 table = []
 for number in (yield from shapes.lost_among(_once_bitten(shapes.starts))):
  table += _openings_that_leave(shapes.shape(number), short, long)
 if rows > cols:
  table = [(width, height, col, row) for height, width, row, col in table]
 return sorted(table)


def _once_bitten(starts) :

 for width in range(1, len(starts[0]) - 1):
  whole_rows = 0
  for top in range(len(starts)):
   whole_rows += starts[top][width]
   yield whole_rows
   below = starts[top + 1 :]
   for cut in range(1, width if below else 0):
    number = whole_rows
    for row in below:
     number += row[cut]
     yield number


def _openings_that_leave(shape, rows, cols) :
 height, width = len(shape), shape[0]
 if shape[-1] < width:
  return [(height, width, shape.count(width), shape[-1])]

 wider = [(height, more, 0, width) for more in range(width + 1, cols + 1)]
 return wider + [(more, width, height, 0) for more in range(height + 1, rows + 1)]


def lost_shapes(lengths) :

 shapes = Shapes(lengths)
 return (
 shapes.shape(number)
 for first, last, lost in Sieve(shapes).lost_blocks()
 for number in members(first, last, lost)
 )


def find_lost_shapes(lengths, take) :

 shapes = Shapes(lengths)
 for first, last, lost in Sieve(shapes).lost_blocks():
  for number in members(first, last, lost):
   take(shapes.shape(number))
  yield from shapes.pause(first, last)


def members(first, last, bits) :

 if not bits:
  return
 data = bits.to_bytes((last - first) // 8 + 1, "big")
 number = last + 1 - 8 * len(data)
 for byte in data:
  if byte:
   for offset in range(8):
    if (byte << offset) & 0x80:
     yield number + offset
  number += 8
`,
"chomp_app/teach/__init__.py": `pass
`,
"chomp_app/teach/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.teach.texts import TEXTS
from gamekit.fields import Fields





class Card:
 def __init__(self, name, minutes, link) :
  self.name = name
  self.minutes = minutes
  self._link = link

 def fields(self, say) :

  fields = Fields(self._link)
  if fields.has("tasks"):
   fields.put("title", say("card_" + self.name))
  return list(fields.unread_pairs())



CARDS = [
Card("pairs", "0–7", "size=3x4"),
Card("computer", "7–15", "tasks=4,1,1;3,3,1;3,2,1"),
Card("two_rows", "15–25", "lesson=two_rows"),
Card("traps", "25–35", "mode=explore&position=3x4&topic=lost&secret=1"),
Card("square", "35–42", "lesson=square"),
Card("openings", "42–45", "mode=explore&topic=openings&secret=0"),
]


class Teach(Boardless):
 texts = TEXTS

 def status(self, say) :
  return say("lesson_plan"), ""
`,
"chomp_app/teach/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
"lesson_plan": "A 45-minute lesson",
"minutes": "Minutes {minutes}",
"card_pairs": "Play in pairs",
"card_pairs_words": "Pairs play each other on a small bar. Ask when they first knew who would "
"win.",
"card_computer": "Beat the computer",
"card_computer_words": "Each pair tries three small positions, with no hints. Ask which shapes "
"they left the computer.",
"card_two_rows": "Find the rule for two rows",
"card_two_rows_words": "Hints come in steps. The rule is shown after a test on a size that "
"they have not seen.",
"card_traps": "Guess the traps",
"card_traps_words": "Show this on the projector. Let the class guess each trap before you turn "
"its card, and then go through the Proof.",
"card_square": "The square",
"card_square_words": "Quick pairs go on to the square. The others do a worksheet, which you "
"print beforehand.",
"card_openings": "An open problem",
"card_openings_words": "Show the winning first bites. The first player can always win, and yet "
"nobody knows a rule for how.",
}

SWEDISH = __import__('ujson').loads('{"lesson_plan": "En lektion på 45 minuter", "minutes": "Minut {minutes}", "card_pairs": "Spela i par", "card_pairs_words": "Paren spelar mot varandra på en liten kaka. Fråga när de först visste vem som skulle vinna.", "card_computer": "Slå datorn", "card_computer_words": "Varje par provar tre små ställningar, utan tips. Fråga vilka former de lämnade till datorn.", "card_two_rows": "Hitta regeln för två rader", "card_two_rows_words": "Tipsen kommer stegvis. Regeln visas efter ett prov på en storlek som de inte har sett.", "card_traps": "Gissa fällorna", "card_traps_words": "Visa det här på projektorn. Låt klassen gissa varje fälla innan du vänder kortet, och gå sedan igenom beviset.", "card_square": "Kvadraten", "card_square_words": "Snabba par går vidare till kvadraten. De andra gör ett arbetsblad, som du skriver ut i förväg.", "card_openings": "Ett olöst problem", "card_openings_words": "Visa de vinnande första tuggorna. Den första spelaren kan alltid vinna, men ingen känner till en regel för hur.", "lesson_for": "För elever från ungefär tio år, i par med en enhet. Länkarna härifrån döljer de andra spelen.", "no_address": "Andra enheter når inte den här kopian, så du får spelkoder i stället för länkar. Filen docs/hosting.md visar hur du lägger Chomp på nätet.", "about_explore": "Bevis och fällor för projektorn", "about_worksheet": "Att skriva ut, med facit", "about_homework": "Uppgifter i en enda länk", "about_marking": "Klistra in, få en tabell", "about_tournament": "Klassens botar möts"}')































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/teach/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.class_link_view import ClassLink, has_address
from chomp_app.teach.state import CARDS
from gamekit.web import dom







class TeachView:
 def __init__(self, teach, action) :
  self._cards = [_CardView(card) for card in CARDS]
  dom.show("no-address", not has_address())

 def draw(self, say) :
  for card in self._cards:
   card.draw(say)


class _CardView:
 def __init__(self, card) :
  self._card = card
  item = dom.add(dom.by_id("lesson-cards"), "li", "card")
  self._minutes = dom.add(item, "p", "note")
  self._title = dom.add(item, "h3")
  self._words = dom.add(item, "p")
  self._link = ClassLink(dom.add(item, "div", "class-link"), "card-" + card.name)

 def draw(self, say) :
  card = self._card
  title = say("card_" + card.name)
  dom.set_text_of(self._minutes, say("minutes", minutes=card.minutes))
  dom.set_text_of(self._title, title)
  dom.set_text_of(self._words, say(f"card_{card.name}_words"))
  self._link.draw(card.fields(say), title, say)
`,
"chomp_app/texts.py": `





from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"poisoned": "The top-left block is poisoned, so nobody may choose it.", "already_eaten": "That block is already eaten.", "not_on_bar": "That block is not on the bar, which has {rows} rows and {cols} columns.", "not_a_number": "That is not a number of a block: give its row and column, such as 23.", "needs_dash": "That block is not on the bar as written: put a dash after the row, as in 2-10.", "not_a_size": "“{text}” is not a size: give rows and columns, such as 6x7.", "empty_size": "A bar needs at least one row and one column.", "only_poison": "A 1x1 bar is only the poison, so there is nothing to play.", "too_large": "A side can be {limit} blocks at most.", "turn_first": "The first player turn to select!", "turn_second": "The second player turn to select!", "winner_first": "The winner is the first player!", "winner_second": "The winner is the second player!", "first": "First player", "second": "Second player", "poison_block": "P, poisoned", "mark_win": "winning bite", "mark_hint": "suggested bite", "mark_wrong": "losing bite", "ate": "{who} took block {block}.", "wait": "Wait for the computer\\'s bite.", "analysing": "Working it out…", "winning_bites": "Winning bites: {blocks}.", "no_winning_bite": "This is a trap: every bite loses.", "flawless": "No trap was missed.", "mistake": "Move {number}: {who} threw the win away with {block}, where {blocks} would have won.", "or": " or ", "rule": "Not that one: {cause}.", "unsolvable": "This is too large to solve here. Exact help begins when it is down to about 12×12, or 5×40.", "review_from": "The review starts at move {number}. Before that, the bar was too large to solve.", "winning": "With best play, {who} will win.", "who_first": "the first player", "who_second": "the second player", "who_you": "you", "who_computer": "the computer", "your_turn": "Your turn", "you_win": "You win!", "wins": "{who} wins", "turn_of": "{who} is to move", "is_left": "{who} is left with the poison.", "you_are_left": "You are left with the poison.", "pick_side": "Bite, or let the computer start.", "play_again": "Play again", "tap_again": "Tap {block} again to bite there.", "not_a_shape": "“{text}” is not a position: give the row lengths, such as 5,3,2.", "row_too_long": "No row can be longer than the one before it. Begin with the poison\\'s row.", "start_outside": "The position does not fit on the bar.", "hint": "Hint", "rule_line": "A bite eats everything down and to the right. Leave the poison to the other player!", "rule_line_up": "A bite eats everything up and to the right. Leave the poison to the other player!", "rule_bite": "Take turns to choose a block. You eat it, and everything below it and to its right.", "rule_bite_up": "Take turns to choose a block. You eat it, and everything above it and to its right.", "poisoned_up": "The bottom-left block is poisoned, so nobody may choose it.", "level_easy": "Easy", "level_medium": "Medium", "level_hard": "Hard", "stray_key": "The part “{name}” works only together with “{needed}”.", "computer_not_chosen": "The link\\'s “computer=first” does nothing, since it is a game for two people. It also needs a computer, such as “opponent=perfect”.", "computer_only_in_play": "The link\\'s “computer=first” does nothing here. It works only for a game under Play.", "part_look": "the sound and the look", "plain_turn_first": "First player\\'s turn", "plain_turn_second": "Second player\\'s turn", "which_bite": "Which bite?", "best_try": "Best try", "aim_for": "Aim for this trap", "in_a_trap": "You are in a trap", "move_missed": "Move {number} missed this trap", "the_trap": "{trap}. Whoever must bite it loses.", "leaves_it": "Block {block} leaves {trap}.", "the_trap_no_win": "{trap}. Here no bite wins.", "leaves_it_no_win": "Here no bite wins against perfect play. Try block {block} to hold out.", "trap_poison": "only the poison", "trap_rows": "rows of {rows}", "trap_equal_arms": "an L with equal arms", "trap_two_rows": "two rows that differ by one block", "trap_two_columns": "two columns that differ by one block", "trap_three_rows": "a staircase trap", "trap_corner": "an L with a corner block", "try_again": "Try again", "part_collection": "your collection of traps", "part_unjudged": "the shapes that may join your collection", "rule_poison": "Nobody may choose the poisoned block, P. Whoever leaves only P wins.", "take_a_divisor": "Take a divisor of {number}, and its multiples go too. Leave 1 to the other player.", "rule_line_divisors": "Take a number, and its multiples go too. Leave 1, the poison, to the other player!", "rule_bite_divisors": "Take turns to choose a divisor. It goes, and so do all its multiples.", "rule_poison_divisors": "Nobody may choose 1, which is the poison. Whoever leaves only 1 wins.", "poisoned_divisors": "1 is the poison, so nobody may choose it.", "poison_block_divisors": "1, poisoned", "ate_divisors": "{who} took {block} and its multiples.", "leaves_it_divisors": "Taking {block} leaves {trap}.", "leaves_it_no_win_divisors": "Here no divisor wins against perfect play. Try {block} to hold out.", "not_a_divisor": "That is not one of this game\\'s divisors.", "not_for_divisors": "“{text}” cannot be played: give a whole number from 2 to 999999999, such as 2592.", "many_primes": "{number} has more than two prime factors ({primes}). Each prime needs a direction of its own, and a bar has only rows and columns.", "size_of_divisors": "The divisors of {number} make a bar of {size}, so leave “size” out.", "explore": "Explore", "computers_turn": "The computer is to move", "you_missed": "You missed this trap", "new_trap": "A new trap is yours!", "restart_bout": "Start over", "list_too_long": "A list can be {limit} characters long at most.", "too_many_positions": "A list can hold {limit} positions at most.", "bad_position": "Number {number} in the list, “{text}”: {cause}", "label_or_row": "Is “{number}” a label or a position? Write a label as “{number}.” at the start of a line, and a single row as a size, such as 1x5.", "shape_title": "Position: {shape}", "shape_help": "Choose a block to take it away, or to put it back.", "mark_gone": "taken away", "divisors_of": "divisors of {number}", "trap_divisors": "only the divisors of {numbers}", "and": " and ", "replay_computer": "The computer", "replay_bite": "{name} takes block {block}.", "replay_end": "{name} is left with the poison.", "replay_mistake": "{name} throws the win away. Block {better} leaves {trap}.", "replay_no_chance": "{name} never had a winning bite.", "homework": "Homework", "marking": "Marking", "open_it": "Open", "copy_it": "Copy link", "qr_it": "QR code", "link_of": "The link to {title}", "qr_help": "Point a camera at the code to open it.", "qr_close": "Close", "qr_no_address": "Other devices cannot reach this copy of Chomp, so this is only a game code. Pupils paste it under Share.", "qr_unreachable": "The QR encoder could not be fetched. Go online and try again, or copy the link.", "qr_too_long": "The link is too long for a QR code. Shorten the question, or copy the link.", "replay_mistake_divisors": "{name} throws the win away. Taking {better} leaves {trap}.", "replay_bite_divisors": "{name} takes {block} and its multiples.", "trap_blocks": "a trap of {count} blocks", "code_advice": "Open {game}, choose Share, and paste this code into “Open a game code or link”:", "not_a_result": "“{text}” is not a day\\'s result.", "part_daily": "the results of each day\\'s puzzles", "waiting": "Today\\'s puzzles are waiting", "waiting_run": "Today\\'s puzzles are waiting · Days in a row: {run}"}')


























































































































































SWEDISH = __import__('ujson').loads('{"poisoned": "Blocket uppe till vänster är förgiftat, så ingen får välja det.", "already_eaten": "Det blocket är redan uppätet.", "not_on_bar": "Det blocket finns inte på kakan, som har {rows} rader och {cols} kolumner.", "not_a_number": "Det är inget blocknummer: ange rad och kolumn, till exempel 23.", "needs_dash": "Det blocket finns inte på kakan: sätt ett streck efter raden, som i 2-10.", "not_a_size": "”{text}” är ingen storlek: ange rader och kolumner, till exempel 6x7.", "empty_size": "En kaka behöver minst en rad och en kolumn.", "only_poison": "En kaka på 1x1 består bara av giftet, så den går inte att spela på.", "too_large": "En sida kan vara högst {limit} block.", "turn_first": "Första spelarens tur att välja!", "turn_second": "Andra spelarens tur att välja!", "winner_first": "Vinnare är den första spelaren!", "winner_second": "Vinnare är den andra spelaren!", "first": "Första spelaren", "second": "Andra spelaren", "poison_block": "P, förgiftat", "mark_win": "vinnande tugga", "mark_hint": "föreslagen tugga", "mark_wrong": "förlorande tugga", "ate": "{who} tog block {block}.", "wait": "Vänta på datorns tugga.", "analysing": "Räknar…", "winning_bites": "Vinnande tuggor: {blocks}.", "no_winning_bite": "Det här är en fälla: alla tuggor förlorar.", "flawless": "Ingen fälla missades.", "mistake": "Drag {number}: {who} slarvade bort vinsten med {block}, när {blocks} hade vunnit.", "or": " eller ", "rule": "Inte det blocket: {cause}.", "unsolvable": "Det här är för stort för att lösas här. Exakt hjälp ges från ungefär 12×12, eller 5×40.", "review_from": "Genomgången börjar vid drag {number}. Innan dess var kakan för stor för att lösas.", "winning": "Med bästa spel vinner {who}.", "who_first": "första spelaren", "who_second": "andra spelaren", "who_you": "du", "who_computer": "datorn", "your_turn": "Din tur", "you_win": "Du vinner!", "wins": "{who} vinner", "turn_of": "{who} är vid draget", "is_left": "{who} blir sittande med giftet.", "you_are_left": "Du blir sittande med giftet.", "pick_side": "Bit först, eller låt datorn börja.", "play_again": "Spela igen", "tap_again": "Tryck på {block} igen för att bita där.", "not_a_shape": "”{text}” är ingen ställning: ange radernas längder, till exempel 5,3,2.", "row_too_long": "Ingen rad får vara längre än raden före. Börja med giftets rad.", "start_outside": "Ställningen får inte plats på kakan.", "hint": "Tips", "rule_line": "En tugga tar allt nedåt och åt höger. Lämna giftet till den andra spelaren!", "rule_line_up": "En tugga tar allt uppåt och åt höger. Lämna giftet till den andra spelaren!", "rule_bite": "Turas om att välja ett block. Du äter det och allt nedanför och till höger.", "rule_bite_up": "Turas om att välja ett block. Du äter det och allt ovanför och till höger.", "poisoned_up": "Blocket nere till vänster är förgiftat, så ingen får välja det.", "level_easy": "Lätt", "level_medium": "Medel", "level_hard": "Svår", "stray_key": "Delen ”{name}” fungerar bara tillsammans med ”{needed}”.", "computer_not_chosen": "Länkens ”computer=first” gör ingenting, eftersom partiet är för två personer. Det behövs också en dator, till exempel ”opponent=perfect”.", "computer_only_in_play": "Länkens ”computer=first” gör ingenting här. Det gäller bara partier under Spela.", "part_look": "ljudet och utseendet", "plain_turn_first": "Första spelarens tur", "plain_turn_second": "Andra spelarens tur", "which_bite": "Vilken tugga?", "best_try": "Bästa försök", "aim_for": "Sikta på den här fällan", "in_a_trap": "Du sitter i en fälla", "move_missed": "Drag {number} missade fällan", "the_trap": "{trap}. Den som måste bita förlorar.", "leaves_it": "Block {block} lämnar {trap}.", "the_trap_no_win": "{trap}. Här vinner ingen tugga.", "leaves_it_no_win": "Ingen tugga vinner mot perfekt spel. Prova block {block} för att hålla ut.", "trap_poison": "bara giftet", "trap_rows": "rader på {rows}", "trap_equal_arms": "ett L med lika långa armar", "trap_two_rows": "två rader där den ena är ett block längre", "trap_two_columns": "två kolumner där den ena är ett block längre", "trap_three_rows": "en trappfälla", "trap_corner": "ett L med hörnblock", "try_again": "Försök igen", "part_collection": "din samling av fällor", "part_unjudged": "formerna som kan hamna i din samling", "rule_poison": "Ingen får välja det förgiftade blocket P. Den som bara lämnar kvar P vinner.", "take_a_divisor": "Ta en delare till {number}, så försvinner även dess multipler. Lämna 1 till den andra.", "rule_line_divisors": "Ta ett tal, så försvinner även dess multipler. Lämna 1, giftet, till den andra spelaren!", "rule_bite_divisors": "Turas om att välja en delare. Den försvinner, liksom alla dess multipler.", "rule_poison_divisors": "Ingen får välja 1, som är giftet. Den som bara lämnar kvar 1 vinner.", "poisoned_divisors": "1 är giftet, så ingen får välja det.", "poison_block_divisors": "1, förgiftat", "ate_divisors": "{who} tog {block} och dess multipler.", "leaves_it_divisors": "Att ta {block} lämnar {trap}.", "leaves_it_no_win_divisors": "Ingen delare vinner mot perfekt spel. Prova {block} för att hålla ut.", "not_a_divisor": "Det är ingen delare i det här partiet.", "not_for_divisors": "”{text}” går inte att spela: ange ett heltal från 2 till 999999999, till exempel 2592.", "many_primes": "{number} har fler än två primfaktorer ({primes}). Varje primtal behöver en egen riktning, och en kaka har bara rader och kolumner.", "size_of_divisors": "Talet {number} ger en kaka på {size}, så utelämna ”size”.", "bar": "Chokladkaka", "modes": "Läge", "play": "Spela", "puzzles": "Problem", "learn": "Lär dig", "level": "Nivå", "rule_keys": "Med tangentbord: piltangenterna flyttar, Enter eller mellanslag tar en tugga.", "restart_lesson": "Börja om", "mute": "Ljud av", "battleship": "Sänka skepp", "licences": "Licenser", "flip": "Giftet nere till vänster", "hide_labels": "Dölj blockens nummer", "rule_trap": "Hemligheten är att lämna en fälla: en form där varje tugga förlorar.", "explore": "Utforska", "computers_turn": "Datorn är vid draget", "you_missed": "Du missade fällan", "new_trap": "En ny fälla är din!", "restart_bout": "Börja om", "worksheet": "Arbetsblad", "tournament": "Turnering", "teaching": "Fler verktyg", "print": "Skriv ut", "list_too_long": "En lista kan vara högst {limit} tecken lång.", "too_many_positions": "En lista kan ha högst {limit} ställningar.", "bad_position": "Nummer {number} i listan, ”{text}”: {cause}", "label_or_row": "Är ”{number}” ett nummer i listan eller en ställning? Skriv ett nummer som ”{number}.” först på raden, och en ensam rad som en storlek, till exempel 1x5.", "shape_title": "Ställning: {shape}", "shape_help": "Välj ett block för att ta bort det eller lägga tillbaka det.", "mark_gone": "borttaget", "shape_bar": "Forma kakan", "use_size": "Använd", "divisors_of": "delare till {number}", "trap_divisors": "bara delarna till {numbers}", "and": " och ", "replay_computer": "Datorn", "replay_bite": "{name} tar block {block}.", "replay_end": "{name} blir sittande med giftet.", "replay_mistake": "{name} kastar bort vinsten. Block {better} lämnar {trap}.", "replay_no_chance": "{name} hade aldrig någon vinnande tugga.", "to_mistake": "Till misstaget", "teach": "Lärare", "homework": "Läxa", "marking": "Rättning", "my_homework": "Tillbaka till min läxa", "to_the_lesson": "Lektionen", "open_it": "Öppna", "copy_it": "Kopiera länk", "qr_it": "QR-kod", "link_of": "Länken till {title}", "qr_help": "Rikta en kamera mot koden för att öppna den.", "qr_close": "Stäng", "qr_no_address": "Andra enheter når inte den här kopian av Chomp, så det här är bara en spelkod. Eleverna klistrar in den under Dela.", "qr_unreachable": "QR-kodaren gick inte att hämta. Anslut till nätet och försök igen, eller kopiera länken.", "qr_too_long": "Länken är för lång för en QR-kod. Korta frågan, eller kopiera länken.", "cancel": "Avbryt", "replay_mistake_divisors": "{name} kastar bort vinsten. Att ta {better} lämnar {trap}.", "replay_bite_divisors": "{name} tar {block} och dess multipler.", "trap_blocks": "en fälla på {count} block", "code_advice": "Öppna {game}, välj Dela och klistra in koden i ”Öppna en spelkod eller länk”:", "share_this": "Skicka en länk hit", "write_a_bot": "Skriv en bot", "the_road": "Vägen", "own_traps": "Dina fällor", "not_a_result": "”{text}” är inget dagsresultat.", "part_daily": "resultaten av dagens problem", "waiting": "Dagens problem väntar", "waiting_run": "Dagens problem väntar · Dagar i rad: {run}", "not_today": "Inte i dag"}')




















































































































































































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH})
`,
"chomp_app/tournament/__init__.py": `pass
`,
"chomp_app/tournament/cpython/__init__.py": `pass
`,
"chomp_app/tournament/cpython/contest.py": `

from __future__ import annotations

import math
import zlib
from collections import deque
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.players import play_game
from chomp_app.bots.cpython.waiting import side_by_side
from chomp_app.tournament.results import start_of, write_game
from chomp_app.tournament.schedule import pairs_in_order









async def check_all(
bots, lanes, report
) -> None:
 async def check(place) -> None:
  await bots[place].check()
  bots[place].rest_until(place + 1)
  report(place)

 checks = map(check, range(len(bots)))
 await side_by_side(lambda: next(checks, None), lanes)


class Contest:





 def __init__(self, bots, starts, count, seed) :
  self.bots = bots
  self._starts = starts
  self._count = count
  self._seed = seed
  self._pairs = [self._oriented(*pair) for pair in pairs_in_order(len(bots))]
  self._games = [[] for _ in self._pairs]
  self._turns = [deque() for _ in bots]
  for number, pair in enumerate(self._pairs):
   for bot in pair:
    self._turns[bot].append(number)
  self._playing = set()

 async def play(self, lanes, report) -> None:
  """Report every pair as it begins, and with its games. If dropped, another call goes on."""

  async def play_pair(number) -> None:
   pair = self._pairs[number]
   report(*pair, "")
   await self._play_games(pair, self._games[number], self._starts, self._count, self._seed)
   self._playing.remove(number)
   for bot in pair:
    self._turns[bot].popleft()
    self._rest(bot)
   report(*pair, "".join(self._games[number]))

  def next_pair() :
   firsts = [turns[0] for turns in self._turns if turns and turns[0] not in self._playing]
   ready = [number for number in firsts if firsts.count(number) == 2]
   if not ready:
    return None
   self._playing.add(min(ready))
   return play_pair(min(ready))

  for number in self._playing:
   for bot in self._pairs[number]:
    self.bots[bot].leave_seat()
  self._playing.clear()
  for bot in range(len(self.bots)):
   self._rest(bot)
  for pair, games in zip(self._pairs, self._games):
   if len(games) == self._count:
    report(*pair, "".join(games))
  await side_by_side(next_pair, lanes)

 async def play_final(self, one, other, start) -> str:
  games = []
  await self._play_games((one, other), games, [start], 2, f"{self._seed} final")
  return "".join(games)

 async def _play_games(
 self, pair, games, starts, count, seed
 ) -> None:
  one, other = (self.bots[bot] for bot in pair)
  one.rest_until(0)
  other.rest_until(0)
  for number in range(len(games), count):
   start = start_of(number, starts)
   players = (other, one) if number % 2 else (one, other)
   if not (one.can_load and other.can_load):
    winner = 0 if one.can_load else 1 if other.can_load else None
    games.append(write_game(start, [], winner, True))
    continue
   bites, fault = await play_game(
   players, start, f"{seed} {one.name} {other.name} {number}"
   )
   loser = players[len(bites) % 2]
   for player in players:
    await player.game_over(player is not loser)
   for player in players:
    player.remember_game()
   games.append(write_game(start, bites, 1 if loser is one else 0, fault is not None))

 def _oriented(self, low, high) :

  names = self.bots[low].name + self.bots[high].name
  return (low, high) if zlib.crc32(names.encode()) % 2 else (high, low)

 def _rest(self, bot) :
  turns = self._turns[bot]
  self.bots[bot].rest_until(turns[0] + 1 if turns else math.inf)
`,
"chomp_app/tournament/cpython/contestant.py": `

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.players import SeatedBot
from chomp_app.bots.fault import BotFault
from chomp_core import create_chocolate_bar






_LEAST_SECONDS_TO_LOAD = 10
_MOST_FAILURES = 5


class Contestant(SeatedBot):
 def __init__(self, hall, entrant, seconds) :
  super().__init__(hall, entrant.name, entrant.files, entrant.main, seconds)
  self.seconds_to_load = max(seconds, _LEAST_SECONDS_TO_LOAD)
  self.first_fault = None
  self.can_load = True
  self._is_checked = False

  self._failures = []
  self._has_answered = False

 async def check(self) -> None:
  """Load it, and find out whether that can be done."""
  if self._is_checked:
   return
  try:
   await self.load()
  except BotFault as fault:
   self.can_load = False
   self.first_fault = fault
   self.leave_seat()
  self._is_checked = True

 async def choose(self, bar) -> Bite:
  """A bot that hangs or crashes would take hours to lose, so in the end it is not asked."""
  blocks = sum(map(len, bar))
  if len(self._failures) >= _MOST_FAILURES and blocks >= min(self._failures):
   raise BotFault("bot_silent")
  try:
   return await self._noted_choice(bar)
  except BotFault as fault:
   self.first_fault = self.first_fault or fault
   if len(self._failures) == _MOST_FAILURES and not self._has_answered:
    await self._try_smallest_bar()
   raise

 async def game_over(self, won) -> None:
  """A fault here is noted, but the game has been decided."""
  try:
   await super().game_over(won)
  except BotFault as fault:
   self.first_fault = self.first_fault or fault

 async def _noted_choice(self, bar) -> Bite:
  blocks = sum(map(len, bar))
  try:
   bite = await super().choose(bar)
  except BotFault:
   if not self.is_seated():
    self._failures.append(blocks)
   raise
  self._failures = [size for size in self._failures if size > blocks]
  self._has_answered = True
  return bite

 async def _try_smallest_bar(self) -> None:
  """An endless loop fails even there, and is then never asked again."""
  self.begin_game((1, 2), "")
  with suppress(BotFault):
   await self._noted_choice(create_chocolate_bar(1, 2))
  self.leave_seat()
`,
"chomp_app/tournament/cpython/cross_table.py": `

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.match import size_of, write_size
from chomp_app.tournament import words
from chomp_app.tournament.results import Game, Results, Standing
from chomp_core import block_label
from gamekit.fields import LINK_VERSION, write_fields




_STYLE = """
:root { color-scheme: light dark; --paper: #faf3e8; --ink: #33200f; --accent: #a3261c; --win: #e0a400; }
@media (prefers-color-scheme: dark) { :root { --paper: #1d1612; --ink: #f5e9da; --accent: #f2a65a; --win: #8a5a00; } }
body { margin: 0; padding: 1vh 2vw; background: var(--paper); color: var(--ink); font: 1rem/1.3 system-ui, sans-serif; }
h1, h2 { margin: 0 1rem 0 0; color: var(--accent); font: 700 clamp(1.4rem, 4vh, 3rem) Palatino, Georgia, serif; }
header { display: flex; flex-wrap: wrap; align-items: baseline; }
p { margin: 0.4rem 0; }
a { color: inherit; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0 0.4em; border-bottom: 1px solid #8885; white-space: nowrap; }
#table { margin: auto; font-size: clamp(0.75rem, min(58vh / (var(--rows) + 2), 47vw / (var(--rows) + 10)), 2.2rem); text-align: center; }
#table thead th { padding: 0.2em; vertical-align: bottom; }
#table thead span { display: inline-block; max-inline-size: 6em; overflow: hidden; text-overflow: ellipsis; vertical-align: bottom; }
#table.roomy { font-size: max(0.75rem, 2vw); }
#table ~ p { text-align: center; }
#table.crowded thead span { writing-mode: vertical-rl; rotate: 180deg; }
#table tbody th { position: sticky; left: 0; max-width: 9em; background: var(--paper); overflow: hidden; text-align: left; text-overflow: ellipsis; }
#table .score { padding: 0; border: 1px solid #8885; background: color-mix(in srgb, var(--win) var(--share), #0000); }
#table a { display: block; min-width: 1.8em; text-decoration: none; }
#table a:hover { outline: 2px solid; }
#table .self { background: #8883; }
section { display: none; font-size: clamp(1rem, 2.4vh, 1.6rem); text-align: left; }
section:target { display: block; scroll-margin-top: 100vh; }
body:has(section:target) > main { display: none; }
section td { padding-block: 0.1em; }
code { font-size: 0.75em; white-space: normal; overflow-wrap: anywhere; user-select: all; }
@media (max-width: 40rem) {
  #table a { min-width: 2.4em; line-height: 2.4; }
  section tr { display: grid; grid-template-columns: 1fr 1fr 1fr 5em; border-bottom: 1px solid #8885; }
  section :is(th, td) { border: 0; white-space: normal; overflow-wrap: anywhere; }
  section tr > :last-child { grid-column: 1 / -1; }
}
"""
_SELF = '<td class="self"></td>'
_MOST_WIDE_COLUMNS = 4


def cross_table(results, site, lang, say) :

 names = words.real_names(results, say)
 order = [standing.bot for standing in results.standings()]
 sections = [
 _pairing(_anchor(place, lower), results.games(bot, order[lower]), names, site, say)
 for place, bot in enumerate(order)
 for lower in range(place + 1, len(order))
 if results.has_met(bot, order[lower])
 ]
 title = say("tournament_title")
 return f"""<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{_STYLE}</style>
<main>
<header><h1>{title}</h1><p>{say("how_to_read", games=results.games_for_a_pair)}</p></header>
{_table(results, names, say)}
{"".join(f"<p>{escape(note)}</p>" for note in words.notes(results, names, say))}
</main>
{"".join(sections)}</html>
"""


def is_our_page(text) :
 return bool(re.search(r'<table id="table" class="\\w+" style="--rows: \\d+">', text))


def _table(results, names, say) :
 table = results.standings()
 labels = [say("column_" + key) for key in Standing._fields] + [names[row.bot] for row in table]
 heads = [f"<th><span>{escape(label)}</span></th>" for label in labels]
 kind = "crowded" if len(table) > _MOST_WIDE_COLUMNS else "roomy"
 rows = []
 for place, (rank, bot, won, lost, forfeited) in enumerate(table):
  cells = [f'<td>{rank}</td><th scope="row">{escape(names[bot])}</th>']
  cells.append(f"<td><b>{won}</b></td><td>{lost}</td><td>{forfeited}</td>")
  for other_place, other in enumerate(table):
   if not results.has_met(bot, other.bot):
    cells.append(_SELF)
    continue
   wins = results.wins(bot, other.bot)
   title = escape(f"{names[bot]} – {names[other.bot]}")
   link = f'<a href="#{_anchor(place, other_place)}" title="{title}">{wins}</a>'
   share = 100 * wins // results.games_for_a_pair
   cells.append(f'<td class="score" style="--share: {share}%">{link}</td>')
  rows.append(f"<tr>{''.join(cells)}</tr>\\n")
 return (
 f'<table id="table" class="{kind}" style="--rows: {len(table) + 1}">\\n'
 f"<thead><tr>{''.join(heads)}</tr></thead>\\n<tbody>\\n{''.join(rows)}</tbody></table>"
 )


def _pairing(anchor, games, names, site, say) :
 first, second = (names[bot] for bot in games[0].players)
 keys = ("start", "starter", "winner", "replay", "code")
 heads = "".join(f"<th>{say('column_' + key)}</th>" for key in keys)
 replay = say("column_replay")
 rows = []
 for game in games:
  fields = _fields_of(game)
  wound_back = write_fields([*fields, ("at", 0 if game.bites else "")], LINK_VERSION)
  cells = (
  words.start_words(game.start),
  escape(names[game.players[0]]),
  escape(words.winner_words(game, names, say)),
  f'<a href="{escape(site)}#{escape(wound_back)}" target="_blank">{replay}</a>',
  f"<code>{escape(write_fields(fields, LINK_VERSION))}</code>",
  )
  rows.append("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>\\n")
 return f"""<section id="{anchor}">
<header><h2>{escape(say("pairing", first=first, second=second))}</h2>
<a href="#">{say("back_to_table")}</a></header>
<table><tr>{heads}</tr>
{"".join(rows)}</table>
<p>{say("game_code_help")}</p>
</section>
"""


def _fields_of(game) :
 size = size_of(game.start)
 is_whole = game.start[0] == game.start[-1]
 moves = ",".join([block_label(row, col, *size) for row, col in game.bites])
 start = "" if is_whole else write_shape(game.start)
 return [("size", write_size(size)), ("start", start), ("moves", moves)]


def _anchor(place, other_place) :
 return f"games-{min(place, other_place) + 1}-{max(place, other_place) + 1}"
`,
"chomp_app/tournament/cpython/download.py": `

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from chomp_app.tournament.cpython.hand_in import Parts, read_mark
from chomp_app.tournament.roster import MOST_FILES, MOST_MEGABYTES, too_large
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt


UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
CODE = (".py", ".ipynb")

_LITTER = re.compile(r"\\.[^.].*|__macosx|__pycache__|venv|thumbs\\.db|desktop\\.ini", re.I)
_DEEPEST_ZIP = 2


class File(NamedTuple):
 size: int
 read: Callable[[], bytes]


Files = dict[Parts, File]


def files_at(place) :
 def refuse(error) :
  raise TEXTS.refusal("no_folder", name=error.filename, cause=error.strerror)

 if place.is_file():
  return opened({place.name: File(place.stat().st_size, place.read_bytes)})
 found = {}
 folders = [place]
 if place.is_dir():
  folders += [entry for entry in place.iterdir() if entry.is_symlink() and entry.is_dir()]
 for top in folders:
  for folder, inner, names in os.walk(top, onerror=refuse):
   inner[:] = [name for name in inner if not _LITTER.fullmatch(name)]
   for file in filter(Path.is_file, [Path(folder, name) for name in names]):
    found[str(file.relative_to(place))] = File(file.stat().st_size, file.read_bytes)
   _check_size(place.name, 0, len(found))
 return opened(found)


def in_memory(contents) :
 return opened({path: File(len(data), partial(bytes, data)) for path, data in contents.items()})


def opened(found) :

 files = _tidied(found)
 zips = _Zips()
 if len(files) == 1 and _is_zip(path := next(iter(files))):
  try:
   files = zips.open(path[-1], files[path])
  except zipfile.BadZipFile:
   raise TEXTS.refusal("bad_zip", name=excerpt(path[-1], 60)) from None
 for _ in range(_DEEPEST_ZIP):
  code = [path for path in files if path[-1].lower().endswith(CODE)]
  with_code = {path[:depth] for path in code for depth in range(len(path))}
  for path in [path for path in files if _is_zip(path)]:
   if read_mark(path[-1]) or path[:-1] not in with_code:
    with suppress(zipfile.BadZipFile):
     inner = zips.open(path[-1], files[path])
     files |= {path + name: file for name, file in inner.items()}
     del files[path]
 return files


class _Zips:


 def __init__(self) :
  self._bytes = 0
  self._count = 0

 def open(self, name, file) :
  _check_size(name, file.size, 0)
  try:
   archive = zipfile.ZipFile(io.BytesIO(file.read()))
  except UNREADABLE:
   raise zipfile.BadZipFile from None
  members = [
  member for member in archive.infolist() if not member.filename.endswith(("/", "\\\\"))
  ]
  self._bytes += sum(member.file_size for member in members)
  self._count += len(members)
  _check_size(name, self._bytes, self._count)
  read = partial(_read_member, archive)
  return _tidied(
  {each.filename: File(each.file_size, partial(read, each)) for each in members}
  )


def _read_member(archive, member) :

 with archive.open(member) as stream:
  return stream.read(member.file_size)


def _check_size(name, size, count) :
 if size > MOST_MEGABYTES * 1e6 or count > MOST_FILES:
  raise too_large(name)


def _tidied(found) :

 files = {}
 for name, file in found.items():
  parts = re.split(r"[/\\\\]", unicodedata.normalize("NFC", name))
  path = tuple(excerpt(part, len(part)) for part in parts if part not in {"", "."})
  if path and not any(map(_LITTER.fullmatch, path)):
   files[path] = file
 return files


def _is_zip(path) :
 return path[-1].lower().endswith(".zip")
`,
"chomp_app/tournament/cpython/entrants.py": `

from collections import Counter, defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from chomp_app.tournament.cpython.download import Files
from chomp_app.tournament.cpython.hand_in import Owner, origin_of, task_in, wrapper_of
from chomp_app.tournament.cpython.own_files import copies_for, helpers_of
from chomp_app.tournament.cpython.upload import USUAL_NAME, Upload
from chomp_app.tournament.results import LEVEL_NAMES
from chomp_app.tournament.roster import LONGEST_NAME

_OUR_RULES = {"chomp_core.py", "chomp_solver.py"}
_TEACHERS_OWN = (".csv", ".html")
_LEVEL_BOT = """import random
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from gamekit.jobs import finish
computer = Computer()
def choose_bite(bar):
    shape = [len(labels) for labels in bar]
    return allowed_bite(bar, finish(computer.choose_move(shape, "{}", random.getrandbits(30))))
"""


class Entrant(NamedTuple):


 name: str
 path: str
 main: str
 files: dict[str, bytes]


def level_entrants() :
 return [
 Entrant(name, "", USUAL_NAME, {USUAL_NAME: _LEVEL_BOT.format(level).encode()})
 for name, level in LEVEL_NAMES.items()
 ]


class Entrants:


 def __init__(self, files) :
  self.versions = {}
  self.left_out = []
  uploads = [Upload(path, files[path], self._leave_out) for path in sorted(files)]
  uploads = [upload for upload in uploads if self._may_be_used(upload)]
  bots = [upload.path for upload in uploads if upload.is_bot()]
  self._wrapper = wrapper_of([upload.path for upload in uploads], bots)
  hand_ins = self._by_owner(uploads)
  mains = {owner: bot for owner in hand_ins for bot in hand_ins[owner] if bot.is_bot()}
  self._task = task_in(mains)
  unowned = {owner: hand_ins[owner] for owner in hand_ins if owner not in mains}
  borrowed = set()
  for owner in sorted(mains, key=lambda owner: (owner.is_loose, owner)):
   helpers = helpers_of(mains[owner], unowned) if owner.is_loose else []
   borrowed.update(helper.origin.owner for helper in helpers)
   self._enter(mains[owner], hand_ins[owner] + helpers)
  for owner in unowned.keys() - borrowed:
   self._explain_absence(owner, unowned[owner])
  self.all = [self.versions[name][0] for name in sorted(self.versions)]
  self.left_out = sorted(set(self.left_out))

 def _leave_out(self, name, cause) :
  self.left_out.append((name, cause))

 def _may_be_used(self, upload) :
  if ".." in upload.path:
   self._leave_out("/".join(upload.path), "left_outside")
  elif upload.plain_name in _OUR_RULES:
   self._leave_out("/".join(upload.path), "left_rules")
  else:
   return True
  return False

 def _by_owner(self, uploads) :

  for upload in uploads:
   upload.origin = origin_of(upload.path, self._wrapper)
  copies = Counter(code for code, _ in {(each.code, each.origin.owner) for each in uploads})
  hand_ins = defaultdict(list)
  for upload in sorted(uploads, key=lambda upload: upload.merit(copies[upload.code])):
   hand_ins[upload.origin.owner].append(upload)
  return hand_ins

 def _enter(self, main, uploads) :
  name = self._free_name(main)
  files = copies_for(main, uploads)
  self.versions[name] = [Entrant(name, self._shown(main), main.own_name(), files)]
  for other in reversed(uploads):
   stem = PurePosixPath(other.own_name()).stem
   is_helper = other.plain_name != main.plain_name and main.names(stem)
   if other.is_bot() and other is not main and not is_helper:
    self._leave_out(self._shown(other), "left_other_version")
    own = files | {other.own_name(): other.read() or b""}
    self.versions[name].append(Entrant(name, self._shown(other), other.own_name(), own))

 def _free_name(self, main) :
  taken = self.versions.keys() | LEVEL_NAMES.keys()
  label = self._label(main.origin.owner)
  names = [label, main.path[-1]] if main.origin.owner.is_loose else [label]
  names += [f"{label} ({number})" for number in range(2, len(taken) + 2)]
  return next(name for name in names if name not in taken)

 def _label(self, owner) :
  label = owner.label if owner.is_loose else owner.label.removeprefix(self._task)
  return (label or owner.label)[:LONGEST_NAME]

 def _explain_absence(self, owner, uploads) :
  if not owner.is_loose:
   file = (uploads[-1].origin.inner or uploads[-1].path)[-1]
   self._leave_out(f"{self._label(owner)} ({file})", "left_no_bot")
   return
  for upload in uploads:
   if upload.plain_name.endswith(".zip"):
    self._leave_out(self._shown(upload), "left_zip")
   elif upload.borrows_its_function():
    self._leave_out(self._shown(upload), "left_borrows")
   elif not upload.plain_name.endswith(_TEACHERS_OWN):
    self._leave_out(self._shown(upload), "left_no_bot")

 def _shown(self, upload) :
  return "/".join(upload.path[len(self._wrapper) :] or upload.path[-1:])
`,
"chomp_app/tournament/cpython/hand_in.py": `

import os
import re
from collections.abc import Collection
from typing import NamedTuple


_MARK = re.compile(
r"""(?P<pupil>.*?)(?:
        (?:^|_)(?:late_)?(?P<canvas_id>\\d+)_(?P<file_id>\\d{3,})(?=_.+\\.\\w+$)
        | _(?P<moodle_id>\\d+)_assignsubmission_[a-z]+
        | _attempt_(?P<time>\\d{4}(?:-\\d\\d){5})
    )(?:_(?P<name>.*)|\\.txt)?""",
re.VERBOSE | re.IGNORECASE,
)
_VERSION = re.compile(r"vers\\w*?[ _-]?(\\d+)", re.IGNORECASE)
_SHORTEST_TASK = 8

Parts = tuple[str, ...]


class Owner(NamedTuple):


 label: str
 number: str
 is_loose: bool
 is_marked: bool


class Origin(NamedTuple):


 owner: Owner
 inner: Parts
 version: tuple[str, int]
 file_id: int


def read_mark(part) :
 return _MARK.fullmatch(part)


def origin_of(path, wrapper) :
 for depth, part in enumerate(path):
  if mark := read_mark(part):
   inner = tuple(filter(None, (mark["name"], *path[depth + 1 :])))
   number = mark["canvas_id"] or mark["moodle_id"] or ""
   owner = Owner(mark["pupil"] or number, number, False, True)
   version = (mark["time"] or "", _version_in(inner))
   return Origin(owner, _without_version(inner), version, int(mark["file_id"] or 0))
 top, *rest = path[min(len(wrapper), len(path) - 1) :]
 if rest:
  owner = Owner(re.sub(r"(?i)\\.zip$", "", top), "", False, False)
  return Origin(owner, _without_version(tuple(rest)), ("", _version_in(tuple(rest))), 0)
 stem = re.sub(r"(?i)(\\.py)?\\.\\w+$", "", top)
 return Origin(Owner(stem or top, "", True, False), (top,), ("", 0), 0)


def wrapper_of(paths, bots) :

 distinct = set(map(_without_version, bots))
 wrapper = ()
 while len(distinct) > 1 and all(len(bot) > len(wrapper) + 1 for bot in bots):
  folders = {path[len(wrapper)] for path in paths if len(path) > len(wrapper) + 1}
  if len(folders) > 1:
   break
  wrapper += (folders.pop(),)
 return wrapper


def task_in(owners) :

 owners = [owner for owner in owners if not owner.is_loose]
 labels = [owner.label for owner in owners]
 shared = os.path.commonprefix(labels)
 if all(owner.is_marked and not owner.number for owner in owners):
  return shared[: shared.rfind("_") + 1]
 task = shared[: shared.rfind("-") + 1]
 return task if len(labels) > 1 and len(task) >= _SHORTEST_TASK else ""


def _without_version(path) :

 return (*(folder for folder in path[:-1] if not _VERSION.fullmatch(folder)), *path[-1:])


def _version_in(inner) :
 numbers = [int(found[1]) for folder in inner[:-1] if (found := _VERSION.fullmatch(folder))]
 return max(numbers, default=0)
`,
"chomp_app/tournament/cpython/jobs.py": `

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.players import SECONDS_FOR_A_BITE
from chomp_app.tournament.cpython.contest import Contest, check_all
from chomp_app.tournament.cpython.contestant import Contestant
from chomp_app.tournament.cpython.cross_table import cross_table
from chomp_app.tournament.cpython.download import in_memory
from chomp_app.tournament.cpython.entrants import Entrant, Entrants, level_entrants
from chomp_app.tournament.cpython.spreadsheet import as_csv
from chomp_app.tournament.results import FINAL_START, MOST_ENTRANTS
from chomp_app.tournament.saving import read_results
from chomp_app.tournament.schedule import USUAL_GAMES, varied_starts
from chomp_app.tournament.texts import TEXTS
from chomp_app.tournament.words import real_names
from gamekit.fields import as_fields
from gamekit.language import Phrase, Refusal






_LANES = 2


class Jobs:
 def __init__(self, hall, tell) :
  self._hall = hall
  self._tell = tell
  self._versions = {}
  self._entrants = {entrant.name: entrant for entrant in level_entrants()}
  self._checked = {}
  self._contest = None

 async def read(
 self, name, is_added, contents
 ) -> dict[str, object]:
  try:
   found = Entrants(in_memory(contents))
   versions = (self._versions if is_added else {}) | found.versions
   _check_count(name, found, len(versions))
  except Refusal as cause:
   return {"refusal": cause.in_every_language()}
  if not is_added:
   self._hall.clear()
   self._checked.clear()
  self._versions = versions
  for entrant in found.all:
   self._choose(entrant)
  paths = {key: [each.path for each in own] for key, own in found.versions.items()}
  return {"entrants": list(paths.items()), "left_out": found.left_out}

 async def check(self, files) -> None:
  """\`files\` pairs each entrant with the path of the bot that it is to play with."""
  for name, path in files:
   if name not in self._checked or self._entrants[name].path != path:
    self._choose(next(each for each in self._versions[name] if each.path == path))
  bots = [self._checked[name] for name, _ in files]
  await check_all(bots, _LANES, lambda place: self._tell([place, _fault_of(bots[place])]))

 async def play(self, number, names, seed) -> None:
  """With the same \`number\`, a tournament that was stopped goes on."""
  if not self._contest or self._contest[0] != number:
   self._contest = (number, await self._new_contest(names, seed))
  _, contest = self._contest

  def report(one, other, games) :
   bots = [contest.bots[one], contest.bots[other]]
   self._tell([one, other, games, [[_fault_of(bot), bot.uses_solver] for bot in bots]])

  await contest.play(_LANES, report)

 async def final(self, one, other) -> str:
  assert self._contest
  games = await self._contest[1].play_final(one, other, FINAL_START)
  self._hall.clear()
  return games

 async def file(
 self, kind, lang, site, saved
 ) -> tuple[str, bytes]:
  results = read_results(as_fields(list(saved.items())))
  assert results
  say = partial(TEXTS.say, lang)
  if kind == "csv":
   return "chomp-tournament.csv", as_csv(results, real_names(results, say), lang)
  return "chomp-tournament.html", cross_table(results, site, lang, say).encode()

 async def _new_contest(self, names, seed) -> Contest:
  if self._contest:
   for bot in self._contest[1].bots:
    bot.leave_seat()
  for name in set(names) - self._checked.keys():
   self._choose(self._entrants[name])
  for name in self._checked.keys() - set(names):
   self._checked[name].leave_seat()
  await check_all([self._checked[name] for name in names], _LANES, lambda _place: None)
  bots = [self._checked.pop(name) for name in names]
  return Contest(bots, varied_starts(USUAL_GAMES // 2, seed), USUAL_GAMES, seed)

 def _choose(self, entrant) :
  if entrant.name in self._checked:
   self._checked[entrant.name].leave_seat()
  self._entrants[entrant.name] = entrant
  self._checked[entrant.name] = Contestant(self._hall, entrant, SECONDS_FOR_A_BITE)


def _check_count(name, found, count) :
 if not found.all:
  reasons = [Phrase(cause, name=file) for file, cause in found.left_out]
  raise TEXTS.refusal("class_has_none", name=name, reason=reasons[0] if reasons else "")
 if count > MOST_ENTRANTS:
  raise TEXTS.refusal("too_many_bots", name=name, count=count, limit=MOST_ENTRANTS)


def _fault_of(bot) :
 return bot.first_fault.as_data() if bot.first_fault else None
`,
"chomp_app/tournament/cpython/own_files.py": `

from chomp_app.tournament.cpython.hand_in import Owner
from chomp_app.tournament.cpython.upload import MOST_BYTES_EACH, Upload, without_copy_number


_DOCUMENTS = (".doc", ".docx", ".jpeg", ".jpg", ".mov", ".mp4", ".odt", ".pdf", ".png", ".pptx")


def helpers_of(main, unowned) :

 others = [owner for owner in unowned if not owner.is_marked]
 found = [main]
 for upload in found:
  for owner in [owner for owner in others if upload.names(owner.label)]:
   others.remove(owner)
   found += unowned[owner]
 return found[1:]


def copies_for(main, uploads) :

 by_name = {_name_beside(main, upload): upload for upload in uploads if upload.origin.inner}
 for name, upload in reversed(list(by_name.items())):
  if name.endswith(".py"):
   by_name.setdefault(without_copy_number(name), upload)
 by_name[main.own_name()] = main
 names = [name for name in by_name if not name.lower().endswith(_DOCUMENTS)]
 names.sort(key=lambda name: 0 if name == main.own_name() else by_name[name].size)
 copies = {}
 room = MOST_BYTES_EACH
 for name in names:
  if (data := by_name[name].read(room)) is not None:
   copies[name] = data
   room -= len(data)
 return copies


def _name_beside(main, upload) :
 owner = upload.origin.owner
 is_in_other_folder = owner != main.origin.owner and not owner.is_loose
 folder = owner.label.replace(":", "_") + "/" if is_in_other_folder else ""
 return folder + upload.own_name()
`,
"chomp_app/tournament/cpython/spreadsheet.py": `

import re

from chomp_app.spreadsheet import write_csv
from chomp_app.tournament.results import Results, Standing


def as_csv(results, names, lang) :
 rows = [standing._replace(bot=names[standing.bot]) for standing in results.standings()]
 return write_csv([Standing._fields, *rows], lang).encode()


def is_our_csv(text) :

 return re.split("[,;]", text.partition("\\n")[0].strip()) == list(Standing._fields)
`,
"chomp_app/tournament/cpython/upload.py": `

import ast
import re
from collections.abc import Callable

from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.draft import STARTER, SWEDISH_STARTER
from chomp_app.bots.fault import BotFault
from chomp_app.tournament.cpython.download import CODE, UNREADABLE, File
from chomp_app.tournament.cpython.hand_in import Parts, origin_of

MOST_BYTES_EACH = 20_000_000
USUAL_NAME = "mybot.py"
_DEFINES = re.compile(r"^[ \\t]*def +choose_bite\\b|^choose_bite *[:=]", re.MULTILINE)
_IMPORTS = re.compile(r"\\bimport\\b[\\s\\w,(]*\\bchoose_bite\\b|\\bimport +\\*")
_COPY = re.compile(r"(?:-(\\d+)| ?\\((\\d+)\\))(?=\\.\\w+$)")
_SPARE = re.compile(r"(?<![a-z])(tests?|old|backup|gammal)(?![a-z])")
_COPIES_OF_A_STARTER = 3


class Upload:


 def __init__(self, path, file, leave_out) :
  self.path = path
  self.size = file.size
  self.origin = origin_of(path, ())
  self.plain_name = without_copy_number((self.origin.inner or path)[-1]).lower()
  self._file = file
  self._leave_out = leave_out
  self.code = self._read_code()

 def read(self, room = MOST_BYTES_EACH) :
  if self.size > room:
   self._leave_out("/".join(self.path), "left_too_large")
   return None
  try:
   return self._file.read()
  except UNREADABLE:
   self._leave_out("/".join(self.path), "left_unreadable")
   return None

 def own_name(self) :

  return "/".join(self.origin.inner).replace(":", "_")

 def is_bot(self) :
  has_usual_name = self.plain_name == USUAL_NAME
  return bool(_DEFINES.search(self.code) or (has_usual_name and self.code))

 def borrows_its_function(self) :
  return "choose_bite" in self.code and bool(_IMPORTS.search(self.code))

 def names(self, stem) :

  word = re.escape(stem)
  return bool(re.search(rf"""\\b(from|import)\\b.*\\b{word}\\b|["'/]{word}["'./]""", self.code))

 def merit(self, copies) :

  copy = _COPY.search(self.path[-1])
  return (
  self.origin.version,
  bool(_DEFINES.search(self.code) or _IMPORTS.search(self.code)),
  not _SPARE.search(self.plain_name),
  copies < _COPIES_OF_A_STARTER and self.code not in {STARTER, SWEDISH_STARTER},
  self.plain_name in {USUAL_NAME, "mybot.ipynb"},
  -len(self.origin.inner),
  int(copy[1] or copy[2]) if copy else 0,
  self.plain_name.endswith(".py"),
  -copies,
  self.origin.file_id,
  [int(number) for number in re.findall(r"\\d{1,9}", self.plain_name)],
  )

 def _read_code(self) :

  name = self.plain_name
  is_code = name.endswith(CODE)
  may_be_code = is_code or name.endswith(".txt") or "." not in name
  data = self.read() if may_be_code and self.origin.inner else None
  if not data:
   return ""
  try:
   code = read_code(name, data)
  except BotFault:
   is_meant = is_code and b"def choose_bite" in data.replace(b"\\0", b"")
   return "def choose_bite" if is_meant else ""
  return code if is_code or (_DEFINES.search(code) and _is_python(code)) else ""


def without_copy_number(name) :
 return _COPY.sub("", name)


def _is_python(code) :
 try:
  ast.parse(code)
 except (SyntaxError, ValueError, RecursionError, MemoryError):
  return False
 return True
`,
"chomp_app/tournament/final.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.replay import Replay
from gamekit.state import Task







_GAME_MS = 9000
_SLOWEST_BITE_MS = 1200
_BREAK_MS = 2000


class Final:
 def __init__(self, games, on_end) :
  self._games = games
  self._on_end = on_end
  self._begin(0)

 def task(self) :
  match = self.replay.match
  pause_ms = min(_SLOWEST_BITE_MS, _GAME_MS // max(1, len(match.moves)))
  is_break = match.is_at_end() or not match.at
  return Task("", [self._number, match.at], self._go_on, _BREAK_MS if is_break else pause_ms)

 def is_won(self) :
  return self.replay.match.winner() is not None

 def status(self, names, say) :
  finished = self._number + 1 if self.replay.match.is_at_end() else self._number
  winners = [game.winner for game in self._games[:finished]]
  one, other = self._games[0].players
  wins = {"wins": winners.count(one), "losses": winners.count(other)}
  players = [names[bot] for bot in self._games[self._number].players]
  return (
  say("final_score", first=names[one], second=names[other], **wins),
  say("final_game", number=self._number + 1, words=self.replay.words(players, say)),
  )

 def _begin(self, number) :
  self._number = number
  self.replay = Replay(self._games[number].start, self._games[number].bites)

 def _go_on(self, _place) :
  if not self.replay.match.is_at_end():
   self.replay.step(1)
  elif self._number + 1 < len(self._games):
   self._begin(self._number + 1)
  else:
   self._on_end()
`,
"chomp_app/tournament/results.py": `





from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING









MOST_ENTRANTS = 100
LEVEL_NAMES = {"(easy)": "easy", "(medium)": "medium", "(perfect)": "perfect"}
FINAL_START = [6] * 5

Game = namedtuple("Game", ("players", "start", "bites", "winner", "is_forfeit"))

Standing = namedtuple("Standing", ("rank", "bot", "won", "lost", "forfeited"))
_WINS = "<>"
_WALKOVERS = "()"
_NOBODY = "!"
_FIRST_LETTER = 64
_PODIUM = 3


def write_game(start, bites, winner, is_forfeit) :

 letters = "".join([chr(_FIRST_LETTER + row * start[0] + col) for row, col in bites])
 if winner is None:
  return letters + _NOBODY
 return letters + (_WALKOVERS if is_forfeit else _WINS)[winner]


def start_of(number, starts) :

 return starts[number // 2 % len(starts)]


def read_games(one, other, text, starts) :
 games = []
 bites = []
 for char in text:
  start = start_of(len(games), starts)
  if ord(char) >= _FIRST_LETTER:
   bites.append(divmod(ord(char) - _FIRST_LETTER, start[0]))
   continue
  players = (other, one) if len(games) % 2 else (one, other)
  winners = dict(zip(_WINS + _WALKOVERS, (one, other, one, other)))
  games.append(Game(players, start, bites, winners.get(char), char not in _WINS))
  bites = []
 return games


class Results:


 def __init__(self, names, starts, games_for_a_pair) :
  self.names = names
  self.starts = starts
  self.games_for_a_pair = games_for_a_pair
  self.rows = [[""] * len(names) for _ in names]
  self.pairs_played = 0
  self.faults = {}
  self.solver_users = []
  self.title = ""
  self.left_out = []
  self.final = None
  self._won = [0] * len(names)
  self._lost = [0] * len(names)
  self._forfeited = [0] * len(names)

 def add(self, one, other, text) :
  if not text or self.has_met(one, other):
   return
  self.rows[one][other] = text
  self.pairs_played += 1
  for side, bot in enumerate((one, other)):
   won = _wins_in(text, side)
   self._won[bot] += won
   self._lost[bot] += self.games_for_a_pair - won
   self._forfeited[bot] += text.count(_WALKOVERS[1 - side]) + text.count(_NOBODY)

 def note_bot(self, bot, fault, uses_solver) :
  if fault:
   self.faults[bot] = fault
  if uses_solver and bot not in self.solver_users and self.names[bot] not in LEVEL_NAMES:
   self.solver_users = sorted(self.solver_users + [bot])

 def pair_count(self) :
  return len(self.names) * (len(self.names) - 1) // 2

 def is_complete(self) :
  return self.pairs_played == self.pair_count()

 def has_a_bite(self) :
  return any(len(text) > self.games_for_a_pair for row in self.rows for text in row)

 def has_met(self, bot, opponent) :
  return bool(self.rows[bot][opponent] or self.rows[opponent][bot])

 def wins(self, bot, opponent) :
  return _wins_in(self.rows[bot][opponent], 0) + _wins_in(self.rows[opponent][bot], 1)

 def games(self, bot, opponent) :
  one, other = (bot, opponent) if self.rows[bot][opponent] else (opponent, bot)
  return read_games(one, other, self.rows[one][other], self.starts)

 def standings(self) :

  merits = []
  for bot, won in enumerate(self._won):
   share = won / max(1, won + self._lost[bot])
   merits.append(((-share, self._forfeited[bot]), bot))
  table = []
  ranks = {}
  for merit, bot in sorted(merits):
   rank = ranks.setdefault(merit, len(table) + 1)
   table.append(Standing(rank, bot, self._won[bot], self._lost[bot], self._forfeited[bot]))
  return table

 def contenders(self) :





  table = self.standings()
  pupils = [row for row in table if self.names[row.bot] not in LEVEL_NAMES]
  eligible = pupils if len(pupils) >= 2 else table
  last_rank = eligible[:_PODIUM][-1].rank
  best = [row for row in eligible if row.rank <= last_rank]

  def merit(row) :
   wins = sum([self.wins(row.bot, other.bot) for other in best if other.rank == row.rank])
   return row.rank, -wins, row.bot

  return [row for _, row in sorted([(merit(row), row) for row in best])]

 def finalists(self) :
  first, second = self.contenders()[:2]
  return first.bot, second.bot

 def final_games(self) :
  if not self.final:
   return []
  one, other, text = self.final
  return read_games(one, other, text, [FINAL_START])

 def podium(self) :

  best = self.contenders()
  ranks = [row.rank for row in best]
  places = [(ranks.index(row.rank) + 1, row.bot) for row in best]
  one, other = best[0].bot, best[1].bot
  winners = [game.winner for game in self.final_games()]
  if winners.count(one) == winners.count(other):
   return places
  if winners.count(other) > winners.count(one):
   one, other = other, one
  return [(1, one), (2, other)] + [(_PODIUM, bot) for _, bot in places[2:]]


def count_games(text) :
 return _wins_in(text, 0) + _wins_in(text, 1) + text.count(_NOBODY)


def _wins_in(text, side) :
 return text.count(_WINS[side]) + text.count(_WALKOVERS[side])
`,
"chomp_app/tournament/results_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.tournament import words
from gamekit.web import dom
from gamekit.web.grid import CELL, Grid, position







_MOST_ON_THE_PODIUM = 5


class ResultsView:
 def __init__(self, tournament, action) :
  self._tournament = tournament
  self._open_pair = action(tournament.open_pair)
  self._holder = dom.by_id("cross-table")
  self._grid = Grid(self._holder, self._choose)
  self._order = []
  self._names = []
  self._say = str
  self._drawn = None
  download = action(tournament.download)
  root = js.document.documentElement
  site = js.location.href.split("#")[0]
  dom.on_button("tournament-files", lambda kind: download(kind, root.lang, site))
  dom.on_click("delete-results", action(tournament.delete_results))
  dom.on_click("restore-results", action(tournament.restore))
  for kind in ("focusin", "pointerover"):
   dom.on_child(self._holder, kind, "button" + CELL, self._label)

 def draw(self, names, say) :
  tournament = self._tournament
  results = tournament.results if tournament.scene == "results" else None
  dom.show("results-card", results is not None)
  dom.show("podium", bool(results and results.is_complete() and results.has_a_bite()))
  is_at_rest = tournament.scene in {"entrants", "results"}
  dom.show("restore-results", is_at_rest and tournament.shelf.replaced is not None)
  dom.set_text("restore-results", say("restore_results"))
  dom.set_text("file-note", say("making_file") if tournament.is_making_file() else "")
  if not results:
   return
  look = (results, results.pairs_played, results.final, names, say("nobody"))
  if look != self._drawn:
   self._drawn = look
   self._names = names
   self._say = say
   self._draw_podium(results)
   self._draw_cross_table(results)
   self._draw_notes(results)

 def _draw_podium(self, results) :
  dom.by_id("podium").replaceChildren()
  for place, bot in results.podium()[:_MOST_ON_THE_PODIUM]:
   step = dom.add(dom.by_id("podium"), "li", f"place-{place}")
   dom.add(step, "span", text=self._names[bot])
   dom.add(step, "b", text=str(place))

 def _draw_cross_table(self, results) :

  self._order = [standing.bot for standing in results.standings()]
  each = results.games_for_a_pair
  dom.set_text("cross-title", self._say("cross_table", name=results.title))
  dom.set_text("cross-help", self._say("how_to_read", games=each))
  self._holder.replaceChildren()
  heads = self._add_row(0, "gridcell", "")
  for col, bot in enumerate(self._order, 1):
   _place(dom.add(heads, "span", text=self._names[bot]), "columnheader", 0, col)
  for row, bot in enumerate(self._order, 1):
   cells = []
   for col, other in enumerate(self._order, 1):
    marks = f'role="gridcell" tabindex="-1" data-row="{row}" data-col="{col}"'
    if results.has_met(bot, other):
     wins = results.wins(bot, other)
     cells.append(f'<button {marks} class="won-{4 * wins // each}">{wins}</button>')
    else:
     cells.append(f"<span {marks}></span>")
   line = self._add_row(row, "rowheader", self._names[bot])
   line.insertAdjacentHTML("beforeend", "".join(cells))
  self._grid.move_to(1, 2, False)

 def _add_row(self, row, role, name) :
  line = dom.add(self._holder, "div")
  line.role = "row"
  _place(dom.add(line, "span", text=name), role, row, 0)
  return line

 def _draw_notes(self, results) :

  is_hidden = self._tournament.hides_names
  dom.fill("result-notes", [] if is_hidden else words.notes(results, self._names, self._say))
  dom.show("fault-list", bool(results.faults) and not is_hidden)
  dom.set_text("fault-title", self._say("first_faults"))
  dom.by_id("faults").replaceChildren()
  for bot in [] if is_hidden else sorted(results.faults):
   item = dom.add(dom.by_id("faults"), "li")
   dom.add(item, "b", text=self._names[bot])
   dom.add(item, "pre", text=results.faults[bot].words(self._say))

 def _choose(self, row, col) :
  if row and col:
   self._open_pair(self._order[row - 1], self._order[col - 1])

 def _label(self, cell) :
  first, second = [self._names[self._order[place - 1]] for place in position(cell)]
  label = self._say("pair_cell", first=first, second=second, wins=cell.textContent)
  cell.title = cell.ariaLabel = label


def _place(cell, role, row, col) :
 cell.role = role
 cell.tabIndex = -1
 cell.setAttribute("data-row", row)
 cell.setAttribute("data-col", col)
`,
"chomp_app/tournament/roster.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.fault import fault_from
from chomp_app.tournament.results import LEVEL_NAMES, MOST_ENTRANTS
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt









MOST_MEGABYTES = 100
MOST_FILES = 20_000
LONGEST_NAME = 60

_ABSENCES = ("left_no_bot", "left_borrows", "left_zip")


class Entry:





 def __init__(self, key, paths) :
  self.key = key
  self.name = key
  self.paths = paths
  self.is_ticked = True
  self.choose(paths[0])

 def choose(self, path) :
  self.path = path
  self.is_checked = False
  self.fault = None


class Roster:


 def __init__(self, name) :
  self.name = name
  self.entries = []
  self.left_out = []

 def add(self, found) :

  entries = {entry.key: entry for entry in self.entries}
  for key, paths in found["entrants"]:
   entries[key] = Entry(key, paths)
  self.entries = [entries[key] for key in sorted(entries)]
  arrived = [key for key, _ in found["entrants"]]
  still_out = [pair for pair in self.left_out if pair[0].split(" (")[0] not in arrived]
  self.left_out = still_out + found["left_out"]

 def choose_file(self, place, path) :
  self.entries[place].choose(path)

 def reasons(self) :

  others = [path for entry in self.entries for path in entry.paths if path != entry.path]
  found = [(name, cause) for name, cause in self.left_out if cause != "left_other_version"]
  return found + [(path, "left_other_version") for path in others]

 def tick(self, place, is_ticked) :
  self.entries[place].is_ticked = is_ticked

 def rename(self, place, text) :
  entry = self.entries[place]
  name = excerpt(" ".join(text.split())[:LONGEST_NAME], LONGEST_NAME).strip()
  entry.name = name if name and name not in LEVEL_NAMES else entry.key

 def note_check(self, news) :
  place, fault = news
  self.entries[place].is_checked = True
  self.entries[place].fault = fault_from(fault) if fault else None

 def checked_count(self) :
  return len([entry for entry in self.entries if entry.is_checked])

 def ticked(self) :
  return [entry for entry in self.entries if entry.is_ticked]

 def check_names(self) :
  names = [entry.name for entry in self.ticked()]
  for name in names:
   if names.count(name) > 1:
    raise TEXTS.refusal("same_names", name=name)


def too_large(name) :
 limits = {"megabytes": MOST_MEGABYTES, "files": MOST_FILES}
 return TEXTS.refusal("class_too_large", name=excerpt(name, 60), **limits)


def absentees(left_out) :
 names = [excerpt(name, LONGEST_NAME) for name, cause in left_out if cause in _ABSENCES]
 return names[:MOST_ENTRANTS]
`,
"chomp_app/tournament/roster_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.tournament.roster import MOST_FILES, MOST_MEGABYTES, Entry, Roster
from chomp_app.tournament.words import fault_words
from gamekit.web import dom








_LONGEST_TEXT = 200
_MOST_LEFT_OUT_SHOWN = 300
_MOST_LEFT_OUT_UNFOLDED = 8


class RosterView:
 def __init__(self, tournament, action) :
  self._tournament = tournament
  self._open_class = action(tournament.open_class)
  self._tick = action(Roster.tick)
  self._rename = action(Roster.rename)
  self._choose_file = action(Roster.choose_file)
  self._roster = None
  self._rows = []
  self._drawn = None
  _on_files("open-class", self._open_class)
  _on_files("open-class-folder", self._open_class)
  _on_files("add-hand-in", action(tournament.add_hand_in))
  for kind in ("dragover", "drop"):
   js.document.addEventListener(kind, self._on_drag)
  js.document.addEventListener("dragleave", lambda _event: _light_up(False))
  dom.on_child(dom.by_id("entrants"), "input", "input, select", self._on_edit)
  dom.on_toggle("with-levels", action(tournament.add_levels))
  dom.on_text("tournament-seed", "input", _LONGEST_TEXT, action(tournament.choose_seed))

 def draw(self, say) :
  tournament = self._tournament
  roster = tournament.roster
  language = js.document.documentElement.lang
  dom.set_text(
  "class-error", tournament.file_error.explain(language) if tournament.file_error else ""
  )
  dom.show("roster", roster is not None and not tournament.hides_names)
  dom.show("roster-hidden", roster is not None and tournament.hides_names)
  dom.show("class-options", roster is not None)
  dom.show("class-progress", tournament.is_checking())
  dom.by_id("with-levels").checked = tournament.has_levels
  if not roster:
   return
  if (roster.entries, language) != self._drawn:
   self._drawn = (roster.entries, language)
   self._roster = roster
   self._build(roster, say)
  self._draw_left_out(roster, say)
  counts = {"checked": roster.checked_count(), "count": len(roster.entries)}
  dom.by_id("class-progress").value = roster.checked_count() / len(roster.entries)
  dom.by_id("class-progress").ariaLabel = say("class_checked", **counts)
  for entry, row in zip(roster.entries, self._rows):
   state = "waiting" if not entry.is_checked else "fault" if entry.fault else "loaded"
   if row.dataset.state != state:
    row.dataset.state = state
    row.lastElementChild.textContent = (
    fault_words(entry.fault, False, say) if entry.fault else ""
    )

 def _build(self, roster, say) :
  dom.set_text(
  "roster-title", say("class_count", name=roster.name, count=len(roster.entries))
  )
  dom.by_id("entrants").replaceChildren()
  self._rows = []
  for place, entry in enumerate(roster.entries):
   row = dom.add(dom.by_id("entrants"), "li")
   row.dataset.place = place
   row.dataset.state = ""
   tick = dom.add(row, "input")
   tick.type = "checkbox"
   tick.checked = entry.is_ticked
   tick.ariaLabel = say("enters", name=entry.key)
   name = dom.add(row, "input")
   name.type = "text"
   name.value = entry.name
   name.placeholder = entry.key
   name.ariaLabel = say("name_for", path=entry.path)
   _add_files(row, entry, say)
   dom.add(row, "pre", "error")
   self._rows.append(row)
  dom.by_id("left-out").open = len(roster.reasons()) <= _MOST_LEFT_OUT_UNFOLDED

 def _draw_left_out(self, roster, say) :
  left_out = roster.reasons()
  dom.show("left-out", bool(left_out))
  dom.set_text("left-out-count", say("class_left_out", count=len(left_out)))
  shown = left_out[:_MOST_LEFT_OUT_SHOWN]
  dom.set_text("left-out-list", "\\n".join([say(cause, name=name) for name, cause in shown]))

 def _on_edit(self, box) :
  place = int(box.parentElement.dataset.place)
  if box.type == "checkbox":
   self._tick(self._roster, place, box.checked)
  elif box.tagName == "SELECT":
   self._choose_file(self._roster, place, box.value)
  else:
   self._rename(self._roster, place, js.guards.boxText(box, _LONGEST_TEXT))

 def _on_drag(self, event) :

  is_open = self._tournament.router.shown() is self._tournament
  if is_open and event.dataTransfer.types.includes("Files"):
   event.preventDefault()
   _light_up(event.type == "dragover")
   if event.type == "drop":
    _read(event.dataTransfer, self._open_class)


def _add_files(row, entry, say) :
 if len(entry.paths) == 1:
  dom.add(row, "span", "note", entry.path)
  return
 chooser = dom.add(row, "select")
 chooser.ariaLabel = say("file_for", name=entry.key)
 shared = _shared_folder(entry.paths)
 for path in entry.paths:
  dom.add(chooser, "option", text=path[len(shared) :]).value = path
 chooser.value = entry.path


def _shared_folder(paths) :

 folder = paths[0].partition("/")[0] + "/"
 return folder if all(path.startswith(folder) for path in paths) else ""


def _on_files(name, take) :
 dom.on_files(name, lambda chooser: _read(chooser, take))


def _read(source, take) :
 js.guards.readFiles(source, MOST_MEGABYTES, MOST_FILES, take)


def _light_up(is_on) :
 dom.by_id("drop-zone").classList.toggle("over", is_on)
`,
"chomp_app/tournament/run.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.fault import fault_from
from chomp_app.tournament.results import LEVEL_NAMES, Results
from chomp_app.tournament.roster import absentees
from chomp_app.tournament.schedule import USUAL_GAMES, varied_starts








class Run:


 def __init__(self, number, roster, has_levels, seed) :
  levels = sorted(LEVEL_NAMES) if has_levels else []
  self.number = number
  self.seed = seed
  self.keys = [entry.key for entry in roster.ticked()] + levels
  names = [entry.name for entry in roster.ticked()] + levels
  self.results = Results(names, varied_starts(USUAL_GAMES // 2, seed), USUAL_GAMES)
  self.playing = []
  self.results.title = roster.name
  self.results.left_out = absentees(roster.left_out)

 def note_pair(self, news) :

  one, other, games, reports = news
  self.playing = [pair for pair in self.playing if pair != (one, other)]
  if not games:
   self.playing.append((one, other))
   return
  self.results.add(one, other, games)
  for bot, (fault, uses_solver) in zip((one, other), reports):
   is_new = fault and bot not in self.results.faults
   self.results.note_bot(bot, fault_from(fault) if is_new else None, uses_solver)
`,
"chomp_app/tournament/saving.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.bots.fault import CAUSES, BotFault, fault_from
from chomp_app.match import LONGEST_SIDE_IN_PAGE
from chomp_app.tournament.results import LEVEL_NAMES, MOST_ENTRANTS, Results, count_games
from chomp_app.tournament.texts import TEXTS
from gamekit.fields import Fields, join_fields, write_flag
from gamekit.saving.store import LONGEST_PART





def write_results(results) :
 pairs = [
 ("starts", ";".join([write_shape(start) for start in results.starts])),
 ("games", str(results.games_for_a_pair)),
 ("title", results.title),
 ("left_out", "\\n".join(results.left_out)),
 ]
 for bot, name in enumerate(results.names):
  own = [("name", name), ("solver", write_flag(bot in results.solver_users))]
  if bot in results.faults:
   own.append(("fault", _write_fault(results.faults[bot])))
  pairs.append((f"bot_{bot}", join_fields(own)))
  pairs.append((f"games_{bot}", ",".join(results.rows[bot]).rstrip(",")))
 if results.final:
  pairs.append(("final", results.final[2]))
 return pairs


def read_results(fields) :
 bots = []
 while fields.has(f"bot_{len(bots)}") and len(bots) < MOST_ENTRANTS + len(LEVEL_NAMES):
  bots.append(Fields(fields.text(f"bot_{len(bots)}"), LONGEST_PART))
 if not bots:
  return None
 starts = [read_shape(text, LONGEST_SIDE_IN_PAGE) for text in fields.items("starts", ";")]
 results = Results([bot.text("name") for bot in bots], starts, fields.number("games", 1, low=1))
 results.title = fields.text("title")
 results.left_out = fields.items("left_out", "\\n")
 _expect(len(bots) >= 2 and len(starts) >= 1)
 for one, own in enumerate(bots):
  results.note_bot(one, own.read("fault", _read_fault), own.flag("solver"))
  for other, text in enumerate(fields.text(f"games_{one}").split(",")):
   if text:
    _expect(other != one and other < len(bots))
    _expect(count_games(text) == results.games_for_a_pair)
    results.add(one, other, text)
 final = fields.text("final")
 if final and results.is_complete():
  _expect(count_games(final) == 2)
  first, second = results.finalists()
  results.final = (first, second, final)
 return results


def _write_fault(fault) :

 last_line = fault.details["trace"].split("\\n")[-1]
 details = fault.details | {"trace": "" if last_line.startswith(" ") else last_line}
 own = [("cause", fault.cause), ("shape", write_shape(fault.shape))]
 return join_fields(own + sorted(details.items()))


def _read_fault(text) :
 if not text:
  return None
 fields = Fields(text, LONGEST_PART)
 cause = fields.choice("cause", CAUSES, "bot_crashed")
 shape = fields.text("shape")
 fault = fault_from({"cause": cause, "details": dict(fields.unread_pairs()), "shape": []})
 fault.shape = read_shape(shape, LONGEST_SIDE_IN_PAGE) if shape else []
 return fault


def _expect(is_sound) :
 if not is_sound:
  raise TEXTS.refusal("damaged_results")
`,
"chomp_app/tournament/schedule.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_solver import after_bite
from gamekit.seeded import Random






_VARIED = (
((4, 5), 0),
((6, 7), 2),
((5, 5), 0),
((3, 5), 1),
((2, 8), 0),
((5, 6), 2),
((4, 6), 2),
((6, 7), 0),
((3, 7), 1),
((5, 7), 1),
)
USUAL_GAMES = 2 * len(_VARIED)
_GROUP = 12


def varied_starts(count, seed) :
 random = Random(seed)
 starts = []
 for number in range(count):
  (rows, cols), bites = _VARIED[number % len(_VARIED)]
  shape = [cols] * rows
  for _ in range(bites):

   bite = 1 + random.below(rows - 1), 2 + random.below(cols - 2)
   if bite[1] < shape[bite[0]]:
    shape = list(after_bite(shape, *bite))
  starts.append(shape)
 return starts


def pairs_in_order(count) :




 group = count if count <= 2 * _GROUP else _GROUP
 pairs = [(low, high) for low in range(count) for high in range(low + 1, count)]
 return sorted(pairs, key=lambda pair: (pair[0] // group, pair[1] // group, sum(pair) % count))
`,
"chomp_app/tournament/shelf.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.tournament.saving import write_results





class Shelf:





 def __init__(self) :
  self.shown = None
  self.replaced = None
  self.fields = []
  self.saved_fields = self.fields
  self._saves_a_finished_one = False

 def put(self, results) :

  if results is self.replaced:
   self.replaced = None
  if (
  self.shown
  and self.shown is not results
  and (_is_finished(self.shown) or not self.replaced)
  ):
   self.replaced = self.shown
  self.shown = results
  self.fields = write_results(results) if results else []
  if not results or _is_finished(results) or not self._saves_a_finished_one:
   self.saved_fields = self.fields
   self._saves_a_finished_one = _is_finished(results)

 def is_saved(self, results) :
  return (write_results(results) if results else []) == self.saved_fields


def _is_finished(results) :
 return results is not None and results.is_complete()
`,
"chomp_app/tournament/standings_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.tournament.words import progress_words
from gamekit.web import dom







class StandingsView:
 def __init__(self) :
  self._body = dom.by_id("standings").lastElementChild
  self._rows = []
  self._drawn = []

 def draw(self, results, names, is_live, say) :
  dom.show("tournament-progress", is_live)
  dom.by_id("games-bar").value = results.pairs_played / results.pair_count()
  dom.set_text("games-played", progress_words(results, "games_played", say))
  if len(names) != len(self._rows):
   self._build(len(names))
  for place, (rank, bot, won, lost, _) in enumerate(results.standings()):
   texts = [str(rank) if won or lost else "", names[bot], str(won), str(lost)]
   if texts != self._drawn[place]:
    self._drawn[place] = texts
    row = self._rows[place]
    row.style.setProperty("--share", f"{100 * won // max(1, won + lost)}%")
    for cell, text in zip(row.children, texts):
     cell.textContent = text

 def _build(self, count) :
  self._body.replaceChildren()
  self._body.style.setProperty("--count", count)
  self._rows = [dom.add(self._body, "tr") for _ in range(count)]
  self._drawn = [None] * count
  for row in self._rows:
   dom.add(row, "td")
   dom.add(row, "th").scope = "row"
   dom.add(row, "td")
   dom.add(row, "td")
`,
"chomp_app/tournament/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots import texts as bot_texts
from chomp_app.bots.sandbox import Errand, Python
from chomp_app.computer.replay import Replay
from chomp_app.match import Match
from chomp_app.mode import Mode
from chomp_app.tournament import status
from chomp_app.tournament.final import Final
from chomp_app.tournament.results import LEVEL_NAMES
from chomp_app.tournament.roster import Roster, too_large
from chomp_app.tournament.run import Run
from chomp_app.tournament.saving import read_results
from chomp_app.tournament.shelf import Shelf
from chomp_app.tournament.texts import TEXTS
from chomp_app.tournament.words import real_names
from gamekit.fields import whole_number, write_flag
from gamekit.language import Phrase, excerpt, worded
from gamekit.seeded import Random












_JOBS = "tournament.cpython.jobs.Jobs."
_REPLAY_SCREEN = "/replay"


class Tournament(Mode):





 texts = TEXTS
 runner = "bots.web.runner.Runner"

 def __init__(self) :
  self.python = Python()
  self.scene = "entrants"
  self.roster = None
  self.file_error = None
  self.has_levels = False
  self.seed = "1"
  self.hides_names = False
  self.run = None
  self.shelf = Shelf()
  self.pair_games = []
  self.game_number = 0
  self._replay = None
  self._final = None
  self._runs = 0
  self._is_adding = False
  self._opening = None
  self._file = None
  self._idle_match = Match()

 @classmethod
 def create(cls, router) :
  router.add_texts(bot_texts.TEXTS)
  return cls()

 @property
 def results(self) :
  return self.shelf.shown

 def leave(self) :
  self.stop()
  self.is_full_screen = False
  self._file = None
  if self.scene in {"final", "replay"}:
   self.show_results()



 def open_class(self, name, files, problem = "") :

  if self.scene == "live":
   raise TEXTS.refusal("stop_first")
  if self._opening and self.roster:
   raise TEXTS.refusal("still_reading", name=self.opening_name())
  self.show_entrants()
  self._is_adding = False
  name = excerpt(name, 60)
  self.file_error = None
  if problem == "too_large":
   self.file_error = too_large(name)
  elif problem:
   self.file_error = TEXTS.refusal("class_unreadable", name=name)
  else:
   self._opening = (name, files)

 def add_hand_in(self, name, files, problem = "") :
  self.open_class(name, files, problem)
  self._is_adding = self.roster is not None

 def show_entrants(self) :
  self.stop()
  self.scene = "entrants"

 def add_levels(self, has_levels) :
  self.has_levels = has_levels

 def choose_seed(self, text) :
  self.seed = text.strip()

 def hide_names(self, hides_names) :
  self.hides_names = hides_names

 def lose_python(self) :

  self.stop()
  if self.scene == "final" and not self._final:
   self.show_results()
  self.roster = self.run = self._file = None

 def opening_name(self) :
  return self._opening[0] if self._opening else ""

 def is_checking(self) :
  return self.roster is not None and self.roster.checked_count() < len(self.roster.entries)

 def can_start(self) :
  ticked = len(self.roster.ticked()) if self.roster else 0
  is_enough = ticked >= (1 if self.has_levels else 2)
  return is_enough and not (self._opening or self.is_checking())



 def start(self) :
  if not (self.roster and self.can_start() and self.scene == "entrants"):
   return
  seed = whole_number(self.seed or "1")
  if seed is None:
   raise TEXTS.refusal("bad_seed")
  self.roster.check_names()
  self._runs += 1
  self.run = Run(self._runs, self.roster, self.has_levels, seed)
  self.scene = "live"

 def stop(self) :
  if self.scene == "live" and self.run:
   self._keep(self.run.results)
   self.scene = "results"

 def can_go_on(self) :
  return self.scene == "results" and self.run is not None and self.run.results is self.results

 def go_on(self) :
  if self.can_go_on():
   self.scene = "live"

 def watch_final(self) :
  if self.results and self.results.final:
   self._final = Final(self.results.final_games(), self.show_results)
   self.scene = "final"



 def show_results(self) :
  self._final = None
  self.scene = "results" if self.results else "entrants"

 def open_pair(self, bot, opponent) :
  if self.results and self.results.has_met(bot, opponent):
   games = self.results.games(bot, opponent)
   self._replay = Replay(games[0].start, games[0].bites)
   self.pair_games = games
   self.game_number = 0
   self.scene = "replay"

 def open_game(self, number) :
  game = self.pair_games[number]
  self._replay = Replay(game.start, game.bites)
  self.game_number = number

 def download(self, kind, lang, site) :
  if self.python.is_out_of_reach():
   raise TEXTS.refusal("bot_no_python")
  self._file = [kind, lang, site]

 def is_making_file(self) :
  return self._file is not None

 def delete_results(self) :
  self._keep(None)
  self.show_results()
  self.router.notify(Phrase("results_deleted"), label="restore_results", action=self.restore)

 def restore(self) :
  if self.shelf.replaced:
   self._keep(self.shelf.replaced)
   self.show_results()

 def shown_results(self) :
  return self.run.results if self.scene == "live" and self.run else self.results

 def names(self, say) :

  results = self.shown_results()
  names = real_names(results, say) if results else []
  if results and self.hides_names:
   random = Random(sum([len(name) for name in results.names]))
   pupils = [bot for bot, name in enumerate(results.names) if name not in LEVEL_NAMES]
   for number in range(len(pupils)):
    bot = pupils.pop(random.below(len(pupils)))
    names[bot] = say("hidden_name", number=number + 1)
  return names



 def replay(self) :
  return self._replay if self.scene == "replay" else None

 def _on_board(self) :
  return self._final.replay if self.scene == "final" and self._final else self.replay()

 def _match(self) :
  replay = self._on_board()
  return replay.match if replay else self._idle_match

 def has_board(self) :
  return self._on_board() is not None

 def bar(self) :
  return self._match().bar

 def size(self) :
  return self._match().size

 def last_bite(self) :
  return self._match().last_bite()

 def bite(self, bite, rest) :
  raise TEXTS.refusal("only_watching")

 def marks(self) :
  replay = self._on_board()
  return replay.marks() if replay else []

 def trap_shown(self) :
  replay = self.replay()
  return replay.missed_trap() if replay else []

 def trap_on_bar(self) :
  return self.trap_shown()

 def ending_shown(self) :
  return "win" if self.scene == "final" and self._final and self._final.is_won() else ""

 def board_look(self) :
  return self.scene, id(self.replay()), self.opening_name(), self.is_full_screen

 def status(self, say) :
  names = self.names(say)
  results = self.shown_results()
  if replay := self.replay():
   first, second = [names[bot] for bot in self.pair_games[self.game_number].players]
   return say("pairing", first=first, second=second), replay.words([first, second], say)
  if self.scene == "final" and self._final:
   return self._final.status(names, say)
  if self.scene == "entrants" or not results:
   return say("tournament_title"), self._entrants_status(say)
  message, detail = status.of_results(self.scene, results, names, say)
  is_stuck = self.scene == "results" and not (results.is_complete() or self.can_go_on())
  return message, detail + " " + say("cannot_go_on") if is_stuck else detail

 def _entrants_status(self, say) :
  if self._opening and not self.python.is_out_of_reach():
   return say("class_reading", name=self.opening_name())
  if self.is_checking():
   return say("class_checking")
  return status.of_roster(self.roster, self.can_start(), self.has_levels, say)

 def task(self) :
  if self.scene == "final" and self._final:
   return self._final.task()
  replay = self.replay()
  return replay.task() if replay else None

 def errand(self) :
  run = self.run
  if self._opening:
   name, files = self._opening
   return Errand(_JOBS + "read", [name, self._is_adding], self._take_class, parcel=files)
  if self._file:
   return Errand(_JOBS + "file", self._file, self._take_file, parcel=self.shelf.fields)
  if self.roster and self.is_checking():
   chosen = [[entry.key, entry.path] for entry in self.roster.entries]
   return Errand(_JOBS + "check", [chosen], lambda _nothing: None, self.roster.note_check)
  if run and self.scene == "live":
   arguments = [run.number, run.keys, run.seed]
   return Errand(_JOBS + "play", arguments, self._take_table, run.note_pair)
  if run and run.results.is_complete():
   finalists = list(run.results.finalists())
   return Errand(_JOBS + "final", finalists, self._take_final)
  return None

 def _take_class(self, found) :
  name = self.opening_name()
  self._opening = None
  if "refusal" in found:
   self.file_error = worded(found["refusal"])
   return
  if not (self.roster and self._is_adding):
   self.roster = Roster(name)
  self.roster.add(found)
  self.run = None

 def _take_file(self, _name) :
  self._file = None

 def _take_table(self, _nothing) :
  assert self.run
  self._keep(self.run.results)
  self._final = None
  self.scene = "final"
  if not self.run.results.has_a_bite():
   self.run = None
   self.show_results()

 def _take_final(self, games) :
  assert self.run
  results = self.run.results
  one, other = results.finalists()
  results.final = (one, other, games)
  self.run = None
  if results is self.results:
   self._keep(results)
  if self.scene == "final":
   self.watch_final()



 def screen_name(self) :
  return self.visit + (_REPLAY_SCREEN if self.scene == "replay" else "")

 def open_screen(self, name, fields) :
  self.visit = name.replace(_REPLAY_SCREEN, "")
  if name.endswith(_REPLAY_SCREEN) and self._replay and self.scene == "results":
   self.scene = "replay"
  elif not name.endswith(_REPLAY_SCREEN) and self.scene == "replay":
   self.show_results()

 def save_fields(self) :
  own = [("hidden_names", write_flag(self.hides_names))]
  return own + self.shelf.saved_fields

 def read_save(self, fields) :
  hides_names = fields.flag("hidden_names")
  results = read_results(fields)

  def put_in_force() :
   self.hides_names = hides_names
   if not self.shelf.is_saved(results):
    self._keep(results)
    if self.scene != "live" and not (self.scene == "entrants" and self.roster):
     self.show_results()

  return put_in_force

 def merge_save(self, fields) :

  if not self.results:
   return self.read_save(fields)
  fields.flag("hidden_names")
  results = read_results(fields)

  def put_in_force() :
   if results and not self.shelf.is_saved(results):
    self.shelf.replaced = results

  return put_in_force

 def _keep(self, results) :

  if results is not self.results:
   self._replay = None
  self.shelf.put(results)
  keys = [key for key, _ in self.shelf.saved_fields if key.startswith("games_")]
  self.save_parts = {key: (key,) for key in keys}
`,
"chomp_app/tournament/status.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.tournament.results import LEVEL_NAMES
from chomp_app.tournament.words import progress_words







def of_roster(roster, can_start, has_levels, say) :
 if not roster:
  return say("class_help")
 if not can_start:
  return say("class_too_few")
 count = len(roster.ticked()) + (len(LEVEL_NAMES) if has_levels else 0)
 faults = len([entry for entry in roster.ticked() if entry.fault])
 return say("class_has_faults" if faults else "class_ready", count=count, faults=faults)


def of_results(scene, results, names, say) :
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
`,
"chomp_app/tournament/texts.py": `

from chomp_app.bots import texts
from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"no_folder": "Cannot read the folder {name}: {cause}.", "uses_solver": "These import Chomp\\'s own solver: {names}.", "not_entered": "Left out: {names}.", "cannot_load": "It could not be loaded, and forfeits every game.", "first_faults": "First faults", "how_to_read": "Each cell shows how many of {games} games the row\\'s bot won against the column\\'s. Choose one to replay its games.", "pairing": "{first} against {second}", "nobody": "Nobody", "by_forfeit": "{name}, by forfeit", "too_many_bots": "A tournament takes at most {limit} bots, and {name} has {count}.", "tournament_title": "Chomp tournament", "game_code_help": "Replay opens a game at its start, and › under Moves steps through it. A code can be pasted into “Open a game code or link” in any copy of Chomp.", "back_to_table": "Back to the table", "column_rank": "Rank", "column_bot": "Bot", "column_won": "Won", "column_lost": "Lost", "column_forfeited": "Forfeited", "column_start": "Start", "column_starter": "Moves first", "column_winner": "Winner", "column_replay": "Replay", "column_code": "Game code", "part_tournament": "the tournament\\'s results", "part_games": "some games of the tournament", "damaged_results": "The results are damaged.", "too_few_bots": "A tournament needs two bots, and {name} has {count}. A bot is a file that defines choose_bite.", "class_too_large": "{name} was not opened, since it holds more than {megabytes} MB or {files} files. Unpack it, and take out large files such as videos.", "bad_zip": "{name} is damaged, or is no zip file. Download it again.", "class_unreadable": "{name} is empty or cannot be read.", "left_no_bot": "{name} is left out, since no function choose_bite was found.", "left_other_version": "{name} is left out, since another of that pupil\\'s bots plays.", "left_borrows": "{name} is left out, since it only imports somebody else\\'s choose_bite.", "left_zip": "{name} is left out, since it is a zip beside other code or cannot be opened. Unpack it to let it enter.", "left_rules": "{name} is left out, since all bots get Chomp\\'s own copy of it.", "left_outside": "{name} is left out, since its path leads out of the zip.", "left_too_large": "{name} is left out, since a hand-in may take at most 20 MB.", "left_unreadable": "{name} is left out, since it is damaged or locked.", "yardstick_easy": "Computer: easy", "yardstick_medium": "Computer: medium", "yardstick_perfect": "Computer: perfect", "no_games": "No game could be played, since no bot took a bite.", "stopped_after": "It was stopped after {played} of {games} games.", "games_played": "{played} of {games} games", "class_help": "Open the class\\'s hand-ins. They never leave this device.", "class_reading": "Reading {name}…", "class_checking": "Loading each bot, to see that it runs…", "class_ready": "{count} bots are ready. Press Start.", "class_has_faults": "Of {count} bots, {faults} cannot load and would forfeit every game.", "class_too_few": "A tournament needs two bots. Tick more, or add the computer\\'s levels.", "class_count": "Bots in {name}: {count}", "class_checked": "{checked} of {count} loaded", "class_left_out": "Left out: {count}", "enters": "{name} enters", "name_for": "Name for {path}", "same_names": "Two bots are called {name}. Rename one of them.", "bad_seed": "The seed must be a whole number of up to nine digits.", "hidden_name": "Bot {number}", "all_play_all": "All play all, {games} games for each pair.", "the_final": "The final", "final_coming": "{first} meets {second}.", "final_score": "{first} {wins}–{losses} {second}", "final_game": "Final, game {number} of 2. {words}", "champion": "{name} wins the tournament!", "champions": "{count} bots share the title!", "final_won": "The final: {first} {wins}–{losses} {second}.", "final_drawn": "The final was drawn, {first} {wins}–{losses} {second}, so the table stands.", "cross_table": "Cross table of {name}", "cannot_go_on": "To play the rest, start a new tournament.", "stop_first": "A tournament is under way. Press Stop first.", "still_reading": "{name} is still being read. Try again in a moment.", "file_for": "Which file plays for {name}", "class_has_none": "No bot was found in {name}. {reason}", "pair_cell": "{first} against {second}: {wins} won", "game_entry": "{start}, {first} starts. Winner: {winner}", "only_watching": "Here the bots bite. Step through the game with the arrows.", "making_file": "Making the file…", "results_deleted": "The results were deleted.", "restore_results": "Bring back the earlier results"}')






















































































SWEDISH = __import__('ujson').loads('{"no_folder": "Det går inte att läsa mappen {name}: {cause}.", "uses_solver": "De här importerar Chomps egen lösare: {names}.", "not_entered": "Inte med: {names}.", "cannot_load": "Den gick inte att ladda och förlorar alla partier på walkover.", "first_faults": "Varje bots första fel", "how_to_read": "Varje ruta visar hur många av {games} partier radens bot vann mot kolumnens. Välj en för att spela upp partierna.", "pairing": "{first} mot {second}", "nobody": "Ingen", "by_forfeit": "{name}, på walkover", "too_many_bots": "En turnering kan ha högst {limit} botar, och {name} har {count}.", "tournament_title": "Chomp-turnering", "game_code_help": "Spela upp öppnar partiet från början, och › under Drag stegar igenom det. En kod kan klistras in under ”Öppna en spelkod eller länk” i varje kopia av Chomp.", "back_to_table": "Tillbaka till tabellen", "column_rank": "Plats", "column_bot": "Bot", "column_won": "Vunna", "column_lost": "Förlorade", "column_forfeited": "Walkover", "column_start": "Start", "column_starter": "Börjar", "column_winner": "Vinnare", "column_replay": "Spela upp", "column_code": "Spelkod", "part_tournament": "turneringens resultat", "part_games": "några av turneringens partier", "damaged_results": "Resultaten är skadade.", "too_few_bots": "En turnering kräver två botar, och {name} har {count}. En bot är en fil som definierar choose_bite.", "class_too_large": "{name} öppnades inte, eftersom den innehåller mer än {megabytes} MB eller {files} filer. Packa upp den och ta bort stora filer, till exempel filmer.", "bad_zip": "{name} är skadad eller är ingen zip-fil. Ladda ner den igen.", "class_unreadable": "{name} är tom eller går inte att läsa.", "left_no_bot": "{name} är inte med, eftersom ingen funktion choose_bite hittades.", "left_other_version": "{name} är inte med, eftersom en annan av den elevens botar spelar.", "left_borrows": "{name} är inte med, eftersom den bara importerar någon annans choose_bite.", "left_zip": "{name} är inte med, eftersom det är en zip-fil bredvid annan kod eller inte går att öppna. Packa upp den om den ska vara med.", "left_rules": "{name} är inte med, eftersom alla botar får Chomps egen kopia av den.", "left_outside": "{name} är inte med, eftersom sökvägen leder ut ur zip-filen.", "left_too_large": "{name} är inte med, eftersom en inlämning får ta högst 20 MB.", "left_unreadable": "{name} är inte med, eftersom den är skadad eller låst.", "yardstick_easy": "Dator: lätt", "yardstick_medium": "Dator: medel", "yardstick_perfect": "Dator: perfekt", "no_games": "Inget parti gick att spela, eftersom ingen bot tog någon tugga.", "stopped_after": "Den stoppades efter {played} av {games} partier.", "games_played": "{played} av {games} partier", "class_help": "Öppna klassens inlämningar. De lämnar aldrig den här enheten.", "class_reading": "Läser {name}…", "class_checking": "Laddar varje bot för att se att den fungerar…", "class_ready": "{count} botar är klara. Tryck på Starta.", "class_has_faults": "Av {count} botar går {faults} inte att ladda och skulle förlora allt på walkover.", "class_too_few": "En turnering kräver två botar. Kryssa i fler, eller lägg till datorns nivåer.", "class_count": "Botar i {name}: {count}", "class_checked": "{checked} av {count} laddade", "class_left_out": "Inte med: {count}", "enters": "{name} deltar", "name_for": "Namn för {path}", "same_names": "Två botar heter {name}. Byt namn på en av dem.", "bad_seed": "Slumpfröet måste vara ett heltal med högst nio siffror.", "hidden_name": "Bot {number}", "all_play_all": "Alla möter alla, {games} partier för varje par.", "the_final": "Finalen", "final_coming": "{first} möter {second}.", "final_score": "{first} {wins}–{losses} {second}", "final_game": "Finalen, parti {number} av 2. {words}", "champion": "{name} vinner turneringen!", "champions": "{count} botar delar på segern!", "final_won": "Finalen: {first} {wins}–{losses} {second}.", "final_drawn": "Finalen slutade oavgjort, {first} {wins}–{losses} {second}, så tabellen gäller.", "cross_table": "Korstabell för {name}", "cannot_go_on": "Starta en ny turnering för att spela resten.", "stop_first": "En turnering pågår. Tryck först på Stoppa.", "still_reading": "{name} läses fortfarande. Försök igen om en stund.", "file_for": "Vilken fil som spelar för {name}", "class_has_none": "Ingen bot hittades i {name}. {reason}", "add_hand_in": "Lägg till en sen inlämning", "pair_cell": "{first} mot {second}: {wins} vunna", "game_entry": "{start}, {first} börjar. Vinnare: {winner}", "only_watching": "Här är det botarna som tuggar. Stega genom partiet med pilarna.", "making_file": "Skapar filen…", "results_deleted": "Resultaten togs bort.", "restore_results": "Ta tillbaka de tidigare resultaten", "start_tournament": "Starta", "stop_tournament": "Stoppa", "go_on": "Fortsätt", "skip_final": "Till prispallen", "watch_final": "Se finalen igen", "new_tournament": "Ny turnering", "last_results": "Senaste resultaten", "projector": "Helskärm", "hide_names": "Dölj namnen", "drop_class": "Släpp nedladdningen från Canvas, Moodle, Teams, Blackboard eller GitHub Classroom här.", "open_class": "Välj en zip eller filer", "open_folder": "Välj en mapp", "with_levels": "Lägg till datorns tre nivåer", "tournament_seed": "Slumpfrö", "standings": "Ställning", "podium": "Prispall", "download_csv": "Ladda ner CSV", "download_html": "Ladda ner HTML", "delete_results": "Ta bort resultaten", "pair_games": "Partier", "names_hidden": "Namnen är dolda. Ta bort krysset vid Dölj namnen för att se listan."}')
















































































































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/tournament/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.projector_view import ProjectorButton
from chomp_app.computer.replay_view import ReplayView
from chomp_app.tournament import words
from chomp_app.tournament.results_view import ResultsView
from chomp_app.tournament.roster_view import RosterView
from chomp_app.tournament.standings_view import StandingsView
from gamekit.web import dom







class TournamentView:
 def __init__(self, tournament, action) :
  self._tournament = tournament
  self._roster_view = RosterView(tournament, action)
  self._standings_view = StandingsView()
  self._results_view = ResultsView(tournament, action)
  self._replay_view = ReplayView(tournament, tournament.replay, action)
  self._projector = ProjectorButton("projector", tournament, action)
  self._games_drawn = None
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
  ("retry-tournament", lambda: tournament.python.retry()),
  ):
   dom.on_click(name, action(method))
  dom.on_toggle("hide-names", action(tournament.hide_names))
  dom.on_button("pair-games", lambda number: open_game(int(number)))

 def draw(self, say) :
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

 def _draw_python(self, say) :
  tournament = self._tournament
  python = tournament.python
  is_needed = tournament.scene == "entrants" or tournament.is_making_file()
  dom.show(
  "tournament-python", python.is_out_of_reach() or (is_needed and python.state != "ready")
  )
  dom.set_text("tournament-python-note", python.words(say))
  dom.show("retry-tournament", python.is_out_of_reach())

 def _draw_games(self, names, say) :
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
`,
"chomp_app/tournament/words.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.match import size_of, write_size
from chomp_app.tournament.results import LEVEL_NAMES







def real_names(results, say) :
 return [
 say("yardstick_" + LEVEL_NAMES[name]) if name in LEVEL_NAMES else name
 for name in results.names
 ]


def notes(results, names, say) :

 solver_users = ", ".join([names[bot] for bot in results.solver_users])
 lines = [] if results.is_complete() else [progress_words(results, "stopped_after", say)]
 if solver_users:
  lines.append(say("uses_solver", names=solver_users))
 if results.left_out:
  lines.append(say("not_entered", names=", ".join(results.left_out)))
 return lines


def progress_words(results, key, say) :
 each = results.games_for_a_pair
 return say(key, played=results.pairs_played * each, games=results.pair_count() * each)


def fault_words(fault, can_load, say) :
 return fault.words(say) if can_load else say("cannot_load") + "\\n" + fault.words(say)


def start_words(start) :
 return write_size(size_of(start)) if start[0] == start[-1] else write_shape(start)


def winner_words(game, names, say) :
 if game.winner is None:
  return say("nobody")
 name = names[game.winner]
 return say("by_forfeit", name=name) if game.is_forfeit else name
`,
"chomp_app/web/__init__.py": `pass
`,
"chomp_app/web/page.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.view import BarView
from chomp_app.modes import entry_of, load_class
from chomp_app.router import Router
from chomp_app.texts import TEXTS
from gamekit.state import Task
from gamekit.web import dom
from gamekit.web.match_page import MatchPage
















_DATE_CHECK_MS = 1000


class ChompPage(MatchPage):


 def __init__(self, print_bar, printed = None) :
  router = self._router = Router(dom.new_seed(), js.guards.today())
  super().__init__("chomp", TEXTS, "chomp_app.computer.ai", router)
  self.show_bite = self.action(router.take_bite)
  self.show_refusal = self.action(router.refuse_bite)
  self._bar_view = BarView(print_bar, self.action(router.preview), printed)
  self._views = {}
  self._runner = None
  self._trap_drawn = None
  switch = self.action(router.switch)
  body = js.document.body
  dom.on_child(body, "click", "[data-opens]", lambda button: switch(button.dataset.opens))
  dom.on_child(body, "click", "[data-to-bar]", lambda _button: self._bar_view.take_focus())
  dom.on_toggle("flip", self.action(router.flip))
  dom.on_toggle("hide-labels", self.action(router.hide_labels))
  dom.on_click("end-reminder", self.action(router.end_reminders))
  dom.on_click("mute", self.action(router.toggle_mute))

  js.document.addEventListener("visibilitychange", lambda _event: self.catch_up())
  js.window.addEventListener("focus", lambda _event: self.catch_up())

 def action(self, method) :

  act = super().action(method)

  def act_and_reveal(*arguments) :
   before = self._look()
   mode = self._router.mode
   act(*arguments)
   if self._router.mode != mode:
    js.window.scrollTo(0, 0)
   elif self._look() != before or self._router.remark:
    js.guards.reveal(dom.by_id("table"), "nearest")

  return act_and_reveal

 @property
 def gameboard(self) :
  return self._router.shown().bar()

 def begin(self) :
  self._router.is_shown = True
  super().begin()
  js.window.setInterval(self._check_date, _DATE_CHECK_MS)

 def say(self, key, **values) :
  return super().say(self._router.wording(key), **values)

 def draw_match(self) :
  router = self._router
  mode = router.shown()
  self._draw_frame()
  self._draw_reminder()
  self._draw_status()
  self._bar_view.set_look(router.is_flipped, router.hides_labels)
  self._bar_view.draw(mode, self.say, mode.ending_shown(), router.is_muted)
  view = entry_of(router.mode).view
  if view not in self._views:
   self._views[view] = load_class(view)(mode, self.action)
   self.draw_notices()
  self._views[view].draw(self.say)

 def advance(self) :

  mode = self._router.shown()
  if mode.runner and not self._runner:
   self._runner = load_class(mode.runner)(self._pass_on, self.draw)
  if self._runner:
   self._runner.follow(mode if mode.runner else None)
  super().advance()

 def _check_date(self) :
  if self._router.today != js.guards.today():
   self.catch_up()

 def catch_up(self) :

  if self._router.is_shown and self._router.today != js.guards.today():
   before = self._look()
   has_news = super().catch_up()
   self.draw()
   return has_news or self._look() != before
  return super().catch_up()

 def _pass_on(self, then, answer) :
  self.catch_up()
  self.finish_task(Task(then=then), answer)

 def _draw_status(self) :
  router = self._router
  mode = router.shown()
  message, detail = mode.status(self.say)
  says_rule = not (router.has_bitten or router.remark) and mode.needs_rule()
  self.show_status(message, "" if says_rule and not mode.last_bite() else detail)
  headline = mode.headline(self.say)
  dom.set_text("headline", headline)
  dom.by_id("message").ariaHidden = "true" if headline else None
  dom.show("rule", says_rule)
  trap = mode.trap_shown()
  look = (trap, router.is_flipped, self.language)
  if look != self._trap_drawn:
   self._trap_drawn = look
   dom.by_id("trap").replaceChildren()
   if trap:
    from chomp_app.board.picture_view import draw_trap

    draw_trap(dom.by_id("trap"), trap, router.is_flipped, self.say)

 def _draw_reminder(self) :
  reminder = self._router.reminder()
  dom.show("reminder", reminder is not None)
  if reminder:
   name, words = reminder
   dom.by_id("follow-reminder").dataset.opens = name
   dom.set_text("follow-reminder", self.in_words(words))

 def _draw_frame(self) :
  router = self._router
  mode = router.shown()
  game = dom.by_id("game")
  if game.dataset.mode != router.mode:
   game.dataset.mode = router.mode
   self._show_controls(router.mode, router.tab())
  if game.dataset.ending != mode.ending_shown():
   game.dataset.ending = mode.ending_shown()
  classes = js.document.documentElement.classList
  if classes.contains("projected") and not mode.is_full_screen:
   js.guards.fullScreen(False)
  classes.toggle("projected", mode.is_full_screen)
  classes.toggle("chomp-alone", router.hides_games)
  dom.press("mute", router.is_muted)
  dom.by_id("flip").checked = router.is_flipped
  dom.by_id("hide-labels").checked = router.wants_no_labels()
  dom.set_text("rule", self.say("rule_line"))
  dom.set_text("rule-bite", self.say("rule_bite"))
  dom.set_text("rule-poison", self.say("rule_poison"))
  dom.show("share", mode.has_link())

 def _show_controls(self, name, tab) :

  for element in dom.find_all("[data-in]"):
   places = element.getAttribute("data-in").split()
   element.classList.toggle("away", name not in places and tab + "-tab" not in places)
  for button in dom.find_all("[data-opens][aria-pressed]"):
   opens = button.dataset.opens
   is_open = entry_of(opens).tab == tab if button.closest("#modes") else opens == name
   button.ariaPressed = "true" if is_open else "false"

 def _look(self) :
  router = self._router
  mode = router.shown()
  return mode.board_look(), mode.trap_shown(), router.is_flipped, router.hides_labels
`,
"chomp_app/worksheet/__init__.py": `pass
`,
"chomp_app/worksheet/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.board.notation import write_shape
from chomp_app.board.position_lists import read_positions, write_positions
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.puzzle import Puzzle, next_puzzle, sole_winning_bite
from chomp_app.modes import entry_of
from chomp_app.worksheet.texts import TEXTS
from chomp_solver import after_bite, winning_bites
from gamekit.fields import whole_number
from gamekit.language import Refusal
from gamekit.seeded import Random








POSITIONS = 6

BLANK_BARS = {
"easy": ((2, 4), (3, 3), (3, 4)),
"medium": ((2, 6), (4, 4), (4, 6)),
"hard": ((3, 7), (5, 5), (6, 7)),
}


class Worksheet(Boardless):


 texts = TEXTS
 screen_keys = (
 "sheet",
 "sheet_level",
 "sheet_series",
 "sheet_positions",
 "sheet_bars",
 "sheet_blanks",
 )

 def __init__(self) :
  self.level = "easy"
  self.seed = 1
  self.series = 2
  self.own_lists = {"positions": [], "bars": []}
  self.has_blank_bars = True
  self.faults = {}

 def set_level(self, level) :
  self.level = level

 def set_seed(self, text) :
  seed = whole_number(text.strip())
  if seed is None:
   raise TEXTS.refusal("not_a_seed")
  self.seed = seed

 def choose_level(self, level) :
  self.set_level(level)
  self.series = 2

 def show_blank_bars(self, is_shown) :
  self.has_blank_bars = is_shown
  self.faults.pop("bars", None)

 def fill_in(self, box, text) :

  self.faults.pop(box, None)
  try:
   if box == "seed":
    before = self.seed
    self.set_seed(text)
    if self.seed != before:
     self.series = 2
   else:
    self.own_lists[box] = read_positions(text)
  except Refusal as cause:
   self.faults[box] = cause

 def status(self, say) :
  key = "sheet_title_first" if (self.level, self.series) == ("easy", 1) else "sheet_title"
  if self.own_lists["positions"]:
   key = "sheet_title_own"
  return say(key, level=say("level_" + self.level), seed=self.seed), ""

 def link_fields(self) :
  is_series_needed = self.level == "easy" and not self.own_lists["positions"]
  return [
  pair for pair in self.save_fields() if is_series_needed or pair[0] != "sheet_series"
  ]

 def read_link(self, fields) :
  if fields.has("level") and not fields.has("puzzle"):
   raise TEXTS.refusal("not_sheet_level")
  has_sheet = entry_of("worksheet").is_named_in(fields)
  return self.read_save(fields) if has_sheet else super().read_link(fields)

 def save_fields(self) :
  return [
  ("sheet", self.seed),
  ("sheet_level", self.level),
  ("sheet_series", self.series),
  ("sheet_positions", write_positions(self.own_lists["positions"])),
  ("sheet_bars", write_positions(self.own_lists["bars"])),
  ("sheet_blanks", "" if self.has_blank_bars else "off"),
  ]

 def read_save(self, fields) :
  series = fields.number("sheet_series", 2, low=1, high=2)
  own = {box: fields.read("sheet_" + box, read_positions) for box in ("positions", "bars")}
  level = fields.choice("sheet_level", sorted(BLANK_BARS), "easy")
  seed = fields.number("sheet", 1)
  has_blank_bars = fields.choice("sheet_blanks", ("on", "off"), "on") == "on"

  def put_in_force() :
   self.level = level
   self.seed = seed
   self.series = series
   self.own_lists = own
   self.has_blank_bars = has_blank_bars
   self.faults = {}

  return put_in_force

 def puzzles(self) :
  is_wide = (self.level, self.series) == ("easy", 2)
  found = _easy_puzzles(self.seed) if is_wide else _puzzles_of(self.level, self.seed)
  return sorted(found, key=lambda puzzle: (sum(puzzle.shape), puzzle.shape))

 def tasks(self) :

  own = [(shape, winning_bites(shape)) for shape in self.own_lists["positions"]]
  return own or [(puzzle.shape, [puzzle.solution]) for puzzle in self.puzzles()]

 def blank_bars(self) :

  if not self.has_blank_bars:
   return []
  bars = self.own_lists["bars"] or [[cols] * rows for rows, cols in BLANK_BARS[self.level]]
  return bars * 2 if len(bars) <= 3 else bars

 def fault(self) :
  return self.faults[min(self.faults)] if self.faults else None

 def has_link(self) :
  return not self.faults


def _puzzles_of(level, seed) :
 found = []
 for index in range(POSITIONS):
  seen = [write_shape(puzzle.shape, "") for puzzle in found]
  if puzzle := next_puzzle(level, 100 * seed + 10 * index, seen):
   found.append(puzzle)
 return found


def _easy_puzzles(seed) :

 random = Random(seed)
 found = {}
 while len(found) < POSITIONS:
  width = 2 + random.below(5)
  lower = sorted([random.below(width + 1) for _ in range(1 + random.below(4))], reverse=True)
  shape = [length for length in [width] + lower if length]
  bite = sole_winning_bite(shape, True) if 4 <= sum(shape) <= 12 else None
  if bite and is_taught(after_bite(shape, *bite)):
   found[key_of(shape)] = Puzzle(shape)
 return list(found.values())
`,
"chomp_app/worksheet/texts.py": `

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
"not_a_seed": "The sheet's number must be a whole number of up to nine digits.",
"sheet_title": "Chomp: {level}, sheet {seed}",
"sheet_title_first": "Chomp: {level}, sheet {seed} (first series)",
"sheet_title_own": "Chomp: worksheet",
"sheet_solve_own": "It is your turn. Cross every bite that wins, or write “trap” if none does.",
"sheet_trap": "A trap: no bite wins.",
"sheet_name": "Name:",
"not_sheet_level": "A worksheet's level is given as “sheet_level”, and not as “level”.",
"sheet_poison": "Nobody may choose the poisoned block, with the skull. Whoever leaves only "
"that block wins.",
"sheet_play": "Play with a friend. Shade what you eat.",
"sheet_solve": "It is your turn, and exactly one bite wins. Cross it, and be ready to answer "
"every reply.",
"sheet_answers": "Answers: each cross is a winning bite, and the white blocks are the trap "
"that it leaves.",
"part_worksheet": "the worksheet",
}

SWEDISH = {
"not_a_seed": "Bladets nummer måste vara ett heltal med högst nio siffror.",
"sheet_title": "Chomp: {level}, blad {seed}",
"sheet_title_first": "Chomp: {level}, blad {seed} (första serien)",
"sheet_title_own": "Chomp: arbetsblad",
"sheet_solve_own": "Det är din tur. Kryssa för varje tugga som vinner, eller skriv ”fälla” om "
"ingen gör det.",
"sheet_trap": "En fälla: ingen tugga vinner.",
"sheet_name": "Namn:",
"not_sheet_level": "Ett arbetsblads nivå anges med ”sheet_level”, inte med ”level”.",
"sheet_poison": "Ingen får välja det förgiftade blocket med dödskallen. Den som bara lämnar "
"kvar det blocket vinner.",
"sheet_play": "Spela med en kompis. Skugga det du äter.",
"sheet_solve": "Det är din tur, och exakt en tugga vinner. Kryssa för den och var beredd att "
"bemöta varje svar.",
"sheet_answers": "Facit: varje kryss är en vinnande tugga, och de vita blocken är fällan som "
"blir kvar.",
"part_worksheet": "arbetsbladet",
"sheet_positions": "Egna ställningar att lösa",
"sheet_bars": "Egna kakor att spela på",
"seed": "Blad nummer",
"with_bars": "Tomma kakor att spela på",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
`,
"chomp_app/worksheet/view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.picture_view import picture
from chomp_app.board.position_lists import LONGEST_LIST, write_positions
from chomp_app.match import size_of
from gamekit.web import dom







_BOXES = {"seed": "seed", "positions": "sheet-positions", "bars": "sheet-bars"}


class SheetView:
 def __init__(self, sheet, action) :
  self._sheet = sheet
  self._drawn = None
  self._fill_in = action(sheet.fill_in)
  for box, name in _BOXES.items():
   dom.by_id(name).addEventListener("change", lambda _event, box=box: self._take(box))
  js.window.addEventListener("beforeprint", self._take_what_is_being_typed)
  dom.on_toggle("with-bars", action(sheet.show_blank_bars))
  dom.on_change("sheet-level", action(sheet.choose_level))
  dom.print_on_click("print")

 def draw(self, say) :
  sheet = self._sheet
  fault = sheet.fault()
  language = js.document.documentElement.lang
  dom.set_text("seed-error", fault.explain(language) if fault else "")
  dom.enable("print", not fault)
  look = (sheet.save_fields(), sorted(sheet.faults), sheet.router.is_flipped, language)
  if look != self._drawn:
   self._drawn = look
   self._draw_boxes()
   dom.by_id("sheet").replaceChildren()
   if not fault:
    self._draw_pages(say)

 def _take(self, box) :
  self._fill_in(box, js.guards.boxText(dom.by_id(_BOXES[box]), LONGEST_LIST + 1))

 def _take_what_is_being_typed(self, _event) :

  for box, name in _BOXES.items():
   if dom.by_id(name).isSameNode(js.document.activeElement):
    self._take(box)

 def _draw_boxes(self) :

  sheet = self._sheet
  texts = {box: write_positions(shapes, "; ") for box, shapes in sheet.own_lists.items()}
  texts["seed"] = str(sheet.seed)
  dom.by_id("sheet-level").value = sheet.level
  dom.by_id("with-bars").checked = sheet.has_blank_bars
  dom.by_id("sheet-bars").disabled = not sheet.has_blank_bars
  for box, name in _BOXES.items():
   dom.by_id(name).ariaInvalid = "true" if box in sheet.faults else None
   if box not in sheet.faults:
    dom.by_id(name).value = texts[box]

 def _draw_pages(self, say) :
  sheet = self._sheet
  title, _ = sheet.status(say)
  questions, answers = (dom.add(dom.by_id("sheet"), "section") for _ in range(2))
  dom.add(questions, "h2", text=title)
  dom.add(questions, "p", "name-line", say("sheet_name"))
  dom.add(questions, "p", text=say("rule_bite") + " " + say("sheet_poison"))
  if shapes := sheet.blank_bars():
   bars = _part(questions, say("sheet_play"))
   for shape in shapes:
    self._add_figure(bars, "", shape)
  tasks = _part(
  questions, say("sheet_solve_own" if sheet.own_lists["positions"] else "sheet_solve")
  )
  dom.add(answers, "h2", text=title)
  solutions = _part(answers, say("sheet_answers"))
  for number, (shape, bites) in enumerate(sheet.tasks(), 1):
   self._add_figure(tasks, f"{number}.", shape)
   for index, bite in enumerate(bites):
    letter = chr(ord("a") + index) if len(bites) > 1 else ""
    self._add_figure(solutions, f"{number}{letter}.", shape, bite)
   if not bites:
    figure = self._add_figure(solutions, f"{number}.", shape)
    dom.add(figure, "p", text=say("sheet_trap"))

 def _add_figure(
 self, part, caption, shape, bite = None
 ) :
  figure = dom.add(part, "figure")
  if caption:
   dom.add(figure, "figcaption", text=caption)
  picture(figure, shape, size_of(shape), self._sheet.router.is_flipped, bite)
  return figure


def _part(page, heading) :
 dom.add(page, "h3", text=heading)
 return dom.add(page, "div")
`,
"chomp_core.py": `"""The rules of Chomp. The same file runs under CPython and in the page.

A *bar* is a list of rows, top first, and a row is a list of block labels.
A *bite* is a (row, col) pair, counted from 0. The block at (0, 0) is poisoned.
"""

ROWS = 6
COLS = 7
POISON = "P"


def block_label(row: int, col: int, rows: int, cols: int) -> str:
    """Name a block by its row and column, counted from 1: '23', or '2-3' if a side is over 9."""
    separator = "-" if max(rows, cols) > 9 else ""
    return f"{row + 1}{separator}{col + 1}"


def create_chocolate_bar(rows: int, cols: int) -> list[list[str]]:
    """Return a whole bar, or raise a ValueError if it would have no block."""
    if rows < 1 or cols < 1:
        raise ValueError(f"a bar needs at least one row and one column, not {rows}x{cols}")
    bar = [[block_label(row, col, rows, cols) for col in range(cols)] for row in range(rows)]
    bar[0][0] = POISON
    return bar


def has_block(bar: list[list[str]], row: int, col: int) -> bool:
    """Tell whether the block at (row, col) is still there."""
    return 0 <= row < len(bar) and 0 <= col < len(bar[row])


def chomp(bar: list[list[str]], row: int, col: int) -> list[list[str]]:
    """Return what is left when (row, col) is eaten, with all below it and to its right.

    \`bar\` stays as it is, and no row of the result is empty. A bad bite raises a ValueError.
    """
    if row < 0 or col < 0:
        raise ValueError(f"({row}, {col}) has a negative index: rows and columns count from 0")
    if not has_block(bar, row, col):
        raise ValueError(f"there is no block at ({row}, {col})")
    if (row, col) == (0, 0):
        raise ValueError("the block at (0, 0) is poisoned and cannot be chosen")
    rest = [labels[:] if index < row else labels[:col] for index, labels in enumerate(bar)]
    return [labels for labels in rest if labels]


def check_winner(bar: list[list[str]]) -> bool:
    """Tell whether one block is left, whatever its label, so that whoever bit last has won."""
    return len(bar) == 1 and len(bar[0]) == 1


def row_lengths(bar: list[list[str]]) -> list[int]:
    """Return the bar's shape, which is all that matters to strategy."""
    return [len(labels) for labels in bar]


def legal_bites(bar: list[list[str]]) -> list[tuple[int, int]]:
    """List every bite that may be taken, in reading order."""
    blocks = [(row, col) for row, labels in enumerate(bar) for col in range(len(labels))]
    return blocks[1:]  # The first is the poison.
`,
"chomp_solver.py": `"""Perfect play at Chomp. docs/solver.md explains the method.

A *shape* is a list of row lengths, top first. It is *lost* if the player to move loses it.
A *bite* is (row, col), counted from 0. A shape's *parents* are the shapes one bite before it.
The shapes that fit inside a given one are numbered, so that a *set* of them is a row of bits.
A *job* is a generator that pauses often, yields the share of its work that is done, and returns
its answer.
"""

import math

TYPE_CHECKING = False  # Not imported from typing, so that bare MicroPython can run this file.
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
    from typing import Any

    ShapeSet = Any  # An int, or a list of sets: see _Block.

LONGEST_SIDE = 2000
LONGEST_SHORT_SIDE = 200  # The sieve recurses this deep.
MOST_SHAPES = 2_104_098_963_720  # Those within 22x22, which take hours.
MOST_SHAPES_FOR_PLIES = 200_000  # A little more than those within 10x10.
MOST_SHAPES_IN_AN_INT = 100_000  # Also about as many as are solved between two pauses.
_MOST_SHAPES_FOR_MASKS = 3000  # A block's masks take the square of this many bits.
_BYTES_ON_ANY_MACHINE = 500_000_000

REFUSALS = {
    "bad_length": "row lengths must be whole numbers, and not negative",
    "longer_row": "a row cannot be longer than the row above it",
    "no_poison": "a position needs at least the poisoned block",
    "long_side": "the position is too large to solve: a side may be {limit} at most",
    "long_sides": "the position is too large to solve: only one side may be longer than {limit}",
    "many_shapes": "the position is too large to solve: it holds more shapes than {limit}",
    "no_room": "the position is too large for this machine: it needs about {limit} GB of memory",
    "many_for_grundy": "too large for a Grundy value: the position holds more shapes than {limit}",
}


class BadShape(ValueError):
    """A refusal, with the key and the limit that let a caller word it in another language."""

    def __init__(self, key: str, limit: object = None) -> None:
        super().__init__(REFUSALS[key].format(limit=limit))
        self.key = key
        self.limit = limit


def winning_bites(lengths: "Sequence[int]") -> list[tuple[int, int]]:
    """List every bite that wins, sorted. There is none if the player to move loses."""
    job = find_winning_bites(lengths)
    try:
        while True:
            next(job)
    except StopIteration as stop:
        bites: list[tuple[int, int]] = stop.value
        return bites


def find_winning_bites(lengths: "Sequence[int]") -> "Generator[float, None, list[tuple[int, int]]]":
    """Do as \`winning_bites\` does, as a job."""
    shapes = Shapes(lengths)
    options = shapes.options(lengths)
    lost = yield from shapes.lost_among(sorted([child for _, child in options]))
    return [bite for bite, child in options if child in lost]


def best_bite(lengths: "Sequence[int]") -> tuple[int, int]:
    """Win fastest or resist longest. On a large shape: win, or else eat little."""
    solver = Solver(lengths)
    if solver.size <= MOST_SHAPES_FOR_PLIES:
        for _ in solver.count_plies():
            pass
        return solver.best_bites(lengths)[0]
    winning = winning_bites(lengths)
    bites = winning or [bite for bite, _ in solver.options(lengths)]
    choose = min if winning else max
    return choose(bites, key=lambda bite: sum(after_bite(lengths, *bite)))


def after_bite(lengths: "Sequence[int]", row: int, col: int) -> list[int]:
    return [
        n if index < row else min(n, col) for index, n in enumerate(lengths) if index < row or col
    ]


def count_shapes(lengths: "Sequence[int]") -> int:
    """Count the shapes that fit inside a shape, the empty one included. Solving visits them all."""
    return _block_starts(_checked(lengths))[0][-1]


def bytes_needed(lengths: "Sequence[int]") -> int:
    """Estimate the memory that \`winning_bites\` takes at its peak."""
    return Shapes(lengths).bytes_needed()


def check_size(rows: int, cols: int) -> None:
    """Refuse a rectangle that is too large to solve."""
    _check_sides(rows, cols)
    if rows and cols:
        Shapes([cols] * rows)


def _check_sides(rows: int, cols: int) -> None:
    if max(rows, cols) > LONGEST_SIDE:
        raise BadShape("long_side", LONGEST_SIDE)
    if min(rows, cols) > LONGEST_SHORT_SIDE:
        raise BadShape("long_sides", LONGEST_SHORT_SIDE)


def _checked(lengths: "Sequence[int]") -> list[int]:
    shape = list(lengths)
    for length in shape:  # NumPy's integers are no \`int\`, but have \`__index__\`.
        if not (isinstance(length, int) or hasattr(length, "__index__")) or length < 0:
            raise BadShape("bad_length")
    if any(shape[row] > shape[row - 1] for row in range(1, len(shape))):
        raise BadShape("longer_row")
    if not shape or not shape[0]:
        raise BadShape("no_poison")
    return [int(length) for length in shape if length]


def transposed(shape: "Sequence[int]") -> list[int]:
    columns: list[int] = []
    for height in range(len(shape), 0, -1):
        columns += [height] * (shape[height - 1] - len(columns))
    return columns


def _block_starts(outer: list[int]) -> list[list[int]]:
    """starts[row][n] counts the ways to fill the rows from \`row\` down with that row under n long.

    So it is where *block* n starts: the shapes of those rows whose first has length n.
    """
    table = []
    below = [0, 1]
    for longest in reversed(outer):
        starts = [0]
        for length in range(longest + 1):
            starts.append(starts[-1] + below[min(length + 1, len(below) - 1)])
        table.append(starts)
        below = starts
    return list(reversed(table))


class Shapes:
    """The shapes that fit inside \`lengths\`, numbered from 0, the empty one, to \`size\` - 1."""

    def __init__(self, lengths: "Sequence[int]") -> None:
        shape = _checked(lengths)
        _check_sides(len(shape), shape[0])
        # The recursion is as deep as there are rows, so stand a tall shape on its side.
        self._flipped = len(shape) > shape[0]
        self._outer = transposed(shape) if self._flipped else shape
        self.starts = _block_starts(self._outer)
        self.size = self.starts[0][-1]
        if self.size > MOST_SHAPES:
            raise BadShape("many_shapes", "22x22")

    def covers(self, lengths: "Sequence[int]") -> bool:
        shape = self._upright(lengths)
        return len(shape) <= len(self._outer) and all(
            length <= self._outer[row] for row, length in enumerate(shape)
        )

    def number(self, lengths: "Sequence[int]") -> int:
        return self._number(self._upright(lengths))

    def shape(self, number: int) -> list[int]:
        shape = [length for length in self._padded_shape(number) if length]
        return transposed(shape) if self._flipped else shape

    def options(self, lengths: "Sequence[int]") -> list[tuple[tuple[int, int], int]]:
        """Pair each bite with the number of the shape that it leaves."""
        shape = self._upright(lengths)
        bites = [
            (col, row) if self._flipped else (row, col)
            for col in range(shape[0])
            for row in range(len(shape) - 1, -1 if col else 0, -1)
            if shape[row] > col
        ]
        return sorted(zip(bites, self._children(shape, self._number(shape))))

    def lost_among(self, numbers: "Iterable[int]") -> "Generator[float, None, list[int]]":
        """A job that picks the lost shapes from rising \`numbers\`, and keeps no others."""
        found = []
        blocks = Sieve(self).lost_blocks()
        last = 0
        lost = 0
        for number in numbers:
            while number > last:
                first, last, lost = next(blocks)
                yield from self.pause(first, last)
            if (lost >> (last - number)) & 1:
                found.append(number)
        return found

    def pause(self, first: int, last: int) -> list[float]:
        """Give what a job yields after a block. Pauses cost the page time, so most get none."""
        done = last + 1
        step = MOST_SHAPES_IN_AN_INT
        is_due = done == self.size or first // step < done // step
        return [done / self.size] if is_due else []

    def bytes_needed(self) -> int:
        """The sieve keeps a bit for each shape in the last block but one, and little else."""
        starts = self.starts[0]
        return 50_000_000 + (starts[-2] - starts[-3]) // 7  # An int wastes some of its bits.

    def _upright(self, lengths: "Sequence[int]") -> list[int]:
        shape = _checked(lengths)
        return transposed(shape) if self._flipped else shape

    def _number(self, shape: "Sequence[int]") -> int:
        return sum(self.starts[row][length] for row, length in enumerate(shape))

    def _padded_shape(self, number: int) -> list[int]:
        """Undo \`_number\`. The shape comes padded with empty rows."""
        shape = []
        for starts in self.starts:
            length = 0
            too_long = len(starts) - 1
            while length + 1 < too_long:
                middle = (length + too_long) // 2
                if starts[middle] <= number:
                    length = middle
                else:
                    too_long = middle
            number -= starts[length]
            shape.append(length)
        return shape

    def _children(self, shape: list[int], number: int) -> list[int]:
        """Going up a column, each bite cuts one more row than the bite below it."""
        children = []
        for col in range(shape[0]):
            child = number
            for row in range(len(shape) - 1, -1 if col else 0, -1):
                if shape[row] > col:
                    child += self.starts[row][col] - self.starts[row][shape[row]]
                    children.append(child)
        return children


class Solver(Shapes):
    """Solves every shape that fits inside \`lengths\`, and keeps the answers.

    Run one of the jobs \`find_lost\` and \`count_plies\` to the end, then ask.
    """

    def __init__(self, lengths: "Sequence[int]") -> None:
        super().__init__(lengths)
        self._lost = bytearray()
        self.plies: list[int] = []

    def find_lost(self) -> "Generator[float, None, None]":
        """Find the lost shapes, and keep a bit for each shape."""
        bits = bytearray(self.size // 8 + 1)
        for first, last, lost in Sieve(self).lost_blocks():
            low, high = first >> 3, last >> 3
            # The block before this one may have ended in the same byte.
            chunk = (lost << (7 - (last & 7))) | (bits[low] << (8 * (high - low)))
            bits[low : high + 1] = chunk.to_bytes(high + 1 - low, "big")
            yield from self.pause(first, last)
        self._lost = bits

    def count_plies(self) -> "Generator[float, None, None]":
        """Find how long each game lasts. The count is even exactly where the shape is lost."""
        plies = [-1] * (self.size + 1)  # The extra entry ends the scan.
        number = plies.index(-1, 1)
        steps = 0
        while number < self.size:
            shape = self._padded_shape(number)
            children = self._children(shape, number)
            count = plies[number] = 1 + max([plies[child] for child in children] + [-1])
            for parent in self._parents(shape, number):
                if plies[parent] < 0 or plies[parent] > count:
                    plies[parent] = count + 1
            steps += 1
            if steps % 100 == 0:
                yield number / self.size
            number = plies.index(-1, number + 1)
        self.plies = plies

    def winning_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        return [bite for bite, child in self.options(lengths) if self._is_lost(child)]

    def best_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        """List the bites that are equally best."""
        options = self.options(lengths)
        if not options:
            raise ValueError("only the poison is left, so there is no bite to take")
        winning = [(bite, child) for bite, child in options if self._is_lost(child)]
        costs = [
            (bite, self.plies[child] if self.plies else sum(after_bite(lengths, *bite)))
            for bite, child in winning or options
        ]
        choose = min if winning else max
        best = choose(cost for _, cost in costs)
        return [bite for bite, cost in costs if cost == best]

    def game_length(self, lengths: "Sequence[int]") -> int:
        """Count the bites to come, when the winner hurries and the loser stalls."""
        return self.plies[self.number(lengths)]

    def _is_lost(self, number: int) -> bool:
        if self.plies:
            return self.plies[number] % 2 == 0
        return bool((self._lost[number >> 3] << (number & 7)) & 0x80)

    def _parents(self, shape: list[int], number: int) -> list[int]:
        """A bite leaves a run of equal rows. Let each such run grow back in every way."""
        parents = []
        for top, width in enumerate(shape):
            widest = min(shape[top - 1], self._outer[top]) if top else self._outer[0]
            growing = [(number, widest)]
            row = top
            while growing and row < len(shape) and shape[row] == width:
                starts = self.starts[row]
                growing = [
                    (parent + starts[length] - starts[width], length)
                    for parent, above in growing
                    for length in range(width + 1, min(above, self._outer[row]) + 1)
                ]
                parents += [parent for parent, _ in growing]
                row += 1
        return parents


class Sieve:
    """Finds the lost shapes a block at a time, and forgets each block once it has passed."""

    def __init__(self, shapes: Shapes) -> None:
        _check_room(shapes.bytes_needed())
        # A mask pays only if it is used again and again, so a small position gets few.
        most_for_masks = min(_MOST_SHAPES_FOR_MASKS, int(math.sqrt(shapes.size)) // 3)
        blocks: list[_Block] = []
        for row in reversed(shapes.starts):
            blocks = [
                _Block(n, row[n], row[n + 1] - row[n], blocks, most_for_masks)
                for n in range(len(row) - 1)
            ]
        self._blocks = blocks

    def lost_blocks(
        self, among: "list[ShapeSet] | None" = None
    ) -> "Iterator[tuple[int, int, int]]":
        """Yield (first, last, lost) for each run of numbers. Bit i of \`lost\` is shape \`last\` - i.

        With \`among\`, play as if only those shapes existed, and take the lost ones out of it.
        """
        return _walk(self._blocks, 0, [] if among is None else [among], [])

    def everything(self) -> "list[ShapeSet]":
        """Make a set of all the shapes, for \`among\`."""
        parts: list[ShapeSet] = [1]
        for block in self._blocks[1:]:
            parts.append(block.grow(_copied(parts[-1])))
        return parts


def _check_room(needed: int) -> None:
    """Ask for the memory now, and not after an hour. Untouched, it costs nothing."""
    if needed > _BYTES_ON_ANY_MACHINE:
        try:
            bytes(needed)
        except (MemoryError, OverflowError):
            raise BadShape("no_room", round(needed / 1e9, 1)) from None


def _walk(
    blocks: "list[_Block]", first: int, kept: "list[ShapeSet]", spent: "list[ShapeSet]"
) -> "Iterator[tuple[int, int, int]]":
    """Do as \`_Block.solve\` does, for sets that are lists of their blocks' sets.

    \`kept\` and \`spent\` are the alive sets of the rows above. A row at its last length has no more
    use for its set, so that one is spent: it is thrown away as it is read.
    """
    alive: ShapeSet = 1
    for block in blocks:
        alive = block.grow(alive)
        length = block.length
        start = first + block.start
        if isinstance(alive, list):
            inner_kept = [shapes[length] for shapes in kept]
            inner_spent = [shapes.pop(0) for shapes in spent]
            if block is blocks[-1]:
                inner_spent.append(alive)
            else:
                inner_kept.append(alive)
            yield from _walk(block.inner(), start, inner_kept, inner_spent)
            continue
        free = alive if start else 0  # The empty shape is not part of the game.
        for shapes in kept:
            free &= shapes[length]
        for shapes in spent:
            free &= shapes.pop(0)
        lost = block.solve(free) if free else 0
        if lost:
            alive ^= lost
            for shapes in kept:
                shapes[length] ^= lost
        yield start, start + block.size - 1, lost


def _copied(shapes: "ShapeSet") -> "ShapeSet":
    return [_copied(part) for part in shapes] if isinstance(shapes, list) else shapes


class _Block:
    """The ways to fill the rows below a row of one \`length\`.

    A set of them is an integer whose highest bit is the first shape. In a large block, it is a
    list with a set for each inner block, so that no step has to copy the whole.
    """

    def __init__(
        self, length: int, start: int, size: int, next_row: "list[_Block]", most_for_masks: int
    ) -> None:
        self.length = length
        self.start = start
        self.size = size
        self.next_row = next_row
        # In a lone row or column, any shape can be bitten down to any earlier one.
        self._is_line = length <= 1 or not (next_row and next_row[0].next_row)
        # By a shape's place among the bits, as \`mask\` finds them. A larger block has none.
        self._masks = [0] * (size + 1) if size <= most_for_masks and not self._is_line else []
        # Growing repeats the set's last block, then that block's last block, and so on.
        self.tails: list[tuple[int, int]] = []
        if 0 < length < len(next_row) and size <= MOST_SHAPES_IN_AN_INT:
            tail = next_row[length - 1].size
            self.tails = [(tail, (1 << tail) - 1)] + next_row[length].tails
        # What \`grow\` gave, up to length 2. The block before is then a line, which loses one shape
        # at most, so there are few sets to grow from. A tall hook grows them over and over.
        self.grown: dict[int, int] = {}

    def inner(self) -> "list[_Block]":
        return self.next_row[: self.length + 1]

    def grow(self, shapes: "ShapeSet") -> "ShapeSet":
        """From a set of the block before this one, find the shapes that a cut leads into it."""
        if self.size <= MOST_SHAPES_IN_AN_INT:
            grown = shapes
            for size, mask in self.tails:
                grown = (grown << size) | (shapes & mask)
            return grown
        if self.length >= len(self.next_row):
            return shapes
        newest = self.next_row[self.length]
        if not isinstance(shapes, list):
            shapes = [
                (shapes >> (newest.start - block.start - block.size)) & ((1 << block.size) - 1)
                for block in self.inner()[:-1]
            ]
        shapes.append(newest.grow(_copied(shapes[-1])))
        return shapes

    def solve(self, free: int) -> int:
        """Find the lost shapes among \`free\`, the shapes that no bite in a higher row wins."""
        if self._is_line:
            return 1 << (_bit_length(free) - 1)
        lost = 0
        if masks := self._masks:
            while free:
                place = _bit_length(free)
                lost |= 1 << (place - 1)
                free &= masks[place] or self.mask(place)
            return lost
        alive = 1
        rest = self.size  # How many shapes come after the inner block.
        for block in self.inner():
            before = alive
            if block.length > 2:
                for size, mask in block.tails:  # This is \`grow\`, without the cost of a call.
                    alive = (alive << size) | (before & mask)
            elif before in block.grown:
                alive = block.grown[before]
            else:
                alive = block.grown[before] = block.grow(before)
            rest -= block.size
            if found := (free >> rest) & alive:
                found = block.solve(found)
                alive ^= found
                lost |= found << rest
        return lost

    def mask(self, place: int) -> int:
        """Give the shapes that come after one shape, but are not its parents."""
        if self._is_line:
            return 0
        masks = self._masks
        if not masks[place]:
            mask = 0
            alive = 0
            rest = self.size
            for block in self.inner():
                rest -= block.size
                if rest < place <= rest + block.size:
                    mask = block.mask(place - rest)
                    alive = ((1 << block.size) - 1) ^ (1 << (place - rest - 1))
                elif rest < place:
                    alive = block.grow(alive)
                    mask = (mask << block.size) | alive
            masks[place] = mask
        return masks[place]


def bit_length_by_floats(number: int) -> int:
    """Stand in for \`int.bit_length\`, which MicroPython lacks."""
    skipped = 0
    while high := number >> 1000:  # A float ends at 1,024 bits.
        number = high
        skipped += 1000
    length = math.frexp(number)[1]
    if not (number >> (length - 1)):  # The float was rounded up.
        length -= 1
    return skipped + length


_bit_length: "Callable[[int], int]" = getattr(int, "bit_length", bit_length_by_floats)
`,
"chomp_ui.py": `"""Chomp in the browser, for two players. With chomp_core.py, this is the whole game.

The page needs two elements, #gameboardHolder and #message. docs/architecture.md shows such a page.
"""

import js
from pyscript.ffi import create_proxy

from chomp_core import COLS, ROWS, check_winner, chomp, create_chocolate_bar

PLAYERS = ("first", "second")


class TwoPlayerPage:
    """Keeps the bar and the turn. \`select_block\` needs only \`show_bite\` and \`show_refusal\`."""

    def __init__(self) -> None:
        self.gameboard = create_chocolate_bar(ROWS, COLS)
        self.turn = 0
        self.message = js.document.getElementById("message")
        self.reason = js.document.getElementById("detail") or js.document.createElement("p")
        self.message.after(self.reason)
        self.draw()

    def show_bite(self, bite: tuple[int, int], rest: list[list[str]]) -> None:
        self.gameboard = rest
        if not check_winner(rest):
            self.turn = 1 - self.turn
        self.draw()

    def show_refusal(self, bite: tuple[int, int], error: ValueError) -> None:
        self.reason.textContent = f"Not that one: {error}."

    def draw(self) -> None:
        print_chocolate_bar(self.gameboard)
        player = PLAYERS[self.turn]
        if check_winner(self.gameboard):
            self.message.textContent = f"The winner is the {player} player!"
        else:
            self.message.textContent = f"The {player} player turn to select!"
        self.reason.textContent = ""


def print_chocolate_bar(gameboard: list[list[str]]) -> None:
    """Build the bar inside #gameboardHolder: a .row for each row, a button for each block."""
    holder = js.document.getElementById("gameboardHolder")
    holder.replaceChildren()
    holder.role = "grid"
    for row, labels in enumerate(gameboard):
        row_element = js.document.createElement("div")
        row_element.className = "row"
        row_element.role = "row"
        for col, label in enumerate(labels):
            block = js.document.createElement("button")
            block.textContent = label
            block.role = "gridcell"
            block.setAttribute("data-row", row)
            block.setAttribute("data-col", col)
            row_element.append(block)
        holder.append(row_element)


def select_block(gameboard: list[list[str]], row: int, col: int, page: TwoPlayerPage) -> None:
    """Eat the block that the player chose, and show what is left."""
    try:
        rest = chomp(gameboard, row, col)
    except ValueError as error:
        page.show_refusal((row, col), error)
    else:
        page.show_bite((row, col), rest)


def on_click(event: "js.MouseEvent") -> None:
    """One listener serves every block, since a click bubbles up to the holder."""
    block = event.target.closest("[data-row]")
    if block:
        row, col = int(block.getAttribute("data-row")), int(block.getAttribute("data-col"))
        select_block(page.gameboard, row, col, page)


page = TwoPlayerPage()  # index.html then puts the full page, with its computer and undo, here.
js.document.getElementById("gameboardHolder").addEventListener("click", create_proxy(on_click))
`,
"gamekit/__init__.py": `

import sys


if sys.version_info < (3, 11) and sys.implementation.name != "micropython":
 sys.exit("Chomp needs Python 3.11 or later, and this is {}.{}.".format(*sys.version_info))
`,
"gamekit/fields.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal, excerpt
from gamekit.texts import TEXTS







LINK_VERSION = 2
LONGEST_LINK = 20_000
LARGEST_NUMBER = 999_999_999
_ESCAPES = (("%", "%25"), ("&", "%26"), ("=", "%3D"), ("#", "%23"), (" ", "%20"), ("|", "%7C"))
_HEX = "0123456789abcdefABCDEF"


def whole_number(text) :

 if 0 < len(text) <= 9 and all("0" <= char <= "9" for char in text):
  return int(text)
 return None


def escape(text) :
 for char, code in _ESCAPES:
  text = text.replace(char, code)
 return text


def unescape(text) :

 if "%" not in text:
  return text
 parts = text.split("%")
 data = bytearray(parts[0].encode())
 for part in parts[1:]:
  if len(part) >= 2 and part[0] in _HEX and part[1] in _HEX:
   data.append(int(part[:2], 16))
   data.extend(part[2:].encode())
  else:
   data.extend(("%" + part).encode())
 try:
  return str(data, "utf-8")
 except UnicodeError:
  return text


def join_fields(pairs) :

 return "&".join([f"{key}={escape(str(value))}" for key, value in pairs if value != ""])


def write_fields(pairs, version = 1) :

 return join_fields(list(pairs) + [("v", version)])


def as_fields(pairs) :
 text = join_fields(pairs)
 return Fields(text, len(text))


def write_flag(is_set) :

 return "1" if is_set else ""


class Fields:


 def __init__(self, text, longest = LONGEST_LINK) :
  if len(text) > longest:
   raise TEXTS.refusal("too_long", limit=longest)
  self._unread = {}
  for part in text.strip().lstrip("#").split("&"):
   if part.strip():
    self.add_field(part)
  version = self.number("v", 1, low=1)
  if version > LINK_VERSION:
   raise TEXTS.refusal("newer_version", version=version)

 def add_field(self, part) :
  halves = part.split("=", 1)
  key = unescape(halves[0]).strip().lower()
  key = "v" if key == "version" else key
  if len(halves) == 1:
   raise TEXTS.refusal("no_value", name=excerpt(key))
  if key in self._unread:
   raise TEXTS.refusal("repeated_key", name=excerpt(key))
  self._unread[key] = unescape(halves[1]).strip()

 def put(self, key, value) :

  self._unread[key] = value

 def has(self, key) :
  return key in self._unread

 def peek(self, key) :
  return self._unread.get(key, "")

 def text(self, key, default = "") :
  return self._unread.pop(key, "") or default

 def items(self, key, separator = ",") :
  return [item.strip() for item in self.text(key).split(separator) if item.strip()]

 def choice(self, key, choices, default) :
  value = self.text(key).lower()
  if value and value not in choices:
   raise TEXTS.refusal(
   "bad_choice", name=key, value=excerpt(value), choices=", ".join(choices)
   )
  return value or default

 def flag(self, key) :
  return self.number(key, 0, high=1) == 1

 def number(self, key, default, low = 0, high = LARGEST_NUMBER) :
  value = self.text(key)
  if not value:
   return default
  number = whole_number(value)
  if number is None or not low <= number <= high:
   raise TEXTS.refusal("bad_number", name=key, value=excerpt(value), low=low, high=high)
  return number

 def read(self, key, reader, default = "") :

  try:
   return reader(self.text(key, default))
  except Refusal as cause:
   raise TEXTS.refusal("bad_key", name=key, cause=cause) from None

 def is_finished(self) :
  return not self._unread

 def finish(self) :

  if self._unread:
   raise TEXTS.refusal("unknown_key", name=excerpt(min(self._unread)))

 def unread_keys(self) :
  return sorted(self._unread)

 def unread_pairs(self) :
  return sorted(self._unread.items())
`,
"gamekit/history.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal, excerpt
from gamekit.texts import TEXTS







class History:


 def __init__(self) :
  self.moves = []
  self.at = 0

 def computer_moves_at(self, ply) :

  raise NotImplementedError

 def record(self, move) :
  self.moves[self.at :] = [move]
  self.at += 1

 def go_to(self, ply) :
  self.at = ply

 def drop_undone(self) :
  self.moves = self.moves[: self.at]

 def is_at_end(self) :
  return self.at == len(self.moves)

 def awaits_play_on(self) :

  return not self.is_at_end() and self.computer_moves_at(self.at)

 def undo_target(self) :

  for ply in range(self.at - 1, -1, -1):
   if not self.computer_moves_at(ply):
    return ply
  return None

 def redo_target(self) :
  for ply in range(self.at + 1, len(self.moves) + 1):
   if ply == len(self.moves) or not self.computer_moves_at(ply):
    return ply
  return None

 def history_fields(self, for_link) :

  if for_link:
   return [("moves", ",".join(self.moves[: self.at]))]
  return [("moves", ",".join(self.moves)), ("at", "" if self.is_at_end() else self.at)]

 def read_history(self, fields, play) :
  replay(fields.items("moves"), play)
  self.go_to(fields.number("at", len(self.moves), high=len(self.moves)))


def shared_start(moves, others) :

 for ply, (move, other) in enumerate(zip(moves, others)):
  if move != other:
   return ply
 return min(len(moves), len(others))


def replay(moves, play) :

 for index, move in enumerate(moves):
  try:
   play(move)
  except Refusal as cause:
   raise TEXTS.refusal(
   "bad_move", number=index + 1, move=excerpt(move), cause=cause
   ) from None
`,
"gamekit/jobs.py": `




from __future__ import annotations

from typing import TYPE_CHECKING









def finish(job, on_progress = None) :

 while True:
  try:
   share = next(job)
  except StopIteration as stop:
   answer = stop.value
   return answer
  if on_progress:
   on_progress(share)
`,
"gamekit/language.py": `

from __future__ import annotations

from typing import TYPE_CHECKING







class Phrase:


 def __init__(self, key, **values) :
  self.key = key
  self.values = values


class Texts:





 def __init__(self, table, base = None) :
  self.table = table
  self.base = base

 def say(self, language, key, **values) :
  words = {name: self.tell(language, value) for name, value in values.items()}
  text = self._find(language, key)
  if text is None:
   raise KeyError(key)
  return text.format(**words)

 def tell(self, language, value) :

  if isinstance(value, Phrase):
   if self._find(language, value.key) is None:
    return excerpt(value.key)
   return self.say(language, value.key, **value.values)
  return value.explain(language) if isinstance(value, Refusal) else value

 def refusal(self, key, **values) :
  return Refusal(self, key, values)

 def _find(self, language, key) :
  for code in (language, "en"):
   for texts in (self, self.base):
    if texts and key in texts.table.get(code, ()):
     return texts.table[code][key]
  return None

 def languages(self) :
  return ["en"] + sorted([code for code in self.table if code != "en"])


class Refusal(ValueError):


 def __init__(self, texts, key, values) :
  super().__init__(texts.say("en", key, **values))
  self.texts = texts
  self.key = key
  self.values = values

 def explain(self, language) :
  return self.texts.say(language, self.key, **self.values)

 def in_every_language(self) :

  return {language: self.explain(language) for language in self.texts.table}


def worded(texts) :
 table = {code: {"": text.replace("{", "{{").replace("}", "}}")} for code, text in texts.items()}
 return Texts(table).refusal("")


def excerpt(text, longest = 24) :

 chars = [char for char in text[:longest] if not _turns_direction(ord(char))]
 shown = "".join([char if _is_printable(ord(char)) else "?" for char in chars])
 return shown + "..." if len(text) > longest else shown


def _turns_direction(code) :

 return 0x202A <= code <= 0x202E or 0x2066 <= code <= 0x2069


def _is_printable(code) :
 return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)
`,
"gamekit/link_state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import LINK_VERSION, Fields, write_fields
from gamekit.language import Phrase, Refusal, excerpt
from gamekit.state import State





























class LinkState(State):
 def open_link(self, fields) :

  raise NotImplementedError

 def link_fields(self) :
  raise NotImplementedError

 def link_code(self) :
  return write_fields(self.link_fields(), LINK_VERSION)

 def link_lead(self, say) :

  return ""

 def note_shared(self) :
  pass

 def note_refused(self, code) :
  pass

 def task(self) :
  return None

 def take_answer(self, task, answer) :

  self.remark = None
  try:
   if task.then:
    task.then(answer)
  except Refusal as cause:
   self.remark = cause
  return self.remark is None

 def follow_link(self, text) :

  from gamekit.links import readings

  return self._open_first([text] + readings("#" + text))

 def open_code(self, text, own_name) :

  from gamekit.links import game_named_in, readings, tidied

  other = game_named_in(tidied(text))
  codes = readings(text)
  if codes and other in {"", own_name}:
   return self._open_first(codes)
  self.end_last_words()
  self.notify(Phrase("other_game", game=excerpt(other)) if codes else Phrase("no_code"))
  return False

 def games(self) :
  raise NotImplementedError

 def stored_games(self) :
  return self.games()

 def screen_name(self) :

  raise NotImplementedError

 def screen_fields(self) :

  raise NotImplementedError

 def open_screen(self, name, fields) :
  raise NotImplementedError

 def screen_code(self) :
  return write_fields([("screen", self.screen_name())] + self.screen_fields())

 def return_to(self, screen_code) :

  fields = Fields(screen_code, len(screen_code))
  self.open_screen(fields.text("screen"), fields)

 def is_saved_screen(self, screen_code) :

  return True

 def address_code(self) :

  return ""

 def reload_code(self) :

  return ""

 def _open_first(self, codes) :
  self.end_last_words()
  for code in codes:
   try:
    self.open_link(Fields(self._own_part_of(code)))
    return True
   except Refusal as cause:
    fault = Phrase("bad_link", cause=cause)
  self.note_refused(codes[-1])
  self.notify(fault)
  return False

 def _own_part_of(self, code) :
  if "&" not in code.partition("&v=")[2]:
   return code
  from gamekit.link_tails import without_foreign_keys

  return without_foreign_keys(code, self.open_link)
`,
"gamekit/link_tails.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, unescape
from gamekit.language import Refusal
from gamekit.texts import TEXTS




_SHORTEST_LIKENESS = 4
_LONGEST_KEY = 40


def without_foreign_keys(code, open_link) :

 head, marker, tail = code.partition("&v=")
 parts = tail.split("&")
 probe = _Probe(code)
 try:
  open_link(probe)
 except Refusal:
  likenesses = {likeness for key in probe.asked for likeness in _likenesses(key)}
  own = [part for part in parts[1:] if likenesses & _likenesses(_key_of(part))]
  return head + marker + "&".join(parts[:1] + own)
 return code


def _key_of(part) :
 return unescape(part.split("=")[0][:_LONGEST_KEY]).strip().lower()


def _likenesses(key) :

 if len(key) < _SHORTEST_LIKENESS:
  return {key}
 shortened = {key[:index] + key[index + 1 :] for index in range(len(key))}
 return shortened | {key, key[:_SHORTEST_LIKENESS] + "…"}


class _Probe(Fields):


 def __init__(self, code) :
  self.asked = set()
  super().__init__(code)

 def has(self, key) :
  self.asked.add(key)
  return super().has(key)

 def peek(self, key) :
  self.asked.add(key)
  return super().peek(key)

 def text(self, key, default = "") :
  self.asked.add(key)
  return super().text(key, default)

 def is_finished(self) :
  return False

 def finish(self) :
  raise TEXTS.refusal("no_code")

 def add_field(self, part) :
  if "=" in part and not super().has(_key_of(part)):
   super().add_field(part)
`,
"gamekit/links.py": `

from __future__ import annotations

from gamekit.fields import LONGEST_LINK, unescape

_IN_KEYS = "abcdefghijklmnopqrstuvwxyz0123456789_"
_PUNCTUATION = ".,;:!?'\\"\`*)]>”’“»«。，」）"
_BLANK_LINE = "  "

_BREAKS = " \\t\\r\\n>\\u00a0\\u00ad\\u200b\\u200e\\u200f\\ufeff"


def is_reachable(address) :

 scheme, _, rest = address.lower().partition("://")
 host = rest.split("/")[0]
 host = host[: host.find("]") + 1] if host.startswith("[") else host.split(":")[0]
 is_own = host in {"[::1]", "[::]", "0.0.0.0"} or host.split(".")[-1] == "localhost"
 return scheme in {"http", "https"} and not (is_own or host.startswith("127."))


def game_named_in(text) :

 address = text.split("#")[0]
 _, _, path = address.partition("more_games/")
 return path.split("/")[0]


def readings(text) :




 if len(text) > LONGEST_LINK:
  return [text]
 code = _find_code(tidied(text))
 if not code:
  return []
 codes = [_squeezed(code), code]
 paragraph = _before_blank_line(code)
 wholes = [code]
 if paragraph != code:
  codes.insert(0, _squeezed(paragraph))
  wholes.append(paragraph)
 for least_words in (2, 1):
  for whole in wholes:
   cut = _before_prose(whole, least_words)
   if cut != code:
    codes.append(_squeezed(cut))
 return [_without_tail(reading) for reading in codes]


def tidied(text) :

 text = _with_hash(text.replace("&amp;", "&")).replace("\\r", "")
 paragraphs = []
 for paragraph in text.split("\\n\\n" if "\\n" in text else _BLANK_LINE):
  words = [word for word in paragraph.split() if not _is_bare_address(word)]
  paragraphs.append(" ".join(words))
 return _BLANK_LINE.join(paragraphs).strip()


def _is_bare_address(word) :
 return "#" not in word and "://" in word.split("=")[0]


def _with_hash(text) :

 if "=" not in text and "#" in text:
  return unescape(text)
 before, _, after = text.partition("%23")
 address = (before + ".").split()[-1]
 if "#" in address or ("=" in address and "://" not in address):
  return text
 first_part = after.split("&")[0]
 if "=" in first_part.partition(" ")[0]:
  return before + "#" + after
 return unescape(before + "#" + first_part) if "%3D" in first_part.upper() else text


def _find_code(text) :




 starts = _code_starts(text)
 found = []
 for start, end in zip(starts, starts[1:] + [len(text)]):
  has_version = "&v=" in _squeezed(text[start:end])
  rank = (has_version, text[start - 1 : start] == "#", -start)
  if has_version:
   found.append((rank, text[start:end]))
  elif text[end - 1] == "#":
   found.append((rank, text[start:end].rsplit(" ", 1)[0]))
  else:
   found.append((rank, text[start:]))
 return max(found)[1] if found else ""


def _code_starts(text) :

 starts = []
 equals = -1
 for piece in text.split("=")[:-1]:
  equals += len(piece) + 1
  _, mark, after_mark = piece.rpartition("#")
  before_key = _before_key(piece.rstrip())
  goes_on = " " not in before_key or _before_key(_squeezed(piece)).endswith("&")
  if mark and after_mark and not _before_key(_squeezed(after_mark).replace("-", "")):
   starts.append(equals - len(after_mark))
  elif before_key != piece.rstrip() and not (starts and goes_on):
   starts.append(equals - len(piece) + len(before_key))
 return starts


def _before_key(text) :
 return _stripped(text, _IN_KEYS + _IN_KEYS.upper())


def _before_blank_line(code) :

 head, _, rest = code.rpartition("=")
 value, _, after = rest.partition(_BLANK_LINE)
 goes_on = not value or value.endswith(",") or after.lstrip().startswith(",")
 return code if goes_on else head + "=" + value


def _before_prose(code, least_words) :

 head, _, rest = code.rpartition("=")
 words = rest.split()
 for index, word in enumerate(words[least_words:], least_words):
  has_digit = any("0" <= char <= "9" for char in word)
  if not (has_digit or words[index - 1].endswith(",")):
   return head + "=" + " ".join(words[:index])
 return code


def _without_tail(code) :

 parts = code.replace("?utm_", "&utm_").replace("?fbclid=", "&fbclid=").split("&")
 code = "&".join([part for part in parts if not _is_tracker(part.split("=")[0])])
 head, marker, tail = code.partition("&v=")
 rest = tail.lstrip("0123456789")
 if rest != tail and not rest.startswith("&"):
  return head + marker + tail[: len(tail) - len(rest)]
 return _stripped(code.strip(), _PUNCTUATION)


def _is_tracker(key) :
 return key.startswith("utm_") or key.endswith("clid")


def _squeezed(text) :
 return "".join([char for char in text if char not in _BREAKS])


def _stripped(text, unwanted) :

 chars = list(text)
 while chars and chars[-1] in unwanted:
  chars.pop()
 return "".join(chars)
`,
"gamekit/match_state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields
from gamekit.history import History
from gamekit.language import Phrase, excerpt
from gamekit.recording import FINISHED, Recording, text_of
from gamekit.saving.record import FACTS_KEY, OLD, SEEN, Record, is_id, read_facts
from gamekit.state import BRIEF, UNTIL_NEXT_ACTION
from gamekit.texts import TEXTS









class MatchState(Recording):






 def __init__(self, seed) :
  super().__init__(seed)
  self.visit = ""



 def read_extras(self, fields) :

  return lambda: None

 def extra_fields(self) :
  return []

 def merge_extras(self, fields) :
  from gamekit.saving.merging import fill_gaps

  merged = fill_gaps(self.extra_fields(), fields)
  put_in_force = self.read_extras(merged)
  merged.finish()
  return put_in_force

 def title(self, record) :

  return Phrase("a_game")

 def adapt_old(self, record, point) :
  pass



 def link_fields(self) :
  identity = self.record.id if self.ply() else ""
  return self.match.fields(for_link=True) + [("game", identity)]

 def open_link(self, fields) :
  identity = fields.read("game", read_id)
  match = self.read_match(fields)
  fields.finish()
  self.receive(match, identity)

 def receive(self, match, identity) :

  offer_way_back = self.begin_visit()
  if not (identity and self.open_own(match, identity)):
   self.open_match(match)
   if identity and not self.record.name:
    self._name_guest(identity)
  offer_way_back()

 def open_match(self, match) :

  if self.has_content(match):
   self.swap(match, self.as_record(match, self.id_for(match)))
  else:
   self.start_anew(match)

 def open_own(self, match, identity) :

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

 def may_carry_on(self, own) :

  return own.value("opponent") in {"", "friend"} and not own.is_fixed()



 def games(self) :
  return self

 def resume(self, record) :
  self.keep_details()
  if self.take_up(self.records.get(record.name) or record):
   self.visit = self.new_id()

 def take_up(self, record) :
  match = self.match_in(record)
  if match:
   self.swap(match, record)
   self.keep_details()
  return match is not None

 def discard(self, record) :
  self.records.remove(record.name)
  self.announcer.notify(
  Phrase("discarded"), BRIEF, "take_back", lambda: self.records.add(record)
  )

 def describe(self, record) :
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

 def is_worth_keeping(self) :
  return self.records.count(FINISHED) > 0



 def start_anew(self, match) :

  if self.record.standing == SEEN and not self.record.name:
   self.visit = self.new_id()
  super().start_anew(match)

 def begin_visit(self) :

  self.keep_details()
  leaving = self.record
  way_back = self._board_screen()
  self.visit = self.new_id()

  def offer_way_back() :
   if leaving.name and not leaving.result and self.record.id != leaving.id:
    self._offer(Phrase("put_aside"), BRIEF, way_back)
    self.announcer.has_warned_of_storage = False

  return offer_way_back

 def screen_name(self) :
  return self.visit

 def screen_fields(self) :
  return self._board_screen()

 def open_screen(self, name, fields) :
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



 def save_fields(self) :
  visit = [("game_visit", self.visit)]
  return self._board_fields() + visit + self.extra_fields()

 def read_save(self, fields) :
  match, record, players = self._read_board(fields)
  visit = fields.text("game_visit")
  apply_extras = self.read_extras(fields)

  def put_in_force() :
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

 def merge_save(self, fields) :

  has_board = fields.has("game_players") or fields.has(FACTS_KEY)
  match, record, players = self._read_board(fields)
  fields.text("game_visit")
  apply_extras = self.merge_extras(fields)

  def put_in_force() :
   if has_board and self.records.had_none and not self.has_content(self.match):
    self.stand_on(match, record, players)
   elif record.standing == OLD and not record.name and self.has_content(match):
    record.result = self.ending(match)
    self.records.add(record)
   self.follow_records()
   apply_extras()

  return put_in_force

 def upgrade(self, parts) :
  from gamekit.saving.migrations import EARLIER_KEYS, divide_by_keys, make_records

  divide_by_keys(parts, dict(self.save_parts, earlier=EARLIER_KEYS))
  yield from make_records(parts, "game", self.adapt_old)

 def _offer(self, text, lasts, screen) :
  self.announcer.notify(
  text, lasts, "way_back", lambda: self.open_screen(self.new_id(), as_fields(screen))
  )

 def _board_screen(self) :

  record = self.record
  if not record.name:
   return self._board_fields()
  cursor = self.ply() if record.is_fixed() else ""
  return [("game", record.id), ("game_name", record.name), ("at", cursor)]

 def _board_fields(self) :

  is_a_game = self.record.name or self.has_content(self.match)
  return self.match.fields(for_link=False) + [
  (FACTS_KEY, self.record.facts() if is_a_game else ""),
  ("game_name", self.record.name),
  ("game_players", ",".join(self.recorded_players or self.players())),
  ]

 def _read_board(self, fields) :
  match = self.read_match(fields)
  facts = fields.text(FACTS_KEY)
  name = fields.text("game_name")
  is_a_game = facts and (name or self.has_content(match))
  record = read_facts(facts, text_of(match)) if is_a_game else Record(self.id_for(match))
  record.name = name
  return match, record, fields.items("game_players")

 def _name_guest(self, identity) :

  record = self.record
  record.id = identity
  if record.inherited == 1 and self.is_between_people() and not record.result:
   record.inherited = 0

 def _show_position_of(self, arriving) :
  match = self.match
  if isinstance(match, History) and isinstance(arriving, History):
   match.go_to(arriving.at)
   if arriving.is_at_end() and match.computer_moves_at(match.at):
    match.go_to(match.redo_target() or match.at)
   self.moved()


def read_id(text) :
 if text and not is_id(text.lower()):
  raise TEXTS.refusal("bad_entry", text=excerpt(text))
 return text.lower()
`,
"gamekit/recording.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, join_fields
from gamekit.history import History
from gamekit.language import Phrase, Refusal
from gamekit.link_state import LinkState
from gamekit.saving.record import ID_LETTERS, OLD, OWN, SEEN, Record, begins_with
from gamekit.saving.records import Records
from gamekit.seeded import Random







PERSON = "person"
FINISHED = "finished"
_ID_LENGTH = 10


class Recording(LinkState):


 match: AnyMatch

 changing_keys = ("at",)

 def __init__(self, seed) :
  super().__init__()
  self.random = Random(seed)
  self.seed = seed
  self._letters = Random(seed + 1)
  self.announcer = self
  self.today = 0
  self.records = Records(self.labels, self.changing_keys)
  self.record = Record(self.new_id())
  self.recorded_players = []



 def read_match(self, fields) :
  raise NotImplementedError

 def players(self) :

  return [PERSON, PERSON]

 def sides_that_moved(self) :
  return min(2, len(self.record.moves()))

 def ending(self, match) :

  return "finished" if match.moves and not match.is_unfinished() else ""

 def labels(self, record) :

  return [FINISHED] if record.result else []

 def id_for(self, match) :

  return self.new_id()

 def set_match(self, match) :
  self.match = match
  self.moved()

 def moved(self) :

  self.remark = None
  self.seed = self.random.below(999_999_999)



 def start_anew(self, match) :
  self.swap(match, Record(self.id_for(match)))

 def branch(self, match) :

  self.swap(match, self._new_branch(len(match.moves)))

 def change_line(self, change, *arguments) :

  ply = self.ply()
  is_new_game = self.is_leaving_record()
  is_turning = ply < len(self.record.moves()) or self.record.standing == SEEN
  change(*arguments)
  if is_new_game:
   if ply < len(self.record.moves()):
    self.keep_guest()
   self.record = self._new_branch(ply)
  elif is_turning and self._is_like_another_copy():
   self.records.remove(self.record.name)
   self.record = self._new_branch(self.record.inherited)
  self.record.inherited = min(self.record.inherited, ply)
  self.record.standing = OWN
  self.keep(is_moved=True)
  self.moved()

 def go_to(self, ply) :
  if isinstance(self.match, History):
   self.match.go_to(ply)
   self.moved()

 def play_on(self) :

  if isinstance(self.match, History):
   self.match.drop_undone()
   self.moved()

 def ply(self) :
  return self.match.at if isinstance(self.match, History) else len(self.match.moves)

 def has_new_players(self) :

  return not begins_with(self.players(), self.recorded_players[: self.sides_that_moved()])

 def is_leaving_record(self) :

  record = self.record
  if record.result or self.has_new_players():
   return True
  is_reply = self.ply() == len(record.moves()) and self.is_between_people()
  return record.standing == SEEN and not is_reply

 def is_retracing(self, move) :

  match = self.match
  if not (isinstance(match, History) and self.record.is_fixed()) or self.has_new_players():
   return False
  is_same = match.moves[match.at : match.at + 1] == [move]
  is_last = match.at + 1 == len(match.moves) and bool(self.record.result)
  return is_same and (is_last or not match.computer_moves_at(match.at + 1))

 def is_between_people(self) :
  return all(player == PERSON for player in self.players())

 def has_content(self, match) :
  return bool(match.moves or match.is_unfinished() or self.ending(match))



 def swap(self, match, record) :
  self.keep_details()
  self.stand_on(match, record)

 def stand_on(self, match, record, players = ()) :

  self.record = record
  self.set_match(match)
  self.recorded_players = list(players) or self.players()

 def keep(self, is_moved = False) :

  record = self.record
  self.recorded_players = self.players()
  text = text_of(self.match)
  result = self.ending(self.match)
  if not self.has_content(self.match):
   self.records.remove(record.name)
   self.record = Record(record.id)
  elif (text, result) != (record.text, record.result) or not record.name:
   record.text = text
   record.result = result
   record.revision += 1
   if is_moved or not record.name:
    record.day = self.today
   self.records.put(record, is_moved)

 def keep_details(self) :

  is_same_game = self.players() == (self.recorded_players or self.players())
  is_whole = begins_with(self.match.moves, self.record.moves())
  if is_same_game and is_whole and self._is_own() and not self.record.is_fixed():
   self.keep()

 def keep_guest(self) :

  record = self.record
  if not record.name:
   record.source = record.id
   record.id = self.new_id()
   self.records.put(record, is_moved=True)

 def follow_records(self) :

  if not self._is_own():
   return
  stored = self.records.get(self.record.name)
  if not (stored and self._is_on_board(stored)):
   stored = self._further_copy()
  if stored is None and self.has_content(self.match):
   stored = self.records.add(self._board_as_record())
  if stored is None or self._is_on_board(stored):
   self.record = stored or Record(self.id_for(self.match))
  elif match := self.match_in(stored):
   self.stand_on(match, stored)

 def as_record(self, match, identity) :

  record = Record(identity, text_of(match))
  record.day = self.today
  record.result = self.ending(match)
  record.inherited = len(match.moves)
  record.standing = SEEN
  return record

 def match_in(self, record) :
  try:
   if record.fault:
    raise record.fault
   return self.read_match(Fields(record.text, len(record.text)))
  except Refusal as cause:
   self.announcer.notify(Phrase("bad_save", cause=cause))
   return None

 def new_id(self) :
  return "".join([self._letters.choice(ID_LETTERS) for _ in range(_ID_LENGTH)])

 def note_date(self, today) :
  self.today = today

 def _new_branch(self, inherited) :
  record = Record(self.new_id())
  record.source = self.record.id
  record.inherited = inherited
  return record

 def _is_like_another_copy(self) :

  keys = self.changing_keys
  here = self.as_record(self.match, self.record.id)
  others = [copy for copy in self.records.copies(here.id) if copy.name != self.record.name]
  return any(copy.holds(here, keys) or here.holds(copy, keys) for copy in others)

 def _is_own(self) :

  record = self.record
  if record.name or record.standing == OLD:
   return True
  return record.standing == OWN and len(self.match.moves) > record.inherited

 def _is_on_board(self, stored) :
  is_same_end = stored.result == self.record.result
  return is_same_end and not stored.fault and stored.moves() == self.match.moves

 def _further_copy(self) :
  copies = self.records.copies(self.record.id) if self.record.name else []
  further = [copy for copy in copies if begins_with(copy.moves(), self.match.moves)]
  same_name = [copy for copy in further if copy.name == self.record.name]
  same_moves = [copy for copy in further if self._is_on_board(copy)]
  return (same_name + same_moves + further)[0] if further else None

 def _board_as_record(self) :

  record = self.record
  record.text = text_of(self.match)
  record.result = self.ending(self.match)
  record.name = ""
  return record


def text_of(match) :
 return join_fields(match.fields(for_link=False))
`,
"gamekit/saving/__init__.py": `pass
`,
"gamekit/saving/backup.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt
from gamekit.saving.backup_texts import TEXTS
from gamekit.saving.merging import take_in_games
from gamekit.saving.records import Records
from gamekit.saving.store import LONGEST_PART, RECORD_MARK, SAVE_VERSION, Store, as_waiting
from gamekit.state import UNTIL_CLOSED










MARK = "chomp-save"
LARGEST_FILE_MB = 20
MOST_ENTRIES = 100_000
_ENTRIES_AT_ONCE = 100
_LONGEST_NAME = 100


def entries_of(keeper) :

 keeper.write_parts()
 entries = [(MARK, str(SAVE_VERSION))]
 for game in sorted(_stored_games(keeper) + [keeper.game]):
  parts, records = _save_of(keeper, game)
  entries += [(f"{game}/{name}", parts[name]) for name in sorted(parts)]
  for name in records.names:
   entries.append((f"{game}/{RECORD_MARK}{name}", records.text_of(name) or ""))
 return entries


def games_in(entries, titles) :
 return _titles(list({key.split("/")[0] for key, _ in entries if key != MARK}), titles)


def refuse_unparsed(beginning, is_utf8, megabytes) :

 if megabytes > LARGEST_FILE_MB:
  raise TEXTS.refusal("file_too_large", limit=LARGEST_FILE_MB)
 if MARK not in beginning:
  raise TEXTS.refusal("file_foreign")
 raise TEXTS.refusal("file_cut" if is_utf8 else "file_not_utf8")


def load(keeper, entries, count, titles) :

 state = keeper.state
 games = yield from _by_game(entries, count)
 left_out = []
 if keeper.game in games:
  yield from _merge_here(keeper, games[keeper.game])
  if not keeper.save():
   state.notify(
   Phrase("file_not_kept", games=_titles([keeper.game], titles)), UNTIL_CLOSED
   )
   del games[keeper.game]
 for game, parts in games.items():
  if game != keeper.game and not (yield from _leave_waiting(keeper, game, parts)):
   left_out.append(game)
 if loaded := [game for game in games if game not in left_out]:
  state.notify(Phrase("file_loaded", games=_titles(loaded, titles)))
 if left_out:
  state.notify(Phrase("file_no_room", games=_titles(left_out, titles)), UNTIL_CLOSED)


def advance(keeper, loading, has_time) :

 try:
  next(loading)
  while has_time():
   next(loading)
 except StopIteration:
  return False
 games = keeper.state.stored_games()
 if games and games.records.unsaved:
  games.follow_records()
  if not keeper.state.has_warned_of_storage:
   keeper.save()
 return True


def _merge_here(keeper, parts) :
 yield from take_in_games(parts, keeper.state)
 keeper.write_parts()
 keeper.parts.update(as_waiting(keeper.parts, parts))
 keeper.read_parts()
 if games := keeper.state.stored_games():
  yield from games.records.recount()


def _leave_waiting(keeper, game, arriving) :

 store = Store(keeper.storage, game, keeper.seed + 1)
 stored = store.load()
 parts = dict(stored)
 keeper.add_old_saves(parts, game)
 parts.update(as_waiting(parts, arriving))

 games = [name for name in parts if name not in stored and _is_game(name)]
 rest = [name for name in parts if name not in stored and not _is_game(name)]
 slices = [games[n : n + _ENTRIES_AT_ONCE] for n in range(0, len(games), _ENTRIES_AT_ONCE)]
 for index, names in enumerate(slices + [rest]):
  if not store.store({name: parts[name] for name in names}, {}):
   return False
  yield index / (len(slices) + 1)
 return True


def _is_game(name) :
 return name.startswith(RECORD_MARK) or "/earlier_" in name


def _by_game(entries, count) :
 if count > MOST_ENTRIES:
  raise TEXTS.refusal("file_too_many", limit=MOST_ENTRIES)
 games = {}
 version = None
 strange_keys = []
 for index, (key, text) in enumerate(entries):
  game, _, name = key.partition("/")
  is_plain = game and name and excerpt(key, _LONGEST_NAME) == key
  if key == MARK:
   version = whole_number(text or "")
  elif is_plain and text is not None and len(text) <= LONGEST_PART + 1:
   games.setdefault(game, {})[name] = text
  else:
   strange_keys.append(key)
  yield index / count
 if version is None or not (games or strange_keys):
  raise TEXTS.refusal("file_foreign")
 if version > SAVE_VERSION:
  raise TEXTS.refusal("file_newer", version=version)
 if strange_keys:
  raise TEXTS.refusal("file_bad_entry", name=excerpt(strange_keys[0]))
 return games


def _stored_games(keeper) :

 games = set()
 for name in keeper.storage.names("chomp/"):
  game = name.split("/")[1] if "/" in name else name.rstrip("+")
  games.add(game.partition(RECORD_MARK)[0])
 return [game for game in games if game != keeper.game]


def _save_of(keeper, game) :
 records = Records(lambda _record: [], ())
 if game == keeper.game:
  games = keeper.state.stored_games()
  return keeper.parts, games.records if games else records
 store = Store(keeper.storage, game, keeper.seed)
 parts = store.load()
 keeper.add_old_saves(parts, game)
 records.open(store.record_names(), store.read_record)
 return parts, records


def _titles(games, titles) :
 return ", ".join([titles.get(game) or game[:1].upper() + game[1:] for game in sorted(games)])
`,
"gamekit/saving/backup_texts.py": `

from gamekit.language import Texts

ENGLISH = {
"file_saved": "The file is downloaded. It holds: {games}.",
"file_loaded": "Loaded from the file: {games}. What was here already is kept.",
"file_no_room": "The browser's storage is blocked or full, so these were not loaded: {games}. "
"Load the file on their own pages.",
"file_loading": "Loading the file…",
"file_not_kept": "The browser's storage is blocked or full, so this is not saved, and will be "
"gone after a reload: {games}. Keep the file.",
"file_in_firefox": "Firefox keeps each double-clicked page's save apart, so do this on each "
"game's own page.",
"bad_file": "This file cannot be loaded, and nothing was changed. {cause}",
"file_foreign": "It does not come from “Save everything to a file”.",
"file_cut": "It is cut short or damaged.",
"file_not_utf8": "It has been saved again in another encoding than UTF-8.",
"file_newer": "It has format version {version}, which needs a newer release of the game.",
"file_too_large": "It is larger than {limit} MB.",
"file_too_many": "It has more than {limit} entries.",
"file_bad_entry": "Its entry “{name}” is no part of a save.",
}

SWEDISH = {
"file_saved": "Filen är nedladdad. Den innehåller: {games}.",
"file_loaded": "Inläst från filen: {games}. Det som redan fanns här är kvar.",
"file_no_room": "Webbläsarens lagring är spärrad eller full, så dessa lästes inte in: {games}. "
"Läs in filen på deras egna sidor.",
"file_loading": "Läser in filen…",
"file_not_kept": "Webbläsarens lagring är spärrad eller full, så detta är inte sparat och "
"försvinner när sidan laddas om: {games}. Behåll filen.",
"file_in_firefox": "Firefox sparar varje dubbelklickad sida för sig, så gör detta på varje "
"spels egen sida.",
"bad_file": "Filen går inte att läsa in, och inget har ändrats. {cause}",
"file_foreign": "Den kommer inte från ”Spara allt i en fil”.",
"file_cut": "Den är avklippt eller skadad.",
"file_not_utf8": "Den har sparats om med en annan teckenkodning än UTF-8.",
"file_newer": "Formatet har version {version}, som kräver en nyare utgåva av spelet.",
"file_too_large": "Den är större än {limit} MB.",
"file_too_many": "Den har fler än {limit} poster.",
"file_bad_entry": "Posten ”{name}” hör inte till något som sparats.",
}

CHINESE = {
"file_saved": "已下載檔案，內含：{games}。",
"file_loaded": "已從檔案載入：{games}。原有的內容都保留著。",
"file_no_room": "瀏覽器的儲存空間被封鎖或已滿，未能載入：{games}。請在各遊戲的頁面載入此檔案。",
"file_loading": "正在載入檔案…",
"file_not_kept": "瀏覽器的儲存空間被封鎖或已滿，以下內容未能儲存，重新載入後便會消失：{games}。"
"請保留檔案。",
"file_in_firefox": "Firefox 會分開儲存每個直接開啟的頁面，請在各遊戲的頁面分別操作。",
"bad_file": "無法載入此檔案，一切保持原樣。{cause}",
"file_foreign": "它不是由「全部儲存為檔案」產生的。",
"file_cut": "檔案不完整或已損毀。",
"file_not_utf8": "檔案已被另存為 UTF-8 以外的編碼。",
"file_newer": "格式版本為 {version}，需要較新版本的遊戲。",
"file_too_large": "檔案超過 {limit} MB。",
"file_too_many": "檔案中的項目超過 {limit} 個。",
"file_bad_entry": "其中的「{name}」不屬於存檔。",
}

POLISH = {
"file_saved": "Plik został pobrany. Zawiera: {games}.",
"file_loaded": "Wczytano z pliku: {games}. To, co już tu było, zostaje.",
"file_no_room": "Pamięć przeglądarki jest zablokowana lub pełna, więc nie wczytano: {games}. "
"Wczytaj plik na stronach tych gier.",
"file_loading": "Wczytywanie pliku…",
"file_not_kept": "Pamięć przeglądarki jest zablokowana lub pełna, więc to nie jest zapisane i "
"zniknie po odświeżeniu strony: {games}. Zachowaj plik.",
"file_in_firefox": "Firefox zapisuje osobno każdą stronę otwartą z dysku, więc zrób to na "
"stronie każdej gry.",
"bad_file": "Nie można wczytać tego pliku. Nic nie zostało zmienione. {cause}",
"file_foreign": "Nie pochodzi z polecenia „Zapisz wszystko do pliku”.",
"file_cut": "Jest ucięty lub uszkodzony.",
"file_not_utf8": "Został zapisany ponownie w kodowaniu innym niż UTF-8.",
"file_newer": "Format ma wersję {version}, która wymaga nowszego wydania gry.",
"file_too_large": "Jest większy niż {limit} MB.",
"file_too_many": "Ma więcej niż {limit} pozycji.",
"file_bad_entry": "Pozycja „{name}” nie jest częścią zapisu.",
}

GERMAN = {
"file_saved": "Die Datei ist heruntergeladen. Sie enthält: {games}.",
"file_loaded": "Aus der Datei geladen: {games}. Was schon hier war, bleibt erhalten.",
"file_no_room": "Der Browserspeicher ist gesperrt oder voll. Nicht geladen: {games}. Lade die "
"Datei auf den Seiten dieser Spiele.",
"file_loading": "Die Datei wird geladen…",
"file_not_kept": "Der Browserspeicher ist gesperrt oder voll. Das ist nicht gespeichert und "
"fehlt nach dem Neuladen: {games}. Behalte die Datei.",
"file_in_firefox": "Firefox speichert jede per Doppelklick geöffnete Seite für sich. Tu das "
"deshalb auf der Seite jedes Spiels.",
"bad_file": "Die Datei lässt sich nicht laden, und nichts wurde geändert. {cause}",
"file_foreign": "Sie stammt nicht von „Alles in einer Datei speichern“.",
"file_cut": "Sie ist abgeschnitten oder beschädigt.",
"file_not_utf8": "Sie wurde in einer anderen Kodierung als UTF-8 neu gespeichert.",
"file_newer": "Das Format hat Version {version} und braucht eine neuere Ausgabe des Spiels.",
"file_too_large": "Sie ist größer als {limit} MB.",
"file_too_many": "Sie hat mehr als {limit} Einträge.",
"file_bad_entry": "Der Eintrag „{name}“ gehört zu keinem Spielstand.",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH, "zh": CHINESE, "pl": POLISH, "de": GERMAN})
`,
"gamekit/saving/keeper.py": `









from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields, write_fields
from gamekit.jobs import finish
from gamekit.saving.store import SAVE_VERSION, Store, part_of












class Keeper:
 def __init__(
 self, storage, game, state, languages, seed
 ) :
  self.storage = storage
  self.game = game
  self.seed = seed
  self.parts = {}
  self.state = state
  self._store = Store(storage, game, seed)
  self._stored = {}
  self._choices = _Choices(state, languages)
  self._reader = None
  self._written = {}
  self._untouched = {}
  state.read_section = self._read_section

 def has_news(self) :
  return self._store.has_news()

 def load(self) :
  self._open_store()
  self.parts = dict(self._stored)
  self.add_old_saves(self.parts, self.game)
  if any("+" in name for name in self.parts):
   from gamekit.saving.merging import take_in_games

   finish(take_in_games(self.parts, self.state))
  self.read_parts()

 def add_old_saves(self, parts, game) :

  is_new = all("+" in name for name in parts)
  old_keys = ("chomp/" + game, "chomp/v3/" + game + "/")
  if is_new and any(self.storage.names(key) for key in old_keys):
   from gamekit.saving.migrations import take_in_old_saves

   take_in_old_saves(parts, self.storage, game)

 def read_parts(self) :

  self._written = {}
  self.state.withdraw("bad_part")
  if self.parts:
   from gamekit.saving.reader import Reader

   self._reader = Reader(self.parts, self.state)
  for section, holder in self._sections():
   self._read_section(section, holder)

 def write_parts(self) :

  for section, holder in reversed(self._sections()):
   before = self._written.get(section, {})
   now = _divide(section, holder)
   self._choices.note(section, now, self._untouched.get(section, {}))
   for name in before:
    if name not in now:
     del self.parts[name]
   for name, pairs in now.items():
    if pairs != before.get(name):
     self.parts[name] = write_fields(pairs, SAVE_VERSION)
   self._written[section] = now

 def save(self) :
  games = self.state.stored_games()
  if self._store.is_wiped():
   self._open_store()
   if games:
    games.follow_records()
  self.write_parts()
  changes = {name: None for name in self._stored if name not in self.parts}
  for name, text in self.parts.items():
   if text != self._stored.get(name):
    changes[name] = text
  records = games.records.to_save() if games else {}
  is_stored = self._store.store(changes, records)
  if is_stored:
   self._stored = dict(self.parts)
   records.clear()
  self.state.note_saving(is_stored)
  return is_stored

 def _open_store(self) :
  self._stored = self._store.load()
  if games := self.state.stored_games():
   games.records.open(self._store.record_names(), self._store.read_record)

 def _sections(self) :
  choices = [("language", self._choices)]
  return choices + self.state.sections()

 def _read_section(self, section, holder) :
  if section not in self._untouched:
   self._untouched[section] = _divide(section, holder)
  if self._reader and section not in self._written:
   names = self._reader.read(
   section, holder.read_save, lambda theirs: self._merge(section, holder, theirs)
   )
   self._written[section] = {name: [("", "")] for name in names}

 def _merge(self, section, holder, theirs) :
  for key in self._choices.keys_in(section):
   theirs.text(key)
  merge_save = getattr(holder, "merge_save", None)
  return merge_save(theirs) if merge_save else self._fill_untouched(section, holder, theirs)

 def _fill_untouched(self, section, holder, theirs) :

  ours = _divide(section, holder)
  untouched = self._untouched.get(section, {})
  kept = [name for name in ours if ours[name] != untouched.get(name)]
  pairs = [pair for name in kept for pair in ours[name]]
  for key in theirs.unread_keys():
   value = theirs.text(key)
   if part_of(key, section, holder.save_parts) not in kept:
    pairs.append((key, value))
  return holder.read_save(as_fields(pairs))


def _divide(section, holder) :
 parts = {section: []}
 for key, value in holder.save_fields():
  if value != "":
   name = part_of(key, section, holder.save_parts)
   parts.setdefault(name, []).append((key, str(value)))
 return parts


class _Choices:


 def __init__(self, state, languages) :
  self.save_parts = {}
  self._state = state
  self._languages = languages
  self._chosen = []

 def note(self, section, now, untouched) :
  part = section + "/settings"
  for key, value in now.get(part, []):
   name = section + "/" + key
   if (key, value) not in untouched.get(part, []) and name not in self._chosen:
    self._chosen.append(name)

 def keys_in(self, section) :
  return [name.split("/")[-1] for name in self._chosen if name.startswith(section + "/")]

 def read_save(self, fields) :
  language = fields.choice("lang", self._languages, "")
  chosen = fields.items("chosen")

  def put_in_force() :
   self._state.language = language
   self._chosen = chosen

  return put_in_force

 def merge_save(self, fields) :
  language = fields.text("lang")
  fields.text("chosen")
  return lambda: setattr(self._state, "language", self._state.language or language)

 def save_fields(self) :
  return [("lang", self._state.language), ("chosen", ",".join(self._chosen))]
`,
"gamekit/saving/merging.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields
from gamekit.saving.record import read_record
from gamekit.saving.store import RECORD_MARK, plain_name









def take_in_games(parts, state) :

 yield from state.upgrade(parts)
 games = state.stored_games()
 if games is None:
  return
 games.records.had_none = not games.records.names
 names = [name for name in parts if name.startswith(RECORD_MARK)]
 for index, name in enumerate(names):
  games.records.add(read_record(parts.pop(name), plain_name(name)[len(RECORD_MARK) :]))
  yield index / len(names)


def fill_gaps(ours, theirs) :

 values = {key: theirs.text(key) for key in theirs.unread_keys()}
 for key, value in ours:
  if value not in ("", 0) or key not in values:
   values[key] = value
 return as_fields(list(values.items()))


def union(ours, theirs) :
 return ours + [item for item in theirs if item not in ours]
`,
"gamekit/saving/migrations.py": `






from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, escape, unescape, whole_number, write_fields
from gamekit.saving.record import FACTS_KEY, OLD, Record, fingerprint, first_place_of, name_for
from gamekit.saving.store import (
LONGEST_PART,
RECORD_MARK,
SAVE_VERSION,
as_waiting,
batch_of,
part_of,
plain_name,
read_all,
)












EARLIER_KEYS = ("aside", "left", "earlier_games")
_LAST_WHOLE_VERSION = 2
_LINES_VERSION = 3
_BOARD_KEYS = ("game_number", "game_point", "game_day", "game_linked", "game_revisited", "v")


def take_in_old_saves(parts, storage, game) :




 third = read_all(storage, f"chomp/v3/{game}/")
 key = "chomp/" + game
 if all("+" in name for name in third):
  while (text := storage.read(key, LONGEST_PART + 1)) is not None:
   parts.update(as_waiting(parts, {"old": text}))
   key += "+"
 parts.update(as_waiting(parts, third))


def divide_by_keys(parts, save_parts) :

 divide_old_saves(parts, lambda key: (part_of(key, "game", save_parts), key))


def divide_old_saves(
parts, place_of, id_place = None
) :

 for name in [name for name in parts if name.startswith("old+")]:
  for part, text in _divide(parts.pop(name), place_of, id_place).items():
   parts[f"{part}+{batch_of(name)}"] = text


def make_records(parts, section, adapt) :

 names = list(parts)
 for index, name in enumerate(names):
  if name.startswith(section + "/earlier"):
   for count, (record_name, text) in enumerate(_records_in(parts.pop(name), adapt)):

    parts[f"{RECORD_MARK}{record_name}+{name}/{count}"] = text
  elif plain_name(name) == section and _is_whole_and_old(parts[name]):
   parts[name] = _board(parts[name], adapt)
  yield index / len(names)


def upgraded_part(text, step) :

 if not _is_whole_and_old(text):
  return text
 rest, _, _ = text.rpartition("&")
 try:
  fields = Fields(rest, len(rest))
  step(fields)
 except ValueError:
  return text
 return write_fields(fields.unread_pairs(), SAVE_VERSION)


def without_keys(text, keys) :
 return "&".join([field for field in text.split("&") if field.partition("=")[0] not in keys])


def _is_whole_and_old(text) :
 return text.rpartition("&")[2] == f"v={_LINES_VERSION}"


def _divide(text, place_of, id_place) :
 written = text.split("&")
 last = written[-1].strip()
 version = whole_number(last[2:]) if last.startswith("v=") else None
 if len(text) > LONGEST_PART or (version or 0) > _LAST_WHOLE_VERSION:
  return {place_of("")[0]: text}
 parts = {}
 if id_place:
  part, key = id_place
  parts[part] = [f"{key}={fingerprint(text)}"]
 for field in written[:-1] if version else written:
  key, equals, value = field.partition("=")
  part, key = ("language", key) if key == "lang" else place_of(key)
  parts.setdefault(part, []).append(key + equals + value)
 texts = {name: "&".join(fields + [f"v={_LINES_VERSION}"]) for name, fields in parts.items()}
 if not version:
  texts[part] = "&".join(parts[part])
 return texts


def _board(text, adapt) :
 old = Record("", text)
 number = whole_number(old.value("game_number")) or 0
 day = whole_number(old.value("game_day")) or 0
 return _record(number, day, "", old.value("game_point"), text, adapt).stored()


def _records_in(text, adapt) :

 if not _is_whole_and_old(text):
  return [(name_for(0, "0"), text)]
 records = []
 for index, entry in enumerate(_entries(text), 1):
  words = entry.split(",", 3)
  facts = [whole_number(fact) for fact in words[0].split(":")]
  if None in facts or len(words) < 4:
   records.append((name_for(0, "0"), write_fields([(FACTS_KEY, entry)], _LINES_VERSION)))
   continue
  number, place, day = ([fact or 0 for fact in facts] + [0, 0])[:3]
  record = _record(number, day, words[1], words[2], unescape(words[3]), adapt)
  name = name_for(first_place_of(day) + (place or index), record.id)
  records.append((name, record.stored()))
 return records


def _entries(text) :

 values = {}
 for field in text.split("&")[:-1]:
  key, _, value = field.partition("=")
  values[key] = unescape(value)
 unnumbered = values.pop("aside", "").split("|") + [escape(values.pop("left", ""))]
 lines = [line for line in unnumbered if line]
 entries = [f"{number},,,{line}" for number, line in enumerate(lines, 1)]
 return entries + [entry for listed in values.values() for entry in listed.split("|") if entry]


def _record(number, day, result, point, text, adapt) :
 record = Record(str(number), without_keys(text, _BOARD_KEYS))
 record.day = day
 record.result = result
 record.standing = OLD
 adapt(record, point)
 return record
`,
"gamekit/saving/reader.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields
from gamekit.language import Phrase, Refusal
from gamekit.saving.store import batch_of, next_batch, plain_name, without_version
from gamekit.state import UNTIL_CLOSED









class Reader:
 def __init__(self, parts, state) :
  self._parts = parts
  self._state = state
  self._faults = {}

 def read(self, section, read_save, merge_save) :

  batches = {}
  for name in sorted(self._parts):
   if plain_name(name).split("/")[0] == section:
    batches.setdefault(batch_of(name), []).append(name)
  faults_before = len(self._faults)
  taken = []
  for batch in sorted(batches):
   taken += self._take(batches[batch], read_save, merge_save if taken else None)
  if len(self._faults) > faults_before:
   self._tell_faults()
  return taken

 def _take(self, names, read_save, merge_save) :

  try:
   put_in_force = self._check(names, read_save)
  except Refusal:
   names = [name for name in names if self._is_readable(name, read_save)]
   put_in_force = None
  if not names:
   return []
  try:
   if merge_save or not put_in_force:
    put_in_force = self._check(names, merge_save or read_save)
  except Refusal as cause:
   for name in names:
    self._set_aside(name, cause)
   return []
  put_in_force()
  return names

 def _check(self, names, read) :
  text = "&".join([without_version(self._parts[name]) for name in names])
  fields = Fields(text, len(text))
  put_in_force = read(fields)
  fields.finish()
  return put_in_force

 def _is_readable(self, name, read_save) :
  try:
   self._check([name], read_save)
  except Refusal as cause:
   self._set_aside(name, cause)
   return False
  return True

 def _set_aside(self, name, cause) :
  if "+" not in name:
   text = self._parts.pop(name)
   name += f"+{next_batch(self._parts)}"
   self._parts[name] = text
  self._faults[name] = cause

 def _tell_faults(self) :
  causes = {_text_key(name): self._faults[name] for name in sorted(self._faults)}
  text = ""
  for key in sorted(causes, reverse=True):
   text = Phrase("bad_part", part=Phrase(key), cause=causes[key], more=text)
  if isinstance(text, Phrase):
   self._state.notify(text, UNTIL_CLOSED, "discard_save", self._discard_faulty)

 def _discard_faulty(self) :
  for name in self._faults:
   self._parts.pop(name, None)
  self._faults = {}


def _text_key(name) :

 return "part_" + plain_name(name).split("/")[-1].rstrip("0123456789_")
`,
"gamekit/saving/record.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import unescape, whole_number
from gamekit.language import Refusal, excerpt
from gamekit.saving.store import SAVE_VERSION, without_version
from gamekit.texts import TEXTS




ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_ID = 20
FACTS_KEY = "game_record"


OWN = ""
SEEN = "seen"
OLD = "old"
APART = "apart"
_APART_MARK = "!"


class Record:





 def __init__(self, identity, text = "") :
  self.id = identity
  self.text = text
  self.day = 0
  self.result = ""
  self.source = ""
  self.inherited = 0
  self.standing = OWN
  self.revision = 0
  self.name = ""
  self.fault = None

 def value(self, key) :
  _, _, rest = ("&" + self.text).partition(f"&{key}=")
  return unescape(rest.partition("&")[0])

 def moves(self) :
  moves = self.value("moves")
  return moves.split(",") if moves else []

 def is_fixed(self) :

  return bool(self.result) or self.standing == SEEN

 def is_practice(self) :
  return self.inherited > 0 and self.standing == OWN

 def counts(self) :
  return bool(self.result) and not self.inherited and self.standing == OWN

 def holds(self, other, changing_keys) :

  if other.fault:
   return False
  moves = other.moves()
  if not begins_with(self.moves(), moves):
   return False
  if other.result and not (self.result and self.moves() == moves):
   return False
  free_keys = ["moves"] + list(changing_keys)
  if len(moves) < 2 and not other.result:
   free_keys += ["opponent", "computer"]
  fields = self.text.split("&")
  return all(f in fields or f.partition("=")[0] in free_keys for f in other.text.split("&"))

 def rank(self) :

  is_in_old_score = self.standing == OLD and bool(self.result)
  return is_in_old_score, -self.inherited, self.revision, self.stored()

 def facts(self) :
  numbers = f"{self.day},{self.inherited},{self.revision}"
  return f"{self.id},{self.result},{self.standing},{self.source},{numbers}"

 def stored(self) :
  if self.fault:
   return self.text
  return f"{FACTS_KEY}={self.facts()}&{self.text}&v={SAVE_VERSION}"


def read_record(stored, name) :

 try:
  facts, _, text = without_version(stored).partition("&")
  record = read_facts(facts[len(FACTS_KEY) + 1 :], text)
 except Refusal as cause:
  record = Record(id_in(name), stored)
  record.fault = cause
 record.name = name
 return record


def read_facts(facts, text) :
 words = facts.split(",")
 numbers = [whole_number(word) for word in words[4:]]
 if len(words) != 7 or None in numbers or not is_id(words[0]):
  raise TEXTS.refusal("bad_entry", text=excerpt(facts))
 record = Record(words[0], text)
 record.result, record.standing, record.source = words[1:4]
 record.day, record.inherited, record.revision = [number or 0 for number in numbers]
 return record


def is_id(text) :
 return 0 < len(text) <= _LONGEST_ID and all(char in ID_LETTERS for char in text)


def fingerprint(text) :

 number = len(text)
 for char in text[:400]:
  number = (number * 31 + ord(char)) % 30_000_001
 return number + 1


def name_for(place, identity, standing = OWN) :

 return f"{_APART_MARK if standing == APART else ''}{place:09d}-{identity}"


def place_in(name) :
 return whole_number(name.lstrip(_APART_MARK).partition("-")[0]) or 0


def id_in(name) :
 return name.partition("-")[2]


def first_place_of(day) :
 return min(day, 99_998) * 10_000


def begins_with(moves, start) :
 return moves[: len(start)] == start
`,
"gamekit/saving/records.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.jobs import finish
from gamekit.saving.record import first_place_of, id_in, name_for, place_in, read_record







SUMMARY = "summary"
_ALL = "games"


class Records:


 def __init__(
 self, labels_of, changing_keys
 ) :
  self._labels_of = labels_of
  self.changing_keys = changing_keys
  self.arrivals = 0
  self._changes = 0
  self.open([], lambda _name: None)

 def open(self, names, read) :

  self.names = names
  self.unsaved = {}
  self.had_none = False
  self.arrivals += 1
  self._changes += 1
  self._read = read
  self._names_by_id = None
  summary = (read(names.pop()) or "") if names[-1:] == [SUMMARY] else ""
  self._saved_counts = _read_summary(summary, len(names))
  self._counts = None if self._saved_counts is None else dict(self._saved_counts)

 def text_of(self, name) :
  return self.unsaved[name] if name in self.unsaved else self._read(name)

 def get(self, name) :
  text = self.text_of(name) if name else None
  return None if text is None else read_record(text, name)

 def copies(self, identity) :

  records = [self.get(name) for name in self._by_id().get(identity, [])]
  return [record for record in records if record and not record.fault]

 def ids(self) :
  return list(self._by_id())

 def count_beside(self, board) :

  return len(self.names) - self._first_listed() - (1 if board else 0)

 def newest_beside(self, board, skipped, most) :
  end = len(self.names) - skipped
  if board and self._index_of(board) >= end:
   end -= 1
  start = max(self._first_listed(), end - most - 1)
  names = [name for name in self.names[start:end] if name != board]
  return list(reversed(names))[:most]

 def apart(self, prefix) :

  names = self.names[: self._first_listed()]
  found = sorted([(id_in(name), name) for name in names if id_in(name).startswith(prefix)])
  records = [self.get(name) for _, name in found]
  return [record for record in records if record and not record.fault]

 def mentioning(self, words) :

  for name in reversed(self.names):
   text = self.text_of(name) or ""
   if words in text:
    yield read_record(text, name)

 def put(self, record, is_moved) :

  name = record.name
  is_newest = self.names[-1:] == [name] and place_in(name) >= first_place_of(record.day)
  if not name or (is_moved and not is_newest):
   name = name_for(self._next_place(record), record.id, record.standing)
  self.remove(record.name)
  self._insert(record, name)

 def add(self, arriving) :




  keys = self.changing_keys
  names = self._by_id().get(arriving.id, [])
  for name in names:
   if self.text_of(name) == arriving.stored():
    arriving.name = name
    return arriving
  outdone = []
  for copy in self.copies(arriving.id):
   is_held = not arriving.fault and arriving.holds(copy, keys)
   if copy.holds(arriving, keys) and not (is_held and arriving.rank() > copy.rank()):
    return copy
   if is_held:
    outdone.append(copy.name)
  place = place_in(arriving.name) if arriving.name else self._next_place(arriving)
  while name_for(place, arriving.id, arriving.standing) in names:
   place += 1
  for name in outdone:
   self.remove(name)
  self._insert(arriving, name_for(place, arriving.id, arriving.standing))
  self.arrivals += 1
  return arriving

 def remove(self, name) :
  record = self.get(name)
  if record is None:
   return
  del self.names[self._index_of(name)]
  if self._names_by_id is not None:
   self._names_by_id[id_in(name)].remove(name)
  self.unsaved[name] = None
  self._note(record, -1)
  if record.fault:
   self.relabel()

 def count(self, label) :
  return self.summary().get(label, 0)

 def summary(self) :
  if self._counts is None:
   finish(self.recount())
  return self._counts or {}

 def relabel(self) :

  self._counts = None

 def recount(self) :

  changes = self._changes
  counts = {}
  for index, name in enumerate(self.names):
   if self._counts is not None or changes != self._changes:
    return
   if record := self.get(name):
    self._tally(counts, record, 1)
   yield index / len(self.names)
  if changes == self._changes:
   self._counts = counts

 def to_save(self) :
  counts = self.summary()
  if counts != self._saved_counts:
   self._saved_counts = dict(counts)
   lines = [f"{count} {label}\\n" for label, count in sorted(counts.items())]
   self.unsaved[SUMMARY] = "".join(lines) or None
  return self.unsaved

 def _first_listed(self) :
  return self._index_of(name_for(0, ""))

 def _index_of(self, name) :

  low = 0
  high = len(self.names)
  while low < high:
   middle = (low + high) // 2
   if self.names[middle] < name:
    low = middle + 1
   else:
    high = middle
  return low

 def _next_place(self, record) :
  last_place = place_in(self.names[-1]) if self.names else 0
  return max(first_place_of(record.day), last_place + 1)

 def _by_id(self) :
  if self._names_by_id is None:
   self._names_by_id = {}
   for name in self.names:
    self._names_by_id.setdefault(id_in(name), []).append(name)
  return self._names_by_id

 def _insert(self, record, name) :
  record.name = name
  self.names.insert(self._index_of(name), name)
  if self._names_by_id is not None:
   self._names_by_id.setdefault(record.id, []).append(name)
  self.unsaved[name] = record.stored()
  self._note(record, 1)

 def _note(self, record, step) :
  self._changes += 1
  if self._counts is not None:
   self._tally(self._counts, record, step)

 def _tally(self, counts, record, step) :
  for label in [_ALL] + ([] if record.fault else self._labels_of(record)):
   counts[label] = counts.get(label, 0) + step
   if not counts[label]:
    del counts[label]


def _read_summary(text, games) :

 *lines, rest = text.split("\\n")
 counts = {}
 for line in lines:
  number, _, label = line.partition(" ")
  counts[label] = whole_number(number) or 0
 is_sound = not rest and 0 not in counts.values() and counts.get(_ALL, 0) == games
 return counts if is_sound else None
`,
"gamekit/saving/store.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.texts import TEXTS















SAVE_VERSION = 4

PREFIX = "chomp/v4/"
RECORD_MARK = "@"
LONGEST_PART = 500_000


def part_of(key, section, save_parts) :

 for part, keys in save_parts.items():
  if key in keys:
   return section + "/" + part
 return section


def without_version(text) :

 if len(text) > LONGEST_PART:
  raise TEXTS.refusal("too_long", limit=LONGEST_PART)
 rest, _, last = text.rpartition("&")
 version = whole_number(last[2:].strip()) if last.startswith("v=") else None
 if version is None:
  raise TEXTS.refusal("cut_short")
 if version > SAVE_VERSION:
  raise TEXTS.refusal("newer_version", version=version)
 return rest


def plain_name(name) :
 return name.partition("+")[0]


def batch_of(name) :

 if "+" not in name:
  return 0
 return whole_number(name.partition("+")[2]) or 1


def next_batch(parts) :
 return 1 + max([0] + [batch_of(name) for name in parts])


def as_waiting(parts, arriving) :

 known = {}
 for name, text in parts.items():
  known.setdefault(plain_name(name), []).append(text)
 first = next_batch(parts)
 batches = sorted({batch_of(name) for name in arriving})
 return {
 f"{plain_name(name)}+{first + batches.index(batch_of(name))}": text
 for name, text in arriving.items()
 if text not in known.get(plain_name(name), [])
 }


def read_all(storage, prefix) :
 names = storage.names(prefix)
 return {name: storage.read(prefix + name, LONGEST_PART + 1) or "" for name in names}


class Store:


 def __init__(self, storage, game, seed) :
  self._storage = storage
  self._stamp_key = PREFIX + game
  self._part_prefix = PREFIX + game + "/"
  self._record_prefix = PREFIX + game + RECORD_MARK
  self._seed = seed
  self._writes = 0
  self._stamp = None

 def load(self) :

  self._stamp = self._read_stamp()
  return read_all(self._storage, self._part_prefix)

 def record_names(self) :
  return self._storage.names(self._record_prefix)

 def read_record(self, name) :
  return self._storage.read(self._record_prefix + name, LONGEST_PART + 1)

 def has_news(self) :

  return self._read_stamp() not in (None, self._stamp)

 def is_wiped(self) :

  return self._stamp is not None and self._read_stamp() is None

 def store(self, parts, records) :

  if self.has_news():
   return False
  changes = [(self._part_prefix + name, text) for name, text in parts.items()]
  changes += [(self._record_prefix + name, text) for name, text in records.items()]
  if not changes:
   return True

  changes = [c for c in changes if c[1] is None] + [c for c in changes if c[1] is not None]
  stamp = f"{self._seed}-{self._writes + 1}"
  before = []
  for key, text in changes + [(self._stamp_key, stamp)]:
   before.append((key, self._storage.read(key, LONGEST_PART + 1)))
   if not self._put(key, text):
    for changed_key, old_text in reversed(before):
     self._put(changed_key, old_text)
    return False
  self._writes += 1
  self._stamp = stamp
  return True

 def _put(self, key, text) :
  if text is None:
   self._storage.remove(key)
   return True

  return len(text) <= LONGEST_PART + 1 and self._storage.write(key, text)

 def _read_stamp(self) :
  return self._storage.read(self._stamp_key, 40)
`,
"gamekit/seeded.py": `

from __future__ import annotations

from typing import TYPE_CHECKING







_SPAN = 1 << 30


class Random:





 def __init__(self, seed) :

  for _ in range(3):
   seed = (seed * 0x9E3779B97F4A7C15 + 1) % (1 << 64)
   seed ^= seed >> 29
  self._high = 1 + seed % 1_000_000_000
  self._low = 1 + (seed >> 32) % 1_000_000_000

 def below(self, limit) :

  high = self._high = 32760 * (self._high & 32767) + (self._high >> 15)
  low = self._low = 32730 * (self._low & 32767) + (self._low >> 15)
  return (((high & 32767) << 15) | (low & 32767)) % limit

 def uniform(self, low, high) :
  return low + (high - low) * self.below(_SPAN) / _SPAN

 def choice(self, items) :
  return items[self.below(len(items))]
`,
"gamekit/state.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase, Refusal










































BRIEF = "brief"
UNTIL_NEXT_ACTION = "until the next action"
UNTIL_CLOSED = "until closed"


class Notice:


 def __init__(
 self, text, lasts, label = "", action = None
 ) :
  self.text = text
  self.lasts = lasts
  self.label = label
  self.action = action


class Task:





 def __init__(
 self,
 job = "",
 arguments = (),
 then = None,
 pause_ms = 0,
 ) :
  self.job = job
  self.arguments = arguments
  self.then = then
  self.pause_ms = pause_ms

 def name(self) :

  return f"{self.job} {self.arguments} {self.pause_ms}"


class State:



 save_parts = {}

 def __init__(self) :
  self.language = ""
  self.remark = None
  self.notices = []
  self.has_warned_of_storage = False
  self.late_texts = []

  self.read_section = lambda _name, _holder: None
  self.save_to_file = None

 def read_save(self, fields) :

  raise NotImplementedError

 def save_fields(self) :
  raise NotImplementedError

 def act(self, action, *arguments) :
  notices = self.notices
  self.end_last_words()
  try:
   action(*arguments)
  except Refusal as cause:
   self.remark = cause
   self.notices = notices

 def end_last_words(self) :

  self.remark = None
  self.notices = [notice for notice in self.notices if notice.lasts == UNTIL_CLOSED]

 def notify(
 self,
 text,
 lasts = UNTIL_NEXT_ACTION,
 label = "",
 action = None,
 ) :
  self.withdraw(text.key)
  self.notices.append(Notice(text, lasts, label, action))

 def withdraw(self, key) :
  self.notices = [notice for notice in self.notices if notice.text.key != key]

 def add_texts(self, texts) :

  if texts not in self.late_texts:
   self.late_texts.append(texts)

 def end_brief_notices(self) :
  self.notices = [notice for notice in self.notices if notice.lasts != BRIEF]

 def offer(self) :

  offers = [notice for notice in self.notices if notice.action]
  return offers[-1] if offers else None

 def note_saving(self, is_stored) :

  if is_stored:
   self.withdraw("not_saved")
  elif not self.has_warned_of_storage:
   self.notify(Phrase("not_saved"), UNTIL_CLOSED, "save_all", self.save_to_file)
  self.has_warned_of_storage = not is_stored

 def sections(self) :

  return [("game", self)]

 def stored_games(self) :
  return None

 def is_worth_keeping(self) :

  return True

 def upgrade(self, parts) :

  from gamekit.saving.migrations import divide_by_keys

  divide_by_keys(parts, self.save_parts)
  yield 1

 def note_date(self, today) :
  pass
`,
"gamekit/texts.py": `

from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"language": "English", "too_long": "It is longer than {limit} characters.", "newer_version": "It has format version {version}, which needs a newer release of the game.", "cut_short": "It is cut short.", "no_value": "The part “{name}” has no value. The end may be cut off.", "repeated_key": "The part “{name}” is there twice. It may have been pasted twice.", "unknown_key": "The part “{name}” is unknown here. It may be mistyped, or meant for another game.", "bad_key": "The part “{name}” is wrong. {cause}", "bad_choice": "The part “{name}” says “{value}”, but the choices are: {choices}.", "bad_number": "The part “{name}” says “{value}”, but needs a number from {low} to {high}.", "bad_move": "Move {number} ({move}) is wrong. {cause}", "bad_link": "This link cannot be opened. {cause}", "bad_save": "The saved game cannot be opened, and is left untouched. {cause}", "discard_save": "Discard it", "bad_part": "This part of the save cannot be opened, and is left untouched: {part}. {cause}\\\\n{more}", "part_game": "the game on the board", "part_settings": "the settings", "part_language": "the language", "not_saved": "The browser\\'s storage is blocked or full. You can play, but nothing is saved.", "save_all": "Save everything to a file", "put_aside": "Your unfinished game was put aside.", "discarded": "The game is discarded.", "take_back": "Take it back", "way_back": "Back to your earlier game", "resume": "Resume", "discard": "Discard", "a_game": "Game", "bad_entry": "“{text}” does not describe a game.", "damaged_game": "This game is damaged. {cause}", "newer_games": "Newer", "older_games": "Older", "games_shown": "{first}–{last} of {count}", "as_practice": "{state}, as practice", "was_practice": "This was practice, and not a whole game against one opponent.", "other_tab": "Another tab has put a different game on the board.", "game_is_gone": "That game has been discarded.", "earlier": "{title}: {state}, moves: {moves}{last}", "unfinished": "unfinished", "finished": "finished", "show": "Show", "copied": "The link is copied.", "copy_by_hand": "Copy the text in the box, and send it.", "not_sent": "Nothing was sent. You can copy the text, and send it yourself.", "copy_text": "Copy", "thinking": "The computer is thinking…", "looking_back": "This is an earlier position, with the computer to move.", "computer": "Computer", "you": "You", "against_friend": "two players", "against_easy": "against the easy computer", "against_medium": "against the medium computer", "against_hard": "against the hard computer", "code_copied": "The game code is copied. A link from here would open only on this device.", "code_advice": "Open {game}, and paste this code into the box “Open a game code or link”:", "open_code": "Open a game code or link", "use_code": "Open", "no_code": "There is no game code in that. Paste the whole link or code that you were sent.", "other_game": "That link belongs to another game ({game}). Open it on that game\\'s page.", "no_answer": "The computer has stopped answering. Reload the page to carry on."}')































































SWEDISH = __import__('ujson').loads('{"language": "Svenska", "too_long": "Texten är längre än {limit} tecken.", "newer_version": "Formatet har version {version}, som kräver en nyare utgåva av spelet.", "cut_short": "Texten är avklippt.", "no_value": "Delen ”{name}” saknar värde. Slutet kan vara avklippt.", "repeated_key": "Delen ”{name}” finns två gånger. Texten kan ha klistrats in två gånger.", "unknown_key": "Delen ”{name}” är okänd här. Den kan vara felskriven eller höra till ett annat spel.", "bad_key": "Delen ”{name}” är fel. {cause}", "bad_choice": "I delen ”{name}” står det ”{value}”, men valen är: {choices}.", "bad_number": "I delen ”{name}” står det ”{value}”, men det ska vara ett tal från {low} till {high}.", "bad_move": "Drag {number} ({move}) är fel. {cause}", "bad_link": "Länken går inte att öppna. {cause}", "bad_save": "Det sparade partiet går inte att öppna och lämnas orört. {cause}", "discard_save": "Släng det", "bad_part": "Den här delen av det sparade går inte att öppna och lämnas orörd: {part}. {cause}\\\\n{more}", "part_game": "det pågående partiet", "part_settings": "inställningarna", "part_language": "språket", "backup": "Säkerhetskopia", "backup_help": "En fil tar med alla fyra spelen till en annan enhet eller webbläsare. Det som redan finns där blir kvar.", "save_all": "Spara allt i en fil", "load_all": "Läs in från en fil", "not_saved": "Webbläsarens lagring är spärrad eller full. Du kan spela, men inget sparas.", "put_aside": "Ditt oavslutade parti har lagts undan.", "discarded": "Partiet är slängt.", "take_back": "Ångra det", "way_back": "Tillbaka till ditt förra parti", "resume": "Fortsätt", "discard": "Släng", "a_game": "Parti", "bad_entry": "”{text}” beskriver inget parti.", "damaged_game": "Partiet är skadat. {cause}", "newer_games": "Nyare", "older_games": "Äldre", "games_shown": "{first}–{last} av {count}", "as_practice": "{state}, som övning", "was_practice": "Det var övning, och inte ett helt parti mot en motståndare.", "other_tab": "En annan flik har tagit fram ett annat parti.", "game_is_gone": "Det partiet har slängts.", "earlier": "{title}: {state}, drag: {moves}{last}", "unfinished": "oavslutat", "finished": "avslutat", "show": "Visa", "copied": "Länken är kopierad.", "copy_by_hand": "Kopiera texten i rutan och skicka den.", "not_sent": "Inget skickades. Du kan kopiera texten och skicka den själv.", "copy_text": "Kopiera", "thinking": "Datorn tänker…", "looking_back": "Det här är en tidigare ställning, med datorn vid draget.", "computer": "Dator", "you": "Du", "games": "Spel", "close": "Stäng", "new_game": "Nytt spel", "undo": "Ångra", "redo": "Gör om", "moves": "Drag", "first_move": "Till början", "previous_move": "Föregående drag", "next_move": "Nästa drag", "last_move": "Till slutet", "play_on": "Spela vidare härifrån", "rules": "Regler", "settings": "Inställningar", "opponent": "Motståndare", "friend": "En vän", "easy": "Dator: lätt", "medium": "Dator: medel", "share": "Dela", "link": "Länk", "aside": "Tidigare partier", "against_friend": "två spelare", "against_easy": "mot datorn (lätt)", "against_medium": "mot datorn (medel)", "against_hard": "mot datorn (svår)", "code_copied": "Spelkoden är kopierad. En länk härifrån skulle bara fungera på den här enheten.", "code_advice": "Öppna {game} och klistra in den här koden i rutan ”Öppna en spelkod eller länk”:", "open_code": "Öppna en spelkod eller länk", "use_code": "Öppna", "no_code": "Där finns ingen spelkod. Klistra in hela länken eller koden som du fick.", "other_game": "Länken hör till ett annat spel ({game}). Öppna den på det spelets sida.", "no_answer": "Datorn har slutat svara. Ladda om sidan för att fortsätta.", "language_label": "Språk"}')



























































































CHINESE = __import__('ujson').loads('{"language": "中文", "too_long": "內容超過 {limit} 個字元。", "newer_version": "格式版本為 {version}，需要較新版本的遊戲。", "cut_short": "內容不完整。", "no_value": "「{name}」這一段沒有內容，結尾可能被截斷了。", "repeated_key": "「{name}」這一段出現了兩次，可能重複貼上了。", "unknown_key": "無法辨識「{name}」這一段，可能打錯了，或屬於其他遊戲。", "bad_key": "「{name}」這一段有誤。{cause}", "bad_choice": "「{name}」不能是「{value}」。可用的值：{choices}。", "bad_number": "「{name}」不能是「{value}」。請用 {low} 到 {high} 的整數。", "bad_move": "第 {number} 著（{move}）有誤。{cause}", "bad_link": "無法開啟此連結。{cause}", "bad_save": "無法開啟存檔，存檔保持原樣。{cause}", "discard_save": "捨棄存檔", "bad_part": "存檔的這一部分無法開啟，保持原樣：{part}。{cause}\\\\n{more}", "part_game": "目前的棋局", "part_settings": "設定", "part_language": "語言", "backup": "備份", "backup_help": "一個檔案即可把四款遊戲帶到其他裝置或瀏覽器，那裡原有的內容會保留。", "save_all": "全部儲存為檔案", "load_all": "從檔案載入", "not_saved": "瀏覽器的儲存空間被封鎖或已滿。仍可遊玩，但不會儲存。", "put_aside": "未下完的棋局已另行保留。", "discarded": "已捨棄該局。", "take_back": "收回", "way_back": "回到先前的棋局", "resume": "繼續", "discard": "捨棄", "a_game": "棋局", "bad_entry": "「{text}」不是棋局的記錄。", "damaged_game": "此棋局已損毀。{cause}", "newer_games": "較新", "older_games": "較舊", "games_shown": "第 {first}–{last} 局，共 {count} 局", "as_practice": "{state}（練習）", "was_practice": "這局並非從頭與同一對手下完，只算練習。", "other_tab": "另一個分頁換上了另一局棋。", "game_is_gone": "該局已被捨棄。", "earlier": "{title}：{state}，共 {moves} 著{last}", "unfinished": "未下完", "finished": "已結束", "show": "查看", "copied": "已複製連結。", "copy_by_hand": "請複製方框中的文字並傳送。", "not_sent": "尚未傳送。你可以複製文字，再自行傳送。", "copy_text": "複製", "thinking": "電腦思考中…", "looking_back": "這是先前的局面，輪到電腦走棋。", "computer": "電腦", "you": "你", "games": "遊戲", "close": "關閉", "new_game": "新局", "undo": "悔棋", "redo": "重做", "moves": "著法", "first_move": "到開局", "previous_move": "上一著", "next_move": "下一著", "last_move": "到最後", "play_on": "從這裡繼續", "rules": "規則", "settings": "設定", "opponent": "對手", "friend": "朋友", "easy": "電腦：初級", "medium": "電腦：中級", "hard": "電腦：高級", "share": "分享棋局", "link": "連結", "aside": "先前的棋局", "against_friend": "雙人對弈", "against_easy": "對初級電腦", "against_medium": "對中級電腦", "against_hard": "對高級電腦", "code_copied": "已複製棋局代碼。這裡的連結只能在本裝置開啟。", "code_advice": "請開啟「{game}」，把這個代碼貼到「開啟棋局代碼或連結」:", "open_code": "開啟棋局代碼或連結", "use_code": "開啟", "no_code": "其中沒有棋局代碼。請貼上收到的完整連結或代碼。", "other_game": "這個連結屬於其他遊戲（{game}），請在該遊戲的頁面開啟。", "no_answer": "電腦沒有回應。請重新載入頁面以繼續。", "language_label": "語言"}')






















































































POLISH = __import__('ujson').loads('{"language": "Polski", "too_long": "Tekst ma więcej niż {limit} znaków.", "newer_version": "Format ma wersję {version}, która wymaga nowszego wydania gry.", "cut_short": "Tekst jest ucięty.", "no_value": "Część „{name}” nie ma wartości. Koniec mógł zostać ucięty.", "repeated_key": "Część „{name}” występuje dwa razy. Tekst mógł zostać wklejony podwójnie.", "unknown_key": "Część „{name}” jest tu nieznana. Może zawierać literówkę albo należeć do innej gry.", "bad_key": "Część „{name}” jest błędna. {cause}", "bad_choice": "„{name}” nie może mieć wartości „{value}”. Do wyboru: {choices}.", "bad_number": "„{name}” nie może mieć wartości „{value}”. Podaj liczbę od {low} do {high}.", "bad_move": "Ruch {number} ({move}) jest błędny. {cause}", "bad_link": "Nie można otworzyć tego linku. {cause}", "bad_save": "Nie można otworzyć zapisanej gry. Zapis pozostaje nietknięty. {cause}", "discard_save": "Usuń zapis", "bad_part": "Tej części zapisu nie można otworzyć i pozostaje nietknięta: {part}. {cause}\\\\n{more}", "part_game": "bieżąca gra", "part_settings": "ustawienia", "part_language": "język", "backup": "Kopia zapasowa", "backup_help": "Jeden plik przenosi wszystkie cztery gry na inne urządzenie lub do innej przeglądarki. To, co już tam jest, zostaje.", "save_all": "Zapisz wszystko do pliku", "load_all": "Wczytaj z pliku", "not_saved": "Pamięć przeglądarki jest zablokowana lub pełna. Można grać, ale bez zapisu.", "put_aside": "Niedokończona gra została odłożona.", "discarded": "Gra została usunięta.", "take_back": "Cofnij", "way_back": "Wróć do poprzedniej gry", "resume": "Wznów", "discard": "Usuń", "a_game": "Gra", "bad_entry": "„{text}” nie opisuje gry.", "damaged_game": "Ta gra jest uszkodzona. {cause}", "newer_games": "Nowsze", "older_games": "Starsze", "games_shown": "{first}–{last} z {count}", "as_practice": "{state}, jako trening", "was_practice": "To był trening, a nie cała gra z jednym przeciwnikiem.", "other_tab": "W innej karcie otwarto inną grę.", "game_is_gone": "Ta gra została usunięta.", "earlier": "{title}: {state}, ruchy: {moves}{last}", "unfinished": "niedokończona", "finished": "zakończona", "show": "Pokaż", "copied": "Link skopiowany.", "copy_by_hand": "Skopiuj tekst z pola i wyślij go.", "not_sent": "Niczego nie wysłano. Możesz skopiować tekst i wysłać go samodzielnie.", "copy_text": "Kopiuj", "thinking": "Komputer myśli…", "looking_back": "To wcześniejsza pozycja, w której ruch ma komputer.", "computer": "Komputer", "you": "Ty", "games": "Gry", "close": "Zamknij", "new_game": "Nowa gra", "rules": "Zasady", "settings": "Ustawienia", "opponent": "Przeciwnik", "friend": "Znajomy", "easy": "Komputer: łatwy", "medium": "Komputer: średni", "hard": "Komputer: trudny", "link": "Link", "aside": "Wcześniejsze gry", "against_friend": "dwóch graczy", "against_easy": "z łatwym komputerem", "against_medium": "ze średnim komputerem", "against_hard": "z trudnym komputerem", "code_copied": "Kod gry skopiowany. Link stąd działałby tylko na tym urządzeniu.", "code_advice": "Otwórz {game} i wklej ten kod w pole „Otwórz kod gry lub link”:", "open_code": "Otwórz kod gry lub link", "use_code": "Otwórz", "no_code": "Nie ma tu kodu gry. Wklej cały otrzymany link lub kod.", "other_game": "Ten link należy do innej gry ({game}). Otwórz go na jej stronie.", "no_answer": "Komputer przestał odpowiadać. Odśwież stronę, aby grać dalej.", "language_label": "Język"}')

















































































GERMAN = __import__('ujson').loads('{"language": "Deutsch", "too_long": "Der Text ist länger als {limit} Zeichen.", "newer_version": "Das Format hat Version {version} und braucht eine neuere Ausgabe des Spiels.", "cut_short": "Der Text ist abgeschnitten.", "no_value": "Der Schlüssel „{name}“ hat keinen Wert.", "repeated_key": "Der Schlüssel „{name}“ kommt zweimal vor.", "unknown_key": "Der Schlüssel „{name}“ ist unbekannt.", "bad_key": "Der Schlüssel „{name}“ ist falsch. {cause}", "bad_choice": "„{name}“ kann nicht „{value}“ sein. Möglich sind: {choices}.", "bad_number": "„{name}“ kann nicht „{value}“ sein. Möglich sind Zahlen von {low} bis {high}.", "bad_move": "Zug {number} ({move}) ist falsch. {cause}", "bad_save": "Der Spielstand lässt sich nicht öffnen und bleibt unverändert. {cause}", "discard_save": "Verwerfen", "bad_part": "Dieser Teil des Spielstands lässt sich nicht öffnen und bleibt unverändert: {part}. {cause}\\\\n{more}", "part_game": "das Spiel", "part_settings": "die Einstellungen", "part_language": "die Sprache", "backup": "Sicherung", "backup_help": "Eine Datei bringt alle vier Spiele auf ein anderes Gerät oder in einen anderen Browser. Was dort schon ist, bleibt erhalten.", "save_all": "Alles in einer Datei speichern", "load_all": "Aus einer Datei laden", "not_saved": "Der Browserspeicher ist gesperrt oder voll. Spielen geht, Speichern nicht.", "games": "Spiele", "close": "Schließen", "rules": "Regeln", "settings": "Einstellungen", "language_label": "Sprache"}')































TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH, "zh": CHINESE, "pl": POLISH, "de": GERMAN})
`,
"gamekit/web/__init__.py": `pass
`,
"gamekit/web/backup_files.py": `

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase, Refusal
from gamekit.saving import backup
from gamekit.saving.backup_texts import TEXTS
from gamekit.saving.store import LONGEST_PART
from gamekit.state import BRIEF, UNTIL_CLOSED
from gamekit.web import dom









__all__ = ["TEXTS", "Loading", "save"]

_SLICE_MS = 25


def save(keeper) :
 state = keeper.state
 js.guards.storage.persist(True)
 entries = backup.entries_of(keeper)
 pieces = js.Array.new()
 for index, (key, text) in enumerate(entries):
  opening = ",\\n" if index else "{\\n"
  pieces.push(f"{opening}{json.dumps(key)}: {json.dumps(text)}")
 pieces.push("\\n}\\n")
 js.guards.download(f"chomp-{js.guards.isoDate(js.guards.today())}.json", pieces)
 state.notify(Phrase("file_saved", games=backup.games_in(entries, _titles())), BRIEF)
 _warn_of_firefox(state)


class Loading:


 def __init__(
 self,
 file,
 keeper,
 catch_up,
 draw_notices,
 done,
 ) :
  self._keeper = keeper
  self._catch_up = catch_up
  self._draw_notices = draw_notices
  self._done = done
  js.guards.storage.persist(True)
  js.guards.readEntries(file, backup.LARGEST_FILE_MB, LONGEST_PART + 2, self._begin)

 def _begin(self, found) :
  state = self._keeper.state
  state.end_last_words()
  state.notify(Phrase("file_loading"), UNTIL_CLOSED)
  self._job = self._load(found)
  self._do_a_slice()

 def _load(self, found) :
  state = self._keeper.state
  try:
   if not found.entries:
    backup.refuse_unparsed(found.beginning, found.isUtf8, found.megabytes)
   entries = ((entry[0], entry[1]) for entry in found.entries)
   yield from backup.load(self._keeper, entries, found.entries.length, _titles())
  except Refusal as cause:
   state.notify(Phrase("bad_file", cause=cause))
  else:
   _warn_of_firefox(state)

 def _do_a_slice(self) :
  self._catch_up()
  clock = js.performance
  end = clock.now() + _SLICE_MS
  if backup.advance(self._keeper, self._job, lambda: clock.now() < end):
   self._draw_notices()
   js.window.setTimeout(self._do_a_slice, 0)
  else:
   self._keeper.state.withdraw("file_loading")
   self._done()


def _titles() :

 return {link.textContent.lower(): link.textContent for link in dom.find_all("nav a")}


def _warn_of_firefox(state) :
 if js.location.protocol == "file:" and "Firefox" in js.navigator.userAgent:
  state.notify(Phrase("file_in_firefox"), UNTIL_CLOSED)
`,
"gamekit/web/code_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK
from gamekit.web import dom





class CodeView:


 def __init__(self, open_code) :
  self._open_code = open_code
  card = js.document.createElement("details")
  card.id = "code-card"
  label = dom.add(card, "summary")
  label.id = "code-label"
  label.setAttribute("data-text", "open_code")
  row = dom.add(card, "div", "field")
  self._box = dom.add(row, "input")
  self._box.id = "open-code"
  self._box.setAttribute("aria-labelledby", "code-label")
  self._box.autocomplete = "off"
  self._box.autocapitalize = "none"
  self._box.spellcheck = False
  button = dom.add(row, "button")
  button.id = "use-code"
  button.setAttribute("data-text", "use_code")
  dom.by_id("link").after(card)
  card.open = bool(card.parentElement.closest("details"))
  dom.on_entry("open-code", "use-code", LONGEST_LINK + 1, self._on_code)

 def _on_code(self, text) :
  if self._open_code(text):
   self._box.value = ""
   self._box.blur()
   js.window.scrollTo(0, 0)
  else:
   js.guards.reveal(self._box, "nearest")
`,
"gamekit/web/dom.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js










def by_id(name) :
 return js.document.getElementById(name)


def find_all(selector, parent = None) :
 return list((parent or js.document).querySelectorAll(selector))


def add(parent, tag, classes = "", text = "") :

 element = js.document.createElement(tag)
 if classes:
  element.className = classes
 if text:
  element.textContent = text
 parent.append(element)
 return element


def set_text(name, text) :
 set_text_of(by_id(name), text)


def set_text_of(element, text) :

 if element.textContent != text:
  element.textContent = text


def fill_options(name, entries) :

 element = by_id(name)
 element.replaceChildren()
 for value, text in entries:
  add(element, "option", text=text).value = value


def fill(name, lines) :

 element = by_id(name)
 element.replaceChildren()
 for line in lines:
  add(element, "li", text=line)


def fill_buttons(name, entries) :

 element = by_id(name)
 element.replaceChildren()
 for value, text in entries:
  add(add(element, "li"), "button", text=text).value = value


def show(name, visible) :
 by_id(name).hidden = not visible


def enable(name, enabled) :

 by_id(name).ariaDisabled = "false" if enabled else "true"


def press(name, pressed) :
 by_id(name).ariaPressed = "true" if pressed else "false"


def press_chosen(name, value) :

 for button in find_all("button", by_id(name)):
  button.ariaPressed = "true" if button.value == value else "false"


def lead_with(name, is_primary) :
 by_id(name).classList.toggle("primary", is_primary)


def on_click(name, action) :
 button = by_id(name)

 def click(_event) :
  if button.ariaDisabled != "true":
   action()

 button.addEventListener("click", click)


def on_change(name, action) :

 control = by_id(name)
 control.addEventListener("change", lambda _event: action(control.value))


def on_text(name, event, longest, action) :

 box = by_id(name)
 box.addEventListener(event, lambda _event: action(js.guards.boxText(box, longest)))


def on_entry(name, button, longest, action) :

 box = by_id(name)

 def enter() :
  return action(js.guards.boxText(box, longest))

 def on_key(event) :
  if event.key == "Enter" and not event.isComposing:
   event.preventDefault()
   enter()

 on_click(button, enter)
 box.addEventListener("keydown", on_key)


def on_files(name, action) :

 chooser = by_id(name)

 def choose(_event) :
  action(chooser)
  chooser.value = ""

 chooser.addEventListener("change", choose)


def print_on_click(name) :
 on_click(name, lambda: js.window.print())


def on_toggle(name, action) :
 box = by_id(name)
 box.addEventListener("change", lambda _event: action(box.checked))


def on_child(
parent, kind, selector, action
) :


 def dispatch(event) :
  child = event.target.closest(selector)
  if child:
   action(child)

 parent.addEventListener(kind, dispatch)


def on_button(name, action) :

 on_child(by_id(name), "click", "button", lambda button: action(button.value))


def claim_swipes(element, is_claimed) :


 def on_move(event) :
  if event.cancelable and is_claimed():
   event.preventDefault()

 element.addEventListener("touchmove", on_move)


def has_modifier(event) :

 return bool(event.ctrlKey or event.metaKey or event.altKey)


def page_address() :

 return str(js.location.href.split("#")[0].split("?")[0])


def new_seed() :
 return int(js.Math.random() * 999_999_999)


class Timer:


 def __init__(self) :
  self._turn = 0

 def start(self, milliseconds, action) :
  self.cancel()
  turn = self._turn

  def ring() :
   if turn == self._turn:
    action()

  js.window.setTimeout(ring, milliseconds)

 def cancel(self) :
  self._turn += 1
`,
"gamekit/web/drag.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from gamekit.web.grid import CELL, position






_SLOP_PX = 10


class Drag:






 def __init__(
 self,
 holder,
 lift,
 carry,
 drop,
 ) :
  self._holder = holder
  self._lift = lift
  self._carry = carry
  self._drop = drop
  self._press = None
  self._pressed = None
  self._is_dragging = self._has_dragged = False
  holder.addEventListener("pointerdown", self._on_down)
  holder.addEventListener("click", self._on_click, True)
  dom.claim_swipes(holder, lambda: self._is_dragging)
  js.window.addEventListener("pointermove", self._on_move)
  js.window.addEventListener("pointerup", self._on_up)
  js.window.addEventListener("pointercancel", self._on_up)

 def _on_down(self, event) :
  cell = event.target.closest(CELL)
  if cell and event.isPrimary and event.button == 0 and not self._is_dragging:
   self._press = (position(cell), event.pageX, event.pageY)
   self._pressed = cell
   self._has_dragged = False

 def _on_move(self, event) :
  if not (self._press and event.isPrimary):
   return
  cell, x, y = self._press
  right, down = event.pageX - x, event.pageY - y
  if not self._is_dragging and max(abs(right), abs(down)) > _SLOP_PX:
   self._is_dragging = self._has_dragged = self._lift(cell)
   self._holder.classList.toggle("dragging", self._is_dragging)
   if not self._is_dragging:
    self._press = None
  if self._is_dragging:
   self._carry(self._cell_under(event), right, down)

 def _on_up(self, event) :
  if not event.isPrimary:
   return
  is_click = self._press and event.type == "pointerup" and event.pointerType == "mouse"
  was_dragging = self._is_dragging
  self._is_dragging = False
  self._press = None
  if was_dragging:
   self._holder.classList.remove("dragging")
   self._drop(self._cell_under(event) if event.type == "pointerup" else None)
  elif is_click and not self._pressed.contains(event.target):
   self._pressed.click()

 def _on_click(self, event) :

  if self._has_dragged and event.detail:
   event.stopPropagation()
  self._has_dragged = False

 def _cell_under(self, event) :
  box = self._holder.getBoundingClientRect()
  down, right = event.clientY - box.top, event.clientX - box.left
  if not (0 <= down < box.height and 0 <= right < box.width):
   return None
  rows = self._holder.childElementCount
  cols = self._holder.firstElementChild.childElementCount
  return int(down / box.height * rows), int(right / box.width * cols)
`,
"gamekit/web/earlier_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase
from gamekit.web import dom








_PAGE = 10


class EarlierView:


 def __init__(
 self,
 games,
 resume,
 discard,
 tell,
 ) :
  self._games = games
  self._actions = {"resume": resume, "discard": discard}
  self._tell = tell
  self._skipped = 0
  self._items = {}
  self._drawn = None
  self._wording = None
  self._list = dom.by_id("aside-list")
  pager = dom.add(dom.by_id("aside"), "div")
  pager.id = "aside-pager"
  dom.add(pager, "button").id = "newer-games"
  dom.add(pager, "span").id = "games-shown"
  dom.add(pager, "button").id = "older-games"
  dom.by_id("games-shown").ariaLive = "polite"
  dom.on_click("newer-games", lambda: self._turn(-_PAGE))
  dom.on_click("older-games", lambda: self._turn(_PAGE))
  dom.on_child(self._list, "click", "button", self._on_button)

 def draw(self) :
  records = self._games.records
  board = self._games.record.name
  count = records.count_beside(board)
  while self._skipped and self._skipped >= count:
   self._skipped -= _PAGE
  names = records.newest_beside(board, self._skipped, _PAGE)
  wording = (js.document.documentElement.lang, records.arrivals)
  if (names, count, wording) == self._drawn:
   return
  self._drawn = (names, count, wording)
  self._draw_items(names, wording == self._wording)
  self._wording = wording
  self._draw_pager(count)
  dom.show("aside", count > 0)

 def _draw_items(self, names, is_worded_alike) :

  for name in list(self._items):
   if not (is_worded_alike and name in names):
    self._items.pop(name).remove()
  for index, name in enumerate(names):
   record = None if name in self._items else self._games.records.get(name)
   if record:
    self._items[name] = self._item_for(record)
    self._list.insertBefore(self._items[name], self._list.children.item(index))

 def _item_for(self, record) :
  item = js.document.createElement("li")
  if record.day:
   date = dom.add(item, "time", text=js.guards.dayName(record.day))
   date.dateTime = js.guards.isoDate(record.day)
  dom.add(item, "span", text=self._tell(self._games.describe(record)))
  opening = [] if record.fault else [("resume", "show" if record.result else "resume")]
  for action, label in opening + [("discard", "discard")]:
   button = dom.add(item, "button", text=self._tell(Phrase(label)))
   button.name = action
   button.value = record.name
  return item

 def _draw_pager(self, count) :
  last = min(count, self._skipped + _PAGE)
  shown = Phrase("games_shown", first=self._skipped + 1, last=last, count=count)
  dom.show("aside-pager", count > _PAGE)
  dom.set_text("games-shown", self._tell(shown))
  dom.set_text("newer-games", self._tell(Phrase("newer_games")))
  dom.set_text("older-games", self._tell(Phrase("older_games")))
  dom.enable("newer-games", self._skipped > 0)
  dom.enable("older-games", last < count)

 def _turn(self, step) :
  self._skipped += step
  self._list.scrollTop = 0
  self.draw()

 def _on_button(self, button) :
  if record := self._games.records.get(button.value):
   self._actions[button.name](record)
`,
"gamekit/web/frame.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase
from gamekit.state import BRIEF
from gamekit.web import dom








_BRIEF_MS = 10_000
_DOUBLE_TAP_MS = 400
_LANGUAGE_TAGS = {"zh": "zh-Hant"}


def translate(texts, language, other) :

 english = texts.table["en"]
 table = texts.table[language]
 for marker, field in (("data-text", "textContent"), ("data-label", "ariaLabel")):
  for element in dom.find_all(f"[{marker}]"):
   key = element.getAttribute(marker)
   if key not in english:
    english[key] = getattr(element, field)
    if language == "en":
     continue
   setattr(element, field, table.get(key) or english[key])
 js.document.documentElement.lang = _LANGUAGE_TAGS.get(language, language)
 dom.set_text("language", texts.table[other].get("language") or other.upper())
 dom.by_id("language").lang = _LANGUAGE_TAGS.get(other, other)


class NoticeView:
 def __init__(
 self, act, close, expire
 ) :
  self._expire = expire
  self._timer = dom.Timer()
  self._brief = []
  dom.on_click("notice-action", act)
  dom.on_click("notice-close", close)

 def draw(
 self, notices, offer, tell
 ) :
  dom.show("notice", bool(notices))
  dom.set_text("notice-text", "\\n".join([tell(notice.text) for notice in notices]))
  dom.show("notice-action", offer is not None)
  dom.set_text("notice-action", tell(Phrase(offer.label)) if offer else "")
  brief = [notice for notice in notices if notice.lasts == BRIEF]
  if brief != self._brief:
   self._brief = brief
   self._timer.start(_BRIEF_MS, self._expire)


class FocusKeeper:


 def __init__(self) :
  self._focused = None
  self._region = None
  js.window.addEventListener("focusin", self._on_focus)

 def check(self) :
  if not self._focused or _is_shown(self._focused):
   return
  self._focused = None
  nearby = dom.find_all("summary, button", self._region) if self._region else []
  for control in nearby + dom.find_all('.stage [tabindex="0"], .stage .buttons button'):
   if _is_shown(control):
    js.guards.focusInPlace(control)
    return

 def _on_focus(self, event) :
  self._focused = event.target
  self._region = event.target.closest(".card, .buttons")


class RepeatGuard:





 def __init__(self) :
  self._button = None
  self._box = None
  self._time = 0.0
  self._is_touch = False
  js.window.addEventListener("pointerdown", self._on_press, True)
  js.window.addEventListener("click", self._on_click, True)
  js.window.addEventListener("keydown", self._on_key, True)

 def _on_press(self, event) :
  self._is_touch = event.pointerType != "mouse"

 def _on_click(self, event) :
  button = event.target.closest("button")
  is_repeat = event.detail > 1 or (event.detail and self._is_second_tap(event))
  if is_repeat and button and (_is_once(button) or not button.isSameNode(self._button)):
   event.stopPropagation()
   return
  self._button = button
  self._time = event.timeStamp
  self._box = button.getBoundingClientRect() if button and self._is_touch else None

 def _is_second_tap(self, event) :

  box = self._box
  if not box or event.timeStamp - self._time > _DOUBLE_TAP_MS:
   return False
  return bool(box.left < event.clientX < box.right and box.top < event.clientY < box.bottom)

 def _on_key(self, event) :
  if not event.repeat:
   self._button = event.target
  elif event.key in {"Enter", " "} and event.target.nodeName == "BUTTON":
   is_same = event.target.isSameNode(self._button)
   if _is_once(event.target) or not is_same:
    event.preventDefault()


def _is_once(button) :
 return bool(button.hasAttribute("data-once"))


def _is_shown(element) :
 return bool(element.getClientRects().length)
`,
"gamekit/web/framed.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase, Texts
from gamekit.web import dom






_PRINT_PATIENCE_MS = 500

TEXTS = Texts(
{
"en": {
"frame_forbids": "If nothing happened, the frame around this page forbids it. Open the "
"page in a tab of its own, or ask the frame's owner to add {permission}.",
},
"sv": {
"frame_forbids": "Om inget hände är det ramen runt sidan som hindrar det. Öppna sidan "
"i en egen flik, eller be ramens ägare lägga till {permission}.",
},
"zh": {
"frame_forbids": "如果沒有反應，表示外層框架不允許這項操作。請在獨立的分頁開啟本頁，"
"或請框架的管理者加上 {permission}。",
},
"pl": {
"frame_forbids": "Jeśli nic się nie stało, blokuje to ramka wokół strony. Otwórz "
"stronę w osobnej karcie albo poproś właściciela ramki o dodanie {permission}.",
},
"de": {
"frame_forbids": "Falls nichts passiert ist, verbietet es der Rahmen um diese Seite. "
"Öffne sie in einem eigenen Tab, oder bitte den Betreiber, {permission} zu ergänzen.",
},
}
)
_PERMISSIONS = {
"fullscreen": 'allow="fullscreen"',
"modals": "allow-modals (sandbox)",
"downloads": "allow-downloads (sandbox)",
}


class FrameWatch:
 def __init__(self, tell) :
  self._tell = tell
  self._print_timer = dom.Timer()
  self._has_printed = False
  js.window.addEventListener("beforeprint", self._on_print)
  dom.on_child(js.document, "click", "[data-needs]", self._on_click)

 def _on_print(self, _event) :
  self._has_printed = True

 def _on_click(self, control) :
  need = control.getAttribute("data-needs")
  if need == "modals":
   self._print_timer.start(_PRINT_PATIENCE_MS, self._check_print)
  elif need == "fullscreen":
   if control.ariaPressed == "true" and js.guards.forbidsFullScreen():
    self._name(need)
  else:
   self._name(need)

 def _check_print(self) :
  if not self._has_printed:
   self._name("modals")

 def _name(self, need) :
  self._tell(Phrase("frame_forbids", permission=_PERMISSIONS[need]))
`,
"gamekit/web/grid.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom






CELL = "[data-row]"
ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_FAR = 1000
_JUMPS = {"Home": (0, -_FAR), "End": (0, _FAR), "PageUp": (-_FAR, 0), "PageDown": (_FAR, 0)}


def position(cell) :
 return int(cell.getAttribute("data-row")), int(cell.getAttribute("data-col"))


class Grid:


 def __init__(self, holder, choose) :
  self.holder = holder
  self.cursor = (0, 0)
  self.is_upside_down = False
  self._tab_stop = None
  if choose:
   dom.on_child(holder, "click", CELL, lambda cell: choose(*position(cell)))
  dom.on_child(holder, "focusin", CELL, lambda cell: self.move_to(*position(cell), False))
  holder.addEventListener("keydown", self._on_key)

 def build(self, rows, cols) :

  cells = []
  for row in range(rows):
   row_element = dom.add(self.holder, "div", "row")
   row_element.role = "row"
   for col in range(cols):
    cell = dom.add(row_element, "button")
    cell.role = "gridcell"
    cell.tabIndex = -1
    cell.setAttribute("data-row", row)
    cell.setAttribute("data-col", col)
    cells.append(cell)
  self.move_to(0, 0, False)
  return cells

 def cell(self, row, col) :
  return self.holder.children.item(row).children.item(col)

 def has_focus(self) :
  return bool(self.holder.contains(js.document.activeElement))

 def move_to(self, row, col, focus) :

  row = max(0, min(row, self.holder.childElementCount - 1))
  col = max(0, min(col, self.holder.children.item(row).childElementCount - 1))
  if self._tab_stop:
   self._tab_stop.tabIndex = -1
  self.cursor = (row, col)
  self._tab_stop = self.cell(row, col)
  self._tab_stop.tabIndex = 0
  if focus:
   self._tab_stop.focus()

 def _on_key(self, event) :
  if event.repeat and event.key == "Enter":
   event.preventDefault()
  step = ARROWS.get(event.key) or _JUMPS.get(event.key)
  if not step or event.altKey or event.metaKey:
   return
  event.preventDefault()
  down, right = step
  if event.ctrlKey and event.key in {"Home", "End"}:
   down = right
  if self.is_upside_down and not event.ctrlKey:
   down = -down
  row, col = self.cursor
  self.move_to(row + down, col + right, True)
`,
"gamekit/web/match_page.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK
from gamekit.language import Phrase
from gamekit.state import BRIEF
from gamekit.web import dom
from gamekit.web.code_view import CodeView
from gamekit.web.page import Page













_OTHER_TAB_PATIENCE_MS = 6000


class MatchPage(Page):


 board_id = ""

 def __init__(self, name, texts, computer_module, state) :
  super().__init__(name, texts, state)
  self._link_state = state
  self._computer_module = computer_module
  self._thinker = None
  self._timer = dom.Timer()
  self._list_timer = dom.Timer()
  self._game_name = name
  self._running_task = ""
  self._keeps_link = False

  self._screen_name = None
  self._earlier_view = None
  self._share_view = None
  CodeView(self._open_code)
  for button in dom.find_all("#share, [data-share]"):
   self._wire_share(button)
  js.window.addEventListener("hashchange", lambda _event: self._follow_address())
  js.window.addEventListener("popstate", lambda _event: self._follow_history())

 def _started_thinker(self) :

  if self._thinker is None:
   from gamekit.web.thinker import Thinker

   self._thinker = Thinker(self._computer_module, self._give_up_task)
  return self._thinker

 def draw_match(self) :
  raise NotImplementedError

 def show_status(self, message, detail) :
  remark = self._link_state.remark
  dom.set_text("message", message)
  dom.set_text("detail", self.in_words(remark) if remark else detail)

 def begin(self) :
  state = self._link_state
  screen = js.guards.screen()
  if not self._open_link(js.guards.link(LONGEST_LINK + 1) or js.guards.reloadCode()):
   self._keeps_link = bool(js.guards.hash(1))
   self._draw_address(is_saved=not js.guards.link(1))
   self.draw()
   self.advance()
  is_wanted = js.guards.cameByHistory() or not state.is_saved_screen(screen)
  if screen and is_wanted and screen != state.screen_code():
   self._return_to(screen)

 def follow_other_tab(self) :
  self._link_state.remark = None
  self._stop_task()
  self.draw()
  self._keeps_link = False
  self._screen_name = None
  self._draw_address(is_saved=True)
  self._timer.start(_OTHER_TAB_PATIENCE_MS, self.advance)

 def draw(self) :
  self.draw_match()
  self._draw_earlier_games()

 def advance(self) :

  task = self._link_state.task()
  name = task.name() if task else ""
  if name != self._running_task:
   self._stop_task()
   self._running_task = name
   if task:
    self.start_task(task)

 def revealing(self, method) :


  def act_and_reveal(*arguments) :
   if not self.board_id:
    self.action(method)(*arguments)
    return
   state = self._link_state.games()
   match = state.match
   place = _place_in(match)
   self.take_action(method, *arguments)
   if state.match is match and _place_in(match) == place:
    return
   board = dom.by_id(self.board_id)
   box = board.getBoundingClientRect()

   if box.top < (-box.height / 2 if state.match is match else 0):
    js.guards.reveal(dom.by_id("message").parentElement, "nearest")
    js.guards.reveal(board, "nearest")

  return act_and_reveal

 def _draw_earlier_games(self) :
  games = self._link_state.games()
  if self._earlier_view:
   self._earlier_view.draw()
  elif games.records.count_beside(games.record.name):
   dom.show("aside", True)

   self._list_timer.start(0, self._begin_earlier_games)

 def _begin_earlier_games(self) :
  from gamekit.web.earlier_view import EarlierView

  games = self._link_state.games()
  resume = self.revealing(games.resume)
  self._earlier_view = EarlierView(games, resume, self.action(games.discard), self.in_words)
  self._earlier_view.draw()

 def _draw_address(self, is_saved) :

  state = self._link_state
  code = state.address_code()
  if not code and (self._keeps_link or not is_saved):
   code = js.guards.hash(LONGEST_LINK)
  on_reload = state.reload_code() if is_saved else None
  is_new_screen = self._screen_name not in {None, state.screen_name()}
  js.guards.setAddress(code, on_reload, state.screen_code(), is_new_screen)
  self._screen_name = state.screen_name()

 def take_action(self, method, *arguments) :
  self._keeps_link = False
  super().take_action(method, *arguments)

 def follow_state(self) :
  if self._share_view:
   self._share_view.hide()
  self._draw_address(self.save())
  self.draw()
  self.focus_keeper.check()
  self.advance()

 def finish_task(self, task, answer) :
  if not self.catch_up():
   if self._link_state.take_answer(task, answer):
    self._running_task = ""
   self.follow_state()

 def start_task(self, task) :
  def pause(answer) :
   self._timer.start(task.pause_ms, lambda: self.finish_task(task, answer))

  if task.job:
   self._started_thinker().ask(task.job, task.arguments, pause if task.then else None)
  elif task.then:
   pause(task.arguments)
  else:
   self._started_thinker().warm_up()

 def _stop_task(self) :
  self._running_task = ""
  if self._thinker:
   self._thinker.cancel()
  self._timer.cancel()

 def _give_up_task(self) :
  self._running_task = ""
  self._link_state.remark = Phrase("no_answer")
  self.draw()

 def _follow_address(self) :
  if js.guards.screen():
   return
  link = js.guards.link(LONGEST_LINK + 1)
  if self._open_link(link):
   js.window.scrollTo(0, 0)
  elif not link:
   self._keeps_link = False
   self._draw_address(self.save())

 def _follow_history(self) :
  if screen := js.guards.screen():
   self._return_to(screen)

 def _return_to(self, screen) :
  self.catch_up()
  self._screen_name = None
  self._keeps_link = False
  self._link_state.act(self._link_state.return_to, screen)
  self.follow_state()

 def _open_link(self, text) :
  return bool(text) and self._open(lambda: self._link_state.follow_link(text), True)

 def _open_code(self, text) :
  return self._open(lambda: self._link_state.open_code(text, self._game_name), False)

 def _open(self, opening, is_in_address) :
  self.catch_up()
  is_opened = opening()
  self._keeps_link = is_opened and is_in_address
  if is_in_address:
   self._screen_name = None
  self.translate_page()
  if is_opened:
   self.follow_state()
  else:
   self.draw()
  self.draw_notices()
  return is_opened

 def _wire_share(self, button) :
  dom.on_click(button.id, lambda: self._share(button))

 def _share(self, button) :
  from gamekit.web.share_view import ShareView

  self._share_view = self._share_view or ShareView()
  state = self._link_state
  code = state.link_code()

  def follow(outcome) :
   is_same = code == state.link_code()
   if outcome != "cancelled" and is_same:
    self.take_action(state.note_shared)
   if outcome in {"by_hand", "cancelled"}:
    self.dismiss()
   elif outcome.endswith("copied"):
    state.notify(Phrase(outcome), BRIEF)
    self.draw_notices()

  self._share_view.place_near(button)
  self._share_view.send(state.link_lead(self.say), code, self.say, follow)


def _place_in(match) :
 return getattr(match, "at", 0), len(match.moves)
`,
"gamekit/web/move_list.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.history import History
from gamekit.web import dom
from gamekit.web.grid import ARROWS







def _targets(history) :

 can_go_back, can_go_on = history.at > 0, not history.is_at_end()
 return {
 "undo": history.undo_target(),
 "redo": history.redo_target(),
 "first-move": 0 if can_go_back else None,
 "previous-move": history.at - 1 if can_go_back else None,
 "next-move": history.at + 1 if can_go_on else None,
 "last-move": len(history.moves) if can_go_on else None,
 }


class MoveListView:
 def __init__(
 self,
 go_to,
 play_on,
 undo = None,
 ) :
  self._go_to = go_to
  self._targets = _targets(History())
  self._list = dom.by_id("moves")
  self._labels = []
  self._current = None
  self._scroll_timer = dom.Timer()
  for name in self._targets:
   dom.on_click(name, undo if undo and name == "undo" else self._stepper(name))
  dom.on_click("play-on", play_on)
  dom.on_child(self._list, "click", "button", lambda button: go_to(int(button.value)))
  self._list.addEventListener("keydown", self._on_key)

 def show(self, history, labels) :
  self._targets = _targets(history)
  for name, target in self._targets.items():
   dom.enable(name, target is not None)
  dom.show("play-on", history.awaits_play_on())
  self._draw_labels(labels)
  if self._current:
   self._current.ariaCurrent = None
   self._current.tabIndex = -1
  if labels:
   self._current = self._list.children.item(max(0, history.at - 1)).firstElementChild
   self._current.ariaCurrent = "step" if history.at else None
   self._current.tabIndex = 0

   self._scroll_timer.start(0, self._scroll_to_current)

 def _scroll_to_current(self) :
  self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2

 def _draw_labels(self, labels) :

  kept = 0
  while kept < min(len(labels), len(self._labels)) and labels[kept] == self._labels[kept]:
   kept += 1
  for _ in self._labels[kept:]:
   self._list.lastElementChild.remove()
  for index in range(kept, len(labels)):
   button = dom.add(dom.add(self._list, "li"), "button", text=labels[index])
   button.value = index + 1
   button.tabIndex = -1
  self._labels = labels[:]

 def _stepper(self, name) :
  return lambda: self._step(name)

 def _step(self, name) :
  if (ply := self._targets[name]) is not None:
   self._go_to(ply)

 def _on_key(self, event) :
  if event.key in ARROWS and not dom.has_modifier(event):
   event.preventDefault()
   self._step("next-move" if sum(ARROWS[event.key]) > 0 else "previous-move")
   self._current.focus()
`,
"gamekit/web/page.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase, Texts
from gamekit.saving.keeper import Keeper
from gamekit.state import State
from gamekit.texts import TEXTS
from gamekit.web import dom
from gamekit.web.frame import FocusKeeper, NoticeView, RepeatGuard, translate





class Page:





 def __init__(self, name, texts, state) :
  self._languages = texts.languages()
  self._texts = Texts({code: dict(TEXTS.table.get(code, {})) for code in self._languages})
  self._take_texts(texts)
  self._late_texts_taken = 0
  self._language = "en"
  self._page_state = state
  self._keeper = Keeper(_Storage(), name, self._page_state, self._languages, dom.new_seed())
  self._has_asked_to_persist = False
  self.focus_keeper = FocusKeeper()
  self._notice_view = NoticeView(self._act_on_notice, self.dismiss, self._end_brief_notices)
  RepeatGuard()
  dom.on_click("language", self._switch_language)
  if chooser := dom.by_id("save-chooser"):
   state.save_to_file = self._save_to_file
   dom.on_click("save-all", self._save_to_file)
   dom.on_click("load-all", lambda: chooser.click())
   dom.on_change("save-chooser", lambda _name: self._read_file(chooser))
  if js.guards.isFramed():
   from gamekit.web import framed

   state.add_texts(framed.TEXTS)
   framed.FrameWatch(self._tell_of_frame)

  for kind in ("storage", "pageshow"):
   js.window.addEventListener(kind, lambda _event: self.catch_up())

 def draw(self) :
  raise NotImplementedError

 def begin(self) :

  self.draw()

 def follow_other_tab(self) :

  self.draw()

 def start(self) :
  self._load_save()
  self.begin()
  js.document.documentElement.setAttribute("data-ready", "")

 def action(self, method) :

  return lambda *arguments: self.take_action(method, *arguments)

 def save(self) :
  self.catch_up()
  is_stored = self._keeper.save()
  self.draw_notices()
  return is_stored

 def redraw(self) :

  self.save()
  self.draw()

 @property
 def language(self) :
  return self._language

 def say(self, key, **values) :
  return self._all_texts().say(self._language, key, **values)

 def dismiss(self) :
  self._page_state.notices = []
  self.draw_notices()

 def _all_texts(self) :
  if self._late_texts_taken < len(self._page_state.late_texts):
   self.translate_page()
  return self._texts

 def _take_texts(self, texts) :
  for language in self._languages:
   self._texts.table[language].update(texts.table.get(language, {}))

 def take_action(self, method, *arguments) :
  if not self.catch_up():
   self._page_state.act(method, *arguments)
   self.follow_state()
   self._ask_to_persist()

 def _ask_to_persist(self) :

  if not self._has_asked_to_persist and self._page_state.is_worth_keeping():
   self._has_asked_to_persist = True
   js.guards.storage.persist(False)

 def follow_state(self) :
  self.redraw()
  self.focus_keeper.check()

 def draw_notices(self) :
  state = self._page_state
  self._notice_view.draw(state.notices, state.offer(), self.in_words)
  self.focus_keeper.check()

 def in_words(self, phrase) :
  return str(self._all_texts().tell(self._language, phrase))

 def _end_brief_notices(self) :
  self._page_state.end_brief_notices()
  self.draw_notices()

 def _act_on_notice(self) :
  notice = self._page_state.offer()
  if notice and notice.action:
   self._page_state.withdraw(notice.text.key)
   self.take_action(notice.action)

 def _load_save(self) :
  self._page_state.note_date(js.guards.today())
  self._keeper.load()
  self.translate_page()
  self.draw_notices()

 def catch_up(self) :

  self._page_state.note_date(js.guards.today())
  if not self._keeper.has_news():
   return False
  self._load_save()
  self.follow_other_tab()
  return True

 def _tell_of_frame(self, text) :
  self._page_state.withdraw("file_saved")
  self._page_state.notify(text)
  self.draw_notices()

 def _save_to_file(self) :
  from gamekit.web import backup_files

  self._page_state.add_texts(backup_files.TEXTS)
  self.save()
  backup_files.save(self._keeper)
  self.draw_notices()

 def _read_file(self, chooser) :
  from gamekit.web import backup_files

  def show_loaded() :
   self.translate_page()
   self.follow_state()

  self._page_state.add_texts(backup_files.TEXTS)
  if file := chooser.files.item(0):
   backup_files.Loading(file, self._keeper, self.catch_up, self.draw_notices, show_loaded)
  chooser.value = ""

 def _next_language(self) :
  place = self._languages.index(self._language)
  return self._languages[(place + 1) % len(self._languages)]

 def _switch_language(self) :
  self.catch_up()
  self._page_state.language = self._next_language()
  self.translate_page()
  self.redraw()

 def translate_page(self) :
  late_texts = self._page_state.late_texts
  for texts in late_texts[self._late_texts_taken :]:
   self._take_texts(texts)
  self._late_texts_taken = len(late_texts)
  codes = [str(tag).split("-")[0].lower() for tag in js.navigator.languages] + ["en"]
  spoken = next(code for code in codes if code in self._languages)
  self._language = self._page_state.language or spoken
  translate(self._texts, self._language, self._next_language())


class _Storage:


 def __init__(self) :
  guarded = js.guards.storage
  self.read = guarded.read
  self.write = guarded.write
  self.remove = guarded.remove

 def names(self, prefix) :
  lines = js.guards.storage.names(prefix)
  return lines.split("\\n")[:-1]
`,
"gamekit/web/share_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.links import is_reachable
from gamekit.web import dom







class ShareView:


 def __init__(self) :
  self._link = dom.by_id("link")
  self._link.setAttribute("aria-describedby", "share-note")
  self._note = js.document.createElement("p")
  self._note.id = "share-note"
  self._copy = js.document.createElement("button")
  self._copy.id = "copy-link"
  self._text = ""
  self._finish = lambda _outcome: None
  self._card = dom.by_id("code-card")
  self._link.after(self._note, self._copy)
  self._link.addEventListener("copy", lambda _event: self._on_copy_by_hand())
  dom.on_click("copy-link", lambda: js.guards.copy(self._text, self._finish))
  self.hide()

 def hide(self) :
  self._link.hidden = self._note.hidden = self._copy.hidden = True

 def place_near(self, button) :

  if row := button.closest(".stage > *"):
   row.after(self._link, self._note, self._copy)
  else:
   self._card.before(self._link, self._note, self._copy)
   self._card.open = True

 def send(self, lead, code, say, done) :




  address = dom.page_address()
  is_link = is_reachable(address)
  advice = "" if is_link else say("code_advice", game=js.document.title)
  link = address + "#" + code if is_link else code
  self._link.value = link

  def finish(outcome) :
   done("code_copied" if outcome == "copied" and not is_link else outcome)
   self._link.hidden = self._note.hidden = False
   self._note.textContent = advice.rstrip(":")
   self._copy.hidden = outcome != "cancelled"

   if outcome in {"by_hand", "cancelled"}:
    note = say("copy_by_hand" if outcome == "by_hand" else "not_sent")
    self._note.textContent = (note + " " + advice.rstrip(":")).strip()
    self._link.value = (lead.replace("\\n", " ") + " " + link).strip()
    self._link.select()
    js.guards.reveal(self._link, "center")
   elif outcome == "copied":
    self._note.textContent = (lead + "\\n" + advice.rstrip(":")).strip()
    js.guards.reveal(self._note, "nearest")

  self._note.textContent = advice.rstrip(":")
  self._copy.textContent = say("copy_text")
  self._link.hidden = self._note.hidden = False
  self._text = "\\n".join([line for line in (lead, advice, link) if line])
  self._finish = finish
  js.guards.send(self._text, is_link and not lead, finish)

 def _on_copy_by_hand(self) :

  if not self._copy.hidden:
   dom.Timer().start(0, lambda: self._finish("shared"))
`,
"gamekit/web/thinker.py": `

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.web import dom








class Thinker:



 patience_ms = (4000, 8000, 16_000)

 def __init__(self, module, on_failure = None) :
  self._module = module
  self._on_failure = on_failure
  self._worker = None
  self._ticket = 0
  self._failures = 0
  self._request = ""
  self._on_answer = None
  self._watchdog = dom.Timer()

 def warm_up(self) :

  if self._worker is None:
   self.ask("", [], None)

 def ask(
 self, job, arguments, on_answer
 ) :

  self._ticket += 1
  self._on_answer = on_answer
  self._failures = 0
  self._request = json.dumps([self._module, self._ticket, job, arguments])
  self._send()

 def cancel(self) :

  if self._on_answer:
   self.ask("", [], None)

 def stop(self) :

  self._on_answer = None
  self._watchdog.cancel()
  if self._worker:
   self._worker.onmessage = self._worker.onerror = None
   self._worker.terminate()
  self._worker = None

 def fail(self, error) :
  if error:
   js.loader.crash(error)
  if self._on_failure:
   self._on_failure()

 def _send(self) :
  if self._worker is None:
   self._worker = js.loader.startWorker()
   self._worker.onmessage = self._receive
   self._worker.onerror = self._restart
  self._worker.postMessage(self._request)
  self._watch()

 def _watch(self) :
  self._watchdog.cancel()
  if self._on_answer:
   self._watchdog.start(self.patience_ms[self._failures], lambda: self._restart(None))

 def _receive(self, event) :
  ticket, answer = json.loads(event.data)
  on_answer = self._on_answer if ticket == self._ticket else None
  if on_answer:
   self._on_answer = None
  self._watch()
  if on_answer:
   on_answer(answer)

 def _restart(self, error) :
  on_answer = self._on_answer
  self.stop()
  self._failures += 1
  if on_answer and self._failures < len(self.patience_ms):
   self._on_answer = on_answer
   self._send()
  elif on_answer:
   self.fail(error)
`,
"gamekit/web/worker.py": `

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

import js





class Worker:


 def __init__(self) :
  self._computer = None
  self._job = None
  self._ticket = 0
  self._stepping = False
  self._last_sign = 0.0

 def receive(self, request) :
  module, self._ticket, method, arguments = json.loads(request)
  if self._computer is None:
   self._computer = __import__(module, None, None, ["Computer"]).Computer()
  self._job = getattr(self._computer, method)(*arguments) if method else None
  was_stepping = self._stepping
  self._stepping = True
  return not was_stepping

 def step(self) :
  if self._job is not None:
   if time.time() >= self._last_sign + 1:
    self._last_sign = time.time()
    js.postMessage("[null, null]")
   try:
    next(self._job)
   except StopIteration as stop:
    self._job = None
    js.postMessage(json.dumps([self._ticket, stop.value]))
  self._stepping = self._job is not None
  return self._stepping
`,
"more_games/__init__.py": `pass
`,
"more_games/battleship/__init__.py": `pass
`,
"more_games/battleship/ai.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.seeded import Random
from more_games.battleship.core import (
CELLS,
HIT,
RULES,
UNKNOWN,
Chart,
Rules,
Sea,
cell_number,
is_on_board,
)
from more_games.battleship.fleets import read_fleet
from more_games.battleship.odds import Odds




LEVELS = ("easy", "medium", "hard")

_HONEST_CROWDING = 0.6
_SHOOTING_CROWDING = 1.0
_LATTICE_BONUS = 1.15
_TIE = 1 - 1e-9


class Computer:


 def __init__(self) :
  self._odds = {}

 def choose_shot(self, chart, level, random) :
  cells = [cell for cell, mark in zip(CELLS, chart.marks) if mark == UNKNOWN]
  if level == "medium":
   cells = _beside_hits(chart, cells) or _lattice(chart, cells)
  elif level == "hard":
   cells = self._likeliest(chart, cells)
  return random.choice(cells)

 def choose_move(
 self, rules, marks, afloat, level, seed
 ) :
  yield 0
  return self.choose_shot(Chart(RULES[rules], marks, afloat), level, Random(seed))

 def heat_map(self, rules, marks, afloat) :

  yield 0
  chart = Chart(RULES[rules], marks, afloat)
  unhurt, wounded = self._odds_for(chart.rules).estimate(chart, _HONEST_CROWDING)
  return [min(100, round(100 * (a + b - a * b))) for a, b in zip(unhurt, wounded)]

 def shots_needed(self, rules, fleets, level) :

  counts = []
  for text in fleets:
   sea = Sea(read_fleet(text, RULES[rules]), RULES[rules])
   counts.append((yield from self.sink(sea, level, Random(1))))
  return counts

 def sink(self, sea, level, random) :
  while not sea.is_cleared():
   sea.shoot(self.choose_shot(sea.chart, level, random))
   yield len(sea.shots) / len(CELLS)
  return len(sea.shots)

 def _odds_for(self, rules) :
  if rules.name not in self._odds:
   self._odds[rules.name] = Odds(rules)
  return self._odds[rules.name]

 def _likeliest(self, chart, cells) :
  unhurt, wounded = self._odds_for(chart.rules).estimate(chart, _SHOOTING_CROWDING)
  scores = wounded if HIT in chart.marks else unhurt
  if HIT not in chart.marks and chart.rules.may_touch:
   for cell in _lattice(chart, [cell for cell in cells if scores[cell_number(cell)]]):
    scores[cell_number(cell)] *= _LATTICE_BONUS
  best = max(scores[cell_number(cell)] for cell in cells)
  return [cell for cell in cells if scores[cell_number(cell)] >= best * _TIE]


def _lattice(chart, cells) :

 step = min([size for size in chart.afloat if size > 1] or [1])
 lattices = [[cell for cell in cells if sum(cell) % step == shift] for shift in range(step)]
 return min([lattice for lattice in lattices if lattice], key=len)


def _beside_hits(chart, cells) :


 def is_hit(row, col) :
  return is_on_board((row, col)) and chart.marks[cell_number((row, col))] == HIT

 beside, in_line = [], []
 for row, col in cells:
  for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
   if is_hit(row + down, col + right):
    beside.append((row, col))
    if is_hit(row + 2 * down, col + 2 * right):
     in_line.append((row, col))
 return in_line or beside
`,
"more_games/battleship/challenges.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from gamekit.match_state import MatchState
from gamekit.state import UNTIL_NEXT_ACTION
from more_games.battleship.fleets import write_fleet
from more_games.battleship.match import Match






class ChallengeState(MatchState):
 match: Match

 def __init__(self, seed) :
  super().__init__(seed)
  self.sent_fleets = []
  self.answers = []
  self._senders_game = ""

 def link_fields(self) :
  identity = self.record.id if self.match.challenge_score() else ""
  own = [("game", identity)]
  return own + self.match.fields(for_link=True)

 def receive(self, match, identity) :
  self._senders_game = identity
  super().receive(match, "")

 def set_match(self, match) :
  super().set_match(match)
  hunted = _hunted_in(self.record)
  scores = [shots for fleet, shots in self.answers if fleet == hunted]
  if self.record.result and scores:
   self.match.to_beat = scores[-1]

 def answer_lines(self) :

  match = self.match
  hunted = _hunted_in(self.record)
  shown_elsewhere = match.to_beat if match.is_hunt or match.winner() is not None else 0
  lines = []
  for fleet, shots in reversed(self.answers):
   if fleet in self.sent_fleets:
    number = self.sent_fleets.index(fleet) + 1
    lines.append(Phrase("answer_to_own", number=number, shots=shots))
   elif fleet == hunted and shots != shown_elsewhere:
    lines.append(Phrase("answer_to_hunted", shots=shots))
  return lines

 def note_shared(self) :
  match = self.match
  owner = match.challenge_owner()
  fleet = write_fleet(match.fleets[owner])
  if (
  owner in match.people()
  and not match.challenge_score()
  and fleet not in self.sent_fleets
  ):
   self.sent_fleets.append(fleet)

 def open_match(self, match) :

  if not (isinstance(match, Match) and match.is_hunt and self._open_known(match)):
   self._open_new(match)

 def _open_new(self, match) :

  if match.moves:
   super().open_match(match)
  else:
   self.start_anew(match)
   self.keep(is_moved=True)

 def _open_known(self, arriving) :

  fleet = write_fleet(arriving.fleets[1])
  record = self._game_against(fleet)

  is_own_fleet = fleet in self.sent_fleets and not (record and record.moves())
  if is_own_fleet and arriving.to_beat:
   self._note_answer(fleet, arriving.to_beat)
   self._offer_hunt(Phrase("own_fleet_sunk", shots=arriving.to_beat), arriving)
   return True
  if is_own_fleet:
   self.notify(Phrase("own_fleet"))
  if not (record and self.take_up(record)):
   return False
  if arriving.to_beat:
   self._compare_with(arriving, fleet)
  return True

 def _game_against(self, fleet) :

  for record in self.records.mentioning(fleet):
   if not record.fault and _hunted_in(record) == fleet:
    return record
  return None

 def _compare_with(self, arriving, fleet) :
  match = self.match
  shots = arriving.to_beat
  is_new_tie = shots == match.challenge_score() and shots != match.to_beat
  if self.records.copies(self._senders_game):
   self._offer_hunt(Phrase("own_link"), arriving)
  elif is_new_tie and not self._senders_game:
   self._offer_hunt(Phrase("same_score"), arriving)
  else:
   if match.winner() is None and not match.is_hunt:
    self.notify(Phrase("sunk_already", shots=shots))
   if match.to_beat:
    self._note_answer(fleet, match.to_beat)
   self._note_answer(fleet, shots)
   match.to_beat = shots

 def _note_answer(self, fleet, shots) :
  self.answers = [known for known in self.answers if known != (fleet, shots)]
  self.answers.append((fleet, shots))

 def _offer_hunt(self, text, hunt) :

  self.notify(text, UNTIL_NEXT_ACTION, "hunt_anyway", lambda: self._hunt(hunt))

 def _hunt(self, hunt) :
  offer_way_back = self.begin_visit()
  self._open_new(hunt)
  offer_way_back()


def _hunted_in(record) :

 if record.value("opponent") == "friend":
  key = {"won_1": "fleet", "won_2": "own"}.get(record.result)
  return record.value(key) if key else ""
 is_old_duel = record.value("challenge") and not (record.value("hunt") or record.result)
 return "" if is_old_duel else record.value("fleet")
`,
"more_games/battleship/core.py": `





from __future__ import annotations

from gamekit.fields import whole_number
from gamekit.language import excerpt
from more_games.battleship.texts import TEXTS

SIDE = 10
ROW_LETTERS = "ABCDEFGHIJ"
CELLS = [(row, col) for row in range(SIDE) for col in range(SIDE)]
UNKNOWN, MISS, HIT, SUNK, EMPTY = "unknown", "miss", "hit", "sunk", "empty"


class Rules:
 def __init__(self, name, sizes, may_touch, hit_earns_shot) :
  self.name = name
  self.sizes = sizes
  self.may_touch = may_touch
  self.hit_earns_shot = hit_earns_shot


RULES = {
"polish": Rules("polish", [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], may_touch=False, hit_earns_shot=True),
"classic": Rules("classic", [5, 4, 3, 3, 2], may_touch=True, hit_earns_shot=False),
}


def is_on_board(cell) :
 return 0 <= cell[0] < SIDE and 0 <= cell[1] < SIDE


def cell_number(cell) :

 return cell[0] * SIDE + cell[1]


def cell_name(cell) :
 return ROW_LETTERS[cell[0]] + str(cell[1] + 1)


def read_cell(text) :
 name = text.strip().upper()
 row = ROW_LETTERS.find(name[:1])
 number = whole_number(name[1:].strip()) or 0
 cell = (row, number - 1)
 if not is_on_board(cell):
  raise TEXTS.refusal("not_a_cell", text=excerpt(text))
 return cell


class Ship:


 def __init__(self, bow, size, is_vertical = False) :
  self.bow = bow
  self.size = size
  self.is_vertical = is_vertical and size > 1
  row, col = bow
  self.location = [(row + i, col) if is_vertical else (row, col + i) for i in range(size)]
  self.hits = []

 @property
 def location_around_ship(self) :
  (top, left), (bottom, right) = self.location[0], self.location[-1]
  box = [
  (row, col) for row in range(top - 1, bottom + 2) for col in range(left - 1, right + 2)
  ]
  return [cell for cell in box if is_on_board(cell) and cell not in self.location]

 def is_sunk(self) :
  return len(self.hits) == self.size


def find_fault(ship, others, rules) :

 if not all(is_on_board(cell) for cell in ship.location):
  return "off_board"
 taken = [cell for other in others for cell in other.location]
 if any(cell in taken for cell in ship.location):
  return "overlaps"
 if not rules.may_touch and any(cell in taken for cell in ship.location_around_ship):
  return "touches"
 return ""


def check_fleet(fleet, rules) :
 if sorted([ship.size for ship in fleet], reverse=True) != rules.sizes:
  raise TEXTS.refusal("wrong_sizes", sizes=", ".join(map(str, rules.sizes)))
 for index, ship in enumerate(fleet):
  if fault := find_fault(ship, fleet[:index], rules):
   raise TEXTS.refusal("bad_ship", number=index + 1, cause=TEXTS.refusal(fault))


class Chart:





 def __init__(self, rules, marks, afloat) :
  self.rules = rules
  self.marks = marks
  self.afloat = afloat

 def note(self, cells, mark) :
  for cell in cells:
   if is_on_board(cell) and (mark != EMPTY or self.marks[cell_number(cell)] == UNKNOWN):
    self.marks[cell_number(cell)] = mark


class Sea:
 def __init__(self, fleet, rules) :
  check_fleet(fleet, rules)
  self.fleet = [Ship(ship.bow, ship.size, ship.is_vertical) for ship in fleet]
  self.chart = Chart(rules, [UNKNOWN] * len(CELLS), rules.sizes[:])
  self.shots = []

 def shoot(self, cell) :

  chart = self.chart
  if not is_on_board(cell):
   raise TEXTS.refusal("not_a_cell", text=cell)
  if chart.marks[cell_number(cell)] not in (UNKNOWN, EMPTY):
   raise TEXTS.refusal("shot_already", cell=cell_name(cell))
  answer = MISS
  for ship in self.fleet:
   if cell in ship.location:
    ship.hits.append(cell)
    answer = SUNK if ship.is_sunk() else HIT
    self._note_hit(ship, cell)
  chart.note([cell], answer)
  self.shots.append((cell, answer))
  return answer

 def is_cleared(self) :
  return not self.chart.afloat

 def _note_hit(self, ship, cell) :
  chart = self.chart
  if ship.is_sunk():
   chart.note(ship.location, SUNK)
   chart.afloat.remove(ship.size)
  if not chart.rules.may_touch:
   row, col = cell
   corners = [(row + down, col + right) for down in (-1, 1) for right in (-1, 1)]
   chart.note(ship.location_around_ship if ship.is_sunk() else corners, EMPTY)
`,
"more_games/battleship/fleets.py": `

from __future__ import annotations

from gamekit.language import excerpt
from gamekit.seeded import Random
from more_games.battleship.core import SIDE, Rules, Ship, cell_number, check_fleet
from more_games.battleship.texts import TEXTS


_MOST_TRIES = 200_000
_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz"
_CODES = len(_ALPHABET) ** 2


def random_fleet(rules, random, tries = _MOST_TRIES) :




 gap = 0 if rules.may_touch else 1
 for _ in range(tries):
  boxes = []
  for size in rules.sizes:
   spot = random.below(2 * SIDE * (SIDE + 1 - size))
   line = spot // 2 % SIDE
   start = spot // (2 * SIDE)
   if spot % 2:
    top, bottom = start, start + size + gap
    left, right = line, line + 1 + gap
   else:
    top, bottom = line, line + 1 + gap
    left, right = start, start + size + gap
   for its_top, its_left, its_bottom, its_right in boxes:
    if top < its_bottom and its_top < bottom and left < its_right and its_left < right:
     break
   else:
    boxes.append((top, left, bottom, right))
    continue
   break
  else:
   return [
   Ship((top, left), size, bottom - top > right - left)
   for size, (top, left, bottom, right) in zip(rules.sizes, boxes)
   ]
 return [Ship((2 * (n % 5), 5 * (n // 5)), size) for n, size in enumerate(rules.sizes)]


def write_fleet(fleet) :

 spots = [2 * cell_number(ship.bow) + (1 if ship.is_vertical else 0) for ship in fleet]
 check = _checksum(spots)
 veil = Random(check)
 codes = [check] + [(spot + veil.below(_CODES)) % _CODES for spot in spots]
 return "".join(_ALPHABET[code // 36] + _ALPHABET[code % 36] for code in codes)


def read_fleet(text, rules) :
 digits = [_ALPHABET.find(char) for char in text[:100].lower()]
 if len(digits) == 2 * len(rules.sizes) + 2 and -1 not in digits:
  check, *codes = [36 * digits[at] + digits[at + 1] for at in range(0, len(digits), 2)]
  veil = Random(check)
  spots = [(code - veil.below(_CODES)) % _CODES for code in codes]
  if _checksum(spots) == check:
   fleet = [
   Ship(divmod(spot // 2, SIDE), size, spot % 2 == 1)
   for spot, size in zip(spots, rules.sizes)
   ]
   check_fleet(fleet, rules)
   return fleet
 raise TEXTS.refusal("not_a_fleet", text=excerpt(text))


def fleet_from_cells(ships, rules) :

 if not isinstance(ships, list):
  raise TEXTS.refusal("wrong_sizes", sizes=", ".join(map(str, rules.sizes)))
 fleet = []
 for number, cells in enumerate(ships, 1):
  if not (isinstance(cells, list) and cells and all(_is_pair(cell) for cell in cells)):
   raise TEXTS.refusal("bad_ship", number=number, cause=TEXTS.refusal("not_cells"))
  location = sorted((row, col) for row, col in cells)
  bow, stern = location[0], location[-1]
  ship = Ship(bow, len(location), is_vertical=bow[0] != stern[0])
  if ship.location != location:
   raise TEXTS.refusal("bad_ship", number=number, cause=TEXTS.refusal("not_straight"))
  fleet.append(ship)
 check_fleet(fleet, rules)
 return fleet


def _is_pair(cell) :
 return isinstance(cell, list) and len(cell) == 2 and all(type(n) is int for n in cell)


def _checksum(spots) :
 check = 0
 for spot in spots:
  check = (check * 211 + spot + 1) % 1291
 return check
`,
"more_games/battleship/match.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.history import replay
from more_games.battleship.core import (
MISS,
RULES,
Rules,
Sea,
Ship,
cell_name,
find_fault,
read_cell,
)
from more_games.battleship.fleets import random_fleet, read_fleet, write_fleet
from more_games.battleship.texts import TEXTS





OPPONENTS = ("friend", "easy", "medium", "hard")


class Match:
 def __init__(self, rules, opponent, fleets) :
  self.rules = rules
  self.opponent = opponent
  self.fleets = fleets
  self.placed = 0
  self.is_challenge = self.is_hunt = False
  self.to_beat = 0
  self.seas = []
  self.moves = []
  self.shooters = []
  self.player = 0

 def move_ship(self, index, ship) :
  if fault := self.find_fault(index, ship):
   raise TEXTS.refusal(fault)
  self.fleets[self.player][index] = ship

 def find_fault(self, index, ship) :
  fleet = self.fleets[self.player]
  return find_fault(ship, fleet[:index] + fleet[index + 1 :], self.rules)

 def settle_fleet(self) :
  self.placed = 2 if self.opponent != "friend" else self.placed + 1
  self.player = self.placed % 2
  if self.placed == 2:
   self.seas = [Sea(fleet, self.rules) for fleet in self.fleets]

 def play(self, cell) :
  if not self.seas or self.winner() is not None:
   raise TEXTS.refusal("not_in_battle")
  answer = self.seas[1 - self.player].shoot(cell)
  self.moves.append(cell_name(cell))
  self.shooters.append(self.player)
  keeps_turn = self.is_hunt or (answer != MISS and self.rules.hit_earns_shot)
  if self.winner() is None and not keeps_turn:
   self.player = 1 - self.player
  return answer

 def winner(self) :
  return self.player if self.seas and self.seas[1 - self.player].is_cleared() else None

 def is_computers_turn(self) :
  return self.opponent != "friend" and self.player == 1 and self.winner() is None

 def is_unfinished(self) :
  return (self.placed > 0 or self.is_challenge) and self.winner() is None

 def people(self) :
  return [0, 1] if self.opponent == "friend" else [0]

 def challenge_owner(self) :

  if self.opponent == "friend":
   return self.player if self.winner() is None else 1 - self.player
  return 1 if self.seas else 0

 def challenge_score(self) :

  sea = self.seas[self.challenge_owner()] if self.seas else None
  return len(sea.shots) if sea and sea.is_cleared() else 0

 def fields(self, for_link) :

  level = "hard" if for_link and self.opponent == "friend" else self.opponent
  pairs = [("rules", self.rules.name), ("opponent", level)]
  if for_link:
   fleet = write_fleet(self.fleets[self.challenge_owner()])
   return pairs + [("fleet", fleet), ("beat", self.challenge_score() or "")]
  return pairs + [
  ("fleet", write_fleet(self.fleets[1])),
  ("beat", self.to_beat or ""),
  ("own", write_fleet(self.fleets[0])),
  ("challenge", "1" if self.is_challenge else ""),
  ("hunt", "1" if self.is_hunt else ""),
  ("placed", self.placed),
  ("moves", ",".join(self.moves)),
  ]


def new_match(rules, opponent, random) :
 return Match(rules, opponent, [random_fleet(rules, random) for _ in range(2)])


def read_match(fields, random) :

 rules = RULES[fields.choice("rules", sorted(RULES), "polish")]
 opponent = fields.choice("opponent", OPPONENTS, "hard")
 is_link = fields.has("fleet") and not fields.has("own")
 is_challenge = fields.flag("challenge") or is_link

 is_hunt = fields.flag("hunt") or (is_link and not fields.has("moves"))
 fleets = [
 fields.read(
 key, lambda text: read_fleet(text, rules) if text else random_fleet(rules, random)
 )
 for key in ("own", "fleet")
 ]
 match = Match(rules, opponent, fleets)
 match.is_challenge = is_challenge
 match.to_beat = fields.number("beat", 0, high=100)
 placed = fields.number("placed", 0, high=2)
 match.is_hunt = is_hunt and opponent != "friend"
 while match.placed < (2 if match.is_hunt else placed):
  match.settle_fleet()
 replay(fields.items("moves"), lambda name: match.play(read_cell(name)))
 return match
`,
"more_games/battleship/odds.py": `





from __future__ import annotations

import math

from more_games.battleship.core import (
CELLS,
HIT,
UNKNOWN,
Chart,
Rules,
Ship,
cell_number,
is_on_board,
)


_ONE_SHIP_ODDS = 30


class Odds:
 def __init__(self, rules) :

  self._spots = {}
  for size in set(rules.sizes):
   turns = [False, True] if size > 1 else [False]
   ships = [Ship(bow, size, is_vertical) for is_vertical in turns for bow in CELLS]
   self._spots[size] = [
   (
   [cell_number(cell) for cell in ship.location],
   [cell_number(cell) for cell in ship.location + _berth(ship, rules)],
   )
   for ship in ships
   if is_on_board(ship.location[-1])
   ]

 def estimate(self, chart, crowding) :




  hits = {number for number, mark in enumerate(chart.marks) if mark == HIT}
  spots = {size: self._possible(size, chart, hits) for size in sorted(set(chart.afloat))}
  crowd = [0.0] * len(CELLS)
  for size in sorted(spots):
   for cells, _ in spots[size]:
    _spread(crowd, cells, chart.afloat.count(size) / len(spots[size]))


  others = 0 if chart.rules.may_touch else crowding * (1 - 1 / max(1, len(chart.afloat)))
  unhurt = [0.0] * len(CELLS)
  explanations = {hit: [] for hit in hits}
  for size in sorted(spots):
   weights = [math.exp(-others * sum([crowd[n] for n in zone])) for _, zone in spots[size]]
   scale = chart.afloat.count(size) / (sum(weights) or 1)
   for (cells, _), weight in zip(spots[size], weights):
    covered = [number for number in cells if number in hits] if hits else []
    if not covered:
     _spread(unhurt, cells, weight * scale)
    for hit in covered:
     odds = weight * scale * _ONE_SHIP_ODDS ** len(covered)
     explanations[hit].append((cells, odds, len(covered)))

  wounded = [0.0] * len(CELLS)
  for hit in sorted(hits):
   total = sum([odds for _, odds, _ in explanations[hit]])
   for cells, odds, shared_by in explanations[hit]:
    _spread(wounded, cells, odds / total / shared_by)
  return unhurt, wounded

 def _possible(
 self, size, chart, hits
 ) :
  closed = {number for number, mark in enumerate(chart.marks) if mark not in (UNKNOWN, HIT)}
  spots = [spot for spot in self._spots[size] if closed.isdisjoint(spot[0])]

  return [
  (cells, zone)
  for cells, zone in spots
  if hits.isdisjoint(zone)
  or (hits.isdisjoint(zone[size:]) and not hits.issuperset(cells))
  ]


def _berth(ship, rules) :
 return [] if rules.may_touch else ship.location_around_ship


def _spread(totals, cells, amount) :
 for number in cells:
  totals[number] += amount
`,
"more_games/battleship/placing.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from more_games.battleship.core import Ship, cell_name





class Placing:


 def __init__(self, match) :
  self._match = match
  self._index = None
  self._grip = 0
  self._ghost = None
  self._previewed = None

 def has_ship(self) :
  return self._index is not None

 def highlights(self) :
  if self._index is None:
   return {}
  classes = dict.fromkeys(self._fleet()[self._index].location, "chosen")
  if self._ghost:
   kind = " clash" if self._match.find_fault(self._index, self._ghost) else " ghost"
   classes.update({cell: classes.get(cell, "") + kind for cell in self._ghost.location})
  return classes

 def choose(self, cell) :

  index = self._ship_at(cell)
  if index is None:
   return self.drop(cell)
  if index != self._index:
   return self.lift(cell)
  is_slide = cell == self._previewed and cell != self._fleet()[index].location[self._grip]
  return self.drop(cell) if is_slide else self.rotate_at(cell)

 def lift(self, cell) :
  index = self._ship_at(cell)
  if index is None:
   return None
  self._index = index
  self._ghost = None
  self._previewed = None
  self._grip = self._fleet()[index].location.index(cell)
  return Phrase("ship_chosen", cell=cell_name(cell))

 def preview(self, cell) :
  if self._index is None:
   return None
  self._previewed = cell
  ghost = self._ghost = self._held_at(self._index, cell) if cell else None
  return _verdict(self._match.find_fault(self._index, ghost) if ghost else "off_board")

 def drop(self, cell) :
  if self._index is None or cell is None:
   return self.preview(None)
  if cell == self._fleet()[self._index].location[self._grip]:
   return self.lift(cell)
  return self._put(self._index, self._held_at(self._index, cell))

 def rotate(self) :

  if self._index is None:
   return None
  index = self._index
  ship = self._fleet()[self._index]
  held = ship.location[self._grip]
  for pivot in [held] + ship.location:
   for grip in [self._grip] + list(range(ship.size)):
    turned = _laid(pivot, grip, ship.size, not ship.is_vertical)
    if not self._match.find_fault(index, turned):
     self._grip = grip
     return self._put(index, turned)
  return self._put(index, _laid(held, self._grip, ship.size, not ship.is_vertical))

 def rotate_at(self, cell) :
  self.lift(cell)
  return self.rotate()

 def _fleet(self) :
  return self._match.fleets[self._match.player]

 def _ship_at(self, cell) :
  return next((n for n, ship in enumerate(self._fleet()) if cell in ship.location), None)

 def _held_at(self, index, cell) :
  ship = self._fleet()[index]
  return _laid(cell, self._grip, ship.size, ship.is_vertical)

 def _put(self, index, ship) :
  fault = self._match.find_fault(index, ship)
  self._ghost = ship if fault else None
  self._previewed = None
  if fault:
   return _verdict(fault)
  self._match.move_ship(index, ship)
  if ship.size == 1:
   return Phrase("boat_moved", cell=cell_name(ship.bow))
  return Phrase("ship_moved", bow=cell_name(ship.bow), stern=cell_name(ship.location[-1]))


def _verdict(fault) :
 return Phrase("cannot_lie", cause=Phrase(fault)) if fault else Phrase("fits")


def _laid(cell, grip, size, is_vertical) :
 row, col = cell
 bow = (row - grip, col) if is_vertical else (row, col - grip)
 return Ship(bow, size, is_vertical)
`,
"more_games/battleship/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number, write_flag
from gamekit.language import Phrase
from gamekit.recording import PERSON
from gamekit.state import Task
from more_games.battleship.challenges import ChallengeState
from more_games.battleship.core import CELLS, EMPTY, RULES, UNKNOWN, cell_name, cell_number
from more_games.battleship.fleets import random_fleet, read_fleet, write_fleet
from more_games.battleship.match import Match, new_match, read_match
from more_games.battleship.placing import Placing
from more_games.battleship.status import Status
from more_games.battleship.texts import TEXTS









_SHOT_PAUSE_MS = 450
_COVER_PAUSE_MS = 1100


class Sight:


 def __init__(self, title, sizes) :
  self.title = title
  self.sizes = self.afloat = sizes
  self.marks = [UNKNOWN] * len(CELLS)
  self.ships = []
  self.highlights = {}
  self.heat = []
  self.is_under_fire = False


class BattleshipState(ChallengeState):


 changing_keys = ("placed", "beat")
 save_parts = {
 "settings": ("heat", "own_polish", "own_classic", "left_polish", "left_classic"),
 "challenges": ("sent", "answers"),
 }

 def __init__(self, seed) :
  super().__init__(seed)
  self.shows_heat = False
  self._heat = []
  self.viewer = 0
  self._arranged = {}
  self._left = {}
  self.needed = []
  super().set_match(new_match(RULES["polish"], "medium", self.random))



 def place(self, step, *cell) :

  if self.phase() == "placing":
   self.remark = step(self.placing, *cell)

 def shuffle(self) :
  if self.phase() == "placing":
   self.match.fleets[self.match.player] = random_fleet(self.match.rules, self.random)
   self.moved()

 def settle_fleet(self) :
  if self.phase() == "placing":
   self.change_line(self.match.settle_fleet)
   self._show_to(None if self.match.opponent == "friend" else 0)

 def uncover(self) :
  self._show_to(self.match.player if self.match.opponent == "friend" else 0)

 def shoot(self, cell) :
  match = self.match
  if not match.seas or match.winner() is not None or self.viewer != match.player:
   return
  if match.moves[-1:] == [cell_name(cell)] and match.shooters[-1] == match.player:
   return
  mark = match.seas[1 - match.player].chart.marks[cell_number(cell)]
  if mark != UNKNOWN:
   key = "known_empty" if mark == EMPTY else "shot_already"
   raise TEXTS.refusal(key, cell=cell_name(cell))
  self._play(cell)

 def new_game(self) :
  self._begin(self.match.rules.name, self.match.opponent)

 def set_rules(self, name) :

  opponent = self.match.opponent
  if name == self.match.rules.name:
   return
  for record in self.records.copies(self._left.get(name, "")):
   is_same_kind = (record.value("opponent") == "friend") == (opponent == "friend")
   if is_same_kind and self.take_up(record):
    return
  self._begin(name, opponent)

 def set_opponent(self, opponent) :

  is_over = self.match.winner() is not None
  if is_over or "friend" in (opponent, self.match.opponent):
   self._begin(self.match.rules.name, opponent)
  else:
   self.match.opponent = opponent

 def show_heat(self, is_shown) :
  self.shows_heat = is_shown
  self._heat = []



 def phase(self) :
  if self.viewer is None:
   return "cover"
  return "battle" if self.match.seas else "placing"

 def sender(self) :

  is_waiting = self.match.opponent == "friend" and self.viewer != self.match.player
  return None if is_waiting and self.match.winner() is None else self.viewer

 def sight(self, is_own, say) :

  match = self.match
  owner = (self.viewer or 0) if is_own else 1 - (self.viewer or 0)
  title = say("own_waters" if is_own else "enemy_waters")
  if match.is_hunt and not is_own:
   title = say("friends_fleet")
  elif match.opponent == "friend":
   title = say("fleet_of", name=Status(match, say).name(owner))
  sight = Sight(title, match.rules.sizes)
  phase = self.phase()
  if phase == "placing" and is_own:
   sight.ships = match.fleets[owner]
   sight.highlights = self.placing.highlights()
   if not match.rules.may_touch:
    for ship in sight.ships:
     for cell in ship.location_around_ship:
      sight.marks[cell_number(cell)] = EMPTY
  elif phase == "battle":
   sea = match.seas[owner]
   is_over = match.winner() is not None
   sight.marks = sea.chart.marks
   sight.afloat = sea.chart.afloat
   sight.ships = [ship for ship in sea.fleet if is_own or is_over or ship.is_sunk()]
   sight.highlights = {cell: "last" for cell, _ in sea.shots[-1:]}
   sight.heat = [] if is_own else self._heat
   sight.is_under_fire = not is_over and owner != match.player
  return sight



 def task(self) :
  match = self.match
  if self.phase() != "battle":
   return None
  chart = match.seas[1 - match.player].chart
  known = [match.rules.name, chart.marks, chart.afloat]
  if match.winner() is not None:
   hunted = [write_fleet(match.fleets[1 - player]) for player in match.people()]
   question = (match.rules.name, hunted, "hard")
   return None if self.needed else Task("shots_needed", question, self.needed.extend)
  if match.is_computers_turn():
   return Task(
   "choose_move", known + [match.opponent, self.seed], self._play, _SHOT_PAUSE_MS
   )
  if self.viewer != match.player:
   return Task("", (), lambda _none: self._show_to(None), _COVER_PAUSE_MS)
  if self.shows_heat and not self._heat:
   return Task("heat_map", known, self._take_heat)
  return None if match.opponent == "friend" else Task()

 def title(self, record) :
  return Phrase(
  "challenge_title" if record.value("challenge") else "game_title",
  rules=Phrase("rules_" + record.value("rules")),
  opponent=Phrase("against_" + record.value("opponent")),
  )

 def ending(self, match) :
  if not isinstance(match, Match) or (winner := match.winner()) is None:
   return ""
  if match.is_hunt:
   return "finished"
  names = ("1", "2") if match.opponent == "friend" else ("you", "computer")
  return "won_" + names[winner]

 def players(self) :
  has_computer = self.match.opponent != "friend" and not self.match.is_hunt
  return [PERSON, self.match.opponent if has_computer else PERSON]

 def sides_that_moved(self) :
  return len(set(self.match.shooters))

 def swap(self, match, record) :
  rules = self.match.rules.name
  self._left.pop(rules, None)
  if isinstance(match, Match) and match.rules.name != rules and self.record.name:
   self._left[rules] = self.record.id
  super().swap(match, record)

 def set_match(self, match) :
  if not self.match.placed:
   self._arranged[self.match.rules.name] = self.match.fleets[0]
  super().set_match(match)
  self.needed = []

  has_secrets = self.match.opponent == "friend" and self.match.placed
  self.viewer = None if has_secrets and self.match.winner() is None else 0

 def moved(self) :
  super().moved()
  self.placing = Placing(self.match)
  self._heat = []

 def read_match(self, fields) :
  return read_match(fields, self.random)

 def read_extras(self, fields) :
  shows_heat = fields.flag("heat")
  sent = fields.items("sent")
  arranged = {name: _read_own(fields, name) for name in RULES if fields.has("own_" + name)}
  left = {name: fields.text("left_" + name) for name in RULES if fields.has("left_" + name)}
  answers = fields.read("answers", _read_answers)

  def put_in_force() :
   self.show_heat(shows_heat)
   self._left = left
   self.sent_fleets = sent
   self.answers = answers
   self._arranged = arranged

  return put_in_force

 def extra_fields(self) :
  pairs = [("heat", write_flag(self.shows_heat))]
  pairs.append(("sent", ",".join(self.sent_fleets)))
  answers = [f"{fleet}:{shots}" for fleet, shots in self.answers]
  pairs.append(("answers", ",".join(answers)))
  pairs += [("left_" + name, self._left[name]) for name in sorted(self._left)]
  arranged = self._arranged
  return pairs + [("own_" + name, write_fleet(arranged[name])) for name in sorted(arranged)]

 def merge_extras(self, fields) :
  from gamekit.saving.merging import union

  sent = fields.items("sent")
  answers = fields.read("answers", _read_answers)
  apply_merged = super().merge_extras(fields)

  def put_in_force() :
   arranged_here = self._arranged
   apply_merged()
   self.sent_fleets = union(sent, self.sent_fleets)
   self.answers = [new for new in answers if new not in self.answers] + self.answers
   for rules, fleet in arranged_here.items():
    self._arranged.setdefault(rules, fleet)

  return put_in_force

 def _begin(self, rules, opponent) :
  self.start_anew(new_match(RULES[rules], opponent, self.random))
  if rules in self._arranged:
   self.match.fleets[0] = self._arranged.pop(rules)

 def _show_to(self, viewer) :
  self.viewer = viewer
  self.moved()

 def _play(self, cell) :
  self.change_line(self.match.play, (cell[0], cell[1]))

 def _take_heat(self, heat) :
  self._heat = heat


def _read_own(fields, rules) :
 return fields.read("own_" + rules, lambda text: read_fleet(text, RULES[rules]))


def _read_answers(text) :
 pairs = [item.partition(":") for item in text.split(",") if item]
 return [(fleet, whole_number(shots) or 0) for fleet, _, shots in pairs]
`,
"more_games/battleship/status.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.battleship.core import MISS, cell_name






_SHOTS_LISTED = 6


class Status:
 def __init__(self, match, say) :
  self._match = match
  self._say = say

 def name(self, player) :
  if self._match.opponent == "friend":
   return self._say("player", number=player + 1)
  return self._say("computer" if player else "you")

 def describe(self, viewer) :

  match = self._match
  say = self._say
  name = self.name(match.player)
  is_you = match.opponent != "friend" and match.player == 0
  if viewer is None:
   return say("hand_over", name=name), ""
  if not match.seas:
   return say("place" if is_you else "place_player", name=name), say("place_help")
  if match.is_hunt:
   headline = say("hunt" if match.winner() is None else "hunt_over")
   return headline, (self._last_shot() or say("aim")) + "\\n" + self._count()
  if match.winner() is not None and match.to_beat and not match.is_challenge:
   return say("score_back"), self._verdict()
  if match.winner() is not None:
   return say("you_win" if is_you else "wins", name=name), self.last_turn()
  if match.opponent == "friend" and viewer != match.player:

   return say("turn_over"), self._last_shot()
  return say("your_turn" if is_you else "turn_of", name=name), self._news(viewer)

 def last_turn(self) :

  match = self._match
  say = self._say
  if not match.moves:
   return ""
  shooter = match.shooters[-1]
  sea = match.seas[1 - shooter]
  shots = sea.shots[self._turn_start() - len(match.moves) :]
  cells = [cell for cell, _ in shots]
  struck = [ship for ship in sea.fleet if ship.hits and ship.hits[-1] in cells]
  sunk = [str(ship.size) for ship in struck if ship.is_sunk()]
  wounds = [cell for ship in struck if not ship.is_sunk() for cell in ship.hits]
  parts = [
  ("sank_one" if len(sunk) == 1 else "sank_many", sunk),
  ("hit_at", [cell_name(cell) for cell in cells if cell in wounds]),
  ("missed_at", [cell_name(cell) for cell, answer in shots if answer == MISS]),
  ]
  told = "; ".join([say(key, items=", ".join(items)) for key, items in parts if items])
  return f"{self.name(shooter)}: {told}."

 def link_contents(self, sender) :

  match = self._match
  if sender is None:
   return self._say("holds_nothing")
  if shots := match.challenge_score():
   return self._say("holds_sunk", shots=shots)
  if match.challenge_owner() == sender:
   return self._say("holds_own")
  return self._say("holds_enemy" if match.winner() is None else "holds_winner")

 def last_shots(self) :
  count = len(self._match.moves)
  return [self._shot(n) for n in range(count - 1, -1, -1)[:_SHOTS_LISTED]]

 def summary(self, needed) :

  lines = []
  for player in [0] if self._match.is_hunt else [0, 1]:
   shots = self._match.seas[1 - player].shots
   hits = len([cell for cell, answer in shots if answer != MISS])
   percent = round(100 * hits / max(1, len(shots)))
   line = self._say("tally", name=self.name(player), shots=len(shots), percent=percent)
   if player < len(needed):
    line += " " + self._say("needed", shots=needed[player])
   lines.append(line)
  if self._match.to_beat and self._match.is_challenge:
   lines.append(self._verdict())
  if not needed:
   lines.append(self._say("counting"))
  return lines

 def scores(self) :

  match = self._match
  if not match.to_beat or match.winner() is None:
   return []
  own = match.challenge_score()
  shooter = 1 - match.challenge_owner()
  return [
  (self.name(shooter), str(own or "–"), 0 < own < match.to_beat),
  (self._say("your_friend"), str(match.to_beat), not 0 < own <= match.to_beat),
  ]

 def _verdict(self) :
  match = self._match
  own = match.challenge_score()
  if 0 < own <= match.to_beat:
   key = "tied" if own == match.to_beat else "beaten"
  else:
   key = "not_beaten" if match.is_challenge else "outdone"
  return self._say(key, shots=match.to_beat)

 def _news(self, viewer) :
  match = self._match
  if not match.moves:
   return self._say("aim")
  if match.shooters[-1] == viewer:
   if match.player == viewer:
    return self._last_shot() + " " + self._say("again")
   return self._last_shot()
  start = self._turn_start()

  if start > 0 and match.opponent != "friend":
   return self._shot(start - 1) + " " + self.last_turn()
  return self.last_turn()

 def _count(self) :
  match = self._match
  to_beat = " " + self._say("to_beat", shots=match.to_beat) if match.to_beat else ""
  return self._say("count", shots=len(match.moves)) + to_beat

 def _turn_start(self) :
  shooters = self._match.shooters
  start = len(shooters)
  while start and shooters[start - 1] == shooters[-1]:
   start -= 1
  return start

 def _last_shot(self) :
  return self._shot(len(self._match.moves) - 1) if self._match.moves else ""

 def _shot(self, index) :
  match = self._match
  shooter = match.shooters[index]
  _, answer = match.seas[1 - shooter].shots[match.shooters[:index].count(shooter)]
  return self._say(
  "shot", name=self.name(shooter), cell=match.moves[index], answer=self._say(answer)
  )
`,
"more_games/battleship/texts.py": `

from gamekit.language import Texts

ENGLISH = __import__('ujson').loads('{"not_a_cell": "“{text}” is no cell from A1 to J10.", "shot_already": "{cell} is shot already. Choose another cell.", "known_empty": "No ship can be on {cell}. Choose another cell.", "not_in_battle": "No battle is going on.", "off_board": "It would stick out of the board.", "overlaps": "It would overlap another ship.", "touches": "It would touch another ship.", "wrong_sizes": "A fleet needs ships of the sizes {sizes}.", "bad_ship": "Ship {number}: {cause}", "not_cells": "It must be a list of [row, col] pairs, written as plain digits: [0, 3].", "not_straight": "Its cells must form one straight line.", "not_a_fleet": "“{text}” is no fleet for these rules: it is cut short or changed.", "player": "Player {number}", "place": "Place your fleet", "place_player": "{name}, place your fleet", "place_help": "Drag a ship, or choose it and then a cell. Choose it again to turn it.", "hunt": "Sink your friend\\'s fleet", "hunt_over": "The whole fleet is sunk!", "friends_fleet": "Your friend\\'s challenge", "count": "Your shots: {shots}.", "to_beat": "Score to beat: {shots}.", "holds_own": "The link holds the fleet that you placed, for a friend to sink.", "holds_enemy": "The link holds the enemy\\'s fleet. Sink it first, and it holds your score too.", "holds_winner": "The link holds the fleet that beat you, for a friend to sink.", "holds_sunk": "The link holds the fleet that was sunk, and the score to beat: {shots} shots.", "holds_nothing": "No fleet can be sent between two turns.", "beaten": "You beat your friend\\'s {shots} shots!", "tied": "You tied with your friend\\'s {shots} shots.", "not_beaten": "Your friend\\'s {shots} shots still stand.", "outdone": "Your friend did better, with {shots} shots.", "score_back": "Your friend has answered", "your_friend": "Your friend", "sunk_already": "Your friend sank this fleet in {shots} shots.", "own_fleet_sunk": "Your friend sank the fleet that you placed in {shots} shots.", "answer_to_own": "Your fleet {number} was sunk in {shots} shots.", "answer_to_hunted": "This game\\'s fleet was sunk in {shots} shots.", "own_fleet": "That is your own link. This is how your friend sees it.", "own_link": "That is your own link, with your own score.", "same_score": "The link has the same score as yours. It is a tie, or the link that you sent.", "part_challenges": "the challenges", "hunt_anyway": "Hunt that fleet here", "ship_chosen": "The ship at {cell} is chosen. Choose a cell for it, or the ship to turn it.", "ship_moved": "The ship now lies from {bow} to {stern}.", "boat_moved": "The ship now lies on {cell}.", "cannot_lie": "The ship cannot lie there. {cause}", "fits": "The ship fits there.", "your_turn": "Your turn", "turn_of": "{name} shoots", "aim": "Choose a cell in the enemy\\'s waters.", "shot": "{name}: {cell}, {answer}.", "sank_one": "sank a ship of {items}", "sank_many": "sank ships of {items}", "hit_at": "hit {items}", "missed_at": "missed at {items}", "again": "Shoot again!", "turn_over": "Your turn is over", "hand_over": "Pass the device to {name}", "uncover": "I am {name}", "you_win": "You win!", "wins": "{name} wins!", "own_waters": "Your fleet", "enemy_waters": "Enemy waters", "fleet_of": "{name}\\'s fleet", "afloat": "Afloat: {sizes}", "none": "none", "unknown": "not shot", "miss": "miss", "hit": "hit", "sunk": "sunk", "empty": "no ship", "ship": "ship of {size}", "chance": "about {percent}%", "tally": "{name}: shots {shots}, accuracy {percent}%.", "needed": "In one trial, the hard computer sank that fleet in {shots}.", "counting": "Working out what the computer would need…", "game_title": "{rules}, {opponent}", "challenge_title": "{rules}, a friend\\'s challenge", "rules_polish": "Polish rules", "rules_classic": "Classic rules", "won_you": "you won", "won_computer": "the computer won", "won_1": "Player 1 won", "won_2": "Player 2 won"}')





















































































POLISH = __import__('ujson').loads('{"not_a_cell": "„{text}” nie jest polem od A1 do J10.", "shot_already": "W pole {cell} już strzelano. Wybierz inne.", "known_empty": "Na polu {cell} nie może być statku. Wybierz inne.", "not_in_battle": "Bitwa się teraz nie toczy.", "off_board": "Wystawałby poza planszę.", "overlaps": "Nachodziłby na inny statek.", "touches": "Stykałby się z innym statkiem.", "wrong_sizes": "Flota musi mieć statki o długościach {sizes}.", "bad_ship": "Statek {number}: {cause}", "not_cells": "Musi być listą par [wiersz, kolumna] zapisanych samymi cyframi: [0, 3].", "not_straight": "Jego pola muszą tworzyć jedną prostą linię.", "not_a_fleet": "„{text}” nie jest flotą dla tych zasad: zapis ucięto lub zmieniono.", "player": "Gracz {number}", "place": "Rozstaw flotę", "place_player": "{name}: rozstaw flotę", "place_help": "Przeciągnij statek albo wybierz go, a potem pole. Wybierz znów, by obrócić.", "hunt": "Zatop flotę znajomego", "hunt_over": "Cała flota zatopiona!", "friends_fleet": "Wyzwanie od znajomego", "count": "Twoje strzały: {shots}.", "to_beat": "Wynik do pobicia: {shots}.", "holds_own": "Link zawiera rozstawioną przez ciebie flotę, którą znajomy ma zatopić.", "holds_enemy": "Link zawiera flotę przeciwnika. Gdy ją zatopisz, dojdzie też twój wynik.", "holds_winner": "Link zawiera flotę, która cię pokonała. Znajomy może ją zatopić.", "holds_sunk": "Link zawiera zatopioną flotę i wynik do pobicia: {shots}.", "holds_nothing": "Między turami nie można wysłać floty.", "beaten": "Wynik znajomego ({shots}) pobity!", "tied": "Remis z wynikiem znajomego ({shots}).", "not_beaten": "Wynik znajomego ({shots}) pozostaje niepobity.", "outdone": "Znajomy ma lepszy wynik ({shots}).", "score_back": "Znajomy odpowiedział", "your_friend": "Znajomy", "sunk_already": "Znajomy zatopił tę flotę. Liczba strzałów: {shots}.", "own_fleet_sunk": "Znajomy zatopił rozstawioną przez ciebie flotę. Liczba strzałów: {shots}.", "answer_to_own": "Twoja flota nr {number} została zatopiona. Liczba strzałów: {shots}.", "answer_to_hunted": "Flota z tej gry została zatopiona. Liczba strzałów: {shots}.", "own_fleet": "To twój własny link. Tak zobaczy go znajomy.", "own_link": "To twój własny link, z twoim wynikiem.", "same_score": "Link zawiera taki sam wynik jak twój. To remis albo twój własny link.", "part_challenges": "wyzwania", "hunt_anyway": "Zapoluj na tę flotę tutaj", "ship_chosen": "Wybrano statek na {cell}. Wskaż nowe pole albo ten statek, by go obrócić.", "ship_moved": "Statek stoi teraz od {bow} do {stern}.", "boat_moved": "Statek stoi teraz na {cell}.", "cannot_lie": "Statek nie może tam stać. {cause}", "fits": "Statek się tu mieści.", "your_turn": "Twój ruch", "turn_of": "Strzela {name}", "aim": "Wybierz pole na wodach przeciwnika.", "shot": "{name}: {cell}, {answer}.", "sank_one": "zatopiony {items}-masztowiec", "sank_many": "zatopione statki o długości {items}", "hit_at": "trafienie w {items}", "missed_at": "pudło w {items}", "again": "Strzelaj ponownie!", "turn_over": "Koniec twojej tury", "covered": "Floty są zakryte. Gdy przeciwnik nie patrzy, naciśnij przycisk ze swoim numerem.", "hand_over": "Przekaż urządzenie: teraz {name}", "uncover": "To ja, {name}", "you_win": "Wygrywasz!", "wins": "Wygrywa {name}!", "own_waters": "Twoja flota", "enemy_waters": "Wody przeciwnika", "fleet_of": "Flota: {name}", "afloat": "Na wodzie: {sizes}", "none": "brak", "unknown": "nieostrzelane", "miss": "pudło", "hit": "trafiony", "sunk": "zatopiony", "empty": "bez statku", "ship": "statek o długości {size}", "chance": "około {percent}%", "tally": "{name}: liczba strzałów {shots}, celność {percent}%.", "needed": "Wynik trudnego komputera w jednej próbie z tą flotą: {shots}.", "counting": "Liczę, ile strzałów potrzebowałby komputer…", "title": "Statki", "start": "Do boju", "shuffle": "Losuj", "rotate": "Obróć", "rule_set": "Zasady gry", "polish": "Polskie", "classic": "Klasyczne", "heat_map": "Pokaż szanse na statek (%)", "last_shots": "Ostatnie strzały", "shots_taken": "Liczba strzałów do zatopienia floty", "answers": "Odpowiedzi znajomych", "send_score": "Odeślij swój wynik", "summary": "Podsumowanie", "share": "Wyzwij znajomego", "rule_goal": "Strzelajcie na zmianę. Wygrywa ten, kto pierwszy zatopi całą flotę przeciwnika.", "rule_polish": "Polskie: dziesięć statków, które nie stykają się nawet rogami. Trafienie daje kolejny strzał.", "rule_classic": "Klasyczne: pięć statków, które mogą się stykać. Jeden strzał na turę.", "rule_hunt": "W wyzwaniu nikt nie odpowiada ogniem. Zatop flotę jak najmniejszą liczbą strzałów.", "rule_keys": "Klawiatura: strzałki przesuwają, Enter lub spacja wybiera, R obraca statek.", "game_title": "{rules}, {opponent}", "challenge_title": "{rules}, wyzwanie znajomego", "rules_polish": "Zasady polskie", "rules_classic": "Zasady klasyczne", "won_you": "twoja wygrana", "won_computer": "wygrał komputer", "won_1": "wygrał gracz 1", "won_2": "wygrał gracz 2"}')











































































































TEXTS = Texts({"en": ENGLISH, "pl": POLISH})
`,
"more_games/battleship/ui.py": `

from __future__ import annotations

import js

from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from more_games.battleship.placing import Placing
from more_games.battleship.state import BattleshipState
from more_games.battleship.status import Status
from more_games.battleship.texts import TEXTS
from more_games.battleship.web.placing_view import PlacingView
from more_games.battleship.web.sea_view import SeaView


class BattleshipPage(MatchPage):
 board_id = "seas"

 def __init__(self) :
  state = self._state = BattleshipState(dom.new_seed())
  super().__init__("battleship", TEXTS, "more_games.battleship.ai", state)
  action = self.action
  place = self.action(state.place)
  self._own = SeaView("own", lambda cell: place(Placing.choose, cell))
  self._enemy = SeaView("enemy", action(state.shoot))
  self._phase = ""
  self._is_over = False
  PlacingView(self._own.grid, place, action(state.moved))
  dom.on_click("shuffle", action(state.shuffle))
  dom.on_click("start", action(state.settle_fleet))
  dom.on_click("uncover", action(state.uncover))

  dom.by_id("cover").addEventListener("mousedown", lambda event: event.preventDefault())
  dom.on_click("new-game", action(state.new_game))
  dom.on_change("rule-set", self.revealing(state.set_rules))
  dom.on_change("opponent", self.revealing(state.set_opponent))
  dom.on_toggle("heat-map", action(state.show_heat))

 def begin(self) :
  super().begin()
  self.save()

 def draw_match(self) :
  state = self._state
  match = self._state.match
  status = Status(match, self.say)
  phase = state.phase()
  dom.by_id("game").setAttribute("data-phase", phase)
  dom.by_id("game").classList.toggle("hunt", match.is_hunt)
  self.show_status(*status.describe(state.viewer))
  dom.set_text("uncover", self.say("uncover", name=status.name(match.player)))
  dom.set_text("last-turn", status.last_turn() if phase == "cover" else "")
  dom.set_text("link-contents", status.link_contents(state.sender()))
  dom.enable("share", state.sender() is not None)
  self._own.draw(state.sight(True, self.say), self.say)
  self._enemy.draw(state.sight(False, self.say), self.say)
  dom.fill("shots", status.last_shots())
  is_over = match.winner() is not None
  dom.by_id("game").classList.toggle("over", is_over)
  dom.show("summary", is_over)
  practice = [self.say("was_practice")] if state.record.is_practice() else []
  dom.fill("tallies", practice + status.summary(state.needed) if is_over else [])
  dom.show("send-score", match.is_hunt)
  self._draw_scores(status.scores())
  answers = [self.in_words(line) for line in state.answer_lines()]
  dom.show("answer-card", bool(answers))
  dom.fill("answers", answers)
  dom.enable("rotate", state.placing.has_ship())
  dom.by_id("rule-set").value = match.rules.name
  dom.by_id("opponent").value = match.opponent
  dom.by_id("heat-map").checked = state.shows_heat
  before = self._phase
  self._phase = phase
  if before and before != phase:
   self._focus_on(phase, before)
  if is_over and not self._is_over:
   js.guards.reveal(dom.by_id("call"), "nearest")
  self._is_over = is_over

 def _draw_scores(self, scores) :
  dom.show("scores", bool(scores))
  for index, (name, shots, has_won) in enumerate(scores):
   dom.set_text(f"scorer-{index}", name)
   dom.set_text(f"score-{index}", shots)
   dom.by_id(f"score-{index}").parentElement.classList.toggle("better", has_won)

 def _focus_on(self, phase, before) :
  if before == "placing":
   js.guards.reveal(dom.by_id("seas"), "nearest")
  for view in (self._own, self._enemy):
   view.grid.move_to(0, 0, False)
  if phase == "cover":
   js.guards.focusInPlace(dom.by_id("message"))
  elif phase == "battle" or before == "cover":
   view = self._enemy if phase == "battle" else self._own
   view.grid.move_to(0, 0, True)


if __name__ == "__main__":
 BattleshipPage().start()
`,
"more_games/battleship/web/__init__.py": `pass
`,
"more_games/battleship/web/placing_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.drag import Drag
from gamekit.web.grid import CELL, position
from more_games.battleship.placing import Placing








class PlacingView:
 def __init__(self, grid, place, let_go) :
  self._grid = grid
  self._place = place
  self._let_go = let_go
  self._hovered = None
  Drag(grid.holder, self._lift, self._carry, lambda cell: place(Placing.drop, cell))
  dom.on_click("rotate", lambda: place(Placing.rotate))
  grid.holder.addEventListener("keydown", self._on_key)
  dom.on_child(grid.holder, "focusin", CELL + ":focus-visible", self._on_focus)

 def _has_ship(self) :
  return bool(self._grid.holder.querySelector(".chosen"))

 def _lift(self, cell) :
  self._hovered = cell
  self._place(Placing.lift, cell)
  return bool(self._grid.cell(*cell).classList.contains("chosen"))

 def _carry(self, cell, _right, _down) :
  if cell != self._hovered:
   self._hovered = cell
   self._place(Placing.preview, cell)

 def _on_focus(self, cell) :
  if self._has_ship():
   self._place(Placing.preview, position(cell))

 def _on_key(self, event) :
  if event.key == "Escape" and self._has_ship():
   self._let_go()
  elif (event.key in {"r", "R"} or event.code == "KeyR") and not dom.has_modifier(event):
   self._place(Placing.rotate_at, self._grid.cursor)
`,
"more_games/battleship/web/sea_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.grid import Grid
from more_games.battleship.core import CELLS, SIDE, UNKNOWN, cell_name, cell_number








class SeaView:
 def __init__(self, name, choose) :
  self._name = name
  self.grid = Grid(dom.by_id(name), lambda row, col: choose((row, col)))
  self._cells = self.grid.build(SIDE, SIDE)
  self._shown = [None] * len(CELLS)

 def draw(self, sight, say) :
  self._draw_caption(sight, say)
  self.grid.holder.classList.toggle("under-fire", sight.is_under_fire)
  marks = sight.marks
  ships = sight.ships
  highlights = sight.highlights
  heat = sight.heat
  hulls = {cell: ship for ship in ships for cell in ship.location}
  hottest = max([h for h, mark in zip(heat, marks) if mark == UNKNOWN] + [1])
  language_mark = say(UNKNOWN)
  for cell in CELLS:
   number = cell_number(cell)
   ship = hulls.get(cell)
   classes = [marks[number], highlights.get(cell, "")]
   if ship:
    classes += _hull_classes(ship, cell)
   percent = heat[number] if heat and marks[number] == UNKNOWN else None
   state = (classes, ship and ship.size, percent, hottest, language_mark)
   if state != self._shown[number]:
    self._shown[number] = state
    element = self._cells[number]
    element.className = " ".join([name for name in classes if name])
    element.ariaLabel = _describe(cell, marks[number], ship, percent, say)
    element.replaceChildren()
    if percent:
     dom.add(element, "small", text=str(percent))
    element.style.cssText = f"--heat: {(percent / hottest) ** 3:.2f}" if percent else ""

 def _draw_caption(self, sight, say) :
  sizes = sight.sizes
  afloat = sight.afloat
  dom.set_text(self._name + "-title", sight.title)
  strip = dom.by_id(self._name + "-afloat")
  label = say("afloat", sizes=", ".join(map(str, afloat)) or say("none"))
  if strip.ariaLabel != label or strip.childElementCount != len(sizes):
   strip.ariaLabel = label
   strip.replaceChildren()
   for index, size in enumerate(sizes):
    is_afloat = sizes[: index + 1].count(size) <= afloat.count(size)
    dom.add(strip, "i", "" if is_afloat else "lost").style.cssText = f"--size: {size}"


def _hull_classes(ship, cell) :
 classes = ["ship"]
 if ship.is_vertical:
  classes.append("vertical")
 if cell == ship.bow:
  classes.append("bow")
 if cell == ship.location[-1]:
  classes.append("stern")
 return classes


def _describe(
cell,
mark,
ship,
percent,
say,
) :
 words = [cell_name(cell)]
 if ship:
  words.append(say("ship", size=ship.size))
 if mark != UNKNOWN:
  words.append(say(mark))
 if percent is not None:
  words.append(say("chance", percent=percent))
 return ", ".join(words)
`,
"more_games/minipong/__init__.py": `pass
`,
"more_games/minipong/collision.py": `




from __future__ import annotations

import math
from typing import TYPE_CHECKING




_SLACK = 1e-7


class Contact:


 def __init__(self, kind, time, nx, ny) :
  self.kind = kind
  self.time = time
  self.nx, self.ny = nx, ny


def next_contact(
ball, paddle, paddle_vx, width, lost_y, within
) :

 contacts = []
 end_x, end_y = ball.x + ball.vx * within, ball.y + ball.vy * within
 if ball.vx < 0 and end_x <= ball.radius:
  contacts.append(Contact("wall", (ball.radius - ball.x) / ball.vx, 1, 0))
 if ball.vx > 0 and end_x >= width - ball.radius:
  contacts.append(Contact("wall", (width - ball.radius - ball.x) / ball.vx, -1, 0))
 if ball.vy < 0 and end_y <= ball.radius:
  contacts.append(Contact("wall", (ball.radius - ball.y) / ball.vy, 0, 1))
 if ball.vy > 0 and end_y >= lost_y:
  contacts.append(Contact("exit", (lost_y - ball.y) / ball.vy, 0, -1))
 if max(ball.y, end_y) + ball.radius >= paddle.y:
  contacts += _paddle_contacts(ball, paddle, ball.vx - paddle_vx, within)
 first = None
 for contact in contacts:
  contact.time = max(0.0, contact.time)
  if first is None or contact.time < first.time:
   first = contact
 return first


def _paddle_contacts(ball, paddle, vx, within) :

 radius = ball.radius
 vy = ball.vy
 x, y = ball.x - paddle.x, ball.y - paddle.y
 contacts = []
 sides = ((0, -1, -y), (0, 1, y - paddle.height), (-1, 0, -x), (1, 0, x - paddle.width))
 for nx, ny, distance in sides:
  closing = -(vx * nx + vy * ny)
  if closing > 0 and distance >= radius - _SLACK:
   time = (distance - radius) / closing
   along, length = (x + vx * time, paddle.width) if ny else (y + vy * time, paddle.height)
   if 0 <= along <= length:
    contacts.append(Contact("paddle", time, nx, ny))
 speed_squared = vx * vx + vy * vy
 for dx in (x, x - paddle.width):
  for dy in (y, y - paddle.height):
   closing = -(dx * vx + dy * vy)
   discriminant = closing * closing - speed_squared * (dx * dx + dy * dy - radius * radius)
   if closing > 0 and discriminant > 0:
    time = max(0.0, (closing - math.sqrt(discriminant)) / speed_squared)
    nx_long, ny_long = dx + vx * time, dy + vy * time
    size = math.sqrt(nx_long * nx_long + ny_long * ny_long)
    contacts.append(Contact("paddle", time, nx_long / size, ny_long / size))
 return [contact for contact in contacts if contact.time <= within]


def way_out(ball, paddle) :

 x, y = ball.x - paddle.x, ball.y - paddle.y
 dx, dy = x - min(max(x, 0), paddle.width), y - min(max(y, 0), paddle.height)
 distance = math.sqrt(dx * dx + dy * dy)
 if distance >= ball.radius - _SLACK:
  return None
 if distance > 0:
  return dx / distance, dy / distance, ball.radius - distance
 depth, nx, ny = min((y, 0, -1), (paddle.height - y, 0, 1), (x, -1, 0), (paddle.width - x, 1, 0))
 return nx, ny, depth + ball.radius


def squeezed_height(ball, paddle) :

 x = ball.x - paddle.x
 dx = min(abs(x - min(max(x, 0), paddle.width)), ball.radius)
 clearance = math.sqrt(ball.radius * ball.radius - dx * dx)
 return paddle.y - clearance if ball.y < paddle.y else paddle.y + paddle.height + clearance
`,
"more_games/minipong/config.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import excerpt












































MODES = ("slow", "normal", "speeding")
_LARGEST = 100_000
_DEFAULTS = {"clock.countdown": 1.5}
_TEXT_KEYS = (
"title welcome playing paused over start stop pause resume record help stage mode "
"slow normal speeding mute best rule_goal rule_spin"
)


_POSITIVE = f"a number above 0, up to {_LARGEST}"
_SIZE = f"a number from 0 to {_LARGEST}"
_RANGE = "two numbers above 0, the smaller first"
_COLOR = 'a colour such as "#55aa55"'
_KEYS = 'a list of key names, such as ["ArrowLeft"]'
_TEXT = "a text without braces"
_SCORE = "a text with {score} in it, and no other braces"


def _all(names, shape) :
 return dict.fromkeys(names.split(), shape)


def _join(*parts) :
 return {name: shape for part in parts for name, shape in part.items()}


_BODY = _join(_all("x y border_width", _SIZE), _all("color border_color", _COLOR))
_LANGUAGE = _join(_all(_TEXT_KEYS, _TEXT), {"score": _SCORE})
_SHAPE = {
"stage": _join(_all("width height", _POSITIVE), _all("light_color dark_color", _COLOR)),
"clock": _join(_all("steps_per_second longest_frame", _POSITIVE), {"countdown": _SIZE}),
"ball": _join(
_BODY,
_all("radius lost_y", _POSITIVE),
_all("start_vx start_vy return_vx return_vy", _RANGE),
),
"paddle": _join(
_BODY,
_all("width height start_speed pointer_speed", _POSITIVE),
_all("acceleration friction", _SIZE),
),
"modes": _all(
" ".join(MODES), _join(_all("pace top_pace", _POSITIVE), {"gain_per_return": _SIZE})
),
"keys": _all("left right pause mute", _KEYS),
"sounds": _all("wall paddle return exit", _all("hertz seconds volume", _POSITIVE)),
"texts": _all("en de", _LANGUAGE),
}


def check_config(config) :

 _check_shape(config, _SHAPE, "")
 stage = config["stage"]
 clock = config["clock"]
 ball = config["ball"]
 paddle = config["paddle"]
 radius = ball["radius"]
 keys = [key.lower() for names in config["keys"].values() for key in names]
 demands = [
 ("ball.x", radius <= ball["x"] <= stage["width"] - radius, "keep the ball on the stage"),
 ("ball.y", radius <= ball["y"] <= paddle["y"] - radius, "lie between ceiling and paddle"),
 ("ball.lost_y", ball["lost_y"] > paddle["y"] + paddle["height"], "lie below the paddle"),
 (
 "paddle.x",
 paddle["x"] + paddle["width"] <= stage["width"],
 "keep the paddle on the stage",
 ),
 (
 "paddle.y",
 paddle["y"] + paddle["height"] <= stage["height"],
 "keep the paddle on the stage",
 ),
 ("clock.steps_per_second", 10 <= clock["steps_per_second"] <= 1000, "be from 10 to 1000"),
 ("clock.longest_frame", 0.05 <= clock["longest_frame"] <= 1, "be from 0.05 to 1"),
 ("keys", len(set(keys)) == len(keys), "not bind a key twice"),
 ]
 for path, holds, demand in demands:
  if not holds:
   raise ValueError(f"init.json: {path} must {demand}.")
 return config


def _check_shape(value, shape, path) :
 if not isinstance(shape, dict):
  if not _is_valid(value, shape):
   raise ValueError(f"init.json: {path} must be {shape}, not {excerpt(repr(value))}.")
  return
 if not isinstance(value, dict):
  raise ValueError(f"init.json: {path or 'the whole'} must be an object, in braces.")
 if path == "texts":
  shape = _join(shape, {code: _LANGUAGE for code in value if len(code) == 2})
 prefix = path + "." if path else ""
 for name in sorted(value):
  if name not in shape:
   raise ValueError(f"init.json: {prefix}{excerpt(name)} is no known setting.")
 for name in sorted(shape):
  if name not in value:
   if prefix + name not in _DEFAULTS:
    raise ValueError(f"init.json: {prefix}{name} is missing.")
   value[name] = _DEFAULTS[prefix + name]
  _check_shape(value[name], shape[name], prefix + name)


def _is_valid(value, kind) :
 if kind in (_POSITIVE, _SIZE):
  if isinstance(value, bool) or not isinstance(value, (int, float)):
   return False
  return 0 <= value <= _LARGEST and (kind == _SIZE or value > 0)
 if kind in (_RANGE, _KEYS):
  if not (isinstance(value, list) and value):
   return False
  if kind == _KEYS:
   return all(isinstance(key, str) and key for key in value)
  are_numbers = len(value) == 2 and all(_is_valid(end, _POSITIVE) for end in value)
  return are_numbers and value[0] <= value[1]
 if not (isinstance(value, str) and value):
  return False
 if kind == _SCORE:
  return "{score}" in value and _is_valid(value.replace("{score}", "0"), _TEXT)
 if kind == _COLOR:
  is_hex = all(char in "0123456789abcdef" for char in value[1:].lower())
  return value[0] == "#" and len(value) in (4, 7) and is_hex
 return not any(brace in value for brace in "{}")
`,
"more_games/minipong/core.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.minipong.collision import next_contact, squeezed_height, way_out
from more_games.minipong.model import Ball, Paddle





_MOST_CONTACTS = 8


class Game:


 def __init__(self, config, mode, random) :
  self._config = config
  self.mode = mode
  ball, paddle = config["ball"], config["paddle"]
  vx = random.uniform(*ball["start_vx"]) * random.choice([-1, 1])
  vy = random.uniform(*ball["start_vy"]) * random.choice([-1, 1])
  self.ball = Ball(ball["x"], ball["y"], vx, vy, ball["radius"])
  self.paddle = Paddle(paddle["x"], paddle["y"], paddle["width"], paddle["height"])
  self.step_seconds = 1 / config["clock"]["steps_per_second"]
  self.direction = 0
  self.target = None
  self.score = 0
  self.is_over = False
  self._key_vx = 0.0

 def pace(self) :

  mode = self._config["modes"][self.mode]
  return min(mode["pace"] + mode["gain_per_return"] * self.score, mode["top_pace"])

 def step(self) :

  events = []
  if self.is_over:
   return events
  ball, paddle = self.ball, self.paddle
  goal = self._steer()
  left = self.step_seconds * self.pace()
  sweep = (goal - paddle.x) / left
  width = self._config["stage"]["width"]
  lost_y = self._config["ball"]["lost_y"]
  self._separate(events)
  for _ in range(_MOST_CONTACTS):
   contact = next_contact(ball, paddle, sweep, width, lost_y, left)
   time = contact.time if contact else left
   ball.x += ball.vx * time
   ball.y += ball.vy * time
   paddle.x += sweep * time
   left -= time
   if contact is None:
    break
   if contact.kind == "paddle":
    events.append(self._bounce(contact.nx, contact.ny, sweep))
    continue
   events.append(contact.kind)
   if contact.kind == "exit":
    self.is_over = True
    break
   if contact.nx:
    ball.vx = -ball.vx
   else:
    ball.vy = -ball.vy
  paddle.x = goal
  self._separate(events)
  return events

 def _steer(self) :

  settings = self._config["paddle"]
  paddle = self.paddle
  seconds = self.step_seconds
  if self._key_vx * self.direction > 0:
   self._key_vx += self.direction * settings["acceleration"] * seconds
  else:
   self._key_vx = self.direction * settings["start_speed"]
  paddle.vx = self._key_vx
  if self.target is not None and not self.direction:
   wanted = (self.target - paddle.width / 2 - paddle.x) / seconds
   paddle.vx = _clamp(wanted, -settings["pointer_speed"], settings["pointer_speed"])
  unbounded = paddle.x + paddle.vx * seconds
  goal = _clamp(unbounded, 0, self._config["stage"]["width"] - paddle.width)
  if goal != unbounded:
   paddle.vx = self._key_vx = 0
  return goal

 def _bounce(self, nx, ny, sweep) :

  ball = self.ball
  limits = self._config["ball"]
  was_falling = ball.vy > 0
  slowest, fastest = limits["return_vy"]
  fastest = max(abs(ball.vy), fastest)
  closing = min(0, (ball.vx - sweep) * nx + ball.vy * ny)
  ball.vx -= 2 * closing * nx
  ball.vy -= 2 * closing * ny
  is_return = was_falling and ball.vy < 0
  if is_return:
   self.score += 1
   ball.vx += self._config["paddle"]["friction"] * self.paddle.vx
  ball.vx = _clamp_speed(ball.vx, *limits["return_vx"])
  ball.vy = _clamp_speed(ball.vy, slowest, fastest)
  return "return" if is_return else "paddle"

 def _separate(self, events) :

  ball = self.ball
  way = way_out(ball, self.paddle) if ball.y + ball.radius > self.paddle.y else None
  if way is None:
   return
  nx, ny, distance = way
  unbounded = ball.x + nx * distance
  ball.x = _clamp(unbounded, ball.radius, self._config["stage"]["width"] - ball.radius)
  if ball.x == unbounded:
   ball.y += ny * distance
  else:
   nx = 0
   ny = -1 if ball.y < self.paddle.y else 1
   ball.y = squeezed_height(ball, self.paddle)
  if ball.vx * nx + ball.vy * ny < 0:
   events.append(self._bounce(nx, ny, 0))


def _clamp(value, low, high) :
 return min(max(value, low), high)


def _clamp_speed(velocity, slowest, fastest) :
 return _clamp(abs(velocity), slowest, fastest) * (-1 if velocity < 0 else 1)
`,
"more_games/minipong/init.json": `{
  "stage": {"width": 400, "height": 300, "light_color": "#fffdf8", "dark_color": "#35302b"},
  "clock": {"steps_per_second": 120, "longest_frame": 0.1, "countdown": 1.5},
  "ball": {
    "radius": 10,
    "x": 195,
    "y": 10,
    "start_vx": [50, 200],
    "start_vy": [150, 200],
    "return_vx": [20, 400],
    "return_vy": [120, 450],
    "lost_y": 315,
    "color": "#55AA55",
    "border_color": "#000000",
    "border_width": 1
  },
  "paddle": {
    "width": 50,
    "height": 8,
    "x": 175,
    "y": 287,
    "start_speed": 100,
    "acceleration": 500,
    "pointer_speed": 900,
    "friction": 0.3,
    "color": "#aa55cc",
    "border_color": "#000000",
    "border_width": 1
  },
  "modes": {
    "slow": {"pace": 0.65, "gain_per_return": 0, "top_pace": 0.65},
    "normal": {"pace": 1, "gain_per_return": 0, "top_pace": 1},
    "speeding": {"pace": 1, "gain_per_return": 0.07, "top_pace": 3}
  },
  "keys": {
    "left": ["ArrowLeft", "a"],
    "right": ["ArrowRight", "d"],
    "pause": ["p", " "],
    "mute": ["m"]
  },
  "sounds": {
    "wall": {"hertz": 330, "seconds": 0.04, "volume": 0.08},
    "paddle": {"hertz": 250, "seconds": 0.05, "volume": 0.12},
    "return": {"hertz": 660, "seconds": 0.07, "volume": 0.15},
    "exit": {"hertz": 130, "seconds": 0.35, "volume": 0.2}
  },
  "texts": {
    "en": {
      "title": "MiniPong",
      "welcome": "Welcome to MiniPong",
      "playing": "Keep the ball in play",
      "paused": "Paused",
      "over": "The game is over :-(",
      "start": "Start game",
      "stop": "End game",
      "pause": "Pause",
      "resume": "Resume",
      "score": "Score: {score}",
      "record": "A new best score!",
      "help": "Move with ← and →, the mouse or a finger. Space or P pauses.",
      "stage": "Playing field",
      "mode": "Mode",
      "slow": "Slow",
      "normal": "Normal",
      "speeding": "Speeding up",
      "mute": "Mute",
      "best": "Best scores",
      "rule_goal": "Return the ball with the paddle. Each return scores a point, and a miss ends the game.",
      "rule_spin": "A moving paddle drags the ball sideways. A and D also move, and M mutes."
    },
    "de": {
      "title": "MiniPong",
      "welcome": "Willkommen bei MiniPong",
      "playing": "Halte den Ball im Spiel",
      "paused": "Pause",
      "over": "Das Spiel ist vorbei :-(",
      "start": "Spiel starten",
      "stop": "Spiel beenden",
      "pause": "Pause",
      "resume": "Weiter",
      "score": "Punkte: {score}",
      "record": "Ein neuer Rekord!",
      "help": "Steuere mit ← und →, der Maus oder dem Finger. Die Leertaste oder P pausiert.",
      "stage": "Spielfeld",
      "mode": "Modus",
      "slow": "Langsam",
      "normal": "Normal",
      "speeding": "Immer schneller",
      "mute": "Ton aus",
      "best": "Rekorde",
      "rule_goal": "Schlage den Ball mit dem Schläger zurück. Jeder Rückschlag gibt einen Punkt, ein Fehlschlag beendet das Spiel.",
      "rule_spin": "Ein bewegter Schläger nimmt den Ball seitlich mit. Auch A und D steuern, M schaltet den Ton aus."
    }
  }
}
`,
"more_games/minipong/keys.py": `

from __future__ import annotations

_DIRECTIONS = {"left": -1, "right": 1}


class Keys:


 def __init__(self, bindings) :
  self._actions = {key.lower(): name for name, keys in bindings.items() for key in keys}
  self._actions.setdefault(" ", "pause")
  self._held = []

 def press(self, key, code) :

  letter = code[3:].lower() if code.startswith("Key") else ""
  action = self._actions.get(key.lower()) or self._actions.get(letter, "")
  place = code or key.lower()
  direction = _DIRECTIONS.get(action, 0)
  if direction and (place, direction) not in self._held:
   self._held.append((place, direction))
  return action

 def release(self, key, code) :

  released = code or key.lower()
  self._held = [(place, direction) for place, direction in self._held if place != released]

 def release_all(self) :
  self._held = []

 def direction(self) :

  if not self._held:
   return 0
  _, direction = self._held[-1]
  return direction
`,
"more_games/minipong/model.py": `

from __future__ import annotations


class Ball:


 def __init__(self, x, y, vx, vy, radius) :
  self.x, self.y = x, y
  self.vx, self.vy = vx, vy
  self.radius = radius


class Paddle:


 def __init__(self, x, y, width, height) :
  self.x, self.y = x, y
  self.width, self.height = width, height
  self.vx = 0.0
`,
"more_games/minipong/state.py": `

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from gamekit.fields import write_flag
from gamekit.seeded import Random
from gamekit.state import State
from more_games.minipong.config import MODES
from more_games.minipong.core import Game
from more_games.minipong.stepper import Stepper







_COUNTS = 3


class PongState(State):


 save_parts = {"settings": ("mode", "muted")}

 def __init__(self, config, seed) :
  super().__init__()
  self._config = config
  self._random = Random(seed)
  self.mode = self._saved_mode = "normal"
  self._wait = 0.0
  self.is_muted = self.has_record = False
  self.best = dict.fromkeys(MODES, 0)
  self.phase = "welcome"
  self.stepper = self._new_stepper()

 def is_on(self) :
  return self.phase in {"playing", "paused"}

 def start_or_stop(self) :
  if self.is_on():
   self.phase = "over"
  else:
   self.stepper = self._new_stepper()
   self.has_record = False
   self.phase = "playing"
   self._saved_mode = self.mode
   self._wait = 0

 def toggle_pause(self) :
  if self.is_on():
   self.phase = "paused" if self.phase == "playing" else "playing"
   self._wait = self._config["clock"]["countdown"]

 def count(self) :

  if self.phase != "playing" or self._wait <= 0:
   return 0
  share = self._wait / self._config["clock"]["countdown"]
  return math.ceil(_COUNTS * share)

 def toggle_mute(self) :
  self.is_muted = not self.is_muted

 def set_mode(self, mode) :

  self.mode = self._saved_mode = mode
  self.has_record = False
  if self.is_on():
   self.phase = "over"

 def pass_time(self, seconds, direction, target) :

  if self.count():
   self._wait -= min(seconds, self._config["clock"]["longest_frame"])
   return ""
  game = self.stepper.game
  game.direction = direction
  game.target = target
  events = self.stepper.advance(seconds)
  if game.score > self.best[game.mode]:
   self.best[game.mode] = game.score
   self.has_record = True
  if game.is_over:
   self.phase = "over"
  if "return" in events:
   return "return"
  return events[-1] if events else ""

 def save_fields(self) :
  best = [("best_" + mode, self.best[mode]) for mode in MODES]
  return best + [("mode", self._saved_mode), ("muted", write_flag(self.is_muted))]

 def read_save(self, fields) :
  best = {mode: fields.number("best_" + mode, 0) for mode in MODES}
  mode = fields.choice("mode", MODES, "normal")
  is_muted = fields.flag("muted")

  def put_in_force() :
   self.best = {name: max(best[name], self.best[name]) for name in MODES}
   if mode != self._saved_mode and not self.is_on():
    self.set_mode(mode)
   self._saved_mode = mode
   self.is_muted = is_muted

  return put_in_force

 def merge_save(self, fields) :

  from gamekit.saving.merging import fill_gaps

  chosen_mode = "" if self._saved_mode == "normal" else self._saved_mode
  settings = [("mode", chosen_mode), ("muted", write_flag(self.is_muted))]
  return self.read_save(fill_gaps(settings, fields))

 def _new_stepper(self) :
  game = Game(self._config, self.mode, Random(self._random.below(999_999_999)))
  return Stepper(game, self._config["clock"]["longest_frame"])
`,
"more_games/minipong/stepper.py": `

from __future__ import annotations

from typing import TYPE_CHECKING




_ROUNDING = 1e-9


class Stepper:
 def __init__(self, game, longest_frame) :
  self.game = game
  self._longest_frame = longest_frame
  self._unspent = 0.0
  self._before = self._places()

 def advance(self, seconds) :

  game = self.game
  events = []
  self._unspent += min(max(seconds, 0), self._longest_frame)
  while self._unspent >= game.step_seconds - _ROUNDING:
   self._unspent -= game.step_seconds
   self._before = self._places()
   events += game.step()
  return events

 def shown_places(self) :

  share = self._unspent / self.game.step_seconds
  return [old + (new - old) * share for old, new in zip(self._before, self._places())]

 def _places(self) :
  return self.game.ball.x, self.game.ball.y, self.game.paddle.x
`,
"more_games/minipong/ui.py": `

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.language import Texts
from gamekit.web import dom
from gamekit.web.page import Page
from more_games.minipong.config import MODES, check_config
from more_games.minipong.state import PongState
from more_games.minipong.web.controls import Controls
from more_games.minipong.web.view import View





class MiniPongPage(Page):
 def __init__(self, config) :
  state = self._state = PongState(config, dom.new_seed())
  super().__init__("minipong", Texts(config["texts"]), state)
  self._sounds = config["sounds"]
  self._frame_request = 0
  self._last_frame_ms = None
  self._frame_callback = self._on_frame
  self._view = View(config)
  self._toggle_pause = self.action(state.toggle_pause)
  mute = self.action(state.toggle_mute)
  commands = {"pause": self._toggle_pause, "mute": mute}
  self._controls = Controls(config, state.is_on, commands)
  dom.claim_swipes(dom.by_id("court"), lambda: state.phase == "playing")
  dom.on_click("button_start_stop", self._start_or_stop)
  dom.on_click("pause", self._toggle_pause)
  for kind in ("click", "keydown"):
   js.window.addEventListener(kind, lambda _event: self._wake_sound())
  dom.on_change("mute", lambda _value: mute())
  dom.on_change("mode", self.action(state.set_mode))
  js.document.addEventListener("visibilitychange", lambda _event: self._pause_if_hidden())

 def draw(self) :
  state = self._state
  is_on = state.is_on()
  dom.by_id("game").setAttribute("data-state", state.phase)
  dom.set_text("message", self.say(state.phase))
  dom.set_text("button_start_stop", self.say("stop" if is_on else "start"))
  dom.set_text("pause", self.say("resume" if state.phase == "paused" else "pause"))
  dom.set_text("help", self.say("record" if state.has_record and not is_on else "help"))
  dom.enable("pause", is_on)
  dom.by_id("pause").classList.toggle("primary", is_on)
  dom.by_id("button_start_stop").classList.toggle("primary", not is_on)
  dom.by_id("mode").value = state.mode
  dom.by_id("mute").checked = state.is_muted
  dom.set_text("score", self.say("score", score=state.stepper.game.score))
  for mode in MODES:
   dom.set_text("best-" + mode, str(state.best[mode]))
  self._draw_stage()

 def _draw_stage(self) :

  state = self._state
  self._view.draw(state.stepper.shown_places() if state.is_on() else [])
  self._view.show_count(state.count())
  js.window.cancelAnimationFrame(self._frame_request)
  if state.phase == "playing":
   self._frame_request = js.window.requestAnimationFrame(self._frame_callback)
  else:
   self._last_frame_ms = None

 def _on_frame(self, now_ms) :
  state = self._state
  last_ms = self._last_frame_ms
  self._last_frame_ms = now_ms
  seconds = 0 if last_ms is None else (now_ms - last_ms) / 1000
  event = state.pass_time(seconds, self._controls.direction(), self._controls.target)
  if event and not state.is_muted:
   sound = self._sounds[event]
   js.guards.beep(sound["hertz"], sound["seconds"], sound["volume"])
  if event in {"return", "exit"}:
   self.redraw()
  else:
   self._draw_stage()

 def _start_or_stop(self) :
  self.action(self._state.start_or_stop)()
  if self._state.is_on():
   self._controls.target = None
   self._view.bring_into_sight()

 def _wake_sound(self) :
  if self._state.phase == "playing" and not self._state.is_muted:
   js.guards.wakeSound()

 def _pause_if_hidden(self) :
  if js.document.hidden and self._state.phase == "playing":
   self._controls.release_all()
   self._toggle_pause()


def read_config() :
 with open("more_games/minipong/init.json", encoding="utf-8") as file:
  text = file.read()
 if fault := js.guards.jsonFault(text):
  raise ValueError(f"init.json is not valid JSON: {fault}")
 return check_config(json.loads(text))


def main() :
 try:
  config = read_config()
 except ValueError as error:
  js.loader.refuse(str(error))
  return
 MiniPongPage(config).start()


if __name__ == "__main__":
 main()
`,
"more_games/minipong/web/__init__.py": `pass
`,
"more_games/minipong/web/controls.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from more_games.minipong.keys import Keys








class Controls:


 def __init__(
 self,
 config,
 is_on,
 commands,
 ) :
  self._keys = Keys(config["keys"])
  self._stage_width = config["stage"]["width"]
  self._is_on = is_on
  self._commands = commands
  self.target = None
  js.window.addEventListener("keydown", self._on_key_down)
  js.window.addEventListener("keyup", self._on_key_up)
  js.window.addEventListener("blur", lambda _event: self.release_all())
  for kind in ("pointerdown", "pointermove"):
   dom.by_id("court").addEventListener(kind, self._on_pointer)

 def direction(self) :
  return self._keys.direction()

 def release_all(self) :
  self._keys.release_all()
  self.target = None

 def _on_key_down(self, event) :
  if dom.has_modifier(event):
   return
  action = self._keys.press(event.key, event.code)

  if self._is_on() and (action or event.key.startswith("Arrow")):
   event.preventDefault()
  if action in self._commands:
   if not event.repeat:
    self._commands[action]()
  elif action:
   self.target = None

 def _on_key_up(self, event) :
  self._keys.release(event.key, event.code)
  if event.key == " " and self._is_on():
   event.preventDefault()

 def _on_pointer(self, event) :
  box = dom.by_id("stage").getBoundingClientRect()
  self.target = (event.clientX - box.left) / box.width * self._stage_width
`,
"more_games/minipong/web/view.py": `

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import js

from gamekit.web import dom





class View:
 def __init__(self, config) :
  self._config = config
  self._places = []
  self._count = 0
  stage = config["stage"]
  self._canvas = dom.by_id("stage")
  self._canvas.style.cssText = (
  f"--light: {stage['light_color']}; --dark: {stage['dark_color']}"
  )
  dom.by_id("court").style.cssText = f"--shape: {stage['width'] / stage['height']}"
  self._pen = self._canvas.getContext("2d")
  self._on_resize = lambda *_details: self._fit()
  js.window.ResizeObserver.new(self._on_resize).observe(self._canvas)
  self._watch_pixel_ratio()

 def draw(self, places) :

  self._places = places
  pen = self._pen
  stage = self._config["stage"]
  pen.clearRect(0, 0, stage["width"], stage["height"])
  if not places:
   return
  ball, paddle = self._config["ball"], self._config["paddle"]
  ball_x, ball_y, paddle_x = places
  pen.beginPath()
  pen.arc(ball_x, ball_y, ball["radius"], 0, 2 * math.pi)
  self._paint(ball)
  pen.beginPath()
  pen.rect(paddle_x, paddle["y"], paddle["width"], paddle["height"])
  self._paint(paddle)

 def show_count(self, count) :
  if count != self._count:
   self._count = count
   dom.by_id("court").setAttribute("data-count", count or "")

 def bring_into_sight(self) :

  js.guards.reveal(self._canvas.closest(".stage"), "nearest")

 def _paint(self, body) :
  pen = self._pen
  pen.fillStyle = body["color"]
  pen.fill()
  if body["border_width"]:
   pen.strokeStyle = body["border_color"]
   pen.lineWidth = body["border_width"]
   pen.stroke()

 def _watch_pixel_ratio(self) :

  self._query = js.window.matchMedia(f"(resolution: {js.window.devicePixelRatio}dppx)")
  self._query.onchange = lambda _event: self._watch_pixel_ratio()
  self._fit()

 def _fit(self) :
  canvas = self._canvas
  stage = self._config["stage"]
  ratio = js.window.devicePixelRatio
  box = canvas.getBoundingClientRect()
  canvas.width, canvas.height = round(box.width * ratio), round(box.height * ratio)
  self._pen.scale(canvas.width / stage["width"], canvas.height / stage["height"])
  self.draw(self._places)
`,
"more_games/xiangqi/__init__.py": `pass
`,
"more_games/xiangqi/ai.py": `

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from gamekit.language import Refusal
from gamekit.seeded import Random
from more_games.xiangqi.board import move_name
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from more_games.xiangqi.search import Search






LEVELS = {"easy": (1, 200), "medium": (3, 30), "hard": (36, 0)}
THINKING_SECONDS = 1.7
_OPENING_PLIES = 12
_OPENING_CHANCE = 14

_OPENINGS = (
"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7",
"h2e2 h7e7 h0g2 h9g7 i0h0 i9i8",
"h2e2 b9c7 h0g2 h7f7 i0h0 h9g7",
"b2e2 b9c7 b0c2 a9b9 a0b0 h9g7",
"c3c4 g6g5 b0c2 h9g7",
"c3c4 b7c7 h2e2 c9e7",
"g3g4 c6c5 h0g2 b9c7",
"g0e2 h7e7 h0g2 h9g7",
"c0e2 g6g5 c3c4 h9g7",
"h0g2 g6g5 c3c4 h9g7",
"h2d2 h9g7 h0g2 i9h9",
)


class Computer:
 def __init__(self) :
  self._search = None
  self._reader = None
  self._file_name = []

 def choose_move(
 self, fen, moves, level, seed, seconds = THINKING_SECONDS
 ) :

  deadline = time.time_ns() + int(seconds * 1e9)
  random = Random(seed)
  lines = [line.split() for line in _OPENINGS if fen == START]
  known = [line[len(moves)] for line in lines if line[:-1][: len(moves)] == moves]
  if known:
   return random.choice(known)
  game = Game(fen)
  for move in moves:
   game.play(move)
  deepest, chance = LEVELS[level]
  if fen == START and len(moves) < _OPENING_PLIES:
   chance = max(chance, _OPENING_CHANCE)
  bonuses = {move: random.below(chance + 1) for move in sorted(game.board.legal_moves())}
  self._search = Search(game, lambda: time.time_ns() > deadline)
  return move_name((yield from self._search.best_move(deepest, bonuses)))

 def browse(
 self, name, part, wanted, known
 ) :

  from more_games.xiangqi.records.reader import Reader

  if not self._reader or name != self._file_name:
   self._reader = Reader()
   self._file_name = name
  self._reader.take(*part)
  return (yield from self._reader.answer(wanted, known))

 def unpack_xqf(self, hex_digits) :
  from more_games.xiangqi.records.xqf import unpack

  try:
   return {"unpacked": (yield from unpack(bytes.fromhex(hex_digits))).hex()}
  except Refusal as cause:
   return {"error": cause.in_every_language()}

 def count_nodes(self) :

  yield 1
  return self._search.nodes if self._search else 0
`,
"more_games/xiangqi/board.py": `






from __future__ import annotations

RED, BLACK = 8, 16
BOTH = RED | BLACK
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = range(1, 8)
KIND = 7
LETTERS = " KABNRCP"
SIDE_NAMES = {RED: "red", BLACK: "black"}
POINTS = range(90)

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def point_name(point) :
 return "abcdefghi"[point % 9] + str(point // 9)


def move_name(move) :
 return point_name(move >> 7) + point_name(move & 127)


def home_rank(point, side) :

 return point // 9 if side == RED else 9 - point // 9


def in_palace(point) :
 rank, file = divmod(point, 9)
 return 3 <= file <= 5 and (rank < 3 or rank > 6)


def _shifted(point, steps) :

 rank, file = divmod(point, 9)
 return [
 point + 9 * up + right
 for up, right in steps
 if 0 <= rank + up < 10 and 0 <= file + right < 9
 ]


def _rays(point) :
 first = point - point % 9
 ends = ((90, 9), (-1, -9), (first + 9, 1), (first - 1, -1))
 return [list(range(point + step, end, step)) for end, step in ends]


def _horse_jumps(point) :
 return [
 (target, point + 9 * up + right)
 for up, right in _STRAIGHT
 for target in _shifted(
 point, ((2 * up + right, 2 * right + up), (2 * up - right, 2 * right - up))
 )
 ]


def _elephant_jumps(point) :
 targets = _shifted(point, ((2, 2), (2, -2), (-2, 2), (-2, -2)))
 return [(target, (point + target) // 2) for target in targets if (target < 45) == (point < 45)]


def _palace_steps(steps) :
 return [[to for to in _shifted(point, steps) if in_palace(to)] for point in POINTS]


def _soldier_steps(point, side) :
 forward = ((1 if side == RED else -1, 0),)
 sideways = ((0, 1), (0, -1))
 has_crossed = home_rank(point, side) >= 5
 return _shifted(point, forward + sideways if has_crossed else forward)


def _horse_attacks() :
 attacks = [[] for _ in POINTS]
 for origin in POINTS:
  for target, leg in JUMPS[HORSE][origin]:
   attacks[target].append((origin, leg))
 return attacks


RAYS = [_rays(point) for point in POINTS]

JUMPS = {HORSE: [_horse_jumps(p) for p in POINTS], ELEPHANT: [_elephant_jumps(p) for p in POINTS]}
_HORSE_ATTACKS = _horse_attacks()

STEPS = {side | SOLDIER: [_soldier_steps(p, side) for p in POINTS] for side in (RED, BLACK)}
STEPS[RED | GENERAL] = STEPS[BLACK | GENERAL] = _palace_steps(_STRAIGHT)
STEPS[RED | ADVISOR] = STEPS[BLACK | ADVISOR] = _palace_steps(_DIAGONAL)


class Board:


 def __init__(self, pieces, side) :
  self.pieces = pieces
  self.side = side
  self.points = {s: [point for point in POINTS if pieces[point] & s] for s in (RED, BLACK)}
  self.generals = {s: pieces.index(s | GENERAL) for s in (RED, BLACK)}

 def make(self, move) :

  origin, target = move >> 7, move & 127
  pieces = self.pieces
  side = self.side
  captured = pieces[target]
  piece = pieces[target] = pieces[origin]
  pieces[origin] = 0
  points = self.points[side]
  points[points.index(origin)] = target
  if (piece & KIND) == GENERAL:
   self.generals[side] = target
  side = self.side = side ^ BOTH
  if captured:
   self.points[side].remove(target)
  return captured

 def unmake(self, move, captured) :
  origin, target = move >> 7, move & 127
  pieces = self.pieces
  if captured:
   self.points[self.side].append(target)
  side = self.side = self.side ^ BOTH
  piece = pieces[origin] = pieces[target]
  pieces[target] = captured
  points = self.points[side]
  points[points.index(target)] = origin
  if (piece & KIND) == GENERAL:
   self.generals[side] = origin

 def moves(self, origins = None, quiet = True) :




  pieces = self.pieces
  enemy = self.side ^ BOTH
  found = []
  for origin in self.points[self.side] if origins is None else origins:
   piece = pieces[origin]
   start = origin << 7
   kind = piece & KIND
   if kind == CHARIOT:
    for ray in RAYS[origin]:
     for target in ray:
      if pieces[target]:
       if pieces[target] & enemy:
        found.append(start | target)
       break
      if quiet:
       found.append(start | target)
   elif kind == CANNON:
    for ray in RAYS[origin]:
     screened = False
     for target in ray:
      if pieces[target]:
       if screened:
        if pieces[target] & enemy:
         found.append(start | target)
        break
       screened = True
      elif quiet and not screened:
       found.append(start | target)
   elif kind in JUMPS:
    for target, gap in JUMPS[kind][origin]:
     is_wanted = (pieces[target] & enemy) if pieces[target] else quiet
     if is_wanted and not pieces[gap]:
      found.append(start | target)
   else:
    for target in STEPS[piece][origin]:
     is_wanted = (pieces[target] & enemy) if pieces[target] else quiet
     if is_wanted:
      found.append(start | target)
  return found

 def in_check(self, side) :

  pieces = self.pieces
  general = self.generals[side]
  enemy = side ^ BOTH
  for ray in RAYS[general]:
   screened = False
   for point in ray:
    piece = pieces[point]
    if piece:
     if screened:
      if piece == (enemy | CANNON):
       return True
      break
     if piece == (enemy | CHARIOT) or piece == (enemy | GENERAL):
      return True
     screened = True
  horse = enemy | HORSE
  for point, leg in _HORSE_ATTACKS[general]:
   if pieces[point] == horse and not pieces[leg]:
    return True
  soldier = enemy | SOLDIER
  ahead = general + 9 if side == RED else general - 9
  return soldier in (pieces[ahead], pieces[general - 1], pieces[general + 1])

 def is_safe(self, move) :

  side = self.side
  captured = self.make(move)
  exposed = self.in_check(side)
  self.unmake(move, captured)
  return not exposed

 def legal_moves(self, origins = None) :
  moves = self.moves(origins)
  if self.in_check(self.side):
   return [move for move in moves if self.is_safe(move)]
  leaving, entering = self._delicate_points()
  return [
  move
  for move in moves
  if ((move >> 7) not in leaving and (move & 127) not in entering) or self.is_safe(move)
  ]

 def _delicate_points(self) :

  pieces = self.pieces
  general = self.generals[self.side]
  enemy = self.side ^ BOTH
  leaving = {general}
  entering = set()
  for ray in RAYS[general]:
   line = [point for point in ray if pieces[point]][:3]
   for index, point in enumerate(line):
    if pieces[point] in (enemy | CHARIOT, enemy | GENERAL, enemy | CANNON):
     leaving.update(line[:index])
   if line and pieces[line[0]] == (enemy | CANNON):
    entering.update(ray)
  for point, leg in _HORSE_ATTACKS[general]:
   if pieces[point] == (enemy | HORSE):
    leaving.add(leg)
  return leaving, entering


def perft(board, depth) :

 if depth <= 1:
  return len(board.legal_moves()) if depth else 1
 total = 0
 for move in board.legal_moves():
  captured = board.make(move)
  total += perft(board, depth - 1)
  board.unmake(move, captured)
 return total
`,
"more_games/xiangqi/core.py": `

from __future__ import annotations

from gamekit.language import excerpt
from more_games.xiangqi.board import (
BLACK,
BOTH,
ELEPHANT,
JUMPS,
KIND,
LETTERS,
RED,
SIDE_NAMES,
Board,
move_name,
point_name,
)
from more_games.xiangqi.fen import START, read_fen, write_fen
from more_games.xiangqi.repetition import judge
from more_games.xiangqi.texts import TEXTS

MOVE_LIMIT = 100
_POINTS = {point_name(point): point for point in range(90)}


class Outcome:


 def __init__(self, winner, reason, offence = "") :
  self.winner = winner
  self.reason = reason
  self.offence = offence

 def __repr__(self) :
  return f"Outcome({self.winner!r}, {self.reason!r})"


class Game:


 def __init__(self, fen = None) :
  self.board, quiet_plies, self._first_number = read_fen(START if fen is None else fen)
  self.first_side = self.board.side
  self.played = []
  self._quiet_plies = [quiet_plies]
  self._positions = [self._position()]

 def legal_moves(self) :
  return sorted(move_name(move) for move in self.board.legal_moves())

 def play(self, move) :

  code = read_move(move)
  if fault := find_fault(self.board, code):
   raise TEXTS.refusal(fault)
  captured = self.board.make(code)
  self.played.append((code, captured))
  self._quiet_plies.append(0 if captured else self._quiet_plies[-1] + 1)
  self._positions.append(self._position())

 def undo(self) :
  self.board.unmake(*self.played.pop())
  self._quiet_plies.pop()
  self._positions.pop()

 def fen(self) :
  return write_fen(self.board, self._quiet_plies[-1], self.move_number(len(self.played)))

 def move_number(self, ply) :
  plies_since_red = ply + 1 if self.first_side == BLACK else ply
  return self._first_number + plies_since_red // 2

 def quiet_plies(self) :
  return self._quiet_plies[-1]

 def in_check(self) :
  return self.board.in_check(self.board.side)

 def outcome(self) :
  if not self.board.legal_moves():
   reason = "checkmate" if self.in_check() else "stalemate"
   return Outcome(SIDE_NAMES[self.board.side ^ BOTH], reason)
  now = self._positions[-1]
  visits = [ply for ply, position in enumerate(self._positions) if position == now]
  if len(visits) >= 3:
   loser, offence = judge(self.board, [move for move, _ in self.played[visits[-3] :]])
   return Outcome(SIDE_NAMES[loser ^ BOTH] if loser else None, "repetition", offence)
  return Outcome(None, "move limit") if self._quiet_plies[-1] >= MOVE_LIMIT else None

 def losing_repetition(self) :

  now = self._positions[-1]
  side = self.board.side
  recent = self._positions[-1 - min(self._quiet_plies[-1], MOVE_LIMIT) :]
  for goal in sorted({position for position in recent if recent.count(position) > 1}):
   points = [point for point in range(90) if goal[point] != now[point]]
   if len(points) in (2, 3, 4) and (found := self._loses_among(points, side, 2)):
    return found
  return None

 def _loses_among(self, points, side, plies) :
  board = self.board
  for move in board.legal_moves([p for p in points if board.pieces[p] & board.side]):
   if (move & 127) in points and not board.pieces[move & 127]:
    self.play(move_name(move))
    outcome = self.outcome()
    later = self._loses_among(points, side, 1) if plies > 1 and not outcome else None
    self.undo()
    if later:
     _, offence = later
     return move, offence
    if outcome and outcome.offence and outcome.winner != SIDE_NAMES[side]:
     return move, outcome.offence
  return None

 def _position(self) :
  return bytes(self.board.pieces + [self.board.side])


def read_move(text) :

 plain = text.strip().lower().replace("-", "", 1)
 if plain[:2] not in _POINTS or plain[2:] not in _POINTS:
  raise TEXTS.refusal("not_a_move", text=excerpt(text))
 return (_POINTS[plain[:2]] << 7) | _POINTS[plain[2:]]


def find_fault(board, move) :

 origin, target = move >> 7, move & 127
 side = board.side
 piece = board.pieces[origin]
 if not (piece & side):
  return "not_your_piece" if piece else "no_piece"
 if board.pieces[target] & side:
  return "own_piece"
 if move not in board.moves([origin]):
  kind = piece & KIND
  if kind in JUMPS and any(end == target for end, _ in JUMPS[kind][origin]):
   return "blocked_eye" if kind == ELEPHANT else "blocked_leg"
  return "rule_" + LETTERS[kind]
 if board.is_safe(move):
  return ""
 captured = board.make(move)
 low, high = board.generals[RED], board.generals[BLACK]
 facing = low % 9 == high % 9 and not any(board.pieces[p] for p in range(low + 9, high, 9))
 board.unmake(move, captured)
 return "generals_face" if facing else "leaves_check"
`,
"more_games/xiangqi/evaluation.py": `

from __future__ import annotations

from more_games.xiangqi.board import (
ADVISOR,
BLACK,
BOTH,
CANNON,
CHARIOT,
ELEPHANT,
GENERAL,
HORSE,
KIND,
POINTS,
RED,
SOLDIER,
home_rank,
)


_CHARIOT_RANKS = (-15, 0, 0, 5, 25, 30, 35, 20, 25, 20)
_CHARIOT_FILES = (-15, 10, 5, 20, 10)
_HORSE_RANKS = (-30, -20, 0, 5, 20, 35, 50, 55, 45, 0)
_HORSE_FILES = (-30, -5, 10, 10, 5)
_CANNON_RANKS = (0, 0, 5, 0, 0, 0, 5, 0, 5, 15)
_CANNON_FILES = (0, 0, 5, 10, 10)
_SOLDIER_RANKS = (0, 0, 0, 0, 15, 65, 90, 100, 100, 10)
_SOLDIER_FILES = (-20, 0, 15, 35, 45)
_FIGHTING_FORCE = {CHARIOT: 4, HORSE: 2, CANNON: 2}
_FULL_FORCE = 16


def piece_values(pieces) :

 force = {
 side: sum(_FIGHTING_FORCE.get(p & KIND, 0) for p in pieces if p & side) / _FULL_FORCE
 for side in (RED, BLACK)
 }
 crowding = (force[RED] + force[BLACK]) / 2
 values = [[0] * 90] * 24
 for piece in set(pieces) - {0}:
  side = piece & BOTH
  danger = force[side ^ BOTH]
  half = [_value(piece & KIND, r, f, crowding, danger) for r in range(10) for f in range(5)]
  values[piece] = [int(half[home_rank(p, side) * 5 + min(p % 9, 8 - p % 9)]) for p in POINTS]
 return values


def _value(kind, rank, file, crowding, danger) :

 place: float
 if kind == CHARIOT:
  return 1000 + (_CHARIOT_RANKS[rank] + _CHARIOT_FILES[file]) * (0.5 + crowding / 2)
 if kind == HORSE:
  chokes_palace = (rank, file) == (1, 4)
  guards_mating_point = (rank, file) in ((8, 2), (7, 3))
  place = _HORSE_RANKS[rank] + _HORSE_FILES[file]
  if guards_mating_point:
   place += 25
  value = 470 - 60 * crowding + place
  return value - 50 if chokes_palace else value
 if kind == CANNON:
  aims_at_general = file == 4 and 1 <= rank <= 6
  place = _CANNON_RANKS[rank] + _CANNON_FILES[file]
  if aims_at_general:
   place += 25 * crowding
  return 430 + 40 * crowding + place
 if kind == SOLDIER:
  if 5 <= rank < 9:
   place = _SOLDIER_FILES[file]
  elif file == 4:
   place = 20 * crowding
  else:
   place = 0
  return 95 - 40 * crowding + _SOLDIER_RANKS[rank] + place
 if kind == GENERAL:
  place = -45 * rank
  if file != 4:
   place -= 20
  return place * (0.25 + danger)
 is_linked = file == 4
 is_astray = (kind == ADVISOR and rank == 2) or (kind == ELEPHANT and (file == 0 or rank == 4))
 value = 110 + 70 * danger
 if is_linked:
  value += 20
 if is_astray:
  value -= 15
 return value
`,
"more_games/xiangqi/fen.py": `

from __future__ import annotations

from gamekit.fields import whole_number
from gamekit.language import excerpt
from more_games.xiangqi.board import (
ADVISOR,
BLACK,
BOTH,
ELEPHANT,
GENERAL,
KIND,
LETTERS,
POINTS,
RED,
SOLDIER,
Board,
home_rank,
point_name,
)
from more_games.xiangqi.texts import TEXTS

START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
LONGEST_FEN = 200
_SIDES = {"w": RED, "r": RED, "b": BLACK}
_MOST = {GENERAL: 1, SOLDIER: 5}

_POSTS = {
GENERAL: (3, 4, 5, 12, 13, 14, 21, 22, 23),
ADVISOR: (3, 5, 13, 21, 23),
ELEPHANT: (2, 6, 18, 22, 26, 38, 42),
}


def kind_of(letter) :

 letter = {"H": "N", "E": "B"}.get(letter.upper(), letter.upper())
 return max(0, LETTERS.find(letter)) if len(letter) == 1 else 0


def read_fen(text) :

 words = text.split() if len(text) <= LONGEST_FEN else []
 if not 1 <= len(words) <= 6:
  raise TEXTS.refusal("fen_fields")
 if words[1:2] in ([], ["-"]) and _ends_in_side(words[0]):
  words = [words[0][:-1], words[0][-1]] + words[1:5]
 words += ["", "w", "-", "-", "0", "1"][len(words) :]
 placement, side, _, _, quiet_text, number_text = words
 pieces = _read_pieces(placement)
 if side.lower() not in _SIDES:
  raise TEXTS.refusal("fen_side", text=excerpt(side))
 quiet_plies = whole_number(quiet_text)
 move_number = whole_number(number_text)
 if quiet_plies is None or move_number is None:
  raise TEXTS.refusal("fen_counters")
 _check_pieces(pieces)
 board = Board(pieces, _SIDES[side.lower()])
 if board.in_check(board.side ^ BOTH):
  raise TEXTS.refusal("fen_check")
 return board, quiet_plies, max(1, move_number)


def write_fen(board, quiet_plies, move_number) :
 side = "w" if board.side == RED else "b"
 return f"{write_placement(board.pieces)} {side} - - {quiet_plies} {move_number}"


def write_placement(pieces) :
 letters = [_letter(piece) if piece else "1" for piece in pieces]
 text = "/".join("".join(letters[start : start + 9]) for start in range(81, -1, -9))
 for gap in range(9, 1, -1):
  text = text.replace("1" * gap, str(gap))
 return text


def _letter(piece) :
 return LETTERS[piece & KIND] if piece & RED else LETTERS[piece & KIND].lower()


def _ends_in_side(placement) :

 last_rank = placement[:-1].rpartition("/")[2]
 width = sum([int(letter) if "1" <= letter <= "9" else 1 for letter in last_rank])
 return width == 9 and placement[-1] in _SIDES


def _read_pieces(text) :
 ranks = text.split("/")
 if len(ranks) != 10:
  raise TEXTS.refusal("fen_ranks", count=len(ranks))
 pieces = []
 for index, letters in enumerate(ranks):
  rank = []
  for letter in letters:
   if "1" <= letter <= "9":
    rank += [0] * int(letter)
   elif kind_of(letter):
    rank.append(kind_of(letter) | (RED if letter < "a" else BLACK))
   else:
    raise TEXTS.refusal("fen_letter", text=excerpt(letter))
  if len(rank) != 9:
   raise TEXTS.refusal("fen_width", rank=9 - index, count=len(rank))
  pieces = rank + pieces
 return pieces


def _check_pieces(pieces) :
 if (RED | GENERAL) not in pieces or (BLACK | GENERAL) not in pieces:
  raise TEXTS.refusal("fen_general")
 for point in POINTS:
  piece = pieces[point]
  if piece and pieces.count(piece) > _MOST.get(piece & KIND, 2):
   raise TEXTS.refusal("fen_count", letter=_letter(piece))
  if piece and not _can_reach(piece, point):
   raise TEXTS.refusal("fen_place", letter=_letter(piece), point=point_name(point))


def _can_reach(piece, point) :
 kind = piece & KIND
 rank = home_rank(point, piece & BOTH)
 file = point % 9
 if kind == SOLDIER:
  return rank >= 5 or (rank >= 3 and file % 2 == 0)
 return kind not in _POSTS or rank * 9 + file in _POSTS[kind]
`,
"more_games/xiangqi/library.json": `{
  "chardet@2.1.1": {
    "lib/index.js": "sha256-J558oazi3KL9zY3RgD4nsH/JWwY7sdrsXE4ryGx6hHM=",
    "lib/match.js": "sha256-YCtaZIhMfSwzBuI6jXnOl3VpXPB+/RE2jzg1vcIbniU=",
    "lib/utils.js": "sha256-GaOyd+Z557rs9DQo+Jcw+p73pEZWEAdW+3iqQJ7issA=",
    "lib/fs/node.js": "sha256-1t7ahLt5aSNx1dvD+kNwgJzT9frB+4JYNwxIvPTqjpI=",
    "lib/encoding/ascii.js": "sha256-jRDFh2+huZVYOrxFE/vW4R6q69eN3dg+NvUPDY/SFJU=",
    "lib/encoding/iso2022.js": "sha256-xqlF15dP7dBXhxl7Aq3j3/Tm6sKVJxzsY642CuNaN90=",
    "lib/encoding/mbcs.js": "sha256-nhGXLkCpb+t8xO/iPSCKjmf1gYqPpyQBiIkjKuZcdI4=",
    "lib/encoding/sbcs.js": "sha256-QDFyK6zTj7c4i+05HblhCVbuhr+0LyQe/vC5m8KrW64=",
    "lib/encoding/unicode.js": "sha256-wPV9CLfJm1AGPMWCsMZqhYm3IneyisNJecc9S0+lW6E=",
    "lib/encoding/utf8.js": "sha256-xJPOCFHStDQEot3XA6OdhaKl0h2OS11JfEcQ6iLwhxo="
  }
}
`,
"more_games/xiangqi/match.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.history import History
from gamekit.language import excerpt
from more_games.xiangqi.board import BOTH, KIND, LETTERS, SIDE_NAMES, move_name, point_name
from more_games.xiangqi.core import Game, Outcome, read_move
from more_games.xiangqi.fen import START
from more_games.xiangqi.notation import write_move
from more_games.xiangqi.records.document import Document, read_document
from more_games.xiangqi.texts import TEXTS




OPPONENTS = ("friend", "easy", "medium", "hard")
SIDES = ("red", "black")
TAGS = ("event", "date", "red", "black", "result")
RESULTS = {"1-0": "red", "0-1": "black", "1/2-1/2": None}
MOST_PLIES = 3200


class Match(History):





 def __init__(self, fen = START, opponent = "friend", computer = "black") :
  super().__init__()
  self.game = Game(fen)
  self.start = self.game.fen()
  self.opponent = opponent
  self.computer = computer
  self.resigned = ""
  self.tags = {}
  self.document = None
  self.tried_from = ""
  self.names = []

 def play(self, move) :
  if self.at >= MOST_PLIES:
   raise TEXTS.refusal("too_many_moves", limit=MOST_PLIES)
  self.game.play(move)
  board = self.game.board
  code = read_move(move)
  board.unmake(*self.game.played[-1])
  self.names[self.at :] = [write_move(board, code)]
  board.make(code)
  self._reopen()
  self.record(move_name(code))

 def go_to(self, ply) :
  for _ in range(ply, self.at):
   self.game.undo()
  for move in self.moves[self.at : ply]:
   self.game.play(move)
  super().go_to(ply)

 def drop_undone(self) :
  if not self.is_at_end():
   self._reopen()
  super().drop_undone()
  self.names[self.at :] = []

 def is_record(self) :
  return bool(self.document or self.tags)

 def branch(self, record_id) :

  tried = Match(self.start, self.opponent, self.computer)
  tried.moves = self.moves[: self.at]
  tried.names = self.names[: self.at]
  tried.go_to(self.at)
  tried.tried_from = record_id
  return tried

 def identified_pieces(self) :

  pieces = self.game.board.pieces
  starts = list(range(90))
  for move, _ in self.game.played:
   starts[move & 127] = starts[move >> 7]
  return {
  point: (
  piece,
  f"{SIDE_NAMES[piece & BOTH]}-{LETTERS[piece & KIND]}-{point_name(start)}",
  )
  for point, (piece, start) in enumerate(zip(pieces, starts))
  if piece
  }

 def resign(self) :

  self.drop_undone()
  if self.opponent == "friend":
   self.resigned = SIDE_NAMES[self.side_at(self.at)]
  else:
   self.resigned = _other(self.computer)

 def side_at(self, ply) :
  return self.game.first_side ^ (BOTH if ply % 2 else 0)

 def outcome(self) :

  if not self.is_at_end():
   return None
  if self.resigned:
   return Outcome(_other(self.resigned), "resignation")
  by_rules = self.game.outcome()

  if "result" in self.tags and self.moves and self.game.board.legal_moves():
   return Outcome(RESULTS[self.tags["result"]], "record")
  return by_rules

 def final_outcome(self) :

  cursor = self.at
  self.go_to(len(self.moves))
  outcome = self.outcome()
  self.go_to(cursor)
  return outcome

 def result(self) :
  outcome = self.outcome()
  if not outcome:
   return "*" if self.moves else self.tags.get("result", "*")
  return next(text for text, winner in RESULTS.items() if outcome.winner == winner)

 def computer_moves_at(self, ply) :
  return self.opponent != "friend" and SIDE_NAMES[self.side_at(ply)] == self.computer

 def awaits_play_on(self) :

  is_in_open_record = self.is_record() and not self.outcome()
  return super().awaits_play_on() or (is_in_open_record and self.computer_moves_at(self.at))

 def is_unfinished(self) :
  has_content = bool(self.moves) or self.start != START or self.is_record()
  return has_content and self.outcome() is None

 def fields(self, for_link) :
  pairs = [("fen", "" if self.start == START else self.start)]
  pairs += self.history_fields(for_link)
  pairs += [
  ("opponent", self.opponent),
  ("computer", "red" if self.computer == "red" else ""),
  ]
  pairs += [(name, self.tags.get(name, "")) for name in TAGS[:-1]]
  if self.is_at_end() or not for_link:
   pairs += [("result", self.tags.get("result", "")), ("resigned", self.resigned)]
  if not for_link:
   pairs.append(("record", self.document.saved if self.document else ""))
   pairs.append(("tried_from", self.tried_from))
  return pairs

 def _reopen(self) :
  self.resigned = ""
  self.document = None
  self.tags.pop("result", None)


def _other(side) :
 return "black" if side == "red" else "red"


def read_match(fields) :
 opponent = fields.choice("opponent", OPPONENTS, "friend")
 computer = fields.choice("computer", SIDES, "black")
 match = fields.read(
 "fen", lambda fen: Match(fen.replace("_", " ").replace("+", " "), opponent, computer), START
 )
 match.read_history(fields, match.play)
 tags = {name: excerpt(fields.text(name)[:80], 80).strip() for name in TAGS[:-1]}
 tags["result"] = fields.choice("result", sorted(RESULTS), "")
 match.tags = {name: value for name, value in tags.items() if value}
 match.resigned = fields.choice("resigned", SIDES, "")
 match.document = fields.read("record", read_document)
 match.tried_from = fields.text("tried_from")
 return match
`,
"more_games/xiangqi/notation.py": `






from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import (
ADVISOR,
BLACK,
BOTH,
ELEPHANT,
HORSE,
KIND,
RED,
SOLDIER,
home_rank,
point_name,
)
from more_games.xiangqi.fen import kind_of




WXF_LETTERS = " KAEHRCP"
_CHARACTERS = {RED: " 帥仕相馬車炮兵", BLACK: " 將士象馬車炮卒"}
_NUMERALS = {RED: " 一二三四五六七八九", BLACK: " １２３４５６７８９"}
_WORDS = {"+": "進", "-": "退", "=": "平"}
_MEANINGS = (
("帥帅將将", "K"),
("仕士", "A"),
("相象", "E"),
("馬马傌㐷", "H"),
("車车俥伡", "R"),
("炮砲包", "C"),
("兵卒", "P"),
("進进前", "+"),
("退後后−–", "-"),
("平中", "="),
)
_PLAIN = {char: plain for chars, plain in _MEANINGS for char in chars}
_PLAIN.update({char: str(index + 1) for index, char in enumerate("一二三四五六七八九")})
_FILES = "abcdefghi"
_NUMBERS = "123456789"


def narrow(text) :

 if len(text.encode("utf-8", "replace")) == len(text):
  return text
 return "".join([chr(ord(c) - 0xFEE0) if "！" <= c <= "～" else c for c in text])


def plain(text) :

 return "".join([_PLAIN.get(char, char) for char in narrow(text)])


def _file_number(point, side) :
 return 9 - point % 9 if side == RED else point % 9 + 1


def _action(board, move) :
 origin, target = move >> 7, move & 127
 side = board.side
 advance = home_rank(target, side) - home_rank(origin, side)
 is_slanted = (board.pieces[origin] & KIND) in (ADVISOR, ELEPHANT, HORSE)
 number = _file_number(target, side) if is_slanted or not advance else abs(advance)
 if advance == 0:
  return "=", number
 return ("+" if advance > 0 else "-"), number


def _stacked(board, piece) :

 side = piece & BOTH
 points = [point for point in board.points[side] if board.pieces[point] == piece]
 files = [point % 9 for point in points]
 shared = [point for point in points if files.count(point % 9) > 1]
 return sorted(shared, key=lambda point: (_file_number(point, side), -home_rank(point, side)))


def write_move(board, move) :

 origin = move >> 7
 side = board.side
 kind = board.pieces[origin] & KIND
 file = _file_number(origin, side)
 direction, number = _action(board, move)
 numerals = _NUMERALS[side]
 character = _CHARACTERS[side][kind]

 stacked = [] if kind in (ADVISOR, ELEPHANT) else _stacked(board, side | kind)
 chinese = character + numerals[file]
 wxf = WXF_LETTERS[kind] + str(file)
 if origin in stacked:
  column = [point for point in stacked if point % 9 == origin % 9]
  place = column.index(origin)
  words = {2: "前後", 3: "前中後"}.get(len(column), "一二三四五")
  chinese = words[place] + (character if column == stacked else numerals[file])

  letter = WXF_LETTERS[kind] if column == stacked else str(file)
  names = [letter + "+", letter + "-"]
  if len(column) % 2 == 1:
   names.insert(1, letter + str(file))
  if len(column) > 3:
   names = ["++"] + names + ["--"]
  wxf = names[place]
 wxf += direction.replace("=", ".") + str(number)
 return chinese + _WORDS[direction] + numerals[number], wxf


class Written:


 def __init__(self) :
  self.kind = 0
  self.file = 0
  self.place = ""
  self.skips_ends = False
  self.middle_of = 0
  self.action = None
  self.origin_file = ""
  self.origin_rank = ""
  self.target_file = ""
  self.target_rank = ""

 def matching_moves(self, board, first_rank) :

  origins = [p for p in board.points[board.side] if self._fits_origin(board, p, first_rank)]
  middle = self._middle_soldier(board) if self.middle_of else []
  return self._moves(board, middle, first_rank) or self._moves(board, origins, first_rank)

 def _middle_soldier(self, board) :
  stacked = _stacked(board, board.side | SOLDIER)
  column = [point for point in stacked if _file_number(point, board.side) == self.middle_of]
  is_meant = len(column) % 2 and not (self.place and column == stacked)
  return [column[len(column) // 2]] if is_meant else []

 def _moves(self, board, origins, first_rank) :
  moves = board.moves(origins)
  if self.action:
   moves = [move for move in moves if _action(board, move) == self.action]
  else:
   target = self.target_file + str(int(self.target_rank) - first_rank)
   moves = [move for move in moves if point_name(move & 127) == target]
  return [move for move in moves if board.is_safe(move)]

 def _fits_origin(self, board, point, first_rank) :
  piece = board.pieces[point]
  return (
  self.kind in (0, piece & KIND)
  and self.file in (0, _file_number(point, board.side))
  and self.origin_file in ("", _FILES[point % 9])
  and self.origin_rank in ("", str(point // 9 + first_rank))
  and (not self.place or self._fits_place(_stacked(board, piece), point))
  )

 def _fits_place(self, stacked, point) :
  column = [other for other in stacked if other % 9 == point % 9]
  if self.place in _NUMBERS:
   counted = column if self.file else stacked
   index = int(self.place) - 1
   return counted[index : index + 1] == [point]
  if self.skips_ends and len(column) > 3:
   column = column[1:-1]
  return point in {"+": column[:1], "=": column[1:-1], "-": column[1:][-1:]}[self.place]


def read_written(token) :

 if len(token) > 12:
  return None
 text = plain(token).rstrip("!?#+")
 return _read_relative(text, narrow(token[:1]) <= "~") or _read_coordinates(text)


def _read_relative(text, is_wxf) :

 if not (3 <= len(text) <= 5 and text[-2] in "+-=." and text[-1] in _NUMBERS):
  return None
 written = Written()
 head = text[:-2]
 written.action = ("=" if text[-2] == "." else text[-2], int(text[-1]))
 if head in ("++", "--"):
  head = head[0] + "P"
 elif len(head) == 2 and head[0] in _NUMBERS and head[1] in "+-":
  head = head[1] + head[0]
 if head[0] in "+=-" + _NUMBERS:
  written.place = head[0]
  head = head[1:]
 written.kind = kind_of(head[:1])
 if written.kind:
  head = head[1:]
 elif not (written.place and head):
  return None
 written.kind = written.kind or SOLDIER
 if len(head) == 1 and head in _NUMBERS:
  written.file = int(head)

  is_middle = not written.place or (written.place == head and text[-2] != "=")
  written.middle_of = written.file if is_wxf and is_middle and written.kind == SOLDIER else 0
 elif len(head) == 1 and head in "+=-.abcde" and not written.place:
  written.place = str(_FILES.index(head) + 1) if head in _FILES else head.replace(".", "=")
  written.skips_ends = True
 elif head:
  return None
 return written


def _read_coordinates(text) :

 written = Written()
 text, written.target_rank = _cut_rank(text.replace("x", "").replace("-", ""))
 is_capitals = text == text.upper()
 written.target_file = text[-1:].lower()
 text = text[:-1]
 if not (written.target_rank and written.target_file and written.target_file in _FILES):
  return None
 text, written.origin_rank = _cut_rank(text.lower() if is_capitals else text)
 if "A" <= text[:1] <= "Z" and kind_of(text[0]):
  written.kind = kind_of(text[0])
  text = text[1:]
 elif not (text and written.origin_rank):
  written.kind = SOLDIER
 written.origin_file = text
 return written if len(text) <= 1 and text in _FILES else None


def _cut_rank(text) :
 if text.endswith("10"):
  return text[:-2], "10"
 if text and "0" <= text[-1] <= "9":
  return text[:-1], text[-1]
 return text, ""
`,
"more_games/xiangqi/records/__init__.py": `pass
`,
"more_games/xiangqi/records/decoding.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.texts import TEXTS














LARGEST_RECORD = 1_000_000
ENCODING_LABELS = {
"gb18030": "GBK",
"big5": "Big5",
"windows-1252": "Windows-1252",
"utf-16le": "UTF-16LE",
"utf-16be": "UTF-16BE",
}
_UTF_16_MARKS = (b"\\xff\\xfe", b"\\xfe\\xff")
_NUMERALS = "一二三四五六七八九１２３４５６７８９"
_SAMPLE = 60_000
_OTHER_TEXTS = ("<?xml", "<ChineseChess", "<svg", "%PDF", "{\\\\rtf")


class Decoded:


 def __init__(self, text, encoding, is_assumed = False) :
  self.text = text
  self.encoding = encoding
  self.is_assumed = is_assumed


def is_xqf(data) :

 has_version = data[2:3] < b" " and data[2:3] not in (b"\\t", b"\\n") and data[2:4] != b"\\r\\n"
 return data[:2] == b"XQ" and (has_version or b"\\x00" in data[:1024])


def decode_record(data, codecs, chosen = "") :




 encoding = chosen or codecs.detect(data)
 text = codecs.decode(data, encoding or "utf-8").rstrip("\\x00")
 _refuse_other_kinds(text, encoding)
 if len(data) > LARGEST_RECORD:
  raise TEXTS.refusal("record_size")
 if not encoding:
  raise TEXTS.refusal("no_encoding")
 if chosen or encoding == "utf-8" or data[:2] in _UTF_16_MARKS or _has_chinese_moves(text):
  return Decoded(text, chosen)
 return Decoded(text, encoding, is_assumed=True)


def decode_xqf(unpacked, codecs, chosen = "") :

 from more_games.xiangqi.records.xqf import quote_texts

 text = quote_texts(codecs.decode(unpacked, chosen or "utf-8"))

 is_utf_8 = "\\ufffd" not in text and max(text) >= "\\u0800"
 if chosen or is_utf_8 or max(unpacked) < 128:
  return Decoded(text, chosen)
 text = quote_texts(codecs.decode(unpacked, "gb18030"))

 is_odd = any("ぁ" <= char <= "ヶ" or "\\ue000" <= char <= "\\uf8ff" for char in text[:_SAMPLE])
 return Decoded(text, "gb18030", is_assumed=is_odd or "\\ufffd" in text)


def _has_chinese_moves(text) :
 start = text[:_SAMPLE]
 return any(direction + numeral in start for direction in "進进退平" for numeral in _NUMERALS)


def _refuse_other_kinds(text, encoding) :
 head = text[:2000].replace("\\ufeff", "").strip()
 is_other = any(head.startswith(sign) for sign in _OTHER_TEXTS) and "[DhtmlXQ_" not in text
 is_noise = encoding.startswith("utf-16") and "\\ufffd" in head[:-1]
 if is_other or is_noise or (head and min(head) < "\\t"):
  raise TEXTS.refusal("other_kind")
`,
"more_games/xiangqi/records/dhtmlxq.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from more_games.xiangqi.records.document import as_comment, as_tag
from more_games.xiangqi.records.entities import without_entities
from more_games.xiangqi.records.variations import Node, write_tree
from more_games.xiangqi.records.words import RESULT_OF




_USUAL_START = "0919293949596979891777062646668600102030405060708012720323436383"
_NAMES = {"place": "Site", "open": "Opening", "redteam": "RedTeam", "blackteam": "BlackTeam"}
_NO_TAGS = ("binit", "movelist", "fen", "ver", "init", "pver", "viewurl", "adurl")


def as_pgn(text) :

 parts = text.split("[DhtmlXQ")[1:]
 if parts and _is_cut_in_moves(parts[-1]) and "[/DhtmlXQ_" in text:
  parts[-1] += "?"
 blocks = [[]]
 for part in parts:
  if part.startswith("_"):
   blocks[-1].append(_field(part[1:]))
  else:
   blocks.append([])
  yield 0
 games = []
 for block in blocks:
  for fields in _games_in(block):
   games.append((yield from _game(fields)))
 return "".join(games)


def _is_cut_in_moves(part) :
 return part.lower().startswith("_movelist]") and "[/DhtmlXQ" not in part


def _games_in(fields) :

 games_held = max(
 len({value for name, value in fields if name == key and value})
 for key in ("movelist", "binit", "fen")
 )
 games = []
 names = set()
 for name, value in fields:
  if not games or (name in names and games_held > 1):
   games.append([])
   names = set()
  games[-1].append((name, value))
  names.add(name)
 return games


def _game(fields) :

 values = dict(fields)
 root = Node()
 nodes = {"0_0": root}
 yield from _add_line(nodes, root, 0, 1, values.get("movelist", ""))
 branches = []
 for name, _ in fields:
  numbers = _numbers(name[len("move_") :]) if name.startswith("move_") else []
  if len(numbers) >= 3:
   parent, ply, line = numbers[:3]
   branches.append((line, parent, ply, name))
 used = set(_NO_TAGS)

 for line, parent, ply, name in sorted(branches):
  if before := nodes.get(f"{parent}_{ply - 1}"):
   yield from _add_line(nodes, before, line, ply, values[name])
   used.add(name)
 tags = []
 for name, value in fields:
  place = name[len("comment") :]
  if "_" not in name:
   place = "0_" + place
  if name.startswith("comment") and place in nodes:
   nodes[place].comment = as_comment(value.replace("||", "\\n"))
  elif value and name not in used:
   used.add(name)
   text = RESULT_OF.get(value, value) if name == "result" else value
   tags.append(as_tag(_NAMES.get(name, name[:1].upper() + name[1:]), text))
  yield 0
 start = values.get("binit") or _USUAL_START
 points = [_point(start[at : at + 2]) for at in range(0, 64, 2)]
 moves = yield from write_tree(root, points if len(start) == 64 else [])
 if values.get("fen") and not values.get("binit"):
  _, _, after_fen = moves.partition("\\n")
  moves = as_tag("FEN", values["fen"]) + "\\n" + after_fen
 return "\\n".join(tags + [moves])


def _field(part) :
 name, _, value = part.partition("]")
 return name.lower(), value.partition("[/DhtmlXQ")[0].strip()


def _numbers(text) :
 return [whole_number(part) or 0 for part in text.split("_")]


def _point(digits) :
 code = whole_number(digits) if len(digits) == 2 else None
 return "" if code is None or code >= 90 else "abcdefghi"[code // 10] + str(9 - code % 10)


def _add_line(nodes, node, line, ply, digits) :
 digits = "".join(without_entities(digits).split())
 nodes[f"{line}_{ply - 1}"] = node
 for at in range(0, min(len(digits), 16_000), 4):
  move = _point(digits[at : at + 2]) + _point(digits[at + 2 : at + 4])
  node.replies.append(Node(move if len(move) == 4 else "DhtmlXQ?"))
  node = nodes[f"{line}_{ply + at // 4}"] = node.replies[-1]
  yield 0
`,
"more_games/xiangqi/records/document.py": `

from __future__ import annotations

from gamekit.fields import escape, unescape, whole_number
from gamekit.language import excerpt
from more_games.xiangqi.texts import TEXTS


LONGEST_SAVED = 450_000

MOVES_MISSING = ("Moves", "missing")
_CUT = "cut"


class Document:


 def __init__(
 self, tags, notes, saved = ""
 ) :
  self.tags = tags
  self.notes = notes
  items = [f"t,{escape(name)}={escape(value)}" for name, value in tags]
  self.saved = saved or "|".join(items + [f"{ply},{_as_item(note)}" for ply, note in notes])

 def is_cut(self) :

  return self.saved == _CUT or self.saved.endswith("|" + _CUT)

 def notes_at(self, ply) :
  return [note for place, note in self.notes if place == ply]


def read_document(text) :
 if not text:
  return None
 tags, notes = [], []
 for item in text.split("|"):
  kind, _, rest = item.partition(",")
  if kind == "t":
   name, _, value = rest.partition("=")
   tags.append((unescape(name), unescape(value)))
  elif (ply := whole_number(kind)) is not None and rest:
   notes.append((ply, unescape(rest)))
  elif item != _CUT:
   raise TEXTS.refusal("bad_note", text=excerpt(item))
 return Document(tags, notes, text)


def _as_item(note) :
 return note.replace("%", "%25").replace("|", "%7C")


def as_comment(text) :

 text = text.replace("{", "｛").replace("}", "｝").replace("\\x00", "")
 return "{" + "\\n".join([line.strip() for line in text.strip().split("\\n")]) + "}"


def as_tag(name, value) :
 value = value.replace("\\\\", "\\\\\\\\").replace('"', '\\\\"').replace("\\r", "").replace("\\n", " ")
 return f'[{name} "{value}"]'
`,
"more_games/xiangqi/records/entities.py": `





from __future__ import annotations

from gamekit.fields import whole_number

_NAMED = {
"nbsp": " ",
"ensp": " ",
"emsp": " ",
"quot": '"',
"apos": "'",
"lt": "<",
"gt": ">",
"ldquo": "“",
"rdquo": "”",
"lsquo": "‘",
"rsquo": "’",
"hellip": "…",
"mdash": "—",
"ndash": "–",
"middot": "·",
}

_STAND_INS = {"{": "｛", "}": "｝", "\\u00a0": " "}
_LONGEST_NAME = 8


def without_entities(text) :

 if "&" not in text:
  return text
 parts = text.replace("&amp;", "&").split("&")
 return parts[0] + "".join([_resolved(part) for part in parts[1:]])


def _resolved(after_ampersand) :
 name, semicolon, rest = after_ampersand.partition(";")
 char = _character(name.lower()) if semicolon and len(name) <= _LONGEST_NAME else ""
 return char + rest if char else "&" + after_ampersand


def _character(name) :
 if not name.startswith("#"):
  return _NAMED.get(name, "")
 digits = name[2:]
 is_hex = name[1:2] == "x" and digits and all(char in "0123456789abcdef" for char in digits)
 code = int(digits, 16) if is_hex else whole_number(name[1:])
 if not code or 0xD800 <= code < 0xE000 or code > 0x10FFFF:
  return ""
 char = max(" ", chr(code))
 return _STAND_INS.get(char, char)
`,
"more_games/xiangqi/records/games.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.jobs import finish
from gamekit.language import Refusal, excerpt
from more_games.xiangqi.board import BLACK, SIDE_NAMES, move_name
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import MOST_PLIES, RESULTS, TAGS, Match
from more_games.xiangqi.records.decoding import LARGEST_RECORD
from more_games.xiangqi.records.document import Document, as_comment, as_tag
from more_games.xiangqi.records.raw_game import RawGame
from more_games.xiangqi.records.resolving import resolve
from more_games.xiangqi.records.scanner import DEEPEST_VARIATION, Scanner
from more_games.xiangqi.records.variations import in_iccs, rewrite_variation
from more_games.xiangqi.records.words import RESULT_OF, starts_with_move
from more_games.xiangqi.texts import TEXTS




_NO_PIECES = "9/9/9/9/9/9/9/9/9/9"
_LONGEST_QUOTE = 200
_DAMAGED_MOVES = ("XQF?", "DhtmlXQ?")


def split_games(text) :
 scanner = Scanner()
 yield from scan(text, scanner)
 return scanner.games()


def scan(text, scanner) :
 if len(text) > LARGEST_RECORD:
  raise TEXTS.refusal("record_size")
 if "[DhtmlXQ_" in text:
  from more_games.xiangqi.records.dhtmlxq import as_pgn

  text = yield from as_pgn(text)
 lines = text.replace("\\r\\n", "\\n").replace("\\r", "\\n").split("\\n")
 for index, line in enumerate(lines):
  yield from scanner.scan_line(line)
  if index % 50 == 0:
   yield index / len(lines)


def read_game(raw, number) :

 return finish(play_through(raw, number))


def play_through(raw, number) :
 try:
  if raw.fault:
   raise TEXTS.refusal(raw.fault, line=raw.fault_line, limit=DEEPEST_VARIATION)
  if len(raw.words) > MOST_PLIES:
   raise TEXTS.refusal("too_many_moves", limit=MOST_PLIES)
  if raw.tags.get("fen", "").startswith(_NO_PIECES) and not raw.words:
   raise _only_text(raw)
  if not (raw.words or "fen" in raw.tags):
   _refuse_moves_in_headers(raw)
  match = Match(raw.tags.get("fen") or START)
 except Refusal as cause:
  raise TEXTS.refusal("bad_game", game=number, cause=cause) from None
 if raw.first_number > 1 and match.start.endswith(" 1") and match.start != START:
  match = Match(match.start[:-1] + str(raw.first_number))
 moves, fault, first_rank = yield from resolve(match.start, raw.words)
 if fault:
  word = excerpt(raw.words[len(moves)])
  raise TEXTS.refusal(
  "bad_ply",
  game=number,
  number=match.game.move_number(len(moves)),
  side=TEXTS.refusal(SIDE_NAMES[match.side_at(len(moves))]),
  move=word,
  cause=TEXTS.refusal("damaged_move" if word in _DAMAGED_MOVES else fault, text=word),
  )
 for index, move in enumerate(moves):
  match.play(move_name(move))
  if index % 20 == 19:
   yield index / len(moves)
 match.tags = read_tags(raw)
 match.document = yield from _read_document(raw, match, first_rank)
 return match


def _only_text(raw) :

 text = " ".join([title(raw)] + [note[1:-1] for _, note in raw.notes])
 quote = excerpt(" ".join(text.split()), _LONGEST_QUOTE)
 return TEXTS.refusal("only_text", text=quote) if quote else TEXTS.refusal("no_pieces")


def _refuse_moves_in_headers(raw) :

 for value in raw.tags.values():
  if value[:1] > "~" and starts_with_move(value):
   raise TEXTS.refusal("move_in_header", text=excerpt(value))


def _read_document(raw, match, first_rank) :

 notes = []
 for ply, note in raw.notes:
  if note.startswith("(") and ply:
   match.go_to(ply - 1)
   notes.append((ply, (yield from rewrite_variation(note, match.game, first_rank))))
  else:
   notes.append((ply, as_comment(note) if note.startswith("(") else note))
 match.go_to(len(match.moves))
 names = [name for name in raw.names if name.lower() not in ("fen", "format")]
 if not (names or notes or match.moves):
  return None
 tags = [] if "game" in raw.tags else [("Game", "Chinese Chess")]
 return Document(tags + [(name, raw.tags[name.lower()]) for name in names], notes)


def read_tags(raw) :

 tags = dict(raw.tags, red=raw.tags.get("red") or raw.tags.get("white", ""))
 tags["event"] = tags.get("event") or tags.get("title", "")
 tags["result"] = RESULT_OF.get(tags.get("result", ""), "").strip("*")
 return {name: excerpt(tags[name][:80], 80).strip() for name in TAGS if tags.get(name)}


def title(raw) :
 tags = read_tags(raw)
 players = " – ".join([tags[side] for side in ("red", "black") if side in tags])
 return ", ".join([part for part in (players, tags.get("event")) if part])


def write_pgn(match) :

 if match.document:
  tags = match.document.tags
  result = match.tags.get("result", "*")
 else:
  outcome = match.final_outcome()
  results = [text for text, winner in RESULTS.items() if outcome and outcome.winner == winner]
  result = match.tags.get("result") or (results[0] if results else "*")
  names = [name for name in TAGS[:-1] if name in match.tags]
  tags = [("Game", "Chinese Chess")] + [(n[0].upper() + n[1:], match.tags[n]) for n in names]
 if all(name.lower() != "result" for name, _ in tags):
  tags = tags + [("Result", result)]
 tags = tags + [("FEN", match.start), ("Format", "ICCS")]
 notes = {}
 if match.document:
  for ply, note in match.document.notes:
   notes.setdefault(ply, []).append(note)
 lines = [as_tag(name, value) for name, value in tags] + [""] + notes.get(0, [])
 for ply, move in enumerate(match.moves):
  text = " ".join([in_iccs(move)] + notes.get(ply + 1, []))
  is_black = match.side_at(ply) == BLACK
  if is_black and ply and ply not in notes:
   lines[-1] += " " + text
  else:
   lines.append(f"{match.game.move_number(ply)}{'...' if is_black else '.'} {text}")
 return "\\n".join(lines + [result, ""])
`,
"more_games/xiangqi/records/headers.py": `

from __future__ import annotations

from more_games.xiangqi.fen import LONGEST_FEN, START
from more_games.xiangqi.records.prose import stays_open
from more_games.xiangqi.records.words import (
RESULT_OF,
is_move,
leading_number,
split_words,
starts_with_move,
)

_LONGEST_TAG = 5000
_LONGEST_ROW = 30_000
_FEWEST_SLASHES = 5
_PLACEMENT_CHARS = "/0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SPELLINGS = {
"Title": "标题 標題",
"Event": "EVENT 赛事 賽事 比赛 比賽",
"Date": "DATE 日期",
"Site": "SITE 地点 地點",
"Round": "轮次 輪次",
"Red": "RED 红方 紅方",
"Black": "BLACK 黑方",
"Result": "RESULT 结果 結果",
"Author": "AUTHOR 作者",
"Format": "FORMAT",
"Game": "GAME",
"FEN": "FEN",
}
_CAPTIONS = ("着法", "著法", "招法", "实战", "實戰", "实战着法", "實戰著法", "moves")
_SIDES = ("红", "紅", "黑", "红方", "紅方", "黑方")
_NAMES = {word: name for name, words in _SPELLINGS.items() for word in words.split()}


def begins_tag(line) :
 return line.startswith("[") and ' "' in line[:40].partition("]")[0]


def cut_tag(line) :

 if not begins_tag(line):
  return None
 head = line[:_LONGEST_TAG]

 hidden = head.replace("\\\\\\\\", "__").replace('\\\\"', "__")
 end = hidden.find('"]') if '"]' in hidden else head.find('"]')
 if end < 0 and not line.endswith("]"):
  return None
 if end >= 0:
  tag = line[1:end]
  rest = line[end + 2 :]
 else:
  tag = line[1:-1].rstrip('" ')
  rest = ""
 name, _, value = tag.partition('"')
 return name.strip(), value.replace('\\\\"', '"').replace("\\\\\\\\", "\\\\"), rest.strip()


def read_header(line) :

 parts = line.replace("：", ":", 1).replace(":", " ", 1).split(None, 1)
 name = _NAMES.get(parts[0]) if parts else None
 if not name or (line[0] > "~" and ":" not in line[:5] and "：" not in line[:5]):
  return []
 value = line[len(parts[0]) :].strip()
 if value[:1] in ":：":
  value = value[1:]
 details = ""
 if line[0] <= "~":
  value, _, details = value.partition(";")
 value = value.strip()
 details = details.strip("; \\t")
 tags = [(name, RESULT_OF.get(value, value) if name == "Result" else value)]
 if details:
  tags.append((name + "Details", details))
 return tags


def cut_position(line) :

 title, bars, moves = line.replace("|startpos|", "||").partition("||")
 if bars and starts_with_move(moves):
  return title + "|", START, moves
 placement = _placement_in(line)
 if not placement:
  return line, "", ""
 before, _, after = line.partition(placement)
 if before.strip().endswith(("|", "｜")) or before[1:].endswith(";"):
  after = after.replace(before.strip()[-1], " ")
  before = before.strip()[:-1] + "|"
 elif stays_open(before) or ";" in before:
  return line, "", ""
 after = after.replace("|", " ").replace(" moves", " ", 1)
 fields = [placement]
 for word in split_words(after[:LONGEST_FEN]):
  is_side = len(fields) == 1 and not (word[0] in "{1" or is_move(word))
  if not (is_side or word == "-" or word.isdigit()):
   break
  fields.append(word)
  after = after.partition(word)[2]
 return before.strip(), " ".join(fields), after.strip()


def _placement_in(line) :

 if line.count("/") < _FEWEST_SLASHES or "://" in line:
  return ""
 chars = [char if char in _PLACEMENT_CHARS else " " for char in line[:_LONGEST_ROW]]
 runs = [run for run in "".join(chars).split() if run.count("/") >= _FEWEST_SLASHES]
 return next((run for run in runs if any(char.isdigit() for char in run)), "")


def without_caption(line) :

 name, _, moves = line[:20].replace("：", ":", 1).partition(":")
 name = name.strip().lower()
 is_caption = name in _CAPTIONS or (name.startswith("第") and name.endswith("回合"))
 is_game = name.startswith("第") and name.endswith("局") and leading_number(moves.strip())
 return (moves + line[20:]).strip() if moves and (is_caption or is_game) else line


def has_labelled_moves(line) :

 if "：" not in line[:20] and ":" not in line[:20]:
  return False
 found = [word for word in split_words(line[:80].replace(":", " ")) if not word.endswith("回合")]
 moves = [word for word in found if word not in _SIDES]
 if not moves or found[0] not in _SIDES:
  return False

 return all(word[0] > "~" and 4 <= len(word) <= 6 and is_move(word) for word in moves)
`,
"more_games/xiangqi/records/line_sorter.py": `





from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.records import prose, words
from more_games.xiangqi.records.document import as_comment






_MOST_HELD = 60
_LONGEST_LAST_VARIATION = 6


class LineSorter:


 def __init__(self, game) :
  self.game = game
  self._held = []
  self._variation_number = 0
  self._note = ""
  self._note_ply = -1
  self._move_line = ""

 def begin(self, game) :
  self.game = game
  self._note = ""

 def is_idle(self) :
  return not (self._held or self._last_note())

 def add_note(self, text) :
  self.game.add_note(as_comment(text))
  self._note = text.strip()
  self._note_ply = len(self.game.words)

 def take(self, place, line) :
  if number := prose.move_number(line):
   yield from self._take_numbered(place, line, number)
  elif self._must_wait(line):
   self._held.append((place, line))
  else:
   yield from self.release()
   yield from self._sort(place, line, 0)

 def release(self, number = 0) :

  held = self._held
  self._held = []
  if self._variation_number:
   self._end_variation(held)
   return
  for place, line in held:
   yield from self._sort(place, line, number)

 def _last_note(self) :
  return self._note if self._note_ply == len(self.game.words) else ""

 def _must_wait(self, line) :
  if prose.stays_open(line) or len(self._held) >= _MOST_HELD:
   return False
  if self.game.first_number and not self.is_idle():
   return True
  return (bool(self._held) or not words.is_prose(line)) and prose.has_prose(line)

 def _take_numbered(self, place, line, number) :
  if self._variation_number:
   _, last_line = self._held[-1]
   is_over = number <= self._variation_number or prose.has_prose(last_line)
   is_due = number == self.game.number_due() and not self.game.has_ended
   if not (is_over and (is_due or number == 1)):
    self._hold_variation(place, line, number)
    return
   if is_due:
    self._variation_number = 0
    for _, held_line in self._held:
     self.add_note(held_line)
    self._held = []
  yield from self.release(number)
  due = self.game.number_due()
  note = self._last_note()
  goes_back = 1 < number < due
  if number <= due and not prose.stays_open(line):
   if number < due and prose.may_talk_of_its_move(line):
    self.add_note(line)
    return
   if prose.leads_in(note) or (goes_back and (note or self.game.has_ended)):
    self._hold_variation(place, line, number)
    return
  yield from self._give(place, line, number)

 def _hold_variation(self, place, line, number) :
  self._held.append((place, line))
  self._variation_number = number

 def _end_variation(self, held) :

  game = self.game
  first_place, _ = held[0]
  _, last_line = held[-1]
  ends_in_words = last_line.endswith("。") or words.is_prose(last_line)
  is_closed = ends_in_words and len(held) <= _LONGEST_LAST_VARIATION
  if not (game.has_ended or is_closed or self._variation_number < game.number_due()):
   game.fail("unclear_line", first_place)
  self._variation_number = 0
  for _, line in held:
   if line in words.RESULT_OF:
    game.set_result(words.RESULT_OF[line])
   else:
    self.add_note(line)

 def _sort(self, place, line, next_number) :
  if line in words.RESULT_OF or words.is_divider(line):
   yield line
   return
  if self._is_note(line, next_number):
   self.add_note(line)
   return
  is_needed = next_number > self.game.number_due() > 0
  if self.game.words and prose.leads_in(self._last_note()) and not is_needed:
   self.game.fail("unclear_line", place)
  yield from self._give(place, line, 0)

 def _give(self, place, line, number) :

  game = self.game
  if self._last_note() and not game.has_ended and number != 1:
   moves = prose.first_moves(line)
   is_out_of_turn = bool(moves) and prose.is_out_of_turn(moves[0], game.words)
   is_reply = "…" in line[:12] or ".." in line[:12]
   if game.lacks_move_before(number, is_reply, is_out_of_turn):
    game.fail("missing_move", place)
  count = len(game.words)
  yield line
  if len(game.words) > count:
   self._move_line = line

 def _is_note(self, line, next_number) :
  game = self.game
  note = self._last_note()
  if "{" in line:
   return False
  if prose.is_sentence(line):
   return True
  if game.words and prose.is_labelled(line) and not prose.is_labelled(self._move_line):
   return prose.has_prose(line) or prose.is_unfinished(note) or prose.is_labelled(note)
  if prose.stays_open(line):
   return False
  if not game.words:
   is_before_game = next_number == 1 and (
   prose.has_prose(line) or prose.is_unfinished(note)
   )
   return is_before_game or prose.is_header(line) or prose.talks_of_its_move(line)
  if next_number and next_number == game.number_due() and line[0] not in "(（":
   return True
  return self._reads_as_note(line, note)

 def _reads_as_note(self, line, note) :

  game = self.game

  expects_number = bool(game.first_number) and (game.has_ended or game.is_round_over())
  if prose.is_bare(line):
   return expects_number and prose.is_unfinished(note)
  if prose.is_amid_moves(note) or prose.is_header(line) or prose.talks_of_its_move(line):
   return True
  moves = prose.first_moves(line)
  if not moves:
   return False
  if expects_number and (note or prose.talks_of_its_move(line.replace(" ", "", 1))):
   return True
  is_misplaced = expects_number or prose.is_out_of_turn(moves[0], game.words)
  if prose.runs_into_sentence(line):
   return is_misplaced
  if not prose.has_comma(line) or prose.has_comma(self._move_line):
   return False
  ends_note = prose.is_unfinished(note) and line.endswith("。")
  is_variation = len(moves) > 1 and len(line.split()) == 1 and prose.has_prose(line)
  return is_misplaced or ends_note or is_variation
`,
"more_games/xiangqi/records/note_ends.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.notation import narrow
from more_games.xiangqi.records import prose




_LONGEST_MOVE = 5
_ROUND = 9


def cut_after_notes(line) :

 if len(line.encode("utf-8", "replace")) == len(line):
  yield line
  return
 marked = line.replace("\\x00", "")
 for char in ".．、。】":
  marked = marked.replace(char, char + "\\x00")
 pieces = marked.split("\\x00")
 uncut = []
 depth = 0
 for index, piece in enumerate(pieces[:-1]):
  depth += piece.count("{") - piece.count("}")
  at = -1 if depth else _end_of_note(piece, "".join(pieces[index + 1 : index + 12]))
  if at < 0:
   uncut.append(piece)
  else:
   yield ("".join(uncut) + piece[:at]).strip()
   uncut = [piece[at:]]
  if index % 100 == 99:
   yield ""
 yield ("".join(uncut) + pieces[-1]).strip()


def _end_of_note(piece, ahead) :

 if piece[-1] == "】":
  return len(piece)
 if piece[-1] == "。":
  return len(piece) if _begins_with_moves(ahead.strip()) else -1
 at = len(piece) - 1
 while at and piece[at - 1] in prose.DIGITS:
  at -= 1
 number = narrow(piece[at:-1])

 if not number or _ends_as_move(piece[: at + 1]):
  return -1
 is_end = _ends_note(piece[:at].strip(), number, ahead) and prose.move_number("1." + ahead[:40])
 return at if is_end else -1


def _begins_with_moves(text) :
 word = "".join(text[:40].split()[:1])
 stands_alone = 0 < len(word) <= _LONGEST_MOVE and word[-1] not in "。，"
 return bool(prose.move_number(text)) or (stands_alone and prose.is_attempt(word))


def _ends_note(before, number, ahead) :

 if not before:
  return False
 is_after_move = _ends_as_move(before[:-1] if before[-1] in prose.COMMAS + "；" else before)
 if is_after_move and (len(before) <= _ROUND or not prose.has_cue(before)):
  return False
 is_header_value = before[-1] in prose.COLONS and number == "1"
 if is_header_value or prose.leads_in(before):
  return False
 if is_after_move or prose.is_unfinished(before):
  return prose.is_bare(ahead)
 return before[-1] > "~"


def _ends_as_move(text) :
 return len(text) > 1 and text[-2] in "進进退平" and text[-1] in prose.NUMERALS + prose.DIGITS
`,
"more_games/xiangqi/records/open_file.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal
from more_games.xiangqi.records.decoding import LARGEST_RECORD, decode_record, decode_xqf, is_xqf
from more_games.xiangqi.texts import TEXTS





_PART = 15_000


class OpenFile:


 def __init__(self, number) :
  self._name = [number, 0]
  self._taken = 0
  self.request = None
  self.titles = []
  self.share = 0.0
  self.index = 0
  self.encoding = ""
  self.is_assumed = False
  self.has_shown_a_game = False
  self._text = ""
  self._data = b""
  self._is_xqf = False
  self._codecs = None
  self._wanted = None

 def take_text(self, text) :
  if len(text) > LARGEST_RECORD:
   raise TEXTS.refusal("record_size")
  self._text = text[max(0, text.find("[DhtmlXQ")) :].replace("\\r\\n", "\\n").replace("\\r", "\\n")
  self.titles = []
  self.share = 0
  self._taken = 0
  number, decoding = self._name
  self._name = [number, decoding + 1]
  self._ask()

 def take_bytes(self, data, codecs) :
  self._data = data
  self._codecs = codecs
  self._is_xqf = is_xqf(data)
  if not self._is_xqf:
   self.decode_as("")
  elif len(data) > LARGEST_RECORD:
   raise TEXTS.refusal("record_size")
  else:
   self.request = ("unpack_xqf", [data.hex()])

 def decode_as(self, chosen) :
  if self._codecs:
   decode = decode_xqf if self._is_xqf else decode_record
   decoded = decode(self._data, self._codecs, chosen)
   self.encoding = decoded.encoding
   self.is_assumed = decoded.is_assumed
   self._wanted = [self.index] if self.has_shown_a_game else None
   self.take_text(decoded.text)

 def choose(self, index) :
  self.index = index
  self._wanted = [index]
  self._ask()

 def is_choosing(self) :
  return bool(self.request and self._wanted)

 def take_answer(self, answer) :

  self.request = None
  if "unpacked" in answer:
   self._data = bytes.fromhex(answer["unpacked"])
   try:
    self.decode_as("")
   except Refusal as cause:
    answer["error"] = cause.in_every_language()
  is_found = "game" in answer or "error" in answer
  if "taken" in answer:
   self.titles += answer["titles"]
   self._taken = answer["taken"]
   self.index = answer.get("index", self.index)
   self.share = self._taken / max(1, len(self._text))
   if is_found:
    self._wanted = []
   if self._taken < len(self._text):
    self._ask()
  return is_found

 def _ask(self) :
  text = self._text
  start = self._taken
  boundary = "\\n"
  if "[DhtmlXQ_" in text:
   boundary = "[DhtmlXQiFrame]" if "[DhtmlXQiFrame]" in text else "[DhtmlXQ]"
  end = text.find(boundary, start + _PART)
  is_last = end < 0
  part = (start, text[start:] if is_last else text[start:end], is_last)
  self.request = ("browse", [self._name, part, self._wanted, len(self.titles)])
`,
"more_games/xiangqi/records/pasted.py": `

from __future__ import annotations

from gamekit.fields import LONGEST_LINK
from more_games.xiangqi.records.headers import begins_tag, cut_position
from more_games.xiangqi.records.words import leading_number, starts_with_move


_KEYS = ("moves=", "fen=", "opponent=", "&v=")


def is_game_code(text) :

 if len(text) > LONGEST_LINK or "[DhtmlXQ" in text:
  return False
 has_key = False
 for line in [line.strip() for line in text.split("\\n")]:
  has_key = has_key or any(key in line.lower().replace("%3d", "=") for key in _KEYS)
  _, fen, _ = cut_position(line)
  is_bare_record = not has_key and (fen or starts_with_move(line))
  if is_bare_record or begins_tag(line) or leading_number(line):
   return False
 return has_key
`,
"more_games/xiangqi/records/prose.py": `

from __future__ import annotations

from gamekit.fields import whole_number
from more_games.xiangqi.notation import narrow, plain, read_written
from more_games.xiangqi.records.words import (
RESULT_OF,
has_moves,
is_move,
pieces_of,
resembles_move,
split_words,
without_number,
)


_CUES = (
"如 若 改 可 则 則 宜 或 倘 伏 应走 應走 考虑 考慮 准备 準備 "
"变化 變化 变着 變著 走法 下法 选择 選擇"
)
_NO_CUES = "如下 如图 如圖 如此 如何 可惜"
_LEAD_INS = "如 若 则 則 改走 如走 若走 应走 應走 宜走 接走 误走 誤走 考虑 考慮"
_RESIGNS = "认输 認輸 认负 認負"
_IN_THE_GAME = "实战 實戰"

_COMMENTARY = "也亦是更较較不同则則的似虽雖为為"
COMMAS = "，,、"
COLONS = "：:"
_OPENERS = "(（"
_CLOSERS = ")）"
DIGITS = "0123456789０１２３４５６７８９"
NUMERALS = "一二三四五六七八九"

_SHAPES = ("PNDN", "DPDN")
_SAMPLE = 200
_SHORTEST_SENTENCE = 6


def outside_brackets(line) :

 kept = []
 depth = 0
 for char in line[:_SAMPLE]:
  if char == "{" or char in _OPENERS:
   depth += 1
  elif char == "}" or char in _CLOSERS:
   depth = max(0, depth - 1)
   kept.append(" ")
  elif not depth:
   kept.append(char)
 return "".join(kept).strip()


def stays_open(line) :

 opened = sum(line.count(char) for char in _OPENERS)
 return "{" in line or opened > sum(line.count(char) for char in _CLOSERS)


def has_prose(line) :

 for word in split_words(outside_brackets(line).partition(";")[0]):
  for piece in pieces_of(word):
   if not (piece[0] in "{$" or piece in RESULT_OF or read_written(piece)):
    return True
 return False


def is_bare(line) :

 return not (has_prose(line) or has_comma(line) or "。" in line)


def _words_of(text) :

 head = narrow(text[:4]).replace("、", ".")
 found = [without_number(narrow(word)) for word in split_words(head + text[4:])]
 return [word for word in found if word]


def move_number(line) :

 number = whole_number(narrow(line[:8]).replace("、", ".").partition(".")[0])
 found = _words_of(line[:40]) if number else []
 return number if number and found and is_attempt(found[0]) else 0


def has_comma(line) :

 found = _words_of(line[:40])
 if not found:
  return False
 _, _, rest = narrow(line[:40]).partition(found[0])
 return rest.strip().startswith((",", "、", ";", ":"))


def has_cue(note) :
 for idiom in _NO_CUES.split():
  note = note.replace(idiom, "")
 return any(cue in note for cue in _CUES.split())


def is_unfinished(note) :

 return bool(note) and (note[-1] in COMMAS + COLONS + "；" or leads_in(note))


def _last_sentence(note) :
 return note[-_SAMPLE:].split("。")[-1]


def is_amid_moves(note) :

 sentence = _last_sentence(note)
 return is_unfinished(note) and (has_cue(sentence) or has_moves(sentence))


def leads_in(note) :

 sentence = _last_sentence(note)
 if "以下" in sentence and any(word in sentence for word in _RESIGNS.split()):
  return True
 if sentence and sentence[-1] in COLONS:
  clause = "".join(split_words(sentence)[-1:])
  return has_cue(clause) and not any(word in clause for word in _IN_THE_GAME.split())
 return any(note.endswith(ending) for ending in _LEAD_INS.split())


def is_header(line) :

 name, colon, _ = narrow(line[:20]).partition(":")
 return bool(colon and name) and name[0] not in DIGITS + "({" and not is_attempt(name.strip())


def is_labelled(line) :

 start = narrow(line[:4])
 return start.startswith(("(", "[")) and (")" in start or "]" in start) and "." not in start


def without_label(line) :
 if is_labelled(line) and not stays_open(line):
  return outside_brackets(line) or line
 return line


def is_attempt(word) :

 if is_move(word):
  return True
 if max(word[:4] + " ") <= "~":
  return resembles_move(word)
 if word.startswith("中炮") or (word[0] in _CUES and is_move(word[1:])):
  return False
 kinds = "".join([_kind_of(char) for char in plain(word[:5])])
 return any(_is_one_slip(kinds, shape) for shape in _SHAPES)


def _kind_of(char) :
 for kind, chars in (("P", "KAEHRCP"), ("N", "123456789"), ("D", "+-=")):
  if char in chars:
   return kind
 return "?"


def _is_one_slip(kinds, shape) :
 is_changed = len([1 for mine, wanted in zip(kinds, shape) if mine == wanted]) >= 3
 is_short = any(kinds[:3] == shape[:at] + shape[at + 1 :] for at in range(4))
 is_long = any(kinds[:at] + kinds[at + 1 :] == shape for at in range(4))
 return is_changed or is_short or is_long or sorted(kinds[:4]) == sorted(shape)


def is_sentence(text) :

 if text.startswith("【"):
  return True
 text = outside_brackets(text)
 found = _words_of(text)
 if not found or is_attempt(found[0]):
  return False
 if max(text) <= "~":
  return (
  text[0] not in DIGITS
  and len([word for word in found if word.strip(".:;").isalpha()]) >= 3
  )
 if has_cue(text):
  return True
 if any(is_move(word) for word in text.split()[1:]):
  return False
 wording = [char for char in plain(text) if char > "~"]
 has_one_clause = has_comma(text) and not any(is_move(word) for word in found)
 return len(wording) >= _SHORTEST_SENTENCE or "。" in text or has_one_clause


def is_short_remark(word) :

 kinds = [_kind_of(char) for char in plain(word[:8])]
 return word[0] > "~" and len(word) > 3 and kinds[-1] != "N" and not is_attempt(word)


def talks_of_its_move(line) :

 words_after = _joined_to_move(line)
 return bool(words_after) and words_after[0] in _COMMENTARY


def runs_into_sentence(line) :

 return bool(_joined_to_move(line)) and "。" in line


def may_talk_of_its_move(line) :
 return talks_of_its_move(line) or runs_into_sentence(line)


def _joined_to_move(line) :
 found = _words_of(line[:40])
 pieces = pieces_of(found[0]) if found else []
 if len(pieces) != 2 or read_written(pieces[1]) or pieces[1] in RESULT_OF:
  return ""
 return "" if pieces[1].startswith("{") else pieces[1]


def first_moves(line) :

 moves = []
 for word in _words_of(line[:40]):
  for piece in pieces_of(word):
   if read_written(piece):
    moves.append(piece)
   elif piece[0] != "{":
    return moves
 return moves


def is_out_of_turn(move, played) :

 sides = [word[-1] in NUMERALS for word in played[-2:] + [move]]
 if len(sides) == 2:
  return all(sides)
 return len(sides) == 3 and sides[0] != sides[1] == sides[2]
`,
"more_games/xiangqi/records/raw_game.py": `

from __future__ import annotations

from more_games.xiangqi.match import MOST_PLIES
from more_games.xiangqi.records.document import as_comment
from more_games.xiangqi.records.words import RESULT_OF, is_move

_MOST_SLIPS = 50


class RawGame:






 def __init__(self) :
  self.tags = {}
  self.names = []
  self.words = []
  self.notes = []
  self.first_number = 0
  self.fault = ""
  self.fault_line = 0
  self.has_begun = False
  self.has_ended = False
  self.has_late_fen = False
  self.slips = 0
  self.labelled_on = 0

 def add_word(self, word) :
  self.words.append(word)
  self.has_begun = True
  self.has_ended = False
  if not is_move(word):
   self.slips += 1

 def is_hopeless(self) :

  return not self.has_ended and (self.slips > _MOST_SLIPS or len(self.words) > MOST_PLIES)

 def set_tag(self, name, value) :
  if name.lower() not in self.tags:
   self.names.append(name)
  self.tags[name.lower()] = value.strip()

 def take_late_fen(self) :
  self.has_late_fen = False
  self.names.remove("FEN")
  return self.tags.pop("fen")

 def add_note(self, note) :
  if note != "{}":
   self.notes.append((len(self.words), note))

 def set_result(self, result) :
  written = self.tags.get("result", "")
  if result not in ("*", RESULT_OF.get(written)):
   if written.strip("*?"):
    self.add_note(as_comment("Result: " + written))
   self.set_tag("Result", result)

 def fail(self, fault, line_number) :
  if not self.fault:
   self.fault = fault
   self.fault_line = line_number

 def number_due(self) :

  return self.first_number + len(self.words) // 2 if self.first_number and self.words else 0

 def is_round_over(self) :
  return len(self.words) % 2 == 0 and not self._is_begun_by_black()

 def lacks_move_before(self, number, is_reply, is_out_of_turn) :

  due = self.number_due()
  if not self.words:
   return number > 1 and "fen" not in self.tags
  if not (number and due):
   return is_out_of_turn and len(self.words) > 1
  if number == due and self.is_round_over():
   return is_reply

  is_own_count = number == self.first_number + len(self.words) or (
  number == due + 1 and self._is_begun_by_black()
  )
  return is_out_of_turn or (number > due and not is_own_count)

 def _is_begun_by_black(self) :
  return self.tags.get("fen", "").lower().split()[1:2] == ["b"]
`,
"more_games/xiangqi/records/reader.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import escape, write_fields
from gamekit.language import Refusal
from more_games.xiangqi.records.document import LONGEST_SAVED
from more_games.xiangqi.records.games import play_through, scan, title
from more_games.xiangqi.records.scanner import Scanner
from more_games.xiangqi.texts import TEXTS

















_GAMES_TRIED = 20


class Reader:
 def __init__(self) :
  self._scanner = Scanner()
  self._scan = None
  self._taken = 0
  self._is_whole = False

 def take(self, start, part, is_last) :

  if start == self._taken and not (self._scan or self._is_whole):
   self._scan = scan(part[1:] if start and part[0] == "\\n" else part, self._scanner)
   self._taken = start + len(part)
   self._is_whole = is_last

 def answer(self, wanted, titles_known) :

  answer = {}
  games = self._scanner.whole_games
  try:
   for _ in self._scan or []:
    yield 0
   self._scan = None
   if self._is_whole:
    self._scanner.games()
  except Refusal as cause:
   answer["error"] = cause.in_every_language()
  for index in range(_GAMES_TRIED) if wanted is None else wanted:
   if index >= len(games):
    if not self._is_whole:
     answer = {}
    break
   try:
    match = yield from play_through(games[index], index + 1)
    if match.document and len(escape(match.document.saved)) > LONGEST_SAVED:
     raise TEXTS.refusal("notes_too_long", game=index + 1, limit=LONGEST_SAVED)
   except Refusal as cause:
    answer["error"] = answer.get("error") or cause.in_every_language()
    continue
   answer["game"] = write_fields(match.fields(for_link=False))
   answer["index"] = index
   break
  answer["titles"] = [title(game) for game in games[titles_known:]]
  answer["taken"] = self._taken
  return answer
`,
"more_games/xiangqi/records/resolving.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal
from more_games.xiangqi.board import Board
from more_games.xiangqi.fen import START, read_fen
from more_games.xiangqi.notation import read_written




_MOST_READINGS = 8


def resolve(fen, words) :

 moves, fault = yield from _resolve(read_fen(fen)[0], words, 0)
 if fault:
  other_moves, other_fault = yield from _resolve(read_fen(fen)[0], words, 1)
  if len(other_moves) > len(moves):
   return other_moves, other_fault, 1
 return moves, fault, 0


def is_start_of(fen, words) :

 try:
  moves, _, _ = yield from resolve(fen, words)
 except Refusal:
  return False
 usual_moves, _, _ = yield from resolve(START, words)
 return len(moves) >= max(1, len(usual_moves))


def _resolve(start, words, first_rank) :




 readings = [(start, [])]
 for index, word in enumerate(words):
  if index % 20 == 19:
   yield index / len(words)
  _, moves_so_far = readings[0]
  written = read_written(word)
  if written is None:
   return moves_so_far, "not_a_move"
  options = [
  (board, moves, move)
  for board, moves in readings
  for move in written.matching_moves(board, first_rank)
  ]
  if not options:
   return moves_so_far, "no_such_move"
  readings = []
  for board, moves, move in options:
   after = Board(board.pieces[:], board.side) if len(options) > 1 else board
   after.make(move)
   readings.append((after, moves + [move]))
  if len(readings) > _MOST_READINGS:
   break
 _, moves = readings[0]
 if len(readings) > 1:
  for ply, move in enumerate(moves):
   if any(other[ply] != move for _, other in readings):
    return moves[:ply], "ambiguous"
 return moves, ""
`,
"more_games/xiangqi/records/scanner.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.jobs import finish
from more_games.xiangqi.fen import START
from more_games.xiangqi.records import prose, words
from more_games.xiangqi.records.document import as_comment
from more_games.xiangqi.records.entities import without_entities
from more_games.xiangqi.records.headers import (
begins_tag,
cut_position,
cut_tag,
has_labelled_moves,
read_header,
without_caption,
)
from more_games.xiangqi.records.line_sorter import LineSorter
from more_games.xiangqi.records.note_ends import cut_after_notes
from more_games.xiangqi.records.raw_game import RawGame
from more_games.xiangqi.records.resolving import is_start_of, resolve
from more_games.xiangqi.records.words import RESULT_OF
from more_games.xiangqi.texts import TEXTS






DEEPEST_VARIATION = 50
_BRACKETS = "{}()（）;"


class Scanner:


 def __init__(self) :
  self.whole_games = []
  self._game = RawGame()
  self._sorter = LineSorter(self._game)
  self._line_number = 0
  self._opened_on = 0
  self._depth = 0
  self._open_tag = ""
  self._comment = None
  self._variation = []
  self._known = {}

 def games(self) :
  self._next_game()
  if not self.whole_games:
   raise TEXTS.refusal("no_game")
  return self.whole_games

 def scan_line(self, line) :

  self._line_number += 1
  if self._can_skip(line) or self._add_known(line):
   return
  line = self._join_tag(without_entities(line).replace("\\ufeff", "").strip())
  if self._comment is not None and (tag := cut_tag(line)):
   name, _, _ = tag
   if name.lower() in self._game.tags or name.lower() in ("event", "game"):
    self._next_game()
  if self._comment is None:
   while tag := cut_tag(line):
    name, value, line = tag
    is_late_fen = name.lower() == "fen" and not self._game.has_ended
    if not (is_late_fen and (yield from self._join_position(value))):
     self._tag(name, value)
    if line:
     yield 0
   line = yield from self._take_position(self._take_header(line))
  yield from self._scan_text(line)

 def _scan_text(self, line) :
  if self._is_in_brackets():
   yield from self._scan_moves(line)
   return
  for index, part in enumerate(cut_after_notes(line)):
   if part and self._is_in_brackets():
    yield from self._scan_moves(part)
   elif part:
    yield from self._scan_lines(self._sorter.take(self._line_number, part))
   if index:
    yield 0

 def _is_in_brackets(self) :
  return self._comment is not None or self._depth > 0

 def _scan_lines(self, lines) :
  for line in lines:
   if self._takes_moves_from(line):
    yield from self._scan_moves(line)

 def _can_skip(self, line) :
  if not self._game.is_hopeless() or self._is_in_brackets() or self._open_tag:
   return False
  line = line.strip()
  may_begin_game = line.startswith(("[", "1.", "1、", "１．")) or "/" in line
  return not (may_begin_game or read_header(line) or line.rpartition(" ")[2] in RESULT_OF)

 def _add_known(self, line) :

  game = self._game
  found = line.split(None, 400)
  if game.has_ended or self._is_in_brackets() or self._open_tag or not self._sorter.is_idle():
   return False
  moves = []
  for word in found:
   if word not in self._known:
    return False
   moves += self._known[word]
  if not (game.words and found) or found[0].startswith("1."):
   return not found
  game.words += moves
  return True

 def _join_tag(self, line) :

  start = self._open_tag
  self._open_tag = ""
  if start and (begins_tag(line) or words.leading_number(line) or len(start) > 1000):
   self._game.fail("open_tag", self._opened_on)
  elif start:
   line = start + " " + line
  if self._comment is None and begins_tag(line) and not cut_tag(line):
   if not start:
    self._opened_on = self._line_number
   self._open_tag = line
   line = ""
  return line

 def _take_header(self, line) :

  game = self._game
  tags = [] if self._depth else read_header(line)
  if not (self._depth or game.has_ended) and has_labelled_moves(line):
   game.labelled_on = game.labelled_on or self._line_number
   if game.has_begun or any(name.lower() in game.tags for name, _ in tags):
    return line
  if tags and not cut_position(line)[1]:
   name, value = tags[0]
   is_under_way = game.has_begun and not game.has_ended and line[0] > "~"
   if name == "Result" and game.has_begun and "result" not in game.tags:
    game.set_tag(name, value)
   elif is_under_way and name not in game.names[:1] + ["Title", "Event"]:
    return line
   else:
    for name, value in tags:
     self._tag(name, value)
   return ""
  line = without_caption(line).replace("position startpos moves ", "")
  return line.replace("START{", " ").replace("START {", " ").replace("}END", " * ").strip()

 def _take_position(self, line) :

  before, fen, after = cut_position(line)
  if not fen:
   return line
  has_own_moves = words.has_moves(after)
  if not has_own_moves and (words.starts_with_move(before) or words.leading_number(before)):
   yield from self._scan_text(before.strip("|"))
   before = ""
  title = before.strip("|:=,\\t ").replace("|", " ")
  title = "" if "fen" in title.lower()[-4:] else title
  is_own_row = has_own_moves or "|" in before
  if is_own_row or self._game.words:
   yield from self._scan_lines(self._sorter.release())
  if is_own_row or not (yield from self._join_position(fen)):
   if title and self._game.has_begun and not (self._game.has_ended or is_own_row):
    return line
   self._tag("FEN", fen)
  if title and "title" not in self._game.tags:
   self._game.set_tag("Title", title)
  return after

 def _join_position(self, fen) :

  game = self._game
  if "fen" in game.tags or not (game.words and (yield from is_start_of(fen, game.words))):
   return False
  game.set_tag("FEN", fen)
  game.has_ended = True
  game.has_late_fen = True
  return True

 def _hand_on_late_fens(self, game) :

  for earlier in reversed(self.whole_games):
   if "fen" in game.tags or not earlier.has_late_fen:
    return
   _, fault, _ = finish(resolve(START, earlier.words))
   if fault or not finish(is_start_of(earlier.tags["fen"], game.words)):
    return
   game.set_tag("FEN", earlier.take_late_fen())
   game = earlier

 def _tag(self, name, value) :
  game = self._game
  if game.has_begun or self._depth or name.lower() in game.tags:
   self._next_game()
  self._game.set_tag(name, value)

 def _takes_moves_from(self, line) :

  game = self._game
  number = words.leading_number(line)
  if words.is_divider(line):
   if game.words:
    game.has_ended = True
   return False
  if number or (game.has_ended and self._begins_with_move(line)):
   is_first = number == 1 or not (number or game.first_number)
   if is_first and (game.has_ended or len(game.words) > 1):
    self._next_game()
   game = self._game
   if number == (game.number_due() or 1):
    game.labelled_on = 0
   game.has_ended = False
   if not game.first_number and not game.words:
    game.first_number = number
  elif line[0] != "{" and (game.has_ended or words.is_prose(prose.without_label(line))):
   if line in RESULT_OF:
    game.set_result(RESULT_OF[line])
   else:
    self._sorter.add_note(line)
   return False
  return True

 def _begins_with_move(self, line) :

  if words.starts_with_move(line):
   return True
  is_attempt = prose.is_attempt(line.split()[0])
  return is_attempt and not self._game.first_number and words.has_moves(line)

 def _scan_moves(self, line) :
  line = line.replace("\\x00", "")
  for char in _BRACKETS:
   line = line.replace(char, "\\x00" + char + "\\x00")
  parts = [part for part in line.split("\\x00") if part]
  note_end = 0
  for index, part in enumerate(parts):
   if index < note_end:
    continue
   if self._comment is not None:
    self._add_to_comment(self._comment, part)
   elif part == ";":
    self._add_note(as_comment("".join(parts[index + 1 :])))
    break
   elif part in _BRACKETS:
    follows_number = index > 0 and parts[index - 1][-1].isdigit()
    self._bracket(part, follows_number)
   elif self._depth:
    self._variation.append(part)
   elif note := (yield from self._add_words(part)):
    note_end = self._add_remark(note, parts, index + 1)
   if index % 100 == 99:
    yield 0
  if self._comment is not None:
   self._comment.append("\\n")
  elif self._depth:
   self._variation.append(" ")

 def _add_to_comment(self, comment, part) :
  if part == "}":
   self._comment = None
   self._add_note(as_comment("".join(comment)))
   return

  if part == "{" and not self._game.fault and words.has_moves("".join(comment[-200:])[-400:]):
   self._game.fail("open_comment", self._opened_on)
  comment.append(part)

 def _add_note(self, note) :
  if self._depth:
   self._variation.append(note)
  else:
   self._game.add_note(note)

 def _bracket(self, char, follows_number) :
  if not self._depth:
   self._opened_on = self._line_number
  if char == "{":
   self._comment = []
  elif char in "(（":
   self._depth += 1
   self._variation.append("(")
   if self._depth > DEEPEST_VARIATION:
    self._game.fail("too_deep", self._line_number)
  elif char != "}" and self._depth:
   self._depth -= 1
   self._variation.append(")")
   if not self._depth:
    self._game.add_note("".join(self._variation))
    self._variation = []
  elif not (self._game.has_ended or (follows_number and char != "}")):
   self._game.fail("stray_bracket", self._line_number)

 def _add_words(self, text) :

  found = words.split_words(text)
  for index, word in enumerate(found):
   if index % 100 == 99 or len(word) > 100:
    yield 0
   if self._game.has_ended and word.startswith("1.") and self._game.words:
    self._next_game()
   game = self._game
   if game.is_hopeless() and word not in RESULT_OF:
    continue
   if word in self._known and game.words and not game.has_ended:
    game.words += self._known[word]
    continue
   pieces = words.pieces_of(word)
   if word[0] != "１" and (not pieces or (len(pieces) == 1 and words.is_move(word))):
    self._known[word] = pieces
   elif index and self._is_aside(word, found[index - 1]):
    return words.text_from(text, index, 0)
   for piece in pieces:
    if piece[0] in "{$":
     game.add_note(piece)
    elif piece in RESULT_OF:
     game.set_result(RESULT_OF[piece])
     if game.words or piece[0] <= "~":
      game.has_begun = game.has_ended = True
    elif note := self._note_at(piece, text, found, index):
     return note
    else:
     game.add_word(piece)
  return ""

 def _is_aside(self, word, word_before) :

  game = self._game
  if not prose.may_talk_of_its_move(word):
   return False
  has_number = words.without_number(word) != word or not words.pieces_of(word_before)
  lacks_number = bool(game.first_number) and game.is_round_over() and not has_number
  return lacks_number or prose.is_out_of_turn(words.pieces_of(word)[0], game.words)

 def _note_at(self, piece, text, found, index) :

  if words.is_move(piece):
   return ""
  game = self._game
  is_remark = game.has_ended or words.is_remark(piece) or prose.is_short_remark(piece)
  ahead = found[index + 1 : index + 40]
  is_last_remark = is_remark and not any(words.is_move(word) for word in ahead)

  if not is_last_remark and (piece[0] <= "~" or game.slips):
   return ""
  rest = words.text_from(text, index, len(found[index]) - len(piece))
  return rest if is_last_remark or prose.is_sentence(rest) else ""

 def _add_remark(self, note, parts, start) :

  end = start
  if prose.is_sentence(note + "".join(parts[start : start + 20]).partition("{")[0]):
   while end < len(parts) and parts[end] != "{":
    end += 1
  self._sorter.add_note(note + "".join(parts[start:end]))
  return end

 def _next_game(self) :
  finish(self._scan_lines(self._sorter.release()))
  game = self._game
  if self._open_tag:
   self._game.fail("open_tag", self._opened_on)
  if self._comment is not None or self._depth:
   rest = "".join(self._variation + (self._comment or []))
   game.add_note(as_comment(rest))
   if not game.has_ended or words.has_moves(rest):
    self._game.fail("open_comment", self._opened_on)
  if game.labelled_on:
   game.fault, game.fault_line = "labelled_move", game.labelled_on
  if game.words or game.fault or "fen" in game.tags or len(game.tags) > 1:
   self._hand_on_late_fens(game)
   self.whole_games.append(game)
  self._game = RawGame()
  self._sorter.begin(self._game)
  self._open_tag = ""
  self._comment = None
  self._depth = 0
  self._variation = []
`,
"more_games/xiangqi/records/variations.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import BLACK, GENERAL, RED, Board, move_name
from more_games.xiangqi.fen import kind_of, write_placement
from more_games.xiangqi.notation import read_written
from more_games.xiangqi.records.document import as_comment
from more_games.xiangqi.records.words import RESULT_OF, pieces_of, split_words






def in_iccs(move) :
 return f"{move[:2]}-{move[2:]}".upper()


def rewrite_variation(text, game, first_rank) :

 board = Board(game.board.pieces[:], game.board.side)
 lines = []
 ply = len(game.played)
 written = []
 needs_number = True
 for count, token in enumerate((yield from _tokens(text))):
  if token == "(":
   if lines and not lines[-1]:
    return as_comment(text)
   if lines:
    board.unmake(*lines[-1][-1])
    ply -= 1
   lines.append([])
  elif token == ")":
   closed = lines.pop()
   if not closed:
    return as_comment(text)
   for made in reversed(closed):
    board.unmake(*made)
   ply -= len(closed) - 1
   if lines:
    replaced, _ = lines[-1][-1]
    board.make(replaced)
  elif token[0] not in "{$":
   reading = read_written(token)
   moves = reading.matching_moves(board, first_rank) if reading else []
   if len(moves) != 1:
    return as_comment(text)
   if needs_number or board.side != BLACK:
    written.append(f"{game.move_number(ply)}{'...' if board.side == BLACK else '.'}")
   lines[-1].append((moves[0], board.make(moves[0])))
   ply += 1
   written.append(in_iccs(move_name(moves[0])))
  needs_number = token[0] in "{$()"
  if needs_number:
   written.append(token)
  if count % 50 == 49:
   yield 0
 return " ".join(written)


def _tokens(text) :
 tokens = []
 for index, part in enumerate(text.replace("}", "{").split("{")):
  if index % 2:
   tokens.append("{" + part + "}")
   continue
  for count, word in enumerate(split_words(part.replace("(", " ( ").replace(")", " ) "))):
   tokens += ["{" + p + "}" if p in RESULT_OF else p for p in pieces_of(word)]
   if count % 200 == 0:
    yield 0
 return tokens


class Node:


 def __init__(self, move = "", comment = "") :
  self.move = move
  self.comment = comment
  self.replies = []


def write_tree(root, points, is_blacks_turn = False) :

 pieces = [0] * 90
 for index, point in enumerate(points):
  if point:
   kind = kind_of("RNBAKABNRCCPPPPP"[index % 16])
   side = RED if index < 16 else BLACK
   file, rank = ord(point[0]) - ord("a"), int(point[1])
   pieces[rank * 9 + file] = side | kind

 if root.replies:
  is_black = root.replies[0].move[:2] in points[16:]
 else:
  checked = _side_in_check(pieces)
  is_black = checked == BLACK if checked else is_blacks_turn
 written = [f'[FEN "{write_placement(pieces)} {"b" if is_black else "w"}"]\\n']
 written.append(root.comment or "{}")

 ahead = [root.replies]
 while ahead:
  item = ahead.pop()
  if isinstance(item, str):
   written.append(item)
  elif item:
   written += [item[0].move, item[0].comment]
   ahead.append(item[0].replies)
   for node in reversed(item[1:]):
    ahead += [")", [node], "("]
  if len(ahead) % 200 == 199 or len(written) % 500 < 2:
   yield 0
 return " ".join([text for text in written if text] + ["*\\n"])


def _side_in_check(pieces) :
 if (RED | GENERAL) not in pieces or (BLACK | GENERAL) not in pieces:
  return 0
 board = Board(pieces, RED)
 return next((side for side in (RED, BLACK) if board.in_check(side)), 0)
`,
"more_games/xiangqi/records/words.py": `

from __future__ import annotations

from gamekit.fields import whole_number
from more_games.xiangqi.notation import narrow, plain, read_written

_RESULT_WORDS = {
"1-0": "1-0 紅勝 红胜 紅方勝 红方胜 紅先勝 红先胜 先勝 先胜 黑負 黑负",
"0-1": "0-1 黑勝 黑胜 黑方勝 黑方胜 紅先負 红先负 先負 先负 紅負 红负",
"1/2-1/2": "1/2-1/2 ½-½ 和 和棋 和局 紅先和 红先和 先和",
"*": "*",
}
RESULT_OF = {word: result for result, words in _RESULT_WORDS.items() for word in words.split()}
FOOTNOTES = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳※注註"
_MARKS = "!?+-=/±∓*。" + FOOTNOTES
_BREAKS = "\\u3000\\u00a0\\u200b,，、；：\\x1a"
_DIGITS = "0123456789"
_LONGEST_WORD = 25_000


def split_words(text) :
 return _spaced(text).split()


def _spaced(text) :
 for char in _BREAKS:
  text = text.replace(char, " ")
 return text


def text_from(text, index, offset) :

 rest = _spaced(text).split(None, index)[index]
 return text[len(text) - len(rest) + offset :]


def without_number(word) :

 rest = word.lstrip(_DIGITS)
 if len(word) == 4 and word[2] == "." and word[3] in _DIGITS:
  return word
 return _strip(rest, ".…") if rest[:1] in ".…" else word


def _strip(word, chars) :

 for index, char in enumerate(word):
  if char not in chars:
   return word[index:]
 return ""


def pieces_of(word) :

 word = without_number(narrow(word[:_LONGEST_WORD]))
 if not word or word in RESULT_OF or (len(word) == 4 and word[3] in _DIGITS and word[0] > "9"):
  return [word] if word else []
 if _is_mark(word):
  return ["{" + word + "}"]
 if read_written(word):
  move = word.rstrip("!?")
  marks = word[len(move) :]
  return [move, "{" + marks + "}"] if marks else [move]
 return _unglue(word)


def _unglue(word) :
 chars = list(word)
 at = 0
 found = []
 while at < len(chars):
  ahead = "".join(chars[at : at + 12])
  if found and "." in ahead[:4] and (rest := without_number(ahead)) != ahead:
   at += len(ahead) - len(rest)
  elif size := next((n for n in (4, 5) if len(ahead) >= n and read_written(ahead[:n])), 0):
   found.append(ahead[:size])
   at += size
  elif found and ahead[0] in _MARKS:
   found.append("{" + ahead[0] + "}")
   at += 1
  else:
   break
 rest = "".join(chars[at:])
 if not rest:
  return found
 if _is_mark(rest):
  return found + ["{" + rest + "}"]
 return found + [rest] if rest in RESULT_OF or max(rest) > "~" else [word]


def _is_mark(word) :

 return not _strip(word, _MARKS) or (word[0] in "[注註" and not _strip(word, "[]注註" + _DIGITS))


def is_divider(line) :
 return not line.strip("=-_ ")


def _move_characters(word) :
 return len([char for char in plain(word) if char in "KAEHRCP+-=123456789"])


def resembles_move(word) :

 start = plain(word[:4])
 if len(start) < 3:
  return False
 if max(word[:4]) <= "~":
  has_digit = start[1] in _DIGITS or start[2] in _DIGITS
  return len(word) <= 6 and start[0] not in _DIGITS + "[(#$" and has_digit
 has_shape = start[0] in "KAEHRCP" or start[1] in "KAEHRCP+-=" or start[2] in "+-="
 is_name = word.startswith("中炮") or not start.strip("KAEHRCP")
 return has_shape and not is_name and _move_characters(word[:4]) >= 3


def is_remark(word) :

 if word[0] <= "~" or resembles_move(word):
  return False
 return len(word) > 5 or not _move_characters(word)


def is_move(word) :

 if word.startswith("中炮"):
  return False
 found = pieces_of(narrow(word[:24]).strip("()"))
 return bool(found and read_written(found[0]))


def has_moves(text) :
 return any(is_move(word) for word in split_words(text[:400]))


def starts_with_move(line) :
 words = split_words(line[:40])
 return bool(words) and is_move(words[0])


def is_prose(line) :

 words = [narrow(word) for word in split_words(line[:40])]
 if not words or line[0] in FOOTNOTES:
  return True
 first = words[0]
 is_numbered = first[0] in _DIGITS and "." in first[:4]
 is_result = first in RESULT_OF and (len(words) == 1 or first[0] in "01*")
 is_open = line.count("(") > line.count(")") and first[0] == "("
 if is_numbered or is_result or is_open or "{" in line or resembles_move(_strip(first, ".…")):
  return False
 return not has_moves(line)


def leading_number(line) :

 number, _, rest = narrow(line[:40]).replace("、", ".", 1).partition(".")
 if not whole_number(number):
  return 0
 return int(number) if starts_with_move(rest.replace("…", "").lstrip(". ")) else 0
`,
"more_games/xiangqi/records/xqf.py": `






from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.records.document import MOVES_MISSING, as_comment, as_tag
from more_games.xiangqi.records.variations import Node, write_tree
from more_games.xiangqi.texts import TEXTS




_FENCE = "\\x01"
_HEADER = 1024

_VERSION_AT = 2
_PIECES_AT = 16
_MOVER_AT = 50
_RESULT_AT = 51
_LAST_PLAIN_VERSION = 10
_PHRASE = b"[(C) Copyright Mr. Dong Shiwei.]"
_RESULTS = {1: "1-0", 2: "0-1", 3: "1/2-1/2", 4: "1/2-1/2"}

_TEXTS = (
("Title", 80, 63),
("Event", 208, 63),
("Date", 272, 15),
("Site", 288, 15),
("Red", 304, 15),
("Black", 320, 15),
("TimeControl", 336, 63),
("RedTime", 400, 15),
("BlackTime", 416, 15),
("Annotator", 464, 15),
("Author", 480, 15),
)


class _Body:


 def __init__(self, data) :
  self._data = data
  self._at = _HEADER
  self._is_plain = data[_VERSION_AT] <= _LAST_PLAIN_VERSION
  self.piece_key = self._origin_key = self._target_key = self._length_key = 0
  self._stream = [0] * 32
  if not self._is_plain:
   piece, origin, target = [54 * byte * byte + 221 for byte in data[13:16]]
   self.piece_key = (piece * data[13]) & 255
   self._origin_key = (origin * self.piece_key) & 255
   self._target_key = (target * self._origin_key) & 255
   self._length_key = (data[12] * 256 + data[13]) % 32000 + 767
   masks = [(data[12 + index] & data[3]) | data[8 + index] for index in range(4)]
   self._stream = [byte & masks[index % 4] for index, byte in enumerate(_PHRASE)]

 def read_move(self) :

  origin, target, flags, _ = self._take(4)
  length = 0
  if self._is_plain or flags & 0x20:
   length = int.from_bytes(self._take(4), "little") - self._length_key
  move = _point(origin - 24 - self._origin_key) + _point(target - 32 - self._target_key)
  node = Node(move if len(move) == 4 else "XQF?", _fenced("", self._take(length)))
  reply, choice = (0xF0, 0x0F) if self._is_plain else (0x80, 0x40)
  return node, bool(flags & reply), bool(flags & choice)

 def is_at_end(self) :
  return self._at == len(self._data)

 def is_careless(self) :

  return self._is_plain and self._data[_HEADER + 3] != 0xFF

 def _take(self, count) :
  start = self._at
  self._at = self._at + count
  if count < 0 or self._at > len(self._data):
   raise TEXTS.refusal("broken_xqf")
  return bytes(
  [(self._data[at] - self._stream[at % 32]) & 255 for at in range(start, self._at)]
  )


def _point(code) :
 file, rank = divmod(code & 255, 10)
 return "abcdefghi"[file] + str(rank) if file < 9 else ""


def _fenced(name, text) :
 text = text.replace(b"\\x00", b"").replace(_FENCE.encode(), b"")
 return _FENCE + (name.encode() + b":" + text).hex() + _FENCE if text else ""


def unpack(data) :
 if len(data) < _HEADER:
  raise TEXTS.refusal("broken_xqf")
 body = _Body(data)
 turn = body.piece_key + 1 if data[_VERSION_AT] >= 12 else 0
 codes = [data[_PIECES_AT + (index - turn) % 32] for index in range(32)]
 points = [_point(code - body.piece_key) for code in codes]
 root, has_reply, _ = body.read_move()

 is_in_doubt = has_reply and body.is_at_end() and body.is_careless()
 waiting = [root] if has_reply and not is_in_doubt else []
 while waiting:
  parent = waiting.pop()
  node, has_reply, has_choice = body.read_move()
  parent.replies.append(node)
  if has_choice:
   waiting.append(parent)
  if has_reply:
   waiting.append(node)
  yield 0
 tags = [_fenced(name, data[at + 1 : at + 1 + min(data[at], room)]) for name, at, room in _TEXTS]
 tags.append(as_tag("Result", _RESULTS.get(data[_RESULT_AT], "*")))
 if is_in_doubt:
  tags.append(as_tag(*MOVES_MISSING))
 moves = yield from write_tree(root, points, is_blacks_turn=data[_MOVER_AT] == 1)
 parts = "\\n".join(tags + [moves]).split(_FENCE)
 return _FENCE.encode().join(
 [bytes.fromhex(part) if index % 2 else part.encode() for index, part in enumerate(parts)]
 )


def quote_texts(unpacked) :
 parts = unpacked.split(_FENCE)
 for index in range(1, len(parts), 2):

  name, _, text = parts[index].partition(":")
  text = text[:-1] if text.endswith("\\ufffd") else text
  parts[index] = as_tag(name, text) if name else as_comment(text)
 return "".join(parts)
`,
"more_games/xiangqi/repetition.py": `

from __future__ import annotations

from more_games.xiangqi.board import (
BLACK,
BOTH,
CANNON,
CHARIOT,
GENERAL,
HORSE,
KIND,
RED,
SOLDIER,
Board,
home_rank,
)

_IDLE, _CHASE, _CHECK = range(3)


def offender(board, cycle) :

 loser, _ = judge(board, cycle)
 return loser


def judge(board, cycle) :




 checks = {RED: True, BLACK: True}
 chased = {side: set(board.points[side ^ BOTH]) for side in (RED, BLACK)}
 for move in cycle:
  side = board.side
  origin, target = move >> 7, move & 127
  captures = [(m >> 7, m & 127) for m in board.moves(quiet=False)]
  old = [(target if hunter == origin else hunter, prey) for hunter, prey in captures]
  board.make(move)
  checks[side] = checks[side] and board.in_check(side ^ BOTH)
  if chased[side]:
   threats = _threats(board, side)
   chased[side] &= {prey for hunter, prey in threats if (hunter, prey) not in old}
  chased[side ^ BOTH] = {target if p == origin else p for p in chased[side ^ BOTH]}
 red = _conduct(checks[RED], chased[RED])
 black = _conduct(checks[BLACK], chased[BLACK])
 if red == black:
  return 0, ""
 loser = RED if red > black else BLACK
 offence = "check" if _CHECK in (red, black) else "chase"
 return loser, offence


def _conduct(always_checks, always_chased) :
 if always_checks:
  return _CHECK
 return _CHASE if always_chased else _IDLE


def _threats(board, side) :

 to_move = board.side
 board.side = side
 threats = [(m >> 7, m & 127) for m in board.moves(quiet=False) if _is_chase(board, m)]
 board.side = to_move
 return threats


def _is_chase(board, capture) :
 origin, target = capture >> 7, capture & 127
 hunter, prey = board.pieces[origin] & KIND, board.pieces[target] & KIND
 if hunter in (GENERAL, SOLDIER) or prey == GENERAL:
  return False
 if prey == SOLDIER and home_rank(target, board.side ^ BOTH) < 5:
  return False
 if not board.is_safe(capture):
  return False
 if prey == CHARIOT and hunter in (HORSE, CANNON):
  return True
 if hunter == prey and _can_capture_first(board, target, origin):
  return False
 captured = board.make(capture)
 is_protected = any((m & 127) == target and board.is_safe(m) for m in board.moves(quiet=False))
 board.unmake(capture, captured)
 return not is_protected


def _can_capture_first(board, prey, hunter) :

 board.side ^= BOTH
 is_mutual = ((prey << 7) | hunter) in board.legal_moves([prey])
 board.side ^= BOTH
 return is_mutual
`,
"more_games/xiangqi/search.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.seeded import Random
from more_games.xiangqi.board import (
BOTH,
CANNON,
CHARIOT,
GENERAL,
HORSE,
KIND,
POINTS,
RED,
in_palace,
)
from more_games.xiangqi.core import MOVE_LIMIT
from more_games.xiangqi.evaluation import piece_values
from more_games.xiangqi.repetition import offender







MATE = 30_000
_MATE_ZONE = MATE - 200
_FOUL = 20_000
_DEEPEST = 36
_TEMPO = 10
_EXACT, _AT_LEAST, _AT_MOST = range(3)


def _zobrist_keys() :
 random = Random(1)
 return [[random.below(1 << 30) for _ in POINTS] for _ in range(24)]


def _bears_on(general, point) :
 ranks, files = abs(general // 9 - point // 9), abs(general % 9 - point % 9)
 return ranks * files <= 2


_KEYS = _zobrist_keys()
_TURN_KEY = _KEYS[0][0]

_NEAR = [[_bears_on(g, point) for point in POINTS] if in_palace(g) else [] for g in POINTS]


class _OutOfTime(Exception):
 pass


class Search:


 def __init__(self, game, is_time_up) :
  self.nodes = 0
  self.depth = 0
  self.score = 0
  self._board = board = game.board
  self._is_time_up = is_time_up
  self._values = piece_values(board.pieces)
  self._table = {}
  self._killers = [0] * (_DEEPEST + 2)
  self._history = [0] * (90 << 7)
  self._quiet_plies = game.quiet_plies()

  recent = game.played[max(0, len(game.played) - self._quiet_plies) :]
  self._moves = [move for move, _ in recent]
  for move in reversed(self._moves):
   board.unmake(move, 0)
  self._keys = [self._key()]
  self._checks = [game.in_check()]
  for move in self._moves:
   board.make(move)
   self._keys.append(self._key())
   self._checks.append(game.in_check())

 def best_move(self, deepest, bonuses) :

  board = self._board
  balance = sum(
  self._values[piece][point] * (1 if piece & board.side else -1)
  for point, piece in enumerate(board.pieces)
  )
  moves = self._ordered(sorted(bonuses), 0, 0)
  try:
   for depth in range(1, min(deepest, _DEEPEST) + 1):
    alpha = -MATE - 1
    for index, move in enumerate(moves[:]):
     bonus = bonuses[move] if abs(alpha) < _MATE_ZONE or not index else 0
     floor = alpha - bonus
     score = floor + 1
     if index:
      score = self._try(move, depth, floor, floor + 1, balance, 0, 0)
     if score > floor:
      score = self._try(move, depth, floor, MATE, balance, 0, 0)
     if score > floor:
      alpha = self.score = score if abs(score) > _MATE_ZONE else score + bonus
      moves.remove(move)
      moves.insert(0, move)
     if depth > 2:
      yield depth / deepest
    self.depth = depth

    if len(moves) == 1 or MATE - abs(alpha) + 2 <= depth or alpha == MATE - 1:
     break
  except _OutOfTime:
   pass
  return moves[0]

 def _key(self) :
  key = 0 if self._board.side == RED else _TURN_KEY
  for point, piece in enumerate(self._board.pieces):
   if piece:
    key ^= _KEYS[piece][point]
  return key

 def _try(
 self, move, depth, alpha, beta, balance, ply, cut
 ) :




  board = self._board
  origin, target = move >> 7, move & 127
  side = board.side
  piece = board.pieces[origin]
  captured = board.make(move)
  near = _NEAR[board.generals[side]]
  if (self._checks[-1] or near[origin] or near[target]) and board.in_check(side):
   board.unmake(move, captured)
   return -MATE - 2
  near = _NEAR[board.generals[side ^ BOTH]]
  check = (near[origin] or near[target]) and board.in_check(side ^ BOTH)
  if check:
   cut = 0
  elif cut >= depth and depth > 0:
   board.unmake(move, captured)
   return alpha
  values = self._values[piece]
  keys = _KEYS[piece]
  balance += values[target] - values[origin]
  key = self._keys[-1] ^ keys[origin] ^ keys[target] ^ _TURN_KEY
  quiet_plies = self._quiet_plies
  if captured:
   balance += self._values[captured][target]
   key ^= _KEYS[captured][target]
  self._quiet_plies = 0 if captured else quiet_plies + 1
  self._keys.append(key)
  self._checks.append(check)
  self._moves.append(move)
  self.nodes += 1
  if (self.nodes & 127) == 0 and self.depth and self._is_time_up():
   raise _OutOfTime

  if not (check and depth > 0 and ply < 2 * self.depth + 2):
   depth -= 1
  score = -self._search(depth - cut, -beta, -alpha, -balance, ply + 1)
  if cut and score > alpha:
   score = -self._search(depth, -beta, -alpha, -balance, ply + 1)
  self._keys.pop()
  self._checks.pop()
  self._moves.pop()
  self._quiet_plies = quiet_plies
  board.unmake(move, captured)
  return score

 def _search(self, depth, alpha, beta, balance, ply) :
  key = self._keys[-1]
  check = self._checks[-1]
  if self._quiet_plies > 3 and self._keys.index(key) < len(self._keys) - 1:
   verdict = self._judge_repetition(ply)
   if verdict is not None:
    return verdict
  if self._quiet_plies >= MOVE_LIMIT and self._board.legal_moves():
   return 0
  if ply >= _DEEPEST or alpha >= MATE - ply:
   return min(balance, alpha) if ply < _DEEPEST else balance
  if depth <= 0 and not check:
   return self._quiesce(alpha, beta, balance, ply)

  is_narrow = beta - alpha == 1
  first = 0
  entry = self._table.get(key)
  if entry and entry[0] == balance:
   _, known_depth, bound, score, first = entry
   if (
   is_narrow
   and known_depth >= depth
   and bound != (_AT_MOST if score >= beta else _AT_LEAST)
   ):
    return score
  may_prune = is_narrow and not check and abs(beta) < _FOUL // 2

  if may_prune and balance >= beta and (ply > 1 or self.depth > 2) and self._has_fighters():
   if depth <= 2 and balance - 160 * depth >= beta and ply > 2:
    return beta
   if depth > 1 and self._moves[-1] and self._pass(depth, beta, balance, ply) >= beta:
    return beta

  pieces = self._board.pieces
  floor = alpha
  is_hopeless = may_prune and depth <= 2 and balance + 90 * depth <= alpha
  best = -MATE + ply
  best_move = 0
  tried = 0
  for move in self._ordered(self._board.moves(), first, self._killers[ply]):
   cut = 0
   if tried and not check and not pieces[move & 127]:
    if is_hopeless or (may_prune and depth <= 2 and tried > 6 + 6 * depth):
     cut = depth
    elif depth > 2 and tried > 2 and abs(alpha) < _MATE_ZONE:
     cut = 2 if tried > 9 and depth > 3 and is_narrow else 1
   score = self._try(move, depth, alpha, alpha + 1 if tried else beta, balance, ply, cut)
   if score < -MATE:
    continue
   if tried and alpha < score < beta:
    score = self._try(move, depth, alpha, beta, balance, ply, 0)
   tried += 1
   best = max(best, score)
   if score > alpha:
    alpha = score
    best_move = move
   if score >= beta:
    if not pieces[move & 127]:
     self._killers[ply] = move
     self._history[move] += depth * depth
    break
  if best >= beta:
   bound = _AT_LEAST
  elif best > floor:
   bound = _EXACT
  else:
   bound = _AT_MOST

  known_depth = depth if abs(best) < _FOUL // 2 else -_DEEPEST
  self._table[key] = (balance, known_depth, bound, best, best_move or first)
  return best

 def _quiesce(self, alpha, beta, balance, ply) :

  best = balance + _TEMPO
  if best >= beta:
   return best
  pieces = self._board.pieces
  values = self._values
  for move in self._ordered(self._board.moves(quiet=False), 0, 0):
   if balance + values[pieces[move & 127]][move & 127] + 80 > alpha:
    best = max(best, self._try(move, 0, max(alpha, best), beta, balance, ply, 0))
    if best >= beta:
     break
   else:
    best = max(best, alpha)
  return best

 def _pass(self, depth, beta, balance, ply) :

  quiet_plies = self._quiet_plies
  self._quiet_plies = 0
  self._board.side ^= BOTH
  self._keys.append(self._keys[-1] ^ _TURN_KEY)
  self._checks.append(False)
  self._moves.append(0)
  score = -self._search(depth - 3, -beta, 1 - beta, -balance, ply + 1)
  self._keys.pop()
  self._checks.pop()
  self._moves.pop()
  self._board.side ^= BOTH
  self._quiet_plies = quiet_plies
  return score

 def _has_fighters(self) :

  pieces = self._board.pieces
  side = self._board.side
  return (side | CHARIOT) in pieces or (side | CANNON) in pieces or (side | HORSE) in pieces

 def _ordered(self, moves, first, killer) :

  pieces = self._board.pieces
  values = self._values
  history = self._history
  ranked = []
  for move in moves:
   prey = pieces[move & 127]
   if move == first:
    rank = 60_000
   elif prey:
    hunter = pieces[move >> 7]
    risk = 0 if (hunter & KIND) == GENERAL else values[hunter][move >> 7] >> 3
    rank = 50_000 + values[prey][move & 127] - risk
   else:
    rank = 45_000 if move == killer else min(history[move], 40_000)
   ranked.append((rank << 14) | move)
  ranked.sort(reverse=True)
  return [entry & 16383 for entry in ranked]

 def _judge_repetition(self, ply) :

  now = len(self._keys) - 1
  for start in range(now - 4, max(0, now - self._quiet_plies) - 1, -2):
   if self._keys[start] == self._keys[now]:
    break
  else:
   return None
  if ply <= 2:
   loser = offender(self._board, self._moves[start:])
   if not loser:
    return 0
   return -_FOUL if loser == self._board.side else _FOUL
  they_check = all(self._checks[index] for index in range(start + 2, now + 1, 2))
  we_check = all(self._checks[index] for index in range(start + 1, now, 2))
  if they_check == we_check:
   return 0
  return _FOUL if they_check else -_FOUL
`,
"more_games/xiangqi/state.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit import texts
from gamekit.fields import write_flag
from gamekit.language import Phrase
from gamekit.recording import PERSON
from gamekit.saving.record import SEEN
from gamekit.state import BRIEF, Task
from more_games.xiangqi.board import BLACK, RED, move_name
from more_games.xiangqi.core import find_fault
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import OPPONENTS, SIDES, Match, read_match
from more_games.xiangqi.status import describe, describe_choice, waiting_key
from more_games.xiangqi.study import StudyState
from more_games.xiangqi.texts import TEXTS









CHOICES = {"pieces": ("chinese", "western"), "notation": ("chinese", "wxf")}
_REPLY_PAUSE_MS = 200


class XiangqiState(StudyState):
 save_parts = {
 "settings": (
 "pieces",
 "notation",
 "flipped",
 "two_boards",
 "usual_computer",
 "usual_opponent",
 )
 }

 def __init__(self, seed) :
  super().__init__(seed)
  self.choices = dict.fromkeys(CHOICES, "")
  self.is_flipped = self.has_two_boards = False
  self.chosen = None



 def choose(self, point) :

  board = self.match.game.board
  is_other_piece = point != self.chosen and board.pieces[point] & board.side
  last_move = self.last_move()
  if self.chosen is None and last_move and point == last_move & 127:
   return
  if self.chosen is None or is_other_piece:
   self.lift(point)
  elif point == self.chosen:
   self.let_go()
  else:
   self.drop(point)

 def lift(self, point) :
  match = self.match
  self.chosen = None
  piece = match.game.board.pieces[point]
  if not self.side_to_move():
   raise TEXTS.refusal("game_over")
  if self._is_computers_turn():
   key = waiting_key(match)
   raise (TEXTS if key == "record_ends" else texts.TEXTS).refusal(key)
  if not piece & match.side_at(match.at):
   raise TEXTS.refusal("not_your_piece" if piece else "no_piece")
  self.chosen = point

 def drop(self, point) :

  origin = self.chosen
  if origin is None or origin == point:
   return
  self.chosen = None
  if point is None:
   raise TEXTS.refusal("off_board")
  move = (origin << 7) | point
  if fault := find_fault(self.match.game.board, move):
   raise TEXTS.refusal(fault)
  self._play(move_name(move))

 def let_go(self) :
  self.chosen = None

 def new_game(self) :
  match = self.match
  computer = self.usual_computer or match.computer
  self.usual_computer = ""
  self.start_anew(Match(START, self.next_opponent(), computer))
  if computer != match.computer and self.match.opponent != "friend":
   self.notify(Phrase("own_side_again", side=Phrase(computer)), BRIEF)

 def resign(self) :
  if self.match.outcome():
   raise TEXTS.refusal("game_over")
  self.leave_record()
  self.keep_details()
  before = self.records.get(self.record.name)
  self.change_line(self.match.resign)
  self.notify(Phrase("resigned"), BRIEF, "take_back", lambda: self._take_back(before))

 def play_on(self) :
  self.leave_record()
  super().play_on()

 def open_link(self, fields) :
  is_idle = fields.has("computer") and not fields.has("opponent")
  super().open_link(fields)
  self.usual_computer = ""
  self._let_computer_try()
  if is_idle:
   self.notify(Phrase("computer_not_chosen"))

 def set_opponent(self, opponent) :
  if opponent != self.match.opponent:
   self._change_players(opponent, self.match.computer)
  self.usual_opponent = opponent

 def give_computer_red(self, has_red) :
  self.usual_computer = ""
  computer = "red" if has_red else "black"
  if computer != self.match.computer:
   self._change_players(self.match.opponent, computer)

 def set_choice(self, name, value) :
  self.choices[name] = value

 def flip(self) :
  self.is_flipped = not self.is_flipped

 def show_two_boards(self, has_two) :
  self.has_two_boards = has_two



 def status(self, say, language = "en") :

  notation = self.notation(language) if language == "zh" else ""
  message, detail = describe(self.match, say, notation)
  if self.record.is_practice() and self.match.outcome() and not self.match.tried_from:
   return message, detail + " " + say("was_practice")
  if self.chosen is None:
   return message, detail
  return message, describe_choice(self.match.game.board, self.chosen, say, notation)

 def side_to_move(self) :

  match = self.match
  board = match.game.board
  is_over = not board.legal_moves() if match.is_record() else match.outcome()
  return 0 if is_over else board.side

 def last_move(self) :
  played = self.match.game.played
  return played[-1][0] if played else 0

 def marks(self, side_to_move) :

  game = self.match.game
  last = self.last_move()
  marks = {point: "last" for point in (last >> 7, last & 127) if last}
  can_move = side_to_move and not self._is_computers_turn()
  for mark, points in (
  ("movable", game.board.points[side_to_move] if can_move else []),
  ("check", [game.board.generals[game.board.side]] if game.in_check() else []),
  ("chosen", [] if self.chosen is None else [self.chosen]),
  ("target", self._targets()),
  ):
   for point in points:
    marks[point] = marks.get(point, "") + " " + mark
  return marks

 def near_sides(self) :

  is_black = self.match.opponent != "friend" and self.match.computer == "red"
  sides = [BLACK, RED] if self.is_flipped != is_black else [RED, BLACK]
  return sides if self.has_two_boards else sides[:1]

 def notation(self, language) :
  return self.choices["notation"] or ("chinese" if language == "zh" else "wxf")

 def player_name(self, side, say) :
  is_computer = self.match.opponent != "friend" and side == self.match.computer
  return self.match.tags.get(side) or (say("computer") if is_computer else "")



 def task(self) :
  match = self.match
  if self._is_computers_turn() and not match.awaits_play_on():
   question = [match.start, match.moves, match.opponent, self.seed]
   return Task("choose_move", question, self._play, _REPLY_PAUSE_MS)
  return None if match.opponent == "friend" else Task()

 def title(self, record) :
  names = [record.value(side) for side in ("red", "black")]
  if any(names):
   return Phrase("pairing", red=names[0] or "?", black=names[1] or "?")
  if record.value("event"):
   return Phrase("named", name=record.value("event"))
  is_record = record.value("record") or record.value("result")
  opponent = "friend" if is_record else record.value("opponent")
  key = "set_up" if record.value("fen") else "usual_start"
  if record.value("tried_from"):
   key = "tried"
  if opponent != "friend" and record.standing != SEEN:
   key += "_own_side"
  side = "black" if record.value("computer") == "red" else "red"
  return Phrase(key, side=Phrase(side), opponent=Phrase("against_" + opponent))

 def ending(self, match) :
  outcome = match.final_outcome() if isinstance(match, Match) else None
  return "won_" + (outcome.winner or "nobody") if outcome else ""

 def players(self) :
  match = self.match
  return [match.opponent if match.computer_moves_at(ply) else PERSON for ply in (0, 1)]

 def adapt_old(self, record, point) :
  if source := record.value("tried_from"):
   record.source = source
   record.inherited = len(record.moves())

 def moved(self) :
  super().moved()
  self.chosen = None

 def read_match(self, fields) :
  return read_match(fields)

 def read_extras(self, fields) :
  choices = {name: fields.choice(name, values, "") for name, values in CHOICES.items()}
  is_flipped = fields.flag("flipped")
  has_two_boards = fields.flag("two_boards")
  usual_computer = fields.choice("usual_computer", SIDES, "")
  usual_opponent = fields.choice("usual_opponent", OPPONENTS, "friend")

  def put_in_force() :
   self.choices = choices
   self.usual_computer = usual_computer
   self.usual_opponent = usual_opponent
   self.is_flipped = is_flipped
   self.has_two_boards = has_two_boards

  return put_in_force

 def extra_fields(self) :
  pairs = [(name, self.choices[name]) for name in sorted(CHOICES)]
  opponent = self.next_opponent()
  return pairs + [
  ("flipped", write_flag(self.is_flipped)),
  ("two_boards", write_flag(self.has_two_boards)),
  ("usual_computer", self.usual_computer),
  ("usual_opponent", "" if opponent == self.match.opponent else opponent),
  ]

 def _change_players(self, opponent, computer) :

  match = self.match
  is_finished = bool(self.ending(match)) and not match.is_record()
  if is_finished and match.is_at_end():
   self.start_anew(Match(START, opponent, self.usual_computer or computer))
   self.usual_computer = ""
   return
  match.opponent = opponent
  match.computer = computer
  self.moved()
  if is_finished and self._is_computers_turn():
   self.play_on()
  self._let_computer_try()

 def _let_computer_try(self) :

  if self.match.is_at_end() and self._is_computers_turn():
   self.leave_record()

 def _targets(self) :
  origins = [] if self.chosen is None else [self.chosen]
  return sorted(move & 127 for move in self.match.game.board.legal_moves(origins))

 def _is_computers_turn(self) :
  return self.match.computer_moves_at(self.match.at) and not self.match.outcome()

 def _play(self, move) :
  match = self.match
  is_next_in_record = match.is_record() and match.moves[match.at : match.at + 1] == [move]
  if is_next_in_record or self.is_retracing(move):
   self.go_to(match.at + 1)
   self._let_computer_try()
  else:
   self.leave_record()
   self.change_line(self.match.play, move)

 def _take_back(self, before) :

  if before:
   self.records.remove(self.record.name)
   self.take_up(self.records.add(before))
  else:
   self.match.resigned = ""
   self.keep()
`,
"more_games/xiangqi/status.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import BLACK, BOTH, KIND, LETTERS, SIDE_NAMES, point_name
from more_games.xiangqi.match import RESULTS
from more_games.xiangqi.notation import plain, write_move








def piece_name(piece, say) :
 letter = LETTERS[piece & KIND]
 kind = say("black_" + letter if piece & BLACK and letter in "KABP" else letter)
 return say("piece", side=say(SIDE_NAMES[piece & BOTH]), kind=kind)


def describe(match, say, notation) :




 game = match.game
 outcome = match.outcome()
 side = say(SIDE_NAMES[game.board.side])
 details = []
 if game.played:
  move, captured = game.played[-1]
  details.append(
  say(
  ("took" if captured else "moved") + ("_noted" if notation else ""),
  piece=piece_name(game.board.pieces[move & 127], say),
  prey=piece_name(captured, say) if captured else "",
  origin=point_name(move >> 7),
  target=point_name(move & 127),
  side=say(SIDE_NAMES[game.board.side ^ BOTH]),
  move=_name_in(notation, match.names[match.at - 1]),
  )
  )
 if outcome:
  message = say("wins", side=say(outcome.winner)) if outcome.winner else say("draw")
  loser = say("black" if outcome.winner == "red" else "red")
  key = "lost_by_" + (outcome.offence or outcome.reason)
  is_blamed = outcome.offence or outcome.reason == "resignation"
  details.append(say(key, side=loser) if is_blamed else say(outcome.reason))
 else:
  message = say("in_check" if game.in_check() else "to_move", side=side)
  if match.computer_moves_at(match.at):
   details.append(say(waiting_key(match)))
  elif warning := repetition_warning(match, say, notation):
   details.append(warning)
  elif "result" in match.tags and not match.moves:
   details.append(say("goal", result=say("won_" + (RESULTS[match.result()] or "nobody"))))
 if match.tried_from:
  message = say("trying", message=message)
 return message, " ".join(details) or say("invitation")


def repetition_warning(match, say, notation) :
 found = None if match.is_record() else match.game.losing_repetition()
 if not found:
  return ""
 move, offence = found
 name = _name_in(notation, write_move(match.game.board, move))
 points = point_name(move >> 7) + "–" + point_name(move & 127)
 return say("beware_" + offence, move=name if notation else points)


def waiting_key(match) :
 if not match.is_at_end():
  return "looking_back"
 return "record_ends" if match.is_record() else "thinking"


def describe_choice(board, origin, say, notation) :

 moves = sorted(board.legal_moves([origin]))
 if notation:
  names = [_name_in(notation, write_move(board, move)) for move in moves]
 else:
  names = [point_name(move & 127) for move in moves]
 return say(
 ("chosen" if moves else "stuck") + ("_noted" if notation else ""),
 piece=piece_name(board.pieces[origin], say),
 origin=point_name(origin),
 targets=_list_in_chinese(names) if notation == "chinese" else ", ".join(names),
 )


def _list_in_chinese(names) :

 if not names:
  return ""
 groups = []
 for direction in "進退平":
  if numerals := [name[3] for name in names if name[2] == direction]:
   groups.append(direction + "、".join(sorted(numerals, key=plain)))
 return names[0][:2] + "，".join(groups)


def _name_in(notation, names) :
 chinese, wxf = names
 return wxf if notation == "wxf" else chinese
`,
"more_games/xiangqi/study.py": `




from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields
from gamekit.history import shared_start
from gamekit.language import Phrase, Refusal, worded
from gamekit.match_state import MatchState
from gamekit.saving.record import SEEN, fingerprint
from gamekit.saving.store import LONGEST_PART
from more_games.xiangqi.board import SIDE_NAMES
from more_games.xiangqi.match import TAGS, Match, read_match
from more_games.xiangqi.records.decoding import ENCODING_LABELS
from more_games.xiangqi.records.document import MOVES_MISSING
from more_games.xiangqi.records.open_file import OpenFile










class StudyState(MatchState):
 match: Match

 def __init__(self, seed) :
  super().__init__(seed)
  self.match = Match()
  self.file = self._file_before = OpenFile(0)
  self.usual_computer = ""
  self.usual_opponent = "friend"
  self._files_opened = 0
  self._listed = ""
  self._is_browsing = False



 def open_text(self, text) :
  from more_games.xiangqi.records.pasted import (
  is_game_code,
  )

  if is_game_code(text):
   self.open_code(text, "xiangqi")
  else:
   self._open(lambda file: file.take_text(text))

 def open_file(self, data, codecs) :
  self._open(lambda file: file.take_bytes(data, codecs))

 def choose_game(self, index) :
  self.file.choose(index)

 def set_encoding(self, encoding) :
  try:
   self.file.decode_as(encoding)
  except Refusal as cause:
   self.notify(Phrase("bad_record", cause=cause))

 def give_up_reading(self) :
  self.file.request = None
  self._refuse(Phrase("unreadable"))

 def back_to_record(self) :

  tried = self.match
  if record := self.tried_record():
   self.resume(record)
   self.match.opponent = tried.opponent
   self.match.computer = tried.computer
   self.go_to(shared_start(tried.moves, self.match.moves))

 def leave_record(self) :

  if self.match.is_record():
   self._is_browsing = False
   self.keep_guest()
   self.branch(self.match.branch(self.record.id))



 def show_answer(self, answer) :

  file = self.file
  if "game" in answer:
   self._show_game(answer["game"])
  if "error" in answer and len(file.titles) > 1:
   self.notify(Phrase("bad_one", cause=worded(answer["error"])))
  elif "error" in answer:
   self._refuse(worded(answer["error"]))
  if file.is_assumed and file is self.file:
   file.is_assumed = False
   self.notify(Phrase("assumed", name=ENCODING_LABELS[file.encoding]))
   self.notify(Phrase("other_encoding"))



 def tried_record(self) :

  if not self.match.tried_from:
   return None
  copies = self.records.copies(self.match.tried_from)
  named = [copy for copy in copies if any(copy.value(key) for key in TAGS + ("record",))]
  return named[-1] if named else None

 def listed_game(self) :

  is_refused = any(notice.text.key == "bad_one" for notice in self.notices)
  is_chosen = is_refused or self.file.is_choosing() or self._listed == self.record.id
  return self.file.index if is_chosen else -1

 def offers_encodings(self) :
  is_current = self.listed_game() >= 0 or not self.file.has_shown_a_game
  return bool(self.file.encoding) and is_current

 def heading(self) :
  tags = self.match.tags
  return " · ".join([tags[name] for name in ("event", "date") if name in tags])

 def comments(self, say) :
  document = self.match.document
  notes = document.notes_at(self.match.at) if document else []
  lines = [note[1:-1] for note in notes if note.startswith("{")]
  if any(note.startswith("(") for note in notes):
   lines.append(say("has_variation"))
  if document and document.is_cut():
   lines.append(say("notes_not_saved"))
  if document and MOVES_MISSING in document.tags:
   lines.append(say("moves_missing"))
  return "\\n".join(lines)



 def swap(self, match, record) :
  self.usual_opponent = self.next_opponent()
  super().swap(match, record)

 def next_opponent(self) :

  match = self.match
  is_study = match.is_record() or bool(match.tried_from)
  return self.usual_opponent if is_study and match.opponent == "friend" else match.opponent

 def _open(self, fill) :
  self._files_opened += 1
  if self.file.titles:
   self._file_before = self.file
  self.file = OpenFile(self._files_opened)
  try:
   fill(self.file)
   self.notify(Phrase("reading"))
  except Refusal as cause:
   self._refuse(cause)

 def _refuse(self, cause) :
  self.notify(Phrase("bad_record", cause=cause))
  if not (self.file.has_shown_a_game or self.file.encoding):
   self.file = self._file_before

 def _open_record(self, match, identity) :

  if not match.is_record():
   self.open_match(match)
   return False
  record = self.as_record(match, identity)
  keys = ("at", "opponent", "computer")
  known = [copy for copy in self.records.copies(identity) if copy.holds(record, keys)]
  self.swap(match, known[-1] if known else record)
  if not known:
   self.records.put(record, is_moved=True)
  return bool(known)

 def _show_game(self, save) :
  match = read_match(Fields(save, LONGEST_PART))
  leaving = self.match
  match.computer = leaving.computer
  if not match.moves:
   match.opponent = self.next_opponent()
   match.computer = SIDE_NAMES[match.side_at(1)]
  is_next = self.file.has_shown_a_game and self._listed == self.record.id
  browsed = self.record if is_next and self._is_browsing else None
  offer_way_back = None if is_next else self.begin_visit()
  is_known = self._open_record(match, f"{len(save)}x{fingerprint(save)}")
  if browsed and browsed.standing == SEEN and browsed.name != self.record.name:
   self.records.remove(browsed.name)
  if offer_way_back:
   offer_way_back()
  if self.match.computer != leaving.computer:
   self.usual_computer = self.usual_computer or leaving.computer
  self._listed = self.record.id
  self._is_browsing = not is_known
  self.file.has_shown_a_game = True
`,
"more_games/xiangqi/texts.py": `

from gamekit.language import Texts

_KINDS = {
"en": "These are read: PGN, WXF, XQF, DhtmlXQ, FEN, and moves as text.",
"zh": "可讀取的格式：PGN、WXF、XQF、DhtmlXQ、FEN 和文字著法。",
}

ENGLISH = {
"red": "Red",
"black": "Black",
"K": "general",
"A": "advisor",
"B": "elephant",
"N": "horse",
"R": "chariot",
"C": "cannon",
"P": "soldier",
"black_K": "general",
"black_A": "advisor",
"black_B": "elephant",
"black_P": "soldier",
"piece": "{side} {kind}",
"to_move": "{side} to move",
"in_check": "{side} to move: check!",
"wins": "{side} wins!",
"draw": "A draw",
"checkmate": "Checkmate.",
"stalemate": "Stalemate: the side with no legal move loses.",
"lost_by_check": "{side} kept checking until the position came a third time.",
"lost_by_chase": "{side} kept chasing a piece until the position came a third time.",
"beware_check": "Careful: {move} again can lose by perpetual check.",
"beware_chase": "Careful: {move} again can lose by perpetual chase.",
"repetition": "The position came a third time.",
"move limit": "100 plies passed without a capture.",
"lost_by_resignation": "{side} resigned.",
"resigned": "The game is resigned.",
"record": "That is the result in the record.",
"record_ends": "The record ends here. Under Moves, the computer can play on.",
"goal": "The record's result: {result}.",
"trying": "Tried line: {message}",
"tried": "A tried line",
"tried_own_side": "A tried line, you as {side}, {opponent}",
"has_variation": "The record has a variation here, which Export PGN keeps.",
"notes_not_saved": "This game was saved without its comments and variations. Open its file "
"again to see or export them.",
"notes_too_long": "Game {game} cannot be saved, since its comments and variations take more "
"than {limit} characters. Shorten them, or divide the game.",
"moves_missing": "The XQF file promises moves but has none, so it may be cut short.",
"own_side_again": "The computer plays {side} again, as before you opened the position.",
"computer_not_chosen": "The link's “computer” does nothing, since it is a game for two people. "
"It also needs a level, such as “opponent=hard”.",
"moved_noted": "{side}: {move}.",
"took_noted": "{side}: {move}, taking {prey}.",
"chosen_noted": "{piece} can play {targets}.",
"stuck_noted": "{piece} has no legal move.",
"invitation": "Drag a piece, or choose it and then its destination.",
"moved": "{piece} from {origin} to {target}.",
"took": "{piece} from {origin} takes {prey} on {target}.",
"chosen": "{piece} on {origin} can go to {targets}.",
"stuck": "{piece} on {origin} has no legal move.",
"destination": "legal destination",
"your_turn": "{side}: it is your turn",
"their_turn": "{side}: wait",
"off_board": "That is off the board.",
"game_over": "The game is over. Undo a move, or start a new game.",
"no_piece": "There is no piece to move there.",
"not_your_piece": "That piece belongs to the side that is not to move.",
"own_piece": "A piece of the same side stands there.",
"blocked_leg": "The horse's leg is blocked.",
"blocked_eye": "The elephant's eye is blocked.",
"generals_face": "The generals may not face each other.",
"leaves_check": "That would leave the general in check.",
"rule_K": "A general takes one straight step, and stays in the palace.",
"rule_A": "An advisor takes one diagonal step, and stays in the palace.",
"rule_B": "An elephant takes two diagonal steps, and never crosses the river.",
"rule_N": "A horse takes one straight step and then one diagonal step outward.",
"rule_R": "A chariot moves along a clear, straight line.",
"rule_C": "A cannon moves like a chariot, but captures by jumping exactly one piece.",
"rule_P": "A soldier takes one step forward or, across the river, sideways.",
"not_a_move": "“{text}” is not a move in a known notation.",
"no_such_move": "No legal move fits it.",
"ambiguous": "More than one legal move fits it.",
"fen_fields": "A FEN is one short line of up to six fields.",
"fen_ranks": "A FEN needs 10 ranks, not {count}.",
"fen_width": "Rank {rank} of the FEN needs 9 points, not {count}.",
"fen_letter": "“{text}” in the FEN is no piece.",
"fen_side": "The FEN's side to move must be w, r or b, not “{text}”.",
"fen_counters": "The FEN's last two fields must be whole numbers.",
"fen_general": "The position is impossible: each side needs a general.",
"fen_count": "The position is impossible: it has too many of “{letter}”.",
"fen_place": "The position is impossible: “{letter}” can never stand on {point}.",
"fen_check": "The position is impossible: the generals face, or the side not to move is in "
"check.",
"record_size": "A record may be 1 MB at most.",
"too_many_moves": "A game may have {limit} plies at most.",
"too_deep": "Line {line}: variations may be nested {limit} deep at most.",
"open_comment": "The comment or variation that opens on line {line} is never closed.",
"missing_move": "A move is missing before line {line}, or cannot be told from a note there.",
"unclear_line": "Line {line} may hold the game's moves or a note's. Put the note in brackets.",
"labelled_move": "The move on line {line} has a label, and cannot be told from a name or a "
"note. Remove the label before each move.",
"move_in_header": "It has no moves: “{text}” stands in a header line.",
"open_tag": "The tag on line {line} is never closed.",
"stray_bracket": "A bracket is closed on line {line} that was never opened.",
"no_game": "There is no game or position in it. " + _KINDS["en"],
"other_kind": "This kind of file is not read, be it CBR, CBL, CBF or a picture. "
+ _KINDS["en"],
"only_text": "It holds text and no position: “{text}”",
"no_pieces": "Its board is empty.",
"damaged_move": "The record is damaged or cut short there.",
"broken_xqf": "The XQF file is damaged or cut short.",
"bad_note": "“{text}” is no tag or note of a record.",
"assumed": "The moves do not tell the file's encoding, so {name} was assumed.",
"other_encoding": "If the names look wrong, choose another under Encoding.",
"bad_one": "{cause} The file's other games are in the list by the board.",
"listing": "Games found so far: {count} ({percent}%)",
"unreadable": "The file cannot be read.",
"no_encoding": "The file's encoding cannot be told. Name it, as in --encoding gbk.",
"no_detector": "The part that tells a file's encoding could not be downloaded. Go online and "
"open the file again, or paste its text.",
"bad_game": "Game {game}: {cause}",
"bad_ply": "Game {game}, move {number} for {side} ({move}): {cause}",
"bad_record": "The record cannot be opened. {cause}",
"reading": "Reading the record…",
"game_title": "Game {number}",
"pairing": "{red} – {black}",
"named": "{name}",
"usual_start": "Red against Black, {opponent}",
"usual_start_own_side": "You as {side}, {opponent}",
"set_up": "A set position, {opponent}",
"set_up_own_side": "A set position, you as {side}, {opponent}",
"won_red": "Red won",
"won_black": "Black won",
"won_nobody": "a draw",
}

CHINESE = {
"red": "紅方",
"black": "黑方",
"K": "帥",
"A": "仕",
"B": "相",
"N": "馬",
"R": "車",
"C": "炮",
"P": "兵",
"black_K": "將",
"black_A": "士",
"black_B": "象",
"black_P": "卒",
"piece": "{side}{kind}",
"to_move": "輪到{side}",
"in_check": "將軍！輪到{side}",
"wins": "{side}勝！",
"draw": "和棋",
"checkmate": "將死。",
"stalemate": "困斃：無棋可走的一方判負。",
"lost_by_check": "同一局面出現三次，{side}長將判負。",
"lost_by_chase": "同一局面出現三次，{side}長捉判負。",
"beware_check": "注意：再走{move}可能因長將判負。",
"beware_chase": "注意：再走{move}可能因長捉判負。",
"repetition": "同一局面出現三次。",
"move limit": "連續一百著沒有吃子。",
"lost_by_resignation": "{side}認輸。",
"resigned": "已認輸。",
"record": "這是棋譜記載的結果。",
"record_ends": "棋譜到此為止。按「從這裡繼續」，電腦就會接著走。",
"goal": "棋譜記載的結果：{result}。",
"trying": "試走：{message}",
"tried_own_side": "試走的變化，你執{side}，{opponent}",
"tried": "試走的變化",
"back_to_record": "回到棋譜",
"comments": "註解",
"encoding": "編碼",
"has_variation": "棋譜在此有變著，匯出 PGN 時會保留。",
"notes_not_saved": "本局儲存時未包含註解和變著。請再開啟檔案以查看或匯出。",
"notes_too_long": "第 {game} 局的註解和變著超過 {limit} 個字元，無法儲存。請縮短或分成幾局。",
"moves_missing": "這個 XQF 檔案標示有著法，卻沒有任何著法，可能不完整。",
"own_side_again": "電腦恢復執{side}，與開啟局面之前相同。",
"computer_not_chosen": "這是雙人對局，所以連結中的「computer」沒有作用。"
"還需要指定難度，例如「opponent=hard」。",
"moved_noted": "{side}：{move}。",
"took_noted": "{side}：{move}，吃掉{prey}。",
"chosen_noted": "{piece}可走：{targets}。",
"stuck_noted": "{piece}沒有合法著法。",
"invitation": "拖曳棋子，或先選棋子再選落點。",
"moved": "{piece}從 {origin} 走到 {target}。",
"took": "{piece}從 {origin} 到 {target} 吃掉{prey}。",
"chosen": "{origin} 的{piece}可以走到 {targets}。",
"stuck": "{origin} 的{piece}沒有合法著法。",
"destination": "可走的落點",
"your_turn": "{side}：輪到你了",
"their_turn": "{side}：請稍候",
"off_board": "那裡在棋盤之外。",
"game_over": "棋局已結束。請悔棋或開新局。",
"no_piece": "那裡沒有可走的棋子。",
"not_your_piece": "還沒輪到這一方走棋。",
"own_piece": "那裡有己方的棋子。",
"blocked_leg": "蹩馬腿。",
"blocked_eye": "塞象眼。",
"generals_face": "將帥不能照面。",
"leaves_check": "這樣走己方會被將軍。",
"rule_K": "將帥每次直走一步，不能出九宮。",
"rule_A": "士每次斜走一步，不能出九宮。",
"rule_B": "象走田字，不能過河。",
"rule_N": "馬走日字。",
"rule_R": "車走直線，不能越子。",
"rule_C": "炮的走法與車相同，吃子時必須恰好隔一子。",
"rule_P": "兵卒每次前進一步，過河後也可橫走。",
"not_a_move": "「{text}」不是可辨識的著法。",
"no_such_move": "沒有相符的合法著法。",
"ambiguous": "相符的合法著法不只一種。",
"fen_fields": "FEN 是一行短文字，最多六個欄位。",
"fen_ranks": "FEN 應有 10 列，而不是 {count} 列。",
"fen_width": "FEN 的第 {rank} 列應有 9 個點，而不是 {count} 個。",
"fen_letter": "FEN 中的「{text}」不是棋子。",
"fen_side": "FEN 的走棋方必須是 w、r 或 b，而不是「{text}」。",
"fen_counters": "FEN 的最後兩個欄位必須是整數。",
"fen_general": "這個局面不可能出現：雙方都必須有將帥。",
"fen_count": "這個局面不可能出現：「{letter}」太多。",
"fen_place": "這個局面不可能出現：「{letter}」到不了 {point}。",
"fen_check": "這個局面不可能出現：將帥照面，或非走棋方正被將軍。",
"record_size": "棋譜最大為 1 MB。",
"too_many_moves": "一局最多 {limit} 著。",
"too_deep": "第 {line} 行：變著最多巢狀 {limit} 層。",
"open_comment": "從第 {line} 行開始的註解或變著沒有結束。",
"missing_move": "第 {line} 行之前缺少一著，或該著與註解無法區分。",
"unclear_line": "無法判斷第 {line} 行是棋局的著法還是註解。請把註解放進括號。",
"move_in_header": "其中沒有著法：「{text}」寫在標頭行裡。",
"labelled_move": "第 {line} 行的著法前面有「紅方：」之類的字，"
"無法與姓名或註解區分。請把這些字刪去。",
"open_tag": "第 {line} 行的標籤沒有結束。",
"stray_bracket": "第 {line} 行有多餘的右括號。",
"no_game": "其中沒有棋局或局面。" + _KINDS["zh"],
"other_kind": "不支援這類檔案（如 CBR、CBL、CBF 或圖片）。" + _KINDS["zh"],
"only_text": "其中只有文字，沒有局面：「{text}」",
"no_pieces": "棋盤上沒有棋子。",
"damaged_move": "棋譜在此處損壞或不完整。",
"broken_xqf": "XQF 檔案已損壞或不完整。",
"bad_note": "「{text}」不是棋譜的標籤或註解。",
"assumed": "無法從著法判斷檔案的編碼，暫以 {name} 讀取。",
"other_encoding": "若名稱顯示有誤，請改選「編碼」。",
"bad_one": "{cause}檔案中的其他棋局在棋盤旁的清單中。",
"listing": "已找到 {count} 局（{percent}%）",
"unreadable": "無法讀取檔案。",
"no_encoding": "無法判斷檔案的編碼，請自行指定，例如 --encoding gbk。",
"no_detector": "無法下載判斷檔案編碼的元件。請連上網路後重新開啟檔案，或直接貼上文字。",
"bad_game": "第 {game} 局：{cause}",
"bad_ply": "第 {game} 局第 {number} 回合{side}（{move}）：{cause}",
"bad_record": "無法開啟棋譜。{cause}",
"reading": "正在讀取棋譜…",
"game_title": "第 {number} 局",
"title": "象棋",
"board": "棋盤",
"second_board": "對面的棋盤",
"flip": "翻轉",
"resign": "認輸",
"computer_red": "電腦執紅",
"two_boards": "雙棋盤，面對面",
"pieces": "棋子",
"chinese": "中文",
"western": "西文字母",
"notation": "記譜",
"records": "棋譜",
"open_file": "開啟檔案",
"paste": "或拖入檔案，或貼上 FEN、PGN、WXF、DhtmlXQ 或棋局代碼",
"read": "讀取",
"games_in_file": "檔案中的棋局",
"export_fen": "匯出 FEN",
"export_pgn": "匯出 PGN",
"download": "下載",
"rule_goal": "紅方先走。將死或困斃對方即獲勝。將帥不能照面。",
"rule_endings": "同一局面出現三次時，長將或長捉判負，其餘作和。連續一百著沒有吃子作和。",
"rule_keys": "鍵盤：方向鍵移動，Enter 或空白鍵選擇棋子和落點。",
"pairing": "{red} 對 {black}",
"named": "{name}",
"usual_start": "紅方對黑方，{opponent}",
"usual_start_own_side": "你執{side}，{opponent}",
"set_up": "排局，{opponent}",
"set_up_own_side": "排局，你執{side}，{opponent}",
"won_red": "紅勝",
"won_black": "黑勝",
"won_nobody": "和棋",
}

TEXTS = Texts({"en": ENGLISH, "zh": CHINESE})
`,
"more_games/xiangqi/ui.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from gamekit.web.move_list import MoveListView
from more_games.xiangqi.board import BLACK, RED, SIDE_NAMES
from more_games.xiangqi.state import XiangqiState
from more_games.xiangqi.texts import TEXTS
from more_games.xiangqi.web.board_view import BoardView
from more_games.xiangqi.web.records_view import RecordsView





class XiangqiPage(MatchPage):
 board_id = "boards"

 def __init__(self) :
  state = self._state = XiangqiState(dom.new_seed())
  super().__init__("xiangqi", TEXTS, "more_games.xiangqi.ai", state)
  action = self.action
  revealing = self.revealing
  self._boards = []
  self._move_list = MoveListView(revealing(state.go_to), revealing(state.play_on))
  self._records = RecordsView(state, revealing, self.say)
  dom.by_id("boards").addEventListener("keydown", self._on_key)
  dom.on_click("new-game", action(state.new_game))
  dom.on_click("resign", action(state.resign))
  dom.on_click("back-to-record", action(state.back_to_record))
  dom.on_click("flip", action(state.flip))
  dom.on_change("opponent", action(state.set_opponent))
  dom.on_toggle("computer-red", action(state.give_computer_red))
  dom.on_toggle("two-boards", action(state.show_two_boards))
  dom.on_change("pieces", action(lambda value: state.set_choice("pieces", value)))
  dom.on_change("notation", action(lambda value: state.set_choice("notation", value)))

 def draw_match(self) :
  state = self._state
  match = self._state.match
  mover = 0 if match.outcome() else match.game.board.side
  message, detail = state.status(self.say, self.language)
  self.show_status(message, detail)
  self._draw_boards(mover, message)
  notation = state.notation(self.language)
  labels = [wxf if notation == "wxf" else chinese for chinese, wxf in match.names]
  self._move_list.show(match, labels)
  dom.by_id("moves").className = SIDE_NAMES[match.side_at(0)] + "-first"
  dom.by_id("moves").style.cssText = f"--first: {match.game.move_number(0)}"
  dom.by_id("notation").value = notation
  pieces = state.choices["pieces"] or "chinese"
  dom.by_id("pieces").value = pieces
  dom.by_id("boards").className = pieces
  dom.by_id("opponent").value = match.opponent
  dom.by_id("computer-red").checked = match.computer == "red"
  dom.by_id("computer-red").disabled = match.opponent == "friend"
  dom.by_id("two-boards").checked = state.has_two_boards
  dom.enable("resign", bool(mover))
  dom.lead_with("new-game", not mover)
  for side in (RED, BLACK):
   name = SIDE_NAMES[side]
   dom.set_text("name-" + name, state.player_name(name, self.say))
   dom.by_id("player-" + name).setAttribute("data-state", "turn" if side == mover else "")
  self._draw_study()
  self._records.draw()

 def _draw_study(self) :
  state = self._state
  document = self._state.match.document
  heading = state.heading()
  comments = state.comments(self.say)
  has_comments = bool(comments or (document and document.notes))
  dom.set_text("heading", heading)
  dom.set_text("comments", comments)
  dom.show("comments", has_comments)
  dom.show("notes", bool(heading) or has_comments)
  dom.show("back-to-record", state.tried_record() is not None)
  dom.by_id("boards").classList.toggle("tried", bool(state.match.tried_from))

 def _draw_boards(self, mover, message) :
  state = self._state
  pieces = state.match.identified_pieces()
  marks = state.marks(state.side_to_move())
  dom.show("seat-1", state.has_two_boards)
  for index, side in enumerate(state.near_sides()):
   if index == len(self._boards):
    actions = [self.action(method) for method in (state.choose, state.lift, state.drop)]
    name = "board" if index == 0 else "second-board"
    self._boards.append(BoardView(name, *actions))
   self._boards[index].draw(pieces, marks, state.last_move(), side == BLACK, self.say)
   has_turn = state.has_two_boards and side == mover
   dom.by_id(f"seat-{index}").classList.toggle("has-turn", has_turn)
   key = "your_turn" if has_turn else "their_turn"
   caption = self.say(key, side=self.say(SIDE_NAMES[side]))
   dom.set_text(f"caption-{index}", caption if mover else message)

 def _on_key(self, event) :
  if event.key == "Escape":
   self.action(self._state.let_go)()


if __name__ == "__main__":
 XiangqiPage().start()
`,
"more_games/xiangqi/web/__init__.py": `pass
`,
"more_games/xiangqi/web/board_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.drag import Drag
from gamekit.web.grid import Grid
from more_games.xiangqi.board import BLACK, BOTH, KIND, POINTS, RED, SIDE_NAMES, point_name
from more_games.xiangqi.notation import WXF_LETTERS
from more_games.xiangqi.status import piece_name






_CHARACTERS = {RED: " 帥仕相傌俥炮兵", BLACK: " 將士象馬車砲卒"}


class BoardView:
 def __init__(
 self,
 name,
 choose,
 lift,
 drop,
 ) :
  self._name = name
  self._report_lift = lift
  self._report_drop = drop
  self._is_flipped = False
  holder = dom.by_id(name)
  self._grid = Grid(holder, lambda row, col: choose(self._point((row, col))))
  self._cells = self._grid.build(10, 9)
  self._grid.move_to(7, 4, False)
  self._shown = [None] * 90
  self._carried = None
  self._dropped_on = -1
  Drag(holder, self._lift, self._carry, self._drop)

 def draw(
 self,
 pieces,
 marks,
 last_move,
 is_flipped,
 say,
 ) :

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

 def _place(self, index, occupant, last_move) :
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

 def _index(self, point) :

  index = (9 - point // 9) * 9 + point % 9
  return 89 - index if self._is_flipped else index

 def _point(self, cell) :
  return self._index(cell[0] * 9 + cell[1])

 def _lift(self, cell) :
  if self._grid.cell(*cell).firstElementChild:
   self._report_lift(self._point(cell))
  if not self._grid.cell(*cell).classList.contains("chosen"):
   return False
  self._carried = self._grid.cell(*cell).firstElementChild
  self._carried.classList.remove("arriving")
  self._carried.classList.add("carried")
  return True

 def _carry(self, _cell, right, down) :
  self._carried.style.translate = f"{right}px {down}px"

 def _drop(self, cell) :
  self._carried.classList.remove("carried")
  self._carried.style.translate = ""
  self._dropped_on = cell[0] * 9 + cell[1] if cell else -1
  self._report_drop(self._point(cell) if cell else None)
`,
"more_games/xiangqi/web/records_view.py": `

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from gamekit.web.thinker import Thinker
from more_games.xiangqi.records.decoding import LARGEST_RECORD
from more_games.xiangqi.texts import TEXTS








_CLIP = LARGEST_RECORD + 1


class RecordsView:
 def __init__(self, state, action, say) :
  self._state = state
  self._say = say
  self._open_text = action(state.open_text)
  self._open_file = action(state.open_file)
  self._show_answer = action(state.show_answer)
  self._give_up = action(state.give_up_reading)

  self._reader = Thinker("more_games.xiangqi.ai", self._give_up)
  self._asked = None
  self._titles = []
  self._titles_drawn = 0
  self._language = ""
  self._box = dom.by_id("record")
  dom.on_click("open-file", lambda: dom.by_id("file").click())
  dom.on_change("file", lambda _name: self._read_files(dom.by_id("file").files))
  dom.on_click("read", lambda: self._open_text(js.guards.boxText(self._box, _CLIP)))
  dom.on_change("games", action(lambda index: state.choose_game(int(index))))
  dom.on_change("encoding", action(state.set_encoding))
  dom.on_click("export-fen", lambda: self._export(state.match.game.fen(), "xiangqi.fen"))
  dom.on_click("export-pgn", self._export_pgn)
  js.document.addEventListener("dragover", self._allow_drop)
  js.document.addEventListener("drop", lambda event: self._take(event, event.dataTransfer))
  js.document.addEventListener("paste", lambda event: self._take(event, event.clipboardData))

 def draw(self) :
  dom.show("download", False)
  self._follow_file()

 def _follow_file(self) :
  file = self._state.file
  games = dom.by_id("games")
  say = self._say
  if file.request is not self._asked:
   self._asked = file.request
   self._reader.cancel()
   if file.request:
    job, arguments = file.request
    self._reader.ask(job, arguments, self._on_answer)
  if file.titles is not self._titles or say("language") != self._language:
   self._titles = file.titles
   self._titles_drawn = 0
   self._language = say("language")
   games.replaceChildren()
  for index in range(self._titles_drawn, len(file.titles)):
   title = file.titles[index]
   text = say("game_title", number=index + 1) + (": " + title if title else "")
   dom.add(games, "option", text=text).value = index
  self._titles_drawn = len(file.titles)
  games.selectedIndex = self._state.listed_game()
  dom.by_id("encoding").value = file.encoding
  dom.by_id("progress").value = file.share
  dom.set_text("found", say("listing", count=len(file.titles), percent=int(100 * file.share)))
  dom.show("listing", bool(file.request) and 0 < file.share < 1)
  dom.show("encodings", self._state.offers_encodings())
  games.hidden = len(file.titles) < 2

 def _on_answer(self, answer) :

  if self._state.file.take_answer(answer):
   self._show_answer(answer)
  self._follow_file()

 def _allow_drop(self, event) :
  event.preventDefault()

 def _take(self, event, parcel) :

  if parcel.files.length:
   event.preventDefault()
   self._read_files(parcel.files)
  elif event.target.nodeName not in {"TEXTAREA", "INPUT"}:
   event.preventDefault()
   self._open_text(js.guards.parcelText(parcel, _CLIP))

 def _read_files(self, files) :
  if file := files.item(0):
   with open("more_games/xiangqi/library.json", encoding="utf-8") as pins:
    js.recordFiles.read(file, _CLIP, pins.read(), self._on_bytes, self._give_up)
  dom.by_id("file").value = ""

 def _on_bytes(self, hex_digits) :
  self._open_file(bytes.fromhex(hex_digits), _PageCodecs())

 def _export_pgn(self) :
  from more_games.xiangqi.records.games import write_pgn

  self._export(write_pgn(self._state.match), "xiangqi.pgn")

 def _export(self, text, file_name) :
  self._box.value = text
  self._box.select()
  link = dom.by_id("download")
  link.href = "data:text/plain;charset=utf-8," + js.window.encodeURIComponent(text)
  link.download = file_name
  link.hidden = False


class _PageCodecs:
 def detect(self, data) :
  encoding = js.recordFiles.detect(data.hex())
  if encoding is None:
   raise TEXTS.refusal("no_detector")
  return str(encoding)

 def decode(self, data, encoding) :
  return str(js.recordFiles.decode(data.hex(), encoding))
`,
"typing.py": `TYPE_CHECKING = False
cast = lambda kind, value: value
`,
};

const PINS = {
  "id": "8ae371ae4324",
  "files": {
    "core-C9KDLldu.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core-C9KDLldu.js",
      "integrity": "sha256-br0/2fE/qnhZ9UvtUwTFMtqKGU//vhS68Zhq8aHxfdY="
    },
    "core.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core.js",
      "integrity": "sha256-48aZLGYlYwQj2Ocg67ps/h0q16nkvnIkoeSjxS7cjQc="
    },
    "deprecations-manager-UpAPKqCb.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/deprecations-manager-UpAPKqCb.js",
      "integrity": "sha256-hTpI6BSv561/2T2N+iCr45ktepGZT4Xrl7gGzX1xLFI="
    },
    "donkey-4Hrqd7WZ.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/donkey-4Hrqd7WZ.js",
      "integrity": "sha256-v0y11+Xd4AOnn37OnyXa4X2aqsq06Eu7CjzJVwo9/6E="
    },
    "error-D2315lOB.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/error-D2315lOB.js",
      "integrity": "sha256-hy2bkbKxuig/xtDZivHkne3r+hoCbBUmXXEuX4Slme4="
    },
    "py-editor-C4XsZtn7.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-editor-C4XsZtn7.js",
      "integrity": "sha256-TcMEf/X79paQsEtM9oTuqpgthphCoiMUuBFvywChrYk="
    },
    "py-game-DWiCrr7a.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-game-DWiCrr7a.js",
      "integrity": "sha256-AsVQNkrfKi3GpSNGU8eBn5cHxzqNbjMw3yjw1HdBDVM="
    },
    "py-terminal-CwQ6kcjg.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-terminal-CwQ6kcjg.js",
      "integrity": "sha256-ERQh3QofGF61sDcbj4IW/L0kFdmkszXF8zaNGHtv1xY="
    },
    "micropython.mjs": {
      "url": "https://cdn.jsdelivr.net/npm/@micropython/micropython-webassembly-pyscript@1.28.0-6/micropython.mjs",
      "integrity": "sha256-jEBng2zltxrt2sAxXCX3O2Qjmf2y4ulKzqYS9gdHsho="
    },
    "micropython.wasm": {
      "url": "https://cdn.jsdelivr.net/npm/@micropython/micropython-webassembly-pyscript@1.28.0-6/micropython.wasm",
      "integrity": "sha256-P3BUgsl0mMskyQJ1szA42aLRhoQ52CFgAtkKdb3SiZc="
    }
  }
};

const EXTRAS = {
  "python": [
    {
      "path": "extras/pyodide-314.0.2/pyodide.mjs.txt",
      "url": "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide.mjs",
      "integrity": "sha256-lV0giLu3/HmnPEgCrKI3DB2Vv9+v+kEh4Prr2isOo/k=",
      "bytes": 17880
    },
    {
      "path": "extras/pyodide-314.0.2/pyodide.asm.mjs.txt",
      "url": "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide.asm.mjs",
      "integrity": "sha256-x+zN/reoQZ1h+RDwaFtFzVYQt/9bvoRMPBBQ7mYjtkE=",
      "bytes": 1250259
    },
    {
      "path": "extras/pyodide-314.0.2/pyodide.asm.wasm",
      "url": "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide.asm.wasm",
      "integrity": "sha256-96ihaeUTeR4Y+geQ+2nW8mVrd56QErpX4D6XPw3ws58=",
      "bytes": 9609998
    },
    {
      "path": "extras/pyodide-314.0.2/python_stdlib.zip",
      "url": "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/python_stdlib.zip",
      "integrity": "sha256-EBqclMpjBMFHjIm3tZUTa5pRtCib3FtGfYbbVT7+6bM=",
      "bytes": 2552456
    },
    {
      "path": "extras/pyodide-314.0.2/pyodide-lock.json.txt",
      "url": "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide-lock.json",
      "integrity": "sha256-yWPSKFj2vLj0FYaiFC8DkFqzcMiOoiqGonNulfrCqPM=",
      "bytes": 113804
    }
  ],
  "editor": [
    {
      "path": "extras/pyscript-core-0.7.31/codemirror_state-DxSVIxgn.js.txt",
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/codemirror_state-DxSVIxgn.js",
      "integrity": "sha256-jDfkLbHwPrOIQMbasY7hNq2SwrbYVuQZiU5Zq1q3mck=",
      "bytes": 48978
    },
    {
      "path": "extras/pyscript-core-0.7.31/codemirror_view-BsXnWedx.js.txt",
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/codemirror_view-BsXnWedx.js",
      "integrity": "sha256-dBrHD2Cxv9+/JRLnrH7VKjL89pfWTfPkfGRiwPMxqFQ=",
      "bytes": 200919
    },
    {
      "path": "extras/pyscript-core-0.7.31/codemirror_language-BeYrpeur.js.txt",
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/codemirror_language-BeYrpeur.js",
      "integrity": "sha256-ct0fK8dK+7hCLsQVYNnMrxvtfNwJiXY9UJXyfZWXX6g=",
      "bytes": 66146
    },
    {
      "path": "extras/pyscript-core-0.7.31/codemirror_commands-JTJPAaAA.js.txt",
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/codemirror_commands-JTJPAaAA.js",
      "integrity": "sha256-4TKGiwL8oV6ylpBHC+qUkbm6dM8GGmFhOVdvsAAupmQ=",
      "bytes": 29105
    },
    {
      "path": "extras/pyscript-core-0.7.31/index-CSo4Vcso.js.txt",
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/index-CSo4Vcso.js",
      "integrity": "sha256-klfDW6pK4Og4eXzP75F4LLE669WrdzWCkXB530zrVLc=",
      "bytes": 35404
    },
    {
      "path": "extras/pyscript-core-0.7.31/codemirror_lang-python-r-dBg-Wd.js.txt",
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/codemirror_lang-python-r-dBg-Wd.js",
      "integrity": "sha256-DbzLCBr63RMS5dBuoMnoFeO1a6/tyiV874BoQMroEcc=",
      "bytes": 70909
    }
  ],
  "qr": [
    {
      "path": "extras/lean-qr-2.7.4/nano.mjs.txt",
      "url": "https://cdn.jsdelivr.net/npm/lean-qr@2.7.4/nano.mjs",
      "integrity": "sha256-nwZOhw46tTfKH4f626pF3X+lbYwyRAu924uJMgG5Udc=",
      "bytes": 3762
    }
  ]
};


const attempt = (action, otherwise) => {
  try {
    return action();
  } catch {
    return otherwise;
  }
};

const clip = (text, longest) => text?.slice(0, longest).toWellFormed() ?? null;

const DAY_MS = 86_400_000;

let knownHash; // Any other is a link that has just arrived, and must stay until it is read.

globalThis.guards = {
  boxText: (box, longest) => clip(box.value, longest),
  focusInPlace: (control) => control.focus({ preventScroll: true }),
  storage: {
    names(prefix) {
      const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));
      return keys.sort().map((key) => key.slice(prefix.length) + "\n").join("");
    },
    persist(mayAsk) {
      if (mayAsk || !navigator.userAgent.includes("Firefox")) attempt(() => navigator.storage.persist().catch(() => {}));
    },
    read: (key, longest) => attempt(() => clip(localStorage.getItem(key), longest), null),
    write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => attempt(() => localStorage.removeItem(key)),
  },
  today: (now = new Date()) => Math.floor((now - 60_000 * now.getTimezoneOffset()) / DAY_MS),
  isoDate: (day) => attempt(() => new Date(day * DAY_MS).toISOString().slice(0, 10), ""),
  dayName(day) {
    const { lang } = document.documentElement;
    const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
    return attempt(() => new Date(day * DAY_MS).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }), "");
  },
  download(name, pieces, type = "application/json") {
    const href = URL.createObjectURL(new Blob(pieces, { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  async readEntries(file, mostMegabytes, longest, done) {
    const megabytes = file.size / 1e6;
    const bytes = megabytes > mostMegabytes ? undefined : await file.arrayBuffer().catch(() => {});
    const text = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }), null);
    const beginning = new TextDecoder().decode(bytes?.slice(0, 200)).replaceAll("\0", "");
    const entry = ([key, value]) => [clip(key, 200), typeof value === "string" ? clip(value, longest) : null];
    const entries = attempt(() => text.trimStart()[0] === "{" && Object.entries(JSON.parse(text)).map(entry));
    done({ entries: entries || null, beginning, isUtf8: text !== null, megabytes });
  },
  hash: (longest) => clip(location.hash.slice(1), longest),
  link(longest) {
    knownHash = location.hash;
    return typeof history.state?.onReload === "string" ? "" : guards.hash(longest);
  },
  reloadCode: () => history.state?.onReload ?? "",
  screen() {
    if (history.state?.screen) knownHash = location.hash;
    return history.state?.screen ?? "";
  },
  cameByHistory: () => performance.getEntriesByType("navigation")[0]?.type === "back_forward",
  setAddress: (code, onReload, screen, isNewEntry) => attempt(() => {
    const { href } = Object.assign(new URL(location), { hash: code });
    const isSame = href === location.href && history.state?.onReload === onReload && history.state.screen === screen;
    if (isSame || location.hash !== knownHash) return;
    history[isNewEntry ? "pushState" : "replaceState"]({ onReload, screen }, "", href);
    knownHash = location.hash;
  }),
  isFramed: () => window.top !== window,
  forbidsFullScreen: () => document.fullscreenEnabled === false, // An iPhone has no such thing.
  reveal: (element, block) => element.scrollIntoView({ block }),
  async send(text, isLink, done) {
    const share = async () => (await navigator.share(isLink ? { url: text } : { text }), "shared");
    const outcome = await share().catch((error) => error.name === "AbortError" && "cancelled");
    if (outcome) done(outcome);
    else guards.copy(text, done);
  },
  async copy(text, done) {
    const copy = async () => (await navigator.clipboard.writeText(text), "copied");
    done(await copy().catch(() => "by_hand"));
  },
};


let speaker;
const waves = {};

function wave(hertz, seconds, volume, isNoise) {
  const { sampleRate } = speaker;
  const buffer = new AudioBuffer({ length: seconds * sampleRate, sampleRate });
  buffer.getChannelData(0).forEach((_, at, samples) => {
    const level = isNoise ? 2 * Math.random() - 1 : Math.sin((2 * Math.PI * hertz * at) / sampleRate);
    samples[at] = level * volume * (1 - at / samples.length) ** 2;
  });
  return buffer;
}

function sound(hertz, delay, ...shape) {
  if (navigator.userActivation?.hasBeenActive === false) return; // The browser would refuse.
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
  const source = new AudioBufferSourceNode(speaker, { buffer: (waves[hertz] ??= wave(hertz, ...shape)) });
  source.connect(new BiquadFilterNode(speaker, { type: "bandpass", frequency: hertz })).connect(speaker.destination);
  source.start(speaker.currentTime + delay);
}

guards.sound = (...details) => attempt(() => sound(...details));
guards.readFiles = async (source, mostMegabytes, mostFiles, done) => {
  const isHidden = (path) => /(^|\/)(\.|venv\/)/.test(path);
  const found = [];
  async function walk(entry) {
    if (isHidden(entry.fullPath) || found.length > mostFiles) return;
    if (entry.isFile) return found.push([entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]);
    const reader = entry.createReader();
    for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) {
      for (const child of batch) await walk(child);
    }
  }
  const chosen = [...source.files].map((file) => [file.webkitRelativePath || file.name, file]);
  const entries = [...(source.items ?? [])].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  const name = clip(chosen[0]?.[0].split("/")[0] ?? "", 200);
  async function read() {
    if (entries.some((entry) => entry.isDirectory)) for (const entry of entries) await walk(entry);
    else found.push(...chosen.filter(([path]) => !isHidden(path)));
    const megabytes = found.reduce((sum, [, file]) => sum + file.size / 1e6, 0);
    if (megabytes > mostMegabytes || found.length > mostFiles) return [null, "too_large"];
    const files = await Promise.all(found.map(async ([path, file]) => [path.toWellFormed(), await file.arrayBuffer()]));
    return [files, files.length ? "" : "unreadable"];
  }
  if (chosen.length) done(name, ...(await read().catch(() => [null, "unreadable"])));
};
guards.textPieces = (source, step, overlap, mostMegabytes) => {
  const pasted = source.getData && ["text/plain", "text/html"].map((type) => source.getData(type));
  const texts = pasted ?? source.map?.(([, bytes]) => new TextDecoder().decode(bytes)) ?? [source.value];
  if (texts.some((text) => text.length > mostMegabytes * 1e6)) return null;
  const piece = (text, index) => clip(text.slice(index * step), step + overlap);
  return texts.flatMap((text) => Array.from({ length: Math.ceil(text.length / step) }, (_, index) => piece(text, index)));
};
guards.adoptBlockedStyles = () => {
  for (const style of document.head.querySelectorAll("style")) {
    if (style.sheet) continue;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style.textContent);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
};
guards.editorText = (text, longest) => clip(text.toString(), longest);
guards.actAsBox = (view) => Object.defineProperty(view.contentDOM, "value", {
  get: () => view.state.doc.toString(),
  set: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
});
guards.fullScreen = (isOn) =>
  attempt(() => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {}));


let audio;

function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function beep(frequency, seconds, volume) {
  wakeSound();
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const loudness = new GainNode(audio, { gain: volume });
  loudness.gain.setTargetAtTime(0, audio.currentTime, seconds / 3);
  tone.connect(loudness).connect(audio.destination);
  tone.onended = () => loudness.disconnect();
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

Object.assign(guards, {
  wakeSound: () => attempt(wakeSound),
  beep: (...sound) => attempt(() => beep(...sound)),
  jsonFault(text) {
    try {
      JSON.parse(text);
      return "";
    } catch (error) {
      return error.message;
    }
  },
});


Object.assign(guards, {
  parcelText: (parcel, longest) => clip(parcel.getData("text/plain"), longest),
});


const SILENCE_MS = 30_000;

const fileName = ({ url }) => url.split("/").pop();

async function readPinned({ integrity }, ask, onBytes) {
  const stop = new AbortController();
  let timer;
  const wait = () => (clearTimeout(timer), (timer = crypto.subtle && setTimeout(() => stop.abort(), SILENCE_MS)));
  wait();
  const reply = await ask({ signal: stop.signal, integrity: crypto.subtle ? "" : integrity });
  if (!reply.ok) throw new Error(reply.status);
  let count = 0;
  const transform = (chunk, stream) => (wait(), onBytes((count += chunk.length)), stream.enqueue(chunk));
  const bytes = await new Response(reply.body.pipeThrough(new TransformStream({ transform }))).arrayBuffer();
  clearTimeout(timer);
  if (!crypto.subtle) return bytes;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Error("Wrong hash");
  return bytes;
}

async function openShelf() {
  if (!document.querySelector("link[rel=manifest]")) return;
  const shelf = await caches.open(`chomp-extras ${new URL(".", ownAddress)}`);
  const pinned = Object.values(EXTRAS).flat();
  for (const { url } of await shelf.keys()) {
    if (!pinned.some(({ path }) => url.endsWith(path))) await shelf.delete(url);
  }
  return shelf;
}

async function fetchExtra(pins, onPercent) {
  const shelf = await openShelf().catch(() => {});
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  const counts = pins.map(() => 0);
  let percent = 0;
  return Object.fromEntries(await Promise.all(pins.map(async (pin, index) => {
    const carried = globalThis.chompExtras?.[pin.path];
    if (carried) return [fileName(pin), new TextEncoder().encode(carried)];
    const read = (ask) => readPinned(pin, ask, (count) => {
      counts[index] = count;
      const now = Math.floor((100 * sum(counts)) / sum(pins.map(({ bytes }) => bytes)));
      if (now !== percent) onPercent((percent = now));
    });
    const own = ownAddress.startsWith("http") && new URL(pin.path, ownAddress);
    const download = async () => {
      const fromCdn = () => read((options) => fetch(pin.url, options));
      const bytes = await (own ? read((options) => fetch(own, options)).catch(fromCdn) : fromCdn());
      await shelf?.put(own, new Response(bytes)).catch(() => {});
      return bytes;
    };
    return [fileName(pin), await (shelf ? read(() => shelf.match(own)).catch(download) : download())];
  })));
}

async function importEditor() {
  const chunks = (globalThis.editorChunks = {});
  const standIn = (_, name) => `"${moduleAt(`export const {${Object.keys(chunks[name])}} = editorChunks["${name}"]`)}"`;
  for (const [file, bytes] of Object.entries(await fetchExtra(EXTRAS.editor, () => {}))) {
    const code = new TextDecoder().decode(bytes).replace(/"\.\/(\w+)-[\w-]+\.js"/g, standIn);
    chunks[file.split("-")[0]] = await import(moduleAt(code));
  }
  return chunks;
}

let qrEncoder;
async function drawQrCode(text, canvas) {
  const [bytes] = qrEncoder ? [] : Object.values(await fetchExtra(EXTRAS.qr, () => {}));
  qrEncoder ??= await import(moduleAt(new TextDecoder().decode(bytes)));
  return attempt(() => (qrEncoder.generate(text).toCanvas(canvas, { off: [255, 255, 255] }), ""), "qr_too_long");
}

globalThis.extras = {
  python: (onPercent, done) =>
    addSources("/cpython/", "sandbox-sources.js").then(() => fetchExtra(EXTRAS.python, onPercent)).catch(() => null).then(done),
  editor: (done) => importEditor().catch(() => null).then(done),
  drawQrCode: (text, canvas, done) => drawQrCode(text, canvas).catch(() => "qr_unreachable").then(done),
};


const FRAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

function startSandbox(kit, receive) {
  const parts = [writeFiles, startPyodide, becomeHost, becomeGuest];
  const address = moduleAt(`${parts.join("\n")}\n(${sandboxWorkerMain})()`);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>(${frameMain})()</script>`;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: [text, file] }) => receive(text, file ?? null);
  frame.onload = () => frame.contentWindow.postMessage({ ...kit, address }, "*", [port2]);
  document.body.append(frame);
  return { send: (...message) => port1.postMessage(message), end: () => (port1.close(), frame.remove()) };
}

function frameMain() {
  onmessage = async ({ source, data: kit, ports: [page] }) => {
    if (source !== parent) return;
    const crash = ({ message }) => page.postMessage([JSON.stringify([0, "crash", message?.slice(0, 2000) ?? ""])]);
    const startWorker = (handlers) => Object.assign(new Worker(kit.address, { type: "module" }), handlers);
    let snapshot;
    const copies = [];
    const guests = new Map();
    const orders = {
      keep: (memory) => (snapshot = memory),
      tell: (...message) => page.postMessage(message),
      end: (number) => (guests.get(number).terminate(), guests.delete(number)),
      start(number, port) {
        const guest = startWorker({
          onmessage: ({ data }) => (copies.push(data), (guest.onmessage = null)),
          onerror: (event) => (event.preventDefault(), host.postMessage(["crash", number, String(event.message)])),
        });
        const copy = copies.pop() ?? snapshot.slice();
        guests.set(number, guest);
        guest.postMessage({ ...kit, snapshot: copy, port }, [copy.buffer, port]);
      },
    };
    addEventListener("unhandledrejection", ({ reason }) => crash(reason));
    kit.wasm = await WebAssembly.compile(kit.pyodide["pyodide.asm.wasm"]);
    delete kit.pyodide["pyodide.asm.wasm"];
    const host = startWorker({ onerror: crash, onmessage: ({ data: [order, ...rest] }) => orders[order](...rest) });
    page.onmessage = ({ data }) => host.postMessage(["receive", ...data]);
    host.postMessage(kit);
  };
}

function sandboxWorkerMain() {
  onmessage = ({ data: kit }) => (kit.snapshot ? becomeGuest(kit) : becomeHost(kit)).catch(reportError);
}

async function startPyodide({ pyodide, wasm, files }, options) {
  globalThis.fetch = async (url) => new Response(pyodide[String(url).split("/").pop()]);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: wasm, instance: await WebAssembly.instantiate(wasm, imports) });
  const { set } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.set = function (...entry) { set.apply(this, entry); };
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, bytes) => new Module(...bytes) });
  const load = (name) =>
    import("data:text/javascript," + encodeURIComponent(`${new TextDecoder().decode(pyodide[name])}\n//# sourceURL=${name}`));
  const python = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
    ...options,
  });
  writeFiles(python, "/chomp/", { ...files, "ujson.py": "from json import loads" });
  return python;
}

async function becomeHost(kit) {
  const python = await startPyodide(kit, { _makeSnapshot: true });
  python.runPython(`import sys; sys.path.append("/chomp"); import ${kit.module}`);
  const snapshot = python.makeMemorySnapshot();
  postMessage(["keep", snapshot], [snapshot.buffer]);
  const ports = new Map();
  const pythons = {
    start(number) {
      const { port1, port2 } = new MessageChannel();
      ports.set(number, port1);
      port1.onmessage = ({ data }) => hear(number, typeof data === "string" ? data.slice(0, 100_000) : "");
      postMessage(["start", number, port2], [port2]);
    },
    send: (number, text) => ports.get(number).postMessage(text),
    end: (number) => (ports.get(number).close(), ports.delete(number), postMessage(["end", number])),
  };
  const tell = (text, file) => postMessage(["tell", text, file?.toJs()]);
  const host = python.pyimport(kit.module).Host(tell, pythons);
  const { hear } = host;
  setInterval(() => host.tick(0.1), 100); // Unlike a clock, ticks stand still while a page is frozen.
  onmessage = ({ data: [method, ...rest] }) => host[method](...rest);
}

async function becomeGuest(kit) {
  const send = (text) => kit.port.postMessage(text);
  const python = await startPyodide(kit, { _loadSnapshot: kit.snapshot });
  postMessage(kit.snapshot, [kit.snapshot.buffer, ...Object.values(kit.pyodide)]);
  const [SIGINT, SIGTERM] = [2, 15];
  let [alarm, signal] = [Infinity, 0];
  const setAlarm = (seconds) => void (alarm = seconds ? Date.now() + 1000 * seconds : Infinity);
  python.setInterruptBuffer({
    get 0() {
      if (Date.now() > alarm) [alarm, signal] = [Infinity, SIGINT];
      return signal;
    },
    set 0(next) { signal = next; },
  });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const megabytes = Math.ceil((this.buffer.byteLength + pages * 65536) / 1e6);
    if (megabytes > kit.mostMegabytes) {
      signal = SIGTERM;
      throw new RangeError();
    }
    send(`["megabytes", ${megabytes}]`);
    return grow.call(this, pages);
  };
  const { FS, ERRNO_CODES } = python;
  const { write } = FS;
  FS.write = (stream, buffer, offset, length, ...rest) => {
    const isFull = FS.isFile(stream.node.mode) && stream.position + length > kit.mostFileMegabytes * 1e6;
    if (isFull) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    return write(stream, buffer, offset, length, ...rest);
  };
  const { answer } = python.pyimport(kit.module).seat_guest(send, setAlarm);
  kit.port.onmessage = ({ data }) => answer(data);
}


const root = document.documentElement;
const ownAddress = document.currentScript.src;

const LEAST_POLICY = "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; " +
  "worker-src 'self' blob: data:; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

const FAILURES = {
  en: {
    runtime: "The game needs its Python runtime, which could not be downloaded. Go online and " +
      "reload, or run “python serve.py” once in the game's folder to install it for offline play.",
    old: "This browser is too old for the game, which needs Safari 16.4, Chrome 120 or Firefox 121.",
    policy: "This site's Content-Security-Policy blocks the game. Its owner can allow it with the policy below.",
    settings: "The game cannot start, because one of its settings is wrong.",
    error: "Something went wrong in the game's code. The lines below say what, and where.",
    rules: "If you have changed chomp_core.py, run “python tools/check_rules.py”. It names each function that is wrong.",
  },
  sv: {
    runtime: "Spelet behöver sin Python-miljö, som inte gick att hämta. Anslut till nätet och " +
      "ladda om, eller kör ”python serve.py” en gång i spelets mapp för att installera den.",
    old: "Webbläsaren är för gammal för spelet, som kräver Safari 16.4, Chrome 120 eller Firefox 121.",
    policy: "Webbplatsens Content-Security-Policy stoppar spelet. Ägaren kan tillåta det med raden nedan.",
    settings: "Spelet kan inte starta, eftersom en av dess inställningar är fel.",
    error: "Något gick fel i spelets kod. Raderna nedan visar vad och var.",
    rules: "Om du har ändrat chomp_core.py, kör ”python tools/check_rules.py”, som visar vilka funktioner som är fel.",
  },
  zh: {
    runtime: "無法下載遊戲所需的 Python 執行環境。請連上網路後重新載入，" +
      "或在遊戲的資料夾執行一次「python serve.py」來安裝。",
    old: "這個瀏覽器太舊，遊戲需要 Safari 16.4、Chrome 120 或 Firefox 121。",
    policy: "本網站的 Content-Security-Policy 封鎖了遊戲，網站管理者可改用下列設定。",
    error: "遊戲的程式碼發生錯誤，下方列出原因和位置。",
  },
  pl: {
    runtime: "Nie udało się pobrać środowiska Pythona, którego potrzebuje gra. Połącz się z siecią " +
      "i odśwież stronę albo uruchom raz „python serve.py” w folderze gry.",
    old: "Ta przeglądarka jest za stara. Gra wymaga Safari 16.4, Chrome 120 lub Firefoksa 121.",
    policy: "Content-Security-Policy tej witryny blokuje grę. Właściciel może użyć poniższej polityki.",
    error: "W kodzie gry wystąpił błąd. Poniżej widać jaki i gdzie.",
  },
  de: {
    runtime: "Die Python-Laufzeit des Spiels ließ sich nicht laden. Geh online und lade neu, " +
      "oder führe einmal „python serve.py“ im Ordner des Spiels aus.",
    settings: "Das Spiel kann nicht starten, weil eine seiner Einstellungen falsch ist.",
    old: "Dieser Browser ist zu alt. Das Spiel braucht Safari 16.4, Chrome 120 oder Firefox 121.",
    policy: "Die Content-Security-Policy dieser Website blockiert das Spiel. Die Richtlinie unten erlaubt es.",
    error: "Im Code des Spiels ist ein Fehler aufgetreten. Die Zeilen unten sagen, welcher und wo.",
  },
};

const firstLanguage = location.hash.match(/[#&]lang=(\w+)/)?.[1] ?? navigator.language;
const LOADING = { sv: "Laddar…", zh: "載入中…", pl: "Wczytywanie…", de: "Wird geladen…" };

const scriptNames = { file: "", running: "" };
const withNames = (detail) => String(detail?.message ?? detail).replace(
  /"<stdin>"(, line \d+(, in (?!<module>))?)/g,
  (_, rest, isFunction) => `"${isFunction ? scriptNames.file : scriptNames.running}"${rest}`,
);

function fail(kind, detail) {
  const known = root.getAttribute("data-failed");
  if (known && (kind !== "policy" || known === kind)) return;
  root.setAttribute("data-failed", kind);
  const language = root.hasAttribute("data-ready") ? root.lang : firstLanguage;
  const box = document.getElementById("failure");
  const keys = kind === "error" && !root.dataset.folder ? [kind, "rules"] : [kind];
  box.firstElementChild.textContent = keys.map((key) => FAILURES[language.slice(0, 2)]?.[key] ?? FAILURES.en[key]).join(" ");
  box.lastElementChild.textContent = withNames(detail);
  box.hidden = false;
}

const addScript = (properties) =>
  document.head.append(Object.assign(document.createElement("script"), properties));

const runModule = (code) => new Promise((done) => {
  const event = `ran-${Math.random()}`;
  addEventListener(event, done);
  addScript({ type: "module", textContent: `${code}\n;dispatchEvent(new Event("${event}"));` });
});

function unpack({ modules, gzippedWasm: text }) {
  const bytes = Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
  return { modules, wasm: bytes, isGzipped: true };
}

async function download() {
  const runtime = { modules: {} };
  await Promise.all(Object.entries(PINS.files).map(async ([name, { url, integrity }]) => {
    const response = await fetch(url, { integrity });
    if (name.endsWith(".wasm")) runtime.wasm = await response.arrayBuffer();
    else runtime.modules[name] = await response.text();
  }));
  return runtime;
}

async function findRuntime() {
  if (globalThis.chompRuntime === undefined) {
    const src = new URL("chomp-runtime.js", ownAddress);
    await new Promise((done) => addScript({ src, onload: done, onerror: done }));
  }
  const isUsable = globalThis.chompRuntime?.id === PINS.id && chompRuntime.gzippedWasm;
  return isUsable ? unpack(chompRuntime) : download();
}

async function startPython({ program, wasm, isGzipped, files }, runModule, options) {
  let body = wasm;
  if (isGzipped) {
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    writer.write(wasm), writer.close();
    body = readable;
  }
  globalThis.wasmReply = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  await runModule(`const fetch = async () => wasmReply;${program}`);
  const python = await loadMicroPython({ ...options, url: "micropython.wasm" });
  writeFiles(python, "/", files);
  return python;
}

function writeFiles({ FS }, top, files) {
  const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(top + folder);
  const encoder = new TextEncoder(); // Much quicker than the file system's own.
  for (const path in files) FS.writeFile(top + path, encoder.encode(files[path]), { canOwn: true });
}

function workerMain() {
  onmessage = ({ data: kit }) => {
    const runModule = (code) => import("data:text/javascript," + encodeURIComponent(code));
    const started = startPython(kit, runModule, { heapsize: 8 << 20 }).then((python) => {
      python.runPython("from gamekit.web.worker import Worker\nworker = Worker()");
      return python.globals.get("worker");
    });
    const pump = new MessageChannel();
    const run = (action) => started.then(action).then(
      (busy) => busy && pump.port2.postMessage(0),
      reportError,
    );
    pump.port1.onmessage = () => run((worker) => worker.step());
    onmessage = ({ data: request }) => run((worker) => worker.receive(request));
  };
}

function startWorker(kit) {
  const worker = new Worker(URL.createObjectURL(new Blob([`${startPython}\n${writeFiles}\n(${workerMain})()`])));
  worker.postMessage(kit);
  return worker;
}

const moduleAt = (code) => "data:text/javascript," + encodeURIComponent(code);

const PLUG_IN_TAGS = {
  "py-editor": 'script[type$="-editor"]',
  "py-game": 'script[type="py-game"]',
  "py-terminal": "[terminal]",
};
const leftOut = (part) => `This copy of PyScript leaves out “${part}”. A stock page has it.`;

function mapPyScript(modules) {
  const [name, core] = Object.entries(modules).find(([name]) => name.startsWith("core-"));
  const home = PINS.files[name].url.replace(name, "");
  const imports = { [PINS.files["micropython.mjs"].url]: moduleAt("export const {loadMicroPython}=loader") };
  const plugIn = moduleAt("export const notify = loader.refuse, notOnDOM = () => {}");
  const code = core.replace(/import\("\.\/(([\w-]+)-[\w-]{8}\.js)"\)/g, (_, file, part) => {
    imports[home + file] = file in modules ? plugIn : moduleAt(`throw new Error("${leftOut(part)}")`);
    return `import("${home}${file}")`;
  });
  addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });
  return code;
}

function watchPyScript({ main }) {
  main.onReady.add(({ io }) => {
    io.stderr = (error) => (console.error(withNames(error)), fail("error", error));
  });
  for (const hook of [main.onBeforeRun, main.onBeforeRunAsync]) {
    hook.add((_, script) => (scriptNames.running = script.dataset.file ?? "index.html"));
  }
}

async function addSources(sign, script) {
  if (Object.keys(SOURCES).some((path) => path.includes(sign))) return;
  const src = new URL(script + new URL(ownAddress).search, ownAddress);
  await new Promise((onload, refuse) => addScript({ src, onload, onerror: () => refuse(new Error(`Cannot load ${src}`)) }));
  Object.assign(SOURCES, lateSources);
}

async function startPage(runtime) {
  const folder = root.dataset.folder ?? "";
  await new Promise((done) => addSources(folder, `${folder}sources.js`).then(done, (error) => fail("error", error)));
  const gameOf = (path) => path.match(/^more_games\/\w+\//)?.[0] ?? "";
  const isNeeded = (path) => !path.startsWith("chomp") && !gameOf(path) || gameOf(path) === folder;
  const sourcesWhere = (test) => Object.fromEntries(Object.entries(SOURCES).filter(([path]) => test(path)));
  const files = sourcesWhere((path) => isNeeded(path) && !path.includes("/cpython/"));
  const kit = { program: runtime.modules["micropython.mjs"], wasm: runtime.wasm, isGzipped: runtime.isGzipped, files };
  const core = mapPyScript(runtime.modules);

  let streams = {};
  const python = startPython(kit, runModule, {
    heapsize: 4 << 20, // Enough to start without collecting garbage.
    linebuffer: false,
    stdout: (bytes) => streams.stdout?.(bytes),
    stderr: (bytes) => streams.stderr?.(bytes),
  });
  globalThis.loader = {
    loadMicroPython: (options) => ((streams = options), python),
    refuse: (cause) => fail("settings", cause),
    crash: (cause) => fail("error", cause),
    startWorker: () => startWorker(kit),
    startSandbox: (pyodide, module, mostMegabytes, mostFileMegabytes, receive) =>
      startSandbox({ pyodide, module, mostMegabytes, mostFileMegabytes, files: sourcesWhere(isNeeded) }, receive),
  };

  for (const script of document.querySelectorAll('script[type="mpy"][src]')) {
    const path = folder + script.getAttribute("src").replace(/^\.\//, "");
    if (!(path in SOURCES)) continue; // PyScript will try to fetch it, and say if it cannot.
    script.textContent = SOURCES[path];
    script.removeAttribute("src");
    script.dataset.file = path;
    scriptNames.file ||= path;
  }
  for (const script of document.querySelectorAll("script[data-append]")) {
    const indent = script.textContent.match(/\n */)?.[0] ?? "\n";
    script.previousElementSibling.textContent += script.textContent.replaceAll(indent, "\n").trimEnd();
    script.remove();
  }
  for (const [part, tags] of Object.entries(PLUG_IN_TAGS)) {
    if (document.querySelector(tags)) fail("settings", leftOut(part));
  }

  await runModule(core);
  watchPyScript(globalThis[Symbol.for("@pyscript/core")].hooks);
  await python;
}

if (attempt(() => new BroadcastChannel("probe").close(), "refused")) {
  globalThis.BroadcastChannel = class { postMessage() {} };
}
function onError(event, cause) {
  const isRefusal = cause instanceof Event || /^(Security|InvalidState|Unknown)Error$/.test(cause?.name);
  if (isRefusal) event.preventDefault();
  else if (cause) fail("error", cause);
}
addEventListener("error", (event) => onError(event, event.error));
addEventListener("unhandledrejection", (event) => onError(event, event.reason));
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, sourceFile }) => {
  const isOurs = /^(script|worker)-src/.test(effectiveDirective) && !/extension/.test(sourceFile);
  if (isOurs && disposition === "enforce") fail("policy", LEAST_POLICY);
});

async function keepForOffline(manifest) {
  if (location.protocol === "file:") return manifest.remove();
  await (await navigator.serviceWorker.register(new URL("service-worker.js", manifest.href))).update();
}

if (HTMLScriptElement.supports?.("importmap") && "".toWellFormed && CSS.supports("selector(:has(a))")) {
  const other = document.getElementById("language")?.lang.slice(0, 2);
  const message = document.getElementById("message");
  if (message && LOADING[other] && firstLanguage.startsWith(other)) message.textContent = LOADING[other];
  findRuntime().then(startPage, (error) => fail("runtime", error));
  for (const link of document.querySelectorAll("link[rel=manifest]")) keepForOffline(link).catch(() => {});
} else {
  fail("old", "");
}
})();
