# Model-made translation.

event-opened = { $text }
    .heading = { $title }
event-race_rolled = Кубик выбирает расу: { $race }.
event-attribute_rolled = { $hero } бросает на { FORM($attribute, case: "acc") }: { $total }.
event-joined =
    { $hero } ({ $race }{ $has_profession ->
        [yes] -{ $profession }
       *[no] { "" }
    }) отправляется в путь.
event-renamed = { $was } теперь носит имя { $hero }.
event-appointed = { $hero } теперь { $role }.
event-parted = Отряд разделяется. Дальше своей дорогой: { $heroes }.
event-met = Снова вместе: { $heroes }. Карты объединены.
event-died =
    { $fallen } { $cause ->
        [exhaustion] умирает от истощения
        [poison] умирает от яда
       *[other] погибает
    }.
event-wiped = Не осталось никого. Там, где отряд в последний раз спал спокойно, его журнал подбирают другие.
event-ended =
    { $reason ->
        [quest_done] Великое дело сделано, и краю от этого лучше.
        [all_dead] Пал последний из отряда. Вещи лежат там, где остались.
        [out_of_days] Дни, отведённые на эту кампанию, истекли.
       *[retired] Отряд закрыл журнал и разошёлся по домам.
    }
event-dawned = Занимается день { $day }.
event-travelled =
    Отряд проходит { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    } за { $rounds }.
event-described = С клетки { $cell } видно вот что. { $near }
seen-at = { $what }: { $where }.
event-sighted = Вдали что-то виднеется: { $name }.
event-neared = Впереди — { $name }.
event-revealed = На карте новая отметка: { $name }.
event-arrived =
    { $has_text ->
        [yes] { $text }
       *[no] Перед отрядом { $name }.
    }
event-no_way = Дороги туда не найти.
event-wearied = { $hero } зевает: нужно поспать в ближайшие 8 часов.
event-waited = Проходит час.
event-slept =
    { $has_fee ->
        [yes]
            Отряд платит за ночлег { $fee } { $fee ->
                [one] монету
                [few] монеты
               *[many] монет
            } и спит
       *[no] Отряд спокойно спит
    } { $rounds }.
event-woken = Отряд проспал всего { $rounds }, и что-то его будит. Такой сон не считается.
event-hurt =
    { $hero } теряет { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }{ $cause ->
        [exhaustion] { " " }от истощения: пора спать
        [poison] { " " }от яда и слабеет
       *[other] { "" }
    }.
event-sickened =
    { $hero } теряет { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    } от яда.
event-wage_paid = { $name } получает жалованье: { $wage }.
event-hireling_left =
    { $name } { $unpaid ->
        [yes] не получает платы и уходит
       *[no] отправляется домой
    }.
event-asked =
    { $hero }{ $has_speaker ->
        [yes] { " " }→ { $speaker }
       *[no] { "" }
    }: { $label }
event-answered = { $text }
event-happened = { $text }
event-quest_offered = { $text }
    .heading = Предлагают задание: { $title }
event-quest_taken =
    { $forced ->
        [yes] { $text }
       *[no] Отряд берётся за это.
    }
    .heading = Задание: { $title }
event-lead_found = { $title }: { $text }
event-quest_done = { $ending }
    .heading = Выполнено: { $title }
event-split_proposed = { $hero } предлагает делёж: { $shares }.
share = { $hero } — { $share }
event-split_declined = { $hero } предпочитает делить поровну.
event-gained =
    { $hero } получает { $experience } опыта{ $source ->
        [month] { " " }за месяц в пути
       *[other] { "" }
    }.
event-levelled =
    { $hero } достигает уровня { $level } и может потратить { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
event-raised = { $hero } растёт: { $gains }.
event-traded =
    { $hero } и { $person } заключают сделку.{ $has_bought ->
        [yes] { " " }Куплено: { $bought }.
       *[no] { "" }
    }{ $has_sold ->
        [yes] { " " }Продано: { $sold }.
       *[no] { "" }
    }
    .cost =
        { $gain ->
            [yes] Получено монет
           *[no] Уплачено монет
        }: { $cost }.
event-hired =
    { $name } идёт с отрядом за { $wage } { $wage ->
        [one] монету
        [few] монеты
       *[many] монет
    } в день.
event-learned =
    { $hero } { $lesson ->
        [craft]
            теперь { $rank ->
                [1] новичок
                [2] мастер
               *[3] грандмастер
            } в ремесле «{ $name }»
        [profession] осваивает профессию: { $name }
       *[spell] выучивает заклинание «{ $name }»
    }.
event-paid =
    { $count ->
        [0] Отряд платит
        [1] { $payers } платит
       *[other] { $payers } платят
    } { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.
event-earned =
    Отряд делит между собой { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.
event-got =
    { $has_hero ->
        [yes] { $hero } получает
       *[no] Отряд получает
    }: { $name }{ $broken ->
        [yes] { " " }(поломка)
       *[no] { "" }
    }.
event-left_lying = Места ни у кого нет, и на земле остаётся: { $name }.
event-handed_over = Отряд отдаёт: { $name }.
event-gave =
    { $hero } передаёт { GENDER($taker) ->
        [unknown] персонажу «{ $taker }»
       *[other] { FORM($taker, case: "dat") }
    }{ $has_name ->
        [yes] : { $name }
       *[no] { " " }монеты: { $count }
    }.
event-dropped = { $hero } выбрасывает: { $name }.
event-equipped =
    { $hero } { $worn ->
        [yes] берёт
       *[no] убирает
    }: { $name }.
event-broke =
    У { GENDER($hero) ->
        [unknown] персонажа «{ $hero }»
       *[other] { FORM($hero, case: "gen") }
    } поломка: { $name }.
event-repaired =
    { $hero } получает из починки: { $name }. Вещь { $grade ->
        [patched] кое-как залатана
        [fine] лучше новой
       *[sound] как новая
    }.
event-recharged =
    { $hero } получает обратно: { $name }. Внутри снова { $charge } { $charge ->
        [one] маг
        [few] мага
       *[many] магов
    }.
event-made = { $hero } мастерит: { $name }.
event-entered = { $text }
event-returned = Отряд возвращается: { $name }.
event-came_out = Отряд выходит наружу. Позади — { $name }.
event-searched = { $hero } ищет, результат — { $total }.
event-found_nothing = Ничего не находится.
event-searched_thoroughly = { $hero } обшаривает каждый угол, результат — { $total }.
event-teleported = Мир мерцает, и отряд уже { $has_site ->
        [yes] в другом месте: { $site }
       *[no] где-то ещё
    }.
event-found_door = Здесь потайная дверь.
event-lock_tried =
    { $hero } { $passed ->
        [yes]
            { $forced ->
                [yes] выламывает
               *[no] вскрывает
            }
       *[no]
            { $forced ->
                [yes] не может выломать
               *[no] не может вскрыть
            }
    } замок.
event-unlocked =
    { $has_key ->
        [yes] Замок открыт. Помогает вот что: { $key }.
       *[no] Замок открыт.
    }
event-jammed = Замок заклинило. Теперь его можно только вскрыть.
event-trap_tried =
    { $has_name ->
        [yes] { $name }:{ " " }
       *[no] { "" }
    }{ $hero } { $trap }
trap-result = { $result } ({ $trap }).
    .rescue =
        { $passed ->
            [yes] выручает
           *[no] не удерживает
        }
    .plain =
        { $passed ->
            [yes] успех
           *[no] неудача
        }
event-hanging = { $hero } повисает, и { $rescuer } бросается на помощь.
event-confronted = { $text }
event-attacked = Бой: { $foes }.
event-initiative_rolled = { $hero } бросает на инициативу.
event-sides_set =
    { $party_first ->
        [yes]
            Отряд бьёт первым{ $volley ->
                [yes] , с бесплатным залпом
               *[no] { "" }
            }.
       *[no] Первыми бьют враги.
    }
event-round_began = Раунд { $round }.
event-took_wing = { $name } взлетает. Теперь достанут только выстрелы и заклинания.
event-struck =
    { $by } ({ $has_weapon ->
        [yes] { $weapon }
       *[no] голые руки
    }) { $wound ->
        [0]
            не может ранить { GENDER($at) ->
                [unknown] цель «{ $at }»
               *[other] { FORM($at, case: "acc") }
            }
       *[other]
            { $stuns ->
                [yes]
                    оглушает { GENDER($at) ->
                        [unknown] цель «{ $at }»
                       *[other] { FORM($at, case: "acc") }
                    }
               *[no]
                    ранит { GENDER($at) ->
                        [unknown] цель «{ $at }»
                       *[other] { FORM($at, case: "acc") }
                    } на { $wound }
            }
    }.
event-dazed = { $dazed } пропускает ход.
event-held = { $hero } выжидает.
event-flee_tried =
    { $hero } { $passed ->
        [yes] уносит ноги
       *[no] не может убежать
    }.
event-endangered = { $hero } в опасности. Пора снова выбирать.
event-won = Бой выигран. { $text }
event-retreated = Отряд отрывается от врага.
event-poisoned = { $hero } получает дозу яда.
event-cursed =
    Проклятие подтачивает { FORM($attribute, case: "acc") } { GENDER($hero) ->
        [unknown] персонажа «{ $hero }»
       *[other] { FORM($hero, case: "gen") }
    }.
event-used =
    { $hero } { $has_source ->
        [yes] применяет: { $source }
       *[no] творит заклинание «{ $spell }»
    }.
event-healed =
    { $patient } восстанавливает { $amount } { $amount ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }.
event-cured =
    { $hero } избавляется от { $curse ->
        [yes] проклятия
       *[no] яда
    }.
event-refreshed =
    { $hero } восстанавливает { $amount } { $amount ->
        [one] маг
        [few] мага
       *[many] магов
    }.
event-secretly_tried = Втайне: { $hero } { $trap }
event-lock_set = { $name }: замок прочностью { $strength } и сложностью { $resistance }.
event-coins_changed =
    { $hero } { $gained ->
        [yes] получает
       *[no] теряет
    } { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.
event-corrected =
    Ведущий правит лист { GENDER($hero) ->
        [unknown] персонажа «{ $hero }»
       *[other] { FORM($hero, case: "gen") }
    }. { $number }: { $value }.
event-moved = Отряд оказывается на клетке { $cell }.
event-time_passed = Проходит время: { $rounds }.
event-charted =
    Местность вокруг клетки { $cell } { $hidden ->
        [yes] пропадает с карты отряда
       *[no] появляется на карте отряда
    }.
event-shop_opened = { $name } выкладывает товар.
event-written = Вписано в кампанию, видно только ведущему: { $name }
event-reshaped = Местность на клетке { $cell } незаметно изменена.
event-seat_opened = Есть место для нового спутника уровня { $level }.
event-rostered =
    { $has_heroes ->
        [yes] { $heroes }
       *[no] Игрок
    }: { $how ->
        [safe] пока в стороне, в полной безопасности
        [tagging] следом за отрядом
        [lent] пока в руках другого игрока
        [back] снова с отрядом
       *[retired] домой, и насовсем
    }.
event-quest_missed = Это задание раньше выполнили другие: { $title }.
event-forestalled = Другой отряд побывал здесь раньше и получил всё, что могли дать.
