# Model-made translation.

summary =
    { $round ->
        [0] Rozdzielanie run
       *[other] Runda { $round }: Scleroticus ma { $blue } pkt Życia, a Rapthus { $crimson }
    }
round = Runda { $round }
beast-asleep =
    { $round ->
        [0] Bestia śpi
       *[other] Bestia śpi, najdłużej do rundy { $round }
    }
beast-hunts =
    { GENDER($prey) ->
        [unknown] Cel Bestii: { $prey }
       *[other] Bestia ściga { FORM($prey, case: "acc") }
    }
beast-walled-off = Bestia nie ma do kogo dojść
allied = Sojusz
options = Opcje
you = twoja moc
power = moc
    .about = Mocą płaci się za czary. Odnawiają ją tylko Źródło, Fontanna i Pierścień Mocy.
power-count = { $count } pkt mocy
life-of = Życie: { $life } z { $full }
    .skill = Życie { $life }: wprawa potwora w walce. Jedna rana to jego koniec.
magic-of = Magia: czar udaje się przy rzucie { $magic } lub niższym
hidden-runes = Ma { $count } { $count ->
        [one] ukrytą runę
        [few] ukryte runy
       *[many] ukrytych run
    }.
gone-fallen = poza grą
gone-escaped = na wolności
copies = ×{ $count }

turn-of = Tura { FORM($side, case: "gen") }
before-turns = Przygotowanie
phase-1 = Pobór mocy
    .about = Ze Źródła, Fontanny lub Pierścienia Mocy. Potem płacisz za potwory.
phase-2 = Ruch
    .about = Do dwóch pionów, każdy o najwyżej dwa pola. Kto przejdzie dwa, nie może działać.
phase-3 = Działanie
    .about = Każdy pion może zapowiedzieć jeden atak, czar lub badanie.
phase-4 = Odpowiedź
    .about = Zaatakowany może rzucić czar obronny.
phase-5 = Wynik
    .about = Kości rozstrzygają odpowiedzi, a potem czary, walki i badanie.
phase-6 = Odwołanie
    .about = Odwołaj trwałe czary, wymień runy i przedmioty między magami z jednego pola.

call-over = Pojedynek skończony
call-rolling = Kość się toczy…
call-handing_out = Rozdziel swoje runy.
    .other = { $side } rozdziela runy…
call-upkeep = Zapłać za potwora albo pozwól mu odejść.
    .other = { $side } rozważa, czy utrzymać potwora…
call-moving =
    { $moved ->
        [0] Twój ruch. Wybierz pion, a potem podświetlone pole.
       *[other] Możesz poruszyć jeszcze jeden pion.
    }
    .other = { $side } wykonuje ruch…
call-interjecting = Rywal wykonał ruch. Uruchomić zawieszony czar?
    .other = { $side } może uruchomić zawieszony czar…
call-acting = Czaruj, atakuj lub badaj, a potem zakończ turę.
    .other = { $side } wybiera działania…
call-assisting = Możesz dołączyć do ataku na Bestię.
    .other = { $side } może dołączyć do ataku na Bestię…
call-answering = Atakują cię! Odpowiedz albo przyjmij cios.
    .other = { $side } może odpowiedzieć…
call-answered = Twoja odpowiedź jest gotowa.
call-robbing = Wybierz, co zabrać.
    .other = { $side } wybiera, co zabrać…
call-tidying = Wymieniaj lub odwołuj, a potem zakończ turę.
    .other = { $side } kończy turę…
call-courted = Rywal proponuje sojusz.
    .other = { $side } rozważa propozycję…

ask-upkeep = Utrzymanie
    .hint = Przyzwany potwór zostaje, dopóki płacisz 1 pkt mocy na turę.
ask-interjecting = Twój zawieszony czar
    .hint =
        { $count ->
            [0] Nic nie ma w jego zasięgu. Pytamy mimo to, żeby rywal niczego się nie domyślił.
           *[other] Uruchomienie jest darmowe i nie wymaga rzutu.
        }
ask-answering = Twoje odpowiedzi
    .hint =
        { $count ->
            [0] Nie masz żadnej. Pytamy mimo to, żeby rywal się o tym nie dowiedział.
           *[other] Każdy mag może odpowiedzieć raz, a odpowiedzi rozstrzyga się najpierw.
        }
ask-robbing = Twoje łupy
    .hint = Weź jedno.
ask-courted = Połączyć siły przeciw Bestii?
    .hint = Sojusznicy nie mogą sobie szkodzić i razem atakują Bestię. Jeśli zginie, wygrywają obaj. Odwrotu nie ma.

deeds-announced = Zapowiedziane
deeds-coming = Nadchodzi
deed-modifier =
    { $ahead ->
        [yes] Walka zespołowa: +{ $modifier } do rzutu
       *[no] Przewaga wroga: −{ $modifier } do rzutu
    }
status-fresh = Dopiero się zjawił i czeka na następną turę.
status-spent = Nie ma już działania w tej rundzie.
status-far = Po tak długim ruchu nie może działać w tej turze.
status-moved = Jest po ruchu i może jeszcze działać.
status-search = Może zbadać to pole, gdy zakończysz ruch.
status-attack = Może tu zaatakować, gdy zakończysz ruch.
status-leave = Może tędy opuścić bibliotekę, gdy zakończysz ruch.
escaped = Ucieczka się udała
    .hint =
        { $allied ->
            [yes] Wygrywasz, chyba że { $rival } też wyjdzie, i to w lepszym zdrowiu. Jeśli Bestia zginie, wygrywają obie strony.
           *[no] Wygrywasz, chyba że { $rival } zabije Bestię albo wyjdzie w lepszym zdrowiu.
        }
    .skip = Przejdź do wyniku
walk-acts = może jeszcze działać
walk-far = za daleko, by działać
walk-list = jako lista
hazard-wall = Ściana: próba kosztuje 1 pkt Życia
hazard-trap = leży tu magiczna pułapka
hazard-blaze = płomień: odbiera działanie
hazard-pitfall = Pułapka: od 1 do 3 pkt Życia
give-to = Kliknij coś poniżej, aby dać to { FORM($taker, case: "dat") }. Teraz ma
bout-odds = { $ours } kontra { $theirs }
    .spear = Włócznia tak czy inaczej odbierze { FORM($piece, case: "dat") } 1 pkt Życia.
    .speared = Z Włócznią { $piece } przegra bez względu na kości.
price = Kosztuje { $cost } pkt mocy.

composer = Runy
    .hint = Aby złożyć czar, wybierz działanie (kwadrat) i cel (koło).
    .no-spell = Z tych run nie ma czaru. Poszukaj innych albo wymień się z przyjacielem.
    .after-action = Teraz wybierz runę celu.
    .after-target = Teraz wybierz runę działania.
    .after-overlay = Teraz wybierz działanie i cel.
    .clear = Odłóż runy
spells-ready = Może teraz rzucić
spells-other = Zna też
spells-known = Zna
card-cost = Koszt
    .value =
        { $reach ->
            [yes] { $cost } + 1 za pole
           *[no] { $cost }
        }
card-chance = Szansa
    .value = { $chance }%
card-range = Zasięg
    .value =
        { $range ->
            [0] własne pole
            [one] { $range } pole
            [few] { $range } pola
           *[many] { $range } pól
        }
card-many-targets = Kliknij podświetlone pole na planszy albo otwórz listę.
obstacle-power = Nie masz na to mocy.
obstacle-held = Zatrzymanie Runy nie pozwala { FORM($piece, case: "dat") } czarować.
obstacle-answer = To odpowiedź: pojawi się do wyboru w fazie 4 tury rywala.
obstacle-phase = Czary rzuca się w fazie 3 swojej tury, po ruchu.
obstacle-spent = { $piece } nie ma już działania w tej rundzie.
obstacle-assisting = W turze sojusznika możesz tylko atakować Bestię.
obstacle-no-weapon = Potrzeba Kuli Mocy, Proszku, Włóczni lub Miecza oraz wroga w zasięgu.
obstacle-no-target = W zasięgu nie ma nic, na co ten czar by zadziałał.
obstacle-no-far-target = Z runą Zasięgu nie dosięgniesz niczego więcej.

button-reflect = { $piece } odbija: { $spell }
button-cast-at =
    { GENDER($target) ->
        [unknown] Rzuć (cel: { $target })
       *[other] Rzuć na { FORM($target, case: "acc") }
    }
button-cast-on = Rzuć na pole { $target }
button-cast =
    { $here ->
        [yes] Rzuć
       *[no] Rzuć na { FORM($caster, case: "acc") }
    }
button-using = przy użyciu { FORM($item, case: "gen") }
button-burns-friends = parzy swoich

counter = { $piece }, Życie { $life }, na polu { $field }
prop-tokens = Dwa zakryte żetony. Mag, który tu stoi, może je zbadać.
prop-buried = Zakryty żeton: { $thing }
prop-loot = Do wzięcia dla maga, który zbada pole: { $things }
prop-illusion = To iluzja.
prop-wall = Ściana { FORM($side, case: "gen") }. Nic przez nią nie przejdzie, a próba kosztuje 1 pkt Życia.
    .pending = Ściana { FORM($side, case: "gen") }. Zamknie się, gdy pole opustoszeje.
prop-trap = Magiczna pułapka { FORM($side, case: "gen") }. Zadziała na pierwszego wroga, który tu wejdzie.
prop-blaze = Płomień { FORM($side, case: "gen") }. Pierwszy wróg, który tu wejdzie, zatrzyma się i straci działanie.

secrets-tokens = Żetony w przerywanej obwódce były jeszcze zakryte.
secrets-hand = Runy rozdane { FORM($side, case: "dat") }
secrets-spells = Tajne czary

handout = { $side }: rozdziel swoje runy
    .goal = Aby wygrać, odbierz drugiemu Mistrzowi ostatni punkt Życia. Czary kosztują moc, która sama nie wraca: szukaj jej, a także broni, pod zakrytymi żetonami.
    .how = Kliknij runę, aby dać ją podświetlonemu magowi, albo ją przeciągnij. Do czaru trzeba mieć w jednym ręku:
    .done = Wszystkie rozdzielone. Kliknij runę, aby ją odebrać.
    .mage =
        { $master ->
            [yes] Jeśli padnie, przegrywasz. Szansa na udany czar: { $chance }%.
           *[no] Szansa na udany czar: { $chance }%.
        }
    .no-spell = Jeszcze bez czaru.
    .arrange = Rozdziel za mnie
    .ready = Gotowe

done-moving = Zakończ ruch i działaj
done-acting = Dalej: wymiana i odwoływanie
done-assisting = Gotowe
done-interjecting = Zachowaj na później
done-answering = Przyjmij cios
done-answered = Rzuć kośćmi
done-tidying = Koniec tury
move-end_turn = Koniec tury
move-hand_out = Rozdziel runy według podpowiedzi
move-redeal = Poproś o nowe rozdanie
    .why = Z twoich run nie da się złożyć raniącego czaru ani potwora, więc możesz je pokazać i zażądać nowego rozdania dla obu stron.
move-walk = Przesuń { FORM($piece, case: "acc") } na pole { $field }
move-attack = { $piece } atakuje { FORM($defender, case: "acc") }
move-search = { $piece } bada pole
    .hidden = Dwa zakryte żetony
    .lying = To, co tu leży
move-leave = Opuść bibliotekę
    .note = Mniejsze zwycięstwo. Pozostaje w mocy, chyba że rywal zabije Bestię albo wyjdzie w lepszym zdrowiu.
move-cast =
    { $aim ->
        [piece] { $piece }: { $spell } na { FORM($target, case: "acc") }
        [item] { $piece }: { $spell } na { FORM($target, case: "acc") }, przy użyciu { FORM($item, case: "gen") }
        [field] { $piece }: { $spell } na pole { $target }
        [deed] { $piece }: { $spell } kontra { $target }
        [armed] { $piece }: { $spell }, przy użyciu { FORM($item, case: "gen") }
       *[none] { $piece }: { $spell }
    }
move-release =
    { $aim ->
        [piece] Uruchom { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }
        [item] Uruchom { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }, używając { FORM($item, case: "gen") }
        [field] Uruchom { FORM($spell, case: "acc") } na pole { $target }
       *[none] Uruchom { FORM($spell, case: "acc") } na { FORM($piece, case: "acc") }
    }
move-drink = { $piece } wypija { FORM($thing, case: "acc") }
move-throw_orb = { $piece } ciska Kulą Mocy w { FORM($victim, case: "acc") }
move-throw_powder =
    { $yes ->
        [yes] Oślep { FORM($victim, case: "acc") } Proszkiem i odmów walki
       *[no] Oślep { FORM($victim, case: "acc") } Proszkiem i ograb, ale walcz
    }
move-take = Zabierz { FORM($victim, case: "dat") } { FORM($thing, case: "acc") }
move-give_rune = { $piece } daje { FORM($taker, case: "dat") } { FORM($thing, case: "acc") }
move-give_item = { $piece } daje { FORM($taker, case: "dat") } { FORM($thing, case: "acc") }
move-dismiss = Odwołaj: { $spell }
move-pay =
    { $yes ->
        [yes] Zapłać 1 pkt mocy i utrzymaj { FORM($piece, case: "acc") }
       *[no] Pozwól { FORM($piece, case: "dat") } odejść
    }
move-offer_alliance = Zaproponuj sojusz przeciw Bestii
move-answer_offer =
    { $yes ->
        [yes] Połącz siły
       *[no] Odmów
    }
move-auto_pass = Pasuj za mnie, gdy nie mam odpowiedzi
    .offer = Odtąd pasuj za mnie, gdy nie mam odpowiedzi. Szybki pas może zdradzić moją rękę.
    .warning = Pasuje też wtedy, gdy nie masz działania. Szybki pas może zdradzić twoją rękę.
move-resign = Poddaj się
    .yes = Tak, przyznaję rację

ending =
    { $count ->
        [0] Remis
        [one] Wygrywa { $winner }
       *[other] Wygrywają obaj magowie
    }
ending-master = { $loser } padł, więc widocznie to { $winner } miał rację co do zaklęcia.
ending-beast =
    { $count ->
        [one] Bestia nie żyje i nikt już nie ośmieli się spierać z { FORM($winner, case: "ins") }.
       *[other] Bestia nie żyje. Spór może poczekać do końca uczty.
    }
ending-escape = { $winner } uszedł z biblioteki z życiem. To mniejsze zwycięstwo, ale się liczy.
ending-compared =
    { $count ->
        [0] Policzono rany i wyszło po równo.
       *[other] Policzono rany i lepiej wyszedł na tym { $winner }.
    }
ending-both_fell = Padli obaj Mistrzowie. Zagadnienie pozostaje otwarte.
ending-resigned =
    { $count ->
        [0] { $loser } ustępuje, ale nie ma już komu przyznać racji.
       *[other] { $loser } przyznaje rywalowi rację.
    }
ending-round =
    { $round ->
        [0] Przed pierwszą rundą
       *[other] W rundzie { $round }
    }
ending-again = Zagraj ponownie
ending-other = Przygotuj inny pojedynek
ending-show = Pokaż zakończenie
ending-look = Obejrzyj planszę z odkrytymi runami

setup-opponent = Przeciwnik
opponent-easy = Łatwy bot
    .about = Dobry na pierwszy pojedynek.
opponent-normal = Zwykły bot
    .about = Wie, co robi.
opponent-hard = Trudny bot
    .about = Myśli kilka tur naprzód.
opponent-random = Losowy bot
    .about = Robi, co popadnie.
opponent-screen = Znajomy obok
    .about = Na tym ekranie, z zasłoną między turami.
opponent-link = Znajomy przez link
    .about = Na własnym urządzeniu. Dostaniesz link do wysłania.
setup-side = Twoja strona
setup-board = Wariant i plansza
setup-generated = Inna biblioteka
    .about = Świeżo narysowana i sprawiedliwa dla obu stron.
    .seed = Jej ziarno. Ta sama liczba daje tę samą bibliotekę; zostaw puste, a będzie niespodzianka.
setup-file = Własna
    .about = Z pliku planszy.
    .choose = Plik planszy, YAML lub JSON
setup-house = Zasady domowe
house-income = Dochód.
    .about = Każda strona zyskuje co turę 1 pkt mocy.
house-beast_in_play = Pewna Bestia.
    .about = Jej żeton nigdy nie trafia między odłożone.
house-open_hands = Otwarte ręce.
    .about = Obie strony widzą wszystkie runy, przygotowane czary i iluzje.
house-transfer_rune = Transfer Runy.
    .about = Kradnie losową runę i zastępuje Transfer Ognia.
house-draining_ring = Kapryśny Pierścień.
    .about = Przy niskim rzucie odbiera moc.
house-beast_never = Twardy sen.
    .about = Bestia nigdy nie budzi się sama.
house-master_life = Życie Mistrza
house-master_magic = Magia Mistrza
house-apprentice_life = Życie ucznia
house-apprentice_magic = Magia ucznia
house-starting_power = Początkowa moc
house-beast_wakes = Bestia budzi się po rundzie

in-words-pieces = Piony
in-words-things = Na podłodze
in-words-fields = Pola
in-words-piece = { $piece }, Życie { $life }
in-words-at = { $field }: { $text }
    .far = { $field } (kroki od twojego Mistrza: { $steps }): { $text }
in-words-links = Pole { $field } sąsiaduje z polami: { $links }.
## Above the house rules, on the form for a new duel

house-as-shown = Gra toczy się według tego, co tu widać. Plansza z własnymi zasadami domowymi sama je tu wpisuje.
## In place of the usual words, with the house rule of Income

with-income =
    .goal = Aby wygrać, odbierz drugiemu Mistrzowi ostatni punkt Życia. Czary kosztują moc, której co turę przybywa 1 pkt: więcej mocy, a także broni, szukaj pod zakrytymi żetonami.
    .power = Mocą płaci się za czary. Co turę przybywa 1 pkt, a więcej dają Źródło, Fontanna i Pierścień.
