# Model-made translation.

lab-content = Podzemí
lab-party = Družina
    .about = Nevyberete-li nikoho, půjdou tři hotoví hrdinové. V žebříčku jde každá sestava sama, nebo s jedním či dvěma druhy, které vyberete zde.
lab-study-tiers = Žebříček
    .about = Podzemí si zkusí každá počáteční sestava dovedností. Které jsou nejsilnější a není některá silná až moc?
    .games = Her na každou sestavu
lab-build = { $hero_class }: { $skills }
lab-too-many-companions =
    žebříček přidává každou sestavu k družině, uveďte tedy nejvýše { $limit } { $limit ->
        [one] druha
        [few] druhy
       *[other] druhů
    }
lab-fact-dungeon = Podzemí: { $title }
lab-new-dungeons = v každé hře nově vytvořené
lab-fact-hero = { $build }
lab-fact-companion = Druh – { $build }
lab-fact-alone = Každá sestava jde sama
lab-delve-ending =
    .escaped = Vyvázli s pokladem
    .dead = Všichni zemřeli
    .gave_up = Vzdali to
lab-nobody-dies = V žádné hře nezemřel jediný hrdina.
lab-dead = Úmrtí: { $count }
lab-map = Kde hrdinové umírají
    .about = Podíl každé místnosti na všech úmrtích.
    .finding = Nejvražednější místo je „{ $room }“, kam připadá { $value } úmrtí (celkem { $count }).
lab-cause = Co je zabíjí
    .about = Co vzalo hrdinovi poslední život.
    .fight = Boj
    .flight = Útěk
    .trap = Past
    .snare = Léčka
    .obstacle = Překážka
lab-tier = Třída { $tier }
lab-tiers = Žebříček
    .about = Jak často která sestava vyhrává. Třídy jsou pět stejných stupňů od výsledku nejlepší sestavy po výsledek nejhorší. Sestavy, jejichž rozmezí se překrývají, mohou být klidně stejně dobré.
    .average = Sestavy (celkem { $count }) tu v průměru vyhrávají { $value } her.
    .best =
        Nejlepší sestava vyhrává { $value } her: „{ $build }“.{ $close ->
            [0] { "" }
            [one] { " " }Jedna další může být stejně dobrá.
            [few] { " " }Další { $close } mohou být stejně dobré.
           *[other] { " " }Dalších { $close } může být stejně dobrých.
        }
    .worst = Nejhorší sestava vyhrává { $value } her: „{ $build }“.
    .even = Žádná sestava zřetelně nevyčnívá, takže pořadí je z velké části dílem náhody. Více her by je rozlišilo.
lab-classes = Povolání
    .about = Jak často vyhrávají všechny sestavy daného povolání dohromady.
    .finding = Nejlépe si vede { $best } ({ $high }), nejhůře { $worst } ({ $low }).
lab-skills = Dovednosti
    .about = Jak často vyhrávají všechny sestavy s danou dovedností dohromady.
    .finding = S výhrou se nejvíc pojí dovednost { $best } ({ $high }), nejméně { $worst } ({ $low }).
lab-rating = Boti vyhrají { $percent } %
    .about = „Boti vyhrají“ říká, jak často boti vyvedli tři hotové hrdiny ven i s pokladem. Počet her v každém podzemí: { $games }.
    .link = Zkusit v laboratoři jinou družinu
lab-gave-up =
    .monster = Družina vzdává { $value } her před nestvůrou, kterou nikdo z ní nedokáže zasáhnout.
    .lock = Družina vzdává { $value } her u zámku, který nedokáže otevřít.
    .secret = Družina vzdává { $value } her, protože nikdo nenašel tajnou chodbu.
    .obstacle = Družina vzdává { $value } her u překážky, která ji nepustí dál.
    .no-way = Družina vzdává { $value } her tam, odkud žádná chodba nevede dál, třeba po pádu.
    .open = Boti vzdávají { $value } her, přestože cesta je volná.
    .where = { $finding } Nejčastější místo: „{ $room }“.
