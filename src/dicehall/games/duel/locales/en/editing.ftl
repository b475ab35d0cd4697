## Doors and walls. $one, $other and $name are fields, such as "Rotunda 28".

editing-tool =
    .rooms = Rooms
    .doors = Doors
    .walls = Walls
    .one-half = This half only
editing-how =
    .rooms = Click a room to name and furnish it. The shapes of fields, the starts and the exits are changed in the file’s text.
    .doors = Click + on a wall to add a door, or × on a door to wall it up.
    .walls = Click a room. Then + moves its wall to take in that field, and □ walls a field off as a new room.
editing-door =
    .add = Add a door: { $one } – { $other }
    .remove = Wall up the door: { $one } – { $other }
editing-wall =
    .annex = Take into this room: { $name }
    .partition = Wall off as a new room: { $name }
editing-new-room = Room { $number }
fix-remove-door = Remove this door
on-screen-board-cut-off = no walk leads from `{ $other }` to `{ $word }`
