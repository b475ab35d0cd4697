# Model-made translation.

plan-note = Для ведущего
plan-quoted = В оригинале
plan-fork = Один из путей за этой дверью (всего { $count })
plan-twin = { $way } ({ $number })
plan-bad-block = блок клеток пишется как `[east, south, width, height]`
plan-bad-route = маршрут — это две или больше клеток, каждая строго к северу, востоку, югу или западу от предыдущей
plan-too-large = клеток на плане больше { $limit }
plan-floor-and-at = комната с `floor` стоит там, где её пол; уберите `at`
plan-needs = рядом с `{ $field }` нужно поле `{ $word }`; добавьте его или уберите `{ $field }`
plan-route-misses =
    { $starts ->
        [yes] маршрут должен начинаться на `floor` комнаты `{ $word }`; исправьте его первую клетку или уберите маршрут
       *[no] маршрут должен кончаться на `floor` комнаты `{ $word }`; исправьте его последнюю клетку или уберите маршрут
    }
plan-door-astray = эта дверь стоит не на клетке маршрута
