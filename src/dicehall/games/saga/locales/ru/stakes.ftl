# A die that is rolled by hand: what is at stake.

stake-race = Вы создаёте нового персонажа.
stake-attribute = Создаётся персонаж: { $who } ({ $other }).
stake-initiative = { $who } бросает за право отряда ударить первым.
stake-attack = { $who } атакует. Цель: { $other }.
stake-defence = { $who } защищается; { $other } атакует с силой { $need }. Каждое недостающее очко стоит единицы жизни.
stake-flight = { $who } пытается убежать.
stake-affliction = { $who } получает рану, и удар может { $effect ->
        [poison] отравить
        [curse] проклясть
       *[other] что-нибудь сломать
    }.
stake-curse = { $who } попадает под проклятие.
stake-breakage = { $who } лишается части снаряжения.
stake-skinning = { $who } свежует добычу: { $other }.
stake-search = { $who } ищет. Чем выше сумма, тем больше найдётся.
stake-forcing = { $who } берёт замок силой.
    .botched = При { $face } или меньше его заклинит.
stake-picking = { $who } берёт замок ловкостью.
    .botched = При { $face } или меньше отмычка сломается.
stake-check = { $who } проходит испытание.
stake-trap = { $trap } — { $who } проходит испытание.
stake-rescue = { $hanging } висит, а { $who } бросается на помощь.
