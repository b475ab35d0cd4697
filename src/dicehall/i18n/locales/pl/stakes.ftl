# A die that is rolled by hand: what is at stake.

call-roll = Twój rzut.
    .other = Czekamy na rzut: { $name }
    .elsewhere = Gdzie indziej toczy się kość…
at-stake-sum = Do rzutu liczy się { $bonus }, cel to { $need }.
at-stake-bonus = Do rzutu liczy się { $bonus }.
at-stake-face =
    .least = Potrzebujesz { $face } lub więcej.
    .top = Musi wypaść { $face }.
    .any = Wystarczy każdy wynik.
    .none = Żaden wynik nie wystarczy.
at-stake-picks = { $face }: { $result }
