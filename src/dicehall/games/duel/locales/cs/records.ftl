record = Vyhrané plány
    .score =
        { $count ->
            [one] { $count } kolo
            [few] { $count } kola
           *[other] { $count } kol
        }
    .about = Nejlepší výhra je ta nejrychlejší.
    .round = Kolo { $round }
