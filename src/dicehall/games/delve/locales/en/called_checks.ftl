field-asked = The players press to roll
ask-will-you-roll = { $hero }: the game master calls for a check.
move-roll-check = Roll for { $hero }: { $check } { $number }
passes-on =
    { $face ->
        [1] sure to pass
        [6] passes on 6
        [7] no chance
       *[other] passes on { $face }+
    }
