# A die that is rolled by hand: what is at stake.

stake-magic = { $who } творит заклинание: { $other }.
    .result = Оно удастся при { $most } или меньше.
stake-bout = { $who } атакует. Противник: { $other }.
    .result = Поправка к броску: { $ours }, у противника: { $theirs }. Побеждает бо́льшая сумма.
    .defence = { $who } защищается; { $other } набирает { $total }. Ничья отражает атаку, больше — победа.
stake-talisman = { $who } под ударом враждебного заклинания.
    .result = При { $least } или больше Талисман его остановит.
stake-golem = { $who } получает рану.
    .result = Устоит при { $most } или меньше.
stake-fountain = { $who } черпает из Фонтана.
    .result = Столько маны вы получите.
stake-ring = { $who } носит Кольцо.
    .result = Вы получите бросок минус 3{ $drains ->
        [yes] , так что 1 или 2 отнимает ману.
       *[no] ; низкий бросок ничего не отнимает.
    }
stake-curse = { $who } находит Проклятие.
    .result = Столько маны вы потеряете.
stake-monster = { $who } находит руну монстра: { $other }.
    .result = При { $least } или больше это настоящий монстр, и он служит сопернику.
stake-pitfall = { $who } падает в яму.
    .result = Столько Жизни будет потеряно.
stake-elixir = { $who } пьёт Эликсир.
    .result = Вернётся не больше стольких единиц Жизни.
stake-orb = { $who } попадает Сферой. Цель: { $other }.
    .result = Столько Жизни потеряет цель.
