# A die that is rolled by hand: what is at stake.

at-stake-blow = { $who } walczy. Przeciwnik: { $monster }.
at-stake-shot = { $who } najpierw strzela. Cel: { $monster }.
at-stake-trap = { $named ->
        [yes] { $who } idzie przodem i musi dostrzec pułapkę: { $name }.
       *[no] { $who } idzie przodem i musi dostrzec pułapkę.
    }
at-stake-obstacle = { $named ->
        [yes] { $who } musi pokonać przeszkodę: { $name }.
       *[no] { $who } musi pokonać przeszkodę.
    }
at-stake-parley = { $who } pertraktuje. Słucha { $host }.
at-stake-flight = { $who } ucieka; porażka kosztuje życie.
at-stake-stealth = { $who } próbuje wejść niepostrzeżenie.
at-stake-called = Mistrz gry zarządza test: { $who }.
at-stake-wanderers = Bohaterowie wracają do oczyszczonej komnaty.
    .otherwise = Przy innym wyniku nikt nie przychodzi.
