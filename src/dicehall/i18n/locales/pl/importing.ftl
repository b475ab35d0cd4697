# Model-made translation.

import-preview = Co zrobi ten plik
    .unclear = Tego pliku nie da się jeszcze zaimportować
    .added = Nowe
    .changed = Zmienione
    .more = I jeszcze: { $count }.
    .choose = Wybierz…
    .confirm = Importuj
    .cancel = Anuluj
import-ask-language = Język pliku
import-name-language = Podaj go przez `--language` i `cs`, `pl`, `ru` albo `en`.
import-change = Zmienione: { $name } ({ $details })
    .added = Nowe: { $name } ({ $details })
import-not-written = { $summary } Niczego nie zapisano.
sheet-unsaved-formula = formuła w komórce { $cell } nie ma zapisanego wyniku; otwórz plik w arkuszu kalkulacyjnym i zapisz go ponownie albo wpisz wartość
sheet-error-value = komórka { $cell } pokazuje błąd `{ $word }`; popraw jej formułę albo wpisz wartość
pasted-line =
    { $kind ->
        [comment] ten wiersz to komentarz, którego w pliku być nie może; usuń wszystkie takie wiersze
       *[fence] ten wiersz z odwrotnymi apostrofami trafił tu z wklejonym tekstem; usuń go, a także ten na końcu
    }
