field-asked = Hráči si hodí stiskem tlačítka
ask-will-you-roll = { $hero }: Pán jeskyně žádá zkoušku.
move-roll-check = Hodit ({ $hero }): { $check } { $number }
