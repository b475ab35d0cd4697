## Problems as the editor's screen tells them, and the buttons that mend them. $room is a room's name.

on-screen-no-treasure = poklad není v žádné místnosti
on-screen-falls-to-itself = z místnosti `{ $word }` nelze padat do ní samé
on-screen-not-a-lock = zámek má název svého klíče, třeba „železný“; nemá-li tu zámek být, nechte pole prázdné
on-screen-bad-find = tohle se najít nedá; vyberte věc ze seznamu a klíči dejte název
fix-dungeon =
    .treasure = Dát ho sem: { $room }
    .one-treasure = Odebrat ho odsud: { $room }
    .join = Přidat chodbu odsud: { $room }
    .move = Posunout stranou: { $room }
    .no-fall = Odebrat pád
    .no-passage = Odebrat chodbu
    .key = Dát klíč sem: { $room }
    .unlock = Odebrat zámek
    .no-key = Odebrat klíč
