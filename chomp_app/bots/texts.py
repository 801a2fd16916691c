"""The texts of bots, in English and Swedish."""

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
    "part_bot": "your bot",
    "part_kept": "an earlier version of your bot",
    "code": "Write a bot",
    "bot_help": "Change the code, and press Run.",
    "bot_running": "Your bot is playing the challenges…",
    "bot_failed_here": "Your bot failed in this position.",
    "bot_not_playing": "Press “Play my bot” to play on this bar.",
    "bot_duel": "You are playing your own bot.",
    "bot_duel_untrained": "A game was left unfinished, so your bot has begun to learn anew.",
    "bot_summary": "Your bot passed {passed} of {count} challenges.",
    "bot_wins": "Your bot wins",
    "bot_to_move": "Your bot is to move",
    "bot_replay": "A game that your bot lost",
    "bot_takes": "Your bot takes block {block}.",
    "other_takes": "The computer takes block {block}.",
    "bot_is_left": "Your bot is left with the poison.",
    "replay_loss": "Replay a loss",
    "deeds_bot": "Chomp: my bot passed {passed} of {count} challenges.",
    "challenge_legal": "1. Take any legal bite.",
    "challenge_easy": "2. Beat easy.",
    "challenge_square": "3. Win every square.",
    "challenge_two_rows": "4. Win every bar with two rows.",
    "challenge_medium": "5. Beat medium.",
    "bot_legal": "✓ Passed.",
    "bot_passed": "✓ {won} of {games} won.",
    "bot_fell_short": "✗ {won} of {games} won, and it takes {needed}.",
    "bot_no_function": "There is no function named choose_bite.",
    "bot_not_a_bite": "choose_bite returned {bite}. It must return two whole numbers, (row, col), "
    "counted from 0.",
    "bot_illegal": "choose_bite returned {bite}, which is illegal: {reason}. Rows and columns "
    "are counted from 0.",
    "why_poison": "that block is poisoned",
    "why_gone": "there is no block at {bite}",
    "why_negative": "an index is negative",
    "bot_raised": "The bot raised an error.\n{trace}",
    "bot_memory": "The bot ran out of memory, and was stopped.",
    "bot_output": "The bot printed far too much, and was stopped. Is there a print in an endless "
    "loop?",
    "bot_silent": "The bot took over 4 seconds for one bite, and was stopped. Is there an endless "
    "loop? If it searches, let it remember the result for each shape, in a dict or with "
    "functools.cache. The key can be tuple(row_lengths(bar)).",
    "bot_crashed": "The bot crashed the Python that it runs in, and was stopped.",
    "bot_too_deep": "RecursionError: a function called itself more often than the browser has room "
    "for. Does each call come closer to an end?",
    "bot_stopped": "You stopped the bot.",
    "bot_left": "The bot was stopped when you left it.",
    "bot_too_long": "The code is longer than {limit} characters, so it is neither saved nor run.",
    "bot_position": "Position: {position}",
    "bot_rows": "Position: {position} (the length of each row)",
    "bot_unreadable": "Cannot read the bot {name}: {cause}. The levels are easy, medium and "
    "perfect.",
    "bad_games": "--games must be from 1 to {limit}.",
    "arena_loss_first": "Its shortest loss, moving first: {moves}",
    "arena_loss_second": "Its shortest loss, moving second: {moves}",
    "arena_result": "{won} of {games} won",
    "bot_input": "A bot cannot use input(), since nobody is there to answer.",
    "bots_joined": "The other save had a different bot. It stands below yours, as comments.",
    "bots_too_long": "It is a second bot, and the two are longer than {limit} characters. Download "
    "and shorten yours, and then reload.",
    "bot_stray_quote": "Line {line} has a curly quote, which a word processor may have put there. "
    "Python needs straight ones: \" or '.\n{trace}",
    "bot_stray_space": "Line {line} has a non-breaking space, which may have come from a web page. "
    "Python needs plain spaces.\n{trace}",
    "bot_slow_start": "The bot took over 4 seconds to start, and was stopped. Is there an endless "
    "loop outside choose_bite?",
    "bot_slow_end": "game_over took over 4 seconds, and the bot was stopped. Is there an endless "
    "loop?",
    "bot_used_solver": "✗ Chomp's own solver does not count.",
    "bot_on_micropython": "This ran on MicroPython, so the code may be right in real Python.",
    "bot_games": "{games} games",
    "bot_training": "Your bot is learning…",
    "bot_waiting": "Your bot starts as soon as Python is ready.",
    "bot_learned": "Your bot moved first in {games} games on {size} against the perfect computer. "
    "It won {first} of the first {span}, and {last} of the last {span}.",
    "bot_file_too_long": "{name} is longer than {limit} characters, so it was not opened.",
    "bot_file_not_text": "{name} is not Python code in UTF-8, so it was not opened. Save it as a "
    ".py file in UTF-8.",
    "bot_file_empty": "{name} is empty, so it was not opened.",
    "python_fetching": "Fetching Python (6 MB): {percent}%",
    "python_starting": "Starting Python…",
    "python_ready": "Bots run on real Python, as in the terminal.",
    "python_missing": "Real Python could not be fetched, so bots run on MicroPython, which lacks "
    "parts of Python.",
    "python_unfit": "This browser cannot start real Python, so bots run on MicroPython, which "
    "lacks parts of Python.",
}

SWEDISH = {
    "part_bot": "din bot",
    "part_kept": "en tidigare version av din bot",
    "code": "Skriv en bot",
    "bot_help": "Ändra koden och tryck på Kör.",
    "bot_running": "Din bot spelar utmaningarna…",
    "bot_failed_here": "Din bot misslyckades i den här ställningen.",
    "bot_not_playing": "Tryck på ”Möt min bot” för att spela på den här kakan.",
    "bot_duel": "Du spelar mot din egen bot.",
    "bot_duel_untrained": "Ett parti blev inte klart, så din bot lär sig från början igen.",
    "bot_summary": "Din bot klarade {passed} av {count} utmaningar.",
    "bot_wins": "Din bot vinner",
    "bot_to_move": "Din bot är vid draget",
    "bot_replay": "Ett parti som din bot förlorade",
    "bot_takes": "Din bot tar block {block}.",
    "other_takes": "Datorn tar block {block}.",
    "bot_is_left": "Din bot blir sittande med giftet.",
    "replay_loss": "Visa en förlust",
    "deeds_bot": "Chomp: min bot klarade {passed} av {count} utmaningar.",
    "challenge_legal": "1. Ta vilken tillåten tugga som helst.",
    "challenge_easy": "2. Slå datorn på lätt nivå.",
    "challenge_square": "3. Vinn på alla kvadrater.",
    "challenge_two_rows": "4. Vinn på alla kakor med två rader.",
    "challenge_medium": "5. Slå datorn på medelnivå.",
    "bot_legal": "✓ Klart.",
    "bot_passed": "✓ {won} av {games} vunna.",
    "bot_fell_short": "✗ {won} av {games} vunna, men det krävs {needed}.",
    "bot_no_function": "Det finns ingen funktion som heter choose_bite.",
    "bot_not_a_bite": "choose_bite returnerade {bite}. Den måste returnera två heltal, (row, col), "
    "räknade från 0.",
    "bot_illegal": "choose_bite returnerade {bite}, vilket inte är tillåtet: {reason}. Rader och "
    "kolumner räknas från 0.",
    "why_poison": "det blocket är förgiftat",
    "why_gone": "det finns inget block på {bite}",
    "why_negative": "ett index är negativt",
    "bot_raised": "Det blev ett fel i boten.\n{trace}",
    "bot_memory": "Boten fick slut på minne och stoppades.",
    "bot_output": "Boten skrev ut alldeles för mycket och stoppades. Finns det en print i en "
    "oändlig loop?",
    "bot_silent": "Boten tog mer än 4 sekunder på sig för en tugga och stoppades. Finns det en "
    "oändlig loop? Om den söker kan den minnas resultatet för varje form, i en dict eller med "
    "functools.cache. Nyckeln kan vara tuple(row_lengths(bar)).",
    "bot_crashed": "Boten fick Python att krascha och stoppades.",
    "bot_too_deep": "RecursionError: en funktion anropade sig själv fler gånger än webbläsaren har "
    "plats för. Kommer varje anrop närmare ett slut?",
    "bot_stopped": "Du stoppade boten.",
    "bot_left": "Boten stoppades när du lämnade den.",
    "bot_too_long": "Koden är längre än {limit} tecken, så den varken sparas eller körs.",
    "bot_position": "Ställning: {position}",
    "bot_rows": "Ställning: {position} (varje rads längd)",
    "bot_unreadable": "Det går inte att läsa boten {name}: {cause}. Nivåerna heter easy, medium "
    "och perfect.",
    "bad_games": "--games måste vara ett tal från 1 till {limit}.",
    "arena_loss_first": "Kortaste förlusten, som första spelare: {moves}",
    "arena_loss_second": "Kortaste förlusten, som andra spelare: {moves}",
    "arena_result": "{won} av {games} vunna",
    "bot_input": "En bot kan inte använda input(), eftersom ingen kan svara.",
    "bots_joined": "Det fanns en annan bot i det som lästes in. Den står under din, som "
    "kommentarer.",
    "bots_too_long": "Det är en andra bot, och tillsammans är de längre än {limit} tecken. Ladda "
    "ner och korta din egen, och ladda sedan om sidan.",
    "bot_stray_quote": "Rad {line} har ett typografiskt citattecken, kanske från en ordbehandlare. "
    "Python behöver raka: \" eller '.\n{trace}",
    "bot_stray_space": "Rad {line} har ett hårt mellanslag, kanske från en webbsida. Python "
    "behöver vanliga mellanslag.\n{trace}",
    "bot_slow_start": "Boten tog mer än 4 sekunder på sig att starta och stoppades. Finns det en "
    "oändlig loop utanför choose_bite?",
    "bot_slow_end": "game_over tog mer än 4 sekunder, och boten stoppades. Finns det en oändlig "
    "loop?",
    "bot_used_solver": "✗ Chomps egen lösare räknas inte.",
    "bot_on_micropython": "Det här kördes i MicroPython, så koden kan vara rätt i riktig Python.",
    "bot_games": "{games} partier",
    "bot_training": "Din bot lär sig…",
    "bot_waiting": "Din bot startar så snart Python har startat.",
    "bot_learned": "Din bot drog först i {games} partier på {size} mot den perfekta datorn. Den "
    "vann {first} av de första {span} och {last} av de sista {span}.",
    "bot_file_too_long": "{name} är längre än {limit} tecken och öppnades därför inte.",
    "bot_file_not_text": "{name} är inte Python-kod i UTF-8 och öppnades därför inte. Spara den "
    "som en .py-fil i UTF-8.",
    "bot_file_empty": "{name} är tom och öppnades därför inte.",
    "python_fetching": "Hämtar Python (6 MB): {percent} %",
    "python_starting": "Startar Python…",
    "python_ready": "Botar körs i riktig Python, som i terminalen.",
    "python_missing": "Riktig Python gick inte att hämta, så botar körs i MicroPython, som saknar "
    "delar av Python.",
    "python_unfit": "Webbläsaren kan inte starta riktig Python, så botar körs i MicroPython, som "
    "saknar delar av Python.",
    "editor": "Din bot, mybot.py",
    "run": "Kör",
    "stop": "Stoppa",
    "duel": "Möt min bot",
    "download": "Ladda ner",
    "output": "Utskrift",
    "editor_keys": "Ctrl-Enter kör. Tab gör indrag, och Esc följt av Tab går vidare.",
    "open_bot": "Öppna en fil",
    "to_starter": "Startkod",
    "restore_bot": "Ta tillbaka tidigare kod",
    "mend_bot": "Rätta alla",
    "duel_size": "Storlek eller radlängder",
    "duel_side": "Vem börjar",
    "duel_you": "Jag börjar",
    "duel_bot": "Boten börjar",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
