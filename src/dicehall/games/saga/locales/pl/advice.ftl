## Problems as the editor's screen tells them, and the buttons that mend them

on-screen-book-on-water = miejsce `{ $word }` stoi w wodzie; przenieś je albo namaluj tam ląd lub drogę
on-screen-book-cell-taken = miejsca `{ $word }` i `{ $other }` są na tym samym polu; przenieś jedno z nich
on-screen-book-site-cut-off = z miejsca `{ $other }` żadna drużyna nie dotrze do miejsca `{ $word }`; namaluj drogę przez wodę lub szczyty
on-screen-book-no-rooms = do miejsca `{ $word }` się wchodzi, a nie ma ono komnat
on-screen-book-rooms-in-the-open = miejsce `{ $word }` ma komnaty, a ten rodzaj miejsca nie może ich mieć
on-screen-book-never-offered = nic nie rozpoczyna zadania `{ $word }`; niech zaproponuje je któryś temat
on-screen-book-offer-unreached = zadanie `{ $word }` nigdy się nie zacznie, bo żadna drużyna nie dotrze do tego, co je proponuje; sprawdź warunki tematu, postaci i miejsca
on-screen-book-no-leads = zadanie `{ $word }` potrzebuje kroków, które mówią graczom, co dalej; ostatni je kończy
on-screen-book-no-experience = zadanie `{ $word }` musi dawać doświadczenie; zwykle od 150 do 800
on-screen-book-idle-encounter = na spotkanie `{ $word }` nikt nie trafi; wybierz je dla miejsca lub komnaty albo uruchom jako skutek
on-screen-book-flag-never-set = tu wymagana jest flaga `{ $word }`, ale żaden skutek jej nie ustawia
on-screen-book-takes-unheld = tu zabierany jest przedmiot `{ $word }`, ale mogłaby to zrobić także drużyna, która go nie ma; dodaj warunek, że drużyna go ma
on-screen-book-not-a-mount = stworzenie `{ $word }` nikogo nie wozi; wybierz takie, na którym da się jeździć
fix-book =
    .land = Namaluj pod nim ląd
    .room = Dodaj komnatę
    .place = Zmień w miejsce z komnatami
    .door = Dodaj drzwi: { $name }
    .no-door = Usuń drzwi
    .experience = Niech daje { $count }
    .lead = Dodaj krok
    .offer = Zacznij od niego grę
    .no-encounter = Usuń spotkanie
    .master = Awansuj na mistrza
