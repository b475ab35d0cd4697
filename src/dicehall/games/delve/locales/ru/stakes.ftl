# A die that is rolled by hand: what is at stake.

stake-blow = { $who } сражается. Противник: { $monster }.
stake-shot = { $who } сначала стреляет. Цель: { $monster }.
stake-trap = { $named ->
        [yes] { $who } идёт впереди, и нужно заметить ловушку: { $name }.
       *[no] { $who } идёт впереди, и нужно заметить ловушку.
    }
stake-obstacle = { $named ->
        [yes] { $who } преодолевает препятствие: { $name }.
       *[no] { $who } преодолевает препятствие.
    }
stake-parley = { $who } ведёт переговоры. Слушает { $host }.
stake-flight = { $who } убегает; неудача стоит жизни.
stake-stealth = { $who } пытается войти незаметно.
stake-called = Ведущий назначает проверку: { $who }.
stake-wanderers = Герои возвращаются в зачищенную комнату.
    .otherwise = При другом броске никто не приходит.
