# Model-made translation.

map = Mapa
summary = { $heroes } · { $room }
goal-sought =
    { $kind ->
        [captive] Na ratunek czeka:
       *[other] Cel:
    }
goal-taken = Zdobycz ma { $hero }:
walk-towards = Idź w tę stronę: { $room }

call-waiting = Czekamy na ruch: { $heroes }…
call-town = Spróbuj szczęścia w miasteczku, a potem kliknij strzałkę, aby wejść.
call-outside = Tu jest bezpiecznie. Kliknij strzałkę, aby wejść.
call-cage = Tak blisko! Otwórz zamek, aby zabrać { GENDER($treasure) ->
        [unknown] zdobycz ({ $treasure })
       *[other] { FORM($treasure, case: "acc") }
    }.
call-no-key = Tak blisko! Ale potrzebny jest { PHRASE($lock) } klucz.
call-explore = Kliknij strzałkę, aby wybrać drogę.
call-escape = { $hero } ma to, po co tu przyszliście. Teraz do wyjścia!
call-fight =
    { $split ->
        [yes] { $room }: walka! Atakuj albo uciekaj.
       *[no] { $alone ->
            [yes] Potwory! Atakuj albo uciekaj.
           *[no] Potwory! Wybierz, kto walczy, albo uciekaj.
        }
    }
ask-will-you-guard = { $other } zaraz straci życie. Czy { $hero } przyjmie cios?
ask-who-is-mended = { $hero } zwycięża. Kogo to uleczy?
ask-how-to-feed = Co { $hero } czerpie z duszy?
ask-who-is-blessed = Dar! Kto pozna nową umiejętność?
ask-which-skill = Czego uczy się { $hero }?
ask-who-is-healed = Kogo uleczyć?
ask-how-to-cross = Jak się przedostaniecie?
ask-where-to-land = Skaczecie na { $way }, ponad komnatą. Które z jej wyjść wybieracie?
ask-whom-to-hold = { $hero } powstrzymuje potwory i musi raz zawalczyć.

lives-of = Życia: { $lives } z { $most }
charges-left = jeszcze { $count }
followers-left = w świcie: { $count }
so-many =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
monster-band =
    { $count ->
        [1] { $name } (siła { $strength })
       *[other] { $name } × { $count } (siła { $strength })
    }
strength = Siła { $strength } · Życia
needs-combat =
    { $face ->
        [1] zawsze trafia
        [6] trafia przy 6
        [7] nie trafi
       *[other] trafia przy { $face }+
    }
needs-charisma =
    { $face ->
        [1] na pewno
        [6] rozmowa: 6
        [7] bez szans
       *[other] rozmowa: { $face }+
    }
lives-change = Życia: { $lives } → { $left }
tag-dead = Nie żyje
tag-bot = Bot
    .text = Leczy, czaruje i uczy się bez pytania. Ty wybierasz drogę i walczącego.
tag-apart = Osobno
tag-holds-fire = Nie strzela
tag-cursed = Klątwa
    .title = Nie leczy i nie przyjmuje leczenia.
tag-leads =
    { $follower ->
        [yes] { $kind ->
            [soldier] Żołnierz prowadzi
            [pet] Zwierzak prowadzi
           *[minion] Sługa prowadzi
        }
       *[no] Prowadzi
    }
notice-snared = { $hero } tkwi w sidłach, dopóki są tu potwory.
notice-unseen = W ukryciu: { $hero }. Można uderzyć z zaskoczenia z +1 albo się wycofać.
notice-obstacle = { $name }: aby iść dalej, każdy bohater musi wyrzucić { $difficulty }+ na zręczność, inaczej { $falls ->
        [yes] spada w paskudne miejsce
       *[no] traci życie
    }.
talk-instead = Może porozmawiać?
offer = Jedna próba, a do zyskania: { $gifts }. Porażka nic nie kosztuje.
lock-needs = Zamknięte: potrzebny { PHRASE($lock) } klucz
escapes = Ucieczka
way-title =
    { $known ->
        [yes] Droga na { $way }: { $room }
       *[no] Droga na { $way }
    }
way-unexplored = Niezbadane
way-treasure = Tam jest cel wyprawy
way-home = Droga do wyjścia
way-obstacle = Aby przejść, wyrzuć { $difficulty }+
way-tracks =
    { $count ->
        [0] Niezbadane, brak tropów
       *[other] Tropy: { $monsters }
    }
locked = Zamek
    .door = przejście na { $way }
    .chest = skrzynię
    .cage = klatkę
opener = Otwórz
    .key = Użyj klucza
    .lockpicking = Użyj wytrycha
    .destruction = Wysadź zamek

move-go =
    { $all ->
        [no] { $kind ->
            [in] { $heroes }: do środka
            [out] { $heroes }: na zewnątrz
            [known] { $heroes }: na { $way } ({ $room })
           *[unknown] { $heroes }: na { $way }
        }
       *[yes] { $kind ->
            [in] Wejdź
            [out] Wyjdź na zewnątrz
            [known] Idź na { $way }: { $room }
           *[unknown] Idź na { $way }
        }
    }
move-slip = { $hero } znika i przemyka na { $way }
move-jump = { $hero } teleportuje grupę na { $way }, ponad komnatą
    .short = Przeskocz tę komnatę
move-land =
    { $known ->
        [yes] Wyląduj: { $room }
       *[no] Wyjście na { $way }
    }
move-foresee = { $hero } spogląda Jasnowidzeniem na { $way }
move-cross =
    { $magic ->
        [yes] { $hero } teleportuje wszystkich na drugą stronę
       *[no] Rzuć na zręczność
    }
move-unlock =
    { $opener ->
        [key] { $hero } otwiera kluczem { $what }
        [lockpicking] { $hero } otwiera wytrychem { $what }
       *[destruction] { $hero } otwiera Zniszczeniem { $what }
    }
move-fight = { $hero } atakuje { GENDER($foe) ->
        [unknown] wroga ({ $foe })
       *[other] { FORM($foe, case: "acc") }
    }
move-blast = { $hero } rzuca Zniszczenie na { GENDER($foe) ->
        [unknown] wroga ({ $foe })
       *[other] { FORM($foe, case: "acc") }
    }
move-talk = { $hero } zagaduje { GENDER($host) ->
        [unknown] rozmówcę ({ $host })
       *[other] { FORM($host, case: "acc") }
    }
move-hypnotise = { $hero } hipnotyzuje { GENDER($host) ->
        [unknown] rozmówcę ({ $host })
       *[other] { FORM($host, case: "acc") }
    }
move-flee = W nogi!
    .note = Każdy bohater rzuca na zręczność i potrzebuje { $need }+. Komu się nie uda, ten traci życie i zostaje.
move-retreat = Wycofaj się po cichu
    .note = Uda się na pewno, choć za waszymi plecami mogło coś przywędrować.
move-blink = { $hero } teleportuje grupę z dala od walki
    .short = Teleportuj się
move-hold = { $hero } osłania odwrót
    .note =
        { $follower ->
            [yes] Przepada, a reszta odchodzi bez rzutu.
           *[no] Zostaje i raz walczy; reszta odchodzi bez rzutu.
        }
move-lead = { $hero } idzie przodem
    .short =
        { $follower ->
            [yes] { $kind ->
                [soldier] Żołnierz przodem
                [pet] Zwierzak przodem
               *[minion] Sługa przodem
            }
           *[no] Idź przodem
        }
move-part = { $hero } odłącza się, by czekać lub iść osobno
    .short = Odłącz się
move-rejoin = { $hero } wraca do grupy
    .short = Dołącz
move-hold-fire =
    { $hold ->
        [yes] { $hero } przestaje strzelać
       *[no] { $hero } znów strzela
    }
    .short =
        { $hold ->
            [yes] Nie strzelaj
           *[no] Strzelaj
        }
move-use-potion =
    { $self ->
        [yes] { $hero } wypija napój leczniczy
       *[no] { $other } wypija napój leczniczy, który daje { $hero }
    }
    .short = Wypij napój
move-heal = { $hero } leczy { GENDER($other) ->
        [unknown] kompana ({ $other })
       *[other] { FORM($other, case: "acc") }
    }
    .short = Niech leczy { $hero }
move-mend =
    { GENDER($other) ->
        [unknown] Ulecz: { $other }
       *[other] Ulecz { FORM($other, case: "acc") }
    }
move-take-healing =
    { GENDER($hero) ->
        [unknown] Ulecz: { $hero }
       *[other] Ulecz { FORM($hero, case: "acc") }
    }
move-drink-elixir = { $hero } wypija eliksir
    .short = Wypij eliksir
move-give = { $hero } przekazuje { GENDER($other) ->
        [unknown] kompanowi ({ $other })
       *[other] { FORM($other, case: "dat") }
    }: { $thing }
    .short =
        { GENDER($other) ->
            [unknown] Daj: { $other }
           *[other] Daj { FORM($other, case: "dat") }
        }
move-guard = { $hero } przyjmuje cios
move-stand-by = Niech oberwie { $other }
move-bless = { $hero }
move-learn =
    { $level ->
        [1] { $skill }
       *[other] { $skill }, poziom { $level }
    }
move-feed =
    { $life ->
        [yes] Życie
       *[no] Ładunek { GENDER($skill) ->
            [unknown] ({ $skill })
           *[other] { FORM($skill, case: "gen") }
        }
    }
move-give-up = Poddaj się
    .note = Nic innego już nie zostało.
    .confirm = Wyprawa skończy się przegraną. Do domu wrócą tylko ci, którzy są na zewnątrz.
    .yes = Tak, poddaję się

ending-escaped = Zwycięstwo!
    .text = { $heroes } { $count ->
            [one] wychodzi
           *[other] wychodzą
        } na światło dnia. Zdobycz: { $treasure }.
ending-dead = Nikt nie wrócił
    .text = Gaśnie ostatnia pochodnia. Gdzieś w mroku { $treasure } { GENDER($treasure) ->
            [pl] poczekają
           *[other] poczeka
        } na odważniejszych głupców.
ending-gave_up = Może innym razem
    .text = Drużyna daje za wygraną i zostawia { GENDER($treasure) ->
            [unknown] zdobycz ({ $treasure })
           *[other] { FORM($treasure, case: "acc") }
        } komuś innemu.
fate = Los
    .out = Na wolności
    .inside = Wciąż w środku
    .dead = Nie żyje
rooms-explored = Zbadano { $count } { $count ->
        [one] komnatę
        [few] komnaty
       *[many] komnat
    }
ending-onward = Do następnego lochu
ending-again = Zagraj ponownie
ending-show = Pokaż zakończenie
ending-look = Obejrzyj mapę
in-words-here = Tutaj: { $names }
