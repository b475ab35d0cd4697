# Model-made translation.

book-unknown-campaign = tažení `{ $word }` neexistuje
book-bad-id = `{ $word }` nemůže být id; napište jedno slovo o nejvýše 60 písmenech, číslicích, `_` nebo `-`, například `old_mill`
book-bad-roll = `{ $word }` není hod; napište číslo, nebo jednu kostku a co se k ní přičítá, například `d4+3`
book-roll-range = `{ $word }` nelze hodit; použijte kostku o 2 až 100 stěnách a ať je každý výsledek mezi 0 a 999
book-bad-need = `{ $word }` není podmínka; tou je jednoslovný příznak, nebo začíná na has, coins, craft, race, profession, quest, done či day
book-bad-effect = `{ $word }` není účinek; ten začíná na set, learn, give, take, earn, pay, offer, force, reveal, teleport, fight, teach, show, heal, hurt, poison, curse nebo break
book-bad-shape = `{ $word }` se musí psát `{ $shape }`
book-several-in-one = `{ $word }` vypadá jako seznam; dejte ho do hranatých závorek: `[{ $word }]`
book-colon-in-notation = `{ $field }` se píše prostými slovy bez dvojtečky, například `give rope` nebo `has rope`
book-reserved-flag = příznak se nemůže jmenovat `{ $word }`, protože to slovo používají podmínky; zvolte jiný název
book-number-range = číslo v `{ $word }` musí být od 1 do { $limit }
book-bad-trap = `{ $word }` není past; napište `vlastnost/číslo úspěch/neúspěch`, například `obratnost/11 přešel/spadl`
book-unknown-attribute = vlastnost `{ $word }` neexistuje
book-unknown-terrain = terén `{ $word }` neexistuje
book-six-edges = napište šest čísel, pro družiny o jednom až šesti členech, třeba `[-3, -1, 0, 0, 1, 1]`
book-three-ranks = `ranks` musí být tři čísla, zapsaná `[beginner, master, grandmaster]`
book-not-rows = `{ $field }` musí být řádky mapy: napište `{ $field }: |` a pak každý řádek zvlášť, s odsazením
book-unknown-id =
    { $table ->
        [races] rasa
        [professions] povolání
        [creatures] bytost
        [spells] kouzlo
        [crafts] dovednost
        [sites] místo
        [encounters] střetnutí
        [handouts] podklad
        [quests] úkol
        [rooms] místnost
       *[items] předmět
    } `{ $word }` neexistuje
book-unknown-art = obrázek `{ $word }` pro toto není
book-no-picture-here = obrázek může změnit jen místo nebo osoba; odeberte `art`
book-race-count = ras musí být přesně deset, jedna na každou stěnu k10, ne { $count }
book-race-added = ras musí být přesně deset, jedna na každou stěnu k10, ne { $count }; chcete-li některou nahradit, dejte své rase její id
book-slow-ready = hotová postava `{ $word }` `{ $other }` by mohla začínat s číslem pohyblivosti { $count }, a potřebuje 3; zvyšte `mobility`, nebo odlehčete `body` či počáteční předměty
book-born-dead = tento hod by nemusel dát vůbec žádné životy; přičtěte k němu aspoň 1
book-empty-find = tady není co najít; přidejte `item`, `coins` nebo `handout`
book-item-lacks = předmět druhu `{ $kind }` bez `{ $field }` nic nedělá; doplňte to
book-item-bonus = předmět nemůže zvyšovat `{ $word }`; dejte mu raději kouzlo, které je doplňuje
book-not-ammo = `{ $word }` nelze střílet; uveďte předmět druhu `ammo`
book-not-a-mount = `{ $word }` nikoho neunese; dejte té bytosti `carries: riding` nebo `carries: flying`
book-lockpick-range = nástroj se `strength` je šperhák a jeho bonus je 2 až 4, ne { $count }
book-not-a-lockpick = `{ $word }` není šperhák; uveďte předmět druhu `tool` se `strength`
book-small-charge = tento náboj nestačí ani na jedno seslání `{ $word }`; ať je aspoň { $limit }
book-land-size = země má rozměr { $width } × { $height }; každá strana musí být 1 až { $limit }
book-ragged =
    tento řádek `{ $field }` má { $count } { $count ->
        [one] pole
        [few] pole
       *[other] polí
    }, ale šířka země je { $limit }; všechny řádky musí být stejně dlouhé
book-bad-letter =
    { $field ->
        [danger] `{ $word }` na { $at } není nebezpečnost; napište číslici od 0 do 5
       *[land] `{ $word }` na { $at } není terén; napište jeden ze znaků `. , f h m w s ^ o r ~`, nebo pro cestu `= ; F H M W S A O R`
    }
book-bad-change = `{ $word }` není terén; napište jeden ze znaků `. , f h m w s ^ o r ~`, nebo pro cestu `= ; F H M W S A O R`
book-danger-rows = `danger` potřebuje tolik řádků, kolik jich má země ({ $limit }), a má jich { $count }; řádky přidejte či odeberte, nebo to vynechte
book-off-the-map = { $at } je mimo mapu, která sahá od [0, 0] po { $corner }; pište `[east, south]`
book-on-water = `{ $word }` stojí na { $at } ve vodě; přesuňte to, nebo tam nakreslete pevninu či most (pole se počítají od 0)
book-cell-taken = `{ $word }` je na stejném poli jako `{ $other }`; jedno přesuňte, nebo pomocí `when` určete, které kdy existuje
book-site-cut-off = z `{ $other }` se žádná družina nikdy nedostane do `{ $word }`; nakreslete most či průsmyk, otevřete ho pomocí `changes`, nebo družině dopřejte létající zvíře
book-no-rooms = `{ $word }` je `place`, a to potřebuje `rooms`; nějaké přidejte, nebo z toho udělejte `landmark`
book-rooms-in-the-open = `{ $word }` má místnosti, takže `kind` musí být `place`
book-rooms-overlap = `{ $word }` je na stejném místě jako `{ $other }`; změňte `at`
book-door-apart = `{ $word }` a `{ $other }` spolu nesousedí; dveře spojují dvě místnosti vzdálené o 1, vodorovně nebo svisle
book-teleport-shuts-in = každá cesta z `{ $word }` je zamčená nebo tajná, takže tam družina může zůstat navždy; přidejte obyčejné dveře nebo teleport ven
book-teleport-strands = z `{ $word }` se nedá dojít zpět a nevede odtud žádný teleport; přidejte ho, pokud tam příběh nekončí
book-repeated-door = mezi `{ $word }` a `{ $other }` už dveře jsou; jedny odeberte
book-room-cut-off = od vchodu `{ $other }` nevedou do `{ $word }` žádné dveře; přidejte je
book-flag-never-set = tady se vyžaduje příznak `{ $word }`, ale nic nemá účinek `set { $word }`
book-item-unobtainable = tady je třeba `{ $word }`, ale žádná družina to nikdy nezíská; ať se to dá dostat, koupit nebo najít někde, kde to není třeba předem
book-never-offered = úkol `{ $word }` nic nespouští; přidejte do některých účinků `offer { $word }` nebo `force { $word }`
book-offer-unreached = úkol `{ $word }` nemůže nikdy začít, protože se žádná družina nedostane k tomu, co ho nabízí; zkontrolujte `when` toho tématu, osoby a místa
book-no-goal = krok { $number } úkolu `{ $word }` nic neukončí; dejte mu místo, místnost, střetnutí, věc, osobu nebo podmínku
book-room-without-site = krok { $number } úkolu `{ $word }` uvádí místnost, ale ne místo, kde leží
book-step-astray = krok { $number } úkolu `{ $word }` ukazuje na místo `{ $site }`, ale to, co ho ukončí, je na místě `{ $other }`
book-ends-outside = krok { $number } ukončí úkol `{ $word }` před místem `{ $site }`, takže nikdo nemusí dovnitř; namiřte ho na místnost nebo na něco uvnitř
book-no-leads = úkol `{ $word }` potřebuje `leads`, které hráčům říkají, co dál; poslední z nich ho končí
book-no-experience = úkol `{ $word }` musí vynést nějaké `experience`; obvyklé je 150 až 800
book-endless-quest = úkol `{ $word }` nelze nikdy dokončit, protože `{ $need }` nemůže nikdy platit; zkontrolujte, co to způsobí a co je k tomu třeba předem
book-repeated-topic = id `{ $word }` má i jiné téma
book-never-holds = `{ $need }` nemůže nikdy platit, takže to žádný hráč neuvidí; zkontrolujte, co to způsobí a co je k tomu třeba předem
book-idle-flag = příznak `{ $word }` se nastavuje, ale nic ho nevyžaduje; zkontrolujte, jak je napsán, nebo ho odeberte
book-idle-encounter = `{ $word }` nikdy nikdo nepotká; uveďte to jako `encounter` místa či místnosti, nebo do některých účinků přidejte `fight { $word }`
book-failure-without-trap = toto téma nemůže selhat, protože nemá `trap`; přidejte past, nebo neúspěch odeberte
book-beginner-teaches = začátečník nemůže učit `{ $word }`; napište vlastní stupeň této osoby: 2 učí začátečníky a 3 všechny stupně
book-takes-unheld = tady se odebírá `{ $word }`, ale mohla by to udělat i družina, která to nemá, protože příznak ze `set` platí pro všechny družiny; přidejte do `when` podmínku `has { $word }`
