onward = Pokračovat s touto družinou
    .about = Všichni přejdou k novému stolu, každý na své místo. Tento stůl zůstane, jak je.
    .again = Družina už odtud jednou odešla. I ten stůl zůstane a všichni budou pozváni k novému.
    .go = Vyrazit
ask-onward = Družina se vydala na nové tažení.
    .go = Za nimi
back-to-table = Zpět ke stolu
download-character = Stáhnout postavu: { $name }
bring-character = Přivést postavu
    .about = Vyberte soubor, který jste stáhli u jiného stolu, v této či jiné síni. Postava přijde odpočatá a se vším, co má.
    .consent = { $gm ->
        [yes] Pán jeskyně
       *[no] Hostitel
    } rozhodne, zda ji přijme.
    .file = Soubor s postavou
    .go = Přivést
ask-arrival = { $name } přivádí postavu: { $character }.
    .details = Co si nese
    .waiting = { $character }, čeká na souhlas { $gm ->
        [yes] Pána jeskyně
       *[no] hostitele
    }.
arrival-too-big = soubor s postavou smí mít bez obrázků nejvýše { $limit } KB
gm-brings-nobody = postava se přivádí z místa hráče; nejprve ho otevřete
remark-turned_away = Postava, kterou přivádí { $name }, nebyla přijata.
arrival-lacks-pictures = tato postava má obrázek, který v souboru chybí; přineste celý stažený soubor zip
character-is-no-content = tento soubor je postava; nejprve otevřete stůl a přiveďte ji ze seznamu lidí
