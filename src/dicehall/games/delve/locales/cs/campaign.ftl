record = Zdolaná podzemí
    .score =
        { $count ->
            [one] { $count } bod
            [few] { $count } body
           *[other] { $count } bodů
        }
    .about = Každá prozkoumaná místnost má cenu 5 bodů. Výhra přidá 100, k tomu 20 za každého hrdinu, který vyjde ven, a 5 za každý jeho zbylý život.
weekly = Podzemí týdne
    .about = Stejné podzemí a stejní tři hrdinové v každé síni. Jen kostky a volby jsou vaše.
peril-left-behind = Ukončí výpravu. Kdo zůstane uvnitř, vrátí se pozdě a s prázdnou: { $heroes }
campaign = Cesta do Škvárové hlubiny
    .cleared = Zdoláno: { $count } z { $all }
    .detour = Sejít z cesty do podzemí, které na mapě není
    .regroup = Zpět do tábora
campaign-place =
    .cleared = Zdoláno
    .open = Cesta je volná
    .far = Ještě daleko
campaign-roster = U ohně
    .hint = Vyberte, kdo půjde (nejvýše { $limit }) a kdo za koho hraje. Kdo zůstane, nechá si všechno a počká tady.
    .delves =
        { $count ->
            [one] { $count } výprava
            [few] { $count } výpravy
           *[other] { $count } výprav
        }
    .home = Zůstává doma
    .straggling = Stále hledá cestu z podzemí domů. Vrátí se po příští výpravě.
    .volunteers = Dobrovolníci z hostince
    .pick = Dovednost { $number }
    .unhired = Zůstává v hostinci
    .fallen = Padlí
campaign-end = Údolí klidně spí
    .text = Mlýn se točí, ovce se vracejí domů, horečka je pryč a studny jsou plné. Pod hradem se sklízí a horníci mají své mzdy. Začalo to zmizelým mlynářem a ten to tak vypráví každému, kdo se staví pro chleba.
    .flawless = Všichni, kdo vyrazili, jsou u toho a opravují ho.
    .fallen = Vždycky končí těmi, kdo se nevrátili: { $names }.
    .facts = Výpravy: { $delves } · Padlí hrdinové: { $fallen }
campaign-idle = každý hráč potřebuje hrdinu; zatím ho nemá: { $names }
campaign-crowded = míst v družině je { $limit }; ostatní ať zůstanou doma
campaign-no-road = vyberte místo, kam už vede cesta
