record = Победы на полях
    .score =
        { $count ->
            [one] { $count } раунд
            [few] { $count } раунда
           *[other] { $count } раундов
        }
    .about = Лучшая победа — самая быстрая.
    .round = Раунд { $round }
