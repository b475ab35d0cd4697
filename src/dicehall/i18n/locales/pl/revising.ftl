revising-update = Zaktualizuj stół z warsztatu
    .about = Wprowadza zmiany z pliku. Wszystko, co zrobili gracze, zostaje, a oni o niczym się nie dowiedzą.
    .nothing = W pliku nie ma nic nowego dla tego stołu.
    .clash = Zostaje wersja ze stołu. Zaznacz, aby wziąć wersję z pliku.
    .go = Zaktualizuj stół
    .done = Stół zaktualizowano. Przy stole można to cofnąć.
revising-save = Zapisz w warsztacie
    .about = Zapisuje w twoim pliku to, co dodano i zmieniono przy stole. Komentarze i inne poprawki zostają. Czyny graczy nie są zapisywane.
    .nothing = W pliku jest już wszystko, co napisano przy tym stole.
    .clash = Zostaje wersja z pliku. Zaznacz, aby zapisać wersję ze stołu.
    .go = Zapisz
    .done = Plik zapisano.
revising-file = Plik
    .new = Nowy plik
    .pick = Wybierz plik
    .compare = Porównaj
    .open = Otwórz plik
    .none = Żaden z twoich plików nie jest powiązany z tym stołem. Wybierz ten, w który tu gracie, albo zapisz stół jako nowy plik i edytuj go.
    .whole = Nowy plik zawiera całą przygodę i można z niego aktualizować stół.
revising-rows =
    .plain = Co się zmieni
    .clash = Zmienione i przy stole, i w pliku
    .held = Czego nie da się wprowadzić
    .made = Co się zmieniło
    .left = Co zostało bez zmian
revising-side =
    .table = Przy stole:
    .file = W pliku:
    .added = Nowe
    .removed = Usunięte
revising-more = Więcej zmian: { $count }
revising-would-break = Przy obecnym stanie reszty powstałby problem: { $problem }
revising-unsound = z przygody przy tym stole nie powstałby poprawny plik: { $problem }
revising-stale = plik w międzyczasie się zmienił, więc nic nie zrobiono; przejrzyj zmiany jeszcze raz
revising-told = { $saved ->
    [yes] Twoje zmiany zapisano w warsztacie.
   *[no] Stół zaktualizowano z warsztatu.
}
