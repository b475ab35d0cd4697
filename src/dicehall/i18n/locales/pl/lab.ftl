# Model-made translation.

lab-title = { $game }: { $study }
lab-study-games = Całe gry
    .about = Kto wygrywa, jak często, ile to trwa i czym się kończy.
    .games = Liczba gier
lab-playing = Trwa gra
lab-findings = Co ustaliło laboratorium
lab-side =
    .change = Od A do B
    .a = Samo A
    .b = Samo B
lab-only =
    .a = A – { $fact }
    .b = B – { $fact }
    .edited = B – Zmieniona wersja tego samego pliku
lab-caution =
    .few = Tak mało gier daje tylko zgrubne pojęcie.
    .ranges = Los rozmywa każdy wynik, więc każdy ma swój prawdopodobny przedział: w 19 przypadkach na 20 mieści się w nim prawdziwa wartość. Cztery razy więcej gier zwęża go o połowę.
    .bots = Te gry rozegrały boty, a ludzie zagrają inaczej.
    .seed = Rozegrane gry: { $games }. Ziarno: { $seed }.
lab-fact-bots =
    { $count ->
        [one] Bot: { $bots }
       *[other] Boty: { $bots }
    }
lab-fact-option = { $option }: { $value }
lab-column =
    .what = Co
    .figure = Wynik
    .range = Prawdopodobny przedział
lab-range = od { $low } do { $high }
lab-span = { $first }–{ $last }
lab-group = { $group } ({ $count })
lab-sample = Gry: { $count }
lab-as-table = W tabeli

lab-wins = Wyniki
    .about = Ze wszystkich rozegranych gier.
lab-party-wins = Wygrywa drużyna
    .finding = Drużyna wygrywa { $value } gier (zapewne od { $low } do { $high }).
lab-bot-wins = Wygrywa bot { $number } ({ $bot })
    .finding = Lepszy jest bot „{ $bot }”: wygrywa { $value } gier (zapewne od { $low } do { $high }), a „{ $other }” wygrywa { $rival }.
    .even = Tych gier jest za mało, by wskazać lepszego bota: „{ $bot }” wygrywa { $value } gier (zapewne od { $low } do { $high }), a „{ $other }” wygrywa { $rival }.
lab-draws = Remisy
lab-deaths = Zgony na grę
lab-endings = Czym się skończyło
    .finding = Najczęstsze zakończenie, w { $value } gier: { $ending }.
lab-unfinished = Przerwane przed końcem
    .finding = Gry, które trwały tak długo, że je przerwano, i których nikt nie wygrał: { $count }.
lab-lengths =
    .about = Średnia wynosi { $value } (zapewne od { $low } do { $high }).
lab-length-moves = Długość w ruchach
    .finding = Typowa gra trwa { $usual } { $usual ->
            [one] ruch
            [few] ruchy
           *[many] ruchów
        }, a większość od { $short } do { $long }.
lab-length-rounds = Długość w rundach
    .finding = Zwykle trwa { $usual } { $usual ->
            [one] rundę
            [few] rundy
           *[many] rund
        }, a w większości przypadków od { $short } do { $long }.
lab-length-days = Długość w dniach
    .finding = Typowa gra trwa { $usual } { $usual ->
            [one] dzień
            [few] dni
           *[many] dni
        }, a większość od { $short } do { $long }.

lab-change =
    .up = { $measure }: wzrost z { $a } w A do { $b } w B. To więcej niż przypadek: zmiana wynosi zapewne od { $low } do { $high }{ $unit ->
            [share] {" "}pkt proc
           *[number] {""}
        }.
    .down = { $measure }: spadek z { $a } w A do { $b } w B. To więcej niż przypadek: zmiana wynosi zapewne od { $low } do { $high }{ $unit ->
            [share] {" "}pkt proc
           *[number] {""}
        }.
    .unclear = { $measure }: { $a } w A i { $b } w B, czyli bez wyraźnej zmiany. Jeśli jakaś jest, wynosi zapewne od { $low } do { $high }{ $unit ->
            [share] {" "}pkt proc
           *[number] {""}
        }.
    .same = Zmiana nic nie dała: każda gra potoczyła się w B tak samo jak w A.
    .sides = A: { $a } · B: { $b }
    .cases = Patrząc po kolei, wyraźnie { $count ->
            [one] zmienił się { $count } przypadek
            [few] zmieniły się { $count } przypadki
           *[many] zmieniło się { $count } przypadków
        }, a najbardziej: { $most }.
    .unpaired = Pominięte w porównaniu, bo występują tylko w A albo tylko w B: { $count }.
lab-changes =
    .shares = Jak zmieniają się wyniki
    .numbers = Jak zmieniają się średnie
    .endings = Jak zmieniają się zakończenia
    .cases = Po kolei: { $measure }
    .clear = Wyraźna zmiana
    .unclear = Bez wyraźnej zmiany
    .about-share = B minus A, w punktach procentowych. Przedział, który przecina środkową linię, może być dziełem przypadku.
    .about-number = B minus A. Przedział, który przecina środkową linię, może być dziełem przypadku.

lab-unknown-study = ta gra nie ma badania `{ $word }`
lab-bad-setting = opcję zapisz jako NAZWA=WARTOŚĆ, a nie `{ $word }`
lab-nothing-changed = B niczym nie różni się od A; zmień w nim coś
lab-no-place = nie można zapisać `{ $file }`: wskaż plik w istniejącym folderze
lab-workers-or-scheduler = podaj --workers albo --scheduler, ale nie oba naraz
lab-worker-died = proces roboczy zatrzymał się przed końcem, być może z braku pamięci
lab-no-dask = --scheduler wymaga biblioteki Dask; zainstaluj ją poleceniem `pip install distributed`
lab-cluster-failed = klaster Dask pod adresem { $address } nie wykonał zadania: { $cause }
lab-no-forecast = dla tego polecenia nie ma prognozy
lab-no-file = wybierz plik do przesłania
lab-no-such-job = ta przeglądarka nie ma takiego eksperymentu; przechowywanych jest tylko kilka ostatnich
lab-enough-jobs = poczekaj, aż któryś z twoich eksperymentów się skończy, albo go anuluj; limit naraz to { $limit }
lab-full = laboratorium jest pełne; spróbuj za kilka minut
lab-too-many-games = to razem { $games } { $games ->
        [one] gra
        [few] gry
       *[many] gier
    }, a ta sala rozgrywa w jednym eksperymencie najwyżej { $limit }
lab-took-too-long = trwało to dłużej, niż pozwala ta sala ({ $minutes } min); spróbuj z mniejszą liczbą gier albo z szybszymi botami

lab = Laboratorium równowagi
    .about = Boty rozgrywają setki gier według prawdziwych zasad, a laboratorium mówi po ludzku, co z tego wynikło.
lab-games = Gry
lab-jobs = Twoje eksperymenty
lab-step =
    .study = Co chcesz wiedzieć?
    .compare = Wypróbować zmianę?
    .size = Ile gier?
    .more = Więcej gier to pewniejsze wyniki, ale i dłuższe czekanie.
lab-alone = Tylko to
    .about = Raport o grze ustawionej jak wyżej.
lab-against = A kontra B
    .about = Rozegraj to jeszcze raz na tych samych kościach, z zasadą domową, zmienionym plikiem albo inną drużyną.
    .legend = Czym różni się B?
lab-same = Tak samo jak w A
lab-library = Z warsztatu
lab-upload = Własny plik…
    .choose = Plik
lab-bot-name =
    { $name ->
        [random] losowy
        [easy] łatwy
        [normal] zwykły
        [hard] trudny
       *[other] { $name }
    }
lab-bot =
    { $count ->
        [1] Gra bot
       *[other] Bot { $number }
    }
lab-member = Postać { $number }
    .nobody = Nikt
lab-rule = Zasady domowe
    .on = Tak
    .off = Nie
lab-seed = Ziarno
    .about = To samo ziarno daje ten sam wynik. Inne daje świeże kości.
lab-problems = Nie można jeszcze zacząć eksperymentu:
lab-begin = Uruchom eksperyment
lab-status =
    .waiting = Czeka w kolejce
    .playing = W toku
    .done = Gotowy
    .cancelled = Anulowany
    .failed = Przerwany
lab-progress = Rozegrane gry: { $done } z { $games }
    .left =
        { $minutes ->
            [0] Jeszcze niecała minuta.
            [one] Jeszcze około minuty.
            [few] Jeszcze około { $minutes } minut.
           *[many] Jeszcze około { $minutes } minut.
        }
lab-cancel = Anuluj
    .about = Możesz opuścić tę stronę i wrócić później. Stoły, przy których trwa gra, zawsze mają pierwszeństwo.
lab-again = Zmień i uruchom ponownie
lab-download = Tę stronę otworzysz tylko ty, a sala przechowuje tylko twoje ostatnie raporty. Zapisz ten, aby zachować go na stałe lub udostępnić.
    .html = Zapisz raport
    .json = JSON
    .xlsx = Arkusz (xlsx)
    .csv = CSV
lab-rehearsing = Boty właśnie to sprawdzają…
lab-fact-file = Plik: { $file }
lab-left-alone = Bez zmian ({ $value })
    .a = Zasada, której nie zmienisz, jest taka jak w wybranej zawartości.
    .b = Zasada, której nie zmienisz, jest taka, jak ustawiono w A, a jeśli nie ustawiono – jak w zawartości B.
lab-rules-unchanged = A już toczy się według zasad domowych wybranych dla B; zmień którąś z nich
lab-same-rules = Nic się nie zmieniło: A już toczy się według zasad domowych, o które prosi B.
lab-file-gone = Plik, którego już nie ma
    .about = Ten plik usunięto albo nie jest już udostępniony. Wybierz inny.
lab-interrupted = salę zamknięto, zanim eksperyment się skończył
