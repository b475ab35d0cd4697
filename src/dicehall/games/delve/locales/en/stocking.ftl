# Restocking, in the editor. $now and $wanted are dangers.

restock = Restock
restock-due = The rooms are still stocked for “{ $now }”. Restock sets their strengths, lives and difficulties for “{ $wanted }”, and keeps whatever you changed.
restock-done = The rooms are stocked for “{ $now }”. Choose another danger to restock them.
restock-kept = Rooms where your own changes are kept: { $count }.
restock-faulty = Mend the problems first.
restock-label = Here the danger is only a label for players, and changes no room. Only a newly imported or generated dungeon can be restocked.
