record = Zdobyte plansze
    .score =
        { $count ->
            [one] { $count } runda
            [few] { $count } rundy
           *[other] { $count } rund
        }
    .about = Najlepsza wygrana to ta najszybsza.
    .round = Runda { $round }
