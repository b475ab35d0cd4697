# A dungeon on paper.

printout-players_map = A map for the players
    .about = The same dungeon with no secret passages, hidden rooms or contents.
print-without-quotes = Leave out the original’s notes
paper-tile = Row { $row }, column { $column }
paper-page = map p. { $page }
paper-on-the-way = on the way to { $room }
glance-entrance = Way in: { $room }
glance-where = { $thing }: { $rooms }
legend = Legend
    .door = Door
    .arch = Arch
    .double = Double door
    .portcullis = Portcullis
    .stairs = Stairs
    .byways = Dead end, not played
    .lock = Locked
    .secret = Secret passage
