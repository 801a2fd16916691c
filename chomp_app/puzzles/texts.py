"""The texts of the puzzles, in English and Swedish."""

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
    "puzzle_task": "Find the winning bite!",
    "puzzle_name": "Exactly one bite leaves a trap: a shape in which the other player must lose.",
    "puzzle_solved": "Right!",
    "puzzle_wrong": "Block {block} loses: the opponent answers {answer}, and leaves you this trap.",
    "puzzle_again": "It adds nothing to the streak a second time.",
    "not_a_puzzle": "That position is no puzzle of this level.",
    "daily_name": "Everyone has this position today. Exactly one bite leaves a trap.",
    "daily_tomorrow": "A new one comes tomorrow.",
    "daily_new_day": "The date has changed, and this is today's puzzle.",
    "not_a_result": "“{text}” is not a day's result.",
    "streak_ended": "Skipping a puzzle ends the streak, which was {streak}.",
    "daily_run": "Days in a row: {run}",
    "daily_result": "Chomp, the puzzle of {date}: {marks} Days in a row: {run}",
    "puzzle_shown": "The answer",
    "part_puzzles": "the puzzles",
    "part_daily": "the daily puzzle",
    "puzzle_trap": "You left a trap: {trap}.",
    "mark_reply": "the opponent's answer",
    "skip_puzzle": "Skip",
    "next_puzzle": "Next puzzle",
    "part_play_out": "the puzzle that you played out",
}

SWEDISH = {
    "puzzle_task": "Hitta den vinnande tuggan!",
    "puzzle_name": "Exakt en tugga lämnar en fälla: en form där den andra spelaren måste förlora.",
    "puzzle_solved": "Rätt!",
    "puzzle_wrong": "Block {block} förlorar: motståndaren svarar {answer} och lämnar den här "
    "fällan åt dig.",
    "puzzle_again": "Andra gången förlänger det inte sviten.",
    "not_a_puzzle": "Den ställningen finns inte bland problemen på den här nivån.",
    "daily_name": "Alla har den här ställningen i dag. Exakt en tugga lämnar en fälla.",
    "daily_tomorrow": "I morgon kommer ett nytt problem.",
    "daily_new_day": "Datumet har ändrats, och det här är dagens problem.",
    "not_a_result": "”{text}” är inget dagsresultat.",
    "streak_ended": "Att hoppa över ett problem bryter sviten, som var {streak}.",
    "daily_run": "Dagar i rad: {run}",
    "daily_result": "Chomp, dagens problem {date}: {marks} Dagar i rad: {run}",
    "puzzle_shown": "Svaret",
    "part_puzzles": "problemen",
    "part_daily": "dagens problem",
    "puzzle_trap": "Du lämnade en fälla: {trap}.",
    "mark_reply": "motståndarens svar",
    "skip_puzzle": "Hoppa över",
    "next_puzzle": "Nästa problem",
    "part_play_out": "problemet som du spelade klart",
    "streak": "Rätt i rad",
    "best_streak": "Rekord",
    "show_answer": "Visa svaret",
    "practice": "Övning",
    "daily": "Dagens problem",
    "share_result": "Dela resultatet",
    "play_out": "Spela klart",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
