# Model-made translation.

unknown-campaign = встроенной кампании `{ $word }` нет
campaign-or-generate = выберите либо кампанию, либо новый мир
party-size = персонажей в отряде — от 1 до { $limit }
seats-and-characters = каждому месту (их { $seats }) нужен персонаж, а каждому персонажу — одно из этих мест
unknown-race = расы `{ $word }` нет; персонаж пишется как `race:profession`
unknown-profession = профессии `{ $word }` нет
nobody-here = хотя бы за одного персонажа нужно играть с этого экрана
gm-is-ruling = сначала ведущий должен кое-что решить
not-your-character = вы не играете за этого персонажа
not-your-role = это может только { LABEL($role, of: "role") }, а это { $name }
not-now = это подождёт, пока не решится текущее дело
only-gm-ends = завершить эту кампанию может только ведущий
not-together = завершить кампанию можно, только когда все игроки вместе
indoors = сначала выйдите наружу
off-the-map = это за краем карты
nothing-to-divide = сейчас нет опыта, который нужно делить
bad-split =
    укажите { $ways } { $ways ->
        [one] долю
        [few] доли
       *[many] долей
    } не меньше 0, в сумме { $total }
no-such-companion = такого спутника с вами нет
bad-coins = отдать можно от 1 монеты до всех, что у вас есть ({ $most })
no-trader = здесь никто с таким именем не торгует
empty-basket = сначала положите что-нибудь в корзину, хотя бы 1 штуку
basket-too-big = одного товара в корзине может быть не больше { $limit }
not-for-sale = здесь это не продаётся
not-yours-to-sell = у вас нет столько на продажу
too-dear =
    вам не хватает { $short } { $short ->
        [one] монеты
        [few] монет
       *[many] монет
    }
too-heavy = сумка весила бы { $weight }, а унести вы можете { $limit }
renamed-too-often = число переименований в одной кампании не может превышать { $limit }
journal-full =
    в журнале уже { $limit } { $limit ->
        [one] заметка
        [few] заметки
       *[many] заметок
    }; сначала вычеркните одну
map-full =
    на карте уже { $limit } { $limit ->
        [one] метка
        [few] метки
       *[many] меток
    }; сначала уберите одну
no-such-note = такой заметки нет
map-draws-itself = за этим столом карта рисуется сама
bad-paint =
    закрашивайте за раз не больше { $limit } { $limit ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }, буквой, которая обозначает местность
