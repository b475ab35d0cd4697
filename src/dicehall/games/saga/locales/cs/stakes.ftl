# A die that is rolled by hand: what is at stake.

at-stake-race = Tvoříte novou postavu.
at-stake-attribute = Vzniká postava: { $who } ({ $other }).
at-stake-initiative = { $who } hází o to, zda družina udeří první.
at-stake-attack = { $who } útočí. Cíl: { $other }.
at-stake-defence = { $who } se brání; { $other } má útok { $need }. Každý chybějící bod stojí život.
at-stake-flight = { $who } se snaží uniknout.
at-stake-affliction = { $who } dostává ránu, která může { $effect ->
        [poison] otrávit
        [curse] proklít
       *[other] něco rozbít
    }.
at-stake-curse = { $who } podléhá kletbě.
at-stake-breakage = { $who } přichází o kus výstroje.
at-stake-skinning = { $who } stahuje úlovek: { $other }.
at-stake-search = { $who } hledá. Čím vyšší součet, tím víc najde.
at-stake-forcing = { $who } jde na zámek silou.
    .botched = Padne-li nejvýš { $face }, zasekne se.
at-stake-picking = { $who } jde na zámek obratností.
    .botched = Padne-li nejvýš { $face }, šperhák se zlomí.
at-stake-check = { $who } podstupuje zkoušku.
at-stake-trap = { $trap } — { $who } podstupuje zkoušku.
at-stake-rescue = { $hanging } visí a { $who } spěchá na pomoc.
