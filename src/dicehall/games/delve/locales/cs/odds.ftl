# Model-made translation.

stake-slays = zabije
stake-wounds = zraní
stake-agrees = dohoda
stake-refuses = konečné ne
stake-flees = všichni utečou
stake-crosses = všichni přejdou
stake-wanderers = toulavé nestvůry
stake-falls = { $hero } spadne
stake-snared = léčka
stake-hurt = { $hero } ztratí život
stake-follower = padne společník
stake-dies = { $hero } zemře
caveat-dark = Nikdo neví, co je dál
caveat-guard = Pokud nezasáhne Ochránce
caveat-on-foot = Pokud se nikdo neteleportuje
caveat-weakest = Pokud se bojuje s nejslabší nestvůrou a bez kouzla
solve-searching = Pozice
solve-exact = Při nejlepší hře má tato družina šanci na výhru { $win }. Prohledáno pozic: { $states }.
solve-hopeless = Tato družina nemůže vyhrát, ať hraje jakkoli.
solve-simulated = Pozic je víc než { $states }, takže jde o odhad, ne o přesné číslo. Boti, kteří podzemí znají, vyhrávají { $win } her (pravděpodobně { $low } až { $high }; odehráno her: { $games }). Nejlepší hra vyhrává přinejmenším stejně často.
solve-at-least = Je dokázáno, že její šance na výhru je nejméně { $win }.
solve-sure = Při nejlepší hře má tato družina šanci na výhru { $win }. Výsledek je přesný na jednu miliontinu, protože postup uvedený níže prokazatelně prohraje méně než jednu hru z milionu. Prohledáno pozic: { $states }.
solve-sure-line = Tento postup začíná takto, dopadne-li každý hod nejpravděpodobněji:
solve-line = Nejlepší hra začíná takto, dopadne-li každý hod nejpravděpodobněji:
solve-step = { $number }. { $move } (pak { $win })
