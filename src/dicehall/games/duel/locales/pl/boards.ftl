# Model-made translation.

board-exit = Wyjście

board-unknown = nie ma planszy `{ $word }`
board-unknown-field = pole `{ $word }` nie istnieje
board-too-many-fields = plansza ma więcej niż { $limit } { $limit ->
        [one] pole
        [few] pola
       *[many] pól
    }; połącz lub usuń część z nich
board-bad-outline = pole to lista co najmniej trzech narożników, na przykład `[[0, 0], [120, 0], [120, 100]]`, albo `{"{"}opposite: ANOTHER_FIELD{"}"}`
board-bad-corner = narożnik to dwie liczby w nawiasie, `[east, south]`; ułamek zapisz z kropką, jak w 12.5
board-too-many-corners = pole może mieć najwyżej { $limit } { $limit ->
        [one] narożnik
        [few] narożniki
       *[many] narożników
    }; pomiń część z nich
board-opposite-has-no-corners = pole `{ $word }` nie ma własnych narożników; `opposite` musi wskazywać pole, które je ma
board-knot = obrys pola `{ $word }` przecina sam siebie w pobliżu { $at }; wymień narożniki po kolei, tak jak się je obchodzi
board-tiny-field = pole `{ $word }` jest za małe lub za wąskie na piony; poszerz je, aż zmieści koło o średnicy { $limit }
board-overlap = pole `{ $word }` nachodzi na `{ $other }` w pobliżu { $at }; na styku daj im te same narożniki
board-bad-door = drzwi to dwa łączone pola, zapisane jako `- [one, other]`
board-door-in-one-room = pola `{ $word }` i `{ $other }` leżą w jednej komnacie, gdzie stykające się pola i tak są połączone; usuń te drzwi
board-repeated-door = drzwi między `{ $word }` a `{ $other }` podano już w wierszu { $first }; usuń jedne
board-door-apart = drzwi z pola `{ $word }` muszą prowadzić na pole za wspólną ścianą, a `{ $other }` takim nie jest
board-door-too-narrow = pola `{ $word }` i `{ $other }` mają za krótką wspólną ścianę na drzwi; daj im prosty odcinek o długości { $limit } albo przenieś drzwi
board-cut-off = z pola `{ $other }` nie da się dojść na `{ $word }`; dodaj drzwi albo zetknij je bokiem z polem tej samej komnaty
board-role-count = `{ $field }` musi wskazywać dokładnie { $limit } { $limit ->
        [one] pole
        [few] pola
       *[many] pól
    }, a nie { $count }
board-role-clash = pole `{ $word }` jest już w `{ $other }`; wybierz inne
board-exit-indoors = pole `{ $word }` nie może być wyjściem; wybierz pole z prostą ścianą zewnętrzną o długości { $limit } i wolnym terenem za nią

board-faint-border = granica między `{ $word }` a `{ $other }` jest tak krótka, że jej nie widać; wydłuż ją do { $limit } albo niech pola stykają się tylko rogiem
board-field-count = plansza ma { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }; gra jest wyważona dla { $least } lub { $most }
board-door-count = liczba drzwi na planszy to { $count }; gra jest wyważona dla liczby od { $least } do { $most }
board-start-steps = pola startowe { $count ->
        [one] dzieli { $count } krok
        [few] dzielą { $count } kroki
       *[many] dzieli { $count } kroków
    }; powinno być od { $least } do { $most }
board-near-exit = wyjście `{ $word }` ułatwia ucieczkę; odsuń je od obu pól startowych o co najmniej { $limit } { $limit ->
        [one] krok
        [few] kroki
       *[many] kroków
    }
board-lone-door = drzwi między `{ $word }` a `{ $other }` to jedyna droga między dwiema częściami planszy, więc odetnie ją jedna Ściana; dodaj drugie drzwi
board-lopsided = jedna strona może mieć lepszą połowę: po obrocie wokół `{ $word }` plansza różni się na polach { $fields }; daj przeciwległym polom tych samych sąsiadów, drzwi i role
board-empty-waking = `beast_wakes` jest puste, więc Bestia obudzi się jak zwykle po rundzie { $count }; wpisz numer rundy albo `never`
