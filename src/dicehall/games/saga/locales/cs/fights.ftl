term-half_weakest = půl nejnižší ze síly, obratnosti a postřehu
term-level = úroveň
term-base = základ

editing-weights-defence_from = Vlastnost pro obranu
    .dexterity = Obratnost
    .weakest = Nejnižší ze síly, obratnosti a postřehu
editing-creature-habit = Zvyk
    .winds_up = Napřahuje se k těžké ráně
    .stalks = Jde po nejslabším
    .avenges = Oplácí rány
    .curls = Po zranění se schoulí
    .leads = Velí ostatním
editing-knack-effect = Účinek finty
    .cover = Kryje přítele
    .aim = Posílí vlastní příští útok
    .aid = Posílí příští útok přítele
    .lunge = Silnější útok, slabší obrana
    .sweep = Útok na dva nepřátele
    .expose = Sníží obranu nepřítele
    .hinder = Sníží útok nepřítele
    .distract = Připraví nepřítele o tah

house-share = Dělit zkušenosti za zabití.
    .about = Každý, kdo ještě bojuje, dostane stejný díl, ať ránu zasadil kdokoli.

move-use_knack = { $hero }: { $knack }{ $has_target ->
        [yes] { " " }({ $target })
       *[no] { "" }
    }
knack-cover = Dokud máte víc životů než přítel, berete rány mířené na něj na sebe s obranou +{ $strength }.
knack-aim = +{ $strength } k vašemu příštímu útoku nebo kouzlu.
knack-aid = +{ $strength } k příštímu útoku nebo kouzlu přítele.
knack-lunge = Útok +{ $strength }, ale do příštího tahu přijdete o dvakrát tolik obrany.
knack-sweep = Útok na nepřítele a na dalšího v řadě, pokaždé −{ $strength }.
knack-expose = −{ $strength } k obraně nepřítele na celý boj.
knack-hinder = −{ $strength } k útokům nepřítele na celý boj.
knack-distract = Útok postřehem +{ $strength }, který nepřítele připraví o tah. Na každého zabere jen jednou.
habit-winds_up = Každé třetí kolo si vybere oběť a pak udeří s útokem +{ $strength }. Vyčkejte, kryjte oběť, nebo útočníka omračte.
    .name = Napřahuje se
habit-stalks = Jde po tom, kdo má nejméně životů; zbývá-li mu nejvýš polovina, s útokem +{ $strength }. Vylečte ho, nebo ho kryjte.
    .name = Loví slabé
habit-avenges = Oplácí poslední zranění, s útokem +{ $strength }. Ať nejodolnější z vás udeří nakonec.
    .name = Oplácí
habit-curls = Po zranění má do vašeho příštího tahu obranu +{ $strength }. Začněte nejsilnější ranou.
    .name = Choulí se
habit-leads = Dokud stojí, mají ostatní útok +{ $strength }.
    .name = Velí

event-used_knack = Finta
    .cover = { $hero } se chystá chytat rány. V bezpečí má být { $target }.
    .aim = { $hero } se připravuje ({ $knack }): +{ $strength } k příštímu útoku.
    .aid = { $hero } pomáhá ({ $knack }). { $target } má +{ $strength } k příštímu útoku.
    .lunge = { $hero } riskuje ({ $knack }): útok +{ $strength }, obrana −{ $cost }.
    .sweep = { $hero } útočí na dva najednou ({ $knack }), s útokem −{ $strength }.
    .expose = { $hero } nachází slabinu. { $target } má obranu −{ $strength }.
    .hinder = { $hero } se staví do cesty. { $target } má útok −{ $strength }.
    .distract = { $hero } zkouší odvést pozornost. Cíl: { $target }.
event-covered = { $by } bere ránu na sebe, a { $friend } jí tak uniká.
event-guarded = { $hero } vyčkává s obranou +{ $guard }.
event-habit_shown = Zvyk
    .winds_up = { $foe } se napřahuje. Příští ránu, s útokem +{ $strength }, dostane { $target }!
    .stalks = { $foe } větří krev: útok +{ $strength }. Kořistí je { $target }.
    .avenges = { $foe } oplácí: útok +{ $strength }. Na řadě je { $target }.
    .curls = { $foe } se choulí: obrana +{ $strength }.
