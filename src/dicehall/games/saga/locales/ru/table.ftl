# Model-made translation.

save = Сохранить
use = Применить
accept = Принять
name = Имя
travel = В путь
map = Карта. Стрелки прокладывают путь, Enter отправляет в дорогу.
skip = Нажмите где угодно, чтобы пропустить
scene = Где вы
entrance = вход
call-making = Игроки создают персонажей
call-apart = Игроки разошлись, и у каждого отряда свои тайны
call-course =
    Цель — { $place }: { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, примерно { $span }
    .tired = По дороге придётся поспать
call-fight =
    { $round ->
        [0] { $hero } даёт бесплатный залп: нажмите на врага
       *[other] Ходит { $hero }: нажмите на врага, чтобы атаковать
    }
    .unreached = { $hero } не достаёт до врага: примените заклинание или зелье либо выжидайте
call-waiting = Ждём хода: { $heroes }
call-reward = Нужно поделить опыт
call-led = Отряд ведёт { $leader }
call-standoff = Говорите, деритесь или отойдите
call-indoors = Нажмите на комнату, чтобы перейти туда
call-people = Поговорите с кем-нибудь или выберите путь на карте
call-door = Войдите или выберите путь на карте
call-outdoors = Нажмите на карту, чтобы увидеть путь
scene-where = Клетка { $cell } · { $danger }
has-news = Есть о чём спросить
trade-scales = Покупает и продаёт
trade-bed = Сдаёт ночлег
trade-holy = Лечит
trade-anvil = Чинит
trade-lesson = Учит
trade-clash = Можно нанять
topic-tomorrow = Завтра можно попробовать снова
topic-trap = { $hero } бросает: { $trap }
lock-numbers =
    Заперто · прочность { $strength } · сложность { $resistance }{ $jammed ->
        [yes] { " " }· заклинило
       *[no] { "" }
    }
lock-key = Отпереть ключом
lock-pick_lock = { $hero } вскрывает
lock-force = { $hero } выламывает
pick-up = { $hero } берёт
no-room = В сумке нет места
search = Искать
    .hint =
        { $hero }, d10 + { $bonus }{ $best ->
            [0] { "" }
           *[other] { " " }· лучший результат { $best }
        }
search-thoroughly = Искать тщательно
    .hint = { $hero }, верный результат { $total } за 3 смены
camp = Спать
    .hint =
        6 часов, { $safe ->
            [yes] безопасно
           *[no] есть риск
        }
lodge = Снять ночлег
    .hint = 6 спокойных часов для всех. Возвращает маги, но не жизнь
no-bed = Ночлега здесь не найти: чтобы поспать, выйдите за околицу.
leads = Зацепки
lead-here = Вы здесь
quest-level =
    { $main ->
        [yes] главное задание
       *[no] для уровня { $level }
    }
    .hard = для уровня { $level }, выше вашего
quest-pay = по { $experience } опыта каждому
quest-offered = Предложено
quest-open = В работе
quest-done = Выполнено
pen-pin = Метка
    .hint = Нажмите сюда, а потом на клетку, чтобы её назвать. Пустое название убирает метку.
    .name = Название этой клетки
pen-paint = Рисовать карту…
    .rub = Стереть
open-sheet = Лист персонажа: { $hero }
sleep-in = Без сна ещё { $span }
exhausted = Истощение: пора спать
guard =
    атака { $attack } · защита { $defence } · ещё { $rolls } { $rolls ->
        [one] бросок
        [few] броска
       *[many] бросков
    }
has-fled = Вне боя
is-changing = Меняет оружие
is-away = { $hero } в другом месте
wage = { $wage } в день
dismiss = Уволить
cure = Исцелить
points =
    { $points } { $points ->
        [one] свободное очко
        [few] свободных очка
       *[many] свободных очков
    }
fight-round =
    { $round ->
        [0] Бесплатный залп
       *[other] Раунд { $round }
    }
fight-it-out = Биться до конца
    .hint = Атаковать слабейшего, пока бой не кончится или кто-то не окажется в опасности
fight-danger = Кто-то в опасности, поэтому каждый ход выбираете вы.
fight-next = ждёт своего хода, но может сходить сейчас
foe-numbers =
    атака { $attack }{ $attacks ->
        [1] { "" }
       *[other] { " " }×{ $attacks }
    } · защита{ "\u00A0" }{ $defence }
foe-breath = дыхание { $attack }, по всем
foe-aloft = в воздухе
foe-stunned = оглушение
foe-open = бросков защиты нет
blow-poison = отравляет
blow-curse = проклинает
blow-break = ломает вещи
flee = Бежать
hold = Выжидать
    .guard = Выжидать · защита +{ $guard }
change-weapon = Взять: { $thing } · 2 раунда
tab-talk = Разговор
tab-market = Торговля
tab-lessons = Учёба
hire = Нанять за { $wage } в день
    .hint = жизнь { $life } · атака { $attack } · защита { $defence } · скорость { $mobility }, пешком
heal =
    Вылечить { GENDER($patient) ->
        [unknown] спутника «{ $patient }»
       *[other] { FORM($patient, case: "acc") }
    } на { $life }
recharge = Зарядить: { $thing }
temple-rates =
    Лечение здесь стоит { $fee } за { $dose } { $dose ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }. От яда и проклятия нужно зелье или заклинание. Волшебные вещи заряжают по монете за маг.
repair = Починить: { $thing }
repair-rank =
    { $rank ->
        [1] Сломанные вещи здесь латают до половины прежнего.
        [2] Сломанные вещи здесь делают такими, как были.
       *[3] Сломанные и залатанные вещи выходят отсюда лучше новых.
    }
lesson-takes = займёт { $span }
no-lessons = Здесь вам больше нечему учиться.
for-sale = В продаже
to-sell = { $hero } может продать (сумка: { $weight } из { $limit })
to-spend =
    { $shared ->
        [yes] Денег, вместе со спутниками:
       *[no] Денег:
    }
wear-it = Сразу надеть купленное
basket-buy = Купить ещё: { $name }
basket-sell = Продать ещё: { $name }
basket-fewer = На один меньше: { $name }
basket-pay = По рукам, заплатить
basket-get = По рукам, получить
basket-empty = Корзина пуста
points-left =
    Можно потратить { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }, не больше { $most } на одну характеристику.{ $more ->
        [0] { "" }
       *[other] { " " }Нераспределённых уровней после этого: { $more }.
    }
no-defences = С такой нагрузкой бросать на защиту вообще нельзя. Выбросьте что-нибудь.
speed-sum =
    саженей за раунд: число подвижности { $mobility }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times } верхом
    } и ещё 2 на дороге. Скорость отряда — { $party }.
crafts = Ремёсла
spells = Заклинания
use-now = Применить
in-use = Надето и в руках
bag = Сумка: вес { $weight } из { $limit }
wear =
    { $kind ->
        [weapon] Взять
        [mount] Оседлать
       *[other] Надеть
    }
mend = Починить
topic-teleports = переносит весь отряд
improve = Улучшить
    .thing = Улучшить: { $thing }
bend = Сделать отмычку
more = Ещё: { $name }
put-in-bag = Убрать
give-to =
    { GENDER($taker) ->
        [unknown] Отдать: { $taker }
       *[other] Отдать { FORM($taker, case: "dat") }
    }
drop = Выбросить
extras = Имя, монеты и место в отряде
other-face = Другое лицо
give-coins = Дать монет
    .to = Кому
journal = Журнал
    .kept = Ведёт { $scribe }
    .export = Сохранить журнал
journal-party = Отряд
journal-hero = { $name }, { $kind }, уровень { $level }
journal-quests = Задания
journal-tokens = Сюжетные вещи
journal-notes = Заметки
journal-places = Места
journal-chronicle = Летопись
journal-day = День { $day }
note-write = Добавить заметку
    .hint = Подозрение, долг, имя на память…
note-strike = Вычеркнуть заметку
retire = Завершить кампанию
    .hint = Она закончится для всех и навсегда. Чтобы прерваться на сегодня, просто закройте страницу: каждый ход сохраняется.
    .yes = Завершить
reward-total = Нужно поделить { $total } опыта
reward-proposed = Предложено поделить { $total } опыта так
reward-main = Великое дело сделано. Край по-прежнему открыт: странствуйте, пока не надоест.
reward-take = Забрать
split-propose = Предложить такие доли
split-uneven = В сумме доли должны давать { $total }.
split-waiting = Ждём остальных. Если делёж примут не все, опыт разделят поровну.
ending-tally = День { $day } · выполнено заданий: { $quests }
ending-other = Новая кампания
ending-look = Взглянуть на карту
making = Кто вы?
making-again = Дорога продолжается
    .hint = Ваш персонаж погиб, и его вещи лежат на месте гибели. Следующий начнёт, имея { $experience } опыта.
making-ready = Ваш персонаж — { $name }
    .hint = Готовый { $kind }. Одно нажатие, и вы в пути.
making-roll = Пусть решат кубики
    .hint = Бросьте d10 на расу, а затем на каждую характеристику.
making-choose = Или выберите расу и набросайте характеристики
making-name = Ваш { $race } носит имя
making-profession = Выберите профессию
making-none = Пока никакой
    .hint = Позже её можно получить у учителя, за плату.
making-figures = Жизнь { $life } · атака { $attack } · защита { $defence } · скорость { $speed }
setup-land = Край
setup-written = Готовая кампания: тайна, гусь и дракон.
setup-generated = Новый мир
    .about = Берега, города и задания, которых ещё никто не видел.
    .size = Размер в клетках
    .seed = Зерно мира (оставьте пустым, и будет сюрприз)
setup-file = Своя кампания
    .about = Из файла.
    .choose = Файл кампании
setup-party = Отряд
    .hint = Трое — хороший отряд, а под любой другой враги подстроятся. Первый персонаж — предводитель.
setup-place = Персонаж { $number }
setup-build = Кто это
    .open = Решить позже
player-me = С этого экрана
player-link = Друг по ссылке
player-bot = Бот-спутник
player-nobody = Никто
setup-house = Домашние правила
house-draw = Рисуйте сами.
    .about = Местность только описывается, а карту рисует картограф, со всеми ошибками.
in-words-around = Вокруг вас
in-words-sites = На вашей карте, начиная с ближайшего
in-words-here = Вы здесь.
in-words-site = { $name }: { $bearing }. Клетка { $cell }, расстояние { $cells }.
in-words-door =
    { $locked ->
        [yes] Запертая дверь, { $bearing }: { $room }
       *[no] Дверь, { $bearing }: { $room }
    }
    .unknown = ещё не видели
