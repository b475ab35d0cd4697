## Problems as the editor's screen tells them, and the buttons that mend them. $room is a room's name.

on-screen-no-treasure = w żadnej komnacie nie ma skarbu
on-screen-falls-to-itself = z komnaty `{ $word }` nie można spaść do niej samej
on-screen-not-a-lock = zamek nosi nazwę swojego klucza, na przykład „żelazny”; jeśli zamka ma nie być, zostaw pole puste
on-screen-bad-find = tego nie da się znaleźć; wybierz rzecz z listy, a kluczowi nadaj nazwę
fix-dungeon =
    .treasure = Umieść go tu: { $room }
    .one-treasure = Zabierz go stąd: { $room }
    .join = Dodaj przejście stąd: { $room }
    .move = Odsuń na bok: { $room }
    .no-fall = Usuń upadek
    .no-passage = Usuń przejście
    .key = Połóż klucz tu: { $room }
    .unlock = Usuń zamek
    .no-key = Usuń klucz
