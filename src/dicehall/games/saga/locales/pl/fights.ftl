term-half_weakest = pół najniższej z siły, zręczności i spostrzegawczości
term-level = poziom
term-base = podstawa

editing-weights-defence_from = Cecha do obrony
    .dexterity = Zręczność
    .weakest = Najniższa z siły, zręczności i spostrzegawczości
editing-creature-habit = Nawyk
    .winds_up = Bierze zamach do ciężkiego ciosu
    .stalks = Poluje na najsłabszego
    .avenges = Mści się za rany
    .curls = Po zranieniu się kuli
    .leads = Dowodzi pozostałymi
editing-knack-effect = Działanie sztuczki
    .cover = Osłania przyjaciela
    .aim = Wzmacnia własny następny atak
    .aid = Wzmacnia następny atak przyjaciela
    .lunge = Mocniejszy atak, słabsza obrona
    .sweep = Atak na dwóch wrogów
    .expose = Obniża obronę wroga
    .hinder = Obniża atak wroga
    .distract = Odbiera wrogowi turę

house-share = Dzielcie doświadczenie za zabicie.
    .about = Każdy, kto jeszcze walczy, dostaje równą część, bez względu na to, kto zadał cios.

move-use_knack = { $hero }: { $knack }{ $has_target ->
        [yes] { " " }({ $target })
       *[no] { "" }
    }
knack-cover = Póki masz więcej życia niż przyjaciel, bierzesz na siebie wymierzone w niego ciosy z obroną +{ $strength }.
knack-aim = +{ $strength } do twojego następnego ataku lub czaru.
knack-aid = +{ $strength } do następnego ataku lub czaru przyjaciela.
knack-lunge = Atak +{ $strength }, ale do następnej tury tracisz dwa razy tyle obrony.
knack-sweep = Atak na wroga i na następnego w szeregu, za każdym razem −{ $strength }.
knack-expose = −{ $strength } do obrony wroga na całą walkę.
knack-hinder = −{ $strength } do ataków wroga na całą walkę.
knack-distract = Atak spostrzegawczością +{ $strength }, który odbiera wrogowi turę. Na każdego działa raz.
habit-winds_up = Co trzecią rundę wybiera ofiarę, a potem uderza z atakiem +{ $strength }. Czekaj, osłoń ją albo go ogłusz.
    .name = Bierze zamach
habit-stalks = Atakuje tego, kto ma najmniej życia; jeśli została mu najwyżej połowa, z atakiem +{ $strength }. Ulecz go albo osłoń.
    .name = Poluje na słabych
habit-avenges = Mści się za ostatnią ranę, z atakiem +{ $strength }. Niech najtwardszy z was uderza na końcu.
    .name = Oddaje ciosy
habit-curls = Po zranieniu ma obronę +{ $strength } do waszej następnej tury. Zacznijcie od najmocniejszego ciosu.
    .name = Kuli się
habit-leads = Póki stoi, pozostali mają atak +{ $strength }.
    .name = Dowodzi

event-used_knack = Sztuczka
    .cover = { $hero } szykuje się do przyjmowania ciosów. Osłonę ma { $target }.
    .aim = { $hero } przygotowuje się ({ $knack }): +{ $strength } do następnego ataku.
    .aid = { $hero } pomaga ({ $knack }). { $target } ma +{ $strength } do następnego ataku.
    .lunge = { $hero } ryzykuje ({ $knack }): atak +{ $strength }, obrona −{ $cost }.
    .sweep = { $hero } atakuje dwóch naraz ({ $knack }), z atakiem −{ $strength }.
    .expose = { $hero } znajduje słaby punkt. { $target } ma obronę −{ $strength }.
    .hinder = { $hero } zastępuje drogę. { $target } ma atak −{ $strength }.
    .distract = { $hero } próbuje odwrócić uwagę. Cel: { $target }.
event-covered = { $by } bierze cios na siebie, więc { $friend } go unika.
event-guarded = { $hero } czeka z obroną +{ $guard }.
event-habit_shown = Nawyk
    .winds_up = { $foe } bierze zamach. Następny cios, z atakiem +{ $strength }, dostanie { $target }!
    .stalks = { $foe } czuje krew: atak +{ $strength }. Cel: { $target }.
    .avenges = { $foe } oddaje cios: atak +{ $strength }. Cel: { $target }.
    .curls = { $foe } kuli się: obrona +{ $strength }.
