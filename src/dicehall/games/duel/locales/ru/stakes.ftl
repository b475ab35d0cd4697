# A die that is rolled by hand: what is at stake.

at-stake-magic = { $who } творит заклинание: { $other }.
    .result = Оно удастся при { $most } или меньше.
at-stake-bout = { $who } атакует. Противник: { $other }.
    .result = Поправка к броску: { $ours }, у противника: { $theirs }. Побеждает бо́льшая сумма.
    .defence = { $who } защищается; { $other } набирает { $total }. Ничья отражает атаку, больше — победа.
at-stake-talisman = { $who } под ударом враждебного заклинания.
    .result = При { $least } или больше Талисман его остановит.
at-stake-golem = { $who } получает рану.
    .result = Устоит при { $most } или меньше.
at-stake-fountain = { $who } черпает из Фонтана.
    .result = Столько маны вы получите.
at-stake-ring = { $who } носит Кольцо.
    .result = Вы получите бросок минус 3{ $drains ->
        [yes] , так что 1 или 2 отнимает ману.
       *[no] ; низкий бросок ничего не отнимает.
    }
at-stake-curse = { $who } находит Проклятие.
    .result = Столько маны вы потеряете.
at-stake-monster = { $who } находит руну монстра: { $other }.
    .result = При { $least } или больше это настоящий монстр, и он служит сопернику.
at-stake-pitfall = { $who } падает в яму.
    .result = Столько Жизни будет потеряно.
at-stake-elixir = { $who } пьёт Эликсир.
    .result = Вернётся не больше стольких единиц Жизни.
at-stake-orb = { $who } попадает Сферой. Цель: { $other }.
    .result = Столько Жизни потеряет цель.
