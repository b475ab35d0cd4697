# Model-made translation.

odds-percent =
    { $bound ->
        [under] <{ $percent }%
        [over] >{ $percent }%
       *[no] { $percent }%
    }
caveat-gm = Если ведущий не решит иначе
hint = Подсказка
    .about = Узнайте, как сходил бы сильнейший бот. Он знает не больше вашего.
    .is = Выбор бота: { $move }
    .do = Так и сделать
no-hint-now = сейчас вам нечего выбирать
fortunes = Шансы отряда на победу, по оценке на тот момент
    .of = Шансы на победу, по оценке на тот момент: { $name }
    .turns = Переломные моменты
    .steady = Явного перелома в этой игре не было.
odds-unknown-number = числа с именем `{ $word }` здесь нет
odds-given-twice = `{ $word }` указано дважды
odds-bad-number = `{ $word }`: напишите `{ $name }=` и целое число от { $least } до { $most }
odds-missing-number = в `{ $word }` не хватает `{ $name }=` с числом
