# Model-made translation.

arena = Walka
to-act = { $own ->
        [yes] twoja tura
       *[no] ma ruch
    }
defences-left = Pozostałe rzuty na obronę w tej rundzie: { $left } z { $full }
is-poisoned = zatrucie
is-cursed = klątwa
covers = osłania: { $name }
is-covered = pod osłoną
is-marked = na celowniku
goes-for = cel: { $name }{ $fury ->
        [0] {""}
       *[other] , +{ $fury }
    }
life-at-most = Życie, najwyżej
sized-up = ≈ i ≤ to szacunek, dopóki nie zmierzycie się z tym gatunkiem
bare-hands = Gołe ręce
attack-number = atak { $attack }
aim-facts = życie { $life } · obrona{"\u00A0"}{ $defence }
every-foe = Wszyscy wrogowie
fight-others = Pozostali walczą.
    .bereft = Twoja postać nie żyje. Nową stworzysz po tej walce.
take-what-fits = { $hero } bierze, ile się zmieści
basket-short = Brakuje monet:

the-fallen = Polegli
epitaph = { $race }, poziom { $level } · { $moment }
    .how = { $cause ->
        [fight] Śmierć w walce: { $foes }
        [poison] Śmierć od trucizny
        [exhaustion] Śmierć z wyczerpania
        [hazard] Śmierć w wypadku
       *[blow] Śmierć w walce
    }
victory = Zwycięstwo!
    .on = Wędruj dalej
    .again = Wróć do zwycięstwa

unavailable = Najpierw trzeba załatwić co innego
    .over = Kampania się skończyła
    .players = Może to zrobić tylko gracz
    .die = Najpierw trzeba rzucić kością
    .fight = Nie w trakcie walki
    .standoff = Drużyna musi najpierw walczyć, porozmawiać albo się wycofać
    .reward = Najpierw trzeba podzielić doświadczenie
    .character = Najpierw potrzebujesz postaci
    .leader = Drużynę prowadzi { $leader } i o tym decyduje
    .coins = Brakuje ci { $short } { $short ->
        [one] monety
        [few] monet
       *[many] monet
    }
    .hirelings = Drużyna nie może mieć więcej najemników: { $limit }
    .turn = To nie twoja tura
    .reach = Teraz dosięgnie go tylko broń strzelecka albo czar
