# Model-made translation.

told-dealt = Runy rozdane, po piętnaście na stronę.
told-hand-shown = { $side } pokazuje runy, którymi nikogo nie zrani, i prosi o nowe rozdanie: { $runes }.
told-arranged = { $side } rozdziela runy.
told-first = { $side } wygrywa losowanie i zaczyna.
told-turn = Runda { $round }: { $side }
told-power-income = { $side } zyskuje 1 pkt mocy.
told-power-source = { $side } pobiera 1 pkt ze Źródła Mocy.
told-power-fountain = { $side } pobiera { $amount } pkt z Fontanny Mocy.
told-power-ring =
    { $sign ->
        [gain] Pierścień daje { FORM($side, case: "dat") } { $amount } pkt mocy.
        [loss] Pierścień odbiera { FORM($side, case: "dat") } { $amount } pkt mocy.
       *[none] Pierścień nic { FORM($side, case: "dat") } nie daje.
    }
told-power-curse =
    { $amount ->
        [0] Klątwa odkrywa, że { $side } nie ma mocy do stracenia.
       *[other] Klątwa odbiera { FORM($side, case: "dat") } { $amount } pkt mocy!
    }
told-upkeep = { $side } płaci 1 pkt mocy, by utrzymać { FORM($piece, case: "acc") }.
told-walked = { $piece } idzie na pole { $field }.
told-wall-tried = { $piece } sprawdza Ścianę. Jest prawdziwa.

deed-cast =
    { $aim ->
        [piece] { $actor } rzuca { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }.
        [item] { $actor } rzuca { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }, używając { FORM($item, case: "gen") }.
        [field] { $actor } rzuca { FORM($spell, case: "acc") } na pole { $target }.
        [deed] { $actor } w odpowiedzi rzuca { FORM($spell, case: "acc") }.
       *[none] { $actor } rzuca { FORM($spell, case: "acc") }.
    }
deed-release =
    { $aim ->
        [piece] { $actor } uruchamia { FORM($spell, case: "acc") } i mierzy w { FORM($target, case: "acc") }.
        [item] { $actor } uruchamia { FORM($spell, case: "acc") } i mierzy w { FORM($target, case: "acc") }, używając { FORM($item, case: "gen") }.
        [field] { $actor } uruchamia { FORM($spell, case: "acc") } i mierzy w pole { $target }.
       *[none] { $actor } uruchamia { FORM($spell, case: "acc") }.
    }
deed-bout = { $actor } atakuje { FORM($target, case: "acc") }.
deed-orb_throw = { $actor } wznosi Kulę Mocy przeciw { FORM($target, case: "dat") }.
deed-powder_throw = { $actor } sięga po Magiczny Proszek, by oślepić { FORM($target, case: "acc") }.
deed-search = { $actor } zaczyna badać pole { $field }.
deed-leave = { $actor } rusza do wyjścia.

told-lapsed =
    { $deed ->
        [casting] { $actor } traci okazję, by rzucić { FORM($spell, case: "acc") }.
        [bout] Z ataku { FORM($actor, case: "gen") } nic nie wychodzi.
        [searching] Z poszukiwań { FORM($actor, case: "gen") } nic nie wychodzi.
        [leaving] { $actor } jednak nie może wyjść.
       *[other] Z rzutu { FORM($actor, case: "gen") } nic nie wychodzi.
    }
told-magic =
    { $works ->
        [yes] Czar { FORM($caster, case: "gen") } się udaje.
       *[no] { $caster } partaczy czar.
    }
told-reflected = { $piece } odbija { FORM($spell, case: "acc") } z powrotem ku { FORM($caster, case: "dat") }!
told-countered = { $piece } znosi czar { FORM($caster, case: "gen") }: { $spell }.
told-trap = { $victim } wpada w magiczną pułapkę { FORM($caster, case: "gen") }!
told-struck = { $spell } mknie ku { FORM($victim, case: "dat") }.
told-fireball = Na polu { $field } wybucha kula ognia.
told-lured = Kula ognia skręca ku { FORM($piece, case: "dat") } i wybucha na polu { $field }.
told-fizzled = { $spell } nie ima się { FORM($victim, case: "gen") }.
told-ward = Obrona chroni { FORM($piece, case: "acc") } i znika.
told-hold = Nie pozwala na to Zatrzymanie rzucone na { FORM($piece, case: "acc") }.
told-fire_armour = Zbroja Ognia chroni { FORM($piece, case: "acc") }.
told-talisman =
    { $spared ->
        [yes] Talizman chroni { FORM($piece, case: "acc") }.
       *[no] Talizman potrzebował 5 lub 6 i nie chroni { FORM($piece, case: "gen") }.
    }
told-dispel =
    { $spared ->
        [yes] Bestia rozprasza czar.
       *[no] Bestia potrzebowała co najmniej 4 i nie rozprasza czaru.
    }
told-golem =
    { $spared ->
        [yes] Golem pęka, ale stoi.
       *[no] Golem rozsypuje się w gruz.
    }
told-bout =
    { $result ->
        [won] { $attacker } wygrywa starcie z { FORM($defender, case: "ins") }.
        [lost] { $attacker } przegrywa starcie z { FORM($defender, case: "ins") }.
        [missed] { $attacker } nie dosięga { FORM($defender, case: "gen") }.
       *[tied] { $attacker } i { $defender } walczą jak równy z równym.
    }
told-bout-speared =
    { $result ->
        [won] { $attacker } ma Cudowną Włócznię, więc { $defender } przegrywa bez względu na kości.
       *[lost] { $defender } ma Cudowną Włócznię, więc { $attacker } przegrywa bez względu na kości.
    }

told-wounded =
    { $cause ->
        [pitfall] Pułapka odbiera { FORM($piece, case: "dat") } { $loss } pkt Życia; zostaje { $life }.
        [spear] Cudowna Włócznia odbiera { FORM($piece, case: "dat") } { $loss } pkt Życia; zostaje { $life }.
        [orb] Kula Mocy odbiera { FORM($piece, case: "dat") } { $loss } pkt Życia; zostaje { $life }.
        [fire] Ogień parzy { FORM($piece, case: "acc") }; zostaje { $life } pkt Życia.
       *[other] { $piece } odnosi ranę; zostaje { $life } pkt Życia.
    }
told-healed =
    { $cause ->
        [elixir] { $piece } wypija Eliksir i odzyskuje { $gain } pkt Życia.
        [water_of_life] { $piece } wypija Wodę życia i wraca do pełni sił.
       *[spell] { $piece } zyskuje { $gain } pkt Życia i ma teraz { $life }.
    }
told-fell =
    { $who ->
        [mage] { $piece } pada i jest już poza grą.
        [beast] Bestia zabita!
       *[monster] { $piece } ginie.
    }
told-appeared = { $piece } zjawia się na polu { $field }, po stronie { FORM($side, case: "gen") }.
told-beast =
    { $cause ->
        [found] Na polu { $field } budzi się Bestia!
       *[clock] Ten hałas trwał za długo. Na polu { $field } budzi się Bestia!
    }
    .aside = Poluje na tego, kto najbliżej. Aby wygrać, zabij ją, w pojedynkę lub w sojuszu, albo doprowadź Mistrza do wyjścia.
told-pulled = Czar przyciąga { FORM($piece, case: "acc") } na pole { $field }.
told-turned = Czar przyciąga { FORM($piece, case: "acc") } na pole { $field } i oddaje na służbę { FORM($side, case: "dat") }.
told-lasts-ward = Osłona spowija { FORM($piece, case: "acc") }.
told-lasts-parry = Wokół { FORM($piece, case: "gen") } wyrasta tarcza.
told-lasts-hold =
    { $subject ->
        [life] Przez turę żaden czar nie zmieni Życia { FORM($piece, case: "gen") }.
        [rune] Przez turę { $piece } nie może używać run.
        [item] Przez turę przedmioty { FORM($piece, case: "gen") } nie działają.
       *[other] Przez turę { $piece } nie ruszy się z miejsca.
    }
told-lasts-lure = Następna kula ognia { FORM($piece, case: "gen") } poleci ku { FORM($caster, case: "dat") }.
told-lasts-monster = Zostanie, dopóki { $side } płaci 1 pkt mocy na turę.
told-lasts-wall = Na polu { $field } wyrasta Ściana. Zamknie się, gdy pole opustoszeje.
told-lasts-blaze = Pole { $field } wypełnia widmowy płomień.
told-lasts-suspended = { $caster } trzyma czar w pogotowiu.
told-lasts-trap = Magiczna pułapka czeka na polu { $field }.
told-exposed =
    { $form ->
        [wall] Ściana była tylko iluzją i znika.
       *[monster] { $what } był tylko iluzją i znika.
    }
told-vanished =
    { $fate ->
        [unpaid] { $what } nie dostaje zapłaty i znika.
        [dismissed] { $what } zostaje odwołany.
       *[other] { $what } znika wraz z czarem, który go utrzymywał.
    }
told-ended =
    { $fate ->
        [dismissed] { $what }: czar zostaje odwołany.
        [expired] { $what } wygasa.
       *[other] { $what } dobiega końca.
    }
told-dazzled = Płomień zatrzymuje { FORM($piece, case: "acc") }, odbiera działanie i gaśnie.

told-searched = { $piece } odkrywa żetony: { $things }.
told-took = { $piece } bierze { FORM($thing, case: "acc") }.
told-feature = { $thing } zostaje tu na stałe.
told-lair = Legowisko jest puste.
told-monster-rolled =
    { $real ->
        [yes] To wcale nie runa { FORM($rune, case: "gen") }. On żyje!
       *[no] Runa { FORM($rune, case: "gen") } to tylko runa. Przy 5 lub 6 potwór byłby prawdziwy.
    }
told-item-used = { $piece } używa { FORM($item, case: "gen") } przeciw { FORM($victim, case: "dat") }.
told-rune-lost = { $holder } traci { FORM($thing, case: "acc") }.
told-given = { $holder } daje { FORM($taker, case: "dat") } { FORM($thing, case: "acc") }.
told-taken = { $taker } zabiera { FORM($holder, case: "dat") } { FORM($thing, case: "acc") }.

told-beast-stayed =
    { $cause ->
        [held] Bestia nie może się ruszyć.
       *[walled_off] Bestia nie ma do kogo dojść i zostaje na miejscu.
    }
told-beast-chose =
    { $near ->
        [yes] Bestia wybiera { $spell }.
       *[no] Bestia wybiera { $spell }, ale nikogo nie ma w zasięgu.
    }
told-offered = { $side } proponuje sojusz przeciw Bestii.
told-answered =
    { $accepted ->
        [yes] { $side } się zgadza. Spór może poczekać.
       *[no] { $side } odmawia.
    }
told-escaped = { $side } opuszcza bibliotekę z całą swoją świtą.
