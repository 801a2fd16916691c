"""The texts of the lessons, the explorer and the worksheet, in English and Swedish."""

from chomp_app.bots import texts
from gamekit.language import Texts

ENGLISH = {
    "arms": "The L",
    "lost": "Traps",
    "two_rows_task": "You start, and can win. Find a way that works on every bar with two rows.",
    "two_rows_hint_1": "Lose a game on purpose, and compare the two rows after each of the "
    "computer's bites.",
    "two_rows_hint_2": "How much longer is the poison's row than the other each time? Can you "
    "leave it so yourself?",
    "two_rows_why": "Leave the poison's row exactly one block longer than the other. That is a "
    "trap: every bite breaks the pattern, and one bite always mends it. The lone poison has the "
    "pattern too, so you are the one who leaves it.",
    "arms_task": "The arms of this L are unequal. You start, and can win.",
    "arms_hint_1": "A bite in one arm never touches the other. What happens if you eat a whole "
    "arm?",
    "arms_hint_2": "When could you copy every bite that the computer takes?",
    "arms_why": "An L with equal arms is a trap. Leave one, and then mirror: whatever the computer "
    "takes from one arm, take from the other. You always have an answer, so the last bite is "
    "yours.",
    "square_task": "You start, and can win. Find a way that works on every square.",
    "square_hint_1": "A square is the same on both sides of its diagonal. Can you keep it so?",
    "square_hint_2": "One bite leaves a shape in which you can copy whatever the computer does.",
    "square_why": "Bite the block diagonally next to the poison. That leaves a trap, the L with "
    "equal arms, and you mirror every bite in the other arm. Any square is won so.",
    "lost_task": "A trap is a shape that loses for whoever must bite. Leave the computer one.",
    "lost_hint_1": "The lone poison is a trap. So are an L with equal arms, and two rows that "
    "differ by one block.",
    "lost_hint_2": "If no bite leaves one of those, look for a bite after which every answer lets "
    "you reach one.",
    "lost_why": "You can win if some bite leaves a trap, and a shape is a trap if no bite does. "
    "Start from the lone poison, and this sorts every shape. Each trick in the other lessons is a "
    "family of traps. Books call a trap a lost position.",
    "stealing_task": "Can the first player win on every bar? Try, and learn from the computer.",
    "stealing_hint_1": "Bite only the corner that is furthest from the poison, and watch the "
    "computer's answer.",
    "stealing_hint_2": "Its answer eats that corner too. Start over, and take that answer as your "
    "own first bite.",
    "stealing_why": "Bite only the far corner. Either that wins, or there is a winning answer. "
    "That answer would have eaten the corner anyway, so you could have taken it first. So the "
    "first player can always win, though this never says how.",
    "lesson_won": "You won! Read why, and then take the test.",
    "lesson_lost": "The computer won. You could have left it this shape, a trap.",
    "lesson_too_late": "You are in a trap: no bite wins from here. Start over.",
    "lesson_finished": "You won on a new size. The lesson is finished!",
    "test_task": "The test: win a size that you have not seen, with no hints.",
    "test_lost": "The computer won. You missed this trap. Start over for another size.",
    "course_done": "You have finished the lessons! No rule is known that wins on every bar, but "
    "the ten bars ahead need only a few new traps each.",
    "next_hint": "Next hint",
    "explain": "Explain",
    "explore": "Explore",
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
    "explore_off": "Explore is off",
    "explore_off_why": "The game under Play is without help. Finish it, or choose another bar.",
    "proof_secret": "The proof is hidden with the other answers.",
    "proof_too_long": "This proof has more than a thousand cases. Step down to a smaller position: "
    "every one within 6×7 has its proof here.",
    "lost_note": "Traps within {size}: {count}.",
    "blocks_secret": "Blocks: {count}. Which shape?",
    "openings_note": "The winning first bite, by rows and columns. Nearly every bar has only one.",
    "page_of": "Page {page} of {pages}",
    "shape_title": "Position: {shape}",
    "shape_help": "Choose a block to take it away, or to put it back.",
    "mark_gone": "taken away",
    "sheet_title": "Chomp: {level}, sheet {seed}",
    "sheet_title_first": "Chomp: {level}, sheet {seed} (first series)",
    "sheet_title_own": "Chomp: worksheet",
    "sheet_solve_own": "It is your turn. Cross every bite that wins, or write “trap” if none does.",
    "sheet_trap": "A trap: no bite wins.",
    "list_too_long": "A list can be {limit} characters long at most.",
    "too_many_positions": "A list can hold {limit} positions at most.",
    "bad_position": "Number {number} in the list, “{text}”: {cause}",
    "deeds_wins": "Wins on {size}, which is not passed yet: {count}.",
    "deeds_road": "Chomp, the road.",
    "deeds_lessons": "Lessons finished: {count} of {total} ({names}).",
    "deeds_stages": "Stages passed: {count} of {total} ({names}).",
    "sheet_name": "Name:",
    "not_sheet_level": "A worksheet's level is given as “sheet_level”, and not as “level”.",
    "sheet_poison": "Nobody may choose the poisoned block, with the skull. Whoever leaves only "
    "that block wins.",
    "sheet_play": "Play with a friend. Shade what you eat.",
    "sheet_solve": "It is your turn, and exactly one bite wins. Cross it, and be ready to answer "
    "every reply.",
    "sheet_answers": "Answers: each cross is a winning bite, and the white blocks are the trap "
    "that it leaves.",
    "lessons_reset": "The road starts over, with no step marked and no trap collected.",
    "part_lessons": "the open lesson",
    "part_progress": "the lesson marks",
    "part_explore": "the explored position",
    "part_bot": "your bot",
    "part_worksheet": "the worksheet",
    "road_step": "Step {number} of {count}",
    "step_done": "{step}, done",
    "step_next": "{step}, next",
    "next_step": "Next: {step}",
    "your_traps": "Your traps: {count}",
    "computers_turn": "The computer is to move",
    "you_missed": "You missed this trap",
    "new_trap": "A new trap is yours!",
    "stage_bar": "The {size} bar",
    "stage_sitting": "{size}: sitting {number} of {count}",
    "sitting_done": "Sitting {number} of {count} is done!",
    "stage_task": "You start, and can win. Beat the perfect computer, with no hints.",
    "stage_won": "Play again: the computer will try another reply.",
    "stage_helped": "You were shown a bite, so that was practice. Now win by yourself.",
    "stage_passed": "You passed {size}!",
    "stage_next": "With this bar's traps, you can answer every bite.",
    "road_end": "That is the end of the road. You can beat the perfect computer on the usual bar!",
    "stage_note": "Leave each of these traps yourself, and win {wins} games. A loss shows the trap "
    "that you missed.",
    "sitting_note": "A sitting is {count} new traps, and takes a few minutes. Your progress is "
    "saved.",
    "hidden_trap": "A trap still to find",
    "so_many_of": "{count} of {total}",
    "restart_bout": "Start over",
    "practise": "Practise it",
    "a_trap": "A trap",
    "example_trap": "An example of a trap",
    "practice_help": "{trap}. Try to get out, or practise it.",
    "practice_task": "The computer is in your trap. Keep it there.",
    "practice_won": "You had an answer to every bite.",
    "no_way_out": "There is no way out of a trap. Practise it, and you are the one who wins.",
    "collection_help": "Leave your opponent a trap without help, in a game, a puzzle or on the "
    "road, and it is added here.",
    "stage_practice": "This game is practice, and does not count.",
    "practice_again": "Leave it a trap again.",
    "three_rows_family": "Three rows with the pattern n+2, n, 2",
    "other_traps": "Traps with no rule",
    "part_stage": "the game on the road",
    "part_stages": "the bars that you have passed",
    "part_traps": "the trap that you practised",
}

SWEDISH = {
    "arms": "L-formen",
    "lost": "Fällor",
    "two_rows_task": "Du börjar och kan vinna. Hitta ett sätt som fungerar på alla kakor med två "
    "rader.",
    "two_rows_hint_1": "Förlora ett parti med flit och jämför de två raderna efter var och en av "
    "datorns tuggor.",
    "two_rows_hint_2": "Hur mycket längre är giftets rad än den andra varje gång? Kan du själv "
    "lämna kakan så?",
    "two_rows_why": "Lämna giftets rad exakt ett block längre än den andra. Det är en fälla: varje "
    "tugga bryter mönstret, och en enda tugga räcker alltid för att laga det. Det ensamma giftet "
    "följer också mönstret, så det är du som lämnar det.",
    "arms_task": "Armarna på det här L:et är olika långa. Du börjar och kan vinna.",
    "arms_hint_1": "En tugga i den ena armen rör aldrig den andra. Vad händer om du äter en hel "
    "arm?",
    "arms_hint_2": "När skulle du kunna härma varje tugga som datorn tar?",
    "arms_why": "Ett L med lika långa armar är en fälla. Lämna ett och spegla sedan: det datorn "
    "tar från den ena armen tar du från den andra. Du har alltid ett svar, så den sista tuggan "
    "blir din.",
    "square_task": "Du börjar och kan vinna. Hitta ett sätt som fungerar på alla kvadrater.",
    "square_hint_1": "En kvadrat är likadan på båda sidor om diagonalen. Kan du behålla den "
    "symmetrin?",
    "square_hint_2": "En tugga lämnar en form där du kan härma allt som datorn gör.",
    "square_why": "Ta blocket snett intill giftet. Då återstår en fälla, ett L med lika långa "
    "armar, och du speglar varje tugga i den andra armen. Så vinner du på alla kvadrater.",
    "lost_task": "En fälla är en form som förlorar för den som ska bita. Lämna en till datorn.",
    "lost_hint_1": "Det ensamma giftet är en fälla. Detsamma gäller ett L med lika långa armar, "
    "och två rader där den ena är ett block längre.",
    "lost_hint_2": "Om ingen tugga lämnar en sådan, leta efter en tugga där varje svar låter dig "
    "nå en.",
    "lost_why": "Du kan vinna om någon tugga lämnar en fälla, och en form är en fälla om ingen "
    "tugga gör det. Börja med det ensamma giftet, så kan alla former sorteras. Varje knep i de "
    "andra lektionerna är en familj av fällor. I böcker kallas en fälla en förlorad ställning.",
    "stealing_task": "Kan första spelaren vinna på alla kakor? Prova, och lär dig av datorn.",
    "stealing_hint_1": "Ta bara hörnet längst bort från giftet och se hur datorn svarar.",
    "stealing_hint_2": "Svaret äter även upp det hörnet. Börja om och ta svaret som din egen "
    "första tugga.",
    "stealing_why": "Ta bara det bortre hörnet. Antingen vinner det, eller så finns det ett "
    "vinnande svar. Det svaret hade ätit hörnet ändå, så du kunde ha tagit det först. Första "
    "spelaren kan alltså alltid vinna, men beviset säger inte hur.",
    "lesson_won": "Du vann! Läs varför och gör sedan provet.",
    "lesson_lost": "Datorn vann. Du kunde ha lämnat den här formen, en fälla.",
    "lesson_too_late": "Du sitter i en fälla: ingen tugga vinner härifrån. Börja om.",
    "lesson_finished": "Du vann på en ny storlek. Lektionen är klar!",
    "test_task": "Provet: vinn på en storlek som du inte har sett, utan tips.",
    "test_lost": "Datorn vann. Du missade den här fällan. Börja om med en ny storlek.",
    "course_done": "Du är klar med lektionerna! Man känner inte till någon regel som vinner på "
    "varje kaka, men de tio kakorna som väntar kräver bara några nya fällor var.",
    "next_hint": "Nästa tips",
    "explain": "Förklara",
    "explore": "Utforska",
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
    "show_answers": "Visa svaren",
    "keep_hidden": "Håll dem dolda",
    "secret_help": "Välj ett kort för att vända på det.",
    "explore_off": "Utforska är avstängt",
    "explore_off_why": "Partiet under Spela är utan hjälp. Spela klart det, eller välj en annan "
    "kaka.",
    "proof_secret": "Beviset är dolt, liksom de andra svaren.",
    "proof_too_long": "Det här beviset har fler än tusen fall. Gå vidare till en mindre ställning: "
    "alla inom 6×7 har sitt bevis här.",
    "lost_note": "Fällor inom {size}: {count}.",
    "blocks_secret": "Block: {count}. Vilken form?",
    "openings_note": "Den vinnande första tuggan, efter rader och kolumner. Nästan varje kaka har "
    "bara en.",
    "page_of": "Sida {page} av {pages}",
    "shape_title": "Ställning: {shape}",
    "shape_help": "Välj ett block för att ta bort det eller lägga tillbaka det.",
    "mark_gone": "borttaget",
    "sheet_title": "Chomp: {level}, blad {seed}",
    "sheet_title_first": "Chomp: {level}, blad {seed} (första serien)",
    "sheet_title_own": "Chomp: arbetsblad",
    "sheet_solve_own": "Det är din tur. Kryssa för varje tugga som vinner, eller skriv ”fälla” om "
    "ingen gör det.",
    "sheet_trap": "En fälla: ingen tugga vinner.",
    "sheet_positions": "Egna ställningar att lösa",
    "sheet_bars": "Egna kakor att spela på",
    "list_too_long": "En lista kan vara högst {limit} tecken lång.",
    "too_many_positions": "En lista kan ha högst {limit} ställningar.",
    "bad_position": "Nummer {number} i listan, ”{text}”: {cause}",
    "deeds_wins": "Vinster på {size}, som inte är avklarad än: {count}.",
    "deeds_road": "Chomp, vägen.",
    "deeds_lessons": "Avklarade lektioner: {count} av {total} ({names}).",
    "deeds_stages": "Avklarade kakor: {count} av {total} ({names}).",
    "sheet_name": "Namn:",
    "not_sheet_level": "Ett arbetsblads nivå anges med ”sheet_level”, inte med ”level”.",
    "sheet_poison": "Ingen får välja det förgiftade blocket med dödskallen. Den som bara lämnar "
    "kvar det blocket vinner.",
    "sheet_play": "Spela med en kompis. Skugga det du äter.",
    "sheet_solve": "Det är din tur, och exakt en tugga vinner. Kryssa för den och var beredd att "
    "bemöta varje svar.",
    "sheet_answers": "Facit: varje kryss är en vinnande tugga, och de vita blocken är fällan som "
    "blir kvar.",
    "lessons": "Tillbaka till vägen",
    "bot": "Bot",
    "worksheet": "Arbetsblad",
    "teaching": "Fler sätt att lära sig",
    "lesson_size": "Ställning att öva på",
    "take_test": "Gör provet",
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
    "use_shape": "Börja här",
    "cancel": "Avbryt",
    "seed": "Blad nummer",
    "print": "Skriv ut",
    "lessons_reset": "Vägen börjar om, utan avbockade steg och utan samlade fällor.",
    "part_lessons": "den öppna lektionen",
    "part_progress": "de avbockade lektionerna",
    "part_explore": "den utforskade ställningen",
    "part_bot": "din bot",
    "part_worksheet": "arbetsbladet",
    "forget_course": "Börja om från vägens början",
    "road": "Vägen till att slå datorn",
    "road_bars": "Börja, och slå den perfekta datorn:",
    "road_step": "Steg {number} av {count}",
    "step_done": "{step}, klart",
    "step_next": "{step}, nästa",
    "next_step": "Nästa: {step}",
    "your_traps": "Dina fällor: {count}",
    "computers_turn": "Datorn är vid draget",
    "you_missed": "Du missade fällan",
    "new_trap": "En ny fälla är din!",
    "stage_bar": "Kakan {size}",
    "stage_sitting": "{size}: pass {number} av {count}",
    "sitting_done": "Pass {number} av {count} är klart!",
    "stage_task": "Du börjar och kan vinna. Slå den perfekta datorn, utan tips.",
    "stage_won": "Spela igen: datorn provar ett annat svar.",
    "stage_helped": "Du fick se en tugga, så det var övning. Vinn nu på egen hand.",
    "stage_passed": "Du klarade {size}!",
    "stage_next": "Med den här kakans fällor kan du svara på varje tugga.",
    "road_end": "Här slutar vägen. Du kan slå den perfekta datorn på den vanliga kakan!",
    "stage_note": "Lämna var och en av de här fällorna själv, och vinn {wins} partier. En förlust "
    "visar fällan som du missade.",
    "sitting_note": "Ett pass är {count} nya fällor och tar några minuter. Det du har klarat "
    "sparas.",
    "stage_traps": "Fällor",
    "stage_wins": "Vinster",
    "stage_card": "Nya fällor på den här kakan",
    "hidden_trap": "En fälla kvar att hitta",
    "so_many_of": "{count} av {total}",
    "restart_bout": "Börja om",
    "practise": "Öva på den",
    "a_trap": "En fälla",
    "example_trap": "Ett exempel på en fälla",
    "practice_help": "{trap}. Försök ta dig ur, eller öva på den.",
    "practice_task": "Datorn sitter i din fälla. Håll kvar den där.",
    "practice_won": "Du hade ett svar på varje tugga.",
    "no_way_out": "Det finns ingen väg ut ur en fälla. Öva på den, så är det du som vinner.",
    "collection_help": "Lämna en fälla åt motståndaren utan hjälp, i ett parti, i ett problem "
    "eller på vägen, så hamnar den här.",
    "stage_practice": "Partiet är övning och räknas inte.",
    "practice_again": "Lämna en ny fälla åt datorn.",
    "three_rows_family": "Tre rader med mönstret n+2, n, 2",
    "other_traps": "Fällor utan regel",
    "part_stage": "partiet på vägen",
    "part_stages": "kakorna som du har klarat",
    "part_traps": "fällan som du övade på",
}

ENGLISH.update(texts.ENGLISH)
SWEDISH.update(texts.SWEDISH)
TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH})
