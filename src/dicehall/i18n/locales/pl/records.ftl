records = Twoje osiągnięcia
    .about = Twoje zwycięstwa: z kim i przeciw komu.
    .empty = Na razie nic tu nie zapisano. Dokończ grę, a to się zmieni.
    .latest = Ostatnie gry
    .rules = Tę stronę widzisz tylko ty, a jej liczby są dokładne. Nie liczą się lekcje, powtórki, gry z ziarnem kości ani gry przywrócone z pliku. Gra z mistrzem gry lub z cofniętym rzutem liczy się, ale nie ustanawia najlepszego wyniku.
records-back = Wróć do stołu
records-nameless = Gracz bez imienia
records-bot =
    { $level ->
        [easy] Łatwy bot
        [normal] Zwykły bot
        [hard] Trudny bot
       *[other] Bot { $level }
    }
records-company =
    { $together ->
        [yes] Drużyna: { $names }
       *[no] Rywale: { $names }
    }
    .alone = W pojedynkę
records-tally =
    { $together ->
        [yes] Towarzysze
       *[no] Rywale
    }
records-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[other] { $count } wygranych
    }
records-best = najlepiej: { $score }
records-count =
    .won = wygrane: { $count }
    .drawn = remisy: { $count }
    .lost = przegrane: { $count }
records-verdict =
    .won = Wygrana
    .drawn = Remis lub wspólna wygrana
    .lost = Przegrana
    .shared = Na jednym ekranie, nie liczy się
records-aid =
    .conceded = przez poddanie
    .gm = z mistrzem gry
    .takeback = cofnięto rzut
weekly-page = Ty i twoi znajomi
    .empty = Nikt z was jeszcze nie skończył.
    .last = Poprzedni tydzień
    .days =
        { $count ->
            [one] Został { $count } dzień
            [few] Zostały { $count } dni
           *[other] Zostało { $count } dni
        }
    .hours =
        { $count ->
            [one] Została { $count } godzina
            [few] Zostały { $count } godziny
           *[other] Zostało { $count } godzin
        }
    .friends =
        { $count ->
            [one] Ze znajomym
            [few] Z { $count } znajomymi
           *[other] Z { $count } znajomymi
        }
    .tries = Próby: { $count }, najlepiej: { $best }
    .copy = Kopiuj wynik
    .copied = Skopiowano
    .rules = O miejscu decyduje pierwsza ukończona próba. Widzi ją każdy, kto siedział z tobą przy stole. Tydzień zmienia się w poniedziałek o 00:00 UTC.
review = Twoje trzy najkosztowniejsze decyzje
    .wait = Boty rozgrywają twoje decyzje od nowa. Potrwa to około piętnastu sekund.
    .failed = Nie udało się teraz tego dokończyć. Odśwież stronę za chwilę.
    .none = Boty nie znalazły decyzji, która wyraźnie by ci zaszkodziła.
    .played = Twój wybór
    .better = Lepiej
    .chance = Szansa na wygraną: { $chance }
    .estimate = szacunek
    .exact = dokładnie
    .cost = Szacowana strata w punktach procentowych: { $cost } ± { $margin }. Prób: { $trials }.
    .retry = Spróbuj od tego miejsca
    .weighed = Rozważone decyzje: { $weighed } z { $choices }.
    .about = Każda jest oceniana tylko według twojej ówczesnej wiedzy, a nie według tego, jak padły kości. Boty grają chwilę dalej i zgadują resztę, więc głębszy plan może im umknąć.
    .practice = Powtórka ma nowe rzuty i boty na pozostałych miejscach. Nigdy nie liczy się do osiągnięć.
    .mastered = Gry z mistrzem gry nie da się powtórzyć od środka.
    .badge = Trening
review-for-players = rozważyć można tylko decyzje gracza
retry-needs-no-gm = gry z mistrzem gry nie da się powtórzyć od środka
retry-no-such-choice = to nie była twoja decyzja w tej grze
campaign-page = Kampania
    .go = W drogę
    .gone = Drużyna znów wyruszyła.
    .join = Dogoń drużynę
    .leave = Nowa kampania z innymi graczami lub zasadami
