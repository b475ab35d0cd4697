# Model-made translation.

summary =
    { $round ->
        [0] Rozdělování run
       *[other]
            { $round }. kolo: Sklerotikus má { $blue } { $blue ->
                [one] život
                [few] životy
               *[other] životů
            } a Rapthus { $crimson }
    }
round = { $round }. kolo
beast-asleep =
    { $round ->
        [0] Bestie spí
       *[other] Bestie spí, nejdéle do { $round }. kola
    }
beast-hunts = Kořist Bestie: { $prey }
beast-walled-off = Bestie se k nikomu nedostane
allied = Spojenci
options = Možnosti
you = vaše moc
power = moc
    .about = Mocí se platí za kouzla. Vrací ji jen Pramen, Fontána nebo Prsten.
power-count =
    { $count } { $count ->
        [one] bod
        [few] body
       *[other] bodů
    } moci
life-of = Životy: { $life } z { $full }
    .skill = Životy { $life }: zdatnost nestvůry v boji. Jediné zranění je její konec.
magic-of = Magie: kouzlo se povede, padne-li nejvýše { $magic }
hidden-runes =
    Drží { $count } { $count ->
        [one] skrytou runu
        [few] skryté runy
       *[other] skrytých run
    }.
gone-fallen = po smrti
gone-escaped = v bezpečí
copies = ×{ $count }
turn-of = Hraje { $side }
before-turns = Příprava
phase-1 = Moc
    .about = Čerpáte z Pramene, Fontány nebo Prstenu. Pak platíte za své nestvůry.
phase-2 = Pohyb
    .about = Až dvě figurky, každá až o dvě pole. Ta, která ujde dvě, nemůže jednat.
phase-3 = Akce
    .about = Každá figurka smí ohlásit jeden útok, kouzlo nebo hledání.
phase-4 = Odpověď
    .about = Napadený smí kouzlit na svou obranu.
phase-5 = Výsledek
    .about = Kostky rozhodnou odpovědi, pak kouzla, boje a hledání.
phase-6 = Rušení
    .about = Zrušte trvalá kouzla a vyměňte runy a předměty mezi mágy na jednom poli.
call-over = Souboj skončil
call-rolling = Hází se kostkou…
call-handing_out = Rozdělte své runy.
    .other = { $side } rozděluje runy…
call-upkeep = Zaplaťte za svou nestvůru, nebo ji propusťte.
    .other = { $side } zvažuje, zda si nechá nestvůru…
call-moving =
    { $moved ->
        [0] Jste na tahu. Vyberte figurku a pak rozsvícené pole.
       *[other] Smíte pohnout ještě jednou figurkou.
    }
    .other = { $side } táhne…
call-interjecting = Soupeř se pohnul. Uvolníte odložené kouzlo?
    .other = { $side } může uvolnit odložené kouzlo…
call-acting = Kouzlete, útočte nebo hledejte a pak ukončete tah.
    .other = { $side } vybírá akce…
call-assisting = Můžete se přidat k útoku na Bestii.
    .other = { $side } se může přidat k útoku na Bestii…
call-answering = Útočí na vás! Odpovězte, nebo to nechte dopadnout.
    .other = { $side } může odpovědět…
call-answered = Vaše odpověď je připravena.
call-robbing = Vyberte, co si vezmete.
    .other = { $side } vybírá, co si vezme…
call-tidying = Vyměňujte nebo rušte a pak ukončete tah.
    .other = { $side } končí tah…
call-courted = Soupeř nabízí spojenectví.
    .other = { $side } zvažuje nabídku…
ask-upkeep = Udržování
    .hint = Vyvolaná nestvůra zůstává, dokud platíte 1 bod moci za tah.
ask-interjecting = Vaše odložené kouzlo
    .hint =
        { $count ->
            [0] V jeho dosahu nic není. Ptáme se i tak, aby soupeř nic nepoznal.
           *[other] Uvolnění je zdarma a nehází se na něj.
        }
ask-answering = Vaše odpovědi
    .hint =
        { $count ->
            [0] Žádnou nemáte. Ptáme se i tak, aby to soupeř nepoznal.
           *[other] Každý mág smí odpovědět jednou a odpovědi se vyhodnotí první.
        }
ask-robbing = Vaše kořist
    .hint = Vezměte si jednu věc.
ask-courted = Spojit síly proti Bestii?
    .hint = Spojenci si nemohou ubližovat a na Bestii útočí společně. Když zemře, vyhráváte oba. Cesty zpět není.
deeds-announced = Ohlášeno
deeds-coming = Blíží se
deed-modifier =
    { $ahead ->
        [yes] V přesile: +{ $modifier } k hodu
       *[no] Proti přesile: −{ $modifier } k hodu
    }
status-fresh = Je tu teprve chvíli a čeká na příští tah.
status-spent = V tomto kole už nemá akci.
status-far = Po tak dlouhém pohybu už v tomto tahu nejedná.
status-moved = Pohyb má za sebou a může ještě jednat.
status-search = Až ukončíte pohyb, může tu hledat.
status-attack = Až ukončíte pohyb, může tu zaútočit.
status-leave = Až ukončíte pohyb, může tudy opustit knihovnu.
escaped = Unikli jste
    .hint =
        { $allied ->
            [yes] Vyhráváte, pokud { $rival } neodejde také, a zdravější. Bude-li Bestie zabita, vyhráváte oba.
           *[no] Vyhráváte, pokud { $rival } nezabije Bestii nebo neodejde zdravější.
        }
    .skip = Přeskočit k výsledku
walk-acts = může ještě jednat
walk-far = na akci moc daleko
walk-list = jako seznam
hazard-wall = Zeď: pokus stojí 1 život
hazard-trap = leží tu past
hazard-blaze = požár: stojí akci
hazard-pitfall = Propadlo: stojí 1 až 3 životy
give-to = Kliknutím níže dáte věc { FORM($taker, case: "dat") }. Zatím drží:
bout-odds = { $ours } proti { $theirs }
    .spear = Kopí vezme { FORM($piece, case: "dat") } 1 život tak jako tak.
    .speared = Proti Kopí { $piece } prohraje, ať padne cokoli.
price =
    Stojí { $cost } { $cost ->
        [one] bod
        [few] body
       *[other] bodů
    } moci.
composer = Runy
    .hint = Kouzlo složíte z akce (hranatá) a cíle (kulatá).
    .no-spell = Z těchto run kouzlo nesložíte. Hledejte další, nebo měňte s přítelem.
    .after-action = Teď vyberte runu cíle.
    .after-target = Teď vyberte runu akce.
    .after-overlay = Teď vyberte akci a cíl.
    .clear = Vrátit runy
spells-ready = Může seslat
spells-other = Dále umí
spells-known = Umí
card-cost = Cena
    .value =
        { $reach ->
            [yes] { $cost } + 1 za pole
           *[no] { $cost }
        }
card-chance = Šance
    .value = { $chance } %
card-range = Dosah
    .value =
        { $range ->
            [0] vlastní pole
            [one] 1 pole
            [few] { $range } pole
           *[other] { $range } polí
        }
card-many-targets = Klikněte na rozsvícené pole na plánu, nebo otevřete seznam.
obstacle-power = Nemáte na to dost moci.
obstacle-held = Zadržení–Runa brání { FORM($piece, case: "dat") } v sesílání.
obstacle-answer = Je to odpověď: nabídne se vám ve 4. fázi soupeřova tahu.
obstacle-phase = Kouzla se sesílají ve 3. fázi vašeho tahu, po pohybu.
obstacle-spent = { $piece } už v tomto kole nemá akci.
obstacle-assisting = Ve spojencově tahu smíte jen útočit na Bestii.
obstacle-no-weapon = Potřebuje Kouli, Prášek, Kopí nebo Meč a nepřítele v dosahu.
obstacle-no-target = V dosahu není nic, na co by působilo.
obstacle-no-far-target = Ani s Dálkou by nic dalšího v dosahu nebylo.
button-reflect = { $piece }: odrazit { $spell }
button-cast-at =
    { GENDER($target) ->
        [unknown] Seslat, cíle: { $target }
       *[other] Seslat na { FORM($target, case: "acc") }
    }
button-cast-on = Seslat na pole { $target }
button-cast =
    { $here ->
        [yes] Seslat
       *[no] Seslat na { FORM($caster, case: "acc") }
    }
button-using = použije { FORM($item, case: "acc") }
button-burns-friends = popálí i vaše
counter = { $piece }, životy { $life }, pole { $field }
prop-tokens = Dva žetony lícem dolů. Mág, který tu stojí, je může prohledat.
prop-buried = Lícem dolů tu leží: { $thing }
prop-loot = Na mága, který bude hledat, tu čeká: { $things }
prop-illusion = Je to iluze.
prop-wall = Patří { FORM($side, case: "dat") }. Nic přes ni neprojde a pokus stojí 1 život.
    .pending = Patří { FORM($side, case: "dat") }. Uzavře se, až bude pole prázdné.
prop-trap = Patří { FORM($side, case: "dat") }. Spustí ji první nepřítel, který vstoupí.
prop-blaze = Patří { FORM($side, case: "dat") }. První nepřítel, který vstoupí, se zastaví a přijde o akci.
secrets-tokens = Žetony v čárkovaném kroužku ještě ležely lícem dolů.
secrets-hand = Rozdáno { FORM($side, case: "dat") }
secrets-spells = Tajná kouzla
handout = { $side }: rozdělte své runy
    .goal = Vyhrajete, když soupeřovu Mistrovi vezmete poslední život. Kouzla stojí moc a ta se sama nevrací: další, a také zbraně, hledejte pod žetony lícem dolů.
    .how = Kliknutím dáte runu rozsvícenému mágovi, nebo ji přetáhněte. Na kouzlo musí jeden mág držet:
    .done = Vše je rozděleno. Kliknutím vezmete runu zpět.
    .mage =
        { $master ->
            [yes] Když padne, prohráváte. Šance na kouzlo: { $chance } %.
           *[no] Šance na kouzlo: { $chance } %.
        }
    .no-spell = Zatím žádné kouzlo.
    .arrange = Rozdělit za mě
    .ready = Hotovo
done-moving = Ukončit pohyb a jednat
done-acting = Přejít k výměně a rušení
done-assisting = Hotovo
done-interjecting = Nechat na později
done-answering = Nechat dopadnout
done-answered = Hodit kostkami
done-tidying = Ukončit tah
move-end_turn = Ukončit tah
move-hand_out = Rozdělit runy podle návrhu
move-redeal = Požádat o nové rozdání
    .why = Z vašich run nelze složit zraňující kouzlo ani nestvůru, takže je smíte ukázat a nechat oběma stranám rozdat znovu.
move-walk = Přesunout { FORM($piece, case: "acc") } na pole { $field }
move-attack = { $piece } zaútočí na { FORM($defender, case: "acc") }
move-search = { $piece } prohledá pole
    .hidden = Dva žetony lícem dolů
    .lying = Co tu leží
move-leave = Opustit knihovnu
    .note = Menší vítězství. Platí, pokud soupeř nezabije Bestii nebo neodejde zdravější.
move-cast =
    { $aim ->
        [piece] { $piece }: { $spell } na { FORM($target, case: "acc") }
        [item] { $piece }: { $spell } na { FORM($target, case: "acc") } ({ $item })
        [field] { $piece }: { $spell } na pole { $target }
        [deed] { $piece }: { $spell } v odpověď na { $target }
        [armed] { $piece }: { $spell } ({ $item })
       *[none] { $piece }: { $spell }
    }
move-release =
    { $aim ->
        [piece] Uvolnit { FORM($spell, case: "acc") } na { FORM($target, case: "acc") }
        [item] Uvolnit { FORM($spell, case: "acc") } na { FORM($target, case: "acc") } ({ $item })
        [field] Uvolnit { FORM($spell, case: "acc") } na pole { $target }
       *[none] Uvolnit { FORM($spell, case: "acc") } na { FORM($piece, case: "acc") }
    }
move-drink = { $piece } vypije { FORM($thing, case: "acc") }
move-throw_orb = { $piece } hodí Kouli na { FORM($victim, case: "acc") }
move-throw_powder =
    { $yes ->
        [yes] Oslepit { FORM($victim, case: "acc") } Práškem a odmítnout boj
       *[no] Oslepit { FORM($victim, case: "acc") } Práškem a obrat, ale bojovat
    }
move-take = Vzít { FORM($victim, case: "dat") } { FORM($thing, case: "acc") }
move-give_rune = { $piece } dá { FORM($taker, case: "dat") } { FORM($thing, case: "acc") }
move-give_item = { $piece } dá { FORM($taker, case: "dat") } { FORM($thing, case: "acc") }
move-dismiss = Zrušit: { $spell }
move-pay =
    { $yes ->
        [yes] Zaplatit 1 bod moci a nechat si { FORM($piece, case: "acc") }
       *[no] Propustit { FORM($piece, case: "acc") }
    }
move-offer_alliance = Nabídnout spojenectví proti Bestii
move-answer_offer =
    { $yes ->
        [yes] Spojit síly
       *[no] Odmítnout
    }
move-auto_pass = Pasovat za mě, když nemám odpověď
    .offer = Odteď pasovat za mě, když nemám odpověď. Rychlý pas může prozradit, co držím.
    .warning = Pasuje se i tehdy, když nemáte žádnou akci. Rychlý pas může prozradit, co držíte.
move-resign = Vzdát se
    .yes = Ano, dát soupeři za pravdu
ending =
    { $count ->
        [0] Remíza
        [one] Vítězí { $winner }
       *[other] Vítězí oba čarodějové
    }
ending-master = { $loser } padl, takže s tím kouzlem měl zřejmě pravdu { $winner }.
ending-beast =
    { $count ->
        [one] Bestie je mrtvá a { FORM($winner, case: "dat") } si teď nikdo netroufne odporovat.
       *[other] Bestie je mrtvá. Spor počká, až bude po hostině.
    }
ending-escape = { $winner } vyvázl z knihovny živý. Je to menší vítězství, ale počítá se.
ending-compared =
    { $count ->
        [0] Rány jsou sečteny a vychází to nastejno.
       *[other] Rány jsou sečteny a lépe dopadl { $winner }.
    }
ending-both_fell = Oba Mistři padli. Teoretická otázka zůstává otevřená.
ending-resigned =
    { $count ->
        [0] { $loser } ustupuje, ale už není komu dát za pravdu.
       *[other] { $loser } dává soupeři za pravdu.
    }
ending-round =
    { $round ->
        [0] Před prvním kolem
       *[other] Konec v kole { $round }
    }
ending-again = Hrát znovu
ending-other = Připravit jiný souboj
ending-show = Ukázat závěr
ending-look = Prohlédnout plán s odkrytými runami
setup-opponent = Soupeř
opponent-easy = Lehký bot
    .about = Dobrý pro první souboj.
opponent-normal = Střední bot
    .about = Ví, co dělá.
opponent-hard = Těžký bot
    .about = Myslí na několik tahů dopředu.
opponent-random = Náhodný bot
    .about = Udělá úplně cokoli.
opponent-screen = Přítel vedle vás
    .about = Na této obrazovce, s oponou mezi tahy.
opponent-link = Přítel přes odkaz
    .about = Na vlastním zařízení. Dostanete odkaz, který mu pošlete.
setup-side = Vaše strana
setup-board = Varianta a plán
setup-generated = Jiná knihovna
    .about = Nově nakreslená a spravedlivá k oběma stranám.
    .seed = Její semínko. Stejné číslo nakreslí stejnou knihovnu; chcete-li překvapení, nechte prázdné.
setup-file = Vlastní
    .about = Ze souboru s plánem.
    .choose = Soubor s plánem, YAML nebo JSON
setup-house = Domácí pravidla
house-income = Příjem.
    .about = Každá strana získá v každém tahu 1 bod moci.
house-beast_in_play = Jistá Bestie.
    .about = Její žeton nikdy nezůstane mimo hru.
house-open_hands = Odkryté runy.
    .about = Obě strany vidí všechny runy, připravená kouzla i iluze.
house-transfer_rune = Přenos–Runa.
    .about = Ukradne náhodnou runu a nahrazuje Přenos–Oheň.
house-draining_ring = Vrtkavý Prsten.
    .about = Při nízkém hodu moc ubírá.
house-beast_never = Tvrdý spánek.
    .about = Bestie se nikdy neprobudí sama.
house-master_life = Životy Mistra
house-master_magic = Magie Mistra
house-apprentice_life = Životy učně
house-apprentice_magic = Magie učně
house-starting_power = Počáteční moc
house-beast_wakes = Bestie se probudí po kole
in-words-pieces = Figurky
in-words-things = Na podlaze
in-words-fields = Pole
in-words-piece = { $piece }, životy { $life }
in-words-at = { $field }: { $text }
    .far = { $field } (kroků od vašeho Mistra: { $steps }): { $text }
in-words-links = { $field } sousedí s poli: { $links }.
## Above the house rules, on the form for a new duel

house-as-shown = Hraje se podle toho, co je zde uvedeno. Plán s vlastními domácími pravidly je sem doplní.
## In place of the usual words, with the house rule of Income

with-income =
    .goal = Vyhrajete, když soupeřovu Mistrovi vezmete poslední život. Kouzla stojí moc a každý tah vám přibude 1: další, a také zbraně, hledejte pod žetony lícem dolů.
    .power = Mocí se platí kouzla. Každý tah přibude 1, další dává Pramen, Fontána nebo Prsten.
