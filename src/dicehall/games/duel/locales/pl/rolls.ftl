# Model-made translation.

roll-magic = na udany czar
roll-bout = na walkę
roll-talisman = na Talizman
roll-golem = na to, czy Golem ustoi
roll-fountain = na moc z Fontanny
roll-ring = na moc z Pierścienia
roll-curse = na moc odebraną przez Klątwę
roll-monster = na to, czy potwór jest prawdziwy
roll-pitfall = na rany od Pułapki
roll-elixir = na Życie przywrócone przez Eliksir
roll-orb = na rany od Kuli Mocy
