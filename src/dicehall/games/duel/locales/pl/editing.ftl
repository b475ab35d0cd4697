## Doors and walls. $one, $other and $name are fields, such as "Rotunda 28".

editing-tool =
    .rooms = Komnaty
    .doors = Drzwi
    .walls = Ściany
    .one-half = Tylko ta połowa
editing-how =
    .rooms = Kliknij komnatę, aby ją nazwać i umeblować. Kształty pól, pola startowe i wyjścia zmienia się w tekście pliku.
    .doors = Kliknij + na ścianie, aby dodać drzwi, albo × na drzwiach, aby je zamurować.
    .walls = Kliknij komnatę. Potem + przesuwa jej ścianę, dołączając pole, a □ odgradza pole jako nową komnatę.
editing-door =
    .add = Dodaj drzwi: { $one } – { $other }
    .remove = Zamuruj drzwi: { $one } – { $other }
editing-wall =
    .annex = Dołącz do tej komnaty: { $name }
    .partition = Odgródź jako nową komnatę: { $name }
editing-new-room = Komnata { $number }
fix-remove-door = Usuń te drzwi
on-screen-board-cut-off = z pola `{ $other }` nie da się dojść do pola `{ $word }`
