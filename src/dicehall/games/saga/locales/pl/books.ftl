# Model-made translation.

book-unknown-campaign = nie ma kampanii `{ $word }`

book-bad-id = `{ $word }` nie może być identyfikatorem; wpisz jedno słowo z najwyżej 60 liter, cyfr, `_` lub `-`, na przykład `old_mill`
book-bad-roll = `{ $word }` nie jest rzutem; wpisz liczbę albo jedną kość i to, co się do niej dodaje, na przykład `d4+3`
book-roll-range = nie da się rzucić `{ $word }`; użyj kości o liczbie ścianek od 2 do 100 i zmieść każdy wynik między 0 a 999
book-bad-need = `{ $word }` nie jest warunkiem; warunek to jednowyrazowa flaga albo coś, co zaczyna się od has, coins, craft, race, profession, quest, done lub day
book-bad-effect = `{ $word }` nie jest skutkiem; skutek zaczyna się od set, learn, give, take, earn, pay, offer, force, reveal, teleport, fight, teach, show, heal, hurt, poison, curse lub break
book-bad-shape = `{ $word }` trzeba zapisać jako `{ $shape }`
book-several-in-one = `{ $word }` wygląda na listę; ujmij to w nawiasy, o tak: `[{ $word }]`
book-colon-in-notation = `{ $field }` zapisuje się zwykłymi słowami bez dwukropka, na przykład `give rope` albo `has rope`
book-reserved-flag = flaga nie może nazywać się `{ $word }`, bo tego słowa używają warunki; wybierz inną nazwę
book-number-range = liczba w `{ $word }` musi wynosić od 1 do { $limit }
book-bad-trap = `{ $word }` nie jest pułapką; wpisz `cecha/liczba sukces/porażka`, na przykład `zręczność/11 przejście/upadek`
book-unknown-attribute = nie ma cechy `{ $word }`
book-unknown-terrain = nie ma terenu `{ $word }`
book-six-edges = wpisz sześć liczb, dla drużyn od jednej do sześciu osób, np. `[-3, -1, 0, 0, 1, 1]`
book-three-ranks = `ranks` to trzy liczby, zapisane jako `[beginner, master, grandmaster]`
book-not-rows = `{ $field }` musi zawierać rzędy mapy: wpisz `{ $field }: |`, a potem każdy rząd w osobnym, wciętym wierszu

book-unknown-id = nie ma { $table ->
        [races] rasy
        [professions] profesji
        [creatures] stworzenia
        [spells] czaru
        [crafts] rzemiosła
        [sites] miejsca
        [encounters] spotkania
        [handouts] materiału
        [quests] zadania
        [rooms] komnaty
       *[items] przedmiotu
    } `{ $word }`
book-unknown-art = nie ma do tego obrazka `{ $word }`
book-no-picture-here = obrazek może zmieniać tylko miejsce lub osoba; usuń `art`

book-race-count = ras musi być dokładnie dziesięć, po jednej na ściankę k10, a nie { $count }
book-race-added = ras musi być dokładnie dziesięć, po jednej na ściankę k10, a nie { $count }; aby którąś zastąpić, daj swojej jej identyfikator
book-slow-ready = gotowa postać `{ $word }` `{ $other }` mogłaby zacząć z wartością ruchu { $count }, a potrzebuje 3; zwiększ `mobility` albo zmniejsz `body` lub ciężar początkowych przedmiotów
book-born-dead = ten rzut może nie dać ani trochę życia; dodaj do niego co najmniej 1
book-empty-find = nie ma tu nic do znalezienia; dodaj `item`, `coins` albo `handout`
book-item-lacks = przedmiot rodzaju `{ $kind }` nic nie robi bez `{ $field }`; dodaj ten klucz
book-item-bonus = przedmiot nie może zwiększać `{ $word }`; zamiast tego daj mu czar, który to przywraca
book-not-ammo = `{ $word }` nie nadaje się do strzelania; wskaż przedmiot rodzaju `ammo`
book-not-a-mount = `{ $word }` nikogo nie nosi; daj temu stworzeniu `carries: riding` albo `carries: flying`
book-lockpick-range = narzędzie z `strength` to wytrych, a jego premia wynosi od 2 do 4, a nie { $count }
book-not-a-lockpick = `{ $word }` nie jest wytrychem; wskaż przedmiot rodzaju `tool`, który ma `strength`
book-small-charge = ten ładunek nie wystarczy, by choć raz rzucić `{ $word }`; zwiększ go co najmniej do { $limit }

book-land-size = wymiary krainy w polach to { $width } na { $height }; każdy z nich musi wynosić od 1 do { $limit }
book-ragged = ten rząd w `{ $field }` ma { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }, a szerokość krainy to { $limit }; wyrównaj długość wszystkich rzędów
book-bad-letter =
    { $field ->
        [danger] `{ $word }` na polu { $at } nie jest stopniem zagrożenia; wpisz cyfrę od 0 do 5
       *[land] `{ $word }` na polu { $at } nie jest terenem; wpisz jeden ze znaków `. , f h m w s ^ o r ~`, a dla drogi `= ; F H M W S A O R`
    }
book-bad-change = `{ $word }` nie jest terenem; wpisz jeden ze znaków `. , f h m w s ^ o r ~`, a dla drogi `= ; F H M W S A O R`
book-danger-rows = `danger` musi mieć tyle rzędów co kraina, czyli { $limit }, a ma { $count }; dodaj lub usuń rzędy albo pomiń ten klucz
book-off-the-map = { $at } leży poza mapą, która sięga od [0, 0] do { $corner }; wpisz `[east, south]`
book-on-water = `{ $word }` stoi w wodzie na polu { $at }; przenieś to miejsce albo narysuj tam ląd lub most (pola liczy się od 0)
book-cell-taken = `{ $word }` leży na tym samym polu co `{ $other }`; przenieś jedno albo określ przez `when`, które z nich istnieje
book-site-cut-off = żadna drużyna nie dostanie się z `{ $other }` do `{ $word }`; narysuj most lub przełęcz, otwórz je przez `changes` albo daj drużynie latającego wierzchowca

book-no-rooms = `{ $word }` to `place`, więc potrzebuje `rooms`; dodaj komnaty albo zmień rodzaj na `landmark`
book-rooms-in-the-open = `{ $word }` ma komnaty, więc `kind` musi mieć wartość `place`
book-rooms-overlap = komnata `{ $word }` leży tam, gdzie `{ $other }`; zmień jej `at`
book-door-apart = `{ $word }` i `{ $other }` nie sąsiadują ze sobą; drzwi łączą komnaty odległe o 1 w poziomie lub w pionie
book-teleport-shuts-in = każde wyjście z `{ $word }` jest zamknięte albo ukryte, więc drużyna może tam utknąć na zawsze; dodaj zwykłe drzwi albo teleport na zewnątrz
book-teleport-strands = z `{ $word }` nie da się wrócić pieszo i nie prowadzi stamtąd żaden teleport; dodaj go, chyba że tam kończy się opowieść
book-repeated-door = między `{ $word }` a `{ $other }` są już drzwi; usuń jedne
book-room-cut-off = od wejścia, `{ $other }`, żadne drzwi nie prowadzą do `{ $word }`; dodaj je

book-flag-never-set = tu potrzebna jest flaga `{ $word }`, ale nic nie ma skutku `set { $word }`
book-item-unobtainable = tu potrzebny jest przedmiot `{ $word }`, ale żadna drużyna go nie zdobędzie; niech da się go dostać, kupić lub znaleźć gdzieś, gdzie nie jest wcześniej wymagany
book-never-offered = nic nie rozpoczyna zadania `{ $word }`; dodaj do jakichś skutków `offer { $word }` albo `force { $word }`
book-offer-unreached = zadanie `{ $word }` nigdy się nie zacznie, bo żadna drużyna nie dotrze do tego, co je proponuje; sprawdź `when` tego tematu, osoby i miejsca
book-no-goal = nic nie kończy kroku { $number } zadania `{ $word }`; podaj miejsce, komnatę, spotkanie, rzecz, osobę lub warunek
book-room-without-site = krok { $number } zadania `{ $word }` podaje komnatę, ale nie miejsce, w którym ona leży
book-step-astray = krok { $number } zadania `{ $word }` wskazuje miejsce `{ $site }`, ale to, co go kończy, jest w miejscu `{ $other }`
book-ends-outside = krok { $number } kończy zadanie `{ $word }` przed miejscem `{ $site }`, więc nikt nie musi wchodzić; skieruj go do komnaty lub na coś w środku
book-no-leads = zadanie `{ $word }` potrzebuje `leads`, czyli tropów, które mówią graczom, co dalej; ostatni je kończy
book-no-experience = zadanie `{ $word }` musi dawać jakieś `experience`; zwykle od 150 do 800
book-endless-quest = zadania `{ $word }` nie da się ukończyć, bo warunek `{ $need }` nigdy się nie spełni; sprawdź, co do niego prowadzi i czego to z kolei wymaga
book-repeated-topic = inny temat też ma identyfikator `{ $word }`

book-never-holds = warunek `{ $need }` nigdy się nie spełni, więc żaden gracz tego nie zobaczy; sprawdź, co do niego prowadzi i czego to z kolei wymaga
book-idle-flag = flaga `{ $word }` jest ustawiana, ale nic jej nie sprawdza; popraw pisownię albo ją usuń
book-idle-encounter = do spotkania `{ $word }` nigdy nie dochodzi; wpisz je jako `encounter` miejsca lub komnaty albo dodaj do jakichś skutków `fight { $word }`
book-failure-without-trap = ten temat nie może się nie udać, bo nie ma `trap`; dodaj pułapkę albo usuń porażkę
book-beginner-teaches = nowicjusz nie może uczyć rzemiosła `{ $word }`; wpisz własny stopień tej osoby: 2 uczy nowicjuszy, a 3 wszystkich stopni
book-takes-unheld = tu zabiera się `{ $word }`, ale mogłaby to zrobić także drużyna, która tego nie ma, bo flaga z `set` obowiązuje wszystkie drużyny; dodaj `has { $word }` do `when`
