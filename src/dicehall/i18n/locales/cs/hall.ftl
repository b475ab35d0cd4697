# Model-made translation.

hall-name = Dicehall
hall-tagline = Přisedněte. Kostky jsou ještě teplé.
page-title = { $page } · Dicehall
back-to-hall = Zpět do síně
rulebook = Pravidla
close = Zavřít
games-heading = Hry
play-now = Hrát hned
continue = Pokračovat
look-back = Ohlédnout se
tables-heading = Vaše stoly
finished-heading = Dohrané hry
last-played = Naposledy hráno { $ago }
just-now = před chvílí
table-unreadable = Tento stůl nelze otevřít
setup-begin = Začít
setup-problems = Takhle to ještě nepůjde:
setup-unreachable = Síň neodpovídá. Běží ještě?
setup-seed = Semínko náhody
    .hint = Pro skutečnou náhodu nechte prázdné. Se semínkem padají kostky pokaždé stejně a všichni u stolu se to dozvědí.
file-problem = řádek { $line } vašeho souboru: { $problem }
log-heading = Dosavadní příběh
log-earlier = Co bylo předtím
offline = Síň neodpovídá. Hra je uložená; zkoušíme to znovu…
seeded = Dané kostky
    .title = Hostitel zvolil semínko náhody, takže kostky padají pokaždé stejně.
watching = Jen se díváte
zoom-in = Přiblížit
zoom-out = Oddálit
zoom-fit = Ukázat celou mapu
die-shows = Kostka ukazuje { $face }
throw-sum = { $face } { $sign } { $bonus } = { $total }
throw-need = proti { $need }
throw-at-most = smí padnout nejvýš { $need }
throw-against = proti
seat-name = Hráč { $number }
curtain = Obrazovku přebírá { $name }
    .hint = Vše tajné je skryto. Druhý hráč ať se teď dívá jinam.
    .watch = Dívat se můžete oba
    .lift = Jsem { $name }
rule-link = pravidlo
rule-heading = Z pravidel
rule-legend = „Originál“ je to, co napsal autor hry. „Výklad“ je to, co jsme rozhodli my tam, kde mlčí.
read-rule = Přečíst pravidlo { $clause }
open-rulebook = Otevřít celá pravidla
rulebook-contents = Obsah
mark-stated = Originál
    .title = Tak to stojí v původních pravidlech.
mark-ruling = Výklad
    .title = Náš výklad tam, kde originál mlčí nebo není jasný.
hall-open = Síň Dicehall je otevřena na { $url }
hall-data = Hry se ukládají do { $folder }
hall-own-link = Pokud nevidíte své stoly, otevřete tento odkaz a nikomu ho nedávejte: { $url }
hall-stop = Síň zavřete stiskem Ctrl+C.
check-line = { $file }:{ $line }: { $problem }
check-file = { $file }: { $problem }
check-warning = varování: { $problem }
check-passed = { $file }: „{ $title }“ se dá hrát.
check-failed =
    { $count } { $count ->
        [one] chyba
        [few] chyby
       *[other] chyb
    } k opravě.
command-group =
    { $name ->
        [odds] Spočítá přesné šance: { $commands }.
       *[other] Jedna z možností: { $commands }.
    }
settings = Nastavení
settings-language = Jazyk
settings-theme = Barvy
    .auto = Automaticky
    .light = Světlé
    .dark = Tmavé
settings-pace = Animace
    .normal = Běžné
    .fast = Rychlé
    .off = Vypnuté
settings-odds = Šance u každé volby
    .on = Ukázat
    .off = Skrýt
in-words = Herní plán slovy
    .nothing = Zatím na něm nic není.
