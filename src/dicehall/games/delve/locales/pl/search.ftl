# Other words that a game master may type into the palette's search.

search-start_fight = zasadzka potwór potwory bestia atak bitwa starcie wróg przeciwnik
search-invent_fight = potwór boss własny bestia wróg
search-call_check = rzut obronny próba pułapka kość spostrzegawczość percepcja
search-end_fight = koniec pokój rozejm kapitulacja ucieczka
search-prepare_fight = zasadzka potwór legowisko
search-grant = łup skarb przedmiot nagroda broń zbroja mikstura
search-confiscate = ukraść kradzież zgubić przedmiot
search-set_lock = drzwi skrzynia klucz wytrych
search-relocate = teleport przenieść podróż
search-add_room = loch podziemia jaskinia krypta komnata lokacja
search-reveal_room = mgła mapa pokaż
search-place_find = złoto łup skarb
search-correct = obrażenia rana leczyć statystyki PD XP
