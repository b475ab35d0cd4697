# Model-made translation.

odds-percent =
    { $bound ->
        [under] <{ $percent }%
        [over] >{ $percent }%
       *[no] { $percent }%
    }

caveat-gm = Chyba że MG zdecyduje inaczej
caveat-no-time = Szanse nieznane: zabrakło czasu na obliczenia
estimate-cut-short = Skończył się czas, więc to tylko zgrubny szacunek.
took-too-long = trwało to dłużej, niż pozwala ta sala ({ $seconds } s), więc zostało przerwane

hint = Podpowiedź
    .about = Zapytaj, co zrobiłby najsilniejszy bot. Wie tylko tyle, co ty.
    .is = Wybór bota: { $move }
    .do = Zrób tak
hint-of-guide = Przewodnik radzi: { $move }
no-hint-now = nie masz teraz nic do wyboru
no-hint-for-a-die = nie ma teraz nic do wyboru: rzuć kością i wpisz wynik
no-hint-found = bot nie znalazł tu ruchu, który mógłby podpowiedzieć
fortunes = Szansa drużyny na wygraną według ówczesnej oceny
    .of = Szansa na wygraną według ówczesnej oceny: { $name }
    .turns = Punkty zwrotne
    .steady = Żadna pojedyncza chwila nie przesądziła o tej grze.

odds-unknown-number = nie ma tu liczby o nazwie `{ $word }`
odds-given-twice = `{ $word }` podano dwa razy
odds-bad-number = `{ $word }`: wpisz `{ $name }=` i liczbę całkowitą od { $least } do { $most }
odds-missing-number = w `{ $word }` brakuje `{ $name }=` z liczbą
