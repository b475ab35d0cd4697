# Model-made translation.

lab-title = { $game }: { $study }
lab-study-games = Celé hry
    .about = Kdo vyhrává, jak často, jak dlouho to trvá a čím to končí.
    .games = Počet her
lab-playing = Hraje se
lab-findings = Co laboratoř zjistila
lab-side =
    .change = Od A k B
    .a = Jen A
    .b = Jen B
lab-only =
    .a = A – { $fact }
    .b = B – { $fact }
    .edited = B – Upravená verze téhož souboru
lab-caution =
    .few = Tak málo her dá jen hrubou představu.
    .ranges = Náhoda každé číslo rozmazává, proto má každé své pravděpodobné rozmezí: v 19 případech z 20 v něm skutečná hodnota leží. Čtyřnásobek her ho zúží na polovinu.
    .bots = Tyto hry hráli boti a lidé budou hrát jinak.
    .seed = Odehráno her: { $games }. Semínko: { $seed }.
lab-fact-bots =
    { $count ->
        [one] Bot: { $bots }
       *[other] Boti: { $bots }
    }
lab-fact-option = { $option }: { $value }
lab-column =
    .what = Co
    .figure = Hodnota
    .range = Pravděpodobné rozmezí
lab-range = { $low } až { $high }
lab-span = { $first }–{ $last }
lab-group = { $group } ({ $count })
lab-sample = Počet her: { $count }
lab-as-table = Jako tabulka
lab-wins = Výsledky
    .about = Ze všech odehraných her.
lab-party-wins = Družina vyhrává
    .finding = Družina vyhrává { $value } her (pravděpodobně { $low } až { $high }).
lab-bot-wins = Vyhrává bot { $number } ({ $bot })
    .finding = Lepší je bot „{ $bot }“: vyhrává { $value } her (pravděpodobně { $low } až { $high }), zatímco „{ $other }“ { $rival }.
    .even = Na rozlišení botů tyto hry nestačí: „{ $bot }“ vyhrává { $value } her (pravděpodobně { $low } až { $high }) a „{ $other }“ { $rival }.
lab-draws = Remízy
lab-deaths = Úmrtí za hru
lab-endings = Čím to skončilo
    .finding = Nejčastější konec ({ $value } her): { $ending }.
lab-unfinished = Zastaveno před koncem
    .finding = Hry, které trvaly tak dlouho, že byly zastaveny a nevyhrál je nikdo: { $count }.
lab-lengths =
    .about = Průměr je { $value } (pravděpodobně { $low } až { $high }).
lab-length-moves = Délka v tazích
    .finding =
        Typická hra má { $usual } { $usual ->
            [one] tah
            [few] tahy
           *[other] tahů
        }, většinou od { $short } do { $long }.
lab-length-rounds = Délka v kolech
    .finding =
        Obvykle trvá { $usual } { $usual ->
            [one] kolo
            [few] kola
           *[other] kol
        }, většinou od { $short } do { $long }.
lab-length-days = Délka ve dnech
    .finding =
        Typická hra trvá { $usual } { $usual ->
            [one] den
            [few] dny
           *[other] dní
        }, většinou od { $short } do { $long }.
lab-change =
    .up =
        { $measure }: nárůst z { $a } v A na { $b } v B. To už není náhoda: změna je pravděpodobně { $low } až { $high }{ $unit ->
            [share] { " " }(v procentních bodech)
           *[number] { "" }
        }.
    .down =
        { $measure }: pokles z { $a } v A na { $b } v B. To už není náhoda: změna je pravděpodobně { $low } až { $high }{ $unit ->
            [share] { " " }(v procentních bodech)
           *[number] { "" }
        }.
    .unclear =
        { $measure }: { $a } v A a { $b } v B, tedy bez zřetelné změny. Pokud nějaká je, pak pravděpodobně { $low } až { $high }{ $unit ->
            [share] { " " }(v procentních bodech)
           *[number] { "" }
        }.
    .same = Změna neměla žádný vliv: každá hra dopadla v B stejně jako v A.
    .sides = A: { $a } · B: { $b }
    .cases =
        Vzato jednotlivě se zřetelně { $count ->
            [one] změnila jedna položka
            [few] změnily { $count } položky
           *[other] změnilo { $count } položek
        }, nejvíc: { $most }.
    .unpaired = Ze srovnání vynecháno, protože je má jen A, nebo jen B: { $count }.
lab-changes =
    .shares = Jak se mění výsledky
    .numbers = Jak se mění průměry
    .endings = Jak se mění konce
    .cases = Jednotlivě: { $measure }
    .clear = Zřetelná změna
    .unclear = Bez zřetelné změny
    .about-share = B minus A, v procentních bodech. Rozmezí, které protíná střední čáru, může být náhoda.
    .about-number = B minus A. Rozmezí, které protíná střední čáru, může být náhoda.
lab-unknown-study = tato hra nemá studii `{ $word }`
lab-bad-setting = volbu pište jako NÁZEV=HODNOTA, ne `{ $word }`
lab-nothing-changed = B je stejné jako A; něco v něm změňte
lab-no-place = `{ $file }` nelze zapsat: uveďte soubor ve složce, která existuje
lab-workers-or-scheduler = zadejte --workers, nebo --scheduler, ne obojí
lab-worker-died = pracovní proces skončil předčasně, možná pro nedostatek paměti
lab-no-dask = --scheduler potřebuje Dask; nainstalujte ho příkazem `pip install distributed`
lab-cluster-failed = cluster Dask na adrese { $address } práci nezvládl: { $cause }
lab-no-forecast = pro tento příkaz předpověď není
lab-no-file = vyberte soubor k nahrání
lab-no-such-job = tento prohlížeč takový pokus nemá; uchovává se jen několik posledních
lab-enough-jobs = počkejte, až některý váš pokus skončí, nebo některý zrušte; nejvyšší počet najednou je { $limit }
lab-full = laboratoř je plná; zkuste to za pár minut
lab-too-many-games =
    to dělá celkem { $games } { $games ->
        [one] hru
        [few] hry
       *[other] her
    }, a tato síň jich v jednom pokusu odehraje nejvýše { $limit }
lab-took-too-long = trvalo to déle, než síň dovoluje (limit v minutách: { $minutes }); zkuste méně her nebo rychlejší boty
lab = Laboratoř vyváženosti
    .about = Boti odehrají stovky her podle skutečných pravidel a laboratoř vám srozumitelně řekne, jak to dopadlo.
lab-games = Hry
lab-jobs = Vaše pokusy
lab-step =
    .study = Co chcete vědět?
    .compare = Vyzkoušet změnu?
    .size = Kolik her?
    .more = Více her dá jistější čísla, ale trvá déle.
lab-alone = Jen toto
    .about = Zpráva o hře tak, jak je nastavena výše.
lab-against = A proti B
    .about = Odehraje se znovu se stejnými hody, ale s domácím pravidlem, upraveným souborem nebo jinou družinou.
    .legend = Co je v B jinak?
lab-same = Stejně jako v A
lab-library = Z dílny
lab-upload = Vlastní soubor…
    .choose = Soubor
lab-bot-name =
    { $name ->
        [random] náhodný
        [easy] lehký
        [normal] střední
        [hard] těžký
       *[other] { $name }
    }
lab-bot =
    { $count ->
        [1] Hraje bot
       *[other] Bot { $number }
    }
lab-member = Člen { $number }
    .nobody = Nikdo
lab-rule = Domácí pravidla
    .on = Zapnuto
    .off = Vypnuto
lab-seed = Semínko
    .about = Stejné semínko dá stejný výsledek. S jiným padnou kostky jinak.
lab-problems = Pokus ještě nemůže začít:
lab-begin = Spustit pokus
lab-status =
    .waiting = Čeká ve frontě
    .playing = Hraje se
    .done = Hotovo
    .cancelled = Zrušeno
    .failed = Zastaveno
lab-progress = Odehráno her: { $done } z { $games }
    .left =
        { $minutes ->
            [0] Zbývá necelá minuta.
            [one] Zbývá asi minuta.
            [few] Zbývají asi { $minutes } minuty.
           *[other] Zbývá asi { $minutes } minut.
        }
lab-cancel = Zrušit
    .about = Stránku můžete opustit a vrátit se později. Rozehrané stoly mají vždy přednost.
lab-again = Změnit a spustit znovu
lab-download = Tuto stránku otevřete jen vy a síň uchovává jen vaše poslední zprávy. Chcete-li si tuto nechat natrvalo nebo ji sdílet, uložte si ji.
    .html = Uložit zprávu
    .json = JSON
    .xlsx = Tabulka (xlsx)
    .csv = CSV
lab-rehearsing = Boti to zkoušejí…
lab-fact-file = Soubor: { $file }
lab-left-alone = Beze změny ({ $value })
    .a = Pravidlo, které nezměníte, platí tak, jak ho má zvolený obsah.
    .b = Pravidlo, které nezměníte, platí tak, jak jste ho nastavili v A, jinak podle obsahu B.
lab-rules-unchanged = A už se hraje podle domácích pravidel, která jste zvolili pro B; některé změňte
lab-same-rules = Nic se nezměnilo: A už se hraje podle domácích pravidel, která žádá B.
lab-file-gone = Soubor, který už tu není
    .about = Tento soubor byl smazán, nebo už není sdílený. Zvolte jiný.
lab-interrupted = síň se zavřela dřív, než pokus skončil
