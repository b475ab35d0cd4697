# A die that is rolled by hand: what is at stake.

at-stake-blow = { $who } bojuje. Soupeř: { $monster }.
at-stake-shot = { $who } nejdřív střílí. Cíl: { $monster }.
at-stake-trap = { $named ->
        [yes] { $who } jde v čele a musí si všimnout pasti: { $name }.
       *[no] { $who } jde v čele a musí si všimnout pasti.
    }
at-stake-obstacle = { $named ->
        [yes] { $who } musí překonat překážku: { $name }.
       *[no] { $who } musí překonat překážku.
    }
at-stake-parley = { $who } vyjednává. Naslouchá { $host }.
at-stake-flight = { $who } prchá; nezdar stojí život.
at-stake-stealth = { $who } se snaží vklouznout nepozorovaně.
at-stake-called = PJ žádá zkoušku: { $who }.
at-stake-wanderers = Hrdinové se vracejí do vyčištěné místnosti.
    .otherwise = Při jiném hodu nepřijde nikdo.
