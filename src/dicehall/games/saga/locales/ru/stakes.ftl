# A die that is rolled by hand: what is at stake.

at-stake-race = Вы создаёте нового персонажа.
at-stake-attribute = Создаётся персонаж: { $who } ({ $other }).
at-stake-initiative = { $who } бросает за право отряда ударить первым.
at-stake-attack = { $who } атакует. Цель: { $other }.
at-stake-defence = { $who } защищается; { $other } атакует с силой { $need }. Каждое недостающее очко стоит единицы жизни.
at-stake-flight = { $who } пытается убежать.
at-stake-affliction = { $who } получает рану, и удар может { $effect ->
        [poison] отравить
        [curse] проклясть
       *[other] что-нибудь сломать
    }.
at-stake-curse = { $who } попадает под проклятие.
at-stake-breakage = { $who } лишается части снаряжения.
at-stake-skinning = { $who } свежует добычу: { $other }.
at-stake-search = { $who } ищет. Чем выше сумма, тем больше найдётся.
at-stake-forcing = { $who } берёт замок силой.
    .botched = При { $face } или меньше его заклинит.
at-stake-picking = { $who } берёт замок ловкостью.
    .botched = При { $face } или меньше отмычка сломается.
at-stake-check = { $who } проходит испытание.
at-stake-trap = { $trap } — { $who } проходит испытание.
at-stake-rescue = { $hanging } висит, а { $who } бросается на помощь.
