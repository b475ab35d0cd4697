# A die that is rolled by hand: what is at stake.

stake-blow = { $who } walczy. Przeciwnik: { $monster }.
stake-shot = { $who } najpierw strzela. Cel: { $monster }.
stake-trap = { $named ->
        [yes] { $who } idzie przodem i musi dostrzec pułapkę: { $name }.
       *[no] { $who } idzie przodem i musi dostrzec pułapkę.
    }
stake-obstacle = { $named ->
        [yes] { $who } musi pokonać przeszkodę: { $name }.
       *[no] { $who } musi pokonać przeszkodę.
    }
stake-parley = { $who } pertraktuje. Słucha { $host }.
stake-flight = { $who } ucieka; porażka kosztuje życie.
stake-stealth = { $who } próbuje wejść niepostrzeżenie.
stake-called = Mistrz gry zarządza test: { $who }.
stake-wanderers = Bohaterowie wracają do oczyszczonej komnaty.
    .otherwise = Przy innym wyniku nikt nie przychodzi.
