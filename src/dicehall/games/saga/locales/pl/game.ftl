# Model-made translation.

game = Wędrowcy
    .tagline = Pusta mapa, długa droga, a na jej końcu smok. Mistrz gry w zestawie.
    .facts = Kampania · 1–6 graczy · kilka wieczorów
    .setup = Wybierz krainę i drużynę

summary = { $heroes } · { $moment }
summary-unmade = Postacie dopiero powstaną
kind = { $race } { $profession }
numbered = { $name } { $number }
counted = { $name } ×{ $count }
mount-of = { $mount } ({ $rider })
thing-broken = { $name } (do naprawy)
thing-patched = { $name } (po załataniu)
thing-fine = { $name } (po ulepszeniu)
coins = { $count } { $count ->
        [one] moneta
        [few] monety
       *[many] monet
    }
level = Poziom { $level }
experience = Doświadczenie i próg następnego poziomu

moment =
    { $small_hours ->
        [yes] Noc
       *[no] Dzień
    } { $day }, { $time }
span-minutes = { $minutes } min
span-hours = { $hours } h{ $minutes ->
        [0] {""}
       *[other] {" "}{ $minutes } min
    }
span-days = { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    }{ $hours ->
        [0] {""}
       *[other] {" "}{ $hours } h
    }
cell = { $x }, { $y }
bearing-n = północ
bearing-ne = północny wschód
bearing-e = wschód
bearing-se = południowy wschód
bearing-s = południe
bearing-sw = południowy zachód
bearing-w = zachód
bearing-nw = północny zachód
bearing-here = tutaj
room-unseen = nieznana komnata ({ $bearing })
door-to = Drzwi na { $bearing }
ground = { $terrain }{ $road ->
        [yes] {" "}z drogą
       *[no] {""}
    }
terrain-plain = Równina
terrain-farmland = Pola uprawne
terrain-forest = Las
terrain-hills = Wzgórza
terrain-marsh = Bagno
terrain-waste = Pustkowie
terrain-snow = Śniegi
terrain-peak = Góry
terrain-lake = Jezioro
terrain-river = Rzeka
terrain-sea = Morze
danger-0 = bezpiecznie
danger-1 = spokojna okolica
danger-2 = niespokojna okolica
danger-3 = dzika okolica
danger-4 = groźna okolica
danger-5 = zabójcza okolica

attribute-strength = Siła
    .short = Sił
    .about = Ciosy, wyważanie zamków, dźwiganie
attribute-dexterity = Zręczność
    .short = Zrę
    .about = Strzelanie, wytrychy i w połowie obrona
attribute-mobility = Ruchliwość
    .short = Ruch
    .about = Szybkość, rzuty na obronę, ucieczka
attribute-perception = Spostrzegawczość
    .short = Spo
    .about = Szukanie i szkodliwe czary
attribute-life = Życie
    .short = Życie
    .about = Sen go nie przywraca
attribute-mags = Magi
    .short = Magi
    .about = Płaci się nimi za czary. Sen je przywraca
attribute-body = Waga
    .short = Waga
    .about = Odejmuje się od ataku i ruchliwości
number-attack = Atak
number-defence = Obrona
number-defences = Obrony na rundę
number-speed = Szybkość
number-load = Obciążenie
term-strength = siła
term-dexterity = zręczność
term-mobility = ruchliwość
term-weapon = broń
term-body = waga
term-load = obciążenie
term-half_dexterity = pół zręczności
term-armour = zbroja
term-shield = tarcza
term-armour_weight = ciężar zbroi
term-half_bag = pół plecaka
role-leader = Przywódca
role-scribe = Skryba
role-cartographer = Kartograf
rank-1 = nowicjusz
rank-2 = mistrz
rank-3 = arcymistrz
healing-born = Leczy
healing-learns = Może nauczyć się leczyć
poisoned = Zatrucie: życia ubywa, dopóki nie pomoże odtrutka lub czar
cursed = Klątwa: obniża { FORM($attribute, case: "acc") }, dopóki ktoś jej nie zdejmie

craft-skinning = Zdobywa skórę zabitego zwierza w { $number } { $number ->
        [one] przypadku
        [few] przypadkach
       *[many] przypadkach
    } na 10.
craft-foraging = +{ $number } do szukania pod gołym niebem.
craft-repair =
    { $number ->
        [1] Łata rzeczy do połowy ich dawnej wartości.
        [2] Przywraca rzeczom dawny stan.
       *[3] Z zepsutych rzeczy robi lepsze niż nowe.
    }
craft-locks = +{ $number } do otwierania zamków wytrychem.
craft-haggling = Cała drużyna ma ceny lepsze o { $number }%.
craft-scouting = Drużynę znajduje o { $number }% mniej stworzeń.
craft-fletching = W lesie robi naraz { $number } { $number ->
        [one] strzałę lub bełt
        [few] strzały lub bełty
       *[many] strzał lub bełtów
    }.
craft-lore = +{ $number } do czarów, które ranią, ogłuszają lub leczą.

fact-weapon = siła { $strength }
fact-armour = obrona { $strength }
fact-shield = obrona { $strength }
fact-tool = +{ $strength } do otwierania zamków
fact-ammo = pociski: { $ammo }
fact-two-handed = oburącz
fact-charge = magi: { $charge } z { $full }
fact-riding = podwójna szybkość
fact-flying = lata, z potrójną szybkością
fact-weight = ciężar { $weight }
spell-facts = { $cost } { $cost ->
        [one] mag
        [few] magi
       *[many] magów
    } · { $effect }
effect-harm = atakuje { $all ->
        [yes] każdego wroga
       *[no] wroga
    } (spostrzegawczość + { $strength })
effect-stun = może odebrać turę { $all ->
        [yes] każdemu wrogowi
       *[no] wrogowi
    } (spostrzegawczość + { $strength })
effect-heal = przywraca { $all ->
        [yes] każdemu { $strength }
       *[no] { $strength }
    } pkt życia
effect-cure_poison = usuwa truciznę
effect-cure_curse = zdejmuje klątwę
effect-refresh = daje { $strength } { $strength ->
        [one] mag
        [few] magi
       *[many] magów
    }
effect-shield = obrona +{ $strength } na jedną walkę{ $all ->
        [yes] , dla wszystkich
       *[no] {""}
    }
effect-might = atak +{ $strength } na jedną walkę{ $all ->
        [yes] , dla wszystkich
       *[no] {""}
    }
effect-vanish = drużyna ucieka z walki
effect-haste = szybkość +{ $strength } do następnego snu
effect-ward = następny nocleg jest bezpieczny
effect-farsight = odkrywa mapę na { $strength } { $strength ->
        [one] pole
        [few] pola
       *[many] pól
    } wokół
effect-unlock = otwiera zamki o odporności do { $strength }
effect-mend = naprawia zepsutą rzecz
effect-teleport = do znanego miasta lub wsi

ending-quest_done = Opowieść dobiegła końca
ending-all_dead = Nikt nie wrócił do domu
ending-out_of_days = Czas minął
ending-retired = Buty na kołku
