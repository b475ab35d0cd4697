game = Wayfarers
    .tagline = A blank map, a long road, and a dragon at the far end of it. The game master is built in.
    .facts = A campaign · 1–6 players · several evenings
    .setup = Choose a land and a party

summary = { $heroes } · { $moment }
summary-unmade = The characters have yet to be made
kind = { $race } { $profession }
numbered = { $name } { $number }
counted = { $name } ×{ $count }
mount-of = { $rider }’s { $mount }
thing-broken = { $name } (broken)
thing-patched = { $name } (patched)
thing-fine = { $name } (improved)
coins = { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
level = Level { $level }
experience = Experience, and what the next level takes

## Time and place

# A day is counted from dawn, so the small hours are its night.
moment = { $small_hours ->
        [yes] Night
       *[no] Day
    } { $day }, { $time }
span-minutes = { $minutes } min
span-hours = { $hours } h{ $minutes ->
        [0] {""}
       *[other] {" "}{ $minutes } min
    }
span-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }{ $hours ->
        [0] {""}
       *[other] {" "}{ $hours } h
    }
cell = { $x }, { $y }
bearing-n = north
bearing-ne = north-east
bearing-e = east
bearing-se = south-east
bearing-s = south
bearing-sw = south-west
bearing-w = west
bearing-nw = north-west
bearing-here = here
room-unseen = the unknown room to the { $bearing }
door-to = Door to the { $bearing }
ground = { $terrain }{ $road ->
        [yes] , with a road
       *[no] {""}
    }
terrain-plain = Grassland
terrain-farmland = Farmland
terrain-forest = Forest
terrain-hills = Hills
terrain-marsh = Marsh
terrain-waste = Wasteland
terrain-snow = Snowfield
terrain-peak = Mountains
terrain-lake = Lake
terrain-river = River
terrain-sea = Sea
danger-0 = safe
danger-1 = quiet country
danger-2 = uneasy country
danger-3 = wild country
danger-4 = perilous country
danger-5 = deadly country

## The sheet

attribute-strength = Strength
    .short = Str
    .about = Blows, forcing locks, carrying
attribute-dexterity = Dexterity
    .short = Dex
    .about = Shooting, picking locks, and half to defence
attribute-mobility = Mobility
    .short = Mob
    .about = Speed, defence rolls, fleeing
attribute-perception = Perception
    .short = Per
    .about = Searching, and harmful spells
attribute-life = Life
    .short = Life
    .about = Sleep does not restore it
attribute-mags = Mags
    .short = Mags
    .about = Pay for spells. Sleep restores them
attribute-body = Body weight
    .short = Body
    .about = Comes off attack and mobility
number-attack = Attack
number-defence = Defence
number-defences = Defences a round
number-speed = Speed
number-load = Load
term-strength = strength
term-dexterity = dexterity
term-mobility = mobility
term-weapon = weapon
term-body = body weight
term-load = load
term-half_dexterity = half dexterity
term-armour = armour
term-shield = shield
term-armour_weight = armour’s weight
term-half_bag = half the bag
role-leader = Leader
role-scribe = Scribe
role-cartographer = Cartographer
rank-1 = beginner
rank-2 = master
rank-3 = grandmaster
healing-born = Heals
healing-learns = Can learn healing
poisoned = Poisoned: loses life until an antidote or a spell draws it
cursed = Cursed: less { $attribute } until it is lifted

craft-skinning = Gets a slain beast’s hide { $number } times in 10.
craft-foraging = +{ $number } to searches in the open.
craft-repair = { $number ->
        [1] Patches things, to half of what they were.
        [2] Restores things to what they were.
       *[3] Makes broken things better than new.
    }
craft-locks = +{ $number } to picking locks.
craft-haggling = Prices are { $number }% better for the whole party.
craft-scouting = { $number }% fewer creatures find the party.
craft-fletching = Makes { $number } arrows or bolts at a time, in a forest.
craft-lore = +{ $number } to spells that harm, stun or heal.

## Things and spells

fact-weapon = strength { $strength }
fact-armour = defence { $strength }
fact-shield = defence { $strength }
fact-tool = +{ $strength } to picking locks
fact-ammo = shoots { $ammo }
fact-two-handed = two hands
fact-charge = { $charge } of { $full } mags
fact-riding = twice the speed
fact-flying = flies, at three times the speed
fact-weight = weight { $weight }
spell-facts = { $cost ->
        [one] 1 mag
       *[other] { $cost } mags
    } · { $effect }
effect-harm = attacks { $all ->
        [yes] every foe
       *[no] a foe
    } with perception + { $strength }
effect-stun = may cost { $all ->
        [yes] every foe
       *[no] a foe
    } its turn (perception + { $strength })
effect-heal = heals { $all ->
        [yes] everyone by { $strength }
       *[no] { $strength }
    }
effect-cure_poison = cures poison
effect-cure_curse = lifts a curse
effect-refresh = gives { $strength } mags
effect-shield = defence +{ $strength } for a fight{ $all ->
        [yes] , to all
       *[no] {""}
    }
effect-might = attack +{ $strength } for a fight{ $all ->
        [yes] , to all
       *[no] {""}
    }
effect-vanish = the party escapes a fight
effect-haste = speed +{ $strength } until the next sleep
effect-ward = the next sleep is safe
effect-farsight = maps { $strength } cells around
effect-unlock = opens locks up to resistance { $strength }
effect-mend = mends a broken thing
effect-teleport = to a town or village you know

## The end

ending-quest_done = The tale is told
ending-all_dead = None came home
ending-out_of_days = Time ran out
ending-retired = The boots are hung up
