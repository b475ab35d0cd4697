# A die that is rolled by hand: what is at stake.

stake-race = Tvoříte novou postavu.
stake-attribute = Vzniká postava: { $who } ({ $other }).
stake-initiative = { $who } hází o to, zda družina udeří první.
stake-attack = { $who } útočí. Cíl: { $other }.
stake-defence = { $who } se brání; { $other } má útok { $need }. Každý chybějící bod stojí život.
stake-flight = { $who } se snaží uniknout.
stake-affliction = { $who } má zranění a rána může { $effect ->
        [poison] otrávit
        [curse] proklít
       *[other] něco rozbít
    }.
stake-curse = { $who } podléhá kletbě.
stake-breakage = { $who } přichází o kus výstroje.
stake-skinning = { $who } stahuje úlovek: { $other }.
stake-search = { $who } hledá. Čím vyšší součet, tím víc najde.
stake-forcing = { $who } jde na zámek silou.
    .botched = Padne-li nejvýš { $face }, zasekne se.
stake-picking = { $who } jde na zámek obratností.
    .botched = Padne-li nejvýš { $face }, paklíč se zlomí.
stake-check = { $who } podstupuje zkoušku.
stake-trap = { $trap } — { $who } podstupuje zkoušku.
stake-rescue = { $hanging } visí a { $who } spěchá na pomoc.
