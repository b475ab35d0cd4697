# A die that is rolled by hand: what is at stake.

at-stake-race = You are making a new character.
at-stake-attribute = The new character is { $who } ({ $other }).
at-stake-initiative = { $who } rolls for the party to strike first.
at-stake-attack = { $who } attacks { $other }.
at-stake-defence = { $who } must hold off { $other }, whose attack is { $need }. Each point short costs a life.
at-stake-flight = { $who } tries to get away.
at-stake-affliction = { $who } is wounded, and the blow may { $effect ->
        [poison] poison
        [curse] curse
       *[other] break something
    }.
at-stake-curse = { $who } is cursed.
at-stake-breakage = Something that { $who } wears breaks.
at-stake-skinning = { $who } skins the kill: { $other }.
at-stake-search = { $who } searches. The higher the total, the more is found.
at-stake-forcing = { $who } puts strength against the lock.
    .botched = On { $face } or less, it jams.
at-stake-picking = { $who } puts dexterity against the lock.
    .botched = On { $face } or less, a lockpick breaks.
at-stake-check = { $who } is put to the test.
at-stake-trap = { $trap } — { $who } is put to the test.
at-stake-rescue = { $hanging } is hanging, and { $who } makes a grab.
