# A die that is rolled by hand: what is at stake.

at-stake-magic = { $who } rzuca czar: { $other }.
    .result = Uda się przy wyniku { $most } lub niższym.
at-stake-bout = { $who } atakuje. Przeciwnik: { $other }.
    .result = Do rzutu liczy się { $ours }, do rzutu przeciwnika { $theirs }. Wyższa suma wygrywa.
    .defence = { $who } się broni; { $other } ma w sumie { $total }. Remis zatrzymuje atak, więcej wygrywa.
at-stake-talisman = { $who } mierzy się z wrogim czarem.
    .result = Przy { $least } lub więcej Talizman go zatrzyma.
at-stake-golem = { $who } otrzymuje ranę.
    .result = Ustoi przy wyniku { $most } lub niższym.
at-stake-fountain = { $who } czerpie z Fontanny.
    .result = Tyle mocy zyskasz.
at-stake-ring = { $who } nosi Pierścień.
    .result = Zyskasz wynik minus 3{ $drains ->
        [yes] , więc 1 lub 2 odbiera moc.
       *[no] ; niski wynik nic nie odbiera.
    }
at-stake-curse = { $who } odkrywa Klątwę.
    .result = Tyle mocy stracisz.
at-stake-monster = { $who } odkrywa runę potwora: { $other }.
    .result = Przy { $least } lub więcej to prawdziwy potwór, i to przeciwnika.
at-stake-pitfall = { $who } wpada w Pułapkę.
    .result = Tyle Życia straci.
at-stake-elixir = { $who } pije Eliksir.
    .result = Wróci najwyżej tyle Życia.
at-stake-orb = { $who } trafia Kulą Mocy. Cel: { $other }.
    .result = Tyle Życia straci cel.
