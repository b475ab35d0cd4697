restock = Obsadź na nowo
restock-due = Komnaty są nadal obsadzone dla poziomu „{ $now }”. Nowa obsada ustawi siły, życia i trudności dla poziomu „{ $wanted }” i zachowa twoje zmiany.
restock-done = Komnaty są obsadzone dla poziomu „{ $now }”. Wybierz inne zagrożenie, aby obsadzić je na nowo.
restock-kept = Komnaty, w których zostają twoje zmiany: { $count }.
restock-faulty = Najpierw popraw błędy.
restock-label = Zagrożenie jest tu tylko etykietą dla graczy i nie zmienia żadnej komnaty. Na nowo można obsadzić tylko świeżo zaimportowany lub wygenerowany loch.
