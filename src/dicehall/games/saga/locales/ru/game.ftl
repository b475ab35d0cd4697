# Model-made translation.

game = Странники
    .tagline = Пустая карта, долгая дорога и дракон в её конце. Ведущий прилагается.
    .facts = Кампания · 1–6 игроков · несколько вечеров
    .setup = Выбрать край и отряд
summary = { $heroes } · { $moment }
summary-unmade = Персонажи ещё не созданы
kind = { $race }-{ $profession }
numbered = { $name } { $number }
counted = { $name } ×{ $count }
mount-of = { $mount } ({ $rider })
thing-broken = { $name } (поломка)
thing-patched = { $name } (залатано)
thing-fine = { $name } (улучшено)
coins =
    { $count } { $count ->
        [one] монета
        [few] монеты
       *[many] монет
    }
level = Уровень { $level }
experience = Опыт и сколько нужно до следующего уровня
moment =
    { $small_hours ->
        [yes] Ночь
       *[no] День
    } { $day }, { $time }
span-minutes = { $minutes } мин
span-hours =
    { $hours } ч{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } мин
    }
span-days =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } ч
    }
cell = { $x }, { $y }
bearing-n = север
bearing-ne = северо-восток
bearing-e = восток
bearing-se = юго-восток
bearing-s = юг
bearing-sw = юго-запад
bearing-w = запад
bearing-nw = северо-запад
bearing-here = здесь
room-unseen = неизвестная комната ({ $bearing })
door-to = Дверь на { $bearing }
ground =
    { $terrain }{ $road ->
        [yes] , с дорогой
       *[no] { "" }
    }
terrain-plain = Равнина
terrain-farmland = Пашня
terrain-forest = Лес
terrain-hills = Холмы
terrain-marsh = Болото
terrain-waste = Пустошь
terrain-snow = Снега
terrain-peak = Горы
terrain-lake = Озеро
terrain-river = Река
terrain-sea = Море
danger-0 = безопасно
danger-1 = тихие места
danger-2 = неспокойные места
danger-3 = дикие места
danger-4 = опасные места
danger-5 = гиблые места
attribute-strength = Сила
    .short = Сил
    .about = Удары, выламывание замков, поклажа
attribute-dexterity = Ловкость
    .short = Лов
    .about = Стрельба, вскрытие замков, половина идёт в защиту
attribute-mobility = Подвижность
    .short = Под
    .about = Скорость, броски защиты, бегство
attribute-perception = Внимательность
    .short = Вни
    .about = Поиск и вредоносные заклинания
attribute-life = Жизнь
    .short = Жиз
    .about = Сон её не возвращает
attribute-mags = Маги
    .short = Маги
    .about = Плата за заклинания. Сон их возвращает
attribute-body = Вес
    .short = Вес
    .about = Вычитается из атаки и подвижности
number-attack = Атака
number-defence = Защита
number-defences = Защит за раунд
number-speed = Скорость
number-load = Нагрузка
term-strength = сила
term-dexterity = ловкость
term-mobility = подвижность
term-weapon = оружие
term-body = вес тела
term-load = нагрузка
term-half_dexterity = половина ловкости
term-armour = доспех
term-shield = щит
term-armour_weight = вес доспеха
term-half_bag = половина сумки
role-leader = Предводитель
role-scribe = Писарь
role-cartographer = Картограф
rank-1 = новичок
rank-2 = мастер
rank-3 = грандмастер
healing-born = Лечит
healing-learns = Может научиться лечить
poisoned = Яд: отнимает жизнь, пока его не выведет противоядие или заклинание
cursed = Проклятие: снижает { FORM($attribute, case: "acc") }, пока его не снимут
craft-skinning =
    Снимает шкуру с убитого зверя в { $number } { $number ->
        [one] случае
        [few] случаях
       *[many] случаях
    } из 10.
craft-foraging = +{ $number } к поиску под открытым небом.
craft-repair =
    { $number ->
        [1] Латает вещи до половины прежнего.
        [2] Делает вещи такими, как были.
       *[3] Делает сломанные вещи лучше новых.
    }
craft-locks = +{ $number } к вскрытию замков.
craft-haggling = Цены для всего отряда выгоднее на { $number }%.
craft-scouting = Существа находят отряд на { $number }% реже.
craft-fletching = В лесу делает стрелы или болты, по { $number } за раз.
craft-lore = +{ $number } к ранящим, оглушающим и лечащим заклинаниям.
fact-weapon = сила { $strength }
fact-armour = защита { $strength }
fact-shield = защита { $strength }
fact-tool = +{ $strength } к вскрытию замков
fact-ammo = снаряды: { $ammo }
fact-two-handed = двуручное
fact-charge = маги: { $charge } из { $full }
fact-riding = вдвое быстрее
fact-flying = летает, втрое быстрее
fact-weight = вес { $weight }
spell-facts =
    { $cost } { $cost ->
        [one] маг
        [few] мага
       *[many] магов
    } · { $effect }
effect-harm =
    атакует { $all ->
        [yes] всех врагов
       *[no] врага
    }: внимательность + { $strength }
effect-stun =
    может лишить хода { $all ->
        [yes] всех врагов
       *[no] врага
    } (внимательность + { $strength })
effect-heal =
    лечит { $all ->
        [yes] всех на { $strength }
       *[no] на { $strength }
    }
effect-cure_poison = выводит яд
effect-cure_curse = снимает проклятие
effect-refresh =
    даёт { $strength } { $strength ->
        [one] маг
        [few] мага
       *[many] магов
    }
effect-shield =
    защита +{ $strength } на бой{ $all ->
        [yes] , всем
       *[no] { "" }
    }
effect-might =
    атака +{ $strength } на бой{ $all ->
        [yes] , всем
       *[no] { "" }
    }
effect-vanish = отряд уходит из боя
effect-haste = скорость +{ $strength } до следующего сна
effect-ward = следующий сон безопасен
effect-farsight =
    открывает карту на { $strength } { $strength ->
        [one] клетку
        [few] клетки
       *[many] клеток
    } вокруг
effect-unlock = открывает замки сложностью до { $strength }
effect-mend = чинит сломанную вещь
effect-teleport = в знакомый город или деревню
ending-quest_done = Тут и сказке конец
ending-all_dead = Домой не вернулся никто
ending-out_of_days = Время вышло
ending-retired = Сапоги повешены на гвоздь
