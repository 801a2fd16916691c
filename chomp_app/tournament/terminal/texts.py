"""What only the `tournament` command says, in English and Swedish."""

from chomp_app.bots import texts as bot_texts
from chomp_app.tournament import texts
from gamekit.language import Texts

_ENGLISH = {
    "bad_seconds": "--seconds must be above 0, and at most {limit}.",
    "bad_site": "--site must be the address of Chomp's page, such as https://example.org/chomp/.",
    "lone_number": "“{text}” is not a size or a position. Write them without spaces, as in 4x5 or "
    "5,3,2.",
    "site_needs_html": "--site goes only with --html.",
    "unused_sizes": "There are too few games to use every size. That takes --games {games}.",
    "odd_games": "With an odd number of games, one bot of each pair starts more often.",
    "not_a_workbook": "Cannot write {name}: end the name with .csv, which a spreadsheet opens.",
    "stopped": "The tournament was stopped, and no file was written.",
    "written": "Wrote {names}.",
    "unwritable": "Cannot write {name}: {cause}. Is it open in another program?",
    "no_place": "Cannot write {name}: it must be a file in a folder that exists.",
    "would_replace": "Cannot write {name}: that would replace a bot or the other result.",
    "playing": "Playing: {percent}%",
    "not_our_file": "Cannot write {name}: that would replace a file which no tournament has "
    "written.",
    "nothing_written": "No file was written.",
    "entrants": "Entrants:",
    "beginning": "{bots} bots will play {games} games.",
    "walls": "Each bot runs on a copy of its own files, with no network. Only the tournament in "
    "the page stops a pupil who sets out to break in.",
}

_SWEDISH = {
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
    "written": "Skrev {names}.",
    "unwritable": "Det går inte att skriva {name}: {cause}. Är filen öppen i ett annat program?",
    "no_place": "Det går inte att skriva {name}: det måste vara en fil i en mapp som finns.",
    "would_replace": "Det går inte att skriva {name}: det skulle ersätta en bot eller det andra "
    "resultatet.",
    "playing": "Spelar: {percent} %",
    "not_our_file": "Det går inte att skriva {name}: det skulle ersätta en fil som ingen "
    "turnering har skrivit.",
    "nothing_written": "Ingen fil skrevs.",
    "entrants": "Deltagare:",
    "beginning": "{bots} botar ska spela {games} partier.",
    "walls": "Varje bot körs på en kopia av sina egna filer, utan nätverk. Bara turneringen på "
    "webbsidan stoppar en elev som försöker bryta sig in.",
}

TEXTS = Texts({"en": texts.ENGLISH | _ENGLISH, "sv": texts.SWEDISH | _SWEDISH}, bot_texts.TEXTS)
