# Other words that a game master may type into the palette's search.

search-start_fight = zasadzka potwór potwory bestia atak bitwa starcie wróg przeciwnik
search-invent_foe = potwór boss własny bestia wróg
search-call_check = rzut obronny próba pułapka kość spostrzegawczość percepcja
search-spring_encounter = zasadzka potwór legowisko
search-prepare_encounter = zasadzka potwór legowisko
search-call_off_fight = koniec pokój rozejm kapitulacja ucieczka
search-bestow = łup skarb przedmiot nagroda broń zbroja mikstura
search-confiscate = ukraść kradzież zgubić przedmiot
search-adjust = obrażenia rana leczyć złoto pieniądze zapłacić PD XP
search-correct = statystyki edytuj poziom
search-set_lock = drzwi skrzynia klucz wytrych
search-move_party = teleport przenieść podróż
search-add_site = loch podziemia jaskinia krypta komnata lokacja
search-show_cells = mgła mapa pokaż
search-afflict = stan choroba trucizna odtrutka
search-open_shop = kupiec handlarz sklepikarz kupić sprzedać NPC BN
search-add_person = NPC BN bohater niezależny wieśniak
search-add_quest = quest misja zlecenie
search-pass_time = odpoczynek sen noc pominąć czekać
search-add_player = zaprosić dołączyć nowy
search-hand_over = przenieść zamienić przydzielić
search-open_here = komnata tajna notatka opis skarb
search-open_foe = potwór przeciwnik obrażenia zabić ucieczka poddać morale
search-open_people = NPC BN sklepikarz zaatakować zabić notatka
search-open_sites = loch krypta drzwi skrzynia notatka
search-open_heroes = postać statystyki ekwipunek zaklęcie
