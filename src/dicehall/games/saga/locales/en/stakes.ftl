# A die that is rolled by hand: what is at stake.

stake-race = You are making a new character.
stake-attribute = { $who } is being made: { $other }.
stake-initiative = { $who } rolls for the party to strike first.
stake-attack = { $who } attacks { $other }.
stake-defence = { $who } must hold off { $other }, whose attack is { $need }. Each point short costs a life.
stake-flight = { $who } tries to get away.
stake-affliction = { $who } is wounded, and the blow may { $effect ->
        [poison] poison
        [curse] curse
       *[other] break something
    }.
stake-curse = { $who } is cursed.
stake-breakage = Something that { $who } wears breaks.
stake-skinning = { $who } skins the kill: { $other }.
stake-search = { $who } searches. The higher the total, the more is found.
stake-forcing = { $who } puts strength against the lock.
    .botched = On { $face } or less, it jams.
stake-picking = { $who } puts dexterity against the lock.
    .botched = On { $face } or less, a lockpick breaks.
stake-check = { $who } is put to the test.
stake-trap = { $trap } — { $who } is put to the test.
stake-rescue = { $hanging } is hanging, and { $who } makes a grab.
