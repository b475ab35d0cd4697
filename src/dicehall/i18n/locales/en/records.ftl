records = Your records
    .about = What you have won, with whom, and against whom.
    .empty = Nothing is written here yet. Finish a game, and it will be.
    .latest = Latest games
    .rules = Only you see this page, and its figures are exact. Lessons, retries, games with a dice seed and games restored from a file are left out. A game with a game master, or with a roll taken back, counts but sets no best result.
records-back = Back to the table
records-nameless = A player with no name
records-bot =
    { $level ->
        [easy] Easy bot
        [normal] Normal bot
        [hard] Hard bot
       *[other] Bot { $level }
    }
records-company =
    { $together ->
        [yes] With: { $names }
       *[no] Against: { $names }
    }
    .alone = On your own
records-tally =
    { $together ->
        [yes] Companions
       *[no] Rivals
    }
records-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
records-best = best: { $score }
records-count =
    .won = won: { $count }
    .drawn = drawn: { $count }
    .lost = lost: { $count }
records-verdict =
    .won = Won
    .drawn = A draw or a shared win
    .lost = Lost
    .shared = On one screen, so not tallied
records-aid =
    .conceded = by resignation
    .gm = with a game master
    .takeback = a roll was taken back
weekly-page = You and your friends
    .empty = None of you has finished it yet.
    .last = Last week
    .days =
        { $count ->
            [one] { $count } day left
           *[other] { $count } days left
        }
    .hours =
        { $count ->
            [one] { $count } hour left
           *[other] { $count } hours left
        }
    .friends =
        { $count ->
            [one] With a friend
           *[other] With { $count } friends
        }
    .tries = Tries: { $count }, best: { $best }
    .copy = Copy your result
    .copied = Copied
    .rules = Your first finished try gives your rank. Everyone who has shared a table with you sees it. The week changes on Monday at 00:00 UTC.
review = Your three costliest choices
    .wait = The bots are playing your choices over. It takes about a quarter of a minute.
    .failed = The hall could not finish this just now. Load the page again in a moment.
    .none = The bots found no choice of yours that clearly cost you anything.
    .played = You chose
    .better = Better
    .chance = Chance of winning: { $chance }
    .estimate = estimate
    .exact = exact
    .cost = Estimated cost, in percentage points: { $cost } ± { $margin }. Trials: { $trials }.
    .retry = Try again from here
    .weighed = Choices weighed: { $weighed } of { $choices }.
    .about = Each is judged only on what you knew then, and not on how the dice fell. Bots play it on for a while and guess the rest, so a deeper plan of yours may escape them.
    .practice = A retry has fresh dice and bots in the other seats, and never counts in your records.
    .mastered = A game with a game master cannot be tried again from the middle.
    .badge = Practice
review-for-players = only a player’s choices can be weighed
retry-needs-no-gm = a game with a game master cannot be tried again from the middle
retry-no-such-choice = that was not one of your choices in this game
campaign-page = The campaign
    .go = Set out
    .gone = The party has set out again.
    .join = Catch up with the party
    .leave = Start a new campaign, with other players or rules
