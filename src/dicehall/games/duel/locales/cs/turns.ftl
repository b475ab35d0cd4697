# Model-made translation.

call-unthreatened = Nic na vás nemíří. Zasáhnete kouzlem?
call-beast-moved = Bestie se pohnula. Uvolníte odložené kouzlo?
done-unthreatened = Nezasahovat

exchange =
    .open = Vyměnit více run nebo předmětů naráz
    .how = Přetahujte je mezi svými mágy. Nebo je vyberte a pak zvolte jméno mága, který je dostane.
    .cancel = Zrušit
move-exchange = Vyměnit
cannot-exchange = tyto runy a předměty teď vyměnit nelze

house-beast_sleeps = Nalezená Bestie spí do konce kola
prop-lair = Zde spí Bestie až do konce { $round }. kola.
told-found-asleep = { $piece } nachází Bestii! Ta spí dál až do konce { $round }. kola.

setup-classic = Klasická hra
    .about = Celá knihovna. Bestie se probudí, jakmile ji někdo najde.
setup-masters = Souboj Mistrů
    .about = Bestie spí do konce 15. kola, takže čarodějové mají čas bojovat.
setup-short = Desetiminutový souboj
    .about = Malé křídlo, křehčí mágové a 1 bod moci v každém tahu.
