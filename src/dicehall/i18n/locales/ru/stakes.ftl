# A die that is rolled by hand: what is at stake.

call-roll = Ваш бросок.
    .other = Ждём броска: { $name }
    .elsewhere = Кубик бросают в другом месте…
at-stake-sum = Поправка к броску: { $bonus }, цель: { $need }.
at-stake-bonus = Поправка к броску: { $bonus }.
at-stake-face =
    .least = Нужно { $face } или больше.
    .top = Подойдёт только { $face }.
    .any = Подойдёт любой бросок.
    .none = Никакого броска не хватит.
at-stake-picks = { $face }: { $result }
