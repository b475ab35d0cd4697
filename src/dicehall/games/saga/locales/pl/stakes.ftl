# A die that is rolled by hand: what is at stake.

stake-race = Tworzysz nową postać.
stake-attribute = Powstaje postać: { $who } ({ $other }).
stake-initiative = { $who } rzuca o to, czy drużyna uderzy pierwsza.
stake-attack = { $who } atakuje. Cel: { $other }.
stake-defence = { $who } się broni; { $other } ma atak { $need }. Każdy brakujący punkt kosztuje punkt życia.
stake-flight = { $who } próbuje uciec.
stake-affliction = { $who } odnosi ranę, a cios może { $effect ->
        [poison] zatruć
        [curse] sprowadzić klątwę
       *[other] coś zepsuć
    }.
stake-curse = { $who } ulega klątwie.
stake-breakage = { $who } traci część rynsztunku.
stake-skinning = { $who } oprawia zdobycz: { $other }.
stake-search = { $who } szuka. Im wyższa suma, tym więcej znajdzie.
stake-forcing = { $who } mierzy się z zamkiem siłą.
    .botched = Przy { $face } lub mniej zamek się zatnie.
stake-picking = { $who } mierzy się z zamkiem zręcznością.
    .botched = Przy { $face } lub mniej wytrych się złamie.
stake-check = { $who } staje do próby.
stake-trap = { $trap } — { $who } staje do próby.
stake-rescue = { $hanging } wisi, a { $who } rzuca się na ratunek.
