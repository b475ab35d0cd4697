# A die that is rolled by hand: what is at stake.

stake-blow = { $who } bojuje. Soupeř: { $monster }.
stake-shot = { $who } nejdřív střílí. Cíl: { $monster }.
stake-trap = { $named ->
        [yes] { $who } jde v čele a musí si všimnout pasti: { $name }.
       *[no] { $who } jde v čele a musí si všimnout pasti.
    }
stake-obstacle = { $named ->
        [yes] { $who } musí překonat překážku: { $name }.
       *[no] { $who } musí překonat překážku.
    }
stake-parley = { $who } vyjednává. Naslouchá { $host }.
stake-flight = { $who } prchá; nezdar stojí život.
stake-stealth = { $who } se snaží vklouznout nepozorovaně.
stake-called = Vypravěč žádá zkoušku: { $who }.
stake-wanderers = Hrdinové se vracejí do vyčištěné místnosti.
    .otherwise = Při jiném hodu nepřijde nikdo.
