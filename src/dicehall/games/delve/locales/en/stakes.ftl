# A die that is rolled by hand: what is at stake.

at-stake-blow = { $who } fights: { $monster }.
at-stake-shot = { $who } shoots first: { $monster }.
at-stake-trap = { $named ->
        [yes] { $who } leads the way, and must notice a trap: { $name }.
       *[no] { $who } leads the way, and must notice a trap.
    }
at-stake-obstacle = { $named ->
        [yes] { $who } must get past an obstacle: { $name }.
       *[no] { $who } must get past an obstacle.
    }
at-stake-parley = { $who } tries to persuade { $host }.
at-stake-flight = { $who } runs for it, and loses a life if caught.
at-stake-stealth = { $who } tries to slip in unseen.
at-stake-called = The GM calls for a check: { $who }.
at-stake-wanderers = The heroes are back in a cleared room.
    .otherwise = On any other roll, nobody comes.
