"""What the pages say when everything is saved to a file, or loaded from one."""

from gamekit.language import Texts

ENGLISH = {
    "file_saved": "The file is downloaded. It holds: {games}.",
    "file_loaded": "Loaded from the file: {games}. What was here already is kept.",
    "file_no_room": "The browser's storage is blocked or full, so these were not loaded: {games}. "
    "Load the file on their own pages.",
    "file_loading": "Loading the file…",
    "file_not_kept": "The browser's storage is blocked or full, so this is not saved, and will be "
    "gone after a reload: {games}. Keep the file.",
    "file_in_firefox": "Firefox keeps each double-clicked page's save apart, so do this on each "
    "game's own page.",
    "bad_file": "This file cannot be loaded, and nothing was changed. {cause}",
    "file_foreign": "It does not come from “Save everything to a file”.",
    "file_cut": "It is cut short or damaged.",
    "file_not_utf8": "It has been saved again in another encoding than UTF-8.",
    "file_newer": "It has format version {version}, which needs a newer release of the game.",
    "file_too_large": "It is larger than {limit} MB.",
    "file_too_many": "It has more than {limit} entries.",
    "file_bad_entry": "Its entry “{name}” is no part of a save.",
}

SWEDISH = {
    "file_saved": "Filen är nedladdad. Den innehåller: {games}.",
    "file_loaded": "Inläst från filen: {games}. Det som redan fanns här är kvar.",
    "file_no_room": "Webbläsarens lagring är spärrad eller full, så dessa lästes inte in: {games}. "
    "Läs in filen på deras egna sidor.",
    "file_loading": "Läser in filen…",
    "file_not_kept": "Webbläsarens lagring är spärrad eller full, så detta är inte sparat och "
    "försvinner när sidan laddas om: {games}. Behåll filen.",
    "file_in_firefox": "Firefox sparar varje dubbelklickad sida för sig, så gör detta på varje "
    "spels egen sida.",
    "bad_file": "Filen går inte att läsa in, och inget har ändrats. {cause}",
    "file_foreign": "Den kommer inte från ”Spara allt i en fil”.",
    "file_cut": "Den är avklippt eller skadad.",
    "file_not_utf8": "Den har sparats om med en annan teckenkodning än UTF-8.",
    "file_newer": "Formatet har version {version}, som kräver en nyare utgåva av spelet.",
    "file_too_large": "Den är större än {limit} MB.",
    "file_too_many": "Den har fler än {limit} poster.",
    "file_bad_entry": "Posten ”{name}” hör inte till något som sparats.",
}

CHINESE = {
    "file_saved": "已下載檔案，內含：{games}。",
    "file_loaded": "已從檔案載入：{games}。原有的內容都保留著。",
    "file_no_room": "瀏覽器的儲存空間被封鎖或已滿，未能載入：{games}。請在各遊戲的頁面載入此檔案。",
    "file_loading": "正在載入檔案…",
    "file_not_kept": "瀏覽器的儲存空間被封鎖或已滿，以下內容未能儲存，重新載入後便會消失：{games}。"
    "請保留檔案。",
    "file_in_firefox": "Firefox 會分開儲存每個直接開啟的頁面，請在各遊戲的頁面分別操作。",
    "bad_file": "無法載入此檔案，一切保持原樣。{cause}",
    "file_foreign": "它不是由「全部儲存為檔案」產生的。",
    "file_cut": "檔案不完整或已損毀。",
    "file_not_utf8": "檔案已被另存為 UTF-8 以外的編碼。",
    "file_newer": "格式版本為 {version}，需要較新版本的遊戲。",
    "file_too_large": "檔案超過 {limit} MB。",
    "file_too_many": "檔案中的項目超過 {limit} 個。",
    "file_bad_entry": "其中的「{name}」不屬於存檔。",
}

POLISH = {
    "file_saved": "Plik został pobrany. Zawiera: {games}.",
    "file_loaded": "Wczytano z pliku: {games}. To, co już tu było, zostaje.",
    "file_no_room": "Pamięć przeglądarki jest zablokowana lub pełna, więc nie wczytano: {games}. "
    "Wczytaj plik na stronach tych gier.",
    "file_loading": "Wczytywanie pliku…",
    "file_not_kept": "Pamięć przeglądarki jest zablokowana lub pełna, więc to nie jest zapisane i "
    "zniknie po odświeżeniu strony: {games}. Zachowaj plik.",
    "file_in_firefox": "Firefox zapisuje osobno każdą stronę otwartą z dysku, więc zrób to na "
    "stronie każdej gry.",
    "bad_file": "Nie można wczytać tego pliku. Nic nie zostało zmienione. {cause}",
    "file_foreign": "Nie pochodzi z polecenia „Zapisz wszystko do pliku”.",
    "file_cut": "Jest ucięty lub uszkodzony.",
    "file_not_utf8": "Został zapisany ponownie w kodowaniu innym niż UTF-8.",
    "file_newer": "Format ma wersję {version}, która wymaga nowszego wydania gry.",
    "file_too_large": "Jest większy niż {limit} MB.",
    "file_too_many": "Ma więcej niż {limit} pozycji.",
    "file_bad_entry": "Pozycja „{name}” nie jest częścią zapisu.",
}

GERMAN = {
    "file_saved": "Die Datei ist heruntergeladen. Sie enthält: {games}.",
    "file_loaded": "Aus der Datei geladen: {games}. Was schon hier war, bleibt erhalten.",
    "file_no_room": "Der Browserspeicher ist gesperrt oder voll. Nicht geladen: {games}. Lade die "
    "Datei auf den Seiten dieser Spiele.",
    "file_loading": "Die Datei wird geladen…",
    "file_not_kept": "Der Browserspeicher ist gesperrt oder voll. Das ist nicht gespeichert und "
    "fehlt nach dem Neuladen: {games}. Behalte die Datei.",
    "file_in_firefox": "Firefox speichert jede per Doppelklick geöffnete Seite für sich. Tu das "
    "deshalb auf der Seite jedes Spiels.",
    "bad_file": "Die Datei lässt sich nicht laden, und nichts wurde geändert. {cause}",
    "file_foreign": "Sie stammt nicht von „Alles in einer Datei speichern“.",
    "file_cut": "Sie ist abgeschnitten oder beschädigt.",
    "file_not_utf8": "Sie wurde in einer anderen Kodierung als UTF-8 neu gespeichert.",
    "file_newer": "Das Format hat Version {version} und braucht eine neuere Ausgabe des Spiels.",
    "file_too_large": "Sie ist größer als {limit} MB.",
    "file_too_many": "Sie hat mehr als {limit} Einträge.",
    "file_bad_entry": "Der Eintrag „{name}“ gehört zu keinem Spielstand.",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH, "zh": CHINESE, "pl": POLISH, "de": GERMAN})
