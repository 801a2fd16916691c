"""What a tournament says, in English and Swedish."""

from chomp_app.bots import texts
from gamekit.language import Texts

_ENGLISH = {
    "no_folder": "Cannot read the folder {name}: {cause}.",
    "too_few": "A tournament needs two bots, and {name} has {count}. A bot is a .py file in the "
    "folder, or a sub-folder with a mybot.py.",
    "too_many": "A tournament takes at most {limit} bots, and {name} has {count}.",
    "left_out": "{name} is left out, since it is neither a .py file nor a folder with a mybot.py.",
    "bad_seconds": "--seconds must be above 0, and at most {limit}.",
    "bad_site": "--site must be the address of Chomp's page, such as https://example.org/chomp/.",
    "lone_number": "“{text}” is not a size or a position. Write them without spaces, as in 4x5 or "
    "5,3,2.",
    "site_needs_html": "--site goes only with --html.",
    "unused_sizes": "There are too few games to use every size. That takes --games {games}.",
    "odd_games": "With an odd number of games, one bot of each pair starts more often.",
    "not_a_workbook": "Cannot write {name}: end the name with .csv, which a spreadsheet opens.",
    "stopped": "The tournament was stopped, and no file was written.",
    "uses_solver": "These import Chomp's own solver: {names}.",
    "not_entered": "Left out: {names}.",
    "written": "Wrote {names}.",
    "unwritable": "Cannot write {name}: {cause}. Is it open in another program?",
    "no_place": "Cannot write {name}: it must be a file in a folder that exists.",
    "would_replace": "Cannot write {name}: that would replace a bot or the other result.",
    "beginning": "{bots} bots will play {games} games. This is not a sandbox: each bot can do "
    "whatever you can on this computer.",
    "playing": "Playing: {percent}%",
    "too_slow": "The bot ran out of time. The limit is {seconds} s for a bite.",
    "too_slow_to_load": "The bot took over {seconds} s to load. Does it play a game of its own, "
    "outside choose_bite?",
    "process_ended": "The bot ended or crashed the Python that it ran in.",
    "cannot_open": "Cannot read the file: {cause}.",
    "cannot_load": "It could not be loaded, and forfeits every game.",
    "rank": "Rank",
    "bot": "Bot",
    "won": "Won",
    "lost": "Lost",
    "forfeited": "Forfeited",
    "first_faults": "First faults",
    "title": "Chomp tournament",
    "how_to_read": "Each cell shows how many of {games} games the row's bot won against the "
    "column's. Choose one to replay its games.",
    "pairing": "{first} against {second}",
    "start": "Start",
    "starter": "Moves first",
    "winner": "Winner",
    "nobody": "Nobody",
    "by_forfeit": "{name}, by forfeit",
    "replay": "Replay",
    "code": "Game code",
    "code_help": "Replay opens a game at its start, and › under Moves steps through it. A code can "
    "be pasted into “Open a game code or link” in any copy of Chomp.",
    "back": "Back to the table",
}

_SWEDISH = {
    "no_folder": "Det går inte att läsa mappen {name}: {cause}.",
    "too_few": "En turnering kräver två botar, och {name} har {count}. En bot är en .py-fil i "
    "mappen, eller en undermapp med en mybot.py.",
    "too_many": "En turnering kan ha högst {limit} botar, och {name} har {count}.",
    "left_out": "{name} är inte med, eftersom det varken är en .py-fil eller en mapp med en "
    "mybot.py.",
    "bad_seconds": "--seconds måste vara större än 0 och högst {limit}.",
    "bad_site": "--site måste vara adressen till Chomps sida, till exempel "
    "https://example.org/chomp/.",
    "lone_number": "”{text}” är ingen storlek eller ställning. Skriv dem utan mellanslag, som 4x5 "
    "eller 5,3,2.",
    "site_needs_html": "--site går bara ihop med --html.",
    "unused_sizes": "Partierna räcker inte till alla storlekar. Det kräver --games {games}.",
    "odd_games": "Med ett udda antal partier får den ena boten i varje par börja oftare.",
    "not_a_workbook": "Det går inte att skriva {name}: låt namnet sluta på .csv, som ett "
    "kalkylprogram öppnar.",
    "stopped": "Turneringen avbröts, och ingen fil skrevs.",
    "uses_solver": "De här importerar Chomps egen lösare: {names}.",
    "not_entered": "Inte med: {names}.",
    "written": "Skrev {names}.",
    "unwritable": "Det går inte att skriva {name}: {cause}. Är filen öppen i ett annat program?",
    "no_place": "Det går inte att skriva {name}: det måste vara en fil i en mapp som finns.",
    "would_replace": "Det går inte att skriva {name}: det skulle ersätta en bot eller det andra "
    "resultatet.",
    "beginning": "{bots} botar ska spela {games} partier. Det här är ingen sandlåda: varje bot kan "
    "göra allt som du kan på den här datorn.",
    "playing": "Spelar: {percent} %",
    "too_slow": "Botens tid tog slut. Gränsen är {seconds} s för en tugga.",
    "too_slow_to_load": "Boten tog mer än {seconds} s på sig att laddas. Spelar den ett eget "
    "parti, utanför choose_bite?",
    "process_ended": "Boten avslutade Python eller fick det att krascha.",
    "cannot_open": "Det går inte att läsa filen: {cause}.",
    "cannot_load": "Den gick inte att ladda och förlorar alla partier på walkover.",
    "rank": "Plats",
    "bot": "Bot",
    "won": "Vunna",
    "lost": "Förlorade",
    "forfeited": "Walkover",
    "first_faults": "Första felet",
    "title": "Chomp-turnering",
    "how_to_read": "Varje ruta visar hur många av {games} partier radens bot vann mot kolumnens. "
    "Välj en för att spela upp partierna.",
    "pairing": "{first} mot {second}",
    "start": "Start",
    "starter": "Börjar",
    "winner": "Vinnare",
    "nobody": "Ingen",
    "by_forfeit": "{name}, på walkover",
    "replay": "Spela upp",
    "code": "Spelkod",
    "code_help": "Spela upp öppnar partiet från början, och › under Drag stegar igenom det. En kod "
    "kan klistras in under ”Öppna en spelkod eller länk” i varje kopia av Chomp.",
    "back": "Tillbaka till tabellen",
}

TEXTS = Texts({"en": texts.ENGLISH | _ENGLISH, "sv": texts.SWEDISH | _SWEDISH})
