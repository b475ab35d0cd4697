# Model-made translation.

move-take_ready = Weź gotową postać
move-pick_race =
    { $has_race ->
        [yes] Wylosuj postać: { $race }
       *[no] Rzuć k10 na rasę
    }
move-pick_profession =
    { $has_profession ->
        [yes] Wybierz profesję: { $profession }
       *[no] Zacznij bez profesji
    }
move-raise = { $hero } zwiększa { FORM($attribute, case: "acc") } o 1
move-train = { $hero } rozdaje wszystkie punkty w zwykły sposób
move-share_evenly = Podziel po równo
move-accept_split = Przyjmij ten podział
move-take_role = Nowy { $role }: { $hero }
move-go_apart = Opuść drużynę i wędruj osobno
move-join_party = Dołącz do tych, którzy tu są

move-wait = Poczekaj godzinę
move-camp = Śpij tutaj
move-lodge = Wynajmij łóżka ({ $person })
move-go = Ruszaj dalej
move-step = Idź na { $to }
move-head_for = Obierz cel: { $site }
move-go_in = Wejdź do środka
move-go_to = Przejdź: { $to }
move-go_out = Wyjdź na zewnątrz
move-search = { $hero } szuka
move-search_thoroughly = { $hero } szuka dokładnie
move-force = { $hero } wyważa zamek: { $to }
move-pick_lock = { $hero } otwiera zamek wytrychem: { $to }
move-turn_key = { $hero } przekręca klucz: { $to }

move-ask = { $hero }: { $topic }
move-accept_quest = Przyjmij zadanie: { $quest }
move-hire = Najmij: { $person }
move-dismiss = Zwolnij: { $person }
move-buy_healing = { $hero } płaci { $fee }, a { $person } leczy: { $patient } (+{ $life })
move-buy_cure = { $hero } płaci { $fee }, a { $person } { $curse ->
        [yes] zdejmuje klątwę
       *[no] usuwa truciznę
    }
move-buy_charge = { $hero } płaci { $fee }, a { $person } ładuje: { $thing }
move-buy_repair = { $hero } płaci { $fee }, a { $person } naprawia: { $thing }
move-buy_lesson = { $hero } płaci { $fee }, a { $person } daje lekcję: { $subject }
move-study = { $hero } uczy się od towarzysza: { $craft }
move-mend = Napraw: { $thing } ({ $hero })
move-bend_pick = { $hero } przerabia na wytrych: { $thing }
move-fletch = { $hero } wytwarza: { $ammo }

move-wear = { $hero } bierze do użytku: { $thing }
move-put_away = { $hero } chowa: { $slot }
move-drop = { $hero } wyrzuca: { $thing }
move-give = { $hero } daje, { $taker } bierze: { $thing }
move-pick_up = { $hero } podnosi: { $thing }
move-pick_up_all = { $hero } bierze wszystko
move-pick_up_coins = Podnieś monety
move-cast = { $hero } { $has_source ->
        [yes] używa przedmiotu: { $source }
       *[no] rzuca czar { $spell }
    }{ $has_target ->
        [yes] {" "}(cel: { $target })
       *[no] {""}
    }{ $has_site ->
        [yes] {" "}(dokąd: { $site })
       *[no] {""}
    }

move-charge = Atakuj
move-back_off = Wycofaj się
move-attack = { $hero } atakuje { GENDER($foe) ->
        [unknown] wroga ({ $foe })
       *[other] { FORM($foe, case: "acc") }
    }
move-fight_it_out = { $hero } walczy do skutku
move-hold = { $hero } czeka
move-flee = { $hero } próbuje uciec
move-change_weapon = { $hero } zmienia broń: { $thing }

move-plot = Wyrusz w trasę (kierunek: { $to })
move-paint = Namaluj na mapie to, co widziała drużyna
move-trade = Handluj ({ $person }) – { $goods }
    .buy = kup: { $things }
    .sell = sprzedaj: { $things }
