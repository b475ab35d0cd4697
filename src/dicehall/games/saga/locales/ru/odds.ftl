# Model-made translation.

odds-fight = Первый выигрывает { $first } боёв, второй — { $second }. Раундов в среднем: { $rounds }.
    .first =
        { $one ->
            [yes] первый, остаток жизни { $low }
           *[no] первый, остаток жизни от { $low } до { $high }
        }
    .second =
        { $one ->
            [yes] второй, остаток жизни { $low }
           *[no] второй, остаток жизни от { $low } до { $high }
        }
odds-endless = Никто никого не может ранить, так что этот бой не кончится никогда.
odds-attack = Ранит в { $chance } случаев. Средний урон: { $mean }.
    .slays = Убивает в { $chance } случаев.
    .row =
        { $life } { $life ->
            [one] жизнь
            [few] жизни
           *[many] жизней
        }
odds-lock =
    .force = Выломать:
    .pick = Вскрыть:
odds-trap = Персонаж проходит в { $chance } случаев.
    .hanging = повисает: { $result }
odds-rescue-and-companion = укажите --rescue и --companion вместе или не указывайте вовсе
stake-opens = откроется
stake-holds = не откроется
stake-jams = заклинит
stake-breaks = сломается отмычка
stake-wounds = ранит
stake-wounds-any = ранит хотя бы одного
stake-stuns = оглушит
stake-stuns-any = оглушит хотя бы одного
stake-slays = убьёт
stake-slays-any = убьёт хотя бы одного
stake-flees = убежит
stake-caught = ход пропадёт
stake-passes = получится
stake-fails = сегодня не выйдет
stake-first = первым бьёт отряд
stake-second = первыми бьют враги
stake-woken = ночью нападут
caveat-mean = Средний урон: { $mean }
caveat-wary = Если никто только что не пропускал ход
caveat-prowlers = Если здесь кто-то водится
caveat-search = Шансы неизвестны: что здесь спрятано — тайна
caveat-defence = Шансы неизвестны: защита оценена на глаз, пока такого врага никто не атаковал
caveat-life = Шанс убить неизвестен: жизнь оценена на глаз, пока один из них не потеряет половину
