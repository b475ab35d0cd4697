game = Pig
    .tagline = Roll as long as you dare.
    .facts = 2 players · 2 minutes
    .setup = Choose an opponent

roll-pig = for the pot
pig-friend = Play a friend, not a bot
pig-goal = First to { $goal }
pig-score = { $name }: { $score } of { $goal }
pig-roll = Roll
pig-bank = Bank { $pot }
pig-rolled =
    { $face ->
        [1] { $name } rolls a 1 and loses the pot.
       *[other] { $name } rolls a { $face }.
    }
pig-banked = { $name } banks { $points }.
pig-won = { $name } wins!
