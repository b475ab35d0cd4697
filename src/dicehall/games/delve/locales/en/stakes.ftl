# A die that is rolled by hand: what is at stake.

stake-blow = { $who } fights: { $monster }.
stake-shot = { $who } shoots first: { $monster }.
stake-trap = { $named ->
        [yes] { $who } leads the way, and must notice a trap: { $name }.
       *[no] { $who } leads the way, and must notice a trap.
    }
stake-obstacle = { $named ->
        [yes] { $who } must get past an obstacle: { $name }.
       *[no] { $who } must get past an obstacle.
    }
stake-parley = { $who } tries to persuade { $host }.
stake-flight = { $who } runs for it, and loses a life if caught.
stake-stealth = { $who } tries to slip in unseen.
stake-called = The GM calls for a check: { $who }.
stake-wanderers = The heroes are back in a cleared room.
    .otherwise = On any other roll, nobody comes.
