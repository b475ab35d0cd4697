# Model-made translation.

event-opened = { $text }
    .heading = { $title }
event-race_rolled = Kostka vybírá rasu: { $race }.
event-attribute_rolled = { $hero } hází na { FORM($attribute, case: "acc") }: { $total }.
event-joined =
    { $hero } ({ $race }{ $has_profession ->
        [yes] , { $profession }
       *[no] { "" }
    }) se vydává na cestu.
event-renamed = { $was } se teď jmenuje { $hero }.
event-appointed = { $hero } je teď { $role }.
event-parted = Družina se dělí. Jinudy jde: { $heroes }.
event-met = Zase spolu: { $heroes }. Mapy se dávají dohromady.
event-died =
    { $fallen } { $cause ->
        [exhaustion] umírá vyčerpáním
        [poison] umírá na otravu
       *[other] umírá
    }.
event-wiped = Nezbyl nikdo. Tam, kde družina naposledy bezpečně spala, přebírají její zápisník jiní.
event-ended =
    { $reason ->
        [quest_done] Velký úkol je u konce a zemi se ulevilo.
        [all_dead] Padl i poslední z družiny. Jejich věci leží, kde je nechali.
        [out_of_days] Dny vyměřené tomuto tažení uplynuly.
       *[retired] Družina zavřela zápisník a odešla domů.
    }
event-dawned = Svítá { $day }. den.
event-travelled =
    Za { $rounds } družina urazí { $cells } { $cells ->
        [one] pole
        [few] pole
       *[other] polí
    }.
event-described = Z pole { $cell } je vidět toto. { $near }
seen-at = { $what }: { $where }.
event-sighted = Něco se objevuje v dohledu: { $name }.
event-neared = Před družinou leží { $name }.
event-revealed = Na mapě družiny přibývá místo: { $name }.
event-arrived =
    { $has_text ->
        [yes] { $text }
       *[no] Družina je na místě: { $name }.
    }
event-no_way = Družina tam nenachází cestu.
event-wearied = { $hero } zívá a musí se do 8 hodin vyspat.
event-waited = Uplyne hodina.
event-slept =
    { $has_fee ->
        [yes]
            Družina platí za nocleh { $fee } { $fee ->
                [one] minci
                [few] mince
               *[other] mincí
            } a spí
       *[no] Družina nerušeně spí
    } { $rounds }.
event-woken = Družina spí jen { $rounds } a něco ji budí. Takový spánek se nepočítá.
event-hurt =
    { $hero } ztrácí { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životů
    }{ $cause ->
        [exhaustion] { " " }vyčerpáním a musí se vyspat
        [poison] { " " }kvůli jedu a slábne
       *[other] { "" }
    }.
event-sickened =
    { $hero } ztrácí kvůli jedu { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životů
    }.
event-wage_paid =
    { $name } bere žold, { $wage } { $wage ->
        [one] minci
        [few] mince
       *[other] mincí
    }.
event-hireling_left =
    { $name } { $unpaid ->
        [yes] nedostává zaplaceno a odchází
       *[no] odchází domů
    }.
event-asked =
    { $hero }{ $has_speaker ->
        [yes] { " " }→ { $speaker }
       *[no] { "" }
    }: { $label }
event-answered = { $text }
event-happened = { $text }
event-quest_offered = { $text }
    .heading = Nabídka: { $title }
event-quest_taken =
    { $forced ->
        [yes] { $text }
       *[no] Družina to bere.
    }
    .heading = Úkol: { $title }
event-lead_found = { $title }: { $text }
event-quest_done = { $ending }
    .heading = Splněno: { $title }
event-split_proposed = { $hero } navrhuje rozdělení: { $shares }.
share = { $hero } { $share }
event-split_declined = { $hero } chce raději dělit rovným dílem.
event-gained =
    { $hero } získává { $experience } { $experience ->
        [one] zkušenost
        [few] zkušenosti
       *[other] zkušeností
    }{ $source ->
        [month] { " " }za měsíc na cestách
       *[other] { "" }
    }.
event-levelled =
    { $hero } dosahuje { $level }. úrovně a může rozdělit { $points } { $points ->
        [one] bod
        [few] body
       *[other] bodů
    }.
event-raised = { $hero } se zlepšuje: { $gains }.
event-traded =
    { $hero } a { $person } obchodují.{ $has_bought ->
        [yes] { " " }Koupeno: { $bought }.
       *[no] { "" }
    }{ $has_sold ->
        [yes] { " " }Prodáno: { $sold }.
       *[no] { "" }
    }
    .cost =
        { $gain ->
            [yes] Utržené mince
           *[no] Zaplacené mince
        }: { $cost }.
event-hired =
    { $name } se přidává k družině za { $wage } { $wage ->
        [one] minci
        [few] mince
       *[other] mincí
    } denně.
event-learned =
    { $hero } { $lesson ->
        [craft]
            je teď { $rank ->
                [1] začátečník
                [2] mistr
               *[3] velmistr
            } v dovednosti { $name }
        [profession] se učí povolání: { $name }
       *[spell] se učí kouzlo: { $name }
    }.
event-paid =
    { $count ->
        [0] Družina
       *[other] { $payers }
    } platí { $coins } { $coins ->
        [one] minci
        [few] mince
       *[other] mincí
    }.
event-earned =
    Družina se dělí o { $coins } { $coins ->
        [one] minci
        [few] mince
       *[other] mincí
    }.
event-got =
    { $has_hero ->
        [yes] { $hero } získává
       *[no] Družina získává
    }: { $name }{ $broken ->
        [yes] { " " }(rozbito)
       *[no] { "" }
    }.
event-left_lying = Na tohle nemá nikdo místo, a tak to zůstává na zemi: { $name }.
event-handed_over = Družina odevzdává: { $name }.
event-gave =
    { $hero } dává, { $taker } dostává{ $has_name ->
        [yes] : { $name }
       *[no] { " " }mince: { $count }
    }.
event-dropped = { $hero } zahazuje: { $name }.
event-equipped =
    { $hero } { $worn ->
        [yes] začíná používat
       *[no] uklízí
    }: { $name }.
event-broke = { $hero } má smůlu, rozbíjí se: { $name }.
event-repaired =
    { $hero } má po opravě: { $name } ({ $grade ->
        [patched] zaflikováno
        [fine] lepší než nové
       *[sound] jako nové
    }).
event-recharged =
    { $name } ({ $hero }) má zase { $charge } { $charge ->
        [one] mag
        [few] magy
       *[other] magů
    }.
event-made = { $hero } vyrábí: { $name }.
event-entered = { $text }
event-returned = Družina se vrací: { $name }.
event-came_out = Družina vychází ven, { $name } zůstává za ní.
event-searched = { $hero } hledá, s výsledkem { $total }.
event-found_nothing = Nic se nenašlo.
event-searched_thoroughly = { $hero } obrací všechno naruby, s výsledkem { $total }.
event-teleported = Svět se zamihotá a družina je { $has_site ->
        [yes] jinde: { $site }
       *[no] někde jinde
    }.
event-found_door = Jsou tu tajné dveře.
event-lock_tried =
    { $hero } { $passed ->
        [yes]
            { $forced ->
                [yes] otevírá zámek násilím
               *[no] úspěšně háčkuje zámek
            }
       *[no]
            { $forced ->
                [yes] nedokáže zámek vypáčit
               *[no] nedokáže zámek vyháčkovat
            }
    }.
event-unlocked =
    { $has_key ->
        [yes] Otevírá to: { $key }.
       *[no] Je otevřeno.
    }
event-jammed = Zámek se zasekl. Teď už půjde jen vyháčkovat.
event-trap_tried =
    { $has_name ->
        [yes] { $name } –{ " " }
       *[no] { "" }
    }{ $hero }: { $trap }
trap-result = { $result } ({ $trap }).
    .rescue =
        { $passed ->
            [yes] zachrání
           *[no] neudrží
        }
    .plain =
        { $passed ->
            [yes] úspěch
           *[no] neúspěch
        }
event-hanging = { $hero } zůstává viset a { $rescuer } natahuje ruku.
event-confronted = { $text }
event-attacked = Boj: { $foes }.
event-initiative_rolled = { $hero } hází na iniciativu.
event-sides_set =
    { $party_first ->
        [yes]
            Družina útočí první{ $volley ->
                [yes] , se salvou zdarma
               *[no] { "" }
            }.
       *[no] První útočí nepřítel.
    }
event-round_began = { $round }. kolo.
event-took_wing = { $name } vzlétá. Dosáhnou tam jen střely a kouzla.
event-struck =
    { $by } ({ $has_weapon ->
        [yes] { $weapon }
       *[no] holé ruce
    }) útočí{ $wound ->
        [0] , ale { $at } zůstává bez zranění
       *[other]
            { " " }a { $at } { $stuns ->
                [yes] upadá do mrákot
               *[no]
                    ztrácí { $wound } { $wound ->
                        [one] život
                        [few] životy
                       *[other] životů
                    }
            }
    }.
event-dazed = { $dazed } přichází o tah.
event-held = { $hero } vyčkává.
event-flee_tried =
    { $hero } { $passed ->
        [yes] uniká
       *[no] nedokáže uniknout
    }.
event-endangered = { $hero } je v nebezpečí. Je čas znovu se rozhodnout.
event-won = Boj je vyhrán. { $text }
event-retreated = Družina je z toho venku.
event-poisoned = { $hero } má v těle jed.
event-cursed = { $hero } podléhá kletbě, která oslabuje { FORM($attribute, case: "acc") }.
event-used =
    { $hero } { $has_source ->
        [yes] používá: { $source }
       *[no] sesílá kouzlo { $spell }
    }.
event-healed =
    { $patient } získává zpět { $amount } { $amount ->
        [one] život
        [few] životy
       *[other] životů
    }.
event-cured =
    { $hero } se zbavuje { $curse ->
        [yes] kletby
       *[no] jedu
    }.
event-refreshed =
    { $hero } získává zpět { $amount } { $amount ->
        [one] mag
        [few] magy
       *[other] magů
    }.
event-secretly_tried = Tajně, { $hero }: { $trap }
event-lock_set = { $name }: zámek o síle { $strength } a odolnosti { $resistance }.
event-coins_changed =
    { $hero } { $gained ->
        [yes] získává
       *[no] ztrácí
    } { $coins } { $coins ->
        [one] minci
        [few] mince
       *[other] mincí
    }.
event-corrected = Pán jeskyně opravuje osobní deník ({ $hero }). { $number }: { $value }.
event-moved = Družina se ocitá na poli { $cell }.
event-time_passed = Čas plyne: { $rounds }.
event-charted =
    Krajina kolem pole { $cell } { $hidden ->
        [yes] mizí z mapy družiny
       *[no] se objevuje na mapě družiny
    }.
event-shop_opened = { $name } má něco na prodej.
event-written = Zapsáno do tažení, jen pro oči Pána jeskyně: { $name }
event-reshaped = Krajina na poli { $cell } se nepozorovaně změnila.
event-seat_opened = Je tu místo pro nového druha na úrovni { $level }.
event-rostered =
    { $has_heroes ->
        [yes] { $heroes }
       *[no] Hráč
    }: { $how ->
        [safe] prozatím stranou, v naprostém bezpečí
        [tagging] v závěsu za ostatními
        [lent] prozatím v rukou jiného hráče
        [back] zpátky v družině
       *[retired] nadobro doma
    }.
event-quest_missed = Tento úkol splnili dřív jiní: { $title }.
event-forestalled = Jiná družina tu byla dřív a dostala, co bylo k mání.
