# Model-made translation.

book-unknown-campaign = кампании `{ $word }` нет
book-bad-id = `{ $word }` не годится как id; напишите одно слово не длиннее 60 знаков из букв, цифр, `_` и `-`, например `old_mill`
book-bad-roll = `{ $word }` — не бросок; напишите число или один кубик с прибавкой, например `d4+3`
book-roll-range = `{ $word }` нельзя бросить; у кубика должно быть от 2 до 100 граней, а любой результат — от 0 до 999
book-bad-need = `{ $word }` — не условие: условие — это флаг из одного слова, либо оно начинается с has, coins, craft, race, profession, quest, done или day
book-bad-effect = `{ $word }` — не эффект: эффект начинается с set, give, take, earn, pay, offer, force, reveal, teleport, fight, teach, heal, hurt, poison, curse или break
book-bad-shape = `{ $word }` нужно писать как `{ $shape }`
book-several-in-one = `{ $word }` похоже на список; возьмите его в скобки: `[{ $word }]`
book-colon-in-notation = `{ $field }` пишется простыми словами без двоеточия, например `give rope` или `has rope`
book-reserved-flag = флаг нельзя назвать `{ $word }`: это слово занято в условиях; выберите другое имя
book-number-range = число в `{ $word }` должно быть от 1 до { $limit }
book-bad-trap = `{ $word }` — не ловушка; пишите `attribute/number success/failure`, например `dexterity/11 crossed/fell`
book-unknown-attribute = характеристики `{ $word }` нет
book-unknown-terrain = местности `{ $word }` нет
book-three-ranks = в `ranks` нужны три числа в виде `[beginner, master, grandmaster]`
book-not-rows = в `{ $field }` нужны ряды карты: напишите `{ $field }: |`, а затем каждый ряд отдельной строкой с отступом
book-unknown-id =
    { $table ->
        [races] расы
        [professions] профессии
        [creatures] существа
        [spells] заклинания
        [crafts] ремесла
        [sites] места
        [encounters] встречи
        [quests] задания
        [rooms] комнаты
       *[items] предмета
    } `{ $word }` нет
book-unknown-art = для этого нет картинки `{ $word }`
book-no-picture-here = менять картинку могут только место и человек; уберите `art`
book-race-count = рас должно быть ровно десять, по одной на грань d10, а не { $count }
book-race-added = рас должно быть ровно десять, по одной на грань d10, а не { $count }; чтобы заменить расу, дайте своей её id
book-slow-ready = у готового персонажа `{ $word }` `{ $other }` число подвижности может оказаться равным { $count }, а нужно 3; поднимите `mobility` либо облегчите `body` или начальные вещи
book-born-dead = этот бросок может не дать ни одной жизни; прибавьте к нему хотя бы 1
book-empty-find = здесь нечего находить; добавьте `item` или `coins`
book-item-lacks = предмет вида `{ $kind }` бесполезен без поля `{ $field }`; добавьте его
book-item-bonus = предмет не может прибавлять к `{ $word }`; лучше дайте ему восстанавливающее заклинание
book-not-ammo = `{ $word }` не годится для стрельбы; укажите предмет вида `ammo`
book-not-a-mount = `{ $word }` никого не возит; дайте этому существу `carries: riding` или `carries: flying`
book-lockpick-range = инструмент со `strength` — это отмычка, и её бонус должен быть от 2 до 4, а не { $count }
book-not-a-lockpick = `{ $word }` — не отмычка; укажите предмет вида `tool` со `strength`
book-small-charge = этого заряда не хватит даже на одно заклинание `{ $word }`; нужно не меньше { $limit }
book-land-size = размер края в клетках — { $width } на { $height }; каждая сторона должна быть от 1 до { $limit }
book-ragged =
    в этом ряду `{ $field }` { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а ширина края — { $limit }; сделайте все ряды одной длины
book-bad-letter =
    { $field ->
        [danger] `{ $word }` в точке { $at } — не опасность; напишите цифру от 0 до 5
       *[land] `{ $word }` в точке { $at } — не местность; напишите один из знаков `. , f h m w s ^ o r ~`, а для дороги — `= ; F H M W S A O R`
    }
book-bad-change = `{ $word }` — не местность; напишите один из знаков `. , f h m w s ^ o r ~`, а для дороги — `= ; F H M W S A O R`
book-danger-rows = в `danger` нужно столько же рядов, сколько у края ({ $limit }), а их { $count }; добавьте или уберите ряды либо удалите это поле
book-off-the-map = точка { $at } за краем карты, которая идёт от [0, 0] до { $corner }; пишите `[east, south]`
book-on-water = `{ $word }` стоит в воде в точке { $at }; передвиньте это место или нарисуйте там сушу либо мост (клетки считаются с 0)
book-cell-taken = `{ $word }` стоит на одной клетке с `{ $other }`; передвиньте одно из мест или укажите через `when`, какое из них существует
book-site-cut-off = ни один отряд не доберётся из `{ $other }` в `{ $word }`; нарисуйте мост или перевал, откройте его через `changes` либо дайте отряду летающего скакуна
book-no-rooms = `{ $word }` — это `place`, а ему нужны `rooms`; добавьте их или смените вид на `landmark`
book-rooms-in-the-open = у `{ $word }` есть комнаты, поэтому в `kind` должно стоять `place`
book-rooms-overlap = `{ $word }` стоит там же, где `{ $other }`; измените `at`
book-door-apart = `{ $word }` и `{ $other }` не соседи; дверь соединяет две комнаты на расстоянии 1 по горизонтали или вертикали
book-teleport-shuts-in = все выходы из `{ $word }` заперты или скрыты, так что отряд может остаться там навсегда; добавьте обычную дверь или телепорт наружу
book-teleport-strands = из `{ $word }` нельзя вернуться пешком, и оттуда не ведёт ни один телепорт; добавьте его, если история там не кончается
book-repeated-door = дверь между `{ $word }` и `{ $other }` уже есть; уберите одну из них
book-room-cut-off = от входа, `{ $other }`, в `{ $word }` не ведут никакие двери; добавьте дверь
book-flag-never-set = здесь проверяется флаг `{ $word }`, но эффекта `set { $word }` нигде нет
book-item-unobtainable = здесь нужен предмет `{ $word }`, но ни один отряд не сможет его получить; пусть его дают, продают или находят там, где он не требуется заранее
book-never-offered = задание `{ $word }` ничем не начинается; добавьте в какие-нибудь эффекты `offer { $word }` или `force { $word }`
book-offer-unreached = задание `{ $word }` никогда не начнётся: ни один отряд не доберётся туда, где его предлагают; проверьте `when` у этой темы, человека и места
book-no-leads = заданию `{ $word }` нужны `leads`, которые говорят игрокам, что делать дальше; последняя из них его завершает
book-no-experience = задание `{ $word }` должно давать `experience`; обычно от 150 до 800
book-endless-quest = задание `{ $word }` невозможно закончить, потому что условие `{ $need }` никогда не выполнится; проверьте, что к нему приводит и что для этого нужно
book-repeated-topic = id `{ $word }` есть и у другой темы
book-never-holds = условие `{ $need }` никогда не выполнится, и этого не увидит ни один игрок; проверьте, что к нему приводит и что для этого нужно
book-idle-flag = флаг `{ $word }` ставится, но нигде не проверяется; проверьте написание или уберите его
book-idle-encounter = встреча `{ $word }` никогда не происходит; укажите её в `encounter` места или комнаты либо добавьте в какие-нибудь эффекты `fight { $word }`
book-failure-without-trap = эту тему нельзя провалить, потому что у неё нет `trap`; добавьте ловушку или уберите провал
book-beginner-teaches = новичок не может учить ремеслу `{ $word }`; укажите собственную ступень этого человека: 2 учит на новичка, 3 — на любую ступень
book-takes-unheld = здесь забирают `{ $word }`, но это смог бы сделать и отряд, у которого этого нет, потому что флаг из `set` действует для всех отрядов; добавьте `has { $word }` в `when`
