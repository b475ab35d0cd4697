# Model-made translation.

game = Trzy życia
    .tagline = Loch, kilkoro przyjaciół i jedna kość. Znajdźcie skarb i ujdźcie z życiem.
    .facts = Kooperacja · od 1 do 3 bohaterów · około 15 minut
    .setup = Wybierz loch i bohaterów

class-brute = Osiłek
    .text = Stoi z przodu, mocno bije i zbiera ciosy.
class-rogue = Łotrzyk
    .text = Wypatrzy pułapkę, otworzy zamek i strzeli zza pleców.
class-sage = Mędrzec
    .text = Czarów ma niewiele, ale żaden nie zawodzi.
calling = { $look } · { $class }

look-barbarian = Barbarzyńca
    .gear = Wielki miecz i niedźwiedzia skóra
look-knight = Rycerz
    .gear = Długi miecz i zbroja płytowa
look-dwarf = Krasnolud
    .gear = Topór i kolczuga
look-orc = Ork
    .gear = Tasak i utwardzana skóra
look-trickster = Szelma
    .gear = Sztylet i głębokie kieszenie
look-archer = Łucznik
    .gear = Nóż myśliwski i zielony kaptur
look-ninja = Ninja
    .gear = Krótkie ostrze i miękkie buty
look-bard = Bard
    .gear = Rapier i lutnia
look-warlock = Czarnoksiężnik
    .gear = Czarny kostur i księga na łańcuchu
look-wizard = Czarodziej
    .gear = Kostur, księga czarów i ten kapelusz
look-priest = Kapłan
    .gear = Święty symbol i białe szaty
look-druid = Druid
    .gear = Żywy kostur i płaszcz z mchu

follower-of =
    { $kind ->
        [soldier] Żołnierz
        [pet] Zwierzak
       *[minion] Sługa
    } { GENDER($hero) ->
        [unknown] ({ $hero })
       *[other] { FORM($hero, case: "gen") }
    }

skill-level =
    { $level ->
        [1] { $skill }
       *[other] { $skill } { $level }
    }
skill-endurance = Wytrzymałość
    .effect = Jedno życie więcej na poziom.
skill-fencing = Szermierka
    .effect = +1 do rzutów na walkę.
skill-grace = Gracja
    .effect = +1 do zręczności, przy ucieczce i przeszkodach.
skill-berserker = Berserk
    .effect = Gdy potwór odbiera ci życie, sam też jedno traci.
skill-bodyguard = Ochroniarz
    .effect = Możesz stracić życie zamiast bohatera obok.
skill-bloodthirst = Żądza krwi
    .effect = Każdy zabity wróg przywraca życie. Klątwa: nie leczysz i nie można cię leczyć.
skill-nobility = Szlachetność
    .effect = +1 do charyzmy, w rozmowach.
skill-leadership = Przywództwo
    .effect = Żołnierz na każdy poziom. Może prowadzić lub walczyć i ma jedno życie.
skill-paladin = Paladyn
    .effect = Zabijając wroga, przywracasz życie przyjacielowi, raz na poziom.
skill-lockpicking = Włamywanie
    .effect = Otwiera każdy zamek, bez rzutu.
skill-stealth = Skradanie
    .effect = Gdy prowadzisz, przy 4+ nikt cię nie widzi: wycofaj się albo uderz z +1.
skill-archery = Łucznictwo
    .effect = Darmowy strzał, zanim zaatakuje inny bohater lub twój zwierzak.
skill-tracking = Tropienie
    .effect = Wiesz, jakie potwory czekają w sąsiednich komnatach.
skill-keen_eye = Bystre oko
    .effect = +1 do spostrzegawczości, przy pułapkach i sekretach.
skill-acrobatics = Akrobatyka
    .effect = +1 do zręczności, przy ucieczce i przeszkodach.
skill-cunning = Spryt
    .effect = +1 do charyzmy, w rozmowach.
skill-pet = Zwierzak
    .effect = Zwierzę, które może prowadzić lub walczyć i ma jedno życie.
skill-vampirism = Wampiryzm
    .effect = Każdy zabity wróg przywraca życie. Klątwa: nie leczysz i nie można cię leczyć.
skill-medicine = Medycyna
    .effect = Przywracasz życie innemu bohaterowi, raz na poziom.
skill-healer = Uzdrawianie
    .effect = Przywracasz życie innemu bohaterowi, raz na poziom.
skill-destruction = Zniszczenie
    .effect = Wygrywasz rzut na walkę albo wysadzasz zamek, raz na poziom.
skill-invisibility = Niewidzialność
    .effect = Wymykasz się z walki dowolną otwartą drogą, w pojedynkę, raz na poziom.
skill-minions = Słudzy
    .effect = Sługa na każdy poziom. Może prowadzić lub walczyć i ma jedno życie.
skill-foresight = Jasnowidzenie
    .effect = Zaglądasz do sąsiedniej komnaty, dwa razy na poziom.
skill-teleportation = Teleportacja
    .effect = Przenosisz grupę za komnatę, za przeszkodę albo z dala od walki, raz na poziom.
skill-hypnosis = Hipnoza
    .effect = Przekonujesz kogoś bez rzutu, raz na poziom.
skill-soulcatcher = Łowca dusz
    .effect = Każdy zabity wróg przywraca życie lub zużyty ładunek. Klątwa: nie leczysz i nie można cię leczyć.

thing-potion = Napój leczniczy
    .inline =
        { $count ->
            [one] napój leczniczy
            [few] { $count } napoje lecznicze
           *[many] { $count } napojów leczniczych
        }
    .effect = Przywraca jedno życie bohaterowi w tej samej komnacie.
thing-elixir = Eliksir mądrości
    .inline =
        { $count ->
            [one] eliksir mądrości
            [few] { $count } eliksiry mądrości
           *[many] { $count } eliksirów mądrości
        }
    .effect = Kto go wypije, pozna jeszcze jedną umiejętność.
thing-boon = Dar
    .inline =
        { $count ->
            [one] dar nowej umiejętności
            [few] { $count } nowe umiejętności
           *[many] { $count } nowych umiejętności
        }
thing-key = Klucz { PHRASE($name) }
    .inline = { PHRASE($name) } klucz
    .effect = Otwiera każdy { PHRASE($name) } zamek.
thing-charm =
    { $name ->
        [combat] Amulet walki
        [agility] Amulet zręczności
        [perception] Amulet spostrzegawczości
       *[charisma] Amulet charyzmy
    }
    .inline =
        { $name ->
            [combat] amulet walki
            [agility] amulet zręczności
            [perception] amulet spostrzegawczości
           *[charisma] amulet charyzmy
        }
    .effect =
        { $name ->
            [combat] Daje noszącemu +1 do rzutów na walkę.
            [agility] Daje noszącemu +1 do zręczności, przy ucieczce i przeszkodach.
            [perception] Daje noszącemu +1 do spostrzegawczości, przy pułapkach i sekretach.
           *[charisma] Daje noszącemu +1 do charyzmy, w rozmowach.
        }
thing-treasure = Skarb
    .effect = Cel wyprawy. Wyjdź z nim na zewnątrz, aby wygrać.
thing-peace = Rozejm
    .inline = rozejm
thing-heal = Leczenie
    .inline =
        { $count ->
            [one] uleczenie jednego życia
            [few] uleczenie { $count } żyć
           *[many] uleczenie { $count } żyć
        }

the-named = { $name }
outside = Na zewnątrz
    .text = Światło dnia i nic, co chciałoby was zjeść.
trap = Pułapka
obstacle = Przeszkoda
chest = Skrzynia
    .holds = W skrzyni: { $thing }
cache = Skrytka
    .holds = W skrytce: { $thing }
stranger = Nieznajomy
    .inline = nieznajomy
treasure = Skarb
    .relic = Relikwia
    .cursed = Przeklęty Przedmiot
    .captive = Jeniec
    .trophy = Trofeum
    .hoard = Kosztowności
wanderer = Wędrowny potwór
    .goblin = Myszkujący goblin
    .ogre = Wędrowny ogr
    .wolf = Głodny wilk
    .boar = Zabłąkany dzik
    .toad = Opasła ropucha
    .crocodile = Wędrowny krokodyl
    .guard = Nocny stróż
    .ghost = Niespokojny duch
compass = Kierunek
    .north = północ
    .north-east = północny wschód
    .east = wschód
    .south-east = południowy wschód
    .south = południe
    .south-west = południowy zachód
    .west = zachód
    .north-west = północny zachód
setting = Sceneria
    .any = Zaskocz mnie
    .dungeon = Loch
    .forest = Las
    .swamp = Bagna
    .castle = Zamek
danger = Zagrożenie
    .gentle = Łagodnie
    .fair = W sam raz
    .hard = Ciężko
    .deadly = Zabójczo

builder-where = Dokąd?
builder-who = Kto idzie?
    .hint = Od jednego do trzech bohaterów, a każdy ma { $picks } { $picks ->
            [one] punkt
            [few] punkty
           *[many] punktów
        } na umiejętności. Graj wszystkimi albo zabierz boty. Gotowe lochy dopasowują się do drużyny.
builder-hero = Bohater { $number }
builder-name = Imię
builder-class = Klasa
builder-look = Wygląd
builder-veteran = Weteran
    .text = Wraca po odpoczynku, ze wszystkimi umiejętnościami i znaleziskami.
builder-generate = Gdzieś w nieznane
    .text = Loch tworzony od ręki, na miarę twojej drużyny.
    .size = Komnaty
    .setting = Sceneria
    .danger = Zagrożenie
    .seed = Numer lochu
    .any = Dowolny
builder-file = Własny loch
    .text = Zagraj w loch z pliku, napisany przez ciebie lub znajomych.
    .choose = Plik lochu, YAML lub JSON
builder-house-rule = Zasada domowa
once-a-room = Raz na komnatę.
    .text = Żądza krwi, Wampiryzm i Łowca dusz działają najwyżej raz podczas każdej wizyty w komnacie. Bez tego niektórzy bohaterowie za darmo wygrywają każdą drobną walkę.
dungeon-facts = { $danger } · { $rooms } { $rooms ->
        [one] komnata
        [few] komnaty
       *[many] komnat
    }
player = Kto gra
    .you = Ty
    .friend = Znajomy
    .bot = Bot
    .nobody = Zostaje w domu
picks-left =
    { $count ->
        [0] Wszystko wybrane. Odznacz coś, aby zmienić.
        [one] Został { $count } punkt
        [few] Zostały { $count } punkty
       *[many] Zostało { $count } punktów
    }
