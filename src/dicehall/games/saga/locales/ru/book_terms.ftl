# Model-made translation.

book-need-flag = это произошло: { $what }
    .not = этого не произошло: { $what }
book-need-has = у отряда есть: { $what }
    .not = у отряда отсутствует: { $what }
book-need-coins = у отряда есть { coins }
    .not = у отряда меньше, чем { coins }
book-need-craft = кто-то знает ремесло «{ $what }» ({ $rank })
    .not = никто не знает ремесла «{ $what }» ({ $rank })
book-need-race = чья-то раса — { $what }
    .not = ни у кого нет расы «{ $what }»
book-need-profession = чья-то профессия — { $what }
    .not = ни у кого нет профессии «{ $what }»
book-need-quest = задание «{ $what }» в работе
    .not = задание «{ $what }» не в работе
book-need-done = задание «{ $what }» выполнено
    .not = задание «{ $what }» не выполнено
book-need-day = идёт день { $count } или более поздний
    .not = день { $count } ещё не настал
book-effect-set = мир это запоминает
book-effect-learn = отряд это узнаёт
book-effect-give = отряд получает: { $what }
book-effect-take = отряд отдаёт: { $what }
book-effect-earn = отряду причитается { coins }
book-effect-pay = с отряда причитается { coins }
book-effect-offer = предлагается задание «{ $what }»
book-effect-force = начинается задание «{ $what }»
book-effect-reveal = на карте появляется: { $what }
book-effect-teleport = телепорт переносит отряд: { $what }
book-effect-fight = начинается бой: { $what }
book-effect-teach = выучивается заклинание: { $what }
book-effect-heal =
    все восстанавливают { $count } { $count ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }
book-effect-hurt =
    персонаж теряет { $count } { $count ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }
book-effect-poison = персонаж отравлен
book-effect-curse = персонаж проклят
book-effect-break = у персонажа что-то ломается
book-deed = «{ $label }» ({ $where })
    .failed = провал в «{ $label }» ({ $where })
    .chest = открыто: «{ $name }» ({ $where })
    .victory = победа ({ $foes })
    .quest = конец задания «{ $title }»
    .opening = начало кампании
book-trap = { $attribute } + d10, нужно не меньше { $number } ({ $success } / { $failure }).
book-rescue = Помощь друга:
book-until = До тех пор, пока:
book-lock = Заперто: прочность { $strength }, сложность { $resistance }.
    .keyed = Заперто: прочность { $strength }, сложность { $resistance }. Ключ: { $key }.
book-sells = Продаёт: { $wares }.
book-typed = Если инструмент просит вписать эффект, называйте вещь словом из скобок.
book-effect-show = отряд получает раздатку: { $what }
