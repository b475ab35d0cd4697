# Model-made translation.

game = Poutníci
    .tagline = Prázdná mapa, dlouhá cesta a na jejím konci drak. Pán jeskyně je v ceně.
    .facts = Tažení · 1–6 hráčů · několik večerů
    .setup = Vybrat zemi a družinu
summary = { $heroes } · { $moment }
summary-unmade = Postavy ještě nejsou vytvořené
kind = { $race } ({ $profession })
numbered = { $name } { $number }
counted = { $name } ×{ $count }
mount-of = { $mount } ({ $rider })
thing-broken = { $name } (rozbito)
thing-patched = { $name } (zaflikováno)
thing-fine = { $name } (vylepšeno)
coins =
    { $count } { $count ->
        [one] mince
        [few] mince
       *[other] mincí
    }
level = Úroveň { $level }
experience = Zkušenosti a kolik jich chce další úroveň
moment =
    { $day }. { $small_hours ->
        [yes] noc
       *[no] den
    }, { $time }
span-minutes = { $minutes } min
span-hours =
    { $hours } h{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
span-days =
    { $days } { $days ->
        [one] den
        [few] dny
       *[other] dní
    }{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } h
    }
cell = { $x }, { $y }
bearing-n = na sever
bearing-ne = na severovýchod
bearing-e = na východ
bearing-se = na jihovýchod
bearing-s = na jih
bearing-sw = na jihozápad
bearing-w = na západ
bearing-nw = na severozápad
bearing-here = zde
room-unseen = neznámá místnost směrem { $bearing }
door-to = Dveře { $bearing }
ground =
    { $terrain }{ $road ->
        [yes] { " " }s cestou
       *[no] { "" }
    }
terrain-plain = Louky
terrain-farmland = Polnosti
terrain-forest = Les
terrain-hills = Kopce
terrain-marsh = Bažina
terrain-waste = Pustina
terrain-snow = Sněžná pláň
terrain-peak = Hory
terrain-lake = Jezero
terrain-river = Řeka
terrain-sea = Moře
danger-0 = bezpečno
danger-1 = klidný kraj
danger-2 = neklidný kraj
danger-3 = divoký kraj
danger-4 = nebezpečný kraj
danger-5 = vražedný kraj
attribute-strength = Síla
    .short = Síl
    .about = Rány, páčení zámků, nosnost
attribute-dexterity = Obratnost
    .short = Obr
    .about = Střelba, háčkování zámků a z poloviny obrana
attribute-mobility = Pohyblivost
    .short = Poh
    .about = Rychlost, hody na obranu, útěk
attribute-perception = Postřeh
    .short = Pos
    .about = Hledání a škodlivá kouzla
attribute-life = Životy
    .short = Živ
    .about = Spánek je nevrací
attribute-mags = Magy
    .short = Magy
    .about = Platí se jimi kouzla. Spánek je vrací
attribute-body = Váha
    .short = Váha
    .about = Odečítá se od útoku a pohyblivosti
number-attack = Útok
number-defence = Obrana
number-defences = Obran za kolo
number-speed = Rychlost
number-load = Náklad
term-strength = síla
term-dexterity = obratnost
term-mobility = pohyblivost
term-weapon = zbraň
term-body = váha
term-load = náklad
term-half_dexterity = půl obratnosti
term-armour = zbroj
term-shield = štít
term-armour_weight = váha zbroje
term-half_bag = půl brašny
role-leader = Vůdce
role-scribe = Zapisovatel
role-cartographer = Kartograf
rank-1 = začátečník
rank-2 = mistr
rank-3 = velmistr
healing-born = Léčí
healing-learns = Může se naučit léčit
poisoned = Otrava: ztrácí životy, dokud nepomůže protijed nebo kouzlo
cursed = Kletba: snižuje { FORM($attribute, case: "acc") }, dokud není sňata
craft-skinning = Kůži zabitého zvířete získá { $number }krát z 10.
craft-foraging = +{ $number } k hledání v krajině.
craft-repair =
    { $number ->
        [1] Věci zaflikuje, na polovinu toho, čím byly.
        [2] Věci vrátí do původního stavu.
       *[3] Z rozbitých věcí udělá lepší než nové.
    }
craft-locks = +{ $number } k háčkování zámků.
craft-haggling = Celá družina má o { $number } % lepší ceny.
craft-scouting = Družinu najde o { $number } % méně bytostí.
craft-fletching =
    V lese vyrobí najednou { $number } { $number ->
        [one] šíp či šipku
        [few] šípy či šipky
       *[other] šípů či šipek
    }.
craft-lore = +{ $number } ke kouzlům, která zraňují, omračují nebo léčí.
fact-weapon = síla { $strength }
fact-armour = obrana { $strength }
fact-shield = obrana { $strength }
fact-tool = +{ $strength } k háčkování zámků
fact-ammo = střelivo: { $ammo }
fact-two-handed = obouruční
fact-charge = magy: { $charge } z { $full }
fact-riding = dvojnásobná rychlost
fact-flying = létá, trojnásobná rychlost
fact-weight = váha { $weight }
spell-facts =
    { $cost } { $cost ->
        [one] mag
        [few] magy
       *[other] magů
    } · { $effect }
effect-harm =
    útočí na { $all ->
        [yes] všechny nepřátele
       *[no] nepřítele
    }: postřeh + { $strength }
effect-stun =
    může připravit { $all ->
        [yes] všechny nepřátele
       *[no] nepřítele
    } o tah (postřeh + { $strength })
effect-heal =
    vyléčí{ $all ->
        [yes] { " " }každému
       *[no] { "" }
    } { $strength } { $strength ->
        [one] život
        [few] životy
       *[other] životů
    }
effect-cure_poison = zbaví jedu
effect-cure_curse = sejme kletbu
effect-refresh =
    dodá { $strength } { $strength ->
        [one] mag
        [few] magy
       *[other] magů
    }
effect-shield =
    obrana +{ $strength } na jeden boj{ $all ->
        [yes] , všem
       *[no] { "" }
    }
effect-might =
    útok +{ $strength } na jeden boj{ $all ->
        [yes] , všem
       *[no] { "" }
    }
effect-vanish = družina unikne z boje
effect-haste = rychlost +{ $strength } do příštího spánku
effect-ward = příští spánek je bezpečný
effect-farsight =
    zmapuje { $strength } { $strength ->
        [one] pole
        [few] pole
       *[other] polí
    } kolem
effect-unlock = otevře zámky do odolnosti { $strength }
effect-mend = spraví rozbitou věc
effect-teleport = do města či vsi, kterou znáte
ending-quest_done = Příběh je dovyprávěn
ending-all_dead = Nikdo se nevrátil
ending-out_of_days = Čas vypršel
ending-retired = Boty visí na hřebíku
