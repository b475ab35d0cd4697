# Other words that a game master may type into the palette's search.

search-start_fight = přepad přepadení léčka příšera nestvůra netvor monstrum útok souboj nepřítel
search-invent_fight = příšera nestvůra netvor monstrum boss vlastní nepřítel
search-call_check = hod zkouška test záchranný past kostka postřeh
search-end_fight = konec mír příměří kapitulace útěk
search-prepare_fight = přepad přepadení léčka příšera doupě
search-grant = kořist poklad předmět odměna zbraň zbroj lektvar
search-confiscate = ukrást krádež okrást ztratit předmět
search-set_lock = dveře truhla klíč paklíč
search-relocate = teleport přenést cestovat
search-add_room = podzemí jeskyně krypta hrobka místnost lokace
search-reveal_room = mlha mapa ukázat
search-place_find = zlato kořist poklad
search-correct = zranění poškození léčit statistiky XP
