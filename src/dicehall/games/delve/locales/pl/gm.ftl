# Model-made translation.

builder-gm = Jestem mistrzem gry.
    .text = Widzisz cały loch, podejmujesz decyzje i możesz improwizować. Prowadzisz wtedy także bohaterów, przy których wybrano „Ty”.
call-gm = Czekamy na ruch: { $heroes }. Tego, co fioletowe, gracze nie znają.
call-ruling = Twoja decyzja.
call-rolling = Kość się toczy…
room-forgotten = zapomniana już komnata
passage-option = { $one } – { $other }
beast-option =
    { $lives ->
        [one] { $name } · siła { $strength }
        [few] { $name } · siła { $strength }, { $lives } życia
       *[many] { $name } · siła { $strength }, { $lives } żyć
    }
a-life = Życie
example-monster = Mimik
example-lock = żelazny
way-secret =
    { $found ->
        [yes] Tajne, już odkryte
       *[no] Tajne: do odkrycia przy { $difficulty }+
    }

ruling-wanderers = Wędrowne potwory
    .ask = Znowu { $room }, a na kości { $face }. Co tu przywędrowało?
ruling-boon = Dar za ciężką walkę
    .ask = { $room }: to była ciężka walka. Czy zasługuje na dar?
answer-nothing = Nic
move-send-wanderers = { $monsters }
move-reward =
    { $boon ->
        [yes] Dar
       *[no] Bez daru
    }

roll-combat = na walkę
roll-agility = na zręczność
roll-perception = na spostrzegawczość
roll-charisma = na charyzmę
roll-stealth = na skradanie
roll-wanderers = na wędrowne potwory

tool-start_fight = Zacznij walkę
    .short = Walka
    .hint = Atakują potwory z bestiariusza. Kliknij komnatę na mapie, aby ją wybrać.
tool-invent_fight = Wymyśl potwora
    .hint = Zacznij walkę z czymś własnym albo każ mu czekać w nieznanej komnacie.
tool-call_check = Zarządź test
    .short = Test
    .hint = Każdy bohater rzuca przeciw podanej liczbie, jawnie lub w tajemnicy.
tool-end_fight = Zakończ walkę
    .hint = Potwory w komnacie uciekają albo się poddają.
tool-prepare_fight = Przygotuj spotkanie
    .hint = Potwory czekają w komnacie, której gracze nie widzieli.
tool-grant = Daj coś
    .hint = Życie, dar, napój leczniczy, eliksir, amulet albo klucz.
tool-confiscate = Zabierz coś
    .hint = Bohater traci życie albo rzecz, którą niesie.
tool-correct = Popraw liczbę
    .hint = Życia, pomocnicy lub ładunki na karcie bohatera.
tool-set_skill = Ustaw poziom umiejętności
    .hint = Naucz umiejętności albo odbierz dar. Na poziomie 0 umiejętność znika.
tool-bring_in = Wprowadź nowego bohatera
    .hint = Zastąp poległego. Umiejętności wybiera jego gracz.
tool-relocate = Przenieś bohaterów
    .hint = Bohater lub grupa wchodzi do dowolnej komnaty i trafia na jej pułapkę oraz potwory.
tool-set_lock = Zamknij przejście
    .hint = Drzwi otworzy potem klucz o tej nazwie, wytrych albo Zniszczenie.
tool-open_lock = Otwórz zamek
    .hint = Otwórz zamknięte drzwi w przejściu.
tool-reveal_room = Odsłoń komnatę
    .hint = Pokaż ją na mapie graczy, jak przy Jasnowidzeniu.
tool-hide_room = Ukryj komnatę
    .hint = Usuń z mapy graczy komnatę, do której nikt nie wszedł.
tool-reveal_passage = Odsłoń tajne przejście
    .hint = Będzie otwarte z obu stron.
tool-hide_passage = Ukryj tajne przejście
    .hint = Ściana znów się zamyka.
tool-describe_room = Opisz komnatę
    .hint = Zmień nazwę lub opis nieznanej komnaty. Puste pola niczego nie zmieniają.
tool-set_trap = Zastaw pułapkę
    .hint = W nieznanej komnacie, zamiast dotychczasowej.
tool-place_find = Podłóż znalezisko
    .hint = Zostaw rzecz albo dar w nieznanej komnacie.
tool-empty_room = Opróżnij komnatę
    .hint = Usuń z nieznanej komnaty potwory, pułapkę albo znaleziska.
tool-add_room = Dodaj komnatę
    .hint = Nowa komnata, połączona z inną zwykłym lub tajnym przejściem.

field-room = Komnata
field-joined = Łączy się z
field-passage = Przejście
field-monster = Potwór
field-count = Ile
field-name = Nazwa
field-description = Co zastają tam bohaterowie
field-strength = Siła
field-lives = Życia
field-kind = Test
    .combat = Walka
    .agility = Zręczność
    .perception = Spostrzegawczość
    .charisma = Charyzma
field-difficulty = Wymagany wynik
field-hero = Bohater
field-heroes = Kto
field-failure = Kto nie zda
    .nothing = Nic nie traci
    .wound = Traci życie
    .snare = Wpada w sidła, jeśli trwa walka
field-finds = Kto zda, dostaje
field-secret = W tajemnicy: gracze widzą tylko skutki
field-secret-way = Jeśli przejście jest tajne: trudność odkrycia
field-thing = Co
field-number = Liczba
    .lives = Życia
    .max_lives = Maksimum żyć
    .followers = Pomocnicy
    .charges = Ładunki { GENDER($skill) ->
            [unknown] ({ $skill })
           *[other] { FORM($skill, case: "gen") }
        }
field-value = Nowa wartość
field-skill = Umiejętność
field-level = Poziom
field-look = Wygląd i klasa
field-fallen = Za kogo
field-beside = Przy kim się zjawia
field-picks = Punkty na umiejętności
field-lock = Nazwa klucza
field-effect = Pułapka
    .wound = Odbiera życie
    .snare = Chwyta w sidła
field-part = Usuń
    .monsters = Potwory
    .trap = Pułapkę
    .finds = Znaleziska

story-only-you = Wie o tym tylko mistrz gry.
story-sent =
    { $waiting ->
        [yes] W komnacie „{ $room }” czeka zasadzka: { $monsters }.
       *[no] Do komnaty „{ $room }” wpadają potwory: { $monsters }!
    }
story-checked = { $check }: { $hero } { $passed ->
        [yes] zdaje test
       *[no] nie zdaje testu
    }.
story-confiscated = { $hero } traci { $thing }.
story-corrected = Mistrz gry poprawia kartę { GENDER($hero) ->
        [unknown] bohatera ({ $hero })
       *[other] { FORM($hero, case: "gen") }
    }. { $what }: { $was } → { $now }.
story-skill-set =
    { $level ->
        [0] { $hero } nie ma już umiejętności { $skill }.
       *[other] { $hero } ma teraz umiejętność { $skill } na poziomie { $level }.
    }
story-recruited = { $hero } dołącza do drużyny w miejsce { GENDER($other) ->
        [unknown] poległej postaci ({ $other })
       *[other] { FORM($other, case: "gen") }
    }.
story-room = Komnata
    .revealed = Oczom drużyny ukazuje się komnata „{ $room }”.
    .hidden = Komnata „{ $room }” znów znika z mapy graczy.
    .described = Komnata „{ $room }” ma nowy opis.
    .trapped = W komnacie „{ $room }” zastawiono pułapkę.
    .stocked = W komnacie „{ $room }” podłożono znalezisko.
    .emptied = Z komnaty „{ $room }” coś usunięto.
    .added = Do lochu dodano komnatę „{ $room }”.
    .calmed = W komnacie „{ $room }” nie ma już potworów.
story-way = Przejście
    .locked = Przejście na { $way } z komnaty „{ $room }” jest zamknięte; potrzebny { PHRASE($lock) } klucz.
    .opened = Przejście na { $way } z komnaty „{ $room }” jest już otwarte.
    .revealed = Z komnaty „{ $room }” otwiera się przejście na { $way }.
    .hidden = Przejście na { $way } z komnaty „{ $room }” znika bez śladu.

book-as-written = Komnaty opisano tak, jak je napisano, z twoimi zmianami. Mapa pokazuje, co w nich zostało.
book-room = Komnata
    .entered = odwiedzona
    .seen = widziana, ale nieodwiedzona
    .unknown = nieznana graczom
book-trap = { $name }: do zauważenia przy { $difficulty }+, inaczej { $effect ->
        [snare] chwyta prowadzącego w sidła
       *[wound] odbiera życie
    }.
book-obstacle = { $name }: do pokonania przy { $difficulty }+, inaczej { $falls ->
        [yes] bohater spada do komnaty „{ $room }”
       *[no] bohater traci życie
    }.
book-parley = Przy { $difficulty }+ w rozmowie { $host } daje { $gifts }.
book-finds = Do wzięcia: { $things }
book-cache = W skrytce, do odkrycia przy { $difficulty }+: { $things }
book-treasure = Skarb: { $name }
book-ending = Jeśli wygrają

question-is-open = pytanie wciąż czeka; można to zrobić, gdy dostanie odpowiedź
outside-is-safe = na zewnątrz jest bezpiecznie i tak zostanie; wybierz komnatę
room-is-full = komnata mieści najwyżej { $limit } { $limit ->
        [one] potwora
        [few] potwory
       *[many] potworów
    }
room-is-seen = gracze już widzieli tę komnatę
no-fight-there = nie ma tam potworów, o których wiedzieliby gracze
snare-is-idle = sidła trzymają jednego bohatera, i tylko dopóki w komnacie są potwory
hero-is-dead = { $name } nie żyje
same-name-and-look = inny bohater ma już imię { $name } i ten wygląd; zmień jedno albo drugie
hero-lives = { $name } wciąż żyje
hero-is-whole = { $name } ma wszystkie życia; aby dać więcej, popraw maksimum
nothing-to-learn = { $name } zna już wszystkie umiejętności
not-carried = { $name } tego nie niesie
not-on-sheet = { $name } nie ma na to miejsca na karcie
roster-is-full = w wyprawie bierze udział najwyżej { $limit } { $limit ->
        [one] bohater
        [few] bohaterów
       *[many] bohaterów
    }, licząc żywych i martwych
already-there = już tam są
cannot-hide-room = ukryć można tylko komnatę, którą gracze widzieli, ale do której nie weszli
cannot-hide-passage = ukryć można tylko odkryte tajne przejście
passage-is-plain = to przejście nie jest tajne
not-locked = to przejście nie jest zamknięte
nothing-to-remove = w tej komnacie nic takiego nie ma
