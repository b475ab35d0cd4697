# A die that is rolled by hand: what is at stake.

at-stake-magic = { $who } casts { $other }.
    .result = It works on { $most } or less.
at-stake-bout = { $who } attacks { $other }.
    .result = The bonus is { $ours } against { $theirs }. The higher total wins.
    .defence = { $who } must hold off { $other }, whose total is { $total }. A tie holds, and more wins.
at-stake-talisman = { $who } is struck by a hostile spell.
    .result = On { $least } or more, the Talisman stops it.
at-stake-golem = { $who } takes a wound.
    .result = It stands on { $most } or less.
at-stake-fountain = { $who } draws on the Fountain.
    .result = You gain that much power.
at-stake-ring = { $who } wears the Ring.
    .result = You gain the roll less 3{ $drains ->
        [yes] , so a 1 or 2 drains power.
       *[no] , and lose nothing on a low roll.
    }
at-stake-curse = { $who } has turned up the Curse.
    .result = You lose that much power.
at-stake-monster = { $who } has turned up a monster’s rune: { $other }.
    .result = On { $least } or more, it is a real monster, and your rival’s.
at-stake-pitfall = { $who } falls into the Pitfall.
    .result = That much Life is lost.
at-stake-elixir = { $who } drinks the Elixir.
    .result = Up to that much Life comes back.
at-stake-orb = { $who } hits { $other } with the Orb.
    .result = The target loses that much Life.
