field-asked = Hráči si hodí stiskem tlačítka
ask-will-you-roll = { $hero }: Pán jeskyně žádá zkoušku.
move-roll-check = Hodit ({ $hero }): { $check } { $number }
passes-on =
    { $face ->
        [1] jistý úspěch
        [6] úspěch na 6
        [7] bez šance
       *[other] úspěch na { $face }+
    }
