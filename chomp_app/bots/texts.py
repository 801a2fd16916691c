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
    "bot_duel_trained": "Your bot was trained on {size}, moving first, and goes on learning.",
    "bot_duel_old": "This game is against the old code. Press “Play my bot” to meet the new.",
    "bot_summary": "Your bot passed {passed} of {count} challenges.",
    "bot_wins": "Your bot wins",
    "bot_to_move": "Your bot is to move",
    "bot_replay": "A game that your bot lost",
    "replay_bot": "Your bot",
    "replay_forfeit": "{name} fails to bite here, and forfeits.",
    "replay_loss": "Replay a loss",
    "challenge_legal": "1. Take any legal bite.",
    "challenge_easy": "2. Beat easy.",
    "challenge_square": "3. Win every square.",
    "challenge_two_rows": "4. Win every bar with two rows.",
    "challenge_medium": "5. Beat medium.",
    "bot_legal": "✓ Passed.",
    "bot_passed": "✓ {won} of {games} won.",
    "bot_fell_short": "✗ {won} of {games} won. You need {needed}.",
    "bot_no_function": "There is no function named choose_bite.",
    "bot_not_a_bite": "choose_bite returned {bite}. It must return two whole numbers, (row, col), "
    "counted from 0.",
    "bot_illegal": "choose_bite returned {bite}, which is illegal: {reason}. Rows and columns "
    "are counted from 0.",
    "why_poison": "that block is poisoned",
    "why_gone": "there is no block at {bite}",
    "why_negative": "an index is negative",
    "bot_raised": "The bot raised an error.",
    "bot_unhashable": "A list, such as the bar, cannot be the key of a cache, a dict or a set. So "
    "@cache cannot go on choose_bite. Put it on a function of your own, and call that with "
    "tuple(row_lengths(bar)).",
    "bot_no_module": "A module is missing. A bot can count only on Python's standard library, "
    "chomp_core and its own files.",
    "bot_silent": "The bot took over {seconds} s for one bite, and was stopped. Is there an "
    "endless loop? If it searches, let it remember the result for each shape: import functools, "
    "and put @functools.cache on a function that takes tuple(row_lengths(bar)).",
    "bot_writes": "The bot tried to change {reason}, which is outside its own folder.",
    "bot_reads": "The bot tried to look into {reason}, which is outside its own folder.",
    "bot_network": "The bot tried to use the network, which is not allowed.",
    "bot_programs": "The bot tried to start or stop a program, which is not allowed.",
    "bot_memory": "The bot ran out of memory, and was stopped.",
    "bot_output": "The bot printed far too much, and was stopped. Is there a print in an endless "
    "loop?",
    "bot_slow_start": "The bot took over {seconds} s to load, and was stopped. Is there an "
    "endless loop or a game of its own, outside choose_bite?",
    "bot_slow_end": "game_over took over {seconds} s, and the bot was stopped. Is there an "
    "endless loop?",
    "bot_out_of_time": "✗ It ran out of time.",
    "bot_crashed": "The bot crashed the Python that it runs in, and was stopped.",
    "bot_too_deep": "RecursionError: a function called itself more often than the browser has room "
    "for. Does each call come closer to an end?",
    "bot_stopped": "You stopped the bot.",
    "bot_left": "The bot was stopped when you left it.",
    "bot_too_long": "That was not put in, since the code would be longer than {limit} characters. "
    "A larger bot can run in the terminal.",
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
    "Python needs straight ones: \" or '.",
    "bot_stray_space": "Line {line} has a non-breaking space, which may have come from a web "
    "page. Python needs plain spaces.",
    "bot_used_solver": "✗ Chomp's own solver does not count.",
    "bot_games": "{games} games",
    "bot_training": "Your bot is learning…",
    "bot_waiting": "Your bot starts as soon as Python is ready.",
    "bot_learned": "Your bot moved first in {games} games on {size} against the perfect computer. "
    "It won {first} of the first {span}, and {last} of the last {span}.",
    "bot_file_too_long": "{name} is longer than {limit} characters, so it was not opened.",
    "bot_file_not_text": "{name} is not Python code in UTF-8, and names no other encoding. Save "
    "it as a .py file in UTF-8.",
    "bot_file_empty": "{name} is empty or cannot be read, so it was not opened.",
    "bot_bad_notebook": "{name} is a damaged notebook. Save it again, or download it as a .py "
    "file.",
    "bot_file_waiting": "The file opens as soon as Python is ready.",
    "bot_file_name": "The file will be {name}.",
    "bot_no_python": "That needs Python, which is not there.",
    "python_missing": "Python could not be fetched, so no bot can run. Go online and try again, "
    "or open Chomp through serve.py or an exported site, which carry Python.",
    "python_unfit": "Python cannot run in this browser, so no bot can. Update the browser, or run "
    "bots in the terminal with chomp_cli.py.",
    "python_fetching": "Fetching Python (6 MB): {percent}%",
    "python_starting": "Starting Python…",
    "python_ready": "Bots run on real Python, as in the terminal.",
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
    "bot_duel_trained": "Din bot har tränat på att börja på {size} och fortsätter att lära sig.",
    "bot_duel_old": "Du spelar mot den gamla koden. Tryck på ”Möt min bot” för att möta den nya.",
    "bot_summary": "Din bot klarade {passed} av {count} utmaningar.",
    "bot_wins": "Din bot vinner",
    "bot_to_move": "Din bot är vid draget",
    "bot_replay": "Ett parti som din bot förlorade",
    "replay_bot": "Din bot",
    "replay_forfeit": "{name} tar ingen tugga här och förlorar på walkover.",
    "replay_loss": "Visa en förlust",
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
    "bot_raised": "Det blev ett fel i boten.",
    "bot_unhashable": "En lista, till exempel kakan, kan inte vara nyckel i en cache, en dict "
    "eller ett set. Därför kan @cache inte stå på choose_bite. Sätt det på en egen funktion, och "
    "anropa den med tuple(row_lengths(bar)).",
    "bot_no_module": "En modul saknas. En bot kan bara räkna med Pythons standardbibliotek, "
    "chomp_core och sina egna filer.",
    "bot_silent": "Boten tog mer än {seconds} s på sig för en tugga och stoppades. Finns det en "
    "oändlig loop? Om den söker kan den minnas resultatet för varje form: importera functools och "
    "sätt @functools.cache på en funktion som tar tuple(row_lengths(bar)).",
    "bot_writes": "Boten försökte ändra {reason}, som ligger utanför dess egen mapp.",
    "bot_reads": "Boten försökte titta i {reason}, som ligger utanför dess egen mapp.",
    "bot_network": "Boten försökte använda nätverket, vilket inte är tillåtet.",
    "bot_programs": "Boten försökte starta eller stoppa ett program, vilket inte är tillåtet.",
    "bot_memory": "Boten fick slut på minne och stoppades.",
    "bot_output": "Boten skrev ut alldeles för mycket och stoppades. Finns det en print i en "
    "oändlig loop?",
    "bot_slow_start": "Boten tog mer än {seconds} s på sig att laddas och stoppades. Finns det en "
    "oändlig loop eller ett eget parti, utanför choose_bite?",
    "bot_slow_end": "game_over tog mer än {seconds} s, och boten stoppades. Finns det en oändlig "
    "loop?",
    "bot_out_of_time": "✗ Tiden tog slut.",
    "bot_crashed": "Boten fick Python att krascha och stoppades.",
    "bot_too_deep": "RecursionError: en funktion anropade sig själv fler gånger än webbläsaren har "
    "plats för. Kommer varje anrop närmare ett slut?",
    "bot_stopped": "Du stoppade boten.",
    "bot_left": "Boten stoppades när du lämnade den.",
    "bot_too_long": "Det lades inte in, eftersom koden skulle bli längre än {limit} tecken. En "
    "större bot kan köras i terminalen.",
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
    "bot_stray_quote": "Rad {line} har ett typografiskt citattecken, kanske från en "
    "ordbehandlare. Python behöver raka: \" eller '.",
    "bot_stray_space": "Rad {line} har ett hårt mellanslag, kanske från en webbsida. Python "
    "behöver vanliga mellanslag.",
    "bot_used_solver": "✗ Chomps egen lösare räknas inte.",
    "bot_games": "{games} partier",
    "bot_training": "Din bot lär sig…",
    "bot_waiting": "Din bot startar så snart Python har startat.",
    "bot_learned": "Din bot drog först i {games} partier på {size} mot den perfekta datorn. Den "
    "vann {first} av de första {span} och {last} av de sista {span}.",
    "bot_file_too_long": "{name} är längre än {limit} tecken och öppnades därför inte.",
    "bot_file_not_text": "{name} är inte Python-kod i UTF-8 och anger ingen annan kodning. Spara "
    "den som en .py-fil i UTF-8.",
    "bot_file_empty": "{name} är tom eller går inte att läsa, och öppnades därför inte.",
    "bot_bad_notebook": "{name} är en skadad notebook. Spara den igen, eller ladda ner den som en "
    ".py-fil.",
    "bot_file_waiting": "Filen öppnas så snart Python har startat.",
    "bot_file_name": "Filen kommer att heta {name}.",
    "bot_no_python": "Det kräver Python, som saknas.",
    "python_missing": "Python gick inte att hämta, så ingen bot kan köras. Anslut till nätet och "
    "försök igen, eller öppna Chomp via serve.py eller en exporterad webbplats, som har Python "
    "med sig.",
    "python_unfit": "Python kan inte köras i den här webbläsaren, så ingen bot kan det heller. "
    "Uppdatera webbläsaren, eller kör botar i terminalen med chomp_cli.py.",
    "python_fetching": "Hämtar Python (6 MB): {percent} %",
    "python_starting": "Startar Python…",
    "python_ready": "Botar körs i riktig Python, som i terminalen.",
    "editor": "Din bot",
    "no_editor": "Redigeraren gick inte att hämta, så koden kan bara läsas och laddas ner. Anslut "
    "till nätet och ladda om.",
    "bot_name": "Ditt namn",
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
