# Model-made translation.

move-take_ready = Взять готового персонажа
move-pick_race =
    { $has_race ->
        [yes] Набросать персонажа: { $race }
       *[no] Бросить d10 на расу
    }
move-pick_profession =
    { $has_profession ->
        [yes] Взять профессию: { $profession }
       *[no] Начать без профессии
    }
move-raise = { $hero } повышает { FORM($attribute, case: "acc") } на 1
move-train = { $hero } распределяет все очки обычным образом
move-share_evenly = Поделить поровну
move-accept_split = Принять такой делёж
move-take_role = Новый { $role } — { $hero }
move-go_apart = Покинуть отряд и идти в одиночку
move-join_party = Присоединиться к тем, кто здесь
move-wait = Подождать час
move-camp = Спать здесь
move-lodge = Снять ночлег ({ $person })
move-go = Идти дальше
move-step = Идти на { $to }
move-head_for = Держать путь: { $site }
move-go_in = Войти
move-go_to = Перейти: { $to }
move-go_out = Выйти наружу
move-search = { $hero } ищет
move-search_thoroughly = { $hero } ищет тщательно
move-force = { $hero } выламывает замок: { $to }
move-pick_lock = { $hero } вскрывает замок: { $to }
move-turn_key = { $hero } поворачивает ключ: { $to }
move-ask = { $hero }: { $topic }
move-accept_quest = Взять задание: { $quest }
move-hire = Нанять: { $person }
move-dismiss = Уволить: { $person }
move-buy_healing =
    { $hero } платит { $fee } ({ $person }), чтобы вылечить { GENDER($patient) ->
        [unknown] спутника «{ $patient }»
       *[other] { FORM($patient, case: "acc") }
    } на { $life }
move-buy_cure =
    { $hero } платит { $fee } ({ $person }), чтобы избавиться от { $curse ->
        [yes] проклятия
       *[no] яда
    }
move-buy_charge = { $hero } платит { $fee } ({ $person }) за зарядку: { $thing }
move-buy_repair = { $hero } платит { $fee } ({ $person }) за починку: { $thing }
move-buy_lesson = { $hero } платит { $fee } ({ $person }) за урок: { $subject }
move-study = { $hero } учится у спутника: { $craft }
move-mend =
    Починить для { GENDER($hero) ->
        [unknown] персонажа «{ $hero }»
       *[other] { FORM($hero, case: "gen") }
    }: { $thing }
move-bend_pick = { $hero } делает отмычку: { $thing }
move-fletch = { $hero } мастерит: { $ammo }
move-wear = { $hero } берёт: { $thing }
move-put_away = { $hero } убирает: { $slot }
move-drop = { $hero } выбрасывает: { $thing }
move-give =
    { $hero } передаёт { GENDER($taker) ->
        [unknown] персонажу «{ $taker }»
       *[other] { FORM($taker, case: "dat") }
    }: { $thing }
move-pick_up = { $hero } подбирает: { $thing }
move-pick_up_all = { $hero } забирает всё
move-pick_up_coins = Подобрать монеты
move-cast =
    { $hero } { $has_source ->
        [yes] применяет «{ $source }»
       *[no] творит заклинание «{ $spell }»
    }{ $has_target ->
        [yes]
            { " " }на { GENDER($target) ->
                [unknown] цель «{ $target }»
               *[other] { FORM($target, case: "acc") }
            }
       *[no] { "" }
    }{ $has_site ->
        [yes] , место назначения — { $site }
       *[no] { "" }
    }
move-charge = Напасть
move-back_off = Отойти
move-attack =
    { $hero } атакует { GENDER($foe) ->
        [unknown] врага «{ $foe }»
       *[other] { FORM($foe, case: "acc") }
    }
move-fight_it_out = { $hero } бьётся до конца
move-hold = { $hero } выжидает
move-flee = { $hero } пытается бежать
move-change_weapon = { $hero } меняет оружие: { $thing }
move-plot = Взять курс на { $to }
move-paint = Нарисовать на карте то, что видел отряд
move-trade = Сделка ({ $person }): { $goods }
    .buy = купить — { $things }
    .sell = продать — { $things }
