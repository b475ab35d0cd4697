field-asked = Gracze rzucają, naciskając przycisk
ask-will-you-roll = { $hero }: mistrz gry zarządza test.
move-roll-check = Rzuć ({ $hero }): { $check } { $number }
