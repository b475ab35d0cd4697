# Model-made translation.

story-began =
    { $heroes } { $count ->
        [1] отправляется
       *[other] отправляются
    } в путь. Цель — { $treasure }.
story-left =
    { $heroes } { $count ->
        [1] выходит
       *[other] выходят
    } на свежий воздух.
story-entered = Вход
    .walk =
        { $led ->
            [yes]
                { $first ->
                    [yes] { $front } входит во главе отряда.
                   *[no] { $front } ведёт отряд обратно.
                }
           *[no]
                { $first ->
                    [yes] { $front } входит в одиночку.
                   *[no] { $front } возвращается в одиночку.
                }
        }
    .flight =
        { $heroes } { $count ->
            [1] вбегает
           *[other] вбегают
        }, тяжело дыша.
    .retreat =
        { $heroes } на цыпочках { $count ->
            [1] крадётся
           *[other] крадутся
        } назад.
    .fall =
        { $heroes } кубарем { $count ->
            [1] валится
           *[other] валятся
        } сюда.
    .jump =
        { $heroes } { $count ->
            [1] возникает
           *[other] возникают
        } прямо из воздуха.
    .decree =
        { $heroes } { $count ->
            [1] оказывается
           *[other] оказываются
        } здесь.
    .slip = { $heroes } невидимкой проскальзывает мимо монстров и появляется здесь.
story-trap =
    { $hero } { $passed ->
        [yes] вовремя
       *[no] слишком поздно
    } замечает { GENDER($trap) ->
        [unknown] ловушку «{ $trap }»
       *[other] { FORM($trap, case: "acc") }
    }.
story-snared = { $hero } в путах — не шевельнуться!
story-freed = { $hero } снова на свободе.
story-torn-free = Помочь больше некому, и { $hero } вырывается ценой одной жизни.
story-monsters = Здесь кто-то есть: { $monsters }.
story-wanderers = Пока здесь никого не было, сюда кто-то забрёл: { $monsters }.
story-no-wanderers = Никто сюда не забрёл.
story-sneaked =
    { $passed ->
        [yes] { $hero } растворяется в тени. Никто ничего не заметил.
       *[no] { $hero } наступает на что-то громкое.
    }
story-blow = Удар
    .miss =
        { $face ->
            [1] { $hero } спотыкается, и { $foe } не упускает случая.
            [2] { $hero } бьёт мимо, и { $foe } отвечает ударом.
           *[other] { $hero } почти попадает, но { $foe } оказывается быстрее.
        }
    .wound =
        { $hero } ранит { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        }. { $left ->
            [1] У противника последняя жизнь.
            [one] У противника ещё { $left } жизнь.
            [few] У противника ещё { $left } жизни.
           *[many] У противника ещё { $left } жизней.
        }
    .kill =
        { $hero } { $face ->
            [6] одним безупречным ударом валит
            [5] сражает
           *[other] одолевает
        } { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        }.
story-shot = Выстрел
    .miss =
        { $hero } стреляет в { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        }, но стрела свистит мимо.
    .wound =
        { $hero } всаживает стрелу в { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        }.
    .kill =
        { $hero } укладывает { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        } стрелой.
story-blast = Заклинание
    .wound =
        { $hero } произносит одно слово, и огонь охватывает { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        }.
    .kill = { $hero } произносит одно слово, и { $foe } обращается в дым.
story-rage = Ярость
    .wound =
        { $hero } с рёвом бьёт { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        } в ответ.
    .kill =
        { $hero } с рёвом разрывает { GENDER($foe) ->
            [unknown] врага «{ $foe }»
           *[other] { FORM($foe, case: "acc") }
        } на части.
story-wounded =
    { $left ->
        [0] { $hero } теряет последнюю жизнь.
        [1] { $hero } теряет жизнь. Осталась всего одна.
       *[other] { $hero } теряет жизнь. В запасе ещё { $left }.
    }
story-caught =
    { $left ->
        [0] { $hero } остаётся в бою и теряет последнюю жизнь.
       *[other] { $hero } остаётся в бою и теряет жизнь. В запасе ещё { $left }.
    }
story-died =
    { $followers ->
        [0] { $hero } погибает.
       *[other] { $hero } погибает, и последователи разбредаются кто куда.
    }
story-follower-lost = { $hero } гибнет, сохранив верность до конца.
story-shielded =
    { $hero } заслоняет собой { GENDER($other) ->
        [unknown] героя «{ $other }»
       *[other] { FORM($other, case: "acc") }
    }.
story-healed = Лечение
    .potion = { $other } осушает зелье и восстанавливает жизнь.
    .gift = { $other } получает помощь и восстанавливает жизнь.
    .medicine = { $hero } перевязывает раны, и { $other } восстанавливает жизнь.
    .healer = { $hero } возлагает руки, и { $other } восстанавливает жизнь.
    .paladin = { $hero } побеждает, и небеса отвечают: { $other } восстанавливает жизнь.
    .bloodthirst = { $hero } насыщается добычей и восстанавливает жизнь.
    .vampirism = { $hero } пьёт вволю и восстанавливает жизнь.
    .soulcatcher = { $hero } ловит ускользающую душу и восстанавливает жизнь.
story-recharged = { $hero } ловит ускользающую душу и возвращает заряд навыка «{ $skill }».
story-held = { $hero } разворачивается, чтобы задержать монстров.
story-flight =
    { $passed ->
        [yes] { $hero } уносит ноги.
       *[no] { $hero } бросается бежать, но не успевает.
    }
story-crossing =
    { $passed ->
        [yes]
            { $hero } благополучно преодолевает { GENDER($obstacle) ->
                [unknown] преграду «{ $obstacle }»
               *[other] { FORM($obstacle, case: "acc") }
            }.
       *[no]
            { $hero } пытается преодолеть { GENDER($obstacle) ->
                [unknown] преграду «{ $obstacle }»
               *[other] { FORM($obstacle, case: "acc") }
            }, и это плохо кончается.
    }
story-teleported = Телепортация
    .jump = { $hero } открывает дверь прямо в воздухе.
    .flight = { $hero } открывает дверь прямо в воздухе, и монстры хватают пустоту.
    .obstacle = { $hero } подтягивает тот край чуть поближе.
story-talked =
    { $passed ->
        [yes]
            { $hero } находит нужные слова и убеждает { GENDER($host) ->
                [unknown] собеседника «{ $host }»
               *[other] { FORM($host, case: "acc") }
            }.
       *[no]
            { $hero } уговаривает { GENDER($host) ->
                [unknown] собеседника «{ $host }»
               *[other] { FORM($host, case: "acc") }
            }, но всё впустую.
    }
story-hypnotised = { $hero } пристально смотрит, и { $host } вдруг со всем соглашается.
story-peace = Драки здесь не будет.
story-took = { $hero } подбирает { $things }.
story-took-treasure = Наконец-то! { $hero } забирает своё: { $things }. Теперь бы выбраться.
story-gave =
    { $hero } передаёт { FORM($thing, case: "acc") } { GENDER($other) ->
        [unknown] герою «{ $other }»
       *[other] { FORM($other, case: "dat") }
    }.
opened = Открыто
    .door = дверь
    .chest = сундук
    .cage = клетка
story-opened = Открывание
    .key = { $hero } поворачивает { PHRASE($lock) } ключ, и { $what } открывается.
    .lockpicking = Щелчок, ухмылка — и { $hero } открывает { FORM($what, case: "acc") }.
    .destruction = { $hero } разносит замок, и { $what } открывается.
    .unlocked = { $hero } открывает { FORM($what, case: "acc") }.
story-found = Находка
    .cache = { $hero } замечает тайник!
    .passage = { $hero } находит потайной ход!
story-blessed = На отряд нисходит благословение.
story-learned =
    { $level ->
        [1] { $hero } осваивает навык «{ $skill }».
       *[other] { $hero } поднимает навык «{ $skill }» до уровня { $level }.
    }
story-tracked = { $hero } читает следы, ведущие на { $way }: { $monsters }.
story-foresaw = Закрыв глаза, { $hero } видит, что впереди: { $room }.
