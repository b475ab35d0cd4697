# Model-made translation.

odds-bout = Atakujący wygrywa { $wins } starć, remisuje { $ties }, a przegrywa { $loses }.
    .row = atakujący traci { $attacker } pkt Życia, a obrońca { $defender }
odds-spell = Czar kosztuje { $cost } pkt mocy i ma zasięg { $range }. Rzut na Magię udaje się w { $chance } przypadków.
    .works = czar działa
    .resisted = czar zostaje odparty
    .fails = rzut na Magię się nie udaje
    .losses = Ofiara traci:
    .row = { $life } pkt Życia
odds-one-beast = Bestia jest tylko jedna
odds-unknown-thing = `{ $word }` to nie przedmiot ani stworzenie, które może tu stać, a liczbę zapisuje się tak: `life=8`
odds-creature-alone = `{ $word }`: podaj jedno stworzenie i nie dawaj mu przedmiotów
odds-two-runes = `{ $word }`: wpisz runę działania i runę celu, na przykład `attack fire`. Nakładka nie zmienia szans
odds-no-action = `{ $word }` nie jest runą działania
odds-no-target = `{ $word }` nie jest runą celu
odds-forbidden = `{ $word }` to zakazane połączenie run
odds-no-aim = tego czaru nie można rzucić na tę ofiarę. Niektóre wymagają maga, stworzenia albo przedmiotu w rękach rzucającego lub ofiary

stake-works = udany
stake-fails = nieudany
stake-hurt = { $piece } traci Życie
stake-falls = { $piece } pada
stake-won = wygrywasz pojedynek
stake-lost = przegrywasz pojedynek
caveat-unanswered = Chyba że padnie odpowiedź albo wcześniejsze działanie coś zmieni
caveat-real = O ile to, co przyzwano, jest prawdziwe
caveat-trap = Szanse nieznane: działanie pułapki jest tajne
caveat-face-down = Szanse nieznane: żetony są zakryte
