## The front page

play-with-friends = Играть с друзьями
    .count = Сколько друзей присоединится?
run-as-gm = Стать ведущим
    .count = Сколько будет игроков?
no-table-for-friends = в этой игре нет стола на столько друзей
tables-all = Все столы ({ $count })
tables-also-awaited = Вас также ждут:
tables-running = Начатые партии
tables-put-away = Отложенные
    .hint = На главной странице они появятся, только когда от вас потребуется что-то новое.
table-put-away = Отложить
    .undo = Вернуть на главную

## At the table

remark-left = { $name } выходит из-за стола.
ask-follow = Началась новая партия.
    .go = Смотреть
ask-empty = Игра ждёт, пока займут свободное место: { $seat }.
    .host = Хозяин стола может отдать его боту.
    .bot = Пусть пока играет бот
ask-remind = Ждём хода: { $names } (не в сети).
remind = Напомнить о ходе
    .text = { $names }, ваш ход в игре «{ $game }»!
    .copied = Скопировано. Вставьте в чат

## The invitation

link-share = Поделиться
    .text = Сыграем вместе: «{ $game }»!
