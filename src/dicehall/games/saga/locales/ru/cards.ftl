# What a game master does by clicking a thing, and what comes of it.

start-here = Начать здесь: { $name }
card-about = Кто здесь
card-people = Люди
card-doors = Двери и их замки
card-rooms = Комнаты
card-door = Дверь: { $one } — { $other }
card-foes = Враги для отряда из трёх: { $foes }.
foe-gone = Вне боя
    .fled = бегство
    .yielded = сдача
card-fate = Судьба
    .dead = нет в живых
    .removed = отсутствует

tool-open_here = Изменить это место
    .hint = Его описание, враги, замки, находки, ваша тайная заметка и все, кто здесь.
tool-open_foe = Изменить врага
    .hint = Жизнь и числа, бегство или сдача. Или нажмите на врага.
tool-open_people = Изменить человека
    .hint = Бой, правка, перемещение или удаление. Или нажмите на человека.
tool-open_sites = Изменить место или комнату
    .hint = Любое в этом краю. Или нажмите на него на карте.
tool-open_heroes = Править весь лист
    .hint = Все числа, ремёсла, заклинания и вещи в одной форме.
tool-change_foe = Изменить числа
    .hint = Только этого. При 0 жизни он погибает.
tool-add_foe = Ещё один
    .hint = В бой вступает ещё один такой же.
tool-let_flee = Убегает
    .hint = Ничего не оставляет и не возвращается.
tool-offer_surrender = Сдаётся
    .hint = Игроки соглашаются или бьются дальше.
tool-all_flee = Все убегают
    .hint = Ничего не оставляют и считаются побеждёнными.
tool-all_surrender = Все сдаются
    .hint = { tool-offer_surrender.hint }
tool-end_fight = { tool-call_off_fight }
    .hint = { tool-call_off_fight.hint }
tool-fight_person = Начать бой с этим человеком
    .hint = Под собственным именем. Кто падёт, останется мёртвым.
tool-edit_person = Слова, товары и тайная заметка
    .hint = Всё, что вы не тронете, останется как было.
tool-move_person = Переместить
    .hint = К отряду или в любое место либо комнату.
tool-remove_person = Убрать
    .hint = Человек исчезает, пока вы его не вернёте.
tool-restore_person = Вернуть
    .hint = Живым и на прежнее место.
tool-edit_place = Описание и тайная заметка
    .hint = { tool-edit_person.hint }
tool-edit_room = { tool-edit_place }
    .hint = { tool-edit_person.hint }
tool-post_foes = Враги
    .hint = Кто ждёт здесь отряд из трёх. Другие отряды встретят больше или меньше.
tool-hide_find = Спрятать находку
    .hint = Вещь, монеты или и то и другое, что найдётся при обыске.
tool-remove_find = Убрать находку
    .hint = Ту, что ещё никто не нашёл.
tool-add_room = Добавить комнату рядом
    .hint = С дверью между ними.
tool-add_entrance = Добавить комнаты
    .hint = Первая станет входом. Откройте её, чтобы добавить следующую.
tool-add_door = Добавить дверь
    .hint = В комнату за стеной.
tool-edit_door = Запереть или скрыть
    .hint = Кто видел эту дверь, по-прежнему о ней знает.
tool-edit_chest = Запертый сундук
    .hint = В комнате бывает только один за раз.
tool-remove_chest = Убрать сундук
    .hint = Со всем, что в нём лежит.
tool-edit_sheet = { tool-open_heroes }
    .hint = { tool-edit_person.hint }
tool-hand_over = Передать персонажа другому игроку
    .hint = Насовсем. Кто останется без персонажа, создаст нового.

field-attacks = Атак за раунд
field-note = Тайная заметка, только для вас
field-on_sale = В продаже
field-fights_like = С числами существа
field-foes = Сколько каждого вида
field-on_meeting = Что игроки прочтут при встрече
field-coins = Монеты
field-search_number = При обыске нужно набрать
field-find = Находка
field-side = С какой стороны
field-beyond = Куда ведёт
field-is_locked = Заперта
field-secret_door = Сложность поиска (0: на виду)
field-numbers = Числа
field-crafts = Ремёсла (ступень от 0 до 3)
field-spells = Заклинания
field-things = Вещи
field-new_owner = Кому
field-attribute = Характеристика
field-to_reach = Нужное число
field-asked = Игроки бросают нажатием кнопки
site-kind-place = Место с комнатами

asked-roll_check = Ведущий назначает проверку.
asked-answer_surrender = Враг хочет сдаться.
move-roll_check = Бросить ({ $hero }): { $attribute } { $number }
move-answer_surrender = { $accepted ->
        [yes] Принять сдачу
       *[no] Биться дальше
    }
event-foes_fared = Поворот в бою
    .changed = Ведущий меняет врага: { $foes }.
    .fled = Бегство из боя: { $foes }.
    .pleads = Просьба о пощаде: { $foes }.
    .yielded = Сдача принята: { $foes }.
    .refused = Сдача отвергнута: { $foes }.
event-foe_fell = { $foe } падает замертво.
event-person_went = { $here ->
        [yes] { $name } приходит.
       *[no] { $name } уходит.
    }
event-check_called = Проверка ({ $attribute } { $number }): { $heroes }.
event-spell_written = { $known ->
        [yes] { $hero } теперь знает заклинание: { $spell }.
       *[no] { $hero } больше не знает заклинания: { $spell }.
    }
event-handed_on = { $hero } переходит к другому игроку.

bad-check = `{ $word }` — не проверка; напишите характеристику и число, например `внимательность 12`, а затем, если хотите, `успех/неудача`
foe-is-out = этого врага уже нет в бою
only-one-of-them = этот человек только один; чтобы привести существ, начните бой
person-is-busy = этот человек нанят отрядом или сражается
person-not-here = этого человека нет там, где отряд
fight-is-on = там идёт бой; нажмите на врага, чтобы изменить его
story-needs-foes = от этих врагов зависит сюжет; оставьте одного, и пусть он убежит или сдастся при встрече
no-room-for-more = их не может быть больше, чем { $limit }
no-entrance-here = вход можно добавить только достопримечательности; следующую комнату добавьте рядом с существующей
not-in-one-party = персонаж и игрок должны быть в одном отряде
