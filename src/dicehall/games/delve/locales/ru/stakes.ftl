# A die that is rolled by hand: what is at stake.

at-stake-blow = { $who } сражается. Противник: { $monster }.
at-stake-shot = { $who } сначала стреляет. Цель: { $monster }.
at-stake-trap = { $named ->
        [yes] { $who } идёт впереди, и нужно заметить ловушку: { $name }.
       *[no] { $who } идёт впереди, и нужно заметить ловушку.
    }
at-stake-obstacle = { $named ->
        [yes] { $who } преодолевает преграду: { $name }.
       *[no] { $who } преодолевает преграду.
    }
at-stake-parley = { $who } ведёт переговоры. Слушает { $host }.
at-stake-flight = { $who } убегает; неудача стоит жизни.
at-stake-stealth = { $who } пытается войти незаметно.
at-stake-called = Ведущий назначает проверку: { $who }.
at-stake-wanderers = Герои возвращаются в зачищенную комнату.
    .otherwise = При другом броске никто не приходит.
