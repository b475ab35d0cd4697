# Model-made translation.

stake-slays = zabija
stake-wounds = rani
stake-agrees = zgoda
stake-refuses = odmowa na dobre
stake-flees = wszyscy uciekają
stake-crosses = wszyscy przechodzą
stake-wanderers = wędrowne potwory
stake-falls = { $hero } spada
stake-snared = sidła
stake-hurt = { $hero } traci życie
stake-follower = ginie pomocnik
stake-dies = { $hero } ginie
caveat-dark = Nikt nie wie, co jest dalej
caveat-guard = Chyba że wkroczy Ochroniarz
caveat-on-foot = Jeśli nikt się nie teleportuje
caveat-weakest = Jeśli walka toczy się z najsłabszym potworem, bez czarów

solve-searching = Pozycje
solve-exact = Przy najlepszej grze ta drużyna wygrywa w { $win } przypadków. Przeszukane pozycje: { $states }.
solve-hopeless = Ta drużyna nie wygra, jakkolwiek by grała.
solve-simulated = Pozycji jest ponad { $states }, więc to szacunek, a nie dokładny wynik. Boty, które znają loch, wygrywają { $win } gier (zapewne od { $low } do { $high }; rozegrane gry: { $games }). Najlepsza gra wygrywa co najmniej równie często.
solve-at-least = Dowiedziono, że wygrywa w co najmniej { $win } przypadków.
solve-sure = Przy najlepszej grze ta drużyna wygrywa w { $win } przypadków. Wynik jest dokładny do jednej milionowej, bo dowiedziono, że poniższy sposób gry przegrywa rzadziej niż raz na milion. Przeszukane pozycje: { $states }.
solve-sure-line = Ten sposób gry zaczyna się tak, jeśli każdy rzut da najbardziej prawdopodobny wynik:
solve-line = Najlepsza gra zaczyna się tak, jeśli każdy rzut da najbardziej prawdopodobny wynik:
solve-step = { $number }. { $move } (potem { $win })
