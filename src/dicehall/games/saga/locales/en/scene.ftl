# The fight as it is drawn, the dead, and the victory.

arena = The fight
to-act = { $own ->
        [yes] your turn
       *[no] to act
    }
defences-left = Defence rolls left in this round: { $left } of { $full }
is-poisoned = poisoned
is-cursed = cursed
covers = covers { $name }
is-covered = covered
is-marked = in a foe’s sights
goes-for = goes for { $name }{ $fury ->
        [0] {""}
       *[other] , +{ $fury }
    }
life-at-most = Life, at most
sized-up = ≈ and ≤ mark a guess, until you have fought its kind
bare-hands = Bare hands
attack-number = attack { $attack }
aim-facts = life { $life } · defence{"\u00A0"}{ $defence }
every-foe = Every foe
fight-others = The others are fighting.
    .bereft = Your character is dead. You can make a new one when this fight is over.
take-what-fits = { $hero } takes all that fits
basket-short = Coins lacking:

the-fallen = The fallen
epitaph = { $race }, level { $level } · { $moment }
    .how = { $cause ->
        [fight] Slain in a fight: { $foes }
        [poison] Died of poison
        [exhaustion] Died of exhaustion
        [hazard] Killed in a mishap
       *[blow] Slain
    }
victory = Victory!
    .on = Wander on
    .again = See the victory again

## Why a choice is not offered

unavailable = Not while something else is being settled
    .over = The campaign is over
    .players = Only a player can do this
    .die = A die must be rolled first
    .fight = Not during a fight
    .standoff = The party must first fight, talk or back away
    .reward = The experience must be divided first
    .character = You need a character first
    .leader = { $leader } leads the party, and decides this
    .coins = You are { $short ->
        [one] a coin
       *[other] { $short } coins
    } short
    .hirelings = The party has as many hirelings as it can take: { $limit }
    .turn = It is not your turn
    .reach = Only a ranged weapon or a spell reaches it now
