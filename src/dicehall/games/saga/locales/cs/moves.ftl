# Model-made translation.

move-take_ready = Vzít si hotovou postavu
move-pick_race =
    { $has_race ->
        [yes] Naházet postavu: { $race }
       *[no] Hodit k10 na rasu
    }
move-pick_profession =
    { $has_profession ->
        [yes] Zvolit povolání: { $profession }
       *[no] Začít bez povolání
    }
move-raise = { $hero } si zvýší { FORM($attribute, case: "acc") } o 1
move-train = { $hero } rozdělí všechny body obvyklým způsobem
move-share_evenly = Rozdělit rovným dílem
move-accept_split = Přijmout toto rozdělení
move-take_role = Ať je { $hero } { $role }
move-go_apart = Opustit družinu a putovat zvlášť
move-join_party = Přidat se k ostatním, kteří tu jsou
move-wait = Hodinu počkat
move-camp = Přespat tady
move-lodge = Vzít si nocleh ({ $person })
move-go = Cestovat dál
move-step = Jít { $to }
move-head_for = Zamířit k cíli: { $site }
move-go_in = Vejít
move-go_to = Přejít: { $to }
move-go_out = Vyjít ven
move-search = { $hero } hledá
move-search_thoroughly = { $hero } hledá důkladně
move-force = { $hero } vypáčí zámek: { $to }
move-pick_lock = { $hero } vyháčkuje zámek: { $to }
move-turn_key = { $hero } otočí klíčem: { $to }
move-ask = { $hero }: { $topic }
move-accept_quest = Přijmout úkol: { $quest }
move-hire =
    Najmout { GENDER($person) ->
        [unknown] postavu „{ $person }“
       *[other] { FORM($person, case: "acc") }
    }
move-dismiss =
    Propustit { GENDER($person) ->
        [unknown] postavu „{ $person }“
       *[other] { FORM($person, case: "acc") }
    }
move-buy_healing =
    { $hero } zaplatí { $fee } { $fee ->
        [one] minci
        [few] mince
       *[other] mincí
    } za léčení ({ $person }): { $patient } získá { $life } { $life ->
        [one] život
        [few] životy
       *[other] životů
    }
move-buy_cure =
    { $hero } zaplatí { $fee } { $fee ->
        [one] minci
        [few] mince
       *[other] mincí
    } a zbaví se { $curse ->
        [yes] kletby
       *[no] jedu
    } ({ $person })
move-buy_charge =
    { $hero } zaplatí { $fee } { $fee ->
        [one] minci
        [few] mince
       *[other] mincí
    } za dobití ({ $person }): { $thing }
move-buy_repair =
    { $hero } zaplatí { $fee } { $fee ->
        [one] minci
        [few] mince
       *[other] mincí
    } za opravu ({ $person }): { $thing }
move-buy_lesson =
    { $hero } zaplatí { $fee } { $fee ->
        [one] minci
        [few] mince
       *[other] mincí
    } za lekci ({ $person }): { $subject }
move-study = { $hero } se učí od druha: { $craft }
move-mend = { $hero } si dá v družině spravit: { $thing }
move-bend_pick = { $hero } vyrobí šperhák: { $thing }
move-fletch = { $hero } vyrobí: { $ammo }
move-wear = { $hero } začne používat: { $thing }
move-put_away = { $hero } uklidí: { $slot }
move-drop = { $hero } zahodí: { $thing }
move-give = { $hero } dává, { $taker } dostává: { $thing }
move-pick_up = { $hero } sebere: { $thing }
move-pick_up_all = { $hero } bere všechno
move-pick_up_coins = Sebrat mince
move-cast =
    { $hero } { $has_source ->
        [yes] použije předmět { $source }
       *[no] sešle kouzlo { $spell }
    }{ $has_target ->
        [yes] , cíl: { $target }
       *[no] { "" }
    }{ $has_site ->
        [yes] , kam: { $site }
       *[no] { "" }
    }
move-charge = Zaútočit
move-back_off = Couvnout
move-attack =
    { $hero } zaútočí na { GENDER($foe) ->
        [unknown] bytost „{ $foe }“
       *[other] { FORM($foe, case: "acc") }
    }
move-fight_it_out = { $hero } to dobojuje
move-hold = { $hero } vyčká
move-flee = { $hero } zkusí utéct
move-change_weapon = { $hero } vymění zbraň: { $thing }
move-plot = Vydat se směrem { $to }
move-paint = Zakreslit do mapy, co družina viděla
move-trade = Obchod ({ $person }): { $goods }
    .buy = nákup: { $things }
    .sell = prodej: { $things }
