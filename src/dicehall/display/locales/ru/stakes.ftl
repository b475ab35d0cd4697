# A die that is rolled by hand: what is at stake.

call-roll = Ваш бросок.
    .other = Ждём броска: { $name }
    .elsewhere = Кубик бросают в другом месте…
stake-sum = Поправка к броску: { $bonus }, цель: { $need }.
stake-bonus = Поправка к броску: { $bonus }.
stake-face =
    .least = Нужно { $face } или больше.
    .top = Подойдёт только { $face }.
    .any = Подойдёт любой бросок.
    .none = Никакого броска не хватит.
stake-picks = { $face }: { $result }
