# Model-made translation.

builder-gm = Jsem Pán jeskyně.
    .text = Vidíte celé podzemí, rozhodujete a můžete improvizovat. Hrdiny, u kterých stojí „Vy“, pak vedete také.
call-gm = Na tahu: { $heroes }. O tom, co je fialové, hráči nevědí.
call-ruling = Rozhodněte.
call-rolling = Hází se kostkou…
room-forgotten = dnes už zapomenutá místnost
passage-option = { $one } – { $other }
beast-option =
    { $name } · síla { $strength }{ $lives ->
        [one] { "" }
        [few] , { $lives } životy
       *[other] , { $lives } životů
    }
a-life = Život
example-monster = Mimik
example-lock = železný
way-secret =
    { $found ->
        [yes] Tajná, už nalezená
       *[no] Tajná: najde se na { $difficulty }+
    }
ruling-wanderers = Toulavé nestvůry
    .ask = Návrat do místnosti „{ $room }“, kostka ukazuje { $face }. Co se sem zatoulalo?
ruling-boon = Požehnání za těžký boj
    .ask = Boj v místnosti „{ $room }“ byl těžký. Zaslouží si požehnání?
answer-nothing = Nic
move-send-wanderers = { $monsters }
move-reward =
    { $boon ->
        [yes] Požehnání
       *[no] Bez požehnání
    }
roll-combat = na boj
roll-agility = na obratnost
roll-perception = na postřeh
roll-charisma = na charisma
roll-stealth = na plížení
roll-wanderers = na toulavé nestvůry
tool-start_fight = Zahájit boj
    .short = Boj
    .hint = Zaútočí nestvůry z bestiáře. Místnost vyberete kliknutím na mapě.
tool-invent_fight = Vymyslet nestvůru
    .hint = Zahajte boj s něčím vlastním, nebo to nechte čekat v neodkryté místnosti.
tool-call_check = Vyžádat zkoušku
    .short = Zkouška
    .hint = Každý hrdina hází proti číslu, veřejně nebo tajně.
tool-end_fight = Ukončit boj
    .hint = Nestvůry v místnosti utečou nebo se vzdají.
tool-prepare_fight = Připravit střetnutí
    .hint = Nestvůry čekají v místnosti, kterou hráči neviděli.
tool-grant = Něco dát
    .hint = Život, požehnání, lektvar, elixír, amulet nebo klíč.
tool-confiscate = Něco vzít
    .hint = Hrdina přijde o život nebo o věc, kterou nese.
tool-correct = Opravit číslo
    .hint = Životy, společníci nebo náboje v deníku hrdiny.
tool-set_skill = Nastavit úroveň dovednosti
    .hint = Naučte dovednost, nebo vezměte požehnání zpět. Na úrovni 0 zmizí.
tool-bring_in = Přivést nového hrdinu
    .hint = Nahradí mrtvého hrdinu. Dovednosti vybere jeho hráč.
tool-relocate = Přemístit hrdiny
    .hint = Hrdina nebo skupina vstoupí do libovolné místnosti a narazí na její past a nestvůry.
tool-set_lock = Zamknout chodbu
    .hint = Dveře pak otevře jen klíč toho jména, paklíč nebo Zkáza.
tool-open_lock = Otevřít zámek
    .hint = Odemkne dveře v chodbě.
tool-reveal_room = Odkrýt místnost
    .hint = Ukáže ji na mapě hráčů, jako Jasnozřivost.
tool-hide_room = Skrýt místnost
    .hint = Odebere z mapy hráčů místnost, do které nikdo nevešel.
tool-reveal_passage = Odkrýt tajnou chodbu
    .hint = Otevře se z obou stran.
tool-hide_passage = Skrýt tajnou chodbu
    .hint = Zeď se zase zavře.
tool-describe_room = Popsat místnost
    .hint = Změní název nebo popis neodkryté místnosti. Co nevyplníte, zůstane.
tool-set_trap = Nastražit past
    .hint = V neodkryté místnosti, místo té dosavadní.
tool-place_find = Umístit nález
    .hint = Nechá v neodkryté místnosti věc nebo požehnání.
tool-empty_room = Vyprázdnit místnost
    .hint = Odebere z neodkryté místnosti nestvůry, past nebo nálezy.
tool-add_room = Přidat místnost
    .hint = Nová místnost, spojená s jinou obyčejnou nebo tajnou chodbou.
field-room = Místnost
field-joined = Navazuje na
field-passage = Chodba
field-monster = Nestvůra
field-count = Kolik
field-name = Název
field-description = Co tam hrdinové najdou
field-strength = Síla
field-lives = Životy
field-kind = Zkouška
    .combat = Boj
    .agility = Obratnost
    .perception = Postřeh
    .charisma = Charisma
field-difficulty = Cílové číslo
field-hero = Hrdina
field-heroes = Kdo
field-failure = Kdo neuspěje
    .nothing = Vyvázne bez úhony
    .wound = Ztratí život
    .snare = Uvízne v léčce (v boji)
field-finds = Kdo uspěje, dostane
field-secret = Tajně: hráči uvidí jen následky
field-secret-way = Je-li chodba tajná, číslo k jejímu nalezení
field-thing = Co
field-number = Číslo
    .lives = Životy
    .max_lives = Maximum životů
    .followers = Společníci
    .charges = Náboje ({ $skill })
field-value = Nová hodnota
field-skill = Dovednost
field-level = Úroveň
field-look = Vzhled a povolání
field-fallen = Koho nahradí
field-beside = U koho se objeví
field-picks = Volby
field-lock = Název klíče
field-effect = Past
    .wound = Vezme život
    .snare = Polapí
field-part = Odebrat
    .monsters = Nestvůry
    .trap = Past
    .finds = Nálezy
story-only-you = Ví o tom jen Pán jeskyně.
story-sent =
    { $waiting ->
        [yes] V místnosti „{ $room }“ číhá: { $monsters }.
       *[no] Do místnosti „{ $room }“ se ženou nestvůry: { $monsters }!
    }
story-checked =
    { $passed ->
        [yes] { $check }: { $hero } zkoušku zvládá.
       *[no] { $check }: { $hero } zkoušku nezvládá.
    }
story-confiscated = { $hero } přichází o { $thing }.
story-corrected = Pán jeskyně opravuje deník ({ $hero }). { $what }: { $was } → { $now }.
story-skill-set =
    { $level ->
        [0] { $hero } už nemá dovednost { $skill }.
       *[other] { $hero } má teď dovednost { $skill } na úrovni { $level }.
    }
story-recruited =
    { $hero } se přidává k družině a nahrazuje { GENDER($other) ->
        [unknown] postavu „{ $other }“
       *[other] { FORM($other, case: "acc") }
    }.
story-room = Místnost
    .revealed = Na okamžik se družině ukazuje místnost „{ $room }“.
    .hidden = Místnost „{ $room }“ zase mizí z mapy hráčů.
    .described = Místnost „{ $room }“ má nový popis.
    .trapped = V místnosti „{ $room }“ je nastražena past.
    .stocked = V místnosti „{ $room }“ přibyl nález.
    .emptied = Z místnosti „{ $room }“ něco zmizelo.
    .added = V podzemí přibyla místnost „{ $room }“.
    .calmed = Nestvůry z místnosti „{ $room }“ jsou pryč.
story-way = Chodba
    .locked = Cesta { $way } z místnosti „{ $room }“ je zamčená a je k ní třeba { PHRASE($lock) } klíč.
    .opened = Cesta { $way } z místnosti „{ $room }“ je odemčená.
    .revealed = Z místnosti „{ $room }“ se otevírá cesta { $way }.
    .hidden = Cesta { $way } z místnosti „{ $room }“ se beze stopy zavírá.
book-as-written = Místnosti jsou uvedeny tak, jak byly napsány, s vašimi změnami. Co v nich zbývá, ukazuje mapa.
book-room = Místnost
    .entered = navštívená
    .seen = spatřená, ale nenavštívená
    .unknown = hráčům neznámá
book-trap =
    { $effect ->
        [snare] { $name }: odhalí se na { $difficulty }+, jinak polapí toho, kdo jde v čele.
       *[wound] { $name }: odhalí se na { $difficulty }+, jinak vezme život.
    }
book-obstacle =
    { $falls ->
        [yes] { $name }: překoná se na { $difficulty }+, jinak hrdina spadne do místnosti „{ $room }“.
       *[no] { $name }: překoná se na { $difficulty }+, jinak vezme život.
    }
book-parley =
    Kdo přemluví { GENDER($host) ->
        [unknown] postavu „{ $host }“
       *[other] { FORM($host, case: "acc") }
    } na { $difficulty }+, získá { $gifts }.
book-finds = Leží tu: { $things }
book-cache = Ve skrýši, která se najde na { $difficulty }+: { $things }
book-treasure = Poklad: { $name }
book-ending = Když vyhrají
question-is-open = jedna otázka ještě čeká; půjde to, až bude zodpovězena
outside-is-safe = venku je bezpečno a tak to zůstane; vyberte místnost
room-is-full = do místnosti se vejde jen tolik nestvůr: { $limit }
room-is-seen = tu místnost už hráči viděli
no-fight-there = tam nejsou žádné nestvůry, o kterých by hráči věděli
snare-is-idle = léčka drží jednoho hrdinu, a jen dokud jsou v místnosti nestvůry
hero-is-dead = { $name } je po smrti
same-name-and-look = jméno { $name } i tuto podobu už má jiný hrdina; jedno z toho změňte
hero-lives = { $name } ještě žije
hero-is-whole = { $name } má všechny životy; chcete-li víc, opravte jejich maximum
nothing-to-learn = { $name } už umí všechny dovednosti
not-carried = { $name } to u sebe nemá
not-on-sheet = { $name } na to nemá v deníku kolonku
roster-is-full =
    výprava má nejvýše { $limit } { $limit ->
        [one] hrdinu
        [few] hrdiny
       *[other] hrdinů
    }, počítaje živé i mrtvé
already-there = už tam jsou
cannot-hide-room = skrýt lze jen místnost, kterou hráči viděli, ale nevešli do ní
cannot-hide-passage = skrýt lze jen tajnou chodbu, která už byla nalezena
passage-is-plain = ta chodba není tajná
not-locked = ta chodba není zamčená
nothing-to-remove = nic takového v té místnosti není
