# Model-made translation.

lab-content = Tažení
lab-party = Družina
    .about = Nevyberete-li nikoho, vyrazí tři hotové postavy.
lab-study-encounters = Střetnutí
    .about = Jak vražedný je pro tuto družinu každý boj v tažení, nebo vaše vlastní tlupa?
    .games = Bojů na každé střetnutí
lab-build = { $race } ({ $profession })
lab-days = Povolený počet dní
lab-level = Úroveň družiny
    .about = Na každé úrovni mají jen počáteční výbavu.
lab-foes = Vlastní nepřátelé
    .about = Například `ogre, goblin=3`. Necháte-li prázdné, vyzkouší se každé střetnutí.
lab-party-not-ready = boj lze vyzkoušet jen s hotovými postavami a v tažení, které bojem nezačíná
lab-encounter-or-foes = zadejte `encounter`, nebo `foes`, ne obojí
lab-no-encounters = toto tažení nemá žádná střetnutí; uveďte místo nich nějaké nepřátele
lab-unknown-encounter = v tažení není střetnutí `{ $word }`
lab-unknown-creature = v bestiáři není bytost `{ $word }`
lab-foe-count =
    uveďte celkem 1 až { $limit } { $limit ->
        [one] nepřítele
        [few] nepřátele
       *[other] nepřátel
    }, například `ogre, goblin=3`
lab-fact-campaign = Tažení: { $title }
lab-fact-party = Družina: { $party }
lab-fact-fresh = Každý boj začíná s plnými životy a počáteční výbavou
lab-saga-ending =
    .quest_done = Hlavní úkol byl splněn
    .all_dead = Všichni zemřeli
    .out_of_days = Čas vypršel
    .retired = Družina odešla na odpočinek
    .won = Družina vyhrála
    .fled = Přeživší utekli
lab-quests = Splněné úkoly za hru
    .finding = Průměrný počet splněných úkolů za hru je { $quests } a mrtvých postav { $deaths }.
lab-someone-dies = Zemře postava
lab-hurt = Procento ztracených životů družiny
lab-band =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
lab-encounter = { $foes } ({ $id })
lab-encounters = Střetnutí od nejvražednějšího
    .about = Jak často zemře aspoň jedna postava. Nepřátelé jsou uvedeni tak, jak jsou psáni pro tříčlennou družinu, a na tuto byli přepočítáni.
    .remark = Výhry: { $won } · Ztracené životy: { $hurt }
    .finding = Vyzkoušená střetnutí: { $count }. Pro tuto družinu snadná: { $easy }, přiměřená: { $fair }, riskantní: { $risky }, vražedná: { $deadly }, beznadějná: { $hopeless }.
    .worst = Nejvražednější je „{ $encounter }“, kde smrtí postavy končí { $value } bojů (pravděpodobně { $low } až { $high }).
lab-grade-easy = Snadné
    .about = Snadné: družina sotva utrží škrábanec.
lab-grade-fair = Přiměřené
    .about = Přiměřené: bude to bolet, ale přežít by měli všichni.
lab-grade-risky = Riskantní
    .about = Riskantní: někdo může zemřít, nebo bude družina muset utéct.
lab-grade-deadly = Vražedné
    .about = Vražedné: počítejte se ztrátou postavy.
lab-grade-hopeless = Beznadějné
    .about = Beznadějné: družina může sotva vyhrát.
lab-fight =
    .death = Smrtí postavy končí { $value } bojů (pravděpodobně { $low } až { $high }).
    .outcome = Družina jich vyhraje { $won } a záhubou všech jich skončí { $wiped }.
    .cost =
        Boj stojí družinu asi { $hurt } životů a trvá zhruba { $rounds } { $rounds ->
            [one] kolo
            [few] kola
           *[other] kol
        }.
    .rehearsed = Boti ho svedli { $count }krát, s družinou v jejím současném stavu.
