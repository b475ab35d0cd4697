# Model-made translation.

workshop = Warsztat
    .about = Twórz własne lochy, plansze i światy, przenoś je z innych narzędzi i drukuj.
workshop-library = Twoja biblioteka
workshop-untitled = Bez tytułu
workshop-upload = Dodaj własny plik
    .about = Upuść go na tę stronę albo kliknij tutaj: może to być mapa z One Page Dungeon lub donjon, arkusz stworzeń lub przedmiotów albo plik Dicehall.
    .options = Jak zapełnić importowaną mapę
    .seed = Ziarno
    .done = Zaimportowano plik
    .failed = Nie zaimportowano pliku
workshop-download = Pobierz
workshop-copy = Zrób kopię
workshop-delete = Usuń
    .confirm = Usunąć plik „{ $title }”? Tego nie da się cofnąć. Stoły, które z niego korzystają, będą grać dalej.
workshop-play = Zagraj od razu
workshop-set-up = Otwórz z tym stół
workshop-problems = { $count } { $count ->
        [one] błąd
        [few] błędy
       *[many] błędów
    }
workshop-sharing = Kto może czytać, kopiować i grać
    .private = Tylko ja
    .link = Każdy, kto ma link
    .everyone = Wszyscy w tej sali
    .address = Link do tego pliku
    .shared = Udostępniony
    .theirs = Cudzy
workshop-shared-with-you = Autor udostępnia ci ten plik. Aby coś w nim zmienić, zrób własną kopię.

workshop-a-copy = Kopia do przerobienia.
workshop-remove = Usuń
workshop-redo = Ponów
workshop-as-text = Plik jako tekst
workshop-file-menu = Udostępnij, pobierz lub usuń
workshop-saved = Zapisano
    .not-yet = Zapisywanie…
workshop-offline = Ostatnia zmiana nie jest jeszcze zapisana. Nie zamykaj tej strony; trwa kolejna próba…
workshop-checks = Kontrola
workshop-sound = Bez błędów. Można grać.
workshop-fault = Błąd w wierszu { $line }: { $problem }
    .warning = Ostrzeżenie w wierszu { $line }: { $problem }

print = Drukuj
    .heading = Wydrukuj i graj
    .what = Co wydrukować
    .paper = Papier
    .a4 = Format A4
    .letter = Format Letter
    .hint = Drukuj w skali 100% albo zamiast drukarki wybierz „Zapisz jako PDF”.

import-written = { $summary } Wynik jest w pliku { $file }.
import-unknown = takiego pliku nie da się zaimportować; nadaje się JSON z One Page Dungeon lub donjon oraz CSV lub xlsx z nagłówkami kolumn takimi jak `name`, `life` czy `price`
sheet-bad-quote = komórka, która zaczyna się cudzysłowem, musi się nim kończyć, a każdy cudzysłów w środku trzeba podwoić
sheet-too-large = arkusz może mieć najwyżej { $rows } { $rows ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } i { $columns } { $columns ->
        [one] kolumnę
        [few] kolumny
       *[many] kolumn
    }
workbook-too-big = po rozpakowaniu ten skoroszyt ma ponad { $megabytes } MB; zapisz sam potrzebny arkusz jako CSV
workbook-too-many-sheets = ten skoroszyt ma więcej niż { $limit } { $limit ->
        [one] arkusz
        [few] arkusze
       *[many] arkuszy
    }; zapisz sam potrzebny arkusz jako CSV
workbook-unreadable = ten skoroszyt jest uszkodzony, ma hasło albo nie jest w formacie xlsx; zapisz go jako xlsx lub CSV

not-in-library = w bibliotece nie ma takiego pliku albo autor go nie udostępnił
not-your-file = ten plik może zmieniać tylko jego autor; zrób własną kopię
shelf-full = masz w bibliotece { $limit } { $limit ->
        [one] plik
        [few] pliki
       *[many] plików
    }; usuń któryś, aby zrobić miejsce
library-full = biblioteka tej sali jest pełna
library-not-saved = nie udało się zapisać pliku: { $cause }
changed-elsewhere = ten plik zmieniono w innym oknie, więc twoja ostatnia zmiana nie została wprowadzona
bad-operation = ta zmiana nie pasuje do obecnej postaci pliku
key-taken = coś tutaj już nazywa się `{ $word }`
edit-as-text = edytor nie umie bezpiecznie wprowadzić tej zmiany; zrób to w tekście pliku
format-changed = `format` tego pliku musi pozostać `{ $word }`
