# Model-made translation.

bad-build = сборка — это класс и его навыки, например `brute:endurance=2,fencing`, а не `{ $word }`
unknown-class = класса `{ $word }` нет
unknown-skill = навыка `{ $word }` нет
unknown-look = у этого класса нет облика `{ $word }`
unknown-dungeon = встроенного подземелья `{ $word }` нет
skill-of-another-class = `{ $word }` — навык класса { LABEL($owner, of: "class") }, классу { LABEL($hero_class, of: "class") } он недоступен
skill-levels =
    { $limit ->
        [1] у навыка `{ $word }` только один уровень
       *[other] у навыка `{ $word }` уровни от 1 до { $limit }
    }
wrong-picks = очков навыков у нового героя ровно { $limit }, по одному на уровень, а у героя класса { LABEL($hero_class, of: "class") } потрачено { $picks }
cannot-start-with = с вещами начинает только выживший, и только с зельями, эликсирами и оберегами
party-size = героев в отряде — от 1 до { $limit }
seats-and-heroes = каждому месту (их { $seats }) нужен герой, а каждому герою — одно из этих мест
content-or-generate = укажите либо `content`, либо `generate`
play-a-hero = возьмите себе хотя бы одного героя
only-leader-gives-up = сдаться может только глава отряда
unknown-room = комнаты `{ $word }` не существует
bad-room-id = в id комнаты от 1 до 80 символов, и он не начинается с @, поэтому `{ $word }` не подходит
unknown-find = `{ $word }` здесь найти нельзя
bad-find = находка пишется как `potion`, `elixir`, `boon`, `{ "{" }key: NAME{ "}" }` или `{ "{" }charm: combat{ "}" }`
bad-passage = проход пишется как `[one, other]` или как `{ "{" }between: [one, other], lock: NAME{ "}" }`
passage-to-itself = этот проход ведёт из `{ $word }` в неё же; укажите две разные комнаты
falls-to-itself = из `{ $word }` нельзя упасть в неё же; укажите другую комнату или уберите `falls_to`
spot-taken = на этом месте уже стоит комната `{ $word }`; передвиньте одну из них
no-treasure = сокровища нет ни в одной комнате; добавьте в какую-нибудь `treasure: { "{" }kind: hoard, name: Old silver{ "}" }`
second-treasure = сокровище уже лежит в `{ $word }`; оставьте одно, а второе сделайте находкой
treasure-cut-off = из `{ $entrance }` нет пути к сокровищу в `{ $word }`; добавьте проход
room-cut-off = из `{ $entrance }` нет пути в `{ $word }`; добавьте проход
no-way-out = герои могут упасть в `{ $word }`, но оттуда нет пути обратно в `{ $entrance }`; добавьте проход
not-a-lock = замок называется по своему ключу, например `iron`, а не `{ $word }`; если замка нет, уберите `lock`
treasure-needs-luck = не всякий отряд доберётся до сокровища: нужен потайной ход, падение, навык, бросок выше 6 либо ключ, который спрятан, выдаётся за разговор или лежит за собственным замком
idle-key = замка `{ $word }` нет, поэтому этот ключ ничего не открывает
keyless-lock = ключа `{ $word }` нигде нет, поэтому этот замок откроет только навык
