record = Boards won
    .score =
        { $count ->
            [one] { $count } round
           *[other] { $count } rounds
        }
    .about = Your best win is your quickest.
    .round = Round { $round }
