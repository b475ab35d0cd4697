# What each move is called, in full.

move-take_ready = Take the ready character
move-pick_race = { $has_race ->
        [yes] Roll a character: { $race }
       *[no] Roll d10 for a race
    }
move-pick_profession = { $has_profession ->
        [yes] Take a profession: { $profession }
       *[no] Begin with no profession
    }
move-raise = { $hero } raises { $attribute } by 1
move-train = Spend all of { $hero }’s points in the usual way
move-share_evenly = Share it evenly
move-accept_split = Accept this split
move-take_role = Make { $hero } the { $role }
move-go_apart = Leave the party and travel alone
move-join_party = Join the others who are here

move-wait = Wait an hour
move-camp = Sleep here
move-lodge = Take beds from { $person }
move-go = Travel on
move-step = Go { $to }
move-head_for = Head for { $site }
move-go_in = Go inside
move-go_to = Go to { $to }
move-go_out = Go outside
move-search = { $hero } searches
move-search_thoroughly = { $hero } searches thoroughly
move-force = { $hero } forces the lock: { $to }
move-pick_lock = { $hero } picks the lock: { $to }
move-turn_key = { $hero } turns the key: { $to }

move-ask = { $hero }: { $topic }
move-accept_quest = Accept the quest: { $quest }
move-hire = Hire { $person }
move-dismiss = Dismiss { $person }
move-buy_healing = { $hero } pays { $person } { $fee } to heal { $patient } by { $life }
move-buy_cure = { $hero } pays { $person } { $fee } to be rid of the { $curse ->
        [yes] curse
       *[no] poison
    }
move-buy_charge = { $hero } pays { $person } { $fee } to recharge: { $thing }
move-buy_repair = { $hero } pays { $person } { $fee } to repair: { $thing }
move-buy_lesson = { $hero } pays { $person } { $fee } for a lesson: { $subject }
move-study = { $hero } learns from a companion: { $craft }
move-mend = Mend for { $hero }: { $thing }
move-bend_pick = { $hero } makes a lockpick: { $thing }
move-fletch = { $hero } makes: { $ammo }

move-wear = { $hero } takes up: { $thing }
move-put_away = { $hero } puts away: { $slot }
move-drop = { $hero } drops: { $thing }
move-give = { $hero } gives { $taker }: { $thing }
move-pick_up = { $hero } picks up: { $thing }
move-pick_up_all = { $hero } takes everything
move-pick_up_coins = Pick up the coins
move-cast = { $hero } { $has_source ->
        [yes] uses { $source }
       *[no] casts { $spell }
    }{ $has_target ->
        [yes] {" "}on { $target }
       *[no] {""}
    }{ $has_site ->
        [yes] {" "}to go to { $site }
       *[no] {""}
    }

move-charge = Attack
move-back_off = Back away
move-attack = { $hero } attacks { $foe }
move-fight_it_out = { $hero } fights it out
move-hold = { $hero } holds back
move-flee = { $hero } tries to flee
move-change_weapon = { $hero } changes weapons: { $thing }

## Commands, which only a hint has to name.

move-plot = Set out on a course to the { $to }
move-paint = Paint on the map what the party has seen
move-trade = Trade with { $person }: { $goods }
    .buy = buy { $things }
    .sell = sell { $things }
