"""The texts of the lessons, the explorer, the worksheet and the bots, in English and Swedish."""

from gamekit.language import Texts

ENGLISH = {
    "arms": "The L",
    "lost": "Lost positions",
    "two_rows_task": "You start, and can win. Find a way that works on every bar with two rows.",
    "two_rows_hint_1": "Lose a game on purpose, and compare the two rows after each of the "
    "computer's bites.",
    "two_rows_hint_2": "How much longer is the poison's row than the other each time? Can you "
    "leave it so yourself?",
    "two_rows_why": "Leave the poison's row exactly one block longer than the other. Every bite "
    "breaks that pattern, and one bite always mends it. The lone poison has the pattern too, so "
    "you are the one who leaves it.",
    "arms_task": "The arms of this L are unequal. You start, and can win.",
    "arms_hint_1": "A bite in one arm never touches the other. What happens if you eat a whole "
    "arm?",
    "arms_hint_2": "When could you copy every bite that the computer takes?",
    "arms_why": "Make the arms equal, and then mirror: whatever the computer takes from one arm, "
    "take from the other. You always have an answer, so the last bite is yours.",
    "square_task": "You start, and can win. Find a way that works on every square.",
    "square_hint_1": "A square is the same on both sides of its diagonal. Can you keep it so?",
    "square_hint_2": "One bite leaves a shape in which you can copy whatever the computer does.",
    "square_why": "Bite the block diagonally next to the poison. That leaves an L with equal "
    "arms, and you mirror every bite in the other arm. Any square is won so.",
    "lost_task": "Some positions are lost for whoever must move. Leave the computer one.",
    "lost_hint_1": "The lone poison is lost. So are an L with equal arms, and two rows that "
    "differ by one block.",
    "lost_hint_2": "If no bite leaves one of those, look for a bite after which every answer lets "
    "you reach one.",
    "lost_why": "A position is won if some bite leaves a lost one, and lost if every bite leaves "
    "a won one. Start from the lone poison, and this sorts every position. Each trick in the "
    "other lessons is a family of lost positions.",
    "stealing_task": "Can the first player win on every bar? Try, and learn from the computer.",
    "stealing_hint_1": "Bite only the corner that is furthest from the poison, and watch the "
    "computer's answer.",
    "stealing_hint_2": "Its answer eats that corner too. Start over, and take that answer as your "
    "own first bite.",
    "stealing_why": "Bite only the far corner. Either that wins, or there is a winning answer. "
    "That answer would have eaten the corner anyway, so you could have taken it first. So the "
    "first player can always win, though this never says how.",
    "lesson_won": "You won! Read why, and then take the test.",
    "lesson_lost": "The computer won. Start over, or take a hint.",
    "lesson_too_late": "No bite wins from here. Start over.",
    "lesson_finished": "You won on a new size. The lesson is finished!",
    "test_task": "The test: win a size that you have not seen, with no hints.",
    "test_lost": "The computer won. Start over for another, or practise on a size above.",
    "course_done": "You have finished the course! No rule is known that wins on every bar. Look "
    "for patterns under Explore, or teach a bot what you know.",
    "next_hint": "Next hint",
    "show_bite": "Show the bite",
    "explain": "Explain",
    "explore": "Explore",
    "explore_help": "Choose a block or a card to step down.",
    "position_won": "Whoever moves now wins",
    "position_lost": "Whoever moves now loses",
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
    "proof_lost": "This is position A.",
    "proof_note": "Each letter is lost: beside it stands every bite, with the reply that leads to "
    "a later letter.",
    "proof_secret": "The proof is hidden with the other answers.",
    "proof_too_long": "This proof does not fit on one screen. Step down to a smaller position, "
    "such as 3×4.",
    "lost_note": "Lost shapes within {size}: {count}. Choose one to open it.",
    "blocks_secret": "Blocks: {count}. Which shape?",
    "openings_note": "The winning first bite, by rows and columns. Nearly every bar has only one.",
    "page_of": "Page {page} of {pages}",
    "shape_title": "Position: {shape}",
    "shape_help": "Choose a block to take it away, or to put it back.",
    "mark_gone": "taken away",
    "sheet_title": "Chomp: {level}, sheet {seed}",
    "sheet_name": "Name:",
    "not_sheet_level": "A worksheet's level is given as “sheet_level”, and not as “level”.",
    "sheet_poison": "Nobody may choose the poisoned block, with the skull. Whoever leaves only "
    "that block wins.",
    "sheet_play": "Play with a friend. Shade what you eat.",
    "sheet_solve": "It is your turn, and exactly one bite wins. Cross it, and be ready to answer "
    "every reply.",
    "sheet_answers": "Answers: the cross is the winning bite, and the white blocks are what it "
    "leaves.",
    "code": "Write a bot",
    "bot_help": "Change the code, and press Run. This is MicroPython, with a smaller library.",
    "bot_running": "Your bot is playing the challenges…",
    "bot_failed_here": "Your bot failed in this position.",
    "bot_not_playing": "Press “Play my bot” to play on this bar.",
    "bot_duel": "You are playing your own bot.",
    "bot_wins": "Your bot wins",
    "bot_to_move": "Your bot is to move",
    "bot_replay": "A game that your bot lost",
    "bot_takes": "Your bot takes {block}.",
    "other_takes": "The computer takes {block}.",
    "bot_is_left": "Your bot is left with the poison.",
    "replay_loss": "Replay a loss",
    "challenge_legal": "1. Take any legal bite.",
    "challenge_easy": "2. Beat easy.",
    "challenge_square": "3. Win every square.",
    "challenge_two_rows": "4. Win every bar with two rows.",
    "challenge_medium": "5. Beat medium.",
    "bot_legal": "✓ Passed.",
    "bot_passed": "✓ {won} of {games} won.",
    "bot_fell_short": "✗ {won} of {games} won, and it takes {needed}.",
    "bot_no_function": "There is no function named choose_bite.",
    "bot_not_a_bite": "choose_bite returned {bite}. It must return two whole numbers, (row, col).",
    "bot_illegal": "choose_bite returned {bite}, which is illegal: {reason}.",
    "bot_raised": "The bot raised an error.\n{trace}",
    "bot_memory": "The bot ran out of memory, and was stopped.",
    "bot_output": "The bot printed far too much, and was stopped. Is there a print in an endless "
    "loop?",
    "bot_silent": "The bot took over 4 seconds for one bite, and was stopped. Is there an endless "
    "loop?",
    "bot_crashed": "The bot crashed the Python that it runs in, and was stopped.",
    "bot_stopped": "You stopped the bot.",
    "bot_too_long": "The code is longer than {limit} characters, so it is neither saved nor run.",
    "bot_position": "Position: {position}",
    "bot_unreadable": "Cannot read the bot {name}: {cause}. The levels are easy, medium and "
    "perfect.",
    "bad_games": "--games must be from 1 to {limit}.",
    "arena_loss_first": "Its shortest loss, moving first: {moves}",
    "arena_loss_second": "Its shortest loss, moving second: {moves}",
    "arena_result": "{won} of {games} won",
    "bot_input": "A bot cannot use input(), since nobody is there to answer.",
    "lessons_reset": "The course starts over, with no lesson marked.",
    "bots_joined": "The other save had a different bot. It stands below yours, as comments.",
    "bots_too_long": "It is a second bot, and the two are longer than {limit} characters. Download "
    "and shorten yours, and then reload.",
    "part_lessons": "the open lesson",
    "part_progress": "the lesson marks",
    "part_explore": "the explored position",
    "part_bot": "your bot",
    "part_worksheet": "the worksheet",
}

SWEDISH = {
    "arms": "L-formen",
    "lost": "Förlorade ställningar",
    "two_rows_task": "Du börjar och kan vinna. Hitta ett sätt som fungerar på alla kakor med två "
    "rader.",
    "two_rows_hint_1": "Förlora ett parti med flit och jämför de två raderna efter var och en av "
    "datorns tuggor.",
    "two_rows_hint_2": "Hur mycket längre är giftets rad än den andra varje gång? Kan du själv "
    "lämna kakan så?",
    "two_rows_why": "Lämna giftets rad exakt ett block längre än den andra. Varje tugga bryter "
    "mönstret, och en enda tugga räcker alltid för att laga det. Det ensamma giftet följer också "
    "mönstret, så det är du som lämnar det.",
    "arms_task": "Armarna på det här L:et är olika långa. Du börjar och kan vinna.",
    "arms_hint_1": "En tugga i den ena armen rör aldrig den andra. Vad händer om du äter en hel "
    "arm?",
    "arms_hint_2": "När skulle du kunna härma varje tugga som datorn tar?",
    "arms_why": "Gör armarna lika långa och spegla sedan: det datorn tar från den ena armen tar "
    "du från den andra. Du har alltid ett svar, så den sista tuggan blir din.",
    "square_task": "Du börjar och kan vinna. Hitta ett sätt som fungerar på alla kvadrater.",
    "square_hint_1": "En kvadrat är likadan på båda sidor om diagonalen. Kan du behålla den "
    "symmetrin?",
    "square_hint_2": "En tugga lämnar en form där du kan härma allt som datorn gör.",
    "square_why": "Ta blocket snett intill giftet. Då återstår ett L med lika långa armar, och du "
    "speglar varje tugga i den andra armen. Så vinner du på alla kvadrater.",
    "lost_task": "Vissa ställningar är förlorade för den som ska dra. Lämna en sådan till datorn.",
    "lost_hint_1": "Det ensamma giftet är en förlorad ställning. Detsamma gäller ett L med lika "
    "långa armar, och två rader där den ena är ett block längre.",
    "lost_hint_2": "Om ingen tugga lämnar en sådan, leta efter en tugga där varje svar låter dig "
    "nå en.",
    "lost_why": "En ställning är vunnen om någon tugga lämnar en förlorad ställning, och förlorad "
    "om varje tugga lämnar en vunnen. Börja med det ensamma giftet, så kan alla ställningar "
    "sorteras. Varje knep i de andra lektionerna är en familj av förlorade ställningar.",
    "stealing_task": "Kan första spelaren vinna på alla kakor? Prova, och lär dig av datorn.",
    "stealing_hint_1": "Ta bara hörnet längst bort från giftet och se hur datorn svarar.",
    "stealing_hint_2": "Svaret äter även upp det hörnet. Börja om och ta svaret som din egen "
    "första tugga.",
    "stealing_why": "Ta bara det bortre hörnet. Antingen vinner det, eller så finns det ett "
    "vinnande svar. Det svaret hade ätit hörnet ändå, så du kunde ha tagit det först. Första "
    "spelaren kan alltså alltid vinna, men beviset säger inte hur.",
    "lesson_won": "Du vann! Läs varför och gör sedan provet.",
    "lesson_lost": "Datorn vann. Börja om, eller ta ett tips.",
    "lesson_too_late": "Härifrån vinner ingen tugga. Börja om.",
    "lesson_finished": "Du vann på en ny storlek. Lektionen är klar!",
    "test_task": "Provet: vinn på en storlek som du inte har sett, utan tips.",
    "test_lost": "Datorn vann. Börja om med en ny storlek, eller öva på en här ovanför.",
    "course_done": "Du är klar med kursen! Man känner inte till någon regel som vinner på varje "
    "kaka. Leta efter mönster under Utforska, eller lär en bot det du kan.",
    "next_hint": "Nästa tips",
    "show_bite": "Visa tuggan",
    "explain": "Förklara",
    "explore": "Utforska",
    "explore_help": "Välj ett block eller ett kort för att gå vidare.",
    "position_won": "Den som drar nu vinner",
    "position_lost": "Den som drar nu förlorar",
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
    "proof_lost": "Det här är ställning A.",
    "proof_note": "Varje bokstav är en förlorad ställning: bredvid står varje tugga, med svaret "
    "som leder till en senare bokstav.",
    "proof_secret": "Beviset är dolt, liksom de andra svaren.",
    "proof_too_long": "Det här beviset ryms inte på en skärm. Gå vidare till en mindre ställning, "
    "till exempel 3×4.",
    "lost_note": "Förlorade former inom {size}: {count}. Välj en för att öppna den.",
    "blocks_secret": "Block: {count}. Vilken form?",
    "openings_note": "Den vinnande första tuggan, efter rader och kolumner. Nästan varje kaka har "
    "bara en.",
    "page_of": "Sida {page} av {pages}",
    "shape_title": "Ställning: {shape}",
    "shape_help": "Välj ett block för att ta bort det eller lägga tillbaka det.",
    "mark_gone": "borttaget",
    "sheet_title": "Chomp: {level}, blad {seed}",
    "sheet_name": "Namn:",
    "not_sheet_level": "Ett arbetsblads nivå anges med ”sheet_level”, inte med ”level”.",
    "sheet_poison": "Ingen får välja det förgiftade blocket med dödskallen. Den som bara lämnar "
    "kvar det blocket vinner.",
    "sheet_play": "Spela med en kompis. Skugga det du äter.",
    "sheet_solve": "Det är din tur, och exakt en tugga vinner. Kryssa för den och var beredd att "
    "bemöta varje svar.",
    "sheet_answers": "Facit: krysset är den vinnande tuggan, och de vita blocken är det som blir "
    "kvar.",
    "code": "Skriv en bot",
    "bot_help": "Ändra koden och tryck på Kör. Det här är MicroPython, som har ett mindre "
    "bibliotek.",
    "bot_running": "Din bot spelar utmaningarna…",
    "bot_failed_here": "Din bot misslyckades i den här ställningen.",
    "bot_not_playing": "Tryck på ”Möt min bot” för att spela på den här kakan.",
    "bot_duel": "Du spelar mot din egen bot.",
    "bot_wins": "Din bot vinner",
    "bot_to_move": "Din bot är vid draget",
    "bot_replay": "Ett parti som din bot förlorade",
    "bot_takes": "Din bot tar {block}.",
    "other_takes": "Datorn tar {block}.",
    "bot_is_left": "Din bot blir sittande med giftet.",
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
    "bot_not_a_bite": "choose_bite returnerade {bite}. Den måste returnera två heltal, (row, col).",
    "bot_illegal": "choose_bite returnerade {bite}, vilket inte är tillåtet: {reason}.",
    "bot_raised": "Det blev ett fel i boten.\n{trace}",
    "bot_memory": "Boten fick slut på minne och stoppades.",
    "bot_output": "Boten skrev ut alldeles för mycket och stoppades. Finns det en print i en "
    "oändlig loop?",
    "bot_silent": "Boten tog mer än 4 sekunder på sig för en tugga och stoppades. Finns det en "
    "oändlig loop?",
    "bot_crashed": "Boten fick Python att krascha och stoppades.",
    "bot_stopped": "Du stoppade boten.",
    "bot_too_long": "Koden är längre än {limit} tecken, så den varken sparas eller körs.",
    "bot_position": "Ställning: {position}",
    "bot_unreadable": "Det går inte att läsa boten {name}: {cause}. Nivåerna heter easy, medium "
    "och perfect.",
    "bad_games": "--games måste vara ett tal från 1 till {limit}.",
    "arena_loss_first": "Kortaste förlusten, som första spelare: {moves}",
    "arena_loss_second": "Kortaste förlusten, som andra spelare: {moves}",
    "arena_result": "{won} av {games} vunna",
    "lessons": "Lektioner",
    "bot": "Bot",
    "worksheet": "Arbetsblad",
    "teaching": "Verktyg",
    "lesson_size": "Ställning att öva på",
    "take_test": "Gör provet",
    "step_back": "Tillbaka",
    "play_here": "Spela härifrån",
    "full_screen": "Helskärm",
    "secret": "Dölj svaren",
    "topics": "Ämne",
    "topic_bites": "Tuggor",
    "topic_proof": "Bevis",
    "topic_lost": "Förlorade former",
    "topic_openings": "Öppningar",
    "gallery_size": "Inom storleken",
    "previous_page": "Föregående sida",
    "next_page": "Nästa sida",
    "use_shape": "Börja här",
    "cancel": "Avbryt",
    "seed": "Blad nummer",
    "print": "Skriv ut",
    "editor": "Din bot, mybot.py",
    "run": "Kör",
    "stop": "Stoppa",
    "duel": "Möt min bot",
    "download": "Ladda ner",
    "output": "Utskrift",
    "bot_input": "En bot kan inte använda input(), eftersom ingen kan svara.",
    "lessons_reset": "Kursen börjar om, och ingen lektion är avbockad.",
    "bots_joined": "Det fanns en annan bot i det som lästes in. Den står under din, som "
    "kommentarer.",
    "bots_too_long": "Det är en andra bot, och tillsammans är de längre än {limit} tecken. Ladda "
    "ner och korta din egen, och ladda sedan om sidan.",
    "part_lessons": "den öppna lektionen",
    "part_progress": "de avbockade lektionerna",
    "part_explore": "den utforskade ställningen",
    "part_bot": "din bot",
    "part_worksheet": "arbetsbladet",
    "forget_course": "Börja om kursen",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH})
