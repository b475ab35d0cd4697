# Model-made translation.

unknown-campaign = vestavěné tažení `{ $word }` neexistuje
campaign-or-generate = zvolte tažení, nebo vytvořený svět, ne obojí
party-size =
    družina má 1 až { $limit } { $limit ->
        [one] postavu
        [few] postavy
       *[other] postav
    }
seats-and-characters = každé místo (je jich { $seats }) potřebuje postavu a každá postava jedno z těch míst
unknown-race = rasa `{ $word }` neexistuje; postava se zapisuje `race:profession`
unknown-profession = povolání `{ $word }` neexistuje
nobody-here = aspoň za jednu postavu se musí hrát na této obrazovce
gm-is-ruling = Pán jeskyně musí nejdřív něco rozhodnout
not-your-character = za tu postavu nehrajete
not-your-role = to může jen { LABEL($role, of: "role") }, a tím je { $name }
not-now = to musí počkat, až se vyřídí, co právě probíhá
only-gm-ends = toto tažení může ukončit jen Pán jeskyně
not-together = tažení lze uzavřít, jen když jsou všichni hráči pohromadě
indoors = nejdřív vyjděte ven
off-the-map = to je mimo mapu
nothing-to-divide = na návrh nečekají žádné zkušenosti
bad-split =
    zadejte { $ways } { $ways ->
        [one] podíl
        [few] podíly
       *[other] podílů
    }, žádný pod 0, se součtem { $total }
no-such-companion = nikdo takový s vámi není
bad-coins = můžete dát od 1 mince až po vše, co máte ({ $most })
no-trader = nikdo toho jména tu neobchoduje
empty-basket = nejdřív dejte něco do košíku, aspoň jeden kus
basket-too-big = do košíku se od každé věci vejde nejvýše { $limit }
not-for-sale = to se tu neprodává
not-yours-to-sell = tolik kusů na prodej nemáte
too-dear =
    chybí vám { $short } { $short ->
        [one] mince
        [few] mince
       *[other] mincí
    }
too-heavy = brašna by vážila { $weight }, a vy unesete { $limit }
renamed-too-often = počet přejmenování postav v jednom tažení je omezen na { $limit }
journal-full =
    zápisník pojme { $limit } { $limit ->
        [one] poznámku
        [few] poznámky
       *[other] poznámek
    }; nejdřív některou škrtněte
map-full =
    mapa pojme { $limit } { $limit ->
        [one] špendlík
        [few] špendlíky
       *[other] špendlíků
    }; nejdřív některý vytáhněte
no-such-note = taková poznámka neexistuje
map-draws-itself = u tohoto stolu se mapa kreslí sama
bad-paint =
    malujte najednou nejvýše { $limit } { $limit ->
        [one] pole
        [few] pole
       *[other] polí
    }, a to písmenem, které označuje terén
