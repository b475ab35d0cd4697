# Model-made translation.

odds-bout = Нападающий выигрывает { $wins } схваток, сводит вничью { $ties } и проигрывает { $loses }.
    .row = потери Жизни: у нападающего { $attacker }, у защитника { $defender }
odds-spell = Цена в мане — { $cost }, дальность — { $range }. Бросок Магии удаётся в { $chance } случаев.
    .works = срабатывает
    .resisted = жертва устояла
    .fails = бросок Магии провален
    .losses = Жертва теряет:
    .row =
        { $life } { $life ->
            [one] Жизнь
            [few] Жизни
           *[many] Жизней
        }
odds-one-beast = Зверь только один
odds-unknown-thing = `{ $word }` — не предмет и не существо, которое может здесь стоять, а числа пишутся как `life=8`
odds-creature-alone = `{ $word }`: укажите одно существо, без предметов
odds-two-runes = `{ $word }`: укажите руну действия и руну цели, например `attack fire`. Модификатор шансов не меняет
odds-no-action = `{ $word }` — не руна действия
odds-no-target = `{ $word }` — не руна цели
odds-forbidden = `{ $word }` — запрещённая пара рун
odds-no-aim = на эту жертву такое заклинание не наложить. Некоторым нужен маг, существо либо предмет в руках заклинателя или жертвы
stake-works = сработает
stake-fails = не сработает
stake-hurt = { $piece } теряет Жизнь
stake-falls = { $piece } гибнет
stake-won = победа в дуэли
stake-lost = поражение в дуэли
caveat-unanswered = Если не будет ответа и не помешают более ранние действия
caveat-real = Если призванное — не иллюзия
caveat-trap = Шансы неизвестны: действие ловушки — тайна
caveat-face-down = Шансы неизвестны: жетоны закрыты
