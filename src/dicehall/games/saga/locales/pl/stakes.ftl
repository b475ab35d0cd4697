# A die that is rolled by hand: what is at stake.

at-stake-race = Tworzysz nową postać.
at-stake-attribute = Powstaje postać: { $who } ({ $other }).
at-stake-initiative = { $who } rzuca o to, czy drużyna uderzy pierwsza.
at-stake-attack = { $who } atakuje. Cel: { $other }.
at-stake-defence = { $who } się broni; { $other } ma atak { $need }. Każdy brakujący punkt kosztuje punkt życia.
at-stake-flight = { $who } próbuje uciec.
at-stake-affliction = { $who } odnosi ranę, a cios może { $effect ->
        [poison] zatruć
        [curse] sprowadzić klątwę
       *[other] coś zepsuć
    }.
at-stake-curse = { $who } ulega klątwie.
at-stake-breakage = { $who } traci część rynsztunku.
at-stake-skinning = { $who } oprawia zdobycz: { $other }.
at-stake-search = { $who } szuka. Im wyższa suma, tym więcej znajdzie.
at-stake-forcing = { $who } mierzy się z zamkiem siłą.
    .botched = Przy { $face } lub mniej zamek się zatnie.
at-stake-picking = { $who } mierzy się z zamkiem zręcznością.
    .botched = Przy { $face } lub mniej wytrych się złamie.
at-stake-check = { $who } staje do próby.
at-stake-trap = { $trap } — { $who } staje do próby.
at-stake-rescue = { $hanging } wisi, a { $who } rzuca się na ratunek.
