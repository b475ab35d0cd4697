# Model-made translation.

book-need-flag = to się wydarzyło: { $what }
    .not = to się nie wydarzyło: { $what }
book-need-has = drużyna ma: { $what }
    .not = drużynie brakuje: { $what }
book-need-coins = w sakiewkach drużyny co najmniej { coins }
    .not = w sakiewkach drużyny mniej niż { coins }
book-need-craft = ktoś zna rzemiosło { $what } ({ $rank })
    .not = nikt nie zna rzemiosła { $what } ({ $rank })
book-need-race = czyjaś rasa to { $what }
    .not = nikt nie należy do rasy { $what }
book-need-profession = czyjaś profesja to { $what }
    .not = nikt nie ma profesji { $what }
book-need-quest = zadanie „{ $what }” jest w toku
    .not = zadanie „{ $what }” nie jest w toku
book-need-done = zadanie „{ $what }” jest wykonane
    .not = zadanie „{ $what }” nie jest wykonane
book-need-day = jest dzień { $count } lub późniejszy
    .not = nie nastał jeszcze dzień { $count }

book-effect-set = świat to zapamiętuje
book-effect-learn = drużyna się tego dowiaduje
book-effect-give = drużyna dostaje: { $what }
book-effect-take = drużyna oddaje: { $what }
book-effect-earn = zarobek drużyny: { coins }
book-effect-pay = wydatek drużyny: { coins }
book-effect-offer = pada propozycja zadania „{ $what }”
book-effect-force = zaczyna się zadanie „{ $what }”
book-effect-reveal = na mapie pojawia się: { $what }
book-effect-teleport = teleport przenosi drużynę: { $what }
book-effect-fight = zaczyna się walka: { $what }
book-effect-teach = nowy czar: { $what }
book-effect-heal = każdy odzyskuje { $count } pkt życia
book-effect-hurt = postać traci { $count } pkt życia
book-effect-poison = postać zostaje zatruta
book-effect-curse = postać zostaje przeklęta
book-effect-break = postaci coś się psuje

book-deed = „{ $label }” ({ $where })
    .failed = porażka przy „{ $label }” ({ $where })
    .chest = otwarcie: „{ $name }” ({ $where })
    .victory = zwycięstwo ({ $foes })
    .quest = koniec zadania „{ $title }”
    .opening = początek kampanii

book-trap = { $attribute } + k10 musi dać co najmniej { $number } ({ $success } / { $failure }).
book-rescue = Pomoc towarzysza:
book-until = Aż:
book-lock = Zamknięte: siła { $strength }, odporność { $resistance }.
    .keyed = Zamknięte: siła { $strength }, odporność { $resistance }. Klucz: { $key }.
book-sells = Sprzedaje: { $wares }.
book-typed = Gdy narzędzie każe wpisać skutek, nazwij rzecz słowem z nawiasu.
book-effect-show = drużyna dostaje materiał: { $what }
