## Doors and walls. $one, $other and $name are fields, such as "Rotunda 28".

editing-tool =
    .rooms = Комнаты
    .doors = Двери
    .walls = Стены
    .one-half = Только эта половина
editing-how =
    .rooms = Нажмите на комнату, чтобы назвать и обставить её. Форма клеток, начальные клетки и выходы меняются в тексте файла.
    .doors = Нажмите + на стене, чтобы добавить дверь, или × на двери, чтобы замуровать её.
    .walls = Нажмите на комнату. Затем + сдвигает её стену и присоединяет клетку, а □ отгораживает клетку в новую комнату.
editing-door =
    .add = Добавить дверь: { $one } – { $other }
    .remove = Замуровать дверь: { $one } – { $other }
editing-wall =
    .annex = Присоединить к этой комнате: { $name }
    .partition = Отгородить в новую комнату: { $name }
editing-new-room = Комната { $number }
fix-remove-door = Убрать эту дверь
on-screen-board-cut-off = с клетки `{ $other }` не пройти на клетку `{ $word }`
