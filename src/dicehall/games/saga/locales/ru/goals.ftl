# Model-made translation.

## The goals of a quest's steps, and how deadly an encounter is

goal =
    .site = Дойти: { $what }
    .room = Войти: { $what }
    .encounter = Победить: { $what }
    .item = Добыть: { $what }
    .person = Встретить: { $what }
goal-judged = Когда вы решите
field-goal = Когда оно выполнено
event-entered-bare = Отряд входит: { $name }.
event-confronted-bare = Путь преграждают враги.
editing-goal = Цель
    .site = Дойти до места
    .room = Войти в комнату
    .encounter = Победить в бою
    .item = Добыть вещь
    .person = Встретить персонажа
    .until = Дело или условие
editing-aim =
    .encounter = Против кого
    .item = Какую вещь
    .person = Кого
    .also = И только если
editing-step-needs-site = сначала выберите место шага
editing-danger = Насколько это опасно
    .size = Персонажей
    .level = Их уровень
    .ready = Готовые персонажи
    .faulty = Появится, когда вы исправите ошибки в файле.
    .estimate = Это оценка: ваши игроки могут справиться лучше или хуже ботов.
    .fresh = Персонажи новые и полностью здоровы.
    .as-now = Она для этих персонажей, с их нынешними ранами и снаряжением: { $names }.
    .tune = Подогнать до уровня
    .apply = Заменить на: { $foes } ({ $grade })
    .already = Сейчас так и есть.
    .out-of-reach = Никакое число этих существ этого не даст. Попробуйте других.
