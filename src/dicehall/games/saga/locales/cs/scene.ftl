# Model-made translation.

arena = Boj
to-act = { $own ->
        [yes] váš tah
       *[no] na tahu
    }
defences-left = Zbývající hody na obranu v tomto kole: { $left } z { $full }
is-poisoned = otrava
is-cursed = kletba
covers = kryje: { $name }
is-covered = pod ochranou
is-marked = na mušce
goes-for = cíl: { $name }{ $fury ->
        [0] {""}
       *[other] , +{ $fury }
    }
life-at-most = Život, nejvýš
sized-up = ≈ a ≤ značí odhad, dokud se s tímto druhem neutkáte
bare-hands = Holé ruce
attack-number = útok { $attack }
aim-facts = život { $life } · obrana{"\u00A0"}{ $defence }
every-foe = Všichni nepřátelé
fight-others = Ostatní bojují.
    .bereft = Vaše postava je mrtvá. Novou si vytvoříte, až tento boj skončí.
take-what-fits = { $hero } bere, co unese
basket-short = Chybí mincí:

the-fallen = Padlí
epitaph = { $race }, úroveň { $level } · { $moment }
    .how = { $cause ->
        [fight] Smrt v boji: { $foes }
        [poison] Smrt otravou
        [exhaustion] Smrt vyčerpáním
        [hazard] Smrt při nehodě
       *[blow] Smrt v boji
    }
victory = Vítězství!
    .on = Putovat dál
    .again = Připomenout si vítězství

unavailable = Ne, dokud se řeší něco jiného
    .over = Tažení skončilo
    .players = To může udělat jen hráč
    .die = Nejdřív musí padnout kostka
    .fight = Během boje to nejde
    .standoff = Družina musí nejdřív bojovat, promluvit, nebo couvnout
    .reward = Nejdřív je třeba rozdělit zkušenosti
    .character = Nejdřív potřebujete postavu
    .leader = Družinu vede { $leader } a o tomhle rozhoduje
    .coins = Chybí vám { $short } { $short ->
        [one] mince
        [few] mince
        [many] mince
       *[other] mincí
    }
    .hirelings = Víc žoldnéřů družina mít nemůže: { $limit }
    .turn = Nejste na tahu
    .reach = Teď tam dosáhne jen střelná zbraň nebo kouzlo
