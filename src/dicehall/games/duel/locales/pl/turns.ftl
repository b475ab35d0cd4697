# Model-made translation.

call-unthreatened = Nic nie jest w ciebie wymierzone. Wtrącić się czarem?
call-beast-moved = Bestia wykonała ruch. Uruchomić zawieszony czar?
done-unthreatened = Nie wtrącaj się

exchange =
    .open = Wymień kilka run lub przedmiotów naraz
    .how = Przeciągaj je między swoimi magami. Albo zaznacz kilka i wybierz imię maga, który ma je dostać.
    .cancel = Anuluj
move-exchange = Wymień
cannot-exchange = tych run i przedmiotów nie można teraz wymienić

house-beast_sleeps = Znaleziona Bestia śpi do końca rundy
prop-lair = Tu śpi Bestia, do końca rundy { $round }.
told-found-asleep = { $piece } znajduje Bestię! Ta śpi dalej, do końca rundy { $round }.

setup-classic = Gra klasyczna
    .about = Cała biblioteka. Bestia budzi się, gdy tylko ktoś ją znajdzie.
setup-masters = Pojedynek Mistrzów
    .about = Bestia śpi do końca rundy 15, więc magowie mają czas na walkę.
setup-short = Pojedynek na dziesięć minut
    .about = Małe skrzydło, słabsi magowie i 1 punkt mocy co turę.
