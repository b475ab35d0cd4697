# Model-made translation.

lab-content = Loch
lab-party = Drużyna
    .about = Jeśli nikogo nie wybierzesz, idzie troje gotowych bohaterów. W rankingu każdy zestaw idzie sam albo z jednym lub dwoma wybranymi tu kompanami.
lab-study-tiers = Ranking zestawów
    .about = Każdy początkowy zestaw umiejętności próbuje sił w lochu. Które są najmocniejsze i czy któryś nie za bardzo?
    .games = Gry na każdy zestaw
lab-build = { $hero_class }: { $skills }
lab-too-many-companions = ranking dodaje każdy zestaw do drużyny, więc podaj najwyżej { $limit } { $limit ->
        [one] kompana
        [few] kompanów
       *[many] kompanów
    }

lab-fact-dungeon = Loch: { $title }
lab-new-dungeons = w każdej grze nowo wygenerowany
lab-fact-hero = { $build }
lab-fact-companion = Kompan – { $build }
lab-fact-alone = Każdy zestaw idzie sam
lab-delve-ending =
    .escaped = Wyjście ze skarbem
    .dead = Śmierć wszystkich
    .gave_up = Poddanie się

lab-nobody-dies = W żadnej grze nie zginął żaden bohater.
lab-dead = Zgony: { $count }
lab-map = Gdzie giną bohaterowie
    .about = Udział każdej komnaty we wszystkich zgonach.
    .finding = Najbardziej zabójcze miejsce to „{ $room }”: przypada na nie { $value } zgonów (łącznie { $count }).
lab-cause = Co ich zabija
    .about = Co odebrało bohaterom ostatnie życie.
    .fight = Walka
    .flight = Ucieczka
    .trap = Pułapka
    .snare = Sidła
    .obstacle = Przeszkoda

lab-tier = Liga { $tier }
lab-tiers = Ranking zestawów
    .about = Jak często wygrywa każdy zestaw. Ligi to pięć równych stopni od wyniku najlepszego zestawu do wyniku najgorszego. Zestawy, których przedziały na siebie zachodzą, mogą być równie dobre.
    .average = Średnio { $count } { $count ->
            [one] zestaw wygrywa
            [few] zestawy wygrywają
           *[many] zestawów wygrywa
        } tu { $value } gier.
    .best = Najlepszy zestaw wygrywa { $value } gier: „{ $build }”.{ $close ->
            [0] {""}
            [one] {" "}Jeszcze jeden zestaw może być równie dobry.
            [few] {" "}Jeszcze { $close } zestawy mogą być równie dobre.
           *[many] {" "}Jeszcze { $close } zestawów może być równie dobrych.
        }
    .worst = Najsłabszy zestaw wygrywa { $value } gier: „{ $build }”.
    .even = Żaden zestaw wyraźnie się nie wyróżnia, więc kolejność na liście to głównie przypadek. Więcej gier pokazałoby różnice.
lab-classes = Klasy
    .about = Jak często wygrywają łącznie zestawy każdej klasy.
    .finding = Najlepiej radzi sobie { $best } ({ $high }), a najgorzej { $worst } ({ $low }).
lab-skills = Umiejętności
    .about = Jak często wygrywają łącznie zestawy z daną umiejętnością.
    .finding = Z wygraną najczęściej idzie w parze umiejętność { $best } ({ $high }), a najrzadziej { $worst } ({ $low }).

lab-rating = Boty wygrywają { $percent }%
    .about = „Boty wygrywają” mówi, jak często boty wyprowadzały troje gotowych bohaterów ze skarbem, w { $games } { $games ->
            [one] grze
            [few] grach
           *[many] grach
        } w każdym lochu.
    .link = Wypróbuj inną drużynę w laboratorium
lab-gave-up =
    .monster = W { $value } gier drużyna poddaje się przed potworem, którego nikt z niej nie zdoła trafić.
    .lock = W { $value } gier drużyna poddaje się przed zamkiem, którego nie umie otworzyć.
    .secret = W { $value } gier drużyna poddaje się, bo nikt nie odkrył tajnego przejścia.
    .obstacle = W { $value } gier drużyna poddaje się przy przeszkodzie, która nie puszcza jej dalej.
    .no-way = W { $value } gier drużyna poddaje się tam, skąd żadne przejście nie prowadzi dalej, na przykład po upadku.
    .open = W { $value } gier boty poddają się, choć droga stoi otworem.
    .where = { $finding } Najczęstsze miejsce: „{ $room }”.
