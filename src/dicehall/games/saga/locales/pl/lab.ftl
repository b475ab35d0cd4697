# Model-made translation.

lab-content = Kampania
lab-party = Drużyna
    .about = Jeśli nikogo nie wybierzesz, wyruszą trzy gotowe postacie.
lab-study-encounters = Spotkania
    .about = Jak zabójcza jest dla tej drużyny każda z walk kampanii albo banda twojego pomysłu?
    .games = Walki na każde spotkanie
lab-build = { $race } ({ $profession })
lab-days = Limit dni
lab-level = Poziom drużyny
    .about = Bez względu na poziom postacie mają początkowe wyposażenie.
lab-foes = Właśni wrogowie
    .about = Na przykład `ogre, goblin=3`. Zostaw puste, aby sprawdzić wszystkie spotkania.

lab-party-not-ready = walkę można sprawdzić tylko z gotowymi postaciami, w kampanii, która nie zaczyna się od walki
lab-encounter-or-foes = podaj `encounter` albo `foes`, ale nie oba naraz
lab-no-encounters = ta kampania nie ma spotkań; zamiast tego podaj wrogów
lab-unknown-encounter = w kampanii nie ma spotkania `{ $word }`
lab-unknown-creature = w bestiariuszu nie ma stworzenia `{ $word }`
lab-foe-count = podaj łącznie od 1 do { $limit } wrogów, w postaci `ogre, goblin=3`

lab-fact-campaign = Kampania: { $title }
lab-fact-party = Drużyna: { $party }
lab-fact-fresh = Każda walka zaczyna się z pełnym życiem i początkowym wyposażeniem
lab-saga-ending =
    .quest_done = Wykonano główne zadanie
    .all_dead = Wszyscy zginęli
    .out_of_days = Czas minął
    .retired = Drużyna wróciła do domu
    .won = Drużyna wygrała
    .fled = Ocalali uciekli
lab-quests = Zadania wykonane w jednej grze
    .finding = Średnia liczba wykonanych zadań na grę to { $quests }, a poległych postaci { $deaths }.

lab-someone-dies = Ginie postać
lab-hurt = Procent życia stracony przez drużynę
lab-band =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
lab-encounter = { $foes } ({ $id })
lab-encounters = Spotkania, od najbardziej zabójczych
    .about = Jak często ginie co najmniej jedna postać. Wrogów podano jak dla trzech postaci, a w walce dopasowano ich do tej drużyny.
    .remark = Wygrane: { $won } · Stracone życie: { $hurt }
    .finding = Sprawdzone spotkania: { $count }. Dla tej drużyny łatwe: { $easy }, w sam raz: { $fair }, ryzykowne: { $risky }, zabójcze: { $deadly }, beznadziejne: { $hopeless }.
    .worst = Najbardziej zabójcze jest spotkanie „{ $encounter }”, gdzie postać ginie w { $value } walk (zapewne od { $low } do { $high }).

lab-grade-easy = Łatwe
    .about = Łatwe: skończy się na zadrapaniach.
lab-grade-fair = W sam raz
    .about = W sam raz: zaboli, ale wszyscy powinni przeżyć.
lab-grade-risky = Ryzykowne
    .about = Ryzykowne: ktoś może zginąć albo trzeba będzie uciekać.
lab-grade-deadly = Zabójcze
    .about = Zabójcze: licz się ze stratą postaci.
lab-grade-hopeless = Beznadziejne
    .about = Beznadziejne: drużyna prawie nie ma szans.
lab-fight =
    .death = Postać ginie w { $value } walk (zapewne od { $low } do { $high }).
    .outcome = Drużyna wygrywa { $won } z nich, a w { $wiped } ginie cała.
    .cost = Walka kosztuje drużynę około { $hurt } życia i trwa mniej więcej { $rounds } { $rounds ->
            [one] rundę
            [few] rundy
           *[many] rund
        }.
    .rehearsed = Boty stoczyły ją { $count } { $count ->
            [one] raz
            [few] razy
           *[many] razy
        }, drużyną w obecnym stanie.
