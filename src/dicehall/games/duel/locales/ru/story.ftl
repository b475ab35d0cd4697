# Model-made translation.

told-dealt = Руны розданы, по пятнадцать каждой стороне.
told-hand-shown = { $side } показывает руны, которыми никого не ранить ({ $runes }), и просит пересдачу.
told-arranged = { $side } распределяет руны.
told-first = { $side } выигрывает жребий и начинает.
told-turn = Раунд { $round }: { $side }
told-power-income = { $side } получает 1 ману.
told-power-source = { $side } черпает 1 ману из Источника.
told-power-fountain =
    { $side } черпает { $amount } { $amount ->
        [one] ману
        [few] маны
       *[many] маны
    } из Фонтана.
told-power-ring =
    { $sign ->
        [gain]
            Кольцо даёт { FORM($side, case: "dat") } { $amount } { $amount ->
                [one] ману
                [few] маны
               *[many] маны
            }.
        [loss]
            Кольцо вытягивает у { FORM($side, case: "gen") } { $amount } { $amount ->
                [one] ману
                [few] маны
               *[many] маны
            }.
       *[none] Кольцо ничего не даёт { FORM($side, case: "dat") }.
    }
told-power-curse =
    { $amount ->
        [0] Проклятие выясняет, что у { FORM($side, case: "gen") } нечего отнять.
        [one] Проклятие отнимает у { FORM($side, case: "gen") } { $amount } ману!
        [few] Проклятие отнимает у { FORM($side, case: "gen") } { $amount } маны!
       *[many] Проклятие отнимает у { FORM($side, case: "gen") } { $amount } маны!
    }
told-upkeep = { $side } платит 1 ману за { FORM($piece, case: "acc") }.
told-walked = { $piece } переходит на клетку «{ $field }».
told-wall-tried = { $piece } испытывает Стену. Настоящая.
deed-cast =
    { $aim ->
        [piece] { $actor } колдует на { FORM($target, case: "acc") }: { $spell }.
        [item] { $actor } колдует на { FORM($target, case: "acc") }: { $spell } ({ $item }).
        [field] { $actor } колдует на клетку «{ $target }»: { $spell }.
        [deed] { $actor } отвечает: { $spell }.
       *[none] { $actor } колдует: { $spell }.
    }
deed-release =
    { $actor } выпускает заклинание «{ $spell }»{ $aim ->
        [piece] { " " }в { FORM($target, case: "acc") }
        [item] { " " }в { FORM($target, case: "acc") } ({ $item })
        [field] { " " }на клетку «{ $target }»
       *[none] { "" }
    }.
deed-bout = { $actor } нападает на { FORM($target, case: "acc") }.
deed-orb_throw = { $actor } направляет Сферу на { FORM($target, case: "acc") }.
deed-powder_throw = { $actor } тянется за Порошком, чтобы ослепить { FORM($target, case: "acc") }.
deed-search = { $actor } начинает обыскивать клетку «{ $field }».
deed-leave = { $actor } направляется к выходу.
told-lapsed =
    { $deed ->
        [casting] { $actor } уже не может сотворить заклинание «{ $spell }».
        [bout] Нападение { FORM($actor, case: "gen") } срывается.
        [searching] Поиски { FORM($actor, case: "gen") } срываются.
        [leaving] { $actor } всё-таки не может уйти.
       *[other] Бросок { FORM($actor, case: "gen") } срывается.
    }
told-magic =
    { $works ->
        [yes] Заклинание { FORM($caster, case: "gen") } срабатывает.
       *[no] { $caster } путается в заклинании.
    }
told-reflected = { $piece } отражает заклинание { FORM($caster, case: "gen") } «{ $spell }»!
told-countered = { $piece } отменяет заклинание { FORM($caster, case: "gen") } «{ $spell }».
told-trap = { $victim } попадает в ловушку { FORM($caster, case: "gen") }!
told-struck = Заклинание «{ $spell }» летит в { FORM($victim, case: "acc") }.
told-fireball = На клетке «{ $field }» взрывается огненный шар.
told-lured = Огненный шар сворачивает к { FORM($piece, case: "dat") } и взрывается на клетке «{ $field }».
told-fizzled = Заклинание «{ $spell }» не действует на { FORM($victim, case: "acc") }.
told-ward = Защита спасает { FORM($piece, case: "acc") } и исчезает.
told-hold = Этому мешает Удержание, наложенное на { FORM($piece, case: "acc") }.
told-fire_armour = Огненный доспех спасает { FORM($piece, case: "acc") }.
told-talisman =
    { $spared ->
        [yes] Талисман спасает { FORM($piece, case: "acc") }.
       *[no] Талисману нужно было 5 или 6, и он подводит { FORM($piece, case: "acc") }.
    }
told-dispel =
    { $spared ->
        [yes] Зверь рассеивает заклинание.
       *[no] Зверю нужно было не меньше 4, и рассеять заклинание не удаётся.
    }
told-golem =
    { $spared ->
        [yes] Голем идёт трещинами, но стоит.
       *[no] Голем рассыпается.
    }
told-bout =
    { $result ->
        [won] { $attacker } одолевает { FORM($defender, case: "acc") }.
        [lost] { $attacker } уступает { FORM($defender, case: "dat") }.
        [missed] { $attacker } не может достать { FORM($defender, case: "acc") }.
       *[tied] { $attacker } и { $defender } бьются на равных.
    }
told-bout-speared =
    { $result ->
        [won] У { FORM($attacker, case: "gen") } Копьё, так что { $defender } проигрывает при любом броске.
       *[lost] У { FORM($defender, case: "gen") } Копьё, так что { $attacker } проигрывает при любом броске.
    }
told-wounded =
    { $cause ->
        [pitfall]
            Волчья яма отнимает у { FORM($piece, case: "gen") } { $loss } { $loss ->
                [one] Жизнь
                [few] Жизни
               *[many] Жизней
            }, остаётся { $life }.
        [spear]
            Копьё отнимает у { FORM($piece, case: "gen") } { $loss } { $loss ->
                [one] Жизнь
                [few] Жизни
               *[many] Жизней
            }, остаётся { $life }.
        [orb]
            Сфера отнимает у { FORM($piece, case: "gen") } { $loss } { $loss ->
                [one] Жизнь
                [few] Жизни
               *[many] Жизней
            }, остаётся { $life }.
        [fire] { $piece } получает ожог, Жизнь падает до { $life }.
       *[other] { $piece } получает рану, Жизнь падает до { $life }.
    }
told-healed =
    { $cause ->
        [elixir]
            { $piece } пьёт Эликсир и получает { $gain } { $gain ->
                [one] Жизнь
                [few] Жизни
               *[many] Жизней
            }.
        [water_of_life] { $piece } пьёт Живую воду, и ран как не бывало.
       *[spell]
            { $piece } получает { $gain } { $gain ->
                [one] Жизнь
                [few] Жизни
               *[many] Жизней
            }, теперь их { $life }.
    }
told-fell =
    { $who ->
        [mage] { $piece } падает и выбывает из дуэли.
        [beast] Зверь повержен!
       *[monster] { $piece } уничтожен.
    }
told-appeared = На клетке «{ $field }» появляется { $piece }. Он на стороне { FORM($side, case: "gen") }.
told-beast =
    { $cause ->
        [found] На клетке «{ $field }» просыпается Зверь!
       *[clock] Шумели слишком долго. На клетке «{ $field }» просыпается Зверь!
    }
    .aside = Он охотится на того, кто ближе. Чтобы победить, убейте его, в одиночку или в союзе, либо доведите своего Мастера до выхода.
told-pulled = { FORM($piece, case: "acc") } утягивает на клетку «{ $field }».
told-turned = { FORM($piece, case: "acc") } утягивает на клетку «{ $field }», и теперь он служит { FORM($side, case: "dat") }.
told-lasts-ward = На { FORM($piece, case: "acc") } ложится оберег.
told-lasts-parry = Вокруг { FORM($piece, case: "gen") } встаёт защита.
told-lasts-hold =
    { $subject ->
        [life] Один ход никакое заклинание не изменит Жизнь { FORM($piece, case: "gen") }.
        [rune] Один ход { $piece } не сможет пользоваться рунами.
        [item] Один ход предметы { FORM($piece, case: "gen") } не будут действовать.
       *[other] { $piece } на один ход прирастает к месту.
    }
told-lasts-lure = Следующий огненный шар { FORM($piece, case: "gen") } полетит к { FORM($caster, case: "dat") }.
told-lasts-monster = Он останется, пока { $side } платит по 1 мане за ход.
told-lasts-wall = На клетке «{ $field }» вырастает Стена. Она сомкнётся, когда клетка опустеет.
told-lasts-blaze = Клетку «{ $field }» заливает призрачное марево.
told-lasts-suspended = { $caster } держит заклинание наготове.
told-lasts-trap = На клетке «{ $field }» ждёт ловушка.
told-exposed =
    { $form ->
        [wall] Стена оказывается иллюзией и исчезает.
       *[monster] { $what } оказывается иллюзией и исчезает.
    }
told-vanished =
    { $fate ->
        [unpaid] { $what } не получает платы и исчезает.
        [dismissed] { $what } отпущен.
       *[other] { $what } исчезает вместе с заклинанием, которое его держало.
    }
told-ended =
    { $what }: { $fate ->
        [dismissed] чары сняты
        [expired] чары иссякают
       *[other] чары развеиваются
    }.
told-dazzled = Марево останавливает { FORM($piece, case: "acc") }, отнимает действие и гаснет.
told-searched = Находки { FORM($piece, case: "gen") }: { $things }.
told-took = { $piece } забирает { FORM($thing, case: "acc") }.
told-feature = { $thing } остаётся здесь насовсем.
told-lair = Логово пусто.
told-monster-rolled =
    { $real ->
        [yes] Это вовсе не руна «{ $rune }». Он настоящий!
       *[no] Руна «{ $rune }» — всего лишь руна. На 5 или 6 она бы ожила.
    }
told-item-used = { $piece } применяет { FORM($item, case: "acc") } против { FORM($victim, case: "gen") }.
told-rune-lost = { $holder } теряет { FORM($thing, case: "acc") }.
told-given = { $holder } отдаёт { FORM($thing, case: "acc") } { FORM($taker, case: "dat") }.
told-taken = { $taker } забирает у { FORM($holder, case: "gen") } { FORM($thing, case: "acc") }.
told-beast-stayed =
    { $cause ->
        [held] Зверя держат чары.
       *[walled_off] Зверю ни до кого не добраться, и он стоит на месте.
    }
told-beast-chose =
    { $near ->
        [yes] Зверь выбирает заклинание «{ $spell }».
       *[no] Зверь выбирает заклинание «{ $spell }», но все слишком далеко.
    }
told-offered = { $side } предлагает союз против Зверя.
told-answered =
    { $accepted ->
        [yes] { $side } согласен. Спор подождёт.
       *[no] { $side } отказывается.
    }
told-escaped = { $side } покидает библиотеку вместе со всеми своими.
