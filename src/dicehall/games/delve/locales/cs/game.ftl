# Model-made translation.

game = Tři životy
    .tagline = Podzemí, pár přátel a jedna kostka. Najděte poklad a vyvázněte živí.
    .facts = Kooperativní · 1 až 3 hrdinové · asi 15 minut
    .setup = Vybrat podzemí a hrdiny
class-brute = Silák
    .text = Stojí vpředu, rány rozdává i schytává.
class-rogue = Lotr
    .text = Odhalí past, vypáčí zámek a střílí zezadu.
class-sage = Mudrc
    .text = Má jen pár kouzel, ale každé se povede.
calling = { $look } · { $class }
look-barbarian = Barbar
    .gear = Obouruční meč a medvědí kůže
look-knight = Rytíř
    .gear = Dlouhý meč a plátová zbroj
look-dwarf = Trpaslík
    .gear = Sekera a kroužková košile
look-orc = Ork
    .gear = Sekáček a tvrzená kůže
look-trickster = Šibal
    .gear = Dýka a hluboké kapsy
look-archer = Lučištník
    .gear = Lovecký nůž a zelená kápě
look-ninja = Nindža
    .gear = Krátká čepel a měkké boty
look-bard = Bard
    .gear = Rapír a loutna
look-warlock = Černokněžník
    .gear = Černá hůl a kniha na řetězu
look-wizard = Čaroděj
    .gear = Hůl, kniha kouzel a ten klobouk
look-priest = Kněz
    .gear = Svatý symbol a bílé roucho
look-druid = Druid
    .gear = Živá hůl a plášť z mechu
follower-of =
    { $kind ->
        [soldier] Voják ({ $hero })
        [pet] Zvíře ({ $hero })
       *[minion] Přisluhovač ({ $hero })
    }
skill-level =
    { $level ->
        [1] { $skill }
       *[other] { $skill } { $level }
    }
skill-endurance = Výdrž
    .effect = Za každou úroveň život navíc.
skill-fencing = Šerm
    .effect = +1 k hodům na boj.
skill-grace = Mrštnost
    .effect = +1 k obratnosti, na útěk a překážky.
skill-berserker = Berserk
    .effect = Když vám nestvůra vezme život, ztratí jeden také.
skill-bodyguard = Ochránce
    .effect = Můžete ztratit život místo hrdiny vedle vás.
skill-bloodthirst = Krvežíznivost
    .effect = Každé zabití vrátí život. Prokletí: nemůžete léčit ani být léčeni.
skill-nobility = Urozenost
    .effect = +1 k charismatu, na vyjednávání.
skill-leadership = Velení
    .effect = Za každou úroveň voják, který může jít v čele či bojovat a má jeden život.
skill-paladin = Paladin
    .effect = Vaše vítězství vrátí život příteli, jednou za každou úroveň.
skill-lockpicking = Páčení zámků
    .effect = Otevře každý zámek, bez hodu.
skill-stealth = Plížení
    .effect = Jdete-li v čele a hodíte 4+, nevšimnou si vás: odplížíte se, nebo udeříte s +1.
skill-archery = Lukostřelba
    .effect = Výstřel zdarma, než zaútočí jiný hrdina nebo vaše zvíře.
skill-tracking = Stopování
    .effect = Zjistíte, jaké nestvůry čekají v sousedních místnostech.
skill-keen_eye = Bystré oko
    .effect = +1 k postřehu, na pasti a tajemství.
skill-acrobatics = Akrobacie
    .effect = +1 k obratnosti, na útěk a překážky.
skill-cunning = Lstivost
    .effect = +1 k charismatu, na vyjednávání.
skill-pet = Zvíře
    .effect = Zvíře, které může jít v čele či bojovat a má jeden život.
skill-vampirism = Upírství
    .effect = Každé zabití vrátí život. Prokletí: nemůžete léčit ani být léčeni.
skill-medicine = Ranhojičství
    .effect = Vrátí život jinému hrdinovi, jednou za každou úroveň.
skill-healer = Léčitel
    .effect = Vrátí život jinému hrdinovi, jednou za každou úroveň.
skill-destruction = Zkáza
    .effect = Vyhraje hod na boj nebo rozbije zámek, jednou za každou úroveň.
skill-invisibility = Neviditelnost
    .effect = Sami odejdete z boje kteroukoli volnou cestou, jednou za každou úroveň.
skill-minions = Přisluhovači
    .effect = Za každou úroveň přisluhovač, který může jít v čele či bojovat a má jeden život.
skill-foresight = Jasnozřivost
    .effect = Nahlédnete do sousední místnosti, dvakrát za každou úroveň.
skill-teleportation = Teleportace
    .effect = Přenese skupinu přes místnost, přes překážku nebo pryč z boje, jednou za každou úroveň.
skill-hypnosis = Hypnóza
    .effect = Přesvědčíte někoho bez hodu, jednou za každou úroveň.
skill-soulcatcher = Lapač duší
    .effect = Každé zabití vrátí život nebo utracený náboj. Prokletí: nemůžete léčit ani být léčeni.
thing-potion = Lektvar
    .inline =
        { $count ->
            [one] lektvar
            [few] { $count } lektvary
           *[other] { $count } lektvarů
        }
    .effect = Vrátí jeden život hrdinovi v téže místnosti.
thing-elixir = Elixír moudrosti
    .inline =
        { $count ->
            [one] elixír moudrosti
            [few] { $count } elixíry moudrosti
           *[other] { $count } elixírů moudrosti
        }
    .effect = Kdo ho vypije, naučí se další dovednost.
thing-boon = Požehnání
    .inline =
        { $count ->
            [one] dovednost navíc
            [few] { $count } dovednosti navíc
           *[other] { $count } dovedností navíc
        }
thing-key = Klíč ({ PHRASE($name) })
    .inline = { PHRASE($name) } klíč
    .effect = Otevře každý { PHRASE($name) } zámek.
thing-charm =
    { $name ->
        [combat] Amulet boje
        [agility] Amulet obratnosti
        [perception] Amulet postřehu
       *[charisma] Amulet charismatu
    }
    .inline =
        { $name ->
            [combat] amulet boje
            [agility] amulet obratnosti
            [perception] amulet postřehu
           *[charisma] amulet charismatu
        }
    .effect =
        { $name ->
            [combat] Nositel má +1 k hodům na boj.
            [agility] Nositel má +1 k obratnosti, na útěk a překážky.
            [perception] Nositel má +1 k postřehu, na pasti a tajemství.
           *[charisma] Nositel má +1 k charismatu, na vyjednávání.
        }
thing-treasure = Poklad
    .effect = Proto tu jste. Dostaňte se ven a vyhrajete.
thing-peace = Mír
    .inline = mír
thing-heal = Léčení
    .inline =
        { $count ->
            [one] vyléčení jednoho života
            [few] vyléčení { $count } životů
           *[other] vyléčení { $count } životů
        }
the-named = { $name }
outside = Venku
    .text = Denní světlo a nic, co by vás chtělo sežrat.
trap = Past
obstacle = Překážka
chest = Truhla
    .holds = V truhle: { $thing }
cache = Skrýš
    .holds = Ve skrýši: { $thing }
stranger = Cizinec
    .inline = cizinec
treasure = Poklad
    .relic = Relikvie
    .cursed = Prokletá věc
    .captive = Zajatec
    .trophy = Trofej
    .hoard = Hromada zlata
wanderer = Toulavá nestvůra
    .goblin = Číhající skřet
    .ogre = Toulavý zlobr
    .wolf = Hladový vlk
    .boar = Zatoulaný kanec
    .toad = Nadmutá ropucha
    .crocodile = Potulný krokodýl
    .guard = Ponocný
    .ghost = Neklidný duch
compass = Směr
    .north = na sever
    .north-east = na severovýchod
    .east = na východ
    .south-east = na jihovýchod
    .south = na jih
    .south-west = na jihozápad
    .west = na západ
    .north-west = na severozápad
setting = Prostředí
    .any = Překvapte mě
    .dungeon = Podzemí
    .forest = Les
    .swamp = Bažina
    .castle = Hrad
danger = Nebezpečí
    .gentle = Mírné
    .fair = Přiměřené
    .hard = Velké
    .deadly = Smrtelné
builder-where = Kam se půjde?
builder-who = Kdo půjde?
    .hint =
        Jeden až tři hrdinové, každý má { $picks } { $picks ->
            [one] volbu
            [few] volby
           *[other] voleb
        }. Hrajte za všechny sami, nebo přiberte boty. Hotová podzemí se družině přizpůsobí.
builder-hero = Hrdina { $number }
builder-name = Jméno
builder-class = Povolání
builder-look = Vzhled
builder-veteran = Přeživší
    .text = Vrací se po odpočinku, se všemi dovednostmi a nálezy.
builder-generate = Někam jinam
    .text = Podzemí vytvořené na místě, vaší družině na míru.
    .size = Místnosti
    .setting = Prostředí
    .danger = Nebezpečí
    .seed = Číslo podzemí
    .any = Libovolné
builder-file = Vlastní podzemí
    .text = Zahrajte si podzemí ze souboru od vás nebo od přátel.
    .choose = Soubor s podzemím, YAML nebo JSON
builder-house-rule = Domácí pravidlo
once-a-room = Jednou za místnost.
    .text = Krvežíznivost, Upírství a Lapač duší zaberou nejvýše jednou za návštěvu místnosti. Bez toho někteří hrdinové vyhrávají každý malý boj zadarmo.
dungeon-facts =
    { $danger } nebezpečí · { $rooms } { $rooms ->
        [one] místnost
        [few] místnosti
       *[other] místností
    }
player = Kdo hraje
    .you = Vy
    .friend = Přítel
    .bot = Bot
    .nobody = Zůstává doma
picks-left =
    { $count ->
        [0] Vybráno. Pro změnu něco odškrtněte.
        [one] Zbývá 1 volba
        [few] Zbývají { $count } volby
       *[other] Zbývá { $count } voleb
    }
