"""The texts of the line that a pupil hands in, in English and Swedish."""

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
    "deeds_switched": "The level was changed during the game.",
    "deeds_tries": "Earlier tries: {count}.",
    "deeds_game": "Chomp, {title}: {result} (moves: {moves}).",
    "i_won": "I won",
    "i_lost": "I lost",
    "deeds_second": "The computer started.",
    "deeds_given": "Moves that came with the link: {count}.",
    "deeds_help": "Hints: {hints}. Undos: {undos}.",
    "deeds_unaided": "Help was off.",
}

SWEDISH = {
    "deeds_switched": "Nivån ändrades under partiet.",
    "deeds_tries": "Tidigare försök: {count}.",
    "deeds_game": "Chomp, {title}: {result} (drag: {moves}).",
    "i_won": "jag vann",
    "i_lost": "jag förlorade",
    "deeds_second": "Datorn började.",
    "deeds_given": "Drag som följde med länken: {count}.",
    "deeds_help": "Tips: {hints}. Ångrade drag: {undos}.",
    "deeds_unaided": "Hjälpen var avstängd.",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
