# Model-made translation.

save = Zapisz
use = Użyj
accept = Przyjmij
name = Imię
travel = W drogę
map = Mapa. Strzałki wytyczają trasę, a Enter rusza w drogę.
skip = Kliknij gdziekolwiek, aby pominąć
scene = Gdzie jesteście
entrance = wejście

call-making = Trwa tworzenie postaci
call-apart = Gracze się rozdzielili, a każda drużyna strzeże swoich tajemnic
call-course = Cel: { $place } – { $cells } { $cells ->
        [one] pole
        [few] pola
       *[many] pól
    }, mniej więcej { $span }
    .tired = Po drodze trzeba będzie się przespać
call-fight =
    { $round ->
        [0] { $hero } ma darmową salwę: kliknij wroga
       *[other] Teraz { $hero }: kliknij wroga, aby zaatakować
    }
    .unreached = { $hero } nie dosięga wroga: użyj czaru lub mikstury albo czekaj
call-waiting = Czekamy na ruch: { $heroes }
call-reward = Jest doświadczenie do podziału
call-led = Prowadzi { $leader }
call-standoff = Rozmawiaj, walcz albo się wycofaj
call-indoors = Kliknij komnatę, aby do niej przejść
call-people = Porozmawiaj z kimś albo kliknij mapę, aby ruszyć
call-door = Wejdź do środka albo kliknij mapę, aby ruszyć
call-outdoors = Kliknij mapę, aby zobaczyć drogę

scene-where = Pole { $cell } · { $danger }
has-news = Można zapytać o coś nowego
trade-scales = Kupuje i sprzedaje
trade-bed = Daje nocleg
trade-holy = Leczy
trade-anvil = Naprawia
trade-lesson = Uczy
trade-clash = Do wynajęcia
topic-tomorrow = Jutro można spróbować znowu
topic-trap = Rzuca { $hero }: { $trap }
lock-numbers = Zamknięte · siła { $strength } · odporność { $resistance }{ $jammed ->
        [yes] {" "}· zacięte
       *[no] {""}
    }
lock-key = Użyj klucza
lock-pick_lock = { $hero }: wytrychem
lock-force = { $hero }: siłą
pick-up = Bierze { $hero }
no-room = Brak miejsca w plecaku
search = Szukaj
    .hint = { $hero }, k10 + { $bonus }{ $best ->
            [0] {""}
           *[other] {" "}· dotąd najwięcej { $best }
        }
search-thoroughly = Szukaj dokładnie
    .hint = { $hero }, pewny wynik { $total } w 3 szychty
camp = Śpij
    .hint = 6 godzin, { $safe ->
            [yes] bezpiecznie
           *[no] z pewnym ryzykiem
        }
lodge = Śpij w łóżkach
    .hint = 6 bezpiecznych godzin dla wszystkich. Przywraca magi, ale nie życie
no-bed = Łóżka tu nie dostaniecie, więc na nocleg wyjdźcie za mury.
leads = Tropy
lead-here = To tutaj
quest-level =
    { $main ->
        [yes] główne zadanie
       *[no] na poziom { $level }
    }
    .hard = na poziom { $level }, wyższy niż wasz
quest-pay = po { $experience } PD
quest-offered = Propozycja
quest-open = W toku
quest-done = Wykonane
pen-pin = Pinezka
    .hint = Kliknij tutaj, a potem pole, aby je nazwać. Pusta nazwa wyciąga pinezkę.
    .name = Nazwa tego pola
pen-paint = Maluj mapę…
    .rub = Wymaż

open-sheet = Karta postaci: { $hero }
sleep-in = Sen najpóźniej za { $span }
exhausted = Wyczerpanie: czas spać
guard = atak { $attack } · obrona { $defence } · jeszcze { $rolls } { $rolls ->
        [one] rzut
        [few] rzuty
       *[many] rzutów
    }
has-fled = Poza walką
is-changing = Zmienia broń
is-away = { $hero } jest gdzie indziej
wage = { $wage } dziennie
dismiss = Zwolnij
cure = Oczyść
points = { $points } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } do wydania

fight-round =
    { $round ->
        [0] Darmowa salwa
       *[other] Runda { $round }
    }
fight-it-out = Walcz do skutku
    .hint = Atakuj najsłabszego do końca walki albo aż komuś coś zagrozi
fight-danger = Ktoś jest w niebezpieczeństwie, więc każdy ruch wybierasz ty.
fight-next = czeka na swoją kolej, ale może działać już teraz
foe-numbers = atak { $attack }{ $attacks ->
        [1] {""}
       *[other] {" "}×{ $attacks }
    } · obrona{"\u00A0"}{ $defence }
foe-breath = zionięcie { $attack }, we wszystkich
foe-aloft = w powietrzu
foe-stunned = oszołomienie
foe-open = bez rzutu na obronę
blow-poison = zatruwa
blow-curse = przeklina
blow-break = niszczy rzeczy
flee = Uciekaj
hold = Czekaj
    .guard = Czekaj · obrona +{ $guard }
change-weapon = Zmień broń: { $thing } · 2 rundy

tab-talk = Rozmowa
tab-market = Handel
tab-lessons = Nauka
hire = Najmij za { $wage } dziennie
    .hint = życie { $life } · atak { $attack } · obrona { $defence } · szybkość { $mobility }, pieszo
heal = Ulecz: { $patient } (+{ $life })
recharge = Naładuj: { $thing }
temple-rates = Leczenie kosztuje tu { $fee } za { $dose } pkt życia. Na truciznę i klątwę trzeba mikstury lub czaru. Magiczne przedmioty ładuje się po monecie za mag.
repair = Napraw: { $thing }
repair-rank =
    { $rank ->
        [1] Zepsute rzeczy łata się tu do połowy ich dawnej wartości.
        [2] Zepsutym rzeczom przywraca się tu dawny stan.
       *[3] Rzeczy zepsute i połatane wychodzą stąd lepsze niż nowe.
    }
lesson-takes = trwa { $span }
no-lessons = Niczego więcej się tu nie nauczysz.
for-sale = Na sprzedaż
to-sell = { $hero } może sprzedać (plecak: { $weight } z { $limit })
to-spend =
    { $shared ->
        [yes] Do wydania, razem z towarzyszami:
       *[no] Do wydania:
    }
wear-it = Od razu załóż zakupy
basket-buy = Kup jeszcze jedno: { $name }
basket-sell = Sprzedaj jeszcze jedno: { $name }
basket-fewer = O jedno mniej: { $name }
basket-pay = Dobij targu i zapłać
basket-get = Dobij targu i weź
basket-empty = Koszyk jest pusty

points-left = { $points } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } do wydania, najwyżej { $most } na jedną cechę.{ $more ->
        [0] {""}
       *[other] {" "}Poziomy do rozliczenia po tym: { $more }.
    }
no-defences = Z takim obciążeniem w ogóle nie rzucasz na obronę. Wyrzuć coś.
speed-sum = w sążniach na rundę: wartość ruchu { $mobility }{ $times ->
        [1] {""}
       *[other] {" "}× { $times } wierzchem
    }, a na drodze o 2 więcej. Szybkość drużyny: { $party }.
crafts = Rzemiosła
spells = Czary
use-now = Użyj teraz
in-use = W użyciu
bag = Plecak: ciężar { $weight } z { $limit }
wear =
    { $kind ->
        [weapon] Dobądź
        [mount] Dosiądź
       *[other] Załóż
    }
mend = Napraw
topic-teleports = przenosi całą drużynę
improve = Ulepsz
    .thing = Ulepsz: { $thing }
bend = Zrób wytrych
more = Więcej: { $name }
put-in-bag = Schowaj
give-to = Daj: { $taker }
drop = Wyrzuć
extras = Imię, monety i rola w drużynie
other-face = Inna twarz
give-coins = Daj monety
    .to = Komu

journal = Dziennik
    .kept = Prowadzi go { $scribe }
    .export = Zapisz dziennik
journal-party = Drużyna
journal-hero = { $name }, { $kind }, poziom { $level }
journal-quests = Zadania
journal-tokens = Rekwizyty zadań
journal-notes = Notatki
journal-places = Miejsca
journal-chronicle = Kronika
journal-day = Dzień { $day }
note-write = Dodaj notatkę
    .hint = Podejrzenie, dług, imię do zapamiętania…
note-strike = Wykreśl tę notatkę
retire = Zakończ kampanię
    .hint = To zamyka ją dla wszystkich, na dobre. Aby skończyć na dziś, po prostu zamknij stronę: każdy ruch jest zapisany.
    .yes = Zakończ

reward-total = { $total } PD do podziału
reward-proposed = Oto propozycja podziału { $total } PD
reward-main = Wielkie zadanie wykonane. Kraina stoi otworem tak długo, jak zechcecie wędrować.
reward-take = Bierzemy
split-propose = Zaproponuj ten podział
split-uneven = Udziały muszą dawać razem { $total }.
split-waiting = Czekamy na pozostałych. Jeśli podziału nie przyjmą wszyscy, będzie po równo.
ending-tally = Dzień { $day } · wykonane zadania: { $quests }
ending-other = Nowa kampania
ending-look = Obejrzyj mapę

making = Kim jesteś?
making-again = Droga wiedzie dalej
    .hint = Twoja postać nie żyje, a jej rzeczy leżą tam, gdzie padła. Następna zaczyna z { $experience } PD.
making-ready = Graj jako { $name }
    .hint = Gotowa postać: { $kind }. Jedno kliknięcie i jesteś w drodze.
making-roll = Niech zdecydują kości
    .hint = Rzuć k10 na rasę, a potem na każdą cechę.
making-choose = Albo wybierz rasę i wylosuj jej cechy
making-name = Imię twojej postaci ({ $race })
making-profession = Wybierz profesję
making-none = Na razie żadna
    .hint = Później wyuczy cię jej nauczyciel, za opłatą.
making-figures = Życie { $life } · atak { $attack } · obrona { $defence } · szybkość { $speed }

setup-land = Kraina
setup-written = Gotowa kampania: tajemnica, gąsior i smok.
setup-generated = Nowy świat
    .about = Wybrzeża, miasta i zadania, których nikt jeszcze nie widział.
    .size = Wielkość, w polach
    .seed = Ziarno świata (zostaw puste, a będzie niespodzianka)
setup-file = Własna kampania
    .about = Z pliku.
    .choose = Plik kampanii
setup-party = Drużyna
    .hint = Troje to solidna drużyna, a do każdej innej wrogowie się dopasują. Przewodzi pierwsza postać.
setup-place = Postać { $number }
setup-build = Kim jest
    .open = Zdecyduję później
player-me = Na tym ekranie
player-link = Znajomy, przez link
player-bot = Bot towarzysz
player-nobody = Nikt
setup-house = Zasady domowe
house-draw = Własnoręczna mapa.
    .about = Teren jest tylko opisywany, a mapę maluje kartograf, ze wszystkimi błędami.

in-words-around = Wokół was
in-words-sites = Na waszej mapie, od najbliższych
in-words-here = Tu jesteście.
in-words-site = { $name }: { $bearing }. Pole { $cell }, odległość { $cells }.
in-words-door =
    { $locked ->
        [yes] Zamknięte drzwi na { $bearing }: { $room }
       *[no] Drzwi na { $bearing }: { $room }
    }
    .unknown = jeszcze nie wiadomo dokąd
