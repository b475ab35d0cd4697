# A die that is rolled by hand: what is at stake.

call-roll = Your roll.
    .other = Waiting for a die: { $name }
    .elsewhere = A die is being rolled elsewhere…
stake-sum = It counts { $bonus }, against { $need }.
stake-bonus = It counts { $bonus }.
stake-face =
    .least = You need { $face } or more.
    .top = Only a roll of { $face } will do.
    .any = Any roll will do.
    .none = No roll is enough.
stake-picks = { $face }: { $result }
