# A die that is rolled by hand: what is at stake.

call-roll = Házíte vy.
    .other = Čeká se na hod: { $name }
    .elsewhere = Jinde se hází kostkou…
stake-sum = K hodu se počítá { $bonus }, cíl je { $need }.
stake-bonus = K hodu se počítá { $bonus }.
stake-face =
    .least = Potřebujete { $face } nebo víc.
    .top = Stačí jedině { $face }.
    .any = Stačí jakýkoli hod.
    .none = Žádný hod nestačí.
stake-picks = { $face }: { $result }
