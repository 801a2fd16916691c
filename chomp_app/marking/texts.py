"""The texts of Marking, in English and Swedish."""

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
    "were_read": "Hand-ins read: {count}.",
    "were_cut": "Cut off or damaged: {count}.",
    "were_others": "Some are for another homework ({count}). Choose it in the list above the "
    "table.",
    "none_found": "There is no hand-in in that. Each is a link or code with “handin=” in it. From "
    "an Excel, Word or zip file, copy the text and paste it here.",
    "single_games": "It also has links to single games, which are not homework. Open those one at "
    "a time.",
    "delivery_too_large": "That is more than {megabytes} MB or {files} files, so nothing was read.",
    "delivery_unreadable": "That could not be read. Try to paste its text.",
    "pile_is_full": "The tables can hold {limit} characters of hand-ins, so nothing was added. "
    "Download and delete an old table first.",
    "judging": "Replaying the tries…",
    "column_pupil": "Pupil",
    "column_tasks_won": "Won",
    "column_task": "Task {number} ({position})",
    "column_won_at": "{task}: won at try",
    "column_tries": "{task}: tries",
    "column_answer": "Answer",
    "cell_won": "✓ Won\nTry {number} of {count}",
    "cell_not_won": "✗ Not won\nTries: {count}",
    "cell_flagged": "⚠ Flagged\nTry {number} of {count}",
    "cell_untried": "Not tried",
    "result_won": "won",
    "result_not_won": "not won",
    "result_flagged": "flagged",
    "result_untried": "not tried",
    "cut_off": "cut off",
    "cut_off_words": "This hand-in is cut off or damaged. Ask for it again.",
    "remove_row": "Remove the row of {name}",
    "row_removed": "The row of {name} is removed.",
    "table_deleted": "The table is deleted.",
    "mistake_pupils": "{count} of {total}",
    "mistake_bite": "took {block} in {position}",
    "try_title": "{name}: task {task}, try {number}",
    "try_stopped": "The try stops here. {name} was to move.",
    "try_won_button": "{number}: won",
    "try_lost_button": "{number}: lost",
    "try_unfinished_button": "{number}: unfinished",
    "try_flagged_button": "{number}: flagged",
    "only_a_replay": "This is a replay. Step through it with the arrows.",
    "part_marking": "the table of marks",
    "part_hand_ins": "some of the hand-ins",
    "made_here": "This hand-in was made on this device. Your teacher gets it only when you send "
    "them its link.",
}

SWEDISH = {
    "were_read": "Inlästa inlämningar: {count}.",
    "were_cut": "Avklippta eller skadade: {count}.",
    "were_others": "Några hör till en annan läxa ({count}). Välj den i listan ovanför tabellen.",
    "none_found": "Där finns ingen inlämning. Var och en är en länk eller kod som innehåller "
    "”handin=”. Från en Excel-, Word- eller zip-fil kopierar du texten och klistrar in den här.",
    "single_games": "Där finns också länkar till enstaka partier, som inte är läxor. Öppna dem en "
    "i taget.",
    "delivery_too_large": "Det är mer än {megabytes} MB eller {files} filer, så ingenting lästes "
    "in.",
    "delivery_unreadable": "Det gick inte att läsa. Försök klistra in texten.",
    "pile_is_full": "Tabellerna rymmer {limit} tecken av inlämningar, så ingenting lades till. "
    "Ladda ner och radera först en gammal tabell.",
    "judging": "Spelar upp försöken…",
    "column_pupil": "Elev",
    "column_tasks_won": "Vunna",
    "column_task": "Uppgift {number} ({position})",
    "column_won_at": "{task}: vunnen på försök",
    "column_tries": "{task}: antal försök",
    "column_answer": "Svar",
    "cell_won": "✓ Vunnen\nFörsök {number} av {count}",
    "cell_not_won": "✗ Ej vunnen\nFörsök: {count}",
    "cell_flagged": "⚠ Flaggad\nFörsök {number} av {count}",
    "cell_untried": "Ej påbörjad",
    "result_won": "vunnen",
    "result_not_won": "ej vunnen",
    "result_flagged": "flaggad",
    "result_untried": "ej påbörjad",
    "cut_off": "avklippt",
    "cut_off_words": "Inlämningen är avklippt eller skadad. Be om den igen.",
    "remove_row": "Ta bort raden för {name}",
    "row_removed": "Raden för {name} är borttagen.",
    "table_deleted": "Tabellen är raderad.",
    "mistake_pupils": "{count} av {total}",
    "mistake_bite": "tog {block} i {position}",
    "try_title": "{name}: uppgift {task}, försök {number}",
    "try_stopped": "Försöket slutar här. {name} var vid draget.",
    "try_won_button": "{number}: vinst",
    "try_lost_button": "{number}: förlust",
    "try_unfinished_button": "{number}: avbrutet",
    "try_flagged_button": "{number}: flaggat",
    "only_a_replay": "Det här är en repris. Stega igenom den med pilarna.",
    "part_marking": "rättningstabellen",
    "part_hand_ins": "några av inlämningarna",
    "paste_hand_ins": "Klistra in text med inlämningar, eller släpp filer här: mejl, chatt eller "
    "ett formulärs CSV.",
    "open_hand_ins": "Välj filer",
    "marked_homework": "Läxa",
    "flag_note": "⚠ Flaggad: dragen kan inte ha spelats mot den perfekta datorn, så länken har "
    "troligen ändrats.",
    "marks_note": "Resultaten räknas fram ur dragen, men en elev kan ändå ha hittat hjälp någon "
    "annanstans.",
    "download_marks": "Ladda ner CSV",
    "delete_marks": "Radera tabellen",
    "mistakes": "Klassens vanligaste misstag",
    "mistakes_note": "Den kryssade tuggan kastade bort vinsten.",
    "tries": "Försök",
    "to_marks": "Tillbaka till tabellen",
    "made_here": "Den här inlämningen gjordes på den här enheten. Läraren får den först när du "
    "skickar länken.",
    "marks_help": "Välj ett resultat för att se försöken.",
    "mistakes_help": "Öppna ett misstag i Utforska, och börja nästa lektion där.",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
