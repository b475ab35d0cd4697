# Model-made translation.

two-seats = в дуэли ровно два места
content-or-generate = укажите либо `content`, либо `generate`
runes-handed-out = ваши руны уже распределены
wrong-shares =
    Мастер берёт { $master } { $master ->
        [one] руну
        [few] руны
       *[many] рун
    }, а ученики — по { $apprentice }
not-your-runes = вам раздали другие руны
