# Model-made translation.

summary =
    { $round ->
        [0] Раздача рун
       *[other] Раунд { $round }: Жизнь Склеротикуса — { $blue }, Раптуса — { $crimson }
    }
round = Раунд { $round }
beast-asleep =
    { $round ->
        [0] Зверь спит
       *[other] Зверь спит, самое большее до раунда { $round }
    }
beast-hunts = Добыча Зверя: { $prey }
beast-walled-off = Зверю ни до кого не добраться
allied = Союз
options = Настройки
you = ваша мана
power = мана
    .about = Маной платят за заклинания. Её возвращают только Источник, Фонтан и Кольцо.
power-count = мана: { $count }
life-of = Жизнь: { $life } из { $full }
    .skill = Жизнь { $life } — это мастерство монстра в бою. Гибнет он от первой раны.
magic-of = Магия: заклинание сработает, если выпадет не больше { $magic }
hidden-runes =
    Держит { $count } { $count ->
        [one] скрытую руну
        [few] скрытые руны
       *[many] скрытых рун
    }.
gone-fallen = вне игры
gone-escaped = на воле
copies = ×{ $count }
turn-of = Ход { FORM($side, case: "gen") }
before-turns = Подготовка
phase-1 = Мана
    .about = Из Источника, Фонтана или Кольца. Затем заплатите за своих монстров.
phase-2 = Движение
    .about = До двух фигур, каждая до двух клеток. Прошедшая две клетки не действует.
phase-3 = Действия
    .about = Каждая фигура может объявить одно нападение, заклинание или поиск.
phase-4 = Ответ
    .about = Тот, на кого напали, может колдовать в свою защиту.
phase-5 = Исход
    .about = Кубики решают судьбу ответов, затем заклинаний, боёв и поисков.
phase-6 = Снятие
    .about = Снимите длительные заклинания; маги на одной клетке могут обменяться рунами и предметами.
call-over = Дуэль окончена
call-rolling = Бросают кубик…
call-handing_out = Распределите свои руны.
    .other = { $side } распределяет руны…
call-upkeep = Заплатите за монстра или отпустите его.
    .other = { $side } решает, оставить ли монстра…
call-moving =
    { $moved ->
        [0] Ваш ход. Выберите фигуру, затем подсвеченную клетку.
       *[other] Можно передвинуть ещё одну фигуру.
    }
    .other = { $side } двигает фигуры…
call-interjecting = Соперник передвинулся. Выпустить отложенное заклинание?
    .other = { $side } может выпустить отложенное заклинание…
call-acting = Колдуйте, нападайте или ищите, затем закончите ход.
    .other = { $side } выбирает действия…
call-assisting = Можно присоединиться к нападению на Зверя.
    .other = { $side } может присоединиться к нападению на Зверя…
call-answering = На вас напали! Ответьте или примите удар.
    .other = { $side } может ответить…
call-answered = Ваш ответ готов.
call-robbing = Выберите, что забрать.
    .other = { $side } выбирает, что забрать…
call-tidying = Обменяйтесь или снимите чары, затем закончите ход.
    .other = { $side } заканчивает ход…
call-courted = Соперник предлагает союз.
    .other = { $side } обдумывает предложение…
ask-upkeep = Содержание
    .hint = Призванный монстр служит, пока вы платите по 1 мане за ход.
ask-interjecting = Ваше отложенное заклинание
    .hint =
        { $count ->
            [0] Ему ни до кого не достать. Вас всё равно спрашивают, чтобы соперник ни о чём не догадался.
           *[other] Выпускается бесплатно и без броска.
        }
ask-answering = Ваши ответы
    .hint =
        { $count ->
            [0] Ответить нечем. Вас всё равно спрашивают, чтобы соперник этого не понял.
           *[other] Каждый маг может ответить один раз, и ответы разыгрываются первыми.
        }
ask-robbing = Ваша добыча
    .hint = Возьмите что-то одно.
ask-courted = Объединиться против Зверя?
    .hint = Союзники не могут вредить друг другу и нападают на Зверя вместе. Если он погибнет, победите оба. Передумать будет нельзя.
deeds-announced = Объявлено
deeds-coming = Угрозы
deed-modifier =
    { $ahead ->
        [yes] Численный перевес: +{ $modifier } к броску
       *[no] В меньшинстве: −{ $modifier } к броску
    }
status-fresh = Только что появился и ждёт следующего хода.
status-spent = В этом раунде действий не осталось.
status-far = После такого перехода действовать в этом ходу нельзя.
status-moved = Переход сделан, действовать ещё можно.
status-search = Может поискать здесь, когда вы закончите движение.
status-attack = Может напасть здесь, когда вы закончите движение.
status-leave = Может покинуть здесь библиотеку, когда вы закончите движение.
escaped = Вы сбежали
    .hint =
        { $allied ->
            [yes] Вы победите, если только { $rival } тоже не уйдёт, причём целее вас. Если Зверь будет убит, победите оба.
           *[no] Вы победите, если только { $rival } не убьёт Зверя или не уйдёт целее вас.
        }
    .skip = Сразу к итогу
walk-acts = сможет действовать
walk-far = действовать не сможет
walk-list = списком
hazard-wall = Стена: попытка стоит 1 Жизнь
hazard-trap = здесь ловушка
hazard-blaze = марево: отнимет действие
hazard-pitfall = Волчья яма: от 1 до 3 Жизней
give-to = Нажмите ниже на то, что хотите отдать. Сейчас у { FORM($taker, case: "gen") }:
bout-odds = { $ours } против { $theirs }
    .spear = Копьё в любом случае отнимет у { FORM($piece, case: "gen") } 1 Жизнь.
    .speared = Против Копья { $piece } проиграет при любом броске.
price =
    Стоит { $cost } { $cost ->
        [one] ману
        [few] маны
       *[many] маны
    }.
composer = Руны
    .hint = Чтобы составить заклинание, выберите действие (квадрат) и цель (круг).
    .no-spell = Из этих рун заклинания не выходит. Поищите ещё или обменяйтесь с другом.
    .after-action = Теперь выберите руну цели.
    .after-target = Теперь выберите руну действия.
    .after-overlay = Теперь выберите действие и цель.
    .clear = Убрать руны
spells-ready = Можно сейчас
spells-other = Ещё знает
spells-known = Знает
card-cost = Цена
    .value =
        { $reach ->
            [yes] { $cost } + 1 за клетку
           *[no] { $cost }
        }
card-chance = Шанс
    .value = { $chance }%
card-range = Дальность
    .value =
        { $range ->
            [0] своя клетка
            [one] { $range } клетка
            [few] { $range } клетки
           *[many] { $range } клеток
        }
card-many-targets = Нажмите на подсвеченную клетку или откройте список.
obstacle-power = На это не хватает маны.
obstacle-held = «Удержание + Руна» не даёт { FORM($piece, case: "dat") } колдовать.
obstacle-answer = Это ответ: его предложат в фазе 4 хода соперника.
obstacle-phase = Колдуют в фазе 3 своего хода, после движения.
obstacle-spent = У { FORM($piece, case: "gen") } в этом раунде не осталось действий.
obstacle-assisting = В ход союзника можно только нападать на Зверя.
obstacle-no-weapon = Нужны Сфера, Порошок, Копьё или Меч и враг в пределах дальности.
obstacle-no-target = В пределах дальности нет подходящей цели.
obstacle-no-far-target = Даль не добавит новых целей.
button-reflect = { $piece }: отразить { $spell }
button-cast-at = Цель: { $target }
button-cast-on = На клетку «{ $target }»
button-cast =
    { $here ->
        [yes] Сотворить
       *[no] На { FORM($caster, case: "acc") }
    }
button-using = предмет: { $item }
button-burns-friends = обожжёт своих
counter = { $piece }, Жизнь { $life }, клетка «{ $field }»
prop-tokens = Два закрытых жетона. Маг, стоящий здесь, может обыскать клетку.
prop-buried = Закрытый жетон: { $thing }
prop-loot = Достанется магу, который здесь поищет: { $things }
prop-illusion = Это иллюзия.
prop-wall = Чары { FORM($side, case: "gen") }. Пройти нельзя, попытка стоит 1 Жизнь.
    .pending = Чары { FORM($side, case: "gen") }. Сомкнётся, когда клетка опустеет.
prop-trap = Чары { FORM($side, case: "gen") }. Сработает на первом вошедшем враге.
prop-blaze = Чары { FORM($side, case: "gen") }. Первый вошедший враг остановится и потеряет действие.
secrets-tokens = Жетоны в пунктирном кольце ещё лежали закрытыми.
secrets-hand = Роздано { FORM($side, case: "dat") }
secrets-spells = Тайные заклинания
handout = { $side }, распределите свои руны
    .goal = Чтобы победить, отнимите у чужого Мастера последнюю Жизнь. Заклинания стоят маны, а сама она не восстанавливается: ищите её, а заодно и оружие, под закрытыми жетонами.
    .how = Нажмите на руну, чтобы отдать её подсвеченному магу, или перетащите её. Для заклинания одному магу нужны:
    .done = Все руны распределены. Нажмите на руну, чтобы забрать её.
    .mage =
        { $master ->
            [yes] Погибнет он — проиграете вы. Шанс заклинания — { $chance }%.
           *[no] Шанс заклинания — { $chance }%.
        }
    .no-spell = Заклинаний пока нет.
    .arrange = Разложить за меня
    .ready = Готово
done-moving = Закончить движение
done-acting = К обмену и снятию чар
done-assisting = Готово
done-interjecting = Приберечь
done-answering = Принять удар
done-answered = Бросить кубики
done-tidying = Закончить ход
move-end_turn = Закончить ход
move-hand_out = Распределить руны, как предложено
move-redeal = Попросить пересдачу
    .why = Из ваших рун не выходит ни ранящего заклинания, ни монстра, поэтому можно показать их и пересдать руны обеим сторонам.
move-walk = Передвинуть { FORM($piece, case: "acc") } на клетку «{ $field }»
move-attack = { $piece } нападает на { FORM($defender, case: "acc") }
move-search = { $piece } ищет
    .hidden = Два закрытых жетона
    .lying = То, что здесь лежит
move-leave = Покинуть библиотеку
    .note = Малая победа. Останется в силе, если соперник не убьёт Зверя и не уйдёт целее вас.
move-cast =
    { $piece }: { $spell }{ $aim ->
        [piece] { " " }на { FORM($target, case: "acc") }
        [item] { " " }на { FORM($target, case: "acc") } ({ $item })
        [field] { " " }на клетку «{ $target }»
        [deed] { " " }в ответ на { $target }
        [armed] { " " }({ $item })
       *[none] { "" }
    }
move-release =
    Выпустить заклинание «{ $spell }» { $aim ->
        [piece] в { FORM($target, case: "acc") }
        [item] в { FORM($target, case: "acc") } ({ $item })
        [field] на клетку «{ $target }»
       *[none] на { FORM($piece, case: "acc") }
    }
move-drink = { $piece } пьёт { FORM($thing, case: "acc") }
move-throw_orb = { $piece } бросает Сферу в { FORM($victim, case: "acc") }
move-throw_powder =
    { $yes ->
        [yes] Ослепить { FORM($victim, case: "acc") } Порошком и отказаться от боя
       *[no] Ослепить { FORM($victim, case: "acc") } Порошком и ограбить, но принять бой
    }
move-take = Забрать у { FORM($victim, case: "gen") } { FORM($thing, case: "acc") }
move-give_rune = { $piece } отдаёт { FORM($thing, case: "acc") } { FORM($taker, case: "dat") }
move-give_item = { $piece } отдаёт { FORM($thing, case: "acc") } { FORM($taker, case: "dat") }
move-dismiss = Снять чары: { $spell }
move-pay =
    { $yes ->
        [yes] Заплатить 1 ману и оставить { FORM($piece, case: "acc") }
       *[no] Отпустить { FORM($piece, case: "acc") }
    }
move-offer_alliance = Предложить союз против Зверя
move-answer_offer =
    { $yes ->
        [yes] Объединиться
       *[no] Отказаться
    }
move-auto_pass = Пасовать за меня, когда ответить нечем
    .offer = Впредь пасовать за меня, когда ответить нечем. Быстрый пас может выдать мои руны.
    .warning = Пас будет и тогда, когда у вас нет действий. Быстрый пас может выдать ваши руны.
move-resign = Сдаться
    .yes = Да, уступить в споре
ending =
    { $count ->
        [0] Ничья
        [1] Побеждает { $winner }
       *[other] Побеждают оба чародея
    }
ending-master = { $loser } пал, а значит, насчёт заклинания был прав { $winner }.
ending-beast =
    { $count ->
        [1] Зверь мёртв, и перечить { FORM($winner, case: "dat") } теперь никто не посмеет.
       *[other] Зверь мёртв. Спор подождёт до конца пира.
    }
ending-escape = { $winner } выбрался из библиотеки живым. Победа малая, но засчитана.
ending-compared =
    { $count ->
        [0] Раны подсчитаны, и разницы не нашлось.
       *[other] Раны подсчитаны: { $winner } отделался легче.
    }
ending-both_fell = Пали оба Мастера. Теоретический вопрос остаётся открытым.
ending-resigned =
    { $count ->
        [0] { $loser } уступает, но торжествовать уже некому.
       *[other] { $loser } уступает в споре.
    }
ending-round =
    { $round ->
        [0] До первого раунда
       *[other] В раунде { $round }
    }
ending-again = Сыграть ещё
ending-other = Устроить другую дуэль
ending-show = Показать финал
ending-look = Взглянуть на поле с открытыми рунами
setup-opponent = Соперник
opponent-easy = Лёгкий бот
    .about = Хорош для первой дуэли.
opponent-normal = Обычный бот
    .about = Знает, что делает.
opponent-hard = Сильный бот
    .about = Думает на несколько ходов вперёд.
opponent-random = Случайный бот
    .about = Делает что попало.
opponent-screen = Друг рядом
    .about = За этим же экраном, с занавесом между ходами.
opponent-link = Друг по ссылке
    .about = Со своего устройства. Вы получите ссылку для него.
setup-side = Ваша сторона
setup-board = Вариант и поле
setup-generated = Другая библиотека
    .about = Свежая планировка, честная для обеих сторон.
    .seed = Её зерно. Одно и то же число даёт ту же библиотеку; оставьте пустым, и будет сюрприз.
setup-file = Своё поле
    .about = Из файла.
    .choose = Файл поля, YAML или JSON
setup-house = Домашние правила
house-income = Доход.
    .about = Каждая сторона получает 1 ману за ход.
house-beast_in_play = Зверь наверняка.
    .about = Его жетон никогда не попадает в отложенные.
house-open_hands = Игра в открытую.
    .about = Обе стороны видят все руны, заготовленные заклинания и иллюзии.
house-transfer_rune = Перенос + Руна.
    .about = Крадёт случайную руну и заменяет «Перенос + Огонь».
house-draining_ring = Капризное Кольцо.
    .about = При низком броске отнимает ману.
house-beast_never = Крепкий сон.
    .about = Зверь никогда не просыпается сам.
house-master_life = Жизнь Мастера
house-master_magic = Магия Мастера
house-apprentice_life = Жизнь ученика
house-apprentice_magic = Магия ученика
house-starting_power = Начальная мана
house-beast_wakes = Зверь проснётся после раунда
in-words-pieces = Фигуры
in-words-things = На полу
in-words-fields = Клетки
in-words-piece = { $piece }, Жизнь { $life }
in-words-at = { $field }: { $text }
    .far = { $field } (шагов от вашего Мастера: { $steps }): { $text }
in-words-links = { $field }, соседние клетки: { $links }.
## Above the house rules, on the form for a new duel

house-as-shown = Игра идёт по тому, что указано здесь. Поле со своими домашними правилами подставляет их сюда.
## In place of the usual words, with the house rule of Income

with-income =
    .goal = Чтобы победить, отнимите у чужого Мастера последнюю Жизнь. Заклинания стоят маны, и каждый ход её прибавляется 1: ещё ману, а заодно и оружие, ищите под закрытыми жетонами.
    .power = Маной платят за заклинания. Каждый ход прибавляется 1, а ещё её дают Источник, Фонтан и Кольцо.
