field-asked = Gracze rzucają, naciskając przycisk
ask-will-you-roll = { $hero }: mistrz gry zarządza test.
move-roll-check = Rzuć ({ $hero }): { $check } { $number }
passes-on =
    { $face ->
        [1] pewny sukces
        [6] sukces przy 6
        [7] bez szans
       *[other] sukces przy { $face }+
    }
