# Model-made translation.

map = Mapa
summary = { $heroes } · { $room }
goal-sought =
    { $kind ->
        [captive] K záchraně:
       *[other] Hledá se:
    }
goal-taken = Má { $hero }:
walk-towards = Jít směrem k místu „{ $room }“
call-waiting = Na tahu: { $heroes }…
call-town = Zkuste štěstí ve městě a pak kliknutím na šipku vejděte.
call-outside = Tady jste v bezpečí. Kliknutím na šipku vejdete.
call-cage =
    Tak blízko! Otevřete zámek a máte { GENDER($treasure) ->
        [unknown] poklad „{ $treasure }“
       *[other] { FORM($treasure, case: "acc") }
    }.
call-no-key = Tak blízko! Jenže potřebujete { PHRASE($lock) } klíč.
call-explore = Kliknutím na šipku zvolte cestu.
call-escape = { $hero } má, pro co jste přišli. A teď ven!
call-fight =
    { $split ->
        [yes] Boj v místnosti „{ $room }“! Zaútočte, nebo zmizte.
       *[no]
            { $alone ->
                [yes] Nestvůry! Zaútočte, nebo zmizte.
               *[no] Nestvůry! Vyberte, kdo bojuje, nebo zmizte.
            }
    }
ask-will-you-guard = { $other } má ztratit život. Zasáhne { $hero }?
ask-who-is-mended = { $hero } vítězí. Koho to vyléčí?
ask-how-to-feed = Co si { $hero } vezme z duše?
ask-who-is-blessed = Požehnání! Kdo se naučí novou dovednost?
ask-which-skill = Co se { $hero } naučí?
ask-who-is-healed = Koho vyléčit?
ask-how-to-cross = Jak se dostanete na druhou stranu?
ask-where-to-land = Přeskakujete místnost směrem { $way }. Kterým z jejích východů se dáte?
ask-whom-to-hold = { $hero } je zadržuje a musí jednou bojovat.
lives-of = Životy: { $lives } z { $most }
charges-left = zbývá: { $count }
followers-left = v doprovodu: { $count }
so-many =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
monster-band =
    { $count ->
        [1] { $name } (síla { $strength })
       *[other] { $name } × { $count } (síla { $strength })
    }
strength = Síla { $strength } · Životy
needs-combat =
    { $face ->
        [1] vždy zasáhne
        [6] zásah na 6
        [7] nezasáhne
       *[other] zásah na { $face }+
    }
needs-charisma =
    { $face ->
        [1] jistý úspěch
        [6] domluva: 6
        [7] bez šance
       *[other] domluva: { $face }+
    }
lives-change = Životy: { $lives } → { $left }
tag-dead = Po smrti
tag-bot = Bot
    .text = Léčí, kouzlí a učí se sám. Vy volíte cestu a kdo bojuje.
tag-apart = Zvlášť
tag-holds-fire = Nestřílí
tag-cursed = Prokletí
    .title = Nemůže léčit ani přijímat léčení.
tag-leads =
    { $follower ->
       *[no] V čele
        [yes]
            { $kind ->
                [soldier] Voják v čele
                [pet] Zvíře v čele
               *[minion] Přisluhovač v čele
            }
    }
notice-snared = { $hero } vězí v léčce, dokud nestvůry nezmizí.
notice-unseen = Zatím bez povšimnutí: { $hero }. Lze udeřit první s +1, nebo odvést skupinu zpět.
notice-obstacle =
    { $falls ->
        [yes] { $name }: kdo chce dál, musí hodit { $difficulty }+ na obratnost, jinak ošklivě spadne.
       *[no] { $name }: kdo chce dál, musí hodit { $difficulty }+ na obratnost, jinak ztratí život.
    }
talk-instead = Raději si promluvit?
offer = Jeden pokus, hraje se o { $gifts }. Neúspěch nic nestojí.
lock-needs = Zamčeno: je třeba { PHRASE($lock) } klíč
escapes = Zmizet
way-title =
    { $known ->
        [yes] Cesta { $way }: { $room }
       *[no] Cesta { $way }
    }
way-unexplored = Neprozkoumáno
way-treasure = Tam je to, pro co jste přišli
way-home = Cesta ven
way-obstacle = Přejdete na { $difficulty }+
way-tracks =
    { $count ->
        [0] Neprozkoumáno, beze stop
       *[other] Stopy: { $monsters }
    }
locked = Zámek
    .door = dveře { $way }
    .chest = truhlu
    .cage = klec
opener = Otevřít
    .key = Použít klíč
    .lockpicking = Vypáčit zámek
    .destruction = Rozmetat zámek
move-go =
    { $all ->
       *[yes]
            { $kind ->
                [in] Vejít
                [out] Jít ven
                [known] Jít { $way } ({ $room })
               *[unknown] Jít { $way }
            }
        [no]
            { $kind ->
                [in] { $heroes }: vejít
                [out] { $heroes }: jít ven
                [known] { $heroes }: jít { $way } ({ $room })
               *[unknown] { $heroes }: jít { $way }
            }
    }
move-slip = { $hero } neviditelně proklouzne { $way }
move-jump = { $hero } teleportuje skupinu přes místnost směrem { $way }
    .short = Teleport přes tu místnost
move-land =
    { $known ->
        [yes] Přistát: { $room }
       *[no] Jejím východem { $way }
    }
move-foresee = { $hero } nahlédne Jasnozřivostí { $way }
move-cross =
    { $magic ->
        [yes] { $hero } všechny teleportuje na druhou stranu
       *[no] Hodit na obratnost
    }
move-unlock =
    { $opener ->
        [key] { $hero } odemkne { $what }
        [lockpicking] { $hero } vypáčí { $what }
       *[destruction] { $hero } otevře { $what } Zkázou
    }
move-fight =
    { $hero } zaútočí na { GENDER($foe) ->
        [unknown] nestvůru „{ $foe }“
       *[other] { FORM($foe, case: "acc") }
    }
move-blast =
    { $hero } sešle Zkázu na { GENDER($foe) ->
        [unknown] nestvůru „{ $foe }“
       *[other] { FORM($foe, case: "acc") }
    }
move-talk =
    { $hero } osloví { GENDER($host) ->
        [unknown] postavu „{ $host }“
       *[other] { FORM($host, case: "acc") }
    }
move-hypnotise =
    { $hero } zhypnotizuje { GENDER($host) ->
        [unknown] postavu „{ $host }“
       *[other] { FORM($host, case: "acc") }
    }
move-flee = Vzít nohy na ramena
    .note = Každý hrdina hází na obratnost a potřebuje { $need }+. Kdo neuspěje, ztratí život a zůstane tu.
move-retreat = Odplížit se zpět
    .note = Jistý úspěch, jen se za vás mezitím mohlo něco zatoulat.
move-blink = { $hero } teleportuje skupinu z boje
    .short = Teleport pryč
move-hold = { $hero } je zadrží
    .note =
        { $follower ->
            [yes] Padne, a ostatní odejdou bez hodu.
           *[no] Zůstane a jednou bojuje; ostatní odejdou bez hodu.
        }
move-lead = { $hero } půjde v čele
    .short =
        { $follower ->
           *[no] Jít v čele
            [yes]
                { $kind ->
                    [soldier] Vojáka do čela
                    [pet] Zvíře do čela
                   *[minion] Přisluhovače do čela
                }
        }
move-part = { $hero } opustí skupinu a počká, nebo půjde po svých
    .short = Oddělit se
move-rejoin = { $hero } se vrátí ke skupině
    .short = Připojit se
move-hold-fire =
    { $hold ->
        [yes] { $hero } přestane střílet
       *[no] { $hero } začne zase střílet
    }
    .short =
        { $hold ->
            [yes] Nestřílet
           *[no] Zase střílet
        }
move-use-potion =
    { $self ->
        [yes] { $hero } vypije lektvar
       *[no] { $hero } podá lektvar a { $other } ho vypije
    }
    .short = Vypít lektvar
move-heal =
    { $hero } vyléčí { GENDER($other) ->
        [unknown] postavu „{ $other }“
       *[other] { FORM($other, case: "acc") }
    }
    .short = Ať léčí { $hero }
move-mend =
    Vyléčit { GENDER($other) ->
        [unknown] postavu „{ $other }“
       *[other] { FORM($other, case: "acc") }
    }
move-take-healing =
    Vyléčit { GENDER($hero) ->
        [unknown] postavu „{ $hero }“
       *[other] { FORM($hero, case: "acc") }
    }
move-drink-elixir = { $hero } vypije elixír
    .short = Vypít elixír
move-give = { $hero } předá { FORM($thing, case: "acc") } (dostane { $other })
    .short = Dostane { $other }
move-guard = { $hero } ránu schytá
move-stand-by = Ať ji schytá { $other }
move-bless = { $hero }
move-learn =
    { $level ->
        [1] { $skill }
       *[other] { $skill }, úroveň { $level }
    }
move-feed =
    { $life ->
        [yes] Život
       *[no] Náboj ({ $skill })
    }
move-give-up = Vzdát to
    .note = Nic jiného už nezbývá.
    .confirm = Výprava tím skončí prohrou. Domů se vrátí jen hrdinové, kteří jsou venku.
    .yes = Ano, vzdát to
ending-escaped = Vítězství!
    .text =
        { $heroes } { $count ->
            [one] vychází na denní světlo a má
           *[other] vycházejí na denní světlo a mají
        } s sebou { GENDER($treasure) ->
            [unknown] poklad „{ $treasure }“
           *[other] { FORM($treasure, case: "acc") }
        }.
ending-dead = Nikdo se nevrátil
    .text = Poslední pochodeň dohasíná. { $treasure } si někde ve tmě počká na odvážnější blázny.
ending-gave_up = Snad někdy jindy
    .text =
        Družina to vzdává a přenechává { GENDER($treasure) ->
            [unknown] poklad „{ $treasure }“
           *[other] { FORM($treasure, case: "acc") }
        } někomu jinému.
fate = Osud
    .out = Venku
    .inside = Zůstává uvnitř
    .dead = Po smrti
rooms-explored =
    { $count } { $count ->
        [one] prozkoumaná místnost
        [few] prozkoumané místnosti
       *[other] prozkoumaných místností
    }
ending-onward = Do dalšího podzemí
ending-again = Hrát znovu
ending-show = Ukázat závěr
ending-look = Prohlédnout mapu
in-words-here = Zde: { $names }
