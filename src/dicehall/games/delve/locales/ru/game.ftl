# Model-made translation.

game = Три жизни
    .tagline = Подземелье, пара друзей и один кубик. Найдите сокровище и выберитесь живыми.
    .facts = Совместная игра · 1–3 героя · около 15 минут
    .setup = Выбрать подземелье и героев
class-brute = Силач
    .text = Стоит впереди, бьёт крепко и держит удар.
class-rogue = Ловкач
    .text = Замечает ловушки, вскрывает замки и стреляет из-за спины.
class-sage = Мудрец
    .text = Заклинаний мало, зато каждое бьёт наверняка.
calling = { $look } · { $class }
look-barbarian = Варвар
    .gear = Двуручный меч и медвежья шкура
look-knight = Рыцарь
    .gear = Длинный меч и латы
look-dwarf = Дварф
    .gear = Топор и кольчуга
look-orc = Орк
    .gear = Тесак и доспех из варёной кожи
look-trickster = Плут
    .gear = Кинжал и глубокие карманы
look-archer = Лучник
    .gear = Охотничий нож и зелёный капюшон
look-ninja = Ниндзя
    .gear = Короткий клинок и мягкая обувь
look-bard = Бард
    .gear = Рапира и лютня
look-warlock = Колдун
    .gear = Чёрный посох и книга на цепи
look-wizard = Волшебник
    .gear = Посох, книга заклинаний и та самая шляпа
look-priest = Жрец
    .gear = Священный символ и белая мантия
look-druid = Друид
    .gear = Живой посох и плащ из мха
follower-of =
    { $kind ->
        [soldier] Солдат
        [pet] Питомец
       *[minion] Миньон
    } { GENDER($hero) ->
        [unknown] ({ $hero })
       *[other] { FORM($hero, case: "gen") }
    }
skill-level =
    { $level ->
        [1] { $skill }
       *[other] { $skill } { $level }
    }
skill-endurance = Выносливость
    .effect = Ещё одна жизнь за каждый уровень.
skill-fencing = Фехтование
    .effect = В сражении +1 к броску.
skill-grace = Грация
    .effect = +1 к ловкости: для бегства и преград.
skill-berserker = Берсеркер
    .effect = Отняв у вас жизнь, монстр теряет свою.
skill-bodyguard = Телохранитель
    .effect = Можно потерять жизнь вместо героя рядом.
skill-bloodthirst = Кровожадность
    .effect = Каждое убийство возвращает жизнь. Проклятие: нельзя ни лечить, ни лечиться.
skill-nobility = Благородство
    .effect = +1 к харизме: для разговоров.
skill-leadership = Лидерство
    .effect = По солдату на уровень. Солдат может идти впереди и драться, жизнь у него одна.
skill-paladin = Паладин
    .effect = Убив монстра, вы возвращаете жизнь другу. По разу на уровень.
skill-lockpicking = Взломщик
    .effect = Открывает любой замок без броска.
skill-stealth = Скрытность
    .effect = Идя впереди, выбросьте 4+, и вас не заметят: тихо отойдите или ударьте с +1.
skill-archery = Стрельба
    .effect = Бесплатный выстрел перед ударом другого героя или вашего питомца.
skill-tracking = Следопыт
    .effect = Вы знаете, какие монстры ждут в соседних комнатах.
skill-keen_eye = Зоркость
    .effect = +1 к внимательности: для ловушек и тайников.
skill-acrobatics = Акробатика
    .effect = +1 к ловкости: для бегства и преград.
skill-cunning = Хитрость
    .effect = +1 к харизме: для разговоров.
skill-pet = Питомец
    .effect = Зверь, который может идти впереди и драться. Жизнь у него одна.
skill-vampirism = Вампиризм
    .effect = Каждое убийство возвращает жизнь. Проклятие: нельзя ни лечить, ни лечиться.
skill-medicine = Медицина
    .effect = Возвращает жизнь другому герою. По разу на уровень.
skill-healer = Целитель
    .effect = Возвращает жизнь другому герою. По разу на уровень.
skill-destruction = Уничтожение
    .effect = Выигрывает бросок сражения или разносит замок. По разу на уровень.
skill-invisibility = Невидимость
    .effect = Уйдите из боя в одиночку любым открытым путём. По разу на уровень.
skill-minions = Миньоны
    .effect = По миньону на уровень. Миньон может идти впереди и драться, жизнь у него одна.
skill-foresight = Предсказание
    .effect = Загляните в соседнюю комнату. По два раза на уровень.
skill-teleportation = Телепортация
    .effect = Переносит группу через комнату, через преграду или прочь из боя. По разу на уровень.
skill-hypnosis = Гипноз
    .effect = Убеждает собеседника без броска. По разу на уровень.
skill-soulcatcher = Душелов
    .effect = Каждое убийство возвращает жизнь или потраченный заряд. Проклятие: нельзя ни лечить, ни лечиться.
thing-potion = Зелье
    .inline =
        { $count ->
            [1] зелье
            [one] { $count } зелье
            [few] { $count } зелья
           *[many] { $count } зелий
        }
    .effect = Возвращает одну жизнь герою в той же комнате.
thing-elixir = Эликсир мудрости
    .inline =
        { $count ->
            [1] эликсир
            [one] { $count } эликсир
            [few] { $count } эликсира
           *[many] { $count } эликсиров
        } мудрости
    .effect = Кто выпьет, получит ещё один навык.
thing-boon = Дар
    .inline =
        { $count ->
            [1] новый навык
            [one] { $count } новый навык
            [few] { $count } новых навыка
           *[many] { $count } новых навыков
        }
thing-key = Ключ ({ PHRASE($name) })
    .inline = { PHRASE($name) } ключ
    .effect = Открывает любой { PHRASE($name) } замок.
thing-charm =
    Оберег { $name ->
        [combat] сражения
        [agility] ловкости
        [perception] внимательности
       *[charisma] харизмы
    }
    .inline =
        оберег { $name ->
            [combat] сражения
            [agility] ловкости
            [perception] внимательности
           *[charisma] харизмы
        }
    .effect =
        Даёт носителю +1 { $name ->
            [combat] в сражении
            [agility] к ловкости: для бегства и преград
            [perception] к внимательности: для ловушек и тайников
           *[charisma] к харизме: для разговоров
        }.
thing-treasure = Сокровище
    .effect = То, за чем вы пришли. Выйдите наружу, и победа ваша.
thing-peace = Мир
    .inline = мир
thing-heal = Лечение
    .inline =
        лечение на { $count } { $count ->
            [one] жизнь
            [few] жизни
           *[many] жизней
        }
the-named = { $name }
outside = Снаружи
    .text = Дневной свет, и никто не хочет вас съесть.
trap = Ловушка
obstacle = Преграда
chest = Сундук
    .holds = В сундуке: { $thing }
cache = Тайник
    .holds = В тайнике: { $thing }
stranger = Незнакомец
    .inline = незнакомец
treasure = Сокровище
    .relic = Реликвия
    .cursed = Проклятая вещь
    .captive = Пленник
    .trophy = Трофей
    .hoard = Клад
wanderer = Бродячий монстр
    .goblin = Рыщущий гоблин
    .ogre = Бродячий огр
    .wolf = Голодный волк
    .boar = Шальной кабан
    .toad = Раздутая жаба
    .crocodile = Приблудный крокодил
    .guard = Ночной сторож
    .ghost = Беспокойный призрак
compass = Направление
    .north = север
    .north-east = северо-восток
    .east = восток
    .south-east = юго-восток
    .south = юг
    .south-west = юго-запад
    .west = запад
    .north-west = северо-запад
setting = Место
    .any = Удивите меня
    .dungeon = Подземелье
    .forest = Лес
    .swamp = Болото
    .castle = Замок
danger = Опасность
    .gentle = Легко
    .fair = Средне
    .hard = Трудно
    .deadly = Смертельно
builder-where = Куда идём?
builder-who = Кто идёт?
    .hint =
        От одного до трёх героев, у каждого { $picks } { $picks ->
            [one] очко
            [few] очка
           *[many] очков
        } навыков. Играйте за всех сами или возьмите с собой ботов. Готовые подземелья подстраиваются под отряд.
builder-hero = Герой { $number }
builder-name = Имя
builder-class = Класс
builder-look = Облик
builder-veteran = Выживший
    .text = Возвращается отдохнувшим, со всеми навыками и находками.
builder-generate = Новое место
    .text = Подземелье, созданное прямо сейчас под ваш отряд.
    .size = Комнаты
    .setting = Место
    .danger = Опасность
    .seed = Номер подземелья
    .any = Любой
builder-file = Своё подземелье
    .text = Сыграйте по файлу, который написали вы или ваш друг.
    .choose = Файл подземелья, YAML или JSON
builder-house-rule = Домашнее правило
once-a-room = Раз на комнату.
    .text = Кровожадность, Вампиризм и Душелов срабатывают не чаще раза за посещение комнаты. Без этого правила некоторые герои выигрывают все мелкие стычки даром.
dungeon-facts =
    { $danger } · { $rooms } { $rooms ->
        [one] комната
        [few] комнаты
       *[many] комнат
    }
player = Кто играет
    .you = Вы
    .friend = Друг
    .bot = Бот
    .nobody = Сидит дома
picks-left =
    { $count ->
        [0] Всё выбрано. Снимите отметку, чтобы изменить.
        [one] Осталось { $count } очко
        [few] Осталось { $count } очка
       *[many] Осталось { $count } очков
    }
