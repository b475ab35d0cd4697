# Model-made translation.

builder-gm = Я ведущий.
    .text = Вы видите всё подземелье, принимаете решения и можете импровизировать. Героями с пометкой «Вы» тоже управляете вы.
call-gm = Ждём хода: { $heroes }. Фиолетовое игрокам неизвестно.
call-ruling = Решать вам.
call-rolling = Бросают кубик…
room-forgotten = уже забытая комната
passage-option = { $one } — { $other }
beast-option =
    { $lives ->
        [1] { $name } · сила { $strength }
        [one] { $name } · сила { $strength }, { $lives } жизнь
        [few] { $name } · сила { $strength }, { $lives } жизни
       *[many] { $name } · сила { $strength }, { $lives } жизней
    }
a-life = Жизнь
example-monster = Мимик
example-lock = железный
way-secret =
    { $found ->
        [yes] Потайной, найден
       *[no] Потайной: найдут на { $difficulty }+
    }
ruling-wanderers = Случайные стычки
    .ask = { $room }: герои вернулись, на кубике { $face }. Кто сюда забрёл?
ruling-boon = Дар за тяжёлый бой
    .ask = { $room }: бой был тяжёлым. Положен ли за него дар?
answer-nothing = Никто
move-send-wanderers = { $monsters }
move-reward =
    { $boon ->
        [yes] Дар
       *[no] Без дара
    }
roll-combat = на сражение
roll-agility = на ловкость
roll-perception = на внимательность
roll-charisma = на харизму
roll-stealth = на скрытность
roll-wanderers = на случайную стычку
tool-start_fight = Начать бой
    .short = Бой
    .hint = Нападают монстры из бестиария. Комнату можно выбрать щелчком по карте.
tool-invent_fight = Придумать монстра
    .hint = Начните бой со своим созданием или оставьте его ждать в неизвестной игрокам комнате.
tool-call_check = Назначить проверку
    .short = Проверка
    .hint = Каждый герой бросает против заданного числа, открыто или тайно.
tool-end_fight = Прекратить бой
    .hint = Монстры в комнате бегут или сдаются.
tool-prepare_fight = Подготовить встречу
    .hint = Монстры ждут в комнате, которой игроки ещё не видели.
tool-grant = Что-нибудь дать
    .hint = Жизнь, дар, зелье, эликсир, оберег или ключ.
tool-confiscate = Что-нибудь отнять
    .hint = Герой теряет жизнь или одну из своих вещей.
tool-correct = Исправить число
    .hint = Жизни, последователи или заряды на листе героя.
tool-set_skill = Задать уровень навыка
    .hint = Научите навыку или заберите дар. На уровне 0 навык пропадает.
tool-bring_in = Ввести нового героя
    .hint = Замена погибшему. Навыки выбирает его игрок.
tool-relocate = Переместить героев
    .hint = Герой или группа попадает в любую комнату, к её ловушке и монстрам.
tool-set_lock = Запереть проход
    .hint = Для двери понадобится ключ с этим названием, отмычка или Уничтожение.
tool-open_lock = Открыть замок
    .hint = Отоприте дверь в проходе.
tool-reveal_room = Показать комнату
    .hint = Она появится на карте игроков, как от Предсказания.
tool-hide_room = Скрыть комнату
    .hint = Уберите с карты игроков комнату, куда никто не входил.
tool-reveal_passage = Показать потайной ход
    .hint = Он откроется с обеих сторон.
tool-hide_passage = Скрыть потайной ход
    .hint = Стена снова сомкнётся.
tool-describe_room = Описать комнату
    .hint = Измените название или текст неизвестной игрокам комнаты. Пустые поля ничего не меняют.
tool-set_trap = Поставить ловушку
    .hint = В неизвестной игрокам комнате, вместо прежней, если она была.
tool-place_find = Подложить находку
    .hint = Оставьте вещь или дар в неизвестной игрокам комнате.
tool-empty_room = Очистить комнату
    .hint = Уберите из неизвестной игрокам комнаты монстров, ловушку или находки.
tool-add_room = Добавить комнату
    .hint = Новая комната, связанная с другой обычным или потайным ходом.
field-room = Комната
field-joined = С чем соединить
field-passage = Проход
field-monster = Монстр
field-count = Сколько
field-name = Название
field-description = Что там увидят герои
field-strength = Сила
field-lives = Жизни
field-kind = Проверка
    .combat = Сражение
    .agility = Ловкость
    .perception = Внимательность
    .charisma = Харизма
field-difficulty = Сложность
field-hero = Герой
field-heroes = Кто
field-failure = Кто провалит
    .nothing = Ничего не теряет
    .wound = Теряет жизнь
    .snare = Попадает в путы (в бою)
field-finds = Кто пройдёт, получит
field-secret = Тайно: игроки увидят только последствия
field-secret-way = Сложность поиска, если ход потайной
field-thing = Что
field-number = Число
    .lives = Жизни
    .max_lives = Максимум жизней
    .followers = Последователи
    .charges = Заряды навыка «{ $skill }»
field-value = Новое значение
field-skill = Навык
field-level = Уровень
field-look = Облик и класс
field-fallen = Вместо кого
field-beside = Рядом с кем появится
field-picks = Очки навыков
field-lock = Название ключа
field-effect = Ловушка
    .wound = Отнимает жизнь
    .snare = Опутывает
field-part = Убрать
    .monsters = Монстров
    .trap = Ловушку
    .finds = Находки
story-only-you = Об этом знает только ведущий.
story-sent =
    { $waiting ->
        [yes] { $room } — здесь ждёт засада: { $monsters }.
       *[no] { $room } — сюда врываются монстры: { $monsters }!
    }
story-checked =
    { $check }: { $hero } { $passed ->
        [yes] проходит
       *[no] проваливает
    } проверку.
story-confiscated = { $hero } теряет { $thing }.
story-corrected =
    Ведущий правит лист { GENDER($hero) ->
        [unknown] героя «{ $hero }»
       *[other] { FORM($hero, case: "gen") }
    }. { $what }: { $was } → { $now }.
story-skill-set =
    { $level ->
        [0] { $hero } теряет навык «{ $skill }».
       *[other] { $hero } теперь владеет навыком «{ $skill }» на уровне { $level }.
    }
story-recruited =
    { $hero } вступает в отряд вместо { GENDER($other) ->
        [unknown] героя «{ $other }»
       *[other] { FORM($other, case: "gen") }
    }.
story-room = Комната
    .revealed = Взору отряда открывается: { $room }.
    .hidden = Комната «{ $room }» снова убрана с карты игроков.
    .described = У комнаты «{ $room }» новое описание.
    .trapped = В комнате «{ $room }» поставлена ловушка.
    .stocked = В комнате «{ $room }» оставлена находка.
    .emptied = Из комнаты «{ $room }» кое-что убрано.
    .added = В подземелье добавлена комната «{ $room }».
    .calmed = { $room }: монстров здесь больше нет.
story-way = Проход
    .locked = { $room }: путь на { $way } заперт, нужен { PHRASE($lock) } ключ.
    .opened = { $room }: путь на { $way } отперт.
    .revealed = { $room }: открывается ход на { $way }.
    .hidden = { $room }: ход на { $way } бесследно закрывается.
book-as-written = Комнаты описаны как в исходном тексте, с вашими правками. Что в них осталось, видно на карте.
book-room = Комната
    .entered = посещена
    .seen = видели, но не входили
    .unknown = игрокам неизвестна
book-trap =
    { $name }: заметят на { $difficulty }+, иначе { $effect ->
        [snare] идущий впереди попадает в путы
       *[wound] минус жизнь
    }.
book-obstacle =
    { $name }: пройдут на { $difficulty }+, иначе { $falls ->
        [yes] герой падает в комнату «{ $room }»
       *[no] минус жизнь
    }.
book-parley =
    Если убедить { GENDER($host) ->
        [unknown] собеседника «{ $host }»
       *[other] { FORM($host, case: "acc") }
    } на { $difficulty }+, награда — { $gifts }.
book-finds = Здесь лежит: { $things }
book-cache = В тайнике (найдут на { $difficulty }+): { $things }
book-treasure = Сокровище: { $name }
book-ending = Если они победят
question-is-open = есть вопрос без ответа; это можно будет сделать после него
outside-is-safe = снаружи безопасно, и там ничего не меняется; выберите комнату
room-is-full = монстров в комнате может быть не больше { $limit }
room-is-seen = игроки уже видели эту комнату
no-fight-there = там нет монстров, о которых знают игроки
snare-is-idle = путы держат одного героя и только пока в комнате есть монстры
hero-is-dead = { $name } уже на том свете
same-name-and-look = имя { $name } и этот облик уже есть у другого героя; измените одно или другое
hero-lives = { $name } ещё в живых
hero-is-whole = { $name } в полном здравии; чтобы дать больше, исправьте максимум жизней
nothing-to-learn = { $name } уже владеет всеми навыками
not-carried = { $name } такого не носит
not-on-sheet =
    на листе { GENDER($name) ->
        [unknown] героя «{ $name }»
       *[other] { FORM($name, case: "gen") }
    } нет такой графы
roster-is-full = героев в одной вылазке, живых и мёртвых, не больше { $limit }
already-there = они уже там
cannot-hide-room = скрыть можно только комнату, которую игроки видели, но не посещали
cannot-hide-passage = скрыть можно только найденный потайной ход
passage-is-plain = этот проход не потайной
not-locked = этот проход не заперт
nothing-to-remove = в этой комнате такого нет
