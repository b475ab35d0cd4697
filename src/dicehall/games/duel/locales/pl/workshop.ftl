# Model-made translation.

editor-board = Plansza
    .new = Stwórz planszę
    .about = Zobacz ją narysowaną, sprawdź, czy jest sprawiedliwa, umebluj komnaty i daj jej własne zasady domowe.
editing-title = Tytuł
editing-undrawn = Plansza pojawi się po poprawieniu poniższych błędów.
editing-fair =
    { $fair ->
        [yes] Ta plansza jest sprawiedliwa
       *[no] Ta plansza może być niesprawiedliwa
    }
editing-check =
    { $met ->
        [yes] Spełnione:
       *[no] Niespełnione:
    }
    .halves = Obie połowy są takie same.
    .fields = Pola: { $count }. Powinno być { $least } lub { $most }.
    .doors = Drzwi: { $count }. Powinno być od { $least } do { $most }.
    .starts = Kroki między polami startowymi: { $count }. Powinno być od { $least } do { $most }.
    .exits = Każde wyjście leży co najmniej { $least } { $least ->
            [one] krok
            [few] kroki
           *[many] kroków
        } od obu pól startowych.
    .ways = Żadna pojedyncza Ściana nie przetnie planszy na dwoje.
editing-room = Komnata
    .name = Nazwa
    .text = Opis
    .furnish = Dodaj mebel
    .unfurnish = Usuń mebel `{ $word }`
editing-floor = Podłoga
    .boards = Deski
    .parquet = Parkiet
    .flagstones = Kamienne płyty
    .slate = Łupek
    .marble = Marmur
    .tiles = Kafle
    .red_carpet = Czerwony dywan
    .green_carpet = Zielony dywan
    .blue_carpet = Niebieski dywan
    .stars = Gwiazdy

printout-board = Plansza
    .about = Na kilku arkuszach, do przycięcia i sklejenia.
printout-tokens = Żetony i piony
    .about = Wszystkie 58 żetonów, piony do złożenia oraz tory Życia i mocy.
printout-spells = Spis czarów
    .about = Każdy czar, nakładka i znalezisko.
paper-tile = { $title } · rząd { $row } z { $rows }, kolumna { $column } z { $columns } · tnij po linii przerywanej
paper-tokens = Żetony
    .how = Naklej na karton i wytnij po liniach przerywanych.
paper-pieces = Piony
    .how = Wytnij, zegnij w połowie i postaw na kolorowych końcach.
paper-numbers = Życie { $life }, Magia { $magic }
paper-power = Moc: { $side }
paper-spells = Działanie i cel. Wszystkie inne połączenia są zakazane.
    .facts = koszt { $cost } · zasięg { $range }
    .extra = koszt +{ $cost }
paper-more = Nakładki, potwory i znaleziska
paper-tracks = Życie i moc
