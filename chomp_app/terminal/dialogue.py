"""What the terminal game says, and how it reads a line."""

import io
import locale
import os
import sys

from chomp_app import texts
from chomp_solver import REFUSALS, BadShape
from gamekit.language import Refusal, Texts, excerpt

_ENGLISH = {
    "hint_wins": "Hint: {block} wins.",
    "hint_resists": "Hint: no bite wins against perfect play. Try {block} to hold out.",
    "welcome": "Welcome to the game of Chomp.",
    "rules": "Take turns to choose a block by its number. You eat it, and every block below it\n"
    "and to its right. P is poisoned and cannot be chosen. Whoever leaves only P wins.\n"
    "You can also type hint, undo or quit.",
    "ask_first": "First player's turn, choose a block number: ",
    "ask_second": "Second player's turn, choose a block number: ",
    "ask_again": "{text} is not a valid block number, try again: ",
    "ask_cell": "Choose a block: ",
    "no_such_cell": "Wrong choice, block {text} is not on the board, try again!",
    "empty_line": "An empty line",
    "over_first": texts.ENGLISH["winner_first"],
    "over_second": texts.ENGLISH["winner_second"],
    "computer_ate": "The computer eats {block}.",
    "nothing_to_undo": "There is nothing to undo.",
    "hint_trap": "It leaves a trap, in which the other player must lose: {trap}.",
    "no_hint": "This bar is too large for a hint.",
    "goodbye": "Goodbye!",
    "mover_wins": "The player to move wins.",
    "mover_loses": "The player to move loses: there is no winning bite.",
    "grundy_value": "Grundy value: {value}",
    "solving": "Solving: {percent}%",
    "time_left": "{progress}, about {time} left",
    "seconds": "{count} s",
    "minutes": "{count} min",
    "hours": "{count} h",
    "forecast": "This will take about {time} and {memory} of memory. Ctrl-C stops it.",
    "on_line": "Line {number}: {cause}",
    "long_line": "it is longer than {limit} characters",
    "list_not_utf8": "the list is not text in UTF-8: save it again with that encoding",
    "open_bracket": "a bracket is never closed",
    "empty_cell": "a row length is missing",
    "unknown_header": "the header “{text}” names no position: call its column position, or its "
    "columns row1, row2 and so on",
    "missing_column": "the header lacks the column row{number}",
    "extra_cells": "it has more columns than the header: put quotes around a position",
    "not_a_shape": "“{text}” is neither a size (8x10) nor row lengths (7,7,4,2)",
    "too_large_for_perfect": "the bar is too large for the perfect opponent: "
    "it holds more shapes than {limit}",
    "out_of_memory": "There is not enough memory for this position. "
    "Close other programs, or try a smaller one.",
}

_SWEDISH = {
    "hint_wins": "Tips: {block} vinner.",
    "hint_resists": "Tips: ingen tugga vinner mot perfekt spel. Prova {block} för att hålla ut.",
    "welcome": "Välkommen till spelet Chomp.",
    "rules": "Turas om att välja ett block med dess nummer. Du äter det och alla block nedanför\n"
    "och till höger. P är förgiftat och får inte väljas. Den som bara lämnar kvar P vinner.\n"
    "Du kan också skriva tips, ångra eller sluta.",
    "ask_first": "Första spelarens tur, välj ett blocknummer: ",
    "ask_second": "Andra spelarens tur, välj ett blocknummer: ",
    "ask_again": "{text} är ogiltigt blocknummer, försök igen: ",
    "ask_cell": "Välj en ruta: ",
    "no_such_cell": "Fel val, ruta {text} finns inte i spelplanen, försök igen!",
    "empty_line": "En tom rad",
    "over_first": "Spelet är slut, Vinnare är den första spelaren!",
    "over_second": "Spelet är slut, Vinnare är den andra spelaren!",
    "computer_ate": "Datorn äter {block}.",
    "nothing_to_undo": "Det finns inget att ångra.",
    "hint_trap": "Det lämnar en fälla, där den andra spelaren måste förlora: {trap}.",
    "no_hint": "Kakan är för stor för ett tips.",
    "goodbye": "Hej då!",
    "mover_wins": "Spelaren vid draget vinner.",
    "mover_loses": "Spelaren vid draget förlorar: det finns ingen vinnande tugga.",
    "grundy_value": "Grundyvärde: {value}",
    "solving": "Löser: {percent} %",
    "time_left": "{progress}, cirka {time} kvar",
    "seconds": "{count} s",
    "minutes": "{count} min",
    "hours": "{count} h",
    "forecast": "Det här tar cirka {time} och {memory} minne. Ctrl-C avbryter.",
    "on_line": "Rad {number}: {cause}",
    "long_line": "den är längre än {limit} tecken",
    "list_not_utf8": "listan är inte text i UTF-8: spara om den med den kodningen",
    "open_bracket": "en hakparentes stängs aldrig",
    "empty_cell": "en radlängd saknas",
    "unknown_header": "rubrikraden ”{text}” anger ingen ställning: kalla kolumnen position, eller "
    "kolumnerna row1, row2 och så vidare",
    "missing_column": "rubrikraden saknar kolumnen row{number}",
    "extra_cells": "den har fler kolumner än rubrikraden: sätt citattecken runt en ställning",
    "not_a_shape": "”{text}” är varken en storlek (8x10) eller radlängder (7,7,4,2)",
    "too_large_for_perfect": "kakan är för stor för den perfekta motståndaren: "
    "den rymmer fler former än {limit}",
    "out_of_memory": "Minnet räcker inte för den här ställningen. "
    "Stäng andra program eller försök med en mindre.",
    "bad_length": "radlängder måste vara heltal och får inte vara negativa",
    "longer_row": "en rad får inte vara längre än raden ovanför",
    "no_poison": "en ställning måste ha åtminstone det förgiftade blocket",
    "long_side": "ställningen är för stor att lösa: en sida får vara högst {limit}",
    "long_sides": "ställningen är för stor att lösa: bara en sida får vara längre än {limit}",
    "many_shapes": "ställningen är för stor att lösa: den rymmer fler former än {limit}",
    "no_room": "ställningen är för stor för den här datorn: den kräver cirka {limit} GB minne",
    "many_for_grundy": "för stor för ett Grundyvärde: ställningen rymmer fler former än {limit}",
}

DIALOGUE = Texts({"en": texts.ENGLISH | REFUSALS | _ENGLISH, "sv": texts.SWEDISH | _SWEDISH})
COMMANDS = {
    "hint": "hint",
    "tips": "hint",
    "undo": "undo",
    "ångra": "undo",
    "quit": "quit",
    "sluta": "quit",
}


def explain(error: ValueError, lang: str) -> str:
    if isinstance(error, BadShape):
        return DIALOGUE.say(lang, error.key, limit=error.limit)
    return error.explain(lang) if isinstance(error, Refusal) else str(error)


def locale_language() -> str:
    """Follow the variables as gettext does, since the locale itself need not be installed."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    code = name.lower().replace("swedish", "sv")[:2]  # Windows spells the language out.
    return code if code in DIALOGUE.table else "en"


def tolerate_bad_bytes() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def read_line(prompt: str) -> str:
    try:
        line = input(prompt).lstrip("\ufeff").strip()
    except UnicodeDecodeError:
        line = "\ufffd"
    if not sys.stdin.isatty():
        print(excerpt(line))  # Nothing echoes piped input, and the dialogue should still read well.
    return line
