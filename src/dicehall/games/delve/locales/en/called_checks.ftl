field-asked = The players press to roll
ask-will-you-roll = { $hero }: the game master calls for a check.
move-roll-check = Roll for { $hero }: { $check } { $number }
