# A die that is rolled by hand: what is at stake.

call-roll = Házíte vy.
    .other = Čeká se na hod: { $name }
    .elsewhere = Jinde se hází kostkou…
at-stake-sum = K hodu se počítá { $bonus }, cíl je { $need }.
at-stake-bonus = K hodu se počítá { $bonus }.
at-stake-face =
    .least = Potřebujete { $face } nebo víc.
    .top = Musí padnout { $face }.
    .any = Stačí jakýkoli hod.
    .none = Žádný hod nestačí.
at-stake-picks = { $face }: { $result }
