# Model-made translation.

odds-fight = Pierwszy wygrywa { $first } walk, a drugi { $second }. Średnia liczba rund: { $rounds }.
    .first =
        { $one ->
            [yes] pierwszy, z { $low } pkt życia
           *[no] pierwszy, mając od { $low } do { $high } pkt życia
        }
    .second =
        { $one ->
            [yes] drugi, z { $low } pkt życia
           *[no] drugi, mając od { $low } do { $high } pkt życia
        }
odds-endless = Nikt nie może nikogo zranić, więc ta walka nigdy się nie skończy.
odds-attack = Atak rani w { $chance } przypadków. Średnio odebrane życie: { $mean }.
    .slays = Zabija w { $chance } przypadków.
    .row = { $life } pkt życia
odds-lock =
    .force = Siłą:
    .pick = Wytrychem:
odds-trap = Postać przechodzi w { $chance } przypadków.
    .hanging = nad przepaścią: { $result }
odds-rescue-and-companion = podaj --rescue razem z --companion albo żadnej z tych opcji

stake-opens = otwiera się
stake-holds = nie ustępuje
stake-jams = zacina się
stake-breaks = wytrych się łamie
stake-wounds = rani
stake-wounds-any = rani choć jednego
stake-stuns = ogłusza
stake-stuns-any = ogłusza choć jednego
stake-slays = zabija
stake-slays-any = zabija choć jednego
stake-flees = ucieka
stake-caught = tura przepada
stake-passes = sukces
stake-fails = na dziś porażka
stake-first = drużyna uderza pierwsza
stake-second = wróg uderza pierwszy
stake-woken = nocna napaść
caveat-mean = Średnio odebrane życie: { $mean }
caveat-wary = O ile żaden właśnie nie stracił tury
caveat-prowlers = O ile coś tu grasuje
caveat-search = Szanse nieznane: to, co tu ukryto, jest tajemnicą
caveat-defence = Szanse nieznane: obrona to szacunek, dopóki ktoś nie zaatakuje tego gatunku
caveat-life = Szansa zabicia nieznana: życie to szacunek, dopóki któryś z nich nie spadnie do połowy
