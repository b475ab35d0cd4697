## Problems as the editor's screen tells them, and the buttons that mend them. $room is a room's name.

on-screen-no-treasure = no room has the treasure
on-screen-falls-to-itself = `{ $word }` cannot fall into itself
on-screen-not-a-lock = a lock has the name of its key, such as “iron”; for no lock, leave the field empty
on-screen-bad-find = this is nothing that can be found; choose a thing from the list, and give a key a name
fix-dungeon =
    .treasure = Put it in “{ $room }”
    .one-treasure = Take it out of “{ $room }”
    .join = Add a passage from “{ $room }”
    .move = Move “{ $room }” aside
    .no-fall = Remove the fall
    .no-passage = Remove the passage
    .key = Put the key in “{ $room }”
    .unlock = Remove the lock
    .no-key = Remove the key
