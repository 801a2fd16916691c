"""The texts of Explore, in English and Swedish."""

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
    "explore_help": "Choose a block or a card to step down.",
    "position_won": "Whoever moves now wins",
    "position_lost": "A trap: the next bite loses",
    "position_secret": "Who wins from here?",
    "only_poison_left": "Only the poison is left.",
    "bite_wins": "★ {block} wins",
    "bite_loses": "{block} loses",
    "bite_secret": "{block}?",
    "bite_reply": "Reply: {block}",
    "bite_length": "Bites left: {count}",
    "bites_note": "Bites left: how long the game lasts if the winner hurries and the loser stalls.",
    "bites_note_long": "How long each game lasts is counted from about 9×9 down.",
    "proof_won": "Bite {block}, which leaves A.",
    "proof_lost": "This is trap A.",
    "proof_note": "Each letter is a trap. Beside it stands every bite (dotted), with the reply "
    "(crossed) that leads to a later letter.",
    "show_proof": "Show the proof",
    "ask_secret": "Shall the answers be shown? Your choice is remembered.",
    "secret_help": "Choose a card to reveal it.",
    "proof_secret": "The proof is hidden with the other answers.",
    "proof_too_long": "This proof has more than a thousand cases. Step down to a smaller position: "
    "every one within 6×7 has its proof here.",
    "lost_note": "Traps within {size}: {count}.",
    "blocks_secret": "Blocks: {count}. Which shape?",
    "openings_note": "The winning first bite, by rows and columns. Nearly every bar has only one.",
    "page_of": "Page {page} of {pages}",
    "part_explore": "the explored position",
    "lost_note_secret": "Smaller traps within {size}: {count}.",
    "these_divisors": "these divisors",
}

SWEDISH = {
    "explore_help": "Välj ett block eller ett kort för att gå vidare.",
    "position_won": "Den som drar nu vinner",
    "position_lost": "En fälla: nästa tugga förlorar",
    "position_secret": "Vem vinner härifrån?",
    "only_poison_left": "Bara giftet är kvar.",
    "bite_wins": "★ {block} vinner",
    "bite_loses": "{block} förlorar",
    "bite_secret": "{block}?",
    "bite_reply": "Svar: {block}",
    "bite_length": "Tuggor kvar: {count}",
    "bites_note": "Tuggor kvar: hur länge partiet varar om vinnaren skyndar sig och förloraren "
    "drar ut på det.",
    "bites_note_long": "Hur länge varje parti varar räknas från ungefär 9×9 och nedåt.",
    "proof_won": "Ta {block}, så återstår A.",
    "proof_lost": "Det här är fälla A.",
    "proof_note": "Varje bokstav är en fälla. Bredvid står varje tugga (prickad), med svaret "
    "(kryssat) som leder till en senare bokstav.",
    "show_proof": "Visa beviset",
    "ask_secret": "Ska svaren visas? Ditt val sparas.",
    "secret_help": "Välj ett kort för att vända på det.",
    "proof_secret": "Beviset är dolt, liksom de andra svaren.",
    "proof_too_long": "Det här beviset har fler än tusen fall. Gå vidare till en mindre ställning: "
    "alla inom 6×7 har sitt bevis här.",
    "lost_note": "Fällor inom {size}: {count}.",
    "blocks_secret": "Block: {count}. Vilken form?",
    "openings_note": "Den vinnande första tuggan, efter rader och kolumner. Nästan varje kaka har "
    "bara en.",
    "page_of": "Sida {page} av {pages}",
    "part_explore": "den utforskade ställningen",
    "show_answers": "Visa svaren",
    "keep_hidden": "Håll dem dolda",
    "step_back": "Tillbaka",
    "play_here": "Spela härifrån",
    "full_screen": "Helskärm",
    "secret": "Dölj svaren",
    "topics": "Ämne",
    "topic_bites": "Tuggor",
    "topic_proof": "Bevis",
    "topic_lost": "Fällor",
    "topic_openings": "Öppningar",
    "previous_page": "Föregående sida",
    "next_page": "Nästa sida",
    "lost_note_secret": "Mindre fällor inom {size}: {count}.",
    "these_divisors": "de här delarna",
    "explore_position": "Ställning",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
