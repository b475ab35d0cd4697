# Model-made translation.

editor-board = Поле
    .new = Создать поле
    .about = Посмотрите, как оно выглядит и честное ли оно, обставьте комнаты и задайте ему свои домашние правила.
editing-title = Название
editing-undrawn = Поле появится, когда будут исправлены ошибки ниже.
editing-fair =
    { $fair ->
        [yes] Это поле честное
       *[no] Это поле может быть нечестным
    }
editing-check =
    { $met ->
        [yes] Выполнено:
       *[no] Не выполнено:
    }
    .halves = Обе половины одинаковы.
    .fields = Клеток: { $count }. Нужно { $least } или { $most }.
    .doors = Дверей: { $count }. Нужно от { $least } до { $most }.
    .starts = Шагов между начальными клетками: { $count }. Нужно от { $least } до { $most }.
    .exits =
        От обеих начальных клеток до каждого выхода не меньше { $least } { $least ->
            [one] шага
            [few] шагов
           *[many] шагов
        }.
    .ways = Одной Стеной поле надвое не разделить.
editing-room = Комната
    .name = Название
    .text = Описание
    .furnish = Добавить мебель
    .unfurnish = Убрать мебель `{ $word }`
editing-floor = Пол
    .boards = Доски
    .parquet = Паркет
    .flagstones = Каменные плиты
    .slate = Сланец
    .marble = Мрамор
    .tiles = Плитка
    .red_carpet = Красный ковёр
    .green_carpet = Зелёный ковёр
    .blue_carpet = Синий ковёр
    .stars = Звёзды
printout-board = Поле
    .about = На нескольких листах: обрежьте и склейте.
printout-tokens = Жетоны и фигуры
    .about = Все 58 жетонов, складные фигуры и шкалы Жизни и маны.
printout-spells = Памятка заклинаний
    .about = Все заклинания, модификаторы и находки.
paper-tile = { $title } · ряд { $row } из { $rows }, столбец { $column } из { $columns } · обрежьте по пунктиру
paper-tokens = Жетоны
    .how = Наклейте на картон и разрежьте по пунктиру.
paper-pieces = Фигуры
    .how = Вырежьте, согните пополам и поставьте на цветные края.
paper-numbers = Жизнь { $life }, Магия { $magic }
paper-power = Мана: { $side }
paper-spells = Действие и цель. Все прочие пары запрещены.
    .facts = цена { $cost } · дальность { $range }
    .extra = цена +{ $cost }
paper-more = Модификаторы, монстры и находки
paper-tracks = Жизнь и мана
