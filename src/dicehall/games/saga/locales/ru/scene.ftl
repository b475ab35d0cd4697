# Model-made translation.

arena = Бой
to-act = { $own ->
        [yes] ваш ход
       *[no] ходит
    }
defences-left = Осталось бросков защиты в этом раунде: { $left } из { $full }
is-poisoned = яд
is-cursed = проклятие
covers = прикрывает: { $name }
is-covered = под прикрытием
is-marked = под ударом
goes-for = цель: { $name }{ $fury ->
        [0] {""}
       *[other] , +{ $fury }
    }
life-at-most = Жизнь, не больше
sized-up = ≈ и ≤ — оценка на глаз, пока вы с такими не сразитесь
bare-hands = Голые руки
attack-number = атака { $attack }
aim-facts = жизнь { $life } · защита{"\u00A0"}{ $defence }
every-foe = Все враги
fight-others = Остальные сражаются.
    .bereft = Ваш персонаж погиб. Нового можно будет создать после этого боя.
take-what-fits = { $hero } берёт, сколько поместится
basket-short = Не хватает монет:

the-fallen = Павшие
epitaph = { $race }, уровень { $level } · { $moment }
    .how = { $cause ->
        [fight] Гибель в бою: { $foes }
        [poison] Смерть от яда
        [exhaustion] Смерть от истощения
        [hazard] Несчастный случай
       *[blow] Гибель в бою
    }
victory = Победа!
    .on = Странствовать дальше
    .again = Вспомнить победу

unavailable = Не сейчас: сначала нужно решить другое
    .over = Кампания окончена
    .players = Это может сделать только игрок
    .die = Сначала нужно бросить кубик
    .fight = Во время боя нельзя
    .standoff = Сначала отряд должен сразиться, договориться или отойти
    .reward = Сначала нужно поделить опыт
    .character = Сначала вам нужен персонаж
    .leader = Это решает предводитель: { $leader }
    .coins = Не хватает { $short } { $short ->
        [one] монеты
        [few] монет
       *[many] монет
    }
    .hirelings = Больше наёмников отряду не взять: { $limit }
    .turn = Сейчас не ваш ход
    .reach = Сейчас достанет только стрелковое оружие или заклинание
