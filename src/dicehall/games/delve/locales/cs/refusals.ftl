# Model-made translation.

bad-build = sestava je povolání a jeho volby, například `brute:endurance=2,fencing`, ne `{ $word }`
unknown-class = povolání `{ $word }` neexistuje
unknown-skill = dovednost `{ $word }` neexistuje
unknown-look = toto povolání nemá vzhled `{ $word }`
unknown-dungeon = vestavěné podzemí `{ $word }` neexistuje
skill-of-another-class = `{ $word }` je dovednost povolání { LABEL($owner, of: "class") }, takže si ji { LABEL($hero_class, of: "class") } vybrat nemůže
skill-levels =
    { $limit ->
        [1] `{ $word }` má jen jednu úroveň
       *[other] `{ $word }` má úrovně 1 až { $limit }
    }
wrong-picks =
    hrdina má na začátku přesně { $limit } { $limit ->
        [one] volbu
        [few] volby
       *[other] voleb
    }, jednu na každou úroveň, ale { LABEL($hero_class, of: "class") } jich má { $picks }
cannot-start-with = s věcmi začíná jen přeživší, a to jen s lektvary, elixíry a amulety
party-size =
    družina má 1 až { $limit } { $limit ->
        [one] hrdinu
        [few] hrdiny
       *[other] hrdinů
    }
seats-and-heroes = každé místo (je jich { $seats }) potřebuje hrdinu a každý hrdina jedno z těch míst
content-or-generate = zadejte `content`, nebo `generate`, ne obojí
play-a-hero = aspoň za jednoho hrdinu hrajte sami
only-leader-gives-up = vzdát to může jen vůdce družiny
unknown-room = místnost `{ $word }` neexistuje
bad-room-id = id místnosti má 1 až 80 znaků a nezačíná na @, takže `{ $word }` nevyhovuje
unknown-find = `{ $word }` není nic, co by se tu dalo najít
bad-find = nález zapište jako `potion`, `elixir`, `boon`, `{ "{" }key: NAME{ "}" }` nebo `{ "{" }charm: combat{ "}" }`
bad-passage = chodbu zapište jako `[one, other]`, nebo jako `{ "{" }between: [one, other], lock: NAME{ "}" }`
passage-to-itself = tato chodba spojuje místnost `{ $word }` se sebou samou; uveďte dvě různé místnosti
falls-to-itself = z `{ $word }` nelze spadnout do téže místnosti; uveďte jinou, nebo vynechte `falls_to`
spot-taken = na tomto místě už je místnost `{ $word }`; jednu z nich přesuňte
no-treasure = v žádné místnosti není poklad; do některé přidejte `treasure: { "{" }kind: hoard, name: Old silver{ "}" }`
second-treasure = poklad už je v `{ $word }`; jeden ponechte a z druhého udělejte nález
treasure-cut-off = z `{ $entrance }` nic nevede k pokladu v `{ $word }`; přidejte chodbu
room-cut-off = z `{ $entrance }` nic nevede do `{ $word }`; přidejte chodbu
no-way-out = hrdinové mohou spadnout do `{ $word }`, ale odtud nic nevede zpět do `{ $entrance }`; přidejte chodbu
not-a-lock = zámek nese název svého klíče, například `iron`, ne `{ $word }`; nemá-li tu zámek být, vynechte `lock`
treasure-needs-luck = některé družiny se k pokladu nedostanou: chce to tajnou chodbu, pád, dovednost, hod nad 6, nebo klíč, který je skrytý, musí se vyjednat či leží za vlastním zámkem
idle-key = žádný zámek se nejmenuje `{ $word }`, takže tento klíč nic neotevře
keyless-lock = klíč `{ $word }` nikde není, takže tento zámek otevře jen dovednost
