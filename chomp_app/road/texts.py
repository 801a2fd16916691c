"""The texts of the road, in English and Swedish."""

from chomp_app import texts
from gamekit.language import Texts

ENGLISH = {
    "square": "The square",
    "two_rows": "Two rows",
    "stealing": "Strategy stealing",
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
    "lesson_won": "You won! Will your way always work? Try another size, or take the test.",
    "lesson_lost": "The computer won. You could have left it this shape, a trap.",
    "lesson_too_late": "You are in a trap: no bite wins from here. Start over.",
    "lesson_finished": "You won with no hints. The lesson is finished! Read why it works.",
    "test_task": "The test: win this bar with no hints.",
    "test_lost": "The computer won. You missed this trap. Start over, and leave it yourself.",
    "course_done": "You have finished the lessons! No rule is known that wins on every bar, but "
    "the ten bars ahead need only a few new traps each.",
    "next_hint": "Next hint",
    "explain": "Explain",
    "lessons_reset": "The road starts over, with no step marked and no trap collected.",
    "part_lessons": "the open lesson",
    "part_progress": "the lesson marks",
    "road_step": "Step {number} of {count}",
    "step_done": "{step}, done",
    "step_next": "{step}, next",
    "next_step": "Next: {step}",
    "your_traps": "Your traps: {count}",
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
    "practise": "Practise it",
    "a_trap": "A trap",
    "example_trap": "An example of a trap",
    "practice_help": "{trap}. Try to get out, or practise it.",
    "no_way_out": "There is no way out of a trap. Practise it, and you are the one who wins.",
    "collection_help": "Leave your opponent a trap without help, in a game, a puzzle or on the "
    "road, and it is added here.",
    "stage_practice": "This game is practice, and does not count.",
    "other_traps": "Traps with no rule",
    "part_stage": "the game on the road",
    "part_stages": "the bars that you have passed",
    "part_traps": "the trap that you practised",
    "practice_task": "The computer is in your trap. Keep it there.",
    "practice_won": "You had an answer to every bite.",
    "practice_again": "Leave it a trap again.",
}

SWEDISH = {
    "square": "Kvadraten",
    "two_rows": "Två rader",
    "stealing": "Strategistöld",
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
    "lesson_won": "Du vann! Fungerar ditt sätt alltid? Prova en annan storlek, eller gör provet.",
    "lesson_lost": "Datorn vann. Du kunde ha lämnat den här formen, en fälla.",
    "lesson_too_late": "Du sitter i en fälla: ingen tugga vinner härifrån. Börja om.",
    "lesson_finished": "Du vann utan tips. Lektionen är klar! Läs varför det fungerar.",
    "test_task": "Provet: vinn på den här kakan utan tips.",
    "test_lost": "Datorn vann. Du missade den här fällan. Börja om och lämna den själv.",
    "course_done": "Du är klar med lektionerna! Man känner inte till någon regel som vinner på "
    "varje kaka, men de tio kakorna som väntar kräver bara några nya fällor var.",
    "next_hint": "Nästa tips",
    "explain": "Förklara",
    "lessons_reset": "Vägen börjar om, utan avbockade steg och utan samlade fällor.",
    "part_lessons": "den öppna lektionen",
    "part_progress": "de avbockade lektionerna",
    "road_step": "Steg {number} av {count}",
    "step_done": "{step}, klart",
    "step_next": "{step}, nästa",
    "next_step": "Nästa: {step}",
    "your_traps": "Dina fällor: {count}",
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
    "hidden_trap": "En fälla kvar att hitta",
    "so_many_of": "{count} av {total}",
    "practise": "Öva på den",
    "a_trap": "En fälla",
    "example_trap": "Ett exempel på en fälla",
    "practice_help": "{trap}. Försök ta dig ur, eller öva på den.",
    "no_way_out": "Det finns ingen väg ut ur en fälla. Öva på den, så är det du som vinner.",
    "collection_help": "Lämna en fälla åt motståndaren utan hjälp, i ett parti, i ett problem "
    "eller på vägen, så hamnar den här.",
    "stage_practice": "Partiet är övning och räknas inte.",
    "other_traps": "Fällor utan regel",
    "part_stage": "partiet på vägen",
    "part_stages": "kakorna som du har klarat",
    "part_traps": "fällan som du övade på",
    "lesson_size": "Ställning att öva på",
    "take_test": "Gör provet",
    "forget_course": "Börja om från vägens början",
    "road": "Vägen till att slå datorn",
    "road_bars": "Börja, och slå den perfekta datorn:",
    "stage_traps": "Fällor",
    "stage_wins": "Vinster",
    "stage_card": "Nya fällor på den här kakan",
    "practice_task": "Datorn sitter i din fälla. Håll kvar den där.",
    "practice_won": "Du hade ett svar på varje tugga.",
    "practice_again": "Lämna en ny fälla åt datorn.",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH}, texts.TEXTS)
