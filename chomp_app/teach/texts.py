"""The texts of the lesson plan, in English and Swedish."""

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

SWEDISH = {
    "lesson_plan": "En lektion på 45 minuter",
    "minutes": "Minut {minutes}",
    "card_pairs": "Spela i par",
    "card_pairs_words": "Paren spelar mot varandra på en liten kaka. Fråga när de först visste vem "
    "som skulle vinna.",
    "card_computer": "Slå datorn",
    "card_computer_words": "Varje par provar tre små ställningar, utan tips. Fråga vilka former de "
    "lämnade till datorn.",
    "card_two_rows": "Hitta regeln för två rader",
    "card_two_rows_words": "Tipsen kommer stegvis. Regeln visas efter ett prov på en storlek som "
    "de inte har sett.",
    "card_traps": "Gissa fällorna",
    "card_traps_words": "Visa det här på projektorn. Låt klassen gissa varje fälla innan du vänder "
    "kortet, och gå sedan igenom beviset.",
    "card_square": "Kvadraten",
    "card_square_words": "Snabba par går vidare till kvadraten. De andra gör ett arbetsblad, som "
    "du skriver ut i förväg.",
    "card_openings": "Ett olöst problem",
    "card_openings_words": "Visa de vinnande första tuggorna. Den första spelaren kan alltid "
    "vinna, men ingen känner till en regel för hur.",
    "lesson_for": "För elever från ungefär tio år, i par med en enhet. Länkarna härifrån döljer de "
    "andra spelen.",
    "no_address": "Andra enheter når inte den här kopian, så du får spelkoder i stället för "
    "länkar. Filen docs/hosting.md visar hur du lägger Chomp på nätet.",
    "about_explore": "Bevis och fällor för projektorn",
    "about_worksheet": "Att skriva ut, med facit",
    "about_homework": "Uppgifter i en enda länk",
    "about_marking": "Klistra in, få en tabell",
    "about_tournament": "Klassens botar möts",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
