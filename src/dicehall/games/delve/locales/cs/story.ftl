# Model-made translation.

story-began =
    { $heroes } { $count ->
        [one] vyráží
       *[other] vyrážejí
    } pro { GENDER($treasure) ->
        [unknown] poklad „{ $treasure }“
       *[other] { FORM($treasure, case: "acc") }
    }.
story-left =
    { $heroes } { $count ->
        [one] vychází
       *[other] vycházejí
    } na čerstvý vzduch.
story-entered = Vstup
    .walk =
        { $led ->
            [yes]
                { $first ->
                    [yes] { $front } vchází jako první.
                   *[no] { $front } vede skupinu zpátky.
                }
           *[no]
                { $first ->
                    [yes] { $front } vchází bez doprovodu.
                   *[no] { $front } se vrací bez doprovodu.
                }
        }
    .flight =
        { $heroes } sem bez dechu { $count ->
            [one] vbíhá
           *[other] vbíhají
        }.
    .retreat =
        { $heroes } se po špičkách { $count ->
            [one] krade
           *[other] kradou
        } zpátky.
    .fall =
        { $heroes } sem { $count ->
            [one] dopadá jako pytel brambor
           *[other] dopadají na jednu hromadu
        }.
    .jump =
        { $heroes } se tu zčistajasna { $count ->
            [one] objevuje
           *[other] objevují
        }.
    .decree =
        { $heroes } se { $count ->
            [one] ocitá
           *[other] ocitají
        } tady.
    .slip = { $heroes } se nepozorovaně protahuje kolem nestvůr a objevuje se tady.
story-trap =
    { $passed ->
        [yes]
            { $hero } v poslední chvíli odhaluje { GENDER($trap) ->
                [unknown] past „{ $trap }“
               *[other] { FORM($trap, case: "acc") }
            }.
       *[no]
            { $hero } odhaluje { GENDER($trap) ->
                [unknown] past „{ $trap }“
               *[other] { FORM($trap, case: "acc") }
            } o chvilku pozdě.
    }
story-snared = { $hero } vězí v léčce!
story-freed = { $hero } je z léčky venku.
story-torn-free = Pomoci už nemá kdo, a tak se { $hero } rve z léčky silou. Stojí to život.
story-monsters = Někdo tu je: { $monsters }.
story-wanderers = Od minula se sem něco zatoulalo: { $monsters }.
story-no-wanderers = Nic se sem nezatoulalo.
story-sneaked =
    { $passed ->
        [yes] { $hero } splývá se stíny. Nikdo nic neviděl.
       *[no] { $hero } šlape na něco hlučného.
    }
story-blow = Úder
    .miss =
        { $face ->
            [1] { $hero } klopýtá a { $foe } si to nenechává ujít.
            [2] { $hero } se ohání do prázdna a { $foe } ránu vrací.
           *[other] { $hero } míjí jen o vlásek, ale { $foe } je rychlejší.
        }
    .wound =
        { $hero } zraňuje { GENDER($foe) ->
            [unknown] nestvůru „{ $foe }“
           *[other] { FORM($foe, case: "acc") }
        }. { $left ->
            [one] Zbývá poslední život.
            [few] Zbývají { $left } životy.
           *[other] Zbývá { $left } životů.
        }
    .kill =
        { $face ->
            [6]
                { $hero } sráží { GENDER($foe) ->
                    [unknown] nestvůru „{ $foe }“
                   *[other] { FORM($foe, case: "acc") }
                } jedinou dokonalou ranou.
            [5]
                { $hero } posílá { GENDER($foe) ->
                    [unknown] nestvůru „{ $foe }“
                   *[other] { FORM($foe, case: "acc") }
                } k zemi.
           *[other]
                { $hero } přemáhá { GENDER($foe) ->
                    [unknown] nestvůru „{ $foe }“
                   *[other] { FORM($foe, case: "acc") }
                }.
        }
story-shot = Výstřel
    .miss =
        { $hero } střílí, ale šíp { GENDER($foe) ->
            [unknown] nestvůru „{ $foe }“
           *[other] { FORM($foe, case: "acc") }
        } se svistem míjí.
    .wound =
        { $hero } zasahuje { GENDER($foe) ->
            [unknown] nestvůru „{ $foe }“
           *[other] { FORM($foe, case: "acc") }
        } šípem.
    .kill =
        { $hero } skládá { GENDER($foe) ->
            [unknown] nestvůru „{ $foe }“
           *[other] { FORM($foe, case: "acc") }
        } jediným šípem.
story-blast = Kouzlo
    .wound = { $hero } pronáší jediné slovo a { $foe } vzplane.
    .kill = { $hero } pronáší jediné slovo a { $foe } se mění v obláček dýmu.
story-rage = Zuřivost
    .wound = { $hero } řve a { $foe } dostává ránu nazpátek.
    .kill =
        { $hero } řve a trhá { GENDER($foe) ->
            [unknown] nestvůru „{ $foe }“
           *[other] { FORM($foe, case: "acc") }
        } na kusy.
story-wounded =
    { $left ->
        [0] { $hero } ztrácí poslední život.
        [one] { $hero } ztrácí život a má už jen jeden.
        [few] { $hero } ztrácí život a má ještě { $left }.
       *[other] { $hero } ztrácí život a má jich ještě { $left }.
    }
story-caught =
    { $left ->
        [0] { $hero } zůstává v boji a ztrácí poslední život.
       *[other] { $hero } zůstává v boji, ztrácí život a má ještě { $left }.
    }
story-died =
    { $followers ->
        [0] { $hero } umírá.
       *[other] { $hero } umírá a doprovod se vytrácí.
    }
story-follower-lost = { $hero } padá ve věrné službě.
story-shielded =
    { $hero } skáče před { GENDER($other) ->
        [unknown] postavu „{ $other }“
       *[other] { FORM($other, case: "acc") }
    }.
story-healed = Léčení
    .potion = { $other } do sebe obrací lektvar a získává život.
    .gift = { $other } se nechává ošetřit a získává život.
    .medicine = { $hero } obvazuje rány a { $other } získává život.
    .healer = { $hero } přikládá dlaně a { $other } získává život.
    .paladin = { $hero } vítězí a nebesa to slyší: { $other } získává život.
    .bloodthirst = { $hero } se sytí kořistí a získává život.
    .vampirism = { $hero } zhluboka pije a získává život.
    .soulcatcher = { $hero } lapá prchající duši a získává život.
story-recharged = { $hero } lapá prchající duši a získává zpět náboj dovednosti { $skill }.
story-held = { $hero } se obrací a zadržuje nestvůry.
story-flight =
    { $passed ->
        [yes] { $hero } uniká.
       *[no] { $hero } se dává na útěk, ale marně.
    }
story-crossing =
    { $passed ->
        [yes]
            { $hero } bezpečně překonává { GENDER($obstacle) ->
                [unknown] překážku „{ $obstacle }“
               *[other] { FORM($obstacle, case: "acc") }
            }.
       *[no]
            { $hero } doplácí na { GENDER($obstacle) ->
                [unknown] překážku „{ $obstacle }“
               *[other] { FORM($obstacle, case: "acc") }
            }.
    }
story-teleported = Teleportace
    .jump = { $hero } otevírá dveře ve vzduchu.
    .flight = { $hero } otevírá dveře ve vzduchu a nestvůry chňapají naprázdno.
    .obstacle = { $hero } si přitahuje druhou stranu o kousek blíž.
story-talked =
    { $passed ->
        [yes] { $hero } nachází ta pravá slova a { $host } se dává přesvědčit.
       *[no]
            { $hero } přemlouvá { GENDER($host) ->
                [unknown] postavu „{ $host }“
               *[other] { FORM($host, case: "acc") }
            }, ale nikam to nevede.
    }
story-hypnotised = { $hero } se upřeně dívá a { $host } najednou se vším souhlasí.
story-peace = Tady se bojovat nebude.
story-took = { $hero } si bere { $things }.
story-took-treasure = Konečně! { $hero } má, pro co se přišlo: { $things }. A teď ven.
story-gave = { $hero } předává { FORM($thing, case: "acc") } (dostává { $other }).
opened = Otevřeno
    .door = dveře
    .chest = truhlu
    .cage = klec
story-opened = Otevírání
    .key = { $hero } vytahuje { PHRASE($lock) } klíč a odemyká { $what }.
    .lockpicking = Cvaknutí, úšklebek a { $hero } otevírá { $what }.
    .destruction = { $hero } kouzlem trhá zámek na kusy a otevírá { $what }.
    .unlocked = { $hero } otevírá { $what }.
story-found = Nález
    .cache = { $hero } objevuje skrýš!
    .passage = { $hero } nachází tajnou chodbu!
story-blessed = Na družinu se snáší požehnání.
story-learned =
    { $level ->
        [1] { $hero } se učí dovednost { $skill }.
       *[other] { $hero } dosahuje { $level }. úrovně v dovednosti { $skill }.
    }
story-tracked = { $hero } čte stopy vedoucí { $way }: { $monsters }.
story-foresaw = { $hero } zavírá oči a vidí, co je dál: { $room }.
