# Model-made translation.

import-sheet-done = Nowe wpisy: { $added }. Zmienione: { $changed }. Bez zmian: { $same }.
import-download-xlsx = Pobierz dla Excela (xlsx)
import-value = { $label }: { $value }
    .changed = { $label }: { $was } → { $value }
    .yes = tak
import-ask-table = Wiersze to
    .named = Wiersze arkusza „{ $word }” to
import-ask-column = Kolumna „{ $word }” oznacza
    .none = Nic: pomiń ją
import-blow = Cios
csv-written = Zapisano jako { $file }.

csv-unknown-table = `{ $word }` nie da się zapisać jako arkusza
import-into-faulty = wiersze można dodać tylko do bezbłędnej kampanii lub almanachu Wędrowców
import-no-rows = pod nagłówkiem nie ma wierszy
import-which-table = te kolumny mogą opisywać stworzenia albo przedmioty; dodaj `life` dla stworzeń albo `price` dla przedmiotów
import-no-name-column = w nagłówku nie ma kolumny `name`
import-repeated-column = kolumna `{ $word }` znaczy to samo co jedna z wcześniejszych; usuń którąś
import-unknown-column = nieznana kolumna `{ $word }`
import-column-left-out = kolumna `{ $word }` jest nam nieznana i została pominięta
import-sheet-skipped = arkusz „{ $word }” nie ma nagłówka stworzeń ani przedmiotów i został pominięty
import-stray-cell = `{ $word }` stoi w kolumnie bez nagłówka; jeśli to część poprzedniej komórki, ujmij tamtą komórkę w cudzysłów
import-ambiguous-number = `{ $word }` może oznaczać ułamek albo tysiące; zapisz to bez kropki i przecinka
import-no-experience = nie ma kolumny `experience`, więc każde nowe stworzenie daje cztery razy tyle doświadczenia, ile ma życia
import-no-haunts = nie ma kolumny `haunts`, więc nowe stworzenia nie wędrują; zjawiają się tam, gdzie je umieścisz
import-sum-left-out = wiersz „{ $word }” wygląda na sumę i został pominięty
import-off-scale = „{ $word }” daleko wykracza poza skalę gry. { $numbers }
    .number = { $label }: { $value }, a nasze podobne mają najwyżej { $most }
import-needs-column = nowe stworzenia wymagają kolumny `{ $word }` ({ $shown }), której brakuje
import-no-kind = nie ma kolumny `kind`, więc nowe przedmioty są towarem, który można tylko sprzedać
import-caption-left-out = wiersz „{ $word }” wygląda na śródtytuł i został pominięty
import-which-entry = nazwę `{ $word }` ma kilka wpisów, więc wiersz potrzebuje `id`
import-too-many = limit pliku to { $limit } stworzeń i tyle samo przedmiotów, licząc te, które już ma ({ $had }); pomiń część wierszy
