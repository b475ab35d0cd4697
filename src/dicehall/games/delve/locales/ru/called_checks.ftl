field-asked = Игроки бросают нажатием кнопки
ask-will-you-roll = { $hero }: ведущий назначает проверку.
move-roll-check = Бросить ({ $hero }): { $check } { $number }
passes-on =
    { $face ->
        [1] верный успех
        [6] успех на 6
        [7] без шансов
       *[other] успех на { $face }+
    }
