# A die that is rolled by hand: what is at stake.

call-roll = Your roll.
    .other = Waiting for a die: { $name }
    .elsewhere = A die is being rolled elsewhere…
at-stake-sum = The bonus is { $bonus }, and the total to reach { $need }.
at-stake-bonus = The bonus is { $bonus }.
at-stake-face =
    .least = You need { $face } or more on the die.
    .top = Only a roll of { $face } will do.
    .any = Any roll will do.
    .none = No roll is enough.
at-stake-picks = { $face }: { $result }
