# Model-made translation.

map = Карта
summary = { $heroes } · { $room }
goal-sought =
    { $kind ->
        [captive] Ждёт спасения:
       *[other] Цель:
    }
goal-taken =
    { GENDER($hero) ->
        [unknown] Несёт { $hero }:
       *[other] У { FORM($hero, case: "gen") }:
    }
walk-towards = Идти сюда: { $room }
call-waiting = Ждём хода: { $heroes }…
call-town = Попытайте счастья в поселении, а потом нажмите стрелку, чтобы войти.
call-outside = Здесь безопасно. Нажмите стрелку, чтобы войти.
call-cage = Почти! Откройте замок: за ним { $treasure }.
call-no-key = Почти! Но нужен { PHRASE($lock) } ключ.
call-explore = Нажмите стрелку, чтобы выбрать путь.
call-escape = { $hero } несёт то, за чем вы пришли. Теперь к выходу!
call-fight =
    { $split ->
        [yes] { $room }: идёт бой! Нападайте или уходите.
       *[no]
            { $alone ->
                [yes] Монстры! Нападайте или уходите.
               *[no] Монстры! Выберите бойца или уходите.
            }
    }
ask-will-you-guard = { $other } вот-вот потеряет жизнь. { $hero } примет удар на себя?
ask-who-is-mended = { $hero } побеждает. Кого исцелит эта победа?
ask-how-to-feed = Что { $hero } вытянет из души?
ask-who-is-blessed = Дар! Кто освоит новый навык?
ask-which-skill = Чему научится { $hero }?
ask-who-is-healed = Кого лечить?
ask-how-to-cross = Как будете перебираться?
ask-where-to-land = Вы прыгаете через комнату на { $way }. Какой из её выходов выберете?
ask-whom-to-hold = { $hero } задерживает монстров: придётся один раз сразиться.
lives-of = Жизни: { $lives } из { $most }
charges-left = ещё { $count }
followers-left = в строю: { $count }
so-many =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
monster-band =
    { $count ->
        [1] { $name } (сила { $strength })
       *[other] { $name } × { $count } (сила { $strength })
    }
strength = Сила { $strength } · Жизни
needs-combat =
    { $face ->
        [1] без промаха
        [6] попадёт на 6
        [7] не попадёт
       *[other] попадёт на { $face }+
    }
needs-charisma =
    { $face ->
        [1] наверняка
        [6] убедит на 6
        [7] без шансов
       *[other] убедит на { $face }+
    }
lives-change = Жизни: { $lives } → { $left }
tag-dead = Гибель
tag-bot = Бот
    .text = Сам лечит, колдует и учится. Путь и бойца выбираете вы.
tag-apart = Отдельно
tag-holds-fire = Не стреляет
tag-cursed = Проклятие
    .title = Нельзя ни лечить, ни лечиться.
tag-leads =
    { $follower ->
       *[no] Впереди
        [yes]
            { $kind ->
                [soldier] Солдат впереди
                [pet] Питомец впереди
               *[minion] Миньон впереди
            }
    }
notice-snared = { $hero } в путах, пока здесь есть монстры.
notice-unseen = Вас не заметили ({ $hero }): можно ударить первым с +1 или увести всех назад.
notice-obstacle =
    { $name }: чтобы пройти, каждый герой должен выбросить { $difficulty }+ на ловкость, иначе { $falls ->
        [yes] упадёт туда, где ему не понравится
       *[no] потеряет жизнь
    }.
talk-instead = Может, поговорить?
offer = Одна попытка, награда — { $gifts }. Провал ничем не грозит.
lock-needs = Заперто: нужен { PHRASE($lock) } ключ
escapes = Уйти
way-title =
    { $known ->
        [yes] Путь на { $way }: { $room }
       *[no] Путь на { $way }
    }
way-unexplored = Не исследовано
way-treasure = Там то, за чем вы пришли
way-home = Путь к выходу
way-obstacle = Чтобы пройти, нужно { $difficulty }+
way-tracks =
    { $count ->
        [0] Не исследовано, следов нет
       *[other] Следы: { $monsters }
    }
locked = Замок
    .door = проход на { $way }
    .chest = сундук
    .cage = клетка
opener = Открыть
    .key = Отпереть ключом
    .lockpicking = Взломать замок
    .destruction = Разнести замок
move-go =
    { $all ->
       *[yes]
            { $kind ->
                [in] Войти
                [out] Выйти наружу
                [known] На { $way }: { $room }
               *[unknown] Идти на { $way }
            }
        [no]
            { $kind ->
                [in] { $heroes }: войти
                [out] { $heroes }: выйти наружу
                [known] { $heroes }: на { $way } ({ $room })
               *[unknown] { $heroes }: идти на { $way }
            }
    }
move-slip = { $hero } невидимкой уходит на { $way }
move-jump = { $hero } переносит группу через комнату на { $way }
    .short = Перенестись через комнату
move-land =
    { $known ->
        [yes] Приземлиться: { $room }
       *[no] Её выход на { $way }
    }
move-foresee = { $hero } смотрит на { $way } Предсказанием
move-cross =
    { $magic ->
        [yes] { $hero } переносит всех на ту сторону
       *[no] Бросить на ловкость
    }
move-unlock =
    { $hero } { $opener ->
        [key] отпирает
        [lockpicking] взламывает
       *[destruction] вскрывает магией
    } { FORM($what, case: "acc") }
move-fight =
    { $hero } атакует { GENDER($foe) ->
        [unknown] врага «{ $foe }»
       *[other] { FORM($foe, case: "acc") }
    }
move-blast =
    { $hero } бьёт { GENDER($foe) ->
        [unknown] врага «{ $foe }»
       *[other] { FORM($foe, case: "acc") }
    } Уничтожением
move-talk =
    { $hero } уговаривает { GENDER($host) ->
        [unknown] собеседника «{ $host }»
       *[other] { FORM($host, case: "acc") }
    }
move-hypnotise =
    { $hero } гипнотизирует { GENDER($host) ->
        [unknown] собеседника «{ $host }»
       *[other] { FORM($host, case: "acc") }
    }
move-flee = Бежать
    .note = Каждый герой бросает на ловкость, нужно { $need }+. Кто не сумеет, теряет жизнь и отстаёт.
move-retreat = Тихо отойти
    .note = Получится наверняка, но позади мог кто-нибудь объявиться.
move-blink = { $hero } переносит группу прочь из боя
    .short = Перенестись прочь
move-hold = { $hero } задерживает монстров
    .note =
        { $follower ->
            [yes] Погибает, а остальные уходят без броска.
           *[no] Остаётся и сражается один раз; остальные уходят без броска.
        }
move-lead = { $hero } идёт впереди
    .short =
        { $follower ->
           *[no] Идти впереди
            [yes]
                { $kind ->
                    [soldier] Солдата вперёд
                    [pet] Питомца вперёд
                   *[minion] Миньона вперёд
                }
        }
move-part = { $hero } отделяется от группы, чтобы ждать или идти в одиночку
    .short = Отделиться
move-rejoin = { $hero } возвращается в группу
    .short = В группу
move-hold-fire =
    { $hold ->
        [yes] { $hero } перестаёт стрелять
       *[no] { $hero } снова стреляет
    }
    .short =
        { $hold ->
            [yes] Не стрелять
           *[no] Стрелять
        }
move-use-potion =
    { $self ->
        [yes] { $hero } пьёт зелье
       *[no] { $hero } даёт зелье, { $other } пьёт
    }
    .short = Выпить зелье
move-heal =
    { $hero } лечит { GENDER($other) ->
        [unknown] героя «{ $other }»
       *[other] { FORM($other, case: "acc") }
    }
    .short = Пусть лечит { $hero }
move-mend =
    Вылечить { GENDER($other) ->
        [unknown] героя «{ $other }»
       *[other] { FORM($other, case: "acc") }
    }
move-take-healing =
    Вылечить { GENDER($hero) ->
        [unknown] героя «{ $hero }»
       *[other] { FORM($hero, case: "acc") }
    }
move-drink-elixir = { $hero } пьёт эликсир
    .short = Выпить эликсир
move-give =
    { $hero } передаёт { FORM($thing, case: "acc") } { GENDER($other) ->
        [unknown] герою «{ $other }»
       *[other] { FORM($other, case: "dat") }
    }
    .short =
        { GENDER($other) ->
            [unknown] Отдать: { $other }
           *[other] Отдать { FORM($other, case: "dat") }
        }
move-guard = { $hero } принимает удар
move-stand-by = Пусть терпит { $other }
move-bless = { $hero }
move-learn =
    { $level ->
        [1] { $skill }
       *[other] { $skill }, уровень { $level }
    }
move-feed =
    { $life ->
        [yes] Жизнь
       *[no] Заряд: { $skill }
    }
move-give-up = Сдаться
    .note = Больше ничего не остаётся.
    .confirm = Вылазка закончится поражением. Домой вернутся только те, кто снаружи.
    .yes = Да, сдаться
ending-escaped = Победа!
    .text =
        { $heroes } { $count ->
            [1] выходит
           *[other] выходят
        } на дневной свет, а рядом — { $treasure }.
ending-dead = Никто не вернулся
    .text =
        Гаснет последний факел. { $treasure } { GENDER($treasure) ->
            [pl] подождут
           *[other] подождёт
        } где-то во тьме дураков похрабрее.
ending-gave_up = Как-нибудь в другой раз
    .text =
        Отряд сдаётся. { $treasure } { GENDER($treasure) ->
            [pl] достанутся
           *[other] достанется
        } кому-нибудь другому.
fate = Судьба
    .out = На свободе
    .inside = Внутри
    .dead = Гибель
rooms-explored = Исследовано комнат: { $count }
ending-onward = В следующее подземелье
ending-again = Сыграть ещё
ending-show = Показать финал
ending-look = Взглянуть на карту
in-words-here = Здесь: { $names }
