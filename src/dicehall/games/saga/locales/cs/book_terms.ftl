# Model-made translation.

book-need-flag = stalo se toto: { $what }
    .not = nestalo se toto: { $what }
book-need-has = družina má: { $what }
    .not = družině chybí: { $what }
book-need-coins = družina má tuto částku: { coins }
    .not = družina nemá tuto částku: { coins }
book-need-craft = někdo ovládá dovednost { $what } ({ $rank })
    .not = nikdo neovládá dovednost { $what } ({ $rank })
book-need-race = někdo je rasou { $what }
    .not = nikdo není rasou { $what }
book-need-profession = někdo je povoláním { $what }
    .not = nikdo není povoláním { $what }
book-need-quest = úkol „{ $what }“ probíhá
    .not = úkol „{ $what }“ neprobíhá
book-need-done = úkol „{ $what }“ je splněn
    .not = úkol „{ $what }“ není splněn
book-need-day = je { $count }. den nebo později
    .not = ještě nenastal { $count }. den
book-effect-set = svět si to zapamatuje
book-effect-learn = družina se to dozví
book-effect-give = družina dostane: { $what }
book-effect-take = družina odevzdá: { $what }
book-effect-earn = družina vydělá: { coins }
book-effect-pay = družina zaplatí: { coins }
book-effect-offer = nabídne se úkol „{ $what }“
book-effect-force = začne úkol „{ $what }“
book-effect-reveal = na mapě se ukáže: { $what }
book-effect-teleport = teleport přenese družinu: { $what }
book-effect-fight = začne boj: { $what }
book-effect-teach = naučí se kouzlo: { $what }
book-effect-heal =
    každý získá zpět { $count } { $count ->
        [one] život
        [few] životy
       *[other] životů
    }
book-effect-hurt =
    postava ztratí { $count } { $count ->
        [one] život
        [few] životy
       *[other] životů
    }
book-effect-poison = postava je otrávena
book-effect-curse = postava je prokleta
book-effect-break = postavě se něco rozbije
book-deed = „{ $label }“ ({ $where })
    .failed = neúspěch při volbě „{ $label }“ ({ $where })
    .chest = otevření „{ $name }“ ({ $where })
    .victory = vítězství ({ $foes })
    .quest = konec úkolu „{ $title }“
    .opening = začátek tažení
book-trap = { $attribute } + k10 musí dát aspoň { $number } ({ $success } / { $failure }).
book-rescue = Záchrana přítelem:
book-until = Dokud neplatí:
book-lock = Zamčeno: síla { $strength }, odolnost { $resistance }.
    .keyed = Zamčeno: síla { $strength }, odolnost { $resistance }. Klíč: { $key }.
book-sells = Prodává: { $wares }.
book-typed = Kde nástroj chce, abyste napsali účinek, označte věc slovem v závorce.
book-effect-show = družina dostane podklad: { $what }
