# Model-made translation.

roll-magic = na seslání kouzla
roll-bout = na boj
roll-talisman = na talisman
roll-golem = na to, zda golem vydrží
roll-fountain = na moc z fontány
roll-ring = na moc z prstenu
roll-curse = na moc, kterou vezme kletba
roll-monster = na to, zda je nestvůra skutečná
roll-pitfall = na pád do propadla
roll-elixir = na životy, které vrátí elixír
roll-orb = na zranění koulí
