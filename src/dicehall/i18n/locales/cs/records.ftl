records = Vaše úspěchy
    .about = Co se vám podařilo vyhrát, s kým a proti komu.
    .empty = Zatím tu nic není. První záznam přibude, až dohrajete hru.
    .latest = Poslední hry
    .rules = Tuto stránku vidíte jen vy a její čísla jsou přesná. Nepočítají se lekce, opakované pokusy, hry se semínkem náhody ani hry obnovené ze souboru. Hra s PJ nebo s vráceným hodem se počítá, ale ne jako nejlepší výsledek.
records-back = Zpět ke stolu
records-nameless = Hráč beze jména
records-bot =
    { $level ->
        [easy] Lehký bot
        [normal] Střední bot
        [hard] Těžký bot
       *[other] Bot { $level }
    }
records-company =
    { $together ->
        [yes] Družina: { $names }
       *[no] Soupeři: { $names }
    }
    .alone = Na vlastní pěst
records-tally =
    { $together ->
        [yes] Společníci
       *[no] Soupeři
    }
records-wins =
    { $count ->
        [one] { $count } výhra
        [few] { $count } výhry
       *[other] { $count } výher
    }
records-best = nejlépe: { $score }
records-count =
    .won = výhry: { $count }
    .drawn = remízy: { $count }
    .lost = prohry: { $count }
records-verdict =
    .won = Výhra
    .drawn = Remíza či společná výhra
    .lost = Prohra
    .shared = Na jedné obrazovce, nepočítá se
records-aid =
    .conceded = po vzdání
    .gm = s PJ
    .takeback = s vráceným hodem
weekly-page = Vy a vaši přátelé
    .empty = Zatím to nikdo z vás nedohrál.
    .last = Minulý týden
    .days =
        { $count ->
            [one] Zbývá { $count } den
            [few] Zbývají { $count } dny
           *[other] Zbývá { $count } dní
        }
    .hours =
        { $count ->
            [one] Zbývá { $count } hodina
            [few] Zbývají { $count } hodiny
           *[other] Zbývá { $count } hodin
        }
    .friends =
        { $count ->
            [one] S přítelem
            [few] Se { $count } přáteli
           *[other] S { $count } přáteli
        }
    .tries = Pokusy: { $count }, nejlépe: { $best }
    .copy = Zkopírovat výsledek
    .copied = Zkopírováno
    .rules = Pořadí určuje první dohraný pokus. Vidí ho každý, kdo s vámi seděl u stolu. Týden se mění v pondělí v 00:00 UTC.
review = Vaše tři nejdražší volby
    .wait = Boti si přehrávají vaše volby. Trvá to asi čtvrt minuty.
    .failed = Síň to teď nedokázala dokončit. Načtěte stránku za chvíli znovu.
    .none = Boti nenašli žádnou vaši volbu, která by vás zjevně něco stála.
    .played = Vaše volba
    .better = Lepší
    .chance = Šance na výhru: { $chance }
    .estimate = odhad
    .exact = přesně
    .cost = Odhad ztráty v procentních bodech: { $cost } ± { $margin }. Pokusů: { $trials }.
    .retry = Zkusit to odsud znovu
    .weighed = Zvážené volby: { $weighed } z { $choices }.
    .about = Každá se posuzuje jen podle toho, co jste tehdy věděli, ne podle toho, jak padly kostky. Boti hrají chvíli dál a zbytek odhadnou, takže jim hlubší plán může uniknout.
    .practice = Opakovaný pokus má nové hody a na ostatních místech boty. Do úspěchů se nikdy nepočítá.
    .mastered = Ve hře s PJ se nelze vrátit doprostřed a zkusit to znovu.
    .badge = Trénink
review-for-players = zvážit lze jen volby hráče
retry-needs-no-gm = ve hře s PJ se nelze vrátit doprostřed a zkusit to znovu
retry-no-such-choice = to nebyla vaše volba v této hře
campaign-page = Tažení
    .go = Vyrazit
    .gone = Družina znovu vyrazila.
    .join = Dohnat družinu
    .leave = Začít nové tažení s jinými hráči či pravidly
