## The GM's book. These follow "Only if:" or "Then:", in a list. $what is a name, perhaps with "×3".

# $what is one or more of `book-deed`.
book-need-flag = this has happened: { $what }
    .not = this has not happened: { $what }
book-need-has = the party has: { $what }
    .not = the party lacks: { $what }
book-need-coins = the party has { coins }
    .not = the party does not have { coins }
book-need-craft = someone knows { $what } ({ $rank })
    .not = nobody knows { $what } ({ $rank })
book-need-race = someone’s race is { $what }
    .not = nobody’s race is { $what }
book-need-profession = someone’s profession is { $what }
    .not = nobody’s profession is { $what }
book-need-quest = the quest “{ $what }” is under way
    .not = the quest “{ $what }” is not under way
book-need-done = the quest “{ $what }” is done
    .not = the quest “{ $what }” is not done
book-need-day = it is day { $count } or later
    .not = it is before day { $count }

book-effect-set = the world remembers this
book-effect-learn = the party learns this
book-effect-give = the party gets: { $what }
book-effect-take = the party gives up: { $what }
book-effect-earn = the party earns { coins }
book-effect-pay = the party pays { coins }
book-effect-offer = the quest “{ $what }” is offered
book-effect-force = the quest “{ $what }” begins
book-effect-reveal = the map shows: { $what }
book-effect-teleport = the party is teleported to: { $what }
book-effect-fight = a fight begins: { $what }
book-effect-teach = a spell is learnt: { $what }
book-effect-heal = everyone regains { $count } life
book-effect-hurt = the character loses { $count } life
book-effect-poison = the character is poisoned
book-effect-curse = the character is cursed
book-effect-break = something of the character’s breaks

# Something that a party did. $label is what they chose, and $where is a person, a place or some foes.
book-deed = “{ $label }” ({ $where })
    .failed = a failure at “{ $label }” ({ $where })
    .chest = opening “{ $name }” ({ $where })
    .victory = a victory ({ $foes })
    .quest = the end of “{ $title }”
    .opening = the start of the campaign

book-trap = { $attribute } + d10 must reach { $number } ({ $success } / { $failure }).
book-rescue = A friend’s rescue:
book-until = Until:
book-lock = Locked: strength { $strength }, resistance { $resistance }.
    .keyed = Locked: strength { $strength }, resistance { $resistance }. Key: { $key }.
book-sells = Sells: { $wares }.
book-typed = Where a tool asks you to type an effect, name a thing by the word in brackets.
book-effect-show = the party gets a handout: { $what }
