"""The texts of the worksheet, in English and Swedish."""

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
