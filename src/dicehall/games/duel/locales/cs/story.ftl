# Model-made translation.

told-dealt = Runy jsou rozdány, každé straně patnáct.
told-hand-shown = { $side } s těmito runami nikomu neublíží a žádá nové rozdání: { $runes }.
told-arranged = { $side } má runy rozdělené.
told-first = { $side } vyhrává los a začíná.
told-turn = { $round }. kolo: { $side }
told-power-income = { $side } získává 1 bod moci.
told-power-source = { $side } čerpá z Pramene 1 bod moci.
told-power-fountain =
    { $side } čerpá z Fontány { $amount } { $amount ->
        [one] bod
        [few] body
       *[other] bodů
    } moci.
told-power-ring =
    { $sign ->
        [gain]
            Prsten dává { FORM($side, case: "dat") } { $amount } { $amount ->
                [one] bod
                [few] body
               *[other] bodů
            } moci.
        [loss]
            Prsten bere { FORM($side, case: "dat") } { $amount } { $amount ->
                [one] bod
                [few] body
               *[other] bodů
            } moci.
       *[none] Prsten nedává { FORM($side, case: "dat") } nic.
    }
told-power-curse =
    { $amount ->
        [0] Kletba zjišťuje, že { $side } žádnou moc nemá.
        [one] Kletba bere { FORM($side, case: "dat") } 1 bod moci!
        [few] Kletba bere { FORM($side, case: "dat") } { $amount } body moci!
       *[other] Kletba bere { FORM($side, case: "dat") } { $amount } bodů moci!
    }
told-upkeep = { $side } platí 1 bod moci a ponechává si { FORM($piece, case: "acc") }.
told-walked = { $piece } jde na pole { $field }.
told-wall-tried = { $piece } zkouší projít Zdí. Je skutečná.
deed-cast =
    { $aim ->
        [piece] { $actor } sesílá { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }.
        [item] { $actor } sesílá { FORM($spell, case: "acc") } na { FORM($target, case: "acc") } a používá { FORM($item, case: "acc") }.
        [field] { $actor } sesílá { FORM($spell, case: "acc") } na pole { $target }.
        [deed] { $actor } v odpověď sesílá { FORM($spell, case: "acc") }.
       *[none] { $actor } sesílá { FORM($spell, case: "acc") }.
    }
deed-release =
    { $aim ->
        [piece] { $actor } uvolňuje { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }.
        [item] { $actor } uvolňuje { FORM($spell, case: "acc") } na { FORM($target, case: "acc") } a používá { FORM($item, case: "acc") }.
        [field] { $actor } uvolňuje { FORM($spell, case: "acc") } na pole { $target }.
       *[none] { $actor } uvolňuje { FORM($spell, case: "acc") }.
    }
deed-bout = { $actor } útočí na { FORM($target, case: "acc") }.
deed-orb_throw = { $actor } zvedá Kouli proti { FORM($target, case: "dat") }.
deed-powder_throw = { $actor } sahá po Prášku a chce oslepit { FORM($target, case: "acc") }.
deed-search = { $actor } začíná prohledávat pole { $field }.
deed-leave = { $actor } míří k východu.
told-lapsed =
    { $deed ->
        [casting] { $actor } už nemůže seslat { FORM($spell, case: "acc") }.
        [bout] { $actor } nakonec nezaútočí.
        [searching] { $actor } nakonec nic neprohledá.
        [leaving] { $actor } nakonec odejít nemůže.
       *[other] { $actor } nakonec nic nehodí.
    }
told-magic =
    { $works ->
        [yes] { FORM($caster, case: "dat") } se kouzlo daří.
       *[no] { $caster } kouzlo kazí.
    }
told-reflected = { $piece } odráží { FORM($spell, case: "acc") } zpět na { FORM($caster, case: "acc") }!
told-countered = { $piece } ruší { FORM($caster, case: "dat") } { FORM($spell, case: "acc") }.
told-trap = { $victim } spouští past od { FORM($caster, case: "gen") }!
told-struck = { $spell } letí na { FORM($victim, case: "acc") }.
told-fireball = Na poli { $field } vybuchuje ohnivá koule.
told-lured = Ohnivá koule se stáčí k { FORM($piece, case: "dat") } a vybuchuje na poli { $field }.
told-fizzled = { $spell } na { FORM($victim, case: "acc") } nezabírá.
told-ward = Obrana chrání { FORM($piece, case: "acc") } a mizí.
told-hold = Zadržení na { FORM($piece, case: "dat") } tomu brání.
told-fire_armour = Ohnivá zbroj chrání { FORM($piece, case: "acc") }.
told-talisman =
    { $spared ->
        [yes] Talisman chrání { FORM($piece, case: "acc") }.
       *[no] Talisman potřeboval 5 nebo 6 a nechává { FORM($piece, case: "acc") } na holičkách.
    }
told-dispel =
    { $spared ->
        [yes] Bestie kouzlo rozptyluje.
       *[no] Bestie potřebovala aspoň 4 a kouzlo nerozptýlí.
    }
told-golem =
    { $spared ->
        [yes] Golem praská, ale stojí.
       *[no] Golem se rozpadá.
    }
told-bout =
    { $result ->
        [won] { $attacker } přemáhá { FORM($defender, case: "acc") }.
        [lost] { $attacker } podléhá { FORM($defender, case: "dat") }.
        [missed] { $attacker } na { FORM($defender, case: "acc") } nestačí.
       *[tied] { $attacker } a { $defender } mají síly vyrovnané.
    }
told-bout-speared =
    { $result ->
        [won] { $attacker } má Kopí, takže { $defender } prohrává, ať padne cokoli.
       *[lost] { $defender } má Kopí, takže { $attacker } prohrává, ať padne cokoli.
    }
told-wounded =
    { $cause ->
        [pitfall]
            Propadlo bere { FORM($piece, case: "dat") } { $loss } { $loss ->
                [one] život
                [few] životy
               *[other] životů
            } a nechává { $life }.
        [spear]
            Kopí bere { FORM($piece, case: "dat") } { $loss } { $loss ->
                [one] život
                [few] životy
               *[other] životů
            } a nechává { $life }.
        [orb]
            Koule bere { FORM($piece, case: "dat") } { $loss } { $loss ->
                [one] život
                [few] životy
               *[other] životů
            } a nechává { $life }.
        [fire]
            { $piece } hoří a má už jen { $life } { $life ->
                [one] život
                [few] životy
               *[other] životů
            }.
       *[other]
            { $piece } schytává ránu a má už jen { $life } { $life ->
                [one] život
                [few] životy
               *[other] životů
            }.
    }
told-healed =
    { $cause ->
        [elixir]
            { $piece } pije Elixír a získává { $gain } { $gain ->
                [one] život
                [few] životy
               *[other] životů
            }.
        [water_of_life] { $piece } pije Živou vodu a je zase jako rybička.
       *[spell]
            { $piece } získává { $gain } { $gain ->
                [one] život
                [few] životy
               *[other] životů
            } a má teď { $life }.
    }
told-fell =
    { $who ->
        [mage] { $piece } padá a v souboji končí.
        [beast] Bestie je zabita!
       *[monster] { $piece } hyne.
    }
told-appeared = Na poli { $field } se objevuje { $piece } a slouží { FORM($side, case: "dat") }.
told-beast =
    { $cause ->
        [found] Na poli { $field } se probouzí Bestie!
       *[clock] Ten rámus už trvá moc dlouho. Na poli { $field } se probouzí Bestie!
    }
    .aside = Loví toho, kdo je nejblíž. Vyhrajete, když ji zabijete, sami či se spojencem, nebo když dovedete Mistra k východu.
told-pulled = Kouzlo přitahuje { FORM($piece, case: "acc") } na pole { $field }.
told-turned = Kouzlo přitahuje { FORM($piece, case: "acc") } na pole { $field }. Teď slouží { FORM($side, case: "dat") }.
told-lasts-ward = Na { FORM($piece, case: "acc") } se snáší ochrana.
told-lasts-parry = Kolem { FORM($piece, case: "gen") } vyrůstá štít.
told-lasts-hold =
    { $subject ->
        [life] Po jeden tah žádné kouzlo nezmění { FORM($piece, case: "dat") } životy.
        [rune] Po jeden tah { $piece } nemůže používat runy.
        [item] Po jeden tah { FORM($piece, case: "dat") } nefungují předměty.
       *[other] Po jeden tah se { $piece } nehne z místa.
    }
told-lasts-lure = Příští ohnivá koule od { FORM($piece, case: "gen") } poletí k { FORM($caster, case: "dat") }.
told-lasts-monster = Zůstane, dokud { $side } platí 1 bod moci za tah.
told-lasts-wall = Na poli { $field } vyrůstá Zeď. Uzavře se, až bude pole prázdné.
told-lasts-blaze = Pole { $field } zaplňuje přízračný požár.
told-lasts-suspended = { $caster } drží kouzlo připravené.
told-lasts-trap = Na poli { $field } čeká past.
told-exposed =
    { $form ->
        [wall] Zeď byla jen iluze a je pryč.
       *[monster] { $what } je jen iluze a mizí.
    }
told-vanished =
    { $fate ->
        [unpaid] { $what } nedostává zaplaceno a mizí.
        [dismissed] { $what } dostává výpověď.
       *[other] { $what } mizí spolu se svým kouzlem.
    }
told-ended =
    { $fate ->
        [dismissed] { $what } se ruší.
        [expired] { $what } vyprchává.
       *[other] { $what } končí.
    }
told-dazzled = Požár zastavuje { FORM($piece, case: "acc") } a hasne. Akce propadá.
told-searched = { $piece } hledá a tady to je: { $things }.
told-took = { $piece } si bere { FORM($thing, case: "acc") }.
told-feature = { $thing } tu už zůstane.
told-lair = Doupě je prázdné.
told-monster-rolled =
    { $real ->
        [yes] To není žádná runa. To je { $rune } osobně!
       *[no] Runa { $rune } je jen runa. Při 5 nebo 6 by ožila.
    }
told-item-used = { $piece } používá { FORM($item, case: "acc") } proti { FORM($victim, case: "dat") }.
told-rune-lost = { $holder } přichází o { FORM($thing, case: "acc") }.
told-given = { $holder } dává { FORM($taker, case: "dat") } { FORM($thing, case: "acc") }.
told-taken = { $taker } bere { FORM($holder, case: "dat") } { FORM($thing, case: "acc") }.
told-beast-stayed =
    { $cause ->
        [held] Bestie se nemůže hnout.
       *[walled_off] Bestie se k nikomu nedostane a zůstává stát.
    }
told-beast-chose =
    { $near ->
        [yes] Bestie volí { FORM($spell, case: "acc") }.
       *[no] Bestie volí { FORM($spell, case: "acc") }, ale v dosahu nikdo není.
    }
told-offered = { $side } nabízí spojenectví proti Bestii.
told-answered =
    { $accepted ->
        [yes] { $side } přijímá. Spor počká.
       *[no] { $side } odmítá.
    }
told-escaped = { $side } opouští knihovnu i s celým doprovodem.
