field-asked = Игроки бросают нажатием кнопки
ask-will-you-roll = { $hero }: ведущий назначает проверку.
move-roll-check = Бросить ({ $hero }): { $check } { $number }
